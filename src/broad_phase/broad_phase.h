// The broad phase: B-trees of upright boxes in the order of a Hilbert curve, sixteen to a node.
// The curve keeps a node compact whatever order its items came in. Each layer has a tree for each class of size, so
// that neither a layer with no rule nor a huge terrain slows a search among small bodies.
//
// Bodies that leap together, as in a camera cut, would have long AABBs that all meet. So there is a second set of
// trees, in a frame that moved by the drift in the last step and ended on the world's. What is in them holds only
// a body's motion relative to that frame.
// No result of the world depends on the shape of a tree, or on how loose a box is.
#pragma once
#include "base/array.h"
#include "base/vec2.h"
#include "simd/dispatch.h"

#include <hitmask/world.h>

enum {
    HM_INDEX_FANOUT = 16,
    HM_INDEX_MIN_FILL = 4,
    HM_INDEX_MAX_HEIGHT = 13, ///< Enough for HM_MAX_BODIES at the least fill.
    HM_SLAB_CLASS = 3,        ///< The class of proxies with a slab. Those before it are by size.
    HM_FRAME_CLASSES = 4,
    HM_TREE_CLASSES = 2 * HM_FRAME_CLASSES, ///< The world's, and then the drifting frame's.
    HM_NOWHERE = -1
};

/// In world px, edges included.
typedef struct hm_bounds {
    float left, top, right, bottom;
} hm_bounds;

/// The points whose dot product with (x, y), a unit vector, is from least to most. All zero is the whole plane.
typedef struct hm_slab {
    float x, y, least, most;
} hm_slab;

/// A bounding volume: the part of an AABB that is in a slab, which trims it around something long and diagonal.
typedef struct hm_volume {
    hm_bounds bounds;
    hm_slab slab;
} hm_volume;

/// Lanes past count hold bounds that meet nothing. A place is a node's number * HM_INDEX_FANOUT + a lane.
typedef struct hm_index_node {
    _Alignas(64) float left[HM_INDEX_FANOUT];
    float top[HM_INDEX_FANOUT], right[HM_INDEX_FANOUT], bottom[HM_INDEX_FANOUT];
    int children[HM_INDEX_FANOUT]; ///< Items at height 0, nodes above it.
    int count, height;
    int place;      ///< In its parent, or HM_NOWHERE for a root. A free node has the next free one here.
    uint64_t group; ///< That of every item below it, or 0 if they differ.
    /// An item's place on the curve, or where a node's part of it starts. They only steer insertions.
    uint64_t keys[HM_INDEX_FANOUT];
} hm_index_node;

typedef struct hm_index_item {
    hm_bounds bounds; ///< In the world. For a drifting item, that is its leaf's AABB swept back along the drift.
    int place;        ///< HM_NOWHERE if it is in no tree.
    int tree;         ///< Its class * HM_LAYER_COUNT + its layer.
    hm_slab slab;     ///< In its tree's frame.
    uint64_t group;
} hm_index_item;

typedef struct hm_index {
    HM_ARRAY(hm_index_node) nodes;
    HM_ARRAY(hm_index_item) items;
    int free_node;
    hm_vec2 drift;                    ///< It may change only while no item drifts.
    uint64_t layers[HM_TREE_CLASSES]; ///< Which trees exist.
    int roots[HM_TREE_CLASSES * HM_LAYER_COUNT];
} hm_index;

/// The most nodes that so many items can need. With room for those, nothing below allocates.
int hm_index_nodes_for(int item_count);

/// Adds an item, or moves it. The volume is in the drifting frame, if it drifts.
void hm_index_put(hm_index *index, int item, int layer, const hm_volume *volume, bool drifts);

/// Items that share a group other than 0 are not neighbors. The item need not be in a tree.
void hm_index_set_group(hm_index *index, int item, uint64_t group);

/// Moves an item within the world's frame, if that changes nothing else. Threads may do so for different items.
bool hm_index_nudge(hm_index *index, int item, const hm_volume *volume);

/// Takes each drifting item into the world's frame with the volume that it has, and sets the drift to zero.
void hm_index_end_drift(hm_index *index);

/// Does nothing if the item is in no tree.
void hm_index_remove(hm_index *index, int item);

/// With HM_ASSERTS: asserts that each AABB holds those below it, that the trees are balanced and filled, and that every
/// proxy and node is accounted for.
void hm_validate_broad_phase(const hm_index *index);

/// Gets some of the items found, at most HM_INDEX_FANOUT. Returns whether to go on.
typedef bool hm_items_visitor(const int *items, int count, void *context);

/// Visits the items on layers that may have met area at some time in the last step.
HM_DECLARE_KERNEL(void, hm_index_search,
                  (const hm_index *index, uint64_t layers, const hm_bounds *area, hm_items_visitor *visit,
                   void *context))

/// The same for the end of that step.
HM_DECLARE_KERNEL(void, hm_index_search_now,
                  (const hm_index *index, uint64_t layers, const hm_bounds *area, hm_items_visitor *visit,
                   void *context))

/// Visits the items on layers whose volumes meet an item's own. It may skip those of its group, and not itself.
HM_DECLARE_KERNEL(void, hm_index_search_around,
                  (const hm_index *index, uint64_t layers, int item, hm_items_visitor *visit, void *context))

/// Returns the distance beyond which nothing more is wanted.
typedef double hm_near_visitor(int item, void *context);

/// Visits the items on layers that may now be within limit of area, roughly the nearest first.
void hm_index_search_nearest(const hm_index *index, uint64_t layers, const hm_bounds *area, double limit,
                             hm_near_visitor *visit, void *context);

/// An upright box on its way along a line.
typedef struct hm_path {
    hm_vec2 center, half_size, shift;
} hm_path;

