#include "bullets/bullets.h"

#include "bullets/target_grid.h"

#include <limits.h>

bool hm_take_bullet(hm_volley *volley, int index) {
    const hm_bullets *bullets = volley->bullets;
    hm_cast *cast = &volley->cast;
    hm_vec2 from = hm_bullet_from(bullets, index);
    cast->index = index, cast->from = from, cast->motion.shift = hm_sub(hm_bullet_to(bullets, index), from);
    int64_t room = volley->capacity - volley->count, most = (int64_t)bullets->pierce + 1;
    cast->ranking = room > 0 ? hm_ranking_of(NULL, volley->hits + volley->count, (int)(room < most ? room : most))
                             : hm_ranking_of(NULL, &volley->unwanted, 1);
    cast->counts_all = cast->ranking.capacity < most;
    if (!hm_is_finite(cast->motion.shift) || !(hm_rough_length(from) + bullets->radius < 0x1p58))
        return false;
    if (cast->collider)
        hm_set_position(&volley->round, from);
    return true;
}

void hm_finish_bullet(hm_volley *volley) {
    int found = volley->cast.ranking.count, pierce = volley->bullets->pierce;
    if (found > 1 && pierce == 0)
        hm_prefer_face(&volley->cast);
    else if (found > 1)
        hm_ranking_finish(&volley->cast.ranking);
    volley->count += found > pierce ? pierce + 1 : found;
}

static bool is_valid(const hm_bullets *bullets) {
    return bullets && bullets->from_x && bullets->from_y && bullets->to_x && bullets->to_y && bullets->radius >= 0 &&
           isfinite(bullets->radius) && bullets->pierce >= 0;
}

int hm_world_cast_bullets(const hm_world *world, const hm_bullets *bullets, const hm_filter *filter, hm_hit *hits,
                          int capacity) {
    if (!world || !is_valid(bullets))
        return 0;
    hm_volley volley = {.bullets = bullets, .hits = hits, .capacity = hits ? capacity : 0};
    volley.cast = (hm_cast){.state = &world->state, .filter = hm_filter_or_all(filter), .bodies_move = true};
    if (bullets->radius > 0) {
        volley.round = hm_place(hm_shape_circle(bullets->radius), 0, 0, 0);
        volley.cast.collider = &volley.round;
    }
    HM_DISPATCH(hm_fire_volley)(&volley);
    return volley.count < INT_MAX ? (int)volley.count : INT_MAX;
}
