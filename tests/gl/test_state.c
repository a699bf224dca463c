// The GL pass among a game's own state, and when things go wrong.
#include "game.h"

#include "support/art.h"
#include "support/heap.h"

#include <stdlib.h>
#include <string.h>

enum {
    CLIP_DISTANCE0 = 0x3000,
    CLIP_DEPTH_MODE = 0x935D,
    CLIP_ORIGIN = 0x935C,
    COLOR_LOGIC_OP = 0x0BF2,
    LINE = 0x1B01,
    POLYGON_MODE = 0x0B40,
    UPPER_LEFT = 0x8CA2,
    ZERO_TO_ONE = 0x935F
};

static const hm_vec2 ZERO = {0, 0};

/// Everything that a pass might disturb. Asking for what a context lacks leaves zeros.
typedef struct snapshot {
    GLint values[64][4], attributes[3][6], units[2][2], second_buffer[2][4];
    void *pointers[3];
} snapshot;

static snapshot take_snapshot(void) {
    static const GLenum NAMES[] = {GL_ACTIVE_TEXTURE,
                                   GL_ARRAY_BUFFER_BINDING,
                                   GL_BLEND,
                                   GL_BLEND_DST_ALPHA,
                                   GL_BLEND_DST_RGB,
                                   GL_BLEND_EQUATION_ALPHA,
                                   GL_BLEND_EQUATION_RGB,
                                   GL_BLEND_SRC_ALPHA,
                                   GL_BLEND_SRC_RGB,
                                   GL_COLOR_CLEAR_VALUE,
                                   GL_COLOR_WRITEMASK,
                                   GL_CULL_FACE,
                                   GL_CURRENT_PROGRAM,
                                   GL_DEPTH_TEST,
                                   GL_DITHER,
                                   GL_ELEMENT_ARRAY_BUFFER_BINDING,
                                   GL_FRAMEBUFFER_BINDING,
                                   GL_PACK_ALIGNMENT,
                                   GL_PACK_ROW_LENGTH,
                                   GL_PACK_SKIP_PIXELS,
                                   GL_PACK_SKIP_ROWS,
                                   GL_PIXEL_PACK_BUFFER_BINDING,
                                   GL_PIXEL_UNPACK_BUFFER_BINDING,
                                   GL_RASTERIZER_DISCARD,
                                   GL_READ_FRAMEBUFFER_BINDING,
                                   GL_RENDERBUFFER_BINDING,
                                   GL_SCISSOR_BOX,
                                   GL_SCISSOR_TEST,
                                   GL_STENCIL_TEST,
                                   GL_UNPACK_ALIGNMENT,
                                   GL_UNPACK_ROW_LENGTH,
                                   GL_UNPACK_SKIP_PIXELS,
                                   GL_UNPACK_SKIP_ROWS,
                                   GL_VERTEX_ARRAY_BINDING,
                                   GL_VIEWPORT,
                                   CLIP_DISTANCE0,
                                   CLIP_DEPTH_MODE,
                                   CLIP_ORIGIN,
                                   COLOR_LOGIC_OP,
                                   POLYGON_MODE};
    static const GLenum ATTRIBUTE_NAMES[] = {GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, GL_VERTEX_ATTRIB_ARRAY_ENABLED,
                                             GL_VERTEX_ATTRIB_ARRAY_NORMALIZED,     GL_VERTEX_ATTRIB_ARRAY_SIZE,
                                             GL_VERTEX_ATTRIB_ARRAY_STRIDE,         GL_VERTEX_ATTRIB_ARRAY_TYPE};
    snapshot s;
    memset(&s, 0, sizeof s);
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        glGetIntegerv(NAMES[i], s.values[i]);
    for (GLuint i = 0; i < 3; i++) {
        for (int k = 0; k < 6; k++)
            glGetVertexAttribiv(i, ATTRIBUTE_NAMES[k], &s.attributes[i][k]);
        glGetVertexAttribPointerv(i, GL_VERTEX_ATTRIB_ARRAY_POINTER, &s.pointers[i]);
    }
    for (GLenum i = 0; i < 2; i++) {
        glActiveTexture(GL_TEXTURE0 + i);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &s.units[i][0]);
        glGetIntegerv(GL_SAMPLER_BINDING, &s.units[i][1]);
    }
    glActiveTexture(s.values[0][0]);
    if (game_is_desktop())
        glGetIntegeri_v(GL_COLOR_WRITEMASK, 1, s.second_buffer[0]);
    if (game_gl_version() >= 40)
        glGetIntegeri_v(GL_BLEND_SRC_RGB, 1, s.second_buffer[1]);
    glGetError();
    return s;
}

