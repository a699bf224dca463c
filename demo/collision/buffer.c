#include "collision/buffer.h"

#include "base/vec.h"

#include <hitmask/query.h>

hm_buffer *buffer_create(hm_rect area, hm_error *error) {
    hm_buffer_def def = hm_default_buffer_def();
    def.size = vec(area.width, area.height);
    def.coarseness = 0.25;
    def.layer_count = LAYER_COUNT;
    return hm_buffer_create(&def, error);
}

void buffer_paint(hm_buffer *buffer, hm_rect area, const entities *all) {
    // It follows the scroll by whole cells, so that the rock's cells do not shimmer.
    double cell = hm_buffer_cell_size(buffer);
    hm_buffer_clear(buffer, vec(floor(area.x / cell) * cell, area.y));
    for (const entity *e = all->slots; e < all->slots + all->count; e++) {
        if (e->alive) {
            hm_collider collider = collider_of(e);
            hm_buffer_draw(buffer, (int)layer_of(e), &collider);
        }
    }
}

/// A cell holds layers and not entities, so a hit goes to the nearest entity on the layer.
static int nearest(const entities *all, const roster *candidates, hm_vec2 point) {
    hm_collider spot = hm_place(hm_shape_point(), point.x, point.y, 0);
    int best = candidates->slots[0];
    double least = 8; // Two cells: the entity that set the cell is nearer than this.
    for (int i = 0; i < candidates->count && candidates->count > 1; i++) {
        hm_collider collider = collider_of(&all->slots[candidates->slots[i]]);
        double distance = hm_distance(&spot, &collider, least);
        if (distance < least) {
            least = distance;
            best = candidates->slots[i];
        }
    }
    return best;
}

void buffer_find_hits(const hm_buffer *buffer, const entities *all, hits *found) {
    roster rosters[LAYER_COUNT];
    entities_by_layer(all, rosters);
    for (int slot = SHIP_SLOT; slot < all->count; slot++) {
        const entity *e = &all->slots[slot];
        if (!e->alive || layer_of(e) == LAYER_ENEMY || layer_of(e) == LAYER_POWER_UP)
            continue;
        hm_collider collider = collider_of(e);
        hm_rect area = hm_collider_bounds(&collider);
        for (rule r = 0; r < RULE_COUNT; r++) {
            int against = (int)RULES[r].b;
            hm_scan scan = {.area = area, .layer = (int)RULES[r].a, .against = &against, .against_count = 1};
            hm_scan_hit met;
            if (RULES[r].a == layer_of(e) && rosters[against].count > 0 && hm_buffer_scan(buffer, &scan, &met)) {
                int other = nearest(all, &rosters[against], met.point);
                hits_add(found, (hit){.rule = r, .a = slot, .b = other, .point = met.point});
            }
        }
    }
}
