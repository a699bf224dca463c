// AABB queries and AABB casts on the Hilbert R-trees: depth first, testing all of a node's children at once.
#include "base/assert.h"
#include "base/bits.h"
#include "broad_phase/broad_phase.h"

#include "simd/kernel_begin.h"

/// Each level of a descent leaves at most a node's children waiting.
enum { STACK_SIZE = HM_INDEX_MAX_HEIGHT * HM_INDEX_FANOUT };

/// Loops over the roots of the trees on some layers, in one frame.
typedef struct root_cursor {
    int tree_class, end;
    uint64_t left;
} root_cursor;

HM_INLINE root_cursor roots_in(bool is_drifting) {
    return (root_cursor){is_drifting * HM_FRAME_CLASSES - 1, (is_drifting + 1) * HM_FRAME_CLASSES, 0};
}

HM_INLINE bool next_root(const hm_index *index, uint64_t layers, root_cursor *cursor, int *root) {
    while (!cursor->left) {
        if (++cursor->tree_class == cursor->end)
            return false;
        cursor->left = index->layers[cursor->tree_class] & layers;
    }
    *root = index->roots[cursor->tree_class * HM_LAYER_COUNT + hm_lowest_bit(cursor->left)];
    cursor->left &= cursor->left - 1;
    return true;
}

HM_INLINE unsigned lanes_meeting(const hm_index_node *node, const hm_bounds *area) {
    unsigned lanes = 0;
    HM_EACH_VECTOR (i, HM_INDEX_FANOUT) {
        hm_flags in_x = hm_both(hm_f_at_most(hm_f_load(node->left + i), hm_f_all(area->right)),
                                hm_f_at_most(hm_f_all(area->left), hm_f_load(node->right + i)));
        hm_flags in_y = hm_both(hm_f_at_most(hm_f_load(node->top + i), hm_f_all(area->bottom)),
                                hm_f_at_most(hm_f_all(area->top), hm_f_load(node->bottom + i)));
        lanes |= hm_flag_bits(hm_both(in_x, in_y)) << i;
    }
    return lanes;
}

/// Each AABB is clipped to the volume's, which keeps rounding within the slab's margin.
HM_INLINE unsigned lanes_in_slab(const hm_index_node *node, const hm_volume *in) {
    const hm_floats x = hm_f_all(in->slab.x), y = hm_f_all(in->slab.y);
    unsigned lanes = 0;
    HM_EACH_VECTOR (i, HM_INDEX_FANOUT) {
        hm_floats left = hm_f_mul(hm_f_max(hm_f_load(node->left + i), hm_f_all(in->bounds.left)), x);
        hm_floats right = hm_f_mul(hm_f_min(hm_f_load(node->right + i), hm_f_all(in->bounds.right)), x);
        hm_floats top = hm_f_mul(hm_f_max(hm_f_load(node->top + i), hm_f_all(in->bounds.top)), y);
        hm_floats bottom = hm_f_mul(hm_f_min(hm_f_load(node->bottom + i), hm_f_all(in->bounds.bottom)), y);
        hm_floats least = hm_f_add(hm_f_min(left, right), hm_f_min(top, bottom));
        hm_floats most = hm_f_add(hm_f_max(left, right), hm_f_max(top, bottom));
        lanes |= hm_flag_bits(hm_both(hm_f_at_most(least, hm_f_all(in->slab.most)),
                                      hm_f_at_most(hm_f_all(in->slab.least), most)))
                 << i;
    }
    return lanes;
}

typedef struct volume_search {
    const hm_index *index;
    uint64_t layers;
    uint64_t group; ///< Subtrees that are all of this group are skipped, unless it is 0.
    hm_items_visitor *visit;
    void *context;
} volume_search;

/// Keeps those of some items whose own slabs meet an area. Returns how many.
static int keep_meeting(const hm_index *index, int *items, int count, const hm_bounds *area) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        hm_volume volume = hm_volume_of(index, index->items.items + items[i]);
        items[kept] = items[i];
        kept += hm_volume_meets(&volume, *area);
    }
    return kept;
}

