// Drawing a mask under any pose, a patch at a time, as the runs of its rows.
//
// A run is a parallelogram among the cells, so in each row of cells it sets one span: those that none of the four
// separating axes parts from it. Each lane of a vector is one row of a tile 32 cells wide, and a run costs the tile
// some fifteen operations and no branch. Reading the texel under each cell's center instead is several times slower.
#include "buffer/draw.h"

#include "simd/kernel_begin.h"

enum {
    PATCH_SIDE = HM_STRIP_WIDTH, ///< The most texels along a side of a patch.
    TILE_WIDTH = HM_PLANE_STRIP_WIDTH,
    BATCH = 32,    ///< Runs that are sifted for a tile at once.
    MAX_RUNS = 224 ///< Runs that are drawn at once.
};

/// Floats are accurate enough for a patch and a cell that together reach this far, in px.
static const double MAX_FLOAT_EXTENT = 512;

/// Rounding moves an edge by less than this share of that extent.
static const double FLOAT_ERROR = 0x1p-19;

static const float LANE_NUMBERS[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/// One of the mask's own axes. The line of texels t from a patch's corner crosses the row of cells that is r below
/// that corner t * step + r * slope columns to its right.
typedef struct slab {
    float step, slope;
    float reach; ///< How many columns further than that a cell may be, and still count.
    float doubt; ///< For a center, how many columns rounding may move the line.
} slab;

/// How a mask lies among the cells. u and v are its own x and y.
typedef struct view {
    const hm_drawing *drawing;
    float x_per_u, y_per_u, x_per_v, y_per_v;
    float reach; ///< As in slab, along the cells' own axes.
    slab u, v;
    hm_span cells; ///< Around the patch in hand.
    float x, y;    ///< Its corner, in cells from the center of the first of those.
} view;

/// For each run, the open range of cell centers that each axis allows.
typedef struct limits {
    _Alignas(64) float left[MAX_RUNS];
    float right[MAX_RUNS], top[MAX_RUNS], bottom[MAX_RUNS];
    float u_left[MAX_RUNS], u_right[MAX_RUNS], v_left[MAX_RUNS], v_right[MAX_RUNS];
} limits;

/// A byte each for a run's left, right, top and bottom, in texels from the patch's corner.
HM_INLINE uint32_t pack_run(int left, int right, int top, int bottom) {
    return (uint32_t)(left | right << 8 | top << 16 | bottom << 24);
}

/// own is the step of this axis among the cells and other that of the other one. density is as in the collider.
HM_INLINE slab slab_of(hm_vec2 own, hm_vec2 other, double density, bool is_any, double error) {
    // Level lines of texels cross no row. A tilt far below rounding makes them, and changes nothing.
    double least = fabs(other.x) * 0x1p-32, slope = other.x / (fabs(other.y) < least ? least : other.y);
    double step = own.x - own.y * slope, columns_per_px = density * fabs(step);
    return (slab){(float)step, (float)slope,
                  is_any ? (float)((1 + fabs(slope)) / 2 - HM_TOUCH_DEPTH * columns_per_px) : 0,
                  (float)(error * columns_per_px)};
}

/// error is the most that rounding moves an edge, in px.
HM_INLINE view view_of(const hm_drawing *drawing, double error) {
    double coarseness = drawing->buffer->coarseness;
    bool is_any = drawing->buffer->sampling == HM_SAMPLE_ANY;
    hm_vec2 u = hm_mul(hm_x_axis(drawing->collider), coarseness), v = hm_mul(hm_y_axis(drawing->collider), coarseness);
    hm_vec2 density = hm_density(drawing->collider);
    return (view){.drawing = drawing,
                  .x_per_u = (float)u.x,
                  .y_per_u = (float)u.y,
                  .x_per_v = (float)v.x,
                  .y_per_v = (float)v.y,
                  .reach = (float)(is_any ? 0.5 - HM_TOUCH_DEPTH * coarseness : error * coarseness),
                  .u = slab_of(u, v, density.x, is_any, error),
                  .v = slab_of(v, u, density.y, is_any, error)};
}

HM_INLINE hm_floats times_plus(hm_floats v, float factor, hm_floats more) {
    return hm_f_add(hm_f_mul(v, hm_f_all(factor)), more);
}

HM_INLINE void store_range(float *low, float *high, hm_floats middle, hm_floats half) {
    hm_f_store(low, hm_f_sub(middle, half));
    hm_f_store(high, hm_f_add(middle, half));
}

HM_INLINE hm_floats half_of_byte(hm_ints runs, int index) {
    return hm_f_mul(hm_i_to_floats(hm_i_and(hm_i_right(runs, 8 * index), hm_i_all(0xff))), hm_f_all(0.5f));
}

HM_INLINE void find_limits(const view *w, const uint32_t *runs, int count, limits *out) {
    const hm_floats reach = hm_f_all(w->reach);
    for (int i = 0; i < count; i += HM_FLOAT_LANES) {
        hm_ints run = hm_i_load(runs + i);
        hm_floats left = half_of_byte(run, 0), right = half_of_byte(run, 1);
        hm_floats top = half_of_byte(run, 2), bottom = half_of_byte(run, 3);
        hm_floats u = hm_f_add(right, left), half_u = hm_f_sub(right, left);
        hm_floats v = hm_f_add(bottom, top), half_v = hm_f_sub(bottom, top);
        store_range(out->left + i, out->right + i, times_plus(u, w->x_per_u, times_plus(v, w->x_per_v, hm_f_all(w->x))),
                    times_plus(half_u, fabsf(w->x_per_u), times_plus(half_v, fabsf(w->x_per_v), reach)));
        store_range(out->top + i, out->bottom + i, times_plus(u, w->y_per_u, times_plus(v, w->y_per_v, hm_f_all(w->y))),
                    times_plus(half_u, fabsf(w->y_per_u), times_plus(half_v, fabsf(w->y_per_v), reach)));
        store_range(out->u_left + i, out->u_right + i, hm_f_mul(u, hm_f_all(w->u.step)),
                    times_plus(half_u, fabsf(w->u.step), hm_f_all(w->u.reach)));
        store_range(out->v_left + i, out->v_right + i, hm_f_mul(v, hm_f_all(w->v.step)),
                    times_plus(half_v, fabsf(w->v.step), hm_f_all(w->v.reach)));
    }
}

/// A count of cells to cut off each end of each row of a tile, or what to add to a limit to get that.
typedef struct cuts {
    hm_floats left, right;
} cuts;

typedef struct tile {
    float left, top; ///< Its first cell, from the patch's first.
    hm_floats rows;
} tile;

/// margin is in columns, and makes every run narrower.
HM_INLINE cuts cuts_for(const view *w, const slab *along, const tile *t, float margin) {
    hm_floats shift = times_plus(hm_f_sub(t->rows, hm_f_all(w->y)), along->slope, hm_f_all(w->x - t->left));
    return (cuts){hm_f_add(shift, hm_f_all(1 + margin)), hm_f_sub(hm_f_all(TILE_WIDTH + margin), shift)};
}

/// The cells that lie within both slabs of a run, and within least.
HM_INLINE hm_ints span_of(const limits *runs, size_t run, cuts u, cuts v, cuts least) {
    hm_floats left =
        hm_f_max(hm_f_add(u.left, hm_f_all(runs->u_left[run])), hm_f_add(v.left, hm_f_all(runs->v_left[run])));
    hm_floats right =
        hm_f_max(hm_f_sub(u.right, hm_f_all(runs->u_right[run])), hm_f_sub(v.right, hm_f_all(runs->v_right[run])));
    return hm_i_trimmed_ones(hm_f_max(left, least.left), hm_f_max(right, least.right));
}

/// A bit for each run of a batch whose upright box reaches the tile, with the cuts that the box makes.
HM_INLINE unsigned sift(const limits *runs, int first, int count, const tile *t, float *left_cuts, float *right_cuts) {
    const hm_floats zero = hm_f_all(0);
    int length = hm_min_int(count - first, BATCH);
    unsigned near = 0;
    for (int i = 0; i < length; i += HM_FLOAT_LANES) {
        hm_floats left = hm_f_max(hm_f_add(hm_f_load(runs->left + first + i), hm_f_all(1 - t->left)), zero);
        hm_floats right = hm_f_max(hm_f_sub(hm_f_all(t->left + TILE_WIDTH), hm_f_load(runs->right + first + i)), zero);
        hm_f_store(left_cuts + i, left);
        hm_f_store(right_cuts + i, right);
        hm_flags is_level =
            hm_both(hm_f_less(hm_f_load(runs->top + first + i), hm_f_all(t->top + (HM_FLOAT_LANES - 1))),
                    hm_f_less(hm_f_all(t->top), hm_f_load(runs->bottom + first + i)));
        near |= hm_flag_bits(hm_both(is_level, hm_f_less(hm_f_max(left, right), hm_f_all(TILE_WIDTH)))) << i;
    }
    return near & (unsigned)hm_bit_span(0, length);
}

HM_INLINE hm_ints find_overlapped(const view *w, const limits *runs, int count, const tile *t) {
    cuts u = cuts_for(w, &w->u, t, 0), v = cuts_for(w, &w->v, t, 0);
    hm_ints cells = hm_i_all(0);
    for (int first = 0; first < count; first += BATCH) {
        float left_cuts[BATCH], right_cuts[BATCH];
        for (uint64_t near = sift(runs, first, count, t, left_cuts, right_cuts); near; near &= near - 1) {
            size_t i = (size_t)hm_lowest_bit(near), run = (size_t)first + i;
            hm_ints span = span_of(runs, run, u, v, (cuts){hm_f_all(left_cuts[i]), hm_f_all(right_cuts[i])});
            hm_flags is_level =
                hm_both(hm_f_less(hm_f_all(runs->top[run]), t->rows), hm_f_less(t->rows, hm_f_all(runs->bottom[run])));
            cells = hm_i_or(cells, hm_i_select(is_level, span, hm_i_all(0)));
        }
    }
    return cells;
}

/// The cells whose centers are surely within a run. possible gets those that may be, as well.
HM_INLINE hm_ints find_centers(const view *w, const limits *runs, int count, const tile *t, hm_ints *possible) {
    cuts inner_u = cuts_for(w, &w->u, t, w->u.doubt), inner_v = cuts_for(w, &w->v, t, w->v.doubt);
    cuts outer_u = cuts_for(w, &w->u, t, -w->u.doubt), outer_v = cuts_for(w, &w->v, t, -w->v.doubt);
    const cuts none = {hm_f_all(0), hm_f_all(0)};
    hm_ints inner = hm_i_all(0), outer = inner;
    for (int first = 0; first < count; first += BATCH) {
        float left_cuts[BATCH], right_cuts[BATCH];
        for (uint64_t near = sift(runs, first, count, t, left_cuts, right_cuts); near; near &= near - 1) {
            size_t run = (size_t)first + (size_t)hm_lowest_bit(near);
            inner = hm_i_or(inner, span_of(runs, run, inner_u, inner_v, none));
            outer = hm_i_or(outer, span_of(runs, run, outer_u, outer_v, none));
        }
    }
    *possible = hm_i_or(inner, outer);
    return inner;
}

HM_INLINE void set_cells(const hm_drawing *drawing, int column, int row, hm_ints cells) {
    uint32_t *words = hm_plane_word(drawing->buffer, drawing->layer, column, row),
             *next = words + drawing->buffer->pitch;
    int shift = column & 31;
    hm_i_store(words, hm_i_or(hm_i_load(words), hm_i_left(cells, shift)));
    hm_i_store(next, hm_i_or(hm_i_load(next), hm_i_right(hm_i_right(cells, 1), 31 - shift)));
}

HM_INLINE void settle_cells(const hm_drawing *drawing, int column, int row, hm_ints cells) {
    uint32_t rows[HM_FLOAT_LANES];
    hm_i_store(rows, cells);
    HM_EACH_LANE (lane, hm_flag_bits(hm_i_equal(cells, hm_i_all(0))) ^ ((1u << HM_FLOAT_LANES) - 1))
        HM_EACH_LANE (bit, rows[lane])
            hm_settle_cell(drawing, column + (int)bit, row + (int)lane);
}

HM_INLINE void draw_tile(const view *w, const limits *runs, int count, int column, int row) {
    hm_floats lanes = hm_f_load(LANE_NUMBERS);
    float top = (float)(row - w->cells.top);
    tile t = {(float)(column - w->cells.left), top, hm_f_add(hm_f_all(top), lanes)};
    hm_ints inside = hm_i_select(hm_f_less(lanes, hm_f_all((float)(w->cells.bottom - row))),
                                 hm_i_all(hm_strip_bits(column, column, w->cells.right)), hm_i_all(0));
    if (w->drawing->buffer->sampling == HM_SAMPLE_ANY) {
        set_cells(w->drawing, column, row, hm_i_and(find_overlapped(w, runs, count, &t), inside));
        return;
    }
    hm_ints possible, sure = find_centers(w, runs, count, &t, &possible);
    set_cells(w->drawing, column, row, hm_i_and(sure, inside));
    settle_cells(w->drawing, column, row, hm_i_and(hm_i_sub(possible, sure), inside));
}

static void draw_in_floats(const view *w, uint32_t *runs, int count) {
    limits found;
    hm_i_store(runs + count, hm_i_all(0));
    find_limits(w, runs, count, &found);
    for (int row = w->cells.top; row < w->cells.bottom; row += HM_FLOAT_LANES)
        for (int column = w->cells.left; column < w->cells.right; column += TILE_WIDTH)
            draw_tile(w, &found, count, column, row);
}

static void draw_in_doubles(const hm_drawing *drawing, int left, int top, const uint32_t *runs, int count) {
    for (int i = 0; i < count; i++) {
        hm_span run = {left + (int)(runs[i] & 0xff), top + (int)(runs[i] >> 16 & 0xff),
                       left + (int)(runs[i] >> 8 & 0xff), top + (int)(runs[i] >> 24)};
        hm_draw_convex(drawing, hm_placed_box(drawing->collider, hm_box_of_span(run)), 0);
    }
}

/// A patch's texels. A band is a row and the equal rows below it, which share their runs.
typedef struct bands {
    uint64_t rows[PATCH_SIDE];
    uint8_t tops[PATCH_SIDE + 1]; ///< With the patch's height after the last.
    int count, next;
} bands;

HM_INLINE void read_bands(const hm_mask *mask, int left, int top, int width, int height, bands *out) {
    const uint64_t *low = hm_mask_strip(mask, left >> 6) + top, *high = low + mask->pitch;
    hm_words wanted = hm_w_all(hm_bit_span(0, width));
    for (int y = 0; y < height; y += HM_WORD_LANES)
        hm_w_store(out->rows + y, hm_w_and(hm_w_window(hm_w_load(low + y), hm_w_load(high + y), left & 63), wanted));
    int count = 0;
    uint64_t above = 0;
    for (int y = 0; y < height; y++) {
        uint64_t bits = out->rows[y];
        out->tops[count] = (uint8_t)y;
        count += bits != above;
        above = bits;
    }
    out->tops[count] = (uint8_t)height;
    out->count = count, out->next = 0;
}

/// Lists the runs of the next bands, until they end or the list is full.
HM_INLINE int read_runs(bands *from, uint32_t *runs) {
    int count = 0, i = from->next;
    for (; i < from->count && count <= MAX_RUNS - PATCH_SIDE / 2; i++) {
        int top = from->tops[i], bottom = from->tops[i + 1];
        uint64_t bits = from->rows[top], starts = bits & ~(bits << 1), lasts = bits & ~(bits >> 1);
        for (; starts; starts &= starts - 1, lasts &= lasts - 1)
            runs[count++] = pack_run(hm_lowest_bit(starts), hm_lowest_bit(lasts) + 1, top, bottom);
    }
    from->next = i;
    return count;
}

/// Puts a patch in hand. False if it is outside the buffer.
HM_INLINE bool take_patch(view *w, int left, int top, int width, int height) {
    const hm_drawing *drawing = w->drawing;
    hm_vec2 corner = hm_add(drawing->position, hm_arm_to(drawing->collider, hm_v2(left, top)));
    hm_parallelogram box = {corner, hm_mul(hm_x_axis(drawing->collider), width / 2.0),
                            hm_mul(hm_y_axis(drawing->collider), height / 2.0)};
    w->cells = hm_cells_around(drawing->buffer, hm_add(corner, hm_add(box.half_x, box.half_y)), hm_half_extent(box));
    w->x = (float)(corner.x * drawing->buffer->coarseness - (w->cells.left + 0.5));
    w->y = (float)(corner.y * drawing->buffer->coarseness - (w->cells.top + 0.5));
    return !hm_span_is_empty(w->cells);
}

/// Patches of one size leave no thin one at the end.
HM_INLINE int patch_side(int side) {
    int count = (side + PATCH_SIDE - 1) / PATCH_SIDE;
    return count == 1 ? side : (side + count - 1) / count;
}

void HM_KERNEL(hm_draw_runs)(const hm_drawing *drawing, const hm_span *texels) {
    const hm_collider *collider = drawing->collider;
    int full_width = patch_side(texels->right - texels->left), full_height = patch_side(texels->bottom - texels->top);
    hm_vec2 size = hm_half_extent(
        (hm_parallelogram){{0, 0}, hm_mul(hm_x_axis(collider), full_width), hm_mul(hm_y_axis(collider), full_height)});
    double extent = hm_max(size.x, size.y) + drawing->buffer->cell_size;
    view w = view_of(drawing, extent * FLOAT_ERROR);
    for (int left = texels->left; left < texels->right; left += full_width) {
        for (int top = texels->top; top < texels->bottom; top += full_height) {
            int width = hm_min_int(texels->right - left, full_width),
                height = hm_min_int(texels->bottom - top, full_height);
            if (!take_patch(&w, left, top, width, height))
                continue;
            bands patch;
            read_bands(hm_mask_of(collider), left, top, width, height, &patch);
            uint32_t runs[MAX_RUNS + HM_FLOAT_LANES];
            for (int count; (count = read_runs(&patch, runs)) != 0;) {
                if (extent > MAX_FLOAT_EXTENT)
                    draw_in_doubles(drawing, left, top, runs, count);
                else
                    draw_in_floats(&w, runs, count);
            }
        }
    }
}

#include "simd/kernel_end.h"
