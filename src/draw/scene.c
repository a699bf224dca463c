// Pictures of a whole buffer and of a whole world.
#include "draw/canvas.h"
#include "query/collider.h"
#include "world/nearby.h"

#include <hitmask/parts.h>

/// In pixels.
enum { CONTACT_REACH = 2, NORMAL_LENGTH = 16 };

hm_draw_def hm_default_draw_def(void) {
    static const uint32_t palette[8] = {0xf0524fc0, 0x3fcf6ec0, 0x4a86f0c0, 0xf5cf3dc0,
                                        0xc767f0c0, 0x38d1d9c0, 0xf58f3dc0, 0xf58fc0c0};
    hm_draw_def def = {.contact_color = 0xffffffff,
                       .parts = HM_DRAW_BODIES | HM_DRAW_BOUNDS | HM_DRAW_PATHS | HM_DRAW_CONTACTS | HM_DRAW_NORMALS,
                       .viewport_color = 0xc8d0e0ff};
    for (int i = 0; i < HM_LAYER_COUNT; i++)
        def.layer_colors[i] = palette[i % 8];
    return def;
}

static bool is_shown(uint32_t color) { return (color & 255) != 0; }

static bool has_valid_viewport(const hm_draw_def *def) {
    hm_rect view = def->viewport;
    return hm_is_finite(hm_v2(view.x, view.y)) && hm_is_finite(hm_v2(view.width, view.height));
}

static hm_status draw_viewport(const hm_canvas *canvas, const hm_draw_def *def) {
    if (def->viewport.width > 0 && def->viewport.height > 0)
        return hm_canvas_draw_rect(canvas, def->viewport, def->viewport_color);
    return HM_OK;
}

/// The color of a block of cells: that of contact if any is shared, or else of the first that is set.
static uint32_t color_of_cells(const hm_buffer *buffer, const hm_draw_def *def, hm_pixel_span cells) {
    uint32_t color = 0;
    int layer_count = hm_buffer_layer_count(buffer);
    for (int row = cells.top; row < cells.bottom; row++) {
        for (int column = cells.left; column < cells.right; column++) {
            int set_count = 0;
            for (int layer = 0; layer < layer_count; layer++) {
                if (!is_shown(def->layer_colors[layer]) || !hm_buffer_get(buffer, layer, column, row))
                    continue;
                if (++set_count > 1)
                    return def->contact_color;
                color = color ? color : def->layer_colors[layer];
            }
        }
    }
    return color;
}

/// How pixels lie over cells in one direction.
typedef struct cell_axis {
    double start, pixel_size; ///< Where the canvas starts, and how large a pixel is, both in cells.
    int cell_count, pixel_end;
} cell_axis;

/// A pixel larger than a cell takes every cell whose center it holds, so that none is lost.
static int first_cell(const cell_axis *axis, int pixel) {
    double size = axis->pixel_size, edge = axis->start + pixel * size;
    return (int)hm_clamp(size > 1 ? ceil(edge - 0.5) : floor(edge + size / 2), -1, axis->cell_count);
}

/// Gives the cells that a pixel shows, and returns the next pixel that shows others.
static int next_run(const cell_axis *axis, int pixel, int *first, int *end) {
    *first = first_cell(axis, pixel);
    *end = axis->pixel_size > 1 ? first_cell(axis, pixel + 1) : *first + 1;
    do
        pixel++;
    while (axis->pixel_size <= 1 && pixel < axis->pixel_end && first_cell(axis, pixel) == *first);
    return pixel;
}

static void draw_cells(const hm_canvas *canvas, const hm_buffer *buffer, const hm_draw_def *def) {
    int columns = hm_buffer_column_count(buffer), rows = hm_buffer_row_count(buffer);
    double cell_size = hm_buffer_cell_size(buffer), pixel_size = 1 / (canvas->zoom * cell_size);
    hm_vec2 origin = hm_buffer_origin(buffer), start = hm_mul(hm_sub(canvas->origin, origin), 1 / cell_size);
    hm_pixel_span all = hm_canvas_span(canvas, (hm_rect){origin.x, origin.y, columns * cell_size, rows * cell_size});
    cell_axis across = {start.x, pixel_size, columns, all.right}, down = {start.y, pixel_size, rows, all.bottom};
    hm_pixel_span pixels, cells;
    for (pixels.top = all.top; pixels.top < all.bottom; pixels.top = pixels.bottom) {
        pixels.bottom = next_run(&down, pixels.top, &cells.top, &cells.bottom);
        for (pixels.left = all.left; pixels.left < all.right; pixels.left = pixels.right) {
            pixels.right = next_run(&across, pixels.left, &cells.left, &cells.right);
            hm_canvas_blend_span(canvas, pixels, color_of_cells(buffer, def, cells));
        }
    }
}

