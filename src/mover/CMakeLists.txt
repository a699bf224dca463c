hitmask_add_core_sources(carry.c escape.c floor.c lay.c mover.c probe.c settle.c slide.c walk.c)
