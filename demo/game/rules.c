#include "game/rules.h"

enum { SHIELD_TICKS = 120, RAM_DAMAGE = 10, KILLS_FOR_A_REPAIR = 22 };

static void hurt_ship(game *g, entity *ship) {
    if (g->shield > 0 || g->outcome != OUTCOME_PLAYING)
        return;
    g->shield = SHIELD_TICKS;
    ship->flash = 8;
    effects_ring(&g->effects, ship->position, 50, COLOR_PINK);
    g->effects.shake = 6;
    if (--ship->health > 0)
        return;
    effects_explode(&g->effects, ship->position, 45);
    ship->alive = false;
    g->outcome = OUTCOME_LOST;
}

static void hurt_enemy(game *g, entity *enemy, int damage) {
    if (enemy->kind == KIND_TAIL)
        enemy = &g->entities.slots[enemy->joint.parent - g->entities.slots];
    if (enemy->health <= 0) // A saw, an arm, a shockwave, or the boss as it dies.
        return;
    enemy->health -= damage;
    if (enemy->flash == 0)
        enemy->flash = 6;
    if (enemy->health > 0)
        return;
    g->score += KINDS[enemy->kind].score;
    g->kills++;
    if (enemy->kind == KIND_BOSS) {
        if (g->outcome == OUTCOME_PLAYING)
            g->outcome = OUTCOME_WON;
        return;
    }
    enemy->alive = false;
    effects_explode(&g->effects, enemy->position, KINDS[enemy->kind].health > 10 ? 26 : 15);
    if (g->kills % KILLS_FOR_A_REPAIR == 0)
        spawn(g, KIND_REPAIR, enemy->position, 0, vec(0, 0));
}

/// The ship bounces off the slope, and breaks enough rock that the scroll can never pin it.
static void crash(game *g, entity *ship, hm_vec2 point) {
    hm_collider rock = cave_collider(&g->cave);
    g->shove = scaled(hm_surface_normal(&rock, point, 10), 6);
    cave_carve(&g->cave, point, 14, &g->effects);
    effects_rubble(&g->effects, point);
    hurt_ship(g, ship);
}

static void collect(game *g, entity *ship, entity *power_up) {
    if (power_up->kind == KIND_REPAIR)
        ship->health = (int)fmin(ship->health + 3, KINDS[KIND_SHIP].health);
    else if (g->power < MAX_POWER)
        g->power++;
    g->score += KINDS[power_up->kind].score;
    effects_ring(&g->effects, power_up->position, 44, power_up->kind == KIND_REPAIR ? COLOR_GREEN : COLOR_GOLD);
    power_up->alive = false;
}

static void apply(game *g, const hit *h, entity *a, entity *b) {
    switch (h->rule) {
    case RULE_SHIP_ENEMY:
        g->shove = polar(6, heading(b->position, a->position));
        effects_spark(&g->effects, h->point, COLOR_GOLD);
        hurt_enemy(g, b, g->shield > 0 ? 0 : RAM_DAMAGE);
        hurt_ship(g, a);
        break;
    case RULE_SHIP_BULLET:
        b->alive = false;
        effects_spark(&g->effects, h->point, COLOR_PINK);
        hurt_ship(g, a);
        break;
    case RULE_SHIP_ROCK:
        crash(g, a, h->point);
        break;
    case RULE_SHIP_POWER_UP:
        collect(g, a, b);
        break;
    case RULE_LASER_ENEMY:
        a->alive = false;
        effects_spark(&g->effects, h->point, b->kind == KIND_SAW ? COLOR_GOLD : COLOR_CYAN);
        hurt_enemy(g, b, 1);
        break;
    case RULE_LASER_BULLET:
        a->alive = b->alive = false;
        g->score += KINDS[b->kind].score;
        effects_spark(&g->effects, h->point, COLOR_PINK);
        break;
    case RULE_LASER_ROCK:
        a->alive = false;
        cave_carve(&g->cave, h->point, a->angle == 0 ? 10 : 6, &g->effects); // The middle laser digs best.
        effects_rubble(&g->effects, h->point);
        break;
    default: // A bullet and the rock.
        a->alive = false;
        effects_spark(&g->effects, h->point, COLOR_PINK);
        break;
    }
}

void rules_apply(game *g, const hits *found) {
    for (const hit *h = found->items; h < found->items + found->count; h++) {
        entity *a = &g->entities.slots[h->a], *b = &g->entities.slots[h->b];
        // An earlier hit in this tick may have ended either of them.
        if (a->alive && b->alive) {
            g->hit_counts[h->rule]++;
            apply(g, h, a, b);
        }
    }
}
