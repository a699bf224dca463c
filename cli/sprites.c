#include "cli/sprites.h"
#include "cli/files.h"
#include "cli/picture/layer_art.h"
#include "cli/report.h"
#include "cli/tile_filter.h"
#include "io/shared/png_chunks.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PICTURE_PIXELS = 1 << 26 };

/// A file's name and a part's may both hold '#', so the file is the longest start of the name that exists.
static void split_name(art *source, const char *name) {
    source->path = format_text("%s", name);
    for (char *cut = NULL; !file_exists(source->path);) {
        char *mark = strrchr(source->path, '#');
        if (cut)
            *cut = '#';
        if (!mark) {
            source->part = NULL;
            return;
        }
        cut = mark;
        *cut = '\0';
        source->part = cut + 1;
    }
}

/// Every file passes through read_file(), which protects it. The first is read only once, so it may be a pipe.
static bool open_for_loader(const char *path, hm_file *file, void *context) {
    const art *source = context;
    if (strcmp(path, source->path) == 0) {
        *file = (hm_file){source->file.bytes, source->file.size, NULL};
        return true;
    }
    if (!is_regular_file(path))
        return false;
    file->handle = read_file(path, source->def.max_file_bytes, &file->size);
    if (!file->handle)
        complain("%s: %s", path, strerror(errno));
    file->bytes = file->handle;
    return file->bytes;
}

static void close_for_loader(const hm_file *file, void *context) {
    (void)context;
    free(file->handle);
}

static bool open_bytes(const char *path, hm_file *file, void *context) {
    (void)path;
    *file = *(const hm_file *)context;
    return true;
}

const char *name_art_kind(const void *bytes, size_t size) {
    hm_file file = {bytes, size, NULL};
    hm_load_def def = hm_default_load_def();
    def.reader = (hm_file_reader){.open = open_bytes, .context = &file};
    hm_file_kind kind = HM_FILE_IMAGE;
    if (hm_file_identify("bytes", &def, &kind, NULL) != HM_OK)
        return NULL;
    if (kind != HM_FILE_MAP)
        return kind == HM_FILE_ATLAS ? "an atlas" : memcmp(bytes, "\x89PNG", 4) == 0 ? "a PNG" : "an image";
    json_t *root = json_loadb(bytes, size, 0, NULL);
    bool is_ldtk = json_object_get(root, "defs");
    json_decref(root);
    return is_ldtk ? "an LDtk project" : "a Tiled map";
}

static void show_loading(const char *path, double fraction, void *context) {
    (void)path, (void)context;
    progress_show("loading", fraction);
}

static hm_load_def load_def_for(art *source, const art_settings *settings) {
    hm_load_def def = hm_default_load_def();
    def.mask.min_alpha = settings->min_alpha;
    def.mask.use_color_key = settings->use_color_key;
    def.mask.color_key = settings->color_key;
    def.reader = (hm_file_reader){open_for_loader, close_for_loader, source};
    def.progress = show_loading;
    return def;
}

static bool fits_a_picture(const hm_mask *mask) {
    return (int64_t)hm_mask_width(mask) * hm_mask_height(mask) <= MAX_PICTURE_PIXELS;
}

static bool load_image(art *source, hm_error *error) {
    source->mask = hm_mask_load(source->path, &source->def, error);
    // A mask has no list of warnings.
    if (source->mask && hm_is_apng(source->file.bytes, source->file.size))
        complain("warning: %s: " HM_APNG_WARNING, source->path);
    if (!source->mask || !source->def.keep_pixels || !fits_a_picture(source->mask))
        return source->mask;
    source->image = hm_image_load(source->path, &source->def, error);
    return source->image;
}

/// Refuses an option that the file would ignore.
static bool check_options(art *source, art_family family) {
    const char *misfit = describe_misfit(&source->settings, family);
    return !misfit || explain(source, "%s: %s", source->path, misfit);
}

static bool load_grid(art *source, hm_error *error) {
    source->atlas = hm_atlas_load_grid(source->path, &source->settings.grid, &source->def, error);
    return source->atlas;
}

static bool load_still(art *source) {
    hm_error error;
    return check_options(source, FAMILY_OTHER) &&
           ((source->settings.grid.cell_width ? load_grid(source, &error) : load_image(source, &error)) ||
            explain(source, "%s", error.message));
}

static bool load_atlas(art *source) {
    const art_settings *settings = &source->settings;
    hm_atlas_options wanted = {
        .layers = settings->layers, .layer_count = settings->layer_count, .slice = settings->slice};
    hm_error error;
    // The loader itself refuses Aseprite's options for any other atlas.
    if (!check_options(source, FAMILY_ASEPRITE))
        return false;
    source->atlas = hm_atlas_load_with(source->path, &wanted, &source->def, &error);
    if (!source->atlas && error.status == HM_OVER_LIMIT && source->def.keep_pixels) {
        // A long animation's masks may fit where its pictures do not.
        source->def.keep_pixels = false;
        source->atlas = hm_atlas_load_with(source->path, &wanted, &source->def, &error);
        if (source->atlas)
            complain("warning: %s: its art is too large to hold, so pictures show only its masks", source->path);
    }
    if (!source->atlas)
        return explain(source, "%s", error.message);
    // An atlas of separate pages ignores a grid, so that one command can take both sheets and atlases.
    if (!settings->grid.cell_width || source->atlas->path_count > 1)
        return true;
    if (source->atlas->frame_count > 1 || wanted.layer_count || wanted.slice)
        return explain(source, "%s: a grid cuts one whole still image, not an animation, a layer or a slice",
                       source->path);
    hm_atlas_destroy(source->atlas);
    return load_grid(source, &error) || explain(source, "%s", error.message);
}

