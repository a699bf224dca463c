#include "io/image/sequence.h"

#include <string.h>

bool hm_sequence_expect(hm_sequence *sequence, int64_t frame_count, int64_t pixels_each) {
    hm_load *load = sequence->extractor->load;
    if (frame_count > HM_MAX_SEQUENCE_FRAMES)
        return hm_load_fail(load, HM_OVER_LIMIT, load->path, "it has %lld frames, over the limit of %d",
                            (long long)frame_count, HM_MAX_SEQUENCE_FRAMES);
    return hm_count_frame_pixels(sequence->extractor, frame_count * pixels_each) &&
           hm_load_has_room(load, load->def.keep_pixels ? (uint64_t)(frame_count * pixels_each) * HM_RGBA_BYTES : 0);
}

bool hm_sequence_add_picture(hm_sequence *sequence, const hm_picture *picture, double seconds) {
    hm_load *load = sequence->extractor->load;
    return hm_add_page(sequence->extractor, load->path, picture) != HM_ABSENT &&
           hm_load_append(load, &sequence->durations, &seconds, sizeof seconds);
}

bool hm_sequence_add(hm_sequence *sequence, uint8_t *pixels, int width, int height, double seconds) {
    hm_load *load = sequence->extractor->load;
    hm_picture picture = {0};
    if (!hm_check_image_size(load, load->path, (unsigned long)width, (unsigned long)height, &picture.image))
        return false;
    size_t size = (size_t)picture.image.stride * height;
    void *copy = load->def.keep_pixels ? hm_load_keep(load, size) : NULL;
    picture.bits = hm_load_scratch(load, (uint64_t)hm_packed_row_bytes(width) * height);
    if (!picture.bits)
        return false;
    picture.image.pixels = copy ? memcpy(copy, pixels, size) : NULL;
    hm_threshold_rows(load, (hm_picture_request){false, true, HM_NO_COLOR}, &picture, pixels, 0, height);
    return hm_sequence_add_picture(sequence, &picture, seconds);
}
