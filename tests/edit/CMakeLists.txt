hitmask_add_test(carve SOURCES carve_test.c expect.c EACH_UNIT)
hitmask_add_test(edit SOURCES edit_test.c expect.c EACH_UNIT)
hitmask_add_test(tiles SOURCES tiles_test.c expect.c)
