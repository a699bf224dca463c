// A world state's memory: growing it, copying it and freeing it.
#include "world/state.h"

#include <string.h>

typedef enum array_length { ONE_FOR_EACH_SLOT, UP_TO_THE_SLOTS, ENOUGH_NODES, FREE_LENGTH } array_length;

typedef struct state_array {
    size_t offset, item_size;
    array_length length;
} state_array;

static const state_array ARRAYS[] = {
    {offsetof(hm_world_state, heads), sizeof(hm_body_head), ONE_FOR_EACH_SLOT},
    {offsetof(hm_world_state, placements), sizeof(hm_body_placement), ONE_FOR_EACH_SLOT},
    {offsetof(hm_world_state, sources), sizeof(hm_body_source), ONE_FOR_EACH_SLOT},
    {offsetof(hm_world_state, sweeps[0]), sizeof(hm_body_sweep), ONE_FOR_EACH_SLOT},
    {offsetof(hm_world_state, sweeps[1]), sizeof(hm_body_sweep), ONE_FOR_EACH_SLOT},
    {offsetof(hm_world_state, motion_bounds), sizeof(hm_motion_bound), ONE_FOR_EACH_SLOT},
    {offsetof(hm_world_state, body_events), sizeof(hm_body_events), ONE_FOR_EACH_SLOT},
    {offsetof(hm_world_state, index.items), sizeof(hm_index_item), ONE_FOR_EACH_SLOT},
    {offsetof(hm_world_state, active), sizeof(int), UP_TO_THE_SLOTS},
    {offsetof(hm_world_state, index.nodes), sizeof(hm_index_node), ENOUGH_NODES},
    {offsetof(hm_world_state, masks.rows), sizeof(hm_mask_use), FREE_LENGTH},
    {offsetof(hm_world_state, masks.hulls), sizeof(hm_hull), FREE_LENGTH},
    {offsetof(hm_world_state, characters), sizeof(hm_character), FREE_LENGTH},
    {offsetof(hm_world_state, parts), sizeof(hm_part), FREE_LENGTH},
    {offsetof(hm_world_state, rules), sizeof(hm_rule), FREE_LENGTH},
    {offsetof(hm_world_state, rule_table), sizeof(uint16_t), FREE_LENGTH},
    {offsetof(hm_world_state, pairs), sizeof(hm_pair), FREE_LENGTH},
    {offsetof(hm_world_state, event_links), sizeof(hm_event_link), FREE_LENGTH},
    {offsetof(hm_world_state, events), sizeof(hm_event), FREE_LENGTH}};

/// The arrays with one item for each slot come first.
enum { ARRAY_COUNT = sizeof ARRAYS / sizeof *ARRAYS, SLOT_ARRAY_COUNT = 8 };

static const uint64_t ID_LIMIT = (uint64_t)1 << 53;

static hm_array *array_in(const hm_world_state *state, int which) {
    return (void *)((char *)state + ARRAYS[which].offset);
}

/// The room that an array must have in a state with so many slots.
static int room_for(int which, int slot_count) {
    array_length length = ARRAYS[which].length;
    return length == FREE_LENGTH ? 0 : length == ENOUGH_NODES ? hm_index_nodes_for(slot_count) : slot_count;
}

hm_world_state hm_empty_state(void) {
    return (hm_world_state){
        .step = 1, .first_free = HM_NOWHERE, .first_destroyed = HM_NOWHERE, .index = {.free_node = HM_NOWHERE}};
}

void hm_state_free(hm_world_state *state, const hm_allocator *allocator) {
    hm_mask_table_release(&state->masks);
    for (int i = 0; i < ARRAY_COUNT; i++)
        hm_array_free(array_in(state, i), ARRAYS[i].item_size, allocator);
}

/// Every page of an outgrown array was faulted in for nothing, so small ones grow by more than double.
static bool reserve_slots(hm_world_state *state, int count, const hm_allocator *allocator) {
    const int most_extra = 1 << 12;
    int capacity = 2 * count + hm_min_int(2 * count, most_extra);
    for (int i = 0; ARRAYS[i].length != FREE_LENGTH; i++) {
        hm_array *array = array_in(state, i);
        if (room_for(i, count) > array->capacity &&
            !hm_array_resize(array, ARRAYS[i].item_size, room_for(i, capacity), allocator))
            return false;
    }
    return true;
}

bool hm_state_add_slot(hm_world_state *state, const hm_allocator *allocator) {
    int slot = state->heads.count;
    if (!reserve_slots(state, slot + 1, allocator))
        return false;
    HM_UNROLL
    for (int i = 0; i < SLOT_ARRAY_COUNT; i++) {
        hm_array *array = array_in(state, i);
        HM_ASSERT(ARRAYS[i].length == ONE_FOR_EACH_SLOT && ARRAYS[SLOT_ARRAY_COUNT].length != ONE_FOR_EACH_SLOT);
        memset((char *)array->items + (size_t)array->count++ * ARRAYS[i].item_size, 0, ARRAYS[i].item_size);
    }
    state->index.items.items[slot].place = HM_NOWHERE;
    hm_state_free_slot(state, slot);
    return true;
}

void hm_state_free_slot(hm_world_state *state, int slot) {
    hm_body_head *head = state->heads.items + slot;
    head->id = head->id ? head->id + ((uint64_t)1 << HM_SLOT_BITS) : (uint64_t)slot + 1;
    if (head->id < ID_LIMIT) {
        head->next_unused = state->first_free;
        state->first_free = slot;
    }
}

void hm_state_remove_character(hm_world_state *state, int slot) {
    hm_character *character = hm_character_in(state, slot);
    if (!character)
        return;
    const hm_character *last = state->characters.items + --state->characters.count;
    state->sources.items[last->slot].character = state->sources.items[slot].character;
    state->sources.items[slot].character = 0;
    memmove(character, last, sizeof *last);
    // Its route goes with it, and leaves the chord.
    hm_body_sweep *sweep = state->sweeps[state->step & 1].items + slot;
    sweep->path.detour = sweep->is_chain ? sweep->path.detour : 0;
}

bool hm_state_copy(hm_world_state *to, const hm_world_state *from, const hm_allocator *allocator) {
    hm_array kept[ARRAY_COUNT];
    // The events are the last to move, so that a game's pointer to them outlives a failure.
    for (int i = 0; i < ARRAY_COUNT; i++) {
        hm_array *array = array_in(to, i);
        int needed = hm_max_int(array_in(from, i)->count, room_for(i, from->heads.count));
        if (needed > array->capacity &&
            !hm_array_resize(array, ARRAYS[i].item_size, array_in(from, i)->capacity, allocator))
            return false;
        kept[i] = *array;
    }
    hm_mask_table_retain(&from->masks);
    hm_mask_table_release(&to->masks);
    *to = *from;
    for (int i = 0; i < ARRAY_COUNT; i++) {
        hm_array *array = array_in(to, i);
        if (array->count)
            memcpy(kept[i].items, array->items, (size_t)array->count * ARRAYS[i].item_size);
        array->items = kept[i].items, array->capacity = kept[i].capacity;
    }
    return true;
}
