#include "cli/scene/renderer.h"

#include "headless_gl.h"

#include <hitmask/gl.h>

#include <stdlib.h>

typedef struct gl_renderer {
    renderer base;
    headless_gl *context;
    hm_gl_pass *pass;
    hm_gl_texture *textures[SCENE_MAX_SPRITES];
} gl_renderer;

static hm_status begin_pass(renderer *base, hm_vec2 origin, hm_error *error) {
    return hm_gl_pass_begin(((gl_renderer *)base)->pass, origin, error);
}

static hm_status draw_in_pass(renderer *base, int layer, const hm_collider *collider, int sprite_index) {
    gl_renderer *self = (gl_renderer *)base;
    return hm_gl_pass_draw(self->pass, layer, collider, sprite_index < 0 ? NULL : self->textures[sprite_index]);
}

static hm_status end_pass(renderer *base, hm_error *error) {
    return hm_gl_pass_end(((gl_renderer *)base)->pass, base->buffer, error);
}

static void destroy_pass(renderer *base) {
    gl_renderer *self = (gl_renderer *)base;
    hm_gl_pass_destroy(self->pass);
    if (self->context)
        headless_gl_close(self->context);
    free(self);
}

renderer *gl_renderer_create(const stage *set, hm_buffer *buffer, hm_error *error) {
    gl_renderer *self = allocate_zeroed(1, sizeof *self);
    self->base = (renderer){buffer, begin_pass, draw_in_pass, end_pass, destroy_pass};
    self->context = headless_gl_open(HEADLESS_GL_ES2, error);
    if (self->context)
        self->pass = hm_gl_pass_create(headless_gl_load, buffer, NULL, error);
    bool is_ready = self->pass;
    for (int i = 0; is_ready && i < set->script.sprite_count; i++) {
        if (!set->sprites[i].shape.mask)
            continue;
        self->textures[i] = hm_gl_texture_create(self->pass, set->sprites[i].shape.mask, error);
        is_ready = self->textures[i];
    }
    if (is_ready)
        return &self->base;
    destroy_pass(&self->base);
    return NULL;
}
