// What is around a place: the nearest bodies, and the normal of the surface that bodies make together.
#include "support/art.h"
#include "support/reference.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

enum { MASK_COUNT = 6, BODY_COUNT = 60, LAYER_COUNT = 3, GROUP_COUNT = 4 };

static hm_body add(hm_world *world, hm_shape shape, hm_pose pose, int layer) {
    hm_body body = hm_body_create(world, &(hm_body_def){.shape = shape, .pose = pose, .layer = layer}, NULL);
    assert_true(body.id);
    return body;
}

/// A body's user data is its place in bodies, from which its layer and group follow.
typedef struct crowd {
    hm_world *world;
    hm_body bodies[BODY_COUNT];
    bool is_hidden[BODY_COUNT];
} crowd;

/// On a grid all are alike, so that many distances tie.
static void fill(crowd *c, test_random *random, hm_mask *const *masks, hm_vec2 center, bool is_grid) {
    for (int i = 0; i < BODY_COUNT; i++) {
        hm_vec2 at = test_random_vec2(random, -120, 120);
        test_body made = test_random_body(random, masks, MASK_COUNT, (hm_vec2){center.x + at.x, center.y + at.y});
        if (is_grid)
            made = (test_body){hm_shape_box(8, 8),
                               {{1, 0}, {0, 1}, {center.x + 16 * round(at.x / 40), center.y + 16 * round(at.y / 40)}}};
        if (i % 7 == 0) // Ids then run in another order than slots.
            hm_body_destroy(c->world, add(c->world, made.shape, hm_pose_at(0, 0, 0), 0));
        hm_body body = c->bodies[i] = add(c->world, made.shape, hm_pose_at(0, 0, 0), i % LAYER_COUNT);
        hm_body_teleport_transform(c->world, body, &made.transform);
        hm_body_set_user_data(c->world, body, (uint64_t)i);
        hm_body_set_group(c->world, body, (uint64_t)i % GROUP_COUNT);
        c->is_hidden[i] = test_random_chance(random, 0.1);
        hm_body_set_enabled(c->world, body, !c->is_hidden[i]);
        if (i % 5 == 4) {
            assert_int_equal(hm_body_attach(c->world, body, c->bodies[i - 1], NULL), HM_OK);
            c->is_hidden[i] |= c->is_hidden[i - 1];
        }
    }
}

static int by_distance_and_id(const void *left, const void *right) {
    const hm_nearby *a = left, *b = right;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return (a->body.id > b->body.id) - (a->body.id < b->body.id);
}

static int scan(const crowd *c, const hm_collider *probe, double limit, hm_filter filter, hm_nearby *found) {
    int count = 0;
    for (int i = 0; i < BODY_COUNT; i++) {
        if (c->is_hidden[i] || !(filter.layers & HM_LAYER(i % LAYER_COUNT)) || filter.ignore.id == c->bodies[i].id ||
            (filter.group && filter.group == (uint64_t)i % GROUP_COUNT))
            continue;
        hm_collider other = hm_body_collider(c->world, c->bodies[i]);
        double distance = hm_distance(probe, &other, limit);
        if (distance < limit)
            found[count++] = (hm_nearby){.body = c->bodies[i], .user_data = (uint64_t)i, .distance = distance};
    }
    qsort(found, (size_t)count, sizeof *found, by_distance_and_id);
    return count;
}

