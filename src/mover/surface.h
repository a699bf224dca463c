// A smoothed estimate of a surface, sampled with the character's own shape. So it takes in every body near, thin ones
// too, and leaves out cracks that the character cannot enter.
#pragma once
#include "mover/context.h"

/// How far to sample to each side, in stair steps: far for a steady normal, and near to tell where a slope ends.
enum { HM_FAR_REACH = 8, HM_NEAR_REACH = 3 };

/// In stair steps: how far off a surface the character goes to pass over them.
#define HM_CLEARANCE 1.5

typedef struct hm_surface_estimate {
    hm_vec2 sides[2]; ///< The moves from the contact to another on each side, hm_perp() of the normal last.
    bool is_shut[2];  ///< There is no way at all on that side, whose move is then straight out from the surface.
    hm_vec2 overall;  ///< The unit normal of the line between those two.
    hm_vec2 normal;   ///< The smoothed normal: overall, unless the contact is to one side of a corner.
    bool is_exact;    ///< The hit's own normal is the surface's.
    bool is_straight; ///< It bends by no more than a stair step.
    bool is_concave;
} hm_surface_estimate;

/// reach is in stair steps.
hm_surface_estimate hm_sample_surface(const hm_mover_context *m, const hm_cast_hit *hit, double reach);

HM_INLINE bool hm_is_flush(hm_vec2 side, hm_vec2 normal) { return fabs(hm_dot(side, normal)) < HM_LEAST_MOVE; }

/// Whether a surface that was sampled at HM_FAR_REACH bends, or is cut short to one side.
HM_INLINE bool hm_is_corner(const hm_mover_context *m, const hm_surface_estimate *surface) {
    double shorter = hm_min(hm_length(surface->sides[0]), hm_length(surface->sides[1]));
    return !surface->is_straight || shorter < (HM_FAR_REACH - 1) * m->settings->roughness;
}

/// The unit normal of one side.
HM_INLINE hm_vec2 hm_side_normal(const hm_surface_estimate *surface, int side) {
    return hm_normalize(hm_perp(side ? hm_neg(surface->sides[1]) : surface->sides[0]));
}

/// Whether the character can stand at a hit. If so it gives the floor's normal.
bool hm_is_floor(const hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface,
                 hm_vec2 *normal);

/// Puts the character on a floor.
void hm_stand(hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 normal);

/// Reports a wall or a ceiling, and returns whether it is a wall.
bool hm_report_side(hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 normal);

/// Follows a surface from a hit, as far as a move that presses into it leads or until something else is in the way.
/// With no way along, the result is the hit itself.
hm_cast_hit hm_follow_surface(hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface,
                              hm_vec2 move);

/// Nudges the character round a corner that stops a move head on, if its corner correction reaches.
bool hm_correct_corner(hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface, hm_vec2 move);

/// If sliding along a wall would take the character past an opening that it fits, puts it in the mouth of that, and
/// leaves the rest of the move.
bool hm_enter_doorway(hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface, hm_vec2 *move);
