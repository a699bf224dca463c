hitmask_add_bench(scaling SOURCES scaling.c ../world/crowd.c)
