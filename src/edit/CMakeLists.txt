hitmask_add_core_sources(flip.c tiles.c)
