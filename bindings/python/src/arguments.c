#include "arguments.h"

#include "lazy_index.h"

#include <assert.h>

enum { MAX_PARAMETERS = 24 };

/// Names the function and the parameter in a converter's complaint.
static bool blame(const hmpy_signature *signature, int index) {
    PyObject *type = PyErr_Occurred(), *value, *traceback;
    if (type != PyExc_TypeError && type != PyExc_ValueError && type != PyExc_OverflowError)
        return false;
    PyErr_Fetch(&type, &value, &traceback);
    PyErr_NormalizeException(&type, &value, &traceback);
    PyErr_Format(type, "%s() argument '%s': %S", signature->function, signature->parameters[index].name, value);
    Py_XDECREF(type);
    Py_XDECREF(value);
    Py_XDECREF(traceback);
    return false;
}

/// Converts the first count parameters, of which those not given are NULL.
static inline bool convert_given(const hmpy_signature *signature, PyObject *const *given, Py_ssize_t count) {
    for (int i = 0; i < count; i++) {
        const hmpy_parameter *parameter = &signature->parameters[i];
        if (i >= signature->required && (!given[i] || given[i] == Py_None))
            continue;
        if (!parameter->convert(given[i], parameter->out))
            return blame(signature, i);
    }
    hmpy_index_masks();
    return true;
}

static bool check_positional(const hmpy_signature *signature, Py_ssize_t count) {
    assert(signature->count <= MAX_PARAMETERS && signature->positional <= signature->count);
    if (count > signature->positional)
        PyErr_Format(PyExc_TypeError, "%s() takes at most %d positional argument%s (%zd given)", signature->function,
                     signature->positional, signature->positional == 1 ? "" : "s", count);
    return count <= signature->positional;
}

static bool give_keyword(const hmpy_signature *signature, PyObject **given, PyObject *name, PyObject *value) {
    for (int i = 0; i < signature->count && PyUnicode_Check(name); i++) {
        if (PyUnicode_CompareWithASCIIString(name, signature->parameters[i].name) != 0)
            continue;
        if (given[i]) {
            PyErr_Format(PyExc_TypeError, "%s() got multiple values for argument %R", signature->function, name);
            return false;
        }
        given[i] = value;
        return true;
    }
    PyErr_Format(PyExc_TypeError, "%s() got an unexpected keyword argument %R", signature->function, name);
    return false;
}

static bool check_required(const hmpy_signature *signature, PyObject *const *given) {
    for (int i = 0; i < signature->required; i++) {
        if (!given[i]) {
            PyErr_Format(PyExc_TypeError, "%s() missing required argument '%s'", signature->function,
                         signature->parameters[i].name);
            return false;
        }
    }
    return true;
}

bool hmpy_gather(const hmpy_signature *signature, PyObject **given, HMPY_PARAMETERS) {
    if (!check_positional(signature, nargs))
        return false;
    for (Py_ssize_t i = 0; i < nargs; i++)
        given[i] = args[i];
    for (Py_ssize_t i = 0, count = kwnames ? PyTuple_Size(kwnames) : 0; i < count; i++)
        if (!give_keyword(signature, given, PyTuple_GetItem(kwnames, i), args[nargs + i]))
            return false;
    return check_required(signature, given);
}

bool hmpy_gather_new(const hmpy_signature *signature, PyObject **given, PyObject *args, PyObject *kwargs) {
    Py_ssize_t nargs = PyTuple_Size(args), position = 0;
    if (!check_positional(signature, nargs))
        return false;
    PyObject *name, *value;
    for (Py_ssize_t i = 0; i < nargs; i++)
        given[i] = PyTuple_GetItem(args, i);
    while (kwargs && PyDict_Next(kwargs, &position, &name, &value))
        if (!give_keyword(signature, given, name, value))
            return false;
    return check_required(signature, given);
}

bool hmpy_parse(const hmpy_signature *signature, HMPY_PARAMETERS) {
    if (!kwnames && nargs >= signature->required && nargs <= signature->positional)
        return convert_given(signature, args, nargs);
    PyObject *given[MAX_PARAMETERS] = {0};
    return hmpy_gather(signature, given, args, nargs, kwnames) && convert_given(signature, given, signature->count);
}

bool hmpy_parse_new(const hmpy_signature *signature, PyObject *args, PyObject *kwargs) {
    PyObject *given[MAX_PARAMETERS] = {0};
    return hmpy_gather_new(signature, given, args, kwargs) && convert_given(signature, given, signature->count);
}
