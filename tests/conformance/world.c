// Steps of a world that is large enough to give eight workers a share each.
#include "conformance/crowd.h"

enum { BODY_COUNT = 2200, STEP_COUNT = 6, JUDGED_BODIES = 30, BUSY_WORKERS = 8 };

static const double SPREAD = 800;

/// A pair's events in the last step.
typedef struct news {
    const hm_event *of_phase[3];
    test_sweep sweep; ///< In the events' order.
} news;

static news news_of(hm_events events, const member *a, const member *b) {
    news found = {.sweep = {a->start, b->start, a->motion, b->motion}};
    for (int i = 0; i < events.count; i++) {
        const hm_event *event = events.items + i;
        bool is_swapped = event->a.id == b->body.id && event->b.id == a->body.id;
        if (is_swapped)
            found.sweep = (test_sweep){b->start, a->start, b->motion, a->motion};
        if (is_swapped || (event->a.id == a->body.id && event->b.id == b->body.id))
            found.of_phase[event->phase] = event;
    }
    return found;
}

static void judge_pair(section *s, hm_events events, const member *a, const member *b) {
    news found = news_of(events, a, b);
    const hm_event *begin = found.of_phase[HM_PHASE_BEGIN], *end = found.of_phase[HM_PHASE_END];
    bool was_touching = found.of_phase[HM_PHASE_STAY] || (end && !begin);
    expect(s, !was_touching || !(begin || a->is_new || b->is_new), "a pair stays or ends only after it has begun");
    if (was_touching)
        judge(s, test_check_overlap(&a->start, &b->start, true));
    else
        judge(s, test_check_sweep(&found.sweep, begin ? &begin->impact : NULL, 2));
    test_body a_end = test_body_after(a->start, a->motion, 1), b_end = test_body_after(b->start, b->motion, 1);
    judge(s, test_check_overlap(&a_end, &b_end, (was_touching || begin) && !end));
}

static void judge_step(section *s, const crowd *c) {
    hm_events events = hm_world_events(c->world);
    for (int i = 1; i < events.count; i++)
        expect(s, events.items[i - 1].impact.time <= events.items[i].impact.time, "events are in order of time");
    for (const member *a = c->members; a < c->members + JUDGED_BODIES; a++)
        for (const member *b = a + 1; b < c->members + c->count; b++)
            if (crowd_has_rule(a->layer, b->layer) &&
                crowd_may_meet(&(test_sweep){a->start, b->start, a->motion, b->motion}))
                judge_pair(s, events, a, b);
}

static void run_backward(hm_job *job, int count, void *job_context, void *context) {
    int *most_jobs = context;
    *most_jobs = count > *most_jobs ? count : *most_jobs;
    while (count--)
        job(count, job_context);
}

/// The library's own threads cannot be watched, but a job system is offered the same shares.
static void replay_on_job_system(section *s, const hm_snapshot *snapshot, uint64_t events_hash) {
    int most_jobs = 0;
    hm_world_def def = hm_default_world_def();
    def.worker_count = BUSY_WORKERS;
    def.job_system = (hm_job_system){run_backward, &most_jobs};
    hm_world *world = hm_world_create(&def, NULL);
    expect(s, hm_world_restore(world, snapshot) == HM_OK && hm_world_step(world) == HM_OK, "a restored world steps");
    expect(s, test_hash_events(0, hm_world_events(world)) == events_hash, "a replay gives the same events");
    expect(s, most_jobs == BUSY_WORKERS, "every worker gets a share");
    hm_world_destroy(world);
}

void run_steps(section *s) {
    hm_world_def def = hm_default_world_def();
    def.worker_count = s->worker_count;
    crowd *c = crowd_create(s, &def, BODY_COUNT, SPREAD);
    for (int step = 0; step < STEP_COUNT; step++) {
        crowd_step(s, c);
        if (step % 3 == 1)
            judge_step(s, c);
    }

    for (const member *m = c->members; m < c->members + c->count; m++) {
        hm_pose pose = hm_body_pose(c->world, m->body);
        note_vec2(s, pose.position), note_real(s, pose.angle), note_real(s, hm_body_motion(c->world, m->body).turn);
        note_int(s, hm_body_move_by(c->world, m->body, m->motion.shift, m->motion.turn));
    }
    hm_snapshot *snapshot = hm_snapshot_create(c->world, NULL);
    note_int(s, hm_world_step(c->world));
    replay_on_job_system(s, snapshot, (uint64_t)note_int(s, (int64_t)test_hash_events(0, hm_world_events(c->world))));
    hm_snapshot_destroy(snapshot);
    crowd_destroy(c);
}
