#include "expect.h"
#include "labels.h"

#include <limits.h>
#include <stdlib.h>

typedef struct piece_facts {
    int64_t count;
    hm_texel first;
    bool is_held, is_wanted;
} piece_facts;

typedef struct one_piece {
    const test_labels *labels;
    int label;
    hm_texel_rect bounds;
} one_piece;

static bool piece_texel(int x, int y, void *context) {
    const one_piece *p = context;
    return label_at(p->labels, x + p->bounds.x, y + p->bounds.y) == p->label;
}

static piece_facts *gather_facts(const test_labels *labels, hm_anchors anchors) {
    piece_facts *facts = calloc((size_t)labels->count + 1, sizeof *facts);
    assert_non_null(facts);
    for (int i = 0; i < labels->width * labels->height; i++) {
        int x = i % labels->width, y = i / labels->width;
        if (labels->of_texel[i] < 0)
            continue;
        piece_facts *piece = &facts[labels->of_texel[i]];
        if (!piece->count++)
            piece->first = (hm_texel){x, y};
        unsigned edges = (x == 0) * HM_EDGE_LEFT | (y == 0) * HM_EDGE_TOP | (x == labels->width - 1) * HM_EDGE_RIGHT |
                         (y == labels->height - 1) * HM_EDGE_BOTTOM;
        piece->is_held |= edges & anchors.edges || hm_mask_get(anchors.mask, x, y) || piece->count == anchors.min_count;
    }
    return facts;
}

static void expect_piece(const hm_pieces *pieces, int index, const test_labels *labels, int label, piece_facts facts) {
    assert_true(index < pieces->count);
    hm_piece piece = pieces->items[index];
    assert_int_equal(piece.count, facts.count);
    assert_true(piece.first.x == facts.first.x && piece.first.y == facts.first.y);
    if (index % 64 > 8)
        return;
    hm_mask *mask = hm_mask_create_from_piece(pieces, index, NULL, NULL);
    expect_mask(mask, piece.bounds.width, piece.bounds.height, piece_texel, &(one_piece){labels, label, piece.bounds});
    assert_int_equal(hm_mask_count(mask), facts.count);
    expect_rect(hm_mask_bounds(mask), 0, 0, piece.bounds.width, piece.bounds.height);
    hm_mask_destroy(mask);
}

/// pieces are the loose ones with a texel in area, in the order in which reading the mask meets them. Frees them.
static int expect_pieces(hm_pieces *pieces, const hm_mask *mask, hm_pieces_def def, hm_texel_rect area,
                         hm_anchors anchors) {
    assert_non_null(pieces);
    test_labels labels = label_pieces(mask, def.neighbors);
    piece_facts *facts = gather_facts(&labels, anchors);
    int count = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        int label = label_at(&labels, area.x + i % area.width, area.y + i / area.width);
        if (label >= 0)
            facts[label].is_wanted = !facts[label].is_held && facts[label].count >= def.min_count;
    }
    for (int i = 0; i < labels.width * labels.height; i++) {
        int label = labels.of_texel[i];
        if (label >= 0 && facts[label].is_wanted) {
            facts[label].is_wanted = false;
            expect_piece(pieces, count++, &labels, label, facts[label]);
        }
    }
    assert_int_equal(pieces->count, count);
    hm_pieces_destroy(pieces), free(facts), free(labels.of_texel);
    return count;
}

static void pieces_and_islands_match_the_reference(void **state) {
    (void)state;
    test_random random = {14};
    int islands = 0;
    for (int round = 0; round < 300; round++) {
        hm_mask *mask = round % 5 ? any_mask(&random, 140) : test_mask_noise(&random, 130, 70, round & 1 ? 0.6 : 0.4);
        hm_mask *pins = test_mask_noise(&random, 100, 100, 0.002);
        hm_texel_rect whole = {0, 0, hm_mask_width(mask), hm_mask_height(mask)}, area;
        area.width = test_random_int(&random, 1, 70), area.height = test_random_int(&random, 1, 40);
        area.x = test_random_int(&random, -area.width, whole.width),
        area.y = test_random_int(&random, -area.height, whole.height);
        hm_pieces_def def = {(hm_neighbors)(round & 1), round % 7 ? 0 : 3, .area = round & 2 ? &area : NULL};
        expect_pieces(hm_pieces_create(mask, &def, NULL), mask, def, def.area ? area : whole, (hm_anchors){0});
        hm_anchors anchors = {(unsigned)test_random_int(&random, 0, 15), round % 3 ? NULL : pins, round % 11 ? 0 : 20};
        hm_texel_rect near = {area.x - 1, area.y - 1, area.width + 2, area.height + 2};
        islands += expect_pieces(hm_pieces_create_islands(mask, area, &anchors, &def, NULL), mask, def, near, anchors);
        hm_mask_destroy(pins), hm_mask_destroy(mask);
    }
    assert_true(islands > 1000);
}

