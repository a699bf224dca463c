// Do two sprites touch? Their boxes overlap well before their pixels do. Run it from the top of the checkout.
#include <hitmask/hitmask.h>
#include <hitmask/io.h>

#include <stdio.h>

// A shape is a mask and a pivot: the point of the picture that is placed, and that it turns about.
static hm_shape centered(const hm_mask *mask) {
    return hm_shape_mask(mask, hm_mask_width(mask) / 2.0, hm_mask_height(mask) / 2.0);
}

static bool fly_into_rock(hm_shape ship_shape, hm_shape rock_shape) {
    // A collider is a shape at a place and an angle. It is a small value: make a new one whenever a sprite moves.
    hm_collider rock = hm_place(rock_shape, 200, 0, 0.7);
    hm_collider rock_box = hm_place(hm_shape_bounding_box(rock_shape), 200, 0, 0.7);
    const double y = 40, heading = -0.25;

    int false_alarms = 0;
    for (int x = 0; x < 200; x++) {
        hm_collider ship = hm_place(ship_shape, x, y, heading);
        hm_collider ship_box = hm_place(hm_shape_bounding_box(ship_shape), x, y, heading);
        if (!hm_overlap(&ship, &rock)) {
            false_alarms += hm_overlap(&ship_box, &rock_box);
            continue;
        }

        // hm_overlap() says whether. hm_collide() also says where, and which way is out.
        hm_contact contact;
        hm_collide(&ship, &rock, &contact);
        printf("The ship hits at x = %d, %d px later than boxes would.\n", x, false_alarms);
        printf("They meet at (%.1f, %.1f). The way out is %.2f px along (%.2f, %.2f).\n", contact.point.x,
               contact.point.y, contact.depth, contact.normal.x, contact.normal.y);

        ship =
            hm_place(ship_shape, x + contact.normal.x * contact.depth, y + contact.normal.y * contact.depth, heading);
        return false_alarms > 0 && !hm_overlap(&ship, &rock);
    }
    return false;
}

int main(void) {
    // A pixel is solid if its alpha is at least 128. For pixels that are already in memory, see hm_mask_create().
    hm_error error;
    hm_mask *ship = hm_mask_load("assets/ship.png", NULL, &error);
    hm_mask *rock = ship ? hm_mask_load("assets/rock.png", NULL, &error) : NULL;
    if (!rock)
        fprintf(stderr, "%s\n", error.message);

    bool ok = rock && fly_into_rock(centered(ship), centered(rock));
    hm_mask_destroy(rock);
    hm_mask_destroy(ship);
    return ok ? 0 : 1;
}
