// What a pending move comes to.
#pragma once
#include "world/state.h"

#include <float.h>

/// A sum of finite numbers, kept finite.
HM_INLINE double hm_finite_sum(double a, double b) { return hm_clamp(a + b, -DBL_MAX, DBL_MAX); }

/// From one angle to another, the shorter way round.
HM_INLINE double hm_shorter_turn(double from, double to) {
    double turn = to - from;
    if (HM_LIKELY(fabs(turn) <= HM_PI))
        return turn;
    turn = fmod(fmod(to, 2 * HM_PI) - fmod(from, 2 * HM_PI), 2 * HM_PI);
    return fabs(turn) <= HM_PI ? turn : turn - copysign(2 * HM_PI, turn);
}

/// For an active body that has a pending move.
HM_INLINE hm_motion hm_pending_motion(const hm_body_head *head, const hm_pose *pose) {
    if (head->move_kind == HM_MOVE_BY)
        return head->move.by;
    const hm_move_target *end = &head->move.target;
    hm_vec2 shift = {hm_finite_sum(end->position.x, -pose->position.x),
                     hm_finite_sum(end->position.y, -pose->position.y)};
    return (hm_motion){shift, hm_shorter_turn(pose->angle, end->angle)};
}

/// Where that move ends.
HM_INLINE hm_move_target hm_pending_target(const hm_body_head *head, const hm_pose *pose) {
    if (head->move_kind == HM_MOVE_TO)
        return head->move.target;
    const hm_motion *by = &head->move.by;
    hm_vec2 position = {hm_finite_sum(pose->position.x, by->shift.x), hm_finite_sum(pose->position.y, by->shift.y)};
    return (hm_move_target){position, pose->angle + by->turn};
}
