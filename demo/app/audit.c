#include "app/audit.h"

#include <stdio.h>

static bool crossed(const entity *a, const entity *b) {
    hm_collider from_a = hm_place(a->sprite->shape, a->last_position.x, a->last_position.y, a->last_angle);
    hm_collider from_b = hm_place(b->sprite->shape, b->last_position.x, b->last_position.y, b->last_angle);
    return hm_sweep(&from_a, &(hm_motion){.shift = subtract(a->position, a->last_position)}, &from_b,
                    &(hm_motion){.shift = subtract(b->position, b->last_position)}, NULL);
}

void audit_tick(audit *a, const game *g) {
    const entity *slots = g->entities.slots;
    const hits *found = &g->referee.found;
    for (const hit *h = found->items; h < found->items + found->count; h++) {
        uint64_t layers = HM_LAYER(layer_of(&slots[h->a])) | HM_LAYER(layer_of(&slots[h->b]));
        a->off_screen_hits += (layers & HM_LAYER(LAYER_LASER)) && !holds(view_of(g), h->point);
        a->power_ups_shot += layers == (HM_LAYER(LAYER_LASER) | HM_LAYER(LAYER_POWER_UP));
    }
    roster rosters[LAYER_COUNT];
    entities_by_layer(&g->entities, rosters);
    const roster *lasers = &rosters[LAYER_LASER], *power_ups = &rosters[LAYER_POWER_UP];
    for (int i = 0; i < power_ups->count; i++)
        for (int j = 0; j < lasers->count; j++)
            a->passes += crossed(&slots[lasers->slots[j]], &slots[power_ups->slots[i]]);
}

static void print_count(const char *name, int64_t count, const char **lacking) {
    printf("%-26s %lld\n", name, (long long)count);
    if (count == 0 && lacking && !*lacking)
        *lacking = name;
}

const char *audit_report(const audit *a, const game *g) {
    const char *lacking = NULL;
    for (rule r = 0; r < RULE_COUNT; r++)
        print_count(RULES[r].name, g->hit_counts[r], &lacking);
    print_count("laser hits off screen", a->off_screen_hits, &lacking);
    print_count("lasers through power-ups", a->passes, &lacking);
    print_count("power-ups shot", a->power_ups_shot, NULL);
    print_count("enemies destroyed", g->kills, &lacking);
    print_count("texels carved", g->cave.first_count - hm_mask_count(g->cave.mask), &lacking);
    if (g->storm.active)
        print_count("storm hits", g->storm.total_hits, &lacking);
    return lacking;
}
