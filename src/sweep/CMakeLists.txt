hitmask_add_core_sources(chain.c chain_kernel.c chain_leaves.c chain_sweep.c circle.c impact.c moving_body.c ray.c
    ray_kernel.c ray_leaf.c route.c sweep.c sweep_kernel.c sweep_leaves.c trajectory.c)
