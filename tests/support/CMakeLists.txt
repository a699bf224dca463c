# Free of cmocka and of the core's internals, so that benchmarks and cross-compiled programs can use it too.
add_library(hitmask_test_support STATIC art.c awkward.c hash.c heap.c promises.c reference.c)
hitmask_configure_target(hitmask_test_support)
target_include_directories(hitmask_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/include)
