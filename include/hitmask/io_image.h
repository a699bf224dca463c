/// @file
/// Image files: PNG of every color type and depth, GIF and WebP. An animated one gives its first frame here, and all
/// of them to hm_atlas_load(). Every def may be NULL, and every loader returns NULL on failure.
#ifndef HITMASK_IO_IMAGE_H
#define HITMASK_IO_IMAGE_H

#include <hitmask/io_file.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Makes a mask from an image file. Free it with hm_mask_destroy().
/// Of a PNG file that is not interlaced, only a few rows of pixels are in memory at a time.
HM_API hm_mask *hm_mask_load(const char *path, const hm_load_def *def, hm_error *error);

/// As hm_mask_load(), from the bytes of an image file.
HM_API hm_mask *hm_mask_load_memory(const void *bytes, size_t size, const hm_load_def *def, hm_error *error);

/// Reads an image file as packed rows of HM_RGBA8, with the stride filled in. Samples are as stored, with no gamma and
/// no premultiplying; one of 16 bits gives its top byte.
HM_API hm_image *hm_image_load(const char *path, const hm_load_def *def, hm_error *error);

/// As hm_image_load(), from the bytes of an image file.
HM_API hm_image *hm_image_load_memory(const void *bytes, size_t size, const hm_load_def *def, hm_error *error);

/// Frees an image that one of the two calls above returned, or does nothing for NULL.
HM_API void hm_image_destroy(hm_image *image);

/// Writes an image of any format and stride, at least 1 x 1, as a PNG file. HM_ALPHA8 becomes white with that alpha.
/// It is written whole or not at all: after a failure, the file that was at path is still there.
HM_API hm_status hm_image_save(const hm_image *image, const char *path, hm_error *error);

#ifdef __cplusplus
}
#endif
#endif
