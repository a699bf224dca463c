#include "support/hash.h"

#include <stdlib.h>
#include <string.h>

uint64_t test_hash_real(uint64_t hash, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return test_hash_word(hash, bits);
}

uint64_t test_hash_vec2(uint64_t hash, hm_vec2 value) { return test_hash_real(test_hash_real(hash, value.x), value.y); }

static uint64_t hash_two(uint64_t hash, uint64_t first, uint64_t second) {
    return test_hash_word(test_hash_word(hash, first), second);
}

uint64_t test_hash_impact(uint64_t hash, const hm_impact *impact) {
    hash = test_hash_vec2(test_hash_vec2(test_hash_real(hash, impact->time), impact->point), impact->normal);
    return test_hash_word(hash_two(hash, impact->texel.x, impact->texel.y), impact->started_inside);
}

uint64_t test_hash_hit(uint64_t hash, const hm_hit *hit) {
    return test_hash_impact(hash_two(test_hash_word(hash, hit->index), hit->body.id, hit->user_data), &hit->impact);
}

uint64_t test_hash_events(uint64_t hash, hm_events events) {
    for (int i = 0; i < events.count; i++) {
        const hm_event *event = events.items + i;
        hash = hash_two(hash_two(hash, event->phase, event->tag), event->a.id, event->b.id);
        hash = test_hash_impact(hash_two(hash, event->a_data, event->b_data), &event->impact);
    }
    return test_hash_word(hash, events.count);
}

uint64_t test_hash_texel_rect(uint64_t hash, hm_texel_rect rect) {
    return hash_two(hash_two(hash, rect.x, rect.y), rect.width, rect.height);
}

uint64_t test_hash_mask(uint64_t hash, const hm_mask *mask) {
    size_t size = (size_t)(hm_mask_width(mask) + 7) / 8 * (size_t)hm_mask_height(mask);
    uint8_t *bits = malloc(size + 1);
    if (!bits || (size && hm_mask_to_bits(mask, bits, 0) != HM_OK))
        abort();
    for (size_t i = 0; i < size; i++)
        hash = test_hash_word(hash, bits[i]);
    free(bits);
    hash = hash_two(hash, hm_mask_width(mask), hm_mask_height(mask));
    return test_hash_texel_rect(test_hash_word(hash, hm_mask_count(mask)), hm_mask_bounds(mask));
}
