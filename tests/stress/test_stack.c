// The stack that the deepest calls use, measured on a thread whose stack was painted beforehand.
#define _POSIX_C_SOURCE 200809L
#include "support/art.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

#include <pthread.h>
#include <string.h>

enum { STATED_LIMIT = 64 << 10, STACK_SIZE = 1 << 20, PAINT = 0xa5, BULLETS = 4000, BODIES = 700 };
enum { CHARACTERS = 12 };

/// The widest masks have the deepest trees, and two of them are descended by turns.
typedef struct scene {
    hm_world *world;
    hm_mask *masks[3];
    hm_body bodies[BODIES];
    uint32_t pixels[128 * 128];
    float ends[4][BULLETS];
    hm_hit hits[BULLETS];
    void (*call)(struct scene *s);
    int found;
} scene;

static void do_nothing(scene *s) { s->found++; }

static void step(scene *s) {
    for (int i = 0; i < BODIES; i++)
        hm_body_move_by(s->world, s->bodies[i], (hm_vec2){i % 5, i == 1 ? 30 : i % 7}, i < 2 ? 1e-4 : 0.3);
    hm_world_step(s->world);
    s->found = hm_world_events(s->world).count;
}

static void cast_bullets(scene *s) {
    static const double RADII[] = {0, 2, 17};
    for (int i = 0; i < 6; i++) {
        hm_bullets bullets = {s->ends[0], s->ends[1], s->ends[2], s->ends[3], .count = BULLETS, .radius = RADII[i / 2]};
        s->found = hm_world_cast_bullets(s->world, &bullets, NULL, s->hits, i % 2 ? BULLETS : 100);
    }
}

/// A bullet that is stopped, or that finds the array full, is cast again from deeper down.
static int cast_with_options(scene *s, const hm_world *world, int count) {
    static float radii[BULLETS];
    for (int i = 0; i < BULLETS; i++)
        radii[i] = i % 100 ? (float)(i % 4) : 40;
    hm_bullets bullets = {s->ends[0], s->ends[1], s->ends[2], s->ends[3], .count = count, .pierce = 2};
    hm_bullet_options stopping = {.radii = radii, .stop_layers = HM_ALL_LAYERS};
    hm_bullet_options entering = {.radii = radii, .skip_started_inside = true};
    int found = hm_world_cast_bullets_with(world, &bullets, &stopping, NULL, s->hits, 100);
    bullets.pierce = 0;
    return found + hm_world_cast_bullets_with(world, &bullets, &entering, NULL, s->hits, BULLETS);
}

static void cast_mixed_bullets(scene *s) { s->found = cast_with_options(s, s->world, BULLETS); }

static void query_pairs(scene *s) {
    hm_collider a = hm_place(hm_shape_mask(s->masks[0], 0, 0), 0, 0, 0);
    hm_collider b = hm_place(hm_shape_mask(s->masks[1], 0, 0), 0, -70, 1e-4);
    s->found = hm_world_sweep(s->world, &b, &(hm_motion){{3, 90}, 1e-4}, NULL, NULL) && hm_distance(&a, &b, 200) < 200;
    b = hm_place(hm_shape_mask(s->masks[2], 0, 0), 500, 20, 1);
    s->found += hm_collide(&a, &b, &(hm_contact){.depth = 0}) && hm_overlap_area(&a, &b) > 0 &&
                hm_overlap_region(&a, &b, &(hm_region){.area = 0});
}

/// The two widest masks overlap by now, so that the edges of each are searched for in the other.
static void query_surroundings(scene *s) {
    hm_collider wide = hm_place(hm_shape_mask(s->masks[1], 0, 0), 0, -200, 1e-4);
    hm_nearby nearest[2];
    hm_vec2 normal = hm_world_surface_normal(s->world, (hm_vec2){2600, 10}, 12, NULL);
    s->found = hm_world_nearest(s->world, &wide, INFINITY, NULL, nearest, 2) == 2 && (normal.x != 0 || normal.y != 0);
}

static void move_character(scene *s) {
    for (int i = 0; i < 20; i++) {
        hm_mover mover = hm_mover_at(hm_shape_mask(s->masks[2], 20, 20), 100 * i, i - 40);
        mover.pose.angle = 0.5, mover.velocity = (hm_vec2){20, 60};
        s->found += hm_mover_step(&mover, s->world, 1, NULL) == HM_OK && mover.on_floor;
    }
}

