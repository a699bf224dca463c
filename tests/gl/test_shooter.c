// A side-scrolling shooter's rules, played through the CPU buffer, the GL buffer and the world.
#include "game.h"

#include "support/art.h"

#include <hitmask/derive.h>
#include <hitmask/world.h>

#include <string.h>

enum { ENEMIES, POWER_UPS, TERRAIN, PLAYERS, LAYER_COUNT, NOTHING = -1 };
enum { SCREEN_WIDTH = 1024, MAP_HEIGHT = 960, MAP_WIDTH = 4096, CELL = 4, MAX_SPRITES = 40 };
typedef enum role { GROUND, PLAYER, LASER, ENEMY, ENEMY_BULLET, POWER_UP, ROLE_COUNT } role;

/// A role's layer in the buffer, and whom its rectangle is scanned against. In the world each role is a layer.
static const struct {
    int layer, against[3], against_count, step;
    int width, height;
} ROLES[ROLE_COUNT] = {[GROUND] = {TERRAIN, {0}, 0, 0, MAP_WIDTH, MAP_HEIGHT},
                       [PLAYER] = {PLAYERS, {ENEMIES, TERRAIN, POWER_UPS}, 3, 1, 110, 70},
                       [LASER] = {PLAYERS, {ENEMIES, TERRAIN}, 2, 1, 80, 28},
                       [ENEMY] = {ENEMIES, {TERRAIN}, 1, 2, 90, 80},
                       [ENEMY_BULLET] = {ENEMIES, {TERRAIN}, 1, 2, 36, 36},
                       [POWER_UP] = {POWER_UPS, {0}, 0, 0, 56, 56}};

/// Three cells wide, an overlap holds a square of three cells whichever way the grid lies.
static const double CORE_RADIUS = 1.5 * CELL * 1.4143, MIN_GAP = 3 * CELL;

static hm_mask *masks[ROLE_COUNT], *cores[ROLE_COUNT];

typedef struct sprite {
    role role;
    hm_pose pose;
    hm_collider collider;
} sprite;

typedef struct scene {
    hm_vec2 scroll;
    sprite sprites[MAX_SPRITES];
    int count;
} scene;

static hm_shape shape_of(role r, hm_mask *const *from) {
    return hm_shape_mask(from[r], r == GROUND ? 0 : ROLES[r].width / 2.0, r == GROUND ? 0 : ROLES[r].height / 2.0);
}

/// A buffer cannot tell whose a cell is, so sprites of one layer keep out of each other's rectangles.
static bool is_clear_cut(const sprite *a, const sprite *b) {
    if (ROLES[a->role].layer == ROLES[b->role].layer) {
        hm_rect p = hm_collider_bounds(&a->collider), q = hm_collider_bounds(&b->collider);
        return fmax(fmax(p.x - q.x - q.width, q.x - p.x - p.width), fmax(p.y - q.y - q.height, q.y - p.y - p.height)) >=
               MIN_GAP;
    }
    hm_collider a_core = hm_place_pose(shape_of(a->role, cores), &a->pose);
    hm_collider b_core = hm_place_pose(shape_of(b->role, cores), &b->pose);
    return hm_distance(&a->collider, &b->collider, MIN_GAP) >= MIN_GAP || hm_overlap(&a_core, &b_core);
}

static void try_to_add(scene *s, role r, hm_pose pose) {
    sprite added = {r, pose, hm_place_pose(shape_of(r, masks), &pose)};
    for (int i = 0; i < s->count; i++)
        if (!is_clear_cut(&added, &s->sprites[i]))
            return;
    s->sprites[s->count++] = added;
}

/// Half the sprites are dropped near an earlier one, so that many meet. All stay within the buffer.
static scene make_scene(test_random *random) {
    scene s = {.scroll = {test_random_real(random, 0, MAP_WIDTH - SCREEN_WIDTH), 0}};
    try_to_add(&s, GROUND, hm_pose_at(0, 0, 0));
    int attempts = test_random_int(random, 2, 12);
    for (int i = 0; i < attempts * attempts && s.count < MAX_SPRITES; i++) {
        hm_pose pose = hm_pose_at(0, 0, test_random_real(random, -3, 3));
        pose.position.x = s.scroll.x + test_random_real(random, 110, SCREEN_WIDTH - 110);
        pose.position.y = test_random_real(random, 110, MAP_HEIGHT - 110);
        if (s.count > 1 && i % 2) {
            hm_vec2 near = s.sprites[i % 8 == 1 ? 1 : test_random_int(random, 1, s.count - 1)].pose.position;
            pose.position =
                (hm_vec2){near.x + (s.scroll.x + 512 - pose.position.x) / 10, near.y + (480 - pose.position.y) / 10};
        }
        pose.scale.y = i % 3 ? 1 : -1;
        if (fabs(pose.position.x - s.scroll.x - 512) < 440 && fabs(pose.position.y - 480) < 410)
            try_to_add(&s, s.count == 1 ? PLAYER : (role)test_random_int(random, LASER, POWER_UP), pose);
    }
    return s;
}