static void bind_new(void (*generate)(GLsizei, GLuint *), void (*bind)(GLenum, GLuint), GLenum target) {
    GLuint name;
    generate(1, &name);
    bind(target, name);
}

static void set_hostile_desktop_state(void) {
    glEnable(COLOR_LOGIC_OP);
    glEnable(CLIP_DISTANCE0);
    ((void (*)(GLenum, GLenum))headless_gl_load("glPolygonMode"))(GL_FRONT_AND_BACK, LINE);
    ((void (*)(GLuint, GLboolean, GLboolean, GLboolean, GLboolean))headless_gl_load("glColorMaski"))(1, 1, 0, 1, 0);
    if (game_gl_version() >= 45) {
        ((void (*)(GLenum, GLenum))headless_gl_load("glClipControl"))(UPPER_LEFT, ZERO_TO_ONE);
        ((void (*)(GLuint, GLenum, GLenum))headless_gl_load("glBlendFunci"))(1, GL_DST_ALPHA, GL_ONE);
    }
}

static void set_hostile_bindings(void) {
    GLuint name;
    ((void (*)(GLsizei, GLuint *))headless_gl_load("glGenVertexArraysOES"))(1, &name);
    ((void (*)(GLuint))headless_gl_load("glBindVertexArrayOES"))(name);
    bind_new(glGenBuffers, glBindBuffer, GL_ELEMENT_ARRAY_BUFFER);
    for (GLuint i = 0; i < 3; i++) {
        bind_new(glGenBuffers, glBindBuffer, GL_ARRAY_BUFFER);
        glVertexAttribPointer(i, 4, GL_UNSIGNED_BYTE, GL_TRUE, 12, i ? (void *)8 : NULL);
        (i == 1 ? glDisableVertexAttribArray : glEnableVertexAttribArray)(i);
    }
    for (GLenum i = 0; i < 2; i++) {
        glActiveTexture(GL_TEXTURE0 + i);
        bind_new(glGenTextures, glBindTexture, GL_TEXTURE_2D);
    }
    if (game_gl_version() >= 30) {
        glGenSamplers(1, &name);
        glBindSampler(0, name);
    }
    bind_new(glGenFramebuffers, glBindFramebuffer, GL_FRAMEBUFFER);
    bind_new(glGenFramebuffers, glBindFramebuffer, GL_READ_FRAMEBUFFER);
    bind_new(glGenBuffers, glBindBuffer, GL_PIXEL_PACK_BUFFER);
    bind_new(glGenBuffers, glBindBuffer, GL_PIXEL_UNPACK_BUFFER);
}

