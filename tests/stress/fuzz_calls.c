// libFuzzer's entry to the sequences of calls.
#include "stress/calls/stage.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size)
        stage_play(bytes, size);
    return 0;
}
