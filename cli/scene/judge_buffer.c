// The layer buffer's method: draw everything at the end of each step, then scan each sprite's rectangle.
#include "cli/geometry.h"
#include "cli/picture/picture.h"
#include "cli/report.h"
#include "cli/scene/play.h"
#include "cli/scene/renderer.h"

#include <stdlib.h>

typedef struct buffer_judge {
    judge base;
    hm_buffer *buffer;
    renderer cpu, *chosen;
    uint64_t body_layers; ///< A layer of shots alone is not scanned for: each shot reports its own hit.
    uint64_t *touching;   ///< For each body, the layers that it met in the last step.
} buffer_judge;

static hm_status begin_on_cpu(renderer *self, hm_vec2 origin, hm_error *error) {
    (void)error;
    hm_buffer_clear(self->buffer, origin);
    return HM_OK;
}

static hm_status draw_on_cpu(renderer *self, int layer, const hm_collider *collider, int sprite_index) {
    (void)sprite_index;
    return hm_buffer_draw(self->buffer, layer, collider);
}

/// A GPU sets only the cells whose centers are covered, so there a small shot is drawn as large as a cell.
static hm_collider shot_as_drawn(const buffer_judge *self, const play *game, int index) {
    const shot *bullet = &game->set->shots[index];
    double cell = hm_buffer_cell_size(self->buffer);
    if (self->chosen == &self->cpu || game->set->script.emitters[bullet->emitter].radius >= cell * sqrt(0.5))
        return shot_collider(game->set, bullet, game->step);
    hm_vec2 at = shot_position(bullet, game->step);
    return hm_place(hm_shape_box(cell, cell), at.x, at.y, 0);
}

static hm_collider body_as_drawn(const play *game, const scene_body *body) {
    return place_at_time(body_look(game->set, body)->shape, body, game->step);
}

static hm_status draw_everything(const buffer_judge *self, const play *game) {
    const scene *script = &game->set->script;
    hm_status status = HM_OK;
    for (int i = 0; status == HM_OK && i < script->body_count; i++) {
        hm_collider placed = body_as_drawn(game, &script->bodies[i]);
        status = self->chosen->draw(self->chosen, script->bodies[i].layer, &placed, script->bodies[i].sprite);
    }
    for (int i = 0; i < script->emitter_count; i++) {
        for (int j = 0; status == HM_OK && j < game->volleys[i].count; j++) {
            hm_collider placed = shot_as_drawn(self, game, game->volleys[i].shots[j]);
            status = self->chosen->draw(self->chosen, script->emitters[i].layer, &placed, -1);
        }
    }
    return status;
}

static bool draw_frame(const buffer_judge *self, const play *game) {
    hm_error error;
    if (self->chosen->begin(self->chosen, vec2(game->set->view.x, game->set->view.y), &error) != HM_OK)
        return complain("%s: step %d: %s", game->set->path, game->step, error.message);
    hm_status status = draw_everything(self, game);
    if (self->chosen->end && self->chosen->end(self->chosen, &error) != HM_OK)
        return complain("%s: step %d: %s", game->set->path, game->step, error.message);
    return status == HM_OK || complain("%s: step %d: %s", game->set->path, game->step, hm_status_string(status));
}

/// Fills in an event, all but its kind and a, whether or not the layers meet.
static bool meets(const buffer_judge *self, const hm_collider *placed, int layer, int other, event *news) {
    hm_scan scan = {.area = hm_collider_bounds(placed), .layer = layer, .against = &other, .against_count = 1};
    hm_scan_hit hit = {0};
    bool met = hm_buffer_scan(self->buffer, &scan, &hit);
    *news = (event){.b = -1, .b_layer = other, .impact = {.time = 1, .point = hit.point, .texel = {-1, -1}}};
    return met;
}

static void scan_bodies(const buffer_judge *self, play *game, scene_rule rule) {
    const scene *script = &game->set->script;
    for (int i = 0; i < script->body_count; i++) {
        const hm_mask *mask = body_look(game->set, &script->bodies[i])->shape.mask;
        if (script->bodies[i].layer != rule.a || (mask && hm_mask_count(mask) == 0))
            continue;
        hm_collider placed = body_as_drawn(game, &script->bodies[i]);
        event news;
        bool touches = meets(self, &placed, rule.a, rule.b, &news), touched = self->touching[i] & HM_LAYER(rule.b);
        if (touches != touched)
            self->touching[i] ^= HM_LAYER(rule.b);
        news.a = i;
        news.kind = touches ? (touched ? EVENT_STAY : EVENT_BEGIN) : EVENT_END;
        if (touches || touched)
            play_add_event(game, news);
    }
}

