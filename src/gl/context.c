#include "gl/context.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

typedef struct function_slot {
    const char *name;
    size_t offset;
} function_slot;

#define HM_GL_SLOT(result, name, parameters) {"gl" #name, offsetof(hm_gl_context, name)},

static const function_slot BASIC[] = {HM_GL_BASIC_FUNCTIONS(HM_GL_SLOT){0}};
static const function_slot VERTEX_ARRAYS[] = {HM_GL_VERTEX_ARRAY_FUNCTIONS(HM_GL_SLOT){0}};
static const function_slot VERSION_3[] = {HM_GL_VERSION_3_FUNCTIONS(HM_GL_SLOT){0}};
static const function_slot EXTRA[] = {HM_GL_OPTIONAL_FUNCTIONS(HM_GL_SLOT){0}};

/// Returns the name of a function that the loader lacks, or NULL if it has them all.
static const char *load_functions(hm_gl_loader loader, const function_slot *slots, const char *suffix,
                                  hm_gl_context *gl) {
    const char *missing = NULL;
    for (; slots->name; slots++) {
        char name[64];
        (void)snprintf(name, sizeof name, "%s%s", slots->name, suffix);
        hm_gl_function function = loader(name);
        memcpy((char *)gl + slots->offset, &function, sizeof function);
        if (!function && !missing)
            missing = slots->name;
    }
    return missing;
}

/// 330 for "3.3", after any words before it.
static long version_in(const char *text) {
    char *rest;
    long major = strtol(text + strcspn(text, "0123456789"), &rest, 10);
    return *rest == '.' && major < 100 ? 100 * major + 10 * (strtol(rest + 1, NULL, 10) % 10) : 0;
}

static bool lists(const char *extensions, const char *name) {
    for (const char *at = extensions; at && (at = strstr(at, name)) != NULL; at++)
        if (at[strlen(name)] == ' ' || at[strlen(name)] == '\0')
            return true;
    return false;
}

static void load_extensions(hm_gl_loader loader, hm_gl_context *gl) {
    const char *all = gl->GetString(GL_EXTENSIONS);
    gl->has_vertex_arrays =
        lists(all, "GL_OES_vertex_array_object") && !load_functions(loader, VERTEX_ARRAYS, "OES", gl);
    gl->has_read_framebuffer = lists(all, "_framebuffer_blit") || lists(all, "GL_APPLE_framebuffer_multisample");
    gl->has_transfer_buffers = lists(all, "GL_NV_pixel_buffer_object");
    gl->has_pack_rows = lists(all, "GL_NV_pack_subimage");
    gl->has_unpack_rows = lists(all, "GL_EXT_unpack_subimage");
}

/// Loaders give an address for any name at all, so the version says which of these are real.
static void load_optional_functions(hm_gl_loader loader, long version, hm_gl_context *gl) {
    load_functions(loader, EXTRA, "", gl);
    if (version < (gl->is_desktop ? 400 : 320))
        gl->BlendEquationSeparatei = NULL, gl->BlendFuncSeparatei = NULL;
    if (version < 320)
        gl->ColorMaski = NULL, gl->Disablei = gl->Enablei = NULL;
    if (!gl->is_desktop || version < 450)
        gl->ClipControl = NULL;
    if (!gl->is_desktop)
        gl->PolygonMode = NULL;
}

hm_status hm_gl_load_context(hm_gl_loader loader, hm_gl_context *gl, hm_error *error) {
    *gl = (hm_gl_context){0};
    const char *missing = load_functions(loader, BASIC, "", gl);
    const char *text = gl->GetString ? gl->GetString(GL_VERSION) : NULL;
    if (!text)
        return hm_fail(error, HM_INVALID_ARGUMENT, "no GL context is current%s",
                       gl->GetString ? "" : ", or the loader does not find glGetString");
    long version = version_in(text);
    gl->is_desktop = !strstr(text, "OpenGL ES");
    gl->is_version_3 = version >= 300;
    if (version < (gl->is_desktop ? 330 : 200))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the context is \"%s\", but OpenGL ES 2 or OpenGL 3.3 is needed",
                       text);
    if (gl->is_version_3 && !missing)
        missing = load_functions(loader, VERTEX_ARRAYS, "", gl);
    if (gl->is_version_3 && !missing)
        missing = load_functions(loader, VERSION_3, "", gl);
    if (missing)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the loader does not find %s", missing);
    if (gl->is_version_3) {
        gl->has_vertex_arrays = gl->has_read_framebuffer = gl->has_transfer_buffers = true;
        gl->has_pack_rows = gl->has_unpack_rows = true;
    } else {
        load_extensions(loader, gl);
    }
    load_optional_functions(loader, version, gl);
    return HM_OK;
}
