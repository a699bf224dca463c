#include "app/autopilot.h"

#include "game/ship.h"

enum { LOOKAHEAD = 16 }; // In ticks.

/// The nearest entity of a layer that is in view and not left behind, or NULL.
static const entity *nearest_ahead(const game *g, const entity *ship, layer which) {
    const entity *best = NULL;
    double least = INFINITY;
    for (const entity *e = g->entities.slots; e < g->entities.slots + g->entities.count; e++) {
        hm_vec2 gap = subtract(e->position, ship->position);
        if (e->alive && layer_of(e) == which && KINDS[e->kind].score > 0 &&
            gap.x > (which == LAYER_POWER_UP ? -100 : 0) && length(gap) < least && holds(view_of(g), e->position)) {
            least = length(gap);
            best = e;
        }
    }
    return best;
}

/// Whether there is something that the ship has yet to run into, and if so where.
static bool find_trouble(const game *g, const entity *ship, hm_vec2 *goal) {
    if (g->tick < 5 * TICK_RATE || g->shield > 0)
        return false;
    for (rule r = RULE_SHIP_ENEMY; r <= RULE_SHIP_ROCK; r++) {
        if (g->hit_counts[r] > 0)
            continue;
        const entity *target = r == RULE_SHIP_ROCK ? NULL : nearest_ahead(g, ship, RULES[r].b);
        *goal = target ? add(target->position, scaled(target->velocity, 4)) : add(ship->position, vec(0, 100));
        if (target || r == RULE_SHIP_ROCK)
            return true;
    }
    return false;
}

static hm_vec2 choose_goal(const game *g, const entity *ship) {
    const entity *prize = nearest_ahead(g, ship, LAYER_POWER_UP), *enemy = nearest_ahead(g, ship, LAYER_ENEMY);
    if (prize && prize->position.x < g->camera.x + 300 && prize->position.x > g->camera.x + 40)
        return prize->position;
    double route = cave_route(&g->cave, ship->position.x + 80);
    return vec(g->camera.x + 130, enemy ? clamp(enemy->position.y, route - 60, route + 60) : route);
}

/// How bad it would be to keep a velocity: the sooner the ship would meet something, the worse.
static double danger(const game *g, const entity *ship, hm_vec2 velocity) {
    hm_collider hull = hm_place(hm_shape_capsule(12, 17), ship->position.x, ship->position.y, 0);
    hm_motion flight = {.shift = scaled(velocity, LOOKAHEAD)};
    double total = 0;
    for (const entity *e = g->entities.slots; e < g->entities.slots + g->entities.count; e++) {
        bool is_harmful = layer_of(e) == LAYER_ROCK || layer_of(e) == LAYER_ENEMY || layer_of(e) == LAYER_BULLET;
        if (!e->alive || !is_harmful)
            continue;
        hm_collider threat = collider_of(e);
        if (e->kind == KIND_SAW)
            threat = hm_place_pose(e->sprite->circle, &(hm_pose){e->position, 0, {e->scale, e->scale}});
        hm_impact impact;
        if (!hm_sweep(&hull, &flight, &threat, &(hm_motion){.shift = scaled(e->velocity, LOOKAHEAD)}, &impact))
            continue;
        total += 2 - impact.time;
        if (impact.started_inside) // Then the best way is the one that leads away.
            total -= length(subtract(add(ship->position, velocity), impact.point)) * 0.2 - 5;
    }
    return total;
}

void autopilot_steer(const game *g, bool reckless, controls *input) {
    const entity *ship = &g->entities.slots[SHIP_SLOT];
    hm_vec2 goal;
    bool is_ramming = reckless && find_trouble(g, ship, &goal);
    if (!is_ramming)
        goal = choose_goal(g, ship);
    input->fire = g->outcome == OUTCOME_PLAYING && !is_ramming;

    hm_vec2 gap = subtract(goal, ship->position), scroll = vec(scroll_of(g), 0);
    input->move = scaled(gap, 1 / fmax(length(gap), is_ramming ? 1 : 24));
    if (is_ramming || danger(g, ship, add(scaled(input->move, SHIP_SPEED), scroll)) == 0)
        return;
    double least = INFINITY;
    for (int i = 0; i <= 8; i++) {
        hm_vec2 move = polar(i < 8, i * PI / 4), velocity = add(scaled(move, SHIP_SPEED), scroll);
        double cost = 1000 * danger(g, ship, velocity) + length(subtract(gap, scaled(move, 20)));
        if (cost < least && holds(grown(view_of(g), -20), add(ship->position, scaled(move, 20)))) {
            least = cost;
            input->move = move;
        }
    }
}
