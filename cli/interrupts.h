// Putting off the signals that ask a program to stop, so that they never leave a temporary file behind.
#pragma once

void hold_interrupts(void);

/// Each signal that came while they were held takes its usual effect now. Does nothing if they are not held.
void release_interrupts(void);
