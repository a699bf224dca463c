hitmask_add_core_sources(buffer.c convex.c draw.c image.c image_kernel.c runs_kernel.c scan.c scan_kernel.c upright.c)
