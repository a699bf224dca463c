// Each collider's boxes as the other sees them, in floats, for ruling out sixteen at a time.
// Floats only ever rule out what is certainly apart, or accept what certainly overlaps. Doubles decide the rest.
#pragma once
#include "query/convex.h"

/// Where a collider's texels lie, relative to some point that both of a pair are near.
typedef struct hm_frame {
    hm_vec2 origin, x_axis, y_axis;
    double inverse_area;
} hm_frame;

/// From one collider's texels to the other's.
typedef struct hm_view {
    float xx, xy, yx, yy; ///< xy is how much the other's x grows with this one's y.
    float x, y;
    float margin_x, margin_y; ///< Added to every half size, in the other's texels.
} hm_view;

/// A solid box of each collider, in its own texels. A rounded box's is only a stand-in for the whole shape.
typedef struct hm_box_pair {
    hm_box a, b;
} hm_box_pair;

typedef struct hm_leaf_shapes {
    hm_convex a, b;
} hm_leaf_shapes;

/// Two leaves as convex shapes, relative to b's position.
HM_INLINE hm_leaf_shapes hm_leaf_shapes_of(const hm_collider *a, const hm_collider *b, hm_box_pair leaves) {
    return (hm_leaf_shapes){hm_convex_of(a, leaves.a, hm_sub(hm_position(a), hm_position(b))),
                            hm_convex_of(b, leaves.b, hm_v2(0, 0))};
}

HM_INLINE hm_frame hm_frame_of(const hm_collider *c, hm_vec2 position) {
    return (hm_frame){hm_sub(position, hm_vector_to_world(c, c->internal.shape.pivot)), hm_x_axis(c), hm_y_axis(c),
                      c->internal.placement[HM_AT_INVERSE_AREA]};
}

/// margin is in px, and density is that of the collider whose frame is to.
HM_INLINE hm_view hm_view_between(const hm_frame *from, const hm_frame *to, hm_vec2 density, double margin) {
    hm_vec2 to_x = hm_mul(hm_v2(to->y_axis.y, -to->y_axis.x), to->inverse_area);
    hm_vec2 to_y = hm_mul(hm_perp(to->x_axis), to->inverse_area), offset = hm_sub(from->origin, to->origin);
    return (hm_view){(float)hm_dot(to_x, from->x_axis), (float)hm_dot(to_x, from->y_axis),
                     (float)hm_dot(to_y, from->x_axis), (float)hm_dot(to_y, from->y_axis),
                     (float)hm_dot(to_x, offset),       (float)hm_dot(to_y, offset),
                     (float)(margin * density.x),       (float)(margin * density.y)};
}

/// The upright box around a box, in the other's texels.
HM_INLINE hm_box hm_box_in_view(const hm_view *view, hm_box box) {
    return (hm_box){(view->xx * box.x + view->xy * box.y) + view->x, (view->yx * box.x + view->yy * box.y) + view->y,
                    (fabsf(view->xx) * box.half_width + fabsf(view->xy) * box.half_height) + view->margin_x,
                    (fabsf(view->yx) * box.half_width + fabsf(view->yy) * box.half_height) + view->margin_y};
}

/// A rounded box is a tree of one leaf, which goes into storage. Nodes are passed by address because copying one
/// just after writing it stalls the CPU.
HM_INLINE const hm_node *hm_root_of(const hm_collider *c, hm_node *storage) {
    if (hm_mask_of(c))
        return &hm_mask_of(c)->tree.root;
    *storage = (hm_node){{0, 0, (float)c->internal.shape.size.x / 2, (float)c->internal.shape.size.y / 2}, HM_LEAF};
    return storage;
}

/// No part of a collider is more px than this from its texel (0, 0).
HM_INLINE double hm_span_from_origin(const hm_collider *c) {
    const hm_mask *mask = hm_mask_of(c);
    double texels = mask ? mask->bounds.right + mask->bounds.bottom : hm_rough_length(c->internal.shape.size);
    return texels * hm_stretch(c) + hm_radius(c);
}

/// A bound on the error of a few float operations on lengths that add up to this.
HM_INLINE double hm_float_error(double lengths) { return lengths * 0x1p-21; }

HM_INLINE double hm_frame_distance(const hm_frame *a, const hm_frame *b) {
    return fabs(a->origin.x - b->origin.x) + fabs(a->origin.y - b->origin.y);
}

/// In px, how far a box in a view between two frames may be from where it should be.
HM_INLINE double hm_view_error(const hm_collider *a, const hm_collider *b, double frame_distance) {
    return hm_float_error(frame_distance + (hm_span_from_origin(a) + hm_span_from_origin(b)));
}

/// Whether to split a node, rather than have it wait for the other. The stretches are those of their colliders.
HM_INLINE bool hm_should_split(const hm_node *node, float stretch, const hm_node *other, float other_stretch) {
    const float ratio = 3; // A node this many times smaller than the other waits.
    float size = (node->box.half_width + node->box.half_height) * stretch;
    float other_size = (other->box.half_width + other->box.half_height) * other_stretch;
    return (node->level != HM_LEAF) & ((other->level == HM_LEAF) | (size * ratio >= other_size));
}
