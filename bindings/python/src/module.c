// hitmask._core. Importing it registers the package's private modules, one for each stub.
#include "binding.h"

static const struct {
    const char *name;
    bool (*fill)(PyObject *module);
} parts[] = {
    {"hitmask._masks", hmpy_init_masks},       {"hitmask._world", hmpy_init_world},
    {"hitmask._pictures", hmpy_init_pictures}, {"hitmask._pygame", hmpy_init_pygame},
    {"hitmask._sprites", hmpy_init_sprites},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "hitmask._core", "The compiled part of hitmask.", -1};

PyMODINIT_FUNC PyInit__core(void) {
    for (int i = 0; i < HMPY_COUNT(parts); i++) {
        PyObject *part = PyImport_AddModule(parts[i].name);
        if (!part || !parts[i].fill(part))
            return NULL;
    }
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddStringConstant(module, "VERSION", hm_version()) < 0 ||
                   PyModule_AddStringConstant(module, "SIMD_NAME", hm_simd_name()) < 0))
        Py_CLEAR(module);
    return module;
}
