// XML, through expat.
#include "io/document.h"

#if HM_HAS_EXPAT
#include <expat.h>

#ifdef _MSC_VER
#define HM_THREAD_LOCAL __declspec(thread)
#else
#define HM_THREAD_LOCAL _Thread_local
#endif

/// expat's memory functions take no context.
static HM_THREAD_LOCAL hm_load *current_load;

static void *allocate(size_t size) { return hm_load_scratch(current_load, size); }
static void *resize(void *memory, size_t size) { return hm_load_resize(current_load, memory, size); }
static void release(void *memory) { hm_load_release(current_load, memory); }

typedef struct builder {
    hm_document *document;
    XML_Parser parser;
    int skipped_lines;
    hm_node *open; ///< The innermost element that has not ended.
    int depth;
    int packed_depth;   ///< How deep inside an item of a packed list.
    hm_load_array text; ///< Of chars: what has arrived since the last tag.
} builder;

static int current_line(const builder *state) {
    return state->skipped_lines + (int)XML_GetCurrentLineNumber(state->parser);
}

static bool goes_on(const builder *state) {
    if (!hm_load_is_ok(state->document->load))
        XML_StopParser(state->parser, XML_FALSE);
    return hm_load_is_ok(state->document->load);
}

/// The attribute to keep if an element that starts here is an item of a packed list; otherwise NULL.
static const char *packed_attribute(const builder *state, const char *name) {
    for (const hm_packed_list *list = state->document->packed_lists; state->open && list->name; list++)
        if (list->attribute && hm_text_is(name, list->name) && hm_text_is(state->open->name, list->owner))
            return list->attribute;
    return NULL;
}

static void pack_item(builder *state, const XML_Char **attributes, const char *attribute) {
    while (*attributes && !hm_text_is(*attributes, attribute))
        attributes += 2;
    const char *value = *attributes ? attributes[1] : "0";
    hm_load_append_bytes(state->document->load, &state->text, value, strlen(value));
    hm_load_append_bytes(state->document->load, &state->text, ",", 1);
}

static void XMLCALL start_element(void *context, const XML_Char *name, const XML_Char **attributes) {
    builder *state = context;
    if (++state->depth > HM_MAX_DEPTH)
        hm_fail_too_deep(state->document, current_line(state));
    if (!goes_on(state))
        return;
    const char *attribute = packed_attribute(state, name);
    if (state->packed_depth || attribute) {
        if (!state->packed_depth++)
            pack_item(state, attributes, attribute);
        return;
    }
    int line = current_line(state);
    state->text.count = 0;
    state->open = hm_node_add(state->document, state->open, HM_NODE_OBJECT, name, "", line);
    for (; state->open && *attributes; attributes += 2)
        hm_node_add(state->document, state->open, HM_NODE_TEXT, attributes[0], attributes[1], line);
}

static void XMLCALL end_element(void *context, const XML_Char *name) {
    builder *state = context;
    (void)name;
    state->depth--;
    if (!goes_on(state))
        return;
    if (state->packed_depth) {
        state->packed_depth--;
        return;
    }
    size_t length = (size_t)state->text.count;
    char *text = length ? hm_load_scratch(state->document->load, length + 1) : NULL;
    if (text) {
        text[length] = 0;
        state->open->text = memcpy(text, state->text.items, length);
    }
    state->text.count = 0;
    state->open = state->open->parent;
}

static void XMLCALL add_text(void *context, const XML_Char *text, int length) {
    builder *state = context;
    if (goes_on(state) && !state->packed_depth)
        hm_load_append_bytes(state->document->load, &state->text, text, (size_t)length);
}

static void XMLCALL start_doctype(void *context, const XML_Char *name, const XML_Char *system_id,
                                  const XML_Char *public_id, int has_internal_subset) {
    builder *state = context;
    (void)name, (void)system_id, (void)public_id;
    if (has_internal_subset)
        hm_fail_at_line(state->document, HM_BAD_FILE, current_line(state), 0,
                        "a DOCTYPE with its own declarations is refused, since entities can expand without end");
    goes_on(state);
}

