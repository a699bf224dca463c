#include "cli/scene/scene.h"
#include "cli/geometry.h"
#include "cli/text.h"

#include <hitmask/parts.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, MAX_RULES = HM_LAYER_COUNT * (HM_LAYER_COUNT + 1) / 2, DEFAULT_LIFE = 120 };
static const double MAX_SPEED = 65536, MAX_DEGREES = 36000;

/// The index of the name that a value gives, or 0 after a mistake.
static int look_up(const node *at, const char *const *names, int count, const char *kind, const char *section) {
    suggestion guess = {.word = node_text(at, "")};
    for (int i = 0; i < count; i++)
        if (strcmp(names[i], guess.word) == 0)
            return i;
    for (int i = 0; i < count; i++)
        suggestion_offer(&guess, names[i]);
    if (guess.best)
        node_fail(at, "no %s is named \"%s\"; did you mean \"%s\"?", kind, guess.word, guess.best);
    else
        node_fail(at, "no %s is named \"%s\"; add it to \"%s\"", kind, guess.word, section);
    return 0;
}

static int layer_named(const scene *result, const node *at) {
    return look_up(at, result->layers, result->layer_count, "layer", "layers");
}

static void read_layers(scene *result, const node *list) {
    for (int i = 0, count = node_list_length(list, HM_LAYER_COUNT); i < count; i++) {
        node item = node_item(list, (size_t)i);
        result->layers[result->layer_count++] = node_text(&item, "");
        if (layer_named(result, &item) != i)
            node_fail(&item, "the layer \"%s\" is listed twice", result->layers[i]);
    }
}

static void read_rules(scene *result, const node *list) {
    result->rule_count = node_list_length(list, MAX_RULES);
    result->rules = allocate_zeroed((size_t)result->rule_count, sizeof *result->rules);
    for (int i = 0; i < result->rule_count; i++) {
        node item = node_item(list, (size_t)i), first = node_item(&item, 0), second = node_item(&item, 1);
        if (json_array_size(item.value) != 2)
            node_fail(&item, "expected two layers, as in [\"shots\", \"rocks\"]");
        int a = layer_named(result, &first), b = layer_named(result, &second);
        if (result->partners[a] & HM_LAYER(b))
            node_fail(&item, "these two layers already have a rule");
        result->rules[i] = (scene_rule){a, b};
        result->partners[a] |= HM_LAYER(b);
        result->partners[b] |= HM_LAYER(a);
    }
}

static void read_sprites(scene *result, const node *table) {
    size_t count = json_object_size(table->value);
    if (!json_is_object(table->value))
        node_fail(table, "expected an object, as in {\"ship\": \"ship.png\"}");
    if (count > SCENE_MAX_SPRITES) {
        node_fail(table, "%zu entries, but the limit is %d", count, SCENE_MAX_SPRITES);
        return;
    }
    result->sprites = allocate_zeroed(count, sizeof *result->sprites);
    for (void *entry = json_object_iter(table->value); entry; entry = json_object_iter_next(table->value, entry)) {
        node member = node_member(table, json_object_iter_key(entry));
        if (strcmp(member.key, "comment") != 0)
            result->sprites[result->sprite_count++] = read_sprite(&member);
    }
}

/// taken maps the names so far to their places in their lists. The caller frees the result.
static char *read_name(const node *at, json_t *taken, const char *stem) {
    node given = node_member(at, "name");
    char *name = given.value ? format_text("%s", node_text(&given, "")) : format_text("%s[%zu]", stem, at->index);
    if (json_object_get(taken, name))
        node_fail(&given, "the name \"%s\" is already in use", name);
    json_object_set_new(taken, name, json_integer((json_int_t)at->index));
    return name;
}

bool body_grows(const scene_body *body) { return body->growth.x != 0 || body->growth.y != 0; }

/// What is 0 but for rounding is 0, so that 0.3 can shrink to nothing by 0.1 a step.
static double grown_axis(double start, double growth, double time) {
    double scale = start + growth * time;
    return fabs(scale) < 1e-12 * fabs(start) ? 0 : scale;
}

