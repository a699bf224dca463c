hitmask_add_core_sources(batch.c cell_kernel.c contents.c extreme_kernel.c mask.c packed.c pixels.c pixels_kernel.c profile.c
                         refresh.c refresh_kernel.c strips.c strips_kernel.c validate.c)
