// Playing a scene.
#include "scene.h"

#include "support/art.h"
#include "support/test.h"
#include "sweep/trajectory.h"

#include <stdlib.h>
#include <string.h>

static const double TURN = 6.283185307179586;

const int SCENE_LAYERS[SCENE_RULES][2] = {{0, 1}, {2, 0}, {1, 1}, {63, 0}, {0, 0}, {2, 63}};

uint64_t hash_real(uint64_t hash, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return hash_word(hash, bits);
}

uint64_t hash_impact(uint64_t hash, const hm_impact *impact) {
    const double reals[] = {impact->time,     impact->point.x, impact->point.y, impact->normal.x,
                            impact->normal.y, impact->texel.x, impact->texel.y, impact->started_inside};
    for (size_t i = 0; i < sizeof reals / sizeof *reals; i++)
        hash = hash_real(hash, reals[i]);
    return hash;
}

uint64_t hash_events(hm_events events) {
    uint64_t hash = 0;
    for (int i = 0; i < events.count; i++) {
        const hm_event *e = events.items + i;
        hash = hash_word(hash_word(hash_word(hash, e->a.id), e->b.id), (uint64_t)e->tag * 4 + e->phase);
        hash = hash_impact(hash_word(hash_word(hash, e->a_data), e->b_data), &e->impact);
    }
    return hash;
}

/// Of all that a game can see of a world.
static uint64_t fingerprint(scene *s) {
    uint64_t hash = hash_word(scene_query(s, 1), hash_events(hm_world_events(s->world)));
    hash = hash_word(hash_word(hash, (uintptr_t)hm_world_events(s->world).items), hm_world_bodies(s->world, NULL, 0));
    for (int i = 0; i < s->def.actor_count; i++) {
        hm_body body = s->record.actors[i].body;
        hm_pose pose = hm_body_pose(s->world, body);
        hash = hash_real(hash_real(hash_real(hash, pose.position.x), pose.position.y), pose.angle);
        hash = hash_real(hash, hm_body_motion(s->world, body).shift.x);
        hash = hash_word(hash, (uintptr_t)hm_body_top_event(s->world, body));
    }
    return hash;
}

typedef hm_status allocating_call(scene *s, actor *who, const void *argument);

/// Each try gets one allocation further, whether or not the last kept what it got.
static void insist(scene *s, allocating_call *call, actor *who, const void *argument) {
    test_heap *heap = s->def.failing_heap;
    if (!heap) {
        assert_int_equal(call(s, who, argument), HM_OK);
        return;
    }
    uint64_t before = fingerprint(s);
    for (size_t budget = 0; budget < 10;) {
        size_t live_bytes = heap->live_bytes;
        heap->allocations_left = budget;
        hm_status status = call(s, who, argument);
        if (status == HM_OK)
            return;
        assert_int_equal(status, HM_OUT_OF_MEMORY);
        assert_true(fingerprint(s) == before);
        s->failure_count++;
        budget = heap->live_bytes == live_bytes ? budget + 1 : 0;
    }
    fail_msg("a call never got the memory that it needs");
}

static hm_status create(scene *s, actor *who, const void *def) {
    hm_error error = {HM_OK, ""};
    who->body = hm_body_create(s->world, def, &error);
    assert_true((who->body.id != 0) == (error.status == HM_OK));
    return error.status;
}

static hm_status set_shape(scene *s, actor *who, const void *shape) {
    return hm_body_set_shape(s->world, who->body, *(const hm_shape *)shape);
}

static hm_status add_rule(scene *s, actor *who, const void *layers) {
    (void)who;
    return hm_world_add_rule(s->world, ((const int *)layers)[0], ((const int *)layers)[1], s->record.rule_count);
}

static hm_status step(scene *s, actor *who, const void *argument) {
    (void)who, (void)argument;
    return hm_world_step(s->world);
}

