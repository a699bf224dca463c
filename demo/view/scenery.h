// The pixels behind the sprites. The backdrops, the storm and the rock each cover the screen, so they are put together
// here and drawn once: to blend each in turn would take a software renderer most of a frame.
#ifndef DEMO_SCENERY_H
#define DEMO_SCENERY_H

#include "base/assets.h"

/// A pixel is 0xAARRGGBB, and either opaque or 0.
typedef struct scenery {
    uint32_t pixels[VIEW_HEIGHT][VIEW_WIDTH];
    uint32_t *backdrops[BACKDROP_COUNT];
} scenery;

bool scenery_open(scenery *s, const assets *loaded, hm_error *error);
void scenery_close(scenery *s);

/// depth goes from 0 with the view at the top of the map to 1 at the bottom.
void scenery_paint_backdrops(scenery *s, const assets *loaded, double scroll, double depth);

/// Copies the pixels that are not 0.
void lay_over(uint32_t *restrict under, const uint32_t *restrict over, int count);

/// A pixel of an HM_RGBA8 image.
static inline uint32_t pixel_at(const hm_image *image, int x, int y) {
    const uint8_t *rgba = (const uint8_t *)image->pixels + y * image->stride + 4 * x;
    return rgba[3] < 128 ? 0 : 0xFF000000 | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
}

#endif
