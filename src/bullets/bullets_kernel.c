// Culling bullets. Most are near no body, and most of the rest pass over empty texels. Each stage keeps or drops a
// whole list without branching on it, and only what is left is swept.
#include "bullets/batch.h"
#include "world/placement.h"

#include "simd/kernel_begin.h"

#include "world/texels.h"

enum { BLOCK_SIZE = 128, LIST_SIZE = 256, CROWDED_CELL = 48, SCAN_SIZE = 64 };

/// A bullet with more bodies than this in its AABB is followed along its line.
enum { FEW_BODIES = 16 };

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
    double margin = hm_chord_margin(&sweep.path, distance, length) + radius;
    hm_vec2 spare = hm_mul(hm_density(c), margin), pivot = c->internal.shape.pivot;
    return hm_may_be_solid(hm_mask_of(c), hm_add(hm_sub(hm_least(first, last), spare), pivot),
                           hm_add(hm_add(hm_most(first, last), spare), pivot));
}

static double cast_if_near(int slot, void *context) {
    hm_bullet_batch *batch = context;
    hm_cast *cast = &batch->cast;
    if (hm_cast_sees(cast, slot) &&
        may_hit(cast->state, slot, cast->from, hm_add(cast->from, cast->path.translation), batch->radius))
        hm_cast_against(cast, slot);
    return hm_cast_deadline(cast);
}

typedef struct few_bodies {
    int slots[FEW_BODIES + HM_INDEX_FANOUT];
    int count;
} few_bodies;

static bool add_bodies(const int *slots, int count, void *context) {
    few_bodies *found = context;
    for (int i = 0; i < count; i++)
        found->slots[found->count++] = slots[i];
    return found->count <= FEW_BODIES;
}

static void cast_through_broad_phase(hm_bullet_batch *batch, int index) {
    hm_cast *cast = &batch->cast;
    if (!hm_take_bullet(batch, index))
        return;
    hm_path path = {cast->from, {batch->radius, batch->radius}, cast->path.translation};
    hm_bounds bounds = hm_path_bounds(&path);
    few_bodies found;
    found.count = 0;
    HM_KERNEL(hm_index_search)(&cast->state->index, cast->filter.layers, &bounds, add_bodies, &found);
    if (found.count > FEW_BODIES)
        HM_KERNEL(hm_index_cast)(&cast->state->index, cast->filter.layers, &path, cast_if_near, batch);
    else
        for (int i = 0; i < found.count; i++)
            cast_if_near(found.slots[i], batch);
    hm_finish_bullet(batch);
}

// The stages that work on a block are not inlined: each is quicker with the registers to itself.

typedef struct block {
    float from_x[BLOCK_SIZE], from_y[BLOCK_SIZE], to_x[BLOCK_SIZE], to_y[BLOCK_SIZE], radii[BLOCK_SIZE];
    float middle_x[BLOCK_SIZE], middle_y[BLOCK_SIZE];
    float spare_reach[BLOCK_SIZE];       ///< By how much a bullet falls short of the grid's reach.
    int32_t cells[BLOCK_SIZE];           ///< The grid's last for a bullet that it does not suit.
    int indices[BLOCK_SIZE + SCAN_SIZE]; ///< In the batch, ascending. Those past count wait for the next block.
    int count, waiting;
} block;

HM_INLINE bool is_packed(size_t stride) { return stride == 0 || stride == sizeof(float); }

HM_INLINE hm_flags is_within(hm_floats v, float least, float beyond) {
    return hm_both(hm_f_at_most(hm_f_all(least), v), hm_f_less(v, hm_f_all(beyond)));
}

