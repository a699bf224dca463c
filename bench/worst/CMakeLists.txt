hitmask_add_bench(worst SOURCES worst.c)
