// TexturePacker's hash and array, Phaser's multi-atlas, and Aseprite's additions to them.
#include "io/atlas/builder.h"

#include "io/file.h"

/// Rounds down, as Pixi does.
static int need_int(const hm_node *node, const char *name) {
    const hm_node *child = hm_need_child(node, name);
    int nearest = hm_as_int(child, 0);
    return nearest - (nearest > hm_as_number(child, 0));
}

static hm_texel_rect read_rect(const hm_node *node) {
    hm_texel_rect rect = {.x = need_int(node, "x")};
    rect.y = need_int(node, "y");
    rect.width = need_int(node, "w");
    rect.height = need_int(node, "h");
    return rect;
}

static hm_vec2 read_point(const hm_node *node) {
    double x = hm_as_number(hm_need_child(node, "x"), 0);
    return (hm_vec2){x, hm_as_number(hm_need_child(node, "y"), 0)};
}

static void read_trim(const hm_node *node, hm_frame_entry *entry) {
    const hm_node *place = hm_get_child(node, "spriteSourceSize"), *size = hm_get_child(node, "sourceSize");
    if (!hm_get_bool(node, "trimmed", true) || !size)
        return;
    entry->trim.x = need_int(place, "x");
    entry->trim.y = need_int(place, "y");
    entry->width = need_int(size, "w");
    entry->height = need_int(size, "h");
}

/// Aseprite's "frame" includes the inner padding, and "spriteSourceSize" does not. For a cell of a Sprite Grid,
/// "sourceSize" is the cell's size, but "spriteSourceSize" is its place in the whole sprite.
static void read_aseprite_layout(const hm_node *node, hm_frame_entry *entry) {
    const hm_node *place = hm_get_child(node, "spriteSourceSize"), *size = hm_get_child(node, "sourceSize");
    int width = hm_get_int(place, "w", entry->trim.width), height = hm_get_int(place, "h", entry->trim.height);
    int padding = (entry->trim.width - width) / 2;
    if (padding > 0 && entry->trim.width == width + 2 * padding && entry->trim.height == height + 2 * padding) {
        entry->corner = (hm_texel){entry->corner.x + padding, entry->corner.y + padding};
        entry->trim.width = width;
        entry->trim.height = height;
        entry->width = hm_get_int(size, "w", width);
        entry->height = hm_get_int(size, "h", height);
    }
    if (entry->trim.width == entry->width && entry->trim.height == entry->height) {
        entry->is_grid_cell = hm_get_int(place, "x", 0) || hm_get_int(place, "y", 0);
        entry->trim.x = entry->trim.y = 0;
    }
}

static void read_frame(hm_atlas_builder *builder, const hm_node *node, int page) {
    hm_frame_entry entry = {.node = node, .name = node->name, .page = page};
    hm_atlas_check_polygon(builder, node);
    if (node->parent->kind == HM_NODE_ARRAY && hm_need_child(node, "filename"))
        entry.name = hm_get_text(node, "filename", "");
    hm_texel_rect rect = read_rect(hm_need_child(node, "frame"));
    entry.corner = (hm_texel){rect.x, rect.y};
    entry.width = entry.trim.width = rect.width;
    entry.height = entry.trim.height = rect.height;
    entry.quarter_turns = hm_get_bool(node, "rotated", false);
    entry.duration = hm_get_number(node, "duration", 0) / 1000;
    read_trim(node, &entry);
    if (hm_get_child(node, "duration"))
        read_aseprite_layout(node, &entry);
    const hm_node *pivot = hm_get_child(node, hm_get_child(node, "anchor") ? "anchor" : "pivot");
    hm_vec2 fraction = read_point(pivot);
    entry.has_pivot = pivot != NULL;
    entry.pivot = (hm_vec2){fraction.x * entry.width, fraction.y * entry.height};
    hm_atlas_add_entry(builder, entry);
}

/// owner has the frames, and about has the name of their page.
static void read_page(hm_atlas_builder *builder, const hm_node *owner, const hm_node *about, bool is_only_page) {
    hm_need_child(owner, "frames");
    const hm_node *frame = hm_first_item(owner, "frames", "");
    int page = hm_atlas_add_page(builder, about ? about : owner, hm_get_text(about, "image", ""), is_only_page);
    for (; frame && page != HM_ABSENT; frame = hm_next_item(frame))
        read_frame(builder, frame, page);
}

static void read_pages(hm_atlas_builder *builder, const hm_node *root) {
    const hm_node *first = hm_first_item(root, "textures", "");
    if (!first)
        read_page(builder, root, hm_get_child(root, "meta"), true);
    for (const hm_node *texture = first; texture; texture = hm_next_item(texture))
        read_page(builder, texture, texture, !first->next);
}

/// Pixi's further files of one atlas. They all name one another, so only the first file's list counts.
static void read_related(hm_atlas_builder *builder, const hm_node *meta) {
    hm_load *load = builder->load;
    hm_table seen = {0};
    const hm_node *link = hm_first_item(meta, "related_multi_packs", "");
    for (; link; link = hm_next_item(link)) {
        const char *path = hm_resolve_path(load, load->path, link->text);
        const char *own_path = seen.count ? NULL : hm_path_beside(load, load->path, hm_base_name(load->path));
        if (own_path)
            hm_table_set(load, &seen, own_path, strlen(own_path), 0);
        if (!path || hm_table_get(&seen, path, strlen(path)) != HM_ABSENT)
            continue;
        hm_table_set(load, &seen, path, strlen(path), 0);
        hm_excerpt absence;
        const hm_node *root = hm_read_document(load, path, &absence);
        if (root && hm_recognize(root) == HM_CONTENT_JSON_ATLAS) {
            read_pages(builder, root);
        } else if (root) {
            hm_fail_content(root, "a JSON atlas");
        } else if (hm_load_is_ok(load)) {
            HM_NODE_WARN(link, "the frames of \"%s\" are left out: %s", hm_excerpt_of(link->text).text, absence.text);
        }
    }
}

