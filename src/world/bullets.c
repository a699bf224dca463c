// Batches of bullets.
#include "world/cast.h"

#include <limits.h>

typedef struct volley {
    const hm_bullets *bullets;
    hm_cast cast;
    hm_collider round; ///< The bullet in hand, if bullets have a radius.
    hm_hit *hits;
    int capacity;
    int64_t count;
    hm_hit unwanted; ///< Takes a bullet's first hit when there is no room left.
} volley;

/// Readies the cast for a bullet. False if it hits nothing.
static bool take_bullet(volley *v, int index) {
    const hm_bullets *bullets = v->bullets;
    hm_vec2 from = {hm_strided_float(bullets->from_x, bullets->from_stride, index),
                    hm_strided_float(bullets->from_y, bullets->from_stride, index)};
    hm_vec2 to = {hm_strided_float(bullets->to_x, bullets->to_stride, index),
                  hm_strided_float(bullets->to_y, bullets->to_stride, index)};
    hm_cast *cast = &v->cast;
    cast->index = index, cast->from = from, cast->motion.shift = hm_sub(to, from);
    int64_t room = v->capacity - v->count, most = (int64_t)bullets->pierce + 1;
    cast->ranking = room > 0 ? hm_ranking_of(NULL, v->hits + v->count, (int)(room < most ? room : most))
                             : hm_ranking_of(NULL, &v->unwanted, 1);
    cast->counts_all = cast->ranking.capacity < most;
    if (cast->collider)
        v->round = hm_place(hm_shape_circle(bullets->radius), from.x, from.y, 0);
    return hm_is_finite(cast->motion.shift) && (!cast->collider || hm_is_solid(&v->round));
}

static void count_hits(volley *v, int found) {
    v->count += found > v->bullets->pierce ? v->bullets->pierce + 1 : found;
}

static bool is_valid(const hm_bullets *bullets) {
    return bullets && bullets->from_x && bullets->from_y && bullets->to_x && bullets->to_y && bullets->radius >= 0 &&
           isfinite(bullets->radius) && bullets->pierce >= 0;
}

int hm_world_cast_bullets(const hm_world *world, const hm_bullets *bullets, const hm_filter *filter, hm_hit *hits,
                          int capacity) {
    if (!world || !is_valid(bullets))
        return 0;
    volley v = {.bullets = bullets, .hits = hits, .capacity = hits ? capacity : 0};
    v.cast = (hm_cast){.state = &world->state, .filter = hm_filter_or_all(filter), .bodies_move = true};
    v.cast.collider = bullets->radius > 0 ? &v.round : NULL;
    for (int i = 0; i < bullets->count; i++)
        if (take_bullet(&v, i))
            count_hits(&v, hm_cast_through(&v.cast));
    return v.count < INT_MAX ? (int)v.count : INT_MAX;
}
