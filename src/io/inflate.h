// zlib, with a load's memory.
#pragma once
#include "io/load.h"

#define ZLIB_CONST
#include <zlib.h>

enum { HM_MOST_DEFLATE_RATIO = 1040 };

/// A stream that is ready for inflateInit. size must fit in 32 bits.
z_stream hm_zlib_stream(hm_load *load, const uint8_t *bytes, size_t size);
