// The GL pass among state that only some contexts have, and on drivers that Mesa is made to imitate.
#include "game.h"

#include "support/art.h"

#include <GLES2/gl2ext.h>

#include <string.h>

enum {
    ALPHA_TEST = 0x0BC0,
    CONTEXT_PROFILE_MASK = 0x9126,
    MAP_COLOR = 0x0D10,
    PACK_INVERT_MESA = 0x8758,
    POLYGON_SMOOTH = 0x0B41,
    POLYGON_STIPPLE = 0x0B42,
    RED_BIAS = 0x0D15,
    RED_SCALE = 0x0D14,
    UNPACK_FLIP_Y_WEBGL = 0x9240
};

static GLint integer(GLenum name) {
    GLint values[4] = {0};
    glGetIntegerv(name, values);
    return values[0];
}

static void need(bool is_there) {
    if (!is_there)
        skip();
}

/// Draws noise, with and without read_late, and compares it with the CPU's. Returns whether it was ever read late.
static bool assert_draws_right(hm_gl_loader loader) {
    assert_int_equal(glGetError(), GL_NO_ERROR);
    test_random random = {7};
    hm_mask *mask = test_mask_noise(&random, 29, 21, 0.5);
    hm_buffer *gpu = test_buffer(37, 31, 1, 6, HM_SAMPLE_CENTER), *cpu = test_buffer(37, 31, 1, 1, HM_SAMPLE_CENTER);
    hm_collider collider = hm_place(hm_shape_mask(mask, 0, 0), 3, 2, 0);
    test_draw(cpu, 0, collider);
    bool was_late = false;
    for (int i = 0; i < 2; i++) {
        hm_gl_pass_def def = hm_default_gl_pass_def();
        def.read_late = i;
        hm_error error;
        hm_gl_pass *pass = hm_gl_pass_create(loader, gpu, &def, &error);
        if (!pass)
            fail_msg("%s", error.message);
        hm_gl_texture *texture = hm_gl_texture_create(pass, mask, NULL);
        was_late |= hm_gl_pass_reads_late(pass);
        hm_buffer_clear(gpu, (hm_vec2){0, 0});
        for (int frame = 0; frame <= hm_gl_pass_reads_late(pass); frame++) {
            game_begin(pass, (hm_vec2){0, 0});
            assert_int_equal(hm_gl_pass_draw(pass, 4, &collider, texture), HM_OK);
            game_end(pass, gpu);
        }
        assert_int_equal(test_differing_cells(cpu, 0, gpu, 4), 0);
        assert_int_equal(test_set_cells(gpu, 0), 0);
        hm_gl_pass_destroy(pass);
    }
    assert_int_equal(glGetError(), GL_NO_ERROR);
    hm_buffer_destroy(gpu);
    hm_buffer_destroy(cpu);
    hm_mask_destroy(mask);
    return was_late;
}

static void an_upper_left_origin_does_not_flip(void **state) {
    (void)state;
    need(game_has_extension("GL_EXT_clip_control") || game_has_extension("GL_ARB_clip_control"));
    GAME_FUNCTION("glClipControlEXT", GLenum, GLenum)(GL_UPPER_LEFT_EXT, GL_ZERO_TO_ONE_EXT);
    assert_draws_right(headless_gl_load);
    assert_int_equal(integer(GL_CLIP_ORIGIN_EXT), GL_UPPER_LEFT_EXT);
    assert_int_equal(integer(GL_CLIP_DEPTH_MODE_EXT), GL_ZERO_TO_ONE_EXT);
}

static void reversed_pack_rows_do_not_flip(void **state) {
    (void)state;
    need(game_has_extension("GL_MESA_pack_invert") || game_has_extension("GL_ANGLE_pack_reverse_row_order"));
    GLenum name = game_is_desktop() ? PACK_INVERT_MESA : GL_PACK_REVERSE_ROW_ORDER_ANGLE;
    glPixelStorei(name, 1);
    assert_draws_right(headless_gl_load);
    assert_true(integer(name));
}

static void an_advanced_equation_is_put_back(void **state) {
    (void)state;
    need(game_has_extension("GL_KHR_blend_equation_advanced"));
    glEnable(GL_BLEND);
    glBlendEquation(GL_MULTIPLY_KHR);
    assert_draws_right(headless_gl_load);
    assert_int_equal(integer(GL_BLEND_EQUATION_RGB), GL_MULTIPLY_KHR);
    assert_int_equal(integer(GL_BLEND_EQUATION_ALPHA), GL_MULTIPLY_KHR);
}

