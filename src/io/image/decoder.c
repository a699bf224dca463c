#include "io/image/decoder.h"

#include "io/file.h"
#include "io/image/png_codec.h"
#include "io/text.h"

static const hm_decoder DECODERS[] = {{"a PNG image", ".png", hm_is_png, hm_read_png, NULL}, {0}};

const hm_decoder *hm_find_decoder(const hm_file *file) {
    for (const hm_decoder *decoder = DECODERS; decoder->name; decoder++)
        if (decoder->has_signature(file))
            return decoder;
    return NULL;
}

bool hm_has_image_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    for (const hm_decoder *decoder = DECODERS; dot && decoder->name; decoder++)
        if (hm_is_word(dot, decoder->extension))
            return true;
    return false;
}

bool hm_decode_image(hm_load *load, const char *path, const hm_file *file, hm_picture_request request,
                     hm_picture *picture) {
    const hm_decoder *decoder = hm_find_decoder(file);
    const char *format = decoder ? NULL : hm_name_foreign_format(file);
    if (!file->size)
        return hm_load_fail(load, HM_BAD_FILE, path, "the file is empty");
    if (format)
        return hm_load_fail(load, HM_BAD_FILE, path, "it is %s, not a PNG file", format);
    // The first decoder explains a file that none claims, such as one cut off inside its signature.
    return (decoder ? decoder : DECODERS)->decode(load, path, file, request, picture);
}
