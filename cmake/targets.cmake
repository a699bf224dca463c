# Helpers that every part's CMakeLists.txt uses.

# The language, warnings and floating-point rules for one of the project's targets.
function(hitmask_configure_target target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
                                               C_VISIBILITY_PRESET hidden)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /fp:precise)
    else()
        # Fused multiply-add would make results differ between machines.
        target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow
                               -Wconversion -Wno-sign-conversion $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>)
    endif()
endfunction()

# Adds sources to the core. A *_kernel.c is also compiled once more for each vector unit.
function(hitmask_add_core_sources)
    foreach(source ${ARGN})
        target_sources(hitmask_objects PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/${source})
        if(source MATCHES "^(.*)_kernel\\.c$")
            set(stem ${CMAKE_MATCH_1})
            foreach(unit SSE2 AVX2 AVX512 NEON WASM)
                string(TOLOWER ${unit} suffix)
                set(copy ${CMAKE_CURRENT_BINARY_DIR}/${stem}_${suffix}.c)
                file(CONFIGURE OUTPUT ${copy} CONTENT "#define HM_UNIT HM_UNIT_${unit}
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
