// Memory for a short-lived program: running out ends it with a message.
#pragma once
#include <stddef.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define NEVER_NULL __attribute__((returns_nonnull))
#else
#define PRINTF_LIKE(format_index)
#define NEVER_NULL
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/// Passes memory on, or ends the program if it is NULL.
NEVER_NULL void *checked(void *memory);

NEVER_NULL void *allocate_zeroed(size_t count, size_t size);

/// Makes room for one more item in an array that holds count and has only ever grown through this call.
NEVER_NULL void *grow_array(void *items, int count, size_t size);

/// The caller frees the text.
NEVER_NULL PRINTF_LIKE(1) char *format_text(const char *format, ...);