hm_shape scene_shape(const scene *s, test_random *random) {
    if (s->def.beams > 0 && test_random_chance(random, s->def.beams)) {
        double length = test_random_real(random, 0.3, 1.5) * s->def.side;
        const hm_shape beams[] = {hm_shape_box(length, 2), hm_shape_box(0, length), hm_shape_capsule(length, 3),
                                  hm_shape_mask(s->beam, 0, 1.5)};
        return beams[test_random_int(random, 0, 3)];
    }
    double size = test_random_real(random, 0.5, 30), radius = test_random_real(random, 0.5, 9);
    const hm_mask *mask = s->masks[test_random_int(random, 1, SCENE_MASKS - 1)];
    double share = test_random_chance(random, 0.7) ? 0.5 : test_random_int(random, -1, 1);
    const hm_shape others[] = {hm_shape_point(), hm_shape_circle(radius), hm_shape_box(size, radius),
                               hm_shape_capsule(size, radius), hm_shape_mask(NULL, 0, 0)};
    int kind = test_random_int(random, 0, 19);
    return kind < 5 ? others[kind] : hm_shape_mask(mask, hm_mask_width(mask) * share, hm_mask_height(mask) * share);
}

static hm_vec2 random_vector(test_random *random, double most) {
    double x = test_random_real(random, -most, most), y = test_random_real(random, -most, most);
    // Whole numbers make exact contact, and ties in time.
    return test_random_chance(random, 0.3) ? (hm_vec2){floor(x), floor(y)} : (hm_vec2){x, y};
}

static hm_vec2 center_of(const scene *s) { return hm_add(s->def.origin, s->record.panned); }

hm_vec2 scene_point(const scene *s, test_random *random) {
    hm_vec2 offset = random_vector(random, s->def.side / 2);
    return hm_add(center_of(s), offset);
}

static hm_vec2 random_scale(test_random *random) {
    static const hm_vec2 SCALES[] = {{1, 1}, {1, 1}, {1, 1}, {-1, 1}, {2, 2}, {0.4, -1.7}, {0.5, 0.5}, {1, 0}};
    return SCALES[test_random_int(random, 0, 7)];
}

static hm_pose random_pose(scene *s) {
    test_random *random = &s->record.random;
    hm_pose pose = {.position = scene_point(s, random)};
    pose.angle =
        test_random_chance(random, 0.4) ? test_random_int(random, -4, 4) * (TURN / 4) : test_random_real(random, -7, 7);
    pose.scale = random_scale(random);
    return pose;
}

static hm_motion random_motion(test_random *random) {
    static const double SPEEDS[] = {0, 0, 0.5, 2, 2, 2, 9, 150}, TURNS[] = {0, 0, 0, 0.05, 0.05, 0.05, 0.4, 8};
    hm_vec2 shift = random_vector(random, SPEEDS[test_random_int(random, 0, 7)]);
    double most = TURNS[test_random_int(random, 0, 7)];
    return (hm_motion){shift, test_random_real(random, -most, most)};
}

static int random_layer(test_random *random) {
    static const int LAYERS[] = {0, 0, 0, 1, 1, 2, 63, 7};
    return LAYERS[test_random_int(random, 0, 7)];
}

static uint64_t random_group(test_random *random) {
    return test_random_chance(random, 0.25) ? (uint64_t)test_random_int(random, 1, 2) << 40 : 0;
}

static void come_to_rest(scene *s, actor *who) {
    who->start = hm_body_collider(s->world, who->body);
    who->start_pose = who->def.pose, who->last_motion = (hm_motion){.turn = 0};
}

static hm_collider start_of(const actor *who) {
    if (!who->has_matrix)
        return hm_place_pose(who->def.shape, &who->start_pose);
    hm_collider start = hm_place_transform(
        who->def.shape, &(hm_transform){who->matrix.x_axis, who->matrix.y_axis, who->start_pose.position});
    hm_trajectory turn = hm_trajectory_of(&(hm_motion){.turn = who->start_pose.angle - who->matrix_angle});
    return start.internal.shape.kind == HM_SHAPE_NONE ? start : hm_collider_at(&start, &turn, 1);
}

static void cancel_move(actor *who) { who->move = (hm_motion){.turn = 0}, who->end = who->def.pose; }

/// The first actor is a terrain.
static void spawn(scene *s, actor *who) {
    test_random *random = &s->record.random;
    hm_body_def def = {.shape = scene_shape(s, random)};
    if (who == s->record.actors)
        def.shape = hm_shape_mask(s->masks[0], 200, 40);
    def.pose = random_pose(s);
    def.layer = random_layer(random);
    def.group = random_group(random);
    if (s->def.grouped > 0 && test_random_chance(random, s->def.grouped))
        def.group = (uint64_t)(def.pose.position.x > center_of(s).x ? 1 : 2) << 40;
    def.user_data = test_random_bits(random);
    def.disabled = test_random_chance(random, 0.03);
    insist(s, create, who, &def);
    *who = (actor){.body = who->body, .def = def, .habit = random_motion(random)};
    cancel_move(who);
    come_to_rest(s, who);
    s->record.hash = hash_word(s->record.hash, who->body.id);
}

