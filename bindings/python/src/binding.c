#include "binding.h"

PyTypeObject *hmpy_add_type(PyObject *module, PyType_Spec *spec) {
    PyTypeObject *type = (PyTypeObject *)PyType_FromSpec(spec);
    if (type && PyModule_AddType(module, type) < 0)
        Py_CLEAR(type);
    return type;
}

PyObject *hmpy_import(const char *module, const char *name) {
    PyObject *imported = PyImport_ImportModule(module);
    PyObject *found = imported ? PyObject_GetAttrString(imported, name) : NULL;
    Py_XDECREF(imported);
    return found;
}

void hmpy_free(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF(type);
}

PyObject *hmpy_raise(hm_status status, const char *message) {
    if (status == HM_OUT_OF_MEMORY)
        return PyErr_NoMemory();
    const char *name = status == HM_INVALID_ARGUMENT ? "InvalidArgumentError"
                       : status == HM_OVER_LIMIT     ? "OverLimitError"
                       : status == HM_STALE_BODY     ? "StaleBodyError"
                                                     : "Error";
    PyObject *exception = hmpy_import("hitmask._errors", name);
    if (exception)
        PyErr_SetString(exception, message ? message : hm_status_string(status));
    Py_XDECREF(exception);
    return NULL;
}

PyObject *hmpy_raise_error(const hm_error *error) { return hmpy_raise(error->status, error->message); }

PyObject *hmpy_raise_type(const char *expected, PyObject *found) {
    // With its module, since pygame has a Mask and a Rect too.
    PyObject *name = PyType_GetName(Py_TYPE(found));
    PyObject *module = name ? PyObject_GetAttrString((PyObject *)Py_TYPE(found), "__module__") : NULL;
    if (module && PyUnicode_Check(module) && PyUnicode_CompareWithASCIIString(module, "builtins") != 0)
        PyErr_Format(PyExc_TypeError, "expected %s, not %U.%U", expected, module, name);
    else if (module)
        PyErr_Format(PyExc_TypeError, "expected %s, not %U", expected, name);
    Py_XDECREF(module);
    Py_XDECREF(name);
    return NULL;
}

PyObject *hmpy_none_or_raise(hm_status status, const char *message) {
    return status == HM_OK ? Py_NewRef(Py_None) : hmpy_raise(status, message);
}
