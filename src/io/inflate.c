#include "io/inflate.h"

static void *allocate(void *load, uInt count, uInt size) { return hm_load_scratch(load, (uint64_t)count * size); }
static void release(void *load, void *memory) { hm_load_release(load, memory); }

z_stream hm_zlib_stream(hm_load *load, const uint8_t *bytes, size_t size) {
    return (z_stream){.next_in = bytes, .avail_in = (uInt)size, .zalloc = allocate, .zfree = release, .opaque = load};
}
