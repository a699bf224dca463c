// Times hitmask beside a peer, on the same cases, and prints a table. The harness has main(); a suite defines
// bench_suite(), and calls bench_run() for each row.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Does one round of work, and returns its answer: the hits that it counted, say.
typedef int64_t bench_function(void *context);

typedef struct bench_row {
    const char *name;
    double operations; ///< How many a round does: the time is printed for one. 0 means 1.
    void *context;
    bench_function *ours;
    const char *peer_name;
    bench_function *peer;         ///< NULL for a row with no peer, or when the peer is not installed.
    void (*reset)(void *context); ///< If given, it runs untimed before each round of either side.
    /// By what share of the larger the two answers may differ. Past that, the program ends with status 1.
    double tolerance;
    double goal; ///< The ratio aimed for, printed beside the one measured. 0 for none.
    int rounds;  ///< 0 means 9.
} bench_row;

/// The best round's time for one operation. 0 for a side that did not run.
typedef struct bench_result {
    double our_ns, peer_ns;
} bench_result;

/// Each suite defines it.
void bench_suite(void);

/// Runs the two sides in alternating rounds and prints the row, unless the command line leaves it out.
bench_result bench_run(const bench_row *row);

/// Whether the command line asks for a row: ask before a costly set-up.
bool bench_wants(const char *name);

/// With --quick, which only shows that everything runs: use small scenes.
bool bench_is_quick(void);

/// count, or a fiftieth of it with --quick.
int bench_count(int count);

/// The folder given with --art, or NULL.
const char *bench_art_folder(void);

/// Prints a line under the table, for a figure that is not a time.
void bench_note(const char *format, ...);

/// Prints what failed and ends the program.
__attribute__((noreturn)) void bench_fail(const char *what);

static inline void bench_require(bool worked, const char *what) {
    if (!worked)
        bench_fail(what);
}

/// Zeroed memory for free(), or the end of the program.
void *bench_allocate(int64_t count, int64_t size);

#ifdef __cplusplus
}
#endif
