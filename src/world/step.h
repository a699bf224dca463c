// The parts of a step, in order. The state's step is still the last one's until all have succeeded.
#pragma once
#include "world/world.h"

/// Active bodies are shared out in chunks. Each chunk has a list in the scratch: a count, and then slots.
enum { HM_BODY_CHUNK = 128, HM_SLOT_LIST = HM_BODY_CHUNK + 1 };

HM_INLINE int hm_body_chunk_count(const hm_world *world) {
    return hm_chunk_count(world->state.active.count, HM_BODY_CHUNK);
}

HM_INLINE int *hm_slot_list(int *lists, int chunk) { return lists + (ptrdiff_t)chunk * HM_SLOT_LIST; }

/// A step is these two, with the characters' moves between them. If either fails, the world is as it was before both.
hm_status hm_begin_step(hm_world *world);
hm_status hm_end_step(hm_world *world);

/// Moves each active body to its end pose, with its proxy, and lists the moved proxies. If it fails, none has moved.
hm_status hm_advance_bodies(hm_world *world);

/// After that, has a character's body and proxy end the step at a position, by a route, or straight with NULL.
/// Each call replaces the last.
void hm_send_body(hm_world_state *state, int slot, hm_vec2 end, const hm_route *route);

/// After the last of those, gives characters and parts their motion bounds, and lists the moved proxies again.
void hm_note_sent_bodies(hm_world *world);

/// Undoes all of that.
void hm_retreat_bodies(hm_world *world);

typedef struct hm_key_list {
    const hm_keyed *items;
    int count;
} hm_key_list;

/// Finds the key of each pair that a moved proxy is in. They are sorted, and in the scratch.
hm_status hm_find_pairs(hm_world *world, hm_key_list *found);

/// Runs the narrow phase on the state's pairs and those found, into the scratch's chunks, and totals them.
hm_status hm_update_pairs(hm_world *world, hm_key_list found, hm_tally *total);

/// Replaces the state's pairs and events with what the chunks hold. If it fails, it changes nothing.
hm_status hm_publish_pairs(hm_world *world, hm_tally total);

/// Makes room in an array whose count wavers from step to step. A step in which the world has grown renews the room to
/// spare too, so that the steady steps after it find plenty.
HM_INLINE bool hm_reserve_wavering(hm_world *world, hm_array *array, size_t item_size, int64_t needed) {
    const int64_t least_spare = 64, most_extra = 1 << 14;
    int64_t wanted = world->state.heads.count > world->scratch.slot_count ? needed + needed / 2 + least_spare : needed;
    // A small count wavers by more of itself than a large one.
    int64_t extra = needed < most_extra ? needed + least_spare : most_extra;
    return (array->capacity && wanted <= array->capacity) ||
           hm_array_resize(array, item_size, 2 * (needed + least_spare) + extra, &world->allocator);
}

#define HM_MAKE_ROOM(world, array, needed) hm_reserve_wavering(world, &(array).untyped, sizeof *(array).items, needed)

/// Makes room in both of the scratch's arrays of keys.
HM_INLINE bool hm_reserve_keys(hm_world *world, int64_t count) {
    return HM_MAKE_ROOM(world, world->scratch.keys, count) && HM_MAKE_ROOM(world, world->scratch.spare_keys, count);
}
