#include "cli/scene/document.h"
#include "cli/text.h"
#include "io/shared/encoding.h"
#include "io/shared/json_hint.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t\n";

/// Starts the problem with the line and column of a place in the text.
static void begin_problem(document *doc, const char *place) {
    int line = 1, column = 1;
    for (const char *at = doc->text; at < place; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + ((*at & 0xc0) != 0x80);
    }
    doc->failed = true;
    snprintf(doc->problem, sizeof doc->problem, "%d:%d: ", line, column);
}

static void add_to_problem(document *doc, const char *text) {
    size_t length = strlen(doc->problem);
    snprintf(doc->problem + length, sizeof doc->problem - length, "%s", text);
}

bool document_parse(document *doc, const char *bytes, size_t size) {
    static const char *const FAULTS[] = {[HM_TEXT_HAS_ZERO] = "not valid JSON: a zero byte",
                                         [HM_TEXT_INVALID] = "not valid JSON: broken text; save the file as UTF-8",
                                         [HM_TEXT_NO_CONVERTER] = "this system's iconv cannot read its encoding"};
    hm_encoding encoding = hm_detect_encoding(bytes, size);
    *doc = (document){.text = allocate_zeroed(size + 1, (size_t)encoding.expansion)};
    hm_text_status status = hm_convert_to_utf8(encoding, size ? bytes : "", size, doc->text);
    if (status != HM_TEXT_OK) {
        begin_problem(doc, doc->text + strlen(doc->text));
        add_to_problem(doc, FAULTS[status]);
        return false;
    }
    json_error_t error;
    doc->root = json_loads(doc->text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    if (doc->root)
        return true;
    const char *hint = hm_json_hint(doc->text, &error);
    begin_problem(doc, hm_json_error_place(doc->text, &error));
    add_to_problem(doc, "not valid JSON: ");
    add_to_problem(doc, !doc->text[strspn(doc->text, BLANKS)] ? "the file is empty" : hint ? hint : error.text);
    add_to_problem(doc, hint == HM_HINT_NO_COMMENTS ? ", so use a \"comment\" key" : "");
    return false;
}

void document_release(document *doc) {
    json_decref(doc->root);
    free(doc->text);
}

node document_root(document *doc) { return (node){.doc = doc, .value = doc->root}; }

node node_member(const node *parent, const char *key) {
    return (node){parent->doc, parent, json_object_get(parent->value, key), key, 0};
}

node node_item(const node *parent, size_t index) {
    return (node){parent->doc, parent, json_array_get(parent->value, index), NULL, index};
}

/// From a place in valid JSON to just past the next mark that is in no string, list or object begun after it.
static const char *skip_past(const char *at, char mark) {
    for (int depth = 0; *at && (depth > 0 || *at != mark); at++) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (*at == '"')
            for (at++; *at != '"'; at++)
                at += *at == '\\';
    }
    return at + (*at != '\0');
}

/// jansson keeps no places, but it keeps the order of keys, so counting commas finds a value again.
static const char *locate(const node *at) {
    const char *place = at->doc->text;
    if (at->parent && !at->value)
        return locate(at->parent);
    if (at->parent) {
        json_t *siblings = at->parent->value;
        size_t before = at->index;
        for (void *key = json_object_iter(siblings); key && strcmp(json_object_iter_key(key), at->key) != 0; before++)
            key = json_object_iter_next(siblings, key);
        for (place = locate(at->parent) + 1; before > 0; before--)
            place = skip_past(place, ',');
        if (at->key)
            place = skip_past(place, ':');
    }
    return place + strspn(place, BLANKS);
}

static void add_path(const node *at) {
    if (!at->parent)
        return;
    add_path(at->parent);
    char *step =
        at->key ? format_text("%s%.100s", at->parent->parent ? "." : "", at->key) : format_text("[%zu]", at->index);
    add_to_problem(at->doc, step);
    free(step);
}

bool node_fail(const node *at, const char *format, ...) {
    if (at->doc->failed)
        return false;
    char cause[sizeof at->doc->problem];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    begin_problem(at->doc, locate(at));
    add_path(at);
    add_to_problem(at->doc, at->parent ? ": " : "");
    add_to_problem(at->doc, cause);
    return false;
}

static bool refuse(const node *at, const char *wanted) {
    if (json_is_number(at->value))
        return node_fail(at, "expected %s, not %.15g", wanted, json_number_value(at->value));
    if (json_is_string(at->value))
        return node_fail(at, "expected %s, not the text \"%.60s\"", wanted, json_string_value(at->value));
    if (json_is_array(at->value))
        return node_fail(at, "expected %s, not a list of %zu", wanted, json_array_size(at->value));
    static const char *const words[] = {
        [JSON_OBJECT] = "an object", [JSON_TRUE] = "true", [JSON_FALSE] = "false", [JSON_NULL] = "null"};
    return at->value && node_fail(at, "expected %s, not %s", wanted, words[json_typeof(at->value)]);
}

