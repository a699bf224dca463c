// The error of each coarseness, on pairs of turned sprites whose rectangles overlap.
#include "errors.h"

#include "harness.h"
#include "sprites.h"

#include <hitmask/hitmask.h>

#include <math.h>

typedef struct tally {
    int overlaps, missed, invented;
    double widest_gap; ///< Of an invented hit, in px.
} tally;

static hm_collider place_at_random(test_random *random, bench_size size, double reach) {
    hm_shape shape = bench_centered(bench_pick(random, size));
    double x = test_random_real(random, -reach, reach), y = test_random_real(random, -reach, reach);
    return hm_place(shape, x, y, test_random_real(random, -3.2, 3.2));
}

static bool rectangles_overlap(hm_rect a, hm_rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static tally measure(bench_size size, double coarseness, hm_sampling sampling) {
    const double reach = size == BENCH_SMALL ? 50 : 180;
    hm_buffer_def def = hm_default_buffer_def();
    def.size = (hm_vec2){2 * reach, 2 * reach}, def.coarseness = coarseness, def.sampling = sampling;
    hm_buffer *buffer = hm_buffer_create(&def, NULL);
    bench_require(buffer, "making a buffer");
    test_random random = {1};
    tally t = {0};
    for (int pairs = 0; pairs < bench_count(20000);) {
        hm_collider a = place_at_random(&random, size, 8), b = place_at_random(&random, size, reach);
        const int other = 1;
        hm_scan scan = {.area = hm_collider_bounds(&a), .against = &other, .against_count = 1};
        if (!rectangles_overlap(scan.area, hm_collider_bounds(&b)))
            continue;
        hm_buffer_clear(buffer, (hm_vec2){-reach, -reach});
        hm_buffer_draw(buffer, 0, &a);
        hm_buffer_draw(buffer, other, &b);
        bool is_hit = hm_buffer_scan(buffer, &scan, NULL), is_overlap = hm_overlap(&a, &b);
        pairs++, t.overlaps += is_overlap, t.missed += is_overlap && !is_hit, t.invented += is_hit && !is_overlap;
        if (is_hit && !is_overlap)
            t.widest_gap = fmax(t.widest_gap, hm_distance(&a, &b, INFINITY));
    }
    hm_buffer_destroy(buffer);
    return t;
}

void bench_buffer_errors(void) {
    if (!bench_wants("errors"))
        return;
    for (bench_size size = BENCH_SMALL; size <= BENCH_MEDIUM; size++) {
        for (int cell_size = 1; cell_size <= 16; cell_size *= 2) {
            tally any = measure(size, 1.0 / cell_size, HM_SAMPLE_ANY),
                  center = measure(size, 1.0 / cell_size, HM_SAMPLE_CENTER);
            double percent = 100.0 / any.overlaps;
            bench_note(
                "errors in 100 overlaps, %-6s sprites, coarseness %-6g: any misses %.1f, invents %5.1f across up to "
                "%4.1f px; center misses %4.1f, invents %.1f",
                size == BENCH_SMALL ? "small" : "medium", 1.0 / cell_size, any.missed * percent, any.invented * percent,
                any.widest_gap, center.missed * percent, center.invented * percent);
        }
    }
}
