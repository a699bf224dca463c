hitmask_add_core_sources(collider.c)
