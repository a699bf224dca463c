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
        is_side = is_side_covered == is_top_covered ? is_side : is_top_covered;
    }
    return is_side ? hm_v2(out.x, 0) : hm_v2(0, out.y);
}

hm_vec2 hm_sprite_touch_point(const hm_neighborhood *n, const hm_collider *body, hm_vec2 position, hm_vec2 deep) {
    const hm_mask *mask = hm_mask_of(body);
    hm_upright_grid grid = hm_upright_grid_of(body, hm_sub(hm_position(body), n->origin));
    // Most contacts are underfoot, and the last pieces are the lowest.
    for (const hm_aabb *piece = n->pieces + n->piece_count; piece-- > n->pieces;) {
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
