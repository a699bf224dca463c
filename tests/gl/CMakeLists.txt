hitmask_find_modules(GLES FOR "the GL tests" MODULES egl glesv2)
if(NOT TARGET PkgConfig::GLES OR NOT TARGET hitmask_headless_gl)
    return()
endif()

# Each test runs on each kind of context. Mesa gives the latest version that it has unless it is held down.
set(es2 MESA_GLES_VERSION_OVERRIDE=2.0)
set(es3 MESA_GLES_VERSION_OVERRIDE=3.0)
set(es32 MESA_GLES_VERSION_OVERRIDE=3.2)
set(compatibility MESA_GL_VERSION_OVERRIDE=3.3COMPAT)
set(core33 MESA_GL_VERSION_OVERRIDE=3.3)
set(latest "")
foreach(name draw state extension shooter)
    add_executable(test_gl_${name} test_${name}.c game.c)
    hitmask_configure_target(test_gl_${name})
    target_link_libraries(test_gl_${name} PRIVATE hitmask_test_support hitmask_headless_gl PkgConfig::GLES
                                                  PkgConfig::CMOCKA)
    foreach(context es2 es3 es32 core33 compatibility latest)
        add_test(NAME gl_${name}.${context} COMMAND test_gl_${name} ${context})
        # Mesa leaks a little as it starts. The library's own memory is counted by the tests.
        set_tests_properties(gl_${name}.${context} PROPERTIES LABELS gl
                             ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;ASAN_OPTIONS=detect_leaks=0;${${context}}")
    endforeach()
endforeach()

# The example still compiles where EGL's calling convention is not C's, as on 32-bit Windows.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND CMAKE_SIZEOF_VOID_P EQUAL 8 AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    add_test(NAME gl_loader_convention
             COMMAND ${CMAKE_C_COMPILER} -fsyntax-only -Werror "-DEGLAPIENTRY=__attribute__((ms_abi))" ${GLES_CFLAGS}
                     -I${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/examples/gl_layers.c)
    set_tests_properties(gl_loader_convention PROPERTIES LABELS gl)
endif()
