// Drawing a patch of a mask under any pose, as the runs of its rows.
//
// A run is a parallelogram among the cells, so in each row of cells it sets one span: those that none of the four
// separating axes parts from it. Each lane of a vector is one row of a tile 32 cells wide, and a run costs the tile
// a dozen operations and no branch.
#include "buffer/draw.h"

#include "simd/kernel_begin.h"

enum {
    TILE_WIDTH = HM_PLANE_STRIP_WIDTH,
    BATCH = 32,     ///< Runs that are sifted for a tile at once.
    MAX_RUNS = 256, ///< Runs that are drawn at once.
    MAX_ROW_RUNS = HM_PATCH_SIDE / 2
};

/// Floats are accurate enough for a patch and a cell that together reach this far, in px.
static const double MAX_FLOAT_EXTENT = 512;

/// Rounding moves an edge by less than this share of that extent.
static const double FLOAT_ERROR = 0x1p-19;

/// A byte each for a run's left, right, top and bottom, in texels from the patch's corner.
HM_INLINE uint32_t pack_run(int left, int right, int top, int bottom) {
    return (uint32_t)(left | right << 8 | top << 16 | bottom << 24);
}

/// The texels from t - half to t + half of one axis, as seen in row r of the cells: the columns that are within
/// half * |step| + reach of t * step + start + r * slope.
typedef struct slab {
    float step, start, slope;
    float cell_reach, px_reach; ///< The reach of half a cell, and that of one px.
} slab;

/// A patch among the cells. Coordinates are in cells, from the center of the first.
typedef struct view {
    const hm_drawing *drawing;
    hm_span cells;
    float x, y;                               ///< The patch's corner.
    float x_per_u, y_per_u, x_per_v, y_per_v; ///< u and v are the patch's own x and y.
    slab u, v;
    float cells_per_px, doubt;
} view;

/// For each run, the open range of cell centers that each axis allows.
typedef struct limits {
    _Alignas(64) float left[MAX_RUNS];
    float right[MAX_RUNS], top[MAX_RUNS], bottom[MAX_RUNS];
    float u_left[MAX_RUNS], u_right[MAX_RUNS], v_left[MAX_RUNS], v_right[MAX_RUNS];
} limits;

/// own is the step of this texel axis among the cells, other that of the other, and density is as in the collider.
HM_INLINE slab slab_of(hm_vec2 own, hm_vec2 other, hm_vec2 corner, double density) {
    // Level lines of texels have no columns to give. A tilt far below rounding gives them some, and changes nothing.
    double least = fabs(other.x) * 0x1p-32, inverse = 1 / (fabs(other.y) < least ? least : other.y);
    double slope = other.x * inverse, step = own.x - own.y * slope;
    return (slab){(float)step, (float)(corner.x - corner.y * slope), (float)slope, (float)((1 + fabs(slope)) / 2),
                  (float)(density * fabs(step))};
}

HM_INLINE view view_of(const hm_drawing *drawing, hm_span patch, hm_span cells, double extent) {
    const hm_collider *collider = drawing->collider;
    double coarseness = drawing->buffer->coarseness;
    hm_vec2 corner = hm_mul(hm_add(drawing->position, hm_arm_to(collider, hm_v2(patch.left, patch.top))), coarseness);
    corner = hm_sub(corner, hm_v2(cells.left + 0.5, cells.top + 0.5));
    hm_vec2 u = hm_mul(hm_x_axis(collider), coarseness), v = hm_mul(hm_y_axis(collider), coarseness);
    return (view){drawing,
                  cells,
                  (float)corner.x,
                  (float)corner.y,
                  (float)u.x,
                  (float)u.y,
                  (float)v.x,
                  (float)v.y,
                  slab_of(u, v, corner, hm_density(collider).x),
                  slab_of(v, u, corner, hm_density(collider).y),
                  (float)coarseness,
                  (float)(extent * FLOAT_ERROR)};
}