static void scan_shots(const buffer_judge *self, play *game, int layer, int other) {
    for (int i = 0; i < game->set->script.emitter_count; i++) {
        for (int j = 0; game->set->script.emitters[i].layer == layer && j < game->volleys[i].count; j++) {
            int index = game->volleys[i].shots[j];
            hm_collider placed = shot_as_drawn(self, game, index);
            event news;
            if (!isinf(game->set->shots[index].hit_time) || !meets(self, &placed, layer, other, &news))
                continue;
            news.kind = EVENT_HIT;
            news.a = index;
            play_add_event(game, news);
        }
    }
}

static bool step_buffer(judge *base, play *game) {
    const buffer_judge *self = (buffer_judge *)base;
    const scene *script = &game->set->script;
    if (!draw_frame(self, game))
        return false;
    for (const scene_rule *rule = script->rules; rule < script->rules + script->rule_count; rule++) {
        if (self->body_layers & HM_LAYER(rule->b))
            scan_bodies(self, game, *rule);
        scan_shots(self, game, rule->a, rule->b);
        scan_shots(self, game, rule->b, rule->a);
    }
    return true;
}

static void draw_buffer(const judge *base, const hm_canvas *canvas) {
    hm_draw_def def = hm_default_draw_def();
    for (int i = 0; i < HM_MAX_BUFFER_LAYERS; i++)
        def.layer_colors[i] = with_alpha(def.layer_colors[i], 0.55);
    hm_canvas_draw_buffer(canvas, ((const buffer_judge *)base)->buffer, &def);
}

static void destroy_buffer(judge *base) {
    buffer_judge *self = (buffer_judge *)base;
    if (self->chosen && self->chosen->destroy)
        self->chosen->destroy(self->chosen);
    hm_buffer_destroy(self->buffer);
    free(self->touching);
    free(self);
}

static bool suits_a_buffer(const stage *set) {
    const scene *script = &set->script;
    if (script->layer_count > HM_MAX_BUFFER_LAYERS)
        return complain("%s: layers: a buffer holds at most %d, not %d; use --method world", set->path,
                        HM_MAX_BUFFER_LAYERS, script->layer_count);
    for (int i = 0; i < script->rule_count; i++)
        if (script->rules[i].a == script->rules[i].b)
            return complain("%s: rules[%d]: a buffer cannot see the layer \"%s\" meet itself; use --method world",
                            set->path, i, script->layers[script->rules[i].a]);
    return true;
}

static bool equip(buffer_judge *self, const stage *set, double coarseness, bool uses_gl) {
    hm_buffer_def def = hm_default_buffer_def();
    def.size = vec2(set->view.width, set->view.height);
    def.coarseness = coarseness;
    def.layer_count = set->script.layer_count ? set->script.layer_count : 1;
    hm_error error;
    self->buffer = hm_buffer_create(&def, &error);
    if (!self->buffer)
        return complain("%s: %s; give a smaller \"view\" or --coarseness", set->path, error.message);
    self->cpu = (renderer){self->buffer, begin_on_cpu, draw_on_cpu, NULL, NULL};
#ifdef HITMASK_HAS_GL
    self->chosen = uses_gl ? gl_renderer_create(set, self->buffer, &error) : &self->cpu;
    return self->chosen || complain("--method gl: %s; --method buffer needs no GL", error.message);
#else
    self->chosen = &self->cpu;
    return !uses_gl || complain("--method gl: this hitmask was built without hitmask-gl; --method buffer needs no GL");
#endif
}

judge *buffer_judge_create(const stage *set, double coarseness, bool uses_gl) {
    buffer_judge *self = allocate_zeroed(1, sizeof *self);
    self->base = (judge){step_buffer, draw_buffer, destroy_buffer};
    self->touching = allocate_zeroed((size_t)set->script.body_count, sizeof *self->touching);
    for (int i = 0; i < set->script.body_count; i++)
        self->body_layers |= HM_LAYER(set->script.bodies[i].layer);
    if (suits_a_buffer(set) && equip(self, set, coarseness, uses_gl))
        return &self->base;
    destroy_buffer(&self->base);
    return NULL;
}
