# What is installed beside the targets themselves: headers, the license and the CMake package.
include(CMakePackageConfigHelpers)

set(headers_left_out "")
foreach(component io gl)
    if(NOT TARGET hitmask::${component})
        list(APPEND headers_left_out PATTERN "${component}*.h" EXCLUDE)
    endif()
endforeach()
install(DIRECTORY include/hitmask TYPE INCLUDE ${headers_left_out})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/hitmask)

get_property(static_modules GLOBAL PROPERTY HITMASK_STATIC_MODULES)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hitmask)
set(package ${PROJECT_BINARY_DIR}/package/hitmask-config)
configure_package_config_file(cmake/hitmask-config.cmake.in ${package}.cmake INSTALL_DESTINATION ${package_folder}
                              NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(${package}-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${package}.cmake ${package}-version.cmake DESTINATION ${package_folder})
