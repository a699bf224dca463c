// Finding and reading files, and which of them the command has used.
#pragma once
#include "io/shared/system.h"

#include <stddef.h>

bool file_exists(const char *path);
static inline bool is_regular_file(const char *path) { return hm_system_look_up(path).kind == HM_ENTRY_FILE; }

/// As realpath(), but as if the missing folders had been made. The caller frees the result.
char *resolve_path(const char *path);

/// Notes the file as read. The caller frees the bytes. NULL sets errno: to EFBIG past max_size.
char *read_file(const char *path, size_t max_size, size_t *size);

typedef enum file_use { FILE_UNUSED, FILE_READ, FILE_WRITTEN } file_use;

/// A regular file's use is found under any of its names.
void note_file_use(const char *path, file_use use);
file_use find_file_use(const char *path);