/// Sprites, boxes and the widest mask itself walk on the widest mask, while it turns under them.
static void step_characters(scene *s) {
    hm_world *world = hm_world_create(NULL, NULL);
    hm_world_add_rule(world, 0, 0, 0);
    hm_body_def def = {.shape = hm_shape_mask(s->masks[0], 0, 0), .pose = hm_pose_at(0, 0, 0)};
    hm_body floor = hm_body_create(world, &def, NULL), characters[CHARACTERS];
    for (int i = 0; i < CHARACTERS; i++) {
        def.shape = i % 2 ? hm_shape_mask(s->masks[2], 20, 20) : hm_shape_capsule(16, 8);
        def.pose = hm_pose_at(100 + 30 * i, i % 3 ? -24 : 5, i % 4 < 2 ? 0 : 0.5);
        if (i == 0)
            def.shape = hm_shape_mask(s->masks[1], 0, 0), def.pose = hm_pose_at(1000, -44, 1e-5);
        characters[i] = hm_body_create(world, &def, NULL);
        hm_character_def settings = hm_default_character_def();
        settings.corner_correction = 4;
        hm_body_set_character(world, characters[i], &settings);
    }
    for (int frame = 0; frame < 3; frame++) {
        if (frame)
            hm_body_move_by(world, floor, (hm_vec2){1, -2}, -1e-5);
        for (int i = 0; i < CHARACTERS; i++)
            hm_character_move(world, characters[i], (hm_vec2){i % 2 ? 5 : -5, 10}, 1);
        hm_world_step(world);
        for (int i = 0; i < CHARACTERS; i++)
            s->found += hm_character_state(world, characters[i]).on_floor;
    }
    hm_world_destroy(world);
}

static hm_body add_deep_part(hm_world *world, hm_body root, hm_shape shape, hm_pose pose, hm_body *joints) {
    for (int i = 0; i < HM_MAX_LINKS; i++) {
        hm_body_def def = {.shape = i == HM_MAX_LINKS - 1 ? shape : (hm_shape){0}, .pose = pose};
        joints[i] = hm_body_create(world, &def, NULL);
        hm_body_attach(world, joints[i], i ? joints[i - 1] : root, NULL);
    }
    return joints[HM_MAX_LINKS - 1];
}

/// The widest mask, as the deepest part, lifts characters and meets bullets. One holds the other as deeply.
static void step_parts(scene *s) {
    hm_world *world = hm_world_create(NULL, NULL);
    hm_world_add_rule(world, 0, 0, 0);
    hm_body root = hm_body_create(world, &(hm_body_def){.pose = hm_pose_at(0, 0, 0)}, NULL);
    hm_body joints[2 * HM_MAX_LINKS], characters[CHARACTERS];
    hm_body floor = add_deep_part(world, root, hm_shape_mask(s->masks[0], 0, 0), hm_pose_at(0, 0, 0), joints);
    for (int i = 0; i < CHARACTERS; i++) {
        hm_body_def def = {.shape = i % 2 ? hm_shape_mask(s->masks[2], 20, 20) : hm_shape_capsule(16, 8)};
        def.pose = hm_pose_at(100 + 45 * i, -22, i % 4 < 2 ? 0 : 0.5);
        if (i == 0)
            def.shape = hm_shape_mask(s->masks[1], 0, 0), def.pose = hm_pose_at(1000, -44, 1e-5);
        characters[i] = hm_body_create(world, &def, NULL);
        hm_body_set_character(world, characters[i], NULL);
    }
    add_deep_part(world, characters[1], hm_shape_mask(s->masks[1], 0, 0), hm_pose_at(700, -90, 0),
                  joints + HM_MAX_LINKS);
    for (int frame = 0; frame < 3; frame++) {
        for (int i = 0; i < 2 * HM_MAX_LINKS; i++)
            hm_body_move_by(world, joints[i], (hm_vec2){0.1, i < HM_MAX_LINKS ? -0.5 : 0.2}, -1e-6);
        hm_body_scale_to(world, floor, (hm_vec2){1, 1.1 + 0.1 * frame});
        for (int i = 0; i < CHARACTERS; i++)
            hm_character_move(world, characters[i], (hm_vec2){i % 2 ? 5 : -5, 10}, 1);
        hm_world_step(world);
        for (int i = 0; i < CHARACTERS; i++)
            s->found += hm_character_state(world, characters[i]).carried.y < 0;
    }
    hm_bullets bullets = {s->ends[0], s->ends[1], s->ends[2], s->ends[3], .count = BULLETS, .radius = 2};
    s->found *= hm_world_cast_bullets(world, &bullets, NULL, s->hits, BULLETS) > 0;
    s->found *= cast_with_options(s, world, 300) > 0;
    hm_world_destroy(world);
}

static void edit(scene *s) {
    hm_mask *copy = hm_mask_create_copy(s->masks[0], NULL, NULL);
    hm_collider placed = hm_place(hm_shape_mask(copy, 0, 0), 0, 0, 0);
    hm_collider brush = hm_place(hm_shape_mask(s->masks[1], 0, 0), 0, 0, 0.1);
    hm_collider round = hm_place(hm_shape_capsule(90, 9), 500, 20, 1);
    hm_mask_carve(copy, &placed, &brush, s->masks[2], NULL), hm_mask_add(copy, &placed, &round, NULL, NULL);
    hm_mask *made[] = {hm_mask_create_grown(copy, 3, NULL, NULL),
                       hm_mask_create_shrunk(copy, 1, NULL, NULL),
                       hm_mask_create_scaled(copy, 999, 77, NULL, NULL),
                       hm_mask_create_convolved(s->masks[2], s->masks[2], NULL, NULL),
                       hm_mask_create_from_collider(&round, HM_SAMPLE_ANY, NULL, NULL, NULL),
                       copy};
    for (size_t i = 0; i < sizeof made / sizeof(hm_mask *); i++)
        s->found += made[i] != NULL, hm_mask_destroy(made[i]);
}

