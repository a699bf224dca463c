#include "world/parts.h"

#include "world/change.h"
#include "world/placement.h"

bool hm_reserve_parts(hm_world *world, int count) {
    return HM_RESERVE(world->state.parts, world->state.parts.count + count, &world->allocator);
}

hm_part *hm_make_part(hm_world_state *state, int slot) {
    if (!state->sources.items[slot].part) {
        int number = state->first_free_part ? state->first_free_part : ++state->parts.count;
        hm_part *part = state->parts.items + number - 1;
        state->first_free_part = state->first_free_part ? part->next_sibling : 0;
        *part = (hm_part){HM_NOWHERE, slot, HM_NOWHERE, HM_NOWHERE, .next_sibling = HM_NOWHERE};
        state->sources.items[slot].part = number;
        hm_reshape_body(state, slot);
    }
    return hm_part_in(state, slot);
}

static void unlink_part(hm_world_state *state, hm_part *part) {
    if (part->previous_sibling != HM_NOWHERE)
        hm_part_in(state, part->previous_sibling)->next_sibling = part->next_sibling;
    else if (part->parent != HM_NOWHERE)
        hm_part_in(state, part->parent)->first_part = part->next_sibling;
    if (part->next_sibling != HM_NOWHERE)
        hm_part_in(state, part->next_sibling)->previous_sibling = part->previous_sibling;
    part->parent = part->previous_sibling = part->next_sibling = HM_NOWHERE;
}

void hm_remove_part(hm_world_state *state, int slot) {
    hm_part *part = hm_part_in(state, slot);
    if (!part)
        return;
    HM_ASSERT(part->first_part == HM_NOWHERE);
    unlink_part(state, part);
    part->next_sibling = state->first_free_part, state->first_free_part = state->sources.items[slot].part;
    state->sources.items[slot].part = 0;
}

/// The bodies of the tree that it has left may now collide with it, so it looks for its neighbors again.
static void set_root(hm_world_state *state, int slot, int root) {
    hm_part_in(state, slot)->root = root;
    hm_activate(state, slot, HM_IS_CHANGED | HM_IS_MOVED_PROXY);
    HM_EACH_PART (part, state, slot)
        set_root(state, part, root);
}

/// Both have records. parent may be HM_NOWHERE. A teleport has to follow.
static void set_parent(hm_world_state *state, int slot, int parent) {
    hm_part *part = hm_part_in(state, slot);
    unlink_part(state, part);
    if (parent != HM_NOWHERE) {
        hm_part *above = hm_part_in(state, parent);
        part->parent = parent, part->next_sibling = above->first_part;
        if (above->first_part != HM_NOWHERE)
            hm_part_in(state, above->first_part)->previous_sibling = slot;
        above->first_part = slot;
    }
    set_root(state, slot, parent == HM_NOWHERE ? slot : hm_root_of_body(state, parent));
}

static void inherit_life(hm_world_state *state, int slot) {
    hm_set_enabled(state, slot, state->heads.items[slot].life != HM_DISABLED);
}

static int height_of(const hm_world_state *state, int slot) {
    int height = 0;
    HM_EACH_PART (part, state, slot)
        height = hm_max_int(height, height_of(state, part) + 1);
    return height;
}

static hm_status check_link(const hm_world_state *state, int child, int parent) {
    int links = height_of(state, child);
    for (int above = parent; above != HM_NOWHERE; above = hm_parent_of(state, above), links++)
        if (above == child)
            return HM_INVALID_ARGUMENT;
    return hm_character_in(state, child) ? HM_INVALID_ARGUMENT : links > HM_MAX_LINKS ? HM_OVER_LIMIT : HM_OK;
}

hm_status hm_body_attach(hm_world *world, hm_body child, hm_body parent, const hm_pose *local) {
    int slot = 0, above = 0;
    hm_status status = hm_find_body(world, child, &slot);
    status = status == HM_OK ? hm_find_body(world, parent, &above) : status;
    status = status == HM_OK ? check_link(&world->state, slot, above) : status;
    if (status != HM_OK)
        return status;
    hm_world_state *state = &world->state;
    hm_transform own = hm_matrix_of(&state->placements.items[slot].collider);
    hm_transform outer = hm_matrix_of(&state->placements.items[above].collider);
    hm_transform staying = {hm_unmap_vector(&outer, own.x_axis), hm_unmap_vector(&outer, own.y_axis),
                            hm_unmap_vector(&outer, hm_sub(own.origin, outer.origin))};
    if (local ? !hm_is_valid_pose(local) : !hm_is_valid_matrix(&staying))
        return HM_INVALID_ARGUMENT;
    if (!hm_reserve_parts(world, 2))
        return HM_OUT_OF_MEMORY;
    hm_make_part(state, slot), hm_make_part(state, above);
    set_parent(state, slot, above);
    if (local)
        hm_teleport_body(state, slot, local, &HM_NO_AXES);
    else
        hm_teleport_to_matrix(state, slot, &staying);
    inherit_life(state, slot);
    return HM_OK;
}

hm_status hm_body_detach(hm_world *world, hm_body child) {
    int slot = 0;
    hm_status status = hm_find_body(world, child, &slot);
    if (status != HM_OK || hm_parent_of(&world->state, slot) == HM_NOWHERE)
        return status;
    hm_transform staying = hm_matrix_of(&world->state.placements.items[slot].collider);
    if (!hm_is_valid_matrix(&staying))
        return HM_OVER_LIMIT;
    set_parent(&world->state, slot, HM_NOWHERE);
    hm_teleport_to_matrix(&world->state, slot, &staying);
    inherit_life(&world->state, slot);
    return HM_OK;
}
