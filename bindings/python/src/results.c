// The core's structs and enums as the named tuples and enums of hitmask._values.
#include "binding.h"

static PyObject *find_record(hmpy_class *record) {
    if (record->found)
        return record->found;
    PyObject *found = hmpy_import(record->module, record->name);
    if (found && !(PyType_Check(found) && PyType_IsSubtype((PyTypeObject *)found, &PyTuple_Type))) {
        hmpy_raise_type("a named tuple", found);
        Py_CLEAR(found);
    }
    return record->found = found;
}

PyObject *hmpy_record(hmpy_class *record, PyObject *const *fields, int count) {
    bool complete = true;
    for (int i = 0; i < count; i++)
        complete &= fields[i] != NULL;
    PyObject *type = complete ? find_record(record) : NULL;
    PyObject *items = type ? PyTuple_New(count) : NULL;
    for (int i = 0; i < count; i++) {
        if (items)
            PyTuple_SetItem(items, i, fields[i]);
        else
            Py_XDECREF(fields[i]);
    }
    // tuple.__new__(type, items), which spares the named tuple's own constructor in Python.
    PyObject *arguments = items ? PyTuple_Pack(1, items) : NULL;
    newfunc create = (newfunc)PyType_GetSlot(&PyTuple_Type, Py_tp_new);
    PyObject *result = arguments ? create((PyTypeObject *)type, arguments, NULL) : NULL;
    Py_XDECREF(arguments);
    Py_XDECREF(items);
    return result;
}

/// Calling an enum runs Python code, so its members are kept in a dict, by value.
PyObject *hmpy_enum(hmpy_class *enumeration, long value) {
    if (PyErr_Occurred() || (!enumeration->found && !(enumeration->found = PyDict_New())))
        return NULL;
    PyObject *key = PyLong_FromLong(value);
    PyObject *member = key ? Py_XNewRef(PyDict_GetItem(enumeration->found, key)) : NULL;
    if (key && !member) {
        PyObject *type = hmpy_import(enumeration->module, enumeration->name);
        member = type ? PyObject_CallFunctionObjArgs(type, key, NULL) : NULL;
        if (member && PyDict_SetItem(enumeration->found, key, member) < 0)
            Py_CLEAR(member);
        Py_XDECREF(type);
    }
    Py_XDECREF(key);
    return member;
}

PyObject *hmpy_from_vec2(hm_vec2 vector) {
    static hmpy_class record = {"hitmask._values", "Vec2"};
    return HMPY_RECORD(&record, PyFloat_FromDouble(vector.x), PyFloat_FromDouble(vector.y));
}

PyObject *hmpy_from_texel(hm_texel texel) {
    static hmpy_class record = {"hitmask._values", "Texel"};
    return HMPY_RECORD(&record, PyLong_FromLong(texel.x), PyLong_FromLong(texel.y));
}

PyObject *hmpy_from_rect(hm_rect rect) {
    static hmpy_class record = {"hitmask._values", "Rect"};
    return HMPY_RECORD(&record, PyFloat_FromDouble(rect.x), PyFloat_FromDouble(rect.y), PyFloat_FromDouble(rect.width),
                       PyFloat_FromDouble(rect.height));
}

PyObject *hmpy_from_texel_rect(hm_texel_rect rect) {
    static hmpy_class record = {"hitmask._values", "TexelRect"};
    return HMPY_RECORD(&record, PyLong_FromLong(rect.x), PyLong_FromLong(rect.y), PyLong_FromLong(rect.width),
                       PyLong_FromLong(rect.height));
}

PyObject *hmpy_from_pose(const hm_pose *pose) {
    static hmpy_class record = {"hitmask._values", "Pose"};
    return HMPY_RECORD(&record, hmpy_from_vec2(pose->position), PyFloat_FromDouble(pose->angle),
                       hmpy_from_vec2(pose->scale));
}

PyObject *hmpy_from_transform(const hm_transform *transform) {
    static hmpy_class record = {"hitmask._values", "Transform"};
    return HMPY_RECORD(&record, hmpy_from_vec2(transform->x_axis), hmpy_from_vec2(transform->y_axis),
                       hmpy_from_vec2(transform->origin));
}

PyObject *hmpy_from_contact(const hm_contact *contact) {
    static hmpy_class record = {"hitmask._values", "Contact"};
    return HMPY_RECORD(&record, hmpy_from_vec2(contact->point), hmpy_from_vec2(contact->normal),
                       PyFloat_FromDouble(contact->depth));
}

PyObject *hmpy_from_impact(const hm_impact *impact) {
    static hmpy_class record = {"hitmask._values", "Impact"};
    return HMPY_RECORD(&record, PyFloat_FromDouble(impact->time), hmpy_from_vec2(impact->point),
                       hmpy_from_vec2(impact->normal), PyBool_FromLong(impact->started_inside),
                       impact->texel.x < 0 ? Py_NewRef(Py_None) : hmpy_from_texel(impact->texel));
}
