hitmask_add_core_sources(angle.c array.c base.c clock.c sort.c workers.c)