node node_required(const node *parent, const char *key) {
    node member = node_member(parent, key);
    if (!member.value)
        node_fail(parent, "the key \"%s\" is missing", key);
    return member;
}

static bool refuse_key(const node *at, const char *const *keys) {
    suggestion guess = {.word = at->key};
    for (const char *const *key = keys; *key; key++)
        suggestion_offer(&guess, *key);
    if (at->doc->failed || guess.best)
        return node_fail(at, "unknown key; did you mean \"%s\"?", guess.best ? guess.best : "");
    node_fail(at, "unknown key; the keys here are");
    for (const char *const *key = keys; *key; key++) {
        add_to_problem(at->doc, key == keys ? " " : ", ");
        add_to_problem(at->doc, *key);
    }
    return false;
}

bool node_is_object_of(const node *at, const char *const *keys) {
    if (!json_is_object(at->value))
        return refuse(at, "an object");
    for (void *entry = json_object_iter(at->value); entry; entry = json_object_iter_next(at->value, entry)) {
        node member = node_member(at, json_object_iter_key(entry));
        const char *const *key = keys;
        while (*key && strcmp(*key, member.key) != 0)
            key++;
        if (!*key && strcmp(member.key, "comment") != 0)
            return refuse_key(&member, keys);
    }
    return true;
}

int node_list_length(const node *at, int max_length) {
    size_t length = json_array_size(at->value);
    if (!json_is_array(at->value))
        refuse(at, "a list");
    if (length <= (size_t)max_length)
        return (int)length;
    node_fail(at, "%zu entries, but the limit is %d", length, max_length);
    return 0;
}

static bool holds_number(const node *at, double low, double high, bool is_whole) {
    double value = json_number_value(at->value);
    if (json_is_number(at->value) && value >= low && value <= high && (!is_whole || value == floor(value)))
        return true;
    if (!at->value)
        return false;
    char wanted[96];
    snprintf(wanted, sizeof wanted, "a %snumber from %.15g to %.15g", is_whole ? "whole " : "", low, high);
    return refuse(at, wanted);
}

double node_number(const node *at, double low, double high, double fallback) {
    return holds_number(at, low, high, false) ? json_number_value(at->value) : fallback;
}

int64_t node_whole(const node *at, int64_t low, int64_t high, int64_t fallback) {
    return holds_number(at, (double)low, (double)high, true) ? (int64_t)json_number_value(at->value) : fallback;
}

bool node_flag(const node *at, bool fallback) {
    return json_is_boolean(at->value) || refuse(at, "true or false") ? json_is_true(at->value) : fallback;
}

const char *node_text(const node *at, const char *fallback) {
    return json_string_length(at->value) > 0 || refuse(at, "some text") ? json_string_value(at->value) : fallback;
}

hm_vec2 node_pair(const node *at, double low, double high, hm_vec2 fallback) {
    if (json_array_size(at->value) != 2 && !refuse(at, "two numbers, as in [4, 2.5]"))
        return fallback;
    node first = node_item(at, 0), second = node_item(at, 1);
    fallback.x = node_number(&first, low, high, fallback.x);
    fallback.y = node_number(&second, low, high, fallback.y);
    return fallback;
}

hm_vec2 node_one_or_pair(const node *at, double low, double high, hm_vec2 fallback) {
    if (json_is_array(at->value))
        return node_pair(at, low, high, fallback);
    return (hm_vec2){node_number(at, low, high, fallback.x), node_number(at, low, high, fallback.y)};
}

double number_at(const node *parent, const char *key, double low, double high) {
    node member = node_member(parent, key);
    return node_number(&member, low, high, 0);
}

int whole_at(const node *parent, const char *key, int low, int high, int fallback) {
    node member = node_member(parent, key);
    return (int)node_whole(&member, low, high, fallback);
}

hm_vec2 pair_at(const node *parent, const char *key, double limit) {
    node member = node_member(parent, key);
    return node_pair(&member, -limit, limit, (hm_vec2){0, 0});
}

const char *text_at(const node *parent, const char *key) {
    node member = node_member(parent, key);
    return node_text(&member, NULL);
}

bool flag_at(const node *parent, const char *key) {
    node member = node_member(parent, key);
    return node_flag(&member, false);
}
