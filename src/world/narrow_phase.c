// The narrow phase. Pairs go through ever dearer tests: a cached separation or witness, bounding circles, convex hulls,
// and last a sweep. Each test takes a whole list without branching on its answers, so that pairs overlap in the CPU.
#include "world/narrow_phase.h"

#include "base/bits.h"
#include "sweep/sweep.h"
#include "world/gap.h"
#include "world/proxy.h"
#include "world/witness.h"

/// By the sign bit, since compilers make a branch of a comparison with 0.
HM_INLINE float at_least_zero(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    bits &= (bits >> 31) - 1;
    memcpy(&value, &bits, sizeof bits);
    return value;
}

/// Indices into the pairs.
typedef struct pair_list {
    uint16_t *indices;
    int count;
} pair_list;

HM_INLINE void add_if(pair_list *list, int at, bool is_added) {
    list->indices[list->count] = (uint16_t)at;
    list->count += is_added;
}

/// A loop gathers its answers for a block of pairs as bits, so that no store's address waits for a slow answer.
enum { BLOCK_SIZE = 64 };

/// Adds the pairs of a block that have their bits set. The block may be a later part of the same list.
HM_INLINE void add_chosen(pair_list *list, const uint16_t *block, uint64_t bits) {
    int count = list->count;
    for (; bits; bits &= bits - 1)
        list->indices[count++] = block[hm_lowest_bit(bits)];
    list->count = count;
}

HM_INLINE void add_numbered(pair_list *list, int first, uint64_t bits) {
    int count = list->count;
    for (; bits; bits &= bits - 1)
        list->indices[count++] = (uint16_t)(first + hm_lowest_bit(bits));
    list->count = count;
}

HM_INLINE uint64_t bit_if(bool is_set, int i) { return (uint64_t)is_set << (i & (BLOCK_SIZE - 1)); }
HM_INLINE int block_end(int first, int count) { return hm_min_int(first + BLOCK_SIZE, count); }

typedef struct narrow_phase {
    const hm_world_state *state;
    hm_pair *pairs;
    hm_impact *impacts;
    pair_list changed, overlapping, apart;
} narrow_phase;

/// At the end of the step.
HM_INLINE const hm_collider *a_of(const narrow_phase *phase, const hm_pair *pair) {
    return &phase->state->placements.items[hm_key_a(pair->key)].collider;
}

HM_INLINE const hm_collider *b_of(const narrow_phase *phase, const hm_pair *pair) {
    return &phase->state->placements.items[hm_key_b(pair->key)].collider;
}

/// How many of a list's pairs have their colliders on the way from memory.
enum { FETCH_DISTANCE = 8 };

HM_INLINE void fetch_collider(const hm_collider *c) {
    const char *bytes = (const char *)c;
    HM_PREFETCH(bytes), HM_PREFETCH(bytes + sizeof *c / 3), HM_PREFETCH(bytes + 2 * sizeof *c / 3),
        HM_PREFETCH(bytes + sizeof *c - 1);
}

HM_INLINE void fetch_pair(const narrow_phase *phase, const pair_list *list, int i) {
    if (i >= list->count)
        return;
    const hm_pair *pair = phase->pairs + list->indices[i];
    const hm_index_item *items = phase->state->index.items.items;
    fetch_collider(a_of(phase, pair)), fetch_collider(b_of(phase, pair));
    if (list == &phase->apart)
        HM_PREFETCH(items + hm_key_a(pair->key)), HM_PREFETCH(items + hm_key_b(pair->key));
    else
        HM_PREFETCH(phase->impacts + list->indices[i]), HM_PREFETCH(&phase->impacts[list->indices[i]].started_inside);
}

/// What a sweep reads of a body besides its collider.
HM_INLINE void fetch_start(const hm_world_state *state, int slot) {
    const char *bytes = (const char *)(state->sweeps[(state->step + 1) & 1].items + slot);
    HM_PREFETCH(bytes), HM_PREFETCH(bytes + sizeof(hm_body_sweep) / 2), HM_PREFETCH(bytes + sizeof(hm_body_sweep) - 1);
    HM_PREFETCH(state->heads.items + slot), HM_PREFETCH(state->sources.items + slot);
}

