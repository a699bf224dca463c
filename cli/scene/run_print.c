#include "cli/report.h"
#include "cli/scene/run.h"
#include "cli/text.h"

#include <inttypes.h>

static const char *const EVENT_NAMES[EVENT_KIND_COUNT] = {"begin", "stay", "end", "hit"};

/// A body's name and layer, or those of a shot's emitter.
static const char *subject_of(const stage *set, const event *news, int *layer) {
    if (news->kind == EVENT_HIT) {
        const scene_emitter *emitter = &set->script.emitters[set->shots[news->a].emitter];
        *layer = emitter->layer;
        return emitter->name;
    }
    *layer = set->script.bodies[news->a].layer;
    return set->script.bodies[news->a].name;
}

static bool has_normal(const event *news) { return news->impact.normal.x != 0 || news->impact.normal.y != 0; }

static void print_event_json(const play *game, const event *news) {
    const scene *script = &game->set->script;
    int layer = 0;
    const char *name = subject_of(game->set, news, &layer);
    json_t *line =
        json_pack("{ss si so ss ss? s[ss]}", "type", EVENT_NAMES[news->kind], "step", game->step, "time",
                  to_json_number(news->impact.time), "a", name, "b", news->b < 0 ? NULL : script->bodies[news->b].name,
                  "layers", script->layers[layer], script->layers[news->b_layer]);
    if (news->kind == EVENT_HIT)
        json_object_set_new(line, "shot", json_integer(news->a));
    if (news->kind != EVENT_END)
        json_object_set_new(line, "point", to_json_vec2(news->impact.point));
    if (has_normal(news))
        json_object_set_new(line, "normal", to_json_vec2(news->impact.normal));
    if (news->kind != EVENT_END && news->impact.texel.x >= 0)
        json_object_set_new(line, "texel", json_pack("[ii]", news->impact.texel.x, news->impact.texel.y));
    write_json_line(stdout, line);
}

static void print_event_text(const play *game, const event *news) {
    const scene *script = &game->set->script;
    const hm_impact *impact = &news->impact;
    int layer = 0;
    print("step %-4d %.3f  %-6s", game->step, impact->time, EVENT_NAMES[news->kind]);
    print_name(subject_of(game->set, news, &layer));
    if (news->kind == EVENT_HIT)
        print(" shot %d", news->a);
    print(news->b < 0 ? " and layer " : " and ");
    print_name(news->b < 0 ? script->layers[news->b_layer] : script->bodies[news->b].name);
    if (news->kind != EVENT_END)
        print(" at (%.2f, %.2f)", rounded(impact->point.x, 2), rounded(impact->point.y, 2));
    if (has_normal(news))
        print(", normal (%.2f, %.2f)", rounded(impact->normal.x, 2), rounded(impact->normal.y, 2));
    print("\n");
}

void print_events(const play *game, bool as_json) {
    for (int i = 0; i < game->event_count; i++)
        (as_json ? print_event_json : print_event_text)(game, &game->events[i]);
}

static json_t *score_to_json(score total) {
    return json_pack("{si si si}", "hits", total.hits, "missed", total.missed, "false", total.false_hits);
}

static void print_summary_json(const play *game, const comparison *compared, method played_by) {
    const scene *script = &game->set->script;
    json_t *line =
        json_pack("{ss ss si sI si si}", "type", "summary", "method", METHOD_NAMES[played_by], "steps", script->steps,
                  "seed", (json_int_t)script->seed, "bodies", script->body_count, "shots", game->set->shot_count);
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        json_object_set_new(line, EVENT_NAMES[kind], json_integer(game->totals[kind]));
    if (compared) {
        json_t *scores = json_object();
        for (int by = 0; by < TECHNIQUE_COUNT; by++)
            json_object_set_new(scores, TECHNIQUES[by].key, score_to_json(compared->scores[by]));
        json_object_set_new(scores, METHOD_NAMES[played_by], score_to_json(compared->played));
        json_object_set_new(line, "true_hits", json_integer(compared->true_hits));
        json_object_set_new(line, "compare", scores);
    }
    write_json_line(stdout, line);
}

static void print_score(const char *title, score total) {
    print("  %-20s%8d%8d%8d\n", title, total.hits, total.missed, total.false_hits);
}

static void print_comparison(const play *game, const comparison *compared, method played_by) {
    print("\nOf %d shot%s, %d truly hit.\n  %-20s%8s%8s%8s\n", game->set->shot_count, plural(game->set->shot_count),
          compared->true_hits, "Judged by", "hits", "missed", "false");
    for (int by = 0; by < TECHNIQUE_COUNT; by++)
        print_score(TECHNIQUES[by].title, compared->scores[by]);
    if (played_by != METHOD_WORLD)
        print_score(played_by == METHOD_GL ? "Layer buffer on GL" : "Layer buffer", compared->played);
}

void print_summary(const play *game, const comparison *compared, const options *given) {
    const scene *script = &game->set->script;
    if (given->json) {
        print_summary_json(game, compared, given->method);
        return;
    }
    print_name(script->title ? script->title : game->set->path);
    print("\n  %d step%s, %d %s, %d shot%s, seed %" PRIu32 ", method %s\n  events:", script->steps,
          plural(script->steps), script->body_count, script->body_count == 1 ? "body" : "bodies", game->set->shot_count,
          plural(game->set->shot_count), script->seed, METHOD_NAMES[given->method]);
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        print(" %" PRId64 " %s%c", game->totals[kind], EVENT_NAMES[kind], kind + 1 < EVENT_KIND_COUNT ? ',' : '\n');
    if (compared)
        print_comparison(game, compared, given->method);
}
