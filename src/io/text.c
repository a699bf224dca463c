#include "io/text.h"

#include "io/shared/encoding.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

static char *convert(hm_load *load, hm_encoding encoding, const char *bytes, size_t size, hm_text_status *status) {
    char *text = hm_load_scratch(load, (uint64_t)size * encoding.expansion + 1);
    *status = text ? hm_convert_to_utf8(encoding, bytes, size, text) : HM_TEXT_OK;
    return text;
}

char *hm_decode_text(hm_load *load, const char *path, const hm_file *file) {
    const char *bytes = file->size ? file->bytes : "";
    size_t size = file->size;
    hm_encoding encoding = hm_detect_encoding(bytes, size);
    // Assets that are compiled into a program often end with a zero, and old Windows tools end with Ctrl-Z.
    while (encoding.unit_bytes == 1 && size && (!bytes[size - 1] || bytes[size - 1] == 0x1a))
        size--;
    hm_text_status status;
    char *text = convert(load, encoding, bytes, size, &status);
    if (status == HM_TEXT_INVALID && encoding.unit_bytes == 1) {
        hm_load_release(load, text);
        encoding = hm_windows_1252;
        text = convert(load, encoding, bytes, size, &status);
    }
    if (status == HM_TEXT_NO_CONVERTER)
        hm_load_fail(load, HM_BAD_FILE, path, "this system's iconv cannot read %s", encoding.name);
    else if (status != HM_TEXT_OK)
        hm_load_fail(load, HM_BAD_FILE, path, "it is binary data or broken text, not an atlas or a map");
    return status == HM_TEXT_OK ? text : NULL;
}

bool hm_has_prefix(const char *text, const char *lower_case) {
    for (; *lower_case; text++, lower_case++)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *lower_case)
            return false;
    return true;
}

bool hm_is_word(const char *text, const char *lower_case) {
    text = hm_skip_spaces(text);
    return hm_has_prefix(text, lower_case) && !*hm_skip_spaces(text + strlen(lower_case));
}

#ifndef _WIN32
locale_t hm_enter_c_locale(void) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : plain;
}
#endif

const char *hm_scan_number(const char *text, double *number) {
    // strtod would also take spaces, "inf", "nan" and hexadecimal.
    const char *digits = text + (*text == '-' || *text == '+');
    if (!hm_is_digit(digits[*digits == '.']) || (digits[0] == '0' && (digits[1] | 0x20) == 'x'))
        return NULL;
    char *end = NULL;
#ifdef _WIN32
    _locale_t plain = _create_locale(LC_NUMERIC, "C");
    if (plain) {
        *number = _strtod_l(text, &end, plain);
        _free_locale(plain);
    }
#else
    locale_t previous = hm_enter_c_locale();
    if (previous) {
        *number = strtod(text, &end);
        hm_leave_c_locale(previous);
    }
#endif
    return end;
}

hm_number_text hm_spell_number(double number) {
    hm_number_text spelled = {""};
    double back = NAN;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG && back != number; digits++) {
        char local[sizeof spelled.text], *end = spelled.text;
        (void)snprintf(local, sizeof local, "%.*g", digits, number);
        // The locale's decimal point may be any bytes.
        for (const char *next = local; *next; next++) {
            if (hm_is_digit(*next) || strchr("e+-", *next))
                *end++ = *next;
            else if (end[-1] != '.')
                *end++ = '.';
        }
        *end = 0;
        hm_scan_number(spelled.text, &back);
    }
    return spelled;
}
