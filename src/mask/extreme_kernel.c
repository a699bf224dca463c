#include "base/vec2.h"
#include "mask/extreme.h"
#include "mask/mask.h"

#include "simd/kernel_begin.h"

#include "mask/children.h"

typedef struct scored_corner {
    hm_vec2 corner;
    double score;
} scored_corner;

HM_INLINE scored_corner best_corner(const hm_extreme_rule *rule, hm_box box) {
    scored_corner best = {{0, 0}, -INFINITY};
    for (int i = 0; i < 4; i++) {
        hm_vec2 corner = hm_v2(box.x + (i & 1 ? box.half_width : -box.half_width),
                               box.y + (i & 2 ? box.half_height : -box.half_height));
        hm_vec2 arm =
            hm_along(hm_mul(rule->axes[0], corner.x - rule->center.x), rule->axes[1], corner.y - rule->center.y);
        double score = hm_dot(rule->direction, corner) + hm_dot(arm, arm);
        if (score > best.score)
            best = (scored_corner){corner, score};
    }
    return best;
}

static void descend(const hm_mask *mask, const hm_extreme_rule *rule, hm_node node, int page, scored_corner *best) {
    if (node.level == HM_LEAF) {
        *best = best_corner(rule, node.box);
        return;
    }
    hm_boxes storage;
    hm_children children = hm_children_of(mask, node, page, &storage);
    double scores[HM_FANOUT];
    HM_EACH_LANE (lane, children.occupied)
        scores[lane] = best_corner(rule, hm_box_at(children.boxes, lane)).score;
    for (unsigned left = children.occupied; left;) {
        unsigned top = (unsigned)hm_lowest_bit(left);
        HM_EACH_LANE (lane, left)
            top = scores[lane] > scores[top] ? lane : top;
        if (!(scores[top] > best->score))
            break;
        left &= ~(1u << top);
        descend(mask, rule, hm_child_at(&children, top), 0, best);
    }
    if (children.has_more)
        descend(mask, rule, node, 1, best);
}

hm_vec2 HM_KERNEL(hm_extreme_corner)(const hm_mask *mask, const hm_extreme_rule *rule) {
    scored_corner best = {{0, 0}, -INFINITY};
    descend(mask, rule, mask->tree.root, 0, &best);
    return best.corner;
}

#include "simd/kernel_end.h"
