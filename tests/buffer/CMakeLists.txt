hitmask_add_test(buffer SOURCES buffer_test.c EACH_UNIT)
hitmask_add_test(buffer_draw SOURCES draw_test.c)
hitmask_add_test(clock SOURCES clock_test.c)
