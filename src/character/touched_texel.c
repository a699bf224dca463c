#include "character/touched_texel.h"

#include <hitmask/query.h>

hm_texel hm_touched_texel(const hm_collider *body, hm_vec2 point) {
    hm_texel nearest = {-1, -1};
    const hm_mask *mask = hm_mask_of(body);
    if (!mask)
        return nearest;
    hm_vec2 at = hm_collider_to_texel(body, point);
    if (!(hm_rough_length(at) < 0x1p29))
        return nearest;
    int column = (int)floor(at.x), row = (int)floor(at.y);
    double least = INFINITY;
    for (int reach = 1; reach <= 2 && least > 1; reach++)
        for (int y = row - reach; y <= row + reach; y++)
            for (int x = column - reach; x <= column + reach; x++) {
                hm_vec2 offset = {x + 0.5 - at.x, y + 0.5 - at.y};
                if (hm_dot(offset, offset) < least && hm_mask_get(mask, x, y))
                    least = hm_dot(offset, offset), nearest = (hm_texel){x, y};
            }
    return nearest;
}
