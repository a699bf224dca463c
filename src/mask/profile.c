// Where each row of a sprite starts and ends. Comparing those settles nearly every pair without reading the bits.
#include "mask/mask.h"

/// A row's long run is the longest of its first few, so that noise costs no more than art.
enum { MAX_EDGES = 8 };

void hm_mask_refresh_profile(hm_mask *mask, int top, int bottom) {
    int strips = hm_mask_strip_count(mask);
    for (int y = top; mask->row_starts && y < bottom; y++) {
        int edges[MAX_EDGES], count = 0, end = 0;
        uint64_t before = 0;
        // The empty strip after the last closes a run that reaches the mask's edge.
        for (int strip = 0; strip < strips + (int)before; strip++) {
            uint64_t word = hm_mask_strip(mask, strip)[y], changes = word ^ (word << 1 | before);
            if (changes)
                end = strip * HM_STRIP_WIDTH + hm_highest_bit(changes);
            for (; changes && count < MAX_EDGES; changes &= changes - 1)
                edges[count++] = strip * HM_STRIP_WIDTH + hm_lowest_bit(changes);
            before = word >> 63;
        }
        int longest = 0;
        for (int i = 2; i + 1 < count; i += 2)
            longest = edges[i + 1] - edges[i] > edges[longest + 1] - edges[longest] ? i : longest;
        mask->row_starts[y] = (uint16_t)(count > 1 ? edges[longest] << 8 | edges[0] : 0);
        mask->row_ends[y] = (uint16_t)(count > 1 ? edges[longest + 1] << 8 | end : 0);
    }
}
