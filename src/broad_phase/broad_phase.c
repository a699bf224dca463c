// Inserting, moving and removing proxies in the Hilbert R-trees. A proxy is a body's fat AABB. Its key, the position of
// its center along a Hilbert curve, picks its leaf. A full node splits at its median key, and an underfull one is
// dissolved and its entries reinserted.
#include "broad_phase/broad_phase.h"

#include "base/assert.h"
#include "base/bits.h"
#include "base/sort.h"

enum { CURVE_BITS = 28 };

static const double CURVE_STEP = 0.125; ///< In px. The curve spans the positions that have a promise of accuracy.
static const hm_bounds EMPTY_AABB = {INFINITY, INFINITY, -INFINITY, -INFINITY};

/// One lane of a node: a proxy in a leaf, or else a child node.
typedef struct entry {
    hm_bounds bounds;
    uint64_t key;
    int child;
} entry;

int hm_index_nodes_for(int item_count) {
    return item_count / (HM_INDEX_MIN_FILL - 1) + hm_min_int(item_count, HM_TREE_CLASSES * HM_LAYER_COUNT);
}

static unsigned curve_coordinate(double low, double high) {
    const double side = 1 << CURVE_BITS;
    return (unsigned)hm_clamp((low + high) / (2 * CURVE_STEP) + side / 2, 0, side - 1);
}

/// How far along the Hilbert curve an AABB's center lies.
static uint64_t hilbert_key(hm_bounds bounds) {
    // For each of the curve's four orientations, and each square of a 4 x 4 grid by column and then row: the
    // orientation within that square in the high digit, and how many squares come before it in the low one.
    static const uint8_t SQUARES[64] = {0x00, 0x13, 0x24, 0x05, 0x21, 0x22, 0x37, 0x06, 0x3e, 0x3d, 0x28, 0x09, 0x0f,
                                        0x1c, 0x3b, 0x0a, 0x1a, 0x2b, 0x0c, 0x1f, 0x19, 0x38, 0x2d, 0x2e, 0x16, 0x27,
                                        0x32, 0x31, 0x15, 0x34, 0x03, 0x10, 0x20, 0x01, 0x1e, 0x2f, 0x33, 0x02, 0x1d,
                                        0x3c, 0x04, 0x17, 0x08, 0x1b, 0x25, 0x26, 0x29, 0x2a, 0x3a, 0x39, 0x36, 0x35,
                                        0x0b, 0x18, 0x07, 0x14, 0x2c, 0x0d, 0x12, 0x23, 0x3f, 0x0e, 0x11, 0x30};
    unsigned x = curve_coordinate(bounds.left, bounds.right), y = curve_coordinate(bounds.top, bounds.bottom);
    uint64_t key = 0;
    unsigned square = 0;
    for (int shift = CURVE_BITS - 2; shift >= 0; shift -= 2) {
        square = SQUARES[(square & 0x30) | (x >> shift & 3) << 2 | (y >> shift & 3)];
        key = key << 4 | (square & 0xf);
    }
    return key;
}

/// Each layer has a tree for each of three sizes of AABB, and one for volumes with a slab, in each frame.
static int tree_for(int layer, const hm_volume *volume, bool drifts) {
    hm_bounds bounds = volume->bounds;
    double side = hm_max(bounds.right - bounds.left, bounds.bottom - bounds.top);
    int kind = hm_has_slab(volume) ? HM_SLAB_CLASS : (side > 384) + (side > 6144);
    return (drifts * HM_FRAME_CLASSES + kind) * HM_LAYER_COUNT + layer;
}

HM_INLINE hm_index_node *node_at(const hm_index *index, int place) {
    return index->nodes.items + (unsigned)place / HM_INDEX_FANOUT;
}

HM_INLINE int lane_at(int place) { return place & (HM_INDEX_FANOUT - 1); }

HM_INLINE hm_bounds aabb_in(const hm_index_node *node, int lane) {
    return (hm_bounds){node->left[lane], node->top[lane], node->right[lane], node->bottom[lane]};
}

HM_INLINE hm_bounds aabb_at(const hm_index *index, int place) { return aabb_in(node_at(index, place), lane_at(place)); }

HM_INLINE void set_aabb(hm_index_node *node, int lane, hm_bounds bounds) {
    node->left[lane] = bounds.left, node->top[lane] = bounds.top;
    node->right[lane] = bounds.right, node->bottom[lane] = bounds.bottom;
}

