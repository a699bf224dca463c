# Declaring and installing the libraries, and the programs that ship with them.

# For a target whose objects end up in one of the libraries.
function(hitmask_configure_library_code target)
    hitmask_configure_target(${target})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_C_COMPILER_VERSION VERSION_LESS 13)
        # It turns a rotation into a fused multiply-add in spite of -ffp-contract=off, if the CPU has one.
        target_compile_options(${target} PRIVATE -fno-tree-slp-vectorize)
    endif()
    if(BUILD_SHARED_LIBS)
        target_compile_definitions(${target} PRIVATE HM_BUILDING_SHARED)
        # Calls between public functions go direct, and can be inlined.
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:C,GNU>:-fno-semantic-interposition>)
    endif()
endfunction()

# Lets a target installed in a folder find the libraries, wherever the prefix is moved.
function(hitmask_set_install_rpath target folder)
    if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
        cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${folder} OUTPUT_VARIABLE way)
        if(APPLE)
            set_target_properties(${target} PROPERTIES INSTALL_RPATH "@loader_path/${way}")
        else()
            set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${way}")
        endif()
    endif()
endfunction()

# Installs NAME.pc. Its paths are relative to itself, so `cmake --install --prefix` and moving the prefix both work.
function(hitmask_install_pkg_config name)
    cmake_parse_arguments(PC "" "DESCRIPTION" "REQUIRES;MODULES;LIBRARIES" ${ARGN})
    set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${folder} OUTPUT_VARIABLE to_prefix)
    foreach(kind LIBDIR INCLUDEDIR)
        cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${kind} BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
                   OUTPUT_VARIABLE to_${kind})
    endforeach()
    list(TRANSFORM PC_LIBRARIES PREPEND -l REGEX "^[^-]")
    # Where only a static library is installed, plain `pkg-config --libs` has to give its dependencies too.
    if(BUILD_SHARED_LIBS)
        list(JOIN PC_MODULES " " private_modules)
    else()
        list(APPEND PC_REQUIRES ${PC_MODULES})
    endif()
    list(JOIN PC_REQUIRES " " modules)
    list(JOIN PC_LIBRARIES " " libraries)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/library.pc.in ${PROJECT_BINARY_DIR}/pkgconfig/${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/pkgconfig/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# Gives a library its name hitmask::COMPONENT, its version and its install rules.
# Further arguments are for hitmask_install_pkg_config.
function(hitmask_publish_library target component)
    add_library(hitmask::${component} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${component} VERSION ${PROJECT_VERSION}
                                               SOVERSION ${PROJECT_VERSION_MAJOR})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    if(BUILD_SHARED_LIBS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
        target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
    endif()
    if(HITMASK_INSTALL)
        install(TARGETS ${target} EXPORT hitmask-${component} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
        install(EXPORT hitmask-${component} NAMESPACE hitmask:: FILE ${component}-targets.cmake
                DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/hitmask)
        hitmask_install_pkg_config(${target} ${ARGN})
    endif()
endfunction()

# hitmask_add_library(COMPONENT DESCRIPTION "text" SOURCES a.c... [MODULES libpng zlib...] [PACKAGES GIF...])
# The library hitmask-COMPONENT, also named hitmask::COMPONENT, on top of the core and of pkg-config modules.
# If a module is missing there is no such target. A package must have been found, and have a target NAME::NAME.
function(hitmask_add_library component)
    cmake_parse_arguments(LIBRARY "" "DESCRIPTION" "SOURCES;MODULES;PACKAGES;LIBRARIES" ${ARGN})
    set(target hitmask-${component})
    set(dependencies "")
    if(LIBRARY_MODULES)
        hitmask_find_modules(hitmask_${component}_modules FOR ${target} MODULES ${LIBRARY_MODULES})
        set(dependencies PkgConfig::hitmask_${component}_modules)
        if(NOT TARGET ${dependencies})
            return()
        endif()
        if(NOT BUILD_SHARED_LIBS)
            set_property(GLOBAL APPEND_STRING PROPERTY HITMASK_STATIC_MODULES
                         "set(_hitmask_${component}_modules ${LIBRARY_MODULES})\n")
        endif()
    endif()
    foreach(package ${LIBRARY_PACKAGES})
        list(APPEND dependencies ${package}::${package})
        if(NOT BUILD_SHARED_LIBS)
            set_property(GLOBAL APPEND_STRING PROPERTY HITMASK_STATIC_MODULES
                         "list(APPEND _hitmask_${component}_packages ${package})\n")
        endif()
    endforeach()
    add_library(${target} ${LIBRARY_SOURCES})
    hitmask_configure_library_code(${target})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} PUBLIC hitmask PRIVATE ${dependencies})
    hitmask_set_install_rpath(${target} ${CMAKE_INSTALL_FULL_LIBDIR})
    hitmask_publish_library(${target} ${component} DESCRIPTION "${LIBRARY_DESCRIPTION}"
                            REQUIRES "hitmask = ${PROJECT_VERSION}" MODULES ${LIBRARY_MODULES}
                            LIBRARIES ${LIBRARY_LIBRARIES})
endfunction()

# hitmask_install_program(TARGET [MANUAL page.1])
function(hitmask_install_program target)
    cmake_parse_arguments(PROGRAM "" "MANUAL" "" ${ARGN})
    if(HITMASK_INSTALL)
        hitmask_set_install_rpath(${target} ${CMAKE_INSTALL_FULL_BINDIR})
        install(TARGETS ${target})
        install(FILES ${PROGRAM_MANUAL} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endif()
endfunction()
