hitmask_add_bench(mover SOURCES crowd.c steps.c)
