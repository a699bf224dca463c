#include "draw/canvas.h"

#include "base/bits.h"
#include "draw/pixel.h"

bool hm_canvas_open(const hm_canvas *given, hm_canvas *canvas) {
    if (!given || !given->pixels || given->width < 0 || given->height < 0 || given->width > HM_MAX_MASK_SIDE ||
        given->height > HM_MAX_MASK_SIDE)
        return false;
    ptrdiff_t packed = 4 * (ptrdiff_t)given->width;
    *canvas = *given;
    canvas->stride = given->stride ? given->stride : packed;
    canvas->zoom = given->zoom != 0 ? given->zoom : 1;
    return (canvas->stride >= packed || canvas->stride <= -packed) && hm_is_finite(canvas->origin) &&
           canvas->zoom > 0 && hm_is_finite(hm_v2(canvas->zoom, 1 / canvas->zoom));
}

void hm_canvas_blend(const hm_canvas *canvas, int x, int y, uint32_t color) {
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height && (color & 255))
        hm_blend_pixel(hm_canvas_pixel(canvas, x, y), color);
}

/// Pixels that are blended at once, where they are all alike or all opaque.
enum { GROUP_PIXELS = 4, GROUP_BYTES = 4 * GROUP_PIXELS };

typedef struct blender {
    uint32_t color;
    uint16_t premultiplied[GROUP_BYTES];
    uint8_t last_under[GROUP_BYTES], last_result[GROUP_BYTES]; ///< Most groups are as the one before.
} blender;

static HM_NOINLINE void blend_new_group(blender *b, const uint8_t *group) {
    memcpy(b->last_under, group, GROUP_BYTES);
    if ((group[3] & group[7] & group[11] & group[15]) == 255) {
        uint8_t transparency = (uint8_t)~b->color;
        for (int i = 0; i < GROUP_BYTES; i++)
            b->last_result[i] = hm_over_opaque(b->premultiplied[i], b->last_under[i], transparency);
        return;
    }
    memcpy(b->last_result, group, GROUP_BYTES);
    for (int i = 0; i < GROUP_BYTES; i += 4)
        hm_blend_pixel(b->last_result + i, b->color);
}

/// Blends four groups at once if each is as the last, which is most of a large span.
HM_INLINE bool repeat_last_group(const blender *b, uint8_t *groups) {
    uint64_t under[2], result[2], words[8], difference = 0;
    memcpy(under, b->last_under, sizeof under), memcpy(result, b->last_result, sizeof result);
    HM_UNROLL
    for (size_t i = 0; i < 8; i++) {
        memcpy(words + i, groups + 8 * i, sizeof *words);
        difference |= words[i] ^ under[i % 2];
    }
    if (difference)
        return false;
    HM_UNROLL
    for (size_t i = 0; i < 4; i++)
        memcpy(groups + i * GROUP_BYTES, result, sizeof result);
    return true;
}

void hm_canvas_blend_span(const hm_canvas *canvas, hm_pixel_span span, uint32_t color) {
    if (!(color & 255))
        return;
    enum { ROWS_AHEAD = 4 };
    int width = span.right - span.left;
    blender b;
    if (width >= GROUP_PIXELS) {
        b.color = color;
        memset(b.last_under, 0, GROUP_BYTES);
        for (int i = 0; i < GROUP_BYTES; i += 4) {
            hm_set_pixel(b.last_result + i, color);
            for (int channel = 0; channel < 4; channel++)
                b.premultiplied[i + channel] = (uint16_t)(((color | 255) >> (24 - 8 * channel) & 255) * (color & 255));
        }
    }
    for (int y = span.top; y < span.bottom; y++) {
        uint8_t *pixel = hm_canvas_pixel(canvas, span.left, y);
        if (width > 0 && y + ROWS_AHEAD < span.bottom)
            hm_prefetch_pixels(canvas, (hm_pixel_span){span.left, y + ROWS_AHEAD, span.right, y + ROWS_AHEAD + 1});
        int left = width;
        for (; left >= 4 * GROUP_PIXELS && repeat_last_group(&b, pixel); left -= 4 * GROUP_PIXELS)
            pixel += 4 * (ptrdiff_t)GROUP_BYTES;
        for (; left >= GROUP_PIXELS; left -= GROUP_PIXELS, pixel += GROUP_BYTES) {
            if (memcmp(pixel, b.last_under, GROUP_BYTES) != 0)
                blend_new_group(&b, pixel);
            memcpy(pixel, b.last_result, GROUP_BYTES);
        }
        for (; left > 0; left--, pixel += 4)
            hm_blend_pixel(pixel, color);
    }
}

hm_pixel_span hm_canvas_span(const hm_canvas *canvas, hm_rect rect) {
    hm_vec2 low = hm_canvas_to_pixels(canvas, hm_v2(rect.x, rect.y));
    hm_vec2 high = hm_canvas_to_pixels(canvas, hm_v2(rect.x + rect.width, rect.y + rect.height));
    return (hm_pixel_span){(int)hm_clamp(low.x, 0, canvas->width), (int)hm_clamp(low.y, 0, canvas->height),
                           (int)hm_clamp(high.x + 1, 0, canvas->width), (int)hm_clamp(high.y + 1, 0, canvas->height)};
}

