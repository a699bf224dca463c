#include "cli/sprites.h"
#include "cli/files.h"
#include "cli/picture/layer_art.h"
#include "cli/report.h"
#include "cli/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PICTURE_PIXELS = 1 << 26, NAMES_TO_LIST = 8 };

art_settings default_art_settings(void) { return (art_settings){.min_alpha = hm_default_mask_def().min_alpha}; }

bool parse_color(const char *text, uint32_t *color) {
    text += *text == '#';
    *color = (uint32_t)strtoul(text, NULL, 16);
    return strlen(text) == 6 && strspn(text, "0123456789abcdefABCDEF") == 6;
}

/// Adds to the problem, and returns false.
PRINTF_LIKE(2) static bool explain(art *source, const char *format, ...) {
    size_t length = strlen(source->problem);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(source->problem + length, sizeof source->problem - length, format, arguments);
    va_end(arguments);
    return false;
}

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
    static const char *const NAMES[] = {
        [HM_FILE_IMAGE] = "a PNG", [HM_FILE_ATLAS] = "an atlas", [HM_FILE_MAP] = "a Tiled map"};
    hm_file file = {bytes, size, NULL};
    hm_load_def def = hm_default_load_def();
    def.reader = (hm_file_reader){.open = open_bytes, .context = &file};
    hm_file_kind kind = HM_FILE_IMAGE;
    return hm_file_identify("bytes", &def, &kind, NULL) == HM_OK ? NAMES[kind] : NULL;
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
    if (!source->mask || !source->def.keep_pixels || !fits_a_picture(source->mask))
        return source->mask;
    source->image = hm_image_load(source->path, &source->def, error);
    return source->image;
}

static bool load(art *source, const hm_sheet_grid *grid, art_pictures wanted, hm_error *error) {
    hm_file_kind kind = HM_FILE_IMAGE;
    if (hm_file_identify(source->path, &source->def, &kind, error) != HM_OK)
        return false;
    source->def.keep_pixels = kind == HM_FILE_MAP ? wanted == PICTURES_ALL : wanted != PICTURES_NONE;
    if (kind == HM_FILE_MAP) {
        source->map = hm_map_load(source->path, &source->def, error);
    } else if (kind == HM_FILE_ATLAS) {
        source->atlas = hm_atlas_load(source->path, &source->def, error);
    } else if (grid->cell_width) {
        source->atlas = hm_atlas_load_grid(source->path, grid, &source->def, error);
    } else {
        return load_image(source, error);
    }
    return source->map || source->atlas;
}

static int count_parts(const art *source) {
    return source->map ? source->map->layer_count : source->atlas->frame_count;
}

/// NULL for a bad frame.
static const char *part_name(const art *source, int index) {
    if (source->map)
        return source->map->layers[index]->name;
    const hm_frame *frame = source->atlas->frames[index];
    return frame->shape.kind == HM_SHAPE_NONE ? NULL : frame->name;
}

static const char *part_word(const art *source) { return source->map ? "tile layer" : "frame"; }

/// By name, or else by number. -1 if there is none.
static int find_part(const art *source, const char *name) {
    for (int i = 0; i < count_parts(source); i++)
        if (part_name(source, i) && strcmp(part_name(source, i), name) == 0)
            return i;
    size_t length = strlen(name);
    long index = length > 0 && length < 10 && strspn(name, "0123456789") == length ? strtol(name, NULL, 10) : -1;
    return index >= 0 && index < count_parts(source) && part_name(source, (int)index) ? (int)index : -1;
}

static bool list_parts(art *source) {
    int listed = 0;
    for (int i = 0; i < count_parts(source) && listed <= NAMES_TO_LIST; i++) {
        if (!part_name(source, i))
            continue;
        if (listed == NAMES_TO_LIST)
            explain(source, " and more");
        else
            explain(source, "%s'%s'", listed ? ", " : "; it has ", part_name(source, i));
        listed++;
    }
    return false;
}

static void choose(art *source, int index) {
    source->chosen = grow_array(source->chosen, source->chosen_count, sizeof *source->chosen);
    source->chosen[source->chosen_count++] = index;
}