static void move_by(scene *s, actor *who, hm_motion by) {
    assert_int_equal(hm_body_move_by(s->world, who->body, by.shift, by.turn), HM_OK);
    hm_motion *move = &who->move;
    *move = (hm_motion){{move->shift.x + by.shift.x, move->shift.y + by.shift.y}, move->turn + by.turn};
    hm_pose *from = &who->def.pose;
    who->end = hm_pose_at(from->position.x + move->shift.x, from->position.y + move->shift.y, from->angle + move->turn);
}

static void move_to(scene *s, actor *who) {
    hm_pose *from = &who->def.pose;
    who->end.position = scene_point(s, &s->record.random);
    who->end.angle = from->angle + test_random_real(&s->record.random, -3, 3);
    who->move = (hm_motion){{who->end.position.x - from->position.x, who->end.position.y - from->position.y},
                            who->end.angle - from->angle};
    assert_int_equal(hm_body_move_to(s->world, who->body, who->end.position, who->end.angle), HM_OK);
}

static void teleport(scene *s, actor *who, hm_pose pose) {
    assert_int_equal(hm_body_teleport(s->world, who->body, &pose), HM_OK);
    who->def.pose = pose, who->has_matrix = false;
    cancel_move(who);
}

static void teleport_by_matrix(scene *s, actor *who) {
    hm_transform matrix = {.x_axis = random_vector(&s->record.random, 1.5)};
    double skew = test_random_real(&s->record.random, -1, 1);
    matrix.y_axis = (hm_vec2){matrix.x_axis.x * skew + matrix.x_axis.y, matrix.x_axis.y * skew - matrix.x_axis.x};
    if (fabs(matrix.x_axis.x) + fabs(matrix.x_axis.y) < 0.3)
        matrix.x_axis = (hm_vec2){1, 0}, matrix.y_axis = (hm_vec2){skew, 1};
    matrix.origin = scene_point(s, &s->record.random);
    assert_int_equal(hm_body_teleport_transform(s->world, who->body, &matrix), HM_OK);
    hm_collider placed = hm_body_collider(s->world, who->body), expected = hm_place_transform(who->def.shape, &matrix);
    assert_memory_equal(placed.internal.placement, expected.internal.placement, sizeof placed.internal.placement);
    who->def.pose = hm_body_pose(s->world, who->body), who->has_matrix = true;
    who->matrix = matrix, who->matrix_angle = who->def.pose.angle;
    cancel_move(who);
}

/// A teleport leaves a body at rest, and a new scale or shape makes the last step's motion in place of the old.
static void reshape(scene *s, actor *who) {
    test_random *random = &s->record.random;
    hm_pose pose = who->def.pose;
    int kind = test_random_int(random, 0, 4);
    switch (kind) {
    case 0:
        teleport(s, who, random_pose(s));
        break;
    case 1:
        pose.position.x += test_random_int(random, -2, 2);
        teleport(s, who, pose);
        break;
    case 2:
        teleport_by_matrix(s, who);
        break;
    case 3:
        pose.scale = random_scale(random);
        assert_int_equal(hm_body_set_scale(s->world, who->body, pose.scale), HM_OK);
        who->def.pose = pose, who->has_matrix = false;
        break;
    default: {
        hm_shape shape = scene_shape(s, random);
        insist(s, set_shape, who, &shape);
        who->def.shape = shape;
    }
    }
    who->start_pose.scale = who->def.pose.scale;
    if (kind < 3)
        come_to_rest(s, who);
    else
        who->start = start_of(who);
}

static const actor *actor_of(const scene *s, hm_body body) {
    for (const actor *who = s->record.actors; who < s->record.actors + s->def.actor_count; who++)
        if (who->body.id == body.id)
            return who;
    return NULL;
}

