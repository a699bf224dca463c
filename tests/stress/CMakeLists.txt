add_library(hitmask_test_calls STATIC calls/bodies.c calls/casts.c calls/input.c calls/masks.c calls/pairs.c
                                      calls/parts.c calls/pictures.c calls/stage.c calls/surroundings.c calls/volleys.c)
hitmask_configure_target(hitmask_test_calls)
target_link_libraries(hitmask_test_calls PUBLIC hitmask_test_support PRIVATE hitmask_objects)

hitmask_add_fuzzer(calls SOURCES fuzz_calls.c LIBRARIES hitmask_test_calls hitmask_objects RUNS 3000
                   OPTIONS -max_len=600 -len_control=0)

hitmask_add_test(stress_calls SOURCES test_calls.c LIBRARIES hitmask_test_calls hitmask_objects EACH_UNIT)
hitmask_add_test(stress_allocations SOURCES test_allocations.c)
hitmask_add_test(stress_limits SOURCES test_limits.c)
hitmask_add_test(stress_awkward SOURCES test_awkward.c)
# Only a hang, or a cost of another order, takes this long.
set_tests_properties(stress_limits stress_awkward PROPERTIES TIMEOUT 300)

# The stated limit is for optimized builds.
find_package(Threads)
if(CMAKE_USE_PTHREADS_INIT)
    hitmask_add_test(stress_stack SOURCES test_stack.c LIBRARIES hitmask_objects Threads::Threads EACH_UNIT)
    if(NOT CMAKE_BUILD_TYPE STREQUAL "Release" OR HITMASK_SANITIZE)
        list(TRANSFORM HITMASK_UNITS PREPEND stress_stack. OUTPUT_VARIABLE stack_tests)
        set_tests_properties(${stack_tests} PROPERTIES DISABLED ON)
    endif()
endif()

if(TARGET hitmask::io)
    get_target_property(io_definitions hitmask-io HITMASK_IO_DEFINITIONS)
    if(NOT io_definitions MATCHES "(JANSSON|EXPAT|LIBZSTD)=0")
        hitmask_add_test(stress_loaders SOURCES test_loaders.c LIBRARIES hitmask::io)
        set_tests_properties(stress_loaders PROPERTIES TIMEOUT 300)
    endif()
endif()
if(HITMASK_ASSERTS AND UNIX)
    hitmask_add_test(validators SOURCES test_validators.c)
endif()
