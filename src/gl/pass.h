// What a pass and a texture hold.
//
// The target starts white, and blending multiplies it by one minus alpha, so each channel records alpha alone and
// the order of drawing does not matter. Its bottom row is the buffer's top one, as glReadPixels gives that first.
// Layers 4 to 7 are a second sheet, above the first.
#pragma once
#include "base/bits.h"
#include "gl/state.h"

enum {
    HM_GL_SHEET_LAYERS = 4,
    HM_GL_QUEUE_LENGTH = 1024,
    HM_GL_MAX_PAGE_SIDE = 1024, ///< Small enough for the floats of any fragment shader to tell its texels apart.
    /// A page has a ring of its neighbors' texels, so that no crack opens between two. Outside that it has an empty
    /// ring, which clamping extends for ever.
    HM_GL_PAGE_BORDER = 2,
    HM_GL_UPLOAD_BYTES = 64 * HM_GL_MAX_PAGE_SIDE
};

typedef struct hm_gl_vertex {
    float x, y; ///< In clip space.
    /// A place in the texture; or with a half_length that is not negative, in a capsule of radius 1 along u.
    float u, v, half_length;
    unsigned texture; ///< This and the layer are not for the shader: the queue is sorted by them.
    int layer;
} hm_gl_vertex;

typedef struct hm_gl_quad {
    hm_gl_vertex vertices[6];
} hm_gl_quad;

struct hm_gl_texture {
    hm_gl_pass *pass;
    hm_gl_texture *next, **link; ///< The pass's list: link is what points here.
    int width, height, page_columns, page_rows;
    hm_texel_rect bounds;
    unsigned pages[]; ///< GL's names, row by row.
};

/// A frame on its way back.
typedef struct hm_gl_late_frame {
    unsigned pixel_buffer;
    hm_vec2 origin;
    bool is_filled;
} hm_gl_late_frame;

struct hm_gl_pass {
    hm_gl_context gl;
    hm_allocator allocator;
    size_t bytes;
    int columns, rows, layer_count, sheet_count, min_alpha;
    double cell_size;
    int page_side; ///< Texels of a mask along a page, without its border.
    unsigned target, framebuffer, program, vertex_buffer, vertex_array;
    hm_gl_texture *textures;
    hm_gl_texture *box; ///< One solid texel.

    bool has_begun;
    hm_vec2 origin;
    int layer; ///< Where the game's own drawing goes.
    hm_gl_target_state game_state;

    bool reads_late;
    hm_gl_late_frame late_frames[2]; ///< The one to fill next, then the one before it.

    int quad_count;
    hm_gl_quad quads[HM_GL_QUEUE_LENGTH];
    uint8_t upload[HM_GL_UPLOAD_BYTES];
    uint8_t pixels[]; ///< The target's, unless it reads late.
};

/// Whether the pass's context, as far as can be told, is the current one.
static inline bool hm_gl_is_current(const hm_gl_pass *pass) {
    return pass->gl.GetString(GL_VERSION) && pass->gl.IsFramebuffer(pass->framebuffer);
}

static inline size_t hm_gl_sheet_bytes(const hm_gl_pass *pass) {
    return (size_t)pass->columns * (size_t)pass->rows * HM_GL_SHEET_LAYERS;
}

static inline bool hm_gl_texture_fits(const hm_gl_texture *texture, const hm_mask *mask) {
    return mask && texture->width == hm_mask_width(mask) && texture->height == hm_mask_height(mask);
}

/// The length, border and all, of the page that starts at texel first of a mask's side.
static inline int hm_gl_page_length(const hm_gl_pass *pass, int side, int first) {
    return hm_min_int(side - first, pass->page_side) + 2 * HM_GL_PAGE_BORDER;
}

/// Sends drawing to a layer.
void hm_gl_aim(const hm_gl_pass *pass, int layer);

/// Binds the target, and makes all of it white.
void hm_gl_clear_target(const hm_gl_pass *pass);

/// Makes a texture with no filtering and no contents, and leaves it bound. The unit and unpacking are borrowed.
unsigned hm_gl_make_texture(const hm_gl_context *gl, int width, int height, int internal_format, unsigned format);

/// Makes the program and the vertex storage that the queue is drawn with.
hm_status hm_gl_start_queue(hm_gl_pass *pass, hm_error *error);

/// Draws the quads that are waiting, and leaves the game's drawing as it was.
void hm_gl_flush(hm_gl_pass *pass);

/// Makes the pixel buffers of a pass that reads late.
void hm_gl_start_reading(hm_gl_pass *pass);

/// Reads the target, which is bound, and fills a buffer that fits the pass.
hm_status hm_gl_read(hm_gl_pass *pass, hm_buffer *buffer, hm_error *error);
