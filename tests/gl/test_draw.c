// What the GL pass draws, against the CPU's center sampling.
#include "game.h"

#include "support/art.h"
#include "support/reference.h"

#include <hitmask/edit.h>

enum { MASK_COUNT = 12, LAYERS = 7 };

/// The same scene on both sides.
typedef struct twins {
    hm_buffer *cpu, *gpu;
    hm_gl_pass *pass;
    int edge_cells, differing_cells;
} twins;

static twins make_twins(int columns, int rows, double cell_size) {
    twins t = {.cpu = test_buffer(columns, rows, cell_size, LAYERS, HM_SAMPLE_CENTER),
               .gpu = test_buffer(columns, rows, cell_size, LAYERS, HM_SAMPLE_CENTER)};
    t.pass = game_make_pass(t.gpu);
    return t;
}

static void destroy_twins(twins *t) {
    hm_gl_pass_destroy(t->pass);
    hm_buffer_destroy(t->cpu);
    hm_buffer_destroy(t->gpu);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static void begin(twins *t, hm_vec2 origin) {
    hm_buffer_clear(t->cpu, origin);
    game_begin(t->pass, origin);
}

static void draw(twins *t, int layer, hm_collider collider, const hm_gl_texture *texture) {
    test_draw(t->cpu, layer, collider);
    assert_int_equal(hm_gl_pass_draw(t->pass, layer, &collider, texture), HM_OK);
}

/// By the game itself if it has art, with the camera at the buffer's origin.
static void draw_either_way(twins *t, int layer, hm_collider collider, const hm_gl_texture *texture,
                            const hm_mask *mask, GLuint art) {
    if (!art) {
        draw(t, layer, collider, texture);
        return;
    }
    test_draw(t->cpu, layer, collider);
    assert_int_equal(hm_gl_pass_set_layer(t->pass, layer), HM_OK);
    game_draw(art, mask, &collider, hm_buffer_origin(t->cpu));
}

/// An edge cell differs from one of its four neighbors.
static int count_edge_cells(const hm_buffer *buffer, int layer) {
    int count = 0;
    for (int y = 1; y + 1 < hm_buffer_row_count(buffer); y++) {
        for (int x = 1; x + 1 < hm_buffer_column_count(buffer); x++) {
            int around = hm_buffer_get(buffer, layer, x - 1, y) + hm_buffer_get(buffer, layer, x + 1, y) +
                         hm_buffer_get(buffer, layer, x, y - 1) + hm_buffer_get(buffer, layer, x, y + 1);
            count += around != 4 * hm_buffer_get(buffer, layer, x, y);
        }
    }
    return count;
}

static void end(twins *t) {
    game_end(t->pass, t->gpu);
    assert_near(hm_buffer_origin(t->gpu).x, hm_buffer_origin(t->cpu).x, 0);
    for (int layer = 0; layer < LAYERS; layer++) {
        t->edge_cells += count_edge_cells(t->cpu, layer);
        t->differing_cells += test_differing_cells(t->cpu, layer, t->gpu, layer);
    }
}

static void assert_nearly_equal(const twins *t, double share) {
    print_message("cells of %g px: %d of %d edge cells differ\n", hm_buffer_cell_size(t->cpu), t->differing_cells,
                  t->edge_cells);
    assert_true(t->edge_cells > 1000);
    assert_true(t->differing_cells <= share * t->edge_cells);
}

static hm_vec2 random_place(test_random *random, const hm_buffer *buffer) {
    hm_vec2 at = hm_buffer_origin(buffer);
    at.x += test_random_real(random, 0, hm_buffer_column_count(buffer) * hm_buffer_cell_size(buffer));
    at.y += test_random_real(random, 0, hm_buffer_row_count(buffer) * hm_buffer_cell_size(buffer));
    return at;
}

/// Each cell that differs must lie on the outline of the one body in its layer.
static void assert_differences_on_outline(const twins *t, int layer, const test_body *body, double slack) {
    for (int row = 0; row < hm_buffer_row_count(t->cpu); row++) {
        for (int column = 0; column < hm_buffer_column_count(t->cpu); column++) {
            if (hm_buffer_get(t->cpu, layer, column, row) != hm_buffer_get(t->gpu, layer, column, row))
                assert_near(test_point_gap(test_cell_center(t->cpu, column, row), body, 1), 0, slack);
        }
    }
}

static void compare_random_bodies(double cell_size, bool is_games_own) {
    test_random random = {1};
    twins t = make_twins(101, 67, cell_size);
    hm_mask *masks[MASK_COUNT];
    hm_gl_texture *textures[MASK_COUNT];
    GLuint art[MASK_COUNT];
    for (int i = 0; i < MASK_COUNT; i++) {
        masks[i] = i % 3 ? test_mask_blob(&random, 30 + 5 * i, 64) : test_mask_awkward(&random, 100);
        textures[i] = hm_gl_texture_create(t.pass, masks[i], NULL);
        art[i] = game_make_art(masks[i], 255);
    }
    for (int frame = 0; frame < 12; frame++) {
        hm_vec2 camera = {frame * 1300000.37, frame * -21.77};
        test_body bodies[LAYERS];
        begin(&t, camera);
        game_prepare(t.pass, camera);
        for (int layer = 0; layer < LAYERS; layer++) {
            int i = test_random_int(&random, 0, MASK_COUNT - 1);
            do
                bodies[layer] = test_random_body(&random, masks + i, 1, random_place(&random, t.cpu));
            while (is_games_own && bodies[layer].shape.kind != HM_SHAPE_MASK);
            draw_either_way(&t, layer, test_collider(&bodies[layer]), textures[i], masks[i], is_games_own ? art[i] : 0);
        }
        end(&t);
        for (int layer = 0; layer < LAYERS; layer++)
            assert_differences_on_outline(&t, layer, &bodies[layer], is_games_own ? cell_size / 64 : 1.0 / 256);
    }
    assert_nearly_equal(&t, 0.005);
    destroy_twins(&t);
    for (int i = 0; i < MASK_COUNT; i++)
        hm_mask_destroy(masks[i]);
}

static void colliders_match_the_cpu(void **state) {
    (void)state;
    compare_random_bodies(1, false);
    compare_random_bodies(4, false);
}

static void black_art_in_the_games_shader_matches_the_cpu(void **state) {
    (void)state;
    compare_random_bodies(1, true);
    compare_random_bodies(4, true);
}

static void compare_on_whole_px(bool is_games_own) {
    test_random random = {2};
    twins t = make_twins(256, 240, 4);
    hm_mask *noise = test_mask_noise(&random, 20, 17, 0.3);
    hm_gl_texture *texture = hm_gl_texture_create(t.pass, noise, NULL);
    GLuint art = game_make_art(noise, 255);
    const hm_vec2 camera = {-300, 77};
    begin(&t, camera);
    game_prepare(t.pass, camera);
    // For the pass, more than its queue holds.
    for (int i = 0; i < (is_games_own ? 400 : 2500); i++) {
        hm_vec2 at = random_place(&random, t.cpu);
        hm_pose pose = {{floor(at.x), floor(at.y)}, i % 4 * 1.5707963267948966, {i % 3 ? 1 : -2, i % 5 ? 1 : -1}};
        hm_collider collider =
            hm_place_pose(i % 9 || is_games_own ? hm_shape_mask(noise, 3, 5) : hm_shape_box(10, 6), &pose);
        draw_either_way(&t, i % LAYERS, collider, texture, noise, is_games_own ? art : 0);
    }
    end(&t);
    assert_nearly_equal(&t, 0);
    destroy_twins(&t);
    hm_mask_destroy(noise);
}

static void centers_on_texel_edges_go_as_on_the_cpu(void **state) {
    (void)state;
    compare_on_whole_px(false);
    compare_on_whole_px(true);
}

static void a_mask_may_be_larger_than_a_texture(void **state) {
    (void)state;
    test_random random = {3};
    GLint limit;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    twins t = make_twins(300, 40, 1);
    for (int is_tall = 0; is_tall < 2; is_tall++) {
        hm_mask *mask = test_mask_noise(&random, is_tall ? 30 : limit + 100, is_tall ? limit + 100 : 30, 0.6);
        hm_gl_texture *texture = hm_gl_texture_create(t.pass, mask, NULL);
        begin(&t, (hm_vec2){-150, -5});
        for (int layer = 0; layer < LAYERS; layer++) {
            double along = layer == 6 ? limit : 3060 * layer, angle = is_tall * -1.5707963267948966 + layer % 2 * 0.1;
            draw(&t, layer, hm_place(hm_shape_mask(mask, is_tall ? 30 : along, is_tall ? along : 0), 0.5, 0.5, angle),
                 texture);
        }
        hm_gl_texture_destroy(texture);
        end(&t);
        hm_mask_destroy(mask);
    }
    assert_nearly_equal(&t, 0.005);
    destroy_twins(&t);
}

static void an_update_shows_an_edit(void **state) {
    (void)state;
    twins t = make_twins(200, 200, 1);
    hm_mask *mask = hm_mask_create_empty(1100, 1100, NULL, NULL), *other = test_mask_solid(3, 3);
    hm_gl_texture *texture = hm_gl_texture_create(t.pass, mask, NULL);
    hm_collider ground = hm_place(hm_shape_mask(mask, 0, 0), 0, 0, 0);
    begin(&t, (hm_vec2){920, 920});
    // Each layer shows the mask as it was then. The edits cross the corner where four pages meet.
    for (int layer = 0; layer < LAYERS; layer++) {
        draw(&t, layer, ground, texture);
        hm_collider brush = hm_place(hm_shape_circle(90 - 12 * layer), 1020, 1010 + layer, 0);
        hm_change change;
        assert_int_equal((layer % 2 ? hm_mask_carve : hm_mask_add)(mask, &ground, &brush, NULL, &change), HM_OK);
        assert_int_equal(hm_gl_texture_update(texture, mask, change.bounds), HM_OK);
    }
    assert_int_equal(hm_gl_texture_update(texture, mask, (hm_texel_rect){INT32_MIN, INT32_MAX, INT32_MAX, -1}), HM_OK);
    assert_int_equal(hm_gl_texture_update(texture, other, (hm_texel_rect){0, 0, 1, 1}), HM_INVALID_ARGUMENT);
    end(&t);
    assert_nearly_equal(&t, 0);
    destroy_twins(&t);
    hm_mask_destroy(mask);
    hm_mask_destroy(other);
}

static void min_alpha_says_what_is_solid(void **state) {
    (void)state;
    static const int THRESHOLDS[] = {1, 128, 255};
    hm_buffer *buffer = test_buffer(8, 8, 4, 4, HM_SAMPLE_CENTER);
    hm_mask *square = test_mask_solid(8, 8);
    hm_collider placed = hm_place(hm_shape_mask(square, 0, 0), 4, 4, 0);
    const hm_vec2 zero = {0, 0};
    for (int i = 0; i < 3; i++) {
        hm_gl_pass_def def = hm_default_gl_pass_def();
        def.min_alpha = THRESHOLDS[i];
        hm_gl_pass *pass = hm_gl_pass_create(headless_gl_load, buffer, &def, NULL);
        game_begin(pass, zero);
        game_prepare(pass, zero);
        for (int layer = 0; layer < 4; layer++) {
            hm_gl_pass_set_layer(pass, layer);
            game_draw(game_make_art(square, def.min_alpha - layer / 2), square, &placed, zero);
        }
        game_end(pass, buffer);
        for (int layer = 0; layer < 4; layer++)
            assert_int_equal(test_set_cells(buffer, layer), layer < 2 ? 4 : 0);
        hm_gl_pass_destroy(pass);
    }
    hm_mask_destroy(square);
    hm_buffer_destroy(buffer);
}

static void a_late_frame_keeps_its_own_origin(void **state) {
    (void)state;
    hm_buffer *buffer = test_buffer(33, 9, 4, 5, HM_SAMPLE_CENTER);
    hm_gl_pass_def def = hm_default_gl_pass_def();
    def.read_late = true;
    hm_gl_pass *pass = hm_gl_pass_create(headless_gl_load, buffer, &def, NULL);
    int lag = game_gl_version() >= 30;
    assert_int_equal(hm_gl_pass_reads_late(pass), lag);
    test_draw(buffer, 4, hm_place(hm_shape_circle(30), 0, 0, 0));
    for (int frame = 0; frame < 5; frame++) {
        game_begin(pass, (hm_vec2){1000 * frame, 0});
        hm_collider box = hm_place(hm_shape_box(4, 4), 1004 * frame + 2, 2, 0);
        assert_int_equal(hm_gl_pass_draw(pass, 4, &box, NULL), HM_OK);
        game_end(pass, buffer);
        int shown = frame - lag;
        assert_int_equal(test_set_cells(buffer, 4), shown >= 0);
        assert_true(shown < 0 || (hm_buffer_get(buffer, 4, shown, 0) && hm_buffer_origin(buffer).x == 1000 * shown));
    }
    hm_gl_pass_destroy(pass);
    hm_buffer_destroy(buffer);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(colliders_match_the_cpu),
                                       cmocka_unit_test(black_art_in_the_games_shader_matches_the_cpu),
                                       cmocka_unit_test(centers_on_texel_edges_go_as_on_the_cpu),
                                       cmocka_unit_test(a_mask_may_be_larger_than_a_texture),
                                       cmocka_unit_test(an_update_shows_an_edit),
                                       cmocka_unit_test(min_alpha_says_what_is_solid),
                                       cmocka_unit_test(a_late_frame_keeps_its_own_origin)};
    game_open(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
