cmake_minimum_required(VERSION 3.21)
project(hitmask VERSION 1.0.0 LANGUAGES C DESCRIPTION "Pixel-exact collision for 2D games")

include(cmake/targets.cmake)

# The core's objects. Tests link these, so that they can reach what the library hides.
add_library(hitmask_objects OBJECT)
hitmask_configure_target(hitmask_objects)
set_target_properties(hitmask_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(hitmask_objects PUBLIC include src)
target_link_libraries(hitmask_objects PUBLIC m)
if(BUILD_SHARED_LIBS)
    target_compile_definitions(hitmask_objects PRIVATE HM_BUILDING_SHARED)
endif()
foreach(part base simd mask query edit buffer world mover draw)
    add_subdirectory(src/${part})
endforeach()

add_library(hitmask $<TARGET_OBJECTS:hitmask_objects>)
add_library(hitmask::hitmask ALIAS hitmask)
target_include_directories(hitmask PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(hitmask PUBLIC m)

enable_testing()
foreach(part src/io src/gl cli demo examples bench tests)
    add_subdirectory(${part})
endforeach()
