// Memory under a cap, for work whose size is not known beforehand.
#pragma once
#include "base/compiler.h"

#include <hitmask/base.h>

typedef struct hm_budget {
    hm_allocator allocator;
    size_t max_bytes, used_bytes;
    hm_status status; ///< The first failure. After one, nothing more is given out.
} hm_budget;

/// Items of one size. All zero is an empty list.
typedef struct hm_list {
    void *items;
    size_t bytes; ///< Held, in use or not.
    int count;
} hm_list;

/// max_bytes is as in a def. An allocator that is not valid is the first failure.
hm_budget hm_make_budget(hm_allocator allocator, size_t max_bytes);

/// Reports the budget's failure, in finding what is named.
void hm_budget_explain(const hm_budget *budget, const char *what, hm_error *error);

/// Makes a list hold at least count items. False on failure, with the list as it was.
bool hm_list_grow(hm_budget *budget, hm_list *list, size_t item_size, int64_t count);

/// Gives an empty list count items, all zero, and returns them. NULL on failure.
void *hm_list_zeros(hm_budget *budget, hm_list *list, size_t item_size, int64_t count);

void hm_list_release(hm_budget *budget, hm_list *list);

/// Adds an uninitialized item and returns it. Others may move. NULL on failure.
HM_INLINE void *hm_list_add(hm_budget *budget, hm_list *list, size_t item_size) {
    if (HM_UNLIKELY(list->bytes - (size_t)list->count * item_size < item_size) &&
        !hm_list_grow(budget, list, item_size, (int64_t)list->count + 1))
        return NULL;
    return (char *)list->items + (size_t)list->count++ * item_size;
}
