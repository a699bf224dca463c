#include "world/validate.h"

#ifdef HM_ASSERTS

#include "world/proxy.h"

enum { SAMPLE_SIZE = 256, TIME_SAMPLES = 4, TEXELS_FOR_A_STEP = 1024 };

static bool is_same_placement(const hm_collider *a, const hm_collider *b) {
    for (size_t i = 0; i < sizeof a->internal.placement / sizeof *a->internal.placement; i++)
        if (a->internal.placement[i] != b->internal.placement[i])
            return false;
    return a->internal.shape.kind == b->internal.shape.kind && hm_mask_of(a) == hm_mask_of(b);
}

static bool bounds_hold(hm_bounds bounds, const hm_collider *c, double error) {
    hm_parallelogram box = hm_outer_box(c);
    hm_vec2 center = hm_add(hm_position(c), box.center);
    double half_width = fabs(box.half_x.x) + fabs(box.half_y.x) + hm_radius(c) - error;
    double half_height = fabs(box.half_x.y) + fabs(box.half_y.y) + hm_radius(c) - error;
    return bounds.left <= center.x - half_width && center.x + half_width <= bounds.right &&
           bounds.top <= center.y - half_height && center.y + half_height <= bounds.bottom;
}

/// Whether a proxy holds a collider at a time in the last step: in the world, and in the frame of its tree.
static bool proxy_holds(const hm_index *index, int slot, const hm_collider *c, double time, double error) {
    const hm_index_item *item = index->items.items + slot;
    hm_volume volume = hm_volume_of(index, item);
    hm_collider in_frame = *c;
    hm_set_position(&in_frame, hm_along(hm_position(c), index->drift, hm_is_drifting(item) ? 1 - time : 0));
    hm_parallelogram box = hm_outer_box(c);
    hm_vec2 normal = {volume.slab.x, volume.slab.y};
    double center = hm_dot(hm_add(hm_position(&in_frame), box.center), normal);
    double half = fabs(hm_dot(box.half_x, normal)) + fabs(hm_dot(box.half_y, normal)) + hm_radius(c) - error;
    return bounds_hold(item->bounds, c, error) && bounds_hold(volume.bounds, &in_frame, error) &&
           (!hm_has_slab(&volume) || (volume.slab.least <= center - half && center + half <= volume.slab.most));
}

/// Past 2^30 radians, adding a rotation to an angle rounds by more than the snap allowance covers. Parts inherit that.
static bool has_fine_angles(const hm_world_state *state, int slot) {
    for (; slot != HM_NOWHERE; slot = hm_parent_of(state, slot))
        if (fabs(state->placements.items[slot].pose.angle) >= 0x1p30)
            return false;
    return true;
}

/// By sampling poses, so that it shares no bound with the code that it checks.
static bool proxy_holds_sweep(const hm_world_state *state, int slot) {
    const hm_collider *end = &state->placements.items[slot].collider;
    hm_moving_body body;
    bool has_moved = hm_body_in_step(state, slot, state->step, &body);
    double size =
        hm_rough_length(hm_position(end)) + hm_rough_length(body.path.translation) + hm_reach(end) + body.path.detour;
    if (has_moved && hm_can_sweep(&body.path) && has_fine_angles(state, slot))
        for (int i = 0; i < TIME_SAMPLES; i++) {
            hm_collider c = hm_moving_body_at(&body, (double)i / TIME_SAMPLES);
            if (hm_is_solid(&c) && !proxy_holds(&state->index, slot, &c, (double)i / TIME_SAMPLES, size * 0x1p-40))
                return false;
        }
    for (int i = 0; body.route && i < body.route->count; i++) {
        hm_collider c = hm_moving_body_at(&body, body.route->points[i].time);
        if (hm_is_solid(&c) && !proxy_holds(&state->index, slot, &c, body.route->points[i].time, size * 0x1p-40))
            return false;
    }
    return !hm_is_solid(end) || proxy_holds(&state->index, slot, end, 1, hm_reach(end) * 0x1p-40);
}

static void validate_character(const hm_world_state *state, int slot) {
    const hm_character *character = hm_character_in(state, slot);
    const hm_body_head *head = state->heads.items + slot;
    const hm_trajectory *path = hm_trajectory_in(state, slot, state->step);
    HM_ASSERT(state->sources.items[slot].character <= state->characters.count);
    const hm_body_sweep *sweep = hm_sweep_in(state, slot, state->step);
    bool has_route = path->detour > 0 && !sweep->is_chain;
    if (!character) {
        HM_ASSERT(!has_route);
        return;
    }
    HM_ASSERT(character->slot == slot && head->life != HM_DESTROYED);
    HM_ASSERT(head->active_step != state->step + 1 || head->move_kind == HM_NO_MOVE);
    HM_ASSERT(hm_parent_of(state, slot) == HM_NOWHERE);
    if (!has_route)
        return;
    const hm_route *route = character->routes + (state->step & 1);
    for (int i = 1; i < route->count; i++)
        HM_ASSERT(route->points[i - 1].time < route->points[i].time);
    HM_ASSERT(hm_route_end(route).time == 1 && hm_equals(hm_route_end(route).offset, path->translation));
    HM_ASSERT(hm_route_detour(route) <= path->detour);
}

