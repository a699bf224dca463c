// A hash table from bytes to an int.
#pragma once
#include "io/load.h"

typedef struct hm_table_slot hm_table_slot;

/// All zero is an empty table in scratch memory.
typedef struct hm_table {
    hm_table_slot *slots;
    size_t count, capacity;
    bool is_kept; ///< Whether it is in kept memory instead.
} hm_table;

enum { HM_ABSENT = -1 };

/// The value for a key, or HM_ABSENT.
int hm_table_get(const hm_table *table, const void *key, size_t size);

/// Sets the value for a key, which it copies. Returns false once the load has failed.
bool hm_table_set(hm_load *load, hm_table *table, const void *key, size_t size, int value);
