hitmask_add_bench(pairs SOURCES building.c cast.c pairs.c posed.c sampled.c sweeps.c whole.c)