/// Returns whether to go on.
HM_INLINE bool search_frame(volume_search search, bool is_drifting, const hm_volume *volume, bool has_slab) {
    const hm_index *index = search.index;
    int stack[STACK_SIZE];
    for (root_cursor cursor = roots_in(is_drifting); next_root(index, search.layers, &cursor, stack);) {
        for (int waiting = 1; waiting;) {
            const hm_index_node *node = index->nodes.items + stack[--waiting];
            HM_ASSERT(waiting + node->count <= STACK_SIZE);
            if (search.group && node->group == search.group)
                continue;
            unsigned lanes = lanes_meeting(node, &volume->bounds);
            int count = 0;
            HM_EACH_LANE (lane, has_slab ? lanes & lanes_in_slab(node, volume) : lanes)
                stack[waiting + count++] = node->children[lane];
            if (node->height) {
                waiting += count;
                continue;
            }
            if (HM_UNLIKELY(cursor.tree_class % HM_FRAME_CLASSES == HM_SLAB_CLASS))
                count = keep_meeting(index, stack + waiting, count, &volume->bounds);
            if (count && !search.visit(stack + waiting, count, search.context))
                return false;
        }
    }
    return true;
}

/// search_frame out of line, for the uncommon cases.
static HM_NOINLINE bool search_volume(volume_search search, bool is_drifting, hm_volume volume) {
    return search_frame(search, is_drifting, &volume, hm_has_slab(&volume));
}

void HM_KERNEL(hm_index_search)(const hm_index *index, uint64_t layers, const hm_bounds *area, hm_items_visitor *visit,
                                void *context) {
    volume_search search = {index, layers, 0, visit, context};
    if (search_frame(search, false, &(hm_volume){.bounds = *area}, false) && HM_UNLIKELY(hm_has_drift(index)))
        search_volume(search, true, hm_swept_volume(*area, index->drift));
}

void HM_KERNEL(hm_index_search_now)(const hm_index *index, uint64_t layers, const hm_bounds *area,
                                    hm_items_visitor *visit, void *context) {
    volume_search search = {index, layers, 0, visit, context};
    hm_volume volume = {.bounds = *area};
    if (search_frame(search, false, &volume, false) && HM_UNLIKELY(hm_has_drift(index)))
        search_volume(search, true, volume);
}

void HM_KERNEL(hm_index_search_around)(const hm_index *index, uint64_t layers, int item, hm_items_visitor *visit,
                                       void *context) {
    const hm_index_item *own = index->items.items + item;
    volume_search search = {index, layers, own->group, visit, context};
    hm_volume volume = hm_volume_of(index, own);
    bool drifts = hm_is_drifting(own);
    bool goes_on =
        hm_is_plain_aabb(own) ? search_frame(search, false, &volume, false) : search_volume(search, drifts, volume);
    if (goes_on && HM_UNLIKELY(hm_has_drift(index)))
        search_volume(search, !drifts, hm_swept_volume(volume.bounds, drifts ? hm_neg(index->drift) : index->drift));
}

/// A swept AABB, as its own AABB and the band about its line: three separating axes. Rounding errs toward overlap.
typedef struct band {
    hm_bounds bounds;
    float x, y, along_x, along_y;
    float half_width;
    double lead;   ///< How far ahead of its center the box reaches.
    double length; ///< Of the shift.
} band;

HM_INLINE band band_of(const hm_path *path) {
    band made = {.bounds = hm_path_bounds(path), .x = (float)path->center.x, .y = (float)path->center.y};
    double length = hm_length(path->shift);
    double magnitude = hm_rough_length(path->center) + path->half_size.x + path->half_size.y + length;
    // With no direction, every AABB within the bounds is at distance 0.
    if (!(length > 0x1p-20 && magnitude < HM_FARTHEST))
        return (band){.bounds = made.bounds};
    hm_vec2 along = hm_mul(path->shift, 1 / length), size = {fabs(along.x), fabs(along.y)};
    double margin = magnitude * 0x1p-20 + HM_BOUNDS_MARGIN;
    made.along_x = (float)along.x, made.along_y = (float)along.y;
    made.half_width = (float)(size.y * path->half_size.x + size.x * path->half_size.y + margin);
    made.lead = hm_dot(size, path->half_size) + margin, made.length = length;
    return made;
}

