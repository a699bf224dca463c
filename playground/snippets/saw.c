// A bullet crosses a turning blade within one frame.
// show
#include <hitmask/hitmask.h>
#include <hitmask/io.h>
// hide

#include <stdio.h>

int main(void) {
    // show
    hm_mask *mask = hm_mask_load("assets/saw.png", NULL, NULL);
    hm_collider saw = hm_place(hm_shape_mask(mask, 64, 64), 0, 0, 0);
    hm_collider bullet = hm_place(hm_shape_circle(2), -20, 30, 0);

    // In this frame the bullet flies 40 px, and the saw turns 0.14 radians.
    hm_motion flight = {.shift = {40, 0}}, spin = {.turn = 0.14};
    hm_impact impact;
    bool hit = hm_sweep(&bullet, &flight, &saw, &spin, &impact);
    if (hit)
        printf("hit at (%g, %g) after %g of the frame\n", impact.point.x, impact.point.y, impact.time);
    hm_mask_destroy(mask);
    // hide
    return hit && impact.time > 0 && impact.time < 1 ? 0 : 1;
}
