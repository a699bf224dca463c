// Filling a collider. A pixel takes a quarter of the color for each of four samples that is solid, and one quarter if
// the collider overlaps it but slips between them. Each kind of shape answers what it can in its own quick way.
#pragma once
#include "draw/canvas.h"
#include "mask/contents.h"
#include "query/collider.h"

/// A rotated grid, from a pixel's corner.
static const hm_vec2 HM_PIXEL_SAMPLES[4] = {{0.375, 0.125}, {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}};

typedef struct hm_fill {
    const hm_canvas *canvas;
    const hm_collider *collider;
    uint32_t colors[5];           ///< For 0 to 4 quarters.
    hm_vec2 corner, across, down; ///< The canvas's corner and a pixel's two sides, in the collider's texels.
} hm_fill;

HM_INLINE hm_vec2 hm_fill_texel(const hm_fill *fill, double x, double y) {
    return hm_along(hm_along(fill->corner, fill->down, y), fill->across, x);
}

/// The overlap query's word on a pixel, for those that nothing quicker settles.
bool hm_fill_overlaps(const hm_fill *fill, int x, int y);

/// What lies under some pixels. HM_MIXED is always a safe answer.
hm_contents hm_mask_under(const hm_fill *fill, hm_pixel_span part);
hm_contents hm_box_under(const hm_fill *fill, hm_pixel_span part);

/// Fills some pixels one by one.
void hm_sample_mask(const hm_fill *fill, hm_pixel_span part);
void hm_sample_box(const hm_fill *fill, hm_pixel_span part);
