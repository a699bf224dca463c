// Where a scene's bodies are at any time, and the calls that take them there in a world.
#pragma once
#include "cli/scene/scene.h"

/// Whether it has no parent and does not grow, so that one hm_motion describes a step.
bool is_rigid(const scene_body *body);
const scene_body *root_of(const scene_body *body);

/// Any shape, at a body's pose in the world at a time.
hm_collider place_at_time(hm_shape shape, const scene_body *body, double time);
hm_vec2 position_at_time(const scene_body *body, double time);

/// Upper bounds, in px, as seen from the position of a body's root.
typedef struct excursion {
    double reach; ///< How far away it gets.
    double speed; ///< How far it goes in a step.
} excursion;

/// For the points within radius texels of a body's pivot, between two times.
excursion excursion_of(const scene_body *body, double radius, double from, double to);

/// Gives a world's body the local pose of a time, under parent unless that has id 0.
hm_status pose_in_world(hm_world *world, hm_body handle, hm_body parent, const scene_body *body, double time);

/// Asks for the move and the growth of a step.
hm_status move_in_world(hm_world *world, hm_body handle, const scene_body *body, int step);

/// By the library's own trigonometry, which is the same on every machine.
hm_vec2 direction_of(double angle);
