// Bringing the tree up to date with the bits: down to the cells that changed, and back up to the root.
#include "base/vec2.h"
#include "mask/cell.h"
#include "mask/refresh.h"

#include "simd/kernel_begin.h"

/// Larger masks take a looser circle from the root's children, so that an edit's cost stays local.
enum { TIGHT_CIRCLE_SIDE = 256 };

HM_INLINE hm_span moved(hm_span span, int dx, int dy) {
    return (hm_span){span.left + dx, span.top + dy, span.right + dx, span.bottom + dy};
}

HM_INLINE int64_t area_of(hm_span span) { return (int64_t)(span.right - span.left) * (span.bottom - span.top); }

/// The children's cores as spans from the branch's corner. An empty child's has no area.
typedef struct core_spans {
    int32_t left[HM_FANOUT], top[HM_FANOUT], right[HM_FANOUT], bottom[HM_FANOUT];
} core_spans;

HM_INLINE void find_ends(const float *middles, const float *halves, int origin, int32_t *firsts, int32_t *ends) {
    HM_EACH_VECTOR (i, HM_FANOUT) {
        hm_floats middle = hm_f_max(hm_f_sub(hm_f_load(middles + i), hm_f_all((float)origin)), hm_f_all(0));
        hm_i_store(firsts + i, hm_f_truncate(hm_f_sub(middle, hm_f_load(halves + i))));
        hm_i_store(ends + i, hm_f_truncate(hm_f_add(middle, hm_f_load(halves + i))));
    }
}

/// Draws the children's cores into a 32 x 32 picture of the branch, and takes a rectangle from that.
HM_INLINE hm_span join_cores(const hm_branch *branch, int level, int left, int top) {
    static const uint32_t NUMBERS[HM_CELL_SIDE] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16,
                                                   17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32};
    core_spans cores;
    find_ends(branch->cores.x, branch->cores.half_width, left, cores.left, cores.right);
    find_ends(branch->cores.y, branch->cores.half_height, top, cores.top, cores.bottom);
    int shift = hm_level_shift(level) - 5, round_up = (1 << shift) - 1;
    uint32_t rows[HM_CELL_SIDE];
    int64_t best = 0; // An area, and then its lane counted backward, so that the first of equals wins.
    HM_EACH_VECTOR (y, HM_CELL_SIDE) {
        hm_ints picture = hm_i_all(0), numbers = hm_i_load(NUMBERS + y);
        for (int lane = y / HM_BLOCK_SIDE * 4; lane < (y + HM_FLOAT_LANES + 7) / HM_BLOCK_SIDE * 4; lane++) {
            hm_span core = {cores.left[lane], cores.top[lane], cores.right[lane], cores.bottom[lane]};
            int64_t score = area_of(core) << 4 | (15 - lane);
            best = score > best ? score : best;
            uint64_t columns = (((uint64_t)1 << (core.right >> shift)) - 1) & UINT64_MAX
                                                                                  << ((core.left + round_up) >> shift);
            hm_flags is_inside = hm_both(hm_i_less(hm_i_all((uint32_t)(core.top + round_up) >> shift), numbers),
                                         hm_i_less(numbers, hm_i_all((uint32_t)(core.bottom >> shift) + 1)));
            picture = hm_i_select(is_inside, hm_i_or(picture, hm_i_all((uint32_t)columns)), picture);
        }
        hm_i_store(rows + y, picture);
    }
    hm_span joined = HM_KERNEL(hm_find_core)(rows);
    joined = (hm_span){joined.left << shift, joined.top << shift, joined.right << shift, joined.bottom << shift};
    int lane = 15 - (int)(best & 15);
    return area_of(joined) > best >> 4
               ? joined
               : (hm_span){cores.left[lane], cores.top[lane], cores.right[lane], cores.bottom[lane]};
}

/// The lowest or the highest edge of four children, step lanes apart. At least one of them is occupied.
HM_INLINE int outer_edge(const float *middles, const float *halves, int first, int step, bool is_lowest) {
    float edge = is_lowest ? HM_MAX_MASK_SIDE : 0;
    HM_UNROLL
    for (int lane = first; lane < first + 4 * step; lane += step) {
        float low = middles[lane] > 0 ? middles[lane] - halves[lane] : edge, high = middles[lane] + halves[lane];
        edge = is_lowest ? (low < edge ? low : edge) : (high > edge ? high : edge);
    }
    return (int)edge;
}

