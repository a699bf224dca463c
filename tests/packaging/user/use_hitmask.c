// Reaches masks, queries and the world, so that linking it needs the mathematics and thread libraries too.
#include <hitmask/hitmask.h>

#include <stdio.h>

int main(void) {
    const unsigned char ring[] = {255, 255, 255, 255, 0, 255, 255, 255, 255};
    hm_mask *mask = hm_mask_create(&(hm_image){ring, 3, 3, 0, HM_ALPHA8}, NULL, NULL);
    hm_collider sprite = hm_place(hm_shape_mask(mask, 1.5, 1.5), 0, 0, 0.3);
    hm_collider in_hole = hm_place(hm_shape_point(), 0, 0, 0), on_rim = hm_place(hm_shape_point(), 1, 0, 0);
    hm_world *world = hm_world_create(NULL, NULL);
    bool works = !hm_overlap(&sprite, &in_hole) && hm_overlap(&sprite, &on_rim) && hm_world_step(world) == HM_OK;
    hm_world_destroy(world);
    hm_mask_destroy(mask);
    printf("  hitmask %s on %s %s\n", hm_version(), hm_simd_name(), works ? "works" : "is broken");
    return !works;
}