hm_status hm_canvas_clear(const hm_canvas *canvas, uint32_t color) {
    hm_canvas open;
    if (!hm_canvas_open(canvas, &open))
        return HM_INVALID_ARGUMENT;
    // Packed rows are filled as one.
    bool is_packed = open.stride == 4 * (ptrdiff_t)open.width;
    size_t row_bytes = 4 * (size_t)open.width * (size_t)(is_packed ? open.height : 1);
    for (int y = 0; y < (is_packed ? 1 : open.height); y++) {
        uint8_t *row = hm_canvas_pixel(&open, 0, y);
        if (color == (color & 255) * 0x01010101u) {
            memset(row, (uint8_t)color, row_bytes);
        } else {
            for (size_t i = 0; i < row_bytes; i += 4)
                hm_set_pixel(row + i, color);
        }
    }
    return HM_OK;
}

/// One pixel for each step along the longer axis, which the caller has made x. Only the steps on the canvas are taken.
static void draw_shallow_line(const hm_canvas *canvas, hm_vec2 a, hm_vec2 b, bool is_swapped, uint32_t color) {
    hm_vec2 left = a.x <= b.x ? a : b, right = a.x <= b.x ? b : a;
    double slope = right.x > left.x ? (right.y - left.y) / (right.x - left.x) : 0;
    int length = is_swapped ? canvas->height : canvas->width;
    for (int x = (int)hm_clamp(left.x, 0, length), end = (int)hm_clamp(floor(right.x) + 1, 0, length); x < end; x++) {
        double exact = left.y + (hm_clamp(x + 0.5, left.x, right.x) - left.x) * slope;
        int y = (int)hm_clamp(floor(exact), -1, HM_MAX_MASK_SIDE);
        hm_canvas_blend(canvas, is_swapped ? y : x, is_swapped ? x : y, color);
    }
}

hm_status hm_canvas_draw_line(const hm_canvas *canvas, hm_vec2 from, hm_vec2 to, uint32_t color) {
    hm_canvas open;
    if (!hm_canvas_open(canvas, &open) || !hm_is_finite(from) || !hm_is_finite(to))
        return HM_INVALID_ARGUMENT;
    hm_vec2 a = hm_canvas_to_pixels(&open, from), b = hm_canvas_to_pixels(&open, to);
    if (fabs(b.x - a.x) >= fabs(b.y - a.y))
        draw_shallow_line(&open, a, b, false, color);
    else
        draw_shallow_line(&open, hm_v2(a.y, a.x), hm_v2(b.y, b.x), true, color);
    return HM_OK;
}

/// The first and the last pixel that a range covers, kept to just outside a canvas of this length.
static void pixel_range(double low, double high, int length, int *first, int *last) {
    *first = (int)hm_clamp(floor(low), -1, length);
    *last = (int)hm_clamp(ceil(high) - 1, *first, length);
}

static void blend_clipped(const hm_canvas *canvas, hm_pixel_span span, uint32_t color) {
    span = (hm_pixel_span){hm_max_int(span.left, 0), hm_max_int(span.top, 0), hm_min_int(span.right, canvas->width),
                           hm_min_int(span.bottom, canvas->height)};
    if (span.left < span.right)
        hm_canvas_blend_span(canvas, span, color);
}

hm_status hm_canvas_draw_rect(const hm_canvas *canvas, hm_rect rect, uint32_t color) {
    hm_canvas open;
    hm_vec2 corner = hm_v2(rect.x, rect.y), size = hm_v2(rect.width, rect.height);
    if (!hm_canvas_open(canvas, &open) || !hm_is_finite(corner) || !hm_is_finite(size) || size.x < 0 || size.y < 0)
        return HM_INVALID_ARGUMENT;
    hm_vec2 low = hm_canvas_to_pixels(&open, corner), high = hm_canvas_to_pixels(&open, hm_add(corner, size));
    hm_pixel_span edge;
    pixel_range(low.x, high.x, open.width, &edge.left, &edge.right);
    pixel_range(low.y, high.y, open.height, &edge.top, &edge.bottom);
    blend_clipped(&open, (hm_pixel_span){edge.left, edge.top, edge.right + 1, edge.top + 1}, color);
    if (edge.bottom > edge.top)
        blend_clipped(&open, (hm_pixel_span){edge.left, edge.bottom, edge.right + 1, edge.bottom + 1}, color);
    blend_clipped(&open, (hm_pixel_span){edge.left, edge.top + 1, edge.left + 1, edge.bottom}, color);
    if (edge.right > edge.left)
        blend_clipped(&open, (hm_pixel_span){edge.right, edge.top + 1, edge.right + 1, edge.bottom}, color);
    return HM_OK;
}
