// Drawing into the layer buffer, and scanning it.
#include "conformance/section.h"

enum { COLUMNS = 150, ROWS = 40, LAYER_COUNT = 3, DRAWN_COUNT = 9 };

static test_body cell_at(const hm_buffer *buffer, hm_shape shape, int column, int row) {
    hm_vec2 origin = hm_buffer_origin(buffer);
    double side = hm_buffer_cell_size(buffer);
    return (test_body){shape, {{1, 0}, {0, 1}, {origin.x + (column + 0.5) * side, origin.y + (row + 0.5) * side}}};
}

static void draw(section *s, hm_buffer *buffer, hm_sampling sampling, int layer, bool is_judged) {
    int column = test_random_int(&s->random, 0, COLUMNS);
    int row = test_random_int(&s->random, 0, ROWS);
    test_body body;
    hm_vec2 center = cell_at(buffer, hm_shape_point(), column, row).transform.origin;
    hm_collider collider = random_collider(s, MASK_COUNT, center, &body);
    expect(s, hm_buffer_draw(buffer, layer, &collider) == HM_OK, "a valid collider is drawn");
    double side = hm_buffer_cell_size(buffer);
    hm_shape sample = sampling == HM_SAMPLE_ANY ? hm_shape_box(side, side) : hm_shape_point();
    for (int y = row - 6; y <= row + 6 && is_judged; y++) {
        for (int x = column - 6; x <= column + 6; x++) {
            test_body cell = cell_at(buffer, sample, x, y);
            if (x >= 0 && x < COLUMNS && y >= 0 && y < ROWS)
                judge(s, test_check_overlap(&body, &cell, hm_buffer_get(buffer, layer, x, y)));
        }
    }
}

static void scan(section *s, const hm_buffer *buffer) {
    const int against[] = {2, 1}, width = 70, height = 12;
    int left = test_random_int(&s->random, -20, COLUMNS - 20);
    int top = test_random_int(&s->random, -5, ROWS - 5);
    hm_vec2 corner = cell_at(buffer, hm_shape_point(), left, top).transform.origin;
    double side = hm_buffer_cell_size(buffer);
    hm_scan_hit hit = {0}, expected = {0};
    hm_scan search = {{corner.x, corner.y, (width - 1) * side, (height - 1) * side}, 0, against, 2, 0};
    bool is_hit = note_int(s, hm_buffer_scan(buffer, &search, &hit));
    note_int(s, hit.layer), note_vec2(s, hit.point);
    for (int i = 0; i < 2 * width * height && !expected.layer; i++) {
        int layer = against[i / (width * height)], x = left + i % width, y = top + i / width % height;
        if (hm_buffer_get(buffer, 0, x, y) && hm_buffer_get(buffer, layer, x, y))
            expected = (hm_scan_hit){layer, cell_at(buffer, hm_shape_point(), x, y).transform.origin};
    }
    expect(s, is_hit == (expected.layer != 0), "a scan hits where two layers share a cell");
    expect(s,
           !is_hit ||
               (hit.layer == expected.layer && hit.point.x == expected.point.x && hit.point.y == expected.point.y),
           "a scan finds the first shared cell");
}

void run_buffer(section *s) {
    for (int round = 0; round < 24; round++) {
        hm_buffer_def def = hm_default_buffer_def();
        int side = 1 << round % 3;
        def.size = (hm_vec2){COLUMNS * side, ROWS * side}, def.coarseness = 1.0 / side;
        def.layer_count = LAYER_COUNT, def.sampling = round % 2 ? HM_SAMPLE_ANY : HM_SAMPLE_CENTER;
        hm_buffer *buffer = hm_buffer_create(&def, NULL);
        hm_buffer_clear(buffer, random_place(s));
        for (int i = 0; i < LAYER_COUNT * DRAWN_COUNT; i++)
            draw(s, buffer, def.sampling, i % LAYER_COUNT, i < 2);
        for (int i = 0; i < 10; i++)
            scan(s, buffer);
        for (int i = 0; i < COLUMNS * ROWS * LAYER_COUNT; i++)
            if (hm_buffer_get(buffer, i / (COLUMNS * ROWS), i % COLUMNS, i / COLUMNS % ROWS))
                note_int(s, i);
        hm_buffer_destroy(buffer);
    }
}
