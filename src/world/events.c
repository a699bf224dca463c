// The last part of a step: the pairs go back to the state, and their events are written.
// The pairs are in the order that events of one time have, so only those after time 0 need sorting.
#include "base/bits.h"
#include "world/narrow_phase.h"
#include "world/step.h"

static const uint64_t NO_PAIR = UINT64_MAX;

/// A body's top event is a number that is greater for a later step, then an earlier rule, then an earlier event.
enum { EVENT_BITS = 32, RULE_BITS = 12, STEP_BITS = 20 };

static uint64_t step_field(uint64_t step) { return step << (EVENT_BITS + RULE_BITS); }

HM_INLINE void write_event(hm_world *world, int at, int pair, hm_phase phase, double end_time) {
    const hm_world_state *state = &world->state;
    uint64_t key = world->scratch.pairs.items[pair].key;
    const hm_body_head *a = state->heads.items + hm_key_a(key);
    const hm_body_head *b = state->heads.items + hm_key_b(key);
    hm_event *event = state->events.items + at;
    event->phase = phase, event->tag = state->rules.items[hm_key_rule(key)].tag;
    event->a.id = a->id, event->b.id = b->id;
    event->a_data = a->user_data, event->b_data = b->user_data;
    event->impact =
        phase == HM_PHASE_END ? (hm_impact){.time = end_time, .texel = {-1, -1}} : world->scratch.impacts.items[pair];
    state->event_links.items[at].key = phase == HM_PHASE_END ? NO_PAIR : key;
}

/// Positive doubles are in the order of their bits.
static hm_keyed late_event(double time, int pair, bool is_end) {
    hm_keyed late = {0, (uint64_t)pair * 2 + is_end};
    memcpy(&late.key, &time, sizeof time);
    return late;
}

/// Writes a pair's events of time 0, and lists the others.
HM_INLINE void publish_events(hm_world *world, int pair, hm_tally *next) {
    const hm_scratch *scratch = &world->scratch;
    unsigned events = scratch->pairs.items[pair].events;
    if (HM_LIKELY(events == HM_STAYS)) {
        write_event(world, next->early++, pair, HM_PHASE_STAY, 0);
        return;
    }
    if (events & HM_ENDS_FIRST)
        write_event(world, next->early++, pair, HM_PHASE_END, 0);
    if (events & HM_BEGINS && scratch->impacts.items[pair].time > 0)
        scratch->keys.items[next->late++] = late_event(scratch->impacts.items[pair].time, pair, false);
    else if (events & HM_BEGINS)
        write_event(world, next->early++, pair, HM_PHASE_BEGIN, 0);
    if (events & HM_ENDS_LAST)
        scratch->keys.items[next->late++] = late_event(1, pair, true);
}

static void publish_chunk(int number, void *context) {
    hm_world *world = context;
    const hm_pair_chunk chunk = world->scratch.chunks.items[number];
    int start = hm_run_start(chunk.run), eventful[HM_NARROW_PHASE_BATCH], eventful_count = 0;
    const hm_pair *updated = world->scratch.pairs.items + start;
    hm_pair *kept = world->state.pairs.items + chunk.before.pairs;
    for (int first = 0; first < chunk.pair_count; first += 64) {
        uint64_t with_events = 0;
        for (int i = first, end = hm_min_int(first + 64, chunk.pair_count); i < end; i++) {
            if (HM_LIKELY(!updated[i].is_dropped))
                *kept++ = updated[i];
            with_events |= (uint64_t)(updated[i].events != 0) << (i & 63);
        }
        for (; with_events; with_events &= with_events - 1)
            eventful[eventful_count++] = start + first + hm_lowest_bit(with_events);
    }
    for (int i = 0; i < eventful_count; i++) {
        uint64_t key = world->scratch.pairs.items[eventful[i]].key;
        const hm_body_head *a = world->state.heads.items + hm_key_a(key), *b = world->state.heads.items + hm_key_b(key);
        const hm_impact *impact = world->scratch.impacts.items + eventful[i];
        HM_PREFETCH(&a->id), HM_PREFETCH(&a->user_data), HM_PREFETCH(&b->id), HM_PREFETCH(&b->user_data);
        HM_PREFETCH(impact), HM_PREFETCH(&impact->started_inside);
    }
    hm_tally next = chunk.before;
    for (int i = 0; i < eventful_count; i++)
        publish_events(world, eventful[i], &next);
}