/// Also gives how far along the band each AABB starts.
HM_INLINE unsigned lanes_in_band(const hm_index_node *node, const band *in, float *distances) {
    const hm_floats x = hm_f_all(in->x), y = hm_f_all(in->y);
    const hm_floats along_x = hm_f_all(in->along_x), along_y = hm_f_all(in->along_y);
    unsigned lanes = 0;
    HM_EACH_VECTOR (i, HM_INDEX_FANOUT) {
        hm_floats left = hm_f_sub(hm_f_max(hm_f_load(node->left + i), hm_f_all(in->bounds.left)), x);
        hm_floats right = hm_f_sub(hm_f_min(hm_f_load(node->right + i), hm_f_all(in->bounds.right)), x);
        hm_floats top = hm_f_sub(hm_f_max(hm_f_load(node->top + i), hm_f_all(in->bounds.top)), y);
        hm_floats bottom = hm_f_sub(hm_f_min(hm_f_load(node->bottom + i), hm_f_all(in->bounds.bottom)), y);
        hm_floats a = hm_f_mul(top, along_x), b = hm_f_mul(bottom, along_x);
        hm_floats c = hm_f_mul(left, along_y), d = hm_f_mul(right, along_y);
        hm_floats aside = hm_f_max(hm_f_sub(hm_f_min(a, b), hm_f_max(c, d)), hm_f_sub(hm_f_min(c, d), hm_f_max(a, b)));
        hm_flags within = hm_both(hm_f_at_most(left, right), hm_f_at_most(top, bottom));
        lanes |= hm_flag_bits(hm_both(within, hm_f_at_most(aside, hm_f_all(in->half_width)))) << i;
        hm_f_store(distances + i, hm_f_add(hm_f_min(hm_f_mul(left, along_x), hm_f_mul(right, along_x)),
                                           hm_f_min(hm_f_mul(top, along_y), hm_f_mul(bottom, along_y))));
    }
    return lanes;
}

typedef struct waiting_child {
    float distance;
    int child; ///< A node's number, or the complement of a proxy's.
} waiting_child;

/// Writes the children that the band meets, the nearest last. Returns how many.
HM_INLINE int list_children(const hm_index_node *node, const band *in, waiting_child *list) {
    float distances[HM_INDEX_FANOUT];
    int count = 0;
    HM_EACH_LANE (lane, lanes_in_band(node, in, distances)) {
        int place = count++;
        for (; place > 0 && list[place - 1].distance < distances[lane]; place--)
            list[place] = list[place - 1];
        list[place] = (waiting_child){distances[lane], node->height ? node->children[lane] : ~node->children[lane]};
    }
    return count;
}

/// Takes and returns the fraction of the path beyond which nothing more is wanted.
static double cast_in_frame(const hm_index *index, uint64_t layers, bool is_drifting, const hm_path *path,
                            double wanted, hm_path_visitor *visit, void *context) {
    const band in = band_of(path);
    waiting_child stack[STACK_SIZE];
    double farthest = wanted < 1 ? wanted * in.length + in.lead : INFINITY;
    int root = 0;
    for (root_cursor cursor = roots_in(is_drifting); next_root(index, layers, &cursor, &root);) {
        stack[0] = (waiting_child){-INFINITY, root};
        for (int waiting = 1; waiting;) {
            waiting_child next = stack[--waiting];
            if (next.distance > farthest)
                continue;
            HM_ASSERT(next.child < 0 || waiting + index->nodes.items[next.child].count <= STACK_SIZE);
            if (next.child < 0)
                wanted = visit(~next.child, context), farthest = wanted * in.length + in.lead;
            else
                waiting += list_children(index->nodes.items + next.child, &in, stack + waiting);
        }
    }
    return wanted;
}

void HM_KERNEL(hm_index_cast)(const hm_index *index, uint64_t layers, const hm_path *path, hm_path_visitor *visit,
                              void *context) {
    double wanted = cast_in_frame(index, layers, false, path, 1, visit, context);
    if (HM_LIKELY(!hm_has_drift(index)))
        return;
    hm_path relative = {hm_add(path->center, index->drift), path->half_size, hm_sub(path->shift, index->drift)};
    cast_in_frame(index, layers, true, &relative, wanted, visit, context);
}

void HM_KERNEL(hm_index_cast_now)(const hm_index *index, uint64_t layers, const hm_path *path, hm_path_visitor *visit,
                                  void *context) {
    double wanted = cast_in_frame(index, layers, false, path, 1, visit, context);
    if (HM_UNLIKELY(hm_has_drift(index)))
        cast_in_frame(index, layers, true, path, wanted, visit, context);
}

#include "simd/kernel_end.h"
