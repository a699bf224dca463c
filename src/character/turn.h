// One character's part in a world's step. Its body moves at once, so that the others see it where it is, but its record
// changes only when the whole step has succeeded.
#pragma once
#include "mover/context.h"
#include "world/surroundings.h"

typedef struct hm_turn hm_turn;

struct hm_turn {
    hm_world_state *state;
    hm_character *character;
    hm_vec2 start;

    // Who rides whom, as the step begins. Each pile is a run of the order, with floors before their riders.
    hm_turn *floor, *first_rider, *next_rider;
    hm_turn *previous, *next; ///< In the order.
    hm_turn *top;             ///< The last of the run that it starts.

    bool is_absent;  ///< It is disabled, or cannot be placed.
    bool is_awake;   ///< What follows is set. Otherwise it stays as it is.
    bool is_carried; ///< The first pass is done with it. Until then the others do not see it.

    // The first pass.
    hm_turn *next_to_carry;
    const hm_turn *evictor;
    int evictions;

    // The second pass.
    hm_vec2 seat; ///< Where it was before a character under it moved.

    hm_mover_observer observer;
    hm_world_surroundings around;
    hm_mover_settings settings;
    hm_mover_context m;
    hm_route route;    ///< Of all that has moved it so far.
    hm_route own;      ///< Of its own move, timed by arc length.
    hm_vec2 own_start; ///< Where that began.
    hm_meetings meetings;
};

/// The turns of a step, one for each of the state's characters.
typedef struct hm_turns {
    hm_turn *items;
    hm_turn *first; ///< In the order, which ends with the spawns.
} hm_turns;

/// That of the character that is the body in a slot, or carries it. NULL for none. any is a turn of the same step.
HM_INLINE hm_turn *hm_turn_in(hm_turn *any, int slot) {
    const hm_character *character =
        slot == HM_NOWHERE ? NULL : hm_character_in(any->state, hm_root_of_body(any->state, slot));
    return character ? any + (character - any->character) : NULL;
}

HM_INLINE hm_turn *hm_turn_of(hm_turn *any, hm_body body) { return hm_turn_in(any, hm_slot_of(any->state, body)); }

/// False if the character's shape hits nothing, or it is out of range.
bool hm_make_character_settings(hm_mover_settings *settings, const hm_world_state *state,
                                const hm_character *character);

/// Starts a turn, or starts it again, from where the character began the step. False if it is absent.
bool hm_wake(hm_turn *turn);

/// Puts its body where its mover is. route, which may be NULL, is how it came there.
void hm_show(hm_turn *turn, const hm_route *route);

/// Whether its move, if it has one, asks for nothing that standing still does not.
bool hm_is_idle(const hm_character *character);

/// Writes the results to its record, after a step that has succeeded.
void hm_commit_turn(const hm_turn *turn);

/// order.c: sets up a turn for each character, and links them.
void hm_order_turns(hm_turns *turns, hm_world_state *state);

/// carry_pass.c: bodies carry and push the characters.
void hm_carry_characters(const hm_turns *turns);

/// move_pass.c: each makes its own move, and takes its riders along.
void hm_move_characters(const hm_turns *turns);
