// The moments of the region that a rounded box shares with another shape: the sum over pairs of convex leaves.
#include "base/angle.h"
#include "query/moments.h"
#include "query/overlap.h"
#include "query/patch.h"

/// Where two curved outlines meet, one is cut into this many triangles a turn.
enum { TRIANGLES_PER_TURN = 256 };

/// Three times the first moment of the unit disc's sector between two directions.
static hm_vec2 sector_moment(hm_vec2 from, hm_vec2 to) { return hm_perp(hm_sub(hm_normalize(from), hm_normalize(to))); }

// Each function that returns an area also adds its first moment to moment, unless that is NULL.

/// Twice the signed area of the triangle (0, 0), from, to that lies within radius of (0, 0).
static double fan_area(hm_vec2 from, hm_vec2 to, double radius, hm_vec2 *moment) {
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
    if (moment) {
        hm_vec2 sectors =
            hm_add(enter > 0 ? sector_moment(from, in) : hm_v2(0, 0), leave < 1 ? sector_moment(out, to) : hm_v2(0, 0));
        *moment =
            hm_along(hm_along(*moment, hm_add(in, out), hm_cross(in, out) / 6), sectors, radius * radius * radius / 3);
    }
    return hm_cross(in, out) + radius * radius * angle;
}

static double polygon_area(const hm_patch *polygon, hm_vec2 *moment) {
    const hm_vec2 *corners = polygon->corners;
    for (int i = 2; moment && i < polygon->count; i++) {
        double twice = fabs(hm_cross(hm_sub(corners[i - 1], corners[0]), hm_sub(corners[i], corners[0])));
        *moment = hm_along(*moment, hm_add(hm_add(corners[0], corners[i - 1]), corners[i]), twice / 6);
    }
    return hm_patch_area(polygon);
}

