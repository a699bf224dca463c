// Pictures in Python's buffers. Each is held, and so cannot be resized or freed, until PyBuffer_Release(&view).
#pragma once

#include "arguments.h"

typedef struct hmpy_pixels {
    Py_buffer view;
    hm_image image;
    hm_mask_def def; ///< The defaults, with what the picture itself implies: a color key, or that it is opaque.
    bool opaque;     ///< The format's alpha byte is only padding, so min_alpha must stay 0.
} hmpy_pixels;

/// Holds a contiguous buffer that has height rows of row_size bytes, stride apart, and gives the top row.
/// A stride of 0 means packed, and with a negative one the buffer starts with the bottom row.
bool hmpy_hold_rows(PyObject *buffer, bool writable, int64_t row_size, int height, int64_t stride, Py_buffer *view,
                    void **top);

/// Holds a contiguous buffer as a picture. format is an hm_format, which this checks.
bool hmpy_hold_pixels(PyObject *buffer, bool writable, int width, int height, int64_t stride, int format,
                      hmpy_pixels *pixels);

/// What a picture is held for. Gray is read as alpha, unless its colors are wanted.
typedef enum hmpy_use { HMPY_READ_ALPHA, HMPY_READ_COLORS, HMPY_WRITE } hmpy_use;

/// Holds a pygame Surface, a Pillow image or an array, through hitmask._images. To be read, any will do, and is copied
/// if it has to be; to be written, it must be in a format of the core's.
bool hmpy_hold_image(PyObject *image, hmpy_use use, hmpy_pixels *pixels);

/// The bytes in a pixel.
static inline int hmpy_pixel_size(hm_format format) { return format == HM_ALPHA8 ? 1 : format == HM_RGB8 ? 3 : 4; }
