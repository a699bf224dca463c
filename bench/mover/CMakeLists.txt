hitmask_add_bench(mover SOURCES capsules_box2d3.c crowd.c steps.c LIBRARIES hitmask_bench_box2d)
