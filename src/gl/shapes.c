// Turning colliders into quads. A quad only has to cover its shape: the fragment shader decides each cell, so the
// rounding of vertices and the rule for a triangle's edges, which differ between GPUs, do not matter.
#include "gl/pass.h"

#include "base/bits.h"
#include "base/vec2.h"

/// A cell's center often lies right on a texel's edge. Sampling this far to the right and down, in px, gives it to
/// the texel that the rule for points does.
static const hm_vec2 SAMPLE_OFFSET = {1.0 / 512, 1.0 / 1024};

/// In cells. Every GPU keeps a vertex on this grid where it is.
static const double VERTEX_GRID = 1.0 / 16;

/// From a shape's own coordinates to cells.
typedef hm_transform frame;

static hm_vec2 to_cells(const frame *f, double u, double v) {
    return hm_along(hm_along(f->origin, f->x_axis, u), f->y_axis, v);
}

/// A part of a shape: what lies from low to high in a frame.
typedef struct piece {
    frame frame;
    hm_vec2 low, high;
    hm_vec2 corner, size; ///< The part of the frame that the shader sees as 0 to 1.
    double half_length;   ///< As in hm_gl_vertex.
    unsigned texture;
} piece;

static double on_grid(double value) { return floor(value / VERTEX_GRID + 0.5) * VERTEX_GRID; }

/// Four corners around a piece, in cells. False if none of it is in the buffer.
static bool find_corners(const hm_gl_pass *pass, const piece *p, double area, hm_vec2 corners[4]) {
    double margin = 2 * VERTEX_GRID / fabs(area);
    hm_vec2 grow = {hm_length(p->frame.y_axis) * margin, hm_length(p->frame.x_axis) * margin};
    hm_vec2 low = hm_sub(p->low, grow), high = hm_add(p->high, grow), least = {INFINITY, INFINITY},
            most = hm_neg(least);
    for (int i = 0; i < 4; i++) {
        hm_vec2 at = to_cells(&p->frame, i & 1 ? high.x : low.x, i & 2 ? high.y : low.y);
        corners[i] = hm_v2(on_grid(at.x), on_grid(at.y));
        least = hm_v2(hm_min(least.x, at.x), hm_min(least.y, at.y));
        most = hm_v2(hm_max(most.x, at.x), hm_max(most.y, at.y));
    }
    hm_vec2 from = {floor(hm_max(least.x, 0)), floor(hm_max(least.y, 0))};
    hm_vec2 to = {ceil(hm_min(most.x, pass->columns)), ceil(hm_min(most.y, pass->rows))};
    // GL's own clipping would round the vertices that it makes.
    if (least.x < 0 || least.y < 0 || most.x > pass->columns || most.y > pass->rows)
        for (int i = 0; i < 4; i++)
            corners[i] = hm_v2(i & 1 ? to.x : from.x, i & 2 ? to.y : from.y);
    return from.x < to.x && from.y < to.y;
}

static void add_piece(hm_gl_pass *pass, int layer, const piece *p) {
    static const int TRIANGLES[6] = {0, 1, 2, 2, 1, 3};
    double area = hm_cross(p->frame.x_axis, p->frame.y_axis);
    hm_vec2 corners[4];
    if (!isnormal(area) || !find_corners(pass, p, area, corners))
        return;
    hm_gl_vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        hm_vec2 arm = hm_sub(hm_along(corners[i], SAMPLE_OFFSET, 1 / pass->cell_size), p->frame.origin);
        vertices[i] = (hm_gl_vertex){(float)(2 * corners[i].x / pass->columns - 1),
                                     (float)(2 * corners[i].y / pass->rows - 1),
                                     (float)((hm_cross(arm, p->frame.y_axis) / area - p->corner.x) / p->size.x),
                                     (float)((hm_cross(p->frame.x_axis, arm) / area - p->corner.y) / p->size.y),
                                     (float)p->half_length,
                                     p->texture,
                                     layer};
    }
    if (pass->quad_count == HM_GL_QUEUE_LENGTH)
        hm_gl_flush(pass);
    for (int i = 0; i < 6; i++)
        pass->quads[pass->quad_count].vertices[i] = vertices[TRIANGLES[i]];
    pass->quad_count++;
}

