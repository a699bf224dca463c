// Drawing the quads that colliders became. They wait in a queue, so that the game's state is borrowed once for many,
// and those that share a layer and a texture take one draw call.
#include "gl/pass.h"

#include "base/error.h"

#include <stdlib.h>

static const char VERTEX_SHADER[] = "attribute vec2 position;\n"
                                    "attribute vec3 place;\n"
                                    "varying vec3 at;\n"
                                    "void main() {\n"
                                    "    at = place;\n"
                                    "    gl_Position = vec4(position, 0.0, 1.0);\n"
                                    "}\n";

static const char FRAGMENT_SHADER[] = "uniform sampler2D texels;\n"
                                      "varying vec3 at;\n"
                                      "void main() {\n"
                                      "    float texel = texture2D(texels, at.xy).r;\n"
                                      "    vec2 off = vec2(max(abs(at.x) - at.z, 0.0), at.y);\n"
                                      "    COLOR = vec4(at.z < 0.0 ? texel : step(dot(off, off), 1.0));\n"
                                      "}\n";

// What goes before each shader, for OpenGL ES and then for desktop GL.
static const char *const VERTEX_PROLOGS[] = {"#version 100\n", "#version 330 core\n"
                                                               "#define attribute in\n"
                                                               "#define varying out\n"};

static const char *const FRAGMENT_PROLOGS[] = {"#version 100\n"
                                               "#ifdef GL_FRAGMENT_PRECISION_HIGH\n"
                                               "precision highp float;\n"
                                               "#else\n"
                                               "precision mediump float;\n"
                                               "#endif\n"
                                               "#define COLOR gl_FragColor\n",
                                               "#version 330 core\n"
                                               "#define varying in\n"
                                               "#define texture2D texture\n"
                                               "out vec4 COLOR;\n"};

static void attach_shader(const hm_gl_pass *pass, unsigned kind, const char *const prologs[2], const char *body) {
    const hm_gl_context *gl = &pass->gl;
    const char *const parts[] = {prologs[gl->is_desktop], body};
    unsigned shader = gl->CreateShader(kind);
    gl->ShaderSource(shader, 2, parts, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(pass->program, shader);
    gl->DeleteShader(shader);
}

hm_status hm_gl_start_queue(hm_gl_pass *pass, hm_error *error) {
    const hm_gl_context *gl = &pass->gl;
    gl->GenBuffers(1, &pass->vertex_buffer);
    if (gl->GenVertexArrays)
        gl->GenVertexArrays(1, &pass->vertex_array);
    pass->program = gl->CreateProgram();
    attach_shader(pass, GL_VERTEX_SHADER, VERTEX_PROLOGS, VERTEX_SHADER);
    attach_shader(pass, GL_FRAGMENT_SHADER, FRAGMENT_PROLOGS, FRAGMENT_SHADER);
    gl->BindAttribLocation(pass->program, 0, "position");
    gl->BindAttribLocation(pass->program, 1, "place");
    gl->LinkProgram(pass->program);
    int is_linked = 0;
    gl->GetProgramiv(pass->program, GL_LINK_STATUS, &is_linked);
    if (is_linked)
        return HM_OK;
    char log[sizeof error->message / 4 * 3] = "";
    gl->GetProgramInfoLog(pass->program, sizeof log, NULL, log);
    return hm_fail(error, HM_INVALID_ARGUMENT, "the driver refuses the pass's shaders: %s", log);
}

static int compare_quads(const void *a, const void *b) {
    const hm_gl_vertex *first = a, *second = b;
    if (first->layer != second->layer)
        return first->layer - second->layer;
    return (first->texture > second->texture) - (first->texture < second->texture);
}

static void point_attribute(const hm_gl_context *gl, unsigned index, int size, size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in a buffer as a pointer.
    gl->VertexAttribPointer(index, size, GL_FLOAT, false, sizeof(hm_gl_vertex), (const void *)offset);
    gl->EnableVertexAttribArray(index);
}

static void upload_quads(const hm_gl_pass *pass) {
    const hm_gl_context *gl = &pass->gl;
    if (gl->BindVertexArray)
        gl->BindVertexArray(pass->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, pass->vertex_buffer);
    gl->BufferData(GL_ARRAY_BUFFER, pass->quad_count * (ptrdiff_t)sizeof(hm_gl_quad), pass->quads, GL_STREAM_DRAW);
    point_attribute(gl, 0, 2, offsetof(hm_gl_vertex, x));
    point_attribute(gl, 1, 3, offsetof(hm_gl_vertex, u));
}

void hm_gl_flush(hm_gl_pass *pass) {
    const hm_gl_context *gl = &pass->gl;
    if (!pass->quad_count)
        return;
    qsort(pass->quads, (size_t)pass->quad_count, sizeof(hm_gl_quad), compare_quads);
    hm_gl_vertex_state vertices = hm_gl_borrow_vertices(gl);
    hm_gl_texture_state unit = hm_gl_borrow_texture_unit(gl);
    gl->UseProgram(pass->program);
    upload_quads(pass);
    for (int first = 0, end = 0, layer = -1; first < pass->quad_count; first = end) {
        const hm_gl_vertex *key = pass->quads[first].vertices;
        while (end < pass->quad_count && compare_quads(key, &pass->quads[end]) == 0)
            end++;
        if (key->layer != layer)
            hm_gl_aim(pass, key->layer);
        layer = key->layer;
        gl->BindTexture(GL_TEXTURE_2D, key->texture);
        gl->DrawArrays(GL_TRIANGLES, 6 * first, 6 * (end - first));
    }
    pass->quad_count = 0;
    hm_gl_return_texture_unit(gl, &unit);
    hm_gl_return_vertices(gl, &vertices);
    hm_gl_aim(pass, pass->layer);
}
