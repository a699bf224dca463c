// Sweeps and rays, beside the usual cure for tunneling: sub-steps in which nothing moves more than 1 px.
#include "harness.h"
#include "pairs.h"
#include "sampled.h"
#include "tally.h"

#include <hitmask/query.h>

#include <math.h>
#include <stdlib.h>

/// The target starts at the origin and only turns. The mover starts clear of it.
typedef struct sweep_case {
    hm_collider mover, target;
    hm_motion mover_motion, target_motion;
    const actor *mover_actor, *target_actor;
    hm_vec2 start;
    double mover_angle, target_angle;
} sweep_case;

typedef struct trial {
    sweep_case *cases, *end;
} trial;

static int64_t our_sweeps(void *context) {
    const trial run = *(trial *)context;
    tally hits = 0;
    hm_impact impact;
    for (const sweep_case *c = run.cases; c < run.end; c++)
        tally_add(&hits, hm_sweep(&c->mover, &c->mover_motion, &c->target, &c->target_motion, &impact));
    return hits;
}

static hm_vec2 position_at(const sweep_case *c, double time) {
    return (hm_vec2){c->start.x + c->mover_motion.shift.x * time, c->start.y + c->mover_motion.shift.y * time};
}

static int64_t our_rays(void *context) {
    const trial run = *(trial *)context;
    tally hits = 0;
    hm_impact impact;
    for (const sweep_case *c = run.cases; c < run.end; c++)
        tally_add(&hits, hm_raycast(c->start, position_at(c, 1), &c->target, &impact));
    return hits;
}

static double rim_travel(const actor *of, double turn) { return of ? fabs(turn) * fmax(of->width, of->height) / 2 : 0; }

static bool sub_steps_hit(const sweep_case *c) {
    hm_vec2 shift = c->mover_motion.shift;
    double travel = sqrt(shift.x * shift.x + shift.y * shift.y) + rim_travel(c->mover_actor, c->mover_motion.turn) +
                    rim_travel(c->target_actor, c->target_motion.turn);
    int steps = (int)ceil(travel);
    double step_time = 1.0 / steps;
    sampled_sprite target = sampled_place(c->target_actor, 0, 0, c->target_angle);
    for (int step = 1; step <= steps; step++) {
        double time = step * step_time;
        hm_vec2 at = position_at(c, time);
        if (c->target_motion.turn != 0)
            target = sampled_place(c->target_actor, 0, 0, c->target_angle + c->target_motion.turn * time);
        if (c->mover_actor) {
            sampled_sprite mover =
                sampled_place(c->mover_actor, at.x, at.y, c->mover_angle + c->mover_motion.turn * time);
            if (sampled_overlap(&mover, &target, 1))
                return true;
        } else if (sampled_contains(&target, (float)at.x, (float)at.y)) {
            return true;
        }
    }
    return false;
}

static int64_t sub_steps(void *context) {
    const trial run = *(trial *)context;
    tally hits = 0;
    for (const sweep_case *c = run.cases; c < run.end; c++)
        tally_add(&hits, sub_steps_hit(c));
    return hits;
}

typedef struct sweep_row {
    const char *name;
    bench_function *ours;
    const cast *movers; ///< NULL for a point.
    const cast *targets;
    bool is_target_upright;
    double distance, mover_turn, target_turn;
    double goal;
} sweep_row;

static sweep_case draw_case(const sweep_row *row, test_random *random) {
    sweep_case c = {.target_actor = cast_pick(row->targets, random), .target_motion.turn = row->target_turn};
    c.target_angle = row->is_target_upright ? 0 : test_random_real(random, 0, TURN);
    c.target = hm_place(bench_centered(c.target_actor->mask), 0, 0, c.target_angle);
    c.mover_actor = row->movers ? cast_pick(row->movers, random) : NULL;
    c.mover_angle = row->movers ? test_random_real(random, 0, TURN) : 0;
    double margin = 16 + (c.mover_actor ? fmax(c.mover_actor->width, c.mover_actor->height) / 2 : 0);
    c.start.x = test_random_real(random, -1, 1) * (c.target_actor->width / 2.0 + margin);
    c.start.y = test_random_real(random, -1, 1) * (c.target_actor->height / 2.0 + margin);
    hm_shape shape = c.mover_actor ? bench_centered(c.mover_actor->mask) : hm_shape_point();
    c.mover = hm_place(shape, c.start.x, c.start.y, c.mover_angle);
    double heading = test_random_real(random, 0, TURN);
    c.mover_motion = (hm_motion){{row->distance * cos(heading), row->distance * sin(heading)}, row->mover_turn};
    return c;
}

static void race(const sweep_row *row) {
    if (!bench_wants(row->name))
        return;
    int count = bench_count(row->movers ? 500 : 4000);
    trial run = {.cases = bench_allocate(count, sizeof(sweep_case))};
    run.end = run.cases + count;
    test_random random = {1};
    for (sweep_case *c = run.cases; c < run.end; c++)
        do
            *c = draw_case(row, &random);
        while (hm_overlap(&c->mover, &c->target));
    bench_run(&(bench_row){.name = row->name,
                           .operations = count,
                           .context = &run,
                           .ours = row->ours,
                           .peer_name = "1 px sub-steps",
                           .peer = sub_steps,
                           // Sub-steps still miss grazes. In a quick run's few cases, each is a large share.
                           .tolerance = bench_is_quick() ? 0.5 : 0.1,
                           .goal = row->goal,
                           .rounds = row->movers ? 5 : 9});
    free(run.cases);
}

void bench_sweeps(const casts *all) {
    const cast *medium = &all->medium, *terrain = &all->terrain;
    const sweep_row rows[] = {
        {"bullet and spinning saw", our_sweeps, NULL, &all->saw, .distance = 30, .target_turn = TURN / 12, .goal = 3},
        {"ray, 100 px at a medium sprite", our_rays, NULL, medium, .distance = 100},
        {"ray, 1,000 px over terrain", our_rays, NULL, terrain, .is_target_upright = true, .distance = 1000},
        {"sweep, two medium sprites", our_sweeps, medium, medium, .distance = 20},
        {"sweep, two medium sprites, both turning", our_sweeps, medium, medium, .distance = 20, .mover_turn = 0.1,
         .target_turn = -0.1},
        {"sweep, turning sprite on terrain", our_sweeps, medium, terrain, .is_target_upright = true, .distance = 20,
         .mover_turn = 0.1},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        race(rows + i);
}
