#include "gl/state.h"

#include "base/bits.h"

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
    gl->GetFloatv(GL_VIEWPORT, state.viewport);
    gl->GetIntegerv(GL_SCISSOR_BOX, state.scissor);
    gl->GetIntegerv(GL_COLOR_WRITEMASK, state.color_mask);
    gl->GetFloatv(GL_COLOR_CLEAR_VALUE, state.clear_color);
    if (gl->PolygonMode)
        gl->GetIntegerv(GL_POLYGON_MODE, state.polygon_modes);
    if (gl->WindowRectangles) {
        state.window_mode = hm_gl_integer(gl, GL_WINDOW_RECTANGLE_MODE_EXT);
        state.window_count = hm_min_int(hm_gl_integer(gl, GL_NUM_WINDOW_RECTANGLES_EXT), HM_GL_MAX_WINDOW_RECTANGLES);
        for (int i = 0; i < state.window_count; i++)
            gl->GetIntegeri_v(GL_WINDOW_RECTANGLE_EXT, i, state.windows[i]);
    }
    for (int i = 0; i < obstacle_count(gl); i++)
        state.obstacles |= (unsigned)(gl->IsEnabled(OBSTACLES[i]) != 0) << i;
    return state;
}

/// Only for the first draw buffer where it can be, since the game's other buffers may have settings of their own.
static void set_blending(const hm_gl_context *gl, const hm_gl_target_state *state) {
    const int *factors = state->blend_factors, *equations = state->blend_equations, *mask = state->color_mask;
    // Advanced equations, such as GL_MULTIPLY, cannot be set separately.
    bool is_one_equation = equations[0] == equations[1];
    if (gl->BlendFuncSeparatei) {
        gl->BlendFuncSeparatei(0, factors[0], factors[1], factors[2], factors[3]);
        if (is_one_equation)
            gl->BlendEquationi(0, equations[0]);
        else
            gl->BlendEquationSeparatei(0, equations[0], equations[1]);
    } else {
        gl->BlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
        if (is_one_equation && gl->BlendEquation)
            gl->BlendEquation(equations[0]);
        else
            gl->BlendEquationSeparate(equations[0], equations[1]);
    }
    if (gl->ColorMaski) {
        gl->ColorMaski(0, mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
        (state->blends ? gl->Enablei : gl->Disablei)(GL_BLEND, 0);
    } else {
        gl->ColorMask(mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
        set_switch(gl, GL_BLEND, state->blends);
    }
}

/// Only for the first viewport, where there are several: the plain functions set them all.
static void set_viewport(const hm_gl_context *gl, const hm_gl_target_state *state) {
    const float *view = state->viewport;
    if (gl->ViewportIndexedfv) {
        gl->ViewportIndexedfv(0, view);
        gl->ScissorIndexedv(0, state->scissor);
        (state->scissors ? gl->Enablei : gl->Disablei)(GL_SCISSOR_TEST, 0);
    } else {
        gl->Viewport((int)view[0], (int)view[1], (int)view[2], (int)view[3]);
        gl->Scissor(state->scissor[0], state->scissor[1], state->scissor[2], state->scissor[3]);
        set_switch(gl, GL_SCISSOR_TEST, state->scissors);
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
    set_viewport(gl, state);
    if (gl->WindowRectangles)
        gl->WindowRectangles(state->window_mode, state->window_count, state->windows[0]);
    gl->ClearColor(state->clear_color[0], state->clear_color[1], state->clear_color[2], state->clear_color[3]);
    set_blending(gl, state);
    if (gl->PolygonMode)
        set_polygon_modes(gl, state->polygon_modes);
    if (gl->ClipControl)
        gl->ClipControl(state->clip_origin, state->clip_depth_mode);
    for (int i = 0; i < obstacle_count(gl); i++)
        set_switch(gl, OBSTACLES[i], state->obstacles >> i & 1);
}

void hm_gl_restore_target_state(const hm_gl_context *gl, hm_gl_target_state state) {
    if (state.draw_framebuffer && !gl->IsFramebuffer(state.draw_framebuffer))
        state.draw_framebuffer = 0;
    if (state.read_framebuffer && !gl->IsFramebuffer(state.read_framebuffer))
        state.read_framebuffer = 0;
    hm_gl_set_target_state(gl, &state);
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
    unsigned target, binding, stores[HM_GL_STORE_COUNT];
} TRANSFERS[] = {[HM_GL_PACK] = {GL_PIXEL_PACK_BUFFER,
                                 GL_PIXEL_PACK_BUFFER_BINDING,
                                 {GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS,
                                  GL_PACK_INVERT_MESA, GL_PACK_REVERSE_ROW_ORDER_ANGLE}},
                 [HM_GL_UNPACK] = {GL_PIXEL_UNPACK_BUFFER,
                                   GL_PIXEL_UNPACK_BUFFER_BINDING,
                                   {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
                                    GL_UNPACK_SKIP_PIXELS, GL_UNPACK_FLIP_Y_WEBGL}}};

static bool has_store(const hm_gl_context *gl, hm_gl_direction direction, int index) {
    const bool has[][HM_GL_STORE_COUNT] = {
        [HM_GL_PACK] = {true, gl->has_pack_rows, gl->has_pack_rows, gl->has_pack_rows, gl->has_pack_invert,
                        gl->has_pack_reverse},
        [HM_GL_UNPACK] = {true, gl->has_unpack_rows, gl->has_unpack_rows, gl->has_unpack_rows, gl->is_webgl}};
    return has[direction][index];
}

/// The compatibility profile applies these in both directions.
static const unsigned COLOR_TRANSFERS[HM_GL_COLOR_TRANSFER_COUNT] = {GL_RED_SCALE,   GL_GREEN_SCALE, GL_BLUE_SCALE,
                                                                     GL_ALPHA_SCALE, GL_RED_BIAS,    GL_GREEN_BIAS,
                                                                     GL_BLUE_BIAS,   GL_ALPHA_BIAS,  GL_MAP_COLOR};

hm_gl_transfer_state hm_gl_borrow_transfer(const hm_gl_context *gl, hm_gl_direction direction) {
    hm_gl_transfer_state state = {.direction = direction};
    if (gl->has_transfer_buffers)
        state.buffer = hm_gl_integer(gl, TRANSFERS[direction].binding);
    for (int i = 0; i < HM_GL_STORE_COUNT; i++)
        if (has_store(gl, direction, i))
            state.stores[i] = hm_gl_integer(gl, TRANSFERS[direction].stores[i]);
    for (int i = 0; gl->PixelTransferf && i < HM_GL_COLOR_TRANSFER_COUNT; i++)
        gl->GetFloatv(COLOR_TRANSFERS[i], &state.color_transfers[i]);
    hm_gl_return_transfer(gl, &(hm_gl_transfer_state){direction, .stores = {1}, .color_transfers = {1, 1, 1, 1}});
    return state;
}

void hm_gl_return_transfer(const hm_gl_context *gl, const hm_gl_transfer_state *state) {
    if (gl->has_transfer_buffers)
        gl->BindBuffer(TRANSFERS[state->direction].target, state->buffer);
    for (int i = 0; i < HM_GL_STORE_COUNT; i++)
        if (has_store(gl, state->direction, i))
            gl->PixelStorei(TRANSFERS[state->direction].stores[i], state->stores[i]);
    for (int i = 0; gl->PixelTransferf && i < HM_GL_COLOR_TRANSFER_COUNT; i++)
        gl->PixelTransferf(COLOR_TRANSFERS[i], state->color_transfers[i]);
}

/// A context with clip distances has at least this many.
enum { CLIP_DISTANCE_COUNT = 8, CUTTER_COUNT = CLIP_DISTANCE_COUNT + 3 };

/// A switch that the game's own drawing may want, but that would cut cells from a quad. 0 if the context lacks it.
static unsigned cutter(const hm_gl_context *gl, unsigned index) {
    if (index < CLIP_DISTANCE_COUNT)
        return gl->has_clip_distances ? GL_CLIP_DISTANCE0 + index : 0;
    const unsigned others[] = {gl->is_desktop ? GL_POLYGON_SMOOTH : 0,
                               gl->is_compatibility_profile ? GL_POLYGON_STIPPLE : 0,
                               gl->has_alpha_test ? GL_ALPHA_TEST : 0};
    return others[index - CLIP_DISTANCE_COUNT];
}

static hm_gl_attribute get_attribute(const hm_gl_context *gl, unsigned index) {
    hm_gl_attribute attribute = {0};
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &attribute.is_enabled);
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &attribute.buffer);
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_SIZE, &attribute.size);
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_TYPE, &attribute.type);
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED, &attribute.is_normalized);
    gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_STRIDE, &attribute.stride);
    gl->GetVertexAttribPointerv(index, GL_VERTEX_ATTRIB_ARRAY_POINTER, &attribute.pointer);
    if (gl->VertexAttribDivisor)
        gl->GetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_DIVISOR, &attribute.divisor);
    return attribute;
}

