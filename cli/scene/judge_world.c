// The exact method: bodies in a world, and shots as bullet batches.
#include "cli/report.h"
#include "cli/scene/play.h"

#include <stdlib.h>

enum { BATCH = 1024 };

typedef struct world_judge {
    judge base;
    hm_world *world;
    hm_body *bodies;
    float from_x[BATCH], from_y[BATCH], to_x[BATCH], to_y[BATCH];
    hm_hit hits[BATCH];
} world_judge;

static hm_status move_bodies(const world_judge *self, const scene *script, int step) {
    hm_status status = HM_OK;
    for (int i = 0; status == HM_OK && i < script->body_count; i++)
        status = move_in_world(self->world, self->bodies[i], &script->bodies[i], step);
    return status == HM_OK ? hm_world_step(self->world) : status;
}

static void cast_batch(world_judge *self, play *game, const scene_emitter *emitter, const int *shots, int count) {
    const scene *script = &game->set->script;
    for (int i = 0; i < count; i++) {
        const shot *bullet = &game->set->shots[shots[i]];
        hm_vec2 from = shot_position(bullet, game->step - 1), to = shot_position(bullet, game->step);
        self->from_x[i] = (float)from.x;
        self->from_y[i] = (float)from.y;
        self->to_x[i] = (float)to.x;
        self->to_y[i] = (float)to.y;
    }
    hm_bullets bullets = {self->from_x, self->from_y,   self->to_x,
                          self->to_y,   .count = count, .radius = emitter->radius};
    hm_filter filter = {.layers = script->partners[emitter->layer]};
    int hit_count = hm_world_cast_bullets(self->world, &bullets, &filter, self->hits, BATCH);
    for (const hm_hit *hit = self->hits; hit < self->hits + hit_count; hit++)
        play_add_event(game, (event){EVENT_HIT, shots[hit->index], (int)hit->user_data,
                                     script->bodies[hit->user_data].layer, .impact = hit->impact});
}

static bool step_world(judge *base, play *game) {
    world_judge *self = (world_judge *)base;
    const scene *script = &game->set->script;
    hm_status status = move_bodies(self, script, game->step);
    if (status != HM_OK)
        return complain("%s: step %d: %s", game->set->path, game->step,
                        status == HM_OVER_LIMIT ? "more events than the limit of 1048576 in one step"
                                                : hm_status_string(status));
    hm_events events = hm_world_events(self->world);
    for (int i = 0; i < events.count; i++) {
        const hm_event *news = &events.items[i];
        play_add_event(game, (event){(event_kind)news->phase, (int)news->a_data, (int)news->b_data,
                                     script->bodies[news->b_data].layer, .impact = news->impact});
    }
    for (int i = 0; i < script->emitter_count; i++) {
        const volley *flying = &game->volleys[i];
        for (int done = 0; done < flying->count; done += BATCH)
            cast_batch(self, game, &script->emitters[i], flying->shots + done,
                       flying->count - done < BATCH ? flying->count - done : BATCH);
    }
    return true;
}

static void draw_world(const judge *base, const hm_canvas *canvas) {
    hm_draw_def def = hm_default_draw_def();
    def.parts &= ~(unsigned)HM_DRAW_BODIES;
    hm_canvas_draw_world(canvas, ((const world_judge *)base)->world, &def);
}

static void destroy_world(judge *base) {
    world_judge *self = (world_judge *)base;
    hm_world_destroy(self->world);
    free(self->bodies);
    free(self);
}

static bool populate(world_judge *self, const stage *set) {
    const scene *script = &set->script;
    hm_error error;
    self->world = hm_world_create(NULL, &error);
    if (!self->world)
        return complain("%s: %s", set->path, error.message);
    for (int i = 0; i < script->rule_count; i++) {
        hm_status status = hm_world_add_rule(self->world, script->rules[i].a, script->rules[i].b, i);
        if (status != HM_OK)
            return complain("%s: rules[%d]: %s", set->path, i, hm_status_string(status));
    }
    for (int i = 0; i < script->body_count; i++) {
        hm_body_def def = hm_default_body_def();
        def.shape = body_look(set, &script->bodies[i])->shape;
        if (is_rigid(&script->bodies[i]))
            def.pose = script->bodies[i].pose;
        def.layer = script->bodies[i].layer;
        def.user_data = (uint64_t)i;
        self->bodies[i] = hm_body_create(self->world, &def, &error);
        if (!self->bodies[i].id)
            return complain("%s: bodies[%d]: %s", set->path, i, error.message);
    }
    for (int i = 0; i < script->body_count; i++) {
        const scene_body *body = &script->bodies[i];
        hm_body parent = body->parent ? self->bodies[body->parent - script->bodies] : (hm_body){0};
        hm_status status = is_rigid(body) ? HM_OK : pose_in_world(self->world, self->bodies[i], parent, body, 0);
        if (status != HM_OK)
            return complain("%s: bodies[%d]: %s", set->path, i, hm_status_string(status));
    }
    return true;
}

judge *world_judge_create(const stage *set) {
    world_judge *self = allocate_zeroed(1, sizeof *self);
    self->base = (judge){step_world, draw_world, destroy_world};
    self->bodies = allocate_zeroed((size_t)set->script.body_count, sizeof *self->bodies);
    if (populate(self, set))
        return &self->base;
    destroy_world(&self->base);
    return NULL;
}
