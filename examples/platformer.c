// A platformer for two on a Tiled map. The heroes are characters: bodies that the world's step moves. They block and
// stand on each other, crouch, ride a lift, pass through planks and jump off walls, and spikes and a crusher send them
// back. Run it from the top of the checkout: with no arguments it plays a script, and with --play it opens a window.
#include "platformer.h"

#include <stdio.h>
#include <string.h>

enum layer { GROUND, PLANKS, SPIKES, HEROES, GEMS };
enum { GEM_IS_TAKEN };
enum { KICK_TICKS = 12, MAX_CONTACTS = 16 };

static const uint64_t SOLID = HM_LAYER(GROUND) | HM_LAYER(SPIKES) | HM_LAYER(HEROES);
static const double TICK = 1.0 / TICKS_PER_SECOND;
static const double RUN_SPEED = 130, CRAWL_SPEED = 60, JUMP_SPEED = 390, GRAVITY = 1000; // In px and seconds.
static const double WALL_SLIDE_SPEED = 90;

// A box with its pivot at its feet, so that they stay on the floor when it crouches.
static hm_shape hero_shape(bool is_crouching) {
    double height = is_crouching ? 18 : 28;
    hm_shape box = hm_shape_box(14, height);
    box.pivot.y += height / 2;
    return box;
}

// The level -----------------------------------------------------------------------------------------------------------

static const hm_map_object *find_object(const hm_map *map, const char *name, hm_error *error) {
    for (int i = 0; i < map->object_count; i++)
        if (strcmp(map->objects[i]->name, name) == 0)
            return map->objects[i];
    snprintf(error->message, sizeof error->message, "%s: no object is named '%s'", map->paths[0], name);
    return NULL;
}

static hm_body add_body(hm_world *world, hm_shape shape, hm_pose pose, enum layer layer, hm_error *error) {
    hm_body_def def = hm_default_body_def();
    def.shape = shape, def.pose = pose, def.layer = (int)layer;
    return hm_body_create(world, &def, error);
}

static bool is_marked(const hm_map_tile *tile, const char *name) {
    const hm_property *property = hm_properties_find(tile->properties, name);
    return property && property->number != 0;
}

static bool is_ground(const hm_map_tile *tile, void *context) {
    (void)context;
    return !is_marked(tile, "one_way") && !is_marked(tile, "hurts");
}

// The artist paints one layer, and the tiles' properties tell ground, planks and spikes apart. All the tiles that a
// filter picks become one mask, so there are no seams to catch on.
static bool add_tiles(game *g, hm_map_filter filter, enum layer layer, hm_error *error) {
    int index = hm_map_find_layer(g->map, "terrain");
    hm_vec2 origin;
    hm_mask *mask = hm_mask_create_from_map_with(g->map, &index, 1, NULL, &filter, &origin, error);
    if (!mask)
        return false;
    hm_body body = add_body(g->world, hm_shape_mask(mask, 0, 0), hm_pose_at(origin.x, origin.y, 0), layer, error);
    hm_mask_destroy(mask); // The world keeps it alive.
    return body.id != 0;
}

// A tile object comes with its tile's mask, placed where Tiled draws it.
static bool add_machine(game *g, machine *m, const char *name, const char *end_name, enum layer layer,
                        hm_error *error) {
    const hm_map_object *end = find_object(g->map, end_name, error);
    m->object = find_object(g->map, name, error);
    if (!m->object || !end)
        return false;
    m->end = end->pose.position;
    m->body = add_body(g->world, m->object->shape, m->object->pose, layer, error);
    return m->body.id != 0;
}

static bool add_hero(game *g, hero *h, const char *name, hm_error *error) {
    h->object = find_object(g->map, name, error);
    if (!h->object)
        return false;
    h->body = add_body(g->world, hero_shape(false), h->object->pose, HEROES, error);
    h->last_floor = h->object->pose.position.y;
    hm_character_def def = hm_default_character_def();
    def.mover.filter.layers = SOLID | HM_LAYER(PLANKS);
    def.mover.one_way_layers = HM_LAYER(PLANKS);
    def.corner_correction = 4;
    return hm_body_set_character(g->world, h->body, &def) == HM_OK;
}

