hitmask_add_core_sources(angle.c base.c clock.c sort.c)
