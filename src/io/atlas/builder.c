// The steps that the readers of all atlas formats share.
#include "io/atlas/builder.h"

#include "io/file.h"

/// path may be a failure's NULL.
static int try_page(hm_atlas_builder *builder, const char *path, hm_excerpt *absence) {
    return path ? hm_read_page(&builder->extractor, path, HM_NO_COLOR, absence) : HM_ABSENT;
}

/// Tries the first length bytes of name, and then ending, beside the file at referrer.
static int try_beside(hm_atlas_builder *builder, const char *referrer, const char *name, size_t length,
                      const char *ending) {
    size_t ending_size = strlen(ending) + 1;
    char *whole = hm_load_scratch(builder->load, length + ending_size);
    if (!whole)
        return HM_ABSENT;
    memcpy(whole, name, length);
    memcpy(whole + length, ending, ending_size);
    hm_excerpt ignored;
    return try_page(builder, hm_path_beside(builder->load, referrer, whole), &ignored);
}

/// For "hero.atlas.txt", tries "hero.atlas.png" and then "hero.png".
static int try_own_name(hm_atlas_builder *builder, const char *referrer) {
    const char *name = hm_base_name(referrer), *dot = strrchr(name, '.');
    size_t length = dot ? (size_t)(dot - name) : strlen(name), inner = strlen(".atlas");
    int page = try_beside(builder, referrer, name, length, ".png");
    if (page == HM_ABSENT && length > inner && memcmp(name + length - inner, ".atlas", inner) == 0)
        page = try_beside(builder, referrer, name, length - inner, ".png");
    return page;
}

int hm_atlas_add_page(hm_atlas_builder *builder, const hm_node *node, const char *name, bool is_only_page) {
    const char *referrer = node->document->path;
    const char *path = *name ? hm_resolve_path(builder->load, referrer, name) : NULL;
    hm_excerpt absence = {""};
    int page = try_page(builder, path, &absence);
    if (page != HM_ABSENT)
        return page;
    const char *file_name = path ? hm_base_name(path) : "";
    if (is_only_page)
        page = try_own_name(builder, referrer);
    if (page == HM_ABSENT && *file_name)
        page = try_beside(builder, referrer, file_name, strlen(file_name), strchr(file_name, '.') ? "" : ".png");
    if (page == HM_ABSENT && *name)
        hm_node_fail(node, "cannot open the page \"%s\": %s", hm_excerpt_of(name).text, absence.text);
    else if (page == HM_ABSENT)
        hm_node_fail(node, "it names no page, and no PNG file of its own name lies beside it");
    else if (strchr(file_name, '.'))
        HM_NODE_WARN(node, "the page \"%s\" is missing, so \"%s\" stands in", hm_excerpt_of(name).text,
                     hm_excerpt_of(hm_base_name(hm_get_page(&builder->extractor, page)->path)).text);
    return hm_load_is_ok(builder->load) ? page : HM_ABSENT;
}

void hm_atlas_add_entry(hm_atlas_builder *builder, hm_frame_entry entry) {
    entry.is_bad = !hm_load_is_ok(builder->load);
    hm_downgrade_to_warning(builder->load);
    hm_load_append(builder->load, &builder->entries, &entry, sizeof entry);
}

hm_frame_number hm_number_frame(int index) {
    hm_frame_number name;
    (void)snprintf(name.text, sizeof name.text, "%d", index);
    return name;
}

void hm_atlas_add_numbered(hm_atlas_builder *builder, int page, hm_texel_rect source, double duration) {
    int index = builder->entries.count;
    hm_frame_number name = hm_number_frame(index);
    hm_atlas_add_entry(builder, (hm_frame_entry){.page = page,
                                                 .corner = {source.x, source.y},
                                                 .trim = {0, 0, source.width, source.height},
                                                 .width = source.width,
                                                 .height = source.height,
                                                 .duration = duration});
    hm_table_set(builder->load, &builder->frame_by_name, name.text, strlen(name.text), index);
}

void hm_atlas_add_sequence(hm_atlas_builder *builder, const hm_sequence *sequence) {
    const double *durations = sequence->durations.items;
    for (int i = 0; i < sequence->durations.count && hm_load_is_ok(builder->load); i++) {
        const hm_image *page = &hm_get_page(&builder->extractor, i)->image;
        hm_atlas_add_numbered(builder, i, (hm_texel_rect){0, 0, page->width, page->height}, durations[i]);
    }
    hm_load_release(builder->load, sequence->durations.items);
}

void hm_atlas_check_polygon(hm_atlas_builder *builder, const hm_node *frame) {
    if (builder->has_polygons || !hm_load_is_ok(builder->load) || !hm_get_child(frame, "triangles"))
        return;
    builder->has_polygons = true;
    HM_NODE_WARN(frame, "frames are packed as polygons, so a mask may hold parts of its neighbors on the page");
}
