#include "io/image/decoder.h"

#include "io/aseprite/codec.h"
#include "io/file.h"
#include "io/image/png_codec.h"
#include "io/text.h"

static bool is_gif(const hm_file *file) {
    return file->size >= 6 && (memcmp(file->bytes, "GIF87a", 6) == 0 || memcmp(file->bytes, "GIF89a", 6) == 0);
}

static bool is_webp(const hm_file *file) {
    const char *bytes = file->bytes;
    return file->size >= 12 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WEBP", 4) == 0;
}

static const hm_decoder DECODERS[] = {{"a PNG image", ".png", hm_is_png, hm_read_png, NULL},
                                      {"a GIF image", ".gif", is_gif, NULL, hm_list_gif_patches},
                                      {"a WebP image", ".webp", is_webp, NULL, hm_list_webp_patches},
                                      {"an Aseprite document", ".aseprite", hm_is_aseprite, hm_read_aseprite, NULL},
                                      {"an Aseprite document", ".ase", hm_is_aseprite, hm_read_aseprite, NULL},
                                      {0}};

const hm_decoder *hm_find_decoder(const hm_file *file) {
    for (const hm_decoder *decoder = DECODERS; decoder->name; decoder++)
        if (decoder->has_signature(file))
            return decoder;
    return NULL;
}

/// The decoder whose extension ends the first length bytes of path, or NULL.
static const hm_decoder *find_by_extension(const char *path, size_t length) {
    for (const hm_decoder *decoder = DECODERS; decoder->name; decoder++) {
        size_t size = strlen(decoder->extension);
        if (length >= size && hm_has_prefix(path + length - size, decoder->extension))
            return decoder;
    }
    return NULL;
}

bool hm_has_image_extension(const char *path, size_t length) { return find_by_extension(path, length) != NULL; }

int hm_count_image_frames(hm_load *load, const hm_file *file) {
    hm_patch_list list = {.load = load, .path = load->path, .file = file};
    int count = hm_find_decoder(file)->list_patches(&list) ? list.patches.count : 0;
    hm_load_release(load, list.patches.items);
    return count;
}

bool hm_decode_frames(hm_load *load, const hm_file *file, hm_sequence *sequence) {
    hm_patch_list list = {.load = load, .path = load->path, .file = file};
    bool is_read = hm_find_decoder(file)->list_patches(&list) && hm_compose_frames(&list, sequence);
    hm_load_release(load, list.patches.items);
    return is_read;
}

static bool decode_first_frame(const hm_decoder *decoder, hm_patch_list list, hm_picture_request request,
                               hm_picture *picture) {
    if (decoder->list_patches(&list) && hm_compose_first_frame(&list, request, picture) && list.patches.count > 1)
        HM_LOAD_WARN(list.load, list.path, "it is animated, and only the first of its %d frames is used",
                     list.patches.count);
    hm_load_release(list.load, list.patches.items);
    return hm_load_is_ok(list.load);
}

bool hm_decode_image(hm_load *load, const char *path, const hm_file *file, hm_picture_request request,
                     hm_picture *picture) {
    const hm_decoder *decoder = hm_find_decoder(file);
    if (decoder && decoder->list_patches)
        return decode_first_frame(decoder, (hm_patch_list){.load = load, .path = path, .file = file}, request, picture);
    if (decoder)
        return decoder->decode(load, path, file, request, picture);
    if (!file->size)
        return hm_load_fail(load, HM_BAD_FILE, path, "the file is empty");
    if (!hm_check_not_foreign(load, path, file, "a PNG file"))
        return false;
    const hm_decoder *named = find_by_extension(path, strlen(path));
    if (named && named != DECODERS)
        return hm_load_fail(load, HM_BAD_FILE, path, "it is not %s, or is cut short", named->name);
    // PNG's decoder explains the rest, such as a file cut off inside its signature.
    return hm_read_png(load, path, file, request, picture);
}
