if(NOT TARGET hitmask-cli)
    return()
endif()

hitmask_add_fuzzer(scene SOURCES fuzz_scene.c LIBRARIES hitmask_cli_parts RUNS 20000
                   SEEDS ${CMAKE_CURRENT_SOURCE_DIR}/scenes OPTIONS -max_len=2048)

find_package(Python3 3.10 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
    hitmask_leave_out("the command's tests" "they need Python 3.10")
    return()
endif()

# The C header test compiles a program against the library, with whatever flags that was built with.
get_directory_property(link_options LINK_OPTIONS)
list(JOIN link_options " " link_options)
get_target_property(io_definitions hitmask-io COMPILE_DEFINITIONS)
list(JOIN io_definitions " " io_definitions)
foreach(topic usage outputs inspect hit export scenes run parts aseprite levels)
    add_test(NAME cli.${topic} COMMAND Python3::Interpreter -B -m unittest test_${topic}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_property(TEST cli.${topic} PROPERTY ENVIRONMENT
                 HITMASK=$<TARGET_FILE:hitmask-cli> HITMASK_LIBRARY=$<TARGET_LINKER_FILE:hitmask>
                 HITMASK_HAS_GL=$<AND:$<TARGET_EXISTS:hitmask_headless_gl>,$<TARGET_EXISTS:PkgConfig::GLES>>
                 LIBGL_ALWAYS_SOFTWARE=1 CC=${CMAKE_C_COMPILER} "HITMASK_FLAGS=${CMAKE_C_FLAGS} ${link_options}"
                 "HITMASK_IO_DEFINITIONS=${io_definitions}")
endforeach()
