#include "cli/export/names.h"
#include "cli/memory.h"
#include "cli/text.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_NAME_BYTES = 120 };

static bool is_allowed(uint32_t character, bool is_first, name_style style) {
    if (character < 0x80 && isalnum((int)character))
        return true;
    bool is_letter = character >= 0xc0 && character != NOT_UTF8;
    return style == NAME_FOR_FILE && (is_letter || (!is_first && (character == '.' || character == '-')));
}

char *safe_name(const char *name, name_style style) {
    const char *end = name + strlen(name);
    if (end - name > 4 && strcasecmp(end - 4, ".png") == 0)
        end -= 4;
    char *safe = allocate_zeroed(MAX_NAME_BYTES + 4, 1);
    size_t length = 0;
    while (name < end && length < MAX_NAME_BYTES) {
        const char *start = name;
        if (is_allowed(next_character(&name), length == 0, style))
            for (; start < name; start++)
                safe[length++] = (char)(style == NAME_FOR_C ? toupper((unsigned char)*start) : *start);
        else if (length > 0 && safe[length - 1] != '_')
            safe[length++] = '_';
    }
    if (length > 0 && safe[length - 1] == '_')
        safe[--length] = '\0';
    if (length == 0)
        memcpy(safe, style == NAME_FOR_C ? "MASK" : "mask", sizeof "mask");
    return safe;
}

/// Counts a use of a name, and returns how many there were before.
static json_int_t count_use(json_t *taken, const char *name) {
    char *key = format_text("%s", name);
    for (char *letter = key; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    json_int_t before = json_integer_value(json_object_get(taken, key));
    json_object_set_new(taken, key, json_integer(before + 1));
    free(key);
    return before;
}

char *unique_name(json_t *taken, const sprite *subject, name_style style) {
    char *stem = format_text("%s", subject->name), *ending = strrchr(stem, '.');
    if (!subject->frame && !subject->is_layer && ending &&
        (strcasecmp(ending, ".gif") == 0 || strcasecmp(ending, ".webp") == 0))
        *ending = '\0';
    char *base = safe_name(stem, style);
    free(stem);
    for (json_int_t before; (before = count_use(taken, base)) != 0;) {
        char *numbered = format_text("%s_%d", base, (int)before + 1);
        if (count_use(taken, numbered) == 0) {
            free(base);
            return numbered;
        }
        free(numbered);
    }
    return base;
}
