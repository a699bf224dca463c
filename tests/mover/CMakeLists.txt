hitmask_add_test(mover SOURCES mover_test.c stage.c)
hitmask_add_test(mover_bodies SOURCES bodies_test.c stage.c)
hitmask_add_test(mover_runs SOURCES runs_test.c stage.c)
