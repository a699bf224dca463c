hitmask_add_test(mask_create SOURCES test_create.c EACH_UNIT)
hitmask_add_test(mask_strips SOURCES test_strips.c EACH_UNIT)
