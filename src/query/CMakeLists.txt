hitmask_add_core_sources(area.c bounds.c collider.c contact.c convex.c distance.c distance_kernel.c dop.c inscribed.c
    normal.c obstacle.c overlap.c overlap_kernel.c patch.c point.c)
hitmask_add_core_sources(box_moments.c convex_moments.c outline_kernel.c)
