// Characters in the world's step: alone against hm_mover_step, and together against plain checks.
#include "support/hash.h"
#include "support/heap.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

enum { GROUND, HERO, PLANK, COIN, MAX_CAST = 24, MAX_CONTACTS = 64 };

static hm_body add(hm_world *world, hm_shape shape, double x, double y, int layer) {
    hm_body_def def = hm_default_body_def();
    def.shape = shape, def.pose = hm_pose_at(x, y, 0), def.layer = layer;
    return hm_body_create(world, &def, NULL);
}

static hm_body block(hm_world *world, double x, double y, double width, double height, int layer) {
    return add(world, hm_shape_box(width, height), x + width / 2, y + height / 2, layer);
}

static hm_character_def def_for(uint64_t layers) {
    hm_character_def def = hm_default_character_def();
    def.mover.filter.layers = layers, def.mover.one_way_layers = HM_LAYER(PLANK);
    return def;
}

/// A box of 10 px, with its feet a little above y.
static hm_body hero_at(hm_world *world, double x, double y) {
    hm_body hero = add(world, hm_shape_box(10, 10), x, y - 5.02, HERO);
    hm_character_def def = def_for(~HM_LAYER(COIN));
    assert_int_equal(hm_body_set_character(world, hero, &def), HM_OK);
    return hero;
}

static hm_vec2 at(const hm_world *world, hm_body body) { return hm_body_pose(world, body).position; }
static void step(hm_world *world) { assert_int_equal(hm_world_step(world), HM_OK); }

static void run(hm_world *world, hm_body hero, double speed) {
    hm_character_move(world, hero, (hm_vec2){speed, hm_character_state(world, hero).velocity.y + 0.25}, 1);
}

/// Frames in which the first walks, and the rest stand.
static void play(hm_world *world, const hm_body *cast, int count, double speed, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        for (int i = 0; i < count; i++)
            run(world, cast[i], i ? 0 : speed);
        step(world);
        for (int i = 0; i < count; i++)
            assert_false(hm_character_state(world, cast[i]).stuck);
    }
}

/// A bit for each side on which a body is a contact.
static int sides_of(const hm_world *world, hm_body hero, hm_body other) {
    hm_character_contact all[MAX_CONTACTS];
    int sides = 0, count = hm_character_contacts(world, hero, all, MAX_CONTACTS);
    for (int i = 0; i < count; i++)
        sides |= (all[i].surface.body.id == other.id) << all[i].side;
    return sides;
}

static void bad_calls_are_refused(void **state) {
    (void)state;
    hm_world *world = hm_world_create(NULL, NULL);
    hm_body plain = block(world, 0, 0, 9, 9, GROUND), hero = hero_at(world, 50, 0);
    hm_character_def defs[3] = {def_for(1), def_for(1), def_for(1)};
    defs[0].reserved[5] = 1, defs[1].corner_correction = NAN, defs[2].mover.max_push = -1;
    for (int i = 0; i < 3; i++)
        assert_int_equal(hm_body_set_character(world, plain, defs + i), HM_INVALID_ARGUMENT);
    const hm_vec2 right = {1, 0};
    const float zero = 0;
    assert_int_equal(hm_character_move(world, plain, right, 1), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_character_drop(world, plain), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_character_move(world, hero, right, -1), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_move_by(world, hero, right, 0), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_move_to(world, hero, right, 0), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_world_move_bodies(world, &(hm_moves){&hero, &zero, &zero, .count = 1}), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_character_contacts(world, plain, NULL, 0), 0);
    assert_int_equal(hm_body_clear_character(world, hero), HM_OK);
    assert_int_equal(hm_body_move_by(world, hero, right, 0), HM_OK);
    assert_int_equal(hm_character_state(world, hero).shape.kind, HM_SHAPE_NONE);
    hm_body_destroy(world, hero);
    assert_int_equal(hm_character_drop(world, hero), HM_STALE_BODY);
    hm_world_destroy(world);
}

static void a_wall_pushes_a_row_in_any_order(void **state) {
    (void)state;
    for (int stride = 1; stride < 13; stride++) {
        hm_world *world = hm_world_create(NULL, NULL);
        block(world, -100, 0, 600, 9, GROUND);
        hm_body wall = block(world, -30, -40, 20, 39, GROUND), row[13];
        for (int i = 0; i < 13; i++)
            row[i * stride % 13] = hero_at(world, 11 * (i * stride % 13), 0);
        for (int frame = 0; frame < 30; frame++)
            hm_body_move_by(world, wall, (hm_vec2){3, 0}, 0), play(world, row, 13, 0, 1);
        for (int i = 0; i < 13; i++)
            assert_near(at(world, row[i]).x, 85 + 10 * i, 0.4);
        hm_world_destroy(world);
    }
}

