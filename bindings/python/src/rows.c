#include "rows.h"

#include "world.h"

#include <string.h>

enum { MAX_ROWS = 1 << 26 };

static bool allocate(hmpy_rows *rows, Py_ssize_t count) {
    if (count > MAX_ROWS)
        return hmpy_raise(HM_OVER_LIMIT, "an array can have at most 2^26 rows") != NULL;
    rows->count = (int)count;
    rows->items = PyMem_Malloc((size_t)count * rows->width * (rows->type == HMPY_FLOAT ? 4 : 8));
    return rows->items || PyErr_NoMemory();
}

/// 'f' for floats, 'i' for signed and 'u' for unsigned integers, and 0 for all else. Single bytes are refused: they
/// are more likely packed floats than numbers.
static char kind_of(const Py_buffer *view) {
    const char *format = view->format ? view->format : "B";
    if (*format == '@' || *format == '=' || *format == (PY_LITTLE_ENDIAN ? '<' : '>'))
        format++;
    if (!format[0] || format[1] || (view->itemsize != 2 && view->itemsize != 4 && view->itemsize != 8))
        return 0;
    if (strchr("fd", *format))
        return view->itemsize > 2 ? 'f' : 0;
    return strchr("hilqn", *format) ? 'i' : strchr("HILQN", *format) ? 'u' : 0;
}

#define COPY_AS(source, target)                                                                                        \
    for (Py_ssize_t i = 0; i < count; i++) {                                                                           \
        source value;                                                                                                  \
        memcpy(&value, first + i * stride, sizeof value);                                                              \
        ((target *)items)[i * width + column] = (target)value;                                                         \
    }

#define COPY(source)                                                                                                   \
    if (rows->type == HMPY_FLOAT)                                                                                      \
        COPY_AS(source, float)                                                                                         \
    else if (rows->type == HMPY_DOUBLE)                                                                                \
        COPY_AS(source, double)                                                                                        \
    else                                                                                                               \
        COPY_AS(source, uint64_t)

#define DEFINE_COPY(source)                                                                                            \
    static void copy_##source(const hmpy_rows *rows, int column, const char *first, Py_ssize_t stride) {               \
        Py_ssize_t count = rows->count, width = rows->width;                                                           \
        void *items = rows->items;                                                                                     \
        COPY(source)                                                                                                   \
    }

DEFINE_COPY(float)
DEFINE_COPY(double)
DEFINE_COPY(int16_t)
DEFINE_COPY(int32_t)
DEFINE_COPY(int64_t)
DEFINE_COPY(uint16_t)
DEFINE_COPY(uint32_t)
DEFINE_COPY(uint64_t)

typedef void column_copier(const hmpy_rows *rows, int column, const char *first, Py_ssize_t stride);

static column_copier *copier_for(char kind, Py_ssize_t size) {
    static column_copier *const COPIERS[][3] = {{NULL, copy_float, copy_double},
                                                {copy_int16_t, copy_int32_t, copy_int64_t},
                                                {copy_uint16_t, copy_uint32_t, copy_uint64_t}};
    return COPIERS[kind == 'f' ? 0 : kind == 'i' ? 1 : 2][size / 4];
}

static bool read_buffer(const Py_buffer *view, hmpy_rows *rows) {
    char kind = kind_of(view);
    if (!kind || (kind == 'f' && rows->type == HMPY_UINT64)) {
        PyErr_Format(PyExc_TypeError, "expected %sintegers of 16 to 64 bits in this machine's byte order, not '%s'",
                     rows->type == HMPY_UINT64 ? "" : "float32, float64 or ", view->format ? view->format : "B");
        return false;
    }
    bool is_flat = view->ndim == 1 && view->shape[0] % rows->width == 0;
    if (!is_flat && !(view->ndim == 2 && view->shape[1] == rows->width)) {
        PyErr_Format(PyExc_ValueError, "expected an array of shape %s", rows->width == 2 ? "(n, 2) or (2n,)" : "(n,)");
        return false;
    }
    if (!allocate(rows, is_flat ? view->shape[0] / rows->width : view->shape[0]))
        return false;
    // ctypes gives no strides.
    Py_ssize_t across = view->strides ? view->strides[view->ndim - 1] : view->itemsize;
    Py_ssize_t down = view->strides && !is_flat ? view->strides[0] : across * rows->width;
    for (int column = 0; column < rows->width && rows->count; column++)
        copier_for(kind, view->itemsize)(rows, column, (const char *)view->buf + column * across, down);
    return true;
}

static bool to_float(PyObject *object, void *out) {
    double value;
    bool converted = hmpy_to_double(object, &value);
    *(float *)out = (float)value;
    return converted;
}

static bool read_sequence(PyObject *object, hmpy_rows *rows) {
    if (!PySequence_Check(object))
        return hmpy_raise_type("an array or a sequence", object) != NULL;
    Py_ssize_t count = PySequence_Size(object);
    PyObject *first = count > 0 ? PySequence_GetItem(object, 0) : NULL;
    if (count && !first)
        return false;
    int per_item = rows->width > 1 && first && PySequence_Check(first) ? rows->width : 1;
    Py_XDECREF(first);
    if (per_item == 1 && count % rows->width)
        return PyErr_Format(PyExc_ValueError, "expected x, y pairs, not %zd numbers", count) != NULL;
    size_t size = rows->type == HMPY_FLOAT ? sizeof(float) : sizeof(double);
    hmpy_converter *convert = rows->type == HMPY_FLOAT    ? to_float
                              : rows->type == HMPY_DOUBLE ? hmpy_to_double
                                                          : hmpy_to_group;
    bool read = allocate(rows, per_item == 1 ? count / rows->width : count);
    for (Py_ssize_t i = 0; read && i < count; i++) {
        PyObject *row = PySequence_GetItem(object, i);
        char *out = (char *)rows->items + i * per_item * size;
        read = row && (per_item == 1 ? convert(row, out) : hmpy_to_array(row, per_item, convert, out, size));
        Py_XDECREF(row);
    }
    return read;
}

bool hmpy_to_rows(PyObject *object, void *out) {
    if (!PyObject_CheckBuffer(object))
        return read_sequence(object, out);
    Py_buffer view;
    if (PyObject_GetBuffer(object, &view, PyBUF_RECORDS_RO) < 0)
        return false;
    bool read = read_buffer(&view, out);
    PyBuffer_Release(&view);
    return read;
}
