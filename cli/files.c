#include "files.h"
#include "report.h"
#include "whole_file.h"

#include <hitmask/io.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK = 65536 };

typedef struct known_file {
    dev_t device;
    ino_t inode;
    bool was_written;
} known_file;

static known_file *known_files;
static int known_count;

static const known_file *find_known(const struct stat *status) {
    for (int i = 0; i < known_count; i++)
        if (known_files[i].inode == status->st_ino && known_files[i].device == status->st_dev)
            return &known_files[i];
    return NULL;
}

static void remember(const char *path, bool was_written) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    known_files = grow_array(known_files, known_count, sizeof *known_files);
    known_files[known_count++] = (known_file){status.st_dev, status.st_ino, was_written};
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

bool is_regular_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_others_png(const char *path) {
    // hm_image_save() signs a picture in the chunk that follows the header.
    enum { MARK_OFFSET = 37 };
    static const char MARK[] = "tEXtSoftware\0hitmask";
    char start[MARK_OFFSET + sizeof MARK - 1] = "";
    FILE *stream = is_regular_file(path) ? fopen(path, "rb") : NULL;
    if (!stream)
        return false;
    size_t size = fread(start, 1, sizeof start, stream);
    (void)fclose(stream);
    return size >= 4 && memcmp(start, "\x89PNG", 4) == 0 && memcmp(start + MARK_OFFSET, MARK, sizeof MARK - 1) != 0;
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *read_file(const char *path, size_t max_size, size_t *size) {
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return NULL;
    remember(path, false);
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

bool may_write(const char *path) {
    struct stat status;
    const known_file *known = stat(path, &status) == 0 ? find_known(&status) : NULL;
    return !known || complain("%s: not replaced, because it is %s", path,
                              known->was_written ? "another output of this command" : "one of the inputs");
}

/// A folder that cannot be made shows when the file is written.
static bool prepare_to_write(const char *path) {
    char *folder = format_text("%s", path);
    for (char *slash = strchr(folder, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(folder, 0777);
        *slash = '/';
    }
    free(folder);
    return may_write(path);
}

bool save_image(const hm_image *image, const char *path) {
    if (!prepare_to_write(path))
        return false;
    hm_error error;
    if (hm_image_save(image, path, &error) != HM_OK)
        return complain("%s", error.message);
    remember(path, true);
    return true;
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
    if (!prepare_to_write(path))
        return false;
    int failure = write_whole_file(text->bytes, text->size, path);
    if (failure)
        return complain("%s: cannot write it: %s", path, strerror(failure));
    remember(path, true);
    return true;
}

void draft_close(draft *text) {
    if (text->stream)
        (void)fclose(text->stream);
    free(text->bytes);
    *text = (draft){0};
}
