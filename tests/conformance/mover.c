// Characters that run and jump over hills, past a platform that moves and turns.
#include "conformance/section.h"
#include "support/hash.h"

enum { STEP_COUNT = 150 };

static void note_mover(section *s, const hm_mover *mover) {
    note_vec2(s, mover->pose.position), note_vec2(s, mover->velocity), note_vec2(s, mover->carried);
    note_int(s, mover->on_floor | mover->on_wall << 1 | mover->on_ceiling << 2 | mover->stuck << 3);
    const hm_surface *surfaces[] = {&mover->floor, &mover->wall, &mover->ceiling};
    for (int i = 0; i < 3; i++)
        note_int(s, (int64_t)surfaces[i]->body.id), note_vec2(s, surfaces[i]->point), note_vec2(s, surfaces[i]->normal);
}

static hm_body add_body(hm_world *world, hm_shape shape, double x, double y) {
    hm_body_def def = hm_default_body_def();
    def.shape = shape, def.pose = hm_pose_at(x, y, 0);
    return hm_body_create(world, &def, NULL);
}

static void run_character(section *s, hm_shape shape, double x) {
    const double gravity = 0.4, jump_speed = 6;
    hm_world *world = hm_world_create(NULL, NULL);
    const hm_shape scenery[] = {hm_shape_mask(s->terrain, 0, 0), hm_shape_box(50, 6)};
    hm_body bodies[2];
    bodies[0] = add_body(world, scenery[0], 0, 0);
    bodies[1] = add_body(world, scenery[1], x, 30);
    hm_mover mover = hm_mover_at(shape, x, 5);
    double pace = 0;
    int floor_steps = 0;
    for (int step = 0; step < STEP_COUNT; step++) {
        hm_body_move_by(world, bodies[1], (hm_vec2){0.5, -0.1}, 0.004);
        pace = step % 25 == 24 ? test_random_real(&s->random, -4, 4) : pace;
        bool jumps = test_random_chance(&s->random, 0.03) && mover.on_floor;
        mover.velocity = (hm_vec2){pace, jumps ? -jump_speed : mover.velocity.y + gravity};
        expect(s, hm_world_step(world) == HM_OK && hm_mover_step(&mover, world, 1, NULL) == HM_OK, "a mover steps");
        note_mover(s, &mover);
        floor_steps += mover.on_floor;
        test_body character = test_body_at(shape, &mover.pose);
        for (int i = 0; i < 2 && step % 5 == 0 && !mover.stuck; i++) {
            hm_pose pose = hm_body_pose(world, bodies[i]);
            test_body obstacle = test_body_at(scenery[i], &pose);
            expect(s, test_judge(&character, &obstacle) != TEST_OVERLAP, "a mover ends outside every body");
        }
    }
    expect(s, floor_steps > 0, "a mover lands");
    hm_world_destroy(world);
}

void run_mover(section *s) {
    const hm_shape shapes[] = {hm_shape_box(8, 14), hm_shape_circle(5), hm_shape_capsule(6, 4),
                               hm_shape_mask(s->masks[0], 4, 12), hm_shape_mask(s->masks[1], 4, 12)};
    for (int i = 0; i < 5; i++)
        run_character(s, shapes[i], 300 + 110 * i);
}

static void note_contacts(section *s, const hm_world *world, hm_body body) {
    hm_character_contact contacts[4];
    int count = hm_character_contacts(world, body, contacts, 4);
    note_int(s, count);
    for (const hm_character_contact *c = contacts; c < contacts + (count < 4 ? count : 4); c++) {
        note_int(s, (int64_t)c->surface.body.id), note_int(s, c->side), note_vec2(s, c->surface.normal);
        note_int(s, c->texel.x), note_int(s, c->texel.y);
    }
}

void run_characters(section *s) {
    enum { COUNT = 6 };
    hm_world *world = hm_world_create(NULL, NULL);
    hm_world_add_rule(world, 0, 1, 0);
    add_body(world, hm_shape_mask(s->terrain, 0, 0), 0, 0);
    hm_body platform = add_body(world, hm_shape_box(50, 6), 400, 30), cast[COUNT];
    hm_body_set_layer(world, add_body(world, hm_shape_circle(9), 410, 15), 1);
    hm_character_def def = hm_default_character_def();
    def.mover.filter.layers = HM_LAYER(0);
    for (int i = 0; i < COUNT; i++) {
        cast[i] = add_body(world, i % 3 ? hm_shape_box(12, 8) : hm_shape_capsule(6, 4), 395 + 14 * (i % 2), 5 - 8 * i);
        expect(s, hm_body_set_character(world, cast[i], &def) == HM_OK, "a body becomes a character");
    }
    for (int step = 0; step < STEP_COUNT; step++) {
        hm_body_move_by(world, platform, (hm_vec2){0.5, -0.1}, 0.004);
        for (int i = 0; i < COUNT; i++) {
            double pace = test_random_real(&s->random, -2, 2), fall = hm_character_state(world, cast[i]).velocity.y;
            hm_character_move(world, cast[i], (hm_vec2){pace, step % 50 == 40 + i ? -4 : fall + 0.4}, 1);
        }
        expect(s, hm_world_step(world) == HM_OK, "characters step");
        note_int(s, (int64_t)(test_hash_events(0, hm_world_events(world)) >> 1));
        for (int i = 0; i < COUNT; i++) {
            hm_mover mover = hm_character_state(world, cast[i]);
            note_mover(s, &mover), note_contacts(s, world, cast[i]);
        }
    }
    hm_world_destroy(world);
}