static void set_attribute(const hm_gl_context *gl, unsigned index, const hm_gl_attribute *attribute) {
    gl->BindBuffer(GL_ARRAY_BUFFER, attribute->buffer);
    gl->VertexAttribPointer(index, attribute->size, attribute->type, attribute->is_normalized != 0, attribute->stride,
                            attribute->pointer);
    if (attribute->divisor)
        gl->VertexAttribDivisor(index, attribute->divisor);
    (attribute->is_enabled ? gl->EnableVertexAttribArray : gl->DisableVertexAttribArray)(index);
}

/// A program that was deleted while in use ends as soon as another is used, so there is none to go back to.
static int lasting_program(const hm_gl_context *gl) {
    int program = hm_gl_integer(gl, GL_CURRENT_PROGRAM), is_deleted = 0;
    if (program)
        gl->GetProgramiv(program, GL_DELETE_STATUS, &is_deleted);
    return is_deleted ? 0 : program;
}

hm_gl_vertex_state hm_gl_borrow_vertices(const hm_gl_context *gl) {
    hm_gl_vertex_state state = {.program = lasting_program(gl),
                                .array_buffer = hm_gl_integer(gl, GL_ARRAY_BUFFER_BINDING),
                                .vertex_array = gl->BindVertexArray ? hm_gl_integer(gl, GL_VERTEX_ARRAY_BINDING) : 0,
                                .is_capturing = gl->PauseTransformFeedback &&
                                                hm_gl_integer(gl, GL_TRANSFORM_FEEDBACK_ACTIVE) &&
                                                !hm_gl_integer(gl, GL_TRANSFORM_FEEDBACK_PAUSED)};
    if (state.is_capturing)
        gl->PauseTransformFeedback();
    for (unsigned i = 0; !gl->BindVertexArray && i < HM_GL_ATTRIBUTE_COUNT; i++) {
        state.attributes[i] = get_attribute(gl, i);
        if (state.attributes[i].divisor)
            gl->VertexAttribDivisor(i, 0);
    }
    for (unsigned i = 0; i < CUTTER_COUNT; i++) {
        if (cutter(gl, i) && gl->IsEnabled(cutter(gl, i))) {
            state.cutters |= 1U << i;
            gl->Disable(cutter(gl, i));
        }
    }
    return state;
}

void hm_gl_return_vertices(const hm_gl_context *gl, const hm_gl_vertex_state *state) {
    for (unsigned i = 0; i < CUTTER_COUNT; i++)
        if (state->cutters >> i & 1)
            gl->Enable(cutter(gl, i));
    if (gl->BindVertexArray)
        gl->BindVertexArray(state->vertex_array);
    for (unsigned i = 0; !gl->BindVertexArray && i < HM_GL_ATTRIBUTE_COUNT; i++)
        set_attribute(gl, i, &state->attributes[i]);
    gl->BindBuffer(GL_ARRAY_BUFFER, state->array_buffer);
    gl->UseProgram(state->program);
    if (state->is_capturing)
        gl->ResumeTransformFeedback();
}
