// The plain reference for connected pieces: a flood, texel by texel.
#pragma once
#include <hitmask/outline.h>

typedef struct test_labels {
    int width, height, count;
    int *of_texel; ///< Row by row: the index of the texel's piece, or -1. Pieces are in reading order.
} test_labels;

/// The caller frees of_texel.
test_labels label_pieces(const hm_mask *mask, hm_neighbors neighbors);

/// -1 outside.
int label_at(const test_labels *labels, int x, int y);
