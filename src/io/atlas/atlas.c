// From described frames to an hm_atlas, and finding things in one.
#include "io/atlas/builder.h"

#include "io/aseprite/codec.h"
#include "io/file.h"
#include "io/image/decoder.h"

typedef struct owned_atlas {
    hm_atlas atlas;
    hm_table frame_by_name;
    hm_allocations allocations;
} owned_atlas;

static hm_texel_rect source_of(const hm_frame_entry *entry) {
    bool is_sideways = entry->quarter_turns % 2;
    return (hm_texel_rect){entry->corner.x, entry->corner.y, is_sideways ? entry->trim.height : entry->trim.width,
                           is_sideways ? entry->trim.width : entry->trim.height};
}

static bool check_entry(const hm_atlas_builder *builder, const hm_frame_entry *entry) {
    const hm_image *page = &hm_get_page(&builder->extractor, entry->page)->image;
    hm_texel_rect source = source_of(entry);
    hm_excerpt name = hm_excerpt_of(entry->name);
    if (!hm_rect_fits(source, page->width, page->height))
        return hm_node_fail(entry->node, "frame \"%s\" is left out: %d x %d at %d, %d runs off its page of %d x %d",
                            name.text, source.width, source.height, source.x, source.y, page->width, page->height);
    int64_t pixels = (int64_t)entry->width * entry->height;
    if (!hm_rect_fits((hm_texel_rect){0, 0, entry->width, entry->height}, HM_MAX_MASK_SIDE, HM_MAX_MASK_SIDE) ||
        pixels > builder->load->def.max_pixels || pixels > HM_MAX_MASK_TEXELS)
        return hm_node_fail(entry->node, "frame \"%s\" is left out: its size, %d x %d, is negative or over the limit",
                            name.text, entry->width, entry->height);
    return true;
}

/// Marks the bad entries and names the good ones. Counts all the work first, so that too much is refused at once.
static void check_entries(hm_atlas_builder *builder) {
    hm_load *load = builder->load;
    for (int i = 0; i < builder->entries.count && hm_load_is_ok(load); i++) {
        hm_frame_entry *entry = (hm_frame_entry *)builder->entries.items + i;
        if (entry->is_bad || !check_entry(builder, entry)) {
            entry->is_bad = true;
            hm_downgrade_to_warning(load);
            continue;
        }
        hm_excerpt name = hm_excerpt_of(entry->name);
        if (hm_table_get(&builder->frame_by_name, entry->name, strlen(entry->name)) == HM_ABSENT)
            hm_table_set(load, &builder->frame_by_name, entry->name, strlen(entry->name), i);
        else if ((entry->is_bad = builder->drops_repeats))
            HM_NODE_WARN(entry->node, "frame \"%s\" is left out: an earlier one has that name", name.text);
        else if (!entry->is_grid_cell)
            HM_NODE_WARN(entry->node, "frame \"%s\" has the name of an earlier one, so only its index finds it",
                         name.text);
        if (!hm_rect_fits(entry->trim, entry->width, entry->height))
            HM_NODE_WARN(entry->node, "frame \"%s\" is cut to its untrimmed size of %d x %d", name.text, entry->width,
                         entry->height);
        hm_count_frame_pixels(&builder->extractor, (int64_t)entry->width * entry->height);
    }
}

static hm_frame frame_of(const hm_frame_entry *entry) {
    if (entry->is_bad)
        return (hm_frame){.page = entry->page, .duration = entry->duration};
    hm_vec2 center = {entry->width / 2.0, entry->height / 2.0};
    return (hm_frame){.shape.pivot = entry->has_pivot ? entry->pivot : center,
                      .width = entry->width,
                      .height = entry->height,
                      .page = entry->page,
                      .source = source_of(entry),
                      .quarter_turns = entry->quarter_turns,
                      .trim = entry->trim,
                      .duration = entry->duration};
}

static void fail_without_frames(hm_load *load) {
    const char *cause = load->warnings.count ? ((const char **)load->warnings.items)[load->warnings.count - 1] : NULL;
    if (cause)
        hm_load_fail(load, HM_BAD_FILE, NULL, "%s", cause);
    else
        hm_load_fail(load, HM_BAD_FILE, load->path, "it has no frames");
}

