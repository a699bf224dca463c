// Culling bullets. Most are near no body, and most of the rest pass over empty texels. Each stage keeps or drops a
// whole list without branching on it, and only what is left is swept.
#include "bullets/batch.h"
#include "bullets/target_grid.h"
#include "world/placement.h"

#include "simd/kernel_begin.h"

#include "world/texels.h"

enum { BLOCK_SIZE = 128, LIST_SIZE = 384, CROWDED_CELL = 48 };

/// With more bullets than this for each cell, it pays to look at the texels in each.
enum { BULLETS_FOR_THINNING = 4 };

/// Stands for a target when a bullet has to go through the broad phase.
enum { ANY_TARGET = 0xffff };

/// In px. A bullet that goes further across both axes is followed along its line.
static const double SHORT_PATH = 96;

/// False if the AABB of a finite bullet's path, in a solid body's frame, is over empty texels.
HM_INLINE bool may_hit(const hm_world_state *state, int slot, hm_vec2 from, hm_vec2 to, double radius) {
    const hm_collider *c = &state->placements.items[slot].collider;
    if (!hm_mask_of(c))
        return true;
    hm_body_sweep sweep = hm_sweep_or_rest(state, slot, state->step);
    hm_vec2 start = hm_sub(from, sweep.start.origin), end = hm_sub(to, hm_position(c));
    hm_vec2 first = hm_mul(hm_v2(hm_cross(start, sweep.start.y_axis), hm_cross(sweep.start.x_axis, start)),
                           c->internal.placement[HM_AT_INVERSE_AREA]);
    hm_vec2 last = hm_vector_to_texels(c, end);
    double length = hm_rough_length(hm_sub(end, start)), distance = hm_rough_length(end) + length;
    double margin = hm_chord_error(hm_trajectory_acceleration(&sweep.path, distance, length), 1) +
                    distance * HM_SNAP_ALLOWANCE + (radius + HM_BOUNDS_MARGIN) + sweep.path.detour;
    hm_vec2 spare = hm_mul(hm_density(c), margin), pivot = c->internal.shape.pivot;
    return hm_may_be_solid(hm_mask_of(c), hm_add(hm_sub(hm_least(first, last), spare), pivot),
                           hm_add(hm_add(hm_most(first, last), spare), pivot));
}

static bool cast_against_items(const int *slots, int count, void *context) {
    hm_bullet_batch *batch = context;
    hm_cast *cast = &batch->cast;
    hm_vec2 to = hm_add(cast->from, cast->path.translation);
    for (int i = 0; i < count; i++)
        if (hm_is_seen(cast->state, slots[i], &cast->filter) &&
            may_hit(cast->state, slots[i], cast->from, to, batch->bullets->radius))
            hm_cast_against(cast, slots[i]);
    return true;
}

static void cast_through_broad_phase(hm_bullet_batch *batch, int index) {
    hm_cast *cast = &batch->cast;
    if (!hm_take_bullet(batch, index))
        return;
    hm_path path = {cast->from, {batch->bullets->radius, batch->bullets->radius}, cast->path.translation};
    if (hm_rough_length(path.shift) > SHORT_PATH) {
        hm_cast_through(cast);
    } else {
        hm_bounds bounds = hm_path_bounds(&path);
        HM_KERNEL(hm_index_search)(&cast->state->index, cast->filter.layers, &bounds, cast_against_items, batch);
    }
    hm_finish_bullet(batch);
}

typedef struct block {
    float from_x[BLOCK_SIZE], from_y[BLOCK_SIZE], to_x[BLOCK_SIZE], to_y[BLOCK_SIZE];
    float middle_x[BLOCK_SIZE], middle_y[BLOCK_SIZE];
    int32_t cells[BLOCK_SIZE]; ///< -1 for a bullet that the grid does not suit.
    int first, count;
} block;

