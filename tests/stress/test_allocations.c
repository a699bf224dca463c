// Each allocation fails in turn, in the calls that their own parts' tests do not treat so.
#include "support/art.h"
#include "support/hash.h"
#include "support/heap.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

typedef enum maker {
    FROM_BITS,
    EMPTY,
    FROM_COLLIDER,
    FROM_COLORS,
    GROWN,
    GROWN_FAR,
    SHRUNK,
    CONVOLVED,
    CROPPED,
    FLIPPED,
    SCALED,
    OVERLAP,
    COPY,
    FROM_PIECE,
    FROM_POLYGONS,
    MAKER_COUNT
} maker;

static hm_mask *make(maker kind, const hm_mask *source, const hm_mask_def *def, hm_error *error) {
    static const uint8_t BYTES[64] = {0xff, 0x0f, 0x80, 0xff};
    switch (kind) {
    case FROM_BITS:
        return hm_mask_create_from_bits(BYTES, 16, 16, 0, def, error);
    case EMPTY:
        return hm_mask_create_empty(200, 9, def, error);
    case FROM_COLLIDER: {
        hm_collider turned = hm_place(hm_shape_mask(source, 3, 3), 0, 0, 1);
        return hm_mask_create_from_collider(&turned, HM_SAMPLE_CENTER, def, NULL, error);
    }
    case FROM_POLYGONS:
        return hm_mask_create_from_polygons(&(hm_polygon){(const hm_vec2[]){{0, 0}, {90, 3}, {7, 50}}, 3, -1}, 1,
                                            HM_SAMPLE_ANY, def, NULL, error);
    case FROM_COLORS:
        return hm_mask_create_from_colors(&(hm_image){BYTES, 4, 4, 0, HM_RGBA8}, &(hm_color_range){0, 0xffffff, NULL},
                                          def, error);
    case GROWN:
        return hm_mask_create_grown(source, 3, def, error);
    case GROWN_FAR:
        return hm_mask_create_grown(source, 200, def, error);
    case SHRUNK:
        return hm_mask_create_shrunk(source, 2, def, error);
    case CONVOLVED:
        return hm_mask_create_convolved(source, source, def, error);
    case CROPPED:
        return hm_mask_create_cropped(source, (hm_texel_rect){1, 2, 9, 9}, def, error);
    case FLIPPED:
        return hm_mask_create_flipped(source, HM_FLIP_TURN_90, def, error);
    case SCALED:
        return hm_mask_create_scaled(source, 7, 7, def, error);
    case OVERLAP:
        return hm_mask_create_overlap(source, source, 1, 1, def, error);
    case COPY:
        return hm_mask_create_copy(source, def, error);
    default: {
        hm_pieces *pieces = hm_pieces_create(source, NULL, NULL);
        hm_mask *piece = hm_mask_create_from_piece(pieces, 0, def, error);
        hm_pieces_destroy(pieces);
        return piece;
    }
    }
}

static void a_mask_is_made_whole_or_not_at_all(void **state) {
    (void)state;
    hm_mask *saw = test_mask_saw(40);
    for (maker kind = 0; kind < MAKER_COUNT; kind++) {
        for (size_t budget = 0, is_made = false; !is_made; budget++) {
            test_heap heap = {.allocations_left = budget};
            hm_error error = {0};
            hm_mask *mask = make(kind, saw, &(hm_mask_def){.allocator = test_allocator(&heap)}, &error);
            is_made = mask != NULL;
            hm_mask_destroy(mask);
            assert_true(heap.live_bytes == 0 && (budget > 0 || !is_made));
            assert_int_equal(error.status, is_made ? HM_OK : HM_OUT_OF_MEMORY);
        }
    }
    hm_mask_destroy(saw);
}

static void a_mask_added_to_itself_changes_whole_or_not_at_all(void **state) {
    (void)state;
    test_heap heap = {.allocations_left = 1};
    hm_mask *saw = test_mask_saw(40);
    hm_mask *mask = hm_mask_create_copy(saw, &(hm_mask_def){.allocator = test_allocator(&heap)}, NULL);
    hm_collider brush = hm_place(hm_shape_mask(mask, 20, 20), 20, 20, 0.5);
    assert_int_equal(hm_mask_add(mask, NULL, &brush, NULL, NULL), HM_OUT_OF_MEMORY);
    assert_true(test_hash_mask(0, mask) == test_hash_mask(0, saw));
    heap.allocations_left = 1;
    assert_int_equal(hm_mask_add(mask, NULL, &brush, NULL, NULL), HM_OK);
    assert_true(hm_mask_count(mask) > hm_mask_count(saw) && heap.live_bytes == hm_mask_memory(mask));
    hm_mask_destroy(mask);
    hm_mask_destroy(saw);
}

static void add_bodies_and_step(hm_world *world, const hm_mask *mask, int count) {
    hm_body_def def = hm_default_body_def();
    def.shape = mask ? hm_shape_mask(mask, 0, 0) : hm_shape_circle(9);
    for (int i = 0; i < count; i++) {
        def.pose.position.x = 3 * i;
        assert_true(hm_body_create(world, &def, NULL).id);
    }
    assert_int_equal(hm_world_step(world), HM_OK);
}

/// Of the events that a snapshot holds, and those of the step after.
static uint64_t future_of(const hm_snapshot *snapshot) {
    hm_world *world = hm_world_create(NULL, NULL);
    assert_int_equal(hm_world_restore(world, snapshot), HM_OK);
    uint64_t hash = test_hash_events(0, hm_world_events(world));
    assert_int_equal(hm_world_step(world), HM_OK);
    hash = test_hash_events(hash, hm_world_events(world));
    hm_world_destroy(world);
    return hash;
}

static void an_outgrown_snapshot_is_replaced_whole_or_not_at_all(void **state) {
    (void)state;
    hm_mask *saw = test_mask_saw(20);
    size_t budget = 0;
    for (hm_status status = HM_OUT_OF_MEMORY; status != HM_OK; budget++) {
        test_heap heap = {.allocations_left = SIZE_MAX};
        hm_world *world = hm_world_create(&(hm_world_def){.allocator = test_allocator(&heap)}, NULL);
        hm_world_add_rule(world, 0, 0, 0);
        add_bodies_and_step(world, NULL, 3);
        hm_snapshot *snapshot = hm_snapshot_create(world, NULL);
        uint64_t before = future_of(snapshot);
        add_bodies_and_step(world, saw, 200);
        heap.allocations_left = budget;
        status = hm_snapshot_update(snapshot, world);
        assert_int_equal(status, future_of(snapshot) == before ? HM_OUT_OF_MEMORY : HM_OK);
        hm_world_destroy(world);
        hm_snapshot_destroy(snapshot);
        assert_int_equal(heap.live_bytes, 0);
    }
    assert_true(budget > 3);
    hm_mask_destroy(saw);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_mask_is_made_whole_or_not_at_all),
                                       cmocka_unit_test(a_mask_added_to_itself_changes_whole_or_not_at_all),
                                       cmocka_unit_test(an_outgrown_snapshot_is_replaced_whole_or_not_at_all)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
