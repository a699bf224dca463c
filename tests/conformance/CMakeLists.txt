add_executable(hitmask-conformance main.c buffer.c casts.c crowd.c edits.c mover.c pairs.c parts.c section.c
                                   surroundings.c world.c)
hitmask_configure_target(hitmask-conformance)
target_link_libraries(hitmask-conformance PRIVATE hitmask_test_support hitmask::hitmask)
foreach(unit ${HITMASK_UNITS})
    add_test(NAME conformance.${unit} COMMAND hitmask-conformance 2)
    set_tests_properties(conformance.${unit} PROPERTIES ENVIRONMENT HITMASK_SIMD=${unit})
endforeach()
