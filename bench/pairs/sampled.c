#include "sampled.h"

#include <math.h>

sampled_sprite sampled_place(const actor *of, double x, double y, double angle) {
    float cosine = cosf((float)angle), sine = sinf((float)angle);
    float half_width = (float)of->width / 2, half_height = (float)of->height / 2;
    return (sampled_sprite){.actor = of,
                            .x = (float)x,
                            .y = (float)y,
                            .cosine = cosine,
                            .sine = sine,
                            .reach_x = half_width * fabsf(cosine) + half_height * fabsf(sine),
                            .reach_y = half_width * fabsf(sine) + half_height * fabsf(cosine)};
}

typedef struct pixel_range {
    int first, end;
} pixel_range;

/// The pixels whose centers lie within reach of both a and b.
static pixel_range shared_pixels(float a, float a_reach, float b, float b_reach) {
    float low = a - a_reach > b - b_reach ? a - a_reach : b - b_reach;
    float high = a + a_reach < b + b_reach ? a + a_reach : b + b_reach;
    return (pixel_range){(int)ceilf(low - 0.5f), (int)ceilf(high - 0.5f)};
}

int sampled_overlap(const sampled_sprite *a, const sampled_sprite *b, int enough) {
    pixel_range columns = shared_pixels(a->x, a->reach_x, b->x, b->reach_x);
    pixel_range rows = shared_pixels(a->y, a->reach_y, b->y, b->reach_y);
    int count = 0;
    for (int row = rows.first; row < rows.end; row++)
        for (int column = columns.first; column < columns.end; column++) {
            float x = (float)column + 0.5f, y = (float)row + 0.5f;
            if (sampled_contains(a, x, y) && sampled_contains(b, x, y) && ++count == enough)
                return count;
        }
    return count;
}
