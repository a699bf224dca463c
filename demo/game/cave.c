#include "game/cave.h"

#include "base/vec.h"

#include <hitmask/edit.h>

#include <string.h>

bool cave_open(cave *c, const assets *loaded, hm_error *error) {
    const hm_map *map = loaded->map;
    *c = (cave){.map = map,
                .size = vec((double)map->column_count * map->cell_width, (double)map->row_count * map->cell_height)};
    hm_vec2 origin = {0};
    c->mask = hm_map_create_mask(map, &loaded->rock_layer, 1, NULL, &origin, error);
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

bool cave_carve(cave *c, hm_vec2 center, double radius) {
    hm_collider rock = cave_collider(c);
    hm_collider brush = hm_place(hm_shape_circle(radius), center.x, center.y, 0);
    hm_change change;
    if (hm_mask_carve(c->mask, &rock, &brush, NULL, &change) != HM_OK || change.count == 0)
        return false;
    c->changed = joined(c->changed, change.bounds);
    return true;
}

hm_texel_rect cave_take_changes(cave *c) {
    hm_texel_rect changed = c->changed;
    c->changed = (hm_texel_rect){0};
    return changed;
}

double cave_route(const cave *c, double x) {
    hm_vec2 before = vec(-INFINITY, c->size.y / 2);
    for (int i = 0; i < c->map->object_count; i++) {
        const hm_map_object *object = &c->map->objects[i];
        if (strcmp(object->type, "waypoint") != 0)
            continue;
        hm_vec2 after = object->pose.position;
        if (after.x > x)
            return isinf(before.x) ? after.y : between(before, after, (x - before.x) / (after.x - before.x)).y;
        before = after;
    }
    return before.y;
}