HM_INLINE hm_floats times_plus(hm_floats v, float factor, hm_floats more) {
    return hm_f_add(hm_f_mul(v, hm_f_all(factor)), more);
}

HM_INLINE void store_range(float *low, float *high, hm_floats middle, hm_floats half) {
    hm_f_store(low, hm_f_sub(middle, half));
    hm_f_store(high, hm_f_add(middle, half));
}

HM_INLINE hm_floats byte_of(hm_ints runs, int index) {
    return hm_i_to_floats(hm_i_and(hm_i_right(runs, 8 * index), hm_i_all(0xff)));
}

/// The limits for samples that are cell_share of a cell wide, with each run grown by margin px.
static void find_limits(const view *w, const uint32_t *runs, int count, float cell_share, float margin, limits *out) {
    hm_floats reach = hm_f_all(cell_share / 2 + margin * w->cells_per_px);
    hm_floats u_reach = hm_f_all(cell_share * w->u.cell_reach + margin * w->u.px_reach);
    hm_floats v_reach = hm_f_all(cell_share * w->v.cell_reach + margin * w->v.px_reach);
    for (int i = 0; i < (count + BATCH - 1) / BATCH * BATCH; i += HM_FLOAT_LANES) {
        hm_ints run = hm_i_load(runs + i);
        // Twice the centers and half sizes, so each factor below is halved.
        hm_floats u = hm_f_add(byte_of(run, 1), byte_of(run, 0)), width = hm_f_sub(byte_of(run, 1), byte_of(run, 0));
        hm_floats v = hm_f_add(byte_of(run, 3), byte_of(run, 2)), height = hm_f_sub(byte_of(run, 3), byte_of(run, 2));
        store_range(out->left + i, out->right + i,
                    times_plus(u, w->x_per_u / 2, times_plus(v, w->x_per_v / 2, hm_f_all(w->x))),
                    times_plus(width, fabsf(w->x_per_u) / 2, times_plus(height, fabsf(w->x_per_v) / 2, reach)));
        store_range(out->top + i, out->bottom + i,
                    times_plus(u, w->y_per_u / 2, times_plus(v, w->y_per_v / 2, hm_f_all(w->y))),
                    times_plus(width, fabsf(w->y_per_u) / 2, times_plus(height, fabsf(w->y_per_v) / 2, reach)));
        store_range(out->u_left + i, out->u_right + i, hm_f_mul(u, hm_f_all(w->u.step / 2)),
                    times_plus(width, fabsf(w->u.step) / 2, u_reach));
        store_range(out->v_left + i, out->v_right + i, hm_f_mul(v, hm_f_all(w->v.step / 2)),
                    times_plus(height, fabsf(w->v.step) / 2, v_reach));
    }
}

/// For some rows of a tile: a limit at x cuts x + left cells off a row's left, or right - x off its right.
typedef struct cuts {
    hm_floats left, right;
} cuts;

HM_INLINE cuts cuts_of(slab along, hm_floats rows, float tile_left) {
    hm_floats shift = times_plus(rows, along.slope, hm_f_all(along.start));
    return (cuts){hm_f_add(shift, hm_f_all(1 - tile_left)), hm_f_sub(hm_f_all(tile_left + TILE_WIDTH), shift)};
}

