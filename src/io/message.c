#include "io/message.h"

#include "base/error.h"

#include <string.h>

enum { LEAST_PATH_BYTES = 32, ELLIPSIS_BYTES = 3 };

static bool continues_character(char byte) { return ((unsigned char)byte & 0xc0) == 0x80; }

/// Writes at most size bytes, the final zero included, and returns how many come before that.
static size_t copy_end(const char *text, char *copy, size_t size) {
    size_t length = strlen(text);
    if (length < size)
        return (size_t)snprintf(copy, size, "%s", text);
    const char *end = text + length - (size - 1 - ELLIPSIS_BYTES);
    while (continues_character(*end))
        end++;
    return (size_t)snprintf(copy, size, "...%s", end);
}

hm_excerpt hm_excerpt_of(const char *text) {
    hm_excerpt excerpt;
    copy_end(text, excerpt.text, sizeof excerpt.text);
    return excerpt;
}

hm_excerpt hm_describe_errno(int number) {
    hm_excerpt words = {"unknown error"};
#ifdef _WIN32
    (void)strerror_s(words.text, sizeof words.text, number);
#else
    (void)strerror_r(number, words.text, sizeof words.text);
#endif
    return words;
}

hm_status hm_fail_in_file(hm_error *error, hm_status status, const char *path, const char *cause) {
    if (!error || !path)
        return hm_fail(error, status, "%s", cause);
    char *message = error->message;
    size_t room = sizeof error->message - strlen(": "), length = strlen(cause);
    size_t used = copy_end(path, message, length + LEAST_PATH_BYTES < room ? room - length : LEAST_PATH_BYTES);
    if (used + length >= room)
        length = room - used - 1;
    while (length && continues_character(cause[length]))
        length--;
    (void)snprintf(message + used, sizeof error->message - used, ": %.*s", (int)length, cause);
    // Names come from files, and messages go to terminals and logs.
    for (char *byte = message; *byte; byte++)
        if ((unsigned char)*byte < ' ' || *byte == 0x7f)
            *byte = ' ';
    return error->status = status;
}
