#include "world/surroundings.h"

#include "world/placement.h"
#include "world/results.h"

static const hm_world_surroundings *world_of(const hm_surroundings *self) {
    return (const hm_world_surroundings *)self;
}

static hm_candidate candidate_in(const hm_world_surroundings *around, int slot) {
    const hm_body_head *head = around->state->heads.items + slot;
    return (hm_candidate){{head->id},
                          &around->state->placements.items[slot].collider,
                          head->layer,
                          hm_sweep_in(around->state, slot, around->step) != NULL};
}

static bool is_hidden(const hm_world_surroundings *around, int slot) {
    return around->is_hidden && around->is_hidden(around, slot);
}

typedef struct search {
    const hm_world_surroundings *around;
    hm_candidate_visitor *visit;
    void *context;
} search;

static bool visit_seen(const int *slots, int count, void *context) {
    const search *s = context;
    for (int i = 0; i < count; i++) {
        if (!hm_is_seen(s->around->state, slots[i], &s->around->filter) || is_hidden(s->around, slots[i]))
            continue;
        hm_candidate candidate = candidate_in(s->around, slots[i]);
        if (!s->visit(&candidate, s->context))
            return false;
    }
    return true;
}

static void visit_area(const hm_surroundings *self, hm_rect area, hm_candidate_visitor *visit, void *context) {
    const hm_world_surroundings *around = world_of(self);
    hm_bounds bounds = hm_bounds_between(hm_v2(area.x, area.y), hm_v2(area.x + area.width, area.y + area.height));
    search s = {around, visit, context};
    HM_DISPATCH(hm_index_search)(&around->state->index, around->filter.layers, &bounds, visit_seen, &s);
}

static hm_presence find(const hm_surroundings *self, hm_body body, hm_candidate *found) {
    const hm_world_surroundings *around = world_of(self);
    int slot = hm_slot_of(around->state, body);
    if (slot == HM_NOWHERE || around->state->heads.items[slot].life != HM_ENABLED)
        return HM_ABSENT;
    *found = candidate_in(around, slot);
    if (!hm_is_solid(found->collider) || is_hidden(around, slot))
        return HM_ABSENT;
    bool is_seen = around->filter.layers & HM_LAYER(found->layer) && hm_is_seen(around->state, slot, &around->filter);
    return is_seen ? HM_PRESENT : HM_FILTERED_OUT;
}

static void get_motion(const hm_surroundings *self, hm_body body, hm_moving_body *motion) {
    const hm_world_surroundings *around = world_of(self);
    hm_body_in_step(around->state, hm_slot_of(around->state, body), around->step, motion);
}

hm_world_surroundings hm_surroundings_in(const hm_world_state *state, uint64_t step, hm_filter filter) {
    return (hm_world_surroundings){{visit_area, find, get_motion}, state, step, filter, NULL};
}
