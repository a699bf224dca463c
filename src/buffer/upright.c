// Drawing a mask whose rows are level. Each column and each row of cells then stands for a range of texels, so the
// rows under a cell are merged a word at a time, and the result is narrowed to a bit for each cell.
//
// A mask at a quarter turn is drawn the same way, with the buffer's columns and rows changing names until the cells
// are set. That is only worth it for centers, which at whole px would all be in doubt as runs.
#include "buffer/draw.h"

enum {
    BLOCK_SIDE = 256, ///< Cells along a side of the part whose ranges are known at once.
    GROUP_WIDTH = 64, ///< Cells that are narrowed into one word.
    MAX_TEXELS_PER_CELL = 16,
    MAX_GROUP_STRIPS = MAX_TEXELS_PER_CELL + 2
};

/// Texels first to end - 1 of one axis.
typedef struct range {
    int first, end;
} range;

/// Cells side by side, in the order of their texels.
typedef struct group {
    range ranges[GROUP_WIDTH]; ///< From the start of first_strip.
    int count;
    int first_strip, strip_count; ///< The mask's strips under the cells. They may start or end outside it.
    int step;                     ///< Texels from each cell to the next, if that is always 1, 2, 4 or 8; else 0.
} group;

HM_INLINE bool is_on_its_side(const hm_collider *collider) { return hm_x_axis(collider).x == 0; }

/// Whether the mask's x runs against the buffer's axis.
HM_INLINE bool runs_backward(const hm_collider *collider) { return hm_x_axis(collider).x + hm_x_axis(collider).y < 0; }

bool hm_can_draw_upright(const hm_drawing *drawing) {
    hm_vec2 x_axis = hm_x_axis(drawing->collider), y_axis = hm_y_axis(drawing->collider);
    bool is_square = (x_axis.y == 0 && y_axis.x == 0) ||
                     (x_axis.x == 0 && y_axis.y == 0 && drawing->buffer->sampling == HM_SAMPLE_CENTER);
    return is_square && hm_density(drawing->collider).x * drawing->buffer->cell_size <= MAX_TEXELS_PER_CELL;
}

/// One axis of the mask, seen from the cells.
typedef struct axis {
    double start, step; ///< The texel coordinate at the center of cell 0, and the change from a cell to the next.
    double reach;       ///< How many texels a cell takes on either side of its center.
    int size;
} axis;

static axis axis_of(const hm_buffer *buffer, double position, double scale, double pivot, int size) {
    double inverse = 1 / scale, half_cell = buffer->cell_size / 2;
    return (axis){(half_cell - position) * inverse + pivot, buffer->cell_size * inverse,
                  (half_cell - HM_TOUCH_DEPTH) * fabs(inverse), size};
}

/// It may start up to a word before the mask and end as far past it, so that cells at the ends keep their step.
HM_INLINE range range_under(axis along, int cell) {
    double center = along.start + along.step * cell + HM_STRIP_WIDTH;
    int limit = along.size + 2 * HM_STRIP_WIDTH - 1;
    return (range){hm_floor_within(center - along.reach, limit) - HM_STRIP_WIDTH,
                   hm_floor_within(center + along.reach, limit) - HM_STRIP_WIDTH + 1};
}

static void find_covered_ranges(const hm_drawing *drawing, hm_span cells, range *columns, range *rows) {
    const hm_collider *collider = drawing->collider;
    const hm_shape *shape = &collider->internal.shape;
    axis x = axis_of(drawing->buffer, drawing->position.x, hm_x_axis(collider).x, shape->pivot.x, shape->mask->width);
    axis y = axis_of(drawing->buffer, drawing->position.y, hm_y_axis(collider).y, shape->pivot.y, shape->mask->height);
    for (int column = cells.left; column < cells.right; column++)
        *columns++ = range_under(x, column);
    for (int row = cells.top; row < cells.bottom; row++)
        *rows++ = range_under(y, row);
}

/// Centers often lie right on the edges of texels, so the rule for points names each one's texel.
static void find_center_ranges(const hm_drawing *drawing, hm_span cells, range *columns, range *rows) {
    hm_texel first =
        is_on_its_side(drawing->collider) ? (hm_texel){cells.top, cells.left} : (hm_texel){cells.left, cells.top};
    for (int i = 0; i < hm_max_int(cells.right - cells.left, cells.bottom - cells.top); i++) {
        hm_vec2 center = hm_cell_center(drawing->buffer, first.x + i, first.y + i);
        hm_texel texel = hm_texel_under(drawing->collider, center);
        columns[i] = (range){texel.x, texel.x + 1};
        rows[i] = (range){texel.y, texel.y + 1};
    }
}

// The analyzer cannot see that a block has at least one cell, and a range for each. Clearing the tables first would
// slow every small sprite.
// NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult,clang-analyzer-core.CallAndMessage)

