// Making, editing and measuring masks.
#include "base/assert.h"
#include "mask/mask.h"
#include "stress/calls/stage.h"

#include <math.h>

/// Small enough that no query on a mask is slow merely by its size.
enum { MAX_MASK_BYTES = 1 << 15 };

static hm_mask_def mask_def(stage *s) {
    hm_mask_def def = hm_default_mask_def();
    def.allocator = test_allocator(&s->heap), def.max_bytes = MAX_MASK_BYTES;
    return def;
}

static bool is_in_batch(const hm_mask *mask) { return mask && mask->batch.is_open; }

/// A mask's count and bounds, which it keeps up through edits, are those of a new mask with its texels.
static void check_summary(const hm_mask *mask) {
    static uint8_t bits[MAX_MASK_BYTES];
    HM_VALIDATE(mask ? hm_validate_mask(mask) : (void)0);
    require(!is_in_batch(mask) || hm_mask_count(mask) == 0, "a mask in a batch shows as empty");
    if (is_in_batch(mask) || hm_mask_to_bits(mask, bits, 0) != HM_OK)
        return;
    hm_mask *fresh = hm_mask_create_from_bits(bits, hm_mask_width(mask), hm_mask_height(mask), 0, NULL, NULL);
    require(test_hash_mask(0, fresh) == test_hash_mask(0, mask), "a mask's count and bounds follow its texels");
    hm_mask_destroy(fresh);
}

static void keep(stage *s, hm_mask *made, const hm_error *error) {
    require(!made == (error->status != HM_OK) && !made == (*error->message != 0), "a failure, and only that, is told");
    check_summary(made);
    hm_mask **slot = take_mask_slot(s);
    hm_mask_end_edits(*slot); // Or a world that kept it could never step again.
    hm_mask_destroy(*slot);
    *slot = made;
}

void create_mask(stage *s) {
    enum { MAX_WIDTH = 70, MAX_HEIGHT = 40 };
    uint8_t pixels[MAX_WIDTH * MAX_HEIGHT * 4], pattern[7] = {0};
    int period = 1 + take_below(&s->in, sizeof pattern);
    for (int i = 0; i < period; i++)
        pattern[i] = (uint8_t)take_byte(&s->in);
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = pattern[i % (size_t)period];
    hm_image image = {.pixels = pixels, .width = take_below(&s->in, MAX_WIDTH + 1)};
    image.height = take_below(&s->in, MAX_HEIGHT + 1);
    int format = take_below(&s->in, HM_ALPHA8 + 3);
    image.format = (hm_format)format;
    hm_mask_def def = mask_def(s);
    def.min_alpha = take_int(&s->in, 0, 255);
    hm_error error = {0};
    keep(s,
         format > HM_ALPHA8 + 1 ? hm_mask_create_from_bits(pixels, image.width, image.height, 0, &def, &error)
                                : hm_mask_create(&image, &def, &error),
         &error);
}

static hm_tile tile_at(int column, int row, void *context) { return (void)column, (void)row, *(hm_tile *)context; }

static hm_mask *derive(stage *s, const hm_mask *mask, const hm_mask_def *def, hm_error *error) {
    hm_texel_rect rect = take_texel_rect(&s->in);
    switch (take_below(&s->in, 10)) {
    case 0:
        return hm_mask_create_grown(mask, take_real(&s->in, 0, 8), def, error);
    case 1:
        return hm_mask_create_shrunk(mask, take_real(&s->in, 0, 4), def, error);
    case 2:
        return hm_mask_create_cropped(mask, rect, def, error);
    case 3:
        return hm_mask_create_flipped(mask, (hm_flip)take_below(&s->in, 9), def, error);
    case 4:
        return hm_mask_create_scaled(mask, rect.width, rect.height, def, error);
    case 5:
        return hm_mask_create_overlap(mask, *take_mask_slot(s), rect.x, rect.y, def, error);
    case 6:
        return hm_mask_create_convolved(mask, *take_mask_slot(s), def, error);
    case 7:
        return hm_mask_create_empty(rect.width, rect.height, def, error);
    case 8: {
        hm_tile tile = {mask, (hm_flip)take_below(&s->in, 9), {rect.x, rect.y}};
        hm_tile_grid grid = {tile_at, &tile, 3, 2, rect.width, rect.height, {rect.y, rect.x}, take_bool(&s->in)};
        return hm_mask_create_from_tiles(&grid, 1, def, NULL, error);
    }
    default: {
        hm_collider collider = take_collider(s, NULL);
        return hm_mask_create_from_collider(&collider, (hm_sampling)take_bool(&s->in), def, &(hm_texel){0}, error);
    }
    }
}

void derive_mask(stage *s) {
    hm_mask_def def = mask_def(s);
    hm_error error = {0};
    keep(s, derive(s, *take_mask_slot(s), &def, &error), &error);
}