static hm_playback read_playback(const hm_node *tag) {
    static const char *const NAMES[] = {[HM_PLAY_FORWARD] = "forward",
                                        [HM_PLAY_REVERSE] = "reverse",
                                        [HM_PLAY_PING_PONG] = "pingpong",
                                        [HM_PLAY_PING_PONG_REVERSE] = "pingpong_reverse"};
    const char *name = hm_get_text(tag, "direction", "forward");
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (hm_text_is(name, NAMES[i]))
            return (hm_playback)i;
    hm_node_fail(tag, "the direction \"%s\" is unknown", hm_excerpt_of(name).text);
    return HM_PLAY_FORWARD;
}

static void read_tag(hm_atlas_builder *builder, const hm_node *tag) {
    hm_animation animation = {.name = hm_load_keep_text(builder->load, hm_get_text(tag, "name", ""))};
    animation.first = hm_need_int(tag, "from", 0, HM_MAX_INT);
    animation.last = hm_need_int(tag, "to", animation.first, HM_MAX_INT);
    animation.playback = read_playback(tag);
    animation.repeat = hm_get_int(tag, "repeat", 0);
    if (hm_load_append(builder->load, &builder->animations, &animation, sizeof animation) &&
        animation.last >= builder->entries.count)
        hm_node_fail(tag, "tag \"%s\" ends at frame %d, but only %d frames were exported",
                     hm_excerpt_of(animation.name).text, animation.last, builder->entries.count);
    hm_downgrade_to_warning(builder->load);
}

/// Whether two names first differ in a number, which is longer in the first.
static bool has_longer_number(const char *a, const char *b) {
    static const char DIGITS[] = "0123456789";
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    while (same && hm_is_digit(a[same - 1]))
        same--;
    return hm_is_digit(b[same]) && strspn(a + same, DIGITS) > strspn(b + same, DIGITS);
}

/// A formatter that sorts keys puts frame 10 before frame 2, and tags and slices then count the wrong frames.
static void check_order(hm_atlas_builder *builder, const hm_node *frames) {
    if (!frames || frames->kind != HM_NODE_OBJECT || !hm_load_is_ok(builder->load))
        return;
    const hm_node *early = NULL;
    for (const hm_node *frame = frames->first; frame && frame->next; frame = frame->next) {
        if (strcmp(frame->name, frame->next->name) > 0)
            return;
        if (!early && has_longer_number(frame->name, frame->next->name))
            early = frame;
    }
    if (!early)
        return;
    hm_node_fail(frames, "\"%s\" comes before \"%s\", as if keys were sorted, so tags and slices may count wrongly",
                 hm_excerpt_of(early->name).text, hm_excerpt_of(early->next->name).text);
    hm_downgrade_to_warning(builder->load);
}

static void read_slice_key(hm_atlas_builder *builder, const hm_node *key, const char *name) {
    const hm_node *center = hm_get_child(key, "center"), *pivot = hm_get_child(key, "pivot");
    hm_slice slice = {.name = name, .frame = hm_get_int(key, "frame", 0), .has_pivot = pivot != NULL};
    slice.bounds = read_rect(hm_need_child(key, "bounds"));
    slice.center = read_rect(center);
    slice.pivot = pivot ? read_point(pivot) : (hm_vec2){slice.bounds.width / 2.0, slice.bounds.height / 2.0};
    // The file measures both from the slice's corner.
    slice.pivot.x += slice.bounds.x;
    slice.pivot.y += slice.bounds.y;
    slice.center.x += center ? slice.bounds.x : 0;
    slice.center.y += center ? slice.bounds.y : 0;
    hm_load_append(builder->load, &builder->slices, &slice, sizeof slice);
    hm_downgrade_to_warning(builder->load);
}

static void read_slice(hm_atlas_builder *builder, const hm_node *slice) {
    const char *name = hm_load_keep_text(builder->load, hm_get_text(slice, "name", ""));
    for (const hm_node *key = hm_first_item(slice, "keys", ""); key && name; key = hm_next_item(key))
        read_slice_key(builder, key, name);
    hm_downgrade_to_warning(builder->load);
}

void hm_read_json_atlas(hm_atlas_builder *builder, const hm_node *root) {
    const hm_node *meta = hm_get_child(root, "meta");
    // Aseprite's frames go by number, and a careless name pattern gives many of them one name.
    builder->drops_repeats = !hm_get_child(hm_first_item(root, "frames", ""), "duration");
    read_pages(builder, root);
    for (const hm_node *tag = hm_first_item(meta, "frameTags", ""); tag && hm_load_is_ok(builder->load);
         tag = hm_next_item(tag))
        read_tag(builder, tag);
    for (const hm_node *slice = hm_first_item(meta, "slices", ""); slice && hm_load_is_ok(builder->load);
         slice = hm_next_item(slice))
        read_slice(builder, slice);
    if (builder->animations.count || builder->slices.count)
        check_order(builder, hm_get_child(root, "frames"));
    read_related(builder, meta);
}
