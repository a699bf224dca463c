// Reading bodies.
#include "world/change.h"
#include "world/nearby.h"
#include "world/placement.h"
#include "world/world.h"

static int slot_of(const hm_world *world, hm_body body) { return world ? hm_slot_of(&world->state, body) : HM_NOWHERE; }

bool hm_body_is_valid(const hm_world *world, hm_body body) { return slot_of(world, body) != HM_NOWHERE; }

hm_body hm_world_next_body(const hm_world *world, hm_body after) {
    for (int slot = (int)(after.id & HM_SLOT_MASK); world && slot < world->state.heads.count; slot++)
        if (world->state.heads.items[slot].life != HM_DESTROYED)
            return (hm_body){world->state.heads.items[slot].id};
    return (hm_body){0};
}

int hm_world_bodies(const hm_world *world, hm_body *bodies, int capacity) {
    int count = 0;
    for (hm_body body = hm_world_next_body(world, (hm_body){0}); body.id; body = hm_world_next_body(world, body)) {
        if (bodies && count < capacity)
            bodies[count] = body;
        count++;
    }
    return count;
}

hm_body hm_body_parent(const hm_world *world, hm_body body) {
    int slot = slot_of(world, body), parent = slot == HM_NOWHERE ? HM_NOWHERE : hm_parent_of(&world->state, slot);
    return (hm_body){parent == HM_NOWHERE ? 0 : world->state.heads.items[parent].id};
}

hm_pose hm_body_local_pose(const hm_world *world, hm_body body) {
    int slot = slot_of(world, body);
    return slot == HM_NOWHERE ? (hm_pose){.angle = 0} : world->state.placements.items[slot].pose;
}

hm_pose hm_body_pose(const hm_world *world, hm_body body) {
    int slot = slot_of(world, body);
    if (slot == HM_NOWHERE || hm_parent_of(&world->state, slot) == HM_NOWHERE)
        return hm_body_local_pose(world, body);
    hm_transform matrix = hm_matrix_of(&world->state.placements.items[slot].collider);
    return hm_pose_of_matrix(&matrix);
}

hm_shape hm_body_shape(const hm_world *world, hm_body body) {
    int slot = slot_of(world, body);
    return slot == HM_NOWHERE ? (hm_shape){.kind = HM_SHAPE_NONE} : world->state.sources.items[slot].shape;
}

static hm_collider if_valid(const hm_collider *c) {
    return c->internal.shape.kind != HM_SHAPE_NONE ? *c : (hm_collider){0};
}

hm_collider hm_body_collider(const hm_world *world, hm_body body) {
    int slot = slot_of(world, body);
    return slot == HM_NOWHERE ? (hm_collider){0} : if_valid(&world->state.placements.items[slot].collider);
}

hm_collider hm_body_collider_at(const hm_world *world, hm_body body, double time) {
    int slot = slot_of(world, body);
    hm_moving_body moving;
    if (slot == HM_NOWHERE || isnan(time))
        return (hm_collider){0};
    if (time >= 1 || !hm_body_in_step(&world->state, slot, world->state.step, &moving))
        return hm_body_collider(world, body);
    hm_collider c = hm_moving_body_at(&moving, hm_max(time, 0));
    return hm_rough_length(hm_position(&c)) <= HM_MAX_COORDINATE ? if_valid(&c) : (hm_collider){0};
}

hm_motion hm_body_motion(const hm_world *world, hm_body body) {
    int slot = slot_of(world, body);
    return hm_motion_of(slot == HM_NOWHERE ? &HM_AT_REST : hm_trajectory_in(&world->state, slot, world->state.step));
}

int hm_body_layer(const hm_world *world, hm_body body) {
    int slot = slot_of(world, body);
    return slot == HM_NOWHERE ? -1 : world->state.heads.items[slot].layer;
}

uint64_t hm_body_group(const hm_world *world, hm_body body) {
    int slot = slot_of(world, body);
    return slot == HM_NOWHERE ? 0 : world->state.heads.items[slot].group;
}

bool hm_body_is_enabled(const hm_world *world, hm_body body) {
    int slot = slot_of(world, body);
    return slot != HM_NOWHERE && world->state.heads.items[slot].life != HM_DISABLED;
}

uint64_t hm_body_user_data(const hm_world *world, hm_body body) {
    int slot = slot_of(world, body);
    return slot == HM_NOWHERE ? 0 : world->state.heads.items[slot].user_data;
}
