// One section of the conformance program: seeded cases, whose results are checked and hashed.
// Cases are made with exact arithmetic alone. The C library's sine may serve a check, but never an input.
#pragma once
#include "support/hash.h"
#include "support/promises.h"

#include <hitmask/hitmask.h>

#define PI 3.14159265358979323846

/// The reference is slow, so it judges most often the first masks, which are small.
enum { SMALL_MASK_COUNT = 16, MASK_COUNT = 28 };

typedef struct section {
    const char *name;
    test_random random;
    hm_mask *const *masks; ///< MASK_COUNT of them.
    const hm_mask *terrain;
    int worker_count;
    uint64_t hash;
    int check_count, broken_count;
} section;

/// Counts a check, and reports it unless broken is NULL.
void judge(section *s, const char *broken);

static inline void expect(section *s, bool holds, const char *promise) { judge(s, holds ? NULL : promise); }

/// Each adds a result to the hash, and returns it.
int64_t note_int(section *s, int64_t value);
double note_real(section *s, double value);
hm_vec2 note_vec2(section *s, hm_vec2 value);

/// Near the origin, or sometimes millions of px from it.
hm_vec2 random_place(section *s);

/// Often on whole px, at a quarter turn, or both.
hm_pose random_pose(section *s, hm_vec2 center, double spread);

/// Any shape, with one of the first mask_count masks.
hm_shape random_shape(section *s, int mask_count);

/// Places a random shape by a pose or by a matrix, and gives the reference's view of it in body.
hm_collider random_collider(section *s, int mask_count, hm_vec2 center, test_body *body);

/// From rest to 300 px, and from no turn to a few.
hm_motion random_motion(section *s);

void run_overlaps(section *s);
void run_whole_pixels(section *s);
void run_sweeps(section *s);
void run_rays(section *s);
void run_steps(section *s);
void run_casts(section *s);
void run_edits(section *s);
void run_derived_masks(section *s);
void run_mover(section *s);
void run_characters(section *s);
void run_parts(section *s);
void run_knight(section *s);
void run_surroundings(section *s);
void run_buffer(section *s);
