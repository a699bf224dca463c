hitmask_add_core_sources(cell.c mask.c packed.c pixels.c pixels_kernel.c refresh.c)
