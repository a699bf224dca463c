#include "edit.h"

#include "support/art.h"

#include <stdio.h>

void bench_sized(bench_row row, const hm_mask *mask) {
    char name[128];
    snprintf(name, sizeof name, "%s, %d x %d", row.name, hm_mask_width(mask), hm_mask_height(mask));
    row.name = name;
    bench_run(&row);
}

void bench_suite(void) {
    bench_terrain();
    const int sides[] = {32, 100, 512};
    for (int i = 0; i < (bench_is_quick() ? 1 : 3); i++) {
        test_random random = {1};
        hm_mask *mask = test_mask_blob(&random, sides[i], sides[i]),
                *other = test_mask_blob(&random, sides[i] / 2, sides[i] / 2);
        bench_kernels(mask, other);
        bench_methods(mask);
        hm_mask_destroy(other);
        hm_mask_destroy(mask);
    }
}
