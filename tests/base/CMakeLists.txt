hitmask_add_test(base SOURCES base.c)
