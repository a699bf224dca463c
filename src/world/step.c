#include "world/step.h"

#include "world/validate.h"

static void notice_edits(hm_world_state *state) {
    for (int i = 0; i < state->masks.rows.count; i++) {
        hm_mask_use *row = state->masks.rows.items + i;
        if (!row->mask || !hm_mask_table_refresh(&state->masks, row))
            continue;
        for (int slot = row->first_user; slot != HM_NOWHERE; slot = state->sources.items[slot].next_user)
            hm_activate(state, slot, HM_IS_CHANGED);
    }
}

static hm_status find_events(hm_world *world) {
    hm_key_list found = {0};
    hm_tally total = {0};
    hm_status status = hm_find_pairs(world, &found);
    if (status == HM_OK)
        status = hm_update_pairs(world, found, &total);
    return status == HM_OK ? hm_publish_pairs(world, total) : status;
}

static void finish(hm_world *world) {
    hm_world_state *state = &world->state;
    int chunk_count = hm_body_chunk_count(world);
    world->scratch.slot_count = state->heads.count;
    state->step++;
    state->active.count = 0;
    for (int chunk = 0; chunk < chunk_count; chunk++) {
        const int *list = hm_slot_list(world->scratch.moved_proxies.items, chunk);
        for (int i = 1; i <= list[0]; i++)
            if (state->motion_bounds.items[list[i]].is_leap || hm_is_drifting(state->index.items.items + list[i]))
                hm_activate(state, list[i], 0);
    }
    while (state->first_destroyed != HM_NOWHERE) {
        int slot = state->first_destroyed;
        state->first_destroyed = state->heads.items[slot].next_unused;
        hm_state_free_slot(state, slot);
    }
}

hm_status hm_begin_step(hm_world *world) {
    notice_edits(&world->state);
    return hm_advance_bodies(world);
}

hm_status hm_end_step(hm_world *world) {
    hm_note_sent_bodies(world);
    hm_status status = find_events(world);
    if (status == HM_OK)
        finish(world);
    else
        hm_retreat_bodies(world);
    HM_VALIDATE(hm_validate_world(&world->state));
    return status;
}
