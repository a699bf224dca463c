#include "sweep/moving_body.h"

#include "sweep/sweep.h"

hm_vec2 hm_displacement(const hm_moving_body *body, hm_vec2 point, hm_interval times) {
    hm_trajectory part = hm_trajectory_part(&body->path, times);
    hm_vec2 pivot = hm_along(hm_position(&body->start), body->path.translation, times.from);
    return hm_point_displacement(&part, hm_sub(point, pivot));
}

bool hm_sweep_during(const hm_collider *a, hm_vec2 translation, const hm_moving_body *b, hm_interval times,
                     hm_impact *impact) {
    hm_collider start = hm_moving_body_at(b, times.from);
    hm_trajectory a_path = hm_linear_trajectory(translation), b_path = hm_trajectory_part(&b->path, times);
    return hm_sweep_along(a, &a_path, &start, &b_path, impact);
}
