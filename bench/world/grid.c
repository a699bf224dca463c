// A circle is filed in every cell that can hold the middle of a bullet that hits it, so a bullet reads one cell.
#include "grid.h"

#include "harness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CELL_SIDE = 32 };

typedef struct circle {
    float x, y, squared_radius;
} circle;

struct bench_grid {
    const bench_crowd *crowd;
    const hm_bullets *bullets;
    float half_path; ///< Of the longest bullet.
    int columns, rows;
    int *offsets; ///< Where each cell's circles start, and then where the last one's end.
    circle *circles;
};

static int cell_along(float at, int count) {
    int cell = (int)(at * (1.0f / CELL_SIDE));
    return cell < 0 ? 0 : cell < count ? cell : count - 1;
}

/// One pass of a counting sort: it counts each cell's circles, or else places them back from the cell's end.
static void file_circles(bench_grid *grid, bool places) {
    for (const bench_actor *actor = grid->crowd->actors; actor < grid->crowd->actors + grid->crowd->count; actor++) {
        float radius = (float)(actor->radius + grid->bullets->radius), reach = radius + grid->half_path;
        circle target = {(float)(actor->pose.position.x + actor->motion.shift.x),
                         (float)(actor->pose.position.y + actor->motion.shift.y), radius * radius};
        int left = cell_along(target.x - reach, grid->columns), right = cell_along(target.x + reach, grid->columns);
        int top = cell_along(target.y - reach, grid->rows), bottom = cell_along(target.y + reach, grid->rows);
        for (int row = top; row <= bottom; row++) {
            for (int cell = row * grid->columns + left; cell <= row * grid->columns + right; cell++) {
                if (places)
                    grid->circles[--grid->offsets[cell]] = target;
                else
                    grid->offsets[cell]++;
            }
        }
    }
}

/// Sets each offset to where its cell ends, and returns the total.
static int count_circles(bench_grid *grid) {
    int cell_count = grid->columns * grid->rows, total = 0;
    memset(grid->offsets, 0, ((size_t)cell_count + 1) * sizeof *grid->offsets);
    file_circles(grid, false);
    for (int cell = 0; cell <= cell_count; cell++)
        grid->offsets[cell] = total += grid->offsets[cell];
    return total;
}

bench_grid *bench_grid_create(const bench_crowd *crowd, const hm_bullets *bullets) {
    bench_grid *grid = bench_allocate(1, sizeof *grid);
    float width = 0, height = 0, path = 0;
    for (int i = 0; i < bullets->count; i++) {
        width = fmaxf(width, bullets->from_x[i]), height = fmaxf(height, bullets->from_y[i]);
        path = fmaxf(path, hypotf(bullets->to_x[i] - bullets->from_x[i], bullets->to_y[i] - bullets->from_y[i]));
    }
    *grid = (bench_grid){crowd, bullets, path / 2, .columns = (int)width / CELL_SIDE + 1,
                         .rows = (int)height / CELL_SIDE + 1};
    grid->offsets = bench_allocate((int64_t)grid->columns * grid->rows + 1, sizeof *grid->offsets);
    grid->circles = bench_allocate(count_circles(grid), sizeof *grid->circles);
    return grid;
}

void bench_grid_destroy(bench_grid *grid) {
    free(grid->circles);
    free(grid->offsets);
    free(grid);
}

static bool is_in_a_circle(const bench_grid *grid, int cell, float x, float y) {
    bool is_inside = false;
    for (const circle *c = grid->circles + grid->offsets[cell]; c < grid->circles + grid->offsets[cell + 1]; c++)
        is_inside |= (c->x - x) * (c->x - x) + (c->y - y) * (c->y - y) < c->squared_radius;
    return is_inside;
}

int64_t bench_grid_fire(bench_grid *grid) {
    count_circles(grid);
    file_circles(grid, true);
    const hm_bullets *bullets = grid->bullets;
    int64_t hit_count = 0;
    for (int i = 0; i < bullets->count; i++) {
        float half_x = (bullets->to_x[i] - bullets->from_x[i]) / 2, middle_x = bullets->from_x[i] + half_x;
        float half_y = (bullets->to_y[i] - bullets->from_y[i]) / 2, middle_y = bullets->from_y[i] + half_y;
        int cell = cell_along(middle_y, grid->rows) * grid->columns + cell_along(middle_x, grid->columns);
        bool hits = false;
        for (int j = grid->offsets[cell]; j < grid->offsets[cell + 1]; j++) {
            float x = grid->circles[j].x - middle_x, y = grid->circles[j].y - middle_y;
            float along = (x * half_x + y * half_y) / (half_x * half_x + half_y * half_y);
            along = along > -1 ? along : -1;
            along = along < 1 ? along : 1;
            x -= along * half_x, y -= along * half_y;
            hits |= x * x + y * y < grid->circles[j].squared_radius;
        }
        hit_count += hits && !is_in_a_circle(grid, cell, bullets->from_x[i], bullets->from_y[i]);
    }
    return hit_count;
}
