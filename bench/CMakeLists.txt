if(NOT UNIX)
    hitmask_leave_out(bench "it needs a POSIX system")
    return()
endif()

add_library(hitmask_bench_harness STATIC harness.c pygame.c sprites.c)
hitmask_configure_target(hitmask_bench_harness)
target_include_directories(hitmask_bench_harness PUBLIC .)
target_link_libraries(hitmask_bench_harness PUBLIC hitmask_test_support hitmask::hitmask ${CMAKE_DL_LIBS})

add_custom_target(hitmask-bench)

# hitmask_add_bench(SUITE SOURCES a.c... [LIBRARIES hitmask::gl...])
# The program hitmask-bench-SUITE, and a quick run of it as a test labeled `bench`.
function(hitmask_add_bench suite)
    cmake_parse_arguments(BENCH "" "" "SOURCES;LIBRARIES" ${ARGN})
    set(target hitmask-bench-${suite})
    add_executable(${target} ${BENCH_SOURCES})
    hitmask_configure_target(${target})
    target_link_libraries(${target} PRIVATE hitmask_bench_harness ${BENCH_LIBRARIES})
    add_dependencies(hitmask-bench ${target})
    add_test(NAME bench.${suite} COMMAND ${target} --quick)
    set_tests_properties(bench.${suite} PROPERTIES LABELS bench)
endfunction()

set(built "")
foreach(suite pairs world buffer edit mover scaling worst)
    add_subdirectory(${suite})
    if(TARGET hitmask-bench-${suite})
        string(APPEND built "${suite}\n")
    endif()
endforeach()
# For scripts/run.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/suites.txt "${built}")
