// Checks a batch of bullets, and hands it to the kernel.
#include "bullets/batch.h"

#include <limits.h>

static bool is_valid(const hm_bullets *bullets) {
    return bullets && bullets->from_x && bullets->from_y && bullets->to_x && bullets->to_y && bullets->radius >= 0 &&
           isfinite(bullets->radius) && bullets->pierce >= 0;
}

int hm_world_cast_bullets(const hm_world *world, const hm_bullets *bullets, const hm_filter *filter, hm_hit *hits,
                          int capacity) {
    if (!world || !is_valid(bullets))
        return 0;
    hm_bullet_batch batch = {.bullets = bullets, .hits = hits, .capacity = hits ? capacity : 0};
    batch.cast = (hm_cast){.state = &world->state, .filter = hm_filter_or_all(filter), .bodies_move = true};
    if (bullets->radius > 0) {
        batch.round = hm_place(hm_shape_circle(bullets->radius), 0, 0, 0);
        batch.cast.collider = &batch.round;
    }
    HM_DISPATCH(hm_cast_batch)(&batch);
    return batch.count < INT_MAX ? (int)batch.count : INT_MAX;
}
