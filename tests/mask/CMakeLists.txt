hitmask_add_test(mask_create SOURCES create.c EACH_UNIT)
hitmask_add_test(mask_strips SOURCES strips.c EACH_UNIT)
