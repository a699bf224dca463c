// Filling a rounded box, from its signed distance.
#include "draw/fill.h"

/// In px: far above rounding, within the limits on accuracy. The overlap query decides whatever is closer to the edge.
static const double EDGE_DOUBT = HM_TOUCH_DEPTH / 16;

/// From a point to the segment from -half to half.
HM_INLINE double squared_distance_to_side(hm_vec2 point, hm_vec2 half) {
    double squared_half = hm_dot(half, half);
    hm_vec2 gap =
        squared_half > 0 ? hm_along(point, half, -hm_clamp(hm_dot(point, half) / squared_half, -1, 1)) : point;
    return hm_dot(gap, gap);
}

/// In px, from a point on the canvas. Negative inside.
static double signed_distance_at(const hm_fill *fill, double x, double y) {
    const hm_collider *collider = fill->collider;
    hm_vec2 texel = hm_fill_texel(fill, x, y), half = hm_mul(collider->internal.shape.size, 0.5);
    hm_vec2 point = hm_vector_to_world(collider, texel);
    if (half.x + half.y == 0)
        return hm_length(point) - hm_radius(collider);
    // Of each two parallel sides, only the one on the point's side of the center can be the nearest.
    hm_vec2 half_x = hm_mul(hm_x_axis(collider), half.x), half_y = hm_mul(hm_y_axis(collider), half.y);
    double distance = hm_sqrt(hm_min(squared_distance_to_side(hm_along(point, half_y, texel.y < 0 ? 1 : -1), half_x),
                                     squared_distance_to_side(hm_along(point, half_x, texel.x < 0 ? 1 : -1), half_y)));
    return (fabs(texel.x) < half.x && fabs(texel.y) < half.y ? -distance : distance) - hm_radius(collider);
}

/// What a disc holds, from the signed distance at its center.
HM_INLINE hm_contents contents_of_disc(double distance, double radius) {
    return distance > radius + EDGE_DOUBT ? HM_EMPTY : distance < -radius - EDGE_DOUBT ? HM_SOLID : HM_MIXED;
}

hm_contents hm_box_under(const hm_fill *fill, hm_pixel_span part) {
    hm_vec2 half = hm_v2((part.right - part.left) / 2.0, (part.bottom - part.top) / 2.0);
    return contents_of_disc(signed_distance_at(fill, part.left + half.x, part.top + half.y),
                            hm_length(half) / fill->canvas->zoom);
}

static int quarters_on_edge(const hm_fill *fill, int x, int y) {
    int quarters = 0;
    for (int i = 0; i < 4; i++) {
        hm_vec2 sample = hm_v2(x + HM_PIXEL_SAMPLES[i].x, y + HM_PIXEL_SAMPLES[i].y);
        hm_contents contents = contents_of_disc(signed_distance_at(fill, sample.x, sample.y), 0);
        if (contents == HM_MIXED) {
            hm_vec2 at = hm_canvas_to_world(fill->canvas, sample.x, sample.y);
            hm_collider point = hm_place(hm_shape_point(), at.x, at.y, 0);
            quarters += hm_overlap(&point, fill->collider);
        }
        quarters += contents == HM_SOLID;
    }
    return quarters ? quarters : hm_fill_overlaps(fill, x, y);
}

void hm_sample_box(const hm_fill *fill, hm_pixel_span part) {
    double radius = hm_sqrt(0.5) / fill->canvas->zoom;
    for (int y = part.top; y < part.bottom; y++) {
        for (int x = part.left; x < part.right; x++) {
            hm_contents contents = contents_of_disc(signed_distance_at(fill, x + 0.5, y + 0.5), radius);
            if (contents != HM_EMPTY)
                hm_canvas_blend(fill->canvas, x, y,
                                fill->colors[contents == HM_SOLID ? 4 : quarters_on_edge(fill, x, y)]);
        }
    }
}
