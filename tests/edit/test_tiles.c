#include "expect.h"

#include <hitmask/tiles.h>

#include <limits.h>

enum { MAX_GRIDS = 3, MAX_SIDE = 4, TILE_KINDS = 4 };

typedef struct test_map {
    hm_tile_grid grids[MAX_GRIDS];
    hm_tile cells[MAX_GRIDS][MAX_SIDE * MAX_SIDE];
    int grid_count;
    hm_texel origin;
    int64_t solid_seen; ///< By map_texel, counted once for each tile that has it.
} test_map;

static hm_tile listed_tile(int column, int row, void *cells) { return ((hm_tile *)cells)[row * MAX_SIDE + column]; }

static hm_tile same_tile(int column, int row, void *tile) {
    (void)column, (void)row;
    return *(hm_tile *)tile;
}

static bool map_texel(int x, int y, void *context) {
    test_map *map = context;
    int64_t seen_before = map->solid_seen;
    for (const hm_tile_grid *grid = map->grids; grid < map->grids + map->grid_count; grid++) {
        for (int i = 0; i < grid->columns * grid->rows; i++) {
            int column = i % grid->columns, row = i / grid->columns;
            hm_tile tile = listed_tile(column, row, grid->context);
            int height = tile.flip >= HM_FLIP_DIAGONAL ? hm_mask_width(tile.mask) : hm_mask_height(tile.mask);
            int left = grid->origin.x + column * grid->cell_width + tile.offset.x;
            int top = grid->origin.y + (row + 1) * grid->cell_height - height + tile.offset.y;
            map->solid_seen += flipped_at(tile.mask, tile.flip, x + map->origin.x - left, y + map->origin.y - top);
        }
    }
    return map->solid_seen > seen_before;
}

/// Returns how many solid texels its tiles have in all.
static int64_t add_random_grid(test_random *random, test_map *map, hm_mask *const *kinds) {
    hm_tile *cells = map->cells[map->grid_count];
    hm_tile_grid *grid = &map->grids[map->grid_count++];
    *grid = (hm_tile_grid){.tile_at = listed_tile, .context = cells};
    grid->columns = test_random_int(random, 0, MAX_SIDE), grid->rows = test_random_int(random, 1, 3);
    grid->cell_width = test_random_int(random, 1, 33), grid->cell_height = test_random_int(random, 1, 33);
    grid->origin.x = test_random_int(random, -40, 40), grid->origin.y = test_random_int(random, -40, 40);
    grid->trim = test_random_chance(random, 0.5);
    int64_t solid = 0;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        hm_tile *tile = &cells[i / grid->columns * MAX_SIDE + i % grid->columns];
        tile->mask = kinds[test_random_int(random, 0, TILE_KINDS)];
        tile->flip = (hm_flip)test_random_int(random, 0, 7);
        tile->offset.x = test_random_int(random, -9, 9), tile->offset.y = test_random_int(random, -9, 9);
        solid += hm_mask_count(tile->mask);
    }
    return solid;
}

static void random_maps_match_the_reference_and_lose_nothing(void **state) {
    (void)state;
    test_random random = {1};
    for (int round = 0; round < 40; round++) {
        hm_mask *kinds[TILE_KINDS + 1] = {0};
        for (int i = 0; i < TILE_KINDS; i++)
            kinds[i] = any_mask(&random, i ? 33 : 90);
        test_map map = {0};
        int64_t solid = 0;
        while (map.grid_count <= round % MAX_GRIDS)
            solid += add_random_grid(&random, &map, kinds);
        hm_mask *mask = hm_mask_create_from_tiles(map.grids, map.grid_count, NULL, &map.origin, NULL);
        expect_mask(mask, hm_mask_width(mask), hm_mask_height(mask), map_texel, &map);
        assert_int_equal(map.solid_seen, solid);
        hm_mask_destroy(mask);
        for (int i = 0; i < TILE_KINDS; i++)
            hm_mask_destroy(kinds[i]);
    }
}