static bool add_gem(game *g, hm_error *error) {
    g->gem_object = find_object(g->map, "gem", error);
    if (!g->gem_object)
        return false;
    g->gem = add_body(g->world, g->gem_object->shape, g->gem_object->pose, GEMS, error);
    return g->gem.id != 0 && hm_world_add_rule(g->world, HEROES, GEMS, GEM_IS_TAKEN) == HM_OK;
}

static bool load_level(game *g, const char *path, hm_error *error) {
    hm_load_def def = hm_default_load_def();
    def.keep_pixels = true; // For the window.
    g->map = hm_map_load(path, &def, error);
    g->world = g->map ? hm_world_create(NULL, error) : NULL;
    g->machines[LIFT].period = 300, g->machines[CRUSHER].period = 150;
    return g->world && add_tiles(g, (hm_map_filter){.accept = is_ground}, GROUND, error) &&
           add_tiles(g, (hm_map_filter){.property = "one_way"}, PLANKS, error) &&
           add_tiles(g, (hm_map_filter){.property = "hurts"}, SPIKES, error) &&
           add_machine(g, &g->machines[LIFT], "lift", "lift_end", PLANKS, error) &&
           add_machine(g, &g->machines[CRUSHER], "crusher", "crusher_end", GROUND, error) &&
           add_hero(g, &g->heroes[RED], "Red", error) && add_hero(g, &g->heroes[BLUE], "Blue", error) &&
           add_gem(g, error);
}

// Before the step: say where everything should go ---------------------------------------------------------------------

// It waits for a sixth of its period at each end. Being moved, not teleported, is what lets it carry and push.
static void drive(game *g, const machine *m) {
    double phase = (double)(g->tick % m->period) / m->period;
    double share = 3 * (phase < 0.5 ? phase : 1 - phase) - 0.25;
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    hm_vec2 start = m->object->pose.position;
    hm_vec2 goal = {start.x + (m->end.x - start.x) * share, start.y + (m->end.y - start.y) * share};
    hm_body_move_to(g->world, m->body, goal, 0);
}

// Standing up with no room would leave it stuck, which this game takes for a crush. So it looks first.
static void crouch_or_stand(game *g, hero *h, const hm_mover *state) {
    hm_collider standing = hm_place_pose(hero_shape(false), &state->pose);
    hm_filter others = {.layers = SOLID, .ignore = h->body};
    hm_body above;
    bool is_held_down = h->is_crouching && hm_world_overlap(g->world, &standing, &others, &above, 1) > 0;
    h->did[CRAWLS] = is_held_down && hm_body_layer(g->world, above) == GROUND;
    h->is_crouching = is_held_down || (state->on_floor && (h->keys & DOWN));
    hm_body_set_shape(g->world, h->body, hero_shape(h->is_crouching));
}

static void steer(game *g, hero *h) {
    hm_mover state = hm_character_state(g->world, h->body);
    crouch_or_stand(g, h, &state);

    hm_vec2 velocity = state.velocity;
    int stick = !!(h->keys & RIGHT) - !!(h->keys & LEFT);
    if (h->kick_ticks > 0)
        h->kick_ticks--;
    else
        velocity.x = stick * (h->is_crouching ? CRAWL_SPEED : RUN_SPEED);
    velocity.y += GRAVITY * TICK;
    if (stick != 0 && stick == h->wall_side && velocity.y > WALL_SLIDE_SPEED)
        velocity.y = WALL_SLIDE_SPEED;

    bool jumps = h->keys & ~h->old_keys & JUMP;
    if (jumps && state.on_floor && (h->keys & DOWN)) {
        h->is_dropping = hm_character_drop(g->world, h->body) == HM_OK;
    } else if (jumps && state.on_floor) {
        velocity.y = -JUMP_SPEED;
    } else if (jumps && h->wall_side != 0) {
        velocity = (hm_vec2){-h->wall_side * RUN_SPEED, -JUMP_SPEED};
        h->kick_ticks = KICK_TICKS;
        h->did[JUMPS_OFF_WALL] = true;
    }
    if (velocity.x != 0)
        h->faces_left = velocity.x < 0;
    h->old_keys = h->keys;
    hm_character_move(g->world, h->body, velocity, TICK);
}