static const float LANE_NUMBERS[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/// The cells that the runs set in the tile whose first cell is (left, top).
HM_INLINE hm_ints cover_tile(const view *w, const limits *runs, int count, float left, float top) {
    const hm_floats zero = hm_f_all(0), width = hm_f_all(TILE_WIDTH);
    hm_floats first_row = hm_f_all(top), last_row = hm_f_all(top + (HM_FLOAT_LANES - 1));
    hm_floats rows = hm_f_add(first_row, hm_f_load(LANE_NUMBERS));
    cuts u = cuts_of(w->u, rows, left), v = cuts_of(w->v, rows, left);
    hm_ints covered = hm_i_all(0);
    for (int first = 0; first < count; first += BATCH) {
        float left_cuts[BATCH], right_cuts[BATCH];
        unsigned near = 0;
        HM_EACH_VECTOR (i, BATCH) {
            hm_floats left_cut = hm_f_max(hm_f_add(hm_f_load(runs->left + first + i), hm_f_all(1 - left)), zero);
            hm_floats right_cut =
                hm_f_max(hm_f_sub(hm_f_all(left + TILE_WIDTH), hm_f_load(runs->right + first + i)), zero);
            hm_f_store(left_cuts + i, left_cut);
            hm_f_store(right_cuts + i, right_cut);
            hm_flags is_level = hm_both(hm_f_less(hm_f_load(runs->top + first + i), last_row),
                                        hm_f_less(first_row, hm_f_load(runs->bottom + first + i)));
            near |= hm_flag_bits(hm_both(is_level, hm_f_less(hm_f_max(left_cut, right_cut), width))) << i;
        }
        HM_EACH_LANE (i, near & (unsigned)hm_bit_span(0, hm_min_int(count - first, BATCH))) {
            size_t run = (size_t)first + i;
            hm_floats left_cut =
                hm_f_max(hm_f_add(u.left, hm_f_all(runs->u_left[run])), hm_f_add(v.left, hm_f_all(runs->v_left[run])));
            hm_floats right_cut = hm_f_max(hm_f_sub(u.right, hm_f_all(runs->u_right[run])),
                                           hm_f_sub(v.right, hm_f_all(runs->v_right[run])));
            hm_ints span = hm_i_trimmed_ones(hm_f_max(left_cut, hm_f_all(left_cuts[i])),
                                             hm_f_max(right_cut, hm_f_all(right_cuts[i])));
            hm_flags is_level =
                hm_both(hm_f_less(hm_f_all(runs->top[run]), rows), hm_f_less(rows, hm_f_all(runs->bottom[run])));
            covered = hm_i_or(covered, hm_i_select(is_level, span, hm_i_all(0)));
        }
    }
    return covered;
}

/// As cover_tile, for the tile whose first cell is (column, row) of the buffer, and only within the view.
HM_INLINE hm_ints cells_in_tile(const view *w, const limits *runs, int count, int column, int row) {
    hm_ints covered = cover_tile(w, runs, count, (float)(column - w->cells.left), (float)(row - w->cells.top));
    hm_flags is_inside = hm_f_less(hm_f_load(LANE_NUMBERS), hm_f_all((float)(w->cells.bottom - row)));
    return hm_i_and(covered,
                    hm_i_select(is_inside, hm_i_all(hm_strip_bits(column, column, w->cells.right)), hm_i_all(0)));
}

HM_INLINE void set_cells(const hm_drawing *drawing, int column, int row, hm_ints cells) {
    uint32_t *words = hm_plane_word(drawing->buffer, drawing->layer, column, row),
             *next = words + drawing->buffer->pitch;
    int shift = column & 31;
    hm_i_store(words, hm_i_or(hm_i_load(words), hm_i_left(cells, shift)));
    hm_i_store(next, hm_i_or(hm_i_load(next), hm_i_right(hm_i_right(cells, 1), 31 - shift)));
}

static void draw_overlapped(const view *w, const uint32_t *runs, int count) {
    limits deep;
    find_limits(w, runs, count, 1, -(float)HM_TOUCH_DEPTH, &deep);
    for (int row = w->cells.top; row < w->cells.bottom; row += HM_FLOAT_LANES)
        for (int column = w->cells.left; column < w->cells.right; column += TILE_WIDTH)
            set_cells(w->drawing, column, row, cells_in_tile(w, &deep, count, column, row));
}

/// A center that rounding could put on either side of an edge is left to the rule for points.
static void draw_centers(const view *w, const uint32_t *runs, int count) {
    limits inner, outer;
    find_limits(w, runs, count, 0, -w->doubt, &inner);
    find_limits(w, runs, count, 0, w->doubt, &outer);
    for (int row = w->cells.top; row < w->cells.bottom; row += HM_FLOAT_LANES) {
        for (int column = w->cells.left; column < w->cells.right; column += TILE_WIDTH) {
            hm_ints sure = cells_in_tile(w, &inner, count, column, row);
            hm_ints possible = hm_i_or(sure, cells_in_tile(w, &outer, count, column, row));
            set_cells(w->drawing, column, row, sure);
            uint32_t doubtful[HM_FLOAT_LANES];
            hm_i_store(doubtful, hm_i_sub(possible, sure));
            HM_EACH_LANE (lane, hm_flag_bits(hm_i_equal(possible, sure)) ^ ((1u << HM_FLOAT_LANES) - 1))
                HM_EACH_LANE (bit, doubtful[lane])
                    hm_settle_cell(w->drawing, column + (int)bit, row + (int)lane);
        }
    }
}

static void draw_in_doubles(const hm_drawing *drawing, hm_span patch, const uint32_t *runs, int count) {
    for (int i = 0; i < count; i++) {
        hm_span run = {patch.left + (int)(runs[i] & 0xff), patch.top + (int)(runs[i] >> 16 & 0xff),
                       patch.left + (int)(runs[i] >> 8 & 0xff), patch.top + (int)(runs[i] >> 24)};
        hm_draw_convex(drawing, hm_placed_box(drawing->collider, hm_box_of_span(run)), 0);
    }
}

/// Lists the runs from row *y of the patch on, until it ends or the list is full. Equal rows share their runs.
HM_INLINE int read_runs(const hm_mask *mask, hm_span patch, int *y, uint32_t *runs) {
    const uint64_t *low = hm_mask_strip(mask, patch.left >> 6) + patch.top, *high = low + mask->pitch;
    uint64_t wanted = hm_bit_span(0, patch.right - patch.left), rows[HM_PATCH_SIDE + 1];
    int height = patch.bottom - patch.top, top = *y, count = 0;
    for (int i = 0; i < height; i += HM_WORD_LANES)
        hm_w_store(rows + i,
                   hm_w_and(hm_w_window(hm_w_load(low + i), hm_w_load(high + i), patch.left & 63), hm_w_all(wanted)));
    rows[height] = ~rows[height - 1];
    while (top < height && count <= MAX_RUNS - MAX_ROW_RUNS) {
        uint64_t bits = rows[top], starts = bits & ~(bits << 1), lasts = bits & ~(bits >> 1);
        int bottom = top + 1;
        while (rows[bottom] == bits)
            bottom++;
        for (; starts; starts &= starts - 1, lasts &= lasts - 1)
            runs[count++] = pack_run(hm_lowest_bit(starts), hm_lowest_bit(lasts) + 1, top, bottom);
        top = bottom;
    }
    *y = top;
    return count;
}

void HM_KERNEL(hm_draw_runs)(const hm_drawing *drawing, hm_span patch, hm_span cells) {
    hm_vec2 half = hm_half_extent(hm_placed_box(drawing->collider, hm_box_of_span(patch)));
    double extent = 2 * hm_max(half.x, half.y) + drawing->buffer->cell_size;
    view w = view_of(drawing, patch, cells, extent);
    for (int y = 0; y < patch.bottom - patch.top;) {
        uint32_t runs[MAX_RUNS + BATCH];
        int count = read_runs(hm_mask_of(drawing->collider), patch, &y, runs);
        if (!count)
            continue;
        HM_EACH_VECTOR (i, BATCH)
            hm_i_store(runs + count + i, hm_i_all(0));
        if (extent > MAX_FLOAT_EXTENT)
            draw_in_doubles(drawing, patch, runs, count);
        else if (drawing->buffer->sampling == HM_SAMPLE_ANY)
            draw_overlapped(&w, runs, count);
        else
            draw_centers(&w, runs, count);
    }
}

#include "simd/kernel_end.h"
