// Text as people save it, and numbers that read alike in every locale.
#pragma once
#include "io/load.h"

#include <locale.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

/// A file's text as UTF-8 with no byte order mark and with "\n" for every line end, in scratch memory.
/// It may be UTF-8, UTF-16, UTF-32 or Windows-1252. NULL once the load has failed, as it does for a binary file.
char *hm_decode_text(hm_load *load, const char *path, const hm_file *file);

static inline bool hm_text_is(const char *text, const char *other) { return strcmp(text, other) == 0; }
static inline bool hm_is_digit(char letter) { return letter >= '0' && letter <= '9'; }
static inline bool hm_is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

static inline const char *hm_skip_spaces(const char *text) {
    while (hm_is_space(*text))
        text++;
    return text;
}

/// Whether text starts with a prefix, or is a word with any spaces around it. Both ignore ASCII case.
bool hm_has_prefix(const char *text, const char *lower_case);
bool hm_is_word(const char *text, const char *lower_case);

/// Reads a decimal number such as -1.5e3. Returns where it ends, or NULL if text does not start with one.
const char *hm_scan_number(const char *text, double *number);

typedef struct hm_number_text {
    char text[32];
} hm_number_text;

/// The shortest text that reads back as the number, in any locale.
hm_number_text hm_spell_number(double number);

#ifndef _WIN32
/// Switches this thread to the C locale. Returns the previous one, or 0 if memory ran out.
locale_t hm_enter_c_locale(void);
static inline void hm_leave_c_locale(locale_t previous) { freelocale(uselocale(previous)); }
#endif
