#include "game/game.h"

#include "base/fail.h"
#include "game/enemies.h"
#include "game/rules.h"
#include "game/ship.h"

#include <string.h>

static kind kind_named(const char *name) {
    for (kind k = KIND_SHIP; k < KIND_COUNT; k++)
        if (strcmp(KINDS[k].name, name) == 0)
            return k;
    return KIND_NONE;
}

/// Brings in each object of the map just before the view reaches it.
static void spawn_from_map(game *g) {
    const hm_map *map = g->assets->map;
    double edge = g->camera.x + VIEW_WIDTH + 8;
    for (int i = 0; i < map->object_count && edge > g->spawned_to; i++) {
        const hm_map_object *object = map->objects[i];
        double x = object->pose.position.x;
        kind which = x >= g->spawned_to && x < edge + VIEW_WIDTH ? kind_named(object->type) : KIND_NONE;
        if (which == KIND_NONE)
            continue;
        double left = x - assets_sprite(g->assets, KINDS[which].art, 0)->shape.pivot.x;
        if (left >= g->spawned_to && left < edge)
            spawn(g, which, object->pose.position, object->pose.angle, vec(0, 0));
    }
    g->spawned_to = edge;
}

/// The view lies between the ship and the way ahead.
static double camera_goal(const game *g) {
    double route = cave_route(&g->cave, g->camera.x + VIEW_WIDTH * 0.55);
    double middle = (g->entities.slots[SHIP_SLOT].position.y + route) / 2;
    return clamp(middle - VIEW_HEIGHT / 2.0, 0, g->cave.size.y - VIEW_HEIGHT);
}

static bool set_up(game *g, hm_error *error) {
    if (!cave_open(&g->cave, g->assets, error) || !referee_open(&g->referee, arena_of(g), error))
        return false;
    entities_add(&g->entities, KIND_ROCK, &g->cave.sprite, vec(0, 0), 0);
    spawn_from_map(g);
    if (!g->entities.slots[SHIP_SLOT].alive)
        return fail(error, HM_BAD_FILE, "cave.tmx", "it has no object of type \"ship\" in its first screen");
    g->camera.y = camera_goal(g);
    g->last_camera = g->camera;
    return true;
}

game *game_create(const assets *loaded, uint64_t seed, hm_error *error) {
    game *g = allocate(sizeof *g, "a new game", error);
    if (!g)
        return NULL;
    g->assets = loaded;
    g->dice.state = g->effects.dice.state = g->storm.dice.state = seed;
    g->power = 1;
    if (set_up(g, error))
        return g;
    game_destroy(g);
    return NULL;
}

void game_destroy(game *g) {
    if (!g)
        return;
    referee_close(&g->referee);
    cave_close(&g->cave);
    free(g);
}

static void move_camera(game *g) {
    g->last_camera = g->camera;
    if (g->outcome == OUTCOME_PLAYING && g->camera.x + VIEW_WIDTH < g->cave.size.x)
        g->camera.x += 1;
    g->camera.y += (camera_goal(g) - g->camera.y) * 0.06;
}

static bool has_left(const game *g, const entity *e) {
    hm_rect arena = arena_of(g);
    if (layer_of(e) == LAYER_LASER || layer_of(e) == LAYER_BULLET)
        return !holds(grown(arena, -32), e->position);
    return e->position.x < arena.x || e->position.y > arena.height;
}

static void act(game *g, const controls *input) {
    entity *slots = g->entities.slots;
    for (int slot = FIRST_FREE_SLOT; slot < g->entities.count; slot++) {
        if (slots[slot].alive && !slots[slot].joint.parent && has_left(g, &slots[slot]))
            slots[slot].alive = false;
        if (slots[slot].alive)
            enemy_act(g, &slots[slot]);
    }
    if (slots[SHIP_SLOT].alive)
        ship_act(g, &slots[SHIP_SLOT], input);
}

static void blow_storm(game *g, bool wanted) {
    bool starts = wanted && !g->storm.active;
    g->storm.active = wanted;
    if (!wanted)
        return;
    double x = g->camera.x + VIEW_WIDTH / 2.0;
    hm_vec2 eye = vec(x, cave_route(&g->cave, x));
    if (starts)
        storm_start(&g->storm, eye);
    uint64_t layers = HM_LAYER(LAYER_ROCK) | HM_LAYER(LAYER_ENEMY) | HM_LAYER(LAYER_SHIP);
    storm_tick(&g->storm, g->referee.sweep.world, layers, eye, grown(view_of(g), 16));
    cave_carve(&g->cave, eye, 3 * STORM_EYE_RADIUS, &g->effects); // Or a wall would smother it.
}

bool game_tick(game *g, const controls *input, hm_error *error) {
    entities_begin_tick(&g->entities);
    move_camera(g);
    spawn_from_map(g);
    act(g, input);
    entities_move(&g->entities);

    hm_status status = referee_find_hits(&g->referee, input->method, &g->entities, arena_of(g));
    if (status != HM_OK)
        return fail(error, status, "the world's step", hm_status_string(status));
    blow_storm(g, input->storm);
    effects_tick(&g->effects);
    rules_apply(g, &g->referee.found);

    g->tick++;
    if (g->outcome != OUTCOME_PLAYING)
        g->ticks_since_end++;
    return true;
}

static uint64_t mix(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    hash = (hash ^ bits) * 0x9E3779B97F4A7C15u;
    return hash ^ hash >> 32;
}

uint64_t game_hash(const game *g, uint64_t hash) {
    hash = mix(mix(hash ^ g->dice.state, g->score), g->outcome);
    hash = mix(mix(hash, (double)hm_mask_count(g->cave.mask)), (double)g->storm.total_hits);
    for (const entity *e = g->entities.slots; e < g->entities.slots + g->entities.count; e++)
        if (e->alive)
            hash = mix(mix(mix(mix(mix(hash, e->kind), e->position.x), e->position.y), e->angle), e->health);
    return hash;
}