HM_INLINE void fetch_first_pairs(const narrow_phase *phase, const pair_list *list) {
    for (int i = 0; i < FETCH_DISTANCE; i++)
        fetch_pair(phase, list, i);
}

/// Shrinks each cached separation by the pair's motion bound, and lists the pairs that need more.
static void classify(narrow_phase *phase, int count) {
    static const hm_motion_bound AT_REST = {0};
    const hm_motion_bound *motion_bounds = phase->state->motion_bounds.items;
    uint64_t step = phase->state->step + 1;
    hm_pair *pairs = phase->pairs;
    for (int first = 0; first < count; first += BLOCK_SIZE) {
        uint64_t changed = 0, overlapping = 0, closed = 0;
        for (int i = first, end = block_end(first, count); i < end; i++) {
            // Pairs are in the order of a, so in a world that outgrows the cache b has to be fetched early.
            if (i + 16 < count)
                HM_PREFETCH(motion_bounds + hm_key_b(pairs[i + 16].key));
            hm_pair *pair = pairs + i;
            const hm_motion_bound *a = motion_bounds + hm_key_a(pair->key), *b = motion_bounds + hm_key_b(pair->key);
            uint64_t last_active = a->step > b->step ? a->step : b->step;
            a = a->step == step ? a : &AT_REST, b = b->step == step ? b : &AT_REST;
            float x = a->x - b->x, y = a->y - b->y;
            // The factor covers the rounding of the subtraction.
            float separation = pair->separation * (1 - 0x1p-22F);
            if (HM_UNLIKELY(a->is_changed | b->is_changed))
                separation = 0, changed |= bit_if(true, i);
            separation -= sqrtf(x * x + y * y) + (a->deviation + b->deviation);
            bool is_overlapping = pair->is_overlapping;
            pair->separation = separation, pair->events &= HM_IS_PARTED;
            pair->is_dropped = (step - last_active > HM_STEPS_AWAKE) & !is_overlapping;
            overlapping |= bit_if(is_overlapping, i), closed |= bit_if(separation < 0, i);
        }
        add_numbered(&phase->changed, first, changed);
        add_numbered(&phase->overlapping, first, overlapping & ~changed);
        add_numbered(&phase->apart, first, closed & ~overlapping & ~changed);
    }
}

/// Whether a pair's rule still applies to it.
static bool is_ruled(const hm_world_state *state, uint64_t key) {
    const hm_body_head *a = state->heads.items + hm_key_a(key), *b = state->heads.items + hm_key_b(key);
    const hm_rule *rule = state->rules.items + hm_key_rule(key);
    return hm_needs_proxy(state, hm_key_a(key)) && hm_needs_proxy(state, hm_key_b(key)) && a->layer == rule->layer_a &&
           b->layer == rule->layer_b && !hm_share_group(a->group, b->group) &&
           hm_root_of_body(state, hm_key_a(key)) != hm_root_of_body(state, hm_key_b(key));
}

/// Returns whether either moves.
HM_INLINE bool get_starts(const hm_world_state *state, uint64_t key, hm_moving_body *a, hm_moving_body *b) {
    bool a_moves = hm_body_in_step(state, hm_key_a(key), state->step + 1, a);
    return hm_body_in_step(state, hm_key_b(key), state->step + 1, b) || a_moves;
}

HM_INLINE bool are_solid(const narrow_phase *phase, const hm_pair *pair) {
    return hm_is_solid(a_of(phase, pair)) && hm_is_solid(b_of(phase, pair));
}

