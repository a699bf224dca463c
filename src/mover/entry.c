// A point can only enter through a front face: an edge of the body whose outward normal opposes the translation.
// So the shape is swept against each of those, as a segment.
#include "mover/entry.h"

#include "base/angle.h"
#include "query/convex.h"

#include <hitmask/query.h>

typedef struct entry {
    const hm_collider *shape, *body;
    hm_motion motion;
} entry;

static bool crosses_segment(const entry *e, hm_vec2 from, hm_vec2 to) {
    hm_vec2 side = hm_sub(to, from), along = hm_normalize(side);
    hm_collider face = hm_place_transform(hm_shape_box(hm_length(side), 0),
                                          &(hm_transform){along, hm_perp(along), hm_along(from, side, 0.5)});
    return hm_sweep(e->shape, &e->motion, &face, NULL, NULL);
}

static bool crosses_edge(const entry *e, int x, int y, int width, int height) {
    return crosses_segment(e, hm_collider_to_world(e->body, hm_v2(x, y)),
                           hm_collider_to_world(e->body, hm_v2(x + width, y + height)));
}

static hm_span texels_under(const hm_collider *body, hm_rect area) {
    hm_vec2 center = hm_collider_to_texel(body, hm_v2(area.x + area.width / 2, area.y + area.height / 2));
    hm_vec2 right = hm_vector_to_texels(body, hm_v2(area.width / 2, 0));
    hm_vec2 down = hm_vector_to_texels(body, hm_v2(0, area.height / 2));
    hm_vec2 half = {fabs(right.x) + fabs(down.x) + 1, fabs(right.y) + fabs(down.y) + 1};
    hm_span solid = hm_mask_of(body)->bounds;
    return (hm_span){(int)hm_clamp(center.x - half.x, solid.left, solid.right),
                     (int)hm_clamp(center.y - half.y, solid.top, solid.bottom),
                     (int)hm_clamp(center.x + half.x, solid.left, solid.right),
                     (int)hm_clamp(center.y + half.y, solid.top, solid.bottom)};
}

/// -1, 0 or 1: the way that a translation goes along one axis of a mask, beyond the tolerance for touching.
static int sign_of(double texels, double density) {
    return (texels > density * HM_TOUCH_DEPTH / 2) - (texels < -density * HM_TOUCH_DEPTH / 2);
}

static bool enters_mask(const entry *e, hm_rect area) {
    const hm_mask *mask = hm_mask_of(e->body);
    hm_vec2 texels = hm_vector_to_texels(e->body, e->motion.shift), density = hm_density(e->body);
    int right = sign_of(texels.x, density.x), down = sign_of(texels.y, density.y);
    hm_span span = texels_under(e->body, area);
    for (int x = span.left; x < span.right; x += 64)
        for (int y = span.top; y < span.bottom; y++) {
            uint64_t solid = hm_mask_read_word(mask, x, y) & hm_bit_span(0, hm_min_int(span.right - x, 64));
            for (uint64_t sides = solid & ~hm_mask_read_word(mask, x - right, y); sides; sides &= sides - 1)
                if (crosses_edge(e, x + hm_lowest_bit(sides) + (right < 0), y, 0, 1))
                    return true;
            for (uint64_t rows = solid & ~hm_mask_read_word(mask, x, y - down); rows;) {
                uint64_t run = rows & ~(rows + (rows & (0 - rows)));
                if (crosses_edge(e, x + hm_lowest_bit(run), y + (down < 0), hm_count_bits(run), 0))
                    return true;
                rows ^= run;
            }
        }
    return false;
}

/// The point of the outline with a unit normal, on the corner that lean points to.
static hm_vec2 support_point(const hm_convex *shape, hm_vec2 direction, hm_vec2 lean) {
    hm_vec2 corner = hm_along(shape->center, shape->half_x, copysign(1, hm_dot(shape->half_x, lean)));
    corner = hm_along(corner, shape->half_y, copysign(1, hm_dot(shape->half_y, lean)));
    return hm_along(corner, direction, shape->radius);
}

/// Goes round the outline: each straight side, and each rounded corner as a few chords.
static bool enters_rounded_box(const entry *e) {
    enum { CHORDS = 8 };
    hm_convex box = hm_convex_of(e->body, (hm_box){0}, hm_position(e->body));
    const hm_vec2 normals[4] = {box.normals[0], box.normals[1], hm_neg(box.normals[0]), hm_neg(box.normals[1])};
    double winding = copysign(1, hm_cross(normals[0], normals[1]));
    hm_vec2 from = support_point(&box, normals[0], hm_add(normals[3], normals[0]));
    for (int i = 0; i < 4 * (CHORDS + 1); i++) {
        hm_vec2 first = normals[i / (CHORDS + 1)], second = normals[(i / (CHORDS + 1) + 1) % 4];
        hm_vec2 direction = hm_normalize(hm_along(first, hm_sub(second, first), (double)(i % (CHORDS + 1)) / CHORDS));
        hm_vec2 to = support_point(&box, direction, hm_add(first, second)), side = hm_sub(to, from);
        if (winding * hm_cross(side, e->motion.shift) > hm_length(side) * HM_TOUCH_DEPTH / 2 &&
            crosses_segment(e, from, to))
            return true;
        from = to;
    }
    return false;
}

bool hm_enters(const hm_collider *shape, hm_vec2 translation, const hm_collider *body, hm_rect area) {
    entry e = {shape, body, {translation, 0}};
    if (!hm_overlap(shape, body))
        return hm_sweep(shape, &e.motion, body, NULL, NULL);
    return hm_mask_of(body) ? enters_mask(&e, area) : enters_rounded_box(&e);
}
