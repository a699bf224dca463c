// hitmask-conformance [WORKERS]
// Runs seeded cases through the public interface, checks them against the plain reference, and hashes every bit of the
// results. It fails unless every check holds and the hash is the pinned one.
#include "conformance/pinned.h"
#include "conformance/section.h"
#include "support/art.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    void (*run)(section *s);
} SECTIONS[] = {{"whole pixels", run_whole_pixels},
                {"overlaps", run_overlaps},
                {"sweeps", run_sweeps},
                {"rays", run_rays},
                {"steps", run_steps},
                {"casts", run_casts},
                {"edits", run_edits},
                {"derived masks", run_derived_masks},
                {"mover", run_mover},
                {"characters", run_characters},
                {"buffer", run_buffer},
                {"parts", run_parts},
                {"knight", run_knight},
                {"surroundings", run_surroundings}};

static hm_mask *make_mask(test_random *random, int index) {
    if (index < SMALL_MASK_COUNT)
        return test_mask_awkward(random, 24);
    switch (index - SMALL_MASK_COUNT) {
    case 0:
        return test_mask_saw(96);
    case 1:
        return test_mask_blob(random, 300, 70);
    default:
        return test_mask_awkward(random, 130);
    }
}

int main(int argc, char **argv) {
    long worker_count = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    if (argc > 2 || worker_count < 1 || worker_count > HM_MAX_WORKERS) {
        fprintf(stderr, "usage: hitmask-conformance [WORKERS]\n");
        return 2;
    }
    test_random random = {1};
    hm_mask *masks[MASK_COUNT], *terrain = test_mask_terrain(&random, 1100, 300);
    for (int i = 0; i < MASK_COUNT; i++)
        masks[i] = make_mask(&random, i);

    uint64_t hash = 0;
    int check_count = 0, broken_count = 0;
    for (size_t i = 0; i < sizeof SECTIONS / sizeof *SECTIONS; i++) {
        section s = {SECTIONS[i].name, {i + 100}, masks, terrain, (int)worker_count, 0, 0, 0};
        SECTIONS[i].run(&s);
        printf("%-14s %016" PRIx64 " %6d checks\n", s.name, s.hash, s.check_count);
        hash = test_hash_word(hash, s.hash);
        check_count += s.check_count, broken_count += s.broken_count;
    }

    for (int i = 0; i < MASK_COUNT; i++)
        hm_mask_destroy(masks[i]);
    hm_mask_destroy(terrain);
    printf("%s: %d of %d checks hold, and the hash 0x%016" PRIx64 " %s\n", hm_simd_name(), check_count - broken_count,
           check_count, hash, hash == PINNED_HASH ? "is the pinned one" : "is NOT that in tests/conformance/pinned.h");
    return broken_count == 0 && hash == PINNED_HASH ? 0 : 1;
}
