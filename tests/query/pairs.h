// Random pairs for the query tests.
#pragma once
#include "support/art.h"
#include "support/reference.h"
#include "support/test.h"

#define PI 3.14159265358979323846

enum { GALLERY_SIZE = 40 };

/// Awkward masks, mostly small so that the reference is quick. A test's state points to one.
typedef struct gallery {
    hm_mask *masks[GALLERY_SIZE];
} gallery;

int open_gallery(void **state);
int close_gallery(void **state);

/// Near the origin, or sometimes over a million px from it.
hm_vec2 random_place(test_random *random);

hm_vec2 random_heading(test_random *random);

test_body moved_by(test_body body, hm_vec2 direction, double distance);

/// Moves a to the edge of overlapping b, and gives the direction in which it leaves. False if it found no overlap.
bool move_to_contact(test_random *random, test_body *a, const test_body *b, hm_vec2 *outward);

/// A mask with its top-left corner at (x, y).
hm_collider corner_at(const hm_mask *mask, double x, double y);
