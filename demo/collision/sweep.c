#include "collision/sweep.h"

#include "base/fail.h"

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

static hm_status create_body(hm_world *world, proxy *p, const entity *e, int slot) {
    hm_body_def def = hm_default_body_def();
    def.shape = e->sprite->shape;
    def.pose = hm_pose_at(e->last_position.x, e->last_position.y, e->last_angle);
    def.layer = (int)layer_of(e);
    def.user_data = (uint64_t)slot;
    hm_error error;
    *p = (proxy){hm_body_create(world, &def, &error), e->serial, e->sprite};
    return p->body.id ? HM_OK : error.status;
}

/// Makes a slot's body follow its entity through birth, animation, movement and death.
static hm_status follow(hm_world *world, proxy *p, const entity *e, int slot) {
    if (p->body.id && (!e->alive || p->serial != e->serial)) {
        hm_body_destroy(world, p->body);
        *p = (proxy){0};
    }
    if (!e->alive)
        return HM_OK;

    hm_status status = HM_OK;
    if (!p->body.id)
        status = create_body(world, p, e, slot);
    else if (p->sprite != e->sprite)
        status = hm_body_set_shape(world, p->body, e->sprite->shape);
    p->sprite = e->sprite;
    // The rock never moves, and the world sees its craters without being told.
    if (status != HM_OK || slot == ROCK_SLOT)
        return status;
    return hm_body_move_to(world, p->body, e->position, e->angle);
}

hm_status sweep_find_hits(sweep *s, const entities *all, hits *found) {
    hm_status status = HM_OK;
    for (int slot = 0; slot < all->count && status == HM_OK; slot++)
        status = follow(s->world, &s->proxies[slot], &all->slots[slot], slot);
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
