#include "cli/picture/picture.h"
#include "cli/geometry.h"
#include "cli/memory.h"
#include "cli/output.h"

enum { LENS_PIXELS = 1024 };

/// The pixels from (left, top) up to, but without, (right, bottom).
typedef struct window {
    int left, top, right, bottom;
} window;

hm_canvas picture_create(int width, int height) {
    hm_canvas picture = {.pixels = allocate_zeroed((size_t)width * (size_t)height, 4),
                         .width = width,
                         .height = height,
                         .stride = 4 * (ptrdiff_t)width,
                         .zoom = 1};
    hm_canvas_clear(&picture, COLOR_PAGE);
    return picture;
}

bool picture_save(const hm_canvas *picture, const char *path) {
    return save_image(&(hm_image){picture->pixels, picture->width, picture->height, picture->stride, HM_RGBA8}, path);
}

static uint8_t *pixel_at(const hm_canvas *canvas, int x, int y) {
    return (uint8_t *)canvas->pixels + y * canvas->stride + 4 * (ptrdiff_t)x;
}

hm_canvas picture_panel(const hm_canvas *picture, int x, int y, int width, int height) {
    hm_canvas panel = {pixel_at(picture, x, y), width, height, picture->stride, {0, 0}, 1};
    hm_canvas_clear(&panel, COLOR_PANEL);
    return panel;
}

void picture_frame(hm_canvas *canvas, hm_rect area, double max_zoom) {
    canvas->zoom =
        fmin(max_zoom, fmin(canvas->width / fmax(area.width, 1e-3), canvas->height / fmax(area.height, 1e-3)));
    canvas->origin = along(center_of(area), vec2(canvas->width, canvas->height), -0.5 / canvas->zoom);
}

hm_vec2 to_pixels(const hm_canvas *canvas, hm_vec2 point) {
    return along(vec2(0, 0), difference(point, canvas->origin), canvas->zoom);
}

static window window_over(const hm_canvas *canvas, hm_rect pixels) {
    return (window){(int)clamped(floor(pixels.x), 0, canvas->width), (int)clamped(floor(pixels.y), 0, canvas->height),
                    (int)clamped(ceil(pixels.x + pixels.width), 0, canvas->width),
                    (int)clamped(ceil(pixels.y + pixels.height), 0, canvas->height)};
}