static void validate_part(const hm_world_state *state, int slot) {
    int root = slot, links = 0;
    for (; hm_parent_of(state, root) != HM_NOWHERE && links <= HM_MAX_LINKS; links++)
        root = hm_parent_of(state, root);
    HM_ASSERT(links <= HM_MAX_LINKS && root == hm_root_of_body(state, slot));
    int first = hm_first_part(state, slot);
    HM_ASSERT(first == HM_NOWHERE || hm_parent_of(state, first) == slot);
}

void hm_validate_body(const hm_world_state *state, int slot) {
    validate_part(state, slot);
    validate_character(state, slot);
    const hm_body_placement *placement = state->placements.items + slot;
    hm_collider placed = hm_collider_for_body(state, slot);
    HM_ASSERT(is_same_placement(&placement->collider, &placed));
    HM_ASSERT(hm_needs_proxy(state, slot) == (state->index.items.items[slot].place != HM_NOWHERE));
    HM_ASSERT(state->index.items.items[slot].group == state->heads.items[slot].group);
    // If the next step fails, it has to put it back in the drifting frame.
    HM_ASSERT(!hm_is_drifting(state->index.items.items + slot) ||
              state->heads.items[slot].active_step == state->step + 1);
    if (hm_needs_proxy(state, slot) && hm_is_solid_in(state, slot, state->step))
        HM_ASSERT(proxy_holds_sweep(state, slot));
}

/// Whether what the last step cached about a body still holds.
static bool is_unchanged(const hm_world_state *state, int slot) {
    const hm_body_head *head = state->heads.items + slot;
    const hm_mask *mask = hm_mask_of(&state->placements.items[slot].collider);
    return !(head->active_step == state->step + 1 && head->marks & HM_IS_CHANGED) &&
           (!mask || state->masks.rows.items[hm_row_for(&state->masks, mask)].revision == mask->revision);
}

static void validate_pair(const hm_world_state *state, const hm_pair *pair) {
    int slot_a = hm_key_a(pair->key), slot_b = hm_key_b(pair->key);
    if (!is_unchanged(state, slot_a) || !is_unchanged(state, slot_b))
        return;
    const hm_collider *a = &state->placements.items[slot_a].collider, *b = &state->placements.items[slot_b].collider;
    HM_ASSERT(pair->is_overlapping == hm_overlap(a, b));
    double rounding =
        pair->separation > 0 && hm_is_solid(a) && hm_is_solid(b) ? (hm_reach(a) + hm_reach(b)) * 0x1p-50 : 0;
    HM_ASSERT(!(pair->separation > 0) || hm_distance(a, b, pair->separation) >= pair->separation - rounding);
}

/// Whether to make a check of some cost now, so that it comes to about budget for each step.
static bool is_due(const hm_world_state *state, int64_t cost, int64_t budget) {
    return state->step % (uint64_t)(cost / budget + 1) == 0;
}

void hm_validate_world(const hm_world_state *state) {
    if (is_due(state, state->heads.count, 16 * (int64_t)SAMPLE_SIZE))
        hm_validate_broad_phase(&state->index);
    for (int i = 0; i < state->masks.rows.count; i++) {
        const hm_mask *mask = state->masks.rows.items[i].mask;
        if (mask && is_due(state, (int64_t)mask->width * mask->height * state->masks.mask_count, TEXELS_FOR_A_STEP))
            hm_validate_mask(mask);
    }
    const hm_pair *pairs = state->pairs.items;
    for (int i = 0; i < state->pairs.count; i++) {
        HM_ASSERT(i == 0 || pairs[i - 1].key < pairs[i].key);
        HM_ASSERT(!pairs[i].is_dropped && hm_key_rule(pairs[i].key) < state->rules.count);
        HM_ASSERT(hm_key_a(pairs[i].key) < state->heads.count && hm_key_b(pairs[i].key) < state->heads.count);
    }
    for (int i = 1; i < state->events.count; i++)
        HM_ASSERT(state->events.items[i - 1].impact.time <= state->events.items[i].impact.time);
    int stride = state->heads.count / SAMPLE_SIZE + 1;
    for (int slot = (int)(state->step % (unsigned)stride); slot < state->heads.count; slot += stride)
        if (state->heads.items[slot].life != HM_DESTROYED)
            hm_validate_body(state, slot);
    stride = state->pairs.count / SAMPLE_SIZE + 1;
    for (int i = (int)(state->step % (unsigned)stride); i < state->pairs.count; i += stride)
        validate_pair(state, pairs + i);
}

#endif
