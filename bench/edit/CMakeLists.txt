hitmask_add_bench(edit SOURCES edit.c kernels.c methods.c python.c terrain.c)
target_compile_definitions(hitmask-bench-edit PRIVATE PEER_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/peer.py")
