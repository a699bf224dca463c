#include "game/cave.h"

#include "base/vec.h"

#include <hitmask/edit.h>
#include <hitmask/outline.h>

#include <string.h>

enum { LEAST_FLOATING_TEXELS = 900 }; // A loose piece this large stays, as an island.

bool cave_open(cave *c, const assets *loaded, hm_error *error) {
    const hm_map *map = loaded->map;
    *c = (cave){.map = map,
                .size = vec((double)map->column_count * map->cell_width, (double)map->row_count * map->cell_height)};
    hm_vec2 origin = {0};
    c->mask = hm_mask_create_from_map(map, &loaded->rock_layer, 1, NULL, &origin, error);
    c->sprite.shape = hm_shape_mask(c->mask, -origin.x, -origin.y);
    c->changed = (hm_texel_rect){0, 0, hm_mask_width(c->mask), hm_mask_height(c->mask)};
    c->first_count = hm_mask_count(c->mask);
    return c->mask != NULL;
}

void cave_close(cave *c) { hm_mask_destroy(c->mask); }

hm_collider cave_collider(const cave *c) { return hm_place(c->sprite.shape, 0, 0, 0); }

static hm_texel_rect joined(hm_texel_rect a, hm_texel_rect b) {
    if (a.width == 0)
        return b;
    int left = a.x < b.x ? a.x : b.x, right = a.x + a.width > b.x + b.width ? a.x + a.width : b.x + b.width;
    int top = a.y < b.y ? a.y : b.y, bottom = a.y + a.height > b.y + b.height ? a.y + a.height : b.y + b.height;
    return (hm_texel_rect){left, top, right - left, bottom - top};
}

static void crumble(cave *c, hm_texel_rect crater, effects *fx) {
    hm_anchors anchors = {.edges = HM_EDGE_TOP | HM_EDGE_BOTTOM, .min_count = LEAST_FLOATING_TEXELS};
    hm_pieces *loose = hm_pieces_create_islands(c->mask, crater, &anchors, NULL, NULL);
    hm_collider rock = cave_collider(c);
    for (int i = 0; loose && i < loose->count; i++) {
        hm_texel_rect at = loose->items[i].bounds;
        hm_mask *piece = hm_mask_create_from_piece(loose, i, NULL, NULL);
        if (piece && hm_mask_combine(c->mask, piece, at.x, at.y, HM_COMBINE_SUBTRACT, NULL) == HM_OK) {
            c->changed = joined(c->changed, at);
            hm_vec2 corner = hm_collider_to_world(&rock, vec(at.x, at.y));
            effects_crumble(fx, (hm_rect){corner.x, corner.y, at.width, at.height}, (int)loose->items[i].count);
        }
        hm_mask_destroy(piece);
    }
    hm_pieces_destroy(loose);
}

void cave_carve(cave *c, hm_vec2 center, double radius, effects *fx) {
    hm_collider rock = cave_collider(c);
    hm_collider brush = hm_place(hm_shape_circle(radius), center.x, center.y, 0);
    hm_change change;
    if (hm_mask_carve(c->mask, &rock, &brush, NULL, &change) != HM_OK || change.count == 0)
        return;
    c->changed = joined(c->changed, change.bounds);
    crumble(c, change.bounds, fx);
}

hm_texel_rect cave_take_changes(cave *c) {
    hm_texel_rect changed = c->changed;
    c->changed = (hm_texel_rect){0};
    return changed;
}

double cave_route(const cave *c, double x) {
    hm_vec2 before = vec(-INFINITY, c->size.y / 2);
    for (int i = 0; i < c->map->object_count; i++) {
        const hm_map_object *object = c->map->objects[i];
        if (strcmp(object->type, "waypoint") != 0)
            continue;
        hm_vec2 after = object->pose.position;
        if (after.x > x)
            return isinf(before.x) ? after.y : between(before, after, (x - before.x) / (after.x - before.x)).y;
        before = after;
    }
    return before.y;
}
