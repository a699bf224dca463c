#include "gl/state.h"

/// Each kind of context has the first so many of these.
static const unsigned OBSTACLES[] = {GL_DEPTH_TEST, GL_STENCIL_TEST,       GL_CULL_FACE,
                                     GL_DITHER,     GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP};

static int obstacle_count(const hm_gl_context *gl) { return 4 + gl->is_version_3 + gl->is_desktop; }

static void set_switch(const hm_gl_context *gl, unsigned name, bool is_on) { (is_on ? gl->Enable : gl->Disable)(name); }

hm_gl_target_state hm_gl_get_target_state(const hm_gl_context *gl) {
    hm_gl_target_state state = {
        .draw_framebuffer = hm_gl_integer(gl, GL_FRAMEBUFFER_BINDING),
        .read_framebuffer = gl->has_read_framebuffer ? hm_gl_integer(gl, GL_READ_FRAMEBUFFER_BINDING) : 0,
        .blend_factors = {hm_gl_integer(gl, GL_BLEND_SRC_RGB), hm_gl_integer(gl, GL_BLEND_DST_RGB),
                          hm_gl_integer(gl, GL_BLEND_SRC_ALPHA), hm_gl_integer(gl, GL_BLEND_DST_ALPHA)},
        .blend_equations = {hm_gl_integer(gl, GL_BLEND_EQUATION_RGB), hm_gl_integer(gl, GL_BLEND_EQUATION_ALPHA)},
        .clip_origin = gl->ClipControl ? hm_gl_integer(gl, GL_CLIP_ORIGIN) : 0,
        .clip_depth_mode = gl->ClipControl ? hm_gl_integer(gl, GL_CLIP_DEPTH_MODE) : 0,
        .blends = gl->IsEnabled(GL_BLEND),
        .scissors = gl->IsEnabled(GL_SCISSOR_TEST)};
    gl->GetIntegerv(GL_VIEWPORT, state.viewport);
    gl->GetIntegerv(GL_SCISSOR_BOX, state.scissor);
    gl->GetIntegerv(GL_COLOR_WRITEMASK, state.color_mask);
    gl->GetFloatv(GL_COLOR_CLEAR_VALUE, state.clear_color);
    if (gl->PolygonMode)
        gl->GetIntegerv(GL_POLYGON_MODE, state.polygon_modes);
    for (int i = 0; i < obstacle_count(gl); i++)
        state.obstacles |= (unsigned)(gl->IsEnabled(OBSTACLES[i]) != 0) << i;
    return state;
}

