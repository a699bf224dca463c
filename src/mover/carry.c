// What the bodies that moved in the world's last step do to the character: its floor carries it, and others push it.
#include "mover/lay.h"
#include "sweep/sweep.h"
#include "world/nearby.h"

enum {
    MAX_PUSHERS = 8,
    MAX_SHOVES = 4 ///< For one push. A surface that it slides along takes a part of each.
};

/// How far the point of a body that was at point, some fraction through its trajectory, has moved since.
static hm_vec2 travel(const hm_collider *body, const hm_trajectory *path, hm_vec2 point, double time) {
    return hm_remaining_displacement(path, hm_position(body), point, time);
}

/// Slides among the other bodies, with no effect on the character's velocity or reports.
static void shove(hm_trip *trip, hm_body shover, hm_vec2 move) {
    hm_trip shoved = *trip;
    shoved.is_shoved = true, shoved.shover = shover;
    hm_fly(&shoved, move);
    trip->at = shoved.at;
}

static void ride(hm_trip *trip, hm_body floor) {
    const hm_trajectory *path = hm_body_trajectory(trip->world, floor);
    if (hm_is_at_rest(path) || !hm_body_is_enabled(trip->world, floor) ||
        !(trip->filter.layers & HM_LAYER(hm_body_layer(trip->world, floor))))
        return;
    hm_collider body = hm_body_collider(trip->world, floor);
    // The character stays upright, so a floor that turns may rise into one end of its foot. It is lifted clear and
    // set down again, since being pushed out along the floor's normal would make it creep.
    double size = trip->bounds.width + trip->bounds.height, lift = hm_min(hm_arc_length(path, size), size);
    hm_vec2 move = hm_along(travel(&body, path, hm_add(trip->at, trip->foot), 0), trip->up, lift);
    hm_vec2 goal = hm_add(trip->at, move);
    shove(trip, floor, move);
    if (hm_way_length(trip->at, goal) > 2 * trip->gap)
        trip->squeeze = hm_normalize(hm_sub(goal, trip->at));
    if (lift > 0 && !hm_burier(trip, trip->at)) {
        hm_touch below = hm_probe(trip, trip->at, hm_mul(trip->up, -2 * lift));
        trip->at = below.collider ? below.at : hm_along(trip->at, trip->up, -lift);
        trip->is_displaced = true;
    }
}

/// Finds the next body to meet the character, by time and then by id.
typedef struct pushing {
    const hm_trip *trip;
    hm_vec2 start; ///< Where the character was before the world's step.
    int done_count;
    hm_body done[MAX_PUSHERS + 1];
    hm_touch first;
} pushing;

/// Where the character would be if it had kept a gap ahead of the point that met it.
static hm_vec2 ahead_of(const hm_trip *trip, const hm_touch *met) {
    hm_vec2 way = travel(met->collider, hm_body_trajectory(trip->world, met->body), met->point, met->time);
    return hm_along(hm_add(met->at, way), met->normal, trip->gap);
}

/// Whether it is the top of a one-way body that met the sole. That is judged where the body now is.
static bool is_met_by_top(const hm_trip *trip, const hm_touch *met, hm_vec2 shift, const hm_trajectory *path) {
    hm_vec2 at = hm_add(met->at, travel(met->collider, path, met->point, met->time));
    hm_vec2 relative = hm_sub(shift, travel(met->collider, path, met->point, 0));
    return hm_is_top(trip, at, relative, met->normal, met->collider);
}

static bool keep_first_pusher(hm_body body, const hm_collider *collider, void *context) {
    pushing *p = context;
    const hm_trip *trip = p->trip;
    const hm_trajectory *path = hm_body_trajectory(trip->world, body);
    if (hm_is_at_rest(path))
        return true;
    for (int i = 0; i < p->done_count; i++)
        if (p->done[i].id == body.id)
            return true;
    bool is_one_way = hm_is_one_way(trip, body);
    hm_collider shape = hm_put_at(is_one_way ? &trip->sole : &trip->shape, p->start);
    hm_collider before = hm_body_start(trip->world, body);
    hm_impact impact;
    hm_vec2 shift = hm_sub(trip->at, p->start);
    hm_trajectory own = hm_linear_trajectory(shift);
    if (!hm_sweep_along(&shape, &own, &before, path, &impact) || impact.started_inside)
        return true;
    hm_touch met = {hm_along(p->start, shift, impact.time), impact.time, collider, body, impact.point, impact.normal};
    if (hm_is_earlier(&met, &p->first) && (!is_one_way || is_met_by_top(trip, &met, shift, path)))
        p->first = met;
    return true;
}

/// Keeps the character ahead of the point that met it. Returns by how many px it fell short.
static double push(hm_trip *trip, const hm_touch *met) {
    hm_vec2 goal = ahead_of(trip, met);
    double missing = hm_dot(hm_sub(goal, trip->at), met->normal), share = 1;
    for (int i = 0; i < MAX_SHOVES && missing > HM_LEAST_MOVE && share > 1.0 / 8; i++) {
        double tried = missing / share;
        shove(trip, met->body, hm_mul(met->normal, tried));
        double left = hm_dot(hm_sub(goal, trip->at), met->normal);
        share = (missing - left) / tried, missing = left;
    }
    return missing - trip->gap;
}

static void report_pusher(hm_trip *trip, const hm_touch *met) {
    if (hm_burier(trip, trip->at))
        return;
    hm_touch touch = hm_probe(trip, trip->at, hm_mul(met->normal, -(2 * trip->gap + trip->roughness)));
    if (touch.body.id != met->body.id)
        return;
    hm_lay lay = hm_feel(trip, &touch, HM_FEEL_FAR);
    hm_vec2 normal;
    if (!hm_is_floor(trip, &touch, &lay, &normal))
        hm_report_side(trip, &touch, lay.normal);
}

bool hm_carry(hm_trip *trip, hm_body floor) {
    pushing p = {.trip = trip, .start = trip->at, .done_count = 1, .done = {floor}};
    ride(trip, floor);
    while (p.done_count <= MAX_PUSHERS) {
        p.first.collider = NULL;
        // A fast body may have gone right past.
        hm_rect area = hm_swept_area(trip, p.start, hm_sub(trip->at, p.start), trip->max_push);
        hm_world_visit(trip->world, area, &trip->filter, keep_first_pusher, &p);
        if (!p.first.collider)
            break;
        p.done[p.done_count++] = p.first.body;
        if (hm_is_one_way(trip, p.first.body)) {
            // It goes along with the body, or the next stair step would pass through its sole.
            shove(trip, p.first.body, hm_sub(ahead_of(trip, &p.first), trip->at));
            hm_rise_onto(trip, p.first.body);
            continue;
        }
        double missing = push(trip, &p.first);
        if (missing > trip->step_height)
            return false;
        if (missing > HM_LEAST_MOVE)
            trip->squeeze = p.first.normal;
        report_pusher(trip, &p.first);
    }
    return true;
}