/// Notes each of an actor's touches whose rule has lapsed.
static void part_touches(scene *s, const actor *who, bool has_left) {
    for (touch *t = s->record.touches; t < s->record.touches + s->record.touch_count; t++)
        if (t->a.id == who->body.id || t->b.id == who->body.id) {
            const actor *other = actor_of(s, t->a.id == who->body.id ? t->b : t->a);
            t->is_parted |= has_left || (other && who->def.group && other->def.group == who->def.group);
        }
}

static void relabel(scene *s, actor *who) {
    test_random *random = &s->record.random;
    hm_body_def *def = &who->def;
    int old_layer = def->layer;
    def->layer = test_random_chance(random, 0.3) ? random_layer(random) : def->layer;
    def->group = test_random_chance(random, 0.5) ? random_group(random) : def->group;
    def->disabled = test_random_chance(random, 0.2);
    def->user_data++;
    part_touches(s, who, def->disabled || def->layer != old_layer);
    assert_int_equal(hm_body_set_layer(s->world, who->body, def->layer), HM_OK);
    assert_int_equal(hm_body_set_group(s->world, who->body, def->group), HM_OK);
    assert_int_equal(hm_body_set_enabled(s->world, who->body, !def->disabled), HM_OK);
    assert_int_equal(hm_body_set_user_data(s->world, who->body, def->user_data), HM_OK);
}

static void disturb(scene *s, actor *who) {
    test_random *random = &s->record.random;
    int kind = test_random_int(random, 0, 9);
    if (kind < 3) {
        reshape(s, who);
    } else if (kind < 5) {
        relabel(s, who);
    } else if (kind == 5) {
        move_to(s, who);
    } else if (kind == 6) {
        move_by(s, who, random_motion(random));
    } else if (kind == 7) {
        who->habit = random_motion(random);
    } else {
        hm_body old = who->body;
        assert_int_equal(hm_body_destroy(s->world, old), HM_OK);
        who->body.id = 0;
        spawn(s, who);
        assert_false(hm_body_is_valid(s->world, old));
    }
}

static void edit(scene *s) {
    test_random *random = &s->record.random;
    hm_mask *mask = s->masks[test_random_int(random, 0, 3)];
    int x = test_random_int(random, 0, hm_mask_width(mask)), y = test_random_int(random, 0, hm_mask_height(mask));
    hm_collider placed = hm_place(hm_shape_mask(mask, 0, 0), 0, 0, 0), brush = hm_place(hm_shape_circle(9), x, y, 0);
    int kind = test_random_int(random, 0, 9);
    assert_int_equal(kind == 0  ? hm_mask_clear(mask)
                     : kind < 4 ? hm_mask_carve(mask, &placed, &brush, NULL, NULL)
                                : hm_mask_add(mask, &placed, &brush, NULL, NULL),
                     HM_OK);
}

/// Some actors stay behind, some go only part of the way, and some are teleported. Returns the shift.
static hm_vec2 cut(scene *s) {
    test_random *random = &s->record.random;
    hm_vec2 shift = random_vector(random, test_random_chance(random, 0.5) ? s->def.side : 2e4);
    shift.y *= test_random_int(random, 0, 2);
    s->record.panned = hm_add(s->record.panned, shift);
    for (actor *who = s->record.actors; who < s->record.actors + s->def.actor_count; who++) {
        hm_pose there = who->def.pose;
        there.position = hm_add(there.position, shift);
        int kind = test_random_int(random, 0, 19);
        if (kind > 2)
            move_by(s, who, (hm_motion){hm_mul(shift, kind == 3 ? test_random_real(random, 0.6, 1.2) : 1), 0});
        else if (kind == 2 && !who->has_matrix)
            teleport(s, who, there), come_to_rest(s, who);
        else if (kind == 1)
            move_to(s, who);
    }
    return shift;
}

static void direct(scene *s) {
    scene_record *record = &s->record;
    while (record->rule_count < SCENE_RULES && test_random_chance(&record->random, 0.7)) {
        insist(s, add_rule, NULL, SCENE_LAYERS[record->rule_count]);
        record->rule_count++;
    }
    if (test_random_chance(&record->random, 4 * s->def.upheaval))
        edit(s);
    for (actor *who = record->actors; who < record->actors + s->def.actor_count; who++) {
        hm_motion *habit = &who->habit;
        if (fabs(who->def.pose.position.x + habit->shift.x - center_of(s).x) > s->def.side / 2 ||
            fabs(who->def.pose.position.y + habit->shift.y - center_of(s).y) > s->def.side / 2)
            habit->shift = (hm_vec2){-habit->shift.x, -habit->shift.y};
        if (habit->shift.x != 0 || habit->shift.y != 0)
            move_by(s, who, *habit);
        if (test_random_chance(&record->random, s->def.upheaval))
            do
                disturb(s, who);
            while (test_random_chance(&record->random, 0.4));
    }
}

