// The GL state that sends drawing to a layer of the target.
#include "gl/pass.h"

static hm_gl_target_state state_for(const hm_gl_pass *pass, int layer) {
    int framebuffer = (int)pass->framebuffer, bottom = layer / HM_GL_SHEET_LAYERS * pass->rows;
    hm_gl_target_state state = {.draw_framebuffer = framebuffer,
                                .read_framebuffer = framebuffer,
                                .viewport = {0, (float)bottom, (float)pass->columns, (float)pass->rows},
                                // Wide points and lines spill out of the viewport, into the other sheet.
                                .scissor = {0, bottom, pass->columns, pass->rows},
                                .scissors = pass->sheet_count > 1,
                                .clear_color = {1, 1, 1, 1},
                                .blends = true,
                                .blend_factors = {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA},
                                .blend_equations = {GL_FUNC_ADD, GL_FUNC_ADD},
                                .polygon_modes = {GL_FILL, GL_FILL},
                                .window_mode = GL_EXCLUSIVE_EXT,
                                .clip_origin = GL_LOWER_LEFT,
                                .clip_depth_mode = pass->game_state.clip_depth_mode};
    state.color_mask[layer % HM_GL_SHEET_LAYERS] = true;
    return state;
}

void hm_gl_aim(const hm_gl_pass *pass, int layer) {
    hm_gl_target_state state = state_for(pass, layer);
    hm_gl_set_target_state(&pass->gl, &state);
}

void hm_gl_clear_target(const hm_gl_pass *pass) {
    hm_gl_target_state everything = state_for(pass, 0);
    everything.scissors = false;
    for (int i = 0; i < HM_GL_SHEET_LAYERS; i++)
        everything.color_mask[i] = true;
    hm_gl_set_target_state(&pass->gl, &everything);
    pass->gl.Clear(GL_COLOR_BUFFER_BIT);
}
