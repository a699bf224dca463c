#include "io/table.h"

#include <string.h>

struct hm_table_slot {
    const void *key; ///< NULL in a free slot.
    size_t size;
    uint32_t hash;
    int value;
};

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 32;
}

static uint32_t hash_bytes(const uint8_t *bytes, size_t size) {
    uint64_t hash = size, word = 0;
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = mix(hash, word);
    }
    for (word = 0; size; size--)
        word = word << 8 | *bytes++;
    return (uint32_t)mix(mix(hash, word), 0);
}

/// The slot that holds the key, or the free one where it belongs.
static hm_table_slot *find_slot(const hm_table *table, const void *key, size_t size, uint32_t hash) {
    for (size_t i = hash;; i++) {
        hm_table_slot *slot = &table->slots[i & (table->capacity - 1)];
        if (!slot->key || (slot->hash == hash && slot->size == size && memcmp(slot->key, key, size) == 0))
            return slot;
    }
}

static void *allocate(hm_load *load, const hm_table *table, uint64_t size) {
    return table->is_kept ? hm_load_keep(load, size) : hm_load_scratch(load, size);
}

static bool grow(hm_load *load, hm_table *table) {
    hm_table larger = *table;
    larger.capacity = table->capacity ? 2 * table->capacity : 16;
    larger.slots = allocate(load, table, (uint64_t)larger.capacity * sizeof *larger.slots);
    if (!larger.slots)
        return false;
    memset(larger.slots, 0, larger.capacity * sizeof *larger.slots);
    for (size_t i = 0; i < table->capacity; i++) {
        const hm_table_slot *slot = &table->slots[i];
        if (slot->key)
            *find_slot(&larger, slot->key, slot->size, slot->hash) = *slot;
    }
    hm_load_release(load, table->slots);
    *table = larger;
    return true;
}

int hm_table_get(const hm_table *table, const void *key, size_t size) {
    const hm_table_slot *slot = table->count ? find_slot(table, key, size, hash_bytes(key, size)) : NULL;
    return slot && slot->key ? slot->value : HM_ABSENT;
}

bool hm_table_set(hm_load *load, hm_table *table, const void *key, size_t size, int value) {
    if (2 * table->count >= table->capacity && !grow(load, table))
        return false;
    uint32_t hash = hash_bytes(key, size);
    hm_table_slot *slot = find_slot(table, key, size, hash);
    if (!slot->key) {
        void *copy = allocate(load, table, size);
        if (!copy)
            return false;
        *slot = (hm_table_slot){memcpy(copy, key, size), size, hash, value};
        table->count++;
    }
    slot->value = value;
    return hm_load_is_ok(load);
}
