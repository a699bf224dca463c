// Two sprites: what they share and the way out, or else the gap.
#include <hitmask/hitmask.h>
#include <hitmask/io.h>

#include <math.h>
#include <stdio.h>

int main(void) {
    // show
    hm_load_def def = hm_default_load_def();
    def.mask.min_alpha = 128;
    hm_mask *ship_mask = hm_mask_load("assets/ship.png", &def, NULL);
    hm_mask *rock_mask = hm_mask_load("assets/rock.png", &def, NULL);
    hm_pose pose = {.position = {110, 0}, .angle = 0.3, .scale = {-2, 2}}; // Turned, doubled and flipped.
    hm_collider ship = hm_place_pose(hm_shape_mask(ship_mask, 48, 40), &pose);
    hm_collider rock = hm_place(hm_shape_mask(rock_mask, 48, 48), 0, 0, 0);

    hm_contact contact;
    if (hm_collide(&ship, &rock, &contact)) {
        printf("they share %g square px\n", hm_overlap_area(&ship, &rock));
        pose.position.x += contact.normal.x * contact.depth; // The way out.
        pose.position.y += contact.normal.y * contact.depth;
    } else {
        printf("the gap is %g px\n", hm_distance(&ship, &rock, INFINITY));
    }
    // hide

    hm_collider freed = hm_place_pose(hm_collider_shape(&ship), &pose);
    bool ok = hm_overlap(&ship, &rock) && !hm_overlap(&freed, &rock) && hm_distance(&freed, &rock, 1) < 1;
    hm_mask_destroy(ship_mask);
    hm_mask_destroy(rock_mask);
    return ok ? 0 : 1;
}