static hm_atlas gather(const hm_atlas_builder *builder, const hm_load_array *frames) {
    hm_load *load = builder->load;
    hm_atlas atlas;
    atlas.frames = hm_load_point_to_each(load, frames, sizeof(hm_frame));
    atlas.frame_count = frames->count;
    atlas.pages = hm_load_point_to_each(load, &builder->extractor.pages, sizeof(hm_page));
    atlas.page_count = builder->extractor.pages.count;
    atlas.animations = hm_load_point_to_each(load, &builder->animations, sizeof(hm_animation));
    atlas.animation_count = builder->animations.count;
    atlas.slices = hm_load_point_to_each(load, &builder->slices, sizeof(hm_slice));
    atlas.slice_count = builder->slices.count;
    atlas.layers = hm_load_point_to_each(load, &builder->layers, sizeof(hm_atlas_layer));
    atlas.layer_count = builder->layers.count;
    atlas.has_browser_timing = builder->has_browser_timing;
    atlas.paths = load->paths.items;
    atlas.path_count = load->paths.count;
    atlas.warnings = load->warnings.items;
    atlas.warning_count = load->warnings.count;
    return atlas;
}

static hm_atlas *finish(hm_atlas_builder *builder, hm_error *error) {
    hm_load *load = builder->load;
    int count = builder->entries.count;
    if (!builder->frame_by_name.count)
        fail_without_frames(load);
    hm_frame *frames = hm_load_keep(load, (uint64_t)count * sizeof *frames);
    for (int i = 0; i < count && hm_load_is_ok(load); i++) {
        const hm_frame_entry *entry = (const hm_frame_entry *)builder->entries.items + i;
        frames[i] = frame_of(entry);
        frames[i].name = hm_load_keep_text(load, entry->name ? entry->name : hm_number_frame(i).text);
        frames[i].index = i;
        if (!entry->is_bad)
            hm_extract_frame(&builder->extractor, &frames[i]);
        hm_load_report_progress(load, load->path, (i + 1.0) / count);
    }
    hm_load_release(load, builder->entries.items);
    hm_atlas atlas = gather(builder, &(hm_load_array){frames, count, count});
    owned_atlas *owner = hm_load_keep(load, sizeof *owner);
    if (owner)
        *owner = (owned_atlas){.atlas = atlas, .frame_by_name = builder->frame_by_name};
    hm_load_end(load, owner ? &owner->allocations : NULL, error);
    return owner ? &owner->atlas : NULL;
}

static void read_atlas(hm_atlas_builder *builder, hm_node *root) {
    hm_content content = hm_recognize(root);
    if (content == HM_CONTENT_JSON_ATLAS)
        hm_read_json_atlas(builder, root);
    else if (content == HM_CONTENT_STARLING)
        hm_read_starling_atlas(builder, root);
    else if (content == HM_CONTENT_PLIST)
        hm_read_plist_atlas(builder, root);
    else if (content == HM_CONTENT_LIBGDX)
        hm_read_libgdx_atlas(builder, root);
    else
        hm_fail_content(root, "an atlas");
}

static void add_animated_image(hm_atlas_builder *builder, const hm_sequence *sequence) {
    hm_animation all = {.name = "all", .last = sequence->durations.count - 1, .repeat = sequence->repeat};
    hm_load_append(builder->load, &builder->animations, &all, sizeof all);
    builder->has_browser_timing = true;
    hm_atlas_add_sequence(builder, sequence);
}

static bool check_options(hm_load *load, const hm_atlas_options *options) {
    static const hm_atlas_options NONE = {0};
    bool is_valid = options->layer_count >= 0 && (options->layers || !options->layer_count) &&
                    memcmp(options->reserved, NONE.reserved, sizeof NONE.reserved) == 0;
    for (int i = 0; is_valid && i < options->layer_count; i++)
        is_valid = options->layers[i] != NULL;
    return is_valid || hm_load_fail(load, HM_INVALID_ARGUMENT, load->path,
                                    "the options need a name for each of layer_count, and reserved must be zero");
}

/// Reads a file whose frames are pictures, or returns the tree of one that describes them.
static hm_node *read_file(hm_atlas_builder *builder, const hm_file *file, const hm_atlas_options *options) {
    hm_load *load = builder->load;
    const hm_decoder *decoder = hm_find_decoder(file);
    hm_sequence sequence = {.extractor = &builder->extractor};
    if (hm_is_aseprite(file))
        hm_read_aseprite_atlas(builder, file, options);
    else if (options->layer_count || options->slice)
        hm_load_fail(load, HM_INVALID_ARGUMENT, load->path, "only an Aseprite file has %s",
                     options->slice ? "slices to crop to" : "layers to choose");
    else if (!decoder || !decoder->list_patches)
        return hm_parse_document(load, load->path, file);
    else if (hm_decode_frames(load, file, &sequence))
        add_animated_image(builder, &sequence);
    return NULL;
}

