// From the bytes of an Aseprite file to a sprite. The format is that of Aseprite's docs/ase-file-specs.md.
#include "io/aseprite/blend.h"
#include "io/aseprite/sprite.h"
#include "io/inflate.h"
#include "io/node.h"
#include "io/table.h"

enum { HEADER_BYTES = 128, FRAME_HEADER_BYTES = 16, CHUNK_HEADER_BYTES = 6, FRAME_MAGIC = 0xF1FA };
enum { HAS_LAYER_OPACITY = 1, COMPOSES_GROUPS = 2 };
enum { LAYER_SHOWN = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { LAYER_IMAGE, LAYER_GROUP, LAYER_TILEMAP };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };
enum { SLICE_HAS_CENTER = 1, SLICE_HAS_PIVOT = 2 };
enum { TILESET_IS_LINKED = 1, TILESET_HAS_TILES = 2, TILESET_ZERO_IS_EMPTY = 4 };

typedef struct parser {
    hm_sprite *sprite;
    hm_load *load;
    const uint8_t *at, *end; ///< What is left of the part that is being read.
    const char *part;        ///< Its name, for messages.
    int frame;
    uint32_t flags;
    double default_duration;
    hm_palette palette;
    bool has_new_palette, has_palette_changed, has_unknown_chunk;
    hm_table image_by_cel, tileset_by_id;
} parser;

static bool fail(const parser *in, const char *cause) {
    return hm_load_fail(in->load, HM_BAD_FILE, in->sprite->path, "frame %d: %s %s", in->frame, in->part, cause);
}

/// Returns the bytes that it steps over, or NULL once the load has failed.
static const uint8_t *take(parser *in, size_t size) {
    if (size > (size_t)(in->end - in->at))
        fail(in, "is cut short");
    if (!hm_load_is_ok(in->load))
        return NULL;
    in->at += size;
    return in->at - size;
}

static uint32_t take_unsigned(parser *in, int size) {
    const uint8_t *bytes = take(in, (size_t)size);
    return bytes ? hm_little_endian(bytes, size) : 0;
}

static int take_byte(parser *in) { return (int)take_unsigned(in, 1); }
static int take_word(parser *in) { return (int)take_unsigned(in, 2); }
static int take_short(parser *in) { return (int16_t)take_unsigned(in, 2); }
static uint32_t take_dword(parser *in) { return take_unsigned(in, 4); }

static int take_long(parser *in) {
    int32_t value = (int32_t)take_dword(in);
    if (value >= -HM_MAX_INT && value <= HM_MAX_INT)
        return value;
    fail(in, "has a number that is out of range");
    return 0;
}

/// Kept UTF-8, or "" once the load has failed.
static const char *take_text(parser *in) {
    size_t size = (size_t)take_word(in);
    const uint8_t *bytes = take(in, size);
    char *text = bytes ? hm_load_keep(in->load, size + 1) : NULL;
    if (!text)
        return "";
    memcpy(text, bytes, size);
    text[size] = 0;
    size_t ascii = 0;
    while (text[ascii] > 0 && text[ascii] <= '~')
        ascii++;
    if (!text[ascii])
        return text;
    // Old versions wrote the system's code page.
    char *decoded = hm_decode_text(in->load, in->sprite->path, &(hm_file){text, strlen(text), NULL});
    const char *kept = decoded ? hm_load_keep_text(in->load, decoded) : NULL;
    hm_load_release(in->load, decoded);
    hm_load_release(in->load, text);
    return kept ? kept : "";
}

static void read_old_palette(parser *in, int brightest) {
    if (in->has_new_palette)
        return;
    in->has_palette_changed = true;
    for (int packets = take_word(in), index = 0; packets > 0 && hm_load_is_ok(in->load); packets--) {
        index += take_byte(in);
        int count = take_byte(in);
        for (int end = index + (count ? count : HM_PALETTE_SIZE); index < end; index++) {
            const uint8_t *color = take(in, 3);
            for (int i = 0; color && index < HM_PALETTE_SIZE && i < HM_RGBA_BYTES; i++)
                in->palette.colors[index][i] = (uint8_t)(i < 3 ? color[i] * UINT8_MAX / brightest : UINT8_MAX);
        }
    }
}

