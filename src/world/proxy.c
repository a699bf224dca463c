#include "world/proxy.h"

#include "base/bits.h"
#include "world/moves.h"

/// A fat AABB lasts a body about this many steps, unless that takes more than its room.
static const double STEPS_AHEAD = 16;

/// Around a body that has just followed a path, relative to where it is now.
typedef struct envelope {
    hm_parallelogram box;
    double grown; ///< Px around the box, as far as they are within the bounding radius.
    double radius, spare;
    hm_vec2 behind, ahead;
} envelope;

HM_INLINE envelope envelope_of(const hm_body_placement *placement, const hm_trajectory *path) {
    const hm_collider *c = &placement->collider;
    double deviation = hm_is_linear(path) ? 0 : hm_trajectory_deviation(path, placement->bounding_radius);
    return (envelope){hm_full_box(c), hm_radius(c) + deviation,  placement->bounding_radius,
                      path->detour,   hm_neg(path->translation), {0, 0}};
}

/// With room to go on in the same way.
HM_INLINE envelope fat_envelope_of(const hm_body_placement *placement, const hm_trajectory *path) {
    envelope e = envelope_of(placement, path);
    double room = placement->room, speed = hm_max(fabs(e.behind.x), fabs(e.behind.y));
    if (speed < room)
        e.ahead = hm_mul(path->translation, speed * STEPS_AHEAD < room ? STEPS_AHEAD : room / speed);
    e.grown += hm_min((e.grown - hm_radius(&placement->collider)) * STEPS_AHEAD, room);
    e.spare += placement->spare;
    return e;
}

/// Its projection, given those of its box's three vectors and its two ends.
HM_INLINE hm_interval extent(const envelope *e, double center, double half_x, double half_y, double behind,
                             double ahead) {
    double half = fabs(half_x) + fabs(half_y) + e->grown;
    return (hm_interval){hm_max(center - half, -e->radius) - e->spare + hm_min(behind, ahead),
                         hm_min(center + half, e->radius) + e->spare + hm_max(behind, ahead)};
}

HM_INLINE hm_bounds aabb_of(const envelope *e, hm_vec2 position) {
    hm_interval x = extent(e, e->box.center.x, e->box.half_x.x, e->box.half_y.x, e->behind.x, e->ahead.x);
    hm_interval y = extent(e, e->box.center.y, e->box.half_x.y, e->box.half_y.y, e->behind.y, e->ahead.y);
    return hm_bounds_between(hm_add(position, hm_v2(x.from, y.from)), hm_add(position, hm_v2(x.to, y.to)));
}

static hm_slab slab_of(const envelope *e, hm_vec2 position, hm_vec2 normal, hm_bounds bounds) {
    hm_interval across = extent(e, hm_dot(e->box.center, normal), hm_dot(e->box.half_x, normal),
                                hm_dot(e->box.half_y, normal), hm_dot(e->behind, normal), hm_dot(e->ahead, normal));
    return hm_slab_between(normal, hm_dot(position, normal) + across.from, hm_dot(position, normal) + across.to,
                           bounds);
}

static hm_vec2 longer(hm_vec2 a, hm_vec2 b) { return hm_dot(a, a) > hm_dot(b, b) ? a : b; }

/// It has a slab, along the body or its path, if that trims off most of a large AABB.
static hm_volume fat_volume(const hm_body_placement *placement, const hm_trajectory *path) {
    envelope e = fat_envelope_of(placement, path);
    hm_vec2 position = hm_position(&placement->collider);
    hm_volume volume = {.bounds = aabb_of(&e, position)};
    double side = hm_min(volume.bounds.right - volume.bounds.left, volume.bounds.bottom - volume.bounds.top);
    if (HM_UNLIKELY(side > 2.0 * placement->room && side < HM_PLAIN_RANGE)) {
        hm_vec2 along = longer(longer(e.box.half_x, e.box.half_y), hm_mul(e.behind, 0.5));
        hm_slab slab = slab_of(&e, position, hm_slab_normal(along), volume.bounds);
        if (3.0 * (slab.most - slab.least) < side)
            volume.slab = slab;
    }
    return volume;
}

