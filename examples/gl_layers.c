// The layer buffer on OpenGL ES: what the game draws with its own shader collides, with no mask at all.
// Here that is a black triangle. EGL gives a context with no window; a game has its own.
#include <hitmask/gl.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES2/gl2.h>

#include <stdio.h>

enum { PLAYER, ENEMIES, LAYER_COUNT };

static bool open_context(void) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (!eglInitialize(display, NULL, NULL))
        return false;
    const EGLint attributes[] = {EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    return context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

// eglGetProcAddress cannot be the loader itself: on 32-bit Windows it has another calling convention.
static hm_gl_function load_function(const char *name) { return (hm_gl_function)eglGetProcAddress(name); }

static void attach_shader(GLuint program, GLenum kind, const char *source) {
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

// The game's usual shader and draw call. They know nothing of hitmask: only the alpha that they write counts.
static GLuint create_program(void) {
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER,
                  "uniform mat4 projection; attribute vec4 corner; void main() { gl_Position = projection * corner; }");
    attach_shader(program, GL_FRAGMENT_SHADER, "void main() { gl_FragColor = vec4(0.0, 0.0, 0.0, 1.0); }");
    glBindAttribLocation(program, 0, "corner");
    glLinkProgram(program);
    return program;
}

static void draw_enemies(GLuint program, const float projection[16]) {
    static const float TRIANGLE[] = {300, 100, 300, 300, 100, 300};
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, projection);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, TRIANGLE);
    glEnableVertexAttribArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

// One frame's collision: draw each layer, and read the picture back into the buffer.
static hm_status draw_layers(hm_gl_pass *pass, hm_buffer *buffer, GLuint program, const hm_collider *player,
                             hm_error *error) {
    const hm_vec2 camera = {0, 0};
    hm_status status = hm_gl_pass_begin(pass, camera, error);
    if (status != HM_OK)
        return status;
    float projection[16];
    hm_gl_pass_projection(pass, camera, projection);
    hm_gl_pass_set_layer(pass, ENEMIES);
    draw_enemies(program, projection);
    hm_gl_pass_draw(pass, PLAYER, player, NULL); // The pass can draw colliders too.
    return hm_gl_pass_end(pass, buffer, error);
}

// Flies the player at the triangle's long side. Returns the x at which they meet, or -1.
static int fly(hm_gl_pass *pass, hm_buffer *buffer, hm_error *error) {
    GLuint program = create_program();
    for (int x = 100; x < 300; x += 4) {
        hm_collider player = hm_place(hm_shape_circle(20), x, 150, 0);
        if (draw_layers(pass, buffer, program, &player, error) != HM_OK)
            break;
        hm_scan scan = {hm_collider_bounds(&player), PLAYER, .against = (int[]){ENEMIES}, .against_count = 1};
        hm_scan_hit hit;
        if (hm_buffer_scan(buffer, &scan, &hit)) {
            printf("At x = %d the player meets an enemy, near (%.0f, %.0f).\n", x, hit.point.x, hit.point.y);
            return x;
        }
    }
    return -1;
}

int main(void) {
    if (!open_context()) {
        fprintf(stderr, "EGL gives no context without a window (error 0x%X). Is Mesa installed?\n", eglGetError());
        return 1;
    }
    hm_buffer_def def = hm_default_buffer_def();
    def.size = (hm_vec2){640, 360}; // 160 x 90 cells of 4 px.
    def.layer_count = LAYER_COUNT;
    hm_error error = {.message = "The player met nothing."};
    hm_buffer *buffer = hm_buffer_create(&def, &error);
    hm_gl_pass *pass = buffer ? hm_gl_pass_create(load_function, buffer, NULL, &error) : NULL;
    int x = pass ? fly(pass, buffer, &error) : -1;
    if (x < 0)
        fprintf(stderr, "%s\n", error.message);
    hm_gl_pass_destroy(pass);
    hm_buffer_destroy(buffer);

    // The circle touches the triangle at x = 221.7. Cells of 4 px notice up to two cells later.
    return x > 221 && x < 230 ? 0 : 1;
}