hm_vec2 body_scale(const scene_body *body, double time) {
    return vec2(grown_axis(body->pose.scale.x, body->growth.x, time),
                grown_axis(body->pose.scale.y, body->growth.y, time));
}

double body_largest_scale(const scene_body *body, double from, double to) {
    hm_vec2 first = body_scale(body, from), last = body_scale(body, to);
    return fmax(fmax(fabs(first.x), fabs(first.y)), fmax(fabs(last.x), fabs(last.y)));
}

static void check_axis(const node *at, double start, double growth, int steps) {
    node scale = node_member(at, "scale"), rate = node_member(at, "growth");
    double end = grown_axis(start, growth, steps);
    if (growth == 0 && fabs(start) < MIN_SCALE)
        node_fail(&scale, "a scale must be at least 1/1024 in size");
    if (start * end < 0)
        node_fail(&rate, "the scale would change sign in step %.0f of %d; it may shrink to 0, but no further",
                  floor(-start / growth * (1 + 1e-12)) + 1, steps);
    if (fabs(end) > MAX_SCALE)
        node_fail(&rate, "the scale would reach %.15g in %d steps, but the limit is %.0f", end, steps, MAX_SCALE);
}

static scene_body read_body(const scene *result, const node *at, const char *const *sprite_names, json_t *taken) {
    static const char *const keys[] = {"name",     "sprite", "layer",  "position", "angle", "scale",
                                       "velocity", "spin",   "parent", "growth",   NULL};
    node_is_object_of(at, keys);
    node look = node_required(at, "sprite"), layer = node_required(at, "layer"), scale = node_member(at, "scale");
    scene_body body = {.sprite = look_up(&look, sprite_names, result->sprite_count, "sprite", "sprites")};
    body.name = read_name(at, taken, node_text(&look, ""));
    body.layer = layer_named(result, &layer);
    body.pose.position = pair_at(at, "position", MAX_COORDINATE);
    body.pose.angle = to_radians(number_at(at, "angle", -MAX_DEGREES, MAX_DEGREES));
    body.pose.scale = node_one_or_pair(&scale, -MAX_SCALE, MAX_SCALE, vec2(1, 1));
    node growth = node_member(at, "growth");
    body.growth = node_one_or_pair(&growth, -MAX_SCALE, MAX_SCALE, vec2(0, 0));
    check_axis(at, body.pose.scale.x, body.growth.x, result->steps);
    check_axis(at, body.pose.scale.y, body.growth.y, result->steps);
    body.motion.shift = pair_at(at, "velocity", MAX_SPEED);
    body.motion.turn = clamped(number_at(at, "spin", -MAX_DEGREES, MAX_DEGREES) / 180 * PI, -HM_MAX_TURN, HM_MAX_TURN);
    return body;
}

static const scene_body *body_named(const scene *result, const node *at, const json_t *body_names) {
    suggestion guess = {.word = node_text(at, "")};
    const json_t *index = json_object_get(body_names, guess.word);
    if (index)
        return &result->bodies[json_integer_value(index)];
    for (int i = 0; i < result->body_count; i++)
        suggestion_offer(&guess, result->bodies[i].name);
    if (guess.best)
        node_fail(at, "no body is named \"%s\"; did you mean \"%s\"?", guess.word, guess.best);
    else
        node_fail(at, "no body is named \"%s\"; give the parent that \"name\"", guess.word);
    return NULL;
}

/// Brent's cycle detection. Gives a body that is its own ancestor, or NULL if the chain ends.
static const scene_body *find_cycle(const scene_body *body) {
    const scene_body *mark = body;
    for (int links = 1; (body = body->parent) != NULL; links++) {
        if (body == mark)
            return body;
        if ((links & (links - 1)) == 0)
            mark = body;
    }
    return NULL;
}

static void check_chain(const scene *result, const node *list, const scene_body *body) {
    const scene_body *looped = find_cycle(body);
    node item = node_item(list, (size_t)((looped ? looped : body) - result->bodies)), at = node_member(&item, "parent");
    if (looped) {
        node_fail(&at, "the parents form a cycle: \"%s\" would be a part of itself", looped->name);
        return;
    }
    int links = -1;
    double scale = 1;
    for (const scene_body *link = body; link; link = link->parent, links++)
        scale *= body_largest_scale(link, 0, result->steps);
    if (links > HM_MAX_LINKS)
        node_fail(&at, "\"%s\" has a chain of %d parents, but the limit is %d", body->name, links, HM_MAX_LINKS);
    if (scale > MAX_SCALE)
        node_fail(&at, "its scale times its parents' comes to %.15g, but the limit is %.0f", scale, MAX_SCALE);
}