/// Returns how many ties in distance there were.
static int check_nearest(const crowd *c, test_random *random, const test_body *probe) {
    hm_collider collider = test_collider(probe);
    double limit = test_random_chance(random, 0.5) ? INFINITY : (double)test_random_int(random, 1, 60);
    int capacity = test_random_int(random, 1, test_random_chance(random, 0.9) ? 6 : BODY_COUNT);
    hm_filter filter = hm_default_filter();
    bool is_filtered = test_random_chance(random, 0.5);
    if (is_filtered) {
        filter.layers = (uint64_t)test_random_int(random, 0, (1 << LAYER_COUNT) - 1);
        filter.ignore = c->bodies[test_random_int(random, 0, BODY_COUNT - 1)];
        filter.group = (uint64_t)test_random_int(random, 0, GROUP_COUNT - 1);
    }
    hm_nearby wanted[BODY_COUNT], found[BODY_COUNT + 1];
    found[capacity].user_data = BODY_COUNT;
    int total = scan(c, &collider, limit, filter, wanted), tie_count = 0;
    int count = hm_world_nearest(c->world, &collider, limit, is_filtered ? &filter : NULL, found, capacity);
    assert_int_equal(count, total < capacity ? total : capacity);
    assert_int_equal(found[capacity].user_data, BODY_COUNT);
    for (int i = 0; i < count; i++) {
        assert_near(found[i].distance, wanted[i].distance, 0);
        assert_int_equal(found[i].body.id, wanted[i].body.id);
        assert_int_equal(found[i].user_data, wanted[i].user_data);
        hm_collider other = hm_body_collider(c->world, found[i].body);
        test_body body = {hm_collider_shape(&other), hm_collider_transform(&other)};
        assert_near(fmax(test_point_gap(found[i].point, &body, 1), 0), 0, 1.0 / 32);
        assert_near(fmax(test_point_gap(found[i].point, probe, 1e4), 0), found[i].distance, 1.0 / 32);
        tie_count += i + 1 < total && wanted[i].distance == wanted[i + 1].distance;
    }
    return tie_count;
}

static void the_nearest_are_those_of_a_scan(void **state) {
    (void)state;
    int tie_count = 0;
    for (int round = 0; round < test_cases(40); round++) {
        test_random random = {(uint64_t)round};
        hm_mask *masks[MASK_COUNT];
        for (int i = 0; i < MASK_COUNT; i++)
            masks[i] = test_mask_awkward(&random, 24);
        hm_vec2 center = round % 3 ? (hm_vec2){0, 0} : (hm_vec2){3e6, -5e6};
        crowd c = {.world = hm_world_create(NULL, NULL)};
        fill(&c, &random, masks, center, round % 4 == 0);
        for (int step = 0; step < 3; step++) {
            // The moves are pending during the queries, and share a drift.
            for (int i = 0; i < BODY_COUNT; i++)
                if (i % 6)
                    hm_body_move_by(c.world, c.bodies[i], (hm_vec2){48, -16}, round % 2 * 0.1 * (i % 4));
            for (int i = 0; i < 12; i++) {
                hm_vec2 at = test_random_vec2(&random, -150, 150);
                at = (hm_vec2){center.x + 8 * floor(at.x / 8), center.y + 8 * floor(at.y / 8)};
                test_body probe = i % 3 ? test_random_body(&random, masks, MASK_COUNT, at)
                                        : (test_body){hm_shape_point(), {{1, 0}, {0, 1}, at}};
                tie_count += check_nearest(&c, &random, &probe);
            }
            assert_int_equal(hm_world_step(c.world), HM_OK);
        }
        hm_world_destroy(c.world);
        for (int i = 0; i < MASK_COUNT; i++)
            hm_mask_destroy(masks[i]);
    }
    assert_true(tie_count > 100);
}

static void assert_vec2(hm_vec2 value, hm_vec2 expected, double tolerance) {
    assert_near(value.x, expected.x, tolerance);
    assert_near(value.y, expected.y, tolerance);
}

