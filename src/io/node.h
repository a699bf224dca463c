// One tree for JSON, XML and libGDX's text, so that a format with two spellings needs one reader.
// The getters take a NULL node as one with nothing in it. A value of the wrong kind fails the load, with its place.
#pragma once
#include "io/message.h"
#include "io/text.h"

enum {
    HM_MAX_DEPTH = 128,     ///< Of nesting, in one file.
    HM_MAX_NODES = 1 << 22, ///< In one file. A packed list counts as one.
    HM_MAX_INT = 1 << 28    ///< The size of a whole number, so that a few can be added without overflow.
};

typedef enum hm_syntax { HM_SYNTAX_JSON, HM_SYNTAX_XML, HM_SYNTAX_LINES } hm_syntax;

typedef enum hm_node_kind {
    HM_NODE_TEXT,   ///< A string or an XML attribute.
    HM_NODE_BOOL,   ///< JSON's or a property list's. Its text is "true" or "false".
    HM_NODE_NUMBER, ///< A JSON number.
    HM_NODE_OBJECT, ///< Children with names. An XML element has text too.
    HM_NODE_ARRAY   ///< Children without.
} hm_node_kind;

typedef struct hm_node hm_node;

enum { HM_MAX_PACKED_NUMBERS = 6 }; ///< Of the fields of one object.

/// A member of a JSON object that is one number, or a list of so many.
typedef struct hm_packed_field {
    const char *name;
    int count;
} hm_packed_field;

/// A long list of numbers that the parser keeps as comma-separated text, since a node for each would cost too much.
/// In JSON it is the array `name`, in an object under the key `owner` or in the array of that key.
/// In XML it is the `attribute` (0 if absent) of each element `name` in `owner`, and becomes owner's text.
typedef struct hm_packed_list {
    const char *owner, *name;
    const char *attribute;         ///< NULL for JSON.
    const hm_packed_field *fields; ///< For a JSON list of objects: what to keep of each. Ends with a NULL name.
} hm_packed_list;

/// In scratch memory, with its nodes.
typedef struct hm_document {
    hm_load *load;
    const char *path;
    const hm_packed_list *packed_lists; ///< Ends with a NULL name.
    hm_syntax syntax;
    hm_node *root;
    int node_count;
} hm_document;

struct hm_node {
    hm_document *document;
    hm_node *parent, *first, *last, *next;
    const char *name, *text; ///< Never NULL.
    double number;
    hm_node_kind kind;
    int place; ///< Its line. JSON has none, so there it is its index among its siblings.
};

/// Adds a last child to parent, or the root for NULL, with copies of name and text. NULL once the load has failed.
hm_node *hm_node_add(hm_document *document, hm_node *parent, hm_node_kind kind, const char *name, const char *text,
                     int place);

/// Fails the load at a line and, unless that is 0, a column. Returns false.
bool hm_fail_at_line(const hm_document *document, hm_status status, int line, int column, const char *cause);

/// Each fails the load because a limit above was passed, and returns false.
bool hm_fail_too_deep(const hm_document *document, int line);
bool hm_fail_too_many(const hm_document *document);

/// Fails the load with HM_BAD_FILE at a node. Returns false.
HM_PRINTF(2) bool hm_node_fail(const hm_node *node, const char *format, ...);

/// A warning at a node, with the same arguments. Does nothing once the load has failed.
#define HM_NODE_WARN(node, ...)                                                                                        \
    (void)(hm_load_is_ok((node)->document->load) && !hm_node_fail(node, __VA_ARGS__) &&                                \
           hm_downgrade_to_warning((node)->document->load))

static inline bool hm_node_is_json(const hm_node *node) { return node->document->syntax == HM_SYNTAX_JSON; }

/// The first child of a name, or NULL.
hm_node *hm_get_child(const hm_node *node, const char *name);

/// Likewise, but its absence fails the load.
hm_node *hm_need_child(const hm_node *node, const char *name);

/// The first of a list that JSON writes under list_name, and XML as repeated elements. NULL if there is none.
const hm_node *hm_first_item(const hm_node *node, const char *list_name, const char *element_name);
const hm_node *hm_next_item(const hm_node *item);

/// A node's own value. Numbers may be written as text; whole ones are rounded to the nearest.
double hm_as_number(const hm_node *node, double fallback);
int hm_as_int(const hm_node *node, int fallback);

/// Reads count numbers from text such as "{{1, 2}, {3, 4}}" or "1, 2". A NULL node leaves them as they are.
void hm_as_numbers(const hm_node *node, double *numbers, int count);

const char *hm_get_text(const hm_node *node, const char *name, const char *fallback);
bool hm_get_bool(const hm_node *node, const char *name, bool fallback);
double hm_get_number(const hm_node *node, const char *name, double fallback);
int hm_get_int(const hm_node *node, const char *name, int fallback);

/// A whole number that must be there, and in a range.
int hm_need_int(const hm_node *node, const char *name, int least, int most);
