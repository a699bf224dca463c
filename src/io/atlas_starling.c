// Starling's and Sparrow's XML.
#include "io/atlas.h"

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
    entry.has_pivot = hm_get_child(node, "pivotX") || hm_get_child(node, "pivotY");
    entry.pivot.x = hm_get_number(node, "pivotX", 0);
    entry.pivot.y = hm_get_number(node, "pivotY", 0);
    hm_atlas_add_entry(builder, entry);
}

/// Adobe Animate writes a pivot only where it changes. A frame without one takes that of the nearest frame, in the
/// given direction, whose name differs only in its final digits.
static void spread_pivots(hm_atlas_builder *builder, int first, int step) {
    hm_frame_entry *entries = builder->entries.items;
    hm_table latest = {0};
    for (int i = first; i >= 0 && i < builder->entries.count; i += step) {
        hm_frame_entry *entry = &entries[i];
        size_t length = strlen(entry->name), stem = length;
        while (stem && hm_is_digit(entry->name[stem - 1]))
            stem--;
        if (!stem || stem == length)
            continue;
        int giver = hm_table_get(&latest, entry->name, stem);
        if (entry->has_pivot) {
            hm_table_set(builder->load, &latest, entry->name, stem, i);
        } else if (giver != HM_ABSENT) {
            entry->has_pivot = true;
            entry->pivot = entries[giver].pivot;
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
    spread_pivots(builder, 0, 1);
    spread_pivots(builder, builder->entries.count - 1, -1);
}
