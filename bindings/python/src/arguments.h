// Positional and keyword arguments, converted straight into C variables.
//
//     static PyObject *move_to(PyObject *self, HMPY_PARAMETERS) {
//         double x, y, angle = 0;
//         if (!HMPY_PARSE("move_to", 2, 3, HMPY_ARG(x), HMPY_ARG(y), HMPY_ARG(angle)))
//             return NULL;
//
// Converting can run any Python code, through __float__ or __index__. So parse first, and read the core's state after.
#pragma once

#include "binding.h"

/// Stores an object's value through out, as a converter for PyArg_Parse's "O&" does.
typedef bool hmpy_converter(PyObject *object, void *out);

hmpy_converter hmpy_to_object;     ///< PyObject *, borrowed.
hmpy_converter hmpy_to_bool;       ///< bool, from anything.
hmpy_converter hmpy_to_int;        ///< int, which also suits an enum. Floats are refused.
hmpy_converter hmpy_to_int64;      ///< int64_t.
hmpy_converter hmpy_to_double;     ///< double.
hmpy_converter hmpy_to_vec2;       ///< hm_vec2, from any sequence of two numbers.
hmpy_converter hmpy_to_scale;      ///< hm_vec2, from a pair or from one number for both.
hmpy_converter hmpy_to_texel;      ///< hm_texel.
hmpy_converter hmpy_to_rect;       ///< hm_rect, from (x, y, width, height).
hmpy_converter hmpy_to_texel_rect; ///< hm_texel_rect.
hmpy_converter hmpy_to_transform;  ///< hm_transform, from (x_axis, y_axis, origin).
hmpy_converter hmpy_to_rgba;       ///< uint32_t 0xRRGGBBAA, from (r, g, b) or (r, g, b, a).
hmpy_converter hmpy_to_mask;       ///< hm_mask *, borrowed from a Mask.
hmpy_converter hmpy_to_shape;      ///< hm_shape, borrowed from a Shape, or from a Mask about its center.
hmpy_converter hmpy_to_collider;   ///< const hm_collider *, borrowed from a Collider.

/// Converts a sequence of exactly count items into an array whose elements have a size.
bool hmpy_to_array(PyObject *object, int count, hmpy_converter *convert, void *out, size_t size);

/// Converts each item of an iterable into a new array, for PyMem_Free(). The items must not be borrowed from.
void *hmpy_to_new_array(PyObject *iterable, hmpy_converter *convert, size_t size, int *count);

/// A tuple of an iterable's items, which cannot change while they are read, and whose length fits in an int.
PyObject *hmpy_freeze(PyObject *iterable, int *count);

typedef struct hmpy_parameter {
    const char *name;
    hmpy_converter *convert;
    void *out;
} hmpy_parameter;

/// A parameter that is named as its variable is, and converted by the variable's type.
#define HMPY_ARG(variable) HMPY_NAMED(#variable, variable)

// clang-format off
/// The same under another name, as for a field of a def.
#define HMPY_NAMED(name, variable)                                                                                     \
    {name, _Generic(&(variable),                                                                                       \
        PyObject **: hmpy_to_object, bool *: hmpy_to_bool, int *: hmpy_to_int, int64_t *: hmpy_to_int64,               \
        double *: hmpy_to_double, hm_vec2 *: hmpy_to_vec2, hm_texel *: hmpy_to_texel, hm_rect *: hmpy_to_rect,         \
        hm_texel_rect *: hmpy_to_texel_rect, hm_transform *: hmpy_to_transform, hm_mask **: hmpy_to_mask,              \
        hm_shape *: hmpy_to_shape, const hm_collider **: hmpy_to_collider), &(variable)}
// clang-format on

typedef struct hmpy_signature {
    const char *function;
    int required;   ///< The first so many must be given. The others keep their values if they are absent or None.
    int positional; ///< Those after the first so many are keyword-only.
    const hmpy_parameter *parameters;
    int count;
} hmpy_signature;

#define HMPY_SIGNATURE(function, required, positional, ...)                                                            \
    &(hmpy_signature) {                                                                                                \
        function, required, positional, (hmpy_parameter[]){__VA_ARGS__}, HMPY_COUNT(((hmpy_parameter[]){__VA_ARGS__})) \
    }

/// The parameters, after self, of a function that HMPY_METHOD lists.
#define HMPY_PARAMETERS PyObject *const *args, Py_ssize_t nargs, PyObject *kwnames
#define HMPY_PARSE(...) hmpy_parse(HMPY_SIGNATURE(__VA_ARGS__), args, nargs, kwnames)
bool hmpy_parse(const hmpy_signature *signature, HMPY_PARAMETERS);

/// The same for a tp_new or a tp_init whose parameters are named args and kwargs.
#define HMPY_PARSE_NEW(...) hmpy_parse_new(HMPY_SIGNATURE(__VA_ARGS__), args, kwargs)
bool hmpy_parse_new(const hmpy_signature *signature, PyObject *args, PyObject *kwargs);

/// The first half of parsing: puts each argument in its parameter's place in given, which starts all NULL.
bool hmpy_gather(const hmpy_signature *signature, PyObject **given, HMPY_PARAMETERS);
bool hmpy_gather_new(const hmpy_signature *signature, PyObject **given, PyObject *args, PyObject *kwargs);

/// Entries of a method table. parameters is the text of the signature after self, as inspect reads it.
#define HMPY_METHOD(name, function, parameters, doc)                                                                   \
    { name, HMPY_CAST(function), METH_FASTCALL | METH_KEYWORDS, name "($self, /, " parameters ")\n--\n\n" doc }
#define HMPY_STATIC(name, function, parameters, doc)                                                                   \
    { name, HMPY_CAST(function), METH_FASTCALL | METH_KEYWORDS | METH_STATIC, name "(" parameters ")\n--\n\n" doc }
#define HMPY_FUNCTION(name, function, parameters, doc)                                                                 \
    { name, HMPY_CAST(function), METH_FASTCALL | METH_KEYWORDS, name "(" parameters ")\n--\n\n" doc }
#define HMPY_NOARGS(name, function, doc)                                                                               \
    { name, HMPY_CAST(function), METH_NOARGS, name "($self, /)\n--\n\n" doc }
#define HMPY_CAST(function) ((PyCFunction)(void (*)(void))(function))
