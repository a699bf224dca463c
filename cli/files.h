// Reading and writing files. No output replaces a file that the command read, or one that it has already
// written, and a write that fails leaves the old file as it was. Writers make missing folders on the way, and
// report their own failures.
#pragma once
#include <hitmask/mask.h>

#include <stdio.h>

bool file_exists(const char *path);
bool is_regular_file(const char *path);

/// The part after the last slash.
const char *base_name(const char *path);

/// The caller frees the bytes. NULL sets errno: to EFBIG past max_size.
char *read_file(const char *path, size_t max_size, size_t *size);

/// Whether path is a PNG file other than one of this command's own pictures.
bool is_others_png(const char *path);

/// Complains if path is an input or an earlier output, under any name.
bool may_write(const char *path);

bool save_image(const hm_image *image, const char *path);

/// A file's content, in memory until it is whole. It must not move while it is open.
typedef struct draft {
    FILE *stream;
    char *bytes;
    size_t size;
} draft;

void draft_open(draft *text);

/// The path "-" is standard output.
bool draft_save(draft *text, const char *path);

/// Does nothing for one that is all zero.
void draft_close(draft *text);
