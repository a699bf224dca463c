// What a world's state keeps about a character. src/character moves it.
#pragma once
#include "sweep/route.h"

#include <hitmask/character.h>

enum { HM_MAX_MEETINGS = 8 };

/// A surface that the mover reported.
typedef struct hm_meeting {
    hm_surface surface;
    hm_texel texel;
    hm_side side;
} hm_meeting;

/// At most one for each body and side.
typedef struct hm_meetings {
    int count;
    hm_meeting items[HM_MAX_MEETINGS];
} hm_meetings;

typedef struct hm_character {
    int slot;
    bool has_move, drops; ///< In the next step.
    bool is_spawn;        ///< No step has placed it since it was put where it is.
    bool is_settled;      ///< The last step changed nothing, so another like it need not be made.
    hm_vec2 velocity;     ///< Of its move.
    double time_step;
    hm_mover_def def; ///< Its filter has been through hm_mover_filter.
    double corner_correction;
    hm_mover mover;       ///< After the last step. The shape and pose are not kept here, but in its body.
    hm_meetings meetings; ///< In the last step.
    hm_route routes[2];   ///< One for each of its body's sweeps. Valid if that has a detour.
} hm_character;

HM_INLINE void hm_respawn(hm_character *character) {
    character->mover = (hm_mover){.velocity = character->mover.velocity};
    character->has_move = character->drops = character->is_settled = false;
    character->is_spawn = true, character->meetings.count = 0;
}
