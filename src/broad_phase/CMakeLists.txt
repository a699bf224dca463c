hitmask_add_core_sources(broad_phase.c broad_phase_kernel.c nearest.c validate.c volume.c)
