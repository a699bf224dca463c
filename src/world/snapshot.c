// Saving a world's state, and going back to it.
#include "base/error.h"
#include "base/memory.h"
#include "world/validate.h"
#include "world/world.h"

struct hm_snapshot {
    hm_world_state state;
    hm_allocator allocator;
};

hm_snapshot *hm_snapshot_create(const hm_world *world, hm_error *error) {
    if (!world) {
        hm_fail(error, HM_INVALID_ARGUMENT, "the world is NULL");
        return NULL;
    }
    hm_snapshot *snapshot = hm_allocate(&world->allocator, sizeof *snapshot, HM_CACHE_LINE);
    if (snapshot) {
        *snapshot = (hm_snapshot){hm_empty_state(), world->allocator};
        if (hm_snapshot_update(snapshot, world) == HM_OK)
            return snapshot;
    }
    hm_snapshot_destroy(snapshot);
    hm_fail(error, HM_OUT_OF_MEMORY, "no memory for a snapshot of the world");
    return NULL;
}

hm_status hm_snapshot_update(hm_snapshot *snapshot, const hm_world *world) {
    if (!snapshot || !world)
        return HM_INVALID_ARGUMENT;
    return hm_state_copy(&snapshot->state, &world->state, &snapshot->allocator) ? HM_OK : HM_OUT_OF_MEMORY;
}

void hm_snapshot_destroy(hm_snapshot *snapshot) {
    if (!snapshot)
        return;
    hm_allocator allocator = snapshot->allocator;
    hm_state_free(&snapshot->state, &allocator);
    hm_release(&allocator, snapshot, sizeof *snapshot);
}

hm_status hm_world_restore(hm_world *world, const hm_snapshot *snapshot) {
    if (!world || !snapshot)
        return HM_INVALID_ARGUMENT;
    bool is_copied = hm_state_copy(&world->state, &snapshot->state, &world->allocator);
    HM_VALIDATE(hm_validate_world(&world->state));
    return is_copied ? HM_OK : HM_OUT_OF_MEMORY;
}
