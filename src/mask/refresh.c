// Bringing the tree up to date with the bits, from the cells that changed up to the root.
#include "mask/refresh.h"

#include "base/vec2.h"
#include "mask/cell.h"

#include <string.h>

/// Larger masks take a looser circle from the root's children, so that an edit's cost stays local.
enum { TIGHT_CIRCLE_SIDE = 256 };

static hm_span moved(hm_span span, int dx, int dy) {
    return (hm_span){span.left + dx, span.top + dy, span.right + dx, span.bottom + dy};
}

static int64_t area_of(hm_span span) { return (int64_t)(span.right - span.left) * (span.bottom - span.top); }

/// Draws the children's cores into a 32 x 32 picture of the branch, and takes a rectangle from that.
static hm_span join_cores(const hm_branch *branch, int level, int left, int top) {
    int shift = hm_level_shift(level) - 5, round_up = (1 << shift) - 1;
    uint32_t rows[HM_CELL_SIDE] = {0};
    hm_span largest = {0};
    HM_EACH_LANE (lane, branch->occupied) {
        hm_span core = moved(hm_span_of_box(hm_box_at(&branch->cores, lane)), -left, -top);
        if (area_of(core) > area_of(largest))
            largest = core;
        int first = (core.left + round_up) >> shift, end = core.right >> shift;
        for (int y = (core.top + round_up) >> shift; first < end && y < core.bottom >> shift; y++)
            rows[y] |= (uint32_t)hm_bit_span(first, end);
    }
    hm_span joined = hm_find_core(rows);
    joined = (hm_span){joined.left << shift, joined.top << shift, joined.right << shift, joined.bottom << shift};
    return area_of(joined) > area_of(largest) ? joined : largest;
}

static hm_summary summarize_branch(const hm_tree *tree, int level, int column, int row) {
    const hm_branch *branch = hm_branch_at(tree, level, column, row);
    hm_summary summary = {0};
    if (!branch->occupied)
        return summary;
    hm_span all = {HM_MAX_MASK_SIDE, HM_MAX_MASK_SIDE, 0, 0};
    HM_EACH_LANE (lane, branch->occupied) {
        hm_span child = hm_span_of_box(hm_box_at(&branch->bounds, lane));
        all = (hm_span){hm_min_int(all.left, child.left), hm_min_int(all.top, child.top),
                        hm_max_int(all.right, child.right), hm_max_int(all.bottom, child.bottom)};
        summary.count += branch->counts[lane];
    }
    int left = column << hm_level_shift(level), top = row << hm_level_shift(level);
    summary.bounds = summary.core = moved(all, -left, -top);
    if (level < tree->top_level && summary.count != area_of(all))
        summary.core = join_cores(branch, level, left, top);
    return summary;
}

