// The first part of a step: bodies go to their end poses.
#include "base/bits.h"
#include "base/memory.h"
#include "world/joints.h"
#include "world/moves.h"
#include "world/proxy.h"
#include "world/step.h"

/// Makes a body's pending move. Returns NULL if it goes nowhere.
HM_INLINE const hm_trajectory *move_body(hm_world_state *state, int slot, hm_body_head *head, const hm_vec2 *rotation) {
    hm_body_placement *placement = state->placements.items + slot;
    const hm_collider *c = &placement->collider;
    hm_motion motion = hm_pending_motion(head, &placement->pose);
    hm_trajectory path = hm_trajectory_of(&motion);
    hm_move_target end = hm_pending_target(head, &placement->pose);
    if (hm_is_at_rest(&path) && !rotation)
        return NULL;
    uint64_t step = state->step + 1;
    hm_body_sweep *sweep = state->sweeps[step & 1].items + slot;
    *sweep =
        (hm_body_sweep){step, path, hm_matrix_of(c), c->internal.placement[HM_AT_ANGLE], placement->pose.angle, false};
    sweep->start.origin = placement->pose.position;
    placement->pose.position = end.position, placement->pose.angle = end.angle;
    int presence = hm_presence_of(placement);
    hm_place_moved_body(state, slot, rotation);
    if (HM_UNLIKELY(hm_presence_of(placement) != presence))
        head->marks |= HM_IS_CHANGED;
    return &sweep->path;
}

/// Whether a fat AABB holds the body's bounding circle all along its translation, and is not too loose for it.
HM_INLINE bool holds_disc(const hm_index_item *item, const hm_body_placement *placement, hm_vec2 translation) {
    hm_bounds bounds = item->bounds;
    hm_vec2 end = placement->pose.position, start = hm_sub(end, translation);
    double radius = placement->bounding_radius + HM_BOUNDS_MARGIN, most = 2 * (radius + placement->room);
    return hm_min(start.x, end.x) - radius >= bounds.left && hm_max(start.x, end.x) + radius <= bounds.right &&
           hm_min(start.y, end.y) - radius >= bounds.top && hm_max(start.y, end.y) + radius <= bounds.bottom &&
           bounds.right - bounds.left < most && bounds.bottom - bounds.top < most && hm_is_plain_aabb(item);
}

HM_INLINE void set_motion_bound(hm_motion_bound *bound, const hm_body_placement *placement, const hm_trajectory *path) {
    bound->x = bound->y = bound->deviation = 0;
    if (!path)
        return;
    bound->x = (float)hm_clamp(path->translation.x, -HM_PLAIN_RANGE, HM_PLAIN_RANGE);
    bound->y = (float)hm_clamp(path->translation.y, -HM_PLAIN_RANGE, HM_PLAIN_RANGE);
    double deviation = hm_trajectory_deviation(path, placement->solid_radius);
    double rounding = (hm_rough_length(path->translation) + deviation) * 0x1p-20;
    bound->deviation = rounding < 1 ? (float)(deviation + rounding) : (float)HM_FARTHEST;
}

/// Tells the rest of the step how an active body has moved. path is NULL for rest.
HM_INLINE void note_motion(hm_world_state *state, int slot, const hm_trajectory *path) {
    hm_body_head *head = state->heads.items + slot;
    hm_motion_bound *bound = state->motion_bounds.items + slot;
    set_motion_bound(bound, state->placements.items + slot, path);
    bound->is_leap = path && hm_is_leap(state->placements.items + slot, path->translation);
    if (bound->is_leap || state->step + 1 - bound->step > HM_STEPS_AWAKE)
        head->marks |= HM_IS_MOVED_PROXY;
    bound->step = state->step + 1;
    bound->is_changed = head->marks & HM_IS_CHANGED, bound->is_moved_proxy = head->marks & HM_IS_MOVED_PROXY;
}