static void a_conveyor_does_not_crush_one_with_another(void **state) {
    (void)state;
    for (int stride = 1; stride < 7; stride++) {
        hm_world *world = hm_world_create(NULL, NULL);
        hm_body belt = block(world, -500, 0, 700, 9, GROUND), row[7];
        block(world, 100, -40, 20, 39, GROUND);
        for (int i = 0; i < 7; i++)
            row[i * stride % 7] = hero_at(world, 14 * (i * stride % 7), 0);
        for (int frame = 0; frame < 40; frame++)
            hm_body_move_by(world, belt, (hm_vec2){2, 0}, 0), play(world, row, 7, 0, 1);
        for (int i = 0; i < 7; i++)
            assert_near(at(world, row[i]).x, 35 + 10 * i, 0.2);
        hm_world_destroy(world);
    }
}

static void a_pile_climbs_jumps_stands_up_and_is_scraped_off(void **state) {
    (void)state;
    hm_world *world = hm_world_create(NULL, NULL);
    block(world, -100, 0, 600, 9, GROUND), block(world, 20, -3, 400, 3, GROUND);
    block(world, 100, -60, 200, 36, GROUND);
    hm_body pile[3];
    for (int i = 2; i >= 0; i--)
        pile[i] = hero_at(world, 0, -10.02 * i);
    play(world, pile, 3, 0, 3), play(world, pile, 3, 2, 20);
    hm_character_move(world, pile[0], (hm_vec2){0, -4}, 1), step(world);
    for (int i = 0; i < 3; i++) {
        assert_near(at(world, pile[i]).x, 40, 0.01);
        assert_near(at(world, pile[i]).y, -12 - 10 * i, 0.1);
    }
    play(world, pile, 3, 0, 40);
    hm_shape tall = hm_shape_box(10, 14);
    tall.pivot.y = 2;
    hm_body_set_shape(world, pile[0], tall), play(world, pile, 3, 0, 1);
    assert_near(at(world, pile[2]).y, -32, 0.1);
    hm_body_set_shape(world, pile[0], hm_shape_box(10, 10)), play(world, pile, 3, 0, 20);
    play(world, pile, 3, 2, 60);
    assert_near(at(world, pile[1]).x, 160, 0.1);
    assert_near(at(world, pile[2]).x, 95 - 1.0 / 64, 0.01);
    assert_near(at(world, pile[2]).y, -8, 0.1);
    hm_character_move(world, pile[0], (hm_vec2){0, -4}, 1), step(world);
    assert_near(at(world, pile[0]).y, -9, 0.1);
    assert_false(hm_character_state(world, pile[1]).stuck);
    hm_world_destroy(world);
}

static void one_that_passes_through_another_does_not_push_it(void **state) {
    (void)state;
    hm_world *world = hm_world_create(NULL, NULL);
    block(world, -100, 0, 600, 9, GROUND);
    hm_body pair[] = {hero_at(world, 0, 0), hero_at(world, 30, 0)};
    hm_character_def blind = def_for(HM_LAYER(GROUND));
    hm_body_set_character(world, pair[0], &blind);
    play(world, pair, 2, 1, 60);
    assert_true(at(world, pair[0]).x > 58 && at(world, pair[1]).x == 30);
    hm_world_destroy(world);
}

static void events_and_bullets_follow_the_route(void **state) {
    (void)state;
    hm_world *world = hm_world_create(NULL, NULL);
    hm_world_add_rule(world, HERO, COIN, 0), hm_world_add_rule(world, HERO, GROUND, 1);
    block(world, -100, 0, 600, 9, GROUND);
    hm_body hero = hero_at(world, 0, -100), coin = block(world, 100, -3, 1, 1, COIN);
    block(world, 100, -55, 1, 1, COIN); // On the chord.
    hm_character_move(world, hero, (hm_vec2){200, 400}, 1), step(world);
    hm_events events = hm_world_events(world);
    assert_true(events.count == 2 && events.items[0].b.id == coin.id);
    double fall = hypot(25 * 2, 100);
    assert_near(events.items[0].impact.time, (fall + 45) / (fall + 150), 0.01);
    for (int i = 0; i < 2; i++) {
        const float x = 100, y = i ? -5 : -55;
        hm_hit hit;
        hm_filter heroes = {.layers = HM_LAYER(HERO)};
        assert_int_equal(hm_world_cast_bullets(world, &(hm_bullets){&x, &y, &x, &y, .count = 1}, &heroes, &hit, 1), i);
    }
    hm_world_destroy(world);
}

