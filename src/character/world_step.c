// A world's whole step: plain bodies, then characters, then events.
#include "character/turn.h"
#include "world/step.h"

hm_status hm_world_step(hm_world *world) {
    if (!world || hm_mask_table_has_batch(&world->state.masks))
        return HM_INVALID_ARGUMENT;
    int count = world->state.characters.count;
    if (!HM_RESERVE(world->scratch.turns, count * (int64_t)sizeof(hm_turn), &world->allocator))
        return HM_OUT_OF_MEMORY;
    hm_status status = hm_begin_step(world);
    if (status != HM_OK)
        return status;
    hm_turns turns = {world->scratch.turns.untyped.items, NULL};
    if (count) {
        hm_order_turns(&turns, &world->state);
        hm_carry_characters(&turns);
        hm_move_characters(&turns);
    }
    status = hm_end_step(world);
    for (int i = 0; i < count && status == HM_OK; i++)
        hm_commit_turn(turns.items + i);
    return status;
}
