#include "gl/context.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

typedef struct function_slot {
    const char *name;
    size_t offset;
} function_slot;

#define SLOT(name) {"gl" #name, offsetof(hm_gl_context, name)},
#define LISTED_SLOT(result, name, parameters) SLOT(name)

static const function_slot BASIC[] = {HM_GL_BASIC_FUNCTIONS(LISTED_SLOT){0}};
static const function_slot VERSION_3[] = {HM_GL_VERTEX_ARRAY_FUNCTIONS(LISTED_SLOT) SLOT(BindSampler){0}};

enum { NEVER = 10000, MAX_SLOTS = 4, MAX_EXTENSIONS = 3 };

/// Functions that come together, from a version on or with an extension. Loaders give an address for any name at all,
/// so only this says which are real.
typedef struct feature {
    function_slot slots[MAX_SLOTS + 1];
    int desktop_version, es_version;
    struct {
        const char *name, *suffix;
    } extensions[MAX_EXTENSIONS];
} feature;

// clang-format off
static const feature FEATURES[] = {
    {{SLOT(GetStringi)}, 300, NEVER, {{0}}}, // First, since desktop GL lists its extensions with it.
    {{SLOT(GetIntegeri_v)}, 300, 300, {{0}}},
    {{SLOT(BlendEquation)}, 0, 0, {{0}}},
    {{SLOT(PixelTransferf)}, 0, NEVER, {{0}}},
    {{HM_GL_MAPPING_FUNCTIONS(LISTED_SLOT)}, 300, 300, {{0}}},
    {{HM_GL_VERTEX_ARRAY_FUNCTIONS(LISTED_SLOT)}, 300, 300, {{"GL_OES_vertex_array_object", "OES"}}},
    {{HM_GL_FEEDBACK_FUNCTIONS(LISTED_SLOT)}, 400, 300, {{"GL_ARB_transform_feedback2", ""}}},
    {{SLOT(VertexAttribDivisor)}, 330, 300,
     {{"GL_ANGLE_instanced_arrays", "ANGLE"}, {"GL_EXT_instanced_arrays", "EXT"}, {"GL_NV_instanced_arrays", "NV"}}},
    {{SLOT(ColorMaski) HM_GL_INDEXED_SWITCH_FUNCTIONS(LISTED_SLOT)}, 300, 320,
     {{"GL_OES_draw_buffers_indexed", "OES"}, {"GL_EXT_draw_buffers_indexed", "EXT"}}},
    {{HM_GL_INDEXED_BLEND_FUNCTIONS(LISTED_SLOT)}, 400, 320,
     {{"GL_OES_draw_buffers_indexed", "OES"}, {"GL_EXT_draw_buffers_indexed", "EXT"},
      {"GL_ARB_draw_buffers_blend", "ARB"}}},
    {{HM_GL_VIEWPORT_ARRAY_FUNCTIONS(LISTED_SLOT) HM_GL_INDEXED_SWITCH_FUNCTIONS(LISTED_SLOT)}, 410, NEVER,
     {{"GL_ARB_viewport_array", ""}, {"GL_OES_viewport_array", "OES"}, {"GL_NV_viewport_array", "NV"}}},
    {{SLOT(ClipControl)}, 450, NEVER, {{"GL_ARB_clip_control", ""}, {"GL_EXT_clip_control", "EXT"}}},
    {{SLOT(PolygonMode)}, 0, NEVER,
     {{"GL_NV_polygon_mode", "NV"}, {"GL_ANGLE_polygon_mode", "ANGLE"}, {"GL_WEBGL_polygon_mode", "WEBGL"}}},
    {{SLOT(WindowRectangles)}, NEVER, NEVER, {{"GL_EXT_window_rectangles", "EXT"}}}};
// clang-format on

