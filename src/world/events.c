// The last part of a step: the pairs go back to the state, and their outcomes become events.
// The pairs are in the order that events of one time have, so only those after time 0 need sorting.
#include "world/step.h"

static const uint64_t NO_PAIR = UINT64_MAX;

/// A body's top event is a number that is greater for a later step, then an earlier rule, then an earlier event.
enum { EVENT_BITS = 32, RULE_BITS = 12, STEP_BITS = 20 };

static uint64_t step_field(uint64_t step) { return step << (EVENT_BITS + RULE_BITS); }

HM_INLINE void write_event(hm_world *world, int place, const hm_outcome *outcome, hm_phase phase, double end_time) {
    const hm_world_state *state = &world->state;
    const hm_body_head *a = state->heads.items + hm_key_a(outcome->key);
    const hm_body_head *b = state->heads.items + hm_key_b(outcome->key);
    hm_event *event = state->events.items + place;
    event->phase = phase, event->tag = state->rules.items[hm_key_rule(outcome->key)].tag;
    event->a.id = a->id, event->b.id = b->id;
    event->a_data = a->user_data, event->b_data = b->user_data;
    event->impact = phase == HM_PHASE_END ? (hm_impact){.time = end_time, .texel = {-1, -1}} : outcome->impact;
    world->scratch.event_keys.items[place] = phase == HM_PHASE_END ? NO_PAIR : outcome->key;
}

/// Positive doubles are in the order of their bits.
static hm_keyed late_event(double time, int outcome, bool is_end) {
    hm_keyed late = {0, (uint64_t)outcome * 2 + is_end};
    memcpy(&late.key, &time, sizeof time);
    return late;
}

static void publish_chunk(int number, void *context) {
    hm_world *world = context;
    const hm_scratch *scratch = &world->scratch;
    const hm_pair_chunk *chunk = scratch->chunks.items + number;
    int start = hm_run_start(chunk->run);
    hm_tally next = chunk->before;
    for (int i = start, end = next.pairs + chunk->made.pairs; next.pairs < end; i++) {
        world->state.pairs.items[next.pairs] = scratch->pairs.items[i];
        next.pairs += !scratch->pairs.items[i].is_dropped;
    }
    for (int i = start; i < start + chunk->outcome_count; i++) {
        const hm_outcome *outcome = scratch->outcomes.items + i;
        if (outcome->events == HM_STAYS) {
            write_event(world, next.early++, outcome, HM_PHASE_STAY, 0);
            continue;
        }
        if (outcome->events & HM_ENDS_FIRST)
            write_event(world, next.early++, outcome, HM_PHASE_END, 0);
        if (outcome->events & HM_BEGINS && outcome->impact.time > 0)
            scratch->keys.items[next.late++] = late_event(outcome->impact.time, i, false);
        else if (outcome->events & HM_BEGINS)
            write_event(world, next.early++, outcome, HM_PHASE_BEGIN, 0);
        if (outcome->events & HM_ENDS_LAST)
            scratch->keys.items[next.late++] = late_event(1, i, true);
    }
}

static void write_late_events(hm_world *world, hm_tally total) {
    const hm_scratch *scratch = &world->scratch;
    const hm_keyed *late = hm_sort_keyed(scratch->keys.items, scratch->spare_keys.items, total.late);
    for (int i = 0; i < total.late; i++)
        write_event(world, total.early + i, scratch->outcomes.items + late[i].value / 2,
                    late[i].value % 2 ? HM_PHASE_END : HM_PHASE_BEGIN, 1);
}

static void rank_events(hm_world *world) {
    hm_world_state *state = &world->state;
    uint64_t *tops = state->top_events.items, step = step_field(state->step + 1);
    if (step == 0 && tops)
        memset(tops, 0, (size_t)state->top_events.count * sizeof *tops);
    for (int i = 0; i < state->events.count; i++) {
        uint64_t key = world->scratch.event_keys.items[i];
        if (key == NO_PAIR)
            continue;
        uint64_t rank = step | (step_field(1) - 1 - ((uint64_t)hm_key_rule(key) << EVENT_BITS | (unsigned)i));
        uint64_t *a = tops + hm_key_a(key), *b = tops + hm_key_b(key);
        *a = *a > rank ? *a : rank, *b = *b > rank ? *b : rank;
    }
}

hm_status hm_publish_pairs(hm_world *world, hm_tally total) {
    hm_world_state *state = &world->state;
    int event_count = total.early + total.late;
    // The events are the last to move, so that a game's pointer to them outlives a failure.
    if (!HM_RESERVE(state->pairs, total.pairs + HM_LEAST_ROOM, &world->allocator) ||
        !HM_RESERVE(world->scratch.event_keys, event_count + HM_LEAST_ROOM, &world->allocator) ||
        !hm_reserve_keys(world, event_count + HM_LEAST_ROOM) ||
        !HM_RESERVE(state->events, event_count + HM_LEAST_ROOM, &world->allocator))
        return HM_OUT_OF_MEMORY;
    state->pairs.count = total.pairs, state->events.count = event_count;
    hm_workers_share(&world->workers, world->scratch.chunks.count, publish_chunk, world);
    write_late_events(world, total);
    rank_events(world);
    return HM_OK;
}

hm_events hm_world_events(const hm_world *world) {
    return world ? (hm_events){world->state.events.items, world->state.events.count} : (hm_events){0};
}

const hm_event *hm_body_top_event(const hm_world *world, hm_body body) {
    int slot = 0;
    if (hm_find_body(world, body, &slot) != HM_OK)
        return NULL;
    const hm_world_state *state = &world->state;
    uint64_t rank = state->top_events.items[slot];
    if (rank <= step_field(state->step))
        return NULL;
    return state->events.items + (uint32_t)~rank;
}
