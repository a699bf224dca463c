// One step of a kinematic character controller, and the stages that it goes through.
//
// Within a step the character moves in exact contact with surfaces, so that it fits wherever its shape does. Only the
// last stage backs it off by the gap.
#pragma once
#include "mover/settings.h"
#include "mover/surroundings.h"

#include <string.h>

/// In px. A move shorter than this is the rounding of a contact, and not progress.
#define HM_LEAST_MOVE (1.0 / 256)

/// A unit normal whose part along some axis is less than this counts as square to it.
#define HM_LEAST_TILT (1.0 / 1024)

/// Where a shape cast ended.
typedef struct hm_cast_hit {
    hm_vec2 position;            ///< The character's.
    double time;                 ///< The fraction of the move done.
    const hm_collider *collider; ///< What stopped it, as in hm_candidate. With NULL nothing did, and the rest is zero.
    hm_body body;
    hm_vec2 point;
    hm_vec2 normal; ///< Of the edges that met: a stair step's, not its slope's.
    bool is_one_way;
} hm_cast_hit;

/// A contact to back off from: where the character was, and the way out.
typedef struct hm_contact_plane {
    hm_vec2 position, normal;
} hm_contact_plane;

/// Is told where a character goes and what it meets.
typedef struct hm_mover_observer hm_mover_observer;

struct hm_mover_observer {
    /// It has come straight to position. time is that of the world's step, and so 1 all through its own move.
    void (*passed)(hm_mover_observer *self, hm_vec2 position, double time);
    void (*met)(hm_mover_observer *self, hm_side side, const hm_surface *surface);
};

typedef struct hm_neighborhood hm_neighborhood;

typedef struct hm_mover_context {
    const hm_mover_settings *settings;
    const hm_surroundings *surroundings;
    hm_mover_observer *observer; ///< May be NULL.

    // What casts see.
    const hm_neighborhood *neighborhood; ///< Makes them quicker once time is 1. May be NULL.
    double time;          ///< Of the world's step. It is under 1 only while bodies carry and push the character.
    bool ignores_one_way; ///< Solid bodies alone count.
    bool is_walking;      ///< A one-way body's top is then anything that it can step onto.

    // What it starts with, and what bodies then do to it.
    bool was_on_floor;
    bool is_held;       ///< It is stuck, unless it has a way out that keeps it on its side.
    bool is_crushed;    ///< Bodies closed on it in this step.
    bool is_overrun;    ///< They went so deep that it is stuck for this step, even if they have passed on.
    bool may_be_spawn;  ///< Nothing says which side of a body it is on.
    bool was_buried;    ///< It was a spawn, and has come out of a body.
    bool drops;         ///< It is to fall through its one-way floor.
    hm_surface support; ///< The body that carries it: its floor, or what it stays with while it is held.
    hm_body crushers[2];

    // Its own move.
    bool is_displaced;            ///< It was put against a body before its own move, with no gap yet.
    bool is_gliding;              ///< It is getting over stair steps, and may lose a little ground to do so.
    bool is_halted;               ///< It stood still, or ended against something.
    hm_vec2 retreat;              ///< If so, the unit direction back from that, or zero.
    double nudged;                ///< How much of its corner correction it has used.
    hm_contact_plane ground;      ///< Valid while on_floor.
    hm_contact_plane contacts[2]; ///< The last two other contacts, the latest first.

    hm_vec2 position;
    hm_mover mover; ///< The result so far. Its position is the one that the step began with, until the step ends.
} hm_mover_context;

HM_INLINE bool hm_has_up(const hm_mover_context *m) { return m->settings->up.x != 0 || m->settings->up.y != 0; }

HM_INLINE bool hm_is_rising(const hm_mover_context *m) {
    return hm_dot(m->mover.velocity, m->settings->up) > hm_length(m->mover.velocity) * 0x1p-20;
}

HM_INLINE bool hm_is_one_way(const hm_mover_context *m, const hm_candidate *candidate) {
    return m->settings->one_way_layers >> candidate->layer & 1;
}

/// v without its part along a unit normal.
HM_INLINE hm_vec2 hm_flatten(hm_vec2 v, hm_vec2 normal) { return hm_along(v, normal, -hm_dot(v, normal)); }

HM_INLINE double hm_distance_between(hm_vec2 from, hm_vec2 to) { return hm_length(hm_sub(to, from)); }

HM_INLINE hm_collider hm_put_at(const hm_collider *collider, hm_vec2 position) {
    hm_collider moved = *collider;
    hm_set_position(&moved, position);
    return moved;
}

HM_INLINE double hm_height_over_foot(const hm_mover_context *m, const hm_cast_hit *hit) {
    return hm_dot(hm_sub(hit->point, hm_add(hit->position, m->settings->foot)), m->settings->up);
}

