/// @file
/// hitmask-io: masks from images, sprite sheets, atlases and maps. Link hitmask::io.
#ifndef HITMASK_IO_H
#define HITMASK_IO_H

#include <hitmask/io_atlas.h>
#include <hitmask/io_file.h>
#include <hitmask/io_image.h>
#include <hitmask/io_map.h>

#endif
