// Starling's and Sparrow's XML.
#include "io/atlas/builder.h"

static void read_frame(hm_atlas_builder *builder, const hm_node *node, int page) {
    hm_frame_entry entry = {.node = node, .page = page};
    hm_need_child(node, "name");
    entry.name = hm_get_text(node, "name", "");
    entry.corner.x = hm_as_int(hm_need_child(node, "x"), 0);
    entry.corner.y = hm_as_int(hm_need_child(node, "y"), 0);
    // Unlike the other formats, this one gives the size as it lies on the page.
    entry.quarter_turns = hm_get_bool(node, "rotated", false);
    entry.width = entry.trim.width = hm_as_int(hm_need_child(node, entry.quarter_turns ? "height" : "width"), 0);
    entry.height = entry.trim.height = hm_as_int(hm_need_child(node, entry.quarter_turns ? "width" : "height"), 0);
    int width = hm_get_int(node, "frameWidth", 0), height = hm_get_int(node, "frameHeight", 0);
    if (width > 0 && height > 0) {
        entry.trim.x = -hm_get_int(node, "frameX", 0);
        entry.trim.y = -hm_get_int(node, "frameY", 0);
        entry.width = width;
        entry.height = height;
    }
    entry.pivot.x = hm_get_number(node, "pivotX", 0);
    entry.pivot.y = hm_get_number(node, "pivotY", 0);
    entry.has_pivot = entry.pivot.x != 0 || entry.pivot.y != 0;
    hm_atlas_add_entry(builder, entry);
}

/// An edge of a trie, which is a table from edges to nodes. The root is 0. The edge END_OF_STEM leads to a frame.
typedef struct edge {
    int node, letter;
} edge;

enum { END_OF_STEM = -1 };

/// Makes a frame the owner of its stem: its name less the final digits, of which it needs at least one.
static void own_stem(hm_load *load, hm_table *trie, const char *name, int frame) {
    size_t length = strlen(name), stem = length;
    while (stem > 1 && hm_is_digit(name[stem - 1]))
        stem--;
    if (stem == length)
        return;
    int node = 0;
    for (size_t i = 0; i < stem && hm_load_is_ok(load); i++) {
        edge step = {node, (unsigned char)name[i]};
        node = hm_table_get(trie, &step, sizeof step);
        if (node == HM_ABSENT) {
            node = (int)trie->count + 1;
            hm_table_set(load, trie, &step, sizeof step, node);
        }
    }
    hm_table_set(load, trie, &(edge){node, END_OF_STEM}, sizeof(edge), frame);
}

/// The owner of the longest stem that name starts with, or HM_ABSENT.
static int find_owner(const hm_table *trie, const char *name) {
    int owner = HM_ABSENT;
    for (int node = 0; *name && node != HM_ABSENT; name++) {
        node = hm_table_get(trie, &(edge){node, (unsigned char)*name}, sizeof(edge));
        int frame = hm_table_get(trie, &(edge){node, END_OF_STEM}, sizeof(edge));
        owner = frame == HM_ABSENT ? owner : frame;
    }
    return owner;
}

/// Adobe Animate writes a pivot only where it changes, so Starling gives it to all frames without one whose names
/// start with its stem. Of several with one stem, the nearest earlier frame counts here, or else the first.
static void spread_pivots(hm_atlas_builder *builder) {
    hm_frame_entry *entries = builder->entries.items;
    hm_table trie = {0};
    for (int i = builder->entries.count - 1; i >= 0; i--)
        if (entries[i].has_pivot)
            own_stem(builder->load, &trie, entries[i].name, i);
    for (int i = 0; i < builder->entries.count; i++) {
        if (entries[i].has_pivot) {
            own_stem(builder->load, &trie, entries[i].name, i);
            continue;
        }
        int owner = find_owner(&trie, entries[i].name);
        if (owner != HM_ABSENT) {
            entries[i].has_pivot = true;
            entries[i].pivot = entries[owner].pivot;
        }
    }
}

void hm_read_starling_atlas(hm_atlas_builder *builder, const hm_node *root) {
    const hm_node *frame = hm_get_child(root, "SubTexture");
    if (!frame)
        hm_node_fail(root, "it has no SubTexture elements: export it for Starling or Sparrow");
    int page = hm_atlas_add_page(builder, root, hm_get_text(root, "imagePath", ""), true);
    for (; frame && page != HM_ABSENT; frame = hm_next_item(frame))
        read_frame(builder, frame, page);
    spread_pivots(builder);
}