static void assert_indexed(GLenum name, GLuint index, const GLint expected[4]) {
    GLint values[4] = {0};
    glGetIntegeri_v(name, index, values);
    assert_memory_equal(values, expected, sizeof values);
}

static void other_viewports_are_left_alone(void **state) {
    (void)state;
    need(game_has_extension("GL_ARB_viewport_array") || game_has_extension("GL_OES_viewport_array"));
    const float first[4] = {0.5f, 1.25f, 8, 9};
    GAME_FUNCTION("glViewportIndexedfvOES", GLuint, const float *)(0, first);
    GAME_FUNCTION("glViewportIndexedfvOES", GLuint, const float *)(1, (float[]){1, 2, 3, 4});
    GAME_FUNCTION("glScissorIndexedvOES", GLuint, const GLint *)(1, (GLint[]){5, 6, 7, 8});
    GAME_FUNCTION("glEnablei", GLenum, GLuint)(GL_SCISSOR_TEST, 1);
    assert_draws_right(headless_gl_load);
    float now[4];
    glGetFloatv(GL_VIEWPORT, now);
    assert_memory_equal(now, first, sizeof now);
    assert_indexed(GL_VIEWPORT, 1, (GLint[]){1, 2, 3, 4});
    assert_indexed(GL_SCISSOR_BOX, 1, (GLint[]){5, 6, 7, 8});
    assert_false(glIsEnabled(GL_SCISSOR_TEST));
    assert_true(((GLboolean(*)(GLenum, GLuint))headless_gl_load("glIsEnabledi"))(GL_SCISSOR_TEST, 1));
}

static void other_draw_buffers_are_left_alone(void **state) {
    (void)state;
    need(game_has_extension("GL_ARB_draw_buffers_blend") || game_has_extension("GL_OES_draw_buffers_indexed"));
    GAME_FUNCTION("glBlendFunciOES", GLuint, GLenum, GLenum)(1, GL_DST_ALPHA, GL_ONE);
    GAME_FUNCTION("glBlendEquationiOES", GLuint, GLenum)(1, GL_FUNC_SUBTRACT);
    GAME_FUNCTION("glColorMaskiOES", GLuint, GLboolean, GLboolean, GLboolean, GLboolean)(1, 1, 0, 1, 0);
    assert_draws_right(headless_gl_load);
    assert_indexed(GL_BLEND_SRC_RGB, 1, (GLint[4]){GL_DST_ALPHA});
    assert_indexed(GL_BLEND_EQUATION_RGB, 1, (GLint[4]){GL_FUNC_SUBTRACT});
    assert_indexed(GL_COLOR_WRITEMASK, 1, (GLint[]){1, 0, 1, 0});
}

static void the_compatibility_profiles_state_is_overcome(void **state) {
    (void)state;
    need(game_is_desktop() && integer(CONTEXT_PROFILE_MASK) == 2);
    static const GLenum SWITCHES[] = {ALPHA_TEST, POLYGON_SMOOTH, POLYGON_STIPPLE};
    GAME_FUNCTION("glAlphaFunc", GLenum, float)(GL_NEVER, 0);
    GAME_FUNCTION("glPolygonStipple", const GLubyte *)((GLubyte[128]){0});
    GAME_FUNCTION("glPixelTransferf", GLenum, float)(RED_SCALE, 0);
    GAME_FUNCTION("glPixelTransferf", GLenum, float)(RED_BIAS, 1);
    GAME_FUNCTION("glPixelTransferf", GLenum, float)(MAP_COLOR, 1);
    for (int i = 0; i < 3; i++)
        glEnable(SWITCHES[i]);
    assert_draws_right(headless_gl_load);
    for (int i = 0; i < 3; i++)
        assert_true(glIsEnabled(SWITCHES[i]));
    assert_true(integer(RED_SCALE) == 0 && integer(RED_BIAS) == 1 && integer(MAP_COLOR));
}

static GLuint use_games_program(void) {
    hm_buffer *buffer = test_buffer(8, 8, 1, 1, HM_SAMPLE_CENTER);
    hm_gl_pass *pass = game_make_pass(buffer);
    game_begin(pass, (hm_vec2){0, 0});
    game_prepare(pass, (hm_vec2){0, 0});
    hm_gl_pass_destroy(pass);
    hm_buffer_destroy(buffer);
    return integer(GL_CURRENT_PROGRAM);
}

