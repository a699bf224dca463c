// A mask from grids of tiles, in two passes: one measures the mask, and one draws into it.
#include "base/error.h"
#include "edit/flip.h"
#include "edit/span.h"

#include <hitmask/tiles.h>

#include <limits.h>

static const int64_t MAX_CELLS = (int64_t)1 << 30, MAX_DRAWN_TEXELS = (int64_t)1 << 34;

/// A rectangle in map px, which may lie beyond the range of an int.
typedef struct map_span {
    int64_t left, top, right, bottom;
} map_span;

static void include_span(map_span *all, map_span part) {
    if (part.left >= part.right || part.top >= part.bottom)
        return;
    if (all->left == all->right)
        *all = part;
    all->left = part.left < all->left ? part.left : all->left;
    all->top = part.top < all->top ? part.top : all->top;
    all->right = part.right > all->right ? part.right : all->right;
    all->bottom = part.bottom > all->bottom ? part.bottom : all->bottom;
}

/// A tile where it lies in the map. mask is NULL if nothing in it is solid.
typedef struct laid_tile {
    const hm_mask *mask;
    hm_flip flip;
    int64_t left, top;
    map_span solid;
} laid_tile;

static laid_tile lay_tile(const hm_tile_grid *grid, int column, int row) {
    hm_tile tile = grid->tile_at(column, row, grid->context);
    if (!tile.mask || !tile.mask->count)
        return (laid_tile){0};
    int height = tile.flip & HM_FLIP_DIAGONAL ? tile.mask->width : tile.mask->height;
    int64_t left = (int64_t)column * grid->cell_width + grid->origin.x + tile.offset.x;
    int64_t top = ((int64_t)row + 1) * grid->cell_height - height + grid->origin.y + tile.offset.y;
    hm_span solid = hm_flip_span(tile.mask, tile.mask->bounds, tile.flip);
    return (laid_tile){
        tile.mask, tile.flip, left, top, {left + solid.left, top + solid.top, left + solid.right, top + solid.bottom}};
}

static hm_status check_grids(const hm_tile_grid *grids, int grid_count, hm_error *error) {
    if (grid_count < 0 || (!grids && grid_count))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the grids are NULL, or their count is negative");
    int64_t cells = 0;
    for (int i = 0; i < grid_count; i++) {
        const hm_tile_grid *grid = &grids[i];
        if (!grid->tile_at)
            return hm_fail(error, HM_INVALID_ARGUMENT, "grid %d has no tile_at function", i);
        if (grid->columns < 0 || grid->rows < 0 || grid->cell_width < 1 || grid->cell_height < 1)
            return hm_fail(error, HM_INVALID_ARGUMENT, "grid %d cannot have %d x %d cells of %d x %d px", i,
                           grid->columns, grid->rows, grid->cell_width, grid->cell_height);
        cells += (int64_t)grid->columns * grid->rows;
        if (cells > MAX_CELLS)
            return hm_fail(error, HM_OVER_LIMIT, "the grids are past the limit of 2^30 cells");
    }
    return HM_OK;
}

static hm_status check_extent(map_span all, hm_error *error) {
    int64_t width = all.right - all.left, height = all.bottom - all.top;
    if (width > HM_MAX_MASK_SIDE || height > HM_MAX_MASK_SIDE || width * height > HM_MAX_MASK_TEXELS)
        return hm_fail(error, HM_OVER_LIMIT,
                       "the tiles span at least %lld x %lld px, past the limit of %d a side and 2^30 texels",
                       (long long)width, (long long)height, HM_MAX_MASK_SIDE);
    if (all.left < -INT_MAX || all.top < -INT_MAX || all.right > INT_MAX || all.bottom > INT_MAX)
        return hm_fail(error, HM_OVER_LIMIT, "the tiles lie over 2^31 px from the map's origin");
    return HM_OK;
}

static hm_status measure_grid(const hm_tile_grid *grid, map_span *all, int64_t *drawn, hm_error *error) {
    if (!grid->trim)
        include_span(all, (map_span){grid->origin.x, grid->origin.y,
                                     grid->origin.x + (int64_t)grid->columns * grid->cell_width,
                                     grid->origin.y + (int64_t)grid->rows * grid->cell_height});
    hm_status status = check_extent(*all, error);
    for (int row = 0; status == HM_OK && grid->columns && row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            laid_tile tile = lay_tile(grid, column, row);
            if (!hm_flip_is_valid(tile.flip))
                return hm_fail(error, HM_INVALID_ARGUMENT, "the tile in column %d, row %d has flip %d, not 0 to 7",
                               column, row, (int)tile.flip);
            include_span(all, tile.solid);
            int width = hm_max_int((int)(tile.solid.right - tile.solid.left), HM_STRIP_WIDTH);
            *drawn += width * (tile.solid.bottom - tile.solid.top);
        }
        status = check_extent(*all, error);
        if (status == HM_OK && *drawn > MAX_DRAWN_TEXELS)
            return hm_fail(error, HM_OVER_LIMIT, "the tiles pile up past the limit of 2^34 texels in all");
    }
    return status;
}

/// False if a tile is not where the first pass found it.
static bool draw_grid(hm_mask *mask, map_span all, const hm_tile_grid *grid) {
    for (int row = 0; grid->columns && row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            laid_tile tile = lay_tile(grid, column, row);
            if (!tile.mask)
                continue;
            if (tile.solid.left < all.left || tile.solid.top < all.top || tile.solid.right > all.right ||
                tile.solid.bottom > all.bottom)
                return false;
            hm_draw_flipped(mask, tile.mask, tile.flip, (int)(tile.left - all.left), (int)(tile.top - all.top));
        }
    }
    return true;
}

hm_mask *hm_mask_create_from_tiles(const hm_tile_grid *grids, int grid_count, const hm_mask_def *def, hm_texel *origin,
                                   hm_error *error) {
    if (check_grids(grids, grid_count, error) != HM_OK)
        return NULL;
    map_span all = {0};
    int64_t drawn = 0;
    for (int i = 0; i < grid_count; i++)
        if (measure_grid(&grids[i], &all, &drawn, error) != HM_OK)
            return NULL;
    hm_mask *mask = hm_mask_allocate((int)(all.right - all.left), (int)(all.bottom - all.top), def, error);
    if (!mask)
        return NULL;
    for (int i = 0; i < grid_count; i++) {
        if (!draw_grid(mask, all, &grids[i])) {
            hm_mask_destroy(mask);
            hm_fail(error, HM_INVALID_ARGUMENT, "tile_at gave two different tiles for one cell of grid %d", i);
            return NULL;
        }
    }
    if (origin)
        *origin = (hm_texel){(int)all.left, (int)all.top};
    return hm_finish_mask(mask);
}
