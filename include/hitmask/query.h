/// @file
/// Queries on a pair of colliders of any two shapes. None allocates, and all are safe from many threads.
///
/// Two shapes overlap when their insides share area. An overlap that holds a disc 1/64 px wide is always a hit.
/// Shapes that are apart, or only touch, never are. In between, every query gives the same answer, on every
/// machine. This holds within 2^24 px of the origin, for texels at least 1/16 px thick.
/// A NULL collider hits nothing.
#ifndef HITMASK_QUERY_H
#define HITMASK_QUERY_H

#include <hitmask/shape.h>

/// The most radians that a sweep follows exactly in one step: 100 turns.
#define HM_MAX_TURN 628.3185307179587

#ifdef __cplusplus
extern "C" {
#endif

/// Where two shapes overlap, and the way out: normal * depth approximates the minimum translation vector.
typedef struct hm_contact {
    hm_vec2 point;  ///< A world point that lies in both.
    hm_vec2 normal; ///< A unit vector: moving a by normal * depth frees it from b.
    /// The penetration depth in px. At most 1.25 times the shortest way out plus 0.5, where that is under 64 px.
    double depth;
} hm_contact;

/// What two overlapping shapes share: enough for a soft push, damage by area, or a spark in the middle of a hit.
typedef struct hm_region {
    double area; ///< As from hm_overlap_area().
    /// The center of that area, in the world. It can lie outside a concave region. For a point, the point, and for
    /// a line, a point in both.
    hm_vec2 centroid;
    hm_vec2 normal; ///< The unit direction in which moving a loses area fastest. Zero where width is.
    /// The area lost for each px of that move: the contact's width, so area / width is a mean depth. It is zero where
    /// one shape lies wholly within the other, or where no small move changes the area. Edges that coincide count half.
    double width;
} hm_region;

/// When and where two moving shapes first meet.
typedef struct hm_impact {
    double time;   ///< The time of impact, from 0 to 1. The shapes are within 1/32 px, and do not yet overlap.
    hm_vec2 point; ///< Where they meet, in the world at that time.
    /// The unit normal of the edges that meet, from b toward a. Zero when started_inside.
    hm_vec2 normal;
    bool started_inside; ///< They overlap at time 0, with point in both. hm_collide() gives the penetration.
    hm_texel texel;      ///< The solid texel of b that was hit, or (-1, -1) if b is not a mask.
} hm_impact;

/// Whether two colliders overlap.
HM_API bool hm_overlap(const hm_collider *a, const hm_collider *b);

/// The area that two colliders share, in square px. 0 unless they overlap, and always for a point.
HM_API double hm_overlap_area(const hm_collider *a, const hm_collider *b);

/// As hm_overlap(), and on a hit fills region, which may be NULL.
/// It costs about what hm_overlap_area() does for turned shapes, however deep the overlap.
HM_API bool hm_overlap_region(const hm_collider *a, const hm_collider *b, hm_region *region);

/// As hm_overlap(), and on a hit fills contact, which may be NULL.
/// It takes longer the deeper the penetration is.
HM_API bool hm_collide(const hm_collider *a, const hm_collider *b, hm_contact *contact);

/// The separation of two colliders in px: 0 if they touch or overlap, and limit when they are further apart than
/// that or either hits nothing. A small limit is quicker; it may be INFINITY.
HM_API double hm_distance(const hm_collider *a, const hm_collider *b, double limit);

/// Continuous collision detection: whether two colliders overlap at any moment of their motions, however brief.
/// On a hit it fills impact. A NULL motion means at rest, and impact may be NULL.
///
/// A shape with area that slides along a surface in exact contact, or leaves it, does not hit; one that presses
/// into it hits at time 0. A shape that turns more than HM_MAX_TURN counts as the disc that it covers.
/// Before rounding the position of a hit to floats, move it along the normal by 1/64 px, or by two float steps
/// at that position if that is more.
HM_API bool hm_sweep(const hm_collider *a, const hm_motion *a_motion, const hm_collider *b, const hm_motion *b_motion,
                     hm_impact *impact);

/// A ray cast: sweeps a point against a target at rest. It slips through no seam between texels. impact may be NULL.
HM_API bool hm_raycast(hm_vec2 from, hm_vec2 to, const hm_collider *target, hm_impact *impact);

/// The outward unit direction of the surface within radius px of point: a slope's normal, not its stair steps'.
/// Zero where there is no surface that near, or where it faces all ways equally.
HM_API hm_vec2 hm_surface_normal(const hm_collider *collider, hm_vec2 point, double radius);

#ifdef __cplusplus
}
#endif
#endif