hm_status hm_canvas_draw_buffer(const hm_canvas *canvas, const hm_buffer *buffer, const hm_draw_def *def) {
    hm_canvas open;
    hm_draw_def chosen = def ? *def : hm_default_draw_def();
    if (!hm_canvas_open(canvas, &open) || !buffer || !has_valid_viewport(&chosen))
        return HM_INVALID_ARGUMENT;
    draw_cells(&open, buffer, &chosen);
    return draw_viewport(&open, &chosen);
}

static bool is_active(const hm_world *world, hm_body body) {
    while (body.id && hm_body_is_enabled(world, body))
        body = hm_body_parent(world, body);
    return !body.id;
}

/// A part's path, in more pieces the further its ancestors turned.
static void draw_arc(const hm_canvas *canvas, const hm_world *world, hm_body part, uint32_t color) {
    enum { PIECES_PER_RADIAN = 8, MIN_PIECES = 8, MAX_PIECES = 512 };
    double turn = 0;
    for (hm_body above = part; (above = hm_body_parent(world, above)).id;)
        turn += fabs(hm_body_motion(world, above).turn);
    int pieces = (int)hm_min(MIN_PIECES + turn * PIECES_PER_RADIAN, MAX_PIECES);
    hm_collider last = hm_body_collider_at(world, part, 0);
    for (int i = 1; i <= pieces; i++) {
        hm_collider next = hm_body_collider_at(world, part, (double)i / pieces);
        hm_vec2 from = hm_position(&last), to = hm_position(&next);
        if (hm_is_solid(&last) && hm_is_solid(&next) && (from.x != to.x || from.y != to.y))
            hm_canvas_draw_line(canvas, from, to, color);
        last = next;
    }
}

static void draw_body(const hm_canvas *canvas, const hm_world *world, hm_body body, const hm_draw_def *def,
                      unsigned parts) {
    uint32_t color = hm_color_faded(def->layer_colors[hm_body_layer(world, body)], is_active(world, body) ? 4 : 1);
    hm_collider collider = hm_body_collider(world, body);
    if (!is_shown(color) || !hm_is_solid(&collider))
        return;
    if (parts & HM_DRAW_BODIES)
        hm_canvas_draw_collider(canvas, &collider, color);
    if (parts & HM_DRAW_BOUNDS)
        hm_canvas_draw_rect(canvas, hm_collider_bounds(&collider), hm_color_faded(color, 3));
    hm_vec2 shift = hm_body_motion(world, body).shift, end = hm_position(&collider);
    if (parts & HM_DRAW_PATHS && hm_body_parent(world, body).id)
        draw_arc(canvas, world, body, color | 255);
    else if (parts & HM_DRAW_PATHS && (shift.x != 0 || shift.y != 0))
        hm_canvas_draw_line(canvas, hm_sub(end, shift), end, color | 255);
}

static bool hides_body(const hm_world *world, hm_body body, const hm_draw_def *def) {
    int layer = hm_body_layer(world, body);
    return layer >= 0 && !is_shown(def->layer_colors[layer]);
}

static void draw_event(const hm_canvas *canvas, const hm_impact *impact, const hm_draw_def *def) {
    if (def->parts & HM_DRAW_NORMALS && (impact->normal.x != 0 || impact->normal.y != 0))
        hm_canvas_draw_line(canvas, impact->point,
                            hm_along(impact->point, impact->normal, NORMAL_LENGTH / canvas->zoom), def->contact_color);
    if (!(def->parts & HM_DRAW_CONTACTS))
        return;
    double reach = CONTACT_REACH / canvas->zoom;
    hm_pixel_span dot =
        hm_canvas_span(canvas, (hm_rect){impact->point.x - reach, impact->point.y - reach, 2 * reach, 2 * reach});
    hm_canvas_blend_span(canvas, dot, def->contact_color);
}

hm_status hm_canvas_draw_world(const hm_canvas *canvas, const hm_world *world, const hm_draw_def *def) {
    hm_canvas open;
    hm_draw_def chosen = def ? *def : hm_default_draw_def();
    if (!hm_canvas_open(canvas, &open) || !world || !has_valid_viewport(&chosen))
        return HM_INVALID_ARGUMENT;
    // All the shapes first, so that none hides another's lines.
    const unsigned passes[2] = {chosen.parts & HM_DRAW_BODIES, chosen.parts & (HM_DRAW_BOUNDS | HM_DRAW_PATHS)};
    for (int pass = 0; pass < 2; pass++)
        for (hm_body body = {0}; passes[pass] && (body = hm_world_next_body(world, body)).id;)
            draw_body(&open, world, body, &chosen, passes[pass]);
    hm_events events = hm_world_events(world);
    for (int i = 0; i < events.count; i++) {
        const hm_event *event = &events.items[i];
        if (event->phase != HM_PHASE_END && !hides_body(world, event->a, &chosen) &&
            !hides_body(world, event->b, &chosen))
            draw_event(&open, &event->impact, &chosen);
    }
    return draw_viewport(&open, &chosen);
}