hm_atlas *hm_atlas_load_with(const char *path, const hm_atlas_options *options, const hm_load_def *def,
                             hm_error *error) {
    hm_load load;
    hm_atlas_builder builder = {.load = &load, .extractor.load = &load, .frame_by_name.is_kept = true};
    hm_atlas_options chosen = options ? *options : (hm_atlas_options){0};
    hm_file file;
    hm_node *root = NULL;
    if (hm_load_begin(&load, path, def) && check_options(&load, &chosen) && hm_open_file(&load, path, &file, NULL)) {
        root = read_file(&builder, &file, &chosen);
        hm_close_file(&load, &file);
    }
    if (root) {
        read_atlas(&builder, root);
        check_entries(&builder);
    }
    return finish(&builder, error);
}

hm_atlas *hm_atlas_load(const char *path, const hm_load_def *def, hm_error *error) {
    return hm_atlas_load_with(path, NULL, def, error);
}

static void add_cells(hm_atlas_builder *builder, const hm_sheet_grid *grid) {
    hm_load *load = builder->load;
    const hm_image *page = &hm_get_page(&builder->extractor, 0)->image;
    int columns = hm_count_sheet_cells(page->width, grid->cell_width, grid);
    int64_t count = (int64_t)columns * hm_count_sheet_cells(page->height, grid->cell_height, grid);
    if (!count)
        hm_load_fail(load, HM_BAD_FILE, load->path,
                     "no cell of %d x %d fits in its %d x %d pixels after a margin of %d", grid->cell_width,
                     grid->cell_height, page->width, page->height, grid->margin);
    if (count > HM_MAX_NODES)
        hm_load_fail(load, HM_OVER_LIMIT, load->path, "it has %lld cells, over the limit of %d", (long long)count,
                     HM_MAX_NODES);
    hm_load_reserve(load, &builder->entries, sizeof(hm_frame_entry), count);
    for (int i = 0; i < count && hm_load_is_ok(load); i++)
        hm_atlas_add_numbered(builder, 0, hm_sheet_cell(grid, columns, i), 0);
}

hm_atlas *hm_atlas_load_grid(const char *path, const hm_sheet_grid *grid, const hm_load_def *def, hm_error *error) {
    hm_load load;
    hm_atlas_builder builder = {.load = &load, .extractor.load = &load, .frame_by_name.is_kept = true};
    bool has_begun = hm_load_begin(&load, path, def);
    if (!grid || grid->cell_width < 1 || grid->cell_height < 1 || grid->margin < 0 || grid->spacing < 0)
        hm_load_fail(&load, HM_INVALID_ARGUMENT, has_begun ? path : NULL,
                     "a grid needs cells of at least 1 x 1, and no negative margin or spacing");
    else if (has_begun && hm_read_page(&builder.extractor, path, HM_NO_COLOR, NULL) != HM_ABSENT)
        add_cells(&builder, grid);
    return finish(&builder, error);
}

void hm_atlas_destroy(hm_atlas *atlas) {
    if (atlas)
        hm_release_allocations(((owned_atlas *)atlas)->allocations);
}

const hm_frame *hm_atlas_find_frame(const hm_atlas *atlas, const char *name) {
    int index =
        atlas && name ? hm_table_get(&((const owned_atlas *)atlas)->frame_by_name, name, strlen(name)) : HM_ABSENT;
    return index == HM_ABSENT ? NULL : atlas->frames[index];
}

const hm_animation *hm_atlas_find_animation(const hm_atlas *atlas, const char *name) {
    for (int i = 0; atlas && name && i < atlas->animation_count; i++)
        if (hm_text_is(atlas->animations[i]->name, name))
            return atlas->animations[i];
    return NULL;
}

const hm_slice *hm_atlas_find_slice(const hm_atlas *atlas, const char *name, int frame) {
    const hm_slice *latest = NULL;
    for (int i = 0; atlas && name && i < atlas->slice_count; i++) {
        const hm_slice *slice = atlas->slices[i];
        if (slice->frame <= frame && (!latest || slice->frame > latest->frame) && hm_text_is(slice->name, name))
            latest = slice;
    }
    return latest && latest->bounds.width ? latest : NULL;
}