/// Whether a pair that overlapped before a change still does. It is finished if neither body moves.
static bool still_overlaps(narrow_phase *phase, int at) {
    const hm_world_state *state = phase->state;
    hm_pair *pair = phase->pairs + at;
    if (!hm_sweep_in(state, hm_key_a(pair->key), state->step + 1) &&
        !hm_sweep_in(state, hm_key_b(pair->key), state->step + 1)) {
        phase->impacts[at] = (hm_impact){.started_inside = true};
        pair->events = HM_STAYS, pair->separation = 0;
        return hm_overlap_witnessed(pair, a_of(phase, pair), b_of(phase, pair), phase->impacts + at);
    }
    hm_moving_body a, b;
    get_starts(state, pair->key, &a, &b);
    if (!hm_is_solid(&a.start) || !hm_is_solid(&b.start))
        return false;
    // The quick check of a witness takes it to be inside b, whose size may change on the way.
    bool lasts = are_solid(phase, pair);
    pair->has_witness = lasts && pair->has_witness && hm_holds_witness(&b.start, hm_witness_of(pair)) &&
                        (!b.link || hm_holds_witness(b_of(phase, pair), hm_witness_of(pair)));
    bool overlaps = (pair->has_witness && hm_check_witness(pair, &a.start, &b.start, phase->impacts + at)) ||
                    hm_overlap(&a.start, &b.start);
    if (overlaps && !lasts)
        pair->events = HM_ENDS_LAST, pair->is_overlapping = false, pair->separation = 0;
    add_if(&phase->overlapping, at, overlaps && lasts);
    return overlaps;
}

static void sweep(const narrow_phase *phase, int at, float separation);

/// Ends the pairs that a change has parted, and lists the rest as overlapping or as apart.
static void update_changed(narrow_phase *phase) {
    const hm_world_state *state = phase->state;
    for (int i = 0; i < phase->changed.count; i++) {
        int at = phase->changed.indices[i];
        hm_pair *pair = phase->pairs + at;
        pair->is_dropped = !is_ruled(state, pair->key);
        bool can_meet = !pair->is_dropped && hm_is_solid_in(state, hm_key_a(pair->key), state->step + 1) &&
                        hm_is_solid_in(state, hm_key_b(pair->key), state->step + 1);
        if (pair->is_overlapping && can_meet && pair->events != HM_IS_PARTED && still_overlaps(phase, at))
            continue;
        pair->events = pair->is_overlapping ? HM_ENDS_FIRST : 0;
        pair->is_overlapping = pair->has_witness = false;
        // One that shrinks to nothing has no end to measure from.
        if (HM_UNLIKELY(can_meet && !are_solid(phase, pair)))
            sweep(phase, at, INFINITY);
        add_if(&phase->apart, at, !pair->is_dropped);
    }
}

static void update_overlapping(narrow_phase *phase) {
    static const hm_pair NO_WITNESS = {0};
    pair_list doubtful = {phase->overlapping.indices, 0};
    for (int first = 0; first < phase->overlapping.count; first += BLOCK_SIZE) {
        // The texels are read in a short loop of their own, so that its cache misses overlap.
        hm_vec2 in_a[BLOCK_SIZE];
        int end = block_end(first, phase->overlapping.count);
        for (int i = first; i < end; i++) {
            fetch_pair(phase, &phase->overlapping, i + FETCH_DISTANCE);
            int at = phase->overlapping.indices[i];
            hm_pair *pair = phase->pairs + at;
            phase->impacts[at] = (hm_impact){.started_inside = true};
            pair->events = HM_STAYS, pair->separation = 0;
            in_a[i - first] = hm_locate_witness(pair->has_witness ? pair : &NO_WITNESS, a_of(phase, pair),
                                                b_of(phase, pair), phase->impacts + at);
        }
        uint64_t lost = 0;
        for (int i = first; i < end; i++) {
            const hm_pair *pair = phase->pairs + phase->overlapping.indices[i];
            lost |= bit_if(!(pair->has_witness & (int)hm_holds_witness(a_of(phase, pair), in_a[i - first])), i);
        }
        add_chosen(&doubtful, phase->overlapping.indices + first, lost);
    }
    for (int i = 0; i < doubtful.count; i++) {
        hm_pair *pair = phase->pairs + doubtful.indices[i];
        pair->is_overlapping =
            hm_find_witness(pair, a_of(phase, pair), b_of(phase, pair), phase->impacts + doubtful.indices[i]);
        pair->events = pair->is_overlapping ? HM_STAYS : HM_ENDS_LAST;
    }
}

static bool has_changed(const hm_world_state *state, int slot) {
    return state->motion_bounds.items[slot].step == state->step + 1 && state->motion_bounds.items[slot].is_changed;
}

