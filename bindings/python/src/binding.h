// What every file of the extension shares: Python's stable ABI, errors, results and the definition of types.
// A function that returns false or NULL has set an exception.
#pragma once

#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <hitmask/hitmask.h>

#define HMPY_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// ---- Each fills one private module of the package, which has a stub of the same name.

bool hmpy_init_masks(PyObject *module);
bool hmpy_init_world(PyObject *module);
bool hmpy_init_pictures(PyObject *module);
bool hmpy_init_sprites(PyObject *module);
bool hmpy_init_pygame(PyObject *module);

/// Creates a type and adds it to a module. The reference that it returns is kept for ever.
PyTypeObject *hmpy_add_type(PyObject *module, PyType_Spec *spec);

/// An attribute of a module, such as a function that the package defines in Python.
PyObject *hmpy_import(const char *module, const char *name);

/// Frees an object and lets go of its type: the last step of a tp_dealloc, or all of it.
void hmpy_free(PyObject *self);

#define HMPY_FINAL_TYPE (Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE)
#define HMPY_RESULT_TYPE (HMPY_FINAL_TYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION) ///< Python code cannot create one.

// ---- Errors. Each returns NULL.

/// Raises the exception for a status. A NULL message means the status's own words.
PyObject *hmpy_raise(hm_status status, const char *message);

PyObject *hmpy_raise_error(const hm_error *error);

/// Raises TypeError: "expected a Mask, not int".
PyObject *hmpy_raise_type(const char *expected, PyObject *found);

/// None for HM_OK, and otherwise as hmpy_raise().
PyObject *hmpy_none_or_raise(hm_status status, const char *message);

// ---- Results.

/// A named tuple or an enum that the package defines in Python, looked up on first use.
typedef struct hmpy_class {
    const char *module, *name;
    PyObject *found;
} hmpy_class;

/// An instance of a named tuple. It takes over the references to its fields, and fails if any is NULL.
#define HMPY_RECORD(record, ...)                                                                                       \
    hmpy_record(record, (PyObject *[]){__VA_ARGS__}, HMPY_COUNT(((PyObject *[]){__VA_ARGS__})))
PyObject *hmpy_record(hmpy_class *record, PyObject *const *fields, int count);

/// The member of an enum that has a value.
PyObject *hmpy_enum(hmpy_class *enumeration, long value);

PyObject *hmpy_from_vec2(hm_vec2 vector);
PyObject *hmpy_from_texel(hm_texel texel);
PyObject *hmpy_from_rect(hm_rect rect);
PyObject *hmpy_from_texel_rect(hm_texel_rect rect);
PyObject *hmpy_from_pose(const hm_pose *pose);
PyObject *hmpy_from_transform(const hm_transform *transform);
PyObject *hmpy_from_contact(const hm_contact *contact);
PyObject *hmpy_from_impact(const hm_impact *impact);
