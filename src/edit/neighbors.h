// The check that pieces and outlines share.
#pragma once
#include "base/error.h"

#include <hitmask/outline.h>

static inline hm_status hm_check_neighbors(hm_neighbors neighbors, hm_error *error) {
    if ((unsigned)neighbors > HM_NEIGHBORS_4)
        return hm_fail(error, HM_INVALID_ARGUMENT, "neighbors is %d: give HM_NEIGHBORS_8 or HM_NEIGHBORS_4",
                       (int)neighbors);
    return HM_OK;
}
