hitmask_add_library(io DESCRIPTION "Masks from PNG files, sprite atlases and Tiled maps"
    SOURCES file.c image.c load.c message.c png_check.c png_read.c png_write.c save.c system.c
    MODULES libpng zlib)
if(TARGET hitmask-io AND NOT WIN32)
    target_compile_definitions(hitmask-io PRIVATE _XOPEN_SOURCE=700)
endif()
