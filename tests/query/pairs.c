#include "query/pairs.h"

int open_gallery(void **state) {
    static gallery art;
    test_random random = {7};
    for (int i = 0; i < GALLERY_SIZE; i++)
        art.masks[i] = i == 0   ? test_mask_blob(&random, 150, 40)
                       : i == 1 ? test_mask_saw(48)
                                : test_mask_awkward(&random, i % 8 ? 36 : 70);
    *state = &art;
    return 0;
}

int close_gallery(void **state) {
    gallery *art = *state;
    for (int i = 0; i < GALLERY_SIZE; i++)
        hm_mask_destroy(art->masks[i]);
    return 0;
}

hm_vec2 random_place(test_random *random) {
    return test_random_chance(random, 0.25) ? (hm_vec2){-9e5, 1.6e7} : (hm_vec2){0, 0};
}

hm_vec2 random_heading(test_random *random) {
    double angle = test_random_real(random, 0, 2 * PI);
    return (hm_vec2){cos(angle), sin(angle)};
}

test_body moved_by(test_body body, hm_vec2 direction, double distance) {
    return test_body_after(body, (hm_motion){direction, 0}, distance);
}

static bool overlaps(test_body a, const hm_collider *b) {
    hm_collider placed = test_collider(&a);
    return hm_overlap(&placed, b);
}

bool move_to_contact(test_random *random, test_body *a, const test_body *b, hm_vec2 *outward) {
    hm_collider target = test_collider(b);
    for (int tries = 0; !overlaps(*a, &target); tries++) {
        if (tries == 30)
            return false;
        a->transform.origin = b->transform.origin;
        *a = moved_by(*a, random_heading(random), tries);
    }
    *outward = random_heading(random);
    double inside = 0, outside = 1000;
    for (int i = 0; i < 30; i++) {
        double middle = (inside + outside) / 2;
        *(overlaps(moved_by(*a, *outward, middle), &target) ? &inside : &outside) = middle;
    }
    *a = moved_by(*a, *outward, outside);
    return true;
}

hm_collider corner_at(const hm_mask *mask, double x, double y) { return hm_place(hm_shape_mask(mask, 0, 0), x, y, 0); }