static void a_crater_cuts_an_island_loose_without_reading_the_terrain(void **state) {
    (void)state;
    hm_mask *terrain = hm_mask_create_empty(16384, 1024, NULL, NULL);
    hm_collider ground = hm_place(hm_shape_box(16380, 1600), 8192, 1024, 0),
                pillar = hm_place(hm_shape_box(10, 200), 9000, 150, 0);
    hm_collider crater = hm_place(hm_shape_circle(16), 9000, 200, 0);
    hm_change change;
    hm_mask_add(terrain, NULL, &ground, NULL, NULL);
    hm_mask_add(terrain, NULL, &pillar, NULL, NULL);
    hm_mask_carve(terrain, NULL, &crater, NULL, &change);
    hm_pieces_def def = {.max_bytes = hm_mask_memory(terrain) / 8};
    const hm_anchors bottom = {.edges = HM_EDGE_BOTTOM};
    for (int i = 0; i < 2; i++) {
        hm_pieces *islands = hm_pieces_create_islands(terrain, change.bounds, i ? &bottom : NULL, &def, NULL);
        assert_non_null(islands);
        assert_int_equal(islands->count, 1);
        expect_rect(islands->items[0].bounds, 8995, 50, 10, 134);
        hm_pieces_destroy(islands);
    }
    hm_error error;
    assert_null(hm_pieces_create(terrain, &def, &error));
    assert_int_equal(error.status, HM_OVER_LIMIT);
    hm_mask_destroy(terrain);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    test_random random = {15};
    hm_mask *noise = test_mask_noise(&random, 130, 70, 0.4);
    for (int is_islands = 0; is_islands < 2; is_islands++) {
        for (size_t budget = 0, is_made = false; !is_made; budget++) {
            test_heap heap = {.allocations_left = budget};
            hm_pieces_def def = {.allocator = test_allocator(&heap)};
            hm_error error = {0};
            hm_pieces *pieces = is_islands
                                    ? hm_pieces_create_islands(noise, (hm_texel_rect){5, 5, 99, 50}, NULL, &def, &error)
                                    : hm_pieces_create(noise, &def, &error);
            is_made = pieces != NULL;
            hm_pieces_destroy(pieces);
            assert_int_equal(heap.live_bytes, 0);
            assert_int_equal(error.status, is_made ? HM_OK : HM_OUT_OF_MEMORY);
        }
    }
    hm_mask_destroy(noise);
}

static void odd_arguments_are_handled(void **state) {
    (void)state;
    hm_mask *dot = test_mask_from_text(".../.#./...");
    const hm_texel_rect misses[] = {{0}, {INT_MIN, INT_MIN, INT_MAX, INT_MAX}, {INT_MAX, INT_MAX, INT_MAX, INT_MAX}};
    for (int i = 0; i < 4; i++) {
        hm_pieces *none =
            i < 3 ? hm_pieces_create_islands(dot, misses[i], NULL, NULL, NULL) : hm_pieces_create(NULL, NULL, NULL);
        assert_int_equal(none->count, 0);
        assert_null(hm_mask_create_from_piece(none, 0, NULL, NULL));
        hm_pieces_destroy(none);
    }
    assert_null(hm_pieces_create(dot, &(hm_pieces_def){.neighbors = (hm_neighbors)4}, NULL));
    assert_null(hm_pieces_create_islands(dot, misses[0], &(hm_anchors){.edges = 16}, NULL, NULL));
    assert_null(hm_mask_create_from_piece(NULL, 0, NULL, NULL));
    hm_mask_destroy(dot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_and_islands_match_the_reference),
        cmocka_unit_test(a_crater_cuts_an_island_loose_without_reading_the_terrain),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(odd_arguments_are_handled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
