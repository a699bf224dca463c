// libGDX's atlases, with the old keys or the new.
#include "io/atlas/builder.h"

static const char *read_name(hm_load *load, const hm_node *region) {
    int index = hm_get_int(region, "index", -1);
    size_t size = strlen(region->text) + sizeof "_2147483647";
    char *name = index >= 0 ? hm_load_scratch(load, size) : NULL;
    if (!name)
        return region->text;
    (void)snprintf(name, size, "%s_%d", region->text, index);
    return name;
}

/// The file counts degrees counterclockwise.
static int read_turns(const hm_node *region) {
    const char *text = hm_get_text(region, "rotate", "");
    int degrees =
        hm_is_digit(text[*text == '-']) ? hm_get_int(region, "rotate", 0) : 90 * hm_get_bool(region, "rotate", false);
    if (degrees % 90)
        hm_node_fail(region, "frame \"%s\" is left out: it is turned by %d degrees, not by quarter turns",
                     hm_excerpt_of(region->text).text, degrees);
    return (4 - degrees / 90 % 4) % 4;
}

static void read_region(hm_atlas_builder *builder, const hm_node *region, int page) {
    hm_frame_entry entry = {.node = region, .name = read_name(builder->load, region), .page = page};
    double bounds[4] = {0}, offsets[4] = {0};
    if (!hm_get_child(region, "bounds") && !(hm_get_child(region, "xy") && hm_get_child(region, "size")))
        hm_node_fail(region, "frame \"%s\" is left out: it needs bounds, or xy and size",
                     hm_excerpt_of(entry.name).text);
    hm_as_numbers(hm_get_child(region, "xy"), bounds, 2);
    hm_as_numbers(hm_get_child(region, "size"), bounds + 2, 2);
    hm_as_numbers(hm_get_child(region, "bounds"), bounds, 4);
    hm_as_numbers(hm_get_child(region, "offset"), offsets, 2);
    hm_as_numbers(hm_get_child(region, "orig"), offsets + 2, 2);
    hm_as_numbers(hm_get_child(region, "offsets"), offsets, 4);
    bool has_size = offsets[2] != 0 || offsets[3] != 0;
    entry.corner = (hm_texel){hm_round(bounds[0]), hm_round(bounds[1])};
    entry.quarter_turns = read_turns(region);
    entry.width = hm_round(has_size ? offsets[2] : bounds[2]);
    entry.height = hm_round(has_size ? offsets[3] : bounds[3]);
    // The offset runs between the bottom-left corners, with y up.
    entry.trim = (hm_texel_rect){hm_round(offsets[0]), entry.height - hm_round(bounds[3]) - hm_round(offsets[1]),
                                 hm_round(bounds[2]), hm_round(bounds[3])};
    hm_atlas_add_entry(builder, entry);
}

void hm_read_libgdx_atlas(hm_atlas_builder *builder, const hm_node *root) {
    const hm_node *first = hm_get_child(root, "page");
    for (const hm_node *node = first; node; node = hm_next_item(node)) {
        int page = hm_atlas_add_page(builder, node, node->text, node == first && !node->next);
        for (const hm_node *region = hm_get_child(node, "region"); region && page != HM_ABSENT;
             region = hm_next_item(region))
            read_region(builder, region, page);
    }
}
