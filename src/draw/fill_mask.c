// Filling a mask, from the texels in the AABB of a pixel or a part.
#include "draw/fill.h"
#include "draw/pixel.h"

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

HM_INLINE hm_vec2 center_of_part(const hm_fill *fill, hm_pixel_span part) {
    return hm_fill_texel(fill, (part.left + part.right) / 2.0, (part.top + part.bottom) / 2.0);
}

HM_INLINE hm_vec2 half_extent_of_part(const hm_fill *fill, hm_pixel_span part) {
    return half_extent(hm_mul(fill->across, part.right - part.left), hm_mul(fill->down, part.bottom - part.top));
}

hm_contents hm_mask_under(const hm_fill *fill, hm_pixel_span part) {
    hm_span texels = texels_around(center_of_part(fill, part), half_extent_of_part(fill, part));
    return hm_mask_contents(hm_mask_of(fill->collider), texels);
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

/// For pixels of any size.
static void sample_in_doubles(const hm_fill *fill, hm_pixel_span part) {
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

/// The texels under a block are copied to a window, a word for each row, and addressed in fixed point.
enum { WINDOW_SIDE = 64, FRACTION_BITS = 48 };

typedef struct fixed_point {
    int64_t x, y;
} fixed_point;

HM_INLINE fixed_point to_fixed(hm_vec2 texels) {
    const double one = (double)((int64_t)1 << FRACTION_BITS);
    return (fixed_point){(int64_t)(texels.x * one), (int64_t)(texels.y * one)};
}

HM_INLINE bool is_any_solid_near(const uint64_t *rows, fixed_point center, fixed_point half) {
    uint64_t any = 0;
    for (int64_t row = (center.y - half.y) >> FRACTION_BITS; row <= (center.y + half.y) >> FRACTION_BITS; row++)
        any |= rows[row];
    int left = (int)((center.x - half.x) >> FRACTION_BITS), last = (int)((center.x + half.x) >> FRACTION_BITS);
    return (any & hm_bit_span(left, last + 1)) != 0;
}

typedef struct texel_window {
    uint64_t rows[WINDOW_SIDE];
    /// A pixel whose center is in a texel of inside is solid, and one whose center is in none of near is empty.
    uint64_t inside[WINDOW_SIDE], near[WINDOW_SIDE];
} texel_window;

/// For pixels that reach less than a texel from their centers, inside and near are an erosion and a dilation by one.
static void read_window(texel_window *window, const hm_mask *mask, hm_texel corner, int height, bool has_small_pixels) {
    uint64_t *rows = window->rows;
    for (int row = 0; row < height; row++)
        rows[row] = hm_mask_read_word(mask, corner.x, corner.y + row);
    for (int row = 1; row + 1 < height; row++) {
        uint64_t all = rows[row - 1] & rows[row] & rows[row + 1], any = rows[row - 1] | rows[row] | rows[row + 1];
        window->inside[row] = has_small_pixels ? all & all << 1 & all >> 1 : 0;
        window->near[row] = has_small_pixels ? any | any << 1 | any >> 1 : UINT64_MAX;
    }
}

HM_INLINE unsigned bit_at(const uint64_t *rows, int64_t x, int64_t y) {
    return (unsigned)(rows[y >> FRACTION_BITS] >> (x >> FRACTION_BITS) & 1);
}

void hm_sample_mask(const hm_fill *fill, hm_pixel_span part) {
    // The margin is a texel, and a little for rounding.
    hm_vec2 middle = center_of_part(fill, part), reach = hm_add(half_extent_of_part(fill, part), hm_v2(1.01, 1.01));
    if (!(hm_max(reach.x, reach.y) < WINDOW_SIDE / 2.0 - 1 && hm_rough_length(middle) < 4.0 * HM_MAX_MASK_SIDE)) {
        sample_in_doubles(fill, part);
        return;
    }
    hm_texel corner = {(int)(middle.x - reach.x + 0x1p20) - (1 << 20), (int)(middle.y - reach.y + 0x1p20) - (1 << 20)};
    hm_vec2 half_pixel = half_extent(fill->across, fill->down);
    texel_window window;
    read_window(&window, hm_mask_of(fill->collider), corner, (int)(middle.y + reach.y - corner.y) + 1,
                hm_max(half_pixel.x, half_pixel.y) < 1);
    fixed_point samples[4], across = to_fixed(fill->across), down = to_fixed(fill->down), half = to_fixed(half_pixel);
    HM_UNROLL
    for (int i = 0; i < 4; i++)
        samples[i] = to_fixed(
            hm_along(hm_mul(fill->across, HM_PIXEL_SAMPLES[i].x - 0.5), fill->down, HM_PIXEL_SAMPLES[i].y - 0.5));
    fixed_point first =
        to_fixed(hm_sub(hm_fill_texel(fill, part.left + 0.5, part.top + 0.5), hm_v2(corner.x, corner.y)));
    for (int y = part.top; y < part.bottom; y++, first.x += down.x, first.y += down.y) {
        fixed_point at = first;
        uint8_t *pixel = hm_canvas_pixel(fill->canvas, part.left, y);
        for (int x = part.left; x < part.right; x++, at.x += across.x, at.y += across.y, pixel += 4) {
            if (!bit_at(window.near, at.x, at.y))
                continue;
            unsigned quarters = 4;
            if (!bit_at(window.inside, at.x, at.y)) {
                quarters = 0;
                HM_UNROLL
                for (int i = 0; i < 4; i++)
                    quarters += bit_at(window.rows, at.x + samples[i].x, at.y + samples[i].y);
            }
            if (quarters || (is_any_solid_near(window.rows, at, half) && grazes_pixel(fill, x, y)))
                hm_blend_pixel(pixel, fill->colors[quarters ? quarters : 1]);
        }
    }
}
