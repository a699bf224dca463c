// Masks from and to pictures and packed bits.
#include "mask.h"
#include "pixels.h"

/// What a caller may say about which pixels are solid.
typedef struct solidity {
    PyObject *min_alpha, *color_key;
} solidity;

static bool apply_solidity(solidity rule, hmpy_pixels *pixels) {
    int min_alpha = pixels->def.min_alpha;
    uint32_t key = 0;
    if ((rule.min_alpha && !hmpy_to_int(rule.min_alpha, &min_alpha)) ||
        (rule.color_key && !hmpy_to_rgba(rule.color_key, &key)))
        return false;
    // A value out of range is passed on even for an opaque picture, for the core to refuse.
    if (!pixels->opaque || min_alpha < 0 || min_alpha > 255)
        pixels->def.min_alpha = min_alpha;
    if (rule.color_key) {
        pixels->def.use_color_key = true;
        pixels->def.color_key = key >> 8;
    }
    return true;
}

static bool narrow_to(PyObject *given, hm_image *image) {
    hm_texel_rect area;
    if (!hmpy_to_texel_rect(given, &area))
        return false;
    if (area.x < 0 || area.y < 0 || area.width < 0 || area.height < 0 || area.width > image->width - area.x ||
        area.height > image->height - area.y) {
        hmpy_raise(HM_INVALID_ARGUMENT, "the area does not lie within the picture");
        return false;
    }
    ptrdiff_t size = hmpy_pixel_size(image->format), stride = image->stride ? image->stride : image->width * size;
    const char *corner = image->pixels;
    if (area.width && area.height)
        corner += area.y * stride + area.x * size;
    *image = (hm_image){corner, area.width, area.height, stride, image->format};
    return true;
}

/// Makes a mask, and releases the pixels. area and range may be NULL.
static PyObject *consume(hmpy_pixels *pixels, solidity rule, PyObject *area, const hm_color_range *range) {
    PyObject *result = NULL;
    hm_error error;
    if (apply_solidity(rule, pixels) && (!area || narrow_to(area, &pixels->image)))
        result = hmpy_wrap_mask(range ? hm_mask_create_from_colors(&pixels->image, range, &pixels->def, &error)
                                      : hm_mask_create(&pixels->image, &pixels->def, &error),
                                &error);
    PyBuffer_Release(&pixels->view);
    return result;
}

#define SOLIDITY_ARGS(rule) HMPY_NAMED("min_alpha", (rule).min_alpha), HMPY_NAMED("color_key", (rule).color_key)

static PyObject *from_image(PyObject *Py_UNUSED(type), HMPY_PARAMETERS) {
    PyObject *image, *area = NULL;
    solidity rule = {0};
    hmpy_pixels pixels;
    if (!HMPY_PARSE("from_image", 1, 1, HMPY_ARG(image), HMPY_ARG(area), SOLIDITY_ARGS(rule)) ||
        !hmpy_hold_image(image, rule.color_key ? HMPY_READ_COLORS : HMPY_READ_ALPHA, &pixels))
        return NULL;
    return consume(&pixels, rule, area, NULL);
}

static PyObject *from_pixels(PyObject *Py_UNUSED(type), HMPY_PARAMETERS) {
    PyObject *pixels;
    int width, height, format = HM_RGBA8;
    int64_t stride = 0;
    solidity rule = {0};
    hmpy_pixels held;
    if (!HMPY_PARSE("from_pixels", 3, 3, HMPY_ARG(pixels), HMPY_ARG(width), HMPY_ARG(height), HMPY_ARG(format),
                    HMPY_ARG(stride), SOLIDITY_ARGS(rule)) ||
        !hmpy_hold_pixels(pixels, false, width, height, stride, format, &held))
        return NULL;
    return consume(&held, rule, NULL, NULL);
}

static PyObject *from_colors(PyObject *Py_UNUSED(type), HMPY_PARAMETERS) {
    PyObject *image, *baseline = NULL;
    uint32_t low, high;
    solidity rule = {0};
    hmpy_pixels pixels, base = {0};
    if (!HMPY_PARSE("from_colors", 3, 3, HMPY_ARG(image), {"low", hmpy_to_rgba, &low}, {"high", hmpy_to_rgba, &high},
                    HMPY_ARG(baseline), SOLIDITY_ARGS(rule)) ||
        (baseline && !hmpy_hold_image(baseline, HMPY_READ_COLORS, &base)))
        return NULL;
    hm_color_range range = {low >> 8, high >> 8, baseline ? &base.image : NULL};
    PyObject *result = hmpy_hold_image(image, HMPY_READ_COLORS, &pixels) ? consume(&pixels, rule, NULL, &range) : NULL;
    PyBuffer_Release(&base.view);
    return result;
}

static PyObject *from_bits(PyObject *Py_UNUSED(type), HMPY_PARAMETERS) {
    PyObject *bits;
    int width, height;
    int64_t stride = 0;
    Py_buffer view;
    void *top;
    if (!HMPY_PARSE("from_bits", 3, 3, HMPY_ARG(bits), HMPY_ARG(width), HMPY_ARG(height), HMPY_ARG(stride)) ||
        !hmpy_hold_rows(bits, false, width < 0 ? -1 : ((int64_t)width + 7) / 8, height, stride, &view, &top))
        return NULL;
    hm_error error;
    hm_mask *mask = hm_mask_create_from_bits(top, width, height, (ptrdiff_t)stride, NULL, &error);
    PyBuffer_Release(&view);
    return hmpy_wrap_mask(mask, &error);
}

/// New bytes for so many rows, to be filled.
static PyObject *new_rows(int row_size, int height) {
    uint64_t size = (uint64_t)row_size * (uint64_t)height;
    return size > (uint64_t)PY_SSIZE_T_MAX ? PyErr_NoMemory() : PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
}

