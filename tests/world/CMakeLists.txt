add_library(hitmask_test_scene STATIC scene.c scene_events.c scene_queries.c)
hitmask_configure_target(hitmask_test_scene)
target_link_libraries(hitmask_test_scene PUBLIC hitmask_test_support PkgConfig::CMOCKA PRIVATE hitmask_objects)

hitmask_add_test(world_scenes SOURCES test_random_scenes.c LIBRARIES hitmask_test_scene hitmask_objects)
hitmask_add_test(world_threads SOURCES test_threads.c LIBRARIES hitmask_test_scene hitmask_objects LABELS threads)
hitmask_add_test(world_index SOURCES test_index.c EACH_UNIT)
hitmask_add_test(world_gaps SOURCES test_gaps.c EACH_UNIT)
hitmask_add_test(world SOURCES test_world.c)
