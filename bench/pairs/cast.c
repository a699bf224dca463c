#include "cast.h"

#include "harness.h"
#include "support/art.h"

#include <stdlib.h>

static actor actor_of(const hm_mask *mask) {
    actor made = {mask, bench_pygame_mask(mask), NULL, hm_mask_width(mask), hm_mask_height(mask)};
    made.solid = bench_allocate(made.width, made.height);
    for (int y = 0; y < made.height; y++)
        for (int x = 0; x < made.width; x++)
            made.solid[y * made.width + x] = hm_mask_get(mask, x, y);
    return made;
}

static cast cast_of(bench_sprites sprites) {
    cast made = {bench_allocate(sprites.count, sizeof(actor)), sprites.count, NULL};
    for (int i = 0; i < sprites.count; i++)
        made.actors[i] = actor_of(sprites.masks[i]);
    return made;
}

static cast generated_cast(int count, hm_mask *(*generate)(test_random *random)) {
    test_random random = {1};
    bench_sprites sprites = {bench_allocate(count, sizeof(hm_mask *)), count};
    for (int i = 0; i < count; i++)
        sprites.masks[i] = generate(&random);
    cast made = cast_of(sprites);
    made.own_masks = sprites.masks;
    return made;
}

static hm_mask *generate_terrain(test_random *random) {
    return test_mask_terrain(random, bench_is_quick() ? 512 : 4096, bench_is_quick() ? 512 : 1024);
}

static hm_mask *generate_saw(test_random *random) {
    (void)random;
    return test_mask_saw(128);
}

static hm_mask *generate_medium(test_random *random) {
    int width = test_random_int(random, 80, 130);
    return test_mask_blob(random, width, test_random_int(random, 80, 130));
}

casts casts_create(void) {
    bool wants_crowd = bench_wants(COLD_WHOLE_ROW) || bench_wants(COLD_ROTATED_ROW);
    return (casts){.small = cast_of(bench_sprites_of(BENCH_SMALL)),
                   .medium = cast_of(bench_sprites_of(BENCH_MEDIUM)),
                   .large = cast_of(bench_sprites_of(BENCH_LARGE)),
                   .terrain = generated_cast(1, generate_terrain),
                   .saw = generated_cast(1, generate_saw),
                   .crowd = generated_cast(wants_crowd ? bench_count(4000) : 0, generate_medium)};
}

static void cast_destroy(cast *done) {
    for (int i = 0; i < done->count; i++) {
        if (done->actors[i].pygame)
            bench_pygame()->free(done->actors[i].pygame);
        if (done->own_masks)
            hm_mask_destroy(done->own_masks[i]);
        free(done->actors[i].solid);
    }
    free(done->own_masks);
    free(done->actors);
}

void casts_destroy(casts *all) {
    cast *each[] = {&all->small, &all->medium, &all->large, &all->terrain, &all->saw, &all->crowd};
    for (size_t i = 0; i < sizeof each / sizeof(cast *); i++)
        cast_destroy(each[i]);
}