/// What a context lacks it refuses, and that error is dropped.
static void set_hostile_state(void) {
    static const GLenum SWITCHES[] = {GL_CULL_FACE,          GL_DEPTH_TEST,   GL_DITHER,
                                      GL_RASTERIZER_DISCARD, GL_SCISSOR_TEST, GL_STENCIL_TEST};
    static const GLenum STORES[] = {GL_PACK_ALIGNMENT,     GL_PACK_ROW_LENGTH,  GL_PACK_SKIP_PIXELS,
                                    GL_PACK_SKIP_ROWS,     GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH,
                                    GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS};
    for (int i = 0; i < 6; i++)
        glEnable(SWITCHES[i]);
    for (int i = 0; i < 8; i++)
        glPixelStorei(STORES[i], i % 4 ? 3 + i : 8);
    glCullFace(GL_FRONT_AND_BACK);
    glDepthFunc(GL_NEVER);
    glStencilFunc(GL_NEVER, 0, 0);
    glScissor(1, 2, 3, 4);
    glViewport(5, 6, 7, 8);
    glColorMask(0, 1, 0, 0);
    glClearColor(0.25f, 0.5f, 0.75f, 0.125f);
    glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ONE, GL_SRC_ALPHA);
    glBlendEquationSeparate(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT);
    set_hostile_bindings();
    if (game_is_desktop())
        set_hostile_desktop_state();
    glGetError();
}

/// As on a context of OpenGL ES 2 with no vertex arrays.
static hm_gl_function load_without_extensions(const char *name) {
    return strstr(name, "OES") ? NULL : headless_gl_load(name);
}

static void assert_undisturbed(const snapshot *before) {
    assert_int_equal(glGetError(), GL_NO_ERROR);
    snapshot now = take_snapshot();
    assert_memory_equal(&now, before, sizeof now);
}

static void hostile_state_is_overcome_and_put_back(void **state) {
    (void)state;
    test_random random = {1};
    hm_mask *mask = test_mask_noise(&random, 29, 21, 0.5);
    hm_buffer *gpu = test_buffer(37, 31, 1, 6, HM_SAMPLE_CENTER), *cpu = test_buffer(37, 31, 1, 1, HM_SAMPLE_CENTER);
    hm_collider collider = hm_place(hm_shape_mask(mask, 0, 0), 3, 2, 0);
    test_draw(cpu, 0, collider);
    set_hostile_state();
    snapshot before = take_snapshot();
    for (int i = 0; i < 4; i++) {
        hm_gl_pass_def def = hm_default_gl_pass_def();
        def.read_late = i & 1;
        hm_gl_pass *pass = hm_gl_pass_create(i & 2 ? load_without_extensions : headless_gl_load, gpu, &def, NULL);
        hm_gl_texture *texture = hm_gl_texture_create(pass, mask, NULL);
        assert_undisturbed(&before);
        for (int frame = 0; frame < 2; frame++) {
            game_begin(pass, ZERO);
            assert_int_equal(hm_gl_pass_draw(pass, i + 2, &collider, texture), HM_OK);
            game_end(pass, gpu);
            assert_undisturbed(&before);
        }
        assert_int_equal(test_differing_cells(cpu, 0, gpu, i + 2), 0);
        assert_int_equal(test_set_cells(gpu, 0), 0);

        glEnable(0);
        game_begin(pass, ZERO);
        assert_int_equal(hm_gl_texture_update(texture, mask, hm_mask_bounds(mask)), HM_OK);
        assert_int_equal(hm_gl_pass_end(pass, i ? gpu : cpu, NULL), i ? HM_OK : HM_INVALID_ARGUMENT);
        assert_int_equal(glGetError(), GL_INVALID_ENUM);
        assert_undisturbed(&before);

        game_begin(pass, ZERO);
        hm_gl_pass_destroy(pass);
        assert_undisturbed(&before);
    }
    hm_buffer_destroy(gpu);
    hm_buffer_destroy(cpu);
    hm_mask_destroy(mask);
}

