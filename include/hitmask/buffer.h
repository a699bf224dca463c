/// @file
/// The layer buffer: a coarse picture of the scene, with a plane of one bit a cell for each layer, redrawn every
/// frame. Where two layers are set in one cell, they touch.
/// Only creating a buffer allocates. Threads may share one while none changes it.
#ifndef HITMASK_BUFFER_H
#define HITMASK_BUFFER_H

#include <hitmask/shape.h>

#define HM_MAX_BUFFER_LAYERS 8        ///< The most layers in a buffer.
#define HM_MAX_BUFFER_SIDE 65536      ///< The most cells along one side of a buffer.
#define HM_MAX_BUFFER_CELLS (1 << 28) ///< The most cells in one layer of a buffer.

#ifdef __cplusplus
extern "C" {
#endif

/// A grid of square cells. Cell (column, row) has its top-left corner at origin + (column, row) * the cell size.
typedef struct hm_buffer hm_buffer;

/// How to make a buffer. Start from hm_default_buffer_def(), and set size.
typedef struct hm_buffer_def {
    hm_vec2 size;           ///< How much of the world it covers, in px. Rounded up to whole cells.
    double coarseness;      ///< Cells per px, from 2^-24 to 1: 0.25 makes 1024 x 960 into 256 x 240.
    int layer_count;        ///< From 1 to HM_MAX_BUFFER_LAYERS.
    hm_sampling sampling;   ///< Which cells hm_buffer_draw() sets.
    hm_allocator allocator; ///< Gives the buffer's one block of memory.
} hm_buffer_def;

/// No size, coarseness 0.25, 4 layers, HM_SAMPLE_ANY, the C library's memory.
HM_API hm_buffer_def hm_default_buffer_def(void);

/// Makes an empty buffer with its origin at (0, 0). It needs a def, for the size. Returns NULL on failure.
HM_API hm_buffer *hm_buffer_create(const hm_buffer_def *def, hm_error *error);

/// Frees a buffer, or does nothing for NULL.
HM_API void hm_buffer_destroy(hm_buffer *buffer);

/// The width in cells. This and the next four give 0 for NULL.
HM_API int hm_buffer_column_count(const hm_buffer *buffer);

/// The height in cells.
HM_API int hm_buffer_row_count(const hm_buffer *buffer);

/// How many layers it has.
HM_API int hm_buffer_layer_count(const hm_buffer *buffer);

/// The side of a cell in px: 1 / coarseness.
HM_API double hm_buffer_cell_size(const hm_buffer *buffer);

/// The world point at the top-left corner.
HM_API hm_vec2 hm_buffer_origin(const hm_buffer *buffer);

/// Empties every layer, and moves the top-left corner to the world point origin.
/// While that is NaN or infinite, drawing is refused and scans find nothing.
HM_API void hm_buffer_clear(hm_buffer *buffer, hm_vec2 origin);

/// Sets the cells of a layer that a collider covers. The cost follows the part that falls in the buffer.
/// A collider that hits nothing draws nothing.
HM_API hm_status hm_buffer_draw(hm_buffer *buffer, int layer, const hm_collider *collider);

/// Whether a cell of a layer is set. False outside.
HM_API bool hm_buffer_get(const hm_buffer *buffer, int layer, int column, int row);

/// A search for one layer meeting others.
typedef struct hm_scan {
    /// The cells that this overlaps are searched: often the rectangle around a sprite. With no width or no
    /// height it takes the cells that its points belong to.
    hm_rect area;
    int layer;          ///< The sprite's own layer.
    const int *against; ///< The layers to meet, the most important first. One that the buffer lacks is empty.
    int against_count;  ///< How many those are.
    int step;           ///< Only every step-th column and row is searched, from the first of each. 0 means 1.
} hm_scan;

/// What a scan found.
typedef struct hm_scan_hit {
    int layer;     ///< The earliest of against that is met anywhere in the area.
    hm_vec2 point; ///< The world position of a shared cell's center: the leftmost in the top row that has one.
} hm_scan_hit;

/// Whether a cell in the scan's area is set both in its layer and in one of against. On a hit it fills hit, which
/// may be NULL. A scan with a NaN, an infinity, or a negative size or step finds nothing.
HM_API bool hm_buffer_scan(const hm_buffer *buffer, const hm_scan *scan, hm_scan_hit *hit);

/// How an image's channels stand for layers. Start from hm_default_channel_def().
typedef struct hm_channel_def {
    /// The layer of red. Green, blue and alpha are the next three, and empty where the buffer has no such layer.
    int first_layer;
    int min_value; ///< A cell is set where its channel is at least this: 1 to 255, 128 by default.
    bool inverted; ///< Whether the image holds 255 minus each value: dark marks on white.
} hm_channel_def;

/// Layers 0 to 3, set from value 128, not inverted.
HM_API hm_channel_def hm_default_channel_def(void);

/// Replaces up to four layers with an image of four channels and one pixel for each cell. def may be NULL.
/// The origin and the other layers stay as they are.
HM_API hm_status hm_buffer_from_image(hm_buffer *buffer, const hm_image *image, const hm_channel_def *def,
                                      hm_error *error);

/// Writes the HM_RGBA8 pixels that hm_buffer_from_image() reads: the value 255 for a set cell and 0 for a clear
/// one. stride is as in hm_image, and def may be NULL.
HM_API hm_status hm_buffer_to_image(const hm_buffer *buffer, const hm_channel_def *def, void *pixels, ptrdiff_t stride,
                                    hm_error *error);

#ifdef __cplusplus
}
#endif
#endif
