// Aseprite's entry in the decoder table: the first frame, as a still image.
#pragma once
#include "io/image/picture.h"

bool hm_is_aseprite(const hm_file *file);
bool hm_read_aseprite(hm_load *load, const char *path, const hm_file *file, hm_picture_request request,
                      hm_picture *picture);
