find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_subdirectory(support)

# hitmask_add_test(NAME SOURCES a.c... [LIBRARIES hitmask::io...] [EACH_UNIT])
# A cmocka program. Without LIBRARIES it links the core's objects and sees their internals.
# EACH_UNIT runs it once for each value of HITMASK_SIMD.
function(hitmask_add_test name)
    cmake_parse_arguments(TEST "EACH_UNIT" "" "SOURCES;LIBRARIES" ${ARGN})
    if(NOT TEST_LIBRARIES)
        set(TEST_LIBRARIES hitmask_objects)
    endif()
    add_executable(test_${name} ${TEST_SOURCES})
    hitmask_configure_target(test_${name})
    target_link_libraries(test_${name} PRIVATE hitmask_test_support ${TEST_LIBRARIES} PkgConfig::CMOCKA)
    if(TEST_EACH_UNIT)
        foreach(unit scalar sse2 avx2 avx512)
            add_test(NAME ${name}.${unit} COMMAND test_${name})
            set_tests_properties(${name}.${unit} PROPERTIES ENVIRONMENT HITMASK_SIMD=${unit})
        endforeach()
    else()
        add_test(NAME ${name} COMMAND test_${name})
    endif()
endfunction()

foreach(part base mask query edit buffer world mover draw io gl cli conformance stress)
    add_subdirectory(${part})
endforeach()