static void a_deleted_program_gives_way_to_none(void **state) {
    (void)state;
    GLuint program = use_games_program();
    assert_draws_right(headless_gl_load);
    assert_int_equal(integer(GL_CURRENT_PROGRAM), program);
    glDeleteProgram(program);
    assert_draws_right(headless_gl_load);
    assert_int_equal(integer(GL_CURRENT_PROGRAM), 0);
}

static void a_deleted_framebuffer_gives_way_to_none(void **state) {
    (void)state;
    hm_buffer *buffer = test_buffer(8, 8, 1, 1, HM_SAMPLE_CENTER);
    hm_gl_pass *pass = game_make_pass(buffer);
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    game_begin(pass, (hm_vec2){0, 0});
    glDeleteFramebuffers(1, &framebuffer);
    game_end(pass, buffer);
    assert_int_equal(integer(GL_FRAMEBUFFER_BINDING), 0);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    hm_gl_pass_destroy(pass);
    hm_buffer_destroy(buffer);
}

static void transform_feedback_captures_nothing_of_ours(void **state) {
    (void)state;
    need(game_gl_version() >= 30);
    GLuint program = use_games_program(), captured;
    glTransformFeedbackVaryings(program, 1, (const char *[]){"uv"}, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    glGenBuffers(1, &captured);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, captured);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, 64, NULL, GL_STREAM_READ);
    glBeginTransformFeedback(GL_POINTS);
    assert_draws_right(headless_gl_load);
    assert_true(integer(GL_TRANSFORM_FEEDBACK_ACTIVE) && !integer(GL_TRANSFORM_FEEDBACK_PAUSED));
    glEndTransformFeedback();
}

/// A driver that is Mesa but for its strings, a function that it lacks, and state that is only recorded here.
static struct imitation {
    const char *version, *extensions, *lacks;
    GLint flips_y, window_mode, window_count, window[4];
    int draw_count;
} driver;

static const char *get_string(GLenum name) { return name == GL_VERSION ? driver.version : driver.extensions; }

static void get_integers(GLenum name, GLint *values) {
    if (name == UNPACK_FLIP_Y_WEBGL)
        *values = driver.flips_y;
    else if (name == GL_WINDOW_RECTANGLE_MODE_EXT)
        *values = driver.window_mode;
    else if (name == GL_NUM_WINDOW_RECTANGLES_EXT)
        *values = driver.window_count;
    else if (name != GL_CLIP_ORIGIN_EXT)
        glGetIntegerv(name, values);
}

static void get_window(GLenum name, GLuint index, GLint *values) {
    assert_true(name == GL_WINDOW_RECTANGLE_EXT && index == 0);
    memcpy(values, driver.window, sizeof driver.window);
}

static void set_windows(GLenum mode, GLsizei count, const GLint *boxes) {
    driver.window_mode = (GLint)mode, driver.window_count = count;
    memcpy(driver.window, count ? boxes : (GLint[4]){0}, sizeof driver.window);
}

static void store(GLenum name, GLint value) {
    if (name == UNPACK_FLIP_Y_WEBGL)
        driver.flips_y = value;
    else
        glPixelStorei(name, value);
}

static void upload(GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height, GLenum format,
                   GLenum type, const void *pixels) {
    assert_false(driver.flips_y);
    glTexSubImage2D(target, level, x, y, width, height, format, type, pixels);
}

static void draw(GLenum mode, GLint first, GLsizei count) {
    assert_true(driver.window_mode != GL_INCLUSIVE_EXT && driver.window_count == 0);
    assert_false(strstr(driver.extensions, "clip_cull") && glIsEnabled(GL_CLIP_DISTANCE0_EXT));
    driver.draw_count++;
    glDrawArrays(mode, first, count);
}

static void unusable(void) { fail_msg("a function was called that the driver only seems to have"); }

static hm_gl_function load_imitation(const char *name) {
    static const struct {
        const char *name;
        hm_gl_function function;
    } OWN[] = {{"glGetString", (hm_gl_function)get_string},
               {"glGetIntegerv", (hm_gl_function)get_integers},
               {"glGetIntegeri_v", (hm_gl_function)get_window},
               {"glWindowRectanglesEXT", (hm_gl_function)set_windows},
               {"glPixelStorei", (hm_gl_function)store},
               {"glTexSubImage2D", (hm_gl_function)upload},
               {"glDrawArrays", (hm_gl_function)draw},
               {"glVertexAttribDivisorANGLE", (hm_gl_function)glVertexAttribDivisor},
               {"glClipControlEXT", unusable}};
    if (driver.lacks && !strcmp(name, driver.lacks))
        return NULL;
    for (size_t i = 0; i < sizeof OWN / sizeof *OWN; i++)
        if (!strcmp(name, OWN[i].name))
            return OWN[i].function;
    return strstr(driver.version, "WebGL") && !strcmp(name, "glMapBufferRange") ? unusable : headless_gl_load(name);
}

