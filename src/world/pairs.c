// The third part of a step: the pairs that were found join those that were kept, and each is judged.
#include "world/judge.h"
#include "world/step.h"

/// A chunk has at most this many pairs from each of the two lists.
enum { CHUNK_SIZE = 256 };

typedef struct pair_lists {
    hm_world *world;
    hm_key_list found;
} pair_lists;

/// How many of some sorted items, which start with their keys, are before key.
static int count_before(const void *items, size_t item_size, int count, uint64_t key) {
    int low = 0;
    while (low < count) {
        int middle = low + (count - low) / 2;
        if (*(const uint64_t *)hm_strided_item(items, item_size, 0, middle) < key)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/// Cuts both lists at the same keys. There is room for the chunks.
static void cut_into_chunks(hm_world *world, hm_key_list found) {
    const hm_pair *kept = world->state.pairs.items;
    world->scratch.chunks.count = 0;
    for (hm_pair_run next = {0}; next.first_kept < world->state.pairs.count || next.first_found < found.count;) {
        int kept_left = world->state.pairs.count - next.first_kept, found_left = found.count - next.first_found;
        uint64_t end = kept_left > CHUNK_SIZE ? kept[next.first_kept + CHUNK_SIZE].key : UINT64_MAX;
        next.kept_count = hm_min_int(kept_left, CHUNK_SIZE), next.found_count = 0;
        if (found_left > CHUNK_SIZE && found.items[next.first_found + CHUNK_SIZE].key < end) {
            end = found.items[next.first_found + CHUNK_SIZE].key;
            next.kept_count = kept_left ? count_before(kept + next.first_kept, sizeof *kept, next.kept_count, end) : 0;
        }
        if (found_left)
            next.found_count = count_before(found.items + next.first_found, sizeof *found.items,
                                            hm_min_int(found_left, CHUNK_SIZE), end);
        world->scratch.chunks.items[world->scratch.chunks.count++] = (hm_pair_chunk){.run = next};
        next.first_kept += next.kept_count, next.first_found += next.found_count;
    }
}

/// Returns how many pairs there are.
static int merge(const pair_lists *lists, hm_pair_run run, hm_pair *merged) {
    const hm_pair *kept = lists->world->state.pairs.items;
    int count = 0, next = run.first_kept, end = next + run.kept_count;
    for (int i = 0; i < run.found_count; i++) {
        uint64_t key = lists->found.items[run.first_found + i].key;
        while (next < end && kept[next].key < key)
            merged[count++] = kept[next++];
        merged[count] = (hm_pair){.key = key};
        count += next == end || kept[next].key != key;
    }
    while (next < end)
        merged[count++] = kept[next++];
    return count;
}

/// Shrinks each gap by its bodies' drift, and lists the pairs that have to be judged. Returns how many those are.
static int list_due(const hm_world_state *state, hm_pair *pairs, int count, uint16_t *due) {
    int due_count = 0;
    for (int i = 0; i < count; i++) {
        hm_pair *pair = pairs + i;
        int a = hm_key_a(pair->key), b = hm_key_b(pair->key);
        float drift = hm_relative_drift(hm_drift_in(state, a), hm_drift_in(state, b));
        uint64_t a_step = state->drifts.items[a].step, b_step = state->drifts.items[b].step;
        uint64_t idle = state->step + 1 - (a_step > b_step ? a_step : b_step);
        // Each subtraction may round up, by less than this.
        pair->gap -= drift + pair->gap * 0x1p-22F;
        pair->is_dropped = (idle > HM_STEPS_AWAKE) & !pair->is_overlapping;
        due[due_count] = (uint16_t)i;
        due_count += pair->is_overlapping | ((pair->gap <= 0) & (idle == 0));
    }
    return due_count;
}

static void judge_chunk(int number, void *context) {
    const pair_lists *lists = context;
    const hm_world_state *state = &lists->world->state;
    hm_scratch *scratch = &lists->world->scratch;
    hm_pair_chunk chunk = scratch->chunks.items[number];
    hm_pair *pairs = scratch->pairs.items + hm_run_start(chunk.run);
    hm_outcome *outcomes = scratch->outcomes.items + hm_run_start(chunk.run);
    uint16_t due[2 * CHUNK_SIZE];
    chunk.pair_count = merge(lists, chunk.run, pairs);
    int due_count = list_due(state, pairs, chunk.pair_count, due);
    for (int i = 0; i < due_count; i++) {
        hm_outcome *outcome = outcomes + chunk.outcome_count;
        unsigned events = hm_judge_pair(state, pairs + due[i], &outcome->impact);
        if (!events)
            continue;
        outcome->key = pairs[due[i]].key, outcome->events = events;
        bool begins_late = events & HM_BEGINS && outcome->impact.time > 0;
        chunk.made.early += hm_count_bits(events & (HM_ENDS_FIRST | HM_BEGINS | HM_STAYS)) - begins_late;
        chunk.made.late += begins_late + ((events & HM_ENDS_LAST) != 0);
        chunk.outcome_count++;
    }
    for (int i = 0; i < chunk.pair_count; i++)
        chunk.made.pairs += !pairs[i].is_dropped;
    scratch->chunks.items[number] = chunk;
}

hm_status hm_judge_pairs(hm_world *world, hm_key_list found, hm_tally *total) {
    hm_scratch *scratch = &world->scratch;
    int64_t most = (int64_t)world->state.pairs.count + found.count + HM_LEAST_ROOM;
    // A pair has up to three events, which have to fit an int.
    if (most > 1 << 29 || !HM_RESERVE(scratch->pairs, most, &world->allocator) ||
        !HM_RESERVE(scratch->outcomes, most, &world->allocator) ||
        !HM_RESERVE(scratch->chunks, scratch->pairs.capacity / CHUNK_SIZE + 1, &world->allocator))
        return HM_OUT_OF_MEMORY;
    cut_into_chunks(world, found);
    hm_workers_share(&world->workers, scratch->chunks.count, judge_chunk, &(pair_lists){world, found});
    for (int i = 0; i < scratch->chunks.count; i++) {
        hm_pair_chunk *chunk = scratch->chunks.items + i;
        chunk->before = *total;
        total->pairs += chunk->made.pairs, total->early += chunk->made.early, total->late += chunk->made.late;
    }
    return total->early + total->late > world->max_events ? HM_OVER_LIMIT : HM_OK;
}