/// Whether a body is a mask whose sweep ends far nearer its end pose than HM_TOUCH_DEPTH - HM_MAX_SWEPT_DEPTH. Two such
/// bodies that miss do not overlap at the end, since the sweep and the overlap test judge the same leaves.
HM_INLINE bool sweep_reaches_end(const hm_world_state *state, int slot, const hm_moving_body *body) {
    const hm_body_placement *placement = state->placements.items + slot;
    const hm_collider *end = &placement->collider;
    double from = body->start.internal.placement[HM_AT_ANGLE], to = end->internal.placement[HM_AT_ANGLE];
    double size = hm_rough_length(hm_position(end)) + hm_rough_length(body->path.translation) +
                  placement->bounding_radius * (1 + fabs(from) + fabs(to));
    bool snaps_alike =
        to == from + body->path.rotation || (!hm_may_snap(to) && !hm_may_snap(from + body->path.rotation));
    return placement->is_plain && hm_mask_of(end) && !body->link && body->path.detour == 0 && snaps_alike &&
           fabs(body->path.rotation) < 1 && hm_least_stretch(end) >= 1.0 / 16 && size < 0x1p24;
}

/// For a pair that was apart, and may have met. separation is a lower bound at the end.
static void sweep(const narrow_phase *phase, int at, float separation) {
    hm_pair *pair = phase->pairs + at;
    hm_impact *impact = phase->impacts + at, at_end = {.time = 1};
    const hm_collider *a_end = a_of(phase, pair), *b_end = b_of(phase, pair);
    if (hm_is_kept_apart(phase->state, pair->key) && (separation > 0 || !hm_overlap(a_end, b_end)))
        return;
    hm_moving_body a, b;
    bool moves = get_starts(phase->state, pair->key, &a, &b);
    bool is_changed = has_changed(phase->state, hm_key_a(pair->key)) || has_changed(phase->state, hm_key_b(pair->key));
    if (!moves && !is_changed)
        return;
    bool hits = is_changed || a.path.detour + b.path.detour > 0
                    ? hm_sweep_bodies(&a, &b, impact)
                    : hm_sweep_apart(&a.start, &a.path, &b.start, &b.path, impact);
    bool may_overlap = separation <= 0 && (hits || moves);
    // Bodies that keep their places relative to each other are not swept, so rounding alone decides for them.
    bool is_swept = a.path.translation.x != b.path.translation.x || a.path.translation.y != b.path.translation.y;
    if (may_overlap && !hits && !is_changed && is_swept && sweep_reaches_end(phase->state, hm_key_a(pair->key), &a) &&
        sweep_reaches_end(phase->state, hm_key_b(pair->key), &b)) {
        HM_ASSERT(!hm_overlap(a_end, b_end));
        may_overlap = pair->has_witness = false;
    }
    pair->is_overlapping = may_overlap && hm_find_witness(pair, a_end, b_end, &at_end);
    if (pair->is_overlapping && !hits) {
        // The end pose is the body's own, which rounding can set apart from where a sweep ends.
        hm_contact contact = {.depth = 0};
        hm_collide(a_end, b_end, &contact);
        at_end.normal = contact.normal;
        *impact = at_end;
    }
    pair->events |= pair->is_overlapping ? HM_BEGINS : hits ? HM_BEGINS | HM_ENDS_LAST : 0;
}

/// False if the body's move is not rigid, straight and of a small turn.
HM_INLINE bool get_hull_move(const hm_world_state *state, int slot, hm_hull_move *move) {
    hm_body_sweep sweep = hm_sweep_or_rest(state, slot, state->step + 1);
    *move = (hm_hull_move){&state->placements.items[slot].collider, sweep.start, sweep.path};
    return !sweep.is_chain && sweep.path.detour == 0 && fabs(sweep.path.rotation) < 1;
}

/// Whether a side that parts two hulls at the end of the step gives an axis that parts them all through it.
HM_INLINE bool hulls_stay_apart(const hm_world_state *state, uint64_t key, int side) {
    hm_hull_move a, b;
    return get_hull_move(state, hm_key_a(key), &a) && get_hull_move(state, hm_key_b(key), &b) &&
           HM_DISPATCH(hm_swept_gap)(&state->masks, &a, &b, side) > 0;
}

