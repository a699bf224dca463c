// Making characters, giving them their moves, and reading them.
#include "mover/settings.h"
#include "world/change.h"
#include "world/world.h"

hm_character_def hm_default_character_def(void) { return (hm_character_def){.mover = hm_default_mover_def()}; }

static bool is_valid_character_def(const hm_character_def *def) {
    for (size_t i = 0; i < sizeof def->reserved / sizeof *def->reserved; i++)
        if (def->reserved[i])
            return false;
    return hm_is_valid_mover_def(&def->mover) && def->corner_correction >= 0 && isfinite(def->corner_correction);
}

hm_status hm_body_set_character(hm_world *world, hm_body body, const hm_character_def *def) {
    hm_character_def settings = def ? *def : hm_default_character_def();
    int slot = 0;
    hm_status status = hm_find_body(world, body, &slot);
    if (status != HM_OK)
        return status;
    if (!is_valid_character_def(&settings) || hm_parent_of(&world->state, slot) != HM_NOWHERE)
        return HM_INVALID_ARGUMENT;
    hm_world_state *state = &world->state;
    if (!state->sources.items[slot].character) {
        if (!HM_RESERVE(state->characters, state->characters.count + 1, &world->allocator))
            return HM_OUT_OF_MEMORY;
        state->characters.items[state->characters.count++] = (hm_character){.slot = slot, .is_spawn = true};
        state->sources.items[slot].character = state->characters.count;
        hm_activate(state, slot, 0)->move_kind = HM_NO_MOVE;
        hm_cancel_growth(state, slot);
    }
    hm_character *character = state->characters.items + state->sources.items[slot].character - 1;
    character->def = settings.mover, character->def.filter = hm_mover_filter(&settings.mover);
    character->corner_correction = settings.corner_correction, character->is_settled = false;
    return HM_OK;
}

hm_status hm_body_clear_character(hm_world *world, hm_body body) {
    int slot = 0;
    hm_status status = hm_find_body(world, body, &slot);
    if (status == HM_OK && hm_character_in(&world->state, slot)) {
        hm_state_remove_character(&world->state, slot);
        hm_reshape_parts(&world->state, slot);
    }
    return status;
}

static hm_status find_character(const hm_world *world, hm_body body, hm_character **character) {
    int slot = 0;
    hm_status status = hm_find_body(world, body, &slot);
    if (status != HM_OK)
        return status;
    *character = hm_character_in(&world->state, slot);
    return *character ? HM_OK : HM_INVALID_ARGUMENT;
}

hm_status hm_character_move(hm_world *world, hm_body body, hm_vec2 velocity, double time_step) {
    hm_character *character = NULL;
    hm_status status = find_character(world, body, &character);
    if (status != HM_OK)
        return status;
    if (!hm_is_valid_move(velocity, time_step))
        return HM_INVALID_ARGUMENT;
    character->has_move = true, character->velocity = velocity, character->time_step = time_step;
    return HM_OK;
}

hm_status hm_character_drop(hm_world *world, hm_body body) {
    hm_character *character = NULL;
    hm_status status = find_character(world, body, &character);
    if (status == HM_OK)
        character->drops = true;
    return status;
}

hm_mover hm_character_state(const hm_world *world, hm_body body) {
    hm_character *character = NULL;
    if (find_character(world, body, &character) != HM_OK)
        return (hm_mover){.on_floor = false};
    hm_mover mover = character->mover;
    mover.shape = world->state.sources.items[character->slot].shape;
    mover.pose = world->state.placements.items[character->slot].pose;
    return mover;
}
