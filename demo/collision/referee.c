#include "collision/referee.h"

#include "collision/box.h"
#include "collision/circle.h"
#include "collision/pixel.h"

#include <string.h>

const char *const METHOD_NAMES[METHOD_COUNT] = {"box", "circle", "pixel", "buffer", "sweep"};

bool referee_open(referee *r, hm_rect area, hm_error *error) {
    r->buffer = buffer_create(area, error);
    return r->buffer && sweep_open(&r->sweep, error);
}

void referee_close(referee *r) {
    sweep_close(&r->sweep);
    hm_buffer_destroy(r->buffer);
}

static hm_status run(referee *r, method chosen, const entities *all, hm_rect area, hits *found) {
    found->count = 0;
    switch (chosen) {
    case METHOD_BOX:
        box_find_hits(all, found);
        return HM_OK;
    case METHOD_CIRCLE:
        circle_find_hits(all, found);
        return HM_OK;
    case METHOD_PIXEL:
        pixel_find_hits(all, found);
        return HM_OK;
    case METHOD_BUFFER:
        buffer_paint(r->buffer, area, all);
        buffer_find_hits(r->buffer, all, found);
        return HM_OK;
    default:
        return sweep_find_hits(&r->sweep, all, found);
    }
}

/// Gives a verdict on each hit in claimed that denied lacks. Hits are the same if one entity meets one layer, which is
/// all that the buffer can say. A shot's first hit ends it, and a verdict counts once however many ticks it lasts.
static void judge(referee *r, tally *score, verdict v, const hits *claimed, const hits *denied) {
    unsigned shared[MAX_ENTITIES] = {0}, given[MAX_ENTITIES] = {0};
    bool spent[MAX_ENTITIES] = {0};
    for (int i = 0; denied && i < denied->count; i++)
        shared[denied->items[i].a] |= 1u << denied->items[i].rule;

    for (const hit *h = claimed->items; h < claimed->items + claimed->count; h++) {
        unsigned bit = 1u << h->rule;
        bool applies = !spent[h->a] && !((shared[h->a] | given[h->a]) & bit);
        spent[h->a] = h->a != SHIP_SLOT;
        if (!applies)
            continue;
        given[h->a] |= bit;
        if (r->verdicts[v][h->a] & bit)
            continue;
        score->counts[v]++;
        r->marks[r->next_mark] = (mark){v, h->point, h->normal, MARK_TICKS};
        r->next_mark = (r->next_mark + 1) % MAX_MARKS;
    }
    memcpy(r->verdicts[v], given, sizeof given);
}

/// Ages the marks, and drops the verdicts of entities that have gone.
static void forget(referee *r, const entities *all) {
    for (mark *m = r->marks; m < r->marks + MAX_MARKS; m++)
        if (m->ticks_left > 0)
            m->ticks_left--;
    for (int slot = 0; slot < all->count; slot++) {
        for (verdict v = 0; v < VERDICT_COUNT && r->serials[slot] != all->slots[slot].serial; v++)
            r->verdicts[v][slot] = 0;
        r->serials[slot] = all->slots[slot].serial;
    }
}

hm_status referee_find_hits(referee *r, method chosen, const entities *all, hm_rect area) {
    tally *score = &r->tallies[chosen];
    stopwatch_start(&score->cost);
    hm_status status = run(r, chosen, all, area, &r->found);
    stopwatch_stop(&score->cost);

    const hits *exact = &r->found;
    if (chosen != METHOD_REFERENCE) {
        status = run(r, METHOD_REFERENCE, all, area, &r->exact);
        exact = &r->exact;
    }
    forget(r, all);
    judge(r, score, VERDICT_REAL, exact, NULL);
    judge(r, score, VERDICT_MISSED, exact, &r->found);
    judge(r, score, VERDICT_INVENTED, &r->found, exact);
    return status;
}
