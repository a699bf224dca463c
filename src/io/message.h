// Fitting long paths and names into an error's message without losing its cause.
#pragma once
#include <hitmask/base.h>

#include <stdio.h>

typedef struct hm_excerpt {
    char text[72];
} hm_excerpt;

/// text, or "..." and its end. For a name or a path within a cause: hm_excerpt_of(name).text.
hm_excerpt hm_excerpt_of(const char *text);

/// The C library's words for an errno value.
hm_excerpt hm_describe_errno(int number);

/// Fills error, which may be NULL, with "path: cause", and returns status. The path, which may be NULL, gives way
/// first: it loses its start.
hm_status hm_fail_in_file(hm_error *error, hm_status status, const char *path, const char *cause);