static void read_8_bit_palette(parser *in) { read_old_palette(in, UINT8_MAX); }
static void read_6_bit_palette(parser *in) { read_old_palette(in, 63); }

static void read_palette(parser *in) {
    in->has_new_palette = in->has_palette_changed = true;
    uint32_t size = take_dword(in), first = take_dword(in), last = take_dword(in);
    take(in, 8);
    for (uint64_t index = first; index <= last && hm_load_is_ok(in->load); index++) {
        bool has_name = take_word(in) & 1;
        const uint8_t *color = take(in, HM_RGBA_BYTES);
        if (color && index < HM_PALETTE_SIZE)
            memcpy(in->palette.colors[index], color, HM_RGBA_BYTES);
        take(in, has_name ? (size_t)take_word(in) : 0);
    }
    if (size < HM_PALETTE_SIZE)
        memset(in->palette.colors + size, 0, (size_t)(HM_PALETTE_SIZE - size) * HM_RGBA_BYTES);
}

static void read_layer(parser *in) {
    int flags = take_word(in), type = take_word(in);
    hm_sprite_layer layer = {.about.is_group = type == LAYER_GROUP,
                             .is_shown = flags & LAYER_SHOWN,
                             .is_background = flags & LAYER_BACKGROUND,
                             .is_reference = flags & LAYER_REFERENCE,
                             .is_tilemap = type == LAYER_TILEMAP,
                             .is_unknown = type > LAYER_TILEMAP};
    layer.depth = take_word(in);
    take(in, 4);
    layer.blend_mode = take_word(in);
    layer.opacity = take_byte(in);
    take(in, 3);
    layer.about.name = take_text(in);
    layer.tileset_id = layer.is_tilemap ? take_dword(in) : 0;
    if (layer.is_background || !(in->flags & (layer.about.is_group ? COMPOSES_GROUPS : HAS_LAYER_OPACITY)))
        layer.opacity = UINT8_MAX;
    if (layer.is_unknown)
        HM_SPRITE_WARN(in->sprite, "layer \"%s\" is left out: its type, %d, is unknown",
                       hm_excerpt_of(layer.about.name).text, type);
    if (layer.blend_mode >= HM_BLEND_MODE_COUNT) {
        HM_SPRITE_WARN(in->sprite, "layer \"%s\" is drawn as Normal: its blend mode, %d, is unknown",
                       hm_excerpt_of(layer.about.name).text, layer.blend_mode);
        layer.blend_mode = HM_BLEND_NORMAL;
    }
    hm_add_sprite_layer(in->sprite, layer);
}

/// Gives an image the next size bytes, and returns its index.
static int add_image(parser *in, hm_sprite_image image, size_t size) {
    image.stored = take(in, size);
    image.stored_size = size;
    image.last_frame = -1;
    double bytes = (double)image.width * (double)image.height * image.item_bytes;
    if (bytes > (double)size * (image.is_compressed ? HM_MOST_DEFLATE_RATIO : 1))
        hm_load_fail(in->load, HM_BAD_FILE, in->sprite->path, "frame %d: %s has too little data for %lld x %lld",
                     in->frame, in->part, (long long)image.width, (long long)image.height);
    return hm_load_append(in->load, &in->sprite->images, &image, sizeof image) ? in->sprite->images.count - 1
                                                                               : HM_ABSENT;
}

static int read_cel_image(parser *in, int type) {
    hm_sprite_image image = {
        .is_compressed = type != CEL_RAW, .is_tilemap = type == CEL_TILEMAP, .item_bytes = in->sprite->pixel_bytes};
    image.width = take_word(in);
    image.height = take_word(in);
    if (image.is_tilemap) {
        int bits = take_word(in);
        if (bits != 8 && bits != 16 && bits != 32)
            fail(in, "has tiles that are not of 8, 16 or 32 bits");
        image.item_bytes = bits / 8;
        image.id_mask = take_dword(in);
        image.flip_x_mask = take_dword(in);
        image.flip_y_mask = take_dword(in);
        image.flip_diagonal_mask = take_dword(in);
        take(in, 10);
    }
    return add_image(in, image, (size_t)(in->end - in->at));
}

