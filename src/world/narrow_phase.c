// Pairs go through ever closer tests, a list at a time: a loop that does not branch on its answers lets the
// processor fetch and work on several pairs at once.
#include "world/narrow_phase.h"

#include "query/pair.h"
#include "world/gap.h"
#include "world/placing.h"
#include "world/witness.h"

HM_INLINE float greater(float a, float b) { return a > b ? a : b; }

/// Places among the pairs being judged.
typedef struct pair_list {
    uint16_t *places;
    int count;
} pair_list;

HM_INLINE void add_if(pair_list *list, int place, bool is_added) {
    list->places[list->count] = (uint16_t)place;
    list->count += is_added;
}

typedef struct judging {
    const hm_world_state *state;
    hm_pair *pairs;
    hm_impact *impacts;
    pair_list changed, overlapping, apart;
} judging;

/// At the end of the step.
HM_INLINE const hm_collider *a_of(const judging *j, const hm_pair *pair) {
    return &j->state->places.items[hm_key_a(pair->key)].collider;
}

HM_INLINE const hm_collider *b_of(const judging *j, const hm_pair *pair) {
    return &j->state->places.items[hm_key_b(pair->key)].collider;
}

/// Pairs are in the order of a, so in a world that outgrows the cache a loop over count of them has to fetch b early.
HM_INLINE int place_ahead(int place, int count) { return hm_min_int(place + 16, count - 1); }

HM_INLINE void fetch_collider_ahead(const judging *j, const pair_list *list, int i) {
    const char *b = (const char *)b_of(j, j->pairs + list->places[place_ahead(i, list->count)]);
    HM_PREFETCH(b), HM_PREFETCH(b + sizeof(hm_collider) / 2), HM_PREFETCH(b + sizeof(hm_collider) - 1);
}

/// Shrinks each gap by the most that the bodies' motions can have, and lists the pairs that need more.
static void sort_out(judging *j, int count) {
    static const float FACTORS[2] = {0, 1};
    const hm_drift *drifts = j->state->drifts.items;
    uint64_t step = j->state->step + 1;
    pair_list changed = j->changed, overlapping = j->overlapping, apart = j->apart;
    for (int i = 0; i < count; i++) {
        HM_PREFETCH(drifts + hm_key_b(j->pairs[place_ahead(i, count)].key));
        hm_pair *pair = j->pairs + i;
        const hm_drift *a = drifts + hm_key_a(pair->key), *b = drifts + hm_key_b(pair->key);
        bool a_is_active = a->step == step, b_is_active = b->step == step, is_overlapping = pair->is_overlapping;
        float of_a = FACTORS[a_is_active], of_b = FACTORS[b_is_active];
        float x = a->x * of_a - b->x * of_b, y = a->y * of_a - b->y * of_b;
        bool is_changed = (a_is_active & a->is_changed) | (b_is_active & b->is_changed);
        // The factor is 0 for a gap that no longer holds, and otherwise covers the rounding of the subtraction.
        float gap = pair->gap * (FACTORS[!is_changed] * (1 - 0x1p-22F)) -
                    (sqrtf(x * x + y * y) + (a->spin * of_a + b->spin * of_b));
        pair->gap = gap, pair->events &= HM_IS_PARTED;
        pair->is_dropped = (step - a->step > HM_STEPS_AWAKE) & (step - b->step > HM_STEPS_AWAKE) & !is_overlapping;
        add_if(&changed, i, is_changed);
        add_if(&overlapping, i, is_overlapping & !is_changed);
        add_if(&apart, i, (gap < 0) & !is_overlapping & !is_changed);
    }
    j->changed = changed, j->overlapping = overlapping, j->apart = apart;
}

/// Whether a pair's rule still applies to it.
static bool is_ruled(const hm_world_state *state, uint64_t key) {
    const hm_body_head *a = state->heads.items + hm_key_a(key), *b = state->heads.items + hm_key_b(key);
    const hm_rule *rule = state->rules.items + hm_key_rule(key);
    return hm_is_indexed(state, hm_key_a(key)) && hm_is_indexed(state, hm_key_b(key)) && a->layer == rule->layer_a &&
           b->layer == rule->layer_b && !hm_share_group(a->group, b->group);
}

