hitmask_add_core_sources(batch.c bullets.c bullets_kernel.c hit_order.c survey.c target_grid.c)
