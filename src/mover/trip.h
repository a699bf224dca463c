// One step of one character, and the stages that it goes through.
//
// Within a step the character moves in exact contact with surfaces, so that it fits wherever its shape does. Only the
// last stage backs it off by the gap.
#pragma once
#include "query/collider.h"

#include <hitmask/mover.h>

/// In px. A move shorter than this is the rounding of a contact, and not progress.
#define HM_LEAST_MOVE (1.0 / 256)

/// A unit normal whose part along some axis is less than this counts as square to it.
#define HM_LEAST_TILT (1.0 / 1024)

/// Where a straight move ended.
typedef struct hm_touch {
    hm_vec2 at;                  ///< The character's position.
    double time;                 ///< The fraction of the move done.
    const hm_collider *collider; ///< What stopped it. With NULL nothing did, and the rest is zero.
    hm_body body;
    hm_vec2 point;
    hm_vec2 normal; ///< Of the edges that met: a stair step's, not its slope's.
} hm_touch;

/// By time, and then by id. other may be no touch at all.
HM_INLINE bool hm_is_earlier(const hm_touch *touch, const hm_touch *other) {
    return !other->collider || touch->time < other->time ||
           (touch->time == other->time && touch->body.id < other->body.id);
}

/// A contact to back off from.
typedef struct hm_graze {
    hm_vec2 at, normal;
} hm_graze;

typedef struct hm_trip {
    const hm_world *world;
    hm_filter filter;
    uint64_t one_way_layers;
    hm_collider shape;
    hm_collider sole;   ///< What one-way bodies meet. Set only if there are any.
    hm_rect bounds;     ///< The shape's, relative to its position.
    hm_vec2 foot;       ///< The middle of the shape's bottom edge, relative to its position.
    hm_vec2 up, across; ///< Unit vectors, or both zero.
    double steepest;    ///< A floor's greatest rise for each px across.
    double flattest;    ///< A floor normal's least part along up.
    double riser;       ///< The highest stair step in a floor's slope.
    double step_height, snap_distance, roughness, max_push, gap;

    bool is_walking;
    bool is_shoved;     ///< Moved by a body: it may start inside others, and no surface is a floor.
    hm_body shover;     ///< That body, which it does not meet.
    hm_vec2 squeeze;    ///< The unit direction in which a body moved it and another held it back, or zero.
    bool was_buried;    ///< It began the step inside a body, and no body has moved it.
    bool is_displaced;  ///< It was put against a body before its own move, with no gap yet.
    bool is_gliding;    ///< It is getting over stair steps, and may lose a little ground to do so.
    bool is_halted;     ///< It stood still, or ended against something.
    hm_vec2 retreat;    ///< If so, the unit direction back from that, or zero.
    hm_graze ground;    ///< Valid while on_floor.
    hm_graze grazes[2]; ///< The last two other contacts, the latest first.
    hm_vec2 at;
    hm_mover mover; ///< The result so far, but for the position.
} hm_trip;

HM_INLINE bool hm_has_up(const hm_trip *trip) { return trip->up.x != 0 || trip->up.y != 0; }

/// v without its part along a unit normal.
HM_INLINE hm_vec2 hm_flatten(hm_vec2 v, hm_vec2 normal) { return hm_along(v, normal, -hm_dot(v, normal)); }

HM_INLINE double hm_way_length(hm_vec2 from, hm_vec2 to) { return hm_length(hm_sub(to, from)); }

HM_INLINE hm_collider hm_put_at(const hm_collider *collider, hm_vec2 at) {
    hm_collider moved = *collider;
    hm_set_position(&moved, at);
    return moved;
}

HM_INLINE double hm_height_over_foot(const hm_trip *trip, const hm_touch *touch) {
    return hm_dot(hm_sub(touch->point, hm_add(touch->at, trip->foot)), trip->up);
}

/// Records that the character ended a move against something, and so backs off the way it came.
HM_INLINE void hm_halt(hm_trip *trip, hm_vec2 move) {
    trip->is_halted = true, trip->retreat = hm_neg(hm_normalize(move));
}

HM_INLINE hm_vec2 hm_as_floats(hm_vec2 at) { return hm_v2((double)(float)at.x, (double)(float)at.y); }

// probe.c: the world as the character meets it.

bool hm_is_one_way(const hm_trip *trip, hm_body body);

/// The rectangle that the character covers as it moves by shift, grown by margin.
hm_rect hm_swept_area(const hm_trip *trip, hm_vec2 from, hm_vec2 shift, double margin);

/// Whether the edge of a one-way body that the sole meets, at a position and moving by shift, is part of its top.
/// An upright edge is if it is a stair step.
bool hm_is_top(const hm_trip *trip, hm_vec2 at, hm_vec2 shift, hm_vec2 normal, const hm_collider *body);

/// Tries a move from a position that is outside every solid body.
hm_touch hm_probe(const hm_trip *trip, hm_vec2 from, hm_vec2 shift);

/// The solid body of least id that the character overlaps at a position, or NULL.
const hm_collider *hm_burier(const hm_trip *trip, hm_vec2 at);

// carry.c and escape.c: what happens to it before it moves itself.

/// Lets the bodies that moved carry and push it. False if they crush it.
bool hm_carry(hm_trip *trip, hm_body floor);

/// Takes the shortest way out of the bodies that bury it, or goes straight up out of its floor. False if there is no
/// way.
bool hm_escape(hm_trip *trip, bool was_on_floor);

/// Puts it back on top of its one-way floor, if a new frame or a turn of that floor has sunk its sole.
void hm_rise_onto(hm_trip *trip, hm_body floor);

/// Goes to the nearest free position that floats can hold. False if there is none.
bool hm_escape_to_floats(hm_trip *trip);

// slide.c and walk.c: its own move.

/// Moves through the air. On landing it sets on_floor, and returns how far across it had left to go.
double hm_fly(hm_trip *trip, hm_vec2 move);

/// Follows the ground for a signed distance across. If it leaves the floor, it returns how far it had left to go.
double hm_walk(hm_trip *trip, double distance);

// settle.c: where it ends.

/// The gap to keep at a position.
double hm_gap_at(hm_vec2 at);

void hm_note_graze(hm_trip *trip, hm_vec2 at, hm_vec2 normal);

/// Backs off from the last contacts, to a position that is still free when rounded to floats. start is where its own
/// move began. False if there is no such position.
bool hm_settle(hm_trip *trip, hm_vec2 start, hm_vec2 move);
