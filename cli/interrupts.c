// A handler and not a signal mask, which would cover only this thread: a GL driver starts others.
#include "cli/interrupts.h"
#include "cli/memory.h"

#include <assert.h>
#include <signal.h>
#include <stdbool.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static struct sigaction usual[COUNT_OF(SIGNALS)];
static volatile sig_atomic_t has_come[COUNT_OF(SIGNALS)];
static bool are_held;

static void note_signal(int number) {
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        if (SIGNALS[i] == number)
            has_come[i] = true;
}

void hold_interrupts(void) {
    assert(!are_held);
    are_held = true;
    struct sigaction noting = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&noting.sa_mask);
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &noting, &usual[i]);
}

void release_interrupts(void) {
    for (int i = 0; are_held && i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], &usual[i], NULL);
        if (has_come[i])
            (void)raise(SIGNALS[i]);
        has_come[i] = false;
    }
    are_held = false;
}
