hitmask_add_core_sources(
    area.c bounds.c collider.c contact.c convex.c distance.c distance_kernel.c impact.c normal.c obstacle.c overlap.c
    overlap_kernel.c patch.c point.c ray.c ray_kernel.c ray_leaf.c sweep.c sweep_kernel.c sweep_leaves.c)