static void add_texture(hm_gl_pass *pass, int layer, const frame *texels, const hm_gl_texture *texture) {
    hm_texel_rect solid = texture->bounds;
    int side = pass->page_side, right = solid.x + solid.width, bottom = solid.y + solid.height;
    for (int top = solid.y / side * side; top < bottom; top += side) {
        for (int left = solid.x / side * side; left < right; left += side) {
            piece page = {
                *texels,
                {hm_max_int(left, solid.x), hm_max_int(top, solid.y)},
                {hm_min_int(left + side, right), hm_min_int(top + side, bottom)},
                {left - HM_GL_PAGE_BORDER, top - HM_GL_PAGE_BORDER},
                {hm_gl_page_length(pass, texture->width, left), hm_gl_page_length(pass, texture->height, top)},
                -1,
                texture->pages[top / side * texture->page_columns + left / side]};
            add_piece(pass, layer, &page);
        }
    }
}

/// from, along and radius are in cells.
static void add_capsule(hm_gl_pass *pass, int layer, hm_vec2 from, hm_vec2 along, double radius) {
    double half_length = hm_length(along) / 2 / radius;
    hm_vec2 x_axis = hm_mul(half_length > 0 ? hm_normalize(along) : hm_v2(1, 0), radius);
    piece capsule = {{x_axis, hm_perp(x_axis), hm_along(from, along, 0.5)},
                     {-half_length - 1, -1},
                     {half_length + 1, 1},
                     {0, 0},
                     {1, 1},
                     half_length,
                     pass->box->pages[0]};
    add_piece(pass, layer, &capsule);
}

/// A rounded box is its box, and a capsule along each side.
static void add_rounded_box(hm_gl_pass *pass, int layer, const frame *local, const hm_shape *shape) {
    frame box = {hm_mul(local->x_axis, shape->size.x), hm_mul(local->y_axis, shape->size.y),
                 to_cells(local, -shape->size.x / 2, -shape->size.y / 2)};
    double radius = shape->radius * hm_max(hm_length(local->x_axis), hm_length(local->y_axis));
    add_texture(pass, layer, &box, pass->box);
    if (radius == 0)
        return;
    if (shape->size.x == 0 || shape->size.y == 0) {
        add_capsule(pass, layer, box.origin, hm_add(box.x_axis, box.y_axis), radius);
        return;
    }
    for (int i = 0; i < 2; i++) {
        add_capsule(pass, layer, to_cells(&box, 0, i), box.x_axis, radius);
        add_capsule(pass, layer, to_cells(&box, i, 0), box.y_axis, radius);
    }
}

static frame frame_of(const hm_gl_pass *pass, const hm_collider *collider) {
    // Measured over a long way, the axes stay accurate far from the world's origin.
    const double way = HM_MAX_MASK_SIDE, coarseness = 1 / pass->cell_size;
    hm_vec2 corner = hm_collider_to_world(collider, hm_v2(0, 0));
    return (frame){hm_mul(hm_sub(hm_collider_to_world(collider, hm_v2(way, 0)), corner), coarseness / way),
                   hm_mul(hm_sub(hm_collider_to_world(collider, hm_v2(0, way)), corner), coarseness / way),
                   hm_mul(hm_sub(corner, pass->origin), coarseness)};
}

hm_status hm_gl_pass_draw(hm_gl_pass *pass, int layer, const hm_collider *collider, const hm_gl_texture *texture) {
    if (!pass || !pass->has_begun || layer < 0 || layer >= pass->layer_count || !collider)
        return HM_INVALID_ARGUMENT;
    const hm_shape *shape = &collider->internal.shape;
    if (shape->kind == HM_SHAPE_MASK && !(texture && texture->pass == pass && hm_gl_texture_fits(texture, shape->mask)))
        return HM_INVALID_ARGUMENT;
    frame local = frame_of(pass, collider);
    if (shape->kind == HM_SHAPE_MASK)
        add_texture(pass, layer, &local, texture);
    else if (shape->kind == HM_SHAPE_ROUNDED_BOX)
        add_rounded_box(pass, layer, &local, shape);
    return HM_OK;
}
