hitmask_add_core_sources(canvas.c fill.c scene.c)