static void scan_sprites(const scene *s, const hm_buffer *buffer, int *met) {
    for (int i = 0; i < s->count; i++) {
        role r = s->sprites[i].role;
        const hm_collider *collider = &s->sprites[i].collider;
        hm_scan scan = {hm_collider_bounds(collider), ROLES[r].layer, ROLES[r].against, ROLES[r].against_count,
                        ROLES[r].step};
        hm_scan_hit hit;
        met[i] = hm_buffer_scan(buffer, &scan, &hit) ? hit.layer : NOTHING;
        if (met[i] != NOTHING) {
            hm_collider point = hm_place(hm_shape_point(), hit.point.x, hit.point.y, 0);
            assert_true(hm_distance(&point, collider, CELL) < CELL);
        }
    }
}

static void play_on_cpu(const scene *s, hm_buffer *buffer, int *met) {
    hm_buffer_clear(buffer, s->scroll);
    for (int i = 0; i < s->count; i++)
        test_draw(buffer, ROLES[s->sprites[i].role].layer, s->sprites[i].collider);
    scan_sprites(s, buffer, met);
}

/// The pass draws the terrain, and the game its own black sprites.
static void play_on_gl(const scene *s, hm_gl_pass *pass, const hm_gl_texture *ground, const GLuint *art,
                       hm_buffer *buffer, int *met) {
    game_begin(pass, s->scroll);
    game_prepare(pass, s->scroll);
    assert_int_equal(hm_gl_pass_draw(pass, TERRAIN, &s->sprites[0].collider, ground), HM_OK);
    for (int i = 1; i < s->count; i++) {
        role r = s->sprites[i].role;
        assert_int_equal(hm_gl_pass_set_layer(pass, ROLES[r].layer), HM_OK);
        game_draw(art[r], masks[r], &s->sprites[i].collider, s->scroll);
    }
    game_end(pass, buffer);
    scan_sprites(s, buffer, met);
}

/// Rules are in order of priority, with their rank as the tag. The sprite that asks is always an event's a.
static void play_in_world(const scene *s, int *met) {
    hm_world *world = hm_world_create(NULL, NULL);
    for (role r = 0; r < ROLE_COUNT; r++)
        for (int i = 0; i < ROLES[r].against_count; i++)
            for (role other = 0; other < ROLE_COUNT; other++)
                if (ROLES[other].layer == ROLES[r].against[i])
                    assert_int_equal(hm_world_add_rule(world, (int)r, (int)other, i), HM_OK);
    int ranks[MAX_SPRITES];
    for (int i = 0; i < s->count; i++) {
        hm_body_def def = hm_default_body_def();
        def.shape = shape_of(s->sprites[i].role, masks), def.pose = s->sprites[i].pose;
        def.layer = (int)s->sprites[i].role, def.user_data = (uint64_t)i;
        assert_true(hm_body_create(world, &def, NULL).id);
        met[i] = NOTHING, ranks[i] = LAYER_COUNT;
    }
    assert_int_equal(hm_world_step(world), HM_OK);
    hm_events events = hm_world_events(world);
    for (const hm_event *event = events.items; event < events.items + events.count; event++) {
        if (event->tag < ranks[event->a_data]) {
            ranks[event->a_data] = event->tag;
            met[event->a_data] = ROLES[s->sprites[event->b_data].role].layer;
        }
    }
    hm_world_destroy(world);
}

static void make_art(test_random *random, GLuint *art) {
    for (role r = 0; r < ROLE_COUNT; r++) {
        masks[r] = (r == GROUND ? test_mask_terrain : test_mask_blob)(random, ROLES[r].width, ROLES[r].height);
        cores[r] = hm_mask_create_shrunk(masks[r], CORE_RADIUS + 1, NULL, NULL);
        art[r] = r == GROUND ? 0 : game_make_art(masks[r], 255);
    }
}

static void every_method_gives_the_same_hits(void **state) {
    (void)state;
    test_random random = {1};
    GLuint art[ROLE_COUNT];
    make_art(&random, art);
    hm_buffer *buffers[2];
    for (int i = 0; i < 2; i++)
        buffers[i] = test_buffer(SCREEN_WIDTH / CELL, MAP_HEIGHT / CELL, CELL, LAYER_COUNT, (hm_sampling)i);
    hm_gl_pass *pass = game_make_pass(buffers[0]);
    hm_gl_texture *ground = hm_gl_texture_create(pass, masks[GROUND], NULL);
    int outcomes[ROLE_COUNT][LAYER_COUNT + 1] = {{0}};
    for (int frame = 0; frame < 50; frame++) {
        scene s = make_scene(&random);
        int expected[MAX_SPRITES], met[3][MAX_SPRITES];
        play_in_world(&s, expected);
        play_on_cpu(&s, buffers[0], met[0]);
        play_on_cpu(&s, buffers[1], met[1]);
        play_on_gl(&s, pass, ground, art, buffers[0], met[2]);
        for (int i = 0; i < s.count; i++) {
            for (int method = 0; method < 3; method++)
                assert_int_equal(met[method][i], expected[i]);
            outcomes[s.sprites[i].role][expected[i] + 1]++;
        }
    }
    for (role r = 0; r < ROLE_COUNT; r++) {
        assert_true(outcomes[r][NOTHING + 1] > 0);
        for (int i = 0; i < ROLES[r].against_count; i++)
            assert_true(outcomes[r][ROLES[r].against[i] + 1] > 0);
        hm_mask_destroy(masks[r]);
        hm_mask_destroy(cores[r]);
    }
    hm_gl_pass_destroy(pass);
    hm_buffer_destroy(buffers[0]);
    hm_buffer_destroy(buffers[1]);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_method_gives_the_same_hits)};
    game_open(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
