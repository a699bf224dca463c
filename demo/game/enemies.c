#include "game/enemies.h"

#include "game/boss.h"

static hm_vec2 ship_position(const game *g) { return g->entities.slots[SHIP_SLOT].position; }

/// True once in every period of ticks, while the enemy is in view and not on top of the ship.
static bool may_shoot(const game *g, const entity *e, int period) {
    return (e->age + (int)(e->phase * period)) % period == 0 && holds(view_of(g), e->position) &&
           length(subtract(e->position, ship_position(g))) > 90;
}

/// Weaves along the cave.
static void drone_act(game *g, entity *e) {
    double lane = e->home.y - cave_route(&g->cave, e->home.x);
    double y = cave_route(&g->cave, e->position.x) + lane + 34 * sin(e->age * 0.045);
    e->velocity = vec(-1.2, (y - e->position.y) * 0.15);
    e->spin = (-e->velocity.y * 0.22 - e->angle) * 0.2;
    if (may_shoot(g, e, 95))
        shoot(g, KIND_ORB, e->position, heading(e->position, ship_position(g)), 2.3);
}

/// Swoops at the ship until it is past.
static void bat_act(game *g, entity *e) {
    hm_vec2 ship = ship_position(g);
    double angle = e->position.x > ship.x + 50 ? heading(e->position, ship) : PI;
    hm_vec2 wanted = add(polar(2.1, angle), vec(0, 2.6 * sin(e->age * 0.07 + e->phase)));
    e->velocity = between(e->velocity, wanted, 0.06);
    e->spin = (-e->velocity.y * 0.2 - e->angle) * 0.2;
}

/// Fires fast needles, and falls off when the rock under it is shot away.
static void turret_act(game *g, entity *e) {
    hm_vec2 up = turned(vec(0, -1), e->angle), foot = add(e->position, scaled(up, -14));
    hm_collider rock = cave_collider(&g->cave), footing = hm_place(hm_shape_box(30, 8), foot.x, foot.y, e->angle);
    e->velocity.y = hm_overlap(&footing, &rock) ? 0 : fmin(e->velocity.y + 0.15, 4);
    if (may_shoot(g, e, 70)) {
        hm_vec2 muzzle = add(e->position, scaled(up, 20));
        shoot(g, KIND_NEEDLE, muzzle, heading(muzzle, ship_position(g)), 4.6);
        effects_spark(&g->effects, muzzle, COLOR_GOLD);
    }
}

/// Drifts, and sheds rings of orbs.
static void jelly_act(game *g, entity *e) {
    e->velocity = vec(0.1, 0.6 * sin(e->age * 0.03 + e->phase));
    e->spin = 0.3 * sin(e->age * 0.025 + e->phase) - e->angle;
    if (may_shoot(g, e, 110))
        for (int i = 0; i < 14; i++)
            shoot(g, KIND_ORB, add(e->position, vec(0, -10)), i * 2 * PI / 14 + e->age, 1.5);
}

/// Spins three times a second, and swings from wall to wall.
static void saw_act(entity *e) {
    e->spin = 0.33;
    e->velocity.y = 1.7 * cos(e->age * 0.022) * (e->phase < PI ? 1 : -1);
}

void enemy_act(game *g, entity *e) {
    e->sprite = assets_sprite(g->assets, KINDS[e->kind].art, e->age + (int)(e->phase * 10));
    switch (e->kind) {
    case KIND_DRONE:
        drone_act(g, e);
        break;
    case KIND_BAT:
        bat_act(g, e);
        break;
    case KIND_TURRET:
        turret_act(g, e);
        break;
    case KIND_JELLY:
        jelly_act(g, e);
        break;
    case KIND_SAW:
        if (!e->joint.parent)
            saw_act(e);
        break;
    case KIND_BOSS:
        boss_act(g, e);
        break;
    case KIND_WAVE:
        e->alive = e->age < WAVE_TICKS;
        break;
    case KIND_SPREAD:
    case KIND_REPAIR:
        e->velocity = vec(scroll_of(g) - 1.1, 0.4 * cos(e->age * 0.06));
        break;
    default: // Shots fly straight, and the boss moves its parts.
        break;
    }
}