static void find_outlines(scene *s) {
    hm_mask *part = hm_mask_create_cropped(s->masks[0], (hm_texel_rect){0, 0, 4096, 40}, NULL, NULL);
    hm_outlines_def def = hm_default_outlines_def();
    def.tolerance = 1;
    hm_outlines *outlines = hm_outlines_create(part, &def, NULL);
    hm_pieces *pieces = hm_pieces_create(part, NULL, NULL);
    s->found = outlines && pieces && outlines->count && pieces->count;
    hm_outlines_destroy(outlines), hm_pieces_destroy(pieces), hm_mask_destroy(part);
}

static void draw(scene *s) {
    hm_buffer_def def = hm_default_buffer_def();
    def.size = (hm_vec2){1024, 256};
    hm_buffer *buffer = hm_buffer_create(&def, NULL);
    for (int turned = 0; turned < 2; turned++) {
        hm_collider wide = hm_place(hm_shape_mask(s->masks[0], 0, 0), 0, 0, 0.1 * turned);
        hm_canvas canvas = {s->pixels, 128, 128, 0, {2500, -64}, turned ? 1 : 0.1};
        s->found += hm_buffer_draw(buffer, 0, &wide) == HM_OK &&
                    hm_canvas_draw_world(&canvas, s->world, NULL) == HM_OK &&
                    hm_canvas_draw_buffer(&canvas, buffer, NULL) == HM_OK;
    }
    hm_buffer_destroy(buffer);
}

static void *run(void *context) {
    scene *s = context;
    s->call(s);
    return NULL;
}

static size_t stack_used_by(scene *s, void (*call)(scene *s)) {
    static _Alignas(1 << 14) unsigned char stack[STACK_SIZE];
    memset(stack, PAINT, sizeof stack);
    s->call = call, s->found = 0;
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes) | pthread_attr_setstack(&attributes, stack, sizeof stack), 0);
    assert_int_equal(pthread_create(&thread, &attributes, run, s), 0);
    assert_int_equal(pthread_join(thread, NULL) | pthread_attr_destroy(&attributes), 0);
    assert_true(s->found > 0);
    size_t untouched = 0;
    while (stack[untouched] == PAINT)
        untouched++;
    return sizeof stack - untouched;
}

static void no_call_uses_more_stack_than_stated(void **state) {
    (void)state;
    static scene s;
    test_random random = {1};
    s.world = hm_world_create(NULL, NULL);
    hm_world_add_rule(s.world, 0, 0, 0);
    for (int i = 0; i < 3; i++)
        s.masks[i] = i < 2 ? test_mask_noise(&random, HM_MAX_MASK_SIDE, 40, 0.3) : test_mask_saw(40);
    for (int i = 0; i < BODIES; i++) {
        hm_body_def def = {.shape = hm_shape_mask(s.masks[i < 2 ? i : 2], 0, 0)};
        def.pose = i < 2 ? hm_pose_at(0, -50 * i, 0) : hm_pose_at(2500 + 2 * i, test_random_real(&random, -99, 99), i);
        s.bodies[i] = hm_body_create(s.world, &def, NULL);
    }
    for (int i = 0; i < BULLETS; i++) {
        s.ends[0][i] = (float)i, s.ends[1][i] = (float)test_random_real(&random, -120, 120);
        s.ends[2][i] = s.ends[0][i] + 5, s.ends[3][i] = s.ends[1][i] + (i % 50 ? 12.0F : 200.0F);
    }
    const struct {
        const char *name;
        void (*call)(scene *s);
    } calls[] = {{"pairs", query_pairs},
                 {"step", step},
                 {"bullets", cast_bullets},
                 {"options", cast_mixed_bullets},
                 {"mover", move_character},
                 {"characters", step_characters},
                 {"edits", edit},
                 {"outlines", find_outlines},
                 {"drawing", draw},
                 {"parts", step_parts},
                 {"nearby", query_surroundings}};
    size_t own = stack_used_by(&s, do_nothing), most = 0;
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        size_t used = stack_used_by(&s, calls[i].call) - own;
        print_message("%-10s %zu bytes\n", calls[i].name, used);
        most = used > most ? used : most;
    }
    assert_in_range(most, 1, STATED_LIMIT);
    hm_world_destroy(s.world);
    for (int i = 0; i < 3; i++)
        hm_mask_destroy(s.masks[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_call_uses_more_stack_than_stated)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
