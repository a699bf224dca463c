// A tile's collision shapes, as a mask. They may overhang its picture, so the mask is padded: by as much on the left
// as on the right, and above as below, so that a flip keeps the picture where it is.
#include "io/map/tiled.h"

#include "base/bits.h"
#include "base/error.h"
#include "io/map/figures.h"

#include <hitmask/edit.h>

/// Of each object, with or without an area: a map can use one tileset under many ids, and so have it read many times.
static const double READING_WORK = 4096;

static int overhang(int start, int length, int side) {
    return hm_max_int(hm_max_int(-start, start + length - side), 0);
}

static const hm_mask *fail_shapes(const hm_tile_shapes *shapes, const hm_error *cause) {
    const hm_document *document = shapes->tileset->document;
    hm_load_fail(document->load, cause->status, document->path, "the collision shapes of tile %d: %s", shapes->id,
                 cause->message);
    return NULL;
}

const hm_mask *hm_draw_tile_shapes(hm_tiled_reader *tiled, const hm_tile_shapes *shapes, hm_vec2 size, hm_vec2 box,
                                   hm_texel *padding) {
    hm_load *load = tiled->load;
    hm_figures figures = {shapes->objects.items, shapes->objects.count,
                          hm_v2(size.x / shapes->tile_size.x, size.y / shapes->tile_size.y),
                          hm_mul(hm_sub(box, size), 0.5)};
    hm_figure_extent extent = {.work = tiled->shape_work + READING_WORK * figures.count};
    hm_error error;
    if (hm_measure_figures(&figures, NULL, &extent, &error) != HM_OK)
        return fail_shapes(shapes, &error);
    tiled->shape_work = extent.work;
    *padding = (hm_texel){overhang(extent.span.x, extent.span.width, (int)box.x),
                          overhang(extent.span.y, extent.span.height, (int)box.y)};
    hm_vec2 padded = hm_along(box, hm_v2(padding->x, padding->y), 2);
    if (hm_max(padded.x, padded.y) > HM_MAX_MASK_SIDE) {
        hm_fail(&error, HM_OVER_LIMIT, "they overhang it past the limit of %d px a side", HM_MAX_MASK_SIDE);
        return fail_shapes(shapes, &error);
    }
    if (!hm_count_frame_pixels(&tiled->builder->extractor, (int64_t)(padded.x * padded.y)))
        return NULL;
    hm_mask_def def = hm_load_mask_def(load);
    hm_mask *mask = hm_load_count_mask(load, hm_mask_create_empty((int)padded.x, (int)padded.y, &def, &error), &error);
    if (mask && hm_draw_figures(&figures, mask, (hm_texel){-padding->x, -padding->y}, &def.allocator, &error) != HM_OK)
        fail_shapes(shapes, &error);
    return hm_load_keep_mask(load, mask);
}