static hm_status stroke(stage *s, hm_mask *mask, hm_change *change) {
    hm_pose pose = take_pose(&s->in);
    hm_collider placed = hm_place_pose(hm_shape_mask(mask, 10, 10), &pose), brush = take_collider(s, NULL);
    if (take_bool(&s->in))
        return hm_mask_add(mask, &placed, &brush, *take_mask_slot(s), change);
    hm_status status = hm_mask_carve(mask, &placed, &brush, NULL, change);
    if (status == HM_OK && is_tame(&placed) && is_tame(&brush) && brush.internal.shape.mask != mask)
        require(!hm_overlap(&placed, &brush), "a carved mask is clear of its brush");
    return status;
}

static hm_status combine_polygon(stage *s, hm_mask *mask, hm_change *change) {
    hm_vec2 points[5];
    hm_polygon loop = {points, 2 + take_below(&s->in, 4), -1};
    for (int i = 0; i < loop.count; i++)
        points[i] = take_pose(&s->in).position;
    hm_sampling sampling = (hm_sampling)take_bool(&s->in);
    hm_combine_mode mode = (hm_combine_mode)take_below(&s->in, 6);
    return hm_mask_combine_polygons(mask, &loop, 1, sampling, mode, *take_mask_slot(s), change);
}

static hm_status edit(stage *s, hm_mask *mask, hm_change *change) {
    int form = take_below(&s->in, 8);
    if (form < 4)
        return stroke(s, mask, change);
    if (form == 7)
        return combine_polygon(s, mask, change);
    hm_texel_rect rect = take_texel_rect(&s->in);
    if (form == 4)
        return hm_mask_set_texels(mask, (hm_texel[]){{rect.x, rect.y}, {rect.width, rect.height}}, 2, take_bool(&s->in),
                                  change);
    const hm_mask *other = *take_mask_slot(s);
    return hm_mask_combine(mask, other, rect.x, rect.y, (hm_combine_mode)take_below(&s->in, 6), change);
}

void edit_mask(stage *s) {
    hm_mask *mask = *take_mask_slot(s);
    int form = take_below(&s->in, 8);
    if (form == 7) {
        hm_mask_invert(mask);
    } else if (form == 6) {
        (take_bool(&s->in) ? hm_mask_fill : hm_mask_clear)(mask);
    } else {
        uint64_t before = test_hash_mask(0, mask);
        hm_change change = {.count = -1};
        hm_status status = edit(s, mask, &change);
        require(status == HM_OK || change.count == 0, "an edit that fails changes nothing");
        require((change.count == 0) == (test_hash_mask(0, mask) == before), "an edit tells of its change");
    }
    check_summary(mask);
}

/// Opens a batch, which then lasts through any other calls, or ends one.
void batch_edits(stage *s) {
    hm_mask *mask = *take_mask_slot(s);
    bool was_open = is_in_batch(mask);
    hm_status status = was_open ? hm_mask_end_edits(mask) : take_bool(&s->in) ? hm_mask_begin_edits(mask) : HM_OK;
    require(status == HM_OK || !mask, "a batch begins and ends");
    check_summary(mask);
}

void measure_mask(stage *s) {
    const hm_mask *mask = *take_mask_slot(s), *other = *take_mask_slot(s);
    hm_texel_rect rect = take_texel_rect(&s->in);
    require(hm_mask_overlap(mask, other, rect.x, rect.y) == (hm_mask_overlap_count(mask, other, rect.x, rect.y) > 0),
            "whole-pixel tests agree");
    hm_vec2 centroid = hm_mask_centroid(mask);
    require(isfinite(centroid.x + centroid.y + hm_mask_orientation(mask)), "a mask's measures are finite");
    hm_shape shape = take_shape(s);
    hm_shape_bounding_box(shape), hm_shape_bounding_circle(shape), hm_shape_spin_circle(shape);

    hm_neighbors neighbors = (hm_neighbors)take_bool(&s->in);
    hm_pieces_def def = {.neighbors = neighbors, .area = &rect, .allocator = test_allocator(&s->heap)};
    hm_pieces *pieces = take_bool(&s->in)
                            ? hm_pieces_create(mask, &def, NULL)
                            : hm_pieces_create_islands(mask, rect, &(hm_anchors){8, other, 0}, &def, NULL);
    hm_mask *piece = hm_mask_create_from_piece(pieces, 0, NULL, NULL);
    require(hm_mask_count(piece) == (pieces && pieces->count ? pieces->items->count : 0), "a piece has its texels");
    hm_mask_destroy(piece);
    hm_pieces_destroy(pieces);
    hm_outlines_def outlines_def = {take_real(&s->in, 0, 3), neighbors, def.allocator, 0};
    hm_outlines_destroy(hm_outlines_create(mask, &outlines_def, NULL));
}
