// Writing a file whole or not at all: into a new file beside it, which then takes its place.
#include "io/file.h"
#include "io/shared/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DRAFT_NAME_BYTES = 32, MOST_DRAFTS = 1000 };

/// Closes the stream. Returns 0 or an errno value.
static int write_and_close(FILE *stream, const void *bytes, size_t size, const hm_entry *replaced) {
    errno = EIO;
    bool is_written = fwrite(bytes, 1, size, stream) == size && fflush(stream) == 0 &&
                      (replaced->kind == HM_ENTRY_DEVICE || hm_system_settle(stream, replaced));
    int failure = is_written ? 0 : errno;
    return fclose(stream) != 0 && !failure ? errno : failure;
}

/// draft holds the folder, and gets a name that no other file has.
static FILE *create_draft(char *draft, size_t folder_length) {
    for (int attempt = 0; attempt < MOST_DRAFTS; attempt++) {
        (void)snprintf(draft + folder_length, DRAFT_NAME_BYTES, ".hitmask-%d.tmp", attempt);
        FILE *stream = hm_system_create(draft);
        if (stream || errno != EEXIST)
            return stream;
    }
    return NULL;
}

static int replace_file(const char *target, const void *bytes, size_t size, const hm_entry *replaced) {
    size_t folder_length = (size_t)(hm_file_name(target) - target);
    char *draft = malloc(folder_length + DRAFT_NAME_BYTES);
    if (!draft)
        return ENOMEM;
    memcpy(draft, target, folder_length);
    FILE *stream = create_draft(draft, folder_length);
    int failure = stream ? write_and_close(stream, bytes, size, replaced) : errno;
    if (!failure && !hm_system_replace(draft, target))
        failure = errno;
    if (failure && stream)
        hm_system_remove(draft);
    free(draft);
    return failure;
}

static int save(const char *path, const void *bytes, size_t size) {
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

bool hm_save_file(hm_load *load, const void *bytes, size_t size) {
    int failure = save(load->path, bytes, size);
    return !failure || hm_load_fail(load, failure == ENOMEM ? HM_OUT_OF_MEMORY : HM_BAD_FILE, load->path,
                                    "cannot write it: %s", hm_describe_errno(failure).text);
}
