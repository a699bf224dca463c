// Finding a cell that two layers share.
#pragma once
#include "buffer/buffer.h"
#include "simd/dispatch.h"

/// Finds the first cell, in reading order, that is set in both layers among every step-th column and row of cells.
HM_DECLARE_KERNEL(bool, hm_find_shared_cell,
                  (const hm_buffer *buffer, int layer, int other, const hm_span *cells, int step, hm_texel *cell))
