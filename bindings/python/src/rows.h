// Arrays of numbers, from a buffer of any strides or from a sequence.
#pragma once

#include "arguments.h"

typedef enum hmpy_number { HMPY_FLOAT, HMPY_DOUBLE, HMPY_UINT64 } hmpy_number;

/// A packed copy, which Python code that runs later cannot change. The caller frees items with PyMem_Free().
typedef struct hmpy_rows {
    hmpy_number type; ///< Set by the caller.
    int width;        ///< Set by the caller: 1 or 2 numbers.
    void *items;      ///< NULL if the argument was left out.
    int count;
} hmpy_rows;

/// hmpy_rows. For pairs it takes shape (n, 2) or (2n,), and otherwise (n,).
hmpy_converter hmpy_to_rows;