/// A bit for each of up to SCAN_SIZE bullets from first: whether it starts in an area.
HM_INLINE uint64_t starting_in(const hm_bullets *bullets, int first, int count, const hm_bounds *area) {
    float xs[SCAN_SIZE], ys[SCAN_SIZE];
    const float *x = xs, *y = ys;
    if (is_packed(bullets->from_stride) && count == SCAN_SIZE) {
        x = bullets->from_x + first, y = bullets->from_y + first;
    } else {
        for (int i = 0; i < count; i++)
            xs[i] = hm_strided_float(bullets->from_x, bullets->from_stride, first + i),
            ys[i] = hm_strided_float(bullets->from_y, bullets->from_stride, first + i);
        for (int i = count; i < SCAN_SIZE; i++)
            xs[i] = ys[i] = INFINITY;
    }
    uint64_t found = 0;
    HM_UNROLL
    for (int i = 0; i < SCAN_SIZE; i += HM_FLOAT_LANES)
        found |= (uint64_t)hm_flag_bits(hm_both(is_within(hm_f_load(x + i), area->left, area->right),
                                                is_within(hm_f_load(y + i), area->top, area->bottom)))
                 << i;
    return found;
}

/// Takes a zone's next bullets, looking from next on. Returns where to go on.
static HM_NOINLINE int pick_bullets(block *b, const hm_bullets *bullets, int next, const hm_zone *zone) {
    if (zone->is_everywhere) {
        b->count = hm_min_int(bullets->count - next, BLOCK_SIZE);
        for (int i = 0; i < BLOCK_SIZE; i++)
            b->indices[i] = (int)((unsigned)next + (unsigned)i);
        return next + b->count;
    }
    int count = b->waiting;
    memcpy(b->indices, b->indices + BLOCK_SIZE, SCAN_SIZE * sizeof *b->indices);
    const hm_bounds area = zone->starts;
    while (count < BLOCK_SIZE && next < bullets->count) {
        int scanned = hm_min_int(bullets->count - next, SCAN_SIZE);
        for (uint64_t found = starting_in(bullets, next, scanned, &area); found; found &= found - 1) {
            int index = b->indices[count++] = next + hm_lowest_bit(found);
            HM_PREFETCH(hm_strided_item(bullets->to_x, sizeof(float), bullets->to_stride, index));
            HM_PREFETCH(hm_strided_item(bullets->to_y, sizeof(float), bullets->to_stride, index));
        }
        next += scanned;
    }
    b->count = hm_min_int(count, BLOCK_SIZE), b->waiting = count - b->count;
    return next;
}

HM_INLINE void read_floats(float *to, const float *from, size_t stride, const block *b) {
    if (is_packed(stride) && b->count == BLOCK_SIZE && b->indices[BLOCK_SIZE - 1] - b->indices[0] == BLOCK_SIZE - 1) {
        from += b->indices[0];
        HM_UNROLL
        for (int i = 0; i < BLOCK_SIZE; i += HM_FLOAT_LANES)
            hm_f_store(to + i, hm_f_load(from + i));
        return;
    }
    for (int i = 0; i < b->count; i++)
        to[i] = hm_strided_float(from, stride, b->indices[i]);
    for (int i = b->count; i < BLOCK_SIZE; i++)
        to[i] = 0;
}

/// None is negative. A NaN or an infinity suits no grid.
HM_INLINE void read_radii(block *b, const hm_bullet_batch *batch) {
    if (batch->options->radii) {
        read_floats(b->radii, batch->options->radii, batch->options->radius_stride, b);
        for (int i = 0; i < BLOCK_SIZE; i += HM_FLOAT_LANES)
            hm_f_store(b->radii + i, hm_f_abs(hm_f_load(b->radii + i)));
        return;
    }
    hm_floats radius = hm_f_all((float)hm_min(batch->bullets->radius, HM_FARTHEST));
    for (int i = 0; i < BLOCK_SIZE; i += HM_FLOAT_LANES)
        hm_f_store(b->radii + i, radius);
}

HM_INLINE hm_floats line_of(hm_floats at, float start, float cells_per_px, int count) {
    hm_floats line = hm_f_mul(hm_f_sub(at, hm_f_all(start)), hm_f_all(cells_per_px));
    return hm_i_to_floats(hm_f_truncate(hm_f_min(hm_f_max(line, hm_f_all(0)), hm_f_all((float)(count - 1)))));
}