static PyObject *filled(PyObject *bytes, hm_status status) {
    if (status == HM_OK)
        return bytes;
    Py_DECREF(bytes);
    return hmpy_raise(status, NULL);
}

static PyObject *to_bits(PyObject *self, PyObject *Py_UNUSED(none)) {
    const hm_mask *mask = hmpy_mask_of(self);
    PyObject *bits = new_rows((hm_mask_width(mask) + 7) / 8, hm_mask_height(mask));
    return bits ? filled(bits, hm_mask_to_bits(mask, PyBytes_AsString(bits), 0)) : NULL;
}

static PyObject *reduce(PyObject *self, PyObject *Py_UNUSED(none)) {
    const hm_mask *mask = hmpy_mask_of(self);
    PyObject *bits = to_bits(self, NULL);
    return bits ? Py_BuildValue("N(Nii)", PyObject_GetAttrString((PyObject *)hmpy_mask_type, "from_bits"), bits,
                                hm_mask_width(mask), hm_mask_height(mask))
                : NULL;
}

static PyObject *to_pixels(PyObject *self, HMPY_PARAMETERS) {
    const hm_mask *mask = hmpy_mask_of(self);
    hm_pixels_def def = hm_default_pixels_def();
    int format = HM_RGBA8;
    if (!HMPY_PARSE("to_pixels", 0, 0, HMPY_ARG(format), {"solid_color", hmpy_to_rgba, &def.solid_color},
                    {"empty_color", hmpy_to_rgba, &def.empty_color}))
        return NULL;
    def.format = (hm_format)format;
    PyObject *pixels = new_rows(hm_mask_width(mask) * hmpy_pixel_size(def.format), hm_mask_height(mask));
    return pixels ? filled(pixels, hm_mask_to_pixels(mask, &def, PyBytes_AsString(pixels), 0)) : NULL;
}

static PyObject *write_image(PyObject *self, HMPY_PARAMETERS) {
    const hm_mask *mask = hmpy_mask_of(self);
    PyObject *image, *solid_color = NULL, *empty_color = NULL;
    hm_texel_rect area = {0, 0, hm_mask_width(mask), hm_mask_height(mask)};
    hm_pixels_def def = hm_default_pixels_def();
    if (!HMPY_PARSE("write_image", 1, 1, HMPY_ARG(image), HMPY_ARG(solid_color), HMPY_ARG(empty_color),
                    HMPY_ARG(area)) ||
        (solid_color && !hmpy_to_rgba(solid_color, &def.solid_color)) ||
        (empty_color && !hmpy_to_rgba(empty_color, &def.empty_color)))
        return NULL;
    if (!solid_color && !empty_color)
        return PyErr_Format(PyExc_TypeError, "write_image() needs a solid_color, an empty_color or both");
    hmpy_pixels pixels;
    if (!hmpy_hold_image(image, HMPY_WRITE, &pixels))
        return NULL;
    def.format = pixels.image.format;
    def.skip_solid = !solid_color;
    def.skip_empty = !empty_color;
    def.area = &area;
    bool fits = pixels.image.width == hm_mask_width(mask) && pixels.image.height == hm_mask_height(mask);
    hm_status status =
        fits ? hm_mask_to_pixels(mask, &def, (void *)pixels.image.pixels, pixels.image.stride) : HM_INVALID_ARGUMENT;
    PyBuffer_Release(&pixels.view);
    return hmpy_none_or_raise(status, fits ? NULL : "the picture must be the size of the mask");
}

PyMethodDef hmpy_mask_image_methods[] = {
    HMPY_STATIC(
        "from_image", from_image, "image, *, area=None, min_alpha=128, color_key=None",
        "The mask of a pygame Surface, a Pillow image or an array, or of an area of it, as on a sprite sheet.\n\n"
        "A pixel is solid if its alpha is at least min_alpha, and its color is not color_key, which defaults to "
        "the Surface's own. An array holds uint8, shaped (height, width, 4) for RGBA or (height, width, 3) for "
        "RGB. One shaped (height, width) holds alpha or bool. A gray picture is read as alpha too, unless it has "
        "transparency or there is a color_key. Transpose what pygame.surfarray gives."),
    HMPY_STATIC("from_pixels", from_pixels,
                "pixels, width, height, *, format=None, stride=0, min_alpha=128, color_key=None",
                "The mask of raw pixels in any contiguous buffer: Format.RGBA8 by default.\n\n"
                "stride is the bytes from one row to the next: 0 means packed, and negative means bottom-up."),
    HMPY_STATIC("from_colors", from_colors, "image, low, high, *, baseline=None, min_alpha=128, color_key=None",
                "As from_image(), but solid only where red, green and blue each lie from low's to high's.\n\n"
                "With a baseline picture of the same size, the range applies to the difference from it."),
    HMPY_STATIC("from_bits", from_bits, "bits, width, height, *, stride=0", "The mask of rows as from to_bits()."),
    HMPY_NOARGS("to_bits", to_bits, "Rows of one bit a texel, padded to whole bytes, with the highest bit leftmost."),
    HMPY_METHOD("to_pixels", to_pixels, "*, format=None, solid_color=(255, 255, 255, 255), empty_color=(0, 0, 0, 0)",
                "A picture of the mask, as packed rows of bytes: Format.RGBA8 by default."),
    HMPY_METHOD("write_image", write_image, "image, *, solid_color=None, empty_color=None, area=None",
                "Paints the mask into a 32-bit Surface or an array of its size. A color of None paints nothing.\n\n"
                "To show a crater, pass a transparent empty_color, and the edit's bounds as the area."),
    HMPY_NOARGS("__reduce__", reduce, "For pickle and copy."),
    {0},
};
