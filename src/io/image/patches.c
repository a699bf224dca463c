// Composing frames. giflib does not, and libwebp's WebPAnimDecoder takes time that is quadratic in their number.
#include "io/image/patches.h"

#include "base/bits.h"

#include <string.h>

enum { ALPHA = 3 };

typedef struct compositor {
    const hm_patch_list *list;
    uint8_t *canvas;
    uint8_t *patch;    ///< The pixels of the latest patch.
    uint8_t *previous; ///< What lay under it, if its disposal needs that.
} compositor;

bool hm_add_patch(hm_patch_list *list, const hm_patch *patch) {
    if (list->patches.count == HM_MAX_SEQUENCE_FRAMES)
        return hm_load_fail(list->load, HM_OVER_LIMIT, list->path, "it has more than the limit of %d frames",
                            HM_MAX_SEQUENCE_FRAMES);
    return hm_check_image_size(list->load, list->path, patch->area.width, patch->area.height, &(hm_image){0}) &&
           hm_load_append(list->load, &list->patches, patch, sizeof *patch);
}

static uint64_t count_bytes(int width, int height) { return (uint64_t)width * height * HM_RGBA_BYTES; }

static hm_texel_rect clip_to_canvas(hm_texel_rect area, const hm_image *canvas) {
    int width = hm_min_int(area.width, canvas->width - area.x);
    int height = hm_min_int(area.height, canvas->height - area.y);
    return width > 0 && height > 0 ? (hm_texel_rect){area.x, area.y, width, height} : (hm_texel_rect){0};
}

/// Whether a patch can be decoded straight into the canvas.
static bool replaces_canvas(const hm_patch_list *list, int index) {
    const hm_patch *patch = hm_get_patch(list, index);
    return (index == 0 || !patch->blends) && patch->area.x == 0 && patch->area.y == 0 &&
           patch->area.width == list->canvas.width && patch->area.height == list->canvas.height;
}

/// Makes room to compose the first count frames, once they are known to be within the limits.
static bool begin(compositor *state, int count, bool keeps_canvas) {
    const hm_patch_list *list = state->list;
    hm_load *load = list->load;
    uint64_t canvas_bytes = count_bytes(list->canvas.width, list->canvas.height);
    uint64_t patch_bytes = 0, previous_bytes = 0, decoded_bytes = 0;
    for (int i = 0; i < count; i++) {
        const hm_patch *patch = hm_get_patch(list, i);
        uint64_t bytes = count_bytes(patch->area.width, patch->area.height);
        decoded_bytes += bytes > canvas_bytes ? bytes : canvas_bytes;
        if (bytes > patch_bytes && !replaces_canvas(list, i))
            patch_bytes = bytes;
        if (bytes > previous_bytes && patch->disposal == HM_DISPOSE_TO_PREVIOUS && count > 1)
            previous_bytes = bytes;
    }
    if (!hm_check_total_pixels(load, (int64_t)(decoded_bytes / HM_RGBA_BYTES), "frames") ||
        !hm_load_has_room(load, canvas_bytes + patch_bytes + previous_bytes))
        return false;
    if (hm_needs_trial(list->file, decoded_bytes))
        for (int i = 0; i < count; i++)
            if (!list->decode(list, hm_get_patch(list, i), NULL))
                return false;
    state->canvas = keeps_canvas ? hm_load_keep(load, canvas_bytes) : hm_load_scratch(load, canvas_bytes);
    state->patch = hm_load_scratch(load, patch_bytes);
    state->previous = hm_load_scratch(load, previous_bytes);
    if (hm_load_is_ok(load))
        memset(state->canvas, 0, (size_t)canvas_bytes);
    return hm_load_is_ok(load);
}

static void release_buffers(const compositor *state) {
    hm_load_release(state->list->load, state->patch);
    hm_load_release(state->list->load, state->previous);
}

