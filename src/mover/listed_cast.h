// A shape cast against a neighborhood's list. Floats pick the box that is first entered too deep, and doubles then find
// where that is just touched. It is inline so that a hit is built in place.
#pragma once
#include "mover/neighborhood.h"

typedef enum hm_list_answer {
    HM_LIST_MISS,
    HM_LIST_HIT,
    HM_LIST_UNKNOWN ///< It starts too deep in a box, or goes out of reach.
} hm_list_answer;

/// from is relative to the origin, and within reach.
HM_INLINE hm_box_entry hm_enter_boxes(const hm_neighborhood *n, const hm_box_range *range, hm_vec2 from,
                                      hm_vec2 translation) {
    if (range->first == range->end)
        return (hm_box_entry){-1, 1};
    return HM_DISPATCH(hm_first_box)(&n->list, range, (float)from.x, (float)from.y, (float)translation.x,
                                     (float)translation.y);
}

/// The normal of a box that a slanted ray has entered at deep. At a corner it avoids a side that is only a seam.
hm_vec2 hm_slanted_entry_normal(const hm_neighborhood *n, const hm_box_range *range, const hm_aabb *box, hm_vec2 deep,
                                hm_vec2 translation);

/// Whether a contact is on a flat face that is still there radius px to each side, with nothing within radius over it.
bool hm_is_open_face(const hm_neighborhood *n, hm_vec2 position, hm_vec2 normal, double radius);

/// Samples the surface round a contact with a square box in one pass, as casts round a square would. False if something
/// is right over the contact, or a side finds no surface on its way down.
bool hm_sample_listed_face(const hm_neighborhood *n, hm_vec2 position, hm_vec2 normal, double radius, hm_vec2 ways[2]);

/// A point where a sprite at position touches a mask. deep is a position just inside.
hm_vec2 hm_sprite_touch_point(const hm_neighborhood *n, const hm_collider *body, hm_vec2 position, hm_vec2 deep);

/// The point of solid that is nearest piece. Between flat sides it is their middle.
HM_INLINE hm_vec2 hm_aabb_touch_point(hm_aabb solid, hm_aabb piece) {
    return hm_mul(hm_add(hm_nearest_in_aabb(solid, hm_v2(piece.left, piece.top)),
                         hm_nearest_in_aabb(solid, hm_v2(piece.right, piece.bottom))),
                  0.5);
}

/// When a ray that enters a box is first between both pairs of its sides. At least 0.
HM_INLINE double hm_slab_entry_time(hm_aabb box, hm_vec2 from, hm_vec2 translation) {
    double time = 0;
    if (translation.x != 0)
        time = hm_max(((translation.x > 0 ? box.left : box.right) - from.x) / translation.x, time);
    if (translation.y != 0)
        time = hm_max(((translation.y > 0 ? box.top : box.bottom) - from.y) / translation.y, time);
    return time;
}

/// The same for a rounded box.
HM_INLINE double hm_rounded_entry_time(const hm_blocked_box *box, hm_vec2 from, hm_vec2 translation) {
    double time = hm_slab_entry_time(hm_grown_aabb(box->core, box->radius), from, translation);
    hm_vec2 at = hm_along(from, translation, time), to = hm_sub(hm_nearest_in_aabb(box->core, at), at);
    if (to.x == 0 || to.y == 0)
        return time;
    double square = hm_dot(translation, translation), aside = hm_cross(to, translation);
    double half = hm_sqrt(hm_max(box->radius * box->radius * square - aside * aside, 0));
    return time + hm_max((hm_dot(to, translation) - half) / square, 0);
}

/// Casts against one range of the list. With a miss, hit is the end of the move. Without wants_point its point is 0.
HM_INLINE hm_list_answer hm_cast_listed(const hm_neighborhood *n, const hm_box_range *range, hm_vec2 from,
                                        hm_vec2 translation, bool wants_point, hm_cast_hit *hit) {
    hm_vec2 start = hm_sub(from, n->origin);
    double length = hm_rough_length(translation);
    if (!hm_is_within_reach(n, start) || length > 0x1p20)
        return HM_LIST_UNKNOWN;
    hm_box_entry entry = hm_enter_boxes(n, range, start, length > 0x1p-24 ? translation : hm_v2(0, 0));
    if (entry.box < 0) {
        *hit = (hm_cast_hit){hm_add(from, translation), 1, NULL, {0}, {0, 0}, {0, 0}, false};
        return hm_is_within_reach(n, hm_add(start, translation)) ? HM_LIST_MISS : HM_LIST_UNKNOWN;
    }
    hm_vec2 deep = hm_along(start, translation, entry.time), normal, point = {0, 0};
    if (!(entry.time > 0) || !hm_is_within_reach(n, deep))
        return HM_LIST_UNKNOWN;
    const hm_blocked_box *box = n->boxes + entry.box;
    double time;
    hm_vec2 gone;
    if (box->radius == 0 && translation.x == 0) {
        normal = hm_v2(0, -copysign(1, translation.y));
        gone = hm_v2(0, translation.y > 0 ? hm_max(box->core.top - start.y, 0) : hm_min(box->core.bottom - start.y, 0));
        time = fabs(gone.y / translation.y);
    } else if (box->radius == 0 && translation.y == 0) {
        normal = hm_v2(-copysign(1, translation.x), 0);
        gone = hm_v2(translation.x > 0 ? hm_max(box->core.left - start.x, 0) : hm_min(box->core.right - start.x, 0), 0);
        time = fabs(gone.x / translation.x);
    } else {
        bool is_round = box->radius > 0;
        normal = is_round ? hm_normalize(hm_sub(deep, hm_nearest_in_aabb(box->core, deep)))
                          : hm_slanted_entry_normal(n, range, &box->core, deep, translation);
        time = hm_min(is_round ? hm_rounded_entry_time(box, start, translation)
                               : hm_slab_entry_time(box->core, start, translation),
                      1);
        gone = hm_mul(translation, time);
    }
    const hm_candidate *body = &n->neighbors[box->neighbor].candidate;
    hm_vec2 at = hm_add(start, gone);
    if (wants_point && box->piece == HM_ANY_PIECE) {
        point = hm_add(n->origin, hm_sprite_touch_point(n, body->collider, at, deep));
    } else if (wants_point) {
        hm_aabb piece = n->pieces[box->piece];
        hm_aabb solid = {box->core.left + piece.right, box->core.top + piece.bottom, box->core.right + piece.left,
                         box->core.bottom + piece.top};
        point = hm_add(n->origin, hm_aabb_touch_point(solid, hm_moved_aabb(piece, at)));
        if (hm_radius(body->collider) > 0)
            point =
                hm_along(point, hm_normalize(hm_sub(at, hm_nearest_in_aabb(box->core, at))), hm_radius(body->collider));
    }
    *hit = (hm_cast_hit){hm_add(from, gone), time, body->collider, body->body, point, normal, range == &n->one_way};
    return HM_LIST_HIT;
}
