// The third part of a step: the pairs that were found join those that were kept, and go through the narrow phase.
#include "world/narrow_phase.h"
#include "world/step.h"

#include <string.h>

/// A chunk has at most this many pairs from each of the two lists.
enum { CHUNK_SIZE = HM_NARROW_PHASE_BATCH / 2 };

typedef struct pair_lists {
    hm_world *world;
    hm_key_list found;
} pair_lists;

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
            next.kept_count =
                kept_left ? hm_count_before(kept + next.first_kept, sizeof *kept, next.kept_count, end) : 0;
        }
        if (found_left)
            next.found_count = hm_count_before(found.items + next.first_found, sizeof *found.items,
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
    if (next < end)
        memcpy(merged + count, kept + next, (size_t)(end - next) * sizeof *kept);
    return count + end - next;
}

static void update_chunk(int number, void *context) {
    const pair_lists *lists = context;
    const hm_scratch *scratch = &lists->world->scratch;
    hm_pair_chunk *chunk = scratch->chunks.items + number;
    int start = hm_run_start(chunk->run), count = merge(lists, chunk->run, scratch->pairs.items + start);
    chunk->made =
        hm_narrow_phase(&lists->world->state, scratch->pairs.items + start, count, scratch->impacts.items + start);
    chunk->pair_count = count;
}

hm_status hm_update_pairs(hm_world *world, hm_key_list found, hm_tally *total) {
    hm_scratch *scratch = &world->scratch;
    int64_t most = (int64_t)world->state.pairs.count + found.count;
    // Any number of the kept pairs may be found again.
    int64_t room = most > 2 * (int64_t)found.count ? most : 2 * (int64_t)found.count;
    // A pair has up to three events, which have to fit an int.
    if (room > 1 << 29 || !HM_MAKE_ROOM(world, scratch->pairs, room) || !HM_MAKE_ROOM(world, scratch->impacts, room) ||
        !HM_RESERVE(scratch->chunks, scratch->pairs.capacity / CHUNK_SIZE + 1, &world->allocator))
        return HM_OUT_OF_MEMORY;
    cut_into_chunks(world, found);
    hm_workers_share(&world->workers, scratch->chunks.count, update_chunk, &(pair_lists){world, found});
    for (int i = 0; i < scratch->chunks.count; i++) {
        hm_pair_chunk *chunk = scratch->chunks.items + i;
        chunk->before = *total;
        total->pairs += chunk->made.pairs, total->early += chunk->made.early, total->late += chunk->made.late;
    }
    return total->early + total->late > world->max_events ? HM_OVER_LIMIT : HM_OK;
}
