#include "stress/calls/stage.h"

#include "query/collider.h"
#include "support/art.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_BYTES = 1 << 20, MAX_JUDGED_TEXELS = 3000 };

static int checked_count;

void judge(const char *broken) {
    checked_count++;
    if (broken) {
        fprintf(stderr, "A promise is broken: %s\n", broken);
        abort();
    }
}

hm_mask **take_mask_slot(stage *s) { return s->masks + take_below(&s->in, MASK_SLOTS); }

hm_shape take_shape(stage *s) {
    int form = take_below(&s->in, 10);
    hm_shape shape = form < 5 ? hm_shape_mask(*take_mask_slot(s), 0, 0) : hm_shape_point();
    if (form == 6 || form == 7)
        shape.radius = take_real(&s->in, 0, 12);
    if (form == 7 || form == 8)
        shape.size = take_vec2(&s->in, 0, 24);
    if (form == 9)
        shape = hm_shape_capsule(take_real(&s->in, 0, 24), 2);
    if (take_bool(&s->in))
        shape.pivot = take_vec2(&s->in, 0, 24);
    return shape;
}

test_body body_of(const hm_collider *collider) {
    return (test_body){collider->internal.shape, {hm_x_axis(collider), hm_y_axis(collider), hm_position(collider)}};
}

hm_collider take_collider(stage *s, test_body *body) {
    test_body taken = {.shape = take_shape(s)};
    hm_collider collider;
    if (take_below(&s->in, 8) == 7) {
        taken.transform = take_transform(&s->in);
        collider = test_collider(&taken);
    } else {
        hm_pose pose = take_pose(&s->in);
        taken = test_body_at(taken.shape, &pose);
        collider = hm_place_pose(taken.shape, &pose);
    }
    // A shape too small to have area acts as a point, and the reference has to be told.
    if (body)
        *body = hm_is_solid(&collider) && hm_is_point(&collider) ? body_of(&collider) : taken;
    return collider;
}

static double longer(hm_vec2 v) { return hm_max(fabs(v.x), fabs(v.y)); }

bool is_tame(const hm_collider *collider) {
    if (!hm_is_solid(collider))
        return false;
    const hm_shape *shape = &collider->internal.shape;
    double thickness = shape->mask ? 1 : hm_min(shape->size.x, shape->size.y) + shape->radius;
    bool is_thick =
        hm_is_point(collider) ? longer(hm_density(collider)) <= 16 : thickness >= longer(hm_density(collider)) / 16;
    return is_thick && hm_stretch(collider) <= 16 && hm_reach(collider) <= 2000 &&
           longer(hm_position(collider)) <= 0x1p23 &&
           fabs(collider->internal.placement[HM_AT_ANGLE]) <= MAX_TAME_ANGLE &&
           hm_mask_width(shape->mask) * hm_mask_height(shape->mask) <= MAX_JUDGED_TEXELS;
}

bool is_tame_motion(hm_motion motion) {
    return fabs(motion.shift.x) + fabs(motion.shift.y) <= 0x1p23 && fabs(motion.turn) <= HM_MAX_TURN;
}

static void open_stage(stage *s) {
    test_random random = {(uint64_t)take_byte(&s->in)};
    for (int i = 0; i < MASK_SLOTS; i++)
        s->masks[i] = test_mask_awkward(&random, 33);
    hm_world_def def = hm_default_world_def();
    def.allocator = test_allocator(&s->heap);
    def.max_events = take_below(&s->in, 8) == 7 ? 3 : 0;
    s->world = hm_world_create(&def, NULL);
    require(hm_world_add_rule(s->world, 0, 0, 0) == HM_OK, "a world is made");
    s->rules.partners[0] = HM_LAYER(0);
    s->mover = hm_mover_at(hm_shape_box(4, 6), 0, -20);
}

static void close_stage(stage *s) {
    for (int i = 0; i < MASK_SLOTS; i++)
        hm_mask_destroy(s->masks[i]);
    hm_world_destroy(s->world);
    hm_snapshot_destroy(s->snapshot);
    hm_buffer_destroy(s->buffer);
    require(s->heap.live_bytes == 0, "nothing leaks");
}

int stage_play(const uint8_t *bytes, size_t size) {
    static stage_call *const CALLS[] = {
        create_mask,  derive_mask, edit_mask,       measure_mask,    query_still_pair,    sweep_pair,    cast_ray,
        create_body,  create_body, change_body,     move_body,       move_body,           move_body,     step_world,
        step_world,   roll_back,   query_world,     cast_bullets,    step_mover,          create_buffer, draw_in_buffer,
        draw_picture, sweep_pair,  drive_character, drive_character, batch_edits,         join_bodies,   grow_body,
        swing_chain,  look_back,   cast_volley,     find_nearest,    find_surface_normal, read_body};
    stage s = {.in = {bytes, bytes + size}, .heap = {.allocations_left = SIZE_MAX, .max_bytes = MAX_BYTES}};
    checked_count = 0;
    open_stage(&s);
    while (s.in.next < s.in.end) {
        int choice = take_byte(&s.in), count = sizeof CALLS / sizeof *CALLS;
        s.heap.allocations_left = choice >= 250 ? (size_t)take_below(&s.in, 6) : SIZE_MAX;
        CALLS[choice % count](&s);
    }
    close_stage(&s);
    return checked_count;
}
