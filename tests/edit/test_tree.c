// The tree that a refresh leaves, against the bits, on each vector unit.
#include "expect.h"

#include "mask/refresh.h"
#include "simd/dispatch.h"

typedef struct solid_part {
    hm_span bounds;
    int count;
} solid_part;

static solid_part solid_in(const hm_mask *mask, hm_span area) {
    solid_part part = {{area.right, area.bottom, 0, 0}, 0};
    for (int y = area.top; y < hm_min_int(area.bottom, mask->height); y++) {
        for (int x = area.left; x < hm_min_int(area.right, mask->width); x++) {
            if (hm_mask_is_solid(mask, x, y))
                part = (solid_part){{hm_min_int(part.bounds.left, x), hm_min_int(part.bounds.top, y),
                                     hm_max_int(part.bounds.right, x + 1), y + 1},
                                    part.count + 1};
        }
    }
    return part.count ? part : (solid_part){0};
}

static int area_of(hm_span span) { return (span.right - span.left) * (span.bottom - span.top); }

static void expect_cell(const hm_cell *cell, int lane, solid_part part, int left, int top) {
    hm_span box = part.bounds;
    assert_int_equal(cell->x[lane], part.count ? box.left + box.right - 2 * left : 0);
    assert_int_equal(cell->y[lane], part.count ? box.top + box.bottom - 2 * top : 0);
    assert_int_equal(cell->half_width[lane], box.right - box.left);
    assert_int_equal(cell->half_height[lane], part.count == area_of(box) ? box.top - box.bottom : box.bottom - box.top);
}

static void expect_branch(const hm_mask *mask, const hm_branch *branch, unsigned lane, solid_part part) {
    hm_span box = hm_span_of_box(hm_box_at(&branch->bounds, lane)),
            core = hm_span_of_box(hm_box_at(&branch->cores, lane));
    assert_memory_equal(&box, &part.bounds, sizeof box);
    assert_int_equal(branch->counts[lane], part.count);
    assert_int_equal(branch->occupied >> lane & 1, part.count > 0);
    assert_int_equal(branch->solid >> lane & 1, part.count > 0 && part.count == area_of(box));
    assert_int_equal(branch->stale, 0);
    assert_int_equal(area_of(core) > 0, part.count > 0);
    assert_int_equal(solid_in(mask, core).count, area_of(core));
    assert_true(core.left >= box.left && core.top >= box.top && core.right <= box.right && core.bottom <= box.bottom);
}

static void expect_solid_circle(const hm_mask *mask) {
    hm_box root = mask->tree.root.box;
    double nearest = INFINITY;
    for (int y = -1; y <= mask->height; y++)
        for (int x = -1; x <= mask->width; x++)
            if (!hm_mask_get(mask, x, y))
                nearest =
                    fmin(nearest, hypot(fmax(fabs(x + 0.5 - root.x) - 0.5, 0), fmax(fabs(y + 0.5 - root.y) - 0.5, 0)));
    assert_true(mask->tree.solid_radius <= nearest);
    if (mask->tree.root.level == HM_LEAF && mask->size_class != HM_SIZE_LARGE)
        assert_near(mask->tree.solid_radius, nearest, 1e-3);
}

static void expect_tree(const hm_mask *mask) {
    for (int level = HM_CELL_LEVEL; level <= mask->tree.top_level; level++) {
        int columns = mask->tree.columns[level], side = 1 << hm_level_shift(level - 1);
        for (int i = 0; i < columns * hm_level_length(mask->height, level) * HM_FANOUT; i++) {
            int node = i / HM_FANOUT, lane = i % HM_FANOUT, left = node % columns * 4 * side,
                top = node / columns * 4 * side;
            int x = left + lane % 4 * side, y = top + lane / 4 * side;
            solid_part part = solid_in(mask, (hm_span){x, y, x + side, y + side});
            if (level == HM_CELL_LEVEL)
                expect_cell(&mask->tree.cells[node], lane, part, left, top);
            else
                expect_branch(mask, &mask->tree.branches[level][node], (unsigned)lane, part);
        }
    }
    hm_box root = mask->tree.root.box;
    double reach = hm_shape_spin_circle(hm_shape_mask(mask, root.x, root.y)).radius;
    assert_true(mask->tree.radius >= reach);
    if (mask->width <= 256 && mask->height <= 256)
        assert_near(mask->tree.radius, reach, 1e-3);
    expect_solid_circle(mask);
}

static void every_unit_builds_the_same_true_tree(void **state) {
    (void)state;
    test_random random = {19};
    hm_simd_choose();
    for (int round = 0; round < 150; round++) {
        assert_true(hm_simd_force(0));
        hm_mask *mask = round % 75 ? any_mask(&random, 160) : test_mask_terrain(&random, 700, 540);
        expect_tree(mask);
        for (int level = 1; hm_simd_force(level); level++)
            expect_same(mask, mask);
        hm_mask_destroy(mask);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_unit_builds_the_same_true_tree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
