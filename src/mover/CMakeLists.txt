hitmask_add_core_sources(carry.c cast.c depenetrate.c drop.c entry.c floor.c mover.c one_way.c settings.c settle.c
                         slide.c surface.c walk.c)
