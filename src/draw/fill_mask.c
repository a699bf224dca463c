// Filling a mask, from the texels in the AABB of a pixel or a part.
#include "draw/fill.h"

/// In texels. What reaches no further into a pixel only touches it, as the texels beside it do on whole px.
static const double TEXEL_SLACK = 1e-9;

/// The most texels under a pixel, a side, that are tested one by one.
enum { MAX_TESTED_SIDE = 6 };

/// Just outside the mask for anything far from it.
HM_INLINE int texel_index(double at) { return (int)(hm_clamp(at, -1, HM_MAX_MASK_SIDE) + 1) - 1; }

HM_INLINE hm_vec2 half_extent(hm_vec2 across, hm_vec2 down) {
    return hm_v2((fabs(across.x) + fabs(down.x)) / 2, (fabs(across.y) + fabs(down.y)) / 2);
}

/// Never empty.
HM_INLINE hm_span texels_around(hm_vec2 center, hm_vec2 half) {
    half = hm_v2(hm_max(half.x - TEXEL_SLACK, 0), hm_max(half.y - TEXEL_SLACK, 0));
    int left = texel_index(center.x - half.x), top = texel_index(center.y - half.y);
    return (hm_span){left, top, hm_max_int(texel_index(center.x + half.x), left) + 1,
                     hm_max_int(texel_index(center.y + half.y), top) + 1};
}

hm_contents hm_mask_under(const hm_fill *fill, hm_pixel_span part) {
    hm_vec2 center = hm_fill_texel(fill, (part.left + part.right) / 2.0, (part.top + part.bottom) / 2.0);
    hm_vec2 half =
        half_extent(hm_mul(fill->across, part.right - part.left), hm_mul(fill->down, part.bottom - part.top));
    return hm_mask_contents(hm_mask_of(fill->collider), texels_around(center, half));
}

/// A separating axis test of a pixel against each solid texel near it. The overlap query decides the close calls.
static bool grazes_pixel(const hm_fill *fill, int x, int y) {
    const hm_collider *collider = fill->collider;
    const hm_mask *mask = hm_mask_of(collider);
    hm_vec2 center = hm_fill_texel(fill, x + 0.5, y + 0.5), half = half_extent(fill->across, fill->down);
    hm_span near = texels_around(center, half);
    if (near.right - near.left > MAX_TESTED_SIDE || near.bottom - near.top > MAX_TESTED_SIDE)
        return hm_mask_contents(mask, near) != HM_EMPTY && hm_fill_overlaps(fill, x, y);
    bool is_close = false;
    for (int row = near.top; row < near.bottom; row++) {
        uint64_t solid = hm_mask_read_word(mask, near.left, row) & hm_bit_span(0, near.right - near.left);
        for (; solid; solid &= solid - 1) {
            hm_vec2 offset = hm_v2(near.left + hm_lowest_bit(solid) + 0.5 - center.x, row + 0.5 - center.y);
            hm_vec2 in_world = hm_vector_to_world(collider, offset), density = hm_density(collider);
            hm_vec2 reach = half_extent(hm_x_axis(collider), hm_y_axis(collider));
            double depth = hm_min(reach.x - fabs(in_world.x), reach.y - fabs(in_world.y)) + 0.5 / fill->canvas->zoom;
            depth = hm_min(depth, hm_min((half.x + 0.5 - fabs(offset.x)) / density.x,
                                         (half.y + 0.5 - fabs(offset.y)) / density.y));
            if (depth > 2 * HM_TOUCH_DEPTH)
                return true;
            is_close |= depth > 0;
        }
    }
    return is_close && hm_fill_overlaps(fill, x, y);
}

void hm_sample_mask(const hm_fill *fill, hm_pixel_span part) {
    const hm_mask *mask = hm_mask_of(fill->collider);
    for (int y = part.top; y < part.bottom; y++) {
        for (int x = part.left; x < part.right; x++) {
            int quarters = 0;
            HM_UNROLL
            for (int i = 0; i < 4; i++) {
                hm_vec2 at = hm_fill_texel(fill, x + HM_PIXEL_SAMPLES[i].x, y + HM_PIXEL_SAMPLES[i].y);
                quarters += hm_mask_is_solid(mask, texel_index(at.x), texel_index(at.y));
            }
            if (quarters || grazes_pixel(fill, x, y))
                hm_canvas_blend(fill->canvas, x, y, fill->colors[hm_max_int(quarters, 1)]);
        }
    }
}
