// The libFuzzer target for Aseprite files: as an atlas, with each kind of option, and as a still image.
#include "io/files.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    hm_load_def def = test_load_def();
    def.keep_pixels = true;
    def.max_bytes = def.mask.max_bytes = 1 << 24;
    def.max_pixels = 1 << 14;
    hm_error error;
    test_put_file("input", bytes, size);
    test_load_as(HM_FILE_IMAGE, "input", &def, &error);
    if (test_load_as(HM_FILE_ATLAS, "input", &def, &error) != HM_OK)
        return 0;
    hm_atlas *atlas = hm_atlas_load("input", &def, &error);
    for (int i = 0; i < atlas->animation_count; i++) {
        const hm_animation *tag = atlas->animations[i];
        const hm_frame *frame = hm_atlas_frame_at(atlas, tag, (double)size / 1000, NULL);
        if (frame ? frame->index < tag->first || frame->index > tag->last : tag->first < atlas->frame_count)
            abort();
    }
    hm_atlas_options options = {.slice = atlas->slice_count ? atlas->slices[0]->name : NULL};
    if (atlas->layer_count) {
        options.layers = &atlas->layers[size % (size_t)atlas->layer_count]->path;
        options.layer_count = 1;
    }
    hm_atlas_destroy(hm_atlas_load_with("input", &options, &def, &error));
    hm_atlas_destroy(atlas);
    return 0;
}
