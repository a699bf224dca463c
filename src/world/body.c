// Making, changing and destroying bodies.
#include "base/error.h"
#include "world/change.h"
#include "world/parts.h"

hm_body_def hm_default_body_def(void) { return (hm_body_def){.pose = hm_pose_at(0, 0, 0)}; }

static bool is_valid_shape(const hm_shape *shape) {
    if (shape->kind == HM_SHAPE_ROUNDED_BOX)
        return hm_is_finite(shape->pivot) && hm_is_finite(shape->size) && isfinite(shape->radius) &&
               shape->size.x >= 0 && shape->size.y >= 0 && shape->radius >= 0;
    return (shape->kind == HM_SHAPE_NONE || shape->kind == HM_SHAPE_MASK) && hm_is_finite(shape->pivot);
}

static const hm_mask *mask_in(const hm_shape *shape) { return shape->kind == HM_SHAPE_MASK ? shape->mask : NULL; }

static bool reserve_mask(hm_world *world, const hm_shape *shape) {
    return !mask_in(shape) || hm_mask_table_reserve(&world->state.masks, &world->allocator);
}

static void join_users(hm_world_state *state, int slot, const hm_mask *mask) {
    hm_mask_use *row = hm_mask_table_row(&state->masks, mask);
    hm_body_source *sources = state->sources.items;
    sources[slot].previous_user = HM_NOWHERE, sources[slot].next_user = row->first_user;
    if (row->first_user != HM_NOWHERE)
        sources[row->first_user].previous_user = slot;
    row->first_user = slot;
}

static void leave_users(hm_world_state *state, int slot, const hm_mask *mask) {
    hm_body_source *sources = state->sources.items;
    int previous = sources[slot].previous_user, next = sources[slot].next_user;
    if (next != HM_NOWHERE)
        sources[next].previous_user = previous;
    if (previous != HM_NOWHERE) {
        sources[previous].next_user = next;
        return;
    }
    hm_mask_use *row = hm_mask_table_row(&state->masks, mask);
    row->first_user = next;
    if (next == HM_NOWHERE)
        hm_mask_table_remove(&state->masks, row);
}

/// After reserve_mask.
static void set_source_shape(hm_world_state *state, int slot, hm_shape shape) {
    const hm_mask *old = mask_in(&state->sources.items[slot].shape), *mask = mask_in(&shape);
    if (old && old != mask)
        leave_users(state, slot, old);
    if (mask && old != mask)
        join_users(state, slot, mask);
    state->sources.items[slot].shape = shape;
}

static hm_status check_def(const hm_body_def *def, hm_error *error) {
    if ((unsigned)def->layer >= HM_LAYER_COUNT)
        return hm_fail(error, HM_INVALID_ARGUMENT, "layer %d is not from 0 to %d", def->layer, HM_LAYER_COUNT - 1);
    if (!is_valid_shape(&def->shape))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the shape has a NaN, an infinity, a negative size or no kind");
    if (!hm_is_finite_pose(&def->pose))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the pose has a NaN or an infinity");
    if (!hm_is_valid_pose(&def->pose))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the pose's scale is (0, 0): make it with hm_pose_at()");
    return HM_OK;
}

static hm_status prepare_body(hm_world *world, const hm_body_def *def, hm_error *error) {
    if (!world)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the world is NULL");
    if (check_def(def, error) != HM_OK)
        return HM_INVALID_ARGUMENT;
    bool needs_slot = world->state.first_free == HM_NOWHERE;
    if (needs_slot && world->state.heads.count == HM_MAX_BODIES)
        return hm_fail(error, HM_OVER_LIMIT, "a world holds at most %d bodies", HM_MAX_BODIES);
    if (!reserve_mask(world, &def->shape) || (needs_slot && !hm_state_add_slot(&world->state, &world->allocator)))
        return hm_fail(error, HM_OUT_OF_MEMORY, "no memory for another body");
    return HM_OK;
}

hm_body hm_body_create(hm_world *world, const hm_body_def *def, hm_error *error) {
    hm_body_def settings = def ? *def : hm_default_body_def();
    if (prepare_body(world, &settings, error) != HM_OK)
        return (hm_body){0};
    hm_world_state *state = &world->state;
    int slot = state->first_free;
    hm_body_head *head = hm_activate(state, slot, HM_IS_NEW);
    state->first_free = head->next_unused;
    head->user_data = settings.user_data, head->group = settings.group;
    hm_index_set_group(&state->index, slot, settings.group);
    head->layer = (uint8_t)settings.layer, head->life = settings.disabled ? HM_DISABLED : HM_ENABLED;
    state->placements.items[slot].pose = settings.pose;
    state->sources.items[slot].axes = HM_NO_AXES;
    set_source_shape(state, slot, settings.shape);
    hm_settle_body(state, slot, &HM_AT_REST);
    return (hm_body){head->id};
}

