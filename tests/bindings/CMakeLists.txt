add_executable(hitmask-record-scene record_scene.c)
hitmask_configure_target(hitmask-record-scene)
target_link_libraries(hitmask-record-scene PRIVATE hitmask_test_support hitmask::hitmask)
add_test(NAME bindings.scene COMMAND sh -c [["$0" | diff - "$1"]] $<TARGET_FILE:hitmask-record-scene>
                                     ${PROJECT_SOURCE_DIR}/bindings/scene.txt)
