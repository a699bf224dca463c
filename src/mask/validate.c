// Checks all that a mask derives from its bits, by plain scalar code that shares nothing with the refresh.
#include "base/assert.h"
#include "base/vec2.h"
#include "mask/profile.h"
#include "mask/refresh.h"

#ifdef HM_ASSERTS

static int64_t area_of(hm_span span) { return (int64_t)(span.right - span.left) * (span.bottom - span.top); }

static bool contains(hm_span outer, hm_span inner) {
    return outer.left <= inner.left && outer.top <= inner.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

static bool are_equal(hm_span a, hm_span b) { return contains(a, b) && contains(b, a); }

/// All 0 if they share no texel.
static hm_span intersection(hm_span a, hm_span b) {
    hm_span both = {hm_max_int(a.left, b.left), hm_max_int(a.top, b.top), hm_min_int(a.right, b.right),
                    hm_min_int(a.bottom, b.bottom)};
    return both.left < both.right && both.top < both.bottom ? both : (hm_span){0};
}

static bool is_box_of(hm_box box, hm_span span) {
    hm_box exact = hm_box_of_span(span);
    return box.x == exact.x && box.y == exact.y && box.half_width == exact.half_width &&
           box.half_height == exact.half_height;
}

/// The solid texels of an area: their tight AABB, which is all 0 if there are none, and their number.
typedef struct contents {
    hm_span bounds;
    int64_t count;
} contents;

static bool is_solid(contents part) { return part.count > 0 && part.count == area_of(part.bounds); }

static contents merge(contents a, contents b) {
    if (!a.count || !b.count)
        return a.count ? a : b;
    return (contents){{hm_min_int(a.bounds.left, b.bounds.left), hm_min_int(a.bounds.top, b.bounds.top),
                       hm_max_int(a.bounds.right, b.bounds.right), hm_max_int(a.bounds.bottom, b.bounds.bottom)},
                      a.count + b.count};
}

static contents read_bits(const hm_mask *mask, hm_span area) {
    contents all = {0};
    for (int x = area.left; x < area.right; x += HM_STRIP_WIDTH) {
        uint64_t wanted = hm_bit_span(0, hm_min_int(area.right - x, HM_STRIP_WIDTH)), columns = 0;
        int top = 0, bottom = 0, count = 0;
        for (int y = area.top; y < area.bottom; y++) {
            uint64_t word = hm_mask_read_word(mask, x, y) & wanted;
            if (word)
                top = count ? top : y, bottom = y + 1, columns |= word, count += hm_count_bits(word);
        }
        if (count)
            all = merge(all,
                        (contents){{x + hm_lowest_bit(columns), top, x + hm_highest_bit(columns) + 1, bottom}, count});
    }
    return all;
}

/// A node of the BVH, by its level and the corner of its square.
typedef struct grid_node {
    int level, left, top;
} grid_node;

static grid_node top_node(const hm_mask *mask) { return (grid_node){mask->tree.top_level, 0, 0}; }

static grid_node child_of(grid_node parent, unsigned lane) {
    int side = 1 << hm_level_shift(parent.level - 1);
    return (grid_node){parent.level - 1, parent.left + (int)lane % 4 * side, parent.top + (int)lane / 4 * side};
}

static hm_span square_of(grid_node node) {
    int side = 1 << hm_level_shift(node.level);
    return (hm_span){node.left, node.top, node.left + side, node.top + side};
}

static const hm_branch *branch_of(const hm_mask *mask, grid_node node) {
    int shift = hm_level_shift(node.level);
    return hm_branch_at(&mask->tree, node.level, node.left >> shift, node.top >> shift);
}

static contents recorded_in(const hm_branch *branch, unsigned lane) {
    return (contents){hm_span_of_box(hm_box_at(&branch->bounds, lane)), branch->counts[lane]};
}

/// The solid texels of a validated node that lie in area. Only the cells on area's edge are read.
static int64_t count_within(const hm_mask *mask, grid_node node, hm_span area) { // NOLINT(misc-no-recursion)
    if (node.level == HM_CELL_LEVEL)
        return read_bits(mask, intersection(square_of(node), area)).count;
    int64_t count = 0;
    for (unsigned lane = 0; lane < HM_FANOUT; lane++) {
        contents child = recorded_in(branch_of(mask, node), lane);
        int64_t shared = area_of(intersection(child.bounds, area));
        if (contains(area, child.bounds))
            count += child.count;
        else if (shared)
            count += is_solid(child) ? shared : count_within(mask, child_of(node, lane), area);
    }
    return count;
}

static contents validate_cell(const hm_mask *mask, grid_node node) {
    const hm_cell *cell = mask->tree.cells + (ptrdiff_t)(node.top / HM_CELL_SIDE) * mask->tree.columns[HM_CELL_LEVEL] +
                          node.left / HM_CELL_SIDE;
    contents all = {0};
    for (unsigned lane = 0; lane < HM_FANOUT; lane++) {
        contents block = read_bits(mask, square_of(child_of(node, lane)));
        hm_span box = block.bounds;
        HM_ASSERT(cell->x[lane] == (block.count ? box.left + box.right - 2 * node.left : 0));
        HM_ASSERT(cell->y[lane] == (block.count ? box.top + box.bottom - 2 * node.top : 0));
        HM_ASSERT(cell->half_width[lane] == box.right - box.left);
        HM_ASSERT(cell->half_height[lane] == (is_solid(block) ? box.top - box.bottom : box.bottom - box.top));
        all = merge(all, block);
    }
    return all;
}

/// Children that area does not touch are taken as recorded.
static contents validate_node(const hm_mask *mask, grid_node node, hm_span area) { // NOLINT(misc-no-recursion)
    if (node.level == HM_CELL_LEVEL)
        return validate_cell(mask, node);
    const hm_branch *branch = branch_of(mask, node);
    HM_ASSERT(branch->stale == 0);
    contents all = {0};
    for (unsigned lane = 0; lane < HM_FANOUT; lane++) {
        grid_node child = child_of(node, lane);
        bool is_touched = area_of(intersection(square_of(child), area)) > 0;
        bool exists = child.left < mask->width && child.top < mask->height;
        contents part = is_touched ? validate_node(mask, child, area)
                        : exists   ? recorded_in(branch, lane)
                                   : (contents){0};
        HM_ASSERT(is_box_of(hm_box_at(&branch->bounds, lane), part.bounds));
        HM_ASSERT(branch->counts[lane] == part.count);
        HM_ASSERT((branch->occupied >> lane & 1) == (part.count > 0));
        HM_ASSERT((branch->solid >> lane & 1) == is_solid(part));
        hm_span inscribed = hm_span_of_box(hm_box_at(&branch->cores, lane));
        HM_ASSERT(contains(part.bounds, inscribed) && (area_of(inscribed) > 0) == (part.count > 0));
        HM_ASSERT(!is_touched || count_within(mask, child, inscribed) == area_of(inscribed));
        all = merge(all, part);
    }
    return all;
}

static bool is_in_bounding_circle(const hm_mask *mask, hm_span span) {
    double x = mask->tree.root.box.x, y = mask->tree.root.box.y, radius = mask->tree.radius;
    hm_vec2 corner = hm_v2(hm_max(x - span.left, span.right - x), hm_max(y - span.top, span.bottom - y));
    return !area_of(span) || hm_dot(corner, corner) <= radius * radius;
}

static void validate_bounding_circle(const hm_mask *mask, grid_node node) { // NOLINT(misc-no-recursion)
    if (node.level == HM_CELL_LEVEL) {
        for (int y = node.top; y < node.top + HM_CELL_SIDE; y++) {
            contents row = read_bits(mask, (hm_span){node.left, y, node.left + HM_CELL_SIDE, y + 1});
            HM_ASSERT(is_in_bounding_circle(mask, row.bounds));
        }
        return;
    }
    for (unsigned lane = 0; lane < HM_FANOUT; lane++)
        if (!is_in_bounding_circle(mask, recorded_in(branch_of(mask, node), lane).bounds))
            validate_bounding_circle(mask, child_of(node, lane));
}

/// Every texel that the circle enters is solid.
static void validate_inscribed_circle(const hm_mask *mask) {
    double x = mask->tree.root.box.x, y = mask->tree.root.box.y, radius = mask->tree.solid_radius;
    HM_ASSERT(radius >= 0 && radius <= mask->tree.root.box.half_height);
    for (int row = (int)floor(y - radius); radius > 0 && row < y + radius; row++) {
        double dy = hm_max(fabs(row + 0.5 - y) - 0.5, 0), half_chord = hm_sqrt(radius * radius - dy * dy);
        hm_span chord = {(int)floor(x - half_chord), row, (int)ceil(x + half_chord), row + 1};
        HM_ASSERT(read_bits(mask, chord).count == area_of(chord));
    }
}

static void validate_root(const hm_mask *mask, contents all) {
    HM_ASSERT(mask->count == all.count);
    HM_ASSERT(are_equal(mask->bounds, all.bounds));
    hm_node root = mask->tree.root;
    HM_ASSERT(is_box_of(root.box, all.bounds));
    HM_ASSERT((root.level == HM_LEAF) == (all.count == area_of(all.bounds)));
    if (root.level != HM_LEAF) {
        HM_ASSERT(root.level >= HM_BLOCK_LEVEL && root.level <= mask->tree.top_level);
        int side = 1 << hm_level_shift(root.level);
        HM_ASSERT(
            contains(square_of((grid_node){root.level, all.bounds.left & -side, all.bounds.top & -side}), all.bounds));
    }
}

/// Its rows in use are exact, and no bit is set outside the mask.
static void validate_strip(const hm_mask *mask, int strip) {
    int width = hm_clamp_int(mask->width - strip * HM_STRIP_WIDTH, 0, HM_STRIP_WIDTH);
    const uint64_t *words = hm_mask_strip(mask, strip);
    uint64_t columns = 0;
    hm_row_range used = {0, 0};
    for (int y = 0; y < mask->pitch; y++)
        if (words[y])
            used = (hm_row_range){columns ? used.top : y, y + 1}, columns |= words[y];
    HM_ASSERT(used.bottom <= mask->height && (!columns || hm_highest_bit(columns) < width));
    HM_ASSERT(mask->strip_rows[strip].top == used.top && mask->strip_rows[strip].bottom == used.bottom);
}

static void validate_profile(const hm_mask *mask) {
    for (int y = 0; y < mask->height + HM_PROFILE_ROWS; y++) {
        contents row = read_bits(mask, (hm_span){0, y, mask->width, y + 1});
        HM_ASSERT((mask->row_starts[y] & 0xff) == row.bounds.left && (mask->row_ends[y] & 0xff) == row.bounds.right);
        hm_span run = {mask->row_starts[y] >> 8, y, mask->row_ends[y] >> 8, y + 1};
        HM_ASSERT(read_bits(mask, run).count == area_of(run) && (area_of(run) > 0) == (row.count > 0));
    }
}

/// The bounding octagon (an 8-DOP) of a mask whose profile is valid.
static hm_octagon expected_octagon(const hm_mask *mask) {
    if (!mask->count)
        return hm_empty_octagon();
    if (mask->size_class == HM_SIZE_LARGE)
        return hm_even_octagon(4 * HM_OCTAGON_RANGE);
    hm_span all = mask->bounds;
    int down_right = INT16_MIN, down_left = INT16_MIN, up_left = INT16_MIN, up_right = INT16_MIN;
    for (int y = all.top; y < all.bottom; y++) {
        int first = mask->row_starts[y] & 0xff, last = (mask->row_ends[y] & 0xff) - 1;
        if (first <= last) {
            down_right = hm_max_int(down_right, last + y), down_left = hm_max_int(down_left, y - first);
            up_left = hm_max_int(up_left, -first - y), up_right = hm_max_int(up_right, last - y);
        }
    }
    return hm_octagon_of(hm_octagon_lanes(all.right - 1, down_right, down_left, -all.top),
                         hm_octagon_lanes(-all.left, up_left, up_right, all.bottom - 1));
}

/// It shows as empty, and the batch's spans hold every stored bit.
static void validate_batch(const hm_mask *mask) {
    validate_root(mask, (contents){0});
    HM_ASSERT(mask->pitch == 0 && mask->words == hm_stored_strip(mask, hm_mask_strip_count(mask)));
    hm_span all = merge((contents){mask->batch.old_bounds, 1}, (contents){mask->batch.changed, 1}).bounds;
    for (int strip = 0; strip <= hm_mask_strip_count(mask); strip++) {
        for (int y = 0, x = strip * HM_STRIP_WIDTH; y < mask->stored_pitch; y++) {
            uint64_t word = hm_stored_strip(mask, strip)[y];
            HM_ASSERT(!word ||
                      contains(all, (hm_span){x + hm_lowest_bit(word), y, x + hm_highest_bit(word) + 1, y + 1}));
        }
    }
}

void hm_validate_mask_edit(const hm_mask *mask, hm_span changed) {
    if (mask->batch.is_open) {
        validate_batch(mask);
        return;
    }
    hm_span whole = {0, 0, mask->width, mask->height};
    HM_ASSERT(contains(whole, changed));
    hm_span area = mask->size_class == HM_SIZE_LARGE ? changed : whole;
    for (int strip = area.left / HM_STRIP_WIDTH; strip * HM_STRIP_WIDTH < area.right; strip++)
        validate_strip(mask, strip);
    validate_strip(mask, hm_mask_strip_count(mask));
    validate_root(mask, validate_node(mask, top_node(mask), area));
    validate_bounding_circle(mask, top_node(mask));
    validate_inscribed_circle(mask);
    if (mask->size_class != HM_SIZE_LARGE)
        validate_profile(mask);
    hm_octagon octagon = expected_octagon(mask);
    HM_ASSERT(mask->octagon.along == octagon.along && mask->octagon.against == octagon.against);
}

void hm_validate_mask(const hm_mask *mask) { hm_validate_mask_edit(mask, (hm_span){0, 0, mask->width, mask->height}); }

#endif
