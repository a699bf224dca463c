hitmask_add_core_sources(blit_kernel.c carve.c edit.c flip.c stroke_kernel.c tiles.c)