static void write_late_events(hm_world *world, hm_tally total) {
    const hm_scratch *scratch = &world->scratch;
    const hm_keyed *late = hm_sort_keyed(scratch->keys.items, scratch->spare_keys.items, total.late);
    for (int i = 0; i < total.late; i++)
        write_event(world, total.early + i, (int)(late[i].value / 2), late[i].value % 2 ? HM_PHASE_END : HM_PHASE_BEGIN,
                    1);
}

/// Gives each body its top event, and its list of events in their order.
static void link_events(hm_world_state *state) {
    hm_body_events *bodies = state->body_events.items;
    uint64_t step = step_field(state->step + 1);
    if (!bodies) // It has never had a body.
        return;
    if (step == 0)
        memset(bodies, 0, (size_t)state->body_events.count * sizeof *bodies);
    for (int i = state->events.count - 1; i >= 0; i--) {
        hm_event_link *link = state->event_links.items + i;
        if (link->key == NO_PAIR)
            continue;
        uint64_t rank = step | (step_field(1) - 1 - ((uint64_t)hm_key_rule(link->key) << EVENT_BITS | (unsigned)i));
        for (int side = 0; side < 2; side++) {
            hm_body_events *body = bodies + (side ? hm_key_b(link->key) : hm_key_a(link->key));
            link->next[side] = body->first | -(body->top <= step);
            *body = (hm_body_events){body->top > rank ? body->top : rank, 2 * i + side};
        }
    }
}

static bool has_events(const hm_world_state *state, int slot) {
    return state->body_events.items[slot].top > step_field(state->step);
}

void hm_part_pairs(hm_world_state *state, int slot, uint64_t group) {
    for (int at = has_events(state, slot) ? state->body_events.items[slot].first : HM_NOWHERE; at != HM_NOWHERE;) {
        const hm_event_link *link = state->event_links.items + at / 2;
        int other = at % 2 ? hm_key_a(link->key) : hm_key_b(link->key);
        int found = hm_count_before(state->pairs.items, sizeof(hm_pair), state->pairs.count, link->key);
        if (found < state->pairs.count && state->pairs.items[found].key == link->key &&
            (!group || state->heads.items[other].group == group))
            state->pairs.items[found].events = HM_IS_PARTED;
        at = link->next[at % 2];
    }
}

hm_status hm_publish_pairs(hm_world *world, hm_tally total) {
    hm_world_state *state = &world->state;
    int event_count = total.early + total.late;
    int room = hm_max_int(event_count, total.pairs / 2);
    // The events are the last to move, so that a game's pointer to them outlives a failure.
    if (!HM_MAKE_ROOM(world, state->pairs, total.pairs) || !HM_MAKE_ROOM(world, state->event_links, room) ||
        !hm_reserve_keys(world, hm_max_int(total.late, total.pairs)) || !HM_MAKE_ROOM(world, state->events, room))
        return HM_OUT_OF_MEMORY;
    state->pairs.count = total.pairs, state->events.count = state->event_links.count = event_count;
    hm_workers_share(&world->workers, world->scratch.chunks.count, publish_chunk, world);
    write_late_events(world, total);
    link_events(state);
    return HM_OK;
}

hm_events hm_world_events(const hm_world *world) {
    return world ? (hm_events){world->state.events.items, world->state.events.count} : (hm_events){0};
}

const hm_event *hm_body_top_event(const hm_world *world, hm_body body) {
    int slot = 0;
    if (hm_find_body(world, body, &slot) != HM_OK || !has_events(&world->state, slot))
        return NULL;
    return world->state.events.items + (uint32_t)~world->state.body_events.items[slot].top;
}

const hm_event *hm_body_first_event(const hm_world *world, hm_body body) {
    int slot = 0;
    if (hm_find_body(world, body, &slot) != HM_OK || !has_events(&world->state, slot))
        return NULL;
    return world->state.events.items + world->state.body_events.items[slot].first / 2;
}
