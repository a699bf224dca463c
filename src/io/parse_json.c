// JSON, through jansson.
#include "io/document.h"

#include "io/json_pack.h"
#include "io/json_text.h"

#if HM_HAS_JANSSON
#include "io/shared/json_hint.h"

#include <jansson.h>
#include <stdlib.h>

/// About what jansson takes for one value. It cannot use our allocator, so its need is checked beforehand.
enum { JANSSON_VALUE_BYTES = 128 };

/// Whether the JSON string that starts at quote, which may be NULL, is name.
static bool is_key(const char *quote, const char *name) {
    return quote && strncmp(quote + 1, name, strlen(name)) == 0 && quote[strlen(name) + 1] == '"';
}

static void pack_if_listed(const hm_document *document, const char *owner, const char *key, char *colon) {
    char *open = colon + (hm_skip_spaces(colon + 1) - colon);
    for (const hm_packed_list *list = document->packed_lists; list->name && *open == '['; list++) {
        if (list->attribute || !is_key(key, list->name) || !is_key(owner, list->owner))
            continue;
        if (list->fields)
            hm_json_pack_records(open, list->fields);
        else
            hm_json_pack_numbers(open);
    }
}

/// Packs lists, and refuses what is too deep or too large before jansson spends stack or memory on it.
static bool prepare(hm_document *document, char *text) {
    int depth = 0, line = 1, value_count = 1;
    // For each depth, the latest key. In an array, that is the array's own.
    const char *keys[HM_MAX_DEPTH + 1] = {NULL}, *string = NULL;
    char *next = text;
    for (; *next && value_count <= HM_MAX_NODES; next++) {
        if (*next == '"') {
            string = next;
            next = hm_json_skip_string(next);
        } else if (*next == ':' && depth) {
            keys[depth] = string;
            pack_if_listed(document, keys[depth - 1], string, next);
        } else if ((*next == '[' || *next == '{') && depth < HM_MAX_DEPTH) {
            keys[depth + 1] = keys[depth];
        }
        line += *next == '\n';
        value_count += *next == ',' || *next == '[' || *next == '{';
        depth += (*next == '[' || *next == '{') - (depth && (*next == ']' || *next == '}'));
        if (depth > HM_MAX_DEPTH)
            return hm_fail_too_deep(document, line);
    }
    if (value_count > HM_MAX_NODES)
        return hm_fail_too_many(document);
    return hm_load_has_room(document->load, (uint64_t)value_count * JANSSON_VALUE_BYTES + (uint64_t)(next - text));
}

/// jansson aborts on a number in a locale whose decimal point has several bytes.
static json_t *load_in_c_locale(const char *text, size_t flags, json_error_t *error) {
#ifdef _WIN32
    return json_loads(text, flags | JSON_DECODE_INT_AS_REAL, error);
#else
    locale_t previous = hm_enter_c_locale();
    if (!previous)
        return NULL;
    json_t *value = json_loads(text, flags | JSON_DECODE_INT_AS_REAL, error);
    hm_leave_c_locale(previous);
    return value;
#endif
}

static void add_number(hm_document *document, hm_node *parent, const char *name, double number, int index) {
    // Names are sometimes written as bare numbers.
    char text[16] = "";
    if (number == floor(number) && fabs(number) <= HM_MAX_INT)
        (void)snprintf(text, sizeof text, "%d", (int)number);
    hm_node *node = hm_node_add(document, parent, HM_NODE_NUMBER, name, text, index);
    if (node)
        node->number = number;
}

static const char *unmarked(const char *key) { return strchr(key, ':') + 1; }

/// Whether an object with marked keys is Aseprite's hash of frames. It gives all cells of a Sprite Grid one key.
static bool is_aseprite_hash(const hm_node *node, json_t *object) {
    if (!node->parent || node->parent->parent || !hm_text_is(node->name, "frames"))
        return false;
    json_t *frame = json_object_iter_value(json_object_iter(object));
    for (void *member = json_object_iter(frame); member; member = json_object_iter_next(frame, member))
        if (hm_text_is(unmarked(json_object_iter_key(member)), "duration"))
            return true;
    return false;
}

/// A new object with plain keys, each with its last value. Warns of every repeat. NULL once the load has failed.
static json_t *merge_repeats(hm_document *document, json_t *object) {
    json_t *merged = json_object();
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member)) {
        const char *key = json_object_iter_key(member);
        if (json_object_get(merged, unmarked(key))) {
            char *comma;
            int line = (int)strtol(key, &comma, 10);
            hm_fail_at_line(document, HM_BAD_FILE, line, (int)strtol(comma + 1, NULL, 10),
                            "this key is repeated, so its earlier value is left out");
            hm_downgrade_to_warning(document->load);
        }
        if (json_object_set(merged, unmarked(key), json_object_iter_value(member)) != 0) {
            hm_load_fail(document->load, HM_OUT_OF_MEMORY, document->path, "out of memory");
            json_decref(merged);
            return NULL;
        }
    }
    return merged;
}

