hitmask_add_core_sources(advance.c body.c cast.c change.c events.c gap_kernel.c getters.c growth.c hull.c joints.c
    mask_table.c mover_step.c moves.c narrow_phase.c nearby.c nearest.c neighbors.c pairs.c parts.c placement.c proxy.c
    results.c snapshot.c state.c step.c surface_normal.c surroundings.c validate.c witness.c world.c)
