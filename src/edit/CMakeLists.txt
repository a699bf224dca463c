hitmask_add_core_sources(blit_kernel.c budget.c carve.c convolve.c derive.c edit.c flip.c flood.c measure.c morph.c
                         outlines.c picture.c pieces.c polygons.c simplify.c stroke_kernel.c tiles.c trace.c)