/// A parent may come later in the list than its parts.
static void read_parents(scene *result, const node *list, const json_t *body_names) {
    for (int i = 0; i < result->body_count && !result->doc.failed; i++) {
        node item = node_item(list, (size_t)i), parent = node_member(&item, "parent");
        if (parent.value)
            result->bodies[i].parent = body_named(result, &parent, body_names);
    }
    for (int i = 0; i < result->body_count && !result->doc.failed; i++)
        check_chain(result, list, &result->bodies[i]);
}

static void read_bodies(scene *result, const node *list, json_t *taken) {
    const char *sprite_names[SCENE_MAX_SPRITES];
    for (int i = 0; i < result->sprite_count; i++)
        sprite_names[i] = result->sprites[i].name;
    int count = node_list_length(list, SCENE_MAX_BODIES);
    result->bodies = allocate_zeroed((size_t)count, sizeof *result->bodies);
    for (; result->body_count < count && !result->doc.failed; result->body_count++) {
        node item = node_item(list, (size_t)result->body_count);
        result->bodies[result->body_count] = read_body(result, &item, sprite_names, taken);
    }
}

static scene_emitter read_emitter(const scene *result, const node *at, json_t *taken) {
    static const char *const keys[] = {"name",   "layer", "position", "direction", "spread", "width", "speed",
                                       "radius", "count", "every",    "start",     "stop",   "life",  NULL};
    node_is_object_of(at, keys);
    node layer = node_required(at, "layer"), speed = node_required(at, "speed");
    scene_emitter emitter = {.name = read_name(at, taken, "emitter")};
    emitter.layer = layer_named(result, &layer);
    emitter.position = pair_at(at, "position", MAX_COORDINATE);
    emitter.direction = to_radians(number_at(at, "direction", -MAX_DEGREES, MAX_DEGREES));
    emitter.spread = number_at(at, "spread", 0, 360) / 180 * PI;
    emitter.width = number_at(at, "width", 0, SCENE_MAX_SIZE);
    hm_vec2 speeds = node_one_or_pair(&speed, 0, MAX_SPEED, vec2(0, 0));
    emitter.min_speed = fmin(speeds.x, speeds.y);
    emitter.max_speed = fmax(speeds.x, speeds.y);
    emitter.radius = number_at(at, "radius", 0, SCENE_MAX_SIZE);
    emitter.count = whole_at(at, "count", 1, SCENE_MAX_SHOTS, 1);
    emitter.every = whole_at(at, "every", 1, SCENE_MAX_STEPS, 1);
    emitter.start = whole_at(at, "start", 1, SCENE_MAX_STEPS, 1);
    emitter.stop = whole_at(at, "stop", emitter.start, SCENE_MAX_STEPS, SCENE_MAX_STEPS);
    emitter.life = whole_at(at, "life", 1, SCENE_MAX_STEPS, DEFAULT_LIFE);
    return emitter;
}

static void read_emitters(scene *result, const node *list, json_t *taken) {
    result->emitter_count = node_list_length(list, SCENE_MAX_EMITTERS);
    result->emitters = allocate_zeroed((size_t)result->emitter_count, sizeof *result->emitters);
    for (int i = 0; i < result->emitter_count; i++) {
        node item = node_item(list, (size_t)i);
        result->emitters[i] = read_emitter(result, &item, taken);
    }
}

static hm_rect read_view(const node *at) {
    double values[4] = {0};
    if (at->value && json_array_size(at->value) != 4)
        node_fail(at, "expected [x, y, width, height]");
    for (size_t i = 0; i < 4; i++) {
        node item = node_item(at, i);
        values[i] = node_number(&item, i < 2 ? -MAX_COORDINATE : 1, MAX_COORDINATE, 0);
    }
    return (hm_rect){values[0], values[1], values[2], values[3]};
}