static bool is_bare_ampersand(const char *text) {
    if (*text != '&')
        return false;
    size_t length = strspn(text + 1, "#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    return !length || text[length + 1] != ';';
}

/// Passes over CDATA sections, where an ampersand is plain text, and over what may only seem to start one.
static const char *find_bare_ampersand(const char *text) {
    static const char *const LITERALS[][2] = {{"<![CDATA[", "]]>"}, {"<!--", "-->"}, {"<?", "?>"}};
    while (text && (text = strpbrk(text, "&<")) && !is_bare_ampersand(text)) {
        const char *next = text + 1;
        for (size_t i = 0; i < sizeof LITERALS / sizeof *LITERALS; i++)
            if (strncmp(text, LITERALS[i][0], strlen(LITERALS[i][0])) == 0)
                next = strstr(text + strlen(LITERALS[i][0]), LITERALS[i][1]);
        text = next;
    }
    return text;
}

/// Some packers write a name such as "R&D" as it is. Returns a copy for hm_load_release, or NULL if none is needed.
static char *escape_ampersands(hm_load *load, const char *text) {
    hm_load_array copy = {0};
    for (const char *bare; (bare = find_bare_ampersand(text)); text = bare + 1) {
        hm_load_append_bytes(load, &copy, text, (size_t)(bare - text));
        hm_load_append_bytes(load, &copy, "&amp;", strlen("&amp;"));
    }
    if (copy.count)
        hm_load_append_bytes(load, &copy, text, strlen(text) + 1);
    return copy.items;
}

static void report_failure(const builder *state) {
    enum XML_Error code = XML_GetErrorCode(state->parser);
    bool is_cut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN || code == XML_ERROR_PARTIAL_CHAR;
    char cause[128] = "the XML is cut short";
    if (!is_cut)
        (void)snprintf(cause, sizeof cause, "bad XML: %s", XML_ErrorString(code));
    hm_fail_at_line(state->document, code == XML_ERROR_NO_MEMORY ? HM_OUT_OF_MEMORY : HM_BAD_FILE, current_line(state),
                    (int)XML_GetCurrentColumnNumber(state->parser) + 1, cause);
}

static void run_parser(builder *state, const char *text) {
    enum { MOST_BYTES = 1 << 29 }; // expat counts in ints.
    size_t length = strlen(text);
    XML_SetUserData(state->parser, state);
    XML_SetElementHandler(state->parser, start_element, end_element);
    XML_SetCharacterDataHandler(state->parser, add_text);
    XML_SetStartDoctypeDeclHandler(state->parser, start_doctype);
    if (length > MOST_BYTES)
        hm_load_fail(state->document->load, HM_OVER_LIMIT, state->document->path, "XML is limited to 512 MiB");
    else if (XML_Parse(state->parser, text, (int)length, XML_TRUE) != XML_STATUS_OK)
        report_failure(state);
}

bool hm_parse_xml(hm_document *document, const char *text) {
    static const XML_Memory_Handling_Suite MEMORY = {allocate, resize, release};
    builder state = {.document = document};
    document->syntax = HM_SYNTAX_XML;
    // expat allows nothing before the declaration.
    for (; hm_is_space(*text); text++)
        state.skipped_lines += *text == '\n';
    char *escaped = escape_ampersands(document->load, text);
    hm_load *outer_load = current_load;
    current_load = document->load;
    // The text is UTF-8 by now, whatever its declaration says.
    state.parser = hm_load_is_ok(document->load) ? XML_ParserCreate_MM("UTF-8", &MEMORY, NULL) : NULL;
    if (state.parser)
        run_parser(&state, escaped ? escaped : text);
    else
        hm_load_fail(document->load, HM_OUT_OF_MEMORY, document->path, "expat could not start");
    XML_ParserFree(state.parser);
    current_load = outer_load;
    hm_load_release(document->load, state.text.items);
    hm_load_release(document->load, escaped);
    return hm_load_is_ok(document->load);
}

#else
bool hm_parse_xml(hm_document *document, const char *text) {
    (void)text;
    return hm_load_fail(document->load, HM_BAD_FILE, document->path,
                        "it is XML, but hitmask-io was built without expat");
}
#endif
