// How long large files take to load, and how much memory that needs at its peak.
#define _XOPEN_SOURCE 700
#include "harness.h"
#include "sprites.h"
#include "support/art.h"
#include "support/heap.h"

#include <hitmask/io.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { TILE_SIDE = 32, PAGE_SIDE = 2048, TILE_COUNT = 256, MAP_ROWS = 200 };

typedef struct scene {
    char folder[512], page[600], descriptor[600];
    int columns, layer_count;
    test_heap heap;
} scene;

typedef enum spelling { TMX_CSV, TMX_TILES, JSON_ARRAY } spelling;

static void write_page(const scene *files, int side) {
    test_random random = {1};
    hm_mask *terrain = test_mask_terrain(&random, side, side);
    uint8_t *pixels = bench_allocate((int64_t)side * side, 4);
    for (int i = 0; i < side * side; i++) {
        pixels[4 * i] = (uint8_t)test_random_int(&random, 0, 7);
        // Scrambling the rows gives every tile both solid and empty texels.
        pixels[4 * i + 3] = hm_mask_get(terrain, i % side, i / side * 37 % side) ? 255 : 0;
    }
    bench_require(hm_image_save(&(hm_image){pixels, side, side, 0, HM_RGBA8}, files->page, NULL) == HM_OK, "saving");
    free(pixels);
    hm_mask_destroy(terrain);
}

/// Every cell is filled, with any tile in any of the eight flips.
static void write_layer(FILE *stream, const scene *files, spelling form) {
    test_random random = {2};
    if (form == JSON_ARRAY)
        fprintf(stream, "{\"type\": \"tilelayer\", \"width\": %d, \"height\": %d, \"data\": [", files->columns,
                MAP_ROWS);
    else
        fprintf(stream, "<layer width='%d' height='%d'><data%s>", files->columns, MAP_ROWS,
                form == TMX_CSV ? " encoding='csv'" : "");
    for (int i = 0; i < files->columns * MAP_ROWS; i++) {
        unsigned gid = (unsigned)test_random_int(&random, 0, 7) << 29;
        gid += (unsigned)test_random_int(&random, 1, TILE_COUNT);
        if (form == TMX_TILES)
            fprintf(stream, "<tile gid='%u'/>\n", gid);
        else
            fprintf(stream, "%s%u", i ? "," : "", gid);
    }
    fputs(form == JSON_ARRAY ? "]}" : "</data></layer>", stream);
}

static void write_map(const scene *files, spelling form) {
    FILE *stream = fopen(files->descriptor, "w");
    bench_require(stream != NULL, "writing a map");
    fprintf(
        stream,
        form == JSON_ARRAY
            ? "{\"width\": %d, \"height\": %d, \"tilewidth\": 32, \"tileheight\": 32, \"tilesets\": [{\"firstgid\": 1, "
              "\"tilewidth\": 32, \"tileheight\": 32, \"image\": \"page.png\"}], \"layers\": ["
            : "<map width='%d' height='%d' tilewidth='32' tileheight='32'>"
              "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='page.png'/></tileset>",
        files->columns, MAP_ROWS);
    for (int i = 0; i < files->layer_count; i++) {
        fputs(i && form == JSON_ARRAY ? "," : "", stream);
        write_layer(stream, files, form);
    }
    fputs(form == JSON_ARRAY ? "]}" : "</map>", stream);
    bench_require(fclose(stream) == 0, "writing a map");
}

static void write_atlas(const scene *files, int side) {
    FILE *stream = fopen(files->descriptor, "w");
    bench_require(stream != NULL, "writing an atlas");
    fputs("{\"meta\": {\"image\": \"page.png\"}, \"frames\": {", stream);
    for (int i = 0, across = side / 64; i < across * across; i++)
        fprintf(
            stream,
            "%s\"%d\": {\"frame\": {\"x\": %d, \"y\": %d, \"w\": 62, \"h\": 60}, \"rotated\": %s, \"trimmed\": true, "
            "\"spriteSourceSize\": {\"x\": 3, \"y\": 5}, \"sourceSize\": {\"w\": 72, \"h\": 72}}",
            i ? ",\n" : "", i, i % across * 64, i / across * 64, i % 2 ? "true" : "false");
    fputs("}}", stream);
    bench_require(fclose(stream) == 0, "writing an atlas");
}

static hm_load_def counting_def(scene *files) {
    hm_load_def def = hm_default_load_def();
    files->heap = (test_heap){.allocations_left = SIZE_MAX};
    def.allocator = test_allocator(&files->heap);
    return def;
}

static int64_t load_map(void *context) {
    hm_load_def def = counting_def(context);
    hm_map *map = hm_map_load(((scene *)context)->descriptor, &def, NULL);
    int64_t count = bench_count_and_destroy(hm_mask_create_from_map(map, (int[]){0}, 1, NULL, NULL, NULL));
    hm_map_destroy(map);
    return count;
}

static int64_t load_atlas(void *context) {
    hm_load_def def = counting_def(context);
    hm_atlas *atlas = hm_atlas_load(((scene *)context)->descriptor, &def, NULL);
    bench_require(atlas && !atlas->warning_count, "loading an atlas");
    int count = atlas->frame_count;
    hm_atlas_destroy(atlas);
    return count;
}

static int64_t load_png(void *context) {
    hm_load_def def = counting_def(context);
    return bench_count_and_destroy(hm_mask_load(((scene *)context)->page, &def, NULL));
}

static void run(scene *files, const char *name, bench_function *load) {
    if (!bench_wants(name))
        return;
    bench_run(&(bench_row){.name = name, .context = files, .ours = load, .rounds = 5});
    bench_note("%s: %.1f MB at the peak", name, (double)files->heap.peak_bytes / 1e6);
}

static void run_maps(scene *files) {
    static const struct {
        const char *name;
        spelling form;
        int layer_count;
    } MAPS[] = {{"map of 1000 x 200 tiles, TMX with CSV", TMX_CSV, 1},
                {"map of 1000 x 200 tiles, TMX with <tile>", TMX_TILES, 1},
                {"map of 1000 x 200 tiles, JSON", JSON_ARRAY, 1},
                {"one of five such layers, JSON", JSON_ARRAY, 5}};
    write_page(files, 16 * TILE_SIDE);
    files->columns = bench_count(1000);
    for (size_t i = 0; i < sizeof MAPS / sizeof *MAPS; i++) {
        files->layer_count = MAPS[i].layer_count;
        write_map(files, MAPS[i].form);
        run(files, MAPS[i].name, load_map);
    }
    bench_note("The aim for a map, with its layer's mask, is under 1 s and 100 MB.");
}

void bench_suite(void) {
    scene files = {0};
    const char *temporary = getenv("TMPDIR");
    snprintf(files.folder, sizeof files.folder, "%s/hitmask-bench-XXXXXX", temporary ? temporary : "/tmp");
    bench_require(mkdtemp(files.folder) != NULL, "making a folder");
    snprintf(files.page, sizeof files.page, "%s/page.png", files.folder);
    snprintf(files.descriptor, sizeof files.descriptor, "%s/descriptor", files.folder);
    run_maps(&files);
    int side = bench_is_quick() ? PAGE_SIDE / 8 : PAGE_SIDE;
    write_page(&files, side);
    write_atlas(&files, side);
    run(&files, "mask from a PNG of 2048 x 2048", load_png);
    run(&files, "atlas of 1024 frames on that page", load_atlas);
    remove(files.page);
    remove(files.descriptor);
    rmdir(files.folder);
}