static void bad_arguments_find_nothing(void **state) {
    (void)state;
    hm_world *world = hm_world_create(NULL, NULL);
    hm_collider probe = hm_place(hm_shape_point(), 7, 0, 0), invalid = hm_place(hm_shape_point(), NAN, 0, 0);
    hm_nearby found[2];
    assert_int_equal(hm_world_nearest(world, &probe, INFINITY, NULL, found, 2), 0);
    add(world, hm_shape_box(10, 10), hm_pose_at(0, 0, 0), 0);
    add(world, (hm_shape){.kind = HM_SHAPE_NONE}, hm_pose_at(7, 0, 0), 0);
    assert_int_equal(hm_world_nearest(world, &probe, INFINITY, NULL, found, 2), 1);
    assert_vec2(found->point, (hm_vec2){5, 0}, 1e-9);
    const double limits[] = {2, 0, -1, NAN, -INFINITY};
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++)
        assert_int_equal(hm_world_nearest(world, &probe, limits[i], NULL, found, 2), 0);
    assert_int_equal(hm_world_nearest(NULL, &probe, 9, NULL, found, 2), 0);
    assert_int_equal(hm_world_nearest(world, NULL, 9, NULL, found, 2), 0);
    assert_int_equal(hm_world_nearest(world, &invalid, 9, NULL, found, 2), 0);
    assert_int_equal(hm_world_nearest(world, &probe, 9, NULL, NULL, 2), 0);
    assert_int_equal(hm_world_nearest(world, &probe, 9, NULL, found, 0), 0);
    assert_int_equal(hm_world_nearest(world, &probe, 9, NULL, found, -1), 0);

    const hm_vec2 edge = {5, 0}, zero = {0, 0};
    assert_vec2(hm_world_surface_normal(world, edge, 2, NULL), (hm_vec2){1, 0}, 0);
    assert_vec2(hm_world_surface_normal(NULL, edge, 2, NULL), zero, 0);
    assert_vec2(hm_world_surface_normal(world, edge, -1, NULL), zero, 0);
    assert_vec2(hm_world_surface_normal(world, edge, NAN, NULL), zero, 0);
    assert_vec2(hm_world_surface_normal(world, edge, INFINITY, NULL), zero, 0);
    assert_vec2(hm_world_surface_normal(world, (hm_vec2){NAN, 0}, 2, NULL), zero, 0);
    assert_vec2(hm_world_surface_normal(world, (hm_vec2){50, 0}, 2, NULL), zero, 0);
    assert_vec2(hm_world_surface_normal(world, edge, 2, &(hm_filter){.layers = HM_LAYER(1)}), zero, 0);
    hm_world_destroy(world);
}

enum { TERRAIN_WIDTH = 160, TERRAIN_HEIGHT = 96 };

/// Each reaches margin texels into the next, and is placed by its own corner, as a game would.
static void add_chunks(hm_world *world, const hm_mask *terrain, hm_pose pose, int side, int margin) {
    hm_transform t = test_body_at(hm_shape_point(), &pose).transform;
    for (int y = 0; y < TERRAIN_HEIGHT; y += side)
        for (int x = 0; x < TERRAIN_WIDTH; x += side) {
            hm_texel_rect rect = {x, y, side + margin, side + margin};
            hm_mask *chunk = hm_mask_create_cropped(terrain, rect, NULL, NULL);
            pose.position =
                (hm_vec2){t.origin.x + x * t.x_axis.x + y * t.y_axis.x, t.origin.y + x * t.x_axis.y + y * t.y_axis.y};
            add(world, hm_shape_mask(chunk, 0, 0), pose, 0);
            hm_mask_destroy(chunk);
        }
}

static bool is_zero(hm_vec2 v) { return v.x == 0 && v.y == 0; }

static void chunks_have_the_normals_of_the_whole(void **state) {
    (void)state;
    int surface_count = 0, rounds = test_cases(36);
    for (int round = 0; round < rounds; round++) {
        test_random random = {(uint64_t)round};
        hm_mask *terrain = test_mask_terrain(&random, TERRAIN_WIDTH, TERRAIN_HEIGHT);
        hm_pose pose = hm_pose_at(round % 5 == 4 ? 4e6 : 0, 0, round % 2 ? test_random_real(&random, -3, 3) : 0);
        if (round % 4 > 1)
            pose.scale = test_random_vec2(&random, 0.5, 3), pose.scale.x *= round % 8 > 3 ? -1 : 1;
        hm_world *world = hm_world_create(NULL, NULL);
        add_chunks(world, terrain, pose, test_random_int(&random, 7, 40), round % 3 == 1 ? 3 : 0);
        if (round % 3 == 2)
            add_chunks(world, terrain, pose, 32, 0);
        add(world, hm_shape_circle(30), pose, 1);
        hm_collider whole = hm_place_pose(hm_shape_mask(terrain, 0, 0), &pose);
        hm_rect bounds = hm_collider_bounds(&whole);
        for (int i = 0; i < 60; i++) {
            hm_vec2 at = test_random_vec2(&random, 0, 1);
            at = (hm_vec2){bounds.x + at.x * bounds.width, bounds.y + at.y * bounds.height};
            hm_impact impact;
            if (i % 3 && hm_raycast((hm_vec2){at.x + 50, at.y - 500}, at, &whole, &impact))
                at = impact.point;
            double radius = test_random_real(&random, 1, 14);
            hm_vec2 wanted = hm_surface_normal(&whole, at, radius);
            // An edge that only grazes the disc weighs too little to tell from the seams' rounding.
            if (is_zero(hm_surface_normal(&whole, at, radius - 0.5)) && !is_zero(wanted))
                continue;
            assert_vec2(hm_world_surface_normal(world, at, radius, &(hm_filter){.layers = HM_LAYER(0)}), wanted, 2e-3);
            surface_count += !is_zero(wanted);
        }
        hm_world_destroy(world);
        hm_mask_destroy(terrain);
    }
    assert_true(surface_count > 15 * rounds);
}

