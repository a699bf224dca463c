#include "mask/profile.h"

#include "base/vec2.h"

/// A row's long run is the longest of its first few, so that noise costs no more than art.
enum { MAX_EDGES = 8 };

const uint64_t hm_octagon_spread = 1 + ((uint64_t)1 << 16) - ((uint64_t)1 << 32);

static void refresh_rows(hm_mask *mask, int top, int bottom) {
    int strips = hm_mask_strip_count(mask);
    for (int y = top; y < bottom; y++) {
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

static hm_row_range trimmed(const uint64_t *words, int top, int bottom) {
    while (top < bottom && !words[top])
        top++;
    while (top < bottom && !words[bottom - 1])
        bottom--;
    return top < bottom ? (hm_row_range){top, bottom} : (hm_row_range){0, 0};
}

static void refresh_strip(const uint64_t *words, int top, int bottom, hm_row_range *rows) {
    hm_row_range added = trimmed(words, top, bottom), kept = trimmed(words, rows->top, rows->bottom);
    if (added.bottom && kept.bottom)
        *rows = (hm_row_range){hm_min_int(added.top, kept.top), hm_max_int(added.bottom, kept.bottom)};
    else
        *rows = added.bottom ? added : kept;
}

void hm_mask_refresh_strip_rows(hm_mask *mask, hm_span changed) {
    for (int strip = changed.left / HM_STRIP_WIDTH; strip * HM_STRIP_WIDTH < changed.right; strip++)
        refresh_strip(hm_mask_strip(mask, strip), changed.top, changed.bottom, &mask->strip_rows[strip]);
}

static hm_octagon find_octagon(const hm_mask *mask) {
    if (!mask->count)
        return hm_empty_octagon();
    if (mask->size_class == HM_SIZE_LARGE)
        return hm_even_octagon(4 * HM_OCTAGON_RANGE);
    // Shorts and no branch, so that the compiler takes eight rows at a time.
    int16_t most_sum = INT16_MIN, most_difference = INT16_MIN, least_sum = INT16_MAX, least_difference = INT16_MAX;
    for (int16_t y = 0, height = (int16_t)mask->height; y < height; y++) {
        int16_t away = mask->row_ends[y] ? 0 : HM_OCTAGON_RANGE;
        int16_t first = (int16_t)((mask->row_starts[y] & 0xff) + away),
                last = (int16_t)((mask->row_ends[y] & 0xff) - 1 - away);
        most_sum = (int16_t)hm_max_int(most_sum, (int16_t)(last + y));
        most_difference = (int16_t)hm_max_int(most_difference, (int16_t)(last - y));
        least_sum = (int16_t)hm_min_int(least_sum, (int16_t)(first + y));
        least_difference = (int16_t)hm_min_int(least_difference, (int16_t)(first - y));
    }
    hm_span all = mask->bounds;
    return hm_octagon_of(hm_octagon_lanes(all.right - 1, most_sum, -least_difference, -all.top),
                         hm_octagon_lanes(-all.left, -least_sum, most_difference, all.bottom - 1));
}

/// The circle reaches to the nearest end of any row's long run. Lengths are in half texels.
static float find_solid_radius(const hm_mask *mask) {
    if (mask->size_class == HM_SIZE_LARGE)
        return 0;
    hm_span all = mask->bounds;
    int16_t x = (int16_t)(all.left + all.right), y = (int16_t)(all.top + all.bottom);
    int least = (all.bottom - all.top) * (all.bottom - all.top);
    for (int row = all.top; row < all.bottom; row++) {
        int16_t left = (int16_t)(x - 2 * (mask->row_starts[row] >> 8));
        int16_t right = (int16_t)(2 * (mask->row_ends[row] >> 8) - x), middle = (int16_t)(2 * row + 1 - y);
        int16_t across = (int16_t)hm_max_int(hm_min_int(left, right), 0);
        int16_t down = (int16_t)hm_max_int(hm_max_int(middle, -middle) - 1, 0);
        least = hm_min_int(least, across * across + down * down);
    }
    return (float)(hm_sqrt(least) / 2 * (1 - 0x1p-20));
}

void hm_mask_refresh_profile(hm_mask *mask, hm_span changed) {
    if (mask->size_class != HM_SIZE_LARGE)
        refresh_rows(mask, changed.top, changed.bottom);
    mask->octagon = find_octagon(mask);
    mask->tree.solid_radius = find_solid_radius(mask);
}
