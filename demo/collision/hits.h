// Which layers meet, and the list of hits that every method fills.
#ifndef DEMO_HITS_H
#define DEMO_HITS_H

#include "base/entities.h"

/// The most important first. Layers with no rule pass through each other, as lasers do through power-ups.
typedef enum rule {
    RULE_SHIP_ENEMY,
    RULE_SHIP_BULLET,
    RULE_SHIP_ROCK,
    RULE_SHIP_POWER_UP,
    RULE_LASER_ENEMY,
    RULE_LASER_BULLET,
    RULE_LASER_ROCK,
    RULE_BULLET_ROCK,
    RULE_COUNT
} rule;

typedef struct rule_info {
    const char *name;
    layer a, b;
} rule_info;

extern const rule_info RULES[RULE_COUNT];

enum { MAX_HITS = 4 * MAX_ENTITIES };

typedef struct hit {
    rule rule;
    int a, b; ///< The slots of the entities on the rule's two layers.
    hm_vec2 point;
    hm_vec2 normal; ///< From b toward a. Only the sweep knows it.
} hit;

typedef struct hits {
    hit items[MAX_HITS];
    int count;
} hits;

void hits_add(hits *list, hit item);

/// Whether the entities in two slots meet, and if so where.
typedef bool pair_test(const void *context, int a, int b, hm_vec2 *point);

/// Tests every pair that a rule covers, as a small game does without a broad phase.
void hits_from_pairs(hits *list, const entities *all, pair_test *test, const void *context);

#endif
