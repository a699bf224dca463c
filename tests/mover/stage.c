#include "stage.h"

#include <stdio.h>

void stage_open(stage *s, hm_vec2 origin) {
    *s = (stage){.world = hm_world_create(NULL, NULL), .origin = origin, .def = hm_default_mover_def()};
    assert_non_null(s->world);
    s->def.one_way_layers = HM_LAYER(ONE_WAY_LAYER);
}

void stage_close(stage *s) {
    hm_world_destroy(s->world);
    for (int i = 0; i < s->mask_count; i++)
        hm_mask_destroy(s->masks[i]);
}

hm_mask *stage_keep(stage *s, hm_mask *mask) {
    assert_true(s->mask_count < MAX_PROPS);
    return s->masks[s->mask_count++] = mask;
}

hm_body stage_add(stage *s, hm_shape shape, double x, double y, double angle, int layer) {
    hm_body_def def = hm_default_body_def();
    def.shape = shape, def.pose = hm_pose_at(s->origin.x + x, s->origin.y + y, angle), def.layer = layer;
    hm_body body = hm_body_create(s->world, &def, NULL);
    assert_true(body.id != 0 && s->prop_count < MAX_PROPS);
    s->shapes[s->prop_count] = shape;
    return s->props[s->prop_count++] = body;
}

hm_body stage_add_mask(stage *s, hm_mask *mask, double x, double y, int layer) {
    return stage_add(s, hm_shape_mask(stage_keep(s, mask), 0, 0), x, y, 0, layer);
}

hm_body stage_add_block(stage *s, hm_rect rect, bool has_texels, int layer) {
    hm_shape shape = hm_shape_box(rect.width, rect.height);
    if (has_texels)
        shape = hm_shape_mask(stage_keep(s, test_mask_solid((int)rect.width, (int)rect.height)), rect.width / 2,
                              rect.height / 2);
    return stage_add(s, shape, rect.x + rect.width / 2, rect.y + rect.height / 2, 0, layer);
}

static bool in_hill(int x, int y, void *slope) {
    return y >= 300 || (y >= 60 && 300 - (y + 0.5) < (x + 0.5 - 100) * *(double *)slope);
}

hm_body stage_add_hill(stage *s, double slope, int layer) {
    return stage_add_mask(s, test_mask_from_rule(400, 400, in_hill, &slope), 0, 0, layer);
}

static bool in_oval(int x, int y, void *context) {
    (void)context;
    double across = (x + 0.5 - 5) / 5, down = (y + 0.5 - 8) / 8;
    return across * across + down * down <= 1;
}

void stage_spawn(stage *s, figure kind, double x, double y) {
    hm_shape shape = hm_shape_point();
    if (kind == BOX_MASK || kind == ROUND_MASK) {
        hm_mask *mask = kind == BOX_MASK ? test_mask_solid(10, 16) : test_mask_from_rule(10, 16, in_oval, NULL);
        shape = hm_shape_mask(stage_keep(s, mask), 5, 16);
    } else if (kind == BOX) {
        shape = hm_shape_box(10, 16), shape.pivot.y = 8;
    } else if (kind == CAPSULE) {
        shape = hm_shape_capsule(6, 5), shape.pivot.x = 8;
    } else if (kind == CIRCLE) {
        shape = hm_shape_circle(8), shape.pivot.y = 8;
    }
    s->mover = hm_mover_at(shape, s->origin.x + x, s->origin.y + y);
    s->mover.pose.angle = kind == CAPSULE ? 90 * DEGREE : 0;
}

hm_vec2 stage_at(const stage *s) {
    return (hm_vec2){s->mover.pose.position.x - s->origin.x, s->mover.pose.position.y - s->origin.y};
}

double stage_slack(const stage *s) { return s->origin.x == 0 ? 0.04 : 0.32; }

static test_body prop_body(const stage *s, int prop) {
    hm_pose pose = hm_body_pose(s->world, s->props[prop]);
    return test_body_at(s->shapes[prop], &pose);
}

static bool is_solid(const stage *s, int prop) { return hm_body_layer(s->world, s->props[prop]) == SOLID_LAYER; }

double stage_clearance(const stage *s, hm_vec2 position, double limit) {
    test_body character = test_body_at(s->mover.shape, &(hm_pose){position, s->mover.pose.angle, s->mover.pose.scale});
    for (int i = 0; i < s->prop_count && limit > 0; i++) {
        test_body prop = prop_body(s, i);
        if (is_solid(s, i))
            limit = test_gap(&character, &prop, limit);
    }
    return limit;
}

int stage_count_near(const stage *s, double distance) {
    test_body character = test_body_at(s->mover.shape, &s->mover.pose);
    int count = 0;
    for (int i = 0; i < s->prop_count; i++) {
        test_body prop = prop_body(s, i);
        count += is_solid(s, i) && test_gap(&character, &prop, distance) < distance;
    }
    return count;
}

void stage_expect_outside(const stage *s) {
    test_body character = test_body_at(s->mover.shape, &s->mover.pose);
    hm_collider collider = hm_place_pose(s->mover.shape, &s->mover.pose);
    expect(s, hm_world_overlap(s->world, &collider, &(hm_filter){.layers = HM_LAYER(SOLID_LAYER)}, NULL, 0) == 0);
    for (int i = 0; i < s->prop_count; i++) {
        test_body prop = prop_body(s, i);
        expect(s, !is_solid(s, i) || test_judge(&character, &prop) != TEST_OVERLAP);
    }
}

void stage_step(stage *s) {
    assert_int_equal(hm_world_step(s->world), HM_OK);
    assert_int_equal(hm_mover_step(&s->mover, s->world, 1, &s->def), HM_OK);
    hm_vec2 *position = &s->mover.pose.position;
    // Through memory, so that no optimizer skips the rounding.
    volatile float x = (float)position->x, y = (float)position->y;
    *position = (hm_vec2){x, y};
    expect(s, s->may_stick || !s->mover.stuck);
    if (!s->mover.stuck)
        stage_expect_outside(s);
}

void stage_run(stage *s, double speed, int frames) {
    for (int i = 0; i < frames; i++) {
        s->mover.velocity = (hm_vec2){speed, s->mover.velocity.y + GRAVITY};
        stage_step(s);
    }
}

void stage_push(stage *s, double x, double y, int frames) {
    for (int i = 0; i < frames; i++) {
        s->mover.velocity = (hm_vec2){x, y};
        stage_step(s);
    }
}

void stage_expect_rest(stage *s, hm_vec2 velocity) {
    hm_vec2 rest = stage_at(s);
    bool was_on_floor = s->mover.on_floor;
    for (int i = 0; i < 12; i++) {
        stage_push(s, velocity.x, velocity.y, 1);
        expect(s, stage_at(s).x == rest.x && stage_at(s).y == rest.y && s->mover.on_floor == was_on_floor);
    }
}

void stage_each(void (*play)(stage *s, figure kind, double value), const double *values, int count) {
    for (int i = 0; i < 2 * FIGURE_COUNT * count; i++) {
        stage s;
        stage_open(&s, i % 2 ? (hm_vec2){1000000, -1000000} : (hm_vec2){0, 0});
        int kind = i / 2 % FIGURE_COUNT;
        double value = values[i / 2 / FIGURE_COUNT];
        snprintf(s.label, sizeof s.label, "figure %d with %g", kind, value);
        play(&s, (figure)kind, value);
        stage_close(&s);
    }
}