static int step_of(const range *ranges, int count) {
    int width = ranges[0].end - ranges[0].first, step = count > 1 ? ranges[1].first - ranges[0].first : 0;
    bool is_even =
        (step == 1 || step == 2 || step == 4 || step == 8) && (width == 1 || width == step || width == step + 1);
    for (int i = 1; i < count; i++)
        is_even &= ranges[i].first == ranges[0].first + i * step && ranges[i].end == ranges[i].first + width;
    return is_even ? step : 0;
}

/// False if rounding has torn the cells apart, as it does only far past the limits of accuracy.
static bool start_group(group *g, const range *columns, int count, bool is_flipped) {
    g->count = count;
    g->first_strip = (columns[is_flipped ? count - 1 : 0].first + HM_STRIP_WIDTH) / HM_STRIP_WIDTH - 1;
    int left = g->first_strip * HM_STRIP_WIDTH, low = 0, high = 0;
    for (int i = 0; i < count; i++) {
        range texels = columns[is_flipped ? count - 1 - i : i];
        g->ranges[i] = (range){texels.first - left, hm_min_int(texels.end, texels.first + HM_STRIP_WIDTH) - left};
        low = hm_min_int(low, g->ranges[i].first), high = hm_max_int(high, g->ranges[i].end);
    }
    g->strip_count = (high + HM_STRIP_WIDTH - 1) / HM_STRIP_WIDTH;
    g->step = step_of(g->ranges, count);
    return low == 0 && g->strip_count <= MAX_GROUP_STRIPS;
}

HM_INLINE uint64_t bits_from(const uint64_t *words, int first) {
    return words[first >> 6] >> (first & 63) | words[(first >> 6) + 1] << 1 << (63 - (first & 63));
}

/// Every step-th bit, packed at the low end.
HM_INLINE uint64_t pack_bits(uint64_t bits, int step) {
    if (step == 1)
        return bits;
    if (step == 8)
        return (bits & 0x0101010101010101u) * 0x0102040810204080u >> 56;
    if (step == 4) {
        bits &= 0x1111111111111111u;
        bits = (bits | bits >> 3) & 0x0303030303030303u;
        bits = (bits | bits >> 6) & 0x000f000f000f000fu;
        return bits * 0x0001001001001000u >> 48;
    }
    bits &= 0x5555555555555555u;
    bits = (bits | bits >> 1) & 0x3333333333333333u;
    bits = (bits | bits >> 2) & 0x0f0f0f0f0f0f0f0fu;
    bits = (bits | bits >> 4) & 0x00ff00ff00ff00ffu;
    bits = (bits | bits >> 8) & 0x0000ffff0000ffffu;
    return (bits | bits >> 16) & UINT32_MAX;
}

HM_INLINE uint64_t narrow_evenly(const group *g, const uint64_t *texels, int step) {
    int first = g->ranges[0].first, width = g->ranges[0].end - first;
    uint64_t cells = 0;
    for (int done = 0; done < g->count; done += HM_STRIP_WIDTH / step, first += HM_STRIP_WIDTH) {
        uint64_t bits = bits_from(texels, first);
        for (int shift = 1; shift < step && width > 1; shift *= 2)
            bits |= bits >> shift;
        if (width > step)
            bits |= bits_from(texels, first + step);
        cells |= pack_bits(bits, step) << done;
    }
    return cells;
}

static uint64_t narrow_each(const group *g, const uint64_t *texels) {
    uint64_t cells = 0;
    for (int i = 0; i < g->count; i++) {
        range under = g->ranges[i];
        cells |= (uint64_t)(bits_from(texels, under.first) << (HM_STRIP_WIDTH - (under.end - under.first)) != 0) << i;
    }
    return cells;
}

/// A bit for each of a group's cells in one row, and rubbish above those.
HM_INLINE uint64_t read_cells(const group *g, const hm_mask *mask, range rows, uint64_t *texels, int step) {
    int end_strip = hm_min_int(g->first_strip + g->strip_count, hm_mask_strip_count(mask));
    uint64_t any = 0, all = g->first_strip < 0 || end_strip < g->first_strip + g->strip_count ? 0 : UINT64_MAX;
    for (int strip = hm_max_int(g->first_strip, 0); strip < end_strip; strip++) {
        const uint64_t *words = hm_mask_strip(mask, strip);
        // From both ends, which compilers do not turn into a vector loop that would be slower for so few.
        uint64_t merged = 0;
        for (int top = rows.first, bottom = rows.end - 1; top <= bottom; top++, bottom--)
            merged |= words[top] | words[bottom];
        texels[strip - g->first_strip] = merged;
        any |= merged, all &= merged;
    }
    // Most of a terrain is sky or rock.
    if (!any || all == UINT64_MAX)
        return any;
    return step ? narrow_evenly(g, texels, step) : narrow_each(g, texels);
}

