// The validators pass a sound mask and broad phase, and abort on each kind of damage. Built only with assertions.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "broad_phase/broad_phase.h"
#include "mask/mask.h"

#include "support/art.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static bool was_aborted(pid_t child) {
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

/// Does the damage and validates in a child process.
#define assert_caught(damage, validation)                                                                              \
    do {                                                                                                               \
        pid_t child = fork();                                                                                          \
        if (child == 0)                                                                                                \
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}), (damage), (validation), _exit(0);                          \
        assert_true(was_aborted(child));                                                                               \
    } while (0)

static bool is_in_disc(int x, int y, void *context) {
    (void)context;
    return (x - 100) * (x - 100) + (y - 100) * (y - 100) < 95 * 95;
}

static void damage_to_a_mask_is_caught(void **state) {
    (void)state;
    hm_mask *mask = test_mask_from_rule(200, 200, is_in_disc, NULL);
    hm_validate_mask(mask);
    hm_branch *top = mask->tree.branches[3], *corner = mask->tree.branches[2];
    assert_caught(top->bounds.half_width[0] -= 0.5f, hm_validate_mask(mask));
    assert_caught(corner->bounds.half_height[5] -= 1, hm_validate_mask(mask));
    assert_caught(mask->tree.cells[24].half_width[0]--, hm_validate_mask(mask));
    assert_caught(top->solid |= 1, hm_validate_mask(mask));
    assert_caught(top->occupied &= ~1u, hm_validate_mask(mask));
    assert_caught(hm_set_box(&top->cores, 0, hm_box_at(&top->bounds, 0)), hm_validate_mask(mask));
    assert_caught(mask->count--, hm_validate_mask(mask));
    assert_caught(mask->bounds.right--, hm_validate_mask(mask));
    assert_caught(mask->tree.radius -= 0.01f, hm_validate_mask(mask));
    assert_caught(mask->tree.solid_radius += 0.1f, hm_validate_mask(mask));
    assert_caught(mask->row_ends[100]--, hm_validate_mask(mask));
    assert_caught(mask->row_ends[100] += 0x100, hm_validate_mask(mask));
    assert_caught(mask->strip_rows[1].bottom--, hm_validate_mask(mask));
    assert_caught(mask->octagon.along += 1 << 16, hm_validate_mask(mask));
    assert_caught(mask->words[100] ^= (uint64_t)1 << 40, hm_validate_mask(mask));
    assert_caught(mask->words[mask->height] = 1, hm_validate_mask(mask));
    hm_mask_destroy(mask);
}

static void an_edit_of_a_large_mask_is_validated(void **state) {
    (void)state;
    hm_mask *mask = test_mask_solid(700, 600);
    hm_texel_rect elsewhere = {0, 0, 1, 1};
    hm_mask_refresh(mask, elsewhere);
    assert_caught(mask->tree.branches[2][0].bounds.half_width[15] -= 0.5f, hm_mask_refresh(mask, elsewhere));
    hm_mask_destroy(mask);
}

static void damage_to_the_broad_phase_is_caught(void **state) {
    (void)state;
    enum { COUNT = 100 };
    const hm_allocator allocator = {0};
    hm_index index = {.free_node = HM_NOWHERE};
    assert_true(HM_RESERVE(index.items, COUNT, &allocator));
    assert_true(HM_RESERVE(index.nodes, hm_index_nodes_for(COUNT), &allocator));
    for (int i = 0; i < COUNT; i++) {
        index.items.items[index.items.count++] = (hm_index_item){.place = HM_NOWHERE};
        hm_index_put(&index, i, 0, &(hm_volume){.bounds = hm_bounds_between(hm_v2(10 * i, 0), hm_v2(10 * i + 5, 5))},
                     false);
    }
    hm_validate_broad_phase(&index);
    hm_index_node *root = index.nodes.items + index.roots[0], *leaf = index.nodes.items + root->children[0];
    assert_caught(root->right[0] -= 0.01f, hm_validate_broad_phase(&index));
    assert_caught(leaf->bottom[0] -= 0.01f, hm_validate_broad_phase(&index));
    assert_caught(leaf->count--, hm_validate_broad_phase(&index));
    assert_caught(leaf->group++, hm_validate_broad_phase(&index));
    assert_caught(index.items.items[7].slab.x = 1, hm_validate_broad_phase(&index));
    assert_caught(leaf->place++, hm_validate_broad_phase(&index));
    assert_caught(index.items.items[7].tree++, hm_validate_broad_phase(&index));
    assert_caught(index.layers[0] = 0, hm_validate_broad_phase(&index));
    assert_caught(index.nodes.count++, hm_validate_broad_phase(&index));
    HM_FREE_ARRAY(index.items, &allocator);
    HM_FREE_ARRAY(index.nodes, &allocator);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(damage_to_a_mask_is_caught),
                                       cmocka_unit_test(an_edit_of_a_large_mask_is_validated),
                                       cmocka_unit_test(damage_to_the_broad_phase_is_caught)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
