// Rotated sprites, beside the per-pixel loop.
#include "harness.h"
#include "pairs.h"
#include "sampled.h"
#include "tally.h"

#include <hitmask/query.h>

#include <limits.h>
#include <math.h>
#include <stdlib.h>

/// a is at the origin, and b at (x, y).
typedef struct posed_case {
    const actor *a, *b;
    hm_shape a_shape, b_shape;
    double a_angle, b_angle, x, y;
} posed_case;

/// Each side reads an array of its own, which holds a and b of each case in turn.
typedef struct trial {
    int count;
    posed_case *cases;
    hm_collider *colliders;
    sampled_sprite *sprites;
} trial;

static int64_t our_placing(void *context) {
    const trial *run = context;
    for (int i = 0; i < run->count; i++) {
        const posed_case *c = run->cases + i;
        run->colliders[2 * i] = hm_place(c->a_shape, 0, 0, c->a_angle);
        run->colliders[2 * i + 1] = hm_place(c->b_shape, c->x, c->y, c->b_angle);
    }
    return 2 * (int64_t)run->count;
}

static int64_t sampled_placing(void *context) {
    const trial *run = context;
    for (int i = 0; i < run->count; i++) {
        const posed_case *c = run->cases + i;
        run->sprites[2 * i] = sampled_place(c->a, 0, 0, c->a_angle);
        run->sprites[2 * i + 1] = sampled_place(c->b, c->x, c->y, c->b_angle);
    }
    return 2 * (int64_t)run->count;
}

static inline int64_t ask_each(const trial *run, int64_t (*ask)(const hm_collider *a, const hm_collider *b)) {
    tally total = 0;
    for (const hm_collider *pair = run->colliders, *end = pair + 2 * run->count; pair < end; pair += 2)
        tally_add(&total, ask(pair, pair + 1));
    return total;
}

static int64_t overlap(const hm_collider *a, const hm_collider *b) { return hm_overlap(a, b); }
static int64_t area(const hm_collider *a, const hm_collider *b) { return llround(hm_overlap_area(a, b)); }
static int64_t region(const hm_collider *a, const hm_collider *b) {
    hm_region found;
    return hm_overlap_region(a, b, &found) ? llround(found.area) : 0;
}
static int64_t collide(const hm_collider *a, const hm_collider *b) { return hm_collide(a, b, &(hm_contact){0}); }
static int64_t width(const hm_collider *a, const hm_collider *b) {
    return (void)b, llround(hm_collider_bounds(a).width);
}
static int64_t near_gap(const hm_collider *a, const hm_collider *b) { return llround(hm_distance(a, b, 4)); }
static int64_t any_gap(const hm_collider *a, const hm_collider *b) { return llround(hm_distance(a, b, INFINITY)); }

static int64_t our_overlaps(void *run) { return ask_each(run, overlap); }
static int64_t our_areas(void *run) { return ask_each(run, area); }
static int64_t our_regions(void *run) { return ask_each(run, region); }
static int64_t our_contacts(void *run) { return ask_each(run, collide); }
static int64_t our_bounds(void *run) { return ask_each(run, width); }
static int64_t our_near_gaps(void *run) { return ask_each(run, near_gap); }
static int64_t our_gaps(void *run) { return ask_each(run, any_gap); }

static int64_t sample_each(const trial *run, int enough) {
    tally total = 0;
    for (const sampled_sprite *pair = run->sprites, *end = pair + 2 * run->count; pair < end; pair += 2)
        tally_add(&total, sampled_overlap(pair, pair + 1, enough));
    return total;
}

static int64_t sampled_overlaps(void *run) { return sample_each(run, 1); }
static int64_t sampled_areas(void *run) { return sample_each(run, INT_MAX); }

static int64_t our_placed_overlaps(void *run) {
    our_placing(run);
    return our_overlaps(run);
}

static int64_t sampled_placed_overlaps(void *run) {
    sampled_placing(run);
    return sampled_overlaps(run);
}

typedef struct posed_row {
    const char *name;
    const cast *as, *bs;
    bench_function *ours, *peer;
    double goal;
    int count; ///< 0 means 4,000.
    bool is_a_upright;
    double depth; ///< Unless 0, b is pressed this far into a.
} posed_row;