/// The version comes first: a later format's keys would only be unknown.
static bool read_settings(scene *result, const node *root) {
    static const char *const keys[] = {"version", "title",  "steps", "seed",   "view",     "compare",
                                       "sprites", "layers", "rules", "bodies", "emitters", NULL};
    node version = node_member(root, "version");
    if (json_is_number(version.value) && json_number_value(version.value) != VERSION)
        return node_fail(&version, "this hitmask reads version %d, not %.15g", VERSION,
                         json_number_value(version.value));
    if (!node_is_object_of(root, keys))
        return false;
    if (!version.value)
        return node_fail(root, "a scene needs \"version\": %d", VERSION);
    if (!json_is_number(version.value))
        return node_fail(&version, "expected the number %d, without quotes", VERSION);
    node title = node_member(root, "title"), steps = node_required(root, "steps"), seed = node_member(root, "seed");
    node view = node_member(root, "view"), compare = node_member(root, "compare");
    result->title = node_text(&title, NULL);
    result->steps = (int)node_whole(&steps, 1, SCENE_MAX_STEPS, 1);
    result->seed = (uint32_t)node_whole(&seed, 0, UINT32_MAX, 1);
    result->view = read_view(&view);
    result->compares = node_flag(&compare, false);
    return !result->doc.failed;
}

int64_t emitter_shot_count(const scene_emitter *emitter, int steps) {
    int last = emitter->stop < steps ? emitter->stop : steps;
    return last < emitter->start ? 0 : (int64_t)((last - emitter->start) / emitter->every + 1) * emitter->count;
}

/// The limits that no one value shows.
static void check_size(const scene *result, const node *root) {
    int64_t shots = 0;
    double flights = 0;
    for (const scene_emitter *emitter = result->emitters; emitter < result->emitters + result->emitter_count;
         emitter++) {
        shots += emitter_shot_count(emitter, result->steps);
        flights += (double)emitter_shot_count(emitter, result->steps) * fmin(emitter->life, result->steps);
    }
    node emitters = node_member(root, "emitters"), steps = node_member(root, "steps"),
         compare = node_member(root, "compare");
    double moves = flights + (double)result->body_count * result->steps;
    if (shots > SCENE_MAX_SHOTS)
        node_fail(&emitters, "%" PRId64 " shots in %d steps, but the limit is %d", shots, result->steps,
                  SCENE_MAX_SHOTS);
    if (moves > SCENE_MAX_MOVES)
        node_fail(&steps, "bodies and shots would make %.0f moves, but the limit is %d", moves, SCENE_MAX_MOVES);
    if (result->compares && flights * result->body_count > SCENE_MAX_MOVES)
        node_fail(&compare, "the shots' moves times the bodies make %.0f, but the limit is %d",
                  flights * result->body_count, SCENE_MAX_MOVES);
    if (result->compares && result->emitter_count == 0)
        node_fail(&compare, "it compares shots, so the scene needs \"emitters\"");
}

bool scene_parse(scene *result, const char *bytes, size_t size, int steps) {
    *result = (scene){0};
    if (!document_parse(&result->doc, bytes, size))
        return false;
    node root = document_root(&result->doc);
    if (!read_settings(result, &root))
        return false;
    if (steps != -1)
        result->steps = steps;
    node sprites = node_required(&root, "sprites"), layers = node_required(&root, "layers");
    node rules = node_required(&root, "rules"), bodies = node_required(&root, "bodies");
    node emitters = node_member(&root, "emitters");
    json_t *names = json_object();
    read_sprites(result, &sprites);
    read_layers(result, &layers);
    read_rules(result, &rules);
    read_bodies(result, &bodies, names);
    read_parents(result, &bodies, names);
    read_emitters(result, &emitters, names);
    json_decref(names);
    check_size(result, &root);
    return !result->doc.failed;
}

void scene_release(scene *used) {
    for (int i = 0; i < used->body_count; i++)
        free(used->bodies[i].name);
    for (int i = 0; i < used->emitter_count; i++)
        free(used->emitters[i].name);
    free(used->sprites);
    free(used->rules);
    free(used->bodies);
    free(used->emitters);
    document_release(&used->doc);
}
