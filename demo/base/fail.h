// The demo reports its own failures as hitmask does.
#ifndef DEMO_FAIL_H
#define DEMO_FAIL_H

#include <hitmask/base.h>

#include <stdio.h>
#include <stdlib.h>

/// Fills error with "subject: cause", and returns false.
static inline bool fail(hm_error *error, hm_status status, const char *subject, const char *cause) {
    error->status = status;
    snprintf(error->message, sizeof error->message, "%.150s: %.100s", subject, cause);
    return false;
}

/// Zeroed memory, or NULL with error filled.
static inline void *allocate(size_t size, const char *subject, hm_error *error) {
    void *memory = calloc(1, size);
    if (!memory)
        fail(error, HM_OUT_OF_MEMORY, subject, "out of memory");
    return memory;
}

#endif