static posed_case draw_case(const posed_row *row, test_random *random) {
    posed_case c = {.a = cast_pick(row->as, random)};
    c.b = cast_pick(row->bs, random);
    c.a_shape = bench_centered(c.a->mask);
    c.b_shape = bench_centered(c.b->mask);
    c.a_angle = row->is_a_upright ? 0 : test_random_real(random, 0, TURN);
    c.b_angle = test_random_real(random, 0, TURN);
    sampled_sprite a = sampled_place(c.a, 0, 0, c.a_angle), b = sampled_place(c.b, 0, 0, c.b_angle);
    c.x = test_random_real(random, -1, 1) * (a.reach_x + b.reach_x);
    c.y = test_random_real(random, -1, 1) * (a.reach_y + b.reach_y);
    return c;
}

/// Slides b toward the origin from afar, until it is row->depth past its first touch of a. False if they never touch.
static bool press_together(const posed_row *row, posed_case *c) {
    double length = hypot(c->x, c->y);
    hm_vec2 outward = {c->x / length, c->y / length};
    hm_collider a = hm_place(c->a_shape, 0, 0, c->a_angle);
    for (int distance = c->a->width + c->b->width; distance > 0; distance--) {
        hm_collider b = hm_place(c->b_shape, outward.x * distance, outward.y * distance, c->b_angle);
        if (hm_overlap(&a, &b)) {
            c->x = outward.x * (distance - row->depth);
            c->y = outward.y * (distance - row->depth);
            return true;
        }
    }
    return false;
}

static void race(posed_row row) {
    if (!bench_wants(row.name))
        return;
    int count = bench_count(row.count ? row.count : 4000);
    trial run = {count, bench_allocate(count, sizeof(posed_case)), bench_allocate(count, 2 * sizeof(hm_collider)),
                 bench_allocate(count, 2 * sizeof(sampled_sprite))};
    test_random random = {1};
    for (int i = 0; i < count; i++)
        do
            run.cases[i] = draw_case(&row, &random);
        while (row.depth > 0 && !press_together(&row, run.cases + i));
    our_placing(&run);
    sampled_placing(&run);
    bench_run(&(bench_row){.name = row.name,
                           .operations = row.ours == our_placing ? 2 * count : count,
                           .context = &run,
                           .ours = row.ours,
                           .peer_name = "per-pixel loop",
                           .peer = row.peer,
                           // Sampling misses overlaps that hold no pixel's center, most of all on small sprites.
                           .tolerance = 0.25,
                           .goal = row.goal,
                           .rounds = 7});
    free(run.cases);
    free(run.colliders);
    free(run.sprites);
}

void bench_posed(const casts *all) {
    const cast *small = &all->small, *medium = &all->medium, *large = &all->large, *crowd = &all->crowd;
    const posed_row rows[] = {
        {"rotated, small", small, small, our_overlaps, sampled_overlaps, .goal = 4},
        {"rotated, medium", medium, medium, our_overlaps, sampled_overlaps, .goal = 40},
        {"rotated, large", large, large, our_overlaps, sampled_overlaps, .goal = 400, .count = 2000},
        {"rotated, medium on terrain", &all->terrain, medium, our_overlaps, sampled_overlaps, .goal = 60,
         .is_a_upright = true},
        {COLD_ROTATED_ROW, crowd, crowd, our_overlaps, sampled_overlaps, .count = 16000},
        {"hm_place", medium, medium, our_placing, .peer = NULL},
        {"rotated, medium, placing both too", medium, medium, our_placed_overlaps, .peer = sampled_placed_overlaps},
        {"hm_overlap_area, medium", medium, medium, our_areas, .peer = sampled_areas},
        {"hm_overlap_area, medium on terrain", &all->terrain, medium, our_areas, sampled_areas, .is_a_upright = true},
        {"hm_overlap_region, medium", medium, medium, our_regions, .peer = sampled_areas},
        {"hm_collide, medium, 2 px deep", medium, medium, our_contacts, .count = 1000, .depth = 2},
        {"hm_collide, medium, 8 px deep", medium, medium, our_contacts, .count = 1000, .depth = 8},
        {"hm_collide, large, 20 px deep", large, large, our_contacts, .count = 200, .depth = 20},
        {"hm_collide, medium, any depth or none", medium, medium, our_contacts, .count = 500},
        {"hm_collider_bounds, medium", medium, medium, .ours = our_bounds},
        {"hm_collider_bounds, large", large, large, .ours = our_bounds},
        {"hm_distance, medium, up to 4 px", medium, medium, .ours = our_near_gaps},
        {"hm_distance, medium, no limit", medium, medium, .ours = our_gaps},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        race(rows[i]);
}
