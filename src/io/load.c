#include "io/load.h"

#include "base/memory.h"
#include "io/message.h"

#include <limits.h>
#include <string.h>

struct hm_block {
    hm_block *next;
    hm_block **link; ///< What points at this block.
    size_t size;
    bool is_kept;
};

enum { BLOCK_ALIGNMENT = 16, HEADER_BYTES = 32, MOST_WARNINGS = 1000 };
_Static_assert(sizeof(hm_block) <= HEADER_BYTES, "a block's header must fit before its memory");

hm_load_def hm_default_load_def(void) {
    return (hm_load_def){.mask = hm_default_mask_def(),
                         .max_file_bytes = (size_t)1 << 28,
                         .max_bytes = (size_t)1 << 31,
                         .max_pixels = (int64_t)1 << 28,
                         .max_cells = (int64_t)1 << 26};
}

bool hm_load_begin(hm_load *load, const char *path, const hm_load_def *def) {
    *load = (hm_load){.def = def ? *def : hm_default_load_def(), .path = path};
    hm_load_def *settings = &load->def;
    if (!path || !*path)
        return hm_load_fail(load, HM_INVALID_ARGUMENT, NULL, "the path is %s", path ? "empty" : "NULL");
    if (!hm_allocator_is_valid(&settings->allocator) || !hm_allocator_is_valid(&settings->mask.allocator))
        return hm_load_fail(load, HM_INVALID_ARGUMENT, path, "an allocator needs both of its functions");
    if (settings->reader.close && !settings->reader.open)
        return hm_load_fail(load, HM_INVALID_ARGUMENT, path, "the reader has no open function");
    if (!settings->max_file_bytes || !settings->max_bytes || settings->max_pixels < 1 || settings->max_cells < 1)
        return hm_load_fail(load, HM_INVALID_ARGUMENT, path,
                            "a limit is not above 0: start from hm_default_load_def()");
    if (!settings->mask.allocator.allocate)
        settings->mask.allocator = settings->allocator;
    load->kept.allocator = settings->allocator;
    return true;
}

static void release_chain(const hm_allocator *allocator, hm_block *block) {
    while (block) {
        hm_block *next = block->next;
        hm_release(allocator, block, block->size);
        block = next;
    }
}

void hm_release_allocations(hm_allocations allocations) {
    hm_mask **masks = allocations.masks.items;
    for (int i = 0; i < allocations.masks.count; i++)
        hm_mask_destroy(masks[i]);
    release_chain(&allocations.allocator, allocations.blocks);
}

bool hm_load_end(hm_load *load, hm_allocations *allocations, hm_error *error) {
    release_chain(&load->def.allocator, load->scratch);
    if (hm_load_is_ok(load) && allocations)
        *allocations = load->kept;
    else
        hm_release_allocations(load->kept);
    if (!hm_load_is_ok(load) && error)
        *error = load->error;
    return hm_load_is_ok(load);
}

