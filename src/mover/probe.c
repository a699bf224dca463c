// The world as the character meets it: solid bodies with its whole shape, and one-way bodies with its sole.
#include "mover/trip.h"
#include "sweep/sweep.h"
#include "world/nearby.h"

/// An edge whose unit normal points up by no more than this counts as upright.
static const double UPRIGHT_RISE = 0.25;

/// How far down the unit normal of a stair step's riser can point: that of a body turned by an eighth of a turn.
static const double MAX_OVERHANG = 0.7072;

/// How many times a sole is swept anew on its way through one body.
enum { MAX_PASSES = 256 };

/// From how many surfaces at once the character is eased out.
enum { MAX_EASINGS = 2 };

bool hm_is_one_way(const hm_trip *trip, hm_body body) {
    int layer = trip->one_way_layers ? hm_body_layer(trip->world, body) : -1;
    return layer >= 0 && (trip->one_way_layers & HM_LAYER(layer));
}

hm_rect hm_swept_area(const hm_trip *trip, hm_vec2 from, hm_vec2 shift, double margin) {
    return (hm_rect){trip->bounds.x + from.x + hm_min(shift.x, 0) - margin,
                     trip->bounds.y + from.y + hm_min(shift.y, 0) - margin,
                     trip->bounds.width + fabs(shift.x) + 2 * margin, trip->bounds.height + fabs(shift.y) + 2 * margin};
}

static bool sole_overlaps(const hm_trip *trip, hm_vec2 at, const hm_collider *body) {
    hm_collider sole = hm_put_at(&trip->sole, at);
    return hm_overlap(&sole, body);
}

bool hm_is_top(const hm_trip *trip, hm_vec2 at, hm_vec2 shift, hm_vec2 normal, const hm_collider *body) {
    double rise = hm_dot(normal, trip->up), slack = trip->roughness / 4;
    if (rise > UPRIGHT_RISE)
        return true;
    // The stair steps of a tilted body overhang. They must not stop a jump from below.
    bool overhangs = rise < -HM_LEAST_TILT;
    double approach = -hm_dot(hm_flatten(shift, trip->up), normal);
    if (overhangs && (rise < -MAX_OVERHANG || approach <= hm_max(hm_dot(shift, trip->up), 0)))
        return false;
    double height = trip->is_walking ? trip->step_height : trip->riser;
    hm_vec2 above = hm_along(hm_along(at, normal, -slack), trip->up, height + HM_LEAST_MOVE);
    if (sole_overlaps(trip, above, body))
        return false;
    hm_collider before = hm_put_at(&trip->sole, hm_along(at, normal, slack));
    return (trip->is_walking && !overhangs) ||
           hm_sweep(&before, &(hm_motion){hm_mul(trip->up, -height), 0}, body, NULL, NULL);
}

/// One body may hold many platforms, so a sole that passes through one goes on to look for the next.
static bool sweep_sole(const hm_trip *trip, hm_vec2 from, hm_vec2 shift, const hm_collider *body, hm_impact *impact) {
    double skip = hm_max(trip->roughness / 2 / hm_length(shift), 1.0 / MAX_PASSES), time = 0;
    while (time < 1) {
        hm_collider sole = hm_put_at(&trip->sole, hm_along(from, shift, time));
        if (!hm_sweep(&sole, &(hm_motion){hm_mul(shift, 1 - time), 0}, body, NULL, impact))
            return false;
        impact->time = time + impact->time * (1 - time);
        // On its way out it may still be in touch.
        bool is_leaving = time > 0 && hm_dot(shift, impact->normal) > 0;
        if (!impact->started_inside && !is_leaving &&
            hm_is_top(trip, hm_along(from, shift, impact->time), shift, impact->normal, body))
            return true;
        time = impact->time + skip;
    }
    return false;
}

typedef struct probing {
    const hm_trip *trip;
    hm_collider shape;
    hm_motion motion;
    hm_touch first;
} probing;

static bool sweep_body(const probing *p, hm_body body, const hm_collider *collider, hm_impact *impact) {
    if (hm_is_one_way(p->trip, body))
        return sweep_sole(p->trip, hm_position(&p->shape), p->motion.shift, collider, impact);
    if (p->trip->is_shoved)
        return hm_sweep(&p->shape, &p->motion, collider, NULL, impact) && !impact->started_inside;
    hm_trajectory path = hm_trajectory_of(&p->motion);
    return hm_sweep_apart(&p->shape, &path, collider, &HM_AT_REST, impact);
}

static bool keep_first(hm_body body, const hm_collider *collider, void *context) {
    probing *p = context;
    hm_impact impact;
    if (body.id == p->trip->shover.id || !sweep_body(p, body, collider, &impact))
        return true;
    hm_touch met = {{0, 0}, impact.time, collider, body, impact.point, impact.normal};
    if (hm_is_earlier(&met, &p->first))
        p->first = met;
    return true;
}

static hm_touch sweep_all(const hm_trip *trip, hm_vec2 from, hm_vec2 shift) {
    probing p = {trip, hm_put_at(&trip->shape, from), {shift, 0}, {.time = 1}};
    if (hm_dot(shift, shift) > 0)
        hm_world_visit(trip->world, hm_swept_area(trip, from, shift, HM_LEAST_MOVE), &trip->filter, keep_first, &p);
    p.first.at = hm_along(from, shift, p.first.time);
    return p.first;
}

/// A move may end so near the depth where touching becomes overlap that every sweep from there hits at once, even one
/// that leads away.
static bool is_pinned(const hm_touch *touch, hm_vec2 shift) {
    return touch->collider && touch->time == 0 && hm_dot(touch->normal, shift) > -0x1p-30 * hm_length(shift);
}

hm_touch hm_probe(const hm_trip *trip, hm_vec2 from, hm_vec2 shift) {
    hm_touch touch = sweep_all(trip, from, shift);
    for (int i = 0; i < MAX_EASINGS && is_pinned(&touch, shift); i++) {
        from = hm_along(from, touch.normal, HM_TOUCH_DEPTH / 2);
        if (!trip->is_shoved && hm_burier(trip, from))
            break;
        touch = sweep_all(trip, from, shift);
    }
    return touch;
}

static bool keep_least(hm_body body, const hm_collider *collider, void *context) {
    probing *p = context;
    if ((!p->first.collider || body.id < p->first.body.id) && hm_overlap(&p->shape, collider))
        p->first.collider = collider, p->first.body = body;
    return true;
}

const hm_collider *hm_burier(const hm_trip *trip, hm_vec2 at) {
    probing p = {.trip = trip, .shape = hm_put_at(&trip->shape, at)};
    hm_filter solid = trip->filter;
    solid.layers &= ~trip->one_way_layers;
    hm_world_visit(trip->world, hm_swept_area(trip, at, hm_v2(0, 0), HM_LEAST_MOVE), &solid, keep_least, &p);
    return p.first.collider;
}
