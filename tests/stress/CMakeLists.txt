add_library(hitmask_test_calls STATIC calls/bodies.c calls/casts.c calls/input.c calls/masks.c calls/pairs.c
                                      calls/pictures.c calls/stage.c)
hitmask_configure_target(hitmask_test_calls)
target_link_libraries(hitmask_test_calls PUBLIC hitmask_test_support PRIVATE hitmask_objects)

hitmask_add_fuzzer(calls SOURCES fuzz_calls.c LIBRARIES hitmask_test_calls hitmask_objects RUNS 3000
                   OPTIONS -max_len=600 -len_control=0)
