// Reporting a failure. Inline, so that the libraries above the core can use it too.
#pragma once
#include "base/compiler.h"

#include <hitmask/base.h>

#include <stdarg.h>
#include <stdio.h>

/// Fills error, which may be NULL, and returns status.
HM_PRINTF(3) static inline hm_status hm_fail(hm_error *error, hm_status status, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        error->status = status;
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return status;
}

#ifdef __clang_analyzer__ // It does not look into variadic functions, so it must be told what this one returns.
#define hm_fail(error, status, ...) (hm_fail(error, status, __VA_ARGS__), (status))
#endif
