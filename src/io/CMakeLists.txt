find_package(Iconv QUIET) # Part of the C library on Linux.
if(NOT Iconv_FOUND)
    hitmask_leave_out(hitmask-io "it needs iconv")
    return()
endif()

# libpng and zlib are needed. Without one of the others, the files that need it get an error when they are loaded.
set(modules libpng zlib)
set(definitions "")
find_package(PkgConfig QUIET)
foreach(entry "jansson:JSON atlases and maps" "expat:XML atlases and maps" "libzstd:zstd tile data"
              "libwebp:WebP images")
    string(REPLACE ":" ";" entry "${entry}")
    list(POP_FRONT entry module purpose)
    string(TOUPPER ${module} name)
    option(HITMASK_IO_${name} "Read ${purpose} with ${module}, if it is installed" ON)
    if(HITMASK_IO_${name} AND PKG_CONFIG_FOUND)
        hitmask_find_modules(hitmask_${module} FOR "${purpose}" MODULES ${module})
    endif()
    if(HITMASK_IO_${name} AND TARGET PkgConfig::hitmask_${module})
        list(APPEND modules ${module})
        list(APPEND definitions HM_HAS_${name}=1)
    else()
        list(APPEND definitions HM_HAS_${name}=0)
    endif()
endforeach()

# What a program must link beside the modules and a static hitmask-io.
set(static_libraries "")
if(NOT Iconv_IS_BUILT_IN)
    list(APPEND static_libraries iconv)
endif()

# giflib comes with no pkg-config file, though some distributions add one.
option(HITMASK_IO_GIFLIB "Read GIF images with giflib, if it is installed" ON)
set(packages "")
if(HITMASK_IO_GIFLIB)
    find_package(GIF 5.1.9 QUIET)
    if(GIF_FOUND)
        set(packages GIF)
        cmake_path(GET GIF_LIBRARY PARENT_PATH gif_folder)
        if(NOT gif_folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
            list(APPEND static_libraries -L${gif_folder})
        endif()
        list(APPEND static_libraries gif)
    else()
        hitmask_leave_out("GIF images" "giflib 5.1.9 or later was not found")
    endif()
endif()
if(packages)
    list(APPEND definitions HM_HAS_GIFLIB=1)
else()
    list(APPEND definitions HM_HAS_GIFLIB=0)
endif()
if(BUILD_SHARED_LIBS)
    set(static_libraries "")
endif()

hitmask_add_library(io DESCRIPTION "Masks from images, sprite atlases, and Tiled and LDtk maps"
    SOURCES load.c message.c table.c path.c file.c inflate.c shared/encoding.c shared/save.c shared/system.c
            text.c node.c json_pack.c json_text.c parse_json.c parse_lines.c parse_xml.c document.c
            image/decoder.c image/extractor.c image/image.c image/picture.c image/sequence.c
            image/gif_read.c image/patches.c image/webp_read.c image/png_read.c image/png_write.c
            aseprite/blend.c aseprite/codec.c aseprite/draw.c aseprite/images.c aseprite/layers.c aseprite/parse.c
            atlas/aseprite.c atlas/atlas.c atlas/builder.c atlas/json.c atlas/libgdx.c
            atlas/playback.c atlas/plist.c atlas/starling.c
            map/builder.c map/figures.c map/map.c map/projection.c map/properties.c map/query.c
            map/ldtk.c map/ldtk_defs.c map/ldtk_entities.c map/ldtk_layers.c map/ldtk_tiles.c
            map/tiled.c map/tiled_data.c map/tiled_layers.c map/tiled_objects.c map/tiled_properties.c
            map/tiled_shapes.c map/tiled_tilesets.c
    MODULES ${modules} PACKAGES ${packages} LIBRARIES ${static_libraries})

if(TARGET hitmask-io)
    target_compile_definitions(hitmask-io PRIVATE ${definitions} $<$<NOT:$<BOOL:${WIN32}>>:_XOPEN_SOURCE=700>)
    target_include_directories(hitmask-io PRIVATE ${Iconv_INCLUDE_DIRS})
    target_link_libraries(hitmask-io PRIVATE ${Iconv_LIBRARIES})
    # For the tests, which must know what can be read.
    set_target_properties(hitmask-io PROPERTIES HITMASK_IO_DEFINITIONS "${definitions}")
endif()
