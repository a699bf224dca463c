#include "game/boss.h"

/// It goes through these in turn, for ATTACK_TICKS each.
typedef enum attack { ATTACK_FAN, ATTACK_SPIRAL, ATTACK_NEEDLES, ATTACK_LUNGE, ATTACK_SWARM, ATTACK_COUNT } attack;

enum { ATTACK_TICKS = 200, DYING_TICKS = 130 };

const entity *boss_of(const game *g) {
    for (const entity *e = g->entities.slots; e < g->entities.slots + g->entities.count; e++)
        if (e->alive && e->kind == KIND_BOSS)
            return e;
    return NULL;
}

hm_vec2 boss_lure(const entity *boss) { return add(boss->position, turned(vec(-119, -62), boss->angle)); }
hm_vec2 boss_mouth(const entity *boss) { return add(boss->position, turned(vec(-44, 13), boss->angle)); }

static void swim(const game *g, entity *boss, double lunge) {
    hm_vec2 goal = vec(g->camera.x + VIEW_WIDTH - 140 - lunge, boss->home.y + 48 * sin(boss->age * 0.017));
    boss->velocity = scaled(subtract(goal, boss->position), 0.035);
    boss->spin = (-0.16 * cos(boss->age * 0.017) - boss->angle) * 0.05;
}

static void strike(game *g, const entity *boss, attack now, int tick) {
    bool enraged = boss->health < KINDS[KIND_BOSS].health / 2;
    hm_vec2 mouth = boss_mouth(boss), lure = boss_lure(boss), ship = g->entities.slots[SHIP_SLOT].position;
    if (now == ATTACK_FAN && tick % (enraged ? 28 : 40) == 0)
        for (int i = -6; i <= 6; i++)
            shoot(g, KIND_ORB, mouth, heading(mouth, ship) + i * 0.15, 2.5);
    if (now == ATTACK_SPIRAL && tick % 7 == 0)
        for (int i = 0, arms = enraged ? 7 : 5; i < arms; i++)
            shoot(g, KIND_ORB, lure, tick * 0.027 + i * 2 * PI / arms, 1.9);
    if (now == ATTACK_NEEDLES && tick % 50 < 25 && tick % 5 == 0)
        for (int i = enraged ? -1 : 0; i <= (enraged ? 1 : 0); i++)
            shoot(g, KIND_NEEDLE, lure, heading(lure, ship) + i * 0.3, 5.2);
    if (now == ATTACK_SWARM && tick % 22 == 0)
        spawn(g, KIND_BAT, mouth, 0, polar(4, PI + roll(&g->dice, -1, 1)));
    if (now == ATTACK_SWARM && tick % 110 == 30)
        spawn(g, KIND_SAW, mouth, 0, vec(-2.4, 0));
}

static void die(game *g, entity *boss) {
    boss->velocity = vec(0.1, 0.35);
    boss->spin = -0.003;
    if (g->ticks_since_end % 7 == 0) {
        double angle = roll(&g->dice, 0, 2 * PI);
        effects_explode(&g->effects, add(boss->position, polar(roll(&g->dice, 20, 95), angle)), 26);
        boss->flash = 3;
    }
    if (g->ticks_since_end >= DYING_TICKS) {
        effects_explode(&g->effects, boss->position, 110);
        boss->alive = false;
    }
}

void boss_act(game *g, entity *boss) {
    if (boss->health <= 0) {
        die(g, boss);
        return;
    }
    attack now = (attack)(boss->age / ATTACK_TICKS % ATTACK_COUNT);
    int tick = boss->age % ATTACK_TICKS;
    // It draws back before a lunge, as a warning.
    swim(g, boss, now != ATTACK_LUNGE || tick > 140 ? 0 : tick < 60 ? -70 : 290);
    if (holds(view_of(g), boss_mouth(boss)))
        strike(g, boss, now, tick);
}