static void the_mask_spans_the_grid_unless_it_is_trimmed(void **state) {
    (void)state;
    hm_mask *post = test_mask_from_text(".#/.#/.#/.#/.#/.#");
    hm_tile tile = {.mask = post};
    hm_tile_grid grid = {same_tile, &tile, 3, 1, 4, 4, {100, -50}, false};
    hm_texel origin;
    hm_mask *whole = hm_mask_create_from_tiles(&grid, 1, NULL, &origin, NULL);
    expect_rect((hm_texel_rect){origin.x, origin.y, hm_mask_width(whole), hm_mask_height(whole)}, 100, -52, 12, 6);
    grid.trim = true;
    test_heap heap = {.allocations_left = 1};
    hm_mask_def def = {.allocator = test_allocator(&heap)};
    hm_mask *tight = hm_mask_create_from_tiles(&grid, 1, &def, &origin, NULL);
    expect_rect((hm_texel_rect){origin.x, origin.y, hm_mask_width(tight), hm_mask_height(tight)}, 101, -52, 9, 6);
    hm_mask_destroy(tight);
    hm_mask_destroy(whole);
    hm_mask_destroy(post);
}

static hm_tile wandering_tile(int column, int row, void *tile) {
    ((hm_tile *)tile)->offset.x += 1000;
    return same_tile(column, row, tile);
}

static void expect_refusal(hm_tile_grid grid, const hm_mask_def *def, hm_status status) {
    hm_error error = {0};
    assert_null(hm_mask_create_from_tiles(&grid, 1, def, NULL, &error));
    assert_int_equal(error.status, status);
}

static void bad_grids_are_refused(void **state) {
    (void)state;
    hm_mask *slab = test_mask_solid(512, 512);
    hm_tile tile = {.mask = slab}, twisted = {.mask = slab, .flip = (hm_flip)8};
    hm_tile far_off = {.mask = slab, .offset = {INT_MIN, INT_MAX}};
    test_heap heap = {0};
    hm_mask_def no_memory = {.allocator = test_allocator(&heap)};
    assert_null(hm_mask_create_from_tiles(NULL, 1, NULL, NULL, NULL));
    expect_refusal((hm_tile_grid){NULL, &tile, 1, 1, 8, 8, {0, 0}, false}, NULL, HM_INVALID_ARGUMENT);
    expect_refusal((hm_tile_grid){same_tile, &tile, -1, 1, 8, 8, {0, 0}, false}, NULL, HM_INVALID_ARGUMENT);
    expect_refusal((hm_tile_grid){same_tile, &tile, 1, 1, 0, 8, {0, 0}, false}, NULL, HM_INVALID_ARGUMENT);
    expect_refusal((hm_tile_grid){same_tile, &twisted, 1, 1, 8, 8, {0, 0}, false}, NULL, HM_INVALID_ARGUMENT);
    expect_refusal((hm_tile_grid){same_tile, &tile, INT_MAX, INT_MAX, 1, 1, {0, 0}, true}, NULL, HM_OVER_LIMIT);
    expect_refusal((hm_tile_grid){same_tile, &tile, 9, 9, INT_MAX, INT_MAX, {0, 0}, false}, NULL, HM_OVER_LIMIT);
    expect_refusal((hm_tile_grid){same_tile, &far_off, 1, 1, 8, 8, {-9, 999}, true}, NULL, HM_OVER_LIMIT);
    expect_refusal((hm_tile_grid){same_tile, &tile, 1000, 1000, 1, 1, {0, 0}, false}, NULL, HM_OVER_LIMIT);
    expect_refusal((hm_tile_grid){same_tile, &tile, 1, 1, 8, 8, {0, 0}, false}, &no_memory, HM_OUT_OF_MEMORY);
    expect_refusal((hm_tile_grid){wandering_tile, &tile, 1, 1, 8, 8, {0, 0}, true}, NULL, HM_INVALID_ARGUMENT);
    hm_mask_destroy(slab);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_maps_match_the_reference_and_lose_nothing),
        cmocka_unit_test(the_mask_spans_the_grid_unless_it_is_trimmed),
        cmocka_unit_test(bad_grids_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
