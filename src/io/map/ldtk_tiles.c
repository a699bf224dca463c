// The map's tiles for LDtk's tiles and IntGrid values, each made on its first use.
#include "io/map/ldtk.h"

#include "base/bits.h"

/// Adds a square tile, with a copy of a frame that may have no mask yet.
static int add_tile(hm_map_builder *builder, hm_map_tile tile, hm_frame picture, hm_texel offset) {
    hm_frame *frame = hm_load_keep(builder->load, sizeof *frame);
    if (!frame)
        return HM_NO_TILE;
    *frame = picture;
    frame->index = builder->tiles.count;
    frame->name = tile.type_count ? tile.types[0] : "";
    if (!frame->shape.mask && !hm_map_extract_tile(builder, frame))
        return HM_NO_TILE;
    tile.frame = frame;
    hm_vec2 size = {frame->width, frame->height};
    return hm_map_add_tile(
        builder, tile, (hm_tile_layout){.mask = frame->shape.mask, .offset = offset, .size = size, .tile_size = size});
}

static hm_map_tile describe_tile(int id, const char *tileset_name, hm_ldtk_marks marks) {
    return (hm_map_tile){.id = id,
                         .local_id = id,
                         .tileset_name = tileset_name,
                         .types = marks.types.items,
                         .type_count = marks.types.count,
                         .properties = marks.properties};
}

static int extract_tile(hm_ldtk_reader *ldtk, const hm_ldtk_tileset *tileset, hm_ldtk_tile tile, const hm_node *node) {
    const hm_image *image = &hm_get_page(&ldtk->builder->extractor, tileset->page)->image;
    hm_texel_rect source = {tile.source.x, tile.source.y, tileset->tile_side, tileset->tile_side};
    if (source.x < 0 || source.y < 0 || source.x >= image->width || source.y >= image->height) {
        HM_NODE_WARN(node, "the tile at %d, %d lies off its image of %d x %d, so it is left empty", source.x, source.y,
                     image->width, image->height);
        return HM_NO_TILE;
    }
    // LDtk counts a last column or row of tiles that the image only starts.
    hm_frame frame = hm_plain_frame(tileset->page, source);
    frame.trim.width = frame.source.width = hm_min_int(source.width, image->width - source.x);
    frame.trim.height = frame.source.height = hm_min_int(source.height, image->height - source.y);
    hm_ldtk_marks marks = hm_get_ldtk_marks(ldtk, HM_LDTK_TILE, tileset->uid, tile.id);
    return add_tile(ldtk->builder, describe_tile(tile.id, tileset->name, marks), frame, tile.offset);
}

/// The table holds one more than the index, so that it can remember the keys that have no tile.
static int remember(hm_ldtk_reader *ldtk, const int *key, size_t size, int tile) {
    return hm_table_set(ldtk->load, &ldtk->tile_by_key, key, size, tile + 1) ? tile : HM_NO_TILE;
}

/// A cell has no room for an offset, so the map gets a tile for each offset at which a picture is used.
int hm_use_ldtk_tile(hm_ldtk_reader *ldtk, const hm_ldtk_tileset *tileset, hm_ldtk_tile tile, const hm_node *node) {
    const int key[] = {tileset->uid, tile.id, tile.source.x, tile.source.y, tile.offset.x, tile.offset.y};
    const size_t picture_key_size = 4 * sizeof *key;
    int known = hm_table_get(&ldtk->tile_by_key, key, sizeof key);
    if (known != HM_ABSENT)
        return known - 1;
    int same_picture = hm_table_get(&ldtk->tile_by_key, key, picture_key_size), index = HM_NO_TILE;
    if (same_picture == HM_ABSENT) {
        index = remember(ldtk, key, picture_key_size, extract_tile(ldtk, tileset, tile, node));
    } else if (same_picture - 1 != HM_NO_TILE) {
        hm_map_tile first = ((const hm_map_tile *)ldtk->builder->tiles.items)[same_picture - 1];
        index = add_tile(ldtk->builder, first, *first.frame, tile.offset);
    }
    return remember(ldtk, key, sizeof key, index);
}

/// A solid square in a value's color, so that its cells can be drawn like any others. Returns the page, or HM_ABSENT.
static int paint_page(hm_ldtk_reader *ldtk, int side, uint32_t color) {
    hm_load *load = ldtk->load;
    hm_picture picture = {0};
    if (!hm_check_image_size(load, load->path, side, side, &picture.image))
        return HM_ABSENT;
    uint64_t bit_bytes = (uint64_t)hm_packed_row_bytes(side) * side, pixel_count = (uint64_t)side * side;
    picture.bits = hm_load_scratch(load, bit_bytes);
    if (picture.bits)
        memset(picture.bits, 0xff, (size_t)bit_bytes);
    const uint8_t pixel[] = {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, UINT8_MAX};
    uint8_t *pixels = load->def.keep_pixels ? hm_load_keep(load, pixel_count * sizeof pixel) : NULL;
    for (size_t i = 0; pixels && i < pixel_count; i++)
        memcpy(pixels + i * sizeof pixel, pixel, sizeof pixel);
    picture.image.pixels = pixels;
    return hm_add_page(&ldtk->builder->extractor, *(const char **)load->paths.items, &picture);
}

int hm_use_ldtk_value(hm_ldtk_reader *ldtk, const hm_ldtk_layer_def *def, int value, int cell_side) {
    const int key[] = {def->uid, value, cell_side};
    int known = hm_table_get(&ldtk->tile_by_key, key, sizeof key);
    if (known != HM_ABSENT)
        return known - 1;
    hm_ldtk_marks marks = hm_get_ldtk_marks(ldtk, HM_LDTK_VALUE, def->uid, value);
    int page = paint_page(ldtk, cell_side, marks.color);
    if (page == HM_ABSENT)
        return HM_NO_TILE;
    hm_frame frame = hm_plain_frame(page, (hm_texel_rect){0, 0, cell_side, cell_side});
    return remember(ldtk, key, sizeof key,
                    add_tile(ldtk->builder, describe_tile(value, def->name, marks), frame, (hm_texel){0, 0}));
}
