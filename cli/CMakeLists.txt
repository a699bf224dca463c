hitmask_find_modules(CLI_LIBRARIES FOR "the hitmask command" MODULES jansson zlib)
if(NOT TARGET PkgConfig::CLI_LIBRARIES)
    return()
endif()
if(WIN32)
    hitmask_leave_out("the hitmask command" "it needs POSIX")
    return()
endif()

# All but main(), so that tests can reach the scene reader.
add_library(hitmask_cli_parts STATIC
    animation.c art_guard.c compare.c document.c export.c export_header.c export_outlines.c files.c font.c hit.c
    hit_picture.c inspect.c interrupts.c judge_buffer.c judge_world.c layer_art.c memory.c names.c option_table.c
    options.c output.c picture.c play.c report.c run.c run_picture.c run_print.c scene.c sheet.c sprites.c stage.c
    survey.c text.c whole_file.c)
hitmask_configure_target(hitmask_cli_parts)
target_compile_definitions(hitmask_cli_parts PUBLIC _XOPEN_SOURCE=700 $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
target_include_directories(hitmask_cli_parts INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(hitmask_cli_parts PUBLIC hitmask::io hitmask::hitmask PkgConfig::CLI_LIBRARIES m)
if(TARGET hitmask::gl AND TARGET hitmask_headless_gl)
    target_sources(hitmask_cli_parts PRIVATE renderer_gl.c)
    target_compile_definitions(hitmask_cli_parts PRIVATE HITMASK_HAS_GL)
    target_link_libraries(hitmask_cli_parts PRIVATE hitmask::gl hitmask_headless_gl)
endif()

add_executable(hitmask-cli main.c)
hitmask_configure_target(hitmask-cli)
set_target_properties(hitmask-cli PROPERTIES OUTPUT_NAME hitmask)
target_link_libraries(hitmask-cli PRIVATE hitmask_cli_parts)
hitmask_install_program(hitmask-cli MANUAL hitmask.1)