/// Two bodies that met moved by at least their start separation plus their end separation. So they have not met if the
/// end separation exceeds the shortfall, which is the motion bound less the start separation.
static void update_apart(narrow_phase *phase) {
    float shortfalls[HM_NARROW_PHASE_BATCH];
    uint8_t sides[HM_NARROW_PHASE_BATCH];
    pair_list near = {phase->apart.indices, 0}, nearer = near;
    for (int first = 0; first < phase->apart.count; first += BLOCK_SIZE) {
        uint64_t chosen = 0;
        for (int i = first, end = block_end(first, phase->apart.count); i < end; i++) {
            fetch_pair(phase, &phase->apart, i + FETCH_DISTANCE);
            int at = phase->apart.indices[i];
            hm_pair *pair = phase->pairs + at;
            const hm_collider *a = a_of(phase, pair), *b = b_of(phase, pair);
            float separation = hm_gap_between_discs(a, b), shortfall = -pair->separation;
            bool is_dropped = !hm_proxies_meet(&phase->state->index, hm_key_a(pair->key), hm_key_b(pair->key));
            shortfalls[at] = shortfall, pair->separation = at_least_zero(separation), pair->is_dropped = is_dropped;
            chosen |= bit_if((separation <= shortfall) & !is_dropped & (int)hm_is_solid(a) & (int)hm_is_solid(b), i);
        }
        add_chosen(&near, phase->apart.indices + first, chosen);
    }
    hm_closer_gap_function *closer_gap = HM_DISPATCH(hm_closer_gap);
    for (int first = 0; first < near.count; first += BLOCK_SIZE) {
        uint64_t chosen = 0;
        for (int i = first, end = block_end(first, near.count); i < end; i++) {
            int at = near.indices[i], side = HM_NO_SIDE;
            hm_pair *pair = phase->pairs + at;
            float separation =
                closer_gap(&phase->state->masks, a_of(phase, pair), b_of(phase, pair), shortfalls[at], &side);
            pair->separation = (float)hm_max(separation, pair->separation), sides[at] = (uint8_t)side;
            chosen |= bit_if(pair->separation <= shortfalls[at], i);
        }
        add_chosen(&nearer, near.indices + first, chosen);
    }
    for (int i = 0; i < nearer.count; i++) {
        uint64_t key = phase->pairs[nearer.indices[i]].key;
        fetch_start(phase->state, hm_key_a(key)), fetch_start(phase->state, hm_key_b(key));
    }
    for (int i = 0; i < nearer.count; i++) {
        int at = nearer.indices[i];
        const hm_pair *pair = phase->pairs + at;
        if (!(pair->separation > 0 && sides[at] != HM_NO_SIDE && hulls_stay_apart(phase->state, pair->key, sides[at])))
            sweep(phase, at, pair->separation);
    }
}

static hm_tally tally(const narrow_phase *phase, int count) {
    hm_tally made = {0};
    for (int i = 0; i < count; i++) {
        unsigned events = phase->pairs[i].events;
        made.pairs += !phase->pairs[i].is_dropped;
        made.early += (events & HM_STAYS) != 0;
        if (HM_UNLIKELY(events & ~HM_STAYS)) {
            bool begins = events & HM_BEGINS, begins_late = begins && phase->impacts[i].time > 0;
            made.early += ((events & HM_ENDS_FIRST) != 0) + (begins && !begins_late);
            made.late += begins_late + ((events & HM_ENDS_LAST) != 0);
        }
    }
    return made;
}

hm_tally hm_narrow_phase(const hm_world_state *state, hm_pair *pairs, int count, hm_impact *impacts) {
    uint16_t indices[3][HM_NARROW_PHASE_BATCH + 1];
    narrow_phase phase = {state, pairs, impacts, {indices[0], 0}, {indices[1], 0}, {indices[2], 0}};
    classify(&phase, count);
    update_changed(&phase);
    fetch_first_pairs(&phase, &phase.overlapping), fetch_first_pairs(&phase, &phase.apart);
    update_overlapping(&phase);
    update_apart(&phase);
    return tally(&phase, count);
}
