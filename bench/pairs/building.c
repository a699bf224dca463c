// Making a mask from RGBA pixels, and destroying it.
#include "harness.h"
#include "pairs.h"
#include "support/art.h"

#include <stdlib.h>

typedef struct trial {
    hm_image image;
    int repeats;
} trial;

static int64_t build(void *context) {
    const trial *run = context;
    int64_t solid = 0;
    for (int i = 0; i < run->repeats; i++) {
        hm_mask *mask = hm_mask_create(&run->image, NULL, NULL);
        bench_require(mask != NULL, "creating a mask");
        solid = hm_mask_count(mask);
        hm_mask_destroy(mask);
    }
    return solid;
}

static void time_building(const char *name, hm_mask *(*generate)(test_random *, int, int), int width, int height) {
    if (!bench_wants(name))
        return;
    test_random random = {1};
    hm_mask *model = generate(&random, width, height);
    uint8_t *rgba = bench_allocate((int64_t)width * height, 4);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            rgba[(y * width + x) * 4 + 3] = hm_mask_get(model, x, y) ? 255 : 0;
    trial run = {{.pixels = rgba, .width = width, .height = height}, bench_count(1 + (1 << 22) / (width * height))};
    bench_run(&(bench_row){.name = name, .operations = run.repeats, .context = &run, .ours = build});
    bench_note("A %d x %d mask holds %zu bytes: %.2f a texel", width, height, hm_mask_memory(model),
               (double)hm_mask_memory(model) / (width * height));
    free(rgba);
    hm_mask_destroy(model);
}

void bench_building(void) {
    time_building("building a mask, 64 x 64", test_mask_blob, 64, 64);
    time_building("building a mask, 512 x 512", test_mask_blob, 512, 512);
    if (!bench_is_quick())
        time_building("building a mask, 4,096 x 1,024", test_mask_terrain, 4096, 1024);
}
