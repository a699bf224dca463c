get_target_property(io_definitions hitmask-io HITMASK_IO_DEFINITIONS)
set(fixtures ${CMAKE_CURRENT_SOURCE_DIR}/fixtures)

add_library(hitmask_test_io STATIC files.c)
hitmask_configure_target(hitmask_test_io)
target_compile_definitions(hitmask_test_io PUBLIC FIXTURES="${fixtures}" _XOPEN_SOURCE=700 ${io_definitions})
target_link_libraries(hitmask_test_io PUBLIC hitmask_test_support hitmask::io PkgConfig::hitmask_io_modules)

hitmask_add_test(io_png SOURCES test_png.c LIBRARIES hitmask_test_io)
hitmask_add_test(io_aseprite SOURCES test_aseprite.c LIBRARIES hitmask_test_io)
hitmask_add_test(io_playback SOURCES test_playback.c LIBRARIES hitmask_test_io)
hitmask_add_fuzzer(aseprite SOURCES fuzz_aseprite.c LIBRARIES hitmask_test_io RUNS 10000 SEEDS ${fixtures}/sprites)
if(io_definitions MATCHES "=0")
    return()
endif()
hitmask_add_test(io_gif_webp SOURCES test_gif_webp.c LIBRARIES hitmask_test_io)
hitmask_add_test(io_atlas SOURCES test_atlas.c LIBRARIES hitmask_test_io)
hitmask_add_test(io_geometry SOURCES test_geometry.c LIBRARIES hitmask_test_io)
hitmask_add_test(io_map SOURCES test_map.c LIBRARIES hitmask_test_io)
hitmask_add_test(io_ldtk SOURCES test_ldtk.c LIBRARIES hitmask_test_io)
hitmask_add_test(io_properties SOURCES test_properties.c LIBRARIES hitmask_test_io)
hitmask_add_test(io_loading SOURCES test_loading.c LIBRARIES hitmask_test_io $<$<PLATFORM_ID:Darwin>:iconv>)

# Where glibc's localedef is missing, the one test that needs this locale skips itself.
execute_process(COMMAND localedef --force -f UTF-8 -i ${CMAKE_CURRENT_SOURCE_DIR}/two_byte_point.locale
                        ${CMAKE_CURRENT_BINARY_DIR}/two_byte_point OUTPUT_QUIET ERROR_QUIET)
set_tests_properties(io_loading PROPERTIES ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})

foreach(entry IMAGE:images:20000 ATLAS:atlases:12000 MAP:maps:6000)
    string(REPLACE ":" ";" entry ${entry})
    list(POP_FRONT entry kind folder runs)
    hitmask_add_fuzzer(${folder} SOURCES fuzz.c LIBRARIES hitmask_test_io RUNS ${runs} SEEDS ${fixtures}/${folder})
    target_compile_definitions(fuzz_${folder} PRIVATE FUZZ_KIND=HM_FILE_${kind})
endforeach()
