#include "view/scenery.h"

#include "base/fail.h"

/// How fast each backdrop scrolls, against the rock.
static const double PARALLAX[BACKDROP_COUNT] = {0.12, 0.3, 0.55};

bool scenery_open(scenery *s, const assets *loaded, hm_error *error) {
    for (int i = 0; i < BACKDROP_COUNT; i++) {
        const hm_image *image = loaded->backdrops[i];
        if (!(s->backdrops[i] = allocate(sizeof(uint32_t) * image->width * image->height, "a backdrop", error)))
            return false;
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++)
                s->backdrops[i][y * image->width + x] = pixel_at(image, x, y);
    }
    return true;
}

void scenery_close(scenery *s) {
    for (int i = 0; i < BACKDROP_COUNT; i++)
        free(s->backdrops[i]);
}

void lay_over(uint32_t *restrict under, const uint32_t *restrict over, int count) {
    for (int i = 0; i < count; i++) // With no branch, so that the compiler uses vectors.
        under[i] = over[i] | (under[i] & ((over[i] >> 31) - 1));
}

void scenery_paint_backdrops(scenery *s, const assets *loaded, double scroll, double depth) {
    for (int y = 0; y < VIEW_HEIGHT; y++) {
        for (int i = 0; i < BACKDROP_COUNT; i++) {
            int width = loaded->backdrops[i]->width, height = loaded->backdrops[i]->height;
            int row = (y + abs((int)(depth * (height - VIEW_HEIGHT)))) % height;
            for (int x = 0, from = (int)(scroll * PARALLAX[i]) % width; x < VIEW_WIDTH; x += width - from, from = 0) {
                int count = width - from < VIEW_WIDTH - x ? width - from : VIEW_WIDTH - x;
                lay_over(&s->pixels[y][x], &s->backdrops[i][row * width + from], count);
            }
        }
    }
}
