#include "collision/sweep.h"

#include "base/fail.h"

#include <hitmask/parts.h>

bool sweep_open(sweep *s, hm_error *error) {
    *s = (sweep){.world = hm_world_create(NULL, error)};
    if (!s->world)
        return false;
    for (int r = 0; r < RULE_COUNT; r++) {
        hm_status status = hm_world_add_rule(s->world, (int)RULES[r].a, (int)RULES[r].b, r);
        if (status != HM_OK)
            return fail(error, status, RULES[r].name, hm_status_string(status));
    }
    return true;
}

void sweep_close(sweep *s) { hm_world_destroy(s->world); }

static hm_status create_body(sweep *s, const entities *all, int slot) {
    const entity *e = &all->slots[slot];
    proxy *p = &s->proxies[slot];
    hm_body_def def = hm_default_body_def();
    def.shape = e->sprite->shape;
    def.pose = (hm_pose){e->last_position, e->last_angle, {e->last_scale, e->last_scale}};
    def.layer = (int)layer_of(e);
    def.user_data = (uint64_t)slot;
    hm_error error;
    *p = (proxy){hm_body_create(s->world, &def, &error), e->serial, e->sprite};
    if (!p->body.id || !e->joint.parent)
        return p->body.id ? HM_OK : error.status;
    hm_pose local = {e->joint.offset, e->joint.last_angle, def.pose.scale};
    return hm_body_attach(s->world, p->body, s->proxies[e->joint.parent - all->slots].body, &local);
}

/// Makes a slot's body follow its entity through birth, animation, movement, growth and death.
static hm_status follow(sweep *s, const entities *all, int slot) {
    hm_world *world = s->world;
    const entity *e = &all->slots[slot];
    proxy *p = &s->proxies[slot];
    if (p->body.id && (!e->alive || p->serial != e->serial)) {
        hm_body_destroy(world, p->body); // A part may have gone with its parent already.
        *p = (proxy){0};
    }
    if (!e->alive)
        return HM_OK;

    hm_status status = HM_OK;
    if (!p->body.id)
        status = create_body(s, all, slot);
    else if (p->sprite != e->sprite)
        status = hm_body_set_shape(world, p->body, e->sprite->shape);
    p->sprite = e->sprite;
    if (status == HM_OK && e->growth != 0)
        status = hm_body_scale_to(world, p->body, (hm_vec2){e->scale, e->scale});
    // The rock never moves, and the world sees its craters without being told.
    if (status != HM_OK || slot == ROCK_SLOT)
        return status;
    if (e->joint.parent) // A part moves in its parent's space, and the world sweeps its arc.
        return hm_body_move_to(world, p->body, e->joint.offset, e->joint.angle);
    return hm_body_move_to(world, p->body, e->position, e->angle);
}

hm_status sweep_find_hits(sweep *s, const entities *all, hits *found) {
    hm_status status = HM_OK;
    for (int slot = 0; slot < all->count && status == HM_OK; slot++)
        status = follow(s, all, slot);
    if (status == HM_OK)
        status = hm_world_step(s->world);
    if (status != HM_OK)
        return status;

    hm_events events = hm_world_events(s->world);
    for (int i = 0; i < events.count; i++) {
        const hm_event *event = &events.items[i];
        if (event->phase != HM_PHASE_END)
            hits_add(found, (hit){(rule)event->tag, (int)event->a_data, (int)event->b_data, event->impact.point,
                                  event->impact.normal});
    }
    return HM_OK;
}
