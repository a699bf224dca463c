/// @file
/// The library hitmask-gl: fills a layer buffer on the GPU, from anything that a game can draw.
///
/// It works in the game's own context, of OpenGL ES 2 or later, WebGL, or desktop OpenGL 3.3 or later, which must be
/// current in every call. It needs no GL header or library. It never calls glGetError, so an error that the game
/// has not yet read stays there.
///
/// The game's state does not change the result, and is put back, whether the context has it by version or by extension:
/// that of the target, blending and the rasterizer for a whole pass, that of programs, vertices and texture unit 0
/// while colliders are drawn, and that of packing and unpacking while pixels are copied. A framebuffer that the game
/// deletes during a pass gives way to 0. Conditional rendering, queries, transform feedback that cannot be paused, and
/// vendors' rasterizer modes are the game's to end first. On WebGL, destroy a pass while its context is current.
#ifndef HITMASK_GL_H
#define HITMASK_GL_H

#include <hitmask/buffer.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Any GL function.
typedef void (*hm_gl_function)(void);

/// Finds a GL function by name, or gives NULL, as glfwGetProcAddress and SDL_GL_GetProcAddress do. It has C's own
/// calling convention. eglGetProcAddress is __stdcall on 32-bit Windows, so call it from a function of your own: a
/// cast would corrupt the stack.
typedef hm_gl_function (*hm_gl_loader)(const char *name);

/// An off-screen target with a pixel for each cell of a buffer, and a color channel for each layer.
/// As HM_SAMPLE_CENTER does, it sets the cells whose centers are covered.
typedef struct hm_gl_pass hm_gl_pass;

/// A mask's texels on the GPU, a byte each.
typedef struct hm_gl_texture hm_gl_texture;

/// How to make a pass. Start from hm_default_gl_pass_def().
typedef struct hm_gl_pass_def {
    int min_alpha;          ///< The game's own drawing sets a cell from this alpha: 1 to 255, 128 by default.
    bool read_late;         ///< Whether to read back one frame late, without a stall, where the context can.
    hm_allocator allocator; ///< Gives the memory of the pass and its textures.
} hm_gl_pass_def;

/// Solid from alpha 128, read back at once, the C library's memory.
HM_API hm_gl_pass_def hm_default_gl_pass_def(void);

/// Makes a pass for buffers with the cells and layers of this one, which it does not keep. def may be NULL.
/// Returns NULL on failure: HM_INVALID_ARGUMENT for a context that is missing or unfit, and HM_OVER_LIMIT for a
/// size past the driver's limit. More than four layers need a target twice as high.
HM_API hm_gl_pass *hm_gl_pass_create(hm_gl_loader loader, const hm_buffer *buffer, const hm_gl_pass_def *def,
                                     hm_error *error);

/// Frees a pass and the textures that it still has, or does nothing for NULL. If it has begun, it first puts back
/// the game's state. With no context current, it frees only its memory.
HM_API void hm_gl_pass_destroy(hm_gl_pass *pass);

/// Whether it reads back one frame late: read_late was asked for, and the context can map pixel buffers, which
/// OpenGL ES 2 and WebGL cannot. Otherwise it reads back at once.
HM_API bool hm_gl_pass_reads_late(const hm_gl_pass *pass);

/// Saves the game's GL state, then binds and clears the target, with the world point origin at the top-left corner
/// of its cells, and chooses layer 0. It turns off the depth and stencil tests and culling.
HM_API hm_status hm_gl_pass_begin(hm_gl_pass *pass, hm_vec2 origin, hm_error *error);

/// Sends the game's next draw calls to a layer. Only their alpha counts, so any shader will do and black art is as
/// solid as any. Each call sets the target, viewport, scissor, color mask and blending afresh: the game must leave
/// those alone while it draws. Flush a sprite batch before the next layer, and before the end.
HM_API hm_status hm_gl_pass_set_layer(hm_gl_pass *pass, int layer);

/// The matrix for the game's own draw calls since hm_gl_pass_begin(), in the column order of glUniformMatrix4fv.
/// It takes px measured from the world point anchor: (0, 0) for world coordinates, or the camera's position for
/// screen coordinates, which keeps floats accurate far along a level. It flattens z.
HM_API hm_status hm_gl_pass_projection(const hm_gl_pass *pass, hm_vec2 anchor, float matrix[16]);

/// Draws a collider into a layer. texture holds its mask, and is NULL for any other shape.
/// It may be mixed with the game's own draw calls, and leaves their layer and GL state as they were. The exception
/// is a program that was deleted while in use: GL ends it once another is used, so none is left in use.
HM_API hm_status hm_gl_pass_draw(hm_gl_pass *pass, int layer, const hm_collider *collider,
                                 const hm_gl_texture *texture);

/// Reads the target with one glReadPixels, replaces the buffer's cells and origin, and puts back the state that
/// hm_gl_pass_begin() saved, even when it refuses the buffer. When it reads late, the buffer gets the cells and
/// origin of the frame before, and is empty the first time.
HM_API hm_status hm_gl_pass_end(hm_gl_pass *pass, hm_buffer *buffer, hm_error *error);

/// Copies a mask of any size to the GPU, for use with one pass. It does not keep the mask.
/// Returns NULL on failure.
HM_API hm_gl_texture *hm_gl_texture_create(hm_gl_pass *pass, const hm_mask *mask, hm_error *error);

/// Frees a texture, or does nothing for NULL. What it has drawn stays drawn.
HM_API void hm_gl_texture_destroy(hm_gl_texture *texture);

/// After an edit, copies the texels of the mask within changed again. The mask has the texture's size.
HM_API hm_status hm_gl_texture_update(hm_gl_texture *texture, const hm_mask *mask, hm_texel_rect changed);

#ifdef __cplusplus
}
#endif
#endif
