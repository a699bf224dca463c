// Nearest neighbors by depth-first branch and bound: the nearest children first, and none beyond what is still wanted.
#include "base/bits.h"
#include "broad_phase/broad_phase.h"

typedef struct search {
    const hm_index *index;
    hm_bounds area;
    double squared_limit;
    hm_near_visitor *visit;
    void *context;
} search;

typedef struct near_child {
    double squared_gap;
    int child;
} near_child;

static double squared_gap(hm_bounds area, const hm_index_node *node, int lane) {
    double x = hm_max(hm_max((double)node->left[lane] - area.right, (double)area.left - node->right[lane]), 0);
    double y = hm_max(hm_max((double)node->top[lane] - area.bottom, (double)area.top - node->bottom[lane]), 0);
    return x * x + y * y;
}

static void descend(search *s, const hm_index_node *node) {
    near_child near[HM_INDEX_FANOUT];
    int count = 0;
    for (int lane = 0; lane < node->count; lane++) {
        double gap = squared_gap(s->area, node, lane);
        if (gap > s->squared_limit)
            continue;
        int place = count++;
        for (; place > 0 && near[place - 1].squared_gap > gap; place--)
            near[place] = near[place - 1];
        near[place] = (near_child){gap, node->children[lane]};
    }
    for (int i = 0; i < count && near[i].squared_gap <= s->squared_limit; i++) {
        if (node->height) {
            descend(s, s->index->nodes.items + near[i].child);
        } else {
            double limit = s->visit(near[i].child, s->context);
            s->squared_limit = limit * limit;
        }
    }
}

void hm_index_search_nearest(const hm_index *index, uint64_t layers, const hm_bounds *area, double limit,
                             hm_near_visitor *visit, void *context) {
    search s = {index, *area, limit * limit, visit, context};
    // The drifting frame ended on the world's, so its trees are searched alike.
    for (int tree_class = 0; tree_class < HM_TREE_CLASSES; tree_class++)
        for (uint64_t left = index->layers[tree_class] & layers; left; left &= left - 1)
            descend(&s, index->nodes.items + index->roots[tree_class * HM_LAYER_COUNT + hm_lowest_bit(left)]);
}
