// The game's side of the GL tests: a context, and sprites drawn by a shader that knows nothing of hitmask.
#pragma once
#include "buffer/buffers.h"

#include "headless_gl.h"

#include <GLES3/gl3.h>

/// Opens the context that a test's argument names, or ends the program: es2, es3, es32, core33, or for any desktop
/// context compatibility or latest.
void game_open(int argc, char **argv);
void game_close(void);

/// 33 for 3.3.
int game_gl_version(void);
bool game_is_desktop(void);
bool game_has_extension(const char *name);

/// A function that the headers of OpenGL ES 3.0 lack.
#define GAME_FUNCTION(name, ...) ((void (*)(__VA_ARGS__))headless_gl_load(name))

/// A texture that is pure black, with this alpha where the mask is solid and none elsewhere.
GLuint game_make_art(const hm_mask *mask, int alpha);

/// Binds the game's program and vertices.
void game_prepare(const hm_gl_pass *pass, hm_vec2 camera);

/// One draw call, with what game_prepare bound.
void game_draw(GLuint art, const hm_mask *mask, const hm_collider *collider, hm_vec2 camera);

/// With the default def.
hm_gl_pass *game_make_pass(const hm_buffer *buffer);

static inline void game_begin(hm_gl_pass *pass, hm_vec2 origin) {
    assert_int_equal(hm_gl_pass_begin(pass, origin, NULL), HM_OK);
}

static inline void game_end(hm_gl_pass *pass, hm_buffer *buffer) {
    assert_int_equal(hm_gl_pass_end(pass, buffer, NULL), HM_OK);
}