static void destroy(hm_world_state *state, int slot) {
    while (hm_first_part(state, slot) != HM_NOWHERE)
        destroy(state, hm_first_part(state, slot));
    hm_remove_part(state, slot);
    hm_body_head *head = hm_activate(state, slot, 0);
    head->life = HM_DESTROYED, head->move_kind = HM_NO_MOVE;
    hm_state_remove_character(state, slot);
    set_source_shape(state, slot, (hm_shape){.kind = HM_SHAPE_NONE});
    hm_settle_body(state, slot, &HM_AT_REST);
    if (head->marks & HM_IS_NEW) {
        hm_state_free_slot(state, slot);
    } else {
        head->next_unused = state->first_destroyed;
        state->first_destroyed = slot;
    }
}

hm_status hm_body_destroy(hm_world *world, hm_body body) {
    int slot = 0;
    hm_status status = hm_find_body(world, body, &slot);
    if (status == HM_OK)
        destroy(&world->state, slot);
    return status;
}

/// hm_find_body, for a call whose other arguments have been checked.
static hm_status find_if(bool is_valid, const hm_world *world, hm_body body, int *slot) {
    hm_status status = hm_find_body(world, body, slot);
    return status == HM_OK && !is_valid ? HM_INVALID_ARGUMENT : status;
}

static bool is_same_shape(const hm_shape *a, const hm_shape *b) {
    return a->kind == b->kind && a->mask == b->mask && hm_equals(a->pivot, b->pivot) && hm_equals(a->size, b->size) &&
           a->radius == b->radius;
}

hm_status hm_body_set_shape(hm_world *world, hm_body body, hm_shape shape) {
    int slot = 0;
    hm_status status = find_if(is_valid_shape(&shape), world, body, &slot);
    if (status != HM_OK || is_same_shape(&shape, &world->state.sources.items[slot].shape))
        return status;
    if (!reserve_mask(world, &shape))
        return HM_OUT_OF_MEMORY;
    set_source_shape(&world->state, slot, shape);
    hm_reshape_body(&world->state, slot);
    return HM_OK;
}

hm_status hm_body_set_scale(hm_world *world, hm_body body, hm_vec2 scale) {
    int slot = 0;
    hm_status status = find_if(hm_is_finite(scale), world, body, &slot);
    if (status != HM_OK)
        return status;
    hm_world_state *state = &world->state;
    hm_cancel_growth(state, slot);
    if (state->sources.items[slot].axes.has_matrix || !hm_equals(scale, state->placements.items[slot].pose.scale)) {
        state->placements.items[slot].pose.scale = scale, state->sources.items[slot].axes = HM_NO_AXES;
        hm_rescale_body(state, slot);
    }
    return HM_OK;
}

hm_status hm_body_teleport(hm_world *world, hm_body body, const hm_pose *pose) {
    int slot = 0;
    hm_status status = find_if(pose && hm_is_valid_pose(pose), world, body, &slot);
    if (status == HM_OK)
        hm_teleport_body(&world->state, slot, pose, &HM_NO_AXES);
    return status;
}

hm_status hm_body_teleport_transform(hm_world *world, hm_body body, const hm_transform *transform) {
    int slot = 0;
    hm_status status = find_if(transform && hm_is_valid_matrix(transform), world, body, &slot);
    if (status == HM_OK)
        hm_teleport_to_matrix(&world->state, slot, transform);
    return status;
}

hm_status hm_body_set_layer(hm_world *world, hm_body body, int layer) {
    int slot = 0;
    hm_status status = find_if((unsigned)layer < HM_LAYER_COUNT, world, body, &slot);
    if (status == HM_OK && world->state.heads.items[slot].layer != layer) {
        world->state.heads.items[slot].layer = (uint8_t)layer;
        hm_change_tree(&world->state, slot);
    }
    return status;
}

hm_status hm_body_set_enabled(hm_world *world, hm_body body, bool enabled) {
    int slot = 0;
    hm_status status = hm_find_body(world, body, &slot);
    if (status == HM_OK)
        hm_set_enabled(&world->state, slot, enabled);
    return status;
}

hm_status hm_body_set_group(hm_world *world, hm_body body, uint64_t group) {
    int slot = 0;
    hm_status status = hm_find_body(world, body, &slot);
    if (status == HM_OK && world->state.heads.items[slot].group != group) {
        hm_activate(&world->state, slot, HM_IS_CHANGED | HM_IS_MOVED_PROXY)->group = group;
        hm_index_set_group(&world->state.index, slot, group);
        if (group)
            hm_part_pairs(&world->state, slot, group);
    }
    return status;
}

hm_status hm_body_set_user_data(hm_world *world, hm_body body, uint64_t user_data) {
    int slot = 0;
    hm_status status = hm_find_body(world, body, &slot);
    if (status == HM_OK)
        world->state.heads.items[slot].user_data = user_data;
    return status;
}
