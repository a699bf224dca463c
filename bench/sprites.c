#include "sprites.h"

#include "harness.h"
#include "support/art.h"

enum { MAX_SPRITES = 1024 };

static const struct {
    int least, most, generated;
} SIZES[BENCH_SIZE_COUNT] = {{12, 34, 48}, {80, 130, 48}, {300, 800, 8}};

static hm_mask *masks[BENCH_SIZE_COUNT][MAX_SPRITES];
static int counts[BENCH_SIZE_COUNT];

static void generate(bench_size size) {
    test_random random = {size};
    while (counts[size] < SIZES[size].generated) {
        int longer = test_random_int(&random, SIZES[size].least, SIZES[size].most);
        int shorter = test_random_int(&random, longer * 2 / 3, longer);
        bool is_wide = test_random_chance(&random, 0.5);
        masks[size][counts[size]++] = test_mask_blob(&random, is_wide ? longer : shorter, is_wide ? shorter : longer);
    }
}

bench_sprites bench_sprites_of(bench_size size) {
    bench_require(!bench_art_folder(), "--art needs a build with hitmask-io");
    if (counts[size] == 0)
        generate(size);
    return (bench_sprites){masks[size], counts[size]};
}

const hm_mask *bench_pick(test_random *random, bench_size size) {
    bench_sprites sprites = bench_sprites_of(size);
    return sprites.masks[test_random_int(random, 0, sprites.count - 1)];
}

hm_shape bench_centered(const hm_mask *mask) {
    return hm_shape_mask(mask, hm_mask_width(mask) / 2.0, hm_mask_height(mask) / 2.0);
}
