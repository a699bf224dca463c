// Rays and shapes through a world.
#include "world/cast.h"

#include "query/pair.h"
#include "sweep/sweep.h"
#include "world/placement.h"

hm_path hm_path_of(const hm_collider *collider, const hm_trajectory *path) {
    hm_parallelogram box = hm_outer_box(collider);
    double grown = hm_radius(collider);
    if (!hm_is_linear(path)) {
        double radius = hm_reach(collider), deviation = hm_trajectory_deviation(path, radius);
        if (deviation > radius / 2)
            return (hm_path){hm_position(collider), {radius, radius}, path->translation};
        grown += deviation;
    }
    hm_vec2 half = hm_add(hm_half_extent(box), hm_v2(grown, grown));
    return (hm_path){hm_add(hm_position(collider), box.center), half, path->translation};
}

/// Whether pressing along a hit's normal leads into the target. From a corner it slides past instead.
static bool is_on_face(const hm_cast *cast, int slot, const hm_impact *impact) {
    hm_moving_body body = hm_rigid_body(&cast->state->placements.items[slot].collider, HM_AT_REST);
    if (cast->bodies_move)
        hm_body_in_step(cast->state, slot, cast->state->step, &body);
    hm_collider moved = hm_moving_body_at(&body, impact->time);
    hm_vec2 press = hm_mul(impact->normal, -1.0 / 32);
    if (impact->started_inside || !cast->collider)
        return !impact->started_inside && hm_is_solid(&moved) &&
               hm_contains_point(&moved, hm_add(impact->point, press));
    hm_collider shape = hm_collider_at(cast->collider, &cast->path, impact->time);
    return hm_sweep(&shape, &(hm_motion){press, 0}, &moved, NULL, NULL);
}

static HM_NOINLINE bool sweep_against_detour(const hm_cast *cast, const hm_moving_body *body, hm_impact *impact) {
    if (!cast->collider)
        return hm_sweep_point_at_body(cast->from, cast->path.translation, body, impact);
    return hm_sweep_bodies(&(hm_moving_body){*cast->collider, cast->path, NULL, NULL}, body, impact);
}

/// Whether a hit counts, by the entry layers and the stop. It may become the stop.
static bool admit(hm_cast *cast, const hm_body_head *head, const hm_impact *impact) {
    hm_stop *stop = &cast->stop;
    if (impact->started_inside && cast->entry_layers >> head->layer & 1)
        return false;
    if (stop->id && (impact->time != stop->time ? impact->time > stop->time : head->id > stop->id))
        return false;
    if (cast->stop_layers >> head->layer & 1)
        *stop = (hm_stop){head->id, impact->time, stop->id ? hm_max(stop->latest, stop->time) : stop->latest};
    else
        stop->latest = hm_max(stop->latest, impact->time);
    return true;
}

void hm_cast_against(hm_cast *cast, int slot) {
    const hm_world_state *state = cast->state;
    if (HM_UNLIKELY(cast->group) && state->heads.items[slot].group == cast->group)
        return;
    const hm_collider *target = &state->placements.items[slot].collider;
    const hm_trajectory *path = &HM_AT_REST;
    hm_moving_body moving;
    if (cast->bodies_move && hm_body_in_step(state, slot, state->step, &moving))
        target = &moving.start, path = &moving.path;
    hm_hit hit;
    if (HM_UNLIKELY(path->detour > 0) ? sweep_against_detour(cast, &moving, &hit.impact)
        : cast->collider              ? hm_sweep_along(cast->collider, &cast->path, target, path, &hit.impact)
                                      : hm_sweep_point(cast->from, cast->path.translation, target, path, &hit.impact)) {
        if (HM_UNLIKELY(cast->entry_layers | cast->stop_layers) && !admit(cast, state->heads.items + slot, &hit.impact))
            return;
        if (HM_UNLIKELY(cast->wants_faces) && !is_on_face(cast, slot, &hit.impact))
            return;
        if (cast->ranking.count && cast->ranking.capacity == 1) {
            double later = hm_max(hit.impact.time, cast->ranking.hits->impact.time);
            cast->runner_up = cast->ranking.count > 1 ? hm_min(later, cast->runner_up) : later;
        }
        hit.index = cast->index;
        hit.body.id = state->heads.items[slot].id, hit.user_data = state->heads.items[slot].user_data;
        hm_ranking_offer(&cast->ranking, &hit);
    }
}

