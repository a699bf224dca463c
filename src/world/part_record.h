// What the world keeps of a body that has had a parent, a part or a growth. Other bodies have no such record.
#pragma once
#include "sweep/chain.h"

/// A local matrix's axes, where a pose alone does not give them.
typedef struct hm_body_axes {
    hm_vec2 x_axis, y_axis; ///< If has_matrix, those at angle.
    double angle;
    bool has_matrix;
} hm_body_axes;

static const hm_body_axes HM_NO_AXES = {{0, 0}, {0, 0}, 0, false};

/// What a step ends a body's scale and axes at.
typedef struct hm_growth {
    uint64_t step;
    hm_vec2 scale;
    hm_body_axes axes;
} hm_growth;

typedef struct hm_part_motion {
    uint64_t step; ///< That in which the link's joint is the body's own move. In any other, joining makes the joint.
    double start_angle, turn;
    hm_link link;
} hm_part_motion;

/// Records never move within their array, since links refer to one another by distance.
typedef struct hm_part {
    int parent, root, first_part, previous_sibling; ///< Slots, or HM_NOWHERE.
    int next_sibling;                               ///< In a free record, the number of the next free one, or 0.
    hm_growth growth;
    hm_pose pose_before; ///< With the next, for a step that fails.
    hm_body_axes axes_before;
    hm_part_motion motions[2]; ///< For even and odd steps.
} hm_part;
