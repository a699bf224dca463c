#include "io/files.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MOST_FILES = 100 };

int test_open_files;
static test_file files[MOST_FILES];
static int file_count;

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
        abort();
    }
}

static test_file *find(const char *path) {
    for (int i = 0; i < file_count; i++)
        if (strcmp(files[i].path, path) == 0)
            return &files[i];
    return NULL;
}

static test_file *put(const char *path, const void *bytes, size_t size) {
    char *copy = calloc(size + 1, 1);
    require(copy && file_count < MOST_FILES, path);
    memcpy(copy, bytes, size);
    test_file *file = find(path);
    if (!file) {
        file = &files[file_count++];
        snprintf(file->path, sizeof file->path, "%s", path);
    }
    free(file->bytes);
    file->bytes = copy;
    file->size = size;
    return file;
}

static void read_folder(const char *folder) {
    char path[1024], bytes[4096];
    snprintf(path, sizeof path, "%s/%s", FIXTURES, folder);
    DIR *listing = opendir(path);
    require(listing != NULL, path);
    for (const struct dirent *entry; (entry = readdir(listing));) {
        snprintf(path, sizeof path, "%s/%s/%s", FIXTURES, folder, entry->d_name);
        FILE *stream = fopen(path, "rb");
        size_t size = stream ? fread(bytes, 1, sizeof bytes, stream) : 0;
        require(size < sizeof bytes, path);
        if (size)
            put(path + sizeof FIXTURES, bytes, size);
        if (stream)
            fclose(stream);
    }
    closedir(listing);
}

static void read_fixtures(void) {
    static const char *const FOLDERS[] = {"images", "atlases", "sprites", "maps", "maps/sets"};
    for (size_t i = file_count ? SIZE_MAX : 0; i < sizeof FOLDERS / sizeof *FOLDERS; i++)
        read_folder(FOLDERS[i]);
}

const test_file *test_find_file(const char *path) {
    read_fixtures();
    return find(path);
}

test_file *test_put_file(const char *path, const void *bytes, size_t size) {
    read_fixtures();
    return put(path, bytes, size);
}

void test_put_text(const char *path, const char *text) { test_put_file(path, text, strlen(text)); }

void test_put_edited(const char *path, const char *from, const char *old_text, const char *new_text) {
    const test_file *file = test_find_file(from);
    const char *found = file ? strstr(file->bytes, old_text) : NULL;
    require(found != NULL, old_text);
    size_t size = file->size + strlen(new_text) + 1;
    char *text = malloc(size);
    snprintf(text, size, "%.*s%s%s", (int)(found - file->bytes), file->bytes, new_text, found + strlen(old_text));
    test_put_text(path, text);
    free(text);
}

/// Gives a block of the exact size, so that a sanitizer sees any read past the end or after close.
static bool open_file(const char *path, hm_file *file, void *context) {
    (void)context;
    const test_file *found = test_find_file(path);
    if (!found)
        return false;
    void *copy = found->size ? memcpy(malloc(found->size), found->bytes, found->size) : NULL;
    *file = (hm_file){copy, found->size, copy};
    test_open_files++;
    return true;
}

static void close_file(const hm_file *file, void *context) {
    (void)context;
    free(file->handle);
    test_open_files--;
}

hm_load_def test_load_def(void) {
    hm_load_def def = hm_default_load_def();
    def.reader = (hm_file_reader){open_file, close_file, NULL};
    return def;
}

void test_fix_png_checksums(test_file *file) {
    uint8_t *bytes = (uint8_t *)file->bytes;
    for (size_t at = 8; at + 12 <= file->size;) {
        size_t length = (size_t)bytes[at] << 24 | bytes[at + 1] << 16 | bytes[at + 2] << 8 | bytes[at + 3];
        if (length > file->size - at - 12)
            return;
        uLong checksum = crc32(0, bytes + at + 4, (uInt)length + 4);
        at += length + 12;
        for (int i = 1; i <= 4; i++, checksum >>= 8)
            bytes[at - i] = (uint8_t)checksum;
    }
}

/// A frame's art must give the frame's mask.
static void use_frame(const hm_frame *frame, const hm_page *const *pages) {
    if (!frame->shape.mask || !pages[frame->page]->image.pixels)
        return;
    void *pixels = malloc((size_t)frame->width * frame->height * 4 + 1);
    require(hm_frame_to_pixels(frame, pages[frame->page], pixels, 0) == HM_OK, "a frame has art");
    hm_mask *mask = hm_mask_create(&(hm_image){pixels, frame->width, frame->height, 0, HM_RGBA8}, NULL, NULL);
    int64_t count = hm_mask_count(mask);
    require(count == hm_mask_count(frame->shape.mask) && count == hm_mask_overlap_count(mask, frame->shape.mask, 0, 0),
            "a frame's art is its mask");
    hm_mask_destroy(mask);
    free(pixels);
}

