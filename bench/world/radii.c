// Bullets that each have their own radius, beside the same bullets with the mean of those.
#include "crowd.h"
#include "harness.h"

#include <stdlib.h>

typedef struct mixture {
    bench_volley volley;
    hm_bullet_options options;
} mixture;

static int64_t fire_mixed(void *context) {
    const mixture *m = context;
    const bench_volley *v = &m->volley;
    return hm_world_cast_bullets_with(v->world, &v->bullets, &m->options, NULL, v->hits, v->bullets.count);
}

static int64_t fire_alike(void *context) { return bench_volley_fire(&((mixture *)context)->volley); }

/// Radii are from 0 to usual, but for a share that are huge.
static void time_radii(const char *name, bench_flock flock, double usual, double share, double huge) {
    if (!bench_wants(name))
        return;
    bench_crowd crowd = bench_crowd_create(flock, 1);
    flock.count = bench_count(100000);
    float *radii = bench_allocate(flock.count, sizeof *radii);
    mixture m = {bench_volley_create(&crowd, flock, 16), {.radii = radii}};
    for (int i = 0; i < flock.count; i++) {
        bool is_huge = test_random_real(&crowd.random, 0, 1) < share;
        radii[i] = (float)(is_huge ? huge : test_random_real(&crowd.random, 0, usual));
        m.volley.bullets.radius += (double)radii[i] / flock.count;
    }
    bench_run(&(bench_row){name, 1, &m, fire_mixed, "one radius", fire_alike, .tolerance = 0.5, .goal = 0.77});
    free(radii);
    bench_volley_destroy(&m.volley);
    bench_crowd_destroy(&crowd);
}

void bench_mixed_radii(void) {
    const bench_flock targets = {200, BENCH_MEDIUM, 4096, 2304, .speed = 2};
    time_radii("Radii to 4, 200 sprites", targets, 4, 0, 0);
    time_radii("Radii to 16, 200 sprites", targets, 16, 0, 0);
    time_radii("Radii to 4, 2,000 sprites", bench_dense_flock(bench_count(2000)), 4, 0, 0);
    time_radii("Radii to 4, a tenth of 24", targets, 4, 0.1, 24);
    time_radii("Radii to 4, a thousandth of 200", targets, 4, 0.001, 200);
}
