// The C functions behind pygame's masks, called directly, so that Python's own cost does not count against them.
#pragma once
#include <hitmask/mask.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pygame_mask pygame_mask;

/// Each is pygame's function bitmask_NAME. An offset places b's top-left corner in a.
typedef struct pygame_functions {
    pygame_mask *(*create)(int width, int height);
    void (*free)(pygame_mask *mask);
    pygame_mask *(*copy)(const pygame_mask *mask);
    void (*clear)(pygame_mask *mask);
    void (*fill)(pygame_mask *mask);
    void (*invert)(pygame_mask *mask);
    unsigned (*count)(const pygame_mask *mask);
    int (*overlap)(const pygame_mask *a, const pygame_mask *b, int dx, int dy);
    int (*overlap_pos)(const pygame_mask *a, const pygame_mask *b, int dx, int dy, int *x, int *y);
    int (*overlap_area)(const pygame_mask *a, const pygame_mask *b, int dx, int dy);
    void (*overlap_mask)(const pygame_mask *a, const pygame_mask *b, pygame_mask *result, int dx, int dy);
    void (*draw)(pygame_mask *a, const pygame_mask *b, int dx, int dy);
    void (*erase)(pygame_mask *a, const pygame_mask *b, int dx, int dy);
    pygame_mask *(*scale)(const pygame_mask *mask, int width, int height);
    void (*convolve)(const pygame_mask *a, const pygame_mask *b, pygame_mask *result, int dx, int dy);
} pygame_functions;

/// NULL when pygame is not installed. It asks $HITMASK_PYTHON, or else python3 and /usr/bin/python3.
const pygame_functions *bench_pygame(void);

/// Fills a function pointer with any other function of pygame's mask module, or of the Python and SDL under it.
/// False if there is none.
bool bench_pygame_find(const char *name, void *function_pointer);

/// pygame's copy of a mask, for bench_pygame()->free. NULL when pygame is not installed.
pygame_mask *bench_pygame_mask(const hm_mask *mask);

#ifdef __cplusplus
}
#endif