/// Returns the fraction of the path beyond which nothing more is wanted.
typedef double hm_path_visitor(int item, void *context);

/// Visits the items on layers that a path may have met during the last step, roughly the nearest first.
HM_DECLARE_KERNEL(void, hm_index_cast,
                  (const hm_index *index, uint64_t layers, const hm_path *path, hm_path_visitor *visit, void *context))

/// The same for a path that is followed after that step.
HM_DECLARE_KERNEL(void, hm_index_cast_now,
                  (const hm_index *index, uint64_t layers, const hm_path *path, hm_path_visitor *visit, void *context))

/// More px than lie between two shapes at the time of an impact.
#define HM_BOUNDS_MARGIN (1.0 / 16)

/// Bounds stop here: beyond any collider, and short of overflow in a sum of floats.
#define HM_FARTHEST 0x1p120

HM_INLINE hm_vec2 hm_least(hm_vec2 a, hm_vec2 b) { return hm_v2(hm_min(a.x, b.x), hm_min(a.y, b.y)); }
HM_INLINE hm_vec2 hm_most(hm_vec2 a, hm_vec2 b) { return hm_v2(hm_max(a.x, b.x), hm_max(a.y, b.y)); }

/// Floats around a rectangle of doubles and its margin.
HM_INLINE hm_bounds hm_bounds_between(hm_vec2 least, hm_vec2 most) {
    const double rounding = 0x1p-22;
    least = hm_v2(hm_clamp(least.x, -HM_FARTHEST, HM_FARTHEST), hm_clamp(least.y, -HM_FARTHEST, HM_FARTHEST));
    most = hm_v2(hm_clamp(most.x, -HM_FARTHEST, HM_FARTHEST), hm_clamp(most.y, -HM_FARTHEST, HM_FARTHEST));
    return (hm_bounds){(float)(least.x - (fabs(least.x) * rounding + HM_BOUNDS_MARGIN)),
                       (float)(least.y - (fabs(least.y) * rounding + HM_BOUNDS_MARGIN)),
                       (float)(most.x + (fabs(most.x) * rounding + HM_BOUNDS_MARGIN)),
                       (float)(most.y + (fabs(most.y) * rounding + HM_BOUNDS_MARGIN))};
}

HM_INLINE hm_vec2 hm_path_least(const hm_path *path) {
    return hm_add(hm_sub(path->center, path->half_size), hm_v2(hm_min(path->shift.x, 0), hm_min(path->shift.y, 0)));
}

HM_INLINE hm_vec2 hm_path_most(const hm_path *path) {
    return hm_add(hm_add(path->center, path->half_size), hm_v2(hm_max(path->shift.x, 0), hm_max(path->shift.y, 0)));
}

HM_INLINE hm_bounds hm_path_bounds(const hm_path *path) {
    return hm_bounds_between(hm_path_least(path), hm_path_most(path));
}

HM_INLINE bool hm_bounds_meet(hm_bounds a, hm_bounds b) {
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

HM_INLINE bool hm_bounds_hold(hm_bounds outer, hm_bounds inner) {
    return (outer.left <= inner.left) & (inner.right <= outer.right) & (outer.top <= inner.top) &
           (inner.bottom <= outer.bottom);
}

HM_INLINE bool hm_has_slab(const hm_volume *volume) { return volume->slab.x != 0 || volume->slab.y != 0; }

/// A unit vector across a direction, which floats hold exactly.
HM_INLINE hm_vec2 hm_slab_normal(hm_vec2 along) {
    hm_vec2 normal = hm_perp(hm_normalize(along));
    return hm_v2((float)normal.x, (float)normal.y);
}

/// Floats around a slab of doubles, with a margin for the rounding of tests against what is within bounds.
hm_slab hm_slab_between(hm_vec2 normal, double least, double most, hm_bounds bounds);

/// Around an AABB on its way along a line.
hm_volume hm_swept_volume(hm_bounds bounds, hm_vec2 shift);

bool hm_volume_meets(const hm_volume *volume, hm_bounds bounds);

HM_INLINE bool hm_has_drift(const hm_index *index) { return index->drift.x != 0 || index->drift.y != 0; }

HM_INLINE bool hm_is_drifting(const hm_index_item *item) {
    return item->place != HM_NOWHERE && item->tree >= HM_FRAME_CLASSES * HM_LAYER_COUNT;
}

/// Whether an item's bounds are all that there is to its volume.
HM_INLINE bool hm_is_plain_aabb(const hm_index_item *item) { return item->tree < HM_SLAB_CLASS * HM_LAYER_COUNT; }

/// Of an item that is in a tree, in that tree's frame.
HM_INLINE hm_volume hm_volume_of(const hm_index *index, const hm_index_item *item) {
    if (HM_LIKELY(!hm_is_drifting(item)))
        return (hm_volume){item->bounds, item->slab};
    const hm_index_node *leaf = index->nodes.items + item->place / HM_INDEX_FANOUT;
    int lane = item->place % HM_INDEX_FANOUT;
    return (hm_volume){{leaf->left[lane], leaf->top[lane], leaf->right[lane], leaf->bottom[lane]}, item->slab};
}

/// For two items that are in trees. False only if they are apart until one is moved.
bool hm_volumes_meet(const hm_index *index, const hm_index_item *a, const hm_index_item *b);

HM_INLINE bool hm_proxies_meet(const hm_index *index, int a, int b) {
    const hm_index_item *of_a = index->items.items + a, *of_b = index->items.items + b;
    bool meet = hm_bounds_meet(of_a->bounds, of_b->bounds);
    return HM_LIKELY(hm_is_plain_aabb(of_a) && hm_is_plain_aabb(of_b)) ? meet
                                                                       : meet && hm_volumes_meet(index, of_a, of_b);
}
