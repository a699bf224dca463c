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

static entity *attach(game *g, kind which, const entity *parent, hm_vec2 offset, double angle) {
    return entities_attach(&g->entities, which, assets_sprite(g->assets, KINDS[which].art, 0), parent, offset, angle);
}

/// A tail, and a saw on an arm of two links.
static void assemble(game *g, const entity *boss) {
    const hm_vec2 link = {64, 0};
    attach(g, KIND_TAIL, boss, vec(86, 0), 0);
    const entity *arm = attach(g, KIND_ARM, boss, vec(-8, 44), 2.2);
    entity *saw = attach(g, KIND_SAW, attach(g, KIND_FOREARM, arm, link, 0.9), link, 0);
    if (saw) {
        saw->scale = saw->last_scale = 0.75;
        saw->spin = -0.33;
    }
}

/// The tail wags. The arm sways below the jaw, and in a lunge it slashes up across the mouth.
static void move_parts(game *g, const entity *boss, bool slashes) {
    double sway = sin(boss->age * (slashes ? 0.11 : 0.035));
    for (entity *e = g->entities.slots; e < g->entities.slots + g->entities.count; e++) {
        if (e->kind == KIND_TAIL)
            e->spin = 0.3 * sin(boss->age * 0.09) - e->joint.angle;
        if (e->kind == KIND_ARM)
            e->spin = ((slashes ? 2.9 + 0.6 * sway : 2.45 + 0.2 * sway) - e->joint.angle) * 0.2;
        if (e->kind == KIND_FOREARM)
            e->spin = ((slashes ? 0.3 + 0.7 * sway : 0.65 + 0.35 * sway) - e->joint.angle) * 0.15;
    }
}

/// A shockwave grows from a speck, and turns so that its gaps move.
static void blast(game *g, hm_vec2 from) {
    entity *wave = entities_add(&g->entities, KIND_WAVE, assets_sprite(g->assets, ART_WAVE, 0), from, 0);
    if (wave) {
        wave->scale = wave->last_scale = wave->growth = 0.024;
        wave->spin = 0.006;
    }
}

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
    if (now == ATTACK_NEEDLES && tick == 80)
        blast(g, lure);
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
    if (boss->age == 0)
        assemble(g, boss);
    if (boss->health <= 0) {
        move_parts(g, boss, false);
        die(g, boss);
        return;
    }
    attack now = (attack)(boss->age / ATTACK_TICKS % ATTACK_COUNT);
    int tick = boss->age % ATTACK_TICKS;
    // It draws back before a lunge, as a warning.
    swim(g, boss, now != ATTACK_LUNGE || tick > 140 ? 0 : tick < 60 ? -70 : 290);
    move_parts(g, boss, now == ATTACK_LUNGE && tick >= 60);
    if (holds(view_of(g), boss_mouth(boss)))
        strike(g, boss, now, tick);
}
