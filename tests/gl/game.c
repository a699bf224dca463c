#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static headless_gl *context;
static GLuint program, vertex_buffer, vertex_array;

static const char *version_text(void) { return (const char *)glGetString(GL_VERSION); }

bool game_is_desktop(void) { return !strstr(version_text(), "OpenGL ES"); }

int game_gl_version(void) {
    const char *digits = strpbrk(version_text(), "0123456789");
    return (digits[0] - '0') * 10 + (digits[2] - '0');
}

bool game_has_extension(const char *name) {
    if (!game_is_desktop())
        return strstr((const char *)glGetString(GL_EXTENSIONS), name) != NULL;
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    while (count-- > 0)
        if (!strcmp((const char *)glGetStringi(GL_EXTENSIONS, count), name))
            return true;
    return false;
}

static void add_shader(GLenum kind, const char *text) {
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

// Mesa's desktop contexts take these OpenGL ES shaders too.
static void make_program(void) {
    program = glCreateProgram();
    add_shader(GL_VERTEX_SHADER,
               "#version 100\n"
               "uniform mat4 projection; attribute vec4 corner; varying vec2 uv;\n"
               "void main() { uv = corner.zw; gl_Position = projection * vec4(corner.xy, 7.0, 1.0); }");
    add_shader(GL_FRAGMENT_SHADER, "#version 100\n"
                                   "precision highp float; uniform sampler2D art; varying vec2 uv;\n"
                                   "void main() { gl_FragColor = texture2D(art, uv); }");
    glBindAttribLocation(program, 0, "corner");
    glLinkProgram(program);
}

void game_open(int argc, char **argv) {
    const char *name = argc > 1 ? argv[1] : "latest";
    int version = !strcmp(name, "es2")      ? 20
                  : !strcmp(name, "es3")    ? 30
                  : !strcmp(name, "es32")   ? 32
                  : !strcmp(name, "core33") ? 33
                                            : 0;
    hm_error error = {.message = "the driver did not give that very version"};
    context = headless_gl_open(version == 20                    ? HEADLESS_GL_ES2
                               : version == 30 || version == 32 ? HEADLESS_GL_ES3
                                                                : HEADLESS_GL_CORE33,
                               &error);
    if (!context || (version && game_gl_version() != version)) {
        fprintf(stderr, "%s: %s\n", name, error.message);
        exit(EXIT_FAILURE);
    }
    make_program();
    glGenBuffers(1, &vertex_buffer);
    if (game_gl_version() >= 30)
        glGenVertexArrays(1, &vertex_array);
}

void game_close(void) { headless_gl_close(context); }

GLuint game_make_art(const hm_mask *mask, int alpha) {
    int width = hm_mask_width(mask), height = hm_mask_height(mask);
    uint8_t *pixels = test_calloc((size_t)width * height, 4);
    for (int i = 0; i < width * height; i++)
        pixels[4 * i + 3] = (uint8_t)(hm_mask_get(mask, i % width, i / width) ? alpha : 0);
    GLuint art;
    glGenTextures(1, &art);
    glBindTexture(GL_TEXTURE_2D, art);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int i = 0; i < 2; i++) {
        glTexParameteri(GL_TEXTURE_2D, i ? GL_TEXTURE_MIN_FILTER : GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, i ? GL_TEXTURE_WRAP_S : GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    test_free(pixels);
    return art;
}

void game_prepare(const hm_gl_pass *pass, hm_vec2 camera) {
    float projection[16];
    assert_int_equal(hm_gl_pass_projection(pass, camera, projection), HM_OK);
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, projection);
    if (vertex_array)
        glBindVertexArray(vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
}

void game_draw(GLuint art, const hm_mask *mask, const hm_collider *collider, hm_vec2 camera) {
    float corners[4][4];
    for (int i = 0; i < 4; i++) {
        int u = i & 1, v = i >> 1;
        hm_vec2 at = hm_collider_to_world(collider, (hm_vec2){u * hm_mask_width(mask), v * hm_mask_height(mask)});
        memcpy(corners[i], (float[]){(float)(at.x - camera.x), (float)(at.y - camera.y), (float)u, (float)v},
               sizeof *corners);
    }
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STREAM_DRAW);
    glBindTexture(GL_TEXTURE_2D, art);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

hm_gl_pass *game_make_pass(const hm_buffer *buffer) {
    hm_error error;
    hm_gl_pass *pass = hm_gl_pass_create(headless_gl_load, buffer, NULL, &error);
    if (!pass)
        fail_msg("%s", error.message);
    return pass;
}
