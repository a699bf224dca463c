hitmask_add_bench(mover SOURCES steps.c)
