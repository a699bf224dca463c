find_package(Iconv QUIET) # Part of the C library on Linux.
if(NOT Iconv_FOUND)
    hitmask_leave_out(hitmask-io "it needs iconv")
    return()
endif()

# libpng and zlib are needed. Without one of the others, the files that need it get an error when they are loaded.
set(modules libpng zlib)
set(definitions "")
find_package(PkgConfig QUIET)
foreach(entry "jansson:JSON atlases and maps" "expat:XML atlases and maps" "libzstd:zstd tile data")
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

set(static_iconv "")
if(NOT Iconv_IS_BUILT_IN AND NOT BUILD_SHARED_LIBS)
    set(static_iconv iconv)
endif()

hitmask_add_library(io DESCRIPTION "Masks from PNG files, sprite atlases and Tiled maps"
    SOURCES load.c message.c table.c path.c file.c shared/encoding.c shared/save.c shared/system.c
            text.c node.c json_text.c parse_json.c parse_lines.c parse_xml.c document.c
            image/decoder.c image/extractor.c image/image.c image/picture.c image/sequence.c
            image/png_read.c image/png_write.c
            atlas/atlas.c atlas/builder.c atlas/json.c atlas/libgdx.c atlas/playback.c atlas/plist.c atlas/starling.c
            map/builder.c map/map.c map/properties.c map/query.c
            map/tiled.c map/tiled_data.c map/tiled_layers.c map/tiled_objects.c map/tiled_properties.c
            map/tiled_tilesets.c
    MODULES ${modules} LIBRARIES ${static_iconv})

if(TARGET hitmask-io)
    target_compile_definitions(hitmask-io PRIVATE ${definitions} $<$<NOT:$<BOOL:${WIN32}>>:_XOPEN_SOURCE=700>)
    target_include_directories(hitmask-io PRIVATE ${Iconv_INCLUDE_DIRS})
    target_link_libraries(hitmask-io PRIVATE ${Iconv_LIBRARIES})
    # For the tests, which must know what can be read.
    set_target_properties(hitmask-io PROPERTIES HITMASK_IO_DEFINITIONS "${definitions}")
endif()
