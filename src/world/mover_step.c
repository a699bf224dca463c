// A mover that the game owns, stepped against a world that has already made its own step.
#include "mover/context.h"
#include "world/surroundings.h"
#include "world/world.h"

hm_status hm_mover_step(hm_mover *mover, const hm_world *world, double time_step, const hm_mover_def *def) {
    hm_mover_def defaults = hm_default_mover_def();
    def = def ? def : &defaults;
    if (!mover || !world || !hm_is_valid_mover_def(def) || !hm_is_valid_move(mover->velocity, time_step) ||
        hm_mask_table_has_batch(&world->state.masks))
        return HM_INVALID_ARGUMENT;
    hm_collider shape = hm_place_pose(mover->shape, &(hm_pose){{0, 0}, mover->pose.angle, mover->pose.scale});
    hm_mover_settings settings;
    if (!hm_make_mover_settings(&settings, &shape, mover->pose.position, def))
        return HM_INVALID_ARGUMENT;
    hm_world_surroundings around = hm_surroundings_in(&world->state, world->state.step, hm_mover_filter(def));
    hm_mover_context m;
    hm_begin_mover(&m, mover, &settings, &around.base);
    hm_carry_and_finish_mover(&m, time_step);
    *mover = m.mover;
    return HM_OK;
}
