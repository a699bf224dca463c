// Shape casts: solid bodies meet the character's whole shape, and one-way bodies its foot.
#include "base/assert.h"
#include "mover/listed_cast.h"
#include "mover/one_way.h"
#include "query/overlap.h"
#include "query/pair.h"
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

/// A hairline that lies exactly along a surface may count as inside it, so it starts from a hair beside. With no such
/// place it cannot move.
static bool sweep_hairline(const casting *cast, const hm_collider *body, hm_impact *impact) {
    static const hm_vec2 NUDGES[] = {{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    hm_trajectory path = hm_linear_trajectory(cast->translation);
    for (int i = 0; i < 5; i++) {
        hm_collider shape = hm_put_at(&cast->shape, hm_along(hm_position(&cast->shape), NUDGES[i], HM_TOUCH_DEPTH / 4));
        if (!hm_overlap(&shape, body))
            return hm_sweep_apart(&shape, &path, body, &HM_AT_REST, impact);
    }
    hm_texel texel;
    *impact = (hm_impact){.normal = hm_neg(hm_normalize(cast->translation))};
    return hm_overlap_where(&cast->shape, body, &impact->point, &texel);
}

static bool sweep_candidate(const casting *cast, const hm_candidate *candidate, hm_impact *impact) {
    const hm_mover_context *m = cast->m;
    bool is_one_way = hm_is_one_way(m, candidate);
    if (is_one_way && m->ignores_one_way)
        return false;
    hm_trajectory path = hm_linear_trajectory(cast->translation);
    if (m->time == 1 && !is_one_way && (hm_is_hairline(&cast->shape) || hm_is_hairline(candidate->collider)))
        return sweep_hairline(cast, candidate->collider, impact);
    if (m->time == 1 && !is_one_way)
        return hm_sweep_apart(&cast->shape, &path, candidate->collider, &HM_AT_REST, impact);
    if (m->time < 1 && (candidate->body.id == m->crushers[0].id || candidate->body.id == m->crushers[1].id))
        return false;
    hm_moving_body body = hm_rigid_body(candidate->collider, HM_AT_REST);
    if (m->time < 1 && candidate->has_moved)
        m->surroundings->motion(m->surroundings, candidate->body, &body);
    hm_interval times = {m->time, cast->until};
    if (is_one_way)
        return hm_sweep_foot(m, hm_position(&cast->shape), cast->translation, &body, times, impact);
    return hm_sweep_during(&cast->shape, cast->translation, &body, times, impact) && !impact->started_inside;
}

static bool is_before(double time, hm_body body, const hm_cast_hit *other) {
    return !other->collider || time < other->time || (time == other->time && body.id < other->body.id);
}

static bool keep_first(const hm_candidate *candidate, void *context) {
    casting *cast = context;
    hm_cast_hit *first = &cast->first;
    hm_impact impact;
    if (sweep_candidate(cast, candidate, &impact) && is_before(impact.time, candidate->body, first))
        *first = (hm_cast_hit){{0, 0},
                               impact.time,
                               candidate->collider,
                               candidate->body,
                               impact.point,
                               impact.normal,
                               hm_is_one_way(cast->m, candidate)};
    return true;
}

/// The neighborhood's AABB for the character as it moves.
static hm_aabb swept_aabb(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation) {
    hm_rect area = hm_swept_area(m, hm_sub(from, m->neighborhood->origin), translation, HM_LEAST_MOVE);
    return (hm_aabb){area.x, area.y, area.x + area.width, area.y + area.height};
}

/// Asks the lists, and sweeps the neighbors that they do not answer for. False if the neighborhood cannot tell.
static bool cast_in_neighborhood(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation, hm_cast_hit *first) {
    const hm_neighborhood *n = m->neighborhood;
    HM_ASSERT(m->time == 1);
    if (hm_cast_listed(n, &n->solid, from, translation, true, first) == HM_LIST_UNKNOWN)
        return false;
    // What a foot does within a one-way body, or at its side, is hm_sweep_foot's to say.
    bool sweeps_one_way = false;
    if (!m->ignores_one_way && n->one_way.first < n->one_way.end) {
        hm_cast_hit top;
        hm_list_answer answer = hm_cast_listed(n, &n->one_way, from, translation, true, &top);
        sweeps_one_way = answer == HM_LIST_UNKNOWN;
        if (answer == HM_LIST_HIT && is_before(top.time, top.body, first)) {
            sweeps_one_way = !hm_is_upward(m, top.normal);
            if (!sweeps_one_way)
                *first = top;
        }
    }
    if (!n->unlisted_count && !sweeps_one_way)
        return true;
    casting cast = {m, hm_put_at(&m->settings->shape, from), translation, 1, *first};
    hm_aabb area = swept_aabb(m, from, hm_mul(translation, first->time));
    for (const hm_neighbor *body = n->neighbors; body < n->neighbors + n->neighbor_count; body++)
        if ((!body->is_listed || (sweeps_one_way && hm_is_one_way(m, &body->candidate))) &&
            hm_aabbs_meet(body->bounds, area))
            keep_first(&body->candidate, &cast);
    if (cast.first.body.id != first->body.id) {
        *first = cast.first;
        first->position = hm_along(from, translation, first->time);
    }
    return true;
}

hm_cast_hit hm_shape_cast_until(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation, double until) {
    hm_cast_hit hit;
    if (m->neighborhood && hm_dot(translation, translation) > 0 && cast_in_neighborhood(m, from, translation, &hit))
        return hit;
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

static HM_NOINLINE hm_cast_hit cast_with_easing(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation) {
    hm_cast_hit hit = hm_shape_cast_until(m, from, translation, m->time);
    for (int i = 0; i < MAX_EASINGS && is_pinned(&hit, translation); i++) {
        from = hm_along(from, hit.normal, HM_TOUCH_DEPTH / 2);
        if (hm_overlaps_solid(m, from, NULL))
            break;
        hit = hm_shape_cast_until(m, from, translation, m->time);
    }
    return hit;
}

/// Whether the list of solid boxes settles a cast alone, as it does for most.
HM_INLINE bool cast_by_list(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation, bool wants_point,
                            hm_cast_hit *hit) {
    const hm_neighborhood *n = m->neighborhood;
    return hm_is_list_complete(n) &&
           hm_cast_listed(n, &n->solid, from, translation, wants_point, hit) != HM_LIST_UNKNOWN;
}

hm_cast_hit hm_shape_cast(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation) {
    hm_cast_hit hit;
    if (cast_by_list(m, from, translation, true, &hit))
        return hit;
    return cast_with_easing(m, from, translation);
}

bool hm_advance(const hm_mover_context *m, hm_vec2 *position, hm_vec2 translation) {
    hm_cast_hit hit;
    if (!cast_by_list(m, *position, translation, false, &hit))
        hit = cast_with_easing(m, *position, translation);
    *position = hit.position;
    return hit.collider != NULL;
}

bool hm_can_reach(const hm_mover_context *m, hm_vec2 from, hm_vec2 to) {
    hm_cast_hit hit;
    if (cast_by_list(m, from, hm_sub(to, from), false, &hit))
        return !hit.collider;
    // Easing may end a cast a hair from where it was sent.
    return !cast_with_easing(m, from, hm_sub(to, from)).collider && !hm_overlaps_solid(m, to, NULL);
}

typedef struct ray_casting {
    const hm_mover_context *m;
    hm_vec2 from, translation;
    double time;
} ray_casting;

static bool shorten_ray(const hm_candidate *candidate, void *context) {
    ray_casting *ray = context;
    hm_collider storage;
    if (!(ray->m->ignores_one_way && hm_is_one_way(ray->m, candidate)))
        ray->time =
            hm_min(ray->time, hm_ray_time(hm_candidate_now(ray->m, candidate, &storage), ray->from, ray->translation));
    return true;
}

double hm_ray_cast(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation) {
    ray_casting ray = {m, from, translation, 1};
    hm_aabb box = hm_grown_aabb(hm_aabb_between(from, hm_add(from, translation)), HM_LEAST_MOVE);
    const hm_neighborhood *n = m->neighborhood;
    hm_aabb area = n ? hm_moved_aabb(box, hm_neg(n->origin)) : box;
    if (n && hm_aabb_holds(n->area, area)) {
        for (const hm_neighbor *body = n->neighbors; body < n->neighbors + n->neighbor_count; body++)
            if (hm_aabbs_meet(body->bounds, area))
                shorten_ray(&body->candidate, &ray);
    } else {
        m->surroundings->visit(m->surroundings, hm_rect_of_aabb(box), shorten_ray, &ray);
    }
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

/// Whether the neighborhood knows that the character overlaps no listed solid.
HM_INLINE bool is_clear_of_list(const hm_neighborhood *n, hm_vec2 position) {
    return n && hm_is_within_reach(n, hm_sub(position, n->origin)) &&
           hm_enter_boxes(n, &n->solid, hm_sub(position, n->origin), hm_v2(0, 0)).box < 0;
}

bool hm_overlaps_solid(const hm_mover_context *m, hm_vec2 position, hm_candidate *found) {
    const hm_neighborhood *n = m->neighborhood;
    bool is_clear = is_clear_of_list(n, position);
    if (is_clear && !n->unlisted_count) {
        if (found)
            *found = (hm_candidate){.collider = NULL};
        return false;
    }
    overlap_search search = {m, hm_put_at(&m->settings->shape, position), found != NULL, {.collider = NULL}};
    if (is_clear) {
        hm_aabb area = swept_aabb(m, position, hm_v2(0, 0));
        for (const hm_neighbor *body = n->neighbors; body < n->neighbors + n->neighbor_count; body++)
            if (!body->is_listed && hm_aabbs_meet(body->bounds, area))
                keep_least(&body->candidate, &search);
    } else {
        m->surroundings->visit(m->surroundings, hm_swept_area(m, position, hm_v2(0, 0), HM_LEAST_MOVE), keep_least,
                               &search);
    }
    if (found)
        *found = search.found;
    return search.found.collider != NULL;
}