/// Moves the character to a point on the path that it really takes, as opposed to one that it only tries.
HM_INLINE void hm_go_to(hm_mover_context *m, hm_vec2 position) {
    m->position = position;
    if (m->observer)
        m->observer->passed(m->observer, position, m->time);
}

HM_INLINE void hm_tell_contact(const hm_mover_context *m, hm_side side, const hm_surface *surface) {
    if (m->observer)
        m->observer->met(m->observer, side, surface);
}

/// Records that the character ended a move against something, and so backs off the way it came.
HM_INLINE void hm_halt(hm_mover_context *m, hm_vec2 move) {
    m->is_halted = true, m->retreat = hm_neg(hm_normalize(move));
}

HM_INLINE hm_vec2 hm_as_floats(hm_vec2 v) { return hm_v2((double)(float)v.x, (double)(float)v.y); }

/// The distance between floats of this size.
HM_INLINE double hm_float_step(double value) {
    float size = (float)hm_max(fabs(value), 1);
    uint32_t bits;
    memcpy(&bits, &size, sizeof bits);
    bits &= 0x7f800000u;
    memcpy(&size, &bits, sizeof size);
    return (double)size * 0x1p-23;
}

// mover.c: a step is hm_begin_mover, hm_carry unless no time has passed, and hm_finish_mover.

void hm_begin_mover(hm_mover_context *m, const hm_mover *before, const hm_mover_settings *settings,
                    const hm_surroundings *surroundings);

/// Frees it from what it overlaps, moves it by its velocity, and completes m->mover.
void hm_finish_mover(hm_mover_context *m, double time_step);

/// The last two together. Where nothing near has moved, the bodies are looked up only once.
void hm_carry_and_finish_mover(hm_mover_context *m, double time_step);

// cast.c: the bodies as the character meets them, at m->time.

/// The rectangle that the character covers as it moves, grown by margin.
hm_rect hm_swept_area(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation, double margin);

/// A candidate at m->time. It may go into storage.
const hm_collider *hm_candidate_now(const hm_mover_context *m, const hm_candidate *candidate, hm_collider *storage);

/// Tries a move from a position that is outside every solid body.
hm_cast_hit hm_shape_cast(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation);

/// The same, for a caller that needs only the position, which it updates. Returns whether it hit anything.
bool hm_advance(const hm_mover_context *m, hm_vec2 *position, hm_vec2 translation);

/// hm_shape_cast while the bodies move on, until a later time. It passes through those that it starts in, and the
/// crushers.
hm_cast_hit hm_shape_cast_until(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation, double until);

/// Whether the character can go straight from one position to another, and is free there.
bool hm_can_reach(const hm_mover_context *m, hm_vec2 from, hm_vec2 to);

/// The fraction of a ray that is clear of bodies.
double hm_ray_cast(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation);

/// Whether the character overlaps a solid body at a position. found, which may be NULL, gets the one of least id.
bool hm_overlaps_solid(const hm_mover_context *m, hm_vec2 position, hm_candidate *found);

// carry.c, depenetrate.c and drop.c: what happens to it before it moves itself.

/// Follows the world's step, in which its support carries it and other bodies push it.
void hm_carry(hm_mover_context *m);

/// Takes it out of the bodies that it overlaps. If there is no way, it is held, and this returns false.
bool hm_depenetrate(hm_mover_context *m);

/// hm_depenetrate for a character that overlaps nothing. Otherwise false, with a body in overlapped, which may be NULL.
bool hm_release_if_free(hm_mover_context *m, hm_candidate *overlapped);

/// Goes to the nearest free position that floats can hold. False if there is none.
bool hm_depenetrate_to_floats(hm_mover_context *m);

/// Puts it back on top of its one-way floor if its foot has sunk in, or sends it on through if it drops.
void hm_meet_one_way_floor(hm_mover_context *m, double time_step);

// own_move.c, cycle.c, slide.c and walk.c: its own move.

/// Moves it by its velocity, and settles it. False if it has no free position to end in.
bool hm_move_itself(hm_mover_context *m, double time_step);

/// Takes back that move, which began at start with velocity, if steady input would only bring it back there.
void hm_break_cycle(hm_mover_context *m, hm_vec2 start, hm_vec2 velocity, double time_step);

/// Moves through the air. On landing it sets on_floor, and returns how far across it had left to go.
double hm_slide(hm_mover_context *m, hm_vec2 move);

/// Follows the ground for a signed distance across. If it leaves the floor, it returns how far it had left to go.
double hm_walk(hm_mover_context *m, double distance);

// settle.c: where it ends.

void hm_note_contact(hm_mover_context *m, hm_vec2 position, hm_vec2 normal);

/// Backs off from the last contacts, to a position that is still free when rounded to floats. start is where its own
/// move began. False if there is no such position.
bool hm_settle(hm_mover_context *m, hm_vec2 start, hm_vec2 move);