// After the step: see what came of it ---------------------------------------------------------------------------------

// Solid bodies give contacts, not events. A hero has them with all that it touches, whether or not it presses.
static void read_contacts(game *g, hero *h, const hm_mover *state) {
    hm_character_contact contacts[MAX_CONTACTS];
    int count = hm_character_contacts(g->world, h->body, contacts, MAX_CONTACTS);
    h->wall_side = 0;
    for (int i = 0; i < count && i < MAX_CONTACTS; i++) {
        const hm_surface *surface = &contacts[i].surface;
        int layer = hm_body_layer(g->world, surface->body);
        h->did[IS_SPIKED] |= layer == SPIKES;
        if (contacts[i].side == HM_SIDE_WALL && layer == GROUND)
            h->wall_side = surface->normal.x > 0 ? -1 : 1;
        if (contacts[i].side == HM_SIDE_WALL && layer == HEROES)
            h->did[BUMPS_HERO] |= (h->keys & (surface->normal.x > 0 ? LEFT : RIGHT)) && state->on_floor;
    }
}

static void read_floor(game *g, hero *h, const hm_mover *state, const hm_mover *before) {
    int layer = hm_body_layer(g->world, state->floor.body);
    double y = state->pose.position.y;
    h->did[LANDS] = !before->on_floor;
    h->did[STANDS_ON_HERO] = layer == HEROES;
    h->did[RIDES_LIFT] = state->floor.body.id == g->machines[LIFT].body.id && state->carried.y < 0;
    h->did[JUMPS_THROUGH] = h->did[LANDS] && layer == PLANKS && y < h->last_floor - 1;
    h->did[DROPS_THROUGH] = h->did[LANDS] && h->is_dropping && y > h->last_floor + 1;
    h->last_floor = y, h->is_dropping = false;
}

static void react(game *g, hero *h, const hm_mover *before) {
    hm_mover state = hm_character_state(g->world, h->body);
    read_contacts(g, h, &state);
    if (state.on_floor)
        read_floor(g, h, &state, before);

    const hm_event *event = hm_body_top_event(g->world, h->body);
    if (event && event->tag == GEM_IS_TAKEN)
        h->did[TAKES_GEM] = hm_body_destroy(g->world, event->b) == HM_OK;

    h->did[IS_CRUSHED] = state.stuck;
    if (h->did[IS_CRUSHED] || h->did[IS_SPIKED]) {
        hm_body_teleport(g->world, h->body, &h->object->pose);
        h->wall_side = h->kick_ticks = 0;
    }
}

bool update_game(game *g) {
    hm_mover before[HERO_COUNT];
    g->tick++;
    for (int i = 0; i < MACHINE_COUNT; i++)
        drive(g, &g->machines[i]);
    for (int i = 0; i < HERO_COUNT; i++) {
        before[i] = hm_character_state(g->world, g->heroes[i].body);
        memset(g->heroes[i].did, 0, sizeof g->heroes[i].did);
        steer(g, &g->heroes[i]);
    }
    if (hm_world_step(g->world) != HM_OK)
        return false;
    for (int i = 0; i < HERO_COUNT; i++)
        react(g, &g->heroes[i], &before[i]);
    return true;
}

int main(int argc, char **argv) {
    bool (*play)(game *) = argc == 1 ? play_script : NULL;
#ifdef PLATFORMER_HAS_WINDOW
    if (argc == 2 && strcmp(argv[1], "--play") == 0)
        play = play_in_window;
#endif
    if (!play) {
        fprintf(stderr, "Usage: %s [--play]\n--play needs a build with SDL2.\n", argv[0]);
        return 2;
    }
    game g = {0};
    hm_error error = {.message = "out of memory"};
    bool is_loaded = load_level(&g, "assets/level.tmx", &error);
    if (!is_loaded)
        fprintf(stderr, "%s\n", error.message);
    bool ok = is_loaded && play(&g);
    hm_world_destroy(g.world);
    hm_map_destroy(g.map);
    return ok ? 0 : 1;
}
