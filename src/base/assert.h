// Assertions of internal invariants. They exist only with HM_ASSERTS, which the option HITMASK_ASSERTS defines: any
// other build neither prints nor aborts. Bad input is never asserted; it gets an error.
#pragma once

#ifdef HM_ASSERTS

#include <stdio.h>
#include <stdlib.h>

_Noreturn static inline void hm_assertion_failed(const char *file, int line, const char *function,
                                                 const char *condition) {
    (void)fprintf(stderr, "%s:%d: %s: assertion failed: %s\n", file, line, function, condition);
    abort();
}

#define HM_ASSERT(condition) ((condition) ? (void)0 : hm_assertion_failed(__FILE__, __LINE__, __func__, #condition))

/// Calls a validator, such as hm_validate_mask, which is compiled only with HM_ASSERTS.
#define HM_VALIDATE(call) (call)

#else

// The condition is compiled, so that it stays correct and its variables count as used, but never evaluated.
#define HM_ASSERT(condition) ((void)(0 && (condition)))
#define HM_VALIDATE(call) ((void)0)

#endif
