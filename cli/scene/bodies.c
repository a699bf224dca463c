#include "cli/scene/bodies.h"
#include "cli/geometry.h"

#include <hitmask/parts.h>

bool is_rigid(const scene_body *body) { return !body->parent && !body_grows(body); }

const scene_body *root_of(const scene_body *body) {
    while (body->parent)
        body = body->parent;
    return body;
}

hm_vec2 direction_of(double angle) {
    hm_collider turned = hm_place(hm_shape_point(), 0, 0, angle);
    return hm_collider_to_world(&turned, vec2(1, 0));
}

static hm_pose local_pose(const scene_body *body, double time) {
    return (hm_pose){along(body->pose.position, body->motion.shift, time), body->pose.angle + body->motion.turn * time,
                     body_scale(body, time)};
}

static hm_vec2 scaled_and_turned(hm_vec2 v, hm_vec2 scale, hm_vec2 axis) {
    double x = v.x * scale.x, y = v.y * scale.y;
    return vec2(x * axis.x - y * axis.y, x * axis.y + y * axis.x);
}

static hm_transform world_matrix(const scene_body *body, double time) {
    hm_transform matrix = {{1, 0}, {0, 1}, {0, 0}};
    for (; body; body = body->parent) {
        hm_pose pose = local_pose(body, time);
        hm_vec2 axis = direction_of(pose.angle);
        matrix.x_axis = scaled_and_turned(matrix.x_axis, pose.scale, axis);
        matrix.y_axis = scaled_and_turned(matrix.y_axis, pose.scale, axis);
        matrix.origin = along(pose.position, scaled_and_turned(matrix.origin, pose.scale, axis), 1);
    }
    return matrix;
}

hm_collider place_at_time(hm_shape shape, const scene_body *body, double time) {
    if (body->parent) {
        hm_transform matrix = world_matrix(body, time);
        return hm_place_transform(shape, &matrix);
    }
    hm_pose pose = local_pose(body, time);
    return hm_place_pose(shape, &pose);
}

hm_vec2 position_at_time(const scene_body *body, double time) { return world_matrix(body, time).origin; }

excursion excursion_of(const scene_body *body, double radius, double from, double to) {
    excursion most = {radius, 0};
    for (; body; body = body->parent) {
        double scale = body_largest_scale(body, from, to), growth = fmax(fabs(body->growth.x), fabs(body->growth.y));
        most.speed = fabs(body->motion.turn) * (most.reach * scale) + growth * most.reach + scale * most.speed;
        most.reach *= scale;
        if (body->parent) {
            most.speed += length_of(body->motion.shift);
            most.reach += fmax(length_of(local_pose(body, from).position), length_of(local_pose(body, to).position));
        }
    }
    return most;
}

hm_status pose_in_world(hm_world *world, hm_body handle, hm_body parent, const scene_body *body, double time) {
    // The scale is set apart, since a pose with one of (0, 0) is refused as unset.
    hm_pose pose = local_pose(body, time), unscaled = {pose.position, pose.angle, {1, 1}};
    hm_status status =
        parent.id ? hm_body_attach(world, handle, parent, &unscaled) : hm_body_teleport(world, handle, &unscaled);
    return status == HM_OK ? hm_body_set_scale(world, handle, pose.scale) : status;
}

hm_status move_in_world(hm_world *world, hm_body handle, const scene_body *body, int step) {
    hm_status status = HM_OK;
    if (body->motion.shift.x != 0 || body->motion.shift.y != 0 || body->motion.turn != 0)
        status = hm_body_move_by(world, handle, body->motion.shift, body->motion.turn);
    return status == HM_OK && body_grows(body) ? hm_body_scale_to(world, handle, body_scale(body, step)) : status;
}
