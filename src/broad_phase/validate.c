// Checks the invariants of the Hilbert R-trees.
#include "base/assert.h"
#include "base/bits.h"
#include "broad_phase/broad_phase.h"

#ifdef HM_ASSERTS

/// What a walk of the trees has reached.
typedef struct census {
    int nodes, proxies;
} census;

static hm_bounds aabb_in(const hm_index_node *node, int lane) {
    return (hm_bounds){node->left[lane], node->top[lane], node->right[lane], node->bottom[lane]};
}

/// place and enclosing are those of the parent's entry for this node.
// NOLINTNEXTLINE(misc-no-recursion): once for each level
static void validate_node(const hm_index *index, int tree, int number, int place, hm_bounds enclosing,
                          census *reached) {
    HM_ASSERT(number >= 0 && number < index->nodes.count);
    const hm_index_node *node = index->nodes.items + number;
    HM_ASSERT(node->place == place);
    HM_ASSERT(node->height >= 0 && node->height < HM_INDEX_MAX_HEIGHT);
    HM_ASSERT(place == HM_NOWHERE || node->height == index->nodes.items[place / HM_INDEX_FANOUT].height - 1);
    int min_fill = place != HM_NOWHERE ? HM_INDEX_MIN_FILL : node->height ? 2 : 1;
    HM_ASSERT(node->count >= min_fill && node->count <= HM_INDEX_FANOUT);
    reached->nodes++;
    uint64_t shared = 0;
    for (int lane = 0; lane < node->count; lane++) {
        hm_bounds aabb = aabb_in(node, lane);
        HM_ASSERT(aabb.left <= aabb.right && aabb.top <= aabb.bottom);
        HM_ASSERT(hm_bounds_hold(enclosing, aabb));
        int child = node->children[lane], child_place = number * HM_INDEX_FANOUT + lane;
        if (node->height) {
            validate_node(index, tree, child, child_place, aabb, reached);
        } else {
            HM_ASSERT(child >= 0 && child < index->items.count);
            const hm_index_item *proxy = index->items.items + child;
            HM_ASSERT(proxy->place == child_place && proxy->tree == tree);
            HM_ASSERT(!hm_is_drifting(proxy) || hm_has_drift(index));
            hm_bounds whole = hm_is_drifting(proxy) ? hm_swept_volume(aabb, hm_neg(index->drift)).bounds : aabb;
            HM_ASSERT(hm_bounds_hold(whole, proxy->bounds) && hm_bounds_hold(proxy->bounds, whole));
            hm_volume volume = hm_volume_of(index, proxy);
            HM_ASSERT(hm_has_slab(&volume) == (tree / HM_LAYER_COUNT % HM_FRAME_CLASSES == HM_SLAB_CLASS));
            reached->proxies++;
        }
        uint64_t group = node->height ? index->nodes.items[child].group : index->items.items[child].group;
        shared = lane == 0 || group == shared ? group : 0;
    }
    HM_ASSERT(node->group == shared);
    // Searches test all lanes at once, so the unused ones must meet nothing.
    for (int lane = node->count; lane < HM_INDEX_FANOUT; lane++) {
        hm_bounds aabb = aabb_in(node, lane);
        HM_ASSERT(aabb.left == INFINITY && aabb.top == INFINITY && aabb.right == -INFINITY && aabb.bottom == -INFINITY);
    }
}

void hm_validate_broad_phase(const hm_index *index) {
    const hm_bounds everywhere = {-INFINITY, -INFINITY, INFINITY, INFINITY};
    census reached = {0, 0};
    for (int tree = 0; tree < HM_TREE_CLASSES * HM_LAYER_COUNT; tree++)
        if (index->layers[tree / HM_LAYER_COUNT] & HM_LAYER(tree % HM_LAYER_COUNT))
            validate_node(index, tree, index->roots[tree], HM_NOWHERE, everywhere, &reached);

    int inserted = 0;
    for (int proxy = 0; proxy < index->items.count; proxy++)
        inserted += index->items.items[proxy].place != HM_NOWHERE;
    HM_ASSERT(reached.proxies == inserted);
    HM_ASSERT(reached.nodes <= hm_index_nodes_for(inserted));

    int unused = index->nodes.count - reached.nodes;
    for (int number = index->free_node; number != HM_NOWHERE; number = index->nodes.items[number].place, unused--)
        HM_ASSERT(number >= 0 && number < index->nodes.count && unused > 0);
    HM_ASSERT(unused == 0);
}

#endif
