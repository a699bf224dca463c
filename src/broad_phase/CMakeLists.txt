hitmask_add_core_sources(broad_phase.c broad_phase_kernel.c validate.c volume.c)
