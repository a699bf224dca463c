// A pygame.Surface's pixels as they are stored, in any format. What fails has raised.
#pragma once
#include "pygame.h"

typedef struct hmpy_pg_surface {
    PyObject *object; ///< Borrowed.
    Py_buffer view;   ///< Keeps the surface locked.
    int width, height, pixel_bytes;
    ptrdiff_t pitch;
    uint32_t masks[4]; ///< Of red, green, blue and alpha. 0 with a palette.
} hmpy_pg_surface;

typedef enum hmpy_pg_surface_method {
    HMPY_PG_GET_VIEW,
    HMPY_PG_GET_MASKS,
    HMPY_PG_GET_COLORKEY,
    HMPY_PG_MAP_RGB,
    HMPY_PG_UNMAP_RGB,
    HMPY_PG_SURFACE_METHODS
} hmpy_pg_surface_method;

/// Calls pygame's own method, whatever a subclass has in its place. argument may be NULL.
PyObject *hmpy_pg_call(PyObject *surface, hmpy_pg_surface_method method, PyObject *argument);

/// name is the argument's, for a TypeError.
bool hmpy_pg_lock(PyObject *object, const char *name, hmpy_pg_surface *surface);

/// Does nothing for one that is all zero, or that failed to lock.
static inline void hmpy_pg_unlock(hmpy_pg_surface *surface) { PyBuffer_Release(&surface->view); }

static inline uint8_t *hmpy_pg_pixel_at(const hmpy_pg_surface *surface, int x, int y) {
    return (uint8_t *)surface->view.buf + y * surface->pitch + (ptrdiff_t)x * surface->pixel_bytes;
}

/// The stored value of a color. An int is that already.
bool hmpy_pg_map_color(const hmpy_pg_surface *surface, PyObject *color, uint32_t *pixel);

/// The red, green, blue and alpha of a stored value.
bool hmpy_pg_unmap_color(const hmpy_pg_surface *surface, uint32_t pixel, int channels[4]);
