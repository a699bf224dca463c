#include "pixels.h"

#include <string.h>

static bool refuse(const char *message) {
    hmpy_raise(HM_INVALID_ARGUMENT, message);
    return false;
}

bool hmpy_hold_rows(PyObject *buffer, bool writable, int64_t row_size, int height, int64_t stride, Py_buffer *view,
                    void **top) {
    if (row_size < 0 || height < 0)
        return refuse("a width or a height cannot be negative");
    if (row_size > INT_MAX || stride > INT_MAX || stride < -INT_MAX)
        return refuse("a row cannot be longer than 2 GiB");
    int64_t step = stride < 0 ? -stride : stride ? stride : row_size;
    if (step < row_size)
        return refuse("the stride is shorter than a row");
    if (PyObject_GetBuffer(buffer, view, writable ? PyBUF_CONTIG | PyBUF_FORMAT : PyBUF_SIMPLE) < 0)
        return false;
    if (writable && view->format && strchr(view->format, 'O')) {
        PyBuffer_Release(view);
        return refuse("an array of Python objects cannot be written as pixels");
    }
    int64_t last_row = height && row_size ? (height - 1) * step : 0, needed = height ? last_row + row_size : 0;
    if (view->len < needed) {
        char message[128];
        PyOS_snprintf(message, sizeof message, "the buffer has %lld bytes, but %d rows need %lld", (long long)view->len,
                      height, (long long)needed);
        PyBuffer_Release(view);
        return refuse(message);
    }
    *top = stride < 0 ? (char *)view->buf + last_row : view->buf;
    return true;
}

bool hmpy_hold_pixels(PyObject *buffer, bool writable, int width, int height, int64_t stride, int format,
                      hmpy_pixels *pixels) {
    if (format < HM_RGBA8 || format > HM_ALPHA8)
        return refuse("the format is not a hitmask.Format");
    void *top;
    if (!hmpy_hold_rows(buffer, writable, (int64_t)width * hmpy_pixel_size((hm_format)format), height, stride,
                        &pixels->view, &top))
        return false;
    pixels->image = (hm_image){top, width, height, (ptrdiff_t)stride, (hm_format)format};
    pixels->def = hm_default_mask_def();
    pixels->opaque = false;
    return true;
}

bool hmpy_hold_image(PyObject *image, hmpy_use use, hmpy_pixels *pixels) {
    bool writable = use == HMPY_WRITE;
    static PyObject *describe;
    if (!describe && !(describe = hmpy_import("hitmask._images", "describe")))
        return false;
    PyObject *layout = PyObject_CallFunctionObjArgs(describe, image, writable ? Py_True : Py_False,
                                                    use == HMPY_READ_COLORS ? Py_True : Py_False, NULL);
    PyObject *buffer;
    int width, height, stride, format, min_alpha, color_key;
    bool held =
        layout &&
        PyArg_ParseTuple(layout, "Oiiiiii", &buffer, &width, &height, &stride, &format, &min_alpha, &color_key) &&
        hmpy_hold_pixels(buffer, writable, width, height, stride, format, pixels);
    Py_XDECREF(layout);
    if (held) {
        pixels->opaque = min_alpha == 0;
        pixels->def.min_alpha = min_alpha;
        pixels->def.use_color_key = color_key >= 0;
        pixels->def.color_key = color_key >= 0 ? (uint32_t)color_key : 0;
    }
    return held;
}
