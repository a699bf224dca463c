// The second part of a step: each moved proxy searches the broad phase for new pairs.
#include "world/placement.h"
#include "world/step.h"

enum { BATCH_SIZE = 256 };

typedef struct shared_search {
    hm_world *world;
    hm_atomic_int found; ///< How many keys. Past the capacity, the search is abandoned.
    int capacity;
} shared_search;

typedef struct pair_search pair_search;

/// Takes a search's batch. Returns whether to go on.
typedef bool batch_taker(const pair_search *search);

struct pair_search {
    shared_search *shared;
    batch_taker *take;
    bool is_abandoned;
    int slot, count;
    uint64_t keys[BATCH_SIZE];
};

static bool store_keys(const pair_search *search) {
    shared_search *shared = search->shared;
    int first = hm_atomic_add(&shared->found, search->count);
    if (first + search->count > shared->capacity)
        return false;
    for (int i = 0; i < search->count; i++)
        shared->world->scratch.keys.items[first + i] = (hm_keyed){search->keys[i], 0};
    return true;
}

static bool count_hits(const pair_search *search) {
    shared_search *shared = search->shared;
    const hm_world_state *state = &shared->world->state;
    int hits = 0;
    for (int i = 0; i < search->count; i++) {
        hm_moving_body a, b;
        hm_body_in_step(state, hm_key_a(search->keys[i]), state->step + 1, &a);
        hm_body_in_step(state, hm_key_b(search->keys[i]), state->step + 1, &b);
        hits += hm_is_kept_apart(state, search->keys[i])
                    ? hm_overlap(&state->placements.items[hm_key_a(search->keys[i])].collider,
                                 &state->placements.items[hm_key_b(search->keys[i])].collider)
                    : hm_sweep_bodies(&a, &b, NULL);
    }
    return hm_atomic_add(&shared->found, hits) + hits <= shared->capacity;
}

static bool flush(pair_search *search) {
    search->is_abandoned = !search->take(search);
    search->count = 0;
    return !search->is_abandoned;
}

static bool note_neighbors(const int *slots, int count, void *context) {
    pair_search *search = context;
    const hm_world_state *state = &search->shared->world->state;
    int own = search->slot, found = search->count;
    const hm_body_head *head = state->heads.items + own;
    const hm_part *part = hm_part_in(state, own);
    const uint16_t *rules = state->rule_table.items + (ptrdiff_t)head->layer * HM_LAYER_COUNT;
    // Those in one batch are from one tree, so on one layer.
    int layer = state->index.items.items[slots[0]].tree % HM_LAYER_COUNT;
    for (int i = 0; i < count; i++) {
        int other = slots[i];
        const hm_motion_bound *bound = state->motion_bounds.items + other;
        bool is_found_by_other = (bound->step == state->step + 1) & bound->is_moved_proxy & (other <= own);
        bool is_second = layer == head->layer ? other < own : rules[layer] & 1;
        search->keys[found] = hm_pair_key(rules[layer] >> 1, is_second ? other : own, is_second ? own : other);
        found += !is_found_by_other && !(head->group && head->group == state->heads.items[other].group) &&
                 !(part && part->root == hm_root_of_body(state, other));
    }
    search->count = found;
    return found <= BATCH_SIZE - HM_INDEX_FANOUT || flush(search);
}

static void search_chunk(shared_search *shared, int chunk, batch_taker *take) {
    const hm_world_state *state = &shared->world->state;
    const int *list = hm_slot_list(shared->world->scratch.moved_proxies.items, chunk);
    pair_search search;
    search.shared = shared, search.take = take, search.count = 0;
    search.is_abandoned = hm_atomic_peek(&shared->found) > shared->capacity;
    for (int i = 1; i <= list[0] && !search.is_abandoned; i++) {
        search.slot = list[i];
        const hm_index_item *item = state->index.items.items + search.slot;
        uint64_t layers = item->place == HM_NOWHERE ? 0 : state->partners[item->tree % HM_LAYER_COUNT];
        if (layers)
            HM_DISPATCH(hm_index_search_around)(&state->index, layers, search.slot, note_neighbors, &search);
    }
    if (search.count)
        flush(&search);
}

static void store_chunk(int chunk, void *context) { search_chunk(context, chunk, store_keys); }
static void count_chunk(int chunk, void *context) { search_chunk(context, chunk, count_hits); }

/// Returns how many were found, or some number past capacity.
static int search_all(hm_world *world, hm_chunk_work *work, int capacity) {
    shared_search shared = {.world = world, .capacity = capacity};
    hm_workers_share(&world->workers, hm_body_chunk_count(world), work, &shared);
    return hm_atomic_peek(&shared.found);
}

hm_status hm_find_pairs(hm_world *world, hm_key_list *found) {
    const int most_pairs = 1 << 28;
    hm_scratch *scratch = &world->scratch;
    bool may_be_a_heap = world->max_events < most_pairs;
    for (int needed = 0; needed <= most_pairs;) {
        if (!hm_reserve_keys(world, needed))
            break;
        int capacity = hm_min_int(scratch->keys.capacity, scratch->spare_keys.capacity);
        int count = search_all(world, store_chunk, capacity);
        if (count <= capacity) {
            *found = (hm_key_list){hm_sort_keyed(scratch->keys.items, scratch->spare_keys.items, count), count};
            return HM_OK;
        }
        // Bodies in a heap have pairs by the square of their number: refuse them before storing those.
        if (may_be_a_heap && count > world->max_events && count / 8 > world->state.heads.count) {
            if (search_all(world, count_chunk, world->max_events) > world->max_events)
                return HM_OVER_LIMIT;
            may_be_a_heap = false;
        }
        needed = hm_max_int(capacity + 1, hm_min_int(world->state.active.count, most_pairs));
    }
    return HM_OUT_OF_MEMORY;
}
