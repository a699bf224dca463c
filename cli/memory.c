#include "cli/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void *checked(void *memory) {
    if (!memory) {
        (void)fputs("hitmask: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate_zeroed(size_t count, size_t size) { return checked(calloc(count ? count : 1, size)); }

void *grow_array(void *items, int count, size_t size) {
    // The capacity is the least power of two that holds count, so it need not be stored.
    if (items && (count == 0 || (count & (count - 1)) != 0))
        return items;
    return checked(realloc(items, (count ? 2 * (size_t)count : 1) * size));
}

char *format_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = allocate_zeroed(size, 1);
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}