static void check_getters(const scene *s, const actor *who) {
    hm_pose pose = hm_body_pose(s->world, who->body);
    hm_motion motion = hm_body_motion(s->world, who->body);
    assert_true(pose.position.x == who->def.pose.position.x && pose.position.y == who->def.pose.position.y &&
                pose.angle == who->def.pose.angle && pose.scale.y == who->def.pose.scale.y);
    assert_true(motion.shift.x == who->last_motion.shift.x && motion.shift.y == who->last_motion.shift.y &&
                motion.turn == who->last_motion.turn);
    assert_int_equal(hm_body_layer(s->world, who->body), who->def.layer);
    assert_int_equal(hm_body_group(s->world, who->body), who->def.group);
    assert_int_equal(hm_body_user_data(s->world, who->body), who->def.user_data);
    assert_int_equal(hm_body_is_enabled(s->world, who->body), !who->def.disabled);
    hm_collider placed = hm_body_collider(s->world, who->body), expected = hm_place_pose(who->def.shape, &pose);
    for (size_t i = 0; !who->has_matrix && i < sizeof placed.internal.placement / sizeof(double); i++)
        assert_true(placed.internal.placement[i] == expected.internal.placement[i]);
}

void scene_play(scene *s, int step_count) {
    scene_record *record = &s->record;
    hm_collider *starts = test_malloc(sizeof *starts * SCENE_MAX_ACTORS);
    for (; step_count; step_count--) {
        direct(s);
        record->hash = hash_word(record->hash, scene_query(s, record->hash));
        hm_vec2 shift = s->def.cuts > 0 && test_random_chance(&record->random, s->def.cuts) ? cut(s) : hm_v2(0, 0);
        for (int i = 0; i < s->def.actor_count; i++)
            starts[i] = hm_body_collider(s->world, record->actors[i].body);
        insist(s, step, NULL, NULL);
        record->last_cut = shift;
        for (int i = 0; i < s->def.actor_count; i++) {
            actor *who = record->actors + i;
            who->start = starts[i], who->start_pose = who->def.pose, who->last_motion = who->move;
            who->def.pose.position = who->end.position, who->def.pose.angle = who->end.angle;
            cancel_move(who);
            check_getters(s, who);
        }
        if (!s->def.is_unjudged)
            scene_judge_events(s);
        record->hash = hash_word(record->hash, hash_events(hm_world_events(s->world)));
    }
    test_free(starts);
}

scene *scene_create(scene_def def) {
    scene *s = test_calloc(1, sizeof *s);
    s->def = def, s->record.random.state = def.seed;
    test_random *random = &s->record.random;
    s->masks[0] = test_mask_terrain(random, 500, 100);
    s->masks[1] = hm_mask_create_empty(70, 40, NULL, NULL);
    s->masks[2] = test_mask_saw(48);
    for (int i = 3; i < SCENE_MASKS; i++)
        s->masks[i] = i % 2 ? test_mask_blob(random, 10 + 6 * i, 20 + 3 * i) : test_mask_awkward(random, 66);
    s->beam = test_mask_solid(300, 3);
    s->world = hm_world_create(&def.world, NULL);
    assert_non_null(s->world);
    for (int i = 0; i < def.actor_count; i++)
        spawn(s, s->record.actors + i);
    return s;
}

void scene_destroy(scene *s) {
    for (int i = 0; i < SCENE_MASKS; i++)
        hm_mask_destroy(s->masks[i]);
    hm_mask_destroy(s->beam);
    hm_world_destroy(s->world);
    test_free(s);
}

uint64_t scene_hash_of(scene_def def, int step_count) {
    scene *s = scene_create(def);
    scene_play(s, step_count);
    uint64_t hash = s->record.hash;
    scene_destroy(s);
    return hash;
}