static void need_es3(void) { need(!game_is_desktop() && game_gl_version() >= 30); }

static void webgl_reads_at_once(void **state) {
    (void)state;
    need_es3();
    static const char *const VERSIONS[] = {"OpenGL ES 3.0 (WebGL 2.0 (OpenGL ES 3.0 Chromium))", "WebGL 2.0",
                                           "OpenGL ES 2.0 (WebGL 1.0)", "WebGL 1.0"};
    for (int i = 0; i < 8; i++) {
        // Clip control is listed, but has not been enabled.
        driver = (struct imitation){VERSIONS[i / 2], "EXT_clip_control GL_EXT_clip_control",
                                    i % 2 ? "glMapBufferRange" : NULL, .flips_y = true};
        assert_false(assert_draws_right(load_imitation));
        assert_true(driver.flips_y && driver.draw_count > 0);
    }
}

static void reading_late_needs_both_mapping_functions(void **state) {
    (void)state;
    need_es3();
    static const char *const LACKS[] = {NULL, "glMapBufferRange", "glUnmapBuffer"};
    for (int i = 0; i < 3; i++) {
        driver = (struct imitation){"OpenGL ES 3.0", "", .lacks = LACKS[i]};
        assert_int_equal(assert_draws_right(load_imitation), i == 0);
    }
}

static void window_rectangles_and_clip_distances_are_set_aside(void **state) {
    (void)state;
    need_es3();
    driver = (struct imitation){"OpenGL ES 3.0", .extensions = "GL_EXT_window_rectangles GL_EXT_clip_cull_distance"};
    const GLint window[4] = {1, 2, 3, 4};
    set_windows(GL_INCLUSIVE_EXT, 1, window);
    glEnable(GL_CLIP_DISTANCE0_EXT);
    assert_draws_right(load_imitation);
    assert_true(driver.window_mode == GL_INCLUSIVE_EXT && driver.window_count == 1 && driver.draw_count > 0);
    assert_memory_equal(driver.window, window, sizeof window);
    assert_true(glIsEnabled(GL_CLIP_DISTANCE0_EXT));
}

static void divisors_are_set_aside_without_vertex_arrays(void **state) {
    (void)state;
    need_es3();
    driver = (struct imitation){"OpenGL ES 2.0", .extensions = "GL_ANGLE_instanced_arrays"};
    glVertexAttribDivisor(1, 3);
    assert_draws_right(load_imitation);
    GLint divisor = 0;
    glGetVertexAttribiv(1, GL_VERTEX_ATTRIB_ARRAY_DIVISOR, &divisor);
    assert_int_equal(divisor, 3);
}

static char **arguments;

static int open_context(void **state) {
    (void)state;
    game_open(arguments[1] ? 2 : 1, arguments);
    return 0;
}

static int close_context(void **state) {
    (void)state;
    game_close();
    return 0;
}

#define IN_NEW_CONTEXT(test) cmocka_unit_test_setup_teardown(test, open_context, close_context)

int main(int argc, char **argv) {
    (void)argc;
    arguments = argv;
    const struct CMUnitTest tests[] = {IN_NEW_CONTEXT(an_upper_left_origin_does_not_flip),
                                       IN_NEW_CONTEXT(reversed_pack_rows_do_not_flip),
                                       IN_NEW_CONTEXT(an_advanced_equation_is_put_back),
                                       IN_NEW_CONTEXT(other_viewports_are_left_alone),
                                       IN_NEW_CONTEXT(other_draw_buffers_are_left_alone),
                                       IN_NEW_CONTEXT(the_compatibility_profiles_state_is_overcome),
                                       IN_NEW_CONTEXT(a_deleted_program_gives_way_to_none),
                                       IN_NEW_CONTEXT(a_deleted_framebuffer_gives_way_to_none),
                                       IN_NEW_CONTEXT(transform_feedback_captures_nothing_of_ours),
                                       IN_NEW_CONTEXT(webgl_reads_at_once),
                                       IN_NEW_CONTEXT(reading_late_needs_both_mapping_functions),
                                       IN_NEW_CONTEXT(window_rectangles_and_clip_distances_are_set_aside),
                                       IN_NEW_CONTEXT(divisors_are_set_aside_without_vertex_arrays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