HM_INLINE uint64_t reverse_bits(uint64_t bits) {
    static const uint64_t HALVES[] = {0x5555555555555555u, 0x3333333333333333u, 0x0f0f0f0f0f0f0f0fu,
                                      0x00ff00ff00ff00ffu, 0x0000ffff0000ffffu, 0x00000000ffffffffu};
    HM_UNROLL
    for (int i = 0; i < 6; i++)
        bits = (bits >> (1 << i) & HALVES[i]) | (bits & HALVES[i]) << (1 << i);
    return bits;
}

HM_INLINE void set_across(const hm_drawing *drawing, int column, int row, uint64_t bits) {
    uint32_t *word = hm_plane_word(drawing->buffer, drawing->layer, column, row);
    ptrdiff_t pitch = drawing->buffer->pitch;
    uint64_t rest = bits >> (HM_PLANE_STRIP_WIDTH - (column & 31));
    word[0] |= (uint32_t)(bits << (column & 31));
    word[pitch] |= (uint32_t)rest;
    if (rest >> HM_PLANE_STRIP_WIDTH)
        word[2 * pitch] |= (uint32_t)(rest >> HM_PLANE_STRIP_WIDTH);
}

static void set_down(const hm_drawing *drawing, int column, int row, uint64_t bits) {
    for (uint32_t *word = hm_plane_word(drawing->buffer, drawing->layer, column, row); bits; bits >>= 1)
        *word++ |= (uint32_t)(bits & 1) << (column & 31);
}

/// cells is as wide as the group, and rows has the range of each of its rows.
HM_INLINE void draw_group(const hm_drawing *drawing, const group *g, hm_span cells, const range *rows, int step) {
    const hm_mask *mask = hm_mask_of(drawing->collider);
    uint64_t texels[MAX_GROUP_STRIPS + 2] = {0};
    int spare = GROUP_WIDTH - g->count;
    bool is_flipped = runs_backward(drawing->collider), is_transposed = is_on_its_side(drawing->collider);
    for (int row = cells.top; row < cells.bottom; row++, rows++) {
        range under = {hm_max_int(rows->first, mask->bounds.top), hm_min_int(rows->end, mask->bounds.bottom)};
        uint64_t bits = under.first < under.end ? read_cells(g, mask, under, texels, step) : 0;
        if (!bits)
            continue;
        bits = (is_flipped ? reverse_bits(bits) : bits << spare) >> spare;
        if (is_transposed)
            set_down(drawing, row, cells.left, bits);
        else
            set_across(drawing, cells.left, row, bits);
    }
}

static void draw_columns(const hm_drawing *drawing, hm_span cells, const range *columns, const range *rows) {
    group g;
    if (!start_group(&g, columns, cells.right - cells.left, runs_backward(drawing->collider)))
        return;
    switch (g.step) {
    case 1:
        draw_group(drawing, &g, cells, rows, 1);
        break;
    case 2:
        draw_group(drawing, &g, cells, rows, 2);
        break;
    case 4:
        draw_group(drawing, &g, cells, rows, 4);
        break;
    case 8:
        draw_group(drawing, &g, cells, rows, 8);
        break;
    default:
        draw_group(drawing, &g, cells, rows, 0);
    }
}

HM_INLINE bool misses(range texels, hm_span bounds) {
    return texels.end <= bounds.left || texels.first >= bounds.right;
}

static void draw_block(const hm_drawing *drawing, hm_span cells) {
    range columns[BLOCK_SIDE], rows[BLOCK_SIDE];
    if (drawing->buffer->sampling == HM_SAMPLE_ANY)
        find_covered_ranges(drawing, cells, columns, rows);
    else
        find_center_ranges(drawing, cells, columns, rows);
    hm_span bounds = hm_mask_of(drawing->collider)->bounds;
    int first = 0, end = cells.right - cells.left;
    while (first < end && misses(columns[first], bounds))
        first++;
    while (first < end && misses(columns[end - 1], bounds))
        end--;
    for (; first < end; first += GROUP_WIDTH) {
        hm_span part = {cells.left + first, cells.top, cells.left + hm_min_int(first + GROUP_WIDTH, end), cells.bottom};
        draw_columns(drawing, part, columns + first, rows);
    }
}

// NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult,clang-analyzer-core.CallAndMessage)

void hm_draw_upright(const hm_drawing *drawing, hm_span cells) {
    if (is_on_its_side(drawing->collider))
        cells = (hm_span){cells.top, cells.left, cells.bottom, cells.right};
    for (int left = cells.left; left < cells.right; left += BLOCK_SIDE)
        for (int top = cells.top; top < cells.bottom; top += BLOCK_SIDE)
            draw_block(drawing, (hm_span){left, top, hm_min_int(left + BLOCK_SIDE, cells.right),
                                          hm_min_int(top + BLOCK_SIDE, cells.bottom)});
}
