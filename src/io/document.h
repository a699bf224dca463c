// From a file to its tree of nodes, and to the format that the tree is in.
#pragma once
#include "io/node.h"

typedef enum hm_content {
    HM_CONTENT_UNKNOWN,
    HM_CONTENT_JSON_ATLAS,
    HM_CONTENT_STARLING,
    HM_CONTENT_PLIST,
    HM_CONTENT_LIBGDX,
    HM_CONTENT_TILED_MAP,
    HM_CONTENT_TILED_TILESET,
    HM_CONTENT_LDTK_PROJECT,
    HM_CONTENT_LDTK_LEVEL,
    HM_CONTENT_TILED_TEMPLATE
} hm_content;

/// The root of a file's tree, or NULL. path must last as long as the load. absence is as for hm_open_file.
hm_node *hm_read_document(hm_load *load, const char *path, hm_excerpt *absence);

/// Likewise for a file that is open.
hm_node *hm_parse_document(hm_load *load, const char *path, const hm_file *file);

hm_content hm_recognize(const hm_node *root);

/// Fails the load because a file is not what was wanted, such as "a Tiled map", and says what it is. Returns false.
bool hm_fail_content(const hm_node *root, const char *wanted);

/// Each fills in a document's root, and may change text as it goes.
bool hm_parse_json(hm_document *document, char *text);
bool hm_parse_xml(hm_document *document, const char *text);

/// libGDX's lines become "page" nodes, with their keys and their "region" nodes, which have theirs. The text of a page
/// or a region is its name.
bool hm_parse_lines(hm_document *document, char *text);
