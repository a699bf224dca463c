// Upright sprites at whole-pixel offsets, beside pygame.
#include "harness.h"
#include "pairs.h"
#include "tally.h"

#include <stdlib.h>

typedef struct offset_case {
    const actor *a, *b;
    int dx, dy;
} offset_case;

typedef struct trial {
    offset_case *cases, *end;
    int (*pygame)(const pygame_mask *a, const pygame_mask *b, int dx, int dy);
} trial;

static int64_t our_overlaps(void *context) {
    const trial run = *(trial *)context;
    tally hits = 0;
    for (const offset_case *c = run.cases; c < run.end; c++)
        tally_add(&hits, hm_mask_overlap(c->a->mask, c->b->mask, c->dx, c->dy));
    return hits;
}

static int64_t our_counts(void *context) {
    const trial run = *(trial *)context;
    tally texels = 0;
    for (const offset_case *c = run.cases; c < run.end; c++)
        tally_add(&texels, hm_mask_overlap_count(c->a->mask, c->b->mask, c->dx, c->dy));
    return texels;
}

static int64_t pygame_answers(void *context) {
    const trial run = *(trial *)context;
    tally total = 0;
    for (const offset_case *c = run.cases; c < run.end; c++)
        tally_add(&total, run.pygame(c->a->pygame, c->b->pygame, c->dx, c->dy));
    return total;
}

static void race(const char *name, bench_function *ours, const cast *as, const cast *bs, double goal) {
    if (!bench_wants(name))
        return;
    int count = bench_count(40000);
    trial run = {.cases = bench_allocate(count, sizeof(offset_case))};
    run.end = run.cases + count;
    test_random random = {1};
    for (offset_case *c = run.cases; c < run.end; c++) {
        c->a = cast_pick(as, &random);
        c->b = cast_pick(bs, &random);
        c->dx = test_random_int(&random, 1 - c->b->width, c->a->width - 1);
        c->dy = test_random_int(&random, 1 - c->b->height, c->a->height - 1);
    }
    if (bench_pygame())
        run.pygame = ours == our_counts ? bench_pygame()->overlap_area : bench_pygame()->overlap;
    bench_run(&(bench_row){.name = name,
                           .operations = count,
                           .context = &run,
                           .ours = ours,
                           .peer_name = "pygame",
                           .peer = run.pygame ? pygame_answers : NULL,
                           .goal = goal});
    free(run.cases);
}

void bench_whole_pixels(const casts *all) {
    race("whole pixels, small", our_overlaps, &all->small, &all->small, 2.5);
    race("whole pixels, medium", our_overlaps, &all->medium, &all->medium, 1.5);
    race("whole pixels, large", our_overlaps, &all->large, &all->large, 4);
    race("whole pixels, medium on terrain", our_overlaps, &all->terrain, &all->medium, 0);
    race(COLD_WHOLE_ROW, our_overlaps, &all->crowd, &all->crowd, 0);
    race("pixel count, small", our_counts, &all->small, &all->small, 0);
    race("pixel count, medium", our_counts, &all->medium, &all->medium, 3);
    race("pixel count, large", our_counts, &all->large, &all->large, 0);
}
