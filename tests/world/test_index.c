// The broad phase against a plain list, and the sort.
#include "base/assert.h"
#include "base/sort.h"
#include "broad_phase/broad_phase.h"

#include "support/random.h"
#include "support/test.h"

#include <string.h>

enum { ITEM_COUNT = 3000 };

typedef struct fixture {
    hm_index index;
    test_random random;
    int layers[ITEM_COUNT]; ///< -1 for an item that is out.
    int visits[ITEM_COUNT];
} fixture;

static hm_bounds random_bounds(test_random *random, double side) {
    hm_vec2 least = {test_random_real(random, -side, side), 0};
    least.y = test_random_real(random, -side, side);
    double size = test_random_chance(random, 0.02) ? 9000 : 50, width = test_random_real(random, 0, size);
    return hm_bounds_between(least, hm_add(least, hm_v2(width, test_random_real(random, 0, size))));
}

static bool count_items(const int *items, int count, void *context) {
    for (int i = 0; i < count; i++)
        ((fixture *)context)->visits[items[i]]++;
    return true;
}

static void check_search(fixture *f, double side) {
    hm_bounds area = random_bounds(&f->random, side);
    uint64_t layers = test_random_bits(&f->random);
    HM_VALIDATE(hm_validate_broad_phase(&f->index));
    memset(f->visits, 0, sizeof f->visits);
    HM_DISPATCH(hm_index_search)(&f->index, layers, &area, count_items, f);
    for (int i = 0; i < ITEM_COUNT; i++)
        assert_int_equal(f->visits[i], f->layers[i] >= 0 && layers & HM_LAYER(f->layers[i]) &&
                                           hm_bounds_meet(area, f->index.items.items[i].bounds));
}

static void change_item(fixture *f, double side, double fullness) {
    int item = test_random_int(&f->random, 0, ITEM_COUNT - 1);
    hm_volume volume = {.bounds = random_bounds(&f->random, side)};
    hm_index_set_group(&f->index, item, volume.bounds.left > 0 ? 1 : (uint64_t)test_random_int(&f->random, 0, 2));
    if (!test_random_chance(&f->random, fullness)) {
        hm_index_remove(&f->index, item);
        f->layers[item] = -1;
    } else if (f->layers[item] < 0 || !hm_index_nudge(&f->index, item, &volume)) {
        f->layers[item] = test_random_chance(&f->random, 0.9) ? 63 : test_random_int(&f->random, 0, 63);
        hm_index_put(&f->index, item, f->layers[item], &volume, false);
    }
}

static void searches_equal_a_plain_list_as_the_trees_fill_and_empty(void **state) {
    (void)state;
    static const double SIDES[] = {1000, 0, 1e5, 1e30};
    const hm_allocator allocator = {0};
    fixture *f = test_calloc(1, sizeof *f);
    hm_simd_choose();
    f->index.free_node = HM_NOWHERE;
    assert_true(HM_RESERVE(f->index.items, ITEM_COUNT, &allocator));
    assert_true(HM_RESERVE(f->index.nodes, hm_index_nodes_for(ITEM_COUNT), &allocator));
    f->index.items.count = ITEM_COUNT;
    for (int i = 0; i < ITEM_COUNT; i++)
        f->index.items.items[i] = (hm_index_item){.place = HM_NOWHERE}, f->layers[i] = -1;
    for (int round = 0; round < 8; round++) {
        for (int i = 0; i < 6 * ITEM_COUNT; i++) {
            change_item(f, SIDES[round / 2], round % 2 ? 0.01 : 0.95);
            if (i % 200 == 0)
                check_search(f, SIDES[round / 2]);
        }
        assert_true(f->index.nodes.count <= hm_index_nodes_for(ITEM_COUNT));
    }
    for (int i = 0; i < ITEM_COUNT; i++)
        hm_index_remove(&f->index, i);
    for (int i = 0; i < HM_TREE_CLASSES; i++)
        assert_int_equal(f->index.layers[i], 0);
    HM_FREE_ARRAY(f->index.items, &allocator);
    HM_FREE_ARRAY(f->index.nodes, &allocator);
    test_free(f);
}

static void the_sort_is_stable(void **state) {
    (void)state;
    enum { MOST = 700 };
    test_random random = {1};
    hm_keyed items[MOST], spare[MOST];
    for (int count = 0; count < MOST; count += 13) {
        uint64_t varying = test_random_bits(&random) << (count % 64), sum = 0;
        for (int i = 0; i < count; i++) {
            items[i] = (hm_keyed){test_random_bits(&random) & varying, (uint64_t)i};
            sum += items[i].key * items[i].value;
        }
        const hm_keyed *sorted = hm_sort_keyed(items, spare, count);
        for (int i = 0; i < count; i++) {
            sum -= sorted[i].key * sorted[i].value;
            assert_true(i == 0 || sorted[i - 1].key < sorted[i].key ||
                        (sorted[i - 1].key == sorted[i].key && sorted[i - 1].value < sorted[i].value));
        }
        assert_int_equal(sum, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(searches_equal_a_plain_list_as_the_trees_fill_and_empty),
                                       cmocka_unit_test(the_sort_is_stable)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
