// The shortest way out of all the bodies that bury the character.
#include "base/angle.h"
#include "mover/lay.h"

#include <hitmask/query.h>

enum {
    MAX_LINKS = 8,  ///< Ways out of one body at a time, laid end to end.
    MAX_DRAWS = 4,  ///< Surfaces to slide along on the way back in.
    MAX_LIFTS = 16, ///< Heights tried straight up.
    HEADINGS = 16
};

/// In px. Up to this, hm_collide() promises a way that is nearly the shortest.
static const double SURE_DEPTH = 64;

typedef struct escape {
    hm_trip solid; ///< Blind to one-way bodies. Its position is the buried one.
    hm_vec2 best;
    double length; ///< Of the way to best.
} escape;

static void keep_nearest(escape *e, hm_vec2 at) {
    double length = hm_way_length(e->solid.at, at);
    if (length < e->length && !hm_burier(&e->solid, at))
        e->best = at, e->length = length;
}

/// Brings a free position as near the buried one as sliding can.
static void offer(escape *e, hm_vec2 outside) {
    hm_vec2 move = hm_sub(e->solid.at, outside);
    for (int i = 0; i < MAX_DRAWS; i++) {
        hm_touch touch = hm_probe(&e->solid, outside, move);
        outside = touch.at;
        move = hm_sub(e->solid.at, outside);
        if (touch.collider)
            move = hm_flatten(move, touch.normal);
    }
    keep_nearest(e, outside);
}

/// Leaves one body after another. Returns whether that settles it: no other way can be much shorter, or short enough.
static bool follow_contacts(escape *e, const hm_collider *burier, double limit) {
    hm_vec2 at = e->solid.at;
    for (int link = 0; link < MAX_LINKS; link++) {
        hm_collider shape = hm_put_at(&e->solid.shape, at);
        hm_contact contact;
        if (!hm_collide(&shape, burier, &contact))
            break;
        if (link == 0 && limit < SURE_DEPTH && contact.depth > 1.25 * limit + 0.5)
            return true;
        at = hm_along(at, contact.normal, contact.depth);
        burier = hm_burier(&e->solid, at);
        if (!burier) {
            e->best = at, e->length = hm_way_length(e->solid.at, at);
            if (link > 0)
                offer(e, at);
            return link == 0 && e->length <= limit;
        }
    }
    return false;
}

/// Tries ever wider rings of positions. Up comes first, and so wins a tie.
static void search_rings(escape *e, double limit, void (*try_at)(escape *e, hm_vec2 at)) {
    hm_vec2 turn = hm_rotation(2 * HM_PI / HEADINGS), first = hm_has_up(&e->solid) ? e->solid.up : hm_v2(0, -1);
    double radius = 0;
    while (radius < hm_min(e->length, limit)) {
        radius = hm_min(radius * 1.125 + 0.25, limit);
        hm_vec2 way = hm_mul(first, radius);
        for (int i = 0; i < HEADINGS; i++, way = hm_rotate(way, turn))
            try_at(e, hm_add(e->solid.at, way));
    }
}

static void try_sliding_in(escape *e, hm_vec2 at) {
    if (!hm_burier(&e->solid, at))
        offer(e, at);
}

static escape escape_from(const hm_trip *trip) {
    escape e = {*trip, trip->at, INFINITY};
    e.solid.filter.layers &= ~trip->one_way_layers;
    return e;
}

/// Whether the way to a position passes through no body but those that bury the character.
static bool is_in_reach(const escape *e, hm_vec2 at) {
    hm_trip shoved = e->solid;
    shoved.is_shoved = true;
    return hm_way_length(hm_probe(&shoved, shoved.at, hm_sub(at, shoved.at)).at, at) < HM_LEAST_MOVE;
}

