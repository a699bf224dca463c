// Shape casts: solid bodies meet the character's whole shape, and one-way bodies its foot.
#include "mover/one_way.h"
#include "sweep/sweep.h"

/// From how many surfaces at once the character is eased out.
enum { MAX_EASINGS = 2 };

hm_rect hm_swept_area(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation, double margin) {
    hm_rect bounds = m->settings->bounds;
    return (hm_rect){bounds.x + from.x + hm_min(translation.x, 0) - margin,
                     bounds.y + from.y + hm_min(translation.y, 0) - margin,
                     bounds.width + fabs(translation.x) + 2 * margin, bounds.height + fabs(translation.y) + 2 * margin};
}

const hm_collider *hm_candidate_now(const hm_mover_context *m, const hm_candidate *candidate, hm_collider *storage) {
    if (m->time == 1 || !candidate->has_moved)
        return candidate->collider;
    hm_moving_body body;
    m->surroundings->motion(m->surroundings, candidate->body, &body);
    *storage = hm_moving_body_at(&body, m->time);
    return storage;
}

typedef struct casting {
    const hm_mover_context *m;
    hm_collider shape;
    hm_vec2 translation;
    double until;
    hm_cast_hit first;
} casting;

static bool sweep_candidate(const casting *cast, const hm_candidate *candidate, hm_impact *impact) {
    const hm_mover_context *m = cast->m;
    bool is_one_way = hm_is_one_way(m, candidate);
    if (is_one_way && m->ignores_one_way)
        return false;
    hm_trajectory path = hm_linear_trajectory(cast->translation);
    if (m->time == 1 && !is_one_way)
        return hm_sweep_apart(&cast->shape, &path, candidate->collider, &HM_AT_REST, impact);
    if (m->time < 1 && (candidate->body.id == m->crushers[0].id || candidate->body.id == m->crushers[1].id))
        return false;
    hm_moving_body body = {*candidate->collider, HM_AT_REST, NULL};
    if (m->time < 1 && candidate->has_moved)
        m->surroundings->motion(m->surroundings, candidate->body, &body);
    hm_interval times = {m->time, cast->until};
    if (is_one_way)
        return hm_sweep_foot(m, hm_position(&cast->shape), cast->translation, &body, times, impact);
    return hm_sweep_during(&cast->shape, cast->translation, &body, times, impact) && !impact->started_inside;
}

/// Keeps the first hit, by time and then by id.
static bool keep_first(const hm_candidate *candidate, void *context) {
    casting *cast = context;
    hm_cast_hit *first = &cast->first;
    hm_impact impact;
    if (sweep_candidate(cast, candidate, &impact) &&
        (!first->collider || impact.time < first->time ||
         (impact.time == first->time && candidate->body.id < first->body.id)))
        *first = (hm_cast_hit){{0, 0},
                               impact.time,
                               candidate->collider,
                               candidate->body,
                               impact.point,
                               impact.normal,
                               hm_is_one_way(cast->m, candidate)};
    return true;
}

hm_cast_hit hm_shape_cast_until(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation, double until) {
    casting cast = {m, hm_put_at(&m->settings->shape, from), translation, until, {.time = 1}};
    if (hm_dot(translation, translation) > 0 || until > m->time)
        m->surroundings->visit(m->surroundings, hm_swept_area(m, from, translation, HM_LEAST_MOVE), keep_first, &cast);
    cast.first.position = hm_along(from, translation, cast.first.time);
    return cast.first;
}

/// A move may end so near the depth where touching becomes overlap that every sweep from there hits at once, even one
/// that leads away.
static bool is_pinned(const hm_cast_hit *hit, hm_vec2 translation) {
    return hit->collider && hit->time == 0 && hm_dot(hit->normal, translation) > -0x1p-30 * hm_length(translation);
}

hm_cast_hit hm_shape_cast(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation) {
    hm_cast_hit hit = hm_shape_cast_until(m, from, translation, m->time);
    for (int i = 0; i < MAX_EASINGS && is_pinned(&hit, translation); i++) {
        from = hm_along(from, hit.normal, HM_TOUCH_DEPTH / 2);
        if (hm_overlaps_solid(m, from, NULL))
            break;
        hit = hm_shape_cast_until(m, from, translation, m->time);
    }
    return hit;
}

typedef struct ray_casting {
    const hm_mover_context *m;
    hm_vec2 from, to;
    double time;
} ray_casting;

static bool shorten_ray(const hm_candidate *candidate, void *context) {
    ray_casting *ray = context;
    hm_collider storage;
    hm_impact impact;
    if (!(ray->m->ignores_one_way && hm_is_one_way(ray->m, candidate)) &&
        hm_raycast(ray->from, ray->to, hm_candidate_now(ray->m, candidate, &storage), &impact))
        ray->time = hm_min(ray->time, impact.time);
    return true;
}

double hm_ray_cast(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation) {
    ray_casting ray = {m, from, hm_add(from, translation), 1};
    hm_rect area = {hm_min(from.x, ray.to.x), hm_min(from.y, ray.to.y), fabs(translation.x), fabs(translation.y)};
    m->surroundings->visit(m->surroundings, area, shorten_ray, &ray);
    return ray.time;
}

typedef struct overlap_search {
    const hm_mover_context *m;
    hm_collider shape;
    bool wants_least;
    hm_candidate found;
} overlap_search;

static bool keep_least(const hm_candidate *candidate, void *context) {
    overlap_search *search = context;
    hm_collider storage;
    if (!hm_is_one_way(search->m, candidate) &&
        (!search->found.collider || candidate->body.id < search->found.body.id) &&
        hm_overlap(&search->shape, hm_candidate_now(search->m, candidate, &storage)))
        search->found = *candidate;
    return search->wants_least || !search->found.collider;
}

bool hm_overlaps_solid(const hm_mover_context *m, hm_vec2 position, hm_candidate *found) {
    overlap_search search = {m, hm_put_at(&m->settings->shape, position), found != NULL, {.collider = NULL}};
    m->surroundings->visit(m->surroundings, hm_swept_area(m, position, hm_v2(0, 0), HM_LEAST_MOVE), keep_least,
                           &search);
    if (found)
        *found = search.found;
    return search.found.collider != NULL;
}
