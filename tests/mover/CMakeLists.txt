hitmask_add_test(mover SOURCES test_mover.c stage.c)
hitmask_add_test(mover_bodies SOURCES test_bodies.c stage.c)
hitmask_add_test(mover_runs SOURCES test_runs.c stage.c)
hitmask_add_test(mover_traffic SOURCES test_traffic.c stage.c)
