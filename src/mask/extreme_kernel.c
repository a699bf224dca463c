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

enum { ROW_BATCH = 16, PROFILE_LANES = HM_PROFILE_SIDE + 1 };

/// A direction in floats, scaled so that its weights add up to 1.
typedef struct row_weights {
    hm_floats x, y, width;
} row_weights;

HM_INLINE row_weights row_weights_of(hm_vec2 direction) {
    double scale = 1 / (fabs(direction.x) + fabs(direction.y));
    float x = (float)(direction.x * scale / 2);
    // The width always counts a little, since that is what rules out an empty row.
    return (row_weights){hm_f_all(x), hm_f_all((float)(direction.y * scale)), hm_f_all(-fabsf(x) - 0x1p-30f)};
}

/// Widens an interval by the projection of the box from low to high.
HM_INLINE void project_row(hm_vec2 low, hm_vec2 high, hm_vec2 direction, double *least, double *greatest) {
    double left = low.x * direction.x, right = high.x * direction.x;
    double top = low.y * direction.y, bottom = high.y * direction.y;
    *least = hm_min(*least, hm_min(left, right) + hm_min(top, bottom));
    *greatest = hm_max(*greatest, hm_max(left, right) + hm_max(top, bottom));
}

/// A bit for each of up to 64 rows from first that has some cost within its limit.
HM_INLINE uint64_t near_rows(float costs[4][PROFILE_LANES], const hm_floats limits[4], int first, int count) {
    uint64_t near = 0;
    for (int i = first; i < hm_min_int(first + 64, count); i += HM_FLOAT_LANES) {
        hm_flags is_inside = hm_f_less(limits[0], hm_f_load(costs[0] + i));
        HM_UNROLL for (int k = 1; k < 4; k++) is_inside =
            hm_both(is_inside, hm_f_less(limits[k], hm_f_load(costs[k] + i)));
        near |= (uint64_t)(hm_flag_bits(is_inside) ^ ((1u << HM_FLOAT_LANES) - 1)) << (i - first);
    }
    return near;
}

// Floats find the few rows that may be extreme, and doubles decide.
hm_rect HM_KERNEL(hm_profile_bounds)(const hm_mask *mask, const hm_vec2 *pivot, const double matrix[6]) {
    static const float ROW_NUMBERS[ROW_BATCH] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const float margin = 0x1p-11f; // Projections are under 256, so this is several times their rounding.
    hm_vec2 u = hm_v2(matrix[0], matrix[2]), v = hm_v2(matrix[1], matrix[3]);
    int top = mask->bounds.top, count = (mask->bounds.bottom - top + ROW_BATCH - 1) & -ROW_BATCH;
    const uint16_t *starts = mask->row_starts + top, *ends = mask->row_ends + top;
    float sums[PROFILE_LANES], widths[PROFILE_LANES];
    for (int i = 0; i < count; i++) {
        int start = starts[i] & 0xff, end = ends[i] & 0xff;
        sums[i] = (float)(start + end), widths[i] = (float)(end - start);
    }

    // How far each row falls short along -u, u, -v and v, up to a constant.
    float costs[4][PROFILE_LANES];
    row_weights along_u = row_weights_of(u), along_v = row_weights_of(v);
    hm_floats limits[4], y = hm_f_load(ROW_NUMBERS);
    limits[0] = limits[1] = limits[2] = limits[3] = hm_f_all(INFINITY);
    for (int i = 0; i < count; i += HM_FLOAT_LANES) {
        hm_floats sum = hm_f_load(sums + i), width = hm_f_load(widths + i);
        width = hm_f_select(hm_f_less(hm_f_all(0), width), width, hm_f_all(-0x1p60f));
        HM_UNROLL for (int k = 0; k < 4; k += 2) {
            row_weights weights = k ? along_v : along_u;
            hm_floats middle = hm_f_add(hm_f_mul(sum, weights.x), hm_f_mul(y, weights.y)),
                      inset = hm_f_mul(width, weights.width);
            hm_floats low = hm_f_add(inset, middle), high = hm_f_sub(inset, middle);
            hm_f_store(costs[k] + i, low), hm_f_store(costs[k + 1] + i, high);
            limits[k] = hm_f_min(limits[k], low), limits[k + 1] = hm_f_min(limits[k + 1], high);
        }
        y = hm_f_add(y, hm_f_all(HM_FLOAT_LANES));
    }
    HM_UNROLL for (int k = 0; k < 4; k++) limits[k] = hm_f_add(hm_f_least(limits[k]), hm_f_all(margin));

    hm_vec2 least = hm_v2(INFINITY, INFINITY), greatest = hm_neg(least);
    for (int first = 0; first < count; first += 128) {
        // There are mostly four rows in all. Two words share a loop, so that where the rows are decides no branch.
        uint64_t upper = near_rows(costs, limits, first, count), lower = near_rows(costs, limits, first + 64, count);
        while (upper | lower) {
            uint64_t in_lower = 0 - (uint64_t)(upper == 0);
            int row = first + hm_lowest_bit(upper | (lower & in_lower)) + (int)(in_lower & 64);
            upper &= upper - 1, lower &= lower + in_lower;
            hm_vec2 low = hm_sub(hm_v2(starts[row] & 0xff, top + row), *pivot),
                    high = hm_sub(hm_v2(ends[row] & 0xff, top + row + 1), *pivot);
            project_row(low, high, u, &least.x, &greatest.x);
            project_row(low, high, v, &least.y, &greatest.y);
        }
    }
    return (hm_rect){matrix[4] + least.x, matrix[5] + least.y, greatest.x - least.x, greatest.y - least.y};
}

#include "simd/kernel_end.h"