static void a_crusher_gives_an_event_once_it_overlaps(void **state) {
    (void)state;
    hm_world *world = hm_world_create(NULL, NULL);
    hm_world_add_rule(world, HERO, GROUND, 0);
    block(world, -100, 0, 600, 9, GROUND);
    hm_body hero = hero_at(world, 0, 0), crusher = block(world, -20, -40.5, 40, 20, GROUND);
    for (int frame = 1; frame < 15; frame++) {
        hm_body_move_by(world, crusher, (hm_vec2){0, 1}, 0), step(world);
        assert_int_equal(hm_character_state(world, hero).stuck, frame > 10);
        assert_int_equal(hm_world_events(world).count, frame > 10);
        assert_int_equal(sides_of(world, hero, crusher), (frame > 10) << HM_SIDE_CEILING);
    }
    hm_world_destroy(world);
}

static void contacts_list_each_tile_on_its_side(void **state) {
    (void)state;
    hm_world *world = hm_world_create(NULL, NULL);
    hm_body tiles[30], wall = block(world, 215, -50, 9, 50, GROUND), hero = hero_at(world, 5, 0);
    for (int i = 0; i < 30; i++)
        tiles[i] = block(world, 10 * i, 0, 10, 10, GROUND);
    play(world, &hero, 1, 0, 2), play(world, &hero, 1, 99.97, 1);
    for (int i = 0; i < 30; i++)
        assert_int_equal(sides_of(world, hero, tiles[i]), (i <= 11) << HM_SIDE_FLOOR); // The last by its corner.
    play(world, &hero, 1, 300, 1);
    hm_character_contact first[2];
    assert_int_equal(hm_character_contacts(world, hero, first, 2), hm_character_contacts(world, hero, NULL, 0));
    assert_true(first[0].surface.body.id == wall.id && first[1].surface.body.id <= tiles[10].id);
    play(world, &hero, 1, 0, 5);
    assert_int_equal(sides_of(world, hero, wall), 1 << HM_SIDE_WALL);
    hm_world_destroy(world);
}

static void a_pixel_slope_is_floor_alone(void **state) {
    (void)state;
    hm_world *world = hm_world_create(NULL, NULL);
    hm_mask *mask = hm_mask_create_empty(200, 100, NULL, NULL);
    for (int i = 0; i < 200 * 100; i++)
        hm_mask_set(mask, i % 200, i / 200, i / 200 >= 99 - i % 200 / 2);
    hm_body hill = add(world, hm_shape_mask(mask, 0, 0), 0, 0, GROUND), hero = hero_at(world, 30, 78);
    play(world, &hero, 1, 0, 20);
    for (int frame = 0; frame < 200; frame++) {
        play(world, &hero, 1, 0.33, 1);
        hm_character_contact contact;
        assert_int_equal(hm_character_contacts(world, hero, &contact, 1), 1);
        assert_true(contact.side == HM_SIDE_FLOOR && contact.surface.body.id == hill.id);
        assert_true(hm_mask_get(mask, contact.texel.x, contact.texel.y));
    }
    hm_world_destroy(world), hm_mask_destroy(mask);
}

static void corner_correction_comes_from_the_def(void **state) {
    (void)state;
    for (int correction = 0; correction <= 4; correction += 2) {
        hm_world *world = hm_world_create(NULL, NULL);
        block(world, 2, -40, 50, 10, GROUND);
        hm_body hero = hero_at(world, 0, 0);
        hm_character_def def = def_for(HM_ALL_LAYERS);
        def.corner_correction = correction;
        hm_body_set_character(world, hero, &def);
        hm_character_move(world, hero, (hm_vec2){0, -60}, 1), step(world);
        assert_near(at(world, hero).x, correction > 3 ? -3 : 0, 0.1);
        assert_int_equal(at(world, hero).y<-50, correction> 3);
        hm_world_destroy(world);
    }
}