static bool choose_named(art *source, const char *name) {
    int index = find_part(source, name);
    if (index >= 0) {
        choose(source, index);
        return true;
    }
    explain(source, "%s: no %s named '%s'", source->path, part_word(source), name);
    suggestion guess = {.word = name};
    for (int i = 0; i < count_parts(source); i++)
        if (part_name(source, i))
            suggestion_offer(&guess, part_name(source, i));
    return guess.best ? explain(source, "; did you mean '%s'?", guess.best) : list_parts(source);
}

/// "ground+walls".
static bool choose_joined_layers(art *source) {
    bool found = true;
    for (const char *next = source->part; found && next;) {
        size_t length = strcspn(next, "+");
        char *name = format_text("%.*s", (int)length, next);
        found = choose_named(source, name);
        free(name);
        next = next[length] ? next + length + 1 : NULL;
    }
    return found;
}

static bool choose_parts(art *source) {
    source->sprite_count = 1;
    if (!source->atlas && !source->map)
        return !source->part ||
               explain(source, "%s: a PNG has no part '%s' without a grid", source->path, source->part);
    if (source->part && source->map && find_part(source, source->part) < 0)
        return choose_joined_layers(source);
    if (source->part)
        return choose_named(source, source->part);
    for (int i = 0; i < count_parts(source); i++)
        if (part_name(source, i))
            choose(source, i);
    source->sprite_count = source->chosen_count;
    return true;
}

bool art_open(art *source, const char *name, const art_settings *settings, art_pictures wanted) {
    *source = (art){.settings = *settings, .def = load_def_for(source, settings)};
    split_name(source, name);
    source->file.bytes = source->file.handle = read_file(source->path, source->def.max_file_bytes, &source->file.size);
    if (!source->file.bytes)
        return explain(source, "%s: %s", source->path, strerror(errno));
    hm_error error;
    bool loaded = load(source, &settings->grid, wanted, &error);
    free(source->file.handle);
    source->file = (hm_file){0};
    if (!loaded)
        return explain(source, "%s", error.message);
    for (int i = 0; source->atlas && i < source->atlas->warning_count; i++)
        complain("warning: %s", source->atlas->warnings[i]);
    for (int i = 0; source->map && i < source->map->warning_count; i++)
        complain("warning: %s", source->map->warnings[i]);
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
    const art_settings *own = &source->settings;
    size_t length = strlen(source->path);
    return strncmp(name, source->path, length) == 0 && name[length] == '#' && !strchr(name + length + 1, '#') &&
           own->min_alpha == settings->min_alpha && own->use_color_key == settings->use_color_key &&
           own->color_key == settings->color_key && memcmp(&own->grid, &settings->grid, sizeof own->grid) == 0 &&
           !file_exists(name);
}

bool art_choose(art *source, const char *name) {
    source->part = name + strlen(source->path) + 1;
    source->chosen_count = 0;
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
    result->own_mask = hm_mask_create_from_map(source->map, layers, count, NULL, &result->origin, &error);
    if (!result->own_mask)
        return explain(source, "%s", error.message);
    result->shape = hm_shape_mask(result->own_mask, -result->origin.x, -result->origin.y);
    if (make_picture(source, result))
        for (int i = 0; i < count; i++)
            draw_layer_art(source->map, layers[i], result->origin, result->own_pixels, result->picture.width,
                           result->picture.height);
    return true;
}

static void get_frame(const art *source, int index, sprite *result) {
    const hm_frame *frame = source->atlas->frames[source->chosen[index]];
    result->name = frame->name;
    result->shape = frame->shape;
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
    if (source->sprite_count == 1)
        return art_get_sprite(source, 0, result);
    if (source->sprite_count == 0)
        return explain(source, "%s: it has no %s", source->path, part_word(source));
    explain(source, "%s: name one %s, as in %s#NAME", source->path, part_word(source), hm_base_name(source->path));
    return list_parts(source);
}

void sprite_release(sprite *used) {
    hm_mask_destroy(used->own_mask);
    free(used->own_pixels);
    *used = (sprite){0};
}
