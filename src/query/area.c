// The area that two colliders share: the sum over their leaves, which do not overlap one another.
#include "base/angle.h"
#include "query/overlap.h"
#include "query/patch.h"

#include <hitmask/query.h>

/// Where two curved outlines meet, one is cut into this many triangles a turn.
enum { TRIANGLES_PER_TURN = 256 };

/// Twice the signed area of the triangle (0, 0), from, to that lies within radius of (0, 0).
static double fan_area(hm_vec2 from, hm_vec2 to, double radius) {
    hm_vec2 edge = hm_sub(to, from);
    double squared = hm_dot(edge, edge);
    if (squared == 0)
        return 0;
    double height = hm_cross(from, edge), middle = -hm_dot(from, edge) / squared;
    double half_chord = sqrt(hm_max(radius * radius * squared - height * height, 0)) / squared;
    double enter = hm_clamp(middle - half_chord, 0, 1), leave = hm_clamp(middle + half_chord, 0, 1);
    hm_vec2 in = hm_along(from, edge, enter), out = hm_along(from, edge, leave);
    double angle = enter > 0 ? hm_atan2(hm_cross(from, in), hm_dot(from, in)) : 0;
    angle += leave < 1 ? hm_atan2(hm_cross(out, to), hm_dot(out, to)) : 0;
    return hm_cross(in, out) + radius * radius * angle;
}

static double area_in_disc(const hm_patch *polygon, hm_vec2 center, double radius) {
    double twice = 0;
    for (int i = 0, before = polygon->count - 1; i < polygon->count; before = i++)
        twice += fan_area(hm_sub(polygon->corners[before], center), hm_sub(polygon->corners[i], center), radius);
    return fabs(twice) / 2;
}

/// One side of a rounded piece. A slab lies outside it, and a sector of a disc beyond its end.
typedef struct rim {
    hm_vec2 middle, half, normal; ///< half points toward the end.
    hm_vec2 next_normal;
} rim;

static rim rim_of(const hm_convex *piece, int index) {
    double sign = index < 2 ? 1 : -1;
    hm_vec2 half_x = hm_mul(piece->half_x, sign), half_y = hm_mul(piece->half_y, sign);
    hm_vec2 x_normal = hm_mul(piece->normals[0], sign), y_normal = hm_mul(piece->normals[1], sign);
    if (index % 2 == 0)
        return (rim){hm_add(piece->center, half_x), half_y, x_normal, y_normal};
    return (rim){hm_add(piece->center, half_y), hm_neg(half_x), y_normal, hm_neg(x_normal)};
}

static hm_convex slab_of(const rim *side, double radius) {
    hm_vec2 half = hm_mul(side->normal, radius / 2);
    return (hm_convex){hm_add(side->middle, half), half, side->half, {side->normal, hm_perp(side->normal)}, 0};
}

static double area_in_core(hm_patch polygon, const hm_convex *piece) {
    hm_clip_to_core(&polygon, piece, 0);
    return hm_patch_area(&polygon);
}

static double area_in_sector(hm_patch polygon, const rim *side, double radius) {
    hm_vec2 corner = hm_add(side->middle, side->half);
    double way_round = copysign(1, hm_cross(side->normal, side->next_normal));
    hm_vec2 behind = hm_mul(hm_perp(side->normal), -way_round), ahead = hm_mul(hm_perp(side->next_normal), way_round);
    hm_clip_patch(&polygon, behind, hm_dot(behind, corner));
    hm_clip_patch(&polygon, ahead, hm_dot(ahead, corner));
    return area_in_disc(&polygon, corner, radius);
}

static double area_in_piece(const hm_patch *polygon, const hm_convex *piece) {
    if (piece->radius == 0)
        return area_in_core(*polygon, piece);
    if (hm_dot(piece->half_x, piece->half_x) + hm_dot(piece->half_y, piece->half_y) == 0)
        return area_in_disc(polygon, piece->center, piece->radius);
    double area = area_in_core(*polygon, piece);
    for (int i = 0; i < 4; i++) {
        rim side = rim_of(piece, i);
        hm_convex slab = slab_of(&side, piece->radius);
        area += area_in_core(*polygon, &slab) + area_in_sector(*polygon, &side, piece->radius);
    }
    return area;
}

static double core_area_in_piece(const hm_convex *core, const hm_convex *piece) {
    hm_patch polygon;
    hm_set_parallelogram(&polygon, core->center, core->half_x, core->half_y);
    return area_in_piece(&polygon, piece);
}

static double sector_area_in_piece(const rim *side, double radius, const hm_convex *piece) {
    double angle = hm_atan2(hm_cross(side->normal, side->next_normal), hm_dot(side->normal, side->next_normal));
    int count = (int)hm_clamp(fabs(angle) / (2 * HM_PI) * TRIANGLES_PER_TURN, 0, TRIANGLES_PER_TURN) + 1;
    hm_vec2 step = hm_rotation(angle / count), corner = hm_add(side->middle, side->half);
    if (step.y == 0)
        return 0;
    // Spokes a little too long give each triangle the area of its sector.
    hm_vec2 spoke = hm_mul(side->normal, radius * sqrt(angle / count / step.y));
    double area = 0;
    for (int i = 0; i < count; i++) {
        hm_vec2 next = hm_rotate(spoke, step);
        area += area_in_piece(&(hm_patch){3, {corner, hm_add(corner, spoke), hm_add(corner, next)}}, piece);
        spoke = next;
    }
    return area;
}

/// blunt has the larger radius, and is the one whose curves are followed exactly.
static double shared_area(const hm_convex *sharp, const hm_convex *blunt) {
    double area = core_area_in_piece(sharp, blunt);
    for (int i = 0; sharp->radius > 0 && i < 4; i++) {
        rim side = rim_of(sharp, i);
        hm_convex slab = slab_of(&side, sharp->radius);
        area += core_area_in_piece(&slab, blunt) + sector_area_in_piece(&side, sharp->radius, blunt);
    }
    return area;
}

typedef struct tally {
    const hm_collider *a, *b;
    double area;
} tally;

static bool add_leaves(hm_box_pair leaves, void *context) {
    tally *sum = context;
    hm_convex of_a = hm_convex_of(sum->a, leaves.a, hm_sub(hm_position(sum->a), hm_position(sum->b)));
    hm_convex of_b = hm_convex_of(sum->b, leaves.b, hm_v2(0, 0));
    sum->area += of_a.radius <= of_b.radius ? shared_area(&of_a, &of_b) : shared_area(&of_b, &of_a);
    return false;
}

double hm_overlap_area(const hm_collider *a, const hm_collider *b) {
    if (!hm_overlap(a, b) || hm_is_point(a) || hm_is_point(b))
        return 0;
    hm_texel offset;
    if (hm_share_a_grid(a, b, &offset))
        return (double)hm_mask_overlap_count(hm_mask_of(a), hm_mask_of(b), offset.x, offset.y) *
               fabs(hm_cross(hm_x_axis(a), hm_y_axis(a)));
    tally sum = {a, b, 0};
    HM_DISPATCH(hm_visit_overlaps)(a, b, add_leaves, &sum);
    return sum.area;
}
