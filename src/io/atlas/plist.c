// cocos2d's property lists, formats 0 to 3.
#include "io/atlas/builder.h"

#include "base/vec2.h"

enum { LAST_FORMAT = 3 };

/// Makes each dict's values its children, named by their keys, so that the getters work as they do on JSON.
static void name_values(hm_node *node) {
    if (hm_text_is(node->name, "true") || hm_text_is(node->name, "false")) {
        node->kind = HM_NODE_BOOL;
        node->text = node->name;
    }
    bool is_dict = hm_text_is(node->name, "dict");
    for (hm_node **link = &node->first; *link && hm_load_is_ok(node->document->load); link = &(*link)->next) {
        const hm_node *key = *link;
        if (is_dict && (!hm_text_is(key->name, "key") || !key->next || hm_text_is(key->next->name, "key"))) {
            hm_node_fail(key, "a dict should hold a value after each key, and a key before each value");
            return;
        }
        if (is_dict)
            *link = key->next;
        name_values(*link);
        if (is_dict)
            (*link)->name = key->text;
    }
}

/// All four formats, as the later ones put it.
typedef struct geometry {
    double rect[4], offset[2], size[2];
} geometry;

static geometry read_format_0(const hm_node *node) {
    static const char *const RECT[] = {"x", "y", "width", "height"}, *const OFFSET[] = {"offsetX", "offsetY"};
    static const char *const SIZE[] = {"originalWidth", "originalHeight"};
    geometry frame;
    for (int i = 0; i < 4; i++)
        frame.rect[i] = hm_as_int(hm_need_child(node, RECT[i]), 0);
    for (int i = 0; i < 2; i++) {
        frame.offset[i] = hm_clamp(hm_get_number(node, OFFSET[i], 0), -HM_MAX_INT, HM_MAX_INT);
        frame.size[i] = fabs((double)hm_get_int(node, SIZE[i], 0));
    }
    return frame;
}

static geometry read_geometry(const hm_node *node, int format) {
    if (format == 0)
        return read_format_0(node);
    geometry frame = {{0}, {0}, {0}};
    hm_as_numbers(hm_need_child(node, format == 3 ? "textureRect" : "frame"), frame.rect, 4);
    hm_as_numbers(format == 3 ? hm_get_child(node, "spriteSize") : NULL, frame.rect + 2, 2);
    hm_as_numbers(hm_get_child(node, format == 3 ? "spriteOffset" : "offset"), frame.offset, 2);
    hm_as_numbers(hm_get_child(node, format == 3 ? "spriteSourceSize" : "sourceSize"), frame.size, 2);
    return frame;
}

/// Some packers round the offset, which leaves an edge on a half. sourceColorRect then says which way they rounded.
static int settle_edge(const hm_node *node, double edge, int axis) {
    const hm_node *hint = hm_get_child(node, "sourceColorRect");
    if (edge != floor(edge) && hint && hm_load_is_ok(node->document->load)) {
        double rect[4] = {HM_MAX_INT, HM_MAX_INT, 0, 0};
        hm_as_numbers(hint, rect, 4);
        // cocos2d ignores it, so a malformed one is no fault.
        if (!hm_load_is_ok(node->document->load))
            node->document->load->error.status = HM_OK;
        else if (fabs(rect[axis] - edge) <= 0.5)
            return hm_round(rect[axis]);
    }
    return (int)ceil(edge - 0.5);
}

static void read_frame(hm_atlas_builder *builder, const hm_node *node, int page, int format) {
    hm_atlas_check_polygon(builder, node);
    geometry frame = read_geometry(node, format);
    hm_frame_entry entry = {.node = node, .name = node->name, .page = page};
    entry.corner = (hm_texel){hm_round(frame.rect[0]), hm_round(frame.rect[1])};
    entry.quarter_turns = format >= 2 && hm_get_bool(node, format == 3 ? "textureRotated" : "rotated", false);
    entry.trim.width = hm_round(frame.rect[2]);
    entry.trim.height = hm_round(frame.rect[3]);
    entry.width = frame.size[0] != 0 ? hm_round(frame.size[0]) : entry.trim.width;
    entry.height = frame.size[1] != 0 ? hm_round(frame.size[1]) : entry.trim.height;
    // The offset runs from center to center, and it and the anchor have y up.
    entry.trim.x = settle_edge(node, (entry.width - entry.trim.width) / 2.0 + frame.offset[0], 0);
    entry.trim.y = settle_edge(node, (entry.height - entry.trim.height) / 2.0 - frame.offset[1], 1);
    double anchor[2] = {0.5, 0.5};
    hm_as_numbers(hm_get_child(node, "anchor"), anchor, 2);
    entry.has_pivot = true;
    entry.pivot = (hm_vec2){anchor[0] * entry.width, (1 - anchor[1]) * entry.height};
    hm_atlas_add_entry(builder, entry);
}

static void add_aliases(hm_atlas_builder *builder) {
    for (int i = 0, count = builder->entries.count; i < count; i++) {
        hm_frame_entry entry = ((hm_frame_entry *)builder->entries.items)[i];
        const hm_node *alias = entry.is_bad ? NULL : hm_get_child(hm_get_child(entry.node, "aliases"), "string");
        for (; alias && hm_load_is_ok(builder->load); alias = hm_next_item(alias)) {
            entry.name = alias->text;
            hm_atlas_add_entry(builder, entry);
        }
    }
}

void hm_read_plist_atlas(hm_atlas_builder *builder, hm_node *root) {
    name_values(root);
    const hm_node *top = hm_need_child(root, "dict"), *frames = hm_need_child(top, "frames");
    const hm_node *metadata = hm_get_child(top, "metadata"), *texture = hm_get_child(metadata, "textureFileName");
    int format = hm_get_child(metadata, "format") ? hm_need_int(metadata, "format", 0, LAST_FORMAT) : 0;
    int page = hm_atlas_add_page(builder, texture ? texture : root, texture ? texture->text : "", true);
    if (!frames || page == HM_ABSENT)
        return;
    for (const hm_node *frame = frames->first; frame && hm_load_is_ok(builder->load); frame = frame->next)
        read_frame(builder, frame, page, format);
    add_aliases(builder);
}
