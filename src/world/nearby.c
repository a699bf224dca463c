// Overlap queries: the bodies near a rectangle, under a point, or overlapping a collider.
#include "world/nearby.h"

#include "query/pair.h"
#include "world/cast.h"

typedef struct body_search {
    const hm_world_state *state;
    hm_filter filter;
    hm_body_visitor *visit;
    void *context;
} body_search;

static bool visit_seen(const int *slots, int count, void *context) {
    const body_search *search = context;
    const hm_world_state *state = search->state;
    for (int i = 0; i < count; i++)
        if (hm_is_seen(state, slots[i], &search->filter) &&
            !search->visit((hm_body){state->heads.items[slots[i]].id}, &state->placements.items[slots[i]].collider,
                           search->context))
            return false;
    return true;
}

void hm_world_visit(const hm_world *world, hm_rect area, const hm_filter *filter, hm_body_visitor *visit,
                    void *context) {
    body_search search = {&world->state, hm_filter_or_all(filter), visit, context};
    hm_bounds bounds = hm_bounds_between(hm_v2(area.x, area.y), hm_v2(area.x + area.width, area.y + area.height));
    HM_DISPATCH(hm_index_search_now)(&world->state.index, search.filter.layers, &bounds, visit_seen, &search);
}

typedef struct overlap_query {
    hm_vec2 point;
    const hm_collider *collider; ///< NULL for the point.
    hm_ranking ranking;
} overlap_query;

static bool offer_if_overlapping(hm_body body, const hm_collider *collider, void *context) {
    overlap_query *query = context;
    if (query->collider ? hm_overlap(query->collider, collider) : hm_contains_point(collider, query->point))
        hm_ranking_offer(&query->ranking, &(hm_hit){.body = body});
    return true;
}

int hm_world_pick(const hm_world *world, hm_vec2 point, const hm_filter *filter, hm_body *bodies, int capacity) {
    if (!world || !hm_is_finite(point))
        return 0;
    overlap_query query = {point, NULL, hm_ranking_of(bodies, NULL, capacity)};
    hm_world_visit(world, (hm_rect){point.x, point.y, 0, 0}, filter, offer_if_overlapping, &query);
    return hm_ranking_finish(&query.ranking);
}

int hm_world_overlap(const hm_world *world, const hm_collider *collider, const hm_filter *filter, hm_body *bodies,
                     int capacity) {
    if (!world || !hm_is_solid(collider))
        return 0;
    overlap_query query = {{0, 0}, collider, hm_ranking_of(bodies, NULL, capacity)};
    hm_path still = hm_path_of(collider, &HM_AT_REST);
    hm_vec2 least = hm_path_least(&still);
    hm_rect area = {least.x, least.y, 2 * still.half_size.x, 2 * still.half_size.y};
    hm_world_visit(world, area, filter, offer_if_overlapping, &query);
    return hm_ranking_finish(&query.ranking);
}
