// Reading a cell's boxes off its bits.
#pragma once
#include "mask/tree.h"
#include "simd/dispatch.h"

/// What a parent records of a child. Spans are from the child's own corner, and all 0 when count is.
typedef struct hm_summary {
    hm_span bounds, core;
    uint32_t count;
} hm_summary;

/// Builds the two cells that lie side by side in 32 rows of a strip. Bit 0 and bit 1 of wanted say which.
/// Without wants_cores, a summary's core is just its bounds.
HM_DECLARE_KERNEL(void, hm_build_cells,
                  (const uint64_t rows[HM_CELL_SIDE], unsigned wanted, bool wants_cores, hm_cell *cells,
                   hm_summary summaries[2]))

/// A large rectangle of set bits in a 32 x 32 picture, though not always the largest. All 0 if none is set.
HM_DECLARE_KERNEL(hm_span, hm_find_core, (const uint32_t rows[HM_CELL_SIDE]))
