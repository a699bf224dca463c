// A GL context with no window or display, through surfaceless EGL. libEGL is opened at run time, so a program
// builds and starts without it.
#pragma once
#include <hitmask/gl.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The least that the context must be. A driver may give a later version.
typedef enum headless_gl_kind { HEADLESS_GL_ES2, HEADLESS_GL_ES3, HEADLESS_GL_CORE33 } headless_gl_kind;

typedef struct headless_gl headless_gl;

/// Makes a context, and makes it current. Returns NULL on failure. Only one may be open at a time.
headless_gl *headless_gl_open(headless_gl_kind kind, hm_error *error);

/// Does nothing for NULL.
void headless_gl_close(headless_gl *gl);

/// An hm_gl_loader for these contexts.
hm_gl_function headless_gl_load(const char *name);

#ifdef __cplusplus
}
#endif
