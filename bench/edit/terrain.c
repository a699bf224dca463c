#include "edit.h"
#include "support/art.h"

enum { CRATER_COUNT = 64, BATCH_SIZE = 1000, TILE_KINDS = 16, TILE_SIDE = 32 };

typedef struct trial {
    hm_mask *mask, *original, *brush_art;
    hm_collider brushes[CRATER_COUNT];
    hm_texel_rect changes[CRATER_COUNT];
    hm_texel texels[BATCH_SIZE];
    double amount; ///< A radius or a tolerance.
} trial;

static int64_t carve(void *context) {
    trial *t = context;
    int64_t count = 0;
    for (int i = 0; i < CRATER_COUNT; i++) {
        hm_change change;
        hm_mask_carve(t->mask, NULL, &t->brushes[i], NULL, &change);
        t->changes[i] = change.bounds;
        count += change.count;
    }
    return count;
}

/// Restores the whole mask, which on a large one also leaves the craters' places out of the cache.
static void restore(void *context) {
    trial *t = context;
    hm_mask_combine(t->mask, t->original, 0, 0, HM_COMBINE_REPLACE, NULL);
}

static void restore_and_carve(void *context) { restore(context), carve(context); }

static int64_t count_pieces(hm_pieces *pieces) {
    bench_require(pieces != NULL, "finding pieces");
    int count = pieces->count;
    hm_pieces_destroy(pieces);
    return count;
}

static int64_t find_islands(void *context) {
    trial *t = context;
    int64_t count = 0;
    for (int i = 0; i < CRATER_COUNT; i++)
        count += count_pieces(hm_pieces_create_islands(t->mask, t->changes[i], NULL, NULL, NULL));
    return count;
}

static int64_t set_batch(void *context) {
    trial *t = context;
    return hm_mask_set_texels(t->mask, t->texels, BATCH_SIZE, false, NULL);
}

static int64_t find_pieces(void *context) {
    return count_pieces(hm_pieces_create(((trial *)context)->original, NULL, NULL));
}

static int64_t find_outlines(void *context) {
    trial *t = context;
    hm_outlines *outlines = hm_outlines_create(t->original, &(hm_outlines_def){.tolerance = t->amount}, NULL);
    bench_require(outlines != NULL, "finding outlines");
    int count = outlines->count;
    hm_outlines_destroy(outlines);
    return count;
}

static int64_t grow(void *context) {
    trial *t = context;
    return bench_count_and_destroy(hm_mask_create_grown(t->original, t->amount, NULL, NULL));
}

/// Sets the brushes on the surface, spread evenly along it. Where there is little room they go deeper in turn.
static void aim(trial *t, hm_shape shape) {
    int width = hm_mask_width(t->mask), layers = width < 40 * CRATER_COUNT ? 4 : 1;
    for (int i = 0; i < CRATER_COUNT; i++) {
        int x = (2 * (i / layers) + 1) * width / (2 * CRATER_COUNT / layers), y = 0;
        while (y < hm_mask_height(t->mask) && !hm_mask_get(t->original, x, y))
            y++;
        t->brushes[i] = hm_place(shape, x + 0.3, y + 8.6 + 32 * (i % layers), i);
    }
}

static void time_edits(trial *t) {
    bench_row row = {"crater of radius 16", CRATER_COUNT, t, carve, .reset = restore};
    aim(t, hm_shape_circle(16));
    bench_sized(row, t->mask);
    bench_sized(
        (bench_row){"islands after a crater", CRATER_COUNT, t, find_islands, .reset = restore_and_carve, .rounds = 3},
        t->mask);
    aim(t, hm_shape_capsule(200, 8));
    row.name = "tunnel of 200 x 16";
    bench_sized(row, t->mask);
    aim(t, hm_shape_mask(t->brush_art, 32, 32));
    row.name = "carving with a turned 64 px sprite";
    bench_sized(row, t->mask);
    for (int i = 0; i < BATCH_SIZE; i++)
        t->texels[i] = (hm_texel){100 + i * 37 % 101, hm_mask_height(t->mask) - 1 - i % 97};
    bench_sized((bench_row){"a texel in a list of 1,000", BATCH_SIZE, t, set_batch, .reset = restore}, t->mask);
    for (int radius = 4; radius <= 256; radius *= 64) {
        t->amount = radius;
        bench_sized((bench_row){radius == 4 ? "growing by 4" : "growing by 256", 1, t, grow, .rounds = 2}, t->mask);
    }
}

static void time_structure(const char *const titles[3], trial *t) {
    for (int i = 0; i < 3; i++) {
        t->amount = i - 1;
        bench_sized((bench_row){titles[i], 1, t, i ? find_outlines : find_pieces, .rounds = 2}, t->original);
    }
}

static void time_terrain(int width, int height) {
    test_random random = {1};
    trial t = {.original = test_mask_terrain(&random, width, height)};
    t.brush_art = test_mask_blob(&random, 64, 64);
    t.mask = hm_mask_create_copy(t.original, NULL, NULL);
    bench_require(t.mask != NULL, "copying the terrain");
    time_edits(&t);
    time_structure((const char *[]){"pieces of terrain", "outlines of terrain", "simplified outlines of terrain"}, &t);
    hm_mask_destroy(t.mask), hm_mask_destroy(t.original), hm_mask_destroy(t.brush_art);
}

static bool is_black_square(int x, int y, void *context) {
    (void)context;
    return (x ^ y) & 1;
}

static void time_awkward_masks(int side) {
    test_random random = {1};
    trial t = {.original = test_mask_noise(&random, side, side, 0.5)};
    time_structure((const char *[]){"pieces of noise", "outlines of noise", "simplified outlines of noise"}, &t);
    hm_mask_destroy(t.original);
    t.original = test_mask_from_rule(side, side, is_black_square, NULL);
    time_structure((const char *[]){"pieces of checkers", "outlines of checkers", "simplified outlines of checkers"},
                   &t);
    hm_mask_destroy(t.original);
}

static hm_tile random_tile(int column, int row, void *kinds) {
    uint64_t bits = test_random_bits(&(test_random){(uint64_t)column << 32 | (uint64_t)row});
    return (hm_tile){.mask = ((hm_mask **)kinds)[bits % TILE_KINDS], .flip = (hm_flip)(bits >> 61)};
}

static int64_t join_tiles(void *grid) {
    return bench_count_and_destroy(hm_mask_create_from_tiles(grid, 1, NULL, NULL, NULL));
}

static void time_tiles(void) {
    test_random random = {1};
    hm_mask *kinds[TILE_KINDS];
    for (int i = 0; i < TILE_KINDS; i++)
        kinds[i] = test_mask_blob(&random, TILE_SIDE, TILE_SIDE);
    hm_tile_grid grid = {random_tile, kinds, bench_count(1000), 200, TILE_SIDE, TILE_SIDE, {0, 0}, false};
    bench_run(&(bench_row){"a map of 1,000 x 200 flipped tiles of 32 px", 1, &grid, join_tiles, .rounds = 3});
    for (int i = 0; i < TILE_KINDS; i++)
        hm_mask_destroy(kinds[i]);
}

void bench_terrain(void) {
    time_terrain(512, 512);
    if (!bench_is_quick())
        time_terrain(16384, 4096);
    time_awkward_masks(bench_is_quick() ? 128 : 1024);
    time_tiles();
}
