// One load in progress: its settings, its memory, its first failure and its warnings.
#pragma once
#include "base/compiler.h"

#include <hitmask/io_file.h>

#include <math.h>
#include <stdarg.h>

typedef struct hm_block hm_block;

/// A growing array, in memory that the load's result keeps. Its items move when it grows.
typedef struct hm_load_array {
    void *items;
    int count, capacity;
} hm_load_array;

/// All that a load's result owns.
typedef struct hm_allocations {
    hm_allocator allocator;
    hm_block *blocks;
    hm_load_array masks; ///< Of hm_mask pointers.
} hm_allocations;

/// What a backslash means in the caller's path.
typedef enum hm_backslash { HM_BACKSLASH_UNKNOWN, HM_BACKSLASH_SEPARATES, HM_BACKSLASH_IS_LETTER } hm_backslash;

/// Every block is on a chain, so a failure at any depth only has to return: hm_load_end frees what is left.
typedef struct hm_load {
    hm_load_def def;
    const char *path; ///< The file that the caller asked for.
    hm_error error;   ///< The first failure. Later ones are its echoes, and are dropped.
    hm_backslash backslash;
    hm_allocations kept;
    hm_block *scratch;
    size_t bytes_held;
    hm_load_array paths;    ///< Of the files that were read.
    hm_load_array warnings; ///< Of strings.
} hm_load;

/// Checks the arguments. hm_load_end must follow either way.
bool hm_load_begin(hm_load *load, const char *path, const hm_load_def *def);

/// Frees the scratch memory. After a success, what is kept moves to *allocations; otherwise, or for
/// NULL, that is freed too. Returns whether the load succeeded.
bool hm_load_end(hm_load *load, hm_allocations *allocations, hm_error *error);

/// By value, because the struct lies in one of its own blocks.
void hm_release_allocations(hm_allocations allocations);

/// The nearest int to a number that is known to fit.
static inline int hm_round(double number) { return (int)floor(number + 0.5); }

static inline bool hm_load_is_ok(const hm_load *load) { return load->error.status == HM_OK; }

/// Records a failure in the file at path. Returns false.
HM_PRINTF(4) bool hm_load_fail(hm_load *load, hm_status status, const char *path, const char *format, ...);

/// Turns a recorded HM_BAD_FILE into a warning, so that the load goes on. Returns whether it may.
/// Past 1,000 warnings, the last one says that there are more.
bool hm_downgrade_to_warning(hm_load *load);

/// A warning about the file at path, with printf's arguments. Does nothing once the load has failed.
#define HM_LOAD_WARN(load, path, ...)                                                                                  \
    (void)(hm_load_is_ok(load) && !hm_load_fail(load, HM_BAD_FILE, path, __VA_ARGS__) && hm_downgrade_to_warning(load))

void hm_load_report_progress(const hm_load *load, const char *path, double fraction);

/// Whether size more bytes fit in the def's max_bytes. If not, the load fails.
bool hm_load_has_room(hm_load *load, uint64_t size);

/// Uninitialized memory that the result keeps, or NULL once the load has failed.
void *hm_load_keep(hm_load *load, uint64_t size);

/// Likewise, but gone when the load ends.
void *hm_load_scratch(hm_load *load, uint64_t size);

/// Frees a block of either kind early. Does nothing for NULL.
void hm_load_release(hm_load *load, void *memory);

/// Moves the start of a block into a new one of the same kind, as realloc does. memory may be NULL, for scratch.
void *hm_load_resize(hm_load *load, void *memory, uint64_t size);

/// A copy that the result keeps, or NULL once the load has failed.
const char *hm_load_keep_text(hm_load *load, const char *text);

/// Makes room for so many more items.
bool hm_load_reserve(hm_load *load, hm_load_array *list, size_t item_size, int64_t more);

/// Adds a copy of one item, or of several to an array of bytes. Returns false once the load has failed.
bool hm_load_append(hm_load *load, hm_load_array *list, const void *item, size_t item_size);
bool hm_load_append_bytes(hm_load *load, hm_load_array *list, const void *bytes, size_t size);

/// A pointer to each item of a finished list, in memory that the result keeps. NULL if there are none, or on failure.
const void *hm_load_point_to_each(hm_load *load, const hm_load_array *list, size_t item_size);

/// The def for masks, with its max_bytes cut to what the load has left.
hm_mask_def hm_load_mask_def(const hm_load *load);

/// Counts the memory of a mask made with that def, or fails the load with error if mask is NULL. Returns mask.
hm_mask *hm_load_count_mask(hm_load *load, hm_mask *mask, const hm_error *error);

/// Destroys a mask that was counted. Does nothing for NULL.
void hm_load_drop_mask(hm_load *load, hm_mask *mask);

/// Makes a mask from packed rows, within the load's limits. The caller owns it.
hm_mask *hm_load_create_mask(hm_load *load, const uint8_t *bits, int width, int height);

/// Passes a mask, or a failure's NULL, to the result. Destroys it and returns NULL if that fails.
const hm_mask *hm_load_keep_mask(hm_load *load, hm_mask *mask);