/// Returns whether either moves.
HM_INLINE bool get_starts(const hm_world_state *state, uint64_t key, hm_moving_body *a, hm_moving_body *b) {
    bool a_moves = hm_body_in_step(state, hm_key_a(key), state->step + 1, a);
    return hm_body_in_step(state, hm_key_b(key), state->step + 1, b) || a_moves;
}

/// Whether a pair that overlapped before a change still does. It is judged to the end if neither body moves.
static bool still_overlaps(judging *j, int place) {
    const hm_world_state *state = j->state;
    hm_pair *pair = j->pairs + place;
    if (!hm_passage_in(state, hm_key_a(pair->key), state->step + 1) &&
        !hm_passage_in(state, hm_key_b(pair->key), state->step + 1)) {
        j->impacts[place] = (hm_impact){.started_inside = true};
        pair->events = HM_STAYS, pair->gap = 0;
        return hm_overlap_witnessed(pair, a_of(j, pair), b_of(j, pair), j->impacts + place);
    }
    hm_moving_body a, b;
    get_starts(state, pair->key, &a, &b);
    // The quick check of a witness takes it to be inside b.
    pair->has_witness = pair->has_witness && hm_holds_witness(&b.start, hm_witness_of(pair));
    bool overlaps = (pair->has_witness && hm_check_witness(pair, &a.start, &b.start, j->impacts + place)) ||
                    hm_overlap(&a.start, &b.start);
    add_if(&j->overlapping, place, overlaps);
    return overlaps;
}

/// Ends the pairs that a change has parted, and lists the rest as overlapping or as apart.
static void judge_changed(judging *j) {
    for (int i = 0; i < j->changed.count; i++) {
        int place = j->changed.places[i];
        hm_pair *pair = j->pairs + place;
        pair->is_dropped = !is_ruled(j->state, pair->key);
        bool can_overlap = !pair->is_dropped && pair->events != HM_IS_PARTED && hm_is_solid(a_of(j, pair)) &&
                           hm_is_solid(b_of(j, pair));
        if (pair->is_overlapping && can_overlap && still_overlaps(j, place))
            continue;
        pair->events = pair->is_overlapping ? HM_ENDS_FIRST : 0;
        pair->is_overlapping = pair->has_witness = false;
        add_if(&j->apart, place, !pair->is_dropped);
    }
}

static void judge_overlapping(judging *j) {
    pair_list doubtful = {j->overlapping.places, 0};
    for (int i = 0; i < j->overlapping.count; i++) {
        fetch_collider_ahead(j, &j->overlapping, i);
        int place = j->overlapping.places[i];
        hm_pair *pair = j->pairs + place;
        j->impacts[place] = (hm_impact){.started_inside = true};
        pair->events = HM_STAYS, pair->gap = 0;
        add_if(&doubtful, place,
               !pair->has_witness || !hm_check_witness(pair, a_of(j, pair), b_of(j, pair), j->impacts + place));
    }
    for (int i = 0; i < doubtful.count; i++) {
        hm_pair *pair = j->pairs + doubtful.places[i];
        pair->is_overlapping = hm_find_witness(pair, a_of(j, pair), b_of(j, pair), j->impacts + doubtful.places[i]);
        pair->events = pair->is_overlapping ? HM_STAYS : HM_ENDS_LAST;
    }
}

static bool has_changed(const hm_world_state *state, int slot) {
    return state->drifts.items[slot].step == state->step + 1 && state->drifts.items[slot].is_changed;
}

