// A world: bodies on layers, rules for which layers meet, and events. A ship shoots a drone, collects a gem and
// scrapes a rock. Run it from the top of the checkout.
#include <hitmask/hitmask.h>
#include <hitmask/io.h>

#include <stdio.h>
#include <string.h>

enum layer { PLAYER, LASERS, ENEMIES, PICKUPS, TERRAIN };
enum tag { KILL, COLLECT, SCRAPE };

// A body's user data can be any 64 bits. Here it is an index into NAMES.
enum thing { SHIP, LASER, GEM, DRONE, ROCK };
static const char *const NAMES[] = {"ship", "laser", "gem", "drone", "rock"};

static hm_body add_body(hm_world *world, enum thing thing, enum layer layer, hm_shape shape, double x, double y) {
    hm_body_def def = hm_default_body_def();
    def.shape = shape;
    def.pose = hm_pose_at(x, y, 0);
    def.layer = (int)layer;
    def.user_data = thing;
    return hm_body_create(world, &def, NULL);
}

static hm_body add_sprite(hm_world *world, enum thing thing, enum layer layer, double x, double y) {
    char path[64];
    snprintf(path, sizeof path, "assets/%s.png", NAMES[thing]);
    hm_error error;
    hm_mask *mask = hm_mask_load(path, NULL, &error);
    if (!mask)
        fprintf(stderr, "%s\n", error.message);
    hm_shape shape = hm_shape_mask(mask, hm_mask_width(mask) / 2.0, hm_mask_height(mask) / 2.0);
    hm_body body = add_body(world, thing, layer, shape, x, y);
    hm_mask_destroy(mask); // The world keeps it alive for as long as a body uses it.
    return body;
}

// Acts on an event, and returns a word for it or NULL. a is the body on the rule's first layer.
static const char *react(hm_world *world, const hm_event *event) {
    if (event->phase == HM_PHASE_END && event->tag == SCRAPE)
        return "leaves";
    if (event->phase != HM_PHASE_BEGIN) // A pair gets a STAY in each further step that it overlaps.
        return NULL;
    if (event->tag == SCRAPE)
        return "scrapes";
    // Bodies may be destroyed while the events are read, so an earlier event may have spent one of these.
    if (!hm_body_is_valid(world, event->a) || !hm_body_is_valid(world, event->b))
        return NULL;
    hm_body_destroy(world, event->b);
    if (event->tag == COLLECT)
        return "collects";
    hm_body_destroy(world, event->a);
    return "destroys";
}

int main(void) {
    hm_world *world = hm_world_create(NULL, NULL);
    // Layers with no rule pass through each other, as the laser does through the gem.
    hm_world_add_rule(world, LASERS, ENEMIES, KILL);
    hm_world_add_rule(world, PLAYER, PICKUPS, COLLECT);
    hm_world_add_rule(world, PLAYER, TERRAIN, SCRAPE);

    hm_body ship = add_sprite(world, SHIP, PLAYER, 0, 0);
    hm_body laser = add_body(world, LASER, LASERS, hm_shape_capsule(12, 1), 50, 0);
    add_sprite(world, GEM, PICKUPS, 150, 0);
    add_sprite(world, DRONE, ENEMIES, 300, 0);
    hm_body rock = add_sprite(world, ROCK, TERRAIN, 420, 66);

    char story[256] = "";
    for (int step = 1; step <= 100; step++) {
        // Moves wait for the step, which sweeps them all at once. The laser goes twice the drone's width in one.
        hm_body_move_by(world, ship, (hm_vec2){6, 0}, 0);
        hm_body_move_by(world, laser, (hm_vec2){100, 0}, 0); // Once it is destroyed, this is just HM_STALE_BODY.
        hm_body_move_by(world, rock, (hm_vec2){0, 0}, 0.001);
        if (hm_world_step(world) != HM_OK)
            break;

        hm_events events = hm_world_events(world);
        for (const hm_event *event = events.items; event < events.items + events.count; event++) {
            const char *verb = react(world, event);
            if (!verb)
                continue;
            printf("At %5.2f the %s %s the %s.\n", step - 1 + event->impact.time, NAMES[event->a_data], verb,
                   NAMES[event->b_data]);
            snprintf(story + strlen(story), sizeof story - strlen(story), "%s ", verb);
        }
    }
    hm_world_destroy(world);
    return strcmp(story, "destroys collects scrapes leaves ") == 0 ? 0 : 1;
}
