// The file calls that differ between systems. Paths are UTF-8, and a failure sets errno.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum hm_entry_kind { HM_ENTRY_NONE, HM_ENTRY_FILE, HM_ENTRY_FOLDER, HM_ENTRY_DEVICE } hm_entry_kind;

/// What is at a path. A pipe or a socket counts as a device.
typedef struct hm_entry {
    hm_entry_kind kind;
    uint64_t size;
    unsigned permissions;
} hm_entry;

hm_entry hm_system_look_up(const char *path);

/// What follows the folders in a path of this system.
const char *hm_base_name(const char *path);

/// As fopen.
FILE *hm_system_open(const char *path, const char *mode);

/// Opens a new file for writing, with the permissions of any that it will replace. Fails with EEXIST if path exists.
FILE *hm_system_create(const char *path, const hm_entry *replaced);

/// The file that writing to path would change, at the end of any links, to be freed with free().
/// NULL if that file may not be written.
char *hm_system_find_target(const char *path);

/// Waits until a written file is on the disk.
bool hm_system_sync(FILE *stream);

/// Moves a file in one step, over any that is there.
bool hm_system_replace(const char *from, const char *to);

void hm_system_remove(const char *path);