void paint_pixel(const hm_canvas *canvas, int x, int y, uint32_t color, double coverage) {
    if (!(coverage > 0) || x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return;
    uint8_t *pixel = pixel_at(canvas, x, y);
    double share = fmin(coverage, 1) * (color & 255) / 255;
    for (int i = 0; i < 3; i++)
        pixel[i] = (uint8_t)(pixel[i] * (1 - share) + (color >> (24 - 8 * i) & 255) * share + 0.5);
}

void paint_stroke(const hm_canvas *canvas, hm_vec2 from, hm_vec2 to, double width, uint32_t color) {
    double reach = width / 2 + 0.5;
    hm_vec2 span = difference(to, from);
    window box = window_over(canvas, joined(rect_around(from, reach), rect_around(to, reach)));
    for (int y = box.top; y < box.bottom; y++) {
        window row = box;
        if (fabs(span.y) > 1) {
            hm_vec2 enters = along(from, span, clamped((y - reach - from.y) / span.y, 0, 1));
            hm_vec2 leaves = along(from, span, clamped((y + 1 + reach - from.y) / span.y, 0, 1));
            row = window_over(canvas, joined(rect_around(enters, reach), rect_around(leaves, reach)));
        }
        for (int x = row.left; x < row.right; x++)
            paint_pixel(canvas, x, y, color, reach - distance_to_segment(vec2(x + 0.5, y + 0.5), from, to));
    }
}

void paint_arrow(const hm_canvas *canvas, hm_vec2 from, hm_vec2 to, double width, uint32_t color) {
    hm_vec2 span = difference(to, from);
    double length = length_of(span);
    if (length == 0)
        return;
    double head = fmin(4 * width, length / 2) / length;
    paint_stroke(canvas, from, to, width, color);
    for (int side = -1; side <= 1; side += 2)
        paint_stroke(canvas, along(along(to, span, -head), vec2(-span.y, span.x), 0.6 * side * head), to, width, color);
}

void paint_dot(const hm_canvas *canvas, hm_vec2 center, double diameter, uint32_t color) {
    paint_stroke(canvas, center, center, diameter + 2, with_alpha(COLOR_PAGE, 0.7));
    paint_stroke(canvas, center, center, diameter, color);
}

void paint_ring(const hm_canvas *canvas, hm_vec2 center, double radius, double width, uint32_t color) {
    window box = window_over(canvas, rect_around(center, radius + width));
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            paint_pixel(canvas, x, y, color,
                        width / 2 + 0.5 - fabs(length_of(difference(vec2(x + 0.5, y + 0.5), center)) - radius));
}

/// A collider's transform from pixels to texels.
static hm_transform lens_for(const hm_canvas *canvas, const hm_collider *collider) {
    hm_vec2 corner = hm_collider_to_texel(collider, canvas->origin), axes[2];
    for (int i = 0; i < 2; i++) {
        // Measured over a long way, so that rounding far from the origin does not add up across the canvas.
        hm_vec2 far = along(canvas->origin, vec2(i == 0, i == 1), LENS_PIXELS / canvas->zoom);
        axes[i] = along(vec2(0, 0), difference(hm_collider_to_texel(collider, far), corner), 1.0 / LENS_PIXELS);
    }
    return (hm_transform){axes[0], axes[1], corner};
}

static hm_vec2 texel_at(const hm_transform *lens, double x, double y) {
    return along(along(lens->origin, lens->x_axis, x), lens->y_axis, y);
}

/// Averages four samples of the art.
static void paint_art_pixel(const hm_canvas *canvas, const hm_image *image, const hm_transform *lens, int x, int y,
                            double opacity) {
    static const hm_vec2 samples[] = {{0.375, 0.125}, {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}};
    uint32_t sums[3] = {0}, alpha = 0;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        hm_vec2 at = texel_at(lens, x + samples[i].x, y + samples[i].y);
        if (!(at.x >= 0 && at.y >= 0 && at.x < image->width && at.y < image->height))
            continue;
        const uint8_t *texel = (const uint8_t *)image->pixels + (int)at.y * image->stride + 4 * (ptrdiff_t)at.x;
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += (uint32_t)texel[channel] * texel[3];
        alpha += texel[3];
    }
    if (alpha)
        paint_pixel(canvas, x, y, sums[0] / alpha << 24 | sums[1] / alpha << 16 | sums[2] / alpha << 8 | alpha / 4,
                    opacity);
}

void paint_sprite(const hm_canvas *canvas, const sprite *look, const hm_collider *collider, uint32_t color) {
    const hm_image *image = &look->picture;
    if (!image->pixels) {
        hm_canvas_draw_collider(canvas, collider, color);
        return;
    }
    hm_rect corners = {0};
    for (int i = 0; i < 4; i++) {
        hm_vec2 corner = hm_collider_to_world(collider, vec2(i & 1 ? image->width : 0, i & 2 ? image->height : 0));
        corners = joined(corners, rect_around(to_pixels(canvas, corner), 1));
    }
    window box = window_over(canvas, corners);
    hm_transform lens = lens_for(canvas, collider);
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            paint_art_pixel(canvas, image, &lens, x, y, (color & 255) / 255.0);
}

static bool is_solid_at(const hm_transform *lens, const hm_mask *mask, int x, int y) {
    hm_vec2 at = texel_at(lens, x + 0.5, y + 0.5);
    return at.x >= 0 && at.y >= 0 && at.x < HM_MAX_MASK_SIDE && at.y < HM_MAX_MASK_SIDE &&
           hm_mask_get(mask, (int)at.x, (int)at.y);
}

void paint_solid(const hm_canvas *canvas, const hm_collider *a, const hm_mask *a_mask, const hm_collider *b,
                 const hm_mask *b_mask, uint32_t fill, uint32_t edge) {
    // The pixel itself, then its neighbors.
    static const hm_texel offsets[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    hm_transform a_lens = lens_for(canvas, a), b_lens = lens_for(canvas, b);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            int inside = 0;
            while (inside < COUNT_OF(offsets) &&
                   is_solid_at(&a_lens, a_mask, x + offsets[inside].x, y + offsets[inside].y) &&
                   (a == b || is_solid_at(&b_lens, b_mask, x + offsets[inside].x, y + offsets[inside].y)))
                inside++;
            if (inside)
                paint_pixel(canvas, x, y, inside == COUNT_OF(offsets) ? fill : edge, 1);
        }
    }
}
