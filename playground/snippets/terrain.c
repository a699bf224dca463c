// A character walks into a crater that was just dug.
#include <hitmask/hitmask.h>

int main(void) {
    hm_mask *rock = hm_mask_create_empty(640, 128, NULL, NULL);
    hm_mask_fill(rock);
    const double stick = 1, seconds = 1.0 / 60;
    const bool jumps = false;

    // show
    hm_world *world = hm_world_create(NULL, NULL);
    hm_body_def def = hm_default_body_def();
    def.shape = hm_shape_mask(rock, 0, 0);
    hm_collider ground = hm_body_collider(world, hm_body_create(world, &def, NULL));
    def.shape = hm_shape_box(10, 20);
    def.pose.position = (hm_vec2){40, -11};
    hm_body hero = hm_body_create(world, &def, NULL);
    hm_body_set_character(world, hero, NULL);

    // Dig. The world sees it at once; hm_mask_add() builds.
    hm_collider brush = hm_place(hm_shape_circle(60), 135, -30, 0);
    hm_mask_carve(rock, &ground, &brush, NULL, NULL);
    // hide

    for (int frame = 0; frame < 60; frame++) {
        // show
        // Each frame:
        hm_mover state = hm_character_state(world, hero);
        double fall = jumps && state.on_floor ? -310 : state.velocity.y + 900 * seconds;
        hm_character_move(world, hero, (hm_vec2){95 * stick, fall}, seconds);
        hm_world_step(world);
        // hide
    }

    hm_mover end = hm_character_state(world, hero);
    hm_world_destroy(world);
    hm_mask_destroy(rock);
    return end.on_floor && end.pose.position.y > 15 ? 0 : 1;
}
