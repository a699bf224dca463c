#define _POSIX_C_SOURCE 200809L
#include "sprites.h"

#include "harness.h"
#include "support/art.h"

#ifdef BENCH_HAS_IO
#include <hitmask/io.h>
#endif

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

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

#ifdef BENCH_HAS_IO
/// Strips, empty pictures and plain rectangles would say little about pixel shapes.
static bool suits(const hm_mask *mask, bench_size size) {
    int width = hm_mask_width(mask), height = hm_mask_height(mask);
    int longer = width > height ? width : height, shorter = width + height - longer;
    double solid_share = (double)hm_mask_count(mask) / ((double)width * height);
    return longer >= SIZES[size].least && longer <= SIZES[size].most && shorter >= SIZES[size].least / 2 &&
           solid_share > 0 && solid_share < 0.95;
}

/// In the order of their names, so that every run draws the same cases.
static void load_folder(const char *folder, bench_size size) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name, *ending = strrchr(name, '.');
        char path[4096];
        if (name[0] != '.' && snprintf(path, sizeof path, "%s/%s", folder, name) < (int)sizeof path) {
            hm_mask *mask = ending && strcasecmp(ending, ".png") == 0 ? hm_mask_load(path, NULL, NULL) : NULL;
            if (mask && suits(mask, size) && counts[size] < MAX_SPRITES)
                masks[size][counts[size]++] = mask;
            else
                hm_mask_destroy(mask);
            load_folder(path, size);
        }
        free(entries[i]);
    }
    free(entries);
}

static void load(bench_size size) {
    bench_require(access(bench_art_folder(), R_OK | X_OK) == 0, "reading the folder given with --art");
    load_folder(bench_art_folder(), size);
    bench_note("%d sprites of %d to %d px were found%s", counts[size], SIZES[size].least, SIZES[size].most,
               counts[size] ? "" : ", so generated ones stand in");
}
#else
static void load(bench_size size) {
    (void)size;
    bench_fail("--art needs a build with hitmask-io");
}
#endif

bench_sprites bench_sprites_of(bench_size size) {
    if (counts[size] == 0 && bench_art_folder())
        load(size);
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

int64_t bench_count_and_destroy(hm_mask *mask) {
    bench_require(mask != NULL, "creating a mask");
    int64_t count = hm_mask_count(mask);
    hm_mask_destroy(mask);
    return count;
}
