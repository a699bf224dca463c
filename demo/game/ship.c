#include "game/ship.h"

static const double LASER_SPEED = 19; // Further in a tick than a laser is long.
static const double LASER_FAN = 0.08; // Radians from one laser to the next.

static const struct gun { int lasers, reload; } GUNS[MAX_POWER] = {{3, 10}, {3, 7}, {5, 9}, {5, 7}};

static void steer(game *g, entity *ship, hm_vec2 move) {
    hm_vec2 scroll = vec(scroll_of(g), 0);
    hm_vec2 wanted = add(scaled(move, SHIP_SPEED / fmax(1, length(move))), add(scroll, g->shove));
    hm_vec2 next = add(ship->position, between(ship->velocity, wanted, 0.4));
    ship->velocity = subtract(nearest_in(grown(view_of(g), -22), next), ship->position);
    g->shove = scaled(g->shove, 0.85);

    ship->spin = (ship->velocity.y * 0.06 - ship->angle) * 0.3;
    const animation *rolls = &g->assets->animations[ART_SHIP];
    ship->sprite = &rolls->sprites[ship->angle < -0.07 ? 0 : ship->angle > 0.07 ? rolls->count - 1 : rolls->count / 2];
}

static void fire(game *g, const entity *ship) {
    const struct gun *gun = &GUNS[g->power - 1];
    int each_side = gun->lasers / 2;
    for (int i = -each_side; i <= each_side; i++)
        shoot(g, KIND_LASER, add(ship->position, vec(10 - 3 * fabs((double)i), 3 * i)), i * LASER_FAN, LASER_SPEED);
    g->reload = gun->reload;
    g->shots++;
}

void ship_act(game *g, entity *ship, const controls *input) {
    steer(g, ship, input->move);
    if (g->shield > 0)
        g->shield--;
    if (g->reload > 0)
        g->reload--;
    if (input->fire && g->reload == 0)
        fire(g, ship);
}
