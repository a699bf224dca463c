#include "cli/files.h"
#include "cli/memory.h"

#include <errno.h>
#include <jansson.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK = 65536 };

/// A file_use for each identity_of().
static json_t *uses;

/// The same for every name of a regular file, and NULL for anything else. The caller frees it.
static char *identity_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    return format_text("%jx:%jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

void note_file_use(const char *path, file_use use) {
    if (!uses)
        uses = json_object();
    char *identity = identity_of(path);
    if (identity)
        json_object_set_new(uses, identity, json_integer(use));
    free(identity);
}

file_use find_file_use(const char *path) {
    char *identity = identity_of(path);
    json_int_t use = identity ? json_integer_value(json_object_get(uses, identity)) : FILE_UNUSED;
    free(identity);
    return (file_use)use;
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

char *resolve_path(const char *path) {
    char *whole = realpath(path, NULL);
    if (whole)
        return whole;
    char *resolved = realpath(*path == '/' ? "/" : ".", NULL);
    if (!resolved)
        return format_text("%s", path);
    for (const char *part = path; *part;) {
        size_t length = strcspn(part, "/");
        char *longer = format_text("%s/%.*s", resolved, (int)length, part), *real = realpath(longer, NULL);
        if (real || strspn(part, ".") < length || length > 2) {
            free(resolved);
            resolved = format_text("%s", real ? real : longer);
        } else if (length == 2 && strchr(resolved, '/')) {
            *strrchr(resolved, '/') = '\0'; // ".." out of a folder that is yet to be made.
        }
        free(real);
        free(longer);
        part += length + (part[length] == '/');
    }
    return resolved;
}

char *read_file(const char *path, size_t max_size, size_t *size) {
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return NULL;
    note_file_use(path, FILE_READ);
    char *bytes = NULL;
    size_t capacity = 0;
    for (*size = 0; *size == capacity && *size <= max_size;) {
        capacity = capacity ? 2 * capacity : READ_CHUNK;
        bytes = checked(realloc(bytes, capacity));
        *size += fread(bytes + *size, 1, capacity - *size, stream);
    }
    int failure = ferror(stream) ? errno : 0;
    if (*size > max_size)
        failure = EFBIG;
    (void)fclose(stream);
    if (!failure)
        return bytes;
    free(bytes);
    errno = failure;
    return NULL;
}
