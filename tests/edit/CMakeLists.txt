hitmask_add_test(tiles SOURCES tiles_test.c expect.c)
