hitmask_add_core_sources(box_list_kernel.c carry.c cast.c corner.c cycle.c depenetrate.c drop.c entry.c floor.c
                         listed_cast.c mover.c neighborhood.c one_way.c own_move.c settings.c settle.c slide.c
                         surface.c upright.c walk.c)
