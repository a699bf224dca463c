hitmask_add_bench(buffer SOURCES errors.c frames.c)
if(TARGET hitmask_headless_gl)
    target_link_libraries(hitmask-bench-buffer PRIVATE hitmask_headless_gl)
    target_compile_definitions(hitmask-bench-buffer PRIVATE BENCH_HAS_GL)
    # Mesa leaks a little as it starts.
    set_tests_properties(bench.buffer PROPERTIES ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;ASAN_OPTIONS=detect_leaks=0")
endif()
