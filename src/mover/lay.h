// The lay of a surface, felt with the character's own shape. So it takes in every body near, thin ones too, and leaves
// out cracks that the character cannot enter.
#pragma once
#include "mover/trip.h"

/// How far to feel to each side, in stair steps: far for a steady normal, and near to tell where a slope ends.
enum { HM_FEEL_FAR = 8, HM_FEEL_NEAR = 3 };

typedef struct hm_lay {
    hm_vec2 sides[2]; ///< The moves from the contact to another on each side, hm_perp() of the normal last.
    bool is_shut[2];  ///< There is no way at all on that side, whose move is then straight out from the surface.
    hm_vec2 overall;  ///< The unit normal of the line between those two.
    hm_vec2 normal;   ///< The smoothed normal: overall, unless the contact is to one side of a corner.
    bool is_exact;    ///< The touch's own normal is the surface's.
    bool is_straight; ///< It bends by no more than a stair step.
    bool is_hollow;
} hm_lay;

/// reach is in stair steps.
hm_lay hm_feel(const hm_trip *trip, const hm_touch *touch, double reach);

/// The unit normal of one side.
HM_INLINE hm_vec2 hm_side_normal(const hm_lay *lay, int side) {
    return hm_normalize(hm_perp(side ? hm_neg(lay->sides[1]) : lay->sides[0]));
}

/// Whether the character can stand at a touch. If so it gives the floor's normal.
bool hm_is_floor(const hm_trip *trip, const hm_touch *touch, const hm_lay *lay, hm_vec2 *normal);

/// Puts the character on a floor.
void hm_stand(hm_trip *trip, const hm_touch *touch, hm_vec2 normal);

/// Reports a wall or a ceiling, and returns whether it is a wall.
bool hm_report_side(hm_trip *trip, const hm_touch *touch, hm_vec2 normal);

/// Follows a surface from a touch, as far as a move that presses into it leads or until something else is in the way.
/// With no way along, the result is the touch itself.
hm_touch hm_slip(hm_trip *trip, const hm_touch *touch, const hm_lay *lay, hm_vec2 move);
