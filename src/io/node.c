#include "io/node.h"

hm_node *hm_node_add(hm_document *document, hm_node *parent, hm_node_kind kind, const char *name, const char *text,
                     int place) {
    if (++document->node_count > HM_MAX_NODES)
        hm_fail_too_many(document);
    size_t name_size = strlen(name) + 1, text_size = strlen(text) + 1;
    hm_node *node = hm_load_scratch(document->load, (uint64_t)sizeof *node + name_size + text_size);
    if (!node)
        return NULL;
    char *strings = (char *)(node + 1);
    *node = (hm_node){.document = document, .parent = parent, .kind = kind, .place = place};
    node->name = memcpy(strings, name, name_size);
    node->text = memcpy(strings + name_size, text, text_size);
    if (!parent)
        return document->root = node;
    *(parent->last ? &parent->last->next : &parent->first) = node;
    return parent->last = node;
}

bool hm_fail_at_line(const hm_document *document, hm_status status, int line, int column, const char *cause) {
    if (column)
        return hm_load_fail(document->load, status, document->path, "line %d, column %d: %s", line, column, cause);
    return hm_load_fail(document->load, status, document->path, "line %d: %s", line, cause);
}

bool hm_fail_too_deep(const hm_document *document, int line) {
    return hm_load_fail(document->load, HM_OVER_LIMIT, document->path,
                        "line %d: nesting is deeper than the limit of %d", line, HM_MAX_DEPTH);
}

bool hm_fail_too_many(const hm_document *document) {
    return hm_load_fail(document->load, HM_OVER_LIMIT, document->path, "it has more than the limit of %d values",
                        HM_MAX_NODES);
}

/// Appends the way to a JSON node, such as "layers[2].data".
static void append_route(const hm_node *node, hm_excerpt *route) {
    if (!node->parent)
        return;
    append_route(node->parent, route);
    char longer[2 * sizeof route->text + 16];
    if (node->parent->kind == HM_NODE_ARRAY)
        (void)snprintf(longer, sizeof longer, "%s[%d]", route->text, node->place);
    else
        (void)snprintf(longer, sizeof longer, "%s%s%s", route->text, *route->text ? "." : "",
                       hm_excerpt_of(node->name).text);
    *route = hm_excerpt_of(longer);
}

bool hm_node_fail(const hm_node *node, const char *format, ...) {
    const hm_document *document = node->document;
    char cause[sizeof document->load->error.message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (!hm_node_is_json(node))
        return hm_fail_at_line(document, HM_BAD_FILE, node->place, 0, cause);
    hm_excerpt route = {""};
    append_route(node, &route);
    // The cause matters more than the way to it.
    bool has_room = strlen(route.text) + strlen(cause) < sizeof cause - sizeof route.text / 2;
    return hm_load_fail(document->load, HM_BAD_FILE, document->path, "%s%s%s", has_room ? route.text : "",
                        has_room && *route.text ? ": " : "", cause);
}

static hm_node *find_named(hm_node *node, const char *name) {
    while (node && !hm_text_is(node->name, name))
        node = node->next;
    return node;
}

hm_node *hm_get_child(const hm_node *node, const char *name) { return node ? find_named(node->first, name) : NULL; }

hm_node *hm_need_child(const hm_node *node, const char *name) {
    hm_node *child = hm_get_child(node, name);
    if (node && !child)
        hm_node_fail(node, "\"%s\" is missing", name);
    return child;
}

const hm_node *hm_first_item(const hm_node *node, const char *list_name, const char *element_name) {
    if (!node || !hm_node_is_json(node))
        return hm_get_child(node, element_name);
    const hm_node *list = hm_get_child(node, list_name);
    if (list && list->kind != HM_NODE_ARRAY && list->kind != HM_NODE_OBJECT)
        hm_node_fail(list, "it should be a list");
    return list ? list->first : NULL;
}

const hm_node *hm_next_item(const hm_node *item) {
    if (!hm_load_is_ok(item->document->load))
        return NULL;
    return hm_node_is_json(item) ? item->next : find_named(item->next, item->name);
}

static bool fail_kind(const hm_node *node, const char *expected) {
    const char *text = hm_skip_spaces(node->text);
    if (!*text)
        return hm_node_fail(node, "%s should be %s", hm_excerpt_of(node->name).text, expected);
    return hm_node_fail(node, "%s should be %s, not \"%s\"", hm_excerpt_of(node->name).text, expected,
                        hm_excerpt_of(text).text);
}

static bool is_in_range(const hm_node *node, double number, double most) {
    return fabs(number) <= most || hm_node_fail(node, "%s is out of range: %g", hm_excerpt_of(node->name).text, number);
}

double hm_as_number(const hm_node *node, double fallback) {
    if (!node)
        return fallback;
    double number = node->number;
    if (node->kind != HM_NODE_NUMBER) {
        const char *end = hm_scan_number(hm_skip_spaces(node->text), &number);
        if (!end || *hm_skip_spaces(end))
            return fail_kind(node, "a number"), fallback;
    }
    return is_in_range(node, number, UINT32_MAX) ? number : fallback;
}

int hm_as_int(const hm_node *node, int fallback) {
    double number = hm_as_number(node, fallback);
    return node && is_in_range(node, number, HM_MAX_INT) ? hm_round(number) : fallback;
}

void hm_as_numbers(const hm_node *node, double *numbers, int count) {
    static const char PUNCTUATION[] = "{}, \t\n";
    if (!node)
        return;
    const char *text = node->text;
    for (int i = 0; i < count && text; i++) {
        double number = 0;
        text = hm_scan_number(text + strspn(text, PUNCTUATION), &number);
        if (text && is_in_range(node, number, HM_MAX_INT))
            numbers[i] = number;
    }
    if (!text || text[strspn(text, PUNCTUATION)])
        fail_kind(node, count == 2 ? "two numbers" : "four numbers");
}

const char *hm_get_text(const hm_node *node, const char *name, const char *fallback) {
    const hm_node *child = hm_get_child(node, name);
    if (child && hm_node_is_json(child) && (child->kind == HM_NODE_OBJECT || child->kind == HM_NODE_ARRAY))
        return fail_kind(child, "text"), fallback;
    return child ? child->text : fallback;
}

bool hm_get_bool(const hm_node *node, const char *name, bool fallback) {
    const hm_node *child = hm_get_child(node, name);
    if (!child)
        return fallback;
    if (child->kind == HM_NODE_BOOL || hm_is_word(child->text, "true") || hm_is_word(child->text, "false"))
        return hm_is_word(child->text, "true");
    if (child->kind != HM_NODE_NUMBER && !hm_is_digit(*hm_skip_spaces(child->text)))
        return fail_kind(child, "true or false"), fallback;
    return hm_as_number(child, fallback) != 0;
}

double hm_get_number(const hm_node *node, const char *name, double fallback) {
    return hm_as_number(hm_get_child(node, name), fallback);
}

int hm_get_int(const hm_node *node, const char *name, int fallback) {
    return hm_as_int(hm_get_child(node, name), fallback);
}

int hm_need_int(const hm_node *node, const char *name, int least, int most) {
    const hm_node *child = hm_need_child(node, name);
    int value = hm_as_int(child, least);
    if (value >= least && value <= most)
        return value;
    hm_node_fail(child, "%s is %d, not from %d to %d", name, value, least, most);
    return least;
}