HM_INLINE hm_summary summarize_branch(const hm_branch *branch, int level, int left, int top, bool wants_core) {
    hm_summary summary = {0};
    if (!branch->occupied)
        return summary;
    for (int lane = 0; lane < HM_FANOUT; lane++)
        summary.count += branch->counts[lane];
    unsigned columns = branch->occupied | branch->occupied >> 8;
    columns = (columns | columns >> 4) & 15;
    const hm_boxes *boxes = &branch->bounds;
    hm_span all = {outer_edge(boxes->x, boxes->half_width, hm_lowest_bit(columns), 4, true),
                   outer_edge(boxes->y, boxes->half_height, hm_lowest_bit(branch->occupied) & ~3, 1, true),
                   outer_edge(boxes->x, boxes->half_width, hm_highest_bit(columns), 4, false),
                   outer_edge(boxes->y, boxes->half_height, hm_highest_bit(branch->occupied) & ~3, 1, false)};
    summary.bounds = summary.core = moved(all, -left, -top);
    if (wants_core && summary.count != area_of(all))
        summary.core = join_cores(branch, level, left, top);
    return summary;
}

/// Tells a branch what a child, whose corner is at (left, top), now holds.
HM_INLINE void record(hm_branch *branch, unsigned lane, int left, int top, const hm_summary *summary) {
    if (!summary->count)
        left = top = 0;
    hm_set_box(&branch->bounds, lane, hm_box_of_span(moved(summary->bounds, left, top)));
    hm_set_box(&branch->cores, lane, hm_box_of_span(moved(summary->core, left, top)));
    branch->counts[lane] = summary->count;
    unsigned bit = 1u << lane;
    bool is_solid = summary->count && summary->count == area_of(summary->bounds);
    branch->occupied = (branch->occupied & ~bit) | (summary->count ? bit : 0);
    branch->solid = (branch->solid & ~bit) | (is_solid ? bit : 0);
}

HM_INLINE void build_cells(hm_mask *mask, int column, int row, unsigned wanted, hm_summary summaries[2]) {
    HM_KERNEL(hm_build_cells)
    (hm_mask_strip(mask, column / 2) + (ptrdiff_t)row * HM_CELL_SIDE, wanted, mask->tree.top_level > HM_CELL_LEVEL,
     mask->tree.cells + (ptrdiff_t)row * mask->tree.columns[HM_CELL_LEVEL] + column, summaries);
}

/// Rebuilds the children that are marked stale or that changed touches.
static hm_summary refresh_branch(hm_mask *mask, int level, int column, int row, hm_span changed) {
    hm_branch *branch = hm_branch_at(&mask->tree, level, column, row);
    int shift = hm_level_shift(level - 1), left = 4 * column << shift, top = 4 * row << shift;
    unsigned stale = branch->stale, columns = hm_quarters_in(changed.left, changed.right, left, shift);
    branch->stale = 0;
    HM_EACH_LANE (y, hm_quarters_in(changed.top, changed.bottom, top, shift))
        stale |= columns << 4 * y;
    HM_EACH_LANE (pair, (stale | stale >> 1) & 0x5555) {
        int x = 4 * column + (int)pair % 4, y = 4 * row + (int)pair / 4;
        unsigned wanted = stale >> pair & 3;
        hm_summary summaries[2];
        if (level - 1 == HM_CELL_LEVEL)
            build_cells(mask, x, y, wanted, summaries);
        HM_EACH_LANE (side, wanted) {
            if (level - 1 > HM_CELL_LEVEL)
                summaries[side] = refresh_branch(mask, level - 1, x + (int)side, y, changed);
            record(branch, pair + side, (x + (int)side) << shift, y << shift, &summaries[side]);
        }
    }
    return summarize_branch(branch, level, left, top, level < mask->tree.top_level);
}

static hm_node find_root(const hm_mask *mask) {
    hm_span all = mask->bounds;
    hm_node root = {hm_box_of_span(all), HM_LEAF};
    if (mask->count != area_of(all)) {
        int differing = (all.left ^ (all.right - 1)) | (all.top ^ (all.bottom - 1));
        for (root.level = HM_BLOCK_LEVEL; differing >> hm_level_shift(root.level);)
            root.level++;
    }
    return root;
}

/// The index of the bit that each lane has highest, where no two neighboring bits are set, so none rounds up.
HM_INLINE hm_floats highest_index(hm_ints bits) {
    hm_floats half = hm_f_add(hm_i_to_floats(hm_i_right(bits, 1)), hm_f_all(0.5f));
    return hm_i_to_floats(hm_i_sub(hm_i_right(hm_f_bit_pattern(half), 23), hm_i_all(126)));
}

