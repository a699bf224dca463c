// Saves a world as plain data, and loads it into a new one.
//
// - Rules and characters' settings come from the game's code. Pending moves and events are not saved, so ignore the
//   BEGIN events of the step that loads.
// - A skew that comes from a parent's scale comes back. A body's own does not, since no pose holds one. For such a
//   body, save hm_collider_transform(), give that to hm_body_teleport_transform(), and attach it with a NULL pose.
// - A saved file is input: check art against the table, and the bits' length against the mask's size.
#include <hitmask/hitmask.h>

#include <math.h>
#include <stdio.h>

enum { WIDTH = 128, HEIGHT = 32 };
enum { GROUND, HERO, SWORD, BODY_COUNT }; // Each is on a layer of that number.

/// Plain data, for the game's own serializer.
typedef struct saved_body {
    uint64_t id, parent_id; // These link the records. A loaded body gets a new id.
    hm_body_def def;        // With a local pose, and no mask.
    int art;                // The mask's place in the table, or -1.
    bool is_character;
    hm_vec2 velocity;
} saved_body;

/// Call it between steps, for each of hm_world_bodies(). art holds every mask in use.
static saved_body save_body(const hm_world *world, hm_body body, hm_mask *const *art, int art_count) {
    saved_body saved = {body.id, hm_body_parent(world, body).id, hm_default_body_def(), .art = -1};
    saved.def.shape = hm_body_shape(world, body);
    saved.def.pose = hm_body_local_pose(world, body);
    saved.def.layer = hm_body_layer(world, body);
    saved.def.group = hm_body_group(world, body);
    saved.def.user_data = hm_body_user_data(world, body);
    saved.def.disabled = !hm_body_is_enabled(world, body);
    for (int i = 0; i < art_count; i++)
        if (art[i] == saved.def.shape.mask)
            saved.art = i;
    saved.def.shape.mask = NULL;
    hm_mover state = hm_character_state(world, body);
    saved.is_character = state.shape.kind != HM_SHAPE_NONE;
    saved.velocity = state.velocity;
    return saved;
}

/// Into a new world that has the game's rules. bodies gets each record's body. On failure, destroy the world.
static bool load_bodies(hm_world *world, const saved_body *saved, int count, hm_mask *const *art,
                        const hm_character_def *character, hm_body *bodies) {
    for (int i = 0; i < count; i++) {
        hm_body_def def = saved[i].def;
        def.shape.mask = saved[i].art < 0 ? NULL : art[saved[i].art];
        def.pose = hm_pose_at(0, 0, 0);
        if (!(bodies[i] = hm_body_create(world, &def, NULL)).id)
            return false;
    }
    for (int i = 0; i < count; i++) { // A second pass, since a part may come before its parent.
        hm_body parent = {0};
        for (int j = 0; saved[i].parent_id && j < count; j++)
            if (saved[j].id == saved[i].parent_id)
                parent = bodies[j];
        hm_pose pose = saved[i].def.pose;
        pose.scale = (hm_vec2){1, 1}; // The scale is set apart, since a blast's may be (0, 0).
        if ((parent.id ? hm_body_attach(world, bodies[i], parent, &pose) : hm_body_teleport(world, bodies[i], &pose)) !=
                HM_OK ||
            hm_body_set_scale(world, bodies[i], saved[i].def.pose.scale) != HM_OK)
            return false;
        if (saved[i].is_character && (hm_body_set_character(world, bodies[i], character) != HM_OK ||
                                      hm_character_move(world, bodies[i], saved[i].velocity, 0) != HM_OK))
            return false;
    }
    return hm_world_step(world) == HM_OK; // Characters find their floors, and overlapping pairs BEGIN.
}

/// Digs a pit, and drops a hero with a sword into it.
static bool play(hm_world *world, hm_mask *terrain, const hm_character_def *character, hm_body *bodies) {
    hm_shape shapes[BODY_COUNT] = {hm_shape_mask(terrain, 0, 0), hm_shape_box(8, 16), hm_shape_capsule(12, 1)};
    hm_collider ground = hm_place(shapes[GROUND], 0, 0, 0), pit = hm_place(hm_shape_box(40, 20), 64, 0, 0);
    hm_mask_fill(terrain);
    hm_mask_carve(terrain, &ground, &pit, NULL, NULL);
    for (int i = 0; i < BODY_COUNT; i++) {
        hm_body_def def = hm_default_body_def();
        def.shape = shapes[i];
        def.layer = i;
        def.pose = i == HERO ? hm_pose_at(64, -20, 0) : hm_pose_at(0, 0, 0);
        bodies[i] = hm_body_create(world, &def, NULL);
    }
    hm_pose grip = hm_pose_at(8, -4, -0.5);
    return hm_body_attach(world, bodies[SWORD], bodies[HERO], &grip) == HM_OK &&
           hm_body_set_character(world, bodies[HERO], character) == HM_OK &&
           hm_character_move(world, bodies[HERO], (hm_vec2){0, 60}, 1) == HM_OK && hm_world_step(world) == HM_OK;
}

int main(void) {
    hm_character_def character = hm_default_character_def();
    character.mover.filter.layers = HM_LAYER(GROUND);
    hm_world *world = hm_world_create(NULL, NULL), *loaded = hm_world_create(NULL, NULL);
    hm_mask *terrain = hm_mask_create_empty(WIDTH, HEIGHT, NULL, NULL);
    hm_body bodies[BODY_COUNT] = {{0}}, loaded_bodies[BODY_COUNT] = {{0}};
    bool ok = play(world, terrain, &character, bodies);

    // What a game would write to its file: the records, and the bits of each mask that play has edited.
    saved_body saved[BODY_COUNT];
    unsigned char bits[(WIDTH + 7) / 8 * HEIGHT] = {0};
    for (int i = 0; i < BODY_COUNT; i++)
        saved[i] = save_body(world, bodies[i], &terrain, 1);
    ok = ok && hm_mask_to_bits(terrain, bits, 0) == HM_OK;

    hm_mask *loaded_terrain = hm_mask_create_from_bits(bits, WIDTH, HEIGHT, 0, NULL, NULL);
    ok = ok && load_bodies(loaded, saved, BODY_COUNT, &loaded_terrain, &character, loaded_bodies);
    hm_vec2 was = hm_body_pose(world, bodies[SWORD]).position, is = hm_body_pose(loaded, loaded_bodies[SWORD]).position;
    bool on_floor = hm_character_state(loaded, loaded_bodies[HERO]).on_floor;
    printf("The sword was at (%.1f, %.1f), and is at (%.1f, %.1f). The hero is %s.\n", was.x, was.y, is.x, is.y,
           on_floor ? "on the pit's floor" : "in the air");

    hm_world_destroy(loaded);
    hm_world_destroy(world);
    hm_mask_destroy(loaded_terrain);
    hm_mask_destroy(terrain);
    return ok && on_floor && hypot(is.x - was.x, is.y - was.y) < 0.1 ? 0 : 1;
}
