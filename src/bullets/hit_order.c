// American flag sort on the bullet's index, and insertion sort for short runs.
#include "bullets/hit_order.h"

enum { BUCKETS = 1024, SHORT_RUN = 16 };

HM_INLINE bool comes_before(const hm_hit *a, const hm_hit *b) {
    if (a->index != b->index)
        return a->index < b->index;
    return a->impact.time != b->impact.time ? a->impact.time < b->impact.time : a->body.id < b->body.id;
}

static void insert_each(hm_hit *hits, int count) {
    for (int i = 1; i < count; i++) {
        hm_hit hit = hits[i];
        int place = i;
        for (; place > 0 && comes_before(&hit, hits + place - 1); place--)
            hits[place] = hits[place - 1];
        hits[place] = hit;
    }
}

/// Orders hits by (index - first) >> shift. Not inlined, so that its tables are off the stack during the recursion.
static HM_NOINLINE void distribute(hm_hit *hits, int count, int first, int shift) {
    int next[BUCKETS], ends[BUCKETS] = {0};
    for (int i = 0; i < count; i++)
        ends[(hits[i].index - first) >> shift]++;
    for (int bucket = 0, total = 0; bucket < BUCKETS; bucket++)
        next[bucket] = total, total += ends[bucket], ends[bucket] = total;
    for (int bucket = 0; bucket < BUCKETS; bucket++)
        while (next[bucket] < ends[bucket]) {
            hm_hit *here = hits + next[bucket], *home = hits + next[(here->index - first) >> shift]++;
            hm_hit displaced = *home;
            *home = *here, *here = displaced;
        }
}

void hm_sort_hits(hm_hit *hits, int count, int first, int end) {
    if (count <= SHORT_RUN) {
        insert_each(hits, count);
        return;
    }
    if (end - first == 1) {
        hm_ranking ranking = hm_ranking_of(NULL, hits, count);
        for (int i = 0; i < count; i++) {
            hm_hit hit = hits[i];
            hm_ranking_offer(&ranking, &hit);
        }
        hm_ranking_finish(&ranking);
        return;
    }
    int shift = 0;
    while ((end - first - 1) >> shift >= BUCKETS)
        shift++;
    distribute(hits, count, first, shift);
    for (int start = 0, stop = 0; start < count; start = stop) {
        int bucket = (hits[start].index - first) >> shift, least = first + (bucket << shift);
        while (stop < count && (hits[stop].index - first) >> shift == bucket)
            stop++;
        hm_sort_hits(hits + start, stop - start, least, least + hm_min_int(end - least, 1 << shift));
    }
}