HM_INLINE void read_floats(float *to, const float *from, size_t stride, const block *b) {
    if ((stride == 0 || stride == sizeof *from) && b->count == BLOCK_SIZE) {
        memcpy(to, hm_strided_item(from, sizeof *from, 0, b->first), BLOCK_SIZE * sizeof *to);
        return;
    }
    for (int i = 0; i < b->count; i++)
        to[i] = hm_strided_float(from, stride, b->first + i);
    for (int i = b->count; i < BLOCK_SIZE; i++)
        to[i] = 0;
}

HM_INLINE hm_floats line_of(hm_floats at, float start, float cells_per_px, int count) {
    hm_floats line = hm_f_mul(hm_f_sub(at, hm_f_all(start)), hm_f_all(cells_per_px));
    return hm_i_to_floats(hm_f_truncate(hm_f_min(hm_f_max(line, hm_f_all(0)), hm_f_all((float)(count - 1)))));
}

HM_INLINE hm_flags is_between(hm_floats v, float least, float most) {
    return hm_both(hm_f_at_most(hm_f_all(least), v), hm_f_at_most(v, hm_f_all(most)));
}

static void read_block(block *b, const hm_bullets *bullets, const hm_target_grid *grid) {
    read_floats(b->from_x, bullets->from_x, bullets->from_stride, b);
    read_floats(b->from_y, bullets->from_y, bullets->from_stride, b);
    read_floats(b->to_x, bullets->to_x, bullets->to_stride, b);
    read_floats(b->to_y, bullets->to_y, bullets->to_stride, b);
    for (int i = 0; i < BLOCK_SIZE; i += HM_FLOAT_LANES) {
        hm_floats x = hm_f_load(b->from_x + i), y = hm_f_load(b->from_y + i);
        hm_floats run = hm_f_sub(hm_f_load(b->to_x + i), x), rise = hm_f_sub(hm_f_load(b->to_y + i), y);
        x = hm_f_add(x, hm_f_mul(run, hm_f_all(0.5F))), y = hm_f_add(y, hm_f_mul(rise, hm_f_all(0.5F)));
        hm_f_store(b->middle_x + i, x), hm_f_store(b->middle_y + i, y);
        hm_floats squared_length = hm_f_add(hm_f_mul(run, run), hm_f_mul(rise, rise));
        hm_flags suits =
            hm_both(hm_both(is_between(x, grid->left, grid->right), is_between(y, grid->top, grid->bottom)),
                    hm_f_at_most(squared_length, hm_f_all(grid->squared_length)));
        hm_floats row = line_of(y, grid->top, grid->cells_per_px, grid->rows);
        hm_floats cell = hm_f_add(hm_f_mul(row, hm_f_all((float)grid->columns)),
                                  line_of(x, grid->left, grid->cells_per_px, grid->columns));
        hm_i_store(b->cells + i, hm_f_truncate(hm_f_select(suits, cell, hm_f_all(-1))));
    }
}

/// A bullet of a block, and a target that it may hit. They are in the order of the bullets.
typedef struct candidates {
    uint16_t bullets[LIST_SIZE], targets[LIST_SIZE];
    int count;
} candidates;

/// Lists for the bullets from next, while there is room. Returns the next bullet.
static int list_candidates(candidates *list, const block *b, int next, const hm_target_grid *grid) {
    int count = 0;
    for (int end = b->count; next < end && count <= LIST_SIZE - CROWDED_CELL; next++) {
        int cell = b->cells[next];
        int start = cell < 0 ? 0 : grid->starts[cell], length = cell < 0 ? INT16_MAX : grid->starts[cell + 1] - start;
        if (HM_UNLIKELY(length > CROWDED_CELL)) {
            list->bullets[count] = (uint16_t)next, list->targets[count++] = ANY_TARGET;
            continue;
        }
        uint64_t bullet_run = (uint64_t)next * 0x0001000100010001U;
        int done = 0;
        do {
            memcpy(list->bullets + count + done, &bullet_run, sizeof bullet_run);
            memcpy(list->targets + count + done, grid->entries + start + done, sizeof bullet_run);
            done += HM_ENTRY_RUN;
        } while (HM_UNLIKELY(done < length));
        count += length;
    }
    list->count = count;
    return next;
}

