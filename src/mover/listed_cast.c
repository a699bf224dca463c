#include "mover/listed_cast.h"

#include "base/assert.h"

hm_vec2 hm_slanted_entry_normal(const hm_neighborhood *n, const hm_box_range *range, const hm_aabb *box, hm_vec2 deep,
                                hm_vec2 translation) {
    hm_vec2 out = {-copysign(1, translation.x), -copysign(1, translation.y)};
    hm_vec2 corner = {out.x < 0 ? box->left : box->right, out.y < 0 ? box->top : box->bottom};
    double lead = (deep.x - corner.x) * out.x - (deep.y - corner.y) * out.y;
    bool is_side = lead > 0;
    if (fabs(lead) < 2 * HM_TOUCH_DEPTH) {
        hm_vec2 step = {4 * HM_TOUCH_DEPTH * out.x, -4 * HM_TOUCH_DEPTH * out.y};
        bool is_side_covered = hm_enter_boxes(n, range, hm_add(corner, step), hm_v2(0, 0)).box >= 0;
        bool is_top_covered = hm_enter_boxes(n, range, hm_sub(corner, step), hm_v2(0, 0)).box >= 0;
        // A side leaves a one-way body's own corner for hm_sweep_foot to judge.
        is_side = is_side_covered == is_top_covered ? is_side || range == &n->one_way : is_top_covered;
    }
    return is_side ? hm_v2(out.x, 0) : hm_v2(0, out.y);
}

bool hm_is_open_face(const hm_neighborhood *n, hm_vec2 position, hm_vec2 normal, double radius) {
    hm_vec2 at = hm_sub(position, n->origin), side = hm_mul(hm_perp(normal), radius);
    hm_vec2 first = hm_sub(at, side), last = hm_add(at, side), top = hm_along(last, normal, radius);
    if ((normal.x != 0 && normal.y != 0) || !hm_is_within_reach(n, first) || !hm_is_within_reach(n, top))
        return false;
    hm_aabb over = hm_aabb_between(first, top);
    first = hm_along(first, normal, -HM_TOUCH_DEPTH), last = hm_along(last, normal, -HM_TOUCH_DEPTH);
    bool has_first = false, has_last = false;
    for (const hm_blocked_box *box = n->boxes; box < n->boxes + n->solid.end; box++) {
        hm_aabb deep = hm_grown_aabb(box->core, box->radius - HM_OBSTACLE_DEPTH);
        if (hm_aabbs_meet(deep, over))
            return false;
        // Its rounded corners are no part of the face.
        hm_vec2 inset = {fabs(normal.y) * box->radius, fabs(normal.x) * box->radius};
        deep = (hm_aabb){deep.left + inset.x, deep.top + inset.y, deep.right - inset.x, deep.bottom - inset.y};
        has_first |= hm_aabb_holds(deep, hm_aabb_between(first, first));
        has_last |= hm_aabb_holds(deep, hm_aabb_between(last, last));
    }
    return has_first && has_last;
}

/// A box relative to a contact, with x along the face and y into it.
HM_INLINE hm_aabb in_face_frame(hm_aabb box, hm_vec2 at, hm_vec2 normal) {
    box = hm_moved_aabb(box, hm_neg(at));
    if (normal.y == 0)
        box = (hm_aabb){-box.bottom, box.left, -box.top, box.right};
    return normal.x + normal.y < 0 ? box : (hm_aabb){-box.right, -box.bottom, -box.left, -box.top};
}

HM_INLINE bool sample_face(const hm_neighborhood *n, hm_vec2 position, hm_vec2 normal, double radius, hm_vec2 ways[2]) {
    hm_vec2 at = hm_sub(position, n->origin);
    if (n->solid.is_rounded || !hm_is_within_reach(n, hm_v2(fabs(at.x) + radius, fabs(at.y) + radius)) ||
        (normal.x != 0 && normal.y != 0))
        return false;
    double walls[2] = {-INFINITY, INFINITY}, grounds[2] = {INFINITY, INFINITY};
    bool is_covered = false;
    for (const hm_blocked_box *box = n->boxes; box < n->boxes + n->solid.end; box++) {
        hm_aabb core = in_face_frame(box->core, at, normal), deep = hm_grown_aabb(core, -HM_OBSTACLE_DEPTH);
        if (HM_UNLIKELY(deep.bottom <= -radius))
            continue;
        is_covered |= (deep.top < 0) & (deep.left < 0) & (deep.right > 0);
        if (HM_UNLIKELY((deep.top < -radius) & (deep.left < radius) & (deep.right > -radius))) {
            walls[0] = deep.right <= 0 ? hm_max(walls[0], hm_min(core.right, 0)) : walls[0];
            walls[1] = deep.left >= 0 ? hm_min(walls[1], hm_max(core.left, 0)) : walls[1];
        }
        grounds[0] = hm_min(grounds[0], ((deep.left < -radius) & (deep.right > -radius)) ? core.top : INFINITY);
        grounds[1] = hm_min(grounds[1], ((deep.left < radius) & (deep.right > radius)) ? core.top : INFINITY);
    }
    for (int side = 0; side < 2; side++) {
        hm_vec2 way =
            isfinite(walls[side]) ? hm_v2(walls[side], -radius) : hm_v2(side ? radius : -radius, grounds[side]);
        if (!(way.y < radius - HM_TOUCH_DEPTH))
            return false;
        ways[side] = hm_rotate(way, hm_perp(normal));
    }
    return !is_covered;
}

bool hm_sample_listed_face(const hm_neighborhood *n, hm_vec2 position, hm_vec2 normal, double radius, hm_vec2 ways[2]) {
    // Ground gets a copy with its frame worked out.
    return hm_equals(normal, hm_v2(0, -1)) ? sample_face(n, position, hm_v2(0, -1), radius, ways)
                                           : sample_face(n, position, normal, radius, ways);
}

hm_vec2 hm_sprite_touch_point(const hm_neighborhood *n, const hm_collider *body, hm_vec2 position, hm_vec2 deep) {
    const hm_mask *mask = hm_mask_of(body);
    hm_upright_grid grid = hm_upright_grid_of(body, hm_sub(hm_position(body), n->origin));
    hm_aabb bounds = hm_moved_aabb(hm_aabb_of_span(&grid, mask->bounds), hm_neg(deep));
    // Most contacts are underfoot, and the last pieces are the lowest.
    for (const hm_aabb *piece = n->pieces + n->piece_count; piece-- > n->pieces;) {
        if (!hm_aabbs_meet(*piece, bounds))
            continue;
        hm_span under =
            hm_span_under(&grid, hm_grown_aabb(hm_moved_aabb(*piece, deep), -HM_TOUCH_DEPTH / 2), mask->bounds);
        for (int y = under.top; y < under.bottom && under.left < under.right; y++) {
            uint64_t row = hm_mask_read_word(mask, under.left, y) & hm_bit_span(0, under.right - under.left);
            if (!row)
                continue;
            int left = under.left + hm_lowest_bit(row), right = under.left + hm_lowest_bit(row + (row & (0 - row)));
            return hm_aabb_touch_point(hm_aabb_of_span(&grid, (hm_span){left, y, right, y + 1}),
                                       hm_moved_aabb(*piece, position));
        }
    }
    HM_ASSERT(false); // Within an obstacle, some piece overlaps the mask.
    return position;
}
