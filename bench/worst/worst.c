// Awkward but legal input, under every pair query. The world's worst cases are in its own suite.
#include "harness.h"
#include "support/art.h"
#include "support/awkward.h"

#include <math.h>
#include <stdio.h>

typedef struct placed_pair {
    hm_collider a, b;
    hm_motion motion;
} placed_pair;

typedef int64_t pair_query(const placed_pair *pair);

static int64_t overlap(const placed_pair *p) { return hm_overlap(&p->a, &p->b); }
static int64_t area(const placed_pair *p) { return llround(hm_overlap_area(&p->a, &p->b)); }
static int64_t distance(const placed_pair *p) { return llround(hm_distance(&p->a, &p->b, INFINITY)); }
static int64_t sweep(const placed_pair *p) { return hm_sweep(&p->a, &p->motion, &p->b, NULL, &(hm_impact){0}); }

static int64_t collide(const placed_pair *p) {
    hm_contact contact = {0};
    hm_collide(&p->a, &p->b, &contact);
    return llround(contact.depth);
}

typedef struct trial {
    const placed_pair *pair;
    pair_query *query;
} trial;

static int64_t run_trial(void *context) {
    const trial *t = context;
    return t->query(t->pair);
}

static void time_query(const char *name, int size, const char *query_name, trial t) {
    char title[64];
    snprintf(title, sizeof title, "%s, %d px: %s", name, size, query_name);
    bench_run(&(bench_row){.name = title, .context = &t, .ours = run_trial, .rounds = 5});
}

static void time_pair(test_awkward_kind kind, int side) {
    static const struct {
        const char *name;
        pair_query *query;
    } QUERIES[] = {
        {"overlap", overlap}, {"area", area}, {"collide", collide}, {"distance", distance}, {"sweep", sweep}};
    test_awkward_pair made = test_awkward_pair_create(kind, side);
    placed_pair pair = {test_collider(&made.sweep.a), test_collider(&made.sweep.b), made.sweep.a_motion};
    for (size_t i = 0; i < sizeof QUERIES / sizeof *QUERIES; i++)
        time_query(made.name, side, QUERIES[i].name, (trial){&pair, QUERIES[i].query});
    test_awkward_pair_destroy(&made);
}

static void time_tunnel(int length) {
    hm_mask *map = test_mask_tunnel(length), *crate = test_mask_solid(4, 1);
    placed_pair pair = {.b = hm_place(hm_shape_mask(map, 0, 0), 0, 0, 0), .motion.shift.x = length};
    pair.a = hm_place(hm_shape_point(), 2, TEST_TUNNEL_ROW + 0.5, 0);
    time_query("tunnel in noise", length, "ray", (trial){&pair, sweep});
    pair.a = hm_place(hm_shape_mask(crate, 0, 0), 0, TEST_TUNNEL_ROW, 0);
    time_query("tunnel in noise", length, "sweep", (trial){&pair, sweep});
    hm_mask_destroy(map);
    hm_mask_destroy(crate);
}

void bench_suite(void) {
    for (int kind = 0; kind < TEST_AWKWARD_KIND_COUNT; kind++) {
        time_pair((test_awkward_kind)kind, bench_is_quick() ? 16 : 64);
        if (!bench_is_quick())
            time_pair((test_awkward_kind)kind, 256);
    }
    time_tunnel(bench_count(HM_MAX_MASK_SIDE));
}
