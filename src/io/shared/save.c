#include "io/shared/save.h"

#include "io/shared/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { TEMPORARY_NAME_BYTES = 32, MOST_ATTEMPTS = 1000 };

/// Closes the stream. Returns 0 or an errno value.
static int write_and_close(FILE *stream, const void *bytes, size_t size, const hm_entry *replaced) {
    errno = EIO;
    bool is_written = fwrite(bytes, 1, size, stream) == size && fflush(stream) == 0 &&
                      (replaced->kind == HM_ENTRY_DEVICE || hm_system_sync(stream));
    int failure = is_written ? 0 : errno;
    return fclose(stream) != 0 && !failure ? errno : failure;
}

/// temporary holds the folder, and gets a name that no other file has.
static FILE *create_temporary(char *temporary, size_t folder_length, const hm_entry *replaced) {
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        (void)snprintf(temporary + folder_length, TEMPORARY_NAME_BYTES, ".hitmask-%d.tmp", attempt);
        FILE *stream = hm_system_create(temporary, replaced);
        if (stream || errno != EEXIST)
            return stream;
    }
    return NULL;
}

static int replace_file(const char *target, const void *bytes, size_t size, const hm_entry *replaced) {
    size_t folder_length = (size_t)(hm_base_name(target) - target);
    char *temporary = malloc(folder_length + TEMPORARY_NAME_BYTES);
    if (!temporary)
        return ENOMEM;
    memcpy(temporary, target, folder_length);
    FILE *stream = create_temporary(temporary, folder_length, replaced);
    int failure = stream ? write_and_close(stream, bytes, size, replaced) : errno;
    if (!failure && !hm_system_replace(temporary, target))
        failure = errno;
    if (failure && stream)
        hm_system_remove(temporary);
    free(temporary);
    return failure;
}

int hm_save_atomically(const char *path, const void *bytes, size_t size) {
    hm_entry entry = hm_system_look_up(path);
    if (entry.kind == HM_ENTRY_FOLDER)
        return EISDIR;
    if (entry.kind == HM_ENTRY_DEVICE) {
        FILE *stream = hm_system_open(path, "wb");
        return stream ? write_and_close(stream, bytes, size, &entry) : errno;
    }
    char *target = hm_system_find_target(path);
    int failure = target ? replace_file(target, bytes, size, &entry) : errno;
    free(target);
    return failure;
}