static void rounded_bodies_join_the_surface(void **state) {
    (void)state;
    hm_mask *block = test_mask_solid(20, 20);
    for (int i = 0; i < 12; i++) {
        // A floor of a box, a mask and a capsule whose tops are level, with a ball buried under a seam.
        double angle = 0.55 * i;
        hm_vec2 along = {cos(angle), sin(angle)}, up = {along.y, -along.x};
        const hm_shape shapes[] = {hm_shape_box(20, 20), hm_shape_mask(block, 10, 10), hm_shape_capsule(60, 10),
                                   hm_shape_circle(9)};
        const double places[] = {-20, 0, 20, -10};
        hm_world *world = hm_world_create(NULL, NULL);
        for (int j = 0; j < 4; j++)
            add(world, shapes[j], hm_pose_at(places[j] * along.x, places[j] * along.y, angle), 0);
        for (int x = -24; x <= 30; x += 2) {
            hm_vec2 inside = {x * along.x, x * along.y}, top = {inside.x + 10 * up.x, inside.y + 10 * up.y};
            assert_vec2(hm_world_surface_normal(world, top, 4, NULL), up, 1e-3);
            assert_vec2(hm_world_surface_normal(world, top, 0, NULL), up, 1e-3);
            assert_vec2(hm_world_surface_normal(world, inside, 4, NULL), (hm_vec2){0, 0}, 0);
        }
        // The same ball twice, and then the crease between two.
        for (int j = 0; j < 2; j++)
            add(world, hm_shape_circle(20), hm_pose_at(200, 0, j * angle), 0);
        assert_vec2(hm_world_surface_normal(world, (hm_vec2){200 + 20 * up.x, 20 * up.y}, 5, NULL), up, 0.05);
        add(world, hm_shape_circle(20), hm_pose_at(200 + 24 * along.x, 24 * along.y, 0), 0);
        hm_vec2 crease = {200 + 12 * along.x + 16 * up.x, 12 * along.y + 16 * up.y};
        assert_vec2(hm_world_surface_normal(world, crease, 5, NULL), up, 0.05);
        hm_world_destroy(world);
    }
    hm_mask_destroy(block);
}

static bool is_tooth(int x, int y, void *context) {
    (void)context;
    return x % 2 == 0 || y == 0;
}

/// The comb cuts the floor's edge into more parts than are kept at once.
static void an_edge_may_be_covered_in_many_places(void **state) {
    (void)state;
    hm_mask *comb = test_mask_from_rule(200, 8, is_tooth, NULL), *whole = test_mask_from_rule(200, 60, is_tooth, NULL);
    hm_collider placed = hm_place(hm_shape_mask(whole, 0, 0), 0, 0, 0);
    hm_collider floor = hm_place(hm_shape_box(200, 56), 100, 32, 0);
    assert_int_equal(hm_mask_add(whole, &placed, &floor, NULL, NULL), HM_OK);
    hm_world *world = hm_world_create(NULL, NULL);
    add(world, hm_shape_mask(comb, 0, 0), hm_pose_at(0, 0, 0), 0);
    add(world, hm_shape_box(200, 56), hm_pose_at(100, 32, 0), 0);
    for (int x = 0; x <= 200; x += 25) {
        hm_vec2 at = {x, 2};
        assert_vec2(hm_world_surface_normal(world, at, 90, NULL), hm_surface_normal(&placed, at, 90), 1e-4);
    }
    hm_world_destroy(world);
    hm_mask_destroy(comb), hm_mask_destroy(whole);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_are_those_of_a_scan), cmocka_unit_test(bad_arguments_find_nothing),
        cmocka_unit_test(chunks_have_the_normals_of_the_whole), cmocka_unit_test(rounded_bodies_join_the_surface),
        cmocka_unit_test(an_edge_may_be_covered_in_many_places)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
