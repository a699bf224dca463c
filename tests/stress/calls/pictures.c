// The layer buffer and the debug pictures.
#include "stress/calls/stage.h"

#include <math.h>

void create_buffer(stage *s) {
    hm_buffer_def def = hm_default_buffer_def();
    def.size = take_vec2(&s->in, 1, 150);
    def.coarseness = take_real(&s->in, 0.1, 1);
    def.layer_count = take_int(&s->in, 2, 4);
    def.sampling = s->sampling = (hm_sampling)take_bool(&s->in);
    def.allocator = test_allocator(&s->heap);
    hm_buffer_destroy(s->buffer);
    s->buffer = hm_buffer_create(&def, NULL);
}

static void check_cell(stage *s, const test_body *drawn, int layer) {
    int column = take_below(&s->in, 80);
    int row = take_below(&s->in, 80);
    double side = hm_buffer_cell_size(s->buffer);
    hm_vec2 origin = hm_buffer_origin(s->buffer);
    test_body cell = {s->sampling == HM_SAMPLE_ANY ? hm_shape_box(side, side) : hm_shape_point(),
                      {{1, 0}, {0, 1}, {origin.x + (column + 0.5) * side, origin.y + (row + 0.5) * side}}};
    hm_collider placed = test_collider(&cell);
    if (is_tame(&placed) && column < hm_buffer_column_count(s->buffer) && row < hm_buffer_row_count(s->buffer))
        judge(test_check_overlap(drawn, &cell, hm_buffer_get(s->buffer, layer, column, row)));
}

void draw_in_buffer(stage *s) {
    hm_buffer_clear(s->buffer, take_vec2(&s->in, -50, 0));
    for (int layer = 0; layer < 2; layer++) {
        test_body body;
        hm_collider collider = take_collider(s, &body);
        if (hm_buffer_draw(s->buffer, layer, &collider) == HM_OK && is_tame(&collider))
            check_cell(s, &body, layer);
    }
    hm_vec2 corner = take_vec2(&s->in, -60, 20);
    hm_vec2 size = take_vec2(&s->in, 0, 100);
    int against[] = {take_int(&s->in, 1, 3), 1};
    hm_scan scan = {{corner.x, corner.y, size.x, size.y}, 0, against, 2, take_int(&s->in, 0, 3)};
    hm_scan_hit hit = {0};
    hm_buffer_scan(s->buffer, &scan, &hit);
    require(isfinite(hit.point.x) && isfinite(hit.point.y), "a scan's point is finite");
}

void draw_picture(stage *s) {
    enum { WIDTH = 19, HEIGHT = 12 };
    uint8_t pixels[WIDTH * HEIGHT * 4] = {0};
    hm_canvas canvas = {pixels, WIDTH, HEIGHT, 0, take_vec2(&s->in, -30, 10), 0};
    canvas.zoom = take_real(&s->in, 0, 2);
    hm_vec2 from = take_vec2(&s->in, -40, 40);
    hm_vec2 to = take_vec2(&s->in, -40, 40);
    hm_canvas_draw_line(&canvas, from, to, UINT32_MAX);
    hm_canvas_draw_rect(&canvas, (hm_rect){from.x, from.y, to.x, to.y}, UINT32_MAX);
    hm_canvas_draw_buffer(&canvas, s->buffer, NULL);
    hm_canvas_draw_world(&canvas, s->world, NULL);
}