static void one_at_rest_notices_what_changes(void **state) {
    (void)state;
    for (int change = 0; change < 5; change++) {
        hm_world *world = hm_world_create(NULL, NULL);
        hm_body plank = block(world, -50, 0, 100, 4, PLANK), hero = hero_at(world, 0, 0);
        hm_pose away = hm_pose_at(900, 0, 0);
        play(world, &hero, 1, 0, 50);
        hm_status status = change == 0   ? hm_body_destroy(world, plank)
                           : change == 1 ? hm_body_teleport(world, plank, &away)
                           : change == 2 ? hm_body_set_layer(world, plank, COIN)
                           : change == 3 ? hm_body_set_enabled(world, plank, false)
                                         : hm_character_drop(world, hero);
        assert_int_equal(status, HM_OK);
        step(world), play(world, &hero, 1, 0, 10);
        assert_true(at(world, hero).y > 0);
        hm_world_destroy(world);
    }
}

/// Characters in a room with a plank, a step and a lift that goes to and fro and never pinches.
typedef struct party {
    hm_world *world;
    hm_body cast[MAX_CAST], lift;
    int count, frame;
    bool is_top_down;
    test_random random;
} party;

static party open_party(uint64_t seed, int count, const hm_world_def *def) {
    party p = {hm_world_create(def, NULL), .count = count, .is_top_down = seed % 3 == 0, .random = {seed}};
    hm_world_add_rule(p.world, HERO, COIN, 0), hm_world_add_rule(p.world, HERO, HERO, 1);
    block(p.world, -70, 0, 140, 2, GROUND), block(p.world, -70, -402, 140, 2, GROUND);
    block(p.world, -62, -400, 2, 400, GROUND), block(p.world, 60, -400, 2, 400, GROUND);
    block(p.world, 20, -3, 40, 3, GROUND), block(p.world, -40, -30, 80, 20, COIN);
    p.lift = block(p.world, -30, -25, 40, 3, PLANK);
    for (int i = 0; i < count; i++) {
        int row = i / 6;
        p.cast[i] =
            add(p.world, i % 3 ? hm_shape_box(10, 12) : hm_shape_circle(6), i % 6 * 16 - 45, -16 * row - 40, HERO);
        hm_character_def character = def_for(~HM_LAYER(COIN));
        character.mover.up.y = p.is_top_down ? 0 : -1;
        hm_body_set_character(p.world, p.cast[i], &character);
    }
    return p;
}

static void give_moves(party *p) {
    hm_body_move_by(p->world, p->lift, (hm_vec2){p->frame++ / 20 % 2 ? -1 : 1, 0}, 0);
    for (int i = 0; i < p->count; i++) {
        hm_mover now = hm_character_state(p->world, p->cast[i]);
        hm_vec2 velocity = {test_random_int(&p->random, -1, 1) * 2.5 - now.pose.position.x / 60, now.velocity.y + 0.4};
        if (p->is_top_down || (now.on_floor && test_random_chance(&p->random, 0.05)))
            velocity.y = test_random_real(&p->random, -4, p->is_top_down ? 6 : -1);
        if (test_random_chance(&p->random, 0.9))
            hm_character_move(p->world, p->cast[i], velocity, 1);
    }
}

static uint64_t hash_party(const party *p) {
    uint64_t hash = test_hash_events(0, hm_world_events(p->world));
    for (int i = 0; i < p->count; i++) {
        hm_mover now = hm_character_state(p->world, p->cast[i]);
        hash = test_hash_vec2(test_hash_vec2(hash, now.pose.position), now.velocity);
        hash = test_hash_vec2(test_hash_word(hash, now.floor.body.id), hm_body_motion(p->world, p->cast[i]).shift);
    }
    return hash;
}

static void alone_it_moves_as_a_mover_does(void **state) {
    (void)state;
    for (int seed = 1; seed <= test_cases(10); seed++) {
        party p = open_party(3 * (uint64_t)seed + 1, 1, NULL);
        hm_character_def def = def_for(HM_LAYER(GROUND) | HM_LAYER(PLANK));
        for (int frame = 0; frame < 200; frame++) {
            hm_mover mover = hm_character_state(p.world, p.cast[0]);
            mover.velocity.x = test_random_real(&p.random, -6, 6);
            mover.velocity.y = mover.on_floor && frame % 16 == 0 ? -5 : mover.velocity.y + 0.4;
            hm_body_move_by(p.world, p.lift, (hm_vec2){frame / 20 % 2 ? -1 : 1, -0.1}, 0);
            hm_character_move(p.world, p.cast[0], mover.velocity, 1), step(p.world);
            hm_mover_step(&mover, p.world, 1, &def.mover);
            assert_true(mover.pose.position.x == at(p.world, p.cast[0]).x &&
                        mover.pose.position.y == at(p.world, p.cast[0]).y);
        }
        hm_world_destroy(p.world);
    }
}

