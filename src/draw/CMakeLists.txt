hitmask_add_core_sources(canvas.c fill.c fill_box.c fill_mask.c scene.c)
