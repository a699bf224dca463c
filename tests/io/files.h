// Files in memory behind an hm_file_reader: the fixtures, and whatever a test adds. A failure aborts.
#pragma once
#include <hitmask/io.h>

typedef struct test_file {
    char path[512];
    char *bytes; ///< With a zero after them.
    size_t size;
} test_file;

/// How many files the reader has opened and not yet had back.
extern int test_open_files;

/// The default def, with a reader that has the fixtures, by paths such as "atlases/hash.json".
hm_load_def test_load_def(void);

/// NULL if there is none.
const test_file *test_find_file(const char *path);

/// Adds or replaces a file, with a copy of bytes, and returns it.
test_file *test_put_file(const char *path, const void *bytes, size_t size);
void test_put_text(const char *path, const char *text);

/// Adds a copy of a file with the first occurrence of a text replaced. from may be path itself.
void test_put_edited(const char *path, const char *from, const char *old_text, const char *new_text);

/// Gives each whole chunk of a PNG file its right checksum.
void test_fix_png_checksums(test_file *file);

/// Loads a file as its kind, uses all of the result, and frees it.
hm_status test_load_any(const char *path, const hm_load_def *def, hm_error *error);
hm_status test_load_as(hm_file_kind kind, const char *path, const hm_load_def *def, hm_error *error);

/// Loads a Tiled map with its collision shapes and all its layers, and makes the masks of what that adds.
hm_status test_load_geometry(const char *path, const hm_load_def *def, hm_error *error);