/// Only for the first draw buffer where it can be, since the game's other buffers may have settings of their own.
static void set_blending(const hm_gl_context *gl, const hm_gl_target_state *state) {
    const int *factors = state->blend_factors, *equations = state->blend_equations, *mask = state->color_mask;
    if (gl->BlendFuncSeparatei && gl->BlendEquationSeparatei) {
        gl->BlendFuncSeparatei(0, factors[0], factors[1], factors[2], factors[3]);
        gl->BlendEquationSeparatei(0, equations[0], equations[1]);
    } else {
        gl->BlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
        gl->BlendEquationSeparate(equations[0], equations[1]);
    }
    if (gl->ColorMaski && gl->Enablei && gl->Disablei) {
        gl->ColorMaski(0, mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
        (state->blends ? gl->Enablei : gl->Disablei)(GL_BLEND, 0);
    } else {
        gl->ColorMask(mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
        set_switch(gl, GL_BLEND, state->blends);
    }
}

/// A core context has one mode for both faces, and may report it only once.
static void set_polygon_modes(const hm_gl_context *gl, const int modes[2]) {
    gl->PolygonMode(GL_FRONT_AND_BACK, modes[0]);
    if (modes[1] && modes[1] != modes[0])
        gl->PolygonMode(GL_BACK, modes[1]);
}

void hm_gl_set_target_state(const hm_gl_context *gl, const hm_gl_target_state *state) {
    gl->BindFramebuffer(GL_FRAMEBUFFER, state->draw_framebuffer);
    if (gl->has_read_framebuffer && state->read_framebuffer != state->draw_framebuffer)
        gl->BindFramebuffer(GL_READ_FRAMEBUFFER, state->read_framebuffer);
    gl->Viewport(state->viewport[0], state->viewport[1], state->viewport[2], state->viewport[3]);
    gl->Scissor(state->scissor[0], state->scissor[1], state->scissor[2], state->scissor[3]);
    set_switch(gl, GL_SCISSOR_TEST, state->scissors);
    gl->ClearColor(state->clear_color[0], state->clear_color[1], state->clear_color[2], state->clear_color[3]);
    set_blending(gl, state);
    if (gl->PolygonMode)
        set_polygon_modes(gl, state->polygon_modes);
    if (gl->ClipControl)
        gl->ClipControl(state->clip_origin, state->clip_depth_mode);
    for (int i = 0; i < obstacle_count(gl); i++)
        set_switch(gl, OBSTACLES[i], state->obstacles >> i & 1);
}

hm_gl_texture_state hm_gl_borrow_texture_unit(const hm_gl_context *gl) {
    hm_gl_texture_state state = {.active_unit = hm_gl_integer(gl, GL_ACTIVE_TEXTURE)};
    gl->ActiveTexture(GL_TEXTURE0);
    state.texture = hm_gl_integer(gl, GL_TEXTURE_BINDING_2D);
    state.sampler = gl->is_version_3 ? hm_gl_integer(gl, GL_SAMPLER_BINDING) : 0;
    if (state.sampler)
        gl->BindSampler(0, 0);
    return state;
}

void hm_gl_return_texture_unit(const hm_gl_context *gl, const hm_gl_texture_state *state) {
    if (state->sampler)
        gl->BindSampler(0, state->sampler);
    gl->BindTexture(GL_TEXTURE_2D, state->texture);
    gl->ActiveTexture(state->active_unit);
}

static const struct {
    unsigned target, binding, settings[4];
} TRANSFERS[] = {
    [HM_GL_PACK] = {GL_PIXEL_PACK_BUFFER,
                    GL_PIXEL_PACK_BUFFER_BINDING,
                    {GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS}},
    [HM_GL_UNPACK] = {GL_PIXEL_UNPACK_BUFFER,
                      GL_PIXEL_UNPACK_BUFFER_BINDING,
                      {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS}}};

static int setting_count(const hm_gl_context *gl, hm_gl_direction direction) {
    return (direction == HM_GL_PACK ? gl->has_pack_rows : gl->has_unpack_rows) ? 4 : 1;
}

hm_gl_transfer_state hm_gl_borrow_transfer(const hm_gl_context *gl, hm_gl_direction direction) {
    hm_gl_transfer_state state = {.direction = direction};
    if (gl->has_transfer_buffers)
        state.buffer = hm_gl_integer(gl, TRANSFERS[direction].binding);
    for (int i = 0; i < setting_count(gl, direction); i++)
        state.settings[i] = hm_gl_integer(gl, TRANSFERS[direction].settings[i]);
    hm_gl_return_transfer(gl, &(hm_gl_transfer_state){direction, 0, {1, 0, 0, 0}});
    return state;
}

void hm_gl_return_transfer(const hm_gl_context *gl, const hm_gl_transfer_state *state) {
    if (gl->has_transfer_buffers)
        gl->BindBuffer(TRANSFERS[state->direction].target, state->buffer);
    for (int i = 0; i < setting_count(gl, state->direction); i++)
        gl->PixelStorei(TRANSFERS[state->direction].settings[i], state->settings[i]);
}

/// Desktop GL has at least this many.
enum { CLIP_DISTANCE_COUNT = 8 };

static hm_gl_attribute get_attribute(const hm_gl_context *gl, unsigned index) {
    hm_gl_attribute attribute = {0};
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &attribute.is_enabled);
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &attribute.buffer);
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_SIZE, &attribute.size);
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_TYPE, &attribute.type);
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED, &attribute.is_normalized);
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_STRIDE, &attribute.stride);
    gl->GetVertexAttribPointerv(index, GL_VERTEX_ATTRIB_ARRAY_POINTER, &attribute.pointer);
    return attribute;
}

static void set_attribute(const hm_gl_context *gl, unsigned index, const hm_gl_attribute *attribute) {
    gl->BindBuffer(GL_ARRAY_BUFFER, attribute->buffer);
    gl->VertexAttribPointer(index, attribute->size, attribute->type, attribute->is_normalized != 0, attribute->stride,
                            attribute->pointer);
    (attribute->is_enabled ? gl->EnableVertexAttribArray : gl->DisableVertexAttribArray)(index);
}

hm_gl_vertex_state hm_gl_borrow_vertices(const hm_gl_context *gl) {
    hm_gl_vertex_state state = {.program = hm_gl_integer(gl, GL_CURRENT_PROGRAM),
                                .array_buffer = hm_gl_integer(gl, GL_ARRAY_BUFFER_BINDING),
                                .vertex_array = gl->has_vertex_arrays ? hm_gl_integer(gl, GL_VERTEX_ARRAY_BINDING) : 0};
    for (unsigned i = 0; !gl->has_vertex_arrays && i < HM_GL_ATTRIBUTE_COUNT; i++)
        state.attributes[i] = get_attribute(gl, i);
    for (unsigned i = 0; gl->is_desktop && i < CLIP_DISTANCE_COUNT; i++) {
        state.clip_distances |= (unsigned)(gl->IsEnabled(GL_CLIP_DISTANCE0 + i) != 0) << i;
        gl->Disable(GL_CLIP_DISTANCE0 + i);
    }
    return state;
}

void hm_gl_return_vertices(const hm_gl_context *gl, const hm_gl_vertex_state *state) {
    for (unsigned i = 0; i < CLIP_DISTANCE_COUNT; i++)
        if (state->clip_distances >> i & 1)
            gl->Enable(GL_CLIP_DISTANCE0 + i);
    if (gl->has_vertex_arrays)
        gl->BindVertexArray(state->vertex_array);
    for (unsigned i = 0; !gl->has_vertex_arrays && i < HM_GL_ATTRIBUTE_COUNT; i++)
        set_attribute(gl, i, &state->attributes[i]);
    gl->BindBuffer(GL_ARRAY_BUFFER, state->array_buffer);
    gl->UseProgram(state->program);
}
