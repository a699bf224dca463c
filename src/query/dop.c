#include "query/dop.h"

static void add_slab(hm_dop *dop, const hm_convex *piece, hm_vec2 normal) {
    dop->slabs[dop->count].normal = normal;
    dop->slabs[dop->count++].half_width = hm_core_extent(piece, normal) + piece->radius;
}

static bool has_slab(const hm_dop *dop, hm_vec2 normal) {
    for (int i = 0; i < dop->count; i++)
        if (fabs(hm_cross(dop->slabs[i].normal, normal)) < 0x1p-20)
            return true;
    return false;
}

void hm_set_dop(hm_dop *dop, const hm_convex *piece, double reach) {
    dop->center = piece->center, dop->count = 0;
    add_slab(dop, piece, piece->normals[0]), add_slab(dop, piece, piece->normals[1]);
    if (piece->radius == 0)
        return;
    // The normals within reach are at most asin(reach / the core's distance) from that of the nearest point.
    hm_gap gap = hm_exact_gap(&(hm_convex){.normals = {piece->normals[0], piece->normals[1]}}, piece);
    double spread = reach / hm_max(gap.distance + piece->radius, reach);
    for (int i = -HM_DOP_FAN; i <= HM_DOP_FAN; i++) {
        double t = spread * i / HM_DOP_FAN; // The tangent of half the angle.
        hm_vec2 normal = hm_normalize(hm_along(hm_mul(gap.normal, 1 - t * t), hm_perp(gap.normal), 2 * t));
        if (!has_slab(dop, normal))
            add_slab(dop, piece, normal);
    }
}

hm_segment hm_clip_to_dop(hm_segment segment, const hm_dop *dop, int skipped) {
    for (int i = 0; i < dop->count && segment.from < segment.to; i++) {
        if (i == skipped)
            continue;
        double height = hm_dot(hm_sub(segment.start, dop->center), dop->slabs[i].normal);
        double rise = hm_dot(segment.direction, dop->slabs[i].normal), half = copysign(dop->slabs[i].half_width, rise);
        if (rise != 0) {
            segment.from = hm_max(segment.from, (-half - height) / rise);
            segment.to = hm_min(segment.to, (half - height) / rise);
        } else if (fabs(height) > fabs(half)) {
            segment.to = segment.from;
        }
    }
    return segment;
}
