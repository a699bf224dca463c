hitmask_add_test(draw SOURCES test_draw.c)
