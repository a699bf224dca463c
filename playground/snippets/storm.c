// One call sweeps a batch of bullets. The first flies at the boss, and the second past it.
#include <hitmask/hitmask.h>
#include <hitmask/io.h>

#include <stdio.h>

enum { COUNT = 2 };

int main(void) {
    hm_mask *mask = hm_mask_load("assets/rock.png", NULL, NULL);
    const float old_x[COUNT] = {0, 0}, old_y[COUNT] = {200, 0}, x[COUNT] = {600, 600}, y[COUNT] = {200, 0};
    hm_hit hits[COUNT];

    // show
    hm_world *world = hm_world_create(NULL, NULL);
    hm_body_def def = hm_default_body_def();
    def.shape = hm_shape_mask(mask, 48, 48);
    def.pose.position = (hm_vec2){400, 200};
    hm_body boss = hm_body_create(world, &def, NULL);

    // Each frame. Bullets stay in your own arrays of floats.
    hm_body_move_by(world, boss, (hm_vec2){-2, 1}, 0.02);
    hm_world_step(world);
    hm_bullets bullets = {.from_x = old_x, .from_y = old_y, .to_x = x, .to_y = y, .count = COUNT};
    int hit_count = hm_world_cast_bullets(world, &bullets, NULL, hits, COUNT);
    for (int i = 0; i < hit_count; i++)
        printf("bullet %d hit at (%g, %g)\n", hits[i].index, hits[i].impact.point.x, hits[i].impact.point.y);
    // hide

    hm_world_destroy(world);
    hm_mask_destroy(mask);
    return hit_count == 1 && hits[0].index == 0 ? 0 : 1;
}
