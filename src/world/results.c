#include "world/results.h"

hm_filter hm_default_filter(void) { return (hm_filter){.layers = HM_ALL_LAYERS}; }

HM_INLINE bool is_before(const hm_hit *a, const hm_hit *b) {
    return a->impact.time != b->impact.time ? a->impact.time < b->impact.time : a->body.id < b->body.id;
}

HM_INLINE hm_hit item_at(const hm_ranking *ranking, int place) {
    if (ranking->hits)
        return ranking->hits[place];
    return ranking->bodies
               ? (hm_hit){.body = ranking->bodies[place]}
               : (hm_hit){.body = ranking->nearby[place].body, .impact.time = ranking->nearby[place].distance};
}

HM_INLINE void set_item(hm_ranking *ranking, int place, const hm_hit *hit) {
    if (ranking->hits)
        ranking->hits[place] = *hit;
    else if (ranking->bodies)
        ranking->bodies[place] = hit->body;
    else
        ranking->nearby[place] = (hm_nearby){.body = hit->body, .distance = hit->impact.time};
}

/// Puts a hit at place, or wherever below it keeps the first count a heap.
static void sift_down(hm_ranking *ranking, int place, int count, const hm_hit *hit) {
    for (int child = 2 * place + 1; child < count; place = child, child = 2 * place + 1) {
        hm_hit later = item_at(ranking, child);
        if (child + 1 < count) {
            hm_hit other = item_at(ranking, child + 1);
            if (is_before(&later, &other))
                later = other, child++;
        }
        if (!is_before(hit, &later))
            break;
        set_item(ranking, place, &later);
    }
    set_item(ranking, place, hit);
}

static void make_heap(hm_ranking *ranking, int count) {
    for (int place = count / 2 - 1; place >= 0; place--) {
        hm_hit hit = item_at(ranking, place);
        sift_down(ranking, place, count, &hit);
    }
}

void hm_ranking_offer(hm_ranking *ranking, const hm_hit *hit) {
    int place = ranking->count++;
    if (place < ranking->capacity) {
        set_item(ranking, place, hit);
        if (ranking->count == ranking->capacity)
            make_heap(ranking, ranking->count);
    } else if (ranking->capacity) {
        hm_hit last = item_at(ranking, 0);
        if (is_before(hit, &last))
            sift_down(ranking, 0, ranking->capacity, hit);
    }
}

int hm_ranking_finish(hm_ranking *ranking) {
    if (ranking->count < ranking->capacity)
        make_heap(ranking, ranking->count);
    for (int end = hm_min_int(ranking->count, ranking->capacity) - 1; end > 0; end--) {
        hm_hit last = item_at(ranking, 0), displaced = item_at(ranking, end);
        set_item(ranking, end, &last);
        sift_down(ranking, 0, end, &displaced);
    }
    return ranking->count;
}
