hitmask_add_core_sources(advance.c array.c body.c bullets.c bullets_kernel.c cast.c events.c gap_kernel.c getters.c hull.c index.c index_kernel.c judge.c
                         mask_table.c moves.c nearby.c neighbors.c pairs.c placing.c results.c snapshot.c
                         state.c step.c target_grid.c witness.c workers.c world.c)