static void the_games_drawing_goes_on_after_ours(void **state) {
    (void)state;
    hm_buffer *buffer = test_buffer(16, 16, 4, 8, HM_SAMPLE_CENTER);
    hm_mask *square = test_mask_solid(8, 8);
    hm_collider collider = hm_place(hm_shape_mask(square, 0, 0), 4, 4, 0);
    hm_gl_pass *pass = hm_gl_pass_create(load_without_extensions, buffer, NULL, NULL);
    hm_gl_texture *texture = hm_gl_texture_create(pass, square, NULL);
    game_begin(pass, ZERO);
    game_prepare(pass, ZERO);
    hm_gl_pass_set_layer(pass, 5);
    // Enough to be drawn before the end.
    for (int i = 0; i < 1500; i++)
        assert_int_equal(hm_gl_pass_draw(pass, 2, &collider, texture), HM_OK);
    game_draw(game_make_art(square, 255), square, &collider, ZERO);
    game_end(pass, buffer);
    for (int layer = 0; layer < 8; layer++)
        assert_int_equal(test_set_cells(buffer, layer), layer == 2 || layer == 5 ? 4 : 0);
    hm_gl_pass_destroy(pass);
    hm_buffer_destroy(buffer);
    hm_mask_destroy(square);
}

/// A driver with one function of the test's own, or without that function.
static const char *replaced_name;
static hm_gl_function replacement;

static hm_gl_function load_with_replacement(const char *name) {
    return strcmp(name, replaced_name) ? headless_gl_load(name) : replacement;
}

static GLenum give_unsupported(GLenum target) { return target ? GL_FRAMEBUFFER_UNSUPPORTED : 0; }

static const char *give_old_version(GLenum name) { return name == GL_VERSION ? "2.1 Mesa" : ""; }

static void skip_linking(GLuint program) { (void)program; }

static void assert_refused(const char *name, hm_gl_function function, int columns, hm_status status,
                           const char *cause) {
    test_heap heap = {.allocations_left = SIZE_MAX};
    hm_gl_pass_def def = hm_default_gl_pass_def();
    def.allocator = test_allocator(&heap);
    hm_buffer *buffer = test_buffer(columns, 2, 1, 1, HM_SAMPLE_CENTER);
    hm_error error = {0};
    replaced_name = name, replacement = function;
    assert_null(hm_gl_pass_create(load_with_replacement, buffer, &def, &error));
    assert_int_equal(error.status, status);
    assert_non_null(strstr(error.message, cause));
    assert_int_equal(heap.live_bytes, 0);
    hm_buffer_destroy(buffer);
}

static void an_unfit_driver_gets_a_clear_error(void **state) {
    (void)state;
    snapshot before = take_snapshot();
    assert_refused("", NULL, 65536, HM_OVER_LIMIT, "65536 x 2 pixels is past the driver's limit");
    assert_refused("glReadPixels", NULL, 8, HM_INVALID_ARGUMENT, "does not find glReadPixels");
    assert_refused("glGetString", NULL, 8, HM_INVALID_ARGUMENT, "no GL context");
    assert_refused("glGetString", (hm_gl_function)give_old_version, 8, HM_INVALID_ARGUMENT, "2.1 Mesa");
    assert_refused("glCheckFramebufferStatus", (hm_gl_function)give_unsupported, 8, HM_INVALID_ARGUMENT, "incomplete");
    assert_refused("glLinkProgram", (hm_gl_function)skip_linking, 8, HM_INVALID_ARGUMENT, "shaders");
    assert_undisturbed(&before);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    hm_buffer *buffer = test_buffer(8, 8, 1, 1, HM_SAMPLE_CENTER);
    hm_mask *mask = test_mask_solid(3, 3);
    bool is_made = false;
    for (size_t budget = 0; !is_made; budget++) {
        test_heap heap = {.allocations_left = budget};
        hm_gl_pass_def def = hm_default_gl_pass_def();
        def.allocator = test_allocator(&heap);
        hm_error error = {0};
        hm_gl_pass *pass = hm_gl_pass_create(headless_gl_load, buffer, &def, &error);
        is_made = pass && hm_gl_texture_create(pass, mask, &error);
        assert_int_equal(error.status, is_made ? HM_OK : HM_OUT_OF_MEMORY);
        hm_gl_pass_destroy(pass);
        assert_int_equal(heap.live_bytes, 0);
    }
    hm_mask_destroy(mask);
    hm_buffer_destroy(buffer);
}

