hitmask_add_core_sources(dispatch.c)