static bool use_atlas(hm_atlas *atlas) {
    bool is_loaded = atlas != NULL;
    for (int i = 0; atlas && i < atlas->frame_count; i++) {
        const hm_frame *frame = atlas->frames[i];
        require(!frame->shape.mask || hm_atlas_find_frame(atlas, frame->name), "a good frame is found by its name");
        require(frame->index == i, "a frame knows its index");
        use_frame(frame, atlas->pages);
    }
    hm_atlas_destroy(atlas);
    return is_loaded;
}

/// Takes the surroundings of a layer's first cell, where the mask and picking must agree.
static bool use_layer(const hm_map *map, int layer, hm_error *error) {
    if (!map->layers[layer]->cell_count)
        return true;
    hm_rect area = hm_map_cell_bounds(map, layer, map->layers[layer]->cells[0]);
    hm_vec2 origin;
    area.width += 1;
    hm_mask *mask = hm_mask_create_from_map(map, &layer, 1, &area, &origin, error);
    hm_texel_rect bounds = hm_mask_bounds(mask);
    for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
        hm_map_cell cell = hm_map_pick_cell(map, layer, (hm_vec2){origin.x + x + 0.5, origin.y + bounds.y + 0.5});
        require(cell.tile >= 0 || !hm_mask_get(mask, x, bounds.y), "a solid texel belongs to a tile");
    }
    bool is_made = mask != NULL;
    hm_mask_destroy(mask);
    return is_made;
}

static void use_properties(const hm_properties *set) {
    for (; set; set = set->inherited) {
        for (int i = 0; i < set->count; i++) {
            const hm_property *property = set->items[i];
            require(hm_properties_find(set, property->name) == property, "a property is found by its name");
            require(property->type && property->text && (*property->text || property->number == 0),
                    "a property's number comes from its text");
            use_properties(property->members);
        }
    }
}

static bool use_map(hm_map *map, hm_error *error) {
    bool is_good = map != NULL;
    for (int i = 0; is_good && i < map->tile_count; i++) {
        require(map->tiles[i]->frame->index == i, "a frame knows its tile");
        use_frame(map->tiles[i]->frame, map->pages);
        use_properties(map->tiles[i]->properties);
    }
    use_properties(map ? map->properties : NULL);
    for (int i = 0; is_good && i < map->object_count; i++)
        use_properties(map->objects[i]->properties);
    for (int i = 0; is_good && i < map->layer_count; i++)
        is_good = use_layer(map, i, error);
    hm_map_destroy(map);
    return is_good;
}

static bool use_image(const char *path, const hm_load_def *def, hm_error *error) {
    hm_image *image = hm_image_load(path, def, error);
    hm_mask *loaded = image ? hm_mask_load(path, def, error) : NULL;
    bool is_loaded = loaded != NULL;
    hm_mask *made = is_loaded ? hm_mask_create(image, NULL, NULL) : NULL;
    require(hm_mask_count(loaded) == hm_mask_count(made), "a file and its pixels give one mask");
    hm_mask_destroy(made);
    hm_mask_destroy(loaded);
    hm_image_destroy(image);
    return is_loaded;
}

hm_status test_load_as(hm_file_kind kind, const char *path, const hm_load_def *def, hm_error *error) {
    *error = (hm_error){HM_OK, ""};
    bool is_loaded = kind == HM_FILE_IMAGE   ? use_image(path, def, error)
                     : kind == HM_FILE_ATLAS ? use_atlas(hm_atlas_load(path, def, error))
                                             : use_map(hm_map_load(path, def, error), error);
    require(is_loaded == (error->status == HM_OK) && is_loaded == !*error->message,
            "a failure, and only that, is told");
    require(test_open_files == 0, "every file is closed");
    return error->status;
}

hm_status test_load_any(const char *path, const hm_load_def *def, hm_error *error) {
    hm_file_kind kind = HM_FILE_IMAGE;
    hm_status status = hm_file_identify(path, def, &kind, error);
    return status == HM_OK ? test_load_as(kind, path, def, error) : status;
}

static bool use_mask(hm_mask *mask) {
    bool is_made = mask != NULL;
    hm_mask_destroy(mask);
    return is_made;
}

hm_status test_load_geometry(const char *path, const hm_load_def *def, hm_error *error) {
    *error = (hm_error){HM_OK, ""};
    hm_map *map = hm_map_load_with(
        path, &(hm_map_options){.auto_tiles = true, .collision_shapes = true, .all_layers = true}, def, error);
    bool is_good = map != NULL;
    for (int i = 0; is_good && i < map->all_layer_count; i++)
        is_good = i < map->layer_count ? use_layer(map, i, error)
                                       : use_mask(hm_mask_create_from_map(map, &i, 1, NULL, NULL, error));
    for (int i = 0; is_good && i < map->object_count; i++)
        is_good = use_mask(hm_mask_create_from_map_object(map, i, NULL, error));
    hm_map_destroy(map);
    require(is_good == (error->status == HM_OK), "a failure, and only that, is told");
    require(test_open_files == 0, "every file is closed");
    return error->status;
}
