// The table of events, applied to every pair of a scene's actors.
#include "scene.h"

#include "support/test.h"

#include <string.h>

typedef struct judging {
    scene *s;
    hm_events events;
    int expected_count, touch_count;
    touch touches[SCENE_MAX_TOUCHES];
    bool is_carried[SCENE_MAX_TOUCHES]; ///< For the last step's touches: whether their rule still applies.
    hm_collider ends[SCENE_MAX_ACTORS];
} judging;

/// The pair's next event after *place, which has to be of this phase.
static const hm_event *expect(judging *j, touch pair, int *place, hm_phase phase) {
    j->expected_count++, j->s->phase_counts[phase]++;
    while (++*place < j->events.count) {
        const hm_event *event = j->events.items + *place;
        if (event->a.id == pair.a.id && event->b.id == pair.b.id && event->tag == pair.rule) {
            assert_int_equal(event->phase, phase);
            return event;
        }
    }
    fail_msg("no event of phase %d for bodies %llu and %llu", phase, (unsigned long long)pair.a.id,
             (unsigned long long)pair.b.id);
    return j->events.items;
}

static const touch *old_touch(judging *j, touch pair) {
    for (int i = 0; i < j->s->record.touch_count; i++) {
        const touch *old = j->s->record.touches + i;
        if (old->a.id == pair.a.id && old->b.id == pair.b.id && old->rule == pair.rule) {
            j->is_carried[i] = true;
            return old;
        }
    }
    return NULL;
}

static void check_stay(const hm_event *event, const hm_collider *a, const hm_collider *b) {
    const hm_impact *impact = &event->impact;
    hm_collider point = hm_place(hm_shape_point(), impact->point.x, impact->point.y, 0);
    assert_true(impact->time == 0 && impact->started_inside);
    assert_true(hm_distance(&point, a, 1) < 1.0 / 64 && hm_distance(&point, b, 1) < 1.0 / 64);
    if (b->internal.shape.mask)
        assert_true(hm_mask_get(b->internal.shape.mask, impact->texel.x, impact->texel.y));
    else
        assert_int_equal(impact->texel.x, -1);
}

static void judge_pair(judging *j, int first, int second, int rule) {
    const actor *a = j->s->record.actors + first, *b = j->s->record.actors + second;
    touch pair = {a->body, b->body, rule, false};
    const touch *old = old_touch(j, pair);
    int place = -1;
    bool overlaps_at_end = hm_overlap(j->ends + first, j->ends + second), touches = old != NULL;
    if (old && (old->is_parted || !hm_overlap(&a->start, &b->start))) {
        assert_true(expect(j, pair, &place, HM_PHASE_END)->impact.time == 0);
        touches = false;
    }
    hm_impact impact;
    const hm_event *met = NULL;
    if (touches && overlaps_at_end) {
        met = expect(j, pair, &place, HM_PHASE_STAY);
        check_stay(met, j->ends + first, j->ends + second);
    } else if (!touches && hm_sweep(&a->start, &a->last_motion, &b->start, &b->last_motion, &impact)) {
        met = expect(j, pair, &place, HM_PHASE_BEGIN);
        assert_true(hash_impact(0, &met->impact) == hash_impact(0, &impact));
        touches = true;
    } else if (overlaps_at_end) {
        met = expect(j, pair, &place, HM_PHASE_BEGIN);
    }
    if (met)
        assert_true(met->a_data == a->def.user_data && met->b_data == b->def.user_data);
    if (touches && !overlaps_at_end)
        assert_true(expect(j, pair, &place, HM_PHASE_END)->impact.time == 1);
    if (overlaps_at_end) {
        assert_true(j->touch_count < SCENE_MAX_TOUCHES);
        j->touches[j->touch_count++] = pair;
    }
}

/// Within one layer, a is the body that hm_world_bodies lists first.
static bool is_ruled(const actor *a, const actor *b, int rule) {
    const uint64_t slot_bits = 0xffffff;
    return a->def.layer == SCENE_LAYERS[rule][0] && b->def.layer == SCENE_LAYERS[rule][1] && !a->def.disabled &&
           !b->def.disabled && !(a->def.group && a->def.group == b->def.group) &&
           (a->def.layer != b->def.layer || (a->body.id & slot_bits) < (b->body.id & slot_bits));
}

static void check_top_event(const scene *s, hm_events events, hm_body body) {
    const hm_event *top = NULL;
    for (const hm_event *event = events.items; event < events.items + events.count; event++)
        if (event->phase != HM_PHASE_END && (event->a.id == body.id || event->b.id == body.id) &&
            (!top || event->tag < top->tag))
            top = event;
    assert_ptr_equal(hm_body_top_event(s->world, body), top);
}

void scene_judge_events(scene *s) {
    scene_record *record = &s->record;
    judging *j = test_calloc(1, sizeof *j);
    j->s = s, j->events = hm_world_events(s->world);
    for (int i = 0; i < s->def.actor_count; i++) {
        j->ends[i] = hm_body_collider(s->world, record->actors[i].body);
        check_top_event(s, j->events, record->actors[i].body);
    }
    for (int rule = 0; rule < record->rule_count; rule++)
        for (int a = 0; a < s->def.actor_count; a++)
            for (int b = 0; b < s->def.actor_count; b++)
                if (is_ruled(record->actors + a, record->actors + b, rule))
                    judge_pair(j, a, b, rule);
    for (int i = 0; i < record->touch_count; i++)
        if (!j->is_carried[i])
            assert_true(expect(j, record->touches[i], &(int){-1}, HM_PHASE_END)->impact.time == 0);
    assert_int_equal(j->events.count, j->expected_count);
    for (int i = 1; i < j->events.count; i++) {
        const hm_event *before = j->events.items + i - 1, *event = before + 1;
        assert_true(before->impact.time < event->impact.time ||
                    (before->impact.time == event->impact.time && before->tag <= event->tag));
    }
    record->touch_count = j->touch_count;
    memcpy(record->touches, j->touches, sizeof j->touches);
    test_free(j);
}