bool hm_load_fail(hm_load *load, hm_status status, const char *path, const char *format, ...) {
    if (!hm_load_is_ok(load))
        return false;
    char cause[sizeof load->error.message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    hm_fail_in_file(&load->error, status, path, cause);
    return false;
}

bool hm_downgrade_to_warning(hm_load *load) {
    if (load->error.status != HM_BAD_FILE)
        return hm_load_is_ok(load);
    if (load->warnings.count == MOST_WARNINGS)
        hm_fail_in_file(&load->error, HM_BAD_FILE, load->path, "further warnings are left out");
    load->error.status = HM_OK;
    if (load->warnings.count > MOST_WARNINGS)
        return true;
    const char *warning = hm_load_keep_text(load, load->error.message);
    return hm_load_append(load, &load->warnings, &warning, sizeof warning);
}

void hm_load_report_progress(const hm_load *load, const char *path, double fraction) {
    if (load->def.progress)
        load->def.progress(path, fraction, load->def.progress_context);
}

bool hm_load_has_room(hm_load *load, uint64_t size) {
    if (size <= load->def.max_bytes - load->bytes_held)
        return hm_load_is_ok(load);
    return hm_load_fail(load, HM_OVER_LIMIT, load->path,
                        "loading it needs more than the limit of %zu bytes (max_bytes)", load->def.max_bytes);
}

static void *allocate(hm_load *load, uint64_t size, bool is_kept) {
    if (!hm_load_has_room(load, size) || !hm_load_has_room(load, size + HEADER_BYTES))
        return NULL;
    hm_block *block = hm_allocate(&load->def.allocator, (size_t)size + HEADER_BYTES, BLOCK_ALIGNMENT);
    if (!block) {
        hm_load_fail(load, HM_OUT_OF_MEMORY, load->path, "out of memory for %zu bytes", (size_t)size);
        return NULL;
    }
    hm_block **chain = is_kept ? &load->kept.blocks : &load->scratch;
    *block = (hm_block){*chain, chain, (size_t)size + HEADER_BYTES, is_kept};
    if (block->next)
        block->next->link = &block->next;
    *chain = block;
    load->bytes_held += block->size;
    return (char *)block + HEADER_BYTES;
}

void *hm_load_keep(hm_load *load, uint64_t size) { return allocate(load, size, true); }
void *hm_load_scratch(hm_load *load, uint64_t size) { return allocate(load, size, false); }

static hm_block *block_of(void *memory) { return (hm_block *)(void *)((char *)memory - HEADER_BYTES); }

void hm_load_release(hm_load *load, void *memory) {
    if (!memory)
        return;
    hm_block *block = block_of(memory);
    *block->link = block->next;
    if (block->next)
        block->next->link = block->link;
    load->bytes_held -= block->size;
    hm_release(&load->def.allocator, block, block->size);
}

void *hm_load_resize(hm_load *load, void *memory, uint64_t size) {
    void *moved = allocate(load, size, memory && block_of(memory)->is_kept);
    if (moved && memory) {
        size_t old_size = block_of(memory)->size - HEADER_BYTES;
        memcpy(moved, memory, old_size < size ? old_size : (size_t)size);
        hm_load_release(load, memory);
    }
    return moved;
}

const char *hm_load_keep_text(hm_load *load, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = hm_load_keep(load, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool hm_load_reserve(hm_load *load, hm_load_array *list, size_t item_size, int64_t more) {
    int64_t needed = list->count + more;
    if (needed <= list->capacity)
        return hm_load_is_ok(load);
    if (needed > INT_MAX / 2)
        return hm_load_fail(load, HM_OVER_LIMIT, load->path, "it has more than %d items of one kind", INT_MAX / 2);
    int capacity = needed > 2 * (int64_t)list->capacity ? (int)needed : 2 * list->capacity;
    uint64_t size = (uint64_t)capacity * item_size;
    void *items = list->items ? hm_load_resize(load, list->items, size) : hm_load_keep(load, size);
    if (items)
        *list = (hm_load_array){items, list->count, capacity};
    return items != NULL;
}

bool hm_load_append(hm_load *load, hm_load_array *list, const void *item, size_t item_size) {
    if (!hm_load_reserve(load, list, item_size, 1))
        return false;
    memcpy((char *)list->items + (size_t)list->count++ * item_size, item, item_size);
    return true;
}

bool hm_load_append_bytes(hm_load *load, hm_load_array *list, const void *bytes, size_t size) {
    if (size && hm_load_reserve(load, list, 1, (int64_t)size)) {
        memcpy((char *)list->items + list->count, bytes, size);
        list->count += (int)size;
    }
    return hm_load_is_ok(load);
}

const void *hm_load_point_to_each(hm_load *load, const hm_load_array *list, size_t item_size) {
    const void **pointers = list->count ? hm_load_keep(load, (uint64_t)list->count * sizeof *pointers) : NULL;
    for (int i = 0; pointers && i < list->count; i++)
        pointers[i] = (const char *)list->items + (size_t)i * item_size;
    return pointers;
}

hm_mask_def hm_load_mask_def(const hm_load *load) {
    hm_mask_def def = load->def.mask;
    size_t room = load->def.max_bytes - load->bytes_held;
    // A max_bytes of 0 means the default.
    if (room < (def.max_bytes ? def.max_bytes : (size_t)1 << 30))
        def.max_bytes = room ? room : 1;
    return def;
}

hm_mask *hm_load_count_mask(hm_load *load, hm_mask *mask, const hm_error *error) {
    if (!mask)
        hm_load_fail(load, error->status, load->path, "%s", error->message);
    load->bytes_held += hm_mask_memory(mask);
    return mask;
}

void hm_load_drop_mask(hm_load *load, hm_mask *mask) {
    load->bytes_held -= hm_mask_memory(mask);
    hm_mask_destroy(mask);
}

hm_mask *hm_load_create_mask(hm_load *load, const uint8_t *bits, int width, int height) {
    hm_mask_def def = hm_load_mask_def(load);
    hm_error error;
    return hm_load_count_mask(load, hm_mask_create_from_bits(bits, width, height, 0, &def, &error), &error);
}

const hm_mask *hm_load_keep_mask(hm_load *load, hm_mask *mask) {
    if (hm_load_append(load, &load->kept.masks, &mask, sizeof(hm_mask *)))
        return mask;
    hm_mask_destroy(mask);
    return NULL;
}
