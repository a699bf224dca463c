#include "edit/budget.h"

#include "base/error.h"
#include "base/memory.h"

#include <limits.h>
#include <string.h>

static const size_t DEFAULT_BUDGET_BYTES = (size_t)1 << 30;
enum { FIRST_LIST_BYTES = 960, LIST_ALIGNMENT = 16 };

hm_budget hm_make_budget(hm_allocator allocator, size_t max_bytes) {
    return (hm_budget){allocator, max_bytes ? max_bytes : DEFAULT_BUDGET_BYTES, 0,
                       hm_allocator_is_valid(&allocator) ? HM_OK : HM_INVALID_ARGUMENT};
}

void hm_budget_explain(const hm_budget *budget, const char *what, hm_error *error) {
    if (budget->status == HM_INVALID_ARGUMENT)
        hm_fail(error, budget->status, "an allocator needs both allocate and release");
    else if (budget->status == HM_OVER_LIMIT)
        hm_fail(error, budget->status, "the %s need more than max_bytes, which is %zu", what, budget->max_bytes);
    else
        hm_fail(error, budget->status, "no memory for the %s", what);
}

bool hm_list_grow(hm_budget *budget, hm_list *list, size_t item_size, int64_t count) {
    uint64_t needed = (uint64_t)count * item_size, left = budget->max_bytes - budget->used_bytes;
    if (budget->status == HM_OK && (count > INT_MAX || needed > left))
        budget->status = HM_OVER_LIMIT;
    if (budget->status != HM_OK)
        return false;
    uint64_t bytes = list->bytes ? (uint64_t)list->bytes * 2 : FIRST_LIST_BYTES;
    // Close to the cap, take half of what is spare, so that other lists can still grow.
    uint64_t most = needed + (left - needed) / 2, most_items = (uint64_t)INT_MAX * item_size;
    most = most < most_items ? most : most_items;
    bytes = bytes < needed ? needed : bytes > most ? most : bytes;
    void *items = hm_allocate(&budget->allocator, (size_t)bytes, LIST_ALIGNMENT);
    if (!items) {
        budget->status = HM_OUT_OF_MEMORY;
        return false;
    }
    hm_list grown = {items, (size_t)bytes, list->count};
    if (list->count)
        memcpy(items, list->items, (size_t)list->count * item_size);
    hm_list_release(budget, list);
    budget->used_bytes += grown.bytes;
    *list = grown;
    return true;
}

void *hm_list_zeros(hm_budget *budget, hm_list *list, size_t item_size, int64_t count) {
    if (!hm_list_grow(budget, list, item_size, count ? count : 1))
        return NULL;
    list->count = (int)count;
    return memset(list->items, 0, (size_t)count * item_size);
}

void hm_list_release(hm_budget *budget, hm_list *list) {
    hm_release(&budget->allocator, list->items, list->bytes);
    budget->used_bytes -= list->bytes;
    *list = (hm_list){0};
}