static void calls_out_of_place_are_refused(void **state) {
    (void)state;
    hm_buffer *buffer = test_buffer(8, 8, 1, 2, HM_SAMPLE_CENTER);
    hm_mask *mask = test_mask_solid(3, 3), *other = test_mask_solid(3, 4);
    hm_gl_pass *pass = game_make_pass(buffer);
    hm_gl_texture *unfit = hm_gl_texture_create(pass, other, NULL);
    hm_collider collider = hm_place(hm_shape_mask(mask, 0, 0), 0, 0, 0), ball = hm_place(hm_shape_circle(3), 4, 4, 0);
    float matrix[16];
    assert_null(hm_gl_pass_create(NULL, buffer, NULL, NULL));
    assert_null(hm_gl_pass_create(headless_gl_load, NULL, NULL, NULL));
    assert_null(hm_gl_pass_create(headless_gl_load, buffer, &(hm_gl_pass_def){.min_alpha = 0}, NULL));
    assert_null(hm_gl_texture_create(pass, NULL, NULL));
    assert_int_equal(hm_gl_pass_begin(NULL, ZERO, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_gl_pass_begin(pass, (hm_vec2){NAN, 0}, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_gl_pass_set_layer(pass, 0), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_gl_pass_projection(pass, ZERO, matrix), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_gl_pass_draw(pass, 0, &ball, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_gl_pass_end(pass, buffer, NULL), HM_INVALID_ARGUMENT);
    game_begin(pass, ZERO);
    assert_int_equal(hm_gl_pass_begin(pass, ZERO, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_gl_pass_set_layer(pass, 2), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_gl_pass_draw(pass, -1, &ball, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_gl_pass_draw(pass, 0, &collider, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_gl_pass_draw(pass, 0, &collider, unfit), HM_INVALID_ARGUMENT);
    const hm_collider nothing[] = {hm_place(hm_shape_circle(3), NAN, 0, 0), hm_place(hm_shape_point(), 0.5, 0.5, 0),
                                   hm_place(hm_shape_capsule(1e15, 1e-300), 1e17, 0, 1)};
    for (int i = 0; i < 3; i++)
        assert_int_equal(hm_gl_pass_draw(pass, 0, &nothing[i], NULL), HM_OK);
    game_end(pass, buffer);
    assert_int_equal(test_set_cells(buffer, 0), 0);
    hm_gl_texture_destroy(NULL);
    hm_gl_pass_destroy(NULL);
    hm_gl_pass_destroy(pass);
    hm_mask_destroy(mask);
    hm_mask_destroy(other);
    hm_buffer_destroy(buffer);
}

static void a_missing_context_gets_a_clear_error(void **state) {
    (void)state;
    hm_buffer *buffer = test_buffer(8, 8, 1, 1, HM_SAMPLE_CENTER);
    hm_gl_pass *pass = game_make_pass(buffer);
    game_close();
    hm_error error;
    assert_int_equal(hm_gl_pass_begin(pass, ZERO, &error), HM_INVALID_ARGUMENT);
    assert_string_equal(error.message, "the pass's GL context is not current");
    assert_refused("", NULL, 8, HM_INVALID_ARGUMENT, "no GL context is current");
    hm_gl_pass_destroy(pass);
    hm_buffer_destroy(buffer);
}

int main(int argc, char **argv) {
    // The last two spoil the context, and then close it.
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_games_drawing_goes_on_after_ours),
                                       cmocka_unit_test(an_unfit_driver_gets_a_clear_error),
                                       cmocka_unit_test(each_allocation_may_fail),
                                       cmocka_unit_test(calls_out_of_place_are_refused),
                                       cmocka_unit_test(hostile_state_is_overcome_and_put_back),
                                       cmocka_unit_test(a_missing_context_gets_a_clear_error)};
    game_open(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