/// Loads all of them and returns NULL, or loads none and returns the name of one that the loader lacks.
static const char *load_functions(hm_gl_loader loader, const function_slot *slots, const char *suffix,
                                  hm_gl_context *gl) {
    hm_gl_context loaded = *gl;
    for (; slots->name; slots++) {
        char name[64];
        (void)snprintf(name, sizeof name, "%s%s", slots->name, suffix);
        hm_gl_function function = loader(name);
        if (!function)
            return slots->name;
        memcpy((char *)&loaded + slots->offset, &function, sizeof function);
    }
    *gl = loaded;
    return NULL;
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

/// Whether an extension's name ends so. With no vendor, that finds any vendor's.
static bool has_extension(const hm_gl_context *gl, const char *name) {
    if (!gl->is_desktop)
        return lists(gl->GetString(GL_EXTENSIONS), name);
    for (int i = gl->GetStringi ? hm_gl_integer(gl, GL_NUM_EXTENSIONS) : 0; i-- > 0;)
        if (lists(gl->GetStringi(GL_EXTENSIONS, i), name))
            return true;
    return false;
}

static void load_feature(hm_gl_loader loader, const feature *f, long version, hm_gl_context *gl) {
    bool is_loaded =
        version >= (gl->is_desktop ? f->desktop_version : f->es_version) && !load_functions(loader, f->slots, "", gl);
    for (int i = 0; !is_loaded && i < MAX_EXTENSIONS && f->extensions[i].name; i++)
        is_loaded =
            has_extension(gl, f->extensions[i].name) && !load_functions(loader, f->slots, f->extensions[i].suffix, gl);
}

static void find_optional_state(hm_gl_context *gl) {
    gl->is_compatibility_profile =
        gl->is_desktop && hm_gl_integer(gl, GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
    gl->has_read_framebuffer = gl->is_version_3 || has_extension(gl, "_framebuffer_blit") ||
                               has_extension(gl, "GL_APPLE_framebuffer_multisample");
    gl->has_transfer_buffers = gl->is_version_3 || has_extension(gl, "GL_NV_pixel_buffer_object");
    gl->has_pack_rows = gl->is_version_3 || has_extension(gl, "GL_NV_pack_subimage");
    gl->has_unpack_rows = gl->is_version_3 || has_extension(gl, "GL_EXT_unpack_subimage");
    gl->has_pack_invert = has_extension(gl, "GL_MESA_pack_invert");
    gl->has_pack_reverse = has_extension(gl, "GL_ANGLE_pack_reverse_row_order");
    gl->has_clip_distances =
        gl->is_desktop || has_extension(gl, "_clip_cull_distance") || has_extension(gl, "GL_APPLE_clip_distance");
    gl->has_alpha_test = gl->is_compatibility_profile || has_extension(gl, "GL_QCOM_alpha_test");
}

/// Drops what a context only seems to have.
static void drop_unusable_functions(hm_gl_context *gl) {
    if (!gl->is_compatibility_profile)
        gl->PixelTransferf = NULL;
    if (!gl->GetIntegeri_v)
        gl->WindowRectangles = NULL;
    if (!gl->is_webgl)
        return;
    // WebGL maps no buffers, and Emscripten's stand-in, under FULL_ES3, only writes.
    gl->MapBufferRange = NULL;
    // It also lists extensions that have not been enabled. Their state cannot be read.
    if (gl->ClipControl && !hm_gl_integer(gl, GL_CLIP_ORIGIN))
        gl->ClipControl = NULL;
    if (gl->PolygonMode && !hm_gl_integer(gl, GL_POLYGON_MODE))
        gl->PolygonMode = NULL;
    gl->has_clip_distances = gl->has_clip_distances && hm_gl_integer(gl, GL_MAX_CLIP_DISTANCES);
}

hm_status hm_gl_load_context(hm_gl_loader loader, hm_gl_context *gl, hm_error *error) {
    *gl = (hm_gl_context){0};
    load_functions(loader, (const function_slot[]){SLOT(GetString){0}}, "", gl);
    const char *text = gl->GetString ? gl->GetString(GL_VERSION) : NULL;
    if (!text)
        return hm_fail(error, HM_INVALID_ARGUMENT, "no GL context is current%s",
                       gl->GetString ? "" : ", or the loader does not find glGetString");
    // Emscripten says "OpenGL ES 3.0 (WebGL 2.0)", or passes on the browser's own "WebGL 2.0".
    const char *webgl = strstr(text, "WebGL");
    long version = version_in(text) + (webgl == text ? 100 : 0);
    gl->is_webgl = webgl != NULL;
    gl->is_desktop = !webgl && !strstr(text, "OpenGL ES");
    gl->is_version_3 = version >= 300;
    if (version < (gl->is_desktop ? 330 : 200))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the context is \"%s\", but OpenGL ES 2 or OpenGL 3.3 is needed",
                       text);
    const char *missing = load_functions(loader, BASIC, "", gl);
    if (gl->is_version_3 && !missing)
        missing = load_functions(loader, VERSION_3, "", gl);
    if (missing)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the loader does not find %s", missing);
    for (size_t i = 0; i < sizeof FEATURES / sizeof *FEATURES; i++)
        load_feature(loader, &FEATURES[i], version, gl);
    find_optional_state(gl);
    drop_unusable_functions(gl);
    return HM_OK;
}
