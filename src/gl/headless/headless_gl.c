#include "headless_gl.h"

#include "base/error.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

enum {
    EGL_CONTEXT_MAJOR_VERSION = 0x3098,
    EGL_CONTEXT_MINOR_VERSION = 0x30FB,
    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT = 1,
    EGL_CONTEXT_OPENGL_PROFILE_MASK = 0x30FD,
    EGL_NONE = 0x3038,
    EGL_OPENGL_API = 0x30A2,
    EGL_OPENGL_ES_API = 0x30A0,
    EGL_PLATFORM_SURFACELESS_MESA = 0x31DD
};

static const struct {
    const char *name;
    unsigned api;
    int32_t attributes[7];
} KINDS[] = {[HEADLESS_GL_ES2] = {"OpenGL ES 2", EGL_OPENGL_ES_API, {EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE}},
             [HEADLESS_GL_ES3] = {"OpenGL ES 3", EGL_OPENGL_ES_API, {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE}},
             [HEADLESS_GL_CORE33] = {"OpenGL 3.3",
                                     EGL_OPENGL_API,
                                     {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                      EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE}}};

struct headless_gl {
    void *display, *context;
    unsigned (*bind_api)(unsigned api);
    void *(*create_context)(void *display, void *config, void *shared, const int32_t *attributes);
    unsigned (*destroy_context)(void *display, void *context);
    void *(*get_display)(unsigned platform, void *native, const int32_t *attributes);
    int32_t (*get_error)(void);
    unsigned (*initialize)(void *display, int32_t *major, int32_t *minor);
    unsigned (*make_current)(void *display, void *draw, void *read, void *context);
};

hm_gl_function headless_gl_load(const char *name) {
    // The library stays loaded: drivers leave handlers behind that run at exit.
    static hm_gl_loader loader;
    if (!loader) {
        void *library = dlopen("libEGL.so.1", RTLD_NOW);
        void *address = library ? dlsym(library, "eglGetProcAddress") : NULL;
        memcpy(&loader, &address, sizeof loader);
    }
    return loader ? loader(name) : NULL;
}

static bool load_into(void *slot, const char *name) {
    hm_gl_function function = headless_gl_load(name);
    memcpy(slot, &function, sizeof function);
    return function != NULL;
}

static hm_status start(headless_gl *gl, headless_gl_kind kind, hm_error *error) {
    if (!load_into(&gl->bind_api, "eglBindAPI") || !load_into(&gl->create_context, "eglCreateContext") ||
        !load_into(&gl->destroy_context, "eglDestroyContext") ||
        !load_into(&gl->get_display, "eglGetPlatformDisplayEXT") || !load_into(&gl->get_error, "eglGetError") ||
        !load_into(&gl->initialize, "eglInitialize") || !load_into(&gl->make_current, "eglMakeCurrent"))
        return hm_fail(error, HM_INVALID_ARGUMENT, "cannot load libEGL.so.1 with a driver, such as Mesa's");
    gl->display = gl->get_display(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!gl->display || !gl->initialize(gl->display, NULL, NULL))
        return hm_fail(error, HM_INVALID_ARGUMENT, "EGL has no surfaceless display (error 0x%X)", gl->get_error());
    if (gl->bind_api(KINDS[kind].api))
        gl->context = gl->create_context(gl->display, NULL, NULL, KINDS[kind].attributes);
    if (!gl->context || !gl->make_current(gl->display, NULL, NULL, gl->context))
        return hm_fail(error, HM_INVALID_ARGUMENT, "EGL cannot make an %s context (error 0x%X)", KINDS[kind].name,
                       gl->get_error());
    return HM_OK;
}

headless_gl *headless_gl_open(headless_gl_kind kind, hm_error *error) {
    headless_gl *gl = calloc(1, sizeof *gl);
    if (!gl) {
        hm_fail(error, HM_OUT_OF_MEMORY, "no memory for a GL context");
    } else if (start(gl, kind, error) != HM_OK) {
        headless_gl_close(gl);
        return NULL;
    }
    return gl;
}

void headless_gl_close(headless_gl *gl) {
    // The display is the whole process's, so it stays initialized.
    if (gl && gl->context) {
        gl->make_current(gl->display, NULL, NULL, NULL);
        gl->destroy_context(gl->display, gl->context);
    }
    free(gl);
}
