#include "collision/hits.h"

const rule_info RULES[RULE_COUNT] = {
    [RULE_SHIP_ENEMY] = {"ship and enemy", LAYER_SHIP, LAYER_ENEMY},
    [RULE_SHIP_BULLET] = {"ship and bullet", LAYER_SHIP, LAYER_BULLET},
    [RULE_SHIP_ROCK] = {"ship and rock", LAYER_SHIP, LAYER_ROCK},
    [RULE_SHIP_POWER_UP] = {"ship and power-up", LAYER_SHIP, LAYER_POWER_UP},
    [RULE_LASER_ENEMY] = {"laser and enemy", LAYER_LASER, LAYER_ENEMY},
    [RULE_LASER_BULLET] = {"laser and bullet", LAYER_LASER, LAYER_BULLET},
    [RULE_LASER_ROCK] = {"laser and rock", LAYER_LASER, LAYER_ROCK},
    [RULE_BULLET_ROCK] = {"bullet and rock", LAYER_BULLET, LAYER_ROCK},
};

void hits_add(hits *list, hit item) {
    if (list->count < MAX_HITS)
        list->items[list->count++] = item;
}

void hits_from_pairs(hits *list, const entities *all, pair_test *test, const void *context) {
    roster rosters[LAYER_COUNT];
    entities_by_layer(all, rosters);
    for (rule r = 0; r < RULE_COUNT; r++) {
        const roster *as = &rosters[RULES[r].a], *bs = &rosters[RULES[r].b];
        for (int i = 0; i < as->count; i++) {
            for (int j = 0; j < bs->count; j++) {
                hm_vec2 point;
                if (test(context, as->slots[i], bs->slots[j], &point))
                    hits_add(list, (hit){.rule = r, .a = as->slots[i], .b = bs->slots[j], .point = point});
            }
        }
    }
}