static void add_value(hm_document *document, hm_node *parent, const char *name, json_t *value, int index,
                      bool has_marks);

static void add_members(hm_document *document, hm_node *node, json_t *object, bool has_marks) {
    bool keeps_repeats = has_marks && is_aseprite_hash(node, object);
    json_t *members = has_marks && !keeps_repeats ? merge_repeats(document, object) : json_incref(object);
    for (void *member = json_object_iter(members); member && hm_load_is_ok(document->load);
         member = json_object_iter_next(members, member)) {
        const char *key = json_object_iter_key(member);
        if (!json_is_null(json_object_iter_value(member)))
            add_value(document, node, keeps_repeats ? unmarked(key) : key, json_object_iter_value(member), 0,
                      has_marks);
    }
    json_decref(members);
}

/// has_marks is whether the text went through hm_json_mark_keys.
static void add_value(hm_document *document, hm_node *parent, const char *name, json_t *value, int index,
                      bool has_marks) {
    if (json_is_number(value)) {
        add_number(document, parent, name, json_number_value(value), index);
    } else if (json_is_array(value)) {
        hm_node *node = hm_node_add(document, parent, HM_NODE_ARRAY, name, "", index);
        for (size_t i = 0; i < json_array_size(value) && hm_load_is_ok(document->load); i++)
            add_value(document, node, "", json_array_get(value, i), (int)i, has_marks);
    } else if (json_is_object(value)) {
        hm_node *node = hm_node_add(document, parent, HM_NODE_OBJECT, name, "", index);
        if (node)
            add_members(document, node, value, has_marks);
    } else if (json_is_boolean(value)) {
        hm_node_add(document, parent, HM_NODE_BOOL, name, json_is_true(value) ? "true" : "false", index);
    } else {
        hm_node_add(document, parent, HM_NODE_TEXT, name, json_is_null(value) ? "null" : json_string_value(value),
                    index);
    }
}

static bool fail_parse(hm_document *document, const char *text, const json_error_t *error) {
    if (!*error->text || json_error_code(error) == json_error_out_of_memory)
        return hm_load_fail(document->load, HM_OUT_OF_MEMORY, document->path, "out of memory");
    char cause[2 * sizeof error->text];
    bool is_cut = json_error_code(error) == json_error_premature_end_of_input;
    const char *hint = hm_json_hint(text, error);
    (void)snprintf(cause, sizeof cause, "%s: %s", is_cut ? "the JSON is cut short" : "bad JSON",
                   hint ? hint : error->text);
    return hm_fail_at_line(document, HM_BAD_FILE, error->line, error->column, cause);
}

/// NULL once the load has failed.
static json_t *load_with_marks(hm_document *document, char *text) {
    // Faults are sought in the text as it is, since marks would move their columns.
    json_error_t error = {0};
    json_t *value = load_in_c_locale(text, 0, &error);
    if (!value)
        return fail_parse(document, text, &error), NULL;
    json_decref(value);
    char *marked = hm_json_mark_keys(document->load, text);
    value = marked ? load_in_c_locale(marked, 0, &error) : NULL;
    if (!value)
        hm_load_fail(document->load, HM_OUT_OF_MEMORY, document->path, "out of memory");
    hm_load_release(document->load, marked);
    return value;
}

static void parse(hm_document *document, char *text) {
    json_error_t error = {0};
    json_t *value = load_in_c_locale(text, JSON_REJECT_DUPLICATES, &error);
    bool has_repeats = !value && json_error_code(&error) == json_error_duplicate_key;
    if (has_repeats)
        value = load_with_marks(document, text);
    else if (!value)
        fail_parse(document, text, &error);
    if (value)
        add_value(document, NULL, "", value, 0, has_repeats);
    json_decref(value);
}

bool hm_parse_json(hm_document *document, char *text) {
    document->syntax = HM_SYNTAX_JSON;
    // Aseprite and its fork escape only quotes and backslashes, though user data may have tabs and several lines.
    bool is_lax = strstr(text, "aseprite") || strstr(text, "LibreSprite");
    char *strict = is_lax ? hm_json_escape_controls(document->load, text) : text;
    if (strict && prepare(document, strict))
        parse(document, strict);
    hm_load_release(document->load, is_lax ? strict : NULL);
    return hm_load_is_ok(document->load);
}

#else
bool hm_parse_json(hm_document *document, char *text) {
    (void)text;
    return hm_load_fail(document->load, HM_BAD_FILE, document->path,
                        "it is JSON, but hitmask-io was built without jansson");
}
#endif
