// Patches: small convex polygons, and cutting them with lines.
#pragma once
#include "query/convex.h"

enum { HM_MAX_CORNERS = 16 };

typedef struct hm_patch {
    int count;
    hm_vec2 corners[HM_MAX_CORNERS];
} hm_patch;

void hm_set_parallelogram(hm_patch *polygon, hm_vec2 center, hm_vec2 half_x, hm_vec2 half_y);

/// Keeps the part where dot(normal, point) <= limit. A cut adds one corner at most, so leave room for that.
void hm_clip_patch(hm_patch *polygon, hm_vec2 normal, double limit);

/// As hm_clip_patch, and the part that is cut off goes to outside. The polygon has room for one more corner.
void hm_split_patch(hm_patch *polygon, hm_vec2 normal, double limit, hm_patch *outside);

/// Keeps the part within slack px of a piece's parallelogram.
void hm_clip_to_core(hm_patch *polygon, const hm_convex *piece, double slack);

double hm_patch_area(const hm_patch *polygon);

/// The point of the outline nearest (0, 0). The polygon is not empty.
hm_vec2 hm_nearest_on_outline(const hm_patch *polygon);