static double area_in_disc(const hm_patch *polygon, hm_vec2 center, double radius, hm_vec2 *moment) {
    double furthest = 0;
    for (int i = 0; i < polygon->count; i++) {
        hm_vec2 arm = hm_sub(polygon->corners[i], center);
        furthest = hm_max(furthest, hm_dot(arm, arm));
    }
    if (furthest <= radius * radius)
        return polygon_area(polygon, moment);
    double twice = 0;
    hm_vec2 about_center = {0, 0};
    for (int i = 0, before = polygon->count - 1; i < polygon->count; before = i++)
        twice += fan_area(hm_sub(polygon->corners[before], center), hm_sub(polygon->corners[i], center), radius,
                          moment ? &about_center : NULL);
    if (moment)
        *moment = hm_along(hm_along(*moment, about_center, copysign(1, twice)), center, fabs(twice) / 2);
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

static double area_in_core(hm_patch polygon, const hm_convex *piece, hm_vec2 *moment) {
    hm_clip_to_core(&polygon, piece, 0);
    return polygon_area(&polygon, moment);
}

static double area_in_sector(hm_patch polygon, const rim *side, double radius, hm_vec2 *moment) {
    hm_vec2 corner = hm_add(side->middle, side->half);
    double way_round = copysign(1, hm_cross(side->normal, side->next_normal));
    hm_vec2 behind = hm_mul(hm_perp(side->normal), -way_round), ahead = hm_mul(hm_perp(side->next_normal), way_round);
    hm_clip_patch(&polygon, behind, hm_dot(behind, corner));
    hm_clip_patch(&polygon, ahead, hm_dot(ahead, corner));
    return area_in_disc(&polygon, corner, radius, moment);
}

static bool is_disc(const hm_convex *piece) {
    return hm_dot(piece->half_x, piece->half_x) + hm_dot(piece->half_y, piece->half_y) == 0;
}

static bool reaches_past(const hm_patch *polygon, hm_vec2 point, hm_vec2 direction) {
    double furthest = 0;
    for (int i = 0; i < polygon->count; i++)
        furthest = hm_max(furthest, hm_dot(hm_sub(polygon->corners[i], point), direction));
    return furthest > 0;
}

static double area_in_piece(const hm_patch *polygon, const hm_convex *piece, hm_vec2 *moment) {
    if (piece->radius == 0)
        return area_in_core(*polygon, piece, moment);
    if (is_disc(piece))
        return area_in_disc(polygon, piece->center, piece->radius, moment);
    double area = area_in_core(*polygon, piece, moment);
    for (int i = 0; i < 4; i++) {
        rim side = rim_of(piece, i);
        if (hm_dot(side.half, side.half) > 0 && reaches_past(polygon, side.middle, side.normal)) {
            hm_convex slab = slab_of(&side, piece->radius);
            area += area_in_core(*polygon, &slab, moment);
        }
        if (reaches_past(polygon, hm_add(side.middle, side.half), side.half) || hm_dot(side.half, side.half) == 0)
            area += area_in_sector(*polygon, &side, piece->radius, moment);
    }
    return area;
}

static double core_area_in_piece(const hm_convex *core, const hm_convex *piece, hm_vec2 *moment) {
    hm_patch polygon;
    hm_set_parallelogram(&polygon, core->center, core->half_x, core->half_y);
    return area_in_piece(&polygon, piece, moment);
}

static double sector_angle(const rim *side) {
    return hm_atan2(hm_cross(side->normal, side->next_normal), hm_dot(side->normal, side->next_normal));
}

static int triangle_count(double angle) {
    return (int)hm_clamp(fabs(angle) / (2 * HM_PI) * TRIANGLES_PER_TURN, 0, TRIANGLES_PER_TURN) + 1;
}

static double sector_area_in_piece(const rim *side, double radius, const hm_convex *piece, hm_vec2 *moment) {
    double angle = sector_angle(side);
    int count = triangle_count(angle);
    hm_vec2 step = hm_rotation(angle / count), corner = hm_add(side->middle, side->half);
    if (step.y == 0)
        return 0;
    // Spokes a little too long give each triangle the area of its sector.
    hm_vec2 spoke = hm_mul(side->normal, radius * hm_sqrt(angle / count / step.y));
    double area = 0;
    for (int i = 0; i < count; i++) {
        hm_vec2 next = hm_rotate(spoke, step);
        area += area_in_piece(&(hm_patch){3, {corner, hm_add(corner, spoke), hm_add(corner, next)}}, piece, moment);
        spoke = next;
    }
    return area;
}

/// blunt has the larger radius, and is the one whose curves are followed exactly.
static double shared_area(const hm_convex *sharp, const hm_convex *blunt, hm_vec2 *moment) {
    double area = core_area_in_piece(sharp, blunt, moment);
    for (int i = 0; sharp->radius > 0 && i < 4; i++) {
        rim side = rim_of(sharp, i);
        hm_convex slab = slab_of(&side, sharp->radius);
        double in_slab = core_area_in_piece(&slab, blunt, moment);
        area += in_slab + sector_area_in_piece(&side, sharp->radius, blunt, moment);
    }
    return area;
}

/// A range of the parameter along a segment. It is empty if first > last.
typedef struct chord {
    double first, last;
} chord;

static const chord NO_CHORD = {INFINITY, -INFINITY};

static chord chord_hull(chord a, chord b) { return (chord){hm_min(a.first, b.first), hm_max(a.last, b.last)}; }

/// Of the line through from along step.
static chord chord_in_core(hm_vec2 from, hm_vec2 step, const hm_convex *piece) {
    chord found = {-INFINITY, INFINITY};
    for (int i = 0; i < 2; i++) {
        hm_vec2 normal = piece->normals[i];
        double ahead = hm_dot(normal, hm_sub(piece->center, from)), rate = hm_dot(normal, step);
        double extent = hm_core_extent(piece, normal);
        if (rate != 0)
            found = (chord){hm_max(found.first, (ahead - copysign(extent, rate)) / rate),
                            hm_min(found.last, (ahead + copysign(extent, rate)) / rate)};
        else if (fabs(ahead) > extent)
            return NO_CHORD;
    }
    return found.first <= found.last ? found : NO_CHORD;
}

static chord chord_in_disc(hm_vec2 from, hm_vec2 step, hm_vec2 center, double radius) {
    hm_vec2 ahead = hm_sub(center, from);
    double squared = hm_dot(step, step), height = hm_cross(ahead, step), middle = hm_dot(ahead, step);
    double discriminant = radius * radius * squared - height * height;
    if (discriminant <= 0)
        return NO_CHORD;
    return (chord){(middle - hm_sqrt(discriminant)) / squared, (middle + hm_sqrt(discriminant)) / squared};
}

/// How much of the segment from from to from + step lies within a piece, from 0 to 1.
static double share_in_piece(hm_vec2 from, hm_vec2 step, const hm_convex *piece) {
    chord found =
        is_disc(piece) ? chord_in_disc(from, step, piece->center, piece->radius) : chord_in_core(from, step, piece);
    for (int i = 0; piece->radius > 0 && !is_disc(piece) && i < 4; i++) {
        rim side = rim_of(piece, i);
        hm_convex slab = slab_of(&side, piece->radius);
        found = chord_hull(found, chord_in_core(from, step, &slab));
        found = chord_hull(found, chord_in_disc(from, step, hm_add(side.middle, side.half), piece->radius));
    }
    return hm_max(hm_min(found.last, 1) - hm_max(found.first, 0), 0);
}

/// The integral of sharp's outward normal along its outline within blunt. Its arcs are cut into chords.
static hm_vec2 area_gradient(const hm_convex *sharp, const hm_convex *blunt) {
    hm_vec2 gradient = {0, 0};
    for (int i = 0; i < 4; i++) {
        rim side = rim_of(sharp, i);
        hm_vec2 start = hm_sub(side.middle, side.half), whole = hm_mul(side.half, 2);
        double shares = share_in_piece(hm_along(start, side.normal, sharp->radius - HM_KINK_REACH), whole, blunt) +
                        share_in_piece(hm_along(start, side.normal, sharp->radius + HM_KINK_REACH), whole, blunt);
        gradient = hm_along(gradient, side.normal, shares * hm_length(side.half));
        if (sharp->radius == 0)
            continue;
        double angle = sector_angle(&side);
        int count = triangle_count(angle);
        hm_vec2 turn = hm_rotation(angle / count), corner = hm_add(side.middle, side.half);
        hm_vec2 spoke = hm_mul(side.normal, sharp->radius);
        while (count--) {
            hm_vec2 next = hm_rotate(spoke, turn), step = hm_sub(next, spoke);
            double share = share_in_piece(hm_add(corner, spoke), step, blunt);
            gradient = hm_along(gradient, hm_perp(step), -copysign(share, angle));
            spoke = next;
        }
    }
    return gradient;
}

/// Two discs, the commonest soft push, in closed form: a lens is two circular segments. blunt is no smaller.
static hm_moments lens_moments(const hm_convex *sharp, const hm_convex *blunt) {
    hm_vec2 between = hm_sub(blunt->center, sharp->center);
    double distance = hm_length(between), r = sharp->radius, s = blunt->radius;
    if (distance <= s - r)
        return (hm_moments){HM_PI * r * r, hm_mul(sharp->center, HM_PI * r * r), {0, 0}};
    // The common chord lies this far from sharp's center.
    double ahead = hm_clamp((distance - (s - r) * (s + r) / distance) / 2, -r, r);
    double half_chord = hm_sqrt((r - ahead) * (r + ahead));
    double of_sharp = r * r * hm_atan2(half_chord, ahead) - half_chord * ahead;
    double of_blunt = s * s * hm_atan2(half_chord, distance - ahead) - half_chord * (distance - ahead);
    // The segments' moments about their own discs' centers cancel.
    return (hm_moments){hm_max(of_sharp + of_blunt, 0),
                        hm_along(hm_mul(sharp->center, of_sharp), blunt->center, of_blunt),
                        hm_mul(hm_normalize(between), 2 * half_chord)};
}

typedef struct convex_tally {
    const hm_collider *a, *b;
    bool is_area_only;
    hm_moments moments;
} convex_tally;

static bool add_convex_leaves(hm_box_pair leaves, void *context) {
    convex_tally *tally = context;
    hm_moments *sum = &tally->moments;
    hm_leaf_shapes pair = hm_leaf_shapes_of(tally->a, tally->b, leaves);
    bool is_a_sharp = pair.a.radius <= pair.b.radius;
    const hm_convex *sharp = is_a_sharp ? &pair.a : &pair.b, *blunt = is_a_sharp ? &pair.b : &pair.a;
    if (is_disc(sharp) && is_disc(blunt)) {
        *sum = lens_moments(sharp, blunt);
        sum->gradient = hm_mul(sum->gradient, is_a_sharp ? 1 : -1);
        return true;
    }
    sum->area += shared_area(sharp, blunt, tally->is_area_only ? NULL : &sum->moment);
    if (!tally->is_area_only)
        sum->gradient = hm_along(sum->gradient, area_gradient(sharp, blunt), is_a_sharp ? 1 : -1);
    return false;
}

hm_moments hm_convex_moments(const hm_collider *a, const hm_collider *b, bool is_area_only) {
    convex_tally tally = {.a = a, .b = b, .is_area_only = is_area_only};
    HM_DISPATCH(hm_visit_overlaps)(a, b, add_convex_leaves, &tally);
    return tally.moments;
}
