hitmask_add_library(gl DESCRIPTION "hitmask's layer buffer on OpenGL and OpenGL ES"
                    SOURCES aim.c context.c pass.c queue.c read.c shapes.c state.c texture.c)

# A context with no window, for the project's own programs. It is not installed.
if(UNIX)
    add_library(hitmask_headless_gl STATIC EXCLUDE_FROM_ALL headless/headless_gl.c)
    hitmask_configure_target(hitmask_headless_gl)
    target_include_directories(hitmask_headless_gl PUBLIC headless PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(hitmask_headless_gl PUBLIC hitmask::gl PRIVATE ${CMAKE_DL_LIBS})
endif()