static void read_cel(parser *in) {
    hm_sprite_cel cel = {.layer = take_word(in), .image = HM_ABSENT};
    cel.x = take_short(in);
    cel.y = take_short(in);
    cel.opacity = take_byte(in);
    int type = take_word(in);
    cel.z_index = take_short(in);
    take(in, 5);
    if (cel.layer >= in->sprite->layers.count || hm_sprite_layer_at(in->sprite, cel.layer)->about.is_group)
        fail(in, "is in a group, or in a layer that does not exist");
    if (!hm_load_is_ok(in->load) || hm_sprite_layer_at(in->sprite, cel.layer)->is_unknown)
        return;
    const hm_sprite_layer *layer = hm_sprite_layer_at(in->sprite, cel.layer);
    if (type == CEL_TILEMAP && !layer->is_tilemap)
        fail(in, "has tiles, but its layer is not a tilemap");
    if (type == CEL_LINKED) {
        const int original[] = {cel.layer, take_word(in)};
        cel.image = hm_table_get(&in->image_by_cel, original, sizeof original);
    } else if (type <= CEL_TILEMAP) {
        cel.image = read_cel_image(in, type);
    }
    const int key[] = {cel.layer, in->frame};
    if (cel.image == HM_ABSENT)
        HM_SPRITE_WARN(in->sprite, "frame %d: the cel of layer \"%s\" is left out: %s", in->frame,
                       hm_excerpt_of(layer->about.path).text,
                       type == CEL_LINKED ? "it is linked to one that is missing" : "its type is unknown");
    else if (hm_table_set(in->load, &in->image_by_cel, key, sizeof key, cel.image))
        hm_load_append(in->load, &in->sprite->cels, &cel, sizeof cel);
}

static void read_tileset(parser *in) {
    uint32_t id = take_dword(in), flags = take_dword(in);
    hm_sprite_tileset tileset = {.is_zero_empty = flags & TILESET_ZERO_IS_EMPTY, .image = HM_ABSENT};
    tileset.tile_count = take_dword(in);
    tileset.tile_width = take_word(in);
    tileset.tile_height = take_word(in);
    take(in, 16);
    take(in, (size_t)take_word(in));
    take(in, flags & TILESET_IS_LINKED ? 8 : 0);
    if (!tileset.tile_width || !tileset.tile_height)
        fail(in, "has tiles with no size");
    hm_sprite_image image = {.is_compressed = true,
                             .width = tileset.tile_width,
                             .height = (int64_t)tileset.tile_height * tileset.tile_count,
                             .item_bytes = in->sprite->pixel_bytes};
    if (flags & TILESET_HAS_TILES)
        tileset.image = add_image(in, image, tileset.tile_count ? take_dword(in) : 0);
    hm_table_set(in->load, &in->tileset_by_id, &id, sizeof id, in->sprite->tilesets.count);
    hm_load_append(in->load, &in->sprite->tilesets, &tileset, sizeof tileset);
}

static void read_tags(parser *in) {
    int count = take_word(in);
    take(in, 8);
    for (int i = 0; i < count && hm_load_is_ok(in->load); i++) {
        hm_animation tag = {.first = take_word(in)};
        tag.last = take_word(in);
        int direction = take_byte(in);
        tag.playback = direction <= HM_PLAY_PING_PONG_REVERSE ? (hm_playback)direction : HM_PLAY_FORWARD;
        tag.repeat = take_word(in);
        take(in, 10);
        tag.name = take_text(in);
        if (direction > HM_PLAY_PING_PONG_REVERSE)
            HM_SPRITE_WARN(in->sprite, "tag \"%s\" plays forward: its direction, %d, is unknown",
                           hm_excerpt_of(tag.name).text, direction);
        if (tag.first > tag.last)
            HM_SPRITE_WARN(in->sprite, "tag \"%s\" is left out: it ends before it starts",
                           hm_excerpt_of(tag.name).text);
        else
            hm_load_append(in->load, &in->sprite->animations, &tag, sizeof tag);
    }
}

