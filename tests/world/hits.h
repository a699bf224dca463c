// Comparing a batch's hits with a reference's.
#pragma once
#include "support/test.h"

#include <hitmask/world.h>

static inline void assert_hits_equal(const hm_hit *found, const hm_hit *expected, int count) {
    for (int i = 0; i < count; i++) {
        const hm_hit *a = found + i, *b = expected + i;
        assert_int_equal(a->index, b->index);
        assert_int_equal(a->body.id, b->body.id);
        assert_true(a->impact.time == b->impact.time && a->impact.started_inside == b->impact.started_inside);
        assert_memory_equal(&a->impact.point, &b->impact.point, sizeof(hm_vec2));
        assert_memory_equal(&a->impact.normal, &b->impact.normal, sizeof(hm_vec2));
    }
}
