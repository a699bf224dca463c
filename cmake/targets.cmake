# Helpers that every part's CMakeLists.txt uses.

# The language, warnings and floating-point rules for one of the project's targets.
function(hitmask_configure_target target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
                                               C_VISIBILITY_PRESET hidden)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /fp:precise)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS) # It objects to standard C's getenv.
    else()
        # Fused multiply-add would make results differ between machines.
        target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow
                               -Wconversion -Wno-sign-conversion $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>)
    endif()
    if(MINGW)
        # Its isfinite() and isnan() set this off for every double.
        target_compile_options(${target} PRIVATE -Wno-float-conversion)
    endif()
    if(HITMASK_WERROR)
        target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
    endif()
endfunction()

# Says that a part is left out, or stops if everything is required.
function(hitmask_leave_out part reason)
    if(HITMASK_REQUIRE_DEPENDENCIES)
        message(FATAL_ERROR "Cannot build ${part}: ${reason}")
    endif()
    message(NOTICE "hitmask: leaving out ${part}: ${reason}")
endfunction()

# hitmask_add_part(FOLDER OPTION [NEEDS TARGET])
function(hitmask_add_part folder option)
    cmake_parse_arguments(PART "" "NEEDS" "" ${ARGN})
    if(${option} AND PART_NEEDS AND NOT TARGET ${PART_NEEDS})
        hitmask_leave_out(${folder} "it needs ${PART_NEEDS}")
    elseif(${option})
        add_subdirectory(${folder})
    endif()
endfunction()

# hitmask_find_modules(NAME FOR "what needs them" MODULES libpng zlib...)
# Makes the target PkgConfig::NAME if pkg-config knows every module. Otherwise it says what is missing.
function(hitmask_find_modules name)
    cmake_parse_arguments(FIND "" "FOR" "MODULES" ${ARGN})
    if(TARGET PkgConfig::${name})
        return()
    endif()
    find_package(PkgConfig QUIET)
    if(NOT PKG_CONFIG_FOUND)
        hitmask_leave_out("${FIND_FOR}" "pkg-config was not found")
        return()
    endif()
    set(missing "")
    foreach(module ${FIND_MODULES})
        pkg_check_modules(HITMASK_HAS_${module} QUIET ${module})
        if(NOT HITMASK_HAS_${module}_FOUND)
            list(APPEND missing ${module})
        endif()
    endforeach()
    if(missing)
        list(JOIN missing ", " missing)
        hitmask_leave_out("${FIND_FOR}" "pkg-config does not find ${missing}")
        return()
    endif()
    pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${FIND_MODULES})
endfunction()

# Adds sources to the core. A *_kernel.c is also compiled once more for each width of vector: the unit of 128 bits is
# SSE2, NEON or WebAssembly's, as the target has it.
function(hitmask_add_core_sources)
    set(widths 128 256 512)
    set(units HM_FIRST_VECTOR_UNIT HM_UNIT_AVX2 HM_UNIT_AVX512)
    foreach(source ${ARGN})
        target_sources(hitmask_objects PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/${source})
        if(HITMASK_SIMD AND source MATCHES "^(.*)_kernel\\.c$")
            set(stem ${CMAKE_MATCH_1})
            foreach(width unit IN ZIP_LISTS widths units)
                set(copy ${CMAKE_CURRENT_BINARY_DIR}/${stem}_${width}.c)
                file(CONFIGURE OUTPUT ${copy} CONTENT "#define HM_UNIT ${unit}
#include \"simd/dispatch.h\"
#if HM_UNIT_IS_BUILT(HM_UNIT)
#include \"${CMAKE_CURRENT_SOURCE_DIR}/${source}\"
#endif
")
                target_sources(hitmask_objects PRIVATE ${copy})
            endforeach()
        endif()
    endforeach()
endfunction()
