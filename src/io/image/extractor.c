#include "io/image/extractor.h"

#include "base/bits.h"
#include "io/file.h"
#include "io/image/decoder.h"

#include <string.h>

bool hm_count_frame_pixels(hm_extractor *extractor, int64_t pixels) {
    extractor->frame_pixels += pixels;
    return hm_check_total_pixels(extractor->load, extractor->frame_pixels, "frames or tiles");
}

int hm_add_page(hm_extractor *extractor, const char *path, const hm_picture *picture) {
    hm_load *load = extractor->load;
    extractor->page_pixels += (int64_t)picture->image.width * picture->image.height;
    hm_check_total_pixels(load, extractor->page_pixels, "pages");
    hm_page page = {hm_load_keep_text(load, path), picture->image};
    hm_load_append(load, &extractor->page_bits, &picture->bits, sizeof picture->bits);
    return hm_load_append(load, &extractor->pages, &page, sizeof page) ? extractor->pages.count - 1 : HM_ABSENT;
}

static int read_page(hm_extractor *extractor, const char *path, int32_t transparent_color, hm_excerpt *absence) {
    hm_load *load = extractor->load;
    hm_file file;
    if (!hm_open_file(load, path, &file, absence))
        return HM_ABSENT;
    hm_picture picture = {0};
    hm_decode_image(load, path, &file, (hm_picture_request){load->def.keep_pixels, true, transparent_color}, &picture);
    hm_close_file(load, &file);
    return hm_add_page(extractor, path, &picture);
}

int hm_read_page(hm_extractor *extractor, const char *path, int32_t transparent_color, hm_excerpt *absence) {
    size_t path_size = strlen(path) + 1, key_size = path_size + sizeof transparent_color;
    char *key = hm_load_scratch(extractor->load, key_size);
    if (!key)
        return HM_ABSENT;
    memcpy(key, path, path_size);
    memcpy(key + path_size, &transparent_color, sizeof transparent_color);
    int page = hm_table_get(&extractor->page_by_path, key, key_size);
    if (page == HM_ABSENT)
        page = read_page(extractor, path, transparent_color, absence);
    if (page != HM_ABSENT && !hm_table_set(extractor->load, &extractor->page_by_path, key, key_size, page))
        page = HM_ABSENT;
    hm_load_release(extractor->load, key);
    return page;
}

bool hm_rect_fits(hm_texel_rect rect, int width, int height) {
    return rect.x >= 0 && rect.y >= 0 && rect.width >= 0 && rect.height >= 0 && (int64_t)rect.x + rect.width <= width &&
           (int64_t)rect.y + rect.height <= height;
}

int hm_count_sheet_cells(int image_side, int cell_side, const hm_sheet_grid *grid) {
    int64_t room = (int64_t)image_side - grid->margin + grid->spacing;
    return room > 0 ? (int)(room / ((int64_t)cell_side + grid->spacing)) : 0;
}

hm_texel_rect hm_sheet_cell(const hm_sheet_grid *grid, int columns, int index) {
    int64_t x = grid->margin + index % columns * ((int64_t)grid->cell_width + grid->spacing);
    int64_t y = grid->margin + index / columns * ((int64_t)grid->cell_height + grid->spacing);
    return (hm_texel_rect){(int)x, (int)y, grid->cell_width, grid->cell_height};
}

hm_frame hm_plain_frame(int page, hm_texel_rect source) {
    return (hm_frame){.name = "",
                      .shape.pivot = {source.width / 2.0, source.height / 2.0},
                      .width = source.width,
                      .height = source.height,
                      .page = page,
                      .source = source,
                      .trim = {0, 0, source.width, source.height}};
}

/// The way through a page that visits a frame's upright pixels. Positions count along rows of some pitch.
typedef struct walk {
    hm_texel_rect area;          ///< What it fills of the untrimmed picture.
    int64_t start, across, down; ///< The position for that area's corner, and the steps from it.
} walk;

static walk plan_walk(const hm_frame *frame, int64_t pitch) {
    const hm_texel_rect *source = &frame->source, *trim = &frame->trim;
    int64_t corner = source->y * pitch + source->x, right = source->width - 1, bottom = (source->height - 1) * pitch;
    const int64_t starts[] = {corner, corner + right, corner + right + bottom, corner + bottom};
    const int64_t steps[] = {1, pitch, -1, -pitch};
    int left = hm_clamp_int(trim->x, 0, frame->width), top = hm_clamp_int(trim->y, 0, frame->height);
    walk way = {{left, top, hm_clamp_int(trim->x + trim->width, 0, frame->width) - left,
                 hm_clamp_int(trim->y + trim->height, 0, frame->height) - top},
                starts[frame->quarter_turns],
                steps[frame->quarter_turns],
                steps[(frame->quarter_turns + 1) % 4]};
    way.start += (left - trim->x) * way.across + (top - trim->y) * way.down;
    return way;
}

