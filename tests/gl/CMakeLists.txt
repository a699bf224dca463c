hitmask_find_modules(GLES FOR "the GL tests" MODULES egl glesv2)
if(NOT TARGET PkgConfig::GLES OR NOT TARGET hitmask_headless_gl)
    return()
endif()

# Each test runs on three contexts. Mesa gives the latest version that it has unless it is held down, and a fourth
# run lets it.
set(es2 MESA_GLES_VERSION_OVERRIDE=2.0)
set(es3 MESA_GLES_VERSION_OVERRIDE=3.0)
set(core33 MESA_GL_VERSION_OVERRIDE=3.3)
set(latest "")
foreach(name draw state shooter)
    add_executable(test_gl_${name} ${name}_test.c game.c)
    hitmask_configure_target(test_gl_${name})
    target_link_libraries(test_gl_${name} PRIVATE hitmask_test_support hitmask_headless_gl PkgConfig::GLES
                                                  PkgConfig::CMOCKA)
    foreach(context es2 es3 core33 latest)
        add_test(NAME gl_${name}.${context} COMMAND test_gl_${name} ${context})
        # Mesa leaks a little as it starts. The library's own memory is counted by the tests.
        set_tests_properties(gl_${name}.${context} PROPERTIES LABELS gl
                             ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;ASAN_OPTIONS=detect_leaks=0;${${context}}")
    endforeach()
endforeach()
