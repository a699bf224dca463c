// The shortest way out of all the bodies that bury the character.
#include "base/angle.h"
#include "mover/trip.h"

#include <hitmask/query.h>

enum {
    MAX_LINKS = 8, ///< Ways out of one body at a time, laid end to end.
    MAX_DRAWS = 4, ///< Surfaces to slide along on the way back in.
    HEADINGS = 16
};

/// In px. Up to this, hm_collide() promises a way that is nearly the shortest.
static const double SURE_DEPTH = 64;

typedef struct escape {
    hm_trip solid; ///< Blind to one-way bodies. Its position is the buried one.
    hm_vec2 best;
    double length; ///< Of the way to best.
} escape;

/// Brings a free position as near the buried one as sliding can, and keeps it if it is the nearest yet.
static void offer(escape *e, hm_vec2 free) {
    hm_vec2 move = hm_sub(e->solid.at, free);
    for (int i = 0; i < MAX_DRAWS; i++) {
        hm_touch touch = hm_probe(&e->solid, free, move);
        free = touch.at;
        move = hm_sub(e->solid.at, free);
        if (touch.collider)
            move = hm_flatten(move, touch.normal);
    }
    double length = hm_way_length(e->solid.at, free);
    if (length < e->length && !hm_burier(&e->solid, free))
        e->best = free, e->length = length;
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
static void search_rings(escape *e, double limit) {
    hm_vec2 turn = hm_rotation(2 * HM_PI / HEADINGS), first = hm_has_up(&e->solid) ? e->solid.up : hm_v2(0, -1);
    for (double radius = 0; radius < hm_min(e->length, limit);) {
        radius = hm_min(radius * 1.125 + 0.25, limit);
        hm_vec2 way = hm_mul(first, radius);
        for (int i = 0; i < HEADINGS; i++, way = hm_rotate(way, turn))
            if (!hm_burier(&e->solid, hm_add(e->solid.at, way)))
                offer(e, hm_add(e->solid.at, way));
    }
}

bool hm_escape(hm_trip *trip, double limit) {
    const hm_collider *burier = hm_burier(trip, trip->at);
    if (!burier)
        return true;
    escape e = {*trip, trip->at, INFINITY};
    e.solid.filter.layers &= ~trip->one_way_layers;
    if (!follow_contacts(&e, burier, limit))
        search_rings(&e, limit);
    if (!(e.length <= limit + HM_LEAST_MOVE))
        return false;
    hm_note_graze(trip, e.best, hm_normalize(hm_sub(e.best, trip->at)));
    trip->at = e.best;
    return true;
}