/// Tells a branch what a child, whose corner is at (left, top), now holds.
static void record(hm_branch *branch, unsigned lane, int left, int top, const hm_summary *summary) {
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

/// Which of a branch's four columns or rows, from start on and 1 << shift wide, lie between first and end.
static unsigned quarters_in(int first, int end, int start, int shift) {
    int from = hm_max_int(first - start, 0) >> shift, to = hm_min_int(((end - 1 - start) >> shift) + 1, 4);
    return end > start && from < to ? (unsigned)hm_bit_span(from, to) : 0;
}

static void build_cells(hm_mask *mask, int column, int row, unsigned wanted, hm_summary summaries[2]) {
    hm_build_cells(hm_mask_strip(mask, column / 2) + (ptrdiff_t)row * HM_CELL_SIDE, wanted,
                   mask->tree.cells + (ptrdiff_t)row * mask->tree.columns[HM_CELL_LEVEL] + column, summaries);
}

/// Rebuilds the children that are marked stale or that changed touches.
static hm_summary refresh_branch(hm_mask *mask, int level, int column, int row, hm_span changed) {
    hm_branch *branch = hm_branch_at(&mask->tree, level, column, row);
    int shift = hm_level_shift(level - 1), left = 4 * column << shift, top = 4 * row << shift;
    unsigned stale = branch->stale, columns = quarters_in(changed.left, changed.right, left, shift);
    branch->stale = 0;
    HM_EACH_LANE (y, quarters_in(changed.top, changed.bottom, top, shift))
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
    return summarize_branch(&mask->tree, level, column, row);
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

/// In half texels, squared.
static double farthest_texel(const hm_mask *mask) {
    hm_span all = mask->bounds;
    int middle_x = all.left + all.right, middle_y = all.top + all.bottom, farthest = 0;
    for (int strip = all.left >> 6; strip <= (all.right - 1) >> 6; strip++) {
        const uint64_t *words = hm_mask_strip(mask, strip);
        int middle = middle_x - 2 * HM_STRIP_WIDTH * strip;
        for (int y = all.top; y < all.bottom; y++) {
            if (!words[y])
                continue;
            int dx = hm_max_int(middle - 2 * hm_lowest_bit(words[y]), 2 * hm_highest_bit(words[y]) + 2 - middle);
            int dy = hm_max_int(middle_y - 2 * y, 2 * y + 2 - middle_y);
            farthest = hm_max_int(farthest, dx * dx + dy * dy);
        }
    }
    return farthest;
}

static double find_radius(const hm_mask *mask) {
    hm_node root = mask->tree.root;
    if (root.level == HM_LEAF)
        return hm_length(hm_v2(root.box.half_width, root.box.half_height));
    if (2 * hm_max(root.box.half_width, root.box.half_height) <= TIGHT_CIRCLE_SIDE)
        return sqrt(farthest_texel(mask)) / 2;
    int shift = hm_level_shift(root.level);
    const hm_branch *branch =
        hm_branch_at(&mask->tree, root.level, mask->bounds.left >> shift, mask->bounds.top >> shift);
    double farthest = 0;
    HM_EACH_LANE (lane, branch->occupied) {
        hm_box child = hm_box_at(&branch->bounds, lane);
        hm_vec2 corner =
            hm_v2(fabsf(child.x - root.box.x) + child.half_width, fabsf(child.y - root.box.y) + child.half_height);
        farthest = hm_max(farthest, hm_dot(corner, corner));
    }
    return sqrt(farthest);
}

static int clipped_end(int first, int length, int limit) {
    int64_t end = (int64_t)first + length;
    return end < 0 ? 0 : end < limit ? (int)end : limit;
}

static void refresh(hm_mask *mask, hm_span changed) {
    hm_summary summaries[2];
    if (mask->tree.top_level == HM_CELL_LEVEL)
        build_cells(mask, 0, 0, 1, summaries);
    else
        summaries[0] = refresh_branch(mask, mask->tree.top_level, 0, 0, changed);
    mask->bounds = summaries[0].bounds;
    mask->count = summaries[0].count;
    hm_mask_refresh_profile(mask, changed.top, changed.bottom ? changed.bottom : mask->height);
    mask->tree.root = find_root(mask);
    // Rounded up, so that the circle still holds everything.
    mask->tree.radius = (float)(find_radius(mask) * (1 + 0x1p-20));
    mask->revision++;
}

void hm_mask_refresh(hm_mask *mask, hm_texel_rect changed) {
    hm_span texels = {hm_max_int(changed.x, 0), hm_max_int(changed.y, 0),
                      clipped_end(changed.x, changed.width, mask->width),
                      clipped_end(changed.y, changed.height, mask->height)};
    if (texels.left < texels.right && texels.top < texels.bottom)
        refresh(mask, texels);
}

void hm_mask_refresh_stale(hm_mask *mask) { refresh(mask, (hm_span){0}); }

void hm_mask_assign(hm_mask *mask, const hm_mask *source) {
    memcpy(mask->words, source->words, mask->bytes - (size_t)((char *)mask->words - (char *)mask));
    mask->bounds = source->bounds;
    mask->count = source->count;
    mask->tree.root = source->tree.root;
    mask->tree.radius = source->tree.radius;
    mask->revision++;
}
