// The bodies nearest a collider. Once enough are found, the furthest of them limits the rest of the search.
#include "query/pair.h"
#include "world/cast.h"

typedef struct nearest_query {
    const hm_world_state *state;
    hm_filter filter;
    const hm_collider *collider;
    double limit;
    hm_ranking ranking;
} nearest_query;

/// More than the distance of any body that can still gain a place: one that ties may, by its id.
static double cutoff(const nearest_query *query) {
    // From very far off, a distance is not exact and depends on its limit, which must then not follow the search.
    const double exact_range = 0x1p25;
    const hm_ranking *ranking = &query->ranking;
    return ranking->count < ranking->capacity || ranking->nearby->distance > exact_range
               ? query->limit
               : hm_min(ranking->nearby->distance + HM_TOUCH_DEPTH, query->limit);
}

static double offer_if_near(int slot, void *context) {
    nearest_query *query = context;
    const hm_ranking *ranking = &query->ranking;
    const hm_body_head *head = query->state->heads.items + slot;
    bool is_full = ranking->count >= ranking->capacity;
    bool cannot_win = is_full && ranking->nearby->distance == 0 && head->id > ranking->nearby->body.id;
    if (!cannot_win && hm_is_seen(query->state, slot, &query->filter)) {
        double limit = cutoff(query);
        double distance = hm_distance(query->collider, &query->state->placements.items[slot].collider, limit);
        if (distance < limit)
            hm_ranking_offer(&query->ranking, &(hm_hit){.body = {head->id}, .impact.time = distance});
    }
    return ranking->count < ranking->capacity ? query->limit : ranking->nearby->distance;
}

int hm_world_nearest(const hm_world *world, const hm_collider *collider, double limit, const hm_filter *filter,
                     hm_nearby *nearest, int capacity) {
    if (!world || !hm_is_solid(collider) || !(limit > 0) || !nearest || capacity <= 0)
        return 0;
    const hm_world_state *state = &world->state;
    nearest_query query = {state, hm_filter_or_all(filter), collider, limit, {.nearby = nearest, .capacity = capacity}};
    hm_path still = hm_path_of(collider, &HM_AT_REST);
    hm_bounds area = hm_path_bounds(&still);
    hm_index_search_nearest(&state->index, query.filter.layers, &area, limit, offer_if_near, &query);
    int count = hm_min_int(hm_ranking_finish(&query.ranking), capacity);
    for (hm_nearby *found = nearest; found < nearest + count; found++) {
        int slot = hm_slot_of(state, found->body);
        found->user_data = state->heads.items[slot].user_data;
        found->point = hm_nearest_point(collider, &state->placements.items[slot].collider);
    }
    return count;
}
