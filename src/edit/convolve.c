// Convolution: one mask is laid down at every texel of the other, a run at a time. A run is covered by two copies
// that are smeared to the right by a power of two, so the smearing doubles from one round to the next.
#include "edit/blit.h"
#include "edit/flip.h"

/// The first column from x on that is solid, or that is not. The width, or more, if there is none.
static int find_in_row(const hm_mask *mask, int x, int y, bool solid) {
    for (; x < mask->width; x += HM_STRIP_WIDTH) {
        uint64_t bits = hm_mask_read_word(mask, x, y) ^ (solid ? 0 : UINT64_MAX);
        if (bits)
            return x + hm_lowest_bit(bits);
    }
    return x;
}

/// Roughly what it costs to lay stamp along the runs of path.
static int64_t laying_cost(const hm_mask *path, const hm_mask *stamp) {
    int64_t runs = 0;
    for (int strip = 0; strip < hm_mask_strip_count(path); strip++) {
        const uint64_t *words = hm_mask_strip(path, strip), *before = hm_mask_strip(path, strip ? strip - 1 : 0);
        for (int y = 0; y < path->height; y++)
            runs += hm_count_bits(words[y] & ~(words[y] << 1 | (strip ? before[y] >> 63 : 0)));
    }
    return runs * (hm_mask_strip_count(stamp) + 1) * (stamp->height + HM_CELL_SIDE);
}

/// ORs in a copy of area that is moved right by a power of two. The mask is wide enough for it.
static void smear(hm_mask *mask, hm_span area, int distance) {
    int strips = distance / HM_STRIP_WIDTH, shift = distance % HM_STRIP_WIDTH;
    for (int strip = (area.right + distance - 1) / HM_STRIP_WIDTH; strip >= strips; strip--) {
        uint64_t *words = hm_mask_strip(mask, strip);
        const uint64_t *from = hm_mask_strip(mask, strip - strips);
        const uint64_t *before = hm_mask_strip(mask, strip ? strip - 1 : hm_mask_strip_count(mask));
        for (int y = area.top; y < area.bottom; y++)
            words[y] |= shift ? words[y] << shift | before[y] >> (HM_STRIP_WIDTH - shift) : from[y];
    }
}

/// Lays smeared along the runs from length up to twice that long. Returns whether any is longer.
static bool lay_runs(hm_mask *result, const hm_mask *path, const hm_mask *smeared, hm_span area, int length) {
    bool has_longer = false;
    for (int y = path->bounds.top; y < path->bounds.bottom; y++) {
        for (int x = find_in_row(path, 0, y, true), end = 0; x < path->width; x = find_in_row(path, end, y, true)) {
            end = find_in_row(path, x, y, false);
            has_longer |= end - x >= 2 * length;
            if (end - x < length || end - x >= 2 * length)
                continue;
            HM_DISPATCH(hm_blit)(result, smeared, area, x, y);
            if (end - x > length)
                HM_DISPATCH(hm_blit)(result, smeared, area, end - length, y);
        }
    }
    return has_longer;
}

static bool lay_along(hm_mask *result, const hm_mask *path, const hm_mask *stamp, const hm_mask_def *def,
                      hm_error *error) {
    hm_mask *smeared = hm_mask_allocate(result->width, stamp->height, def, error);
    if (!smeared)
        return false;
    hm_span area = stamp->bounds;
    HM_DISPATCH(hm_blit)(smeared, stamp, area, 0, 0);
    for (int length = 1; lay_runs(result, path, smeared, area, length); length *= 2) {
        smear(smeared, area, length);
        area.right += length;
    }
    hm_mask_destroy(smeared);
    return true;
}

hm_mask *hm_mask_create_convolved(const hm_mask *a, const hm_mask *b, const hm_mask_def *def, hm_error *error) {
    hm_mask *result = hm_mask_allocate(hm_max_int(hm_mask_width(a) + hm_mask_width(b) - 1, 0),
                                       hm_max_int(hm_mask_height(a) + hm_mask_height(b) - 1, 0), def, error);
    if (!result || !hm_mask_count(a) || !hm_mask_count(b))
        return result;
    hm_mask *turned = hm_mask_create_flipped(b, HM_FLIP_TURN_180, def, error);
    bool is_laid =
        turned && (laying_cost(a, turned) < laying_cost(turned, a) ? lay_along(result, a, turned, def, error)
                                                                   : lay_along(result, turned, a, def, error));
    hm_mask_destroy(turned);
    if (!is_laid) {
        hm_mask_destroy(result);
        return NULL;
    }
    return hm_finish_mask(result);
}