static hm_texel_rect take_rect(parser *in, int left, int top) {
    hm_texel_rect rect = {.x = left + take_long(in)};
    rect.y = top + take_long(in);
    rect.width = take_long(in);
    rect.height = take_long(in);
    return rect;
}

static void read_slice(parser *in) {
    uint32_t count = take_dword(in), flags = take_dword(in);
    take(in, 4);
    const char *name = take_text(in);
    for (uint32_t i = 0; i < count && hm_load_is_ok(in->load); i++) {
        hm_slice key = {.name = name, .frame = take_long(in), .has_pivot = flags & SLICE_HAS_PIVOT};
        key.bounds = take_rect(in, 0, 0);
        if (key.frame < 0 || key.bounds.width < 0 || key.bounds.height < 0)
            fail(in, "has a negative frame or size");
        if (flags & SLICE_HAS_CENTER)
            key.center = take_rect(in, key.bounds.x, key.bounds.y);
        key.pivot.x = key.bounds.x + (key.has_pivot ? take_long(in) : key.bounds.width / 2.0);
        key.pivot.y = key.bounds.y + (key.has_pivot ? take_long(in) : key.bounds.height / 2.0);
        hm_load_append(in->load, &in->sprite->slices, &key, sizeof key);
    }
}

static void read_chunk(parser *in, int type) {
    // Those with no reader change no pixel: a cel's extras, color profile, external files, mask, path and user data.
    static const struct {
        int type;
        const char *part;
        void (*read)(parser *in);
    } CHUNKS[] = {{0x0004, "a palette", read_8_bit_palette},
                  {0x0011, "a palette", read_6_bit_palette},
                  {0x2004, "a layer", read_layer},
                  {0x2005, "a cel", read_cel},
                  {0x2018, "a tag", read_tags},
                  {0x2019, "a palette", read_palette},
                  {0x2022, "a slice", read_slice},
                  {0x2023, "a tileset", read_tileset},
                  {.type = 0x2006},
                  {.type = 0x2007},
                  {.type = 0x2008},
                  {.type = 0x2016},
                  {.type = 0x2017},
                  {.type = 0x2020}};
    for (size_t i = 0; i < sizeof CHUNKS / sizeof *CHUNKS; i++) {
        if (CHUNKS[i].type != type)
            continue;
        in->part = CHUNKS[i].part;
        if (CHUNKS[i].read)
            CHUNKS[i].read(in);
        return;
    }
    if (!in->has_unknown_chunk)
        HM_SPRITE_WARN(in->sprite, "frame %d: chunks of unknown types, such as 0x%04x, are left out", in->frame,
                       (unsigned)type);
    in->has_unknown_chunk = true;
}

/// Narrows the parser to a part that starts with its own size. Returns the end that it had.
static const uint8_t *enter(parser *in, const char *part, uint32_t header_bytes) {
    const uint8_t *outer_end = in->end;
    in->part = part;
    uint32_t size = take_dword(in);
    if (size < header_bytes)
        fail(in, "is smaller than its own header");
    const uint8_t *start = take(in, size - sizeof size);
    in->end = in->at;
    in->at = start ? start : in->at;
    return outer_end;
}

static void leave(parser *in, const uint8_t *outer_end) {
    in->at = in->end;
    in->end = outer_end;
}