/// From the root's center to the furthest corner of a solid texel, squared. Floats hold all of it exactly.
/// Each lane is half of a word, and the tables are read the same way.
static float furthest_texel(const hm_mask *mask) {
    enum { STEP_ROWS = HM_FANOUT / 2 };
    static const uint64_t COLUMNS[STEP_ROWS] = {0x2000000000, 0x2000000000, 0x2000000000, 0x2000000000,
                                                0x2000000000, 0x2000000000, 0x2000000000, 0x2000000000};
    static const uint64_t ROWS[STEP_ROWS] = {0,           0x100000001, 0x200000002, 0x300000003,
                                             0x400000004, 0x500000005, 0x600000006, 0x700000007};
    hm_span all = mask->bounds;
    hm_box root = mask->tree.root.box;
    const hm_floats half = hm_f_all(0.5f);
    hm_floats furthest = hm_f_all(0);
    for (int left = all.left & -HM_STRIP_WIDTH; left < all.right; left += HM_STRIP_WIDTH) {
        for (int top = all.top & -STEP_ROWS; top < all.bottom; top += STEP_ROWS) {
            const char *words = (const char *)(hm_mask_strip(mask, left / HM_STRIP_WIDTH) + top);
            HM_EACH_VECTOR (i, HM_FANOUT) {
                hm_ints bits = hm_i_load(words + 4 * i);
                hm_floats x = hm_f_add(hm_i_to_floats(hm_i_load((const char *)COLUMNS + 4 * i)),
                                       hm_f_all((float)left + 0.5f - root.x));
                hm_floats y = hm_f_add(hm_i_to_floats(hm_i_load((const char *)ROWS + 4 * i)),
                                       hm_f_all((float)top + 0.5f - root.y));
                hm_floats first = hm_f_add(x, highest_index(hm_i_and(bits, hm_i_sub(hm_i_all(0), bits))));
                hm_floats last = hm_f_add(x, highest_index(hm_i_sub(bits, hm_i_and(bits, hm_i_right(bits, 1)))));
                hm_floats dx = hm_f_add(hm_f_max(hm_f_abs(first), hm_f_abs(last)), half),
                          dy = hm_f_add(hm_f_abs(y), half);
                hm_floats square = hm_f_add(hm_f_mul(dx, dx), hm_f_mul(dy, dy));
                furthest = hm_f_max(furthest, hm_f_select(hm_i_equal(bits, hm_i_all(0)), hm_f_all(0), square));
            }
        }
    }
    float lanes[HM_FLOAT_LANES];
    hm_f_store(lanes, furthest);
    HM_UNROLL
    for (int count = HM_FLOAT_LANES / 2; count; count /= 2)
        for (int i = 0; i < count; i++)
            lanes[i] = lanes[i] > lanes[i + count] ? lanes[i] : lanes[i + count];
    return lanes[0];
}

static double find_radius(const hm_mask *mask) {
    hm_node root = mask->tree.root;
    if (root.level == HM_LEAF)
        return hm_length(hm_v2(root.box.half_width, root.box.half_height));
    if (2 * hm_max(root.box.half_width, root.box.half_height) <= TIGHT_CIRCLE_SIDE)
        return hm_sqrt((double)furthest_texel(mask));
    int shift = hm_level_shift(root.level);
    const hm_branch *branch =
        hm_branch_at(&mask->tree, root.level, mask->bounds.left >> shift, mask->bounds.top >> shift);
    double furthest = 0;
    HM_EACH_LANE (lane, branch->occupied) {
        hm_box child = hm_box_at(&branch->bounds, lane);
        hm_vec2 corner =
            hm_v2(fabsf(child.x - root.box.x) + child.half_width, fabsf(child.y - root.box.y) + child.half_height);
        furthest = hm_max(furthest, hm_dot(corner, corner));
    }
    return hm_sqrt(furthest);
}

void HM_KERNEL(hm_refresh_tree)(hm_mask *mask, hm_span changed) {
    hm_summary summaries[2];
    if (mask->tree.top_level == HM_CELL_LEVEL)
        build_cells(mask, 0, 0, 1, summaries);
    else
        summaries[0] = refresh_branch(mask, mask->tree.top_level, 0, 0, changed);
    mask->bounds = summaries[0].bounds;
    mask->count = summaries[0].count;
    mask->tree.root = find_root(mask);
    // Rounded up, so that the circle still holds everything.
    mask->tree.radius = (float)(find_radius(mask) * (1 + 0x1p-20));
    mask->revision++;
}

#include "simd/kernel_end.h"
