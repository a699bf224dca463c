// Queries on one pair of sprites. Cases are drawn so that the two bounding boxes overlap: a broad phase would have
// thrown out the rest.
#include "pairs.h"

#include "harness.h"

void bench_suite(void) {
    casts all = casts_create();
    bench_whole_pixels(&all);
    bench_posed(&all);
    bench_sweeps(&all);
    bench_building();
    casts_destroy(&all);
}
