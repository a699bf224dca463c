// The lines of a libGDX atlas.
#include "io/document.h"

/// Cuts the text at end, and drops the spaces around it.
static const char *trim(char *start, char *end) {
    while (end > start && hm_is_space(end[-1]))
        end--;
    *end = 0;
    return hm_skip_spaces(start);
}

bool hm_parse_lines(hm_document *document, char *text) {
    document->syntax = HM_SYNTAX_LINES;
    hm_node *root = hm_node_add(document, NULL, HM_NODE_OBJECT, "", "", 1), *page = NULL, *owner = root;
    char *next = text;
    for (int line = 1; *next && hm_load_is_ok(document->load); line++) {
        char *start = next, *end = start + strcspn(start, "\n");
        next = end + (*end != 0);
        const char *content = trim(start, end);
        char *colon = strchr(start, ':');
        // A colon in a page's name comes from a Windows drive.
        bool is_key = colon && (page || (owner == root && colon[1] != '\\' && colon[1] != '/'));
        if (!*content) {
            page = NULL;
        } else if (is_key) {
            const char *value = hm_skip_spaces(colon + 1);
            hm_node_add(document, owner, HM_NODE_TEXT, trim(start, colon), value, line);
        } else if (!page) {
            owner = page = hm_node_add(document, root, HM_NODE_OBJECT, "page", content, line);
        } else {
            owner = hm_node_add(document, page, HM_NODE_OBJECT, "region", content, line);
        }
    }
    return hm_load_is_ok(document->load);
}
