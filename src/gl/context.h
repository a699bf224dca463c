// The game's GL context: its functions, and what it can do.
#pragma once
#include "gl/constants.h"

#include <hitmask/gl.h>

#ifdef _WIN32
#define HM_GL_CALL __stdcall
#else
#define HM_GL_CALL
#endif

// Each entry is a result, a name without its "gl", and parameters.
// clang-format off
#define HM_GL_BASIC_FUNCTIONS(apply)                                                                                   \
    apply(void, ActiveTexture, (unsigned))                                                                             \
    apply(void, AttachShader, (unsigned, unsigned))                                                                    \
    apply(void, BindAttribLocation, (unsigned, unsigned, const char *))                                                \
    apply(void, BindBuffer, (unsigned, unsigned))                                                                      \
    apply(void, BindFramebuffer, (unsigned, unsigned))                                                                 \
    apply(void, BindTexture, (unsigned, unsigned))                                                                     \
    apply(void, BlendEquationSeparate, (unsigned, unsigned))                                                           \
    apply(void, BlendFuncSeparate, (unsigned, unsigned, unsigned, unsigned))                                           \
    apply(void, BufferData, (unsigned, ptrdiff_t, const void *, unsigned))                                             \
    apply(unsigned, CheckFramebufferStatus, (unsigned))                                                                \
    apply(void, Clear, (unsigned))                                                                                     \
    apply(void, ClearColor, (float, float, float, float))                                                              \
    apply(void, ColorMask, (uint8_t, uint8_t, uint8_t, uint8_t))                                                       \
    apply(void, CompileShader, (unsigned))                                                                             \
    apply(unsigned, CreateProgram, (void))                                                                             \
    apply(unsigned, CreateShader, (unsigned))                                                                          \
    apply(void, DeleteBuffers, (int, const unsigned *))                                                                \
    apply(void, DeleteFramebuffers, (int, const unsigned *))                                                           \
    apply(void, DeleteProgram, (unsigned))                                                                             \
    apply(void, DeleteShader, (unsigned))                                                                              \
    apply(void, DeleteTextures, (int, const unsigned *))                                                               \
    apply(void, Disable, (unsigned))                                                                                   \
    apply(void, DisableVertexAttribArray, (unsigned))                                                                  \
    apply(void, DrawArrays, (unsigned, int, int))                                                                      \
    apply(void, Enable, (unsigned))                                                                                    \
    apply(void, EnableVertexAttribArray, (unsigned))                                                                   \
    apply(void, Flush, (void))                                                                                         \
    apply(void, FramebufferTexture2D, (unsigned, unsigned, unsigned, unsigned, int))                                   \
    apply(void, GenBuffers, (int, unsigned *))                                                                         \
    apply(void, GenFramebuffers, (int, unsigned *))                                                                    \
    apply(void, GenTextures, (int, unsigned *))                                                                        \
    apply(void, GetFloatv, (unsigned, float *))                                                                        \
    apply(void, GetIntegerv, (unsigned, int *))                                                                        \
    apply(void, GetProgramInfoLog, (unsigned, int, int *, char *))                                                     \
    apply(void, GetProgramiv, (unsigned, unsigned, int *))                                                             \
    apply(const char *, GetString, (unsigned))                                                                         \
    apply(void, GetVertexAttribPointerv, (unsigned, unsigned, void **))                                                \
    apply(void, GetVertexAttribiv, (unsigned, unsigned, int *))                                                        \
    apply(uint8_t, IsEnabled, (unsigned))                                                                              \
    apply(uint8_t, IsFramebuffer, (unsigned))                                                                          \
    apply(void, LinkProgram, (unsigned))                                                                               \
    apply(void, PixelStorei, (unsigned, int))                                                                          \
    apply(void, ReadPixels, (int, int, int, int, unsigned, unsigned, void *))                                          \
    apply(void, Scissor, (int, int, int, int))                                                                         \
    apply(void, ShaderSource, (unsigned, int, const char *const *, const int *))                                       \
    apply(void, TexImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void *))                     \
    apply(void, TexParameteri, (unsigned, unsigned, int))                                                              \
    apply(void, TexSubImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void *))                  \
    apply(void, UseProgram, (unsigned))                                                                                \
    apply(void, VertexAttribPointer, (unsigned, int, unsigned, uint8_t, int, const void *))                            \
    apply(void, Viewport, (int, int, int, int))

