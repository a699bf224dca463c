// A world's lifetime and its rules.
#include "world/world.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

enum { DEFAULT_MAX_EVENTS = 1 << 20, RULE_TABLE_SIZE = HM_LAYER_COUNT * HM_LAYER_COUNT };

hm_world_def hm_default_world_def(void) { return (hm_world_def){.worker_count = 1, .max_events = DEFAULT_MAX_EVENTS}; }

static hm_status check_def(const hm_world_def *def, hm_error *error) {
    if (def->worker_count < 0 || def->worker_count > HM_MAX_WORKERS)
        return hm_fail(error, HM_INVALID_ARGUMENT, "worker_count is %d, not from 0 to %d", def->worker_count,
                       HM_MAX_WORKERS);
    if (def->max_events < 0)
        return hm_fail(error, HM_INVALID_ARGUMENT, "max_events cannot be %d", def->max_events);
    if (!hm_allocator_is_valid(&def->allocator))
        return hm_fail(error, HM_INVALID_ARGUMENT, "an allocator needs both allocate and release");
    return HM_OK;
}

hm_world *hm_world_create(const hm_world_def *def, hm_error *error) {
    hm_world_def settings = def ? *def : hm_default_world_def();
    if (check_def(&settings, error) != HM_OK)
        return NULL;
    hm_simd_choose();
    hm_world *world = hm_allocate(&settings.allocator, sizeof *world, HM_CACHE_LINE);
    if (world) {
        *world = (hm_world){.state = hm_empty_state(),
                            .allocator = settings.allocator,
                            .max_events = settings.max_events ? settings.max_events : DEFAULT_MAX_EVENTS};
        if (hm_workers_start(&world->workers, &settings))
            return world;
    }
    hm_release(&settings.allocator, world, sizeof *world);
    hm_fail(error, HM_OUT_OF_MEMORY, "no memory for a world");
    return NULL;
}

void hm_world_destroy(hm_world *world) {
    if (!world)
        return;
    hm_allocator allocator = world->allocator;
    hm_workers_stop(&world->workers, &allocator);
    hm_state_free(&world->state, &allocator);
    hm_scratch *scratch = &world->scratch;
    HM_FREE_ARRAY(scratch->reinserts, &allocator);
    HM_FREE_ARRAY(scratch->moved_proxies, &allocator);
    HM_FREE_ARRAY(scratch->keys, &allocator);
    HM_FREE_ARRAY(scratch->spare_keys, &allocator);
    HM_FREE_ARRAY(scratch->pairs, &allocator);
    HM_FREE_ARRAY(scratch->impacts, &allocator);
    HM_FREE_ARRAY(scratch->chunks, &allocator);
    HM_FREE_ARRAY(scratch->turns, &allocator);
    hm_release(&allocator, world, sizeof *world);
}

static bool reserve_rule(hm_world_state *state, const hm_allocator *allocator) {
    if (!state->rule_table.count) {
        if (!HM_RESERVE(state->rule_table, RULE_TABLE_SIZE, allocator))
            return false;
        memset(state->rule_table.items, 0, RULE_TABLE_SIZE * sizeof *state->rule_table.items);
        state->rule_table.count = RULE_TABLE_SIZE;
    }
    return HM_RESERVE(state->rules, state->rules.count + 1, allocator);
}

hm_status hm_world_add_rule(hm_world *world, int layer_a, int layer_b, int tag) {
    if (!world || (unsigned)layer_a >= HM_LAYER_COUNT || (unsigned)layer_b >= HM_LAYER_COUNT ||
        world->state.partners[layer_a] & HM_LAYER(layer_b))
        return HM_INVALID_ARGUMENT;
    hm_world_state *state = &world->state;
    if (!reserve_rule(state, &world->allocator))
        return HM_OUT_OF_MEMORY;
    int number = state->rules.count++;
    state->rules.items[number] = (hm_rule){layer_a, layer_b, tag};
    state->partners[layer_a] |= HM_LAYER(layer_b), state->partners[layer_b] |= HM_LAYER(layer_a);
    state->rule_table.items[layer_b * HM_LAYER_COUNT + layer_a] = (uint16_t)(2 * number + 1);
    state->rule_table.items[layer_a * HM_LAYER_COUNT + layer_b] = (uint16_t)(2 * number);
    for (int slot = 0; slot < state->heads.count; slot++)
        if (state->heads.items[slot].life == HM_ENABLED && state->heads.items[slot].layer == layer_a)
            hm_activate(state, slot, HM_IS_CHANGED | HM_IS_MOVED_PROXY);
    return HM_OK;
}
