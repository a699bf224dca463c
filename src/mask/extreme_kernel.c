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
    hm_vec2 middle = hm_v2(box.x, box.y);
    hm_vec2 slope = hm_along(rule->direction, hm_sub(middle, rule->center), 2 * rule->spread);
    hm_vec2 corner = hm_add(middle, hm_v2(copysign(box.half_width, slope.x), copysign(box.half_height, slope.y)));
    hm_vec2 arm = hm_sub(corner, rule->center);
    return (scored_corner){corner, hm_dot(rule->direction, corner) + rule->spread * hm_dot(arm, arm)};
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
