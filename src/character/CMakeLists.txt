hitmask_add_core_sources(calls.c carry_pass.c contacts.c move_pass.c order.c touched_texel.c turn.c world_step.c)
