// Encoding with libpng, into memory.
#include "io/image/png_codec.h"
#include "io/message.h"
#include "io/shared/save.h"

#include <hitmask/io_image.h>

#include <errno.h>
#include <string.h>

typedef struct layout {
    int pixel_bytes, color_type;
    bool is_blue_first, is_alpha_first;
} layout;

static const layout LAYOUTS[] = {
    [HM_RGBA8] = {4, PNG_COLOR_TYPE_RGBA, false, false}, [HM_BGRA8] = {4, PNG_COLOR_TYPE_RGBA, true, false},
    [HM_ARGB8] = {4, PNG_COLOR_TYPE_RGBA, false, true},  [HM_ABGR8] = {4, PNG_COLOR_TYPE_RGBA, true, true},
    [HM_RGB8] = {3, PNG_COLOR_TYPE_RGB, false, false},   [HM_ALPHA8] = {1, PNG_COLOR_TYPE_PALETTE, false, false}};

typedef struct encoder {
    hm_load load;
    hm_load_array output; ///< Of bytes.
} encoder;

static void stop(png_structp png, const char *message) {
    hm_load *load = png_get_error_ptr(png);
    hm_load_fail(load, HM_OUT_OF_MEMORY, load->path, "cannot encode it: %s", message);
    png_longjmp(png, 1);
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size) {
    encoder *state = png_get_io_ptr(png);
    if (!hm_load_append_bytes(&state->load, &state->output, bytes, size))
        png_longjmp(png, 1);
}

static void flush_nothing(png_structp png) { (void)png; }

/// Makes each index white with that alpha.
static void set_alpha_palette(png_structp png, png_infop info) {
    png_color colors[PNG_MAX_PALETTE_LENGTH];
    png_byte alphas[PNG_MAX_PALETTE_LENGTH];
    memset(colors, 0xff, sizeof colors);
    for (int i = 0; i < PNG_MAX_PALETTE_LENGTH; i++)
        alphas[i] = (png_byte)i;
    png_set_PLTE(png, info, colors, PNG_MAX_PALETTE_LENGTH);
    png_set_tRNS(png, info, alphas, PNG_MAX_PALETTE_LENGTH, NULL);
}

static void write_image(const hm_image *image, png_structp png, png_infop info) {
    const layout *pixel = &LAYOUTS[image->format];
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8, pixel->color_type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (image->format == HM_ALPHA8)
        set_alpha_palette(png, info);
    char key[] = "Software", name[] = "hitmask";
    png_set_text(png, info, &(png_text){.compression = PNG_TEXT_COMPRESSION_NONE, .key = key, .text = name}, 1);
    png_write_info(png, info);
    if (pixel->is_blue_first)
        png_set_bgr(png);
    if (pixel->is_alpha_first)
        png_set_swap_alpha(png);
    ptrdiff_t stride = image->stride ? image->stride : (ptrdiff_t)image->width * pixel->pixel_bytes;
    for (int y = 0; y < image->height; y++)
        png_write_row(png, (const uint8_t *)image->pixels + y * stride);
    png_write_end(png, NULL);
}

static void write_guarded(const hm_image *image, png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png)) == 0)
        write_image(image, png, info);
}

static bool encode(encoder *state, const hm_image *image) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &state->load, stop, hm_ignore_png_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (info) {
        png_set_write_fn(png, state, write_bytes, flush_nothing);
        write_guarded(image, png, info);
    } else {
        hm_load_fail(&state->load, HM_OUT_OF_MEMORY, state->load.path, "libpng could not start");
    }
    png_destroy_write_struct(&png, &info);
    return hm_load_is_ok(&state->load);
}

static bool check_image(hm_load *load, const hm_image *image) {
    if (!image || !image->pixels)
        return hm_load_fail(load, HM_INVALID_ARGUMENT, load->path, "the image or its pixels are NULL");
    if (image->width < 1 || image->height < 1)
        return hm_load_fail(load, HM_INVALID_ARGUMENT, load->path, "a PNG file cannot be %d x %d", image->width,
                            image->height);
    if ((unsigned)image->format >= sizeof LAYOUTS / sizeof *LAYOUTS)
        return hm_load_fail(load, HM_INVALID_ARGUMENT, load->path, "%d is not an hm_format", (int)image->format);
    int64_t row_bytes = (int64_t)image->width * LAYOUTS[image->format].pixel_bytes;
    return !image->stride || image->stride <= -row_bytes || image->stride >= row_bytes ||
           hm_load_fail(load, HM_INVALID_ARGUMENT, load->path, "the stride is %td bytes, less than a row",
                        image->stride);
}

hm_status hm_image_save(const hm_image *image, const char *path, hm_error *error) {
    encoder state = {0};
    bool is_encoded =
        hm_load_begin(&state.load, path, NULL) && check_image(&state.load, image) && encode(&state, image);
    int failure = is_encoded ? hm_save_atomically(path, state.output.items, (size_t)state.output.count) : 0;
    if (failure)
        hm_load_fail(&state.load, failure == ENOMEM ? HM_OUT_OF_MEMORY : HM_BAD_FILE, path, "cannot write it: %s",
                     hm_describe_errno(failure).text);
    hm_load_end(&state.load, NULL, error);
    return state.load.error.status;
}
