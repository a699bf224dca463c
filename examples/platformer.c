// A platformer on a Tiled map, where the art is the collision. The hero runs over a ramp and a mound, jumps a crate,
// and hops up through a one-way plank to a gem. Run it from the top of the checkout.
#include <hitmask/hitmask.h>
#include <hitmask/io.h>

#include <stdio.h>
#include <string.h>

enum layer { GROUND, PLANKS };
static const double TICK = 1.0 / 60, RUN_SPEED = 120, JUMP_SPEED = 400, GRAVITY = 1000; // In px and seconds.

// A whole tile layer becomes one mask, so there are no seams to catch on.
static bool add_tiles(hm_world *world, const hm_map *map, const char *name, enum layer layer, hm_error *error) {
    int index = hm_map_find_layer(map, name);
    hm_vec2 origin;
    hm_mask *mask = hm_mask_create_from_map(map, &index, 1, NULL, &origin, error);
    if (!mask)
        return false;
    hm_body_def def = hm_default_body_def();
    def.shape = hm_shape_mask(mask, 0, 0);
    def.pose = hm_pose_at(origin.x, origin.y, 0);
    def.layer = (int)layer;
    hm_body body = hm_body_create(world, &def, error);
    hm_mask_destroy(mask); // The world keeps it alive.
    return body.id != 0;
}

static const hm_map_object *find_object(const hm_map *map, const char *name) {
    for (int i = 0; i < map->object_count; i++)
        if (strcmp(map->objects[i]->name, name) == 0)
            return map->objects[i];
    return NULL;
}

// This stands in for the player's thumbs.
static void steer(hm_mover *hero, double goal_x) {
    bool is_under_goal = hero->pose.position.x >= goal_x;
    hero->velocity.x = is_under_goal ? 0 : RUN_SPEED;
    if (hero->on_floor && (hero->on_wall || is_under_goal)) {
        printf("The hero jumps at x = %.0f.\n", hero->pose.position.x);
        hero->velocity.y = -JUMP_SPEED;
    }
}

static bool play(hm_world *world, const hm_map_object *start, const hm_map_object *prize) {
    // A tile object comes with its tile's mask, placed where Tiled draws it.
    hm_mover hero = hm_mover_at(start->shape, start->pose.position.x, start->pose.position.y);
    hm_collider gem = hm_place_pose(prize->shape, &prize->pose);
    hm_mover_def def = hm_default_mover_def();
    def.one_way_layers = HM_LAYER(PLANKS);

    for (int tick = 1; tick <= 600; tick++) {
        steer(&hero, prize->pose.position.x);
        hero.velocity.y += GRAVITY * TICK;
        hm_world_step(world); // Moving platforms would move here, and carry the hero.
        if (hm_mover_step(&hero, world, TICK, &def) != HM_OK)
            return false;

        hm_collider body = hm_place_pose(hero.shape, &hero.pose);
        if (hm_world_overlap(world, &body, &(hm_filter){.layers = HM_LAYER(GROUND)}, NULL, 0) > 0)
            return false; // The mover never leaves it in the ground.
        if (hero.on_floor && hm_body_layer(world, hero.floor.body) == PLANKS && hm_overlap(&body, &gem)) {
            printf("After %.1f seconds the hero stands on the plank, with the gem.\n", tick * TICK);
            return true;
        }
    }
    return false;
}

int main(void) {
    hm_error error;
    hm_map *map = hm_map_load("assets/level.tmx", NULL, &error);
    hm_world *world = map ? hm_world_create(NULL, &error) : NULL;
    bool ok =
        world && add_tiles(world, map, "ground", GROUND, &error) && add_tiles(world, map, "planks", PLANKS, &error);
    if (ok) {
        const hm_map_object *hero = find_object(map, "hero"), *gem = find_object(map, "gem");
        ok = hero && gem && play(world, hero, gem);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    hm_world_destroy(world);
    hm_map_destroy(map);
    return ok ? 0 : 1;
}