static void read_frame(parser *in) {
    hm_sprite *sprite = in->sprite;
    const uint8_t *file_end = enter(in, "the frame", FRAME_HEADER_BYTES);
    if (take_word(in) != FRAME_MAGIC)
        fail(in, "is damaged: its magic number is wrong");
    int old_count = take_word(in), milliseconds = take_word(in);
    take(in, 2);
    uint32_t count = take_dword(in);
    hm_sprite_frame frame = {.duration = milliseconds ? milliseconds / 1000.0 : in->default_duration,
                             .first_cel = sprite->cels.count};
    for (count = count ? count : (uint32_t)old_count; count > 0 && hm_load_is_ok(in->load); count--) {
        const uint8_t *frame_end = enter(in, "a chunk", CHUNK_HEADER_BYTES);
        read_chunk(in, take_word(in));
        leave(in, frame_end);
    }
    leave(in, file_end);
    if (!in->frame || (in->has_palette_changed && sprite->pixel_bytes == 1))
        hm_load_append(in->load, &sprite->palettes, &in->palette, sizeof in->palette);
    in->has_palette_changed = false;
    frame.palette = sprite->palettes.count - 1;
    frame.cel_count = sprite->cels.count - frame.first_cel;
    hm_load_append(in->load, &sprite->frames, &frame, sizeof frame);
}

/// Returns how many frames follow.
static int read_header(parser *in) {
    hm_sprite *sprite = in->sprite;
    if (in->end - in->at < HEADER_BYTES) {
        hm_load_fail(in->load, HM_BAD_FILE, sprite->path, "its header is cut short");
        return 0;
    }
    const uint8_t *start = take(in, 6);
    int frame_count = take_word(in);
    sprite->width = take_word(in);
    sprite->height = take_word(in);
    int depth = take_word(in);
    sprite->pixel_bytes = depth / 8;
    in->flags = take_dword(in);
    sprite->composes_groups = in->flags & COMPOSES_GROUPS;
    in->default_duration = take_word(in) / 1000.0;
    take(in, 8);
    sprite->transparent_index = take_byte(in);
    take(in, 3);
    int color_count = take_word(in), pixel_width = take_byte(in), pixel_height = take_byte(in);
    for (int i = 0; i < HM_PALETTE_SIZE && (i < color_count || !color_count); i++)
        in->palette.colors[i][3] = UINT8_MAX;
    take(in, start ? (size_t)(start + HEADER_BYTES - in->at) : 0);
    if (depth != 8 && depth != 16 && depth != 32)
        hm_load_fail(in->load, HM_BAD_FILE, sprite->path, "its color depth, %d, is not 8, 16 or 32", depth);
    if (!frame_count || !sprite->width || !sprite->height)
        hm_load_fail(in->load, HM_BAD_FILE, sprite->path, "it has no %s", frame_count ? "pixels" : "frames");
    hm_check_image_size(in->load, sprite->path, (unsigned long)sprite->width, (unsigned long)sprite->height,
                        &(hm_image){0});
    if (pixel_width && pixel_height && pixel_width != pixel_height)
        HM_SPRITE_WARN(sprite, "its pixel ratio of %d:%d is not applied: each pixel is one texel", pixel_width,
                       pixel_height);
    return frame_count;
}

bool hm_parse_sprite(hm_load *load, const char *path, const hm_file *file, hm_sprite *sprite) {
    *sprite = (hm_sprite){.load = load, .path = path};
    const uint8_t *bytes = file->bytes;
    parser in = {.sprite = sprite, .load = load, .at = bytes, .end = bytes + file->size, .part = "the header"};
    for (int count = read_header(&in); in.frame < count && hm_load_is_ok(load); in.frame++)
        read_frame(&in);
    for (int i = 0; i < sprite->layers.count; i++) {
        hm_sprite_layer *layer = hm_sprite_layer_at(sprite, i);
        layer->tileset = hm_table_get(&in.tileset_by_id, &layer->tileset_id, sizeof layer->tileset_id);
    }
    return hm_load_is_ok(load);
}

void hm_release_sprite(hm_sprite *sprite) {
    for (int i = 0; i < sprite->images.count; i++)
        hm_load_release(sprite->load, hm_sprite_image_at(sprite, i)->inflated);
    void *const lists[] = {sprite->frames.items,     sprite->layers.items,   sprite->cels.items,
                           sprite->images.items,     sprite->tilesets.items, sprite->palettes.items,
                           sprite->animations.items, sprite->slices.items};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        hm_load_release(sprite->load, lists[i]);
}