/// Whether a proxy holds a sweep. One left over from a leap or from a larger shape would bring many needless pairs,
/// and so does not fit.
static bool fits(const hm_index_item *item, const hm_body_placement *placement, const hm_trajectory *path) {
    envelope e = envelope_of(placement, path);
    hm_vec2 position = hm_position(&placement->collider);
    hm_bounds held = item->bounds, needed = aabb_of(&e, position);
    double slack = 4.0 * placement->room;
    if (!hm_bounds_hold(held, needed) ||
        (held.right - held.left) + (held.bottom - held.top) >
            2.0 * ((needed.right - needed.left) + (needed.bottom - needed.top)) + slack)
        return false;
    if (hm_is_plain_aabb(item))
        return true;
    hm_slab slab = slab_of(&e, position, hm_v2(item->slab.x, item->slab.y), held);
    return item->slab.least <= slab.least && slab.most <= item->slab.most &&
           item->slab.most - item->slab.least <= 2.0 * (slab.most - slab.least) + slack;
}

bool hm_refit_proxy(hm_world_state *state, int slot, const hm_trajectory *path, const hm_trajectory *trend) {
    const hm_body_placement *placement = state->placements.items + slot;
    const hm_index_item *item = state->index.items.items + slot;
    if (!hm_needs_proxy(state, slot))
        return item->place == HM_NOWHERE;
    if (item->place == HM_NOWHERE || hm_is_drifting(item) || hm_follows_drift(&state->index, path))
        return false;
    if (fits(item, placement, path))
        return true;
    state->heads.items[slot].marks |= HM_IS_MOVED_PROXY;
    hm_volume volume = fat_volume(placement, trend);
    return hm_index_nudge(&state->index, slot, &volume);
}

void hm_reinsert_proxy(hm_world_state *state, int slot, const hm_trajectory *path, const hm_trajectory *trend) {
    hm_body_head *head = state->heads.items + slot;
    head->marks |= HM_IS_MOVED_PROXY;
    if (!hm_needs_proxy(state, slot)) {
        hm_index_remove(&state->index, slot);
        return;
    }
    bool drifts = hm_follows_drift(&state->index, path);
    hm_trajectory relative = *trend;
    if (drifts)
        relative.translation = hm_sub(path->translation, state->index.drift);
    hm_volume volume = fat_volume(state->placements.items + slot, &relative);
    hm_index_put(&state->index, slot, head->layer, &volume, drifts);
}

hm_vec2 hm_find_drift(const hm_world_state *state) {
    enum { SAMPLE_SIZE = 32, LEAST_ACTIVE = 16, LEAST_VOTES = 3 };
    const double longest = 0x1p30; // So that doubles add it to a position with no error that matters.
    hm_vec2 leaps[SAMPLE_SIZE], drift = {0, 0};
    double rooms[SAMPLE_SIZE];
    int count = 0, active = state->active.count;
    for (int i = 0; active >= LEAST_ACTIVE && i < hm_min_int(active, SAMPLE_SIZE); i++) {
        int at = active <= SAMPLE_SIZE ? i : hm_sample_index(i, active);
        const hm_body_head *head = state->heads.items + state->active.items[at];
        const hm_body_placement *placement = state->placements.items + state->active.items[at];
        hm_vec2 shift = head->move_kind == HM_NO_MOVE ? hm_v2(0, 0) : hm_pending_motion(head, &placement->pose).shift;
        if (hm_is_leap(placement, shift) && hm_rough_length(shift) < longest)
            leaps[count] = shift, rooms[count++] = placement->room;
    }
    for (int i = 0, most_votes = LEAST_VOTES - 1; i < count; i++) {
        int votes = 0;
        hm_vec2 sum = {0, 0};
        for (int k = 0; k < count; k++)
            if (hm_rough_length(hm_sub(leaps[k], leaps[i])) < hm_min(rooms[k], hm_rough_length(leaps[k]) / 16))
                votes++, sum = hm_add(sum, leaps[k]);
        if (votes > most_votes)
            most_votes = votes, drift = hm_mul(sum, 1.0 / votes);
    }
    return drift;
}
