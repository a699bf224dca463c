hitmask_add_core_sources(batch.c bullets.c bullets_kernel.c target_grid.c)