/// For a pair that was apart, and may have met. gap is a lower bound at the end.
static void sweep(const judging *j, int place, float gap) {
    hm_pair *pair = j->pairs + place;
    hm_impact *impact = j->impacts + place, at_end = {.time = 1};
    const hm_collider *a_end = a_of(j, pair), *b_end = b_of(j, pair);
    hm_moving_body a, b;
    bool moves = get_starts(j->state, pair->key, &a, &b);
    bool is_changed = has_changed(j->state, hm_key_a(pair->key)) || has_changed(j->state, hm_key_b(pair->key));
    if (!moves && !is_changed)
        return;
    bool hits = is_changed ? hm_sweep(&a.start, &a.motion, &b.start, &b.motion, impact)
                           : hm_sweep_apart(&a.start, &a.motion, &b.start, &b.motion, impact);
    pair->is_overlapping = gap <= 0 && (hits || moves) && hm_find_witness(pair, a_end, b_end, &at_end);
    if (pair->is_overlapping && !hits) {
        // The end pose is the body's own, which rounding can set apart from where a sweep ends.
        hm_contact contact = {.depth = 0};
        hm_collide(a_end, b_end, &contact);
        at_end.normal = contact.normal;
        *impact = at_end;
    }
    pair->events |= pair->is_overlapping ? HM_BEGINS : hits ? HM_BEGINS | HM_ENDS_LAST : 0;
}

/// To meet, two bodies have to close the gap that they started with, and then open the one that they end with. So
/// they have not met if the second is more than the first fell short by.
static void judge_apart(judging *j) {
    const hm_index_item *items = j->state->index.items.items;
    float shortfalls[HM_MAX_JUDGED];
    pair_list near = {j->apart.places, 0}, nearer = near;
    for (int i = 0; i < j->apart.count; i++) {
        fetch_collider_ahead(j, &j->apart, i);
        int place = j->apart.places[i];
        hm_pair *pair = j->pairs + place;
        const hm_collider *a = a_of(j, pair), *b = b_of(j, pair);
        float gap = hm_gap_between_discs(a, b), shortfall = -pair->gap;
        HM_PREFETCH(items + hm_key_b(j->pairs[j->apart.places[place_ahead(i, j->apart.count)]].key));
        bool is_dropped = !hm_bounds_meet(items[hm_key_a(pair->key)].bounds, items[hm_key_b(pair->key)].bounds);
        shortfalls[place] = shortfall, pair->gap = greater(gap, 0), pair->is_dropped = is_dropped;
        add_if(&near, place, (gap <= shortfall) & !is_dropped & (int)hm_is_solid(a) & (int)hm_is_solid(b));
    }
    hm_closer_gap_function *closer_gap = HM_DISPATCH(hm_closer_gap);
    for (int i = 0; i < near.count; i++) {
        int place = near.places[i];
        hm_pair *pair = j->pairs + place;
        float gap = closer_gap(&j->state->masks, a_of(j, pair), b_of(j, pair), shortfalls[place]);
        pair->gap = greater(gap, pair->gap);
        add_if(&nearer, place, pair->gap <= shortfalls[place]);
    }
    for (int i = 0; i < nearer.count; i++)
        sweep(j, nearer.places[i], j->pairs[nearer.places[i]].gap);
}

static hm_tally tally(const judging *j, int count) {
    hm_tally made = {0};
    for (int i = 0; i < count; i++) {
        unsigned events = j->pairs[i].events;
        made.pairs += !j->pairs[i].is_dropped;
        made.early += (events & HM_STAYS) != 0;
        if (HM_UNLIKELY(events & ~HM_STAYS)) {
            bool begins = events & HM_BEGINS, begins_late = begins && j->impacts[i].time > 0;
            made.early += ((events & HM_ENDS_FIRST) != 0) + (begins && !begins_late);
            made.late += begins_late + ((events & HM_ENDS_LAST) != 0);
        }
    }
    return made;
}

hm_tally hm_judge(const hm_world_state *state, hm_pair *pairs, int count, hm_impact *impacts) {
    uint16_t places[3][HM_MAX_JUDGED + 1];
    judging j = {state, pairs, impacts, {places[0], 0}, {places[1], 0}, {places[2], 0}};
    sort_out(&j, count);
    judge_changed(&j);
    judge_overlapping(&j);
    judge_apart(&j);
    return tally(&j, count);
}
