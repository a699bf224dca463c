// What the PNG files share, and their entry in the decoder table.
#pragma once
#include "io/image/picture.h"

#include <png.h>

/// Without this, libpng would print its warnings.
void hm_ignore_png_warning(png_structp png, const char *message);

bool hm_is_png(const hm_file *file);
bool hm_read_png(hm_load *load, const char *path, const hm_file *file, hm_picture_request request, hm_picture *picture);
