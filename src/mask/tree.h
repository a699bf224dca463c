// The box tree over a mask's bits. It is a fixed grid of 4 x 4 children a node, each with the tight box of its
// solid texels. A child whose box is solid throughout is a leaf, at any level.
//
//   level 0     a block, 8 px: not stored. Its children are its rows' runs, read from the bits.
//   level 1     a cell, 32 px: one cache line.
//   level 2 up  a branch, 128 px, 512 px and so on.
#pragma once
#include "base/compiler.h"

#include <hitmask/base.h>

enum {
    HM_FANOUT = 16,
    HM_BLOCK_SIDE = 8,
    HM_CELL_SIDE = 32,
    HM_LEAF = -1,
    HM_BLOCK_LEVEL = 0,
    HM_CELL_LEVEL = 1,
    HM_LEVEL_COUNT = 8
};

/// Texels from left and top up to, but not including, right and bottom.
typedef struct hm_span {
    int left, top, right, bottom;
} hm_span;

/// A center and half sizes in texels. They are multiples of a half up to 65,536, so floats hold them exactly.
typedef struct hm_box {
    float x, y, half_width, half_height;
} hm_box;

/// A node. Its center says where in its level it is stored.
typedef struct hm_node {
    hm_box box;
    int level; ///< HM_LEAF if box is solid throughout.
} hm_node;

typedef struct hm_boxes {
    _Alignas(64) float x[HM_FANOUT];
    float y[HM_FANOUT], half_width[HM_FANOUT], half_height[HM_FANOUT];
} hm_boxes;

/// Each block's box in half texels from the cell's corner. An empty block is all 0, and a solid one has its
/// half_height negated.
typedef struct hm_cell {
    _Alignas(64) int8_t x[HM_FANOUT];
    int8_t y[HM_FANOUT], half_width[HM_FANOUT], half_height[HM_FANOUT];
} hm_cell;

typedef struct hm_branch {
    hm_boxes bounds;
    hm_boxes cores; ///< A large solid box within each child: two that meet settle a deep overlap at once.
    uint32_t counts[HM_FANOUT];
    unsigned occupied, solid; ///< A bit for each child.
    unsigned stale;           ///< A bit for each child that an edit in progress has changed. 0 otherwise.
} hm_branch;

typedef struct hm_tree {
    hm_node root;       ///< The lowest node that holds everything. Its box is all 0 if nothing is solid.
    float radius;       ///< Of a circle about the root's center that holds everything. Tight up to 256 px.
    float solid_radius; ///< Of a circle about the same center that is solid throughout. 0 without a profile.
    int top_level;
    int columns[HM_LEVEL_COUNT]; ///< Nodes in a row of each level.
    hm_cell *cells;
    hm_branch *branches[HM_LEVEL_COUNT];
} hm_tree;

/// A node of this level is 1 << this many texels wide.
HM_INLINE int hm_level_shift(int level) { return 3 + 2 * level; }

/// How many nodes of a level cover a side. At least 1.
HM_INLINE int hm_level_length(int side, int level) { return side > 0 ? ((side - 1) >> hm_level_shift(level)) + 1 : 1; }

HM_INLINE hm_box hm_box_of_span(hm_span span) {
    return (hm_box){(float)(span.left + span.right) / 2, (float)(span.top + span.bottom) / 2,
                    (float)(span.right - span.left) / 2, (float)(span.bottom - span.top) / 2};
}

HM_INLINE hm_span hm_span_of_box(hm_box box) {
    return (hm_span){(int)(box.x - box.half_width), (int)(box.y - box.half_height), (int)(box.x + box.half_width),
                     (int)(box.y + box.half_height)};
}

HM_INLINE hm_box hm_box_at(const hm_boxes *boxes, unsigned lane) {
    return (hm_box){boxes->x[lane], boxes->y[lane], boxes->half_width[lane], boxes->half_height[lane]};
}

HM_INLINE void hm_set_box(hm_boxes *boxes, unsigned lane, hm_box box) {
    boxes->x[lane] = box.x, boxes->y[lane] = box.y;
    boxes->half_width[lane] = box.half_width, boxes->half_height[lane] = box.half_height;
}
