// The parts of GL's state that the library changes, as values that can be read and put back.
#pragma once
#include "gl/context.h"

enum { HM_GL_MAX_WINDOW_RECTANGLES = 32 };

/// Where drawing goes, and how.
typedef struct hm_gl_target_state {
    int draw_framebuffer, read_framebuffer;
    int scissor[4], color_mask[4];
    float viewport[4], clear_color[4];
    int blend_factors[4], blend_equations[2];
    int polygon_modes[2], clip_origin, clip_depth_mode;
    int window_mode, window_count, windows[HM_GL_MAX_WINDOW_RECTANGLES][4]; ///< Of EXT_window_rectangles.
    bool blends, scissors;
    unsigned obstacles; ///< A bit for each of the other switches that could spoil a pass, if it is on.
} hm_gl_target_state;

hm_gl_target_state hm_gl_get_target_state(const hm_gl_context *gl);
void hm_gl_set_target_state(const hm_gl_context *gl, const hm_gl_target_state *state);

/// Sets a state that was read before the game last ran. A framebuffer that it has since deleted gives way to 0.
void hm_gl_restore_target_state(const hm_gl_context *gl, hm_gl_target_state state);

/// The binding of texture unit 0, which the library uses for everything.
typedef struct hm_gl_texture_state {
    int active_unit, texture, sampler;
} hm_gl_texture_state;

/// Leaves unit 0 active, with no sampler object.
hm_gl_texture_state hm_gl_borrow_texture_unit(const hm_gl_context *gl);
void hm_gl_return_texture_unit(const hm_gl_context *gl, const hm_gl_texture_state *state);

typedef enum hm_gl_direction { HM_GL_PACK, HM_GL_UNPACK } hm_gl_direction;

enum { HM_GL_STORE_COUNT = 6, HM_GL_COLOR_TRANSFER_COUNT = 9 };

/// How pixels travel in one direction.
typedef struct hm_gl_transfer_state {
    hm_gl_direction direction;
    int buffer, stores[HM_GL_STORE_COUNT];
    float color_transfers[HM_GL_COLOR_TRANSFER_COUNT];
} hm_gl_transfer_state;

/// Leaves the pixels tightly packed and unaltered, first row first, in ordinary memory.
hm_gl_transfer_state hm_gl_borrow_transfer(const hm_gl_context *gl, hm_gl_direction direction);
void hm_gl_return_transfer(const hm_gl_context *gl, const hm_gl_transfer_state *state);

enum { HM_GL_ATTRIBUTE_COUNT = 2 };

typedef struct hm_gl_attribute {
    int is_enabled, buffer, size, type, is_normalized, stride, divisor;
    void *pointer;
} hm_gl_attribute;

/// What a draw call draws with.
typedef struct hm_gl_vertex_state {
    int program, array_buffer, vertex_array;
    unsigned cutters;  ///< A bit for each switch that could cut cells from a quad, if it is on.
    bool is_capturing; ///< Whether transform feedback is active, and not paused.
    hm_gl_attribute attributes[HM_GL_ATTRIBUTE_COUNT]; ///< Only where there are no vertex arrays.
} hm_gl_vertex_state;

/// Leaves the cutters off, and transform feedback paused.
hm_gl_vertex_state hm_gl_borrow_vertices(const hm_gl_context *gl);
void hm_gl_return_vertices(const hm_gl_context *gl, const hm_gl_vertex_state *state);