static HM_NOINLINE void read_block(block *b, const hm_bullet_batch *batch, const hm_target_grid *grid) {
    const hm_bullets *bullets = batch->bullets;
    read_floats(b->from_x, bullets->from_x, bullets->from_stride, b);
    read_floats(b->from_y, bullets->from_y, bullets->from_stride, b);
    read_floats(b->to_x, bullets->to_x, bullets->to_stride, b);
    read_floats(b->to_y, bullets->to_y, bullets->to_stride, b);
    read_radii(b, batch);
    hm_floats unsuited = hm_f_all((float)(grid->columns * grid->rows));
    for (int i = 0; i < BLOCK_SIZE; i += HM_FLOAT_LANES) {
        hm_floats x = hm_f_load(b->from_x + i), y = hm_f_load(b->from_y + i);
        hm_floats run = hm_f_sub(hm_f_load(b->to_x + i), x), rise = hm_f_sub(hm_f_load(b->to_y + i), y);
        x = hm_f_add(x, hm_f_mul(run, hm_f_all(0.5F))), y = hm_f_add(y, hm_f_mul(rise, hm_f_all(0.5F)));
        hm_f_store(b->middle_x + i, x), hm_f_store(b->middle_y + i, y);
        hm_floats squared_length = hm_f_add(hm_f_mul(run, run), hm_f_mul(rise, rise));
        hm_floats longest = hm_f_mul(hm_f_sub(hm_f_all(grid->reach), hm_f_load(b->radii + i)), hm_f_all(2));
        hm_f_store(b->spare_reach + i, hm_f_mul(hm_f_sub(longest, hm_f_sqrt(squared_length)), hm_f_all(0.5F)));
        hm_flags suits = hm_both(hm_both(is_within(x, grid->left, grid->right), is_within(y, grid->top, grid->bottom)),
                                 hm_f_at_most(squared_length, hm_f_mul(longest, hm_f_abs(longest))));
        hm_floats row = line_of(y, grid->top, grid->cells_per_px, grid->rows);
        hm_floats cell = hm_f_add(hm_f_mul(row, hm_f_all((float)grid->columns)),
                                  line_of(x, grid->left, grid->cells_per_px, grid->columns));
        hm_i_store(b->cells + i, hm_f_truncate(hm_f_select(suits, cell, unsuited)));
    }
}

/// A bullet of a block, and a target that it may hit. They are in the order of the bullets.
typedef struct candidates {
    uint16_t bullets[LIST_SIZE], targets[LIST_SIZE];
    int count;
} candidates;

HM_INLINE void list_run(candidates *list, int at, int bullet, const uint16_t *entries) {
    uint64_t bullet_run = (uint64_t)bullet * 0x0001000100010001U;
    memcpy(list->bullets + at, &bullet_run, sizeof bullet_run);
    memcpy(list->targets + at, entries, sizeof bullet_run);
}

/// Goes on after a cell's first run. Returns how many candidates the cell gave.
static HM_NOINLINE int list_rest(candidates *list, int at, int bullet, const uint16_t *entries, int length) {
    if (length > CROWDED_CELL) {
        list->targets[at] = HM_ANY_TARGET;
        return 1;
    }
    for (int done = HM_ENTRY_RUN; done < length; done += HM_ENTRY_RUN)
        list_run(list, at + done, bullet, entries + done);
    return length;
}

/// Lists for the bullets from next, while there is room. Returns the next bullet.
static HM_NOINLINE int list_candidates(candidates *list, const block *b, int next, const hm_target_grid *grid) {
    int count = 0;
    for (int end = b->count; next < end && count <= LIST_SIZE - CROWDED_CELL; next++) {
        int cell = b->cells[next];
        int start = grid->starts[cell], length = grid->starts[cell + 1] - start;
        list_run(list, count, next, grid->entries + start);
        if (HM_UNLIKELY(length > HM_ENTRY_RUN))
            length = list_rest(list, count, next, grid->entries + start, length);
        count += length;
    }
    list->count = count;
    return next;
}