static void check_guest(const party *p, int i) {
    hm_mover now = hm_character_state(p->world, p->cast[i]);
    hm_collider own = hm_body_collider(p->world, p->cast[i]);
    hm_filter solid = {.layers = HM_LAYER(GROUND) | HM_LAYER(HERO)};
    assert_false(now.stuck);
    assert_true(fabs(now.pose.position.x) < 60 && now.pose.position.y < 0 && now.pose.position.y > -400);
    assert_int_equal(hm_world_overlap(p->world, &own, &solid, NULL, 0), 1);
    for (int k = 0; k < p->count && (p->frame + i) % 8 == 0; k++) {
        hm_collider other = hm_body_collider(p->world, p->cast[k]);
        if (k != i && hm_distance(&own, &other, 1) < 0.06)
            assert_true(sides_of(p->world, p->cast[i], p->cast[k]));
    }
}

static void crowds_and_piles_stay_apart_and_in_their_room(void **state) {
    (void)state;
    for (int seed = 1; seed <= test_cases(12); seed++) {
        party p = open_party((uint64_t)seed, MAX_CAST, NULL);
        while (p.frame < 150) {
            give_moves(&p), step(p.world);
            for (int i = 0; i < p.count; i++)
                check_guest(&p, i);
        }
        hm_world_destroy(p.world);
    }
}

static void snapshots_workers_and_failed_steps_change_nothing(void **state) {
    (void)state;
    test_heap heap = {.allocations_left = SIZE_MAX};
    party plain = open_party(1, MAX_CAST, NULL);
    party tried = open_party(1, MAX_CAST, &(hm_world_def){.allocator = test_allocator(&heap), .worker_count = 3});
    int failures = 0;
    while (plain.frame < 60) {
        give_moves(&plain), step(plain.world), give_moves(&tried);
        uint64_t before = hash_party(&tried);
        for (heap.allocations_left = 0; hm_world_step(tried.world) != HM_OK; heap.allocations_left = 1)
            assert_true(hash_party(&tried) == before), failures++;
        heap.allocations_left = SIZE_MAX;
        hm_snapshot *saved = hm_snapshot_create(tried.world, NULL);
        hm_body_destroy(tried.world, tried.cast[3]), run(tried.world, tried.cast[0], 9), step(tried.world);
        hm_world_restore(tried.world, saved), hm_snapshot_destroy(saved);
        assert_true(hash_party(&tried) == hash_party(&plain));
    }
    assert_true(failures > 3);
    hm_world_destroy(plain.world), hm_world_destroy(tried.world);
    assert_int_equal(heap.live_bytes, 0);
}

static void too_many_events_leave_its_move_pending(void **state) {
    (void)state;
    hm_world *world = hm_world_create(&(hm_world_def){.max_events = 1}, NULL);
    hm_world_add_rule(world, HERO, COIN, 0);
    hm_body hero = hero_at(world, 0, 0), coin = block(world, 50, -5, 1, 1, COIN);
    hm_character_move(world, hero, (hm_vec2){100, 0}, 1);
    assert_int_equal(hm_world_step(world), HM_OVER_LIMIT);
    assert_true(at(world, hero).x == 0 && hm_character_state(world, hero).velocity.x == 0);
    hm_body_destroy(world, coin), step(world), step(world);
    assert_true(at(world, hero).x == 100 && hm_character_state(world, hero).velocity.x == 100);
    hm_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(bad_calls_are_refused),
                                       cmocka_unit_test(a_wall_pushes_a_row_in_any_order),
                                       cmocka_unit_test(a_conveyor_does_not_crush_one_with_another),
                                       cmocka_unit_test(a_pile_climbs_jumps_stands_up_and_is_scraped_off),
                                       cmocka_unit_test(one_that_passes_through_another_does_not_push_it),
                                       cmocka_unit_test(events_and_bullets_follow_the_route),
                                       cmocka_unit_test(a_crusher_gives_an_event_once_it_overlaps),
                                       cmocka_unit_test(contacts_list_each_tile_on_its_side),
                                       cmocka_unit_test(a_pixel_slope_is_floor_alone),
                                       cmocka_unit_test(corner_correction_comes_from_the_def),
                                       cmocka_unit_test(one_at_rest_notices_what_changes),
                                       cmocka_unit_test(alone_it_moves_as_a_mover_does),
                                       cmocka_unit_test(crowds_and_piles_stay_apart_and_in_their_room),
                                       cmocka_unit_test(snapshots_workers_and_failed_steps_change_nothing),
                                       cmocka_unit_test(too_many_events_leave_its_move_pending)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