HM_INLINE bool is_in_disc(const block *b, int bullet, const hm_target *target) {
    float x = b->middle_x[bullet] - target->x, y = b->middle_y[bullet] - target->y;
    return x * x + y * y <= target->squared_radius;
}

static void cull(candidates *list, const block *b, const hm_target_grid *grid, const hm_bullet_batch *batch) {
    int near_count = 0, count = 0;
    for (int i = 0; i < list->count; i++) {
        uint16_t bullet = list->bullets[i], target = list->targets[i];
        list->bullets[near_count] = bullet, list->targets[near_count] = target;
        near_count += HM_UNLIKELY(target == ANY_TARGET) || is_in_disc(b, bullet, grid->targets + target);
    }
    for (int i = 0; i < near_count; i++) {
        uint16_t bullet = list->bullets[i], target = list->targets[i];
        list->bullets[count] = bullet, list->targets[count] = target;
        count += HM_UNLIKELY(target == ANY_TARGET) ||
                 may_hit(batch->cast.state, grid->targets[target].slot, hm_v2(b->from_x[bullet], b->from_y[bullet]),
                         hm_v2(b->to_x[bullet], b->to_y[bullet]), batch->bullets->radius);
    }
    list->count = count;
}

static void cast_candidates(const candidates *list, const block *b, const hm_target_grid *grid,
                            hm_bullet_batch *batch) {
    for (int i = 0; i < list->count;) {
        int bullet = list->bullets[i];
        if (list->targets[i] == ANY_TARGET) {
            cast_through_broad_phase(batch, b->first + bullet);
            i++;
            continue;
        }
        bool can_hit = hm_take_bullet(batch, b->first + bullet);
        for (; i < list->count && list->bullets[i] == bullet; i++)
            if (can_hit)
                hm_cast_against(&batch->cast, grid->targets[list->targets[i]].slot);
        hm_finish_bullet(batch);
    }
}

/// Takes each target out of the cells that it is only near: the open air in a terrain, above all.
static void thin_out(hm_target_grid *grid, const hm_world_state *state) {
    double side = 1.0 / grid->cells_per_px, radius = 0.71 * side + grid->margin;
    int kept = 0, next = 0;
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        int column = cell % grid->columns, row = cell / grid->columns;
        hm_vec2 center = {grid->left + (column + 0.5) * side, grid->top + (row + 0.5) * side};
        for (int end = grid->starts[cell + 1]; next < end; next++) {
            int slot = grid->targets[grid->entries[next]].slot;
            grid->entries[kept] = grid->entries[next];
            kept += state->placements.items[slot].bounding_radius < 2 * radius ||
                    may_hit(state, slot, center, center, radius);
        }
        grid->starts[cell + 1] = (uint16_t)kept;
    }
}

/// Not inlined, so that a few bullets need no stack for a grid. False if there is none.
static HM_NOINLINE bool cast_through_grid(hm_bullet_batch *batch) {
    hm_target_grid grid;
    const hm_bullets *bullets = batch->bullets;
    if (!hm_lay_out_targets(&grid, batch->cast.state, &batch->cast.filter, bullets))
        return false;
    if (bullets->count / BULLETS_FOR_THINNING > grid.columns * grid.rows)
        thin_out(&grid, batch->cast.state);
    block b;
    candidates list;
    for (b.first = 0; b.first < bullets->count; b.first += b.count) {
        b.count = hm_min_int(bullets->count - b.first, BLOCK_SIZE);
        read_block(&b, bullets, &grid);
        for (int next = 0; next < b.count;) {
            next = list_candidates(&list, &b, next, &grid);
            cull(&list, &b, &grid, batch);
            cast_candidates(&list, &b, &grid, batch);
        }
    }
    return true;
}

void HM_KERNEL(hm_cast_batch)(hm_bullet_batch *batch) {
    if (batch->bullets->count < HM_GRID_LEAST_BULLETS || !cast_through_grid(batch))
        for (int i = 0; i < batch->bullets->count; i++)
            cast_through_broad_phase(batch, i);
}

#include "simd/kernel_end.h"
