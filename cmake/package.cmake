# `cpack -G DEB` makes a Debian package, and the target package_source a source archive.
set(CPACK_PACKAGE_VENDOR "the hitmask authors")
set(CPACK_PACKAGE_CONTACT "the hitmask authors")
set(CPACK_PACKAGE_DESCRIPTION "A sprite's alpha is its shape: exact under rotation, scale and flips, at any speed.
This package holds the libraries, their headers and the hitmask command.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ${BUILD_SHARED_LIBS})
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
if(TARGET hitmask::io)
    # A program needs these to build with hitmask-io.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "libpng-dev, libjansson-dev, libexpat1-dev, zlib1g-dev, libzstd-dev, libgif-dev, libwebp-dev")
endif()

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME hitmask-${PROJECT_VERSION})
string(REGEX REPLACE "[][+.*?^$()|]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
string(REGEX REPLACE "[][+.*?^$()|]" "\\\\\\0" binary_pattern "${PROJECT_BINARY_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build|\\.git)(/|$)" "^${binary_pattern}(/|$)"
                              "/(__pycache__|\\.mypy_cache)(/|$)" "^${source_pattern}/(playground/)?node_modules(/|$)"
                              "^${source_pattern}/bindings/js/(dist|LICENSE|src/abi\\.ts)(/|$)")

include(CPack)
