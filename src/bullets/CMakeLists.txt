hitmask_add_core_sources(bullets.c bullets_kernel.c target_grid.c)