// The rest stay NULL where the context lacks them. Those of a list come together, except in the last.
#define HM_GL_VERTEX_ARRAY_FUNCTIONS(apply)                                                                            \
    apply(void, BindVertexArray, (unsigned))                                                                           \
    apply(void, DeleteVertexArrays, (int, const unsigned *))                                                           \
    apply(void, GenVertexArrays, (int, unsigned *))

#define HM_GL_MAPPING_FUNCTIONS(apply)                                                                                 \
    apply(void *, MapBufferRange, (unsigned, ptrdiff_t, ptrdiff_t, unsigned))                                          \
    apply(uint8_t, UnmapBuffer, (unsigned))

#define HM_GL_INDEXED_SWITCH_FUNCTIONS(apply)                                                                          \
    apply(void, Disablei, (unsigned, unsigned))                                                                        \
    apply(void, Enablei, (unsigned, unsigned))

#define HM_GL_INDEXED_BLEND_FUNCTIONS(apply)                                                                           \
    apply(void, BlendEquationi, (unsigned, unsigned))                                                                  \
    apply(void, BlendEquationSeparatei, (unsigned, unsigned, unsigned))                                                \
    apply(void, BlendFuncSeparatei, (unsigned, unsigned, unsigned, unsigned, unsigned))

#define HM_GL_VIEWPORT_ARRAY_FUNCTIONS(apply)                                                                          \
    apply(void, ScissorIndexedv, (unsigned, const int *))                                                              \
    apply(void, ViewportIndexedfv, (unsigned, const float *))

#define HM_GL_FEEDBACK_FUNCTIONS(apply)                                                                                \
    apply(void, PauseTransformFeedback, (void))                                                                        \
    apply(void, ResumeTransformFeedback, (void))

#define HM_GL_SINGLE_FUNCTIONS(apply)                                                                                  \
    apply(void, BindSampler, (unsigned, unsigned))                                                                     \
    apply(void, BlendEquation, (unsigned))                                                                             \
    apply(void, ClipControl, (unsigned, unsigned))                                                                     \
    apply(void, ColorMaski, (unsigned, uint8_t, uint8_t, uint8_t, uint8_t))                                            \
    apply(void, GetIntegeri_v, (unsigned, unsigned, int *))                                                            \
    apply(const char *, GetStringi, (unsigned, unsigned))                                                              \
    apply(void, PixelTransferf, (unsigned, float))                                                                     \
    apply(void, PolygonMode, (unsigned, unsigned))                                                                     \
    apply(void, VertexAttribDivisor, (unsigned, unsigned))                                                             \
    apply(void, WindowRectangles, (unsigned, int, const int *))
// clang-format on

#define HM_GL_FIELD(result, name, parameters) result(HM_GL_CALL *name) parameters;

typedef struct hm_gl_context {
    HM_GL_BASIC_FUNCTIONS(HM_GL_FIELD)
    HM_GL_VERTEX_ARRAY_FUNCTIONS(HM_GL_FIELD)
    HM_GL_MAPPING_FUNCTIONS(HM_GL_FIELD)
    HM_GL_INDEXED_SWITCH_FUNCTIONS(HM_GL_FIELD)
    HM_GL_INDEXED_BLEND_FUNCTIONS(HM_GL_FIELD)
    HM_GL_VIEWPORT_ARRAY_FUNCTIONS(HM_GL_FIELD)
    HM_GL_FEEDBACK_FUNCTIONS(HM_GL_FIELD)
    HM_GL_SINGLE_FUNCTIONS(HM_GL_FIELD)
    bool is_desktop, is_version_3; ///< Version 3 or later, of either kind.
    bool is_webgl, is_compatibility_profile;
    /// State that has no function of its own, and that only some versions and extensions have.
    bool has_read_framebuffer, has_transfer_buffers, has_pack_rows, has_unpack_rows;
    bool has_pack_invert, has_pack_reverse, has_clip_distances, has_alpha_test;
} hm_gl_context;

/// Fills gl from the current context.
hm_status hm_gl_load_context(hm_gl_loader loader, hm_gl_context *gl, hm_error *error);

static inline int hm_gl_integer(const hm_gl_context *gl, unsigned name) {
    int value = 0;
    gl->GetIntegerv(name, &value);
    return value;
}