/// The discs allow for the grid's reach, which the largest radii set. A bullet that reaches less has a smaller one.
HM_INLINE bool is_in_disc(const block *b, int bullet, const hm_target *target) {
    float x = b->middle_x[bullet] - target->x, y = b->middle_y[bullet] - target->y;
    float radius = target->radius - b->spare_reach[bullet];
    return !(x * x + y * y > radius * radius);
}

/// may_hit for a bullet that suits the grid.
HM_INLINE bool may_hit_target(const block *b, int bullet, const hm_target *target, const hm_target_frame *frame) {
    if (!frame->mask)
        return true;
    const float x[2] = {b->from_x[bullet] - target->x, b->to_x[bullet] - target->x};
    const float y[2] = {b->from_y[bullet] - target->y, b->to_y[bullet] - target->y};
    float at[4];
    for (int i = 0; i < 4; i++)
        at[i] = (frame->per_x[i] * x[i / 2] + frame->per_y[i] * y[i / 2]) + frame->center[i];
    float spare = frame->margin + frame->density * b->radii[bullet];
    hm_vec2 least = {(at[0] < at[2] ? at[0] : at[2]) - spare, (at[1] < at[3] ? at[1] : at[3]) - spare};
    hm_vec2 most = {(at[0] > at[2] ? at[0] : at[2]) + spare, (at[1] > at[3] ? at[1] : at[3]) + spare};
    return hm_may_be_solid(frame->mask, least, most);
}

/// Verdicts go into bits. If each chose where the next candidate is stored, the CPU would work on one at a time.
static HM_NOINLINE void cull(candidates *list, const block *b, const hm_target_grid *grid) {
    int count = 0;
    for (int first = 0; first < list->count; first += 64) {
        const uint16_t *bullets = list->bullets + first, *targets = list->targets + first;
        uint64_t near = 0, kept = 0;
        for (int i = hm_min_int(list->count - first, 64) - 1; i >= 0; i--)
            near = 2 * near + is_in_disc(b, bullets[i], grid->targets + targets[i]);
        for (; near; near &= near - 1) {
            int i = hm_lowest_bit(near), target = targets[i];
            kept |= (uint64_t)may_hit_target(b, bullets[i], grid->targets + target, grid->frames + target) << i;
        }
        for (; kept; kept &= kept - 1) {
            int i = hm_lowest_bit(kept);
            list->bullets[count] = bullets[i], list->targets[count++] = targets[i];
        }
    }
    list->count = count;
}

static void cast_candidates(const candidates *list, const block *b, const hm_target_grid *grid,
                            hm_bullet_batch *batch) {
    for (int i = 0; i < list->count;) {
        int bullet = list->bullets[i];
        if (list->targets[i] == HM_ANY_TARGET) {
            cast_through_broad_phase(batch, b->indices[bullet]);
            i++;
            continue;
        }
        bool can_hit = hm_take_bullet(batch, b->indices[bullet]);
        for (; i < list->count && list->bullets[i] == bullet; i++)
            if (can_hit)
                hm_cast_against(&batch->cast, grid->targets[list->targets[i]].slot);
        hm_finish_bullet(batch);
    }
}

void HM_KERNEL(hm_cast_in_zone)(hm_bullet_batch *batch, const hm_zone *zone, const hm_target_grid *grid) {
    block b;
    candidates list;
    b.waiting = 0;
    memset(b.indices, 0, sizeof b.indices);
    for (int unseen = 0; unseen < batch->bullets->count || b.waiting;) {
        unseen = pick_bullets(&b, batch->bullets, unseen, zone);
        if (!grid) {
            for (int i = 0; i < b.count; i++)
                cast_through_broad_phase(batch, b.indices[i]);
            continue;
        }
        read_block(&b, batch, grid);
        for (int next = 0; next < b.count;) {
            next = list_candidates(&list, &b, next, grid);
            cull(&list, &b, grid);
            cast_candidates(&list, &b, grid, batch);
        }
    }
}

void HM_KERNEL(hm_fill_up_hits)(hm_bullet_batch *batch, int first) {
    for (int i = first; i < batch->bullets->count && batch->stored < batch->capacity; i++)
        cast_through_broad_phase(batch, i);
}

#include "simd/kernel_end.h"
