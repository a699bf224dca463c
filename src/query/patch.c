#include "query/patch.h"

#include <float.h>
#include <string.h>

void hm_set_parallelogram(hm_patch *polygon, hm_vec2 center, hm_vec2 half_x, hm_vec2 half_y) {
    hm_vec2 low = hm_sub(center, half_y), high = hm_add(center, half_y);
    polygon->count = 4;
    polygon->corners[0] = hm_sub(low, half_x), polygon->corners[1] = hm_add(low, half_x);
    polygon->corners[2] = hm_add(high, half_x), polygon->corners[3] = hm_sub(high, half_x);
}

void hm_clip_patch(hm_patch *polygon, hm_vec2 normal, double limit) {
    int count = polygon->count;
    hm_vec2 corners[HM_MAX_CORNERS];
    double heights[HM_MAX_CORNERS];
    unsigned outside = 0;
    for (int i = 0; i < count; i++) {
        corners[i] = polygon->corners[i];
        heights[i] = hm_dot(normal, corners[i]) - limit;
        outside |= (unsigned)(heights[i] > 0) << i;
    }
    if (!outside)
        return;
    // Corners are placed first, with a space at each edge that crosses, so that nothing branches on a corner's side.
    // Rounding can make the line cross a sliver more than twice, so the room is checked all the same.
    unsigned crossing = (outside ^ (outside << 1 | outside >> (count - 1))) & ((1u << count) - 1);
    hm_vec2 spare, *spaces[HM_MAX_CORNERS];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        spaces[i] = kept < HM_MAX_CORNERS ? polygon->corners + kept : &spare;
        kept += (int)(crossing >> i & 1);
        *(kept < HM_MAX_CORNERS ? polygon->corners + kept : &spare) = corners[i];
        kept += (int)(~outside >> i & 1);
    }
    HM_EACH_LANE (i, crossing) {
        unsigned before = (i ? i : (unsigned)count) - 1;
        double along = heights[before] / (heights[before] - heights[i]);
        *spaces[i] = hm_along(corners[before], hm_sub(corners[i], corners[before]), along);
    }
    polygon->count = hm_min_int(kept, HM_MAX_CORNERS);
}

void hm_split_patch(hm_patch *polygon, hm_vec2 normal, double limit, hm_patch *outside) {
    // Every point is written to both sides, and counted only where it belongs, so that nothing branches on the side.
    hm_vec2 kept[2 * HM_MAX_CORNERS + 1], lost[2 * HM_MAX_CORNERS + 1], from = polygon->corners[polygon->count - 1];
    int kept_count = 0, lost_count = 0;
    double from_height = hm_dot(normal, from) - limit;
    for (int i = 0; i < polygon->count; i++) {
        hm_vec2 to = polygon->corners[i];
        double height = hm_dot(normal, to) - limit;
        int crosses = ((from_height < 0) & (height > 0)) | ((from_height > 0) & (height < 0));
        double along = fabs(from_height) / (fabs(from_height) + fabs(height) + DBL_MIN);
        kept[kept_count] = lost[lost_count] = hm_along(from, hm_sub(to, from), along);
        kept_count += crosses, lost_count += crosses;
        kept[kept_count] = lost[lost_count] = to;
        kept_count += height <= 0, lost_count += height >= 0;
        from = to, from_height = height;
    }
    // Rounding can make the line cross a sliver more than twice.
    polygon->count = hm_min_int(kept_count, HM_MAX_CORNERS), outside->count = hm_min_int(lost_count, HM_MAX_CORNERS);
    memcpy(polygon->corners, kept, sizeof polygon->corners);
    memcpy(outside->corners, lost, sizeof outside->corners);
}

void hm_clip_to_core(hm_patch *polygon, const hm_convex *piece, double slack) {
    for (int i = 0; i < 2; i++) {
        hm_vec2 normal = piece->normals[i];
        double middle = hm_dot(normal, piece->center), extent = hm_core_extent(piece, normal) + slack;
        hm_clip_patch(polygon, normal, extent + middle);
        hm_clip_patch(polygon, hm_neg(normal), extent - middle);
    }
}

double hm_patch_area(const hm_patch *polygon) {
    const hm_vec2 *corners = polygon->corners;
    double twice = 0;
    for (int i = 2; i < polygon->count; i++)
        twice += hm_cross(hm_sub(corners[i - 1], corners[0]), hm_sub(corners[i], corners[0]));
    return fabs(twice) / 2;
}

hm_vec2 hm_nearest_on_outline(const hm_patch *polygon) {
    hm_vec2 nearest = polygon->corners[0];
    for (int i = 0, before = polygon->count - 1; i < polygon->count; before = i++) {
        hm_vec2 from = polygon->corners[before], edge = hm_sub(polygon->corners[i], from);
        double along = -hm_dot(from, edge), squared = hm_dot(edge, edge);
        hm_vec2 point = along > 0 && along < squared ? hm_mul(hm_perp(edge), hm_cross(edge, from) / squared) : from;
        if (hm_dot(point, point) < hm_dot(nearest, nearest))
            nearest = point;
    }
    return nearest;
}