HM_INLINE hm_bounds join(hm_bounds a, hm_bounds b) {
    return (hm_bounds){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                       a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

static hm_bounds aabb_of_node(const hm_index_node *node) {
    hm_bounds even = EMPTY_AABB, odd = EMPTY_AABB;
    HM_UNROLL
    for (int lane = 0; lane < HM_INDEX_FANOUT; lane += 2)
        even = join(even, aabb_in(node, lane)), odd = join(odd, aabb_in(node, lane + 1));
    return join(even, odd);
}

static entry entry_in(const hm_index_node *node, int lane) {
    return (entry){aabb_in(node, lane), node->keys[lane], node->children[lane]};
}

static void set_entry(hm_index *index, hm_index_node *node, int lane, const entry *value) {
    set_aabb(node, lane, value->bounds);
    node->keys[lane] = value->key, node->children[lane] = value->child;
    int place = (int)(node - index->nodes.items) * HM_INDEX_FANOUT + lane;
    if (node->height)
        index->nodes.items[value->child].place = place;
    else
        index->items.items[value->child].place = place;
}

static void empty_node(hm_index_node *node) {
    node->count = 0;
    for (int lane = 0; lane < HM_INDEX_FANOUT; lane++)
        set_aabb(node, lane, EMPTY_AABB);
}

static int new_node(hm_index *index, int height) {
    int number = index->free_node;
    if (number == HM_NOWHERE)
        number = index->nodes.count++;
    else
        index->free_node = index->nodes.items[number].place;
    HM_ASSERT(number < index->nodes.capacity && height < HM_INDEX_MAX_HEIGHT);
    hm_index_node *node = index->nodes.items + number;
    empty_node(node);
    node->height = height, node->place = HM_NOWHERE, node->group = 0;
    return number;
}

static void free_node(hm_index *index, hm_index_node *node) {
    node->place = index->free_node;
    index->free_node = (int)(node - index->nodes.items);
}

/// Makes the AABBs of a node's ancestors tight again.
static void refit(hm_index *index, const hm_index_node *node) {
    for (; node->place != HM_NOWHERE; node = node_at(index, node->place)) {
        hm_bounds now = aabb_of_node(node), before = aabb_at(index, node->place);
        if (hm_bounds_hold(now, before) && hm_bounds_hold(before, now))
            return;
        set_aabb(node_at(index, node->place), lane_at(node->place), now);
    }
}

HM_INLINE uint64_t group_in(const hm_index *index, const hm_index_node *node, int lane) {
    int child = node->children[lane];
    return node->height ? index->nodes.items[child].group : index->items.items[child].group;
}

static uint64_t shared_group(const hm_index *index, const hm_index_node *node) {
    uint64_t group = node->count ? group_in(index, node, 0) : 0;
    for (int lane = 1; group && lane < node->count; lane++)
        if (group_in(index, node, lane) != group)
            return 0;
    return group;
}

/// Brings the groups of a node and its ancestors up to date with its entries.
static void regroup(hm_index *index, hm_index_node *node) {
    for (uint64_t group = shared_group(index, node); group != node->group; group = shared_group(index, node)) {
        node->group = group;
        if (node->place == HM_NOWHERE)
            return;
        node = node_at(index, node->place);
    }
}

/// The lane with the greatest key that is at most key, or else the greatest of all.
static int lane_for(const hm_index_node *node, uint64_t key) {
    HM_ASSERT(node->count > 0);
    uint64_t nearest = UINT64_MAX;
    for (int lane = 0; lane < node->count; lane++) {
        uint64_t distance = (key - node->keys[lane]) * HM_INDEX_FANOUT + (unsigned)lane;
        nearest = distance < nearest ? distance : nearest;
    }
    return (int)(nearest % HM_INDEX_FANOUT);
}

/// Shares a full node's entries and one more with a new node. Returns the new node's entry.
static entry split(hm_index *index, hm_index_node *node, const entry *extra) {
    HM_ASSERT(node->count == HM_INDEX_FANOUT);
    entry entries[HM_INDEX_FANOUT + 1];
    hm_keyed order[HM_INDEX_FANOUT + 1];
    for (int i = 0; i <= HM_INDEX_FANOUT; i++) {
        entries[i] = i < HM_INDEX_FANOUT ? entry_in(node, i) : *extra;
        order[i] = (hm_keyed){entries[i].key, (unsigned)i};
    }
    hm_sort_few(order, HM_INDEX_FANOUT + 1);
    int number = new_node(index, node->height);
    hm_index_node *later = index->nodes.items + number;
    empty_node(node);
    for (int i = 0; i <= HM_INDEX_FANOUT; i++) {
        hm_index_node *half = i <= HM_INDEX_FANOUT / 2 ? node : later;
        set_entry(index, half, half->count++, &entries[order[i].value]);
    }
    node->group = shared_group(index, node), later->group = shared_group(index, later);
    return (entry){aabb_of_node(later), later->keys[0], number};
}

static void add_root_above(hm_index *index, int tree) {
    const hm_index_node *old = index->nodes.items + index->roots[tree];
    entry whole = {EMPTY_AABB, 0, index->roots[tree]};
    index->roots[tree] = new_node(index, old->height + 1);
    hm_index_node *root = index->nodes.items + index->roots[tree];
    set_entry(index, root, root->count++, &whole);
}

static void insert(hm_index *index, int tree, int height, entry added) {
    hm_index_node *node = index->nodes.items + index->roots[tree];
    HM_ASSERT(node->height >= height);
    while (node->height > height) {
        int lane = lane_for(node, added.key);
        set_aabb(node, lane, join(aabb_in(node, lane), added.bounds));
        node = index->nodes.items + node->children[lane];
    }
    while (node->count == HM_INDEX_FANOUT) {
        added = split(index, node, &added);
        if (node->place == HM_NOWHERE)
            add_root_above(index, tree);
        hm_index_node *parent = node_at(index, node->place);
        set_aabb(parent, lane_at(node->place), aabb_of_node(node));
        node = parent;
    }
    set_entry(index, node, node->count++, &added);
    regroup(index, node);
}

static void shrink_root(hm_index *index, int tree, hm_index_node *root) {
    if (root->count == 0) {
        index->layers[tree / HM_LAYER_COUNT] &= ~HM_LAYER(tree % HM_LAYER_COUNT);
        free_node(index, root);
    } else if (root->count == 1 && root->height) {
        index->roots[tree] = root->children[0];
        index->nodes.items[root->children[0]].place = HM_NOWHERE;
        free_node(index, root);
    }
}

/// A removed child's range of keys passes to the child before it, or else to the one after.
static void reassign_keys(hm_index_node *node, uint64_t key) {
    int first = 0;
    for (int lane = 1; lane < node->count; lane++)
        first = node->keys[lane] < node->keys[first] ? lane : first;
    if (key < node->keys[first])
        node->keys[first] = key;
}

static void remove_entry(hm_index *index, int tree, int place) { // NOLINT(misc-no-recursion): once for each level
    hm_index_node *node = node_at(index, place);
    HM_ASSERT(lane_at(place) < node->count);
    uint64_t key = node->keys[lane_at(place)];
    entry last = entry_in(node, --node->count);
    if (lane_at(place) != node->count)
        set_entry(index, node, lane_at(place), &last);
    set_aabb(node, node->count, EMPTY_AABB);
    if (node->height)
        reassign_keys(node, key);
    regroup(index, node);
    if (node->place == HM_NOWHERE) {
        shrink_root(index, tree, node);
    } else if (node->count >= HM_INDEX_MIN_FILL) {
        refit(index, node);
    } else {
        HM_ASSERT(node->count == HM_INDEX_MIN_FILL - 1);
        entry orphans[HM_INDEX_MIN_FILL - 1];
        for (int i = 0; i < HM_INDEX_MIN_FILL - 1; i++)
            orphans[i] = entry_in(node, i);
        int height = node->height, above = node->place;
        free_node(index, node);
        remove_entry(index, tree, above);
        for (int i = 0; i < HM_INDEX_MIN_FILL - 1; i++)
            insert(index, tree, height, orphans[i]);
    }
}

void hm_index_remove(hm_index *index, int item) {
    hm_index_item *proxy = index->items.items + item;
    if (proxy->place != HM_NOWHERE)
        remove_entry(index, proxy->tree, proxy->place);
    proxy->place = HM_NOWHERE, proxy->bounds = EMPTY_AABB;
}

bool hm_index_nudge(hm_index *index, int item, const hm_volume *volume) {
    hm_bounds bounds = volume->bounds;
    hm_index_item *proxy = index->items.items + item;
    HM_ASSERT(proxy->place != HM_NOWHERE);
    hm_index_node *leaf = node_at(index, proxy->place);
    if (tree_for(proxy->tree % HM_LAYER_COUNT, volume, false) != proxy->tree ||
        (leaf->place != HM_NOWHERE && !hm_bounds_hold(aabb_at(index, leaf->place), bounds)))
        return false;
    set_aabb(leaf, lane_at(proxy->place), bounds);
    proxy->bounds = bounds, proxy->slab = volume->slab;
    return true;
}

void hm_index_put(hm_index *index, int item, int layer, const hm_volume *volume, bool drifts) {
    hm_bounds bounds = volume->bounds;
    HM_ASSERT(!drifts || hm_has_drift(index));
    HM_ASSERT(layer >= 0 && layer < HM_LAYER_COUNT);
    HM_ASSERT(bounds.left <= bounds.right && bounds.top <= bounds.bottom);
    hm_index_remove(index, item);
    int tree = tree_for(layer, volume, drifts);
    uint64_t *layers = &index->layers[tree / HM_LAYER_COUNT];
    if (!(*layers & HM_LAYER(layer)))
        index->roots[tree] = new_node(index, 0);
    *layers |= HM_LAYER(layer);
    hm_index_item *proxy = index->items.items + item;
    proxy->bounds = drifts ? hm_swept_volume(bounds, hm_neg(index->drift)).bounds : bounds;
    proxy->slab = volume->slab, proxy->tree = tree;
    insert(index, tree, 0, (entry){bounds, hilbert_key(bounds), item});
}

void hm_index_set_group(hm_index *index, int item, uint64_t group) {
    hm_index_item *proxy = index->items.items + item;
    proxy->group = group;
    if (proxy->place != HM_NOWHERE)
        regroup(index, node_at(index, proxy->place));
}

HM_INLINE bool has_tree(const hm_index *index, int tree) {
    return index->layers[tree / HM_LAYER_COUNT] & HM_LAYER(tree % HM_LAYER_COUNT);
}

/// Gives the items below a node to a tree in the world's frame.
static void relabel(hm_index *index, int number, int tree) { // NOLINT(misc-no-recursion): once for each level
    const hm_index_node *node = index->nodes.items + number;
    for (int lane = 0; lane < node->count; lane++) {
        int child = node->children[lane];
        if (node->height)
            relabel(index, child, tree);
        else
            index->items.items[child].bounds = aabb_in(node, lane), index->items.items[child].tree = tree;
    }
}

/// Frees a node that is in no tree and those below it, and inserts their items in a tree.
static void dissolve(hm_index *index, int number, int tree) { // NOLINT(misc-no-recursion): once for each level
    hm_index_node *node = index->nodes.items + number;
    entry entries[HM_INDEX_FANOUT];
    int count = node->count, height = node->height;
    for (int lane = 0; lane < count; lane++)
        entries[lane] = entry_in(node, lane);
    free_node(index, node);
    for (int lane = 0; lane < count; lane++)
        if (height)
            dissolve(index, entries[lane].child, tree);
        else
            insert(index, tree, 0, entries[lane]);
}

/// Grows with the number of items in a tree.
static int rough_size(const hm_index *index, int root) {
    return index->nodes.items[root].height * HM_INDEX_FANOUT + index->nodes.items[root].count;
}

void hm_index_end_drift(hm_index *index) {
    for (int kind = 0; kind < HM_FRAME_CLASSES; kind++) {
        for (uint64_t *left = index->layers + HM_FRAME_CLASSES + kind; *left; *left &= *left - 1) {
            int tree = kind * HM_LAYER_COUNT + hm_lowest_bit(*left);
            int root = index->roots[tree + HM_FRAME_CLASSES * HM_LAYER_COUNT];
            relabel(index, root, tree);
            int other = has_tree(index, tree) ? index->roots[tree] : HM_NOWHERE;
            bool is_kept = other == HM_NOWHERE || rough_size(index, root) > rough_size(index, other);
            index->roots[tree] = is_kept ? root : other;
            index->layers[kind] |= HM_LAYER(tree % HM_LAYER_COUNT);
            if (other != HM_NOWHERE)
                dissolve(index, is_kept ? other : root, tree);
        }
    }
    index->drift = hm_v2(0, 0);
}