/// Porter and Duff's "over", not premultiplied. Alpha rounds as in libwebp, so that a mask fits what a game draws.
static void blend_row(uint8_t *to, const uint8_t *from, int width) {
    for (; width--; to += HM_RGBA_BYTES, from += HM_RGBA_BYTES) {
        int over = from[ALPHA];
        if (over == UINT8_MAX || !to[ALPHA]) {
            memcpy(to, from, HM_RGBA_BYTES);
        } else if (over) {
            int under = to[ALPHA] * (256 - over) >> 8;
            for (int i = 0; i < ALPHA; i++)
                to[i] = (uint8_t)((from[i] * over + to[i] * under) / (over + under));
            to[ALPHA] = (uint8_t)(over + under);
        }
    }
}

static uint8_t *canvas_row(const compositor *state, hm_texel_rect area, int y) {
    return state->canvas + (area.y + y) * state->list->canvas.stride + (ptrdiff_t)area.x * HM_RGBA_BYTES;
}

static bool draw(const compositor *state, int index) {
    const hm_patch_list *list = state->list;
    const hm_patch *patch = hm_get_patch(list, index);
    if (replaces_canvas(list, index))
        return list->decode(list, patch, state->canvas);
    if (!list->decode(list, patch, state->patch))
        return false;
    hm_texel_rect area = clip_to_canvas(patch->area, &list->canvas);
    for (int y = 0; y < area.height; y++) {
        const uint8_t *from = state->patch + count_bytes(patch->area.width, y);
        if (patch->blends)
            blend_row(canvas_row(state, area, y), from, area.width);
        else
            memcpy(canvas_row(state, area, y), from, (size_t)area.width * HM_RGBA_BYTES);
    }
    return true;
}

bool hm_compose_frames(const hm_patch_list *list, hm_sequence *sequence) {
    int count = list->patches.count;
    compositor state = {.list = list};
    hm_image canvas = list->canvas;
    if (!hm_sequence_expect(sequence, count, (int64_t)canvas.width * canvas.height) || !begin(&state, count, false))
        return false;
    sequence->repeat = list->repeat;
    for (int i = 0; i < count; i++) {
        const hm_patch *patch = hm_get_patch(list, i);
        hm_texel_rect area = clip_to_canvas(patch->area, &canvas);
        size_t row_bytes = (size_t)area.width * HM_RGBA_BYTES;
        hm_disposal disposal = i + 1 < count ? patch->disposal : HM_DISPOSE_NONE;
        for (int y = 0; y < area.height && disposal == HM_DISPOSE_TO_PREVIOUS; y++)
            memcpy(state.previous + y * row_bytes, canvas_row(&state, area, y), row_bytes);
        if (!draw(&state, i) || !hm_sequence_add(sequence, state.canvas, canvas.width, canvas.height, patch->duration))
            return false;
        for (int y = 0; y < area.height && disposal != HM_DISPOSE_NONE; y++) {
            if (disposal == HM_DISPOSE_TO_PREVIOUS)
                memcpy(canvas_row(&state, area, y), state.previous + y * row_bytes, row_bytes);
            else
                memset(canvas_row(&state, area, y), 0, row_bytes);
        }
    }
    release_buffers(&state);
    hm_load_release(list->load, state.canvas);
    return true;
}

bool hm_compose_first_frame(const hm_patch_list *list, hm_picture_request request, hm_picture *picture) {
    hm_load *load = list->load;
    *picture = (hm_picture){.image = list->canvas};
    hm_image *image = &picture->image;
    compositor state = {.list = list};
    if (!begin(&state, 1, request.wants_pixels) || !draw(&state, 0))
        return false;
    release_buffers(&state);
    if (request.wants_bits)
        picture->bits = hm_load_scratch(load, (uint64_t)hm_packed_row_bytes(image->width) * image->height);
    for (int top = 0; top < image->height && hm_load_is_ok(load); top += HM_BAND_ROWS) {
        int height = hm_min_int(HM_BAND_ROWS, image->height - top);
        hm_threshold_rows(load, request, picture, state.canvas + top * image->stride, top, height);
        hm_load_report_progress(load, list->path, (double)(top + height) / image->height);
    }
    if (request.wants_pixels)
        image->pixels = state.canvas;
    else
        hm_load_release(load, state.canvas);
    return hm_load_is_ok(load);
}
