// Fast bullets and a spinning saw blade. A test once a frame lets most of them through, and a sweep does not.
// Run it from the top of the checkout.
#include <hitmask/hitmask.h>
#include <hitmask/io.h>

#include <stdio.h>

enum { BULLET_COUNT = 120 };

// In one frame the blade, at the origin, turns this far, and a bullet flies from outside its disc to well inside.
static const hm_motion SPIN = {.turn = 0.6};
static const hm_motion FLIGHT = {.shift = {50, 0}};
static const float START_X = -70;

static float bullet_y(int i) { return (float)i - BULLET_COUNT / 2.0f; }

// A few bullets need no world: sweep each one. Returns how many hit.
static int sweep_each(hm_shape blade, int *seen_at_frame_end) {
    hm_collider saw = hm_place(blade, 0, 0, 0), saw_after = hm_place(blade, 0, 0, SPIN.turn);
    int hit_count = 0;
    for (int i = 0; i < BULLET_COUNT; i++) {
        hm_collider bullet = hm_place(hm_shape_point(), START_X, bullet_y(i), 0);
        hm_collider bullet_after = hm_place(hm_shape_point(), START_X + FLIGHT.shift.x, bullet_y(i), 0);
        *seen_at_frame_end += hm_overlap(&bullet_after, &saw_after);

        hm_impact impact;
        if (hm_sweep(&bullet, &FLIGHT, &saw, &SPIN, &impact) && hit_count++ == 0)
            printf("Bullet %d hits texel (%d, %d) of the blade at (%.1f, %.1f), %.0f%% of the way through the frame.\n",
                   i, impact.texel.x, impact.texel.y, impact.point.x, impact.point.y, 100 * impact.time);
    }
    return hit_count;
}

// Thousands stay in the game's own arrays, and one call sweeps them all against a world. Returns how many hit.
static int cast_all(hm_shape blade) {
    hm_world *world = hm_world_create(NULL, NULL);
    hm_body_def def = hm_default_body_def();
    def.shape = blade;
    hm_body saw = hm_body_create(world, &def, NULL);
    hm_body_move_by(world, saw, SPIN.shift, SPIN.turn);
    hm_world_step(world); // Bullets meet the bodies as they moved in the last step.

    float from_x[BULLET_COUNT], to_x[BULLET_COUNT], y[BULLET_COUNT];
    for (int i = 0; i < BULLET_COUNT; i++) {
        from_x[i] = START_X;
        to_x[i] = START_X + (float)FLIGHT.shift.x;
        y[i] = bullet_y(i);
    }
    hm_bullets bullets = {.from_x = from_x, .from_y = y, .to_x = to_x, .to_y = y, .count = BULLET_COUNT};
    hm_hit hits[BULLET_COUNT]; // Each has the bullet's index, the body and the impact.
    int hit_count = hm_world_cast_bullets(world, &bullets, NULL, hits, BULLET_COUNT);
    hm_world_destroy(world);
    return hit_count;
}

int main(void) {
    hm_error error;
    hm_mask *mask = hm_mask_load("assets/saw.png", NULL, &error);
    if (!mask) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    hm_shape blade = hm_shape_mask(mask, 64, 64);
    int sampled = 0, swept = sweep_each(blade, &sampled), cast = cast_all(blade);
    hm_mask_destroy(mask);

    printf("Of %d bullets, a test once a frame stops %d, sweeps stop %d, and a batch stops %d.\n", BULLET_COUNT,
           sampled, swept, cast);
    // The rest really are clear of the blades so far.
    return sampled > 0 && swept > sampled && swept < BULLET_COUNT && cast == swept ? 0 : 1;
}
