#include "world/judge.h"

#include "world/placing.h"
#include "world/witness.h"

/// A gap is kept to this many px, so that floats can count it down.
static const double MAX_GAP = 256;

typedef struct pair_view {
    const hm_world_state *state;
    int slot_a, slot_b;
    const hm_collider *a, *b; ///< At the end of the step.
    bool is_changed;
} pair_view;

/// Whether a pair's rule still applies to it.
static bool is_ruled(const pair_view *view, uint64_t key) {
    const hm_body_head *a = view->state->heads.items + view->slot_a, *b = view->state->heads.items + view->slot_b;
    const hm_rule *rule = view->state->rules.items + hm_key_rule(key);
    return hm_is_indexed(view->state, view->slot_a) && hm_is_indexed(view->state, view->slot_b) &&
           a->layer == rule->layer_a && b->layer == rule->layer_b && !hm_share_group(a->group, b->group);
}

/// A lower bound on the gap at the end of the step.
HM_INLINE float gap_at_end(const pair_view *view) {
    hm_disc a = hm_outer_disc(view->a), b = hm_outer_disc(view->b);
    hm_vec2 between = hm_add(hm_sub(hm_position(view->a), hm_position(view->b)), hm_sub(a.center, b.center));
    return (float)hm_clamp(hm_length(between) - (a.radius + b.radius), -MAX_GAP, MAX_GAP) - HM_GAP_MARGIN;
}

static bool sweep(const pair_view *view, hm_impact *impact) {
    hm_moving_body a, b;
    bool a_moves = hm_body_in_step(view->state, view->slot_a, view->state->step + 1, &a);
    bool b_moves = hm_body_in_step(view->state, view->slot_b, view->state->step + 1, &b);
    if (view->is_changed)
        return hm_sweep(&a.start, &a.motion, &b.start, &b.motion, impact);
    return (a_moves || b_moves) && hm_sweep_apart(&a.start, &a.motion, &b.start, &b.motion, impact);
}

/// The most that the gap can have shrunk in the step, for a pair that was changed before it too.
static double motion_bound(const pair_view *view) {
    hm_vec2 shift = {0, 0};
    double arcs = 0;
    for (int i = 0; i < 2; i++) {
        int slot = i ? view->slot_b : view->slot_a;
        const hm_motion *motion = hm_motion_in(view->state, slot, view->state->step + 1);
        if (motion) {
            shift = hm_sub(motion->shift, shift);
            arcs += (fabs(motion->turn) + HM_SNAP_ALLOWANCE) * view->state->places.items[slot].solid_reach;
        } else {
            shift = hm_neg(shift);
        }
    }
    return (hm_length(shift) + arcs) * (1 + 0x1p-20);
}

HM_INLINE unsigned judge_apart(const pair_view *view, hm_pair *pair, hm_impact *impact) {
    // To meet, they have to close the gap that they started with, and then open the one that they end with.
    float shortfall = view->is_changed ? (float)hm_min(motion_bound(view), HM_FARTHEST) : -pair->gap;
    float gap = gap_at_end(view);
    pair->gap = gap > 0 ? gap : 0;
    if (gap > shortfall)
        return 0;
    bool hits = sweep(view, impact);
    hm_impact at_end = {.time = 1};
    pair->is_overlapping = gap <= 0 && hm_overlap_witnessed(pair, view->a, view->b, &at_end);
    if (pair->is_overlapping && !hits) {
        // The end pose is the body's own, which rounding can set apart from where a sweep ends.
        hm_contact contact = {.depth = 0};
        hm_collide(view->a, view->b, &contact);
        at_end.normal = contact.normal;
        *impact = at_end;
    }
    return pair->is_overlapping ? HM_BEGINS : hits ? HM_BEGINS | HM_ENDS_LAST : 0;
}

static bool overlaps_at_start(const pair_view *view, const hm_pair *pair) {
    hm_moving_body a, b;
    hm_impact unused;
    hm_body_in_step(view->state, view->slot_a, view->state->step + 1, &a);
    hm_body_in_step(view->state, view->slot_b, view->state->step + 1, &b);
    return (pair->has_witness && hm_check_witness(pair, &a.start, &b.start, &unused)) || hm_overlap(&a.start, &b.start);
}

static unsigned part(hm_pair *pair) {
    unsigned events = pair->is_overlapping ? HM_ENDS_FIRST : 0;
    pair->is_overlapping = pair->has_witness = false;
    return events;
}

unsigned hm_judge_pair(const hm_world_state *state, hm_pair *pair, hm_impact *impact) {
    pair_view view = {.state = state, .slot_a = hm_key_a(pair->key), .slot_b = hm_key_b(pair->key)};
    view.a = &state->places.items[view.slot_a].collider, view.b = &state->places.items[view.slot_b].collider;
    view.is_changed = (hm_drift_in(state, view.slot_a)->marks | hm_drift_in(state, view.slot_b)->marks) & HM_IS_CHANGED;
    unsigned events = 0;
    if (view.is_changed) {
        pair->is_dropped = !is_ruled(&view, pair->key);
        if (pair->is_dropped)
            return part(pair);
        if (pair->is_overlapping && !overlaps_at_start(&view, pair))
            events = part(pair);
    }
    if (pair->is_overlapping) {
        *impact = (hm_impact){.started_inside = true};
        pair->gap = 0;
        pair->is_overlapping =
            hm_is_solid(view.a) && hm_is_solid(view.b) && hm_overlap_witnessed(pair, view.a, view.b, impact);
        return pair->is_overlapping ? HM_STAYS : HM_ENDS_LAST;
    }
    const hm_index_item *items = state->index.items.items;
    pair->is_dropped = !hm_bounds_meet(items[view.slot_a].bounds, items[view.slot_b].bounds);
    if (pair->is_dropped || !hm_is_solid(view.a) || !hm_is_solid(view.b)) {
        pair->gap = 0;
        return events;
    }
    return events | judge_apart(&view, pair, impact);
}
