#include "sweep/trajectory.h"

hm_collider hm_collider_at(const hm_collider *c, const hm_trajectory *path, double time) {
    hm_collider moved = *c;
    hm_set_position(&moved, hm_along(hm_position(c), path->translation, time));
    if (!hm_is_linear(path)) {
        double from = c->internal.placement[HM_AT_ANGLE], to = from + path->rotation * time;
        hm_vec2 rotation = hm_unrotate(hm_snapped_rotation(to), hm_pose_rotation(from));
        hm_vec2 x_axis = hm_rotate(hm_x_axis(c), rotation), y_axis = hm_rotate(hm_y_axis(c), rotation);
        hm_set_matrix(&moved, (hm_transform){x_axis, y_axis, hm_position(&moved)}, to);
    }
    return moved;
}

hm_collider hm_relative_collider_at(const hm_relative_trajectory *r, int which, const hm_collider *c, double time,
                                    hm_vec2 position) {
    hm_collider moved = hm_collider_at(c, &(hm_trajectory){{0, 0}, r->rotations[which], 0}, time);
    hm_set_position(&moved, position);
    return moved;
}