static void copy_bits(const hm_extractor *extractor, const hm_frame *frame, uint8_t *bits) {
    const uint8_t *page = ((uint8_t **)extractor->page_bits.items)[frame->page];
    walk way = plan_walk(frame, 8 * (int64_t)hm_packed_row_bytes(hm_get_page(extractor, frame->page)->image.width));
    for (int y = 0; y < way.area.height; y++) {
        uint8_t *row = bits + (way.area.y + y) * hm_packed_row_bytes(frame->width);
        int64_t from = way.start + y * way.down;
        for (int x = way.area.x, end = x + way.area.width; x < end;) {
            int stop = hm_min_int((x | 7) + 1, end);
            uint8_t *byte = &row[x >> 3];
            unsigned solid = 0;
            for (; x < stop; x++, from += way.across)
                solid = solid << 1 | (page[from >> 3] >> (7 - (from & 7)) & 1);
            *byte |= (uint8_t)(solid << (-stop & 7));
        }
    }
}

bool hm_extract_frame(hm_extractor *extractor, hm_frame *frame) {
    hm_load *load = extractor->load;
    const int size[] = {frame->width, frame->height};
    size_t bit_bytes = hm_packed_row_bytes(frame->width) * frame->height, key_size = sizeof size + bit_bytes;
    uint8_t *key = hm_load_scratch(load, key_size);
    if (!key)
        return false;
    uint8_t *bits = key + sizeof size;
    memcpy(key, size, sizeof size);
    // What was trimmed away had alpha 0, which a threshold of 0 counts as solid.
    memset(bits, load->def.mask.min_alpha == 0 && !load->def.mask.use_color_key ? 0xff : 0, bit_bytes);
    copy_bits(extractor, frame, bits);
    int index = hm_table_get(&extractor->mask_by_bits, key, key_size);
    if (index == HM_ABSENT) {
        index = load->kept.masks.count;
        hm_load_keep_mask(load, hm_load_create_mask(load, bits, frame->width, frame->height));
        hm_table_set(load, &extractor->mask_by_bits, key, key_size, index);
    }
    hm_load_release(load, key);
    if (hm_load_is_ok(load))
        frame->shape =
            hm_shape_mask(((hm_mask **)load->kept.masks.items)[index], frame->shape.pivot.x, frame->shape.pivot.y);
    return hm_load_is_ok(load);
}

static bool is_drawable(const hm_frame *frame, const hm_image *image) {
    bool is_sideways = frame->quarter_turns % 2;
    const hm_texel_rect *source = &frame->source, *trim = &frame->trim;
    return image->pixels && image->format == HM_RGBA8 && image->stride == (ptrdiff_t)image->width * HM_RGBA_BYTES &&
           frame->quarter_turns >= 0 && frame->quarter_turns < 4 && frame->width >= 0 && frame->height >= 0 &&
           hm_rect_fits(*source, image->width, image->height) &&
           trim->width == (is_sideways ? source->height : source->width) &&
           trim->height == (is_sideways ? source->width : source->height) && trim->x > INT32_MIN / 2 &&
           trim->x < INT32_MAX / 2 && trim->y > INT32_MIN / 2 && trim->y < INT32_MAX / 2;
}

hm_status hm_frame_to_pixels(const hm_frame *frame, const hm_page *page, void *pixels, ptrdiff_t stride) {
    if (!frame || !page || !is_drawable(frame, &page->image))
        return HM_INVALID_ARGUMENT;
    ptrdiff_t row_bytes = (ptrdiff_t)frame->width * HM_RGBA_BYTES;
    if (!frame->width || !frame->height)
        return HM_OK;
    if (!pixels || (stride && stride > -row_bytes && stride < row_bytes))
        return HM_INVALID_ARGUMENT;
    stride = stride ? stride : row_bytes;
    for (int y = 0; y < frame->height; y++)
        memset((uint8_t *)pixels + y * stride, 0, (size_t)row_bytes);
    walk way = plan_walk(frame, page->image.width);
    for (int y = 0; y < way.area.height; y++) {
        uint8_t *to = (uint8_t *)pixels + (way.area.y + y) * stride + (ptrdiff_t)way.area.x * HM_RGBA_BYTES;
        for (int64_t x = 0, from = way.start + y * way.down; x < way.area.width; x++, from += way.across)
            memcpy(to + x * HM_RGBA_BYTES, (const uint8_t *)page->image.pixels + from * HM_RGBA_BYTES, HM_RGBA_BYTES);
    }
    return HM_OK;
}
