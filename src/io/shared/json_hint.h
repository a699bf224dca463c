// Advice for common mistakes in hand-edited JSON, where jansson only says what it expected.
#pragma once
#include <jansson.h>
#include <string.h>

static const char HM_HINT_NO_COMMENTS[] = "it may not have comments";

/// The last byte of text that jansson read.
static inline const char *hm_json_error_place(const char *text, const json_error_t *error) {
    return text + (error->position > 0 && (size_t)error->position <= strlen(text) ? error->position - 1 : 0);
}

/// NULL if the mistake is not a common one.
static inline const char *hm_json_hint(const char *text, const json_error_t *error) {
    const char *place = hm_json_error_place(text, error), *before = place;
    while (before > text && strchr(" \t\n", before[-1]))
        before--;
    enum json_error_code code = json_error_code(error);
    if (code == json_error_premature_end_of_input)
        return NULL;
    if (code == json_error_null_character || code == json_error_null_byte_in_key)
        return "a string holds \\u0000";
    if (strstr(error->text, "invalid escape"))
        return "a backslash starts no escape; in a path, write / or \\\\";
    if (*place == '#' || (*place == '/' && (place[1] == '/' || place[1] == '*')))
        return HM_HINT_NO_COMMENTS;
    if (*place == '\'' || strstr(error->text, "near '\xe2\x80\x9c"))
        return "it needs straight double quotes";
    if ((*place == '}' || *place == ']') && before > text && before[-1] == ',')
        return "remove the comma before this bracket";
    return NULL;
}
