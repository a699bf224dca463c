// A JSON file that a person wrote. Reading a value checks it, and a mistake gets its line, column and path.
// Only the first mistake is kept, and readers go on with a harmless value, so callers check once at the end.
#pragma once
#include "cli/memory.h"

#include <hitmask/base.h>

#include <jansson.h>

typedef struct document {
    char *text; ///< UTF-8, without a byte order mark.
    json_t *root;
    bool failed;
    char problem[1536]; ///< "LINE:COLUMN: PATH: CAUSE".
} document;

/// A value, and the way to it. It must not outlive its parent.
typedef struct node {
    document *doc;
    const struct node *parent;
    json_t *value;   ///< NULL if it is absent.
    const char *key; ///< NULL in a list.
    size_t index;
} node;

/// Takes UTF-8, UTF-16 or UTF-32. Release the document either way.
bool document_parse(document *doc, const char *bytes, size_t size);
void document_release(document *doc);

node document_root(document *doc);
node node_member(const node *parent, const char *key);
node node_item(const node *parent, size_t index);

/// Notes a mistake at a value, or at its parent if it is absent. Returns false.
PRINTF_LIKE(2) bool node_fail(const node *at, const char *format, ...);

/// As node_member(), but its absence is a mistake.
node node_required(const node *parent, const char *key);

/// Whether it is an object whose keys are all in a list that ends with NULL, or are "comment".
bool node_is_object_of(const node *at, const char *const *keys);

/// The length of a list, or 0 if it is absent or wrong.
int node_list_length(const node *at, int max_length);

// Each of these gives fallback for a value that is absent or wrong.
double node_number(const node *at, double low, double high, double fallback);
int64_t node_whole(const node *at, int64_t low, int64_t high, int64_t fallback);
bool node_flag(const node *at, bool fallback);
const char *node_text(const node *at, const char *fallback);
hm_vec2 node_pair(const node *at, double low, double high, hm_vec2 fallback);

/// As node_pair(), or one number for both.
hm_vec2 node_one_or_pair(const node *at, double low, double high, hm_vec2 fallback);

// The same for the member of an object. Without a fallback, an absent one gives 0, NULL or false.
double number_at(const node *parent, const char *key, double low, double high);
int whole_at(const node *parent, const char *key, int low, int high, int fallback);
hm_vec2 pair_at(const node *parent, const char *key, double limit);
const char *text_at(const node *parent, const char *key);
bool flag_at(const node *parent, const char *key);