/// Returns false if the body's proxy has to be reinserted.
HM_INLINE bool advance_body(hm_world_state *state, int slot, const hm_vec2 *rotation) {
    hm_body_head *head = state->heads.items + slot;
    hm_body_placement *placement = state->placements.items + slot;
    hm_motion_bound *bound = state->motion_bounds.items + slot;
    const hm_trajectory *path = NULL;
    if (HM_UNLIKELY(hm_is_jointed(state, slot)))
        hm_move_joint(state, slot);
    else if (head->move_kind != HM_NO_MOVE)
        path = move_body(state, slot, head, rotation);
    const hm_index_item *item = state->index.items.items + slot;
    bool is_fitted = true;
    if (path ? !(placement->is_plain && holds_disc(item, placement, path->translation)) : bound->is_leap)
        is_fitted = hm_refit_proxy(state, slot, path ? path : &HM_AT_REST, path ? path : &HM_AT_REST);
    if (head->marks & HM_IS_CHANGED)
        placement->solid_radius = hm_solid_radius(&placement->collider);
    if (!is_fitted)
        head->marks |= HM_IS_MOVED_PROXY;
    note_motion(state, slot, path);
    return is_fitted;
}

/// Starts to load what advance_body reads and writes.
HM_INLINE void fetch_body(const hm_world_state *state, int slot) {
    const char *placement = (const char *)(state->placements.items + slot);
    const char *sweep = (const char *)(state->sweeps[(state->step + 1) & 1].items + slot);
    for (size_t at = 0; at < sizeof(hm_body_placement); at += HM_CACHE_LINE)
        HM_PREFETCH(placement + at);
    HM_PREFETCH(sweep), HM_PREFETCH(sweep + HM_CACHE_LINE), HM_PREFETCH(state->heads.items + slot);
    HM_PREFETCH(state->index.items.items + slot), HM_PREFETCH(state->motion_bounds.items + slot);
}

/// Finds the end rotations of those in a batch of bodies whose angles change, in order. Returns a bit for each.
HM_INLINE uint32_t find_rotations(const hm_world_state *state, const int *slots, int count, hm_vec2 *rotations) {
    double ends[HM_ROTATION_BATCH], angles[HM_ROTATION_BATCH];
    uint32_t turning = 0;
    for (int i = 0; i < count; i++) {
        const hm_body_head *head = state->heads.items + slots[i];
        const hm_pose *pose = &state->placements.items[slots[i]].pose;
        ends[i] = head->move_kind == HM_NO_MOVE ? pose->angle : hm_pending_target(head, pose).angle;
        turning |= (uint32_t)(ends[i] != pose->angle) << i;
    }
    int turning_count = 0;
    for (uint32_t left = turning; left; left &= left - 1)
        angles[turning_count++] = ends[hm_lowest_bit(left)];
    if (turning)
        hm_snapped_rotations(angles, turning_count, rotations);
    return turning;
}

static void advance_chunk(int chunk, void *context) {
    hm_world *world = context;
    hm_world_state *state = &world->state;
    int *reinserts = hm_slot_list(world->scratch.reinserts.items, chunk);
    int *moved_proxies = hm_slot_list(world->scratch.moved_proxies.items, chunk);
    int reinsert_count = 0, moved_count = 0;
    int end = hm_min_int((chunk + 1) * HM_BODY_CHUNK, state->active.count);
    for (int first = chunk * HM_BODY_CHUNK; first < end; first += HM_ROTATION_BATCH) {
        const int *slots = state->active.items + first;
        int count = hm_min_int(end - first, HM_ROTATION_BATCH);
        hm_vec2 rotations[HM_ROTATION_BATCH], *next = rotations;
        uint32_t turning = find_rotations(state, slots, count, rotations);
        for (int i = 0; i < count; i++) {
            if (first + i + HM_ROTATION_BATCH < state->active.count)
                fetch_body(state, slots[i + HM_ROTATION_BATCH]);
            if (!advance_body(state, slots[i], turning >> i & 1 ? next++ : NULL))
                reinserts[++reinsert_count] = slots[i];
            if (state->heads.items[slots[i]].marks & HM_IS_MOVED_PROXY)
                moved_proxies[++moved_count] = slots[i];
        }
    }
    reinserts[0] = reinsert_count, moved_proxies[0] = moved_count;
}

