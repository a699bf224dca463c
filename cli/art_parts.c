#include "cli/art_parts.h"
#include "cli/files.h"
#include "cli/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { NAMES_TO_LIST = 8 };

bool explain(art *source, const char *format, ...) {
    size_t length = strlen(source->problem);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(source->problem + length, sizeof source->problem - length, format, arguments);
    va_end(arguments);
    return false;
}

static int count_parts(const art *source) {
    return source->map ? source->map->all_layer_count : source->atlas->frame_count;
}

const char *part_name(const art *source, int index) {
    if (source->map)
        return source->map->all_layers[index]->name;
    const hm_frame *frame = source->atlas->frames[index];
    return frame->shape.kind == HM_SHAPE_NONE ? NULL : frame->name;
}

static const char *part_word(const art *source) {
    return !source->map ? "frame" : source->settings.all_layers ? "layer" : "tile layer";
}

/// -1 unless the text is a number of up to nine digits.
static long parse_digits(const char *text) {
    size_t length = strlen(text);
    return length > 0 && length < 10 && strspn(text, "0123456789") == length ? strtol(text, NULL, 10) : -1;
}

/// By name, or else by number. -1 if there is none.
static int find_part(const art *source, const char *name) {
    for (int i = 0; i < count_parts(source); i++)
        if (part_name(source, i) && strcmp(part_name(source, i), name) == 0)
            return i;
    long index = parse_digits(name);
    return index >= 0 && index < count_parts(source) && part_name(source, (int)index) ? (int)index : -1;
}

static int count_tags(const art *source) { return source->atlas ? source->atlas->animation_count : 0; }

static bool list_parts(art *source) {
    int listed = 0;
    for (int i = 0; i < count_parts(source) && listed <= NAMES_TO_LIST; i++) {
        if (!part_name(source, i))
            continue;
        if (listed == NAMES_TO_LIST)
            explain(source, " and more");
        else
            explain(source, "%s'%s'", listed ? ", " : "; it has ", part_name(source, i));
        listed++;
    }
    for (int i = 0; i < count_tags(source) && i < NAMES_TO_LIST; i++)
        explain(source, "%s'%s'", i ? ", " : "; its tags are ", source->atlas->animations[i]->name);
    if (count_tags(source) > NAMES_TO_LIST)
        explain(source, " and more");
    return false;
}

static void choose(art *source, int index) {
    source->chosen = grow_array(source->chosen, source->chosen_count, sizeof *source->chosen);
    source->chosen[source->chosen_count++] = index;
}

static bool refuse_name(art *source, const char *name) {
    explain(source, "%s: no %s%s named '%s'", source->path, part_word(source), count_tags(source) ? " or tag" : "",
            name);
    for (int i = 0; source->map && !source->settings.all_layers && i < source->map->object_count; i++)
        if (strcmp(source->map->objects[i]->layer_name, name) == 0)
            return explain(source, "; that is an object layer, which needs --all-layers");
    suggestion guess = {.word = name};
    for (int i = 0; i < count_parts(source); i++)
        if (part_name(source, i))
            suggestion_offer(&guess, part_name(source, i));
    for (int i = 0; i < count_tags(source); i++)
        suggestion_offer(&guess, source->atlas->animations[i]->name);
    return guess.best ? explain(source, "; did you mean '%s'?", guess.best) : list_parts(source);
}

static bool choose_named(art *source, const char *name) {
    int index = find_part(source, name);
    if (index < 0)
        return refuse_name(source, name);
    choose(source, index);
    return true;
}

/// The index of the frame that shows at a time, or -1 with the cause.
static int find_frame_at(art *source, const hm_animation *tag, long milliseconds) {
    const hm_frame *frame = hm_atlas_frame_at(source->atlas, tag, (double)milliseconds / 1000, NULL);
    if (frame && part_name(source, frame->index))
        return frame->index;
    explain(source, "%s: '%s' shows a frame that is missing", source->path, source->part);
    return -1;
}

static bool choose_tag(art *source, const hm_animation *tag) {
    int start = find_frame_at(source, tag, 0);
    if (start < 0)
        return false;
    for (int i = tag->first; i <= tag->last && i < count_parts(source); i++) {
        if (i == start)
            source->tag_start = source->chosen_count;
        if (i >= 0 && part_name(source, i))
            choose(source, i);
    }
    source->tag = tag;
    source->sprite_count = source->chosen_count;
    return true;
}

/// "walk", "walk@250", or "@250" for all the frames in a loop.
static bool choose_animation(art *source) {
    const hm_animation *tag = hm_atlas_find_animation(source->atlas, source->part);
    if (tag)
        return choose_tag(source, tag);
    const char *mark = strrchr(source->part, '@');
    long milliseconds = mark ? parse_digits(mark + 1) : -1;
    if (milliseconds < 0)
        return refuse_name(source, source->part);
    char *name = format_text("%.*s", (int)(mark - source->part), source->part);
    tag = hm_atlas_find_animation(source->atlas, name);
    free(name);
    if (!tag && mark != source->part)
        return refuse_name(source, source->part);
    int index = find_frame_at(source, tag, milliseconds);
    if (index >= 0)
        choose(source, index);
    return index >= 0;
}

/// "ground+walls".
static bool choose_joined_layers(art *source) {
    bool found = true;
    for (const char *next = source->part; found && next;) {
        size_t length = strcspn(next, "+");
        char *name = format_text("%.*s", (int)length, next);
        found = choose_named(source, name);
        free(name);
        next = next[length] ? next + length + 1 : NULL;
    }
    return found;
}

bool choose_parts(art *source) {
    source->sprite_count = 1;
    source->chosen_count = source->tag_start = 0;
    source->tag = NULL;
    if (!source->atlas && !source->map)
        return !source->part ||
               explain(source, "%s: a still image has no part '%s' without a grid", source->path, source->part);
    if (source->part && find_part(source, source->part) < 0)
        return source->map ? choose_joined_layers(source) : choose_animation(source);
    if (source->part)
        return choose_named(source, source->part);
    for (int i = 0; i < count_parts(source); i++)
        if (part_name(source, i))
            choose(source, i);
    source->sprite_count = source->chosen_count;
    return true;
}

bool ask_for_one_part(art *source) {
    if (source->sprite_count == 0)
        return explain(source, "%s: it has no %s", source->path, part_word(source));
    explain(source, "%s: name one %s, as in %s#NAME", source->path, part_word(source), hm_base_name(source->path));
    return list_parts(source);
}