/// As is_in_reach(), but the way may bend round a stair step.
static bool can_slide_to(const escape *e, hm_vec2 at) {
    hm_trip shoved = e->solid;
    shoved.is_shoved = true;
    if (hm_way_length(shoved.at, at) >= shoved.roughness)
        hm_fly(&shoved, hm_sub(at, shoved.at));
    return hm_way_length(shoved.at, at) < shoved.roughness;
}

static void try_as_floats(escape *e, hm_vec2 at) { keep_nearest(e, hm_as_floats(at)); }

static void try_sliding_to_floats(escape *e, hm_vec2 at) {
    escape trial = *e;
    try_as_floats(&trial, at);
    if (trial.length < e->length && can_slide_to(e, trial.best))
        *e = trial;
}

/// The shortest way out of a slope leads downhill, so a character that only changes frames would creep down it.
static void prefer_lifting(escape *e) {
    const hm_trip *trip = &e->solid;
    double limit = hm_min(hm_max(trip->step_height, e->length / trip->flattest + trip->riser), trip->max_push);
    double spacing = hm_max(trip->roughness, limit / MAX_LIFTS);
    for (int i = 1; i * spacing <= limit; i++) {
        hm_vec2 above = hm_along(trip->at, trip->up, i * spacing), normal;
        if (hm_burier(trip, above))
            continue;
        hm_touch below = hm_probe(trip, above, hm_sub(trip->at, above));
        if (!below.collider || !is_in_reach(e, below.at))
            return;
        hm_lay lay = hm_feel(trip, &below, HM_FEEL_FAR);
        if (hm_is_floor(trip, &below, &lay, &normal))
            e->best = below.at;
        return;
    }
}

/// One that is squeezed may slip past a corner, but must go through neither of the bodies that squeeze it.
static bool slips_aside(const escape *e) {
    return hm_dot(hm_sub(e->best, e->solid.at), e->solid.squeeze) > -e->length / 2 && is_in_reach(e, e->best);
}

bool hm_escape(hm_trip *trip, bool was_on_floor) {
    const hm_collider *burier = hm_burier(trip, trip->at);
    if (!burier)
        return true;
    bool is_squeezed = hm_length(trip->squeeze) > 0;
    double limit = is_squeezed ? hm_min(trip->max_push, trip->step_height) : trip->max_push;
    escape e = escape_from(trip);
    if (!follow_contacts(&e, burier, limit))
        search_rings(&e, limit, try_sliding_in);
    if (!(e.length <= limit + HM_LEAST_MOVE) || (is_squeezed && !slips_aside(&e)))
        return false;
    // A spawn may lie under many bodies, but one that bodies have moved must not come out beyond a wall.
    trip->was_buried = hm_length(trip->mover.carried) == 0;
    if (!trip->was_buried && !can_slide_to(&e, e.best))
        return false;
    if (was_on_floor && !is_squeezed)
        prefer_lifting(&e);
    hm_note_graze(trip, e.best, hm_normalize(hm_sub(e.best, trip->at)));
    trip->at = e.best, trip->is_displaced = true;
    return true;
}

void hm_rise_onto(hm_trip *trip, hm_body floor) {
    if (hm_probe(trip, trip->at, hm_mul(trip->up, -2 * trip->gap)).collider)
        return;
    hm_vec2 above = hm_probe(trip, trip->at, hm_mul(trip->up, trip->step_height + trip->gap)).at;
    hm_touch top = hm_probe(trip, above, hm_sub(trip->at, above));
    if (top.collider && top.body.id == floor.id)
        trip->at = top.at, trip->is_displaced = true;
}

bool hm_escape_to_floats(hm_trip *trip) {
    escape e = escape_from(trip);
    search_rings(&e, trip->max_push, try_sliding_to_floats);
    // The shortest way out of a burial may lead into a pocket, and a longer one may still be open.
    if (e.length == INFINITY && trip->was_buried) {
        e.solid.at = trip->mover.pose.position;
        search_rings(&e, trip->max_push, try_as_floats);
    }
    trip->at = e.best;
    return e.length < INFINITY;
}
