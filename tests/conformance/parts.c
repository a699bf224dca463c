// Trees that turn and grow, the bullets that they meet, and a character with a sword among them.
#include "conformance/section.h"

#include <math.h>

enum { TREES = 40, JOINTS = 4, BODIES = TREES * JOINTS, STEP_COUNT = 8, BULLETS = 200, SPREAD = 200 };
enum { SOLID, SWORD, KNIGHT };

static hm_body add_body(hm_world *world, hm_shape shape, hm_pose pose, int layer) {
    return hm_body_create(world, &(hm_body_def){.shape = shape, .pose = pose, .layer = layer}, NULL);
}

static void move_joint(section *s, hm_world *world, hm_body body) {
    hm_pose now = hm_body_local_pose(world, body);
    hm_vec2 shift = test_random_vec2(&s->random, -6, 6), size = test_random_vec2(&s->random, 0.5, 1.5);
    double turn = test_random_real(&s->random, -0.7, 0.7);
    int form = test_random_int(&s->random, 0, 15);
    hm_vec2 scale = {form ? copysign(size.x, now.scale.x) : 0, copysign(size.y, now.scale.y)};
    hm_transform skewed = {{size.x, turn}, {0.25, size.y}, {now.position.x + shift.x, now.position.y + shift.y}};
    bool worked = hm_body_move_by(world, body, shift, turn) == HM_OK;
    if (form < 4 || now.scale.x == 0)
        worked &= hm_body_scale_to(world, body, scale) == HM_OK;
    else if (form == 4)
        worked &= hm_body_move_to_transform(world, body, &skewed) == HM_OK;
    expect(s, worked, "a joint moves");
}

static void note_impact_on(section *s, const hm_world *world, hm_body body, const hm_impact *impact) {
    hm_collider then = hm_body_collider_at(world, body, impact->time);
    hm_collider point = hm_place(hm_shape_point(), impact->point.x, impact->point.y, 0);
    note_vec2(s, hm_collider_to_texel(&then, impact->point));
    if (impact->time > 1e-3 && impact->time < 1)
        expect(s, hm_distance(&point, &then, 1) < 1.0 / 16, "an impact is on a body as it then was");
}

static void shoot(section *s, const hm_world *world, double radius) {
    float ends[4][BULLETS];
    hm_hit hits[BULLETS];
    for (int i = 0; i < 2 * BULLETS; i++) {
        ends[i % 2][i / 2] = (float)test_random_int(&s->random, -SPREAD, SPREAD);
        ends[i % 2 + 2][i / 2] = ends[i % 2][i / 2] + (float)test_random_int(&s->random, -40, 40);
    }
    hm_bullets bullets = {ends[0], ends[1], ends[2], ends[3], .count = BULLETS, .radius = radius};
    int count = hm_world_cast_bullets(world, &bullets, NULL, hits, BULLETS);
    expect(s, count > 0, "some bullets hit");
    for (int i = 0; i < count; i++)
        s->hash = test_hash_hit(s->hash, hits + i), note_impact_on(s, world, hits[i].body, &hits[i].impact);
}

static void note_step(section *s, hm_world *world) {
    expect(s, hm_world_step(world) == HM_OK, "parts step");
    hm_events events = hm_world_events(world);
    s->hash = test_hash_events(s->hash, events);
    for (const hm_event *e = events.items; e < events.items + events.count; e++)
        if (e->phase == HM_PHASE_BEGIN)
            note_impact_on(s, world, e->a, &e->impact), note_impact_on(s, world, e->b, &e->impact);
}

void run_parts(section *s) {
    hm_world *world = hm_world_create(&(hm_world_def){.worker_count = s->worker_count}, NULL);
    hm_world_add_rule(world, SOLID, SOLID, 0);
    hm_body bodies[BODIES];
    for (int i = 0; i < BODIES; i++) {
        hm_pose pose = random_pose(s, (hm_vec2){0, 0}, i % JOINTS ? 25 : SPREAD);
        bodies[i] = add_body(world, random_shape(s, SMALL_MASK_COUNT), pose, SOLID);
        if (i % JOINTS)
            expect(s, hm_body_attach(world, bodies[i], bodies[i - 1], &pose) == HM_OK, "a part is attached");
    }
    for (int step = 0; step < STEP_COUNT; step++) {
        note_int(s, hm_body_detach(world, bodies[step * JOINTS + 2]));
        note_int(s, hm_body_attach(world, bodies[step * JOINTS + 2], bodies[BODIES - 1 - step * JOINTS], NULL));
        for (int i = 0; i < BODIES; i++)
            move_joint(s, world, bodies[i]);
        note_step(s, world), shoot(s, world, step % 2 * 1.5);
        for (int i = 0; i < BODIES; i++) {
            hm_pose pose = hm_body_pose(world, bodies[i]);
            note_vec2(s, pose.position), note_real(s, pose.angle), note_vec2(s, pose.scale);
        }
    }
    hm_world_destroy(world);
}

void run_knight(section *s) {
    hm_world *world = hm_world_create(NULL, NULL);
    hm_world_add_rule(world, SWORD, SOLID, 0);
    add_body(world, hm_shape_mask(s->terrain, 0, 0), hm_pose_at(0, 0, 0), SOLID);
    hm_body hub = add_body(world, hm_shape_circle(5), hm_pose_at(340, 20, 0), SOLID);
    hm_body deck = add_body(world, hm_shape_box(50, 6), hm_pose_at(400, 20, 0), SOLID);
    hm_body knight = add_body(world, hm_shape_box(8, 14), hm_pose_at(400, 5, 0), KNIGHT);
    hm_body sword = add_body(world, hm_shape_capsule(24, 1), hm_pose_at(408, 5, 0), SWORD);
    hm_character_def def = hm_default_character_def();
    def.mover.filter.layers = HM_LAYER(SOLID);
    hm_body_set_character(world, knight, &def);
    hm_body_attach(world, deck, hub, NULL), hm_body_attach(world, sword, knight, NULL);
    int ridden_steps = 0, event_count = 0;
    for (int step = 0; step < 150; step++) {
        double fall = hm_character_state(world, knight).velocity.y + 0.4;
        hm_character_move(world, knight, (hm_vec2){step < 40 ? 0 : 2, step % 50 == 49 ? -5 : fall}, 1);
        hm_body_move_by(world, hub, (hm_vec2){0, 0}, -0.01), hm_body_move_by(world, sword, (hm_vec2){0, 0}, 0.9);
        hm_body_scale_to(world, deck, (hm_vec2){1 + step / 128.0, 1});
        note_step(s, world);
        hm_mover mover = hm_character_state(world, knight);
        note_vec2(s, mover.pose.position), note_vec2(s, mover.carried),
            note_vec2(s, hm_body_pose(world, sword).position);
        ridden_steps += mover.floor.body.id == deck.id, event_count += hm_world_events(world).count;
        hm_collider own = hm_body_collider(world, knight);
        expect(s, !hm_world_overlap(world, &own, &def.mover.filter, NULL, 0), "a character ends outside every part");
    }
    expect(s, ridden_steps > 20 && event_count > 20, "it rides the deck, and its sword hits");
    hm_world_destroy(world);
}