static double visit_body(int slot, void *context) {
    hm_cast *cast = context;
    if (hm_cast_sees(cast, slot))
        hm_cast_against(cast, slot);
    return hm_cast_deadline(cast);
}

void hm_cast_through(hm_cast *cast) {
    hm_path box = {cast->from, {0, 0}, cast->path.translation};
    if (cast->collider)
        box = hm_path_of(cast->collider, &cast->path);
    hm_index_cast_function *follow = cast->bodies_move ? HM_DISPATCH(hm_index_cast) : HM_DISPATCH(hm_index_cast_now);
    follow(&cast->state->index, cast->filter.layers, &box, visit_body, cast);
}

void hm_prefer_face(hm_cast *cast) {
    hm_hit *first = cast->ranking.hits, face;
    // Times that differ only by rounding are the same.
    double same_time = first->impact.time + 0x1p-20 / (16 + hm_rough_length(cast->path.translation));
    if (cast->runner_up > same_time || first->impact.started_inside)
        return;
    hm_cast again = *cast;
    again.wants_faces = true, again.counts_all = false, again.ranking = hm_ranking_of(NULL, &face, 1);
    hm_cast_through(&again);
    if (again.ranking.count && face.impact.time <= same_time)
        *first = face;
}

static int finish(hm_cast *cast) {
    hm_cast_through(cast);
    if (!cast->counts_all && cast->ranking.count > 1)
        hm_prefer_face(cast);
    return hm_ranking_finish(&cast->ranking);
}

static int sweep(const hm_world *world, const hm_collider *collider, const hm_motion *motion, const hm_filter *filter,
                 hm_ranking ranking, bool counts_all) {
    hm_cast cast = {.filter = hm_filter_or_all(filter), .counts_all = counts_all, .ranking = ranking};
    cast.path = hm_trajectory_of(motion);
    if (!world || !hm_is_solid(collider) || !hm_can_sweep(&cast.path))
        return 0;
    cast.state = &world->state, cast.collider = collider;
    return finish(&cast);
}

static int raycast(const hm_world *world, hm_vec2 from, hm_vec2 to, const hm_filter *filter, hm_ranking ranking,
                   bool counts_all) {
    hm_cast cast = {.filter = hm_filter_or_all(filter), .counts_all = counts_all, .ranking = ranking};
    cast.from = from, cast.path.translation = hm_sub(to, from);
    if (!world || !hm_is_finite(cast.path.translation))
        return 0;
    cast.state = &world->state;
    return finish(&cast);
}

bool hm_world_raycast(const hm_world *world, hm_vec2 from, hm_vec2 to, const hm_filter *filter, hm_hit *hit) {
    hm_hit unwanted;
    return raycast(world, from, to, filter, hm_ranking_of(NULL, hit ? hit : &unwanted, 1), false) != 0;
}

int hm_world_raycast_all(const hm_world *world, hm_vec2 from, hm_vec2 to, const hm_filter *filter, hm_hit *hits,
                         int capacity) {
    return raycast(world, from, to, filter, hm_ranking_of(NULL, hits, capacity), true);
}

bool hm_world_sweep(const hm_world *world, const hm_collider *collider, const hm_motion *motion,
                    const hm_filter *filter, hm_hit *hit) {
    hm_hit unwanted;
    return sweep(world, collider, motion, filter, hm_ranking_of(NULL, hit ? hit : &unwanted, 1), false) != 0;
}

int hm_world_sweep_all(const hm_world *world, const hm_collider *collider, const hm_motion *motion,
                       const hm_filter *filter, hm_hit *hits, int capacity) {
    return sweep(world, collider, motion, filter, hm_ranking_of(NULL, hits, capacity), true);
}
