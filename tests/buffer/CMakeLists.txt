hitmask_add_test(buffer SOURCES test_buffer.c EACH_UNIT)
hitmask_add_test(buffer_draw SOURCES test_draw.c)
hitmask_add_test(clock SOURCES test_clock.c)
