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
    double half_chord = hm_sqrt(hm_max(radius * radius * squared - height * height, 0)) / squared;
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
    hm_vec2 spoke = hm_mul(side->normal, radius * hm_sqrt(angle / count / step.y));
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

/// Two masks have hundreds of pairs of leaves, so each pair gets a formula with no branch, in b's texels.
typedef struct mask_tally {
    hm_vec2 origin, axes[2]; ///< a's.
    hm_vec2 inverses[2];     ///< Of each component of the axes, kept finite.
    double area;             ///< Signed.
} mask_tally;

/// The integral of y dx along a side that is pressed into the box within half of (0, 0). Around a polygon, these add
/// up to the area that it shares with the box. The side reaches so many steps each way from its middle.
HM_INLINE double pressed_integral(hm_vec2 middle, hm_vec2 step, hm_vec2 inverse, double reach, hm_vec2 half) {
    double x_time = -middle.x * inverse.x, x_span = half.x * fabs(inverse.x);
    double y_time = -middle.y * inverse.y, y_span = half.y * fabs(inverse.y);
    double first = hm_clamp(x_time - x_span, -reach, reach), last = hm_clamp(x_time + x_span, -reach, reach);
    double enter = hm_clamp(y_time - y_span, first, last), leave = hm_clamp(y_time + y_span, first, last);
    double y_in = hm_clamp(middle.y + step.y * enter, -half.y, half.y);
    double y_out = hm_clamp(middle.y + step.y * leave, -half.y, half.y), between = (enter + leave) / 2;
    return step.x * (y_in * (between - first) + y_out * (last - between));
}

/// For the two opposite sides that run along one axis.
HM_INLINE double sides_integral(const mask_tally *sum, int axis, hm_vec2 center, hm_vec2 own_half, hm_vec2 half) {
    hm_vec2 step = sum->axes[axis], inverse = sum->inverses[axis], across = hm_mul(sum->axes[!axis], own_half.y);
    return pressed_integral(hm_add(center, across), step, inverse, own_half.x, half) -
           pressed_integral(hm_sub(center, across), step, inverse, own_half.x, half);
}

static bool add_mask_leaves(hm_box_pair leaves, void *context) {
    mask_tally *sum = context;
    hm_vec2 center = hm_along(hm_along(sum->origin, sum->axes[0], leaves.a.x), sum->axes[1], leaves.a.y);
    hm_vec2 half = {leaves.b.half_width, leaves.b.half_height};
    center = hm_sub(center, hm_v2(leaves.b.x, leaves.b.y));
    sum->area += sides_integral(sum, 0, center, hm_v2(leaves.a.half_width, leaves.a.half_height), half) -
                 sides_integral(sum, 1, center, hm_v2(leaves.a.half_height, leaves.a.half_width), half);
    return false;
}

static double finite_inverse(double value) { return fabs(value) > 0x1p-500 ? 1 / value : 0x1p500; }

static double texel_area(const hm_collider *c) { return fabs(hm_cross(hm_x_axis(c), hm_y_axis(c))); }

static double area_of_masks(const hm_collider *a, const hm_collider *b) {
    hm_vec2 corner = hm_add(hm_sub(hm_position(a), hm_position(b)), hm_arm_to(a, hm_v2(0, 0)));
    mask_tally sum = {.origin = hm_add(hm_vector_to_texels(b, corner), b->internal.shape.pivot),
                      .axes = {hm_vector_to_texels(b, hm_x_axis(a)), hm_vector_to_texels(b, hm_y_axis(a))}};
    for (int i = 0; i < 2; i++)
        sum.inverses[i] = hm_v2(finite_inverse(sum.axes[i].x), finite_inverse(sum.axes[i].y));
    HM_DISPATCH(hm_visit_overlaps)(a, b, add_mask_leaves, &sum);
    return fabs(sum.area) * texel_area(b);
}

double hm_overlap_area(const hm_collider *a, const hm_collider *b) {
    if (!hm_overlap(a, b) || hm_is_point(a) || hm_is_point(b))
        return 0;
    hm_texel offset;
    if (hm_share_a_grid(a, b, &offset))
        return (double)hm_mask_overlap_count(hm_mask_of(a), hm_mask_of(b), offset.x, offset.y) * texel_area(a);
    if (hm_mask_of(a) && hm_mask_of(b))
        return area_of_masks(a, b);
    tally sum = {a, b, 0};
    HM_DISPATCH(hm_visit_overlaps)(a, b, add_leaves, &sum);
    return sum.area;
}
