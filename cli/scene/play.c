#include "cli/scene/play.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_CONTACTS = 4096 };

play play_start(stage *set) {
    play game = {.set = set, .volleys = allocate_zeroed((size_t)set->script.emitter_count, sizeof *game.volleys)};
    game.contacts = allocate_zeroed(MAX_CONTACTS, sizeof *game.contacts);
    for (int i = 0, first = 0; i < set->script.emitter_count; i++) {
        int count = (int)emitter_shot_count(&set->script.emitters[i], set->script.steps);
        game.volleys[i] = (volley){.shots = allocate_zeroed((size_t)count, sizeof(int)), .next = first};
        first += count;
    }
    return game;
}

/// Drops the shots that have hit or expired, and fires the new.
static void renew_volley(const play *game, int emitter) {
    volley *flying = &game->volleys[emitter];
    const shot *shots = game->set->shots;
    int kept = 0;
    for (int i = 0; i < flying->count; i++)
        if (isinf(shots[flying->shots[i]].hit_time) && shots[flying->shots[i]].last_step >= game->step)
            flying->shots[kept++] = flying->shots[i];
    while (flying->next < game->set->shot_count && shots[flying->next].emitter == emitter &&
           shots[flying->next].first_step == game->step)
        flying->shots[kept++] = flying->next++;
    flying->count = kept;
}

static int compare_events(const void *first, const void *second) {
    const event *a = first, *b = second;
    if (a->impact.time != b->impact.time)
        return a->impact.time < b->impact.time ? -1 : 1;
    return a->order - b->order;
}

bool play_step(play *game, judge *referee) {
    game->step++;
    game->event_count = 0;
    for (int i = 0; i < game->set->script.emitter_count; i++)
        renew_volley(game, i);
    if (!referee->step(referee, game))
        return false;
    if (game->event_count > 1)
        qsort(game->events, (size_t)game->event_count, sizeof *game->events, compare_events);
    return true;
}

void play_add_event(play *game, event news) {
    news.order = game->event_count;
    game->events = grow_array(game->events, game->event_count, sizeof *game->events);
    game->events[game->event_count++] = news;
    game->totals[news.kind]++;
    if (news.kind == EVENT_HIT)
        game->set->shots[news.a].hit_time = game->step - 1 + news.impact.time;
    if (news.kind == EVENT_BEGIN && game->contact_count < MAX_CONTACTS)
        game->contacts[game->contact_count++] = news.impact.point;
}

void play_release(play *game) {
    for (int i = 0; i < game->set->script.emitter_count; i++)
        free(game->volleys[i].shots);
    free(game->volleys);
    free(game->events);
    free(game->contacts);
}