hm_status hm_advance_bodies(hm_world *world) {
    hm_world_state *state = &world->state;
    int chunk_count = hm_body_chunk_count(world);
    // Room for every body, so that how many happen to move never matters.
    int room = hm_chunk_count(state->heads.count, HM_BODY_CHUNK) * HM_SLOT_LIST;
    if (!HM_RESERVE(world->scratch.reinserts, room, &world->allocator) ||
        !HM_RESERVE(world->scratch.moved_proxies, room, &world->allocator))
        return HM_OUT_OF_MEMORY;
    world->scratch.last_drift = state->index.drift;
    hm_index_end_drift(&state->index);
    state->index.drift = hm_find_drift(state);
    hm_workers_share(&world->workers, chunk_count, advance_chunk, world);
    for (int chunk = 0; chunk < chunk_count; chunk++) {
        const int *list = hm_slot_list(world->scratch.reinserts.items, chunk);
        for (int i = 1; i <= list[0]; i++) {
            const hm_trajectory *path = hm_trajectory_in(state, list[i], state->step + 1);
            hm_reinsert_proxy(state, list[i], path, path);
        }
    }
    if (state->parts.count)
        hm_follow_joints(state);
    return HM_OK;
}

void hm_send_body(hm_world_state *state, int slot, hm_vec2 end, const hm_route *route) {
    hm_body_placement *placement = state->placements.items + slot;
    const hm_collider *c = &placement->collider;
    uint64_t step = state->step + 1;
    hm_body_sweep *sweep = state->sweeps[step & 1].items + slot;
    hm_vec2 start = sweep->step == step ? sweep->start.origin : placement->pose.position;
    hm_trajectory path = {hm_sub(end, start), 0, 0};
    if (route && route->count > 2) {
        hm_route *kept = hm_route_in(state, slot, step);
        *kept = *route;
        kept->points[kept->count - 1].offset = path.translation;
        path.detour = hm_route_detour(kept);
    }
    if (hm_is_at_rest(&path) && sweep->step != step)
        return;
    hm_body_head *head = hm_activate(state, slot, 0);
    *sweep = (hm_body_sweep){hm_is_at_rest(&path) ? 0 : step, path, hm_matrix_of(c), c->internal.placement[HM_AT_ANGLE],
                             placement->pose.angle,           false};
    sweep->start.origin = start, placement->pose.position = end;
    int presence = hm_presence_of(placement);
    hm_place_moved_body(state, slot, NULL);
    if (hm_presence_of(placement) != presence)
        head->marks |= HM_IS_CHANGED;
    hm_update_proxy(state, slot, &path, &path);
    hm_follow_root(state, slot);
}

void hm_note_sent_bodies(hm_world *world) {
    hm_world_state *state = &world->state;
    for (int i = 0; (state->characters.count || state->parts.count) && i < state->active.count; i++) {
        int slot = state->active.items[i];
        if (hm_character_in(state, slot) || hm_part_in(state, slot))
            note_motion(state, slot, hm_trajectory_in(state, slot, state->step + 1));
        int *list = hm_slot_list(world->scratch.moved_proxies.items, i / HM_BODY_CHUNK);
        if (i % HM_BODY_CHUNK == 0)
            list[0] = 0;
        if (state->heads.items[slot].marks & HM_IS_MOVED_PROXY)
            list[++list[0]] = slot;
    }
}

/// Places a body by its pose, with its proxy as the last step left it. Then its parts.
static void put_back(hm_world_state *state, int slot) {
    hm_body_placement *placement = state->placements.items + slot;
    hm_place_body(state, slot);
    placement->solid_radius = hm_solid_radius(&placement->collider);
    const hm_trajectory *path = hm_trajectory_in(state, slot, state->step);
    hm_activate(state, slot, 0);
    hm_update_proxy(state, slot, path, path);
    HM_EACH_PART (part, state, slot)
        put_back(state, part);
}

void hm_retreat_bodies(hm_world *world) {
    hm_world_state *state = &world->state;
    uint64_t step = state->step + 1;
    hm_index_end_drift(&state->index);
    state->index.drift = world->scratch.last_drift;
    for (int i = 0; i < state->active.count; i++) {
        int slot = state->active.items[i];
        hm_body_sweep *sweep = state->sweeps[step & 1].items + slot;
        if (hm_is_jointed(state, slot)) {
            hm_unmove_joint(state, slot);
        } else if (sweep->step == step) {
            state->placements.items[slot].pose.position = sweep->start.origin;
            state->placements.items[slot].pose.angle = sweep->pose_angle;
        }
        sweep->step = sweep->step == step ? 0 : sweep->step;
    }
    for (int i = 0; i < state->active.count; i++) {
        int slot = state->active.items[i], above = hm_parent_of(state, slot);
        while (above != HM_NOWHERE && state->heads.items[above].active_step != step)
            above = hm_parent_of(state, above);
        if (above == HM_NOWHERE)
            put_back(state, slot);
    }
}