static bool load_map(art *source) {
    const art_settings *settings = &source->settings;
    hm_map_options wanted = {.level = settings->level,
                             .solid_values = settings->values,
                             .solid_value_count = settings->value_count,
                             .auto_tiles = settings->auto_tiles,
                             .collision_shapes = settings->shapes,
                             .all_layers = settings->all_layers};
    hm_error error;
    source->map = hm_map_load_with(source->path, &wanted, &source->def, &error);
    if (!source->map)
        return explain(source, "%s", error.message);
    return check_options(source, source->map->level_count ? FAMILY_LDTK : FAMILY_TILED);
}

static bool load(art *source, art_pictures wanted) {
    hm_file_kind kind = HM_FILE_IMAGE;
    hm_error error;
    if (hm_file_identify(source->path, &source->def, &kind, &error) != HM_OK)
        return explain(source, "%s", error.message);
    source->def.keep_pixels = kind == HM_FILE_MAP ? wanted == PICTURES_ALL : wanted != PICTURES_NONE;
    return kind == HM_FILE_MAP ? load_map(source) : kind == HM_FILE_ATLAS ? load_atlas(source) : load_still(source);
}

bool art_open(art *source, const char *name, const art_settings *settings, art_pictures wanted) {
    *source = (art){.settings = *settings, .def = load_def_for(source, settings)};
    split_name(source, name);
    source->file.bytes = source->file.handle = read_file(source->path, source->def.max_file_bytes, &source->file.size);
    if (!source->file.bytes)
        return explain(source, "%s: %s", source->path, strerror(errno));
    bool loaded = load(source, wanted);
    free(source->file.handle);
    source->file = (hm_file){0};
    if (!loaded)
        return false;
    for (int i = 0; source->atlas && i < source->atlas->warning_count; i++)
        complain("warning: %s", source->atlas->warnings[i]);
    for (int i = 0; source->map && i < source->map->warning_count; i++)
        complain("warning: %s", source->map->warnings[i]);
    if (source->map)
        warn_of_unknown_filters(source->map, settings, source->path);
    return choose_parts(source);
}

void art_close(art *source) {
    hm_mask_destroy(source->mask);
    hm_image_destroy(source->image);
    hm_atlas_destroy(source->atlas);
    hm_map_destroy(source->map);
    free(source->chosen);
    free(source->path);
}

bool art_holds(const art *source, const char *name, const art_settings *settings) {
    size_t length = strlen(source->path);
    return strncmp(name, source->path, length) == 0 && name[length] == '#' && !strchr(name + length + 1, '#') &&
           art_settings_equal(&source->settings, settings) && !file_exists(name);
}

bool art_choose(art *source, const char *name) {
    source->part = name + strlen(source->path) + 1;
    return choose_parts(source);
}

/// Gives a sprite a clear picture, if it should have one.
static bool make_picture(const art *source, sprite *result) {
    int width = hm_mask_width(result->shape.mask), height = hm_mask_height(result->shape.mask);
    if (!source->def.keep_pixels || !fits_a_picture(result->shape.mask))
        return false;
    result->own_pixels = allocate_zeroed((size_t)width * (size_t)height, 4);
    result->picture = (hm_image){result->own_pixels, width, height, 4 * (ptrdiff_t)width, HM_RGBA8};
    return true;
}

static bool get_layer(art *source, int index, sprite *result) {
    hm_error error;
    const int *layers = source->chosen + index;
    int count = source->chosen_count > source->sprite_count ? source->chosen_count : 1;
    result->name = count > 1 ? source->part : part_name(source, *layers);
    result->is_layer = true;
    bool *is_taken = allocate_zeroed((size_t)source->map->tile_count, sizeof *is_taken);
    result->own_mask = mask_layers(source->map, &source->settings, layers, count, is_taken, &result->origin, &error);
    if (result->own_mask)
        result->shape = hm_shape_mask(result->own_mask, -result->origin.x, -result->origin.y);
    if (result->own_mask && make_picture(source, result)) {
        layer_picture picture = {result->own_pixels, result->picture.width, result->picture.height, result->origin};
        for (int i = 0; i < count; i++)
            draw_layer_art(&picture, source->map, layers[i], is_taken);
        fill_bare_texels(&picture, result->own_mask);
    }
    free(is_taken);
    return result->own_mask || explain(source, "%s", error.message);
}

static void get_frame(const art *source, int index, sprite *result) {
    const hm_frame *frame = source->atlas->frames[source->chosen[index]];
    result->name = frame->name;
    result->shape = frame->shape;
    result->frame = frame;
    if (make_picture(source, result))
        hm_frame_to_pixels(frame, source->atlas->pages[frame->page], result->own_pixels, 0);
}

bool art_get_sprite(art *source, int index, sprite *result) {
    *result = (sprite){0};
    source->problem[0] = '\0';
    if (source->map)
        return get_layer(source, index, result);
    if (source->atlas) {
        get_frame(source, index, result);
        return true;
    }
    result->name = hm_base_name(source->path);
    result->shape = hm_shape_mask(source->mask, hm_mask_width(source->mask) / 2.0, hm_mask_height(source->mask) / 2.0);
    if (source->image)
        result->picture = *source->image;
    return true;
}

bool art_get_only_sprite(art *source, sprite *result) {
    if (source->sprite_count == 1 || source->tag)
        return art_get_sprite(source, source->tag_start, result);
    return ask_for_one_part(source);
}

void sprite_release(sprite *used) {
    hm_mask_destroy(used->own_mask);
    free(used->own_pixels);
    *used = (sprite){0};
}
