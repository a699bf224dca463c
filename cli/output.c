#include "cli/output.h"
#include "cli/art_guard.h"
#include "cli/files.h"
#include "cli/interrupts.h"
#include "cli/report.h"
#include "io/shared/save.h"

#include <hitmask/io.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/// Its keys are resolved paths.
static json_t *claims;

static bool check_errno(const char *path, int failure) {
    return !failure || complain("%s: cannot write it: %s", path, strerror(failure));
}

static bool check_unused(const char *path, file_use use) {
    return use == FILE_UNUSED || complain("%s: not replaced, because it is %s", path,
                                          use == FILE_READ ? "one of the inputs" : "another output of this command");
}

/// Such as a pipe or a terminal, which is written in place and holds nothing to lose.
static bool is_device(const char *path) { return hm_system_look_up(path).kind == HM_ENTRY_DEVICE; }

/// The errno value that writing a resolved path would meet, or 0.
static int foresee_failure(const char *target) {
    if (hm_system_look_up(target).kind == HM_ENTRY_FOLDER)
        return EISDIR;
    if (access(target, W_OK) != 0 && errno != ENOENT)
        return errno;
    // The nearest folder that exists must take a new entry.
    char *folder = format_text("%s", target);
    int failure = ENOENT;
    for (char *slash; failure == ENOENT && (slash = strrchr(folder, '/'));) {
        slash[1] = '\0';
        failure = access(folder, W_OK | X_OK) == 0 ? 0 : errno;
        *slash = '\0';
    }
    free(folder);
    return failure;
}

bool claim_output(const char *path) {
    if (is_device(path))
        return true;
    if (!claims)
        claims = json_object();
    char *target = resolve_path(path);
    bool is_free = check_unused(path, json_object_get(claims, target) ? FILE_WRITTEN : find_file_use(target)) &&
                   check_errno(path, *hm_base_name(path) ? foresee_failure(target) : EISDIR);
    json_object_set_new_nocheck(claims, target, json_true());
    free(target);
    return is_free;
}

bool claim_made_up_output(const char *path, bool is_forced) {
    return claim_output(path) && (is_forced || spares_art(path, false));
}

/// Returns 0 or an errno value.
static int make_folders(const char *path) {
    char *folder = format_text("%s", path);
    int failure = 0;
    for (char *slash = strchr(folder + 1, '/'); slash && !failure; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!file_exists(folder) && mkdir(folder, 0777) != 0 && errno != EEXIST)
            failure = errno;
        *slash = '/';
    }
    free(folder);
    return failure;
}

static bool begin_save(const char *path) {
    // A file system that ignores case can make one file of two claims.
    if (!check_errno(path, make_folders(path)) || !check_unused(path, find_file_use(path)))
        return false;
    // A device needs no temporary file, and may keep us waiting for ever.
    if (!is_device(path))
        hold_interrupts();
    return true;
}

static void end_save(const char *path) {
    release_interrupts();
    note_file_use(path, FILE_WRITTEN);
}

bool save_image(const hm_image *image, const char *path) {
    if (!begin_save(path))
        return false;
    hm_error error;
    hm_status status = hm_image_save(image, path, &error);
    end_save(path);
    return status == HM_OK || complain("%s", error.message);
}

void draft_open(draft *text) {
    *text = (draft){0};
    text->stream = checked(open_memstream(&text->bytes, &text->size));
}

bool draft_save(draft *text, const char *path) {
    if (fflush(text->stream) != 0 || ferror(text->stream))
        return complain("%s: out of memory", path);
    if (strcmp(path, "-") == 0) {
        print_bytes(text->bytes, text->size);
        return true;
    }
    if (!begin_save(path))
        return false;
    int failure = hm_save_atomically(path, text->bytes, text->size);
    end_save(path);
    return check_errno(path, failure);
}

void draft_close(draft *text) {
    if (text->stream)
        (void)fclose(text->stream);
    free(text->bytes);
    *text = (draft){0};
}
