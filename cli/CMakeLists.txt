hitmask_find_modules(CLI_LIBRARIES FOR "the hitmask command" MODULES jansson zlib)
if(NOT TARGET PkgConfig::CLI_LIBRARIES)
    return()
endif()
if(WIN32)
    hitmask_leave_out("the hitmask command" "it needs POSIX")
    return()
endif()

find_package(Iconv REQUIRED QUIET) # hitmask-io has found it.

# All but main(), so that tests can reach the scene reader.
add_library(hitmask_cli_parts STATIC
    art_guard.c art_parts.c art_settings.c contents.c files.c hit.c hit_picture.c inspect.c interrupts.c memory.c
    option_table.c options.c output.c report.c sprites.c survey.c text.c tile_filter.c
    export/export.c export/header.c export/names.c export/outlines.c
    picture/animation.c picture/font.c picture/layer_art.c picture/picture.c picture/sheet.c
    scene/bodies.c scene/compare.c scene/document.c scene/judge_buffer.c scene/judge_world.c scene/play.c
    scene/run.c scene/run_picture.c scene/run_print.c scene/scene.c scene/sprite_entry.c scene/stage.c
    ../src/io/shared/encoding.c ../src/io/shared/save.c ../src/io/shared/system.c)
hitmask_configure_target(hitmask_cli_parts)
target_compile_definitions(hitmask_cli_parts PUBLIC _XOPEN_SOURCE=700 $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
target_include_directories(hitmask_cli_parts PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(hitmask_cli_parts PUBLIC hitmask::io hitmask::hitmask PkgConfig::CLI_LIBRARIES Iconv::Iconv m)
if(TARGET hitmask::gl AND TARGET hitmask_headless_gl)
    target_sources(hitmask_cli_parts PRIVATE scene/renderer_gl.c)
    target_compile_definitions(hitmask_cli_parts PRIVATE HITMASK_HAS_GL)
    target_link_libraries(hitmask_cli_parts PRIVATE hitmask::gl hitmask_headless_gl)
endif()

add_executable(hitmask-cli main.c)
hitmask_configure_target(hitmask-cli)
set_target_properties(hitmask-cli PROPERTIES OUTPUT_NAME hitmask)
target_link_libraries(hitmask-cli PRIVATE hitmask_cli_parts)
hitmask_install_program(hitmask-cli MANUAL hitmask.1)
