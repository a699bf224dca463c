#include "view/overlay.h"

#include "collision/blocks.h"
#include "collision/box.h"
#include "collision/circle.h"

#include <hitmask/draw.h>

enum { INSET_WIDTH = 144, INSET_HEIGHT = 144, INSET_MARGIN = 6, INSET_Y = 30 };

/// 0xRRGGBB00, to be given an alpha.
static const uint32_t LAYER_COLORS[LAYER_COUNT] = {
    [LAYER_ENEMY] = 0xFF485800, [LAYER_POWER_UP] = 0x58F06000, [LAYER_ROCK] = 0x3868F000,
    [LAYER_SHIP] = 0xFFFFFF00,  [LAYER_LASER] = 0x60F0FF00,    [LAYER_BULLET] = 0xFF80E000,
};
static const uint32_t STAND_IN_COLOR = 0xFFE470C0;

static hm_draw_def style(uint32_t alpha) {
    hm_draw_def def = hm_default_draw_def();
    for (int i = 0; i < LAYER_COUNT; i++)
        def.layer_colors[i] = LAYER_COLORS[i] | alpha;
    def.contact_color = 0xFFFF40FF;
    return def;
}

/// The edge of the rock as the box and circle methods have it.
static void draw_blocks(const hm_canvas *canvas, const entities *all) {
    hm_vec2 corner = canvas->origin;
    for (int x = block_at(corner.x); x <= block_at(corner.x + VIEW_WIDTH); x++)
        for (int y = block_at(corner.y); y <= block_at(corner.y + VIEW_HEIGHT); y++)
            if (block_is_solid(all, x, y) && !(block_is_solid(all, x - 1, y) && block_is_solid(all, x + 1, y) &&
                                               block_is_solid(all, x, y - 1) && block_is_solid(all, x, y + 1)))
                hm_canvas_draw_rect(canvas, block_rect(x, y), 0xFFE47060);
}

static void draw_stand_ins(const hm_canvas *canvas, const entities *all, method chosen) {
    draw_blocks(canvas, all);
    for (const entity *e = all->slots + SHIP_SLOT; e < all->slots + all->count; e++) {
        if (e->alive && chosen == METHOD_BOX)
            hm_canvas_draw_rect(canvas, box_of(e), STAND_IN_COLOR);
        if (e->alive && chosen == METHOD_CIRCLE) {
            circle c = circle_of(e);
            for (int i = 0; i < 32; i++)
                hm_canvas_draw_line(canvas, add(c.center, polar(c.radius, i * PI / 16)),
                                    add(c.center, polar(c.radius, (i + 1) * PI / 16)), STAND_IN_COLOR);
        }
    }
}

/// The inset is in the top right corner, and gives way to the ship.
static int inset_x(const game *g) {
    hm_rect corner = {g->camera.x + VIEW_WIDTH - INSET_WIDTH, g->camera.y + INSET_Y, INSET_WIDTH, INSET_HEIGHT};
    bool is_in_the_way = holds(grown(corner, 40), g->entities.slots[SHIP_SLOT].position);
    return is_in_the_way ? INSET_MARGIN : VIEW_WIDTH - INSET_MARGIN - INSET_WIDTH;
}

/// The whole buffer in a corner of the screen, with the view outlined on it.
static void draw_inset(const hm_canvas *screen, const hm_buffer *buffer, const game *g) {
    hm_rect arena = arena_of(g);
    hm_canvas inset = {.pixels = (uint8_t *)screen->pixels + INSET_Y * screen->stride + 4 * inset_x(g),
                       .width = INSET_WIDTH,
                       .height = INSET_HEIGHT,
                       .stride = screen->stride,
                       .origin = hm_buffer_origin(buffer),
                       .zoom = fmin(INSET_WIDTH / arena.width, INSET_HEIGHT / arena.height)};
    hm_draw_def def = style(0xFF);
    def.layer_colors[LAYER_ROCK] = 0x2848A8FF;
    def.viewport = view_of(g);
    def.viewport_color = 0xFFFFFFFF;
    hm_canvas_clear(&inset, 0x060812FF);
    hm_canvas_draw_buffer(&inset, buffer, &def);
}

static void paint_contacts(const painter *p, const referee *r) {
    for (const mark *m = r->marks; m < r->marks + MAX_MARKS; m++) {
        if (m->ticks_left == 0 || m->verdict != VERDICT_REAL)
            continue;
        SDL_Point at = to_screen(p, m->point);
        double opacity = 2.0 * m->ticks_left / MARK_TICKS;
        paint_line(p, m->point, add(m->point, scaled(m->normal, 13)), COLOR_WHITE, opacity);
        paint_box(p, (SDL_Rect){at.x - 1, at.y - 1, 3, 3}, 0xFFFF40, opacity);
    }
}

void overlay_paint(overlay *o, const painter *p, const game *g, method chosen) {
    hm_canvas canvas = {.width = VIEW_WIDTH, .height = VIEW_HEIGHT, .origin = p->camera, .zoom = 1};
    int pitch;
    if (SDL_LockTexture(o->canvas, NULL, &canvas.pixels, &pitch) != 0)
        return;
    canvas.stride = pitch;
    hm_canvas_clear(&canvas, 0);
    buffer_paint(o->buffer, arena_of(g), &g->entities);

    hm_draw_def def = style(0xA0);
    def.layer_colors[LAYER_ROCK] = LAYER_COLORS[LAYER_ROCK] | 0x60;
    def.parts = HM_DRAW_BODIES | HM_DRAW_PATHS;
    if (chosen == METHOD_BUFFER)
        hm_canvas_draw_buffer(&canvas, o->buffer, &def);
    else
        hm_canvas_draw_world(&canvas, g->referee.sweep.world, &def);
    if (chosen == METHOD_BOX || chosen == METHOD_CIRCLE)
        draw_stand_ins(&canvas, &g->entities, chosen);
    draw_inset(&canvas, o->buffer, g);
    SDL_UnlockTexture(o->canvas);

    paint_box(p, (SDL_Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, 0x060812, 0.5);
    paint_contacts(p, &g->referee);
    int left = inset_x(g);
    paint_box(p, (SDL_Rect){left - 1, INSET_Y - 12, INSET_WIDTH + 2, INSET_HEIGHT + 13}, 0x4A5C8C, 1);
    SDL_RenderCopy(p->renderer, o->canvas, NULL, NULL);
    paint_text(p, left + 2, INSET_Y - 9, COLOR_WHITE, "layer buffer %d x %d", hm_buffer_column_count(o->buffer),
               hm_buffer_row_count(o->buffer));
}
