// Growing and shrinking by a disc.
#include "base/error.h"
#include "base/vec2.h"
#include "edit/blit.h"
#include "edit/budget.h"

#include <hitmask/derive.h>

#include <math.h>

/// From this radius on, measuring distances texel by texel is quicker than four passes over the words for each px.
enum { LARGE_RADIUS = 128 };

/// The offsets whose length is at most a radius.
typedef struct texel_disc {
    int reach; ///< Along an axis.
    int64_t max_square;
} texel_disc;

static hm_status make_disc(double radius, texel_disc *disc, hm_error *error) {
    if (!(radius >= 0) || isinf(radius))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the radius is %g, not a finite number from 0 up", radius);
    radius = radius < HM_MAX_MASK_SIDE ? radius : HM_MAX_MASK_SIDE;
    // The square may round either way, and sqrt(13) should reach (2, 3).
    int64_t max_square = (int64_t)(radius * radius) + 1;
    while (hm_sqrt((double)max_square) > radius)
        max_square--;
    *disc = (texel_disc){(int)radius, max_square};
    return HM_OK;
}

static int half_chord(texel_disc disc, int offset) {
    return (int)hm_sqrt((double)(disc.max_square - (int64_t)offset * offset));
}

/// A disc is a row of columns that grow toward its middle, so one copy of the source is stretched up and down by
/// degrees, and laid to both sides.
static bool spread_words(hm_mask *target, const hm_mask *source, int margin, texel_disc disc, const hm_mask_def *def,
                         hm_error *error) {
    hm_mask *stretched = hm_mask_allocate(source->width, target->height, def, error);
    if (!stretched)
        return false;
    hm_blit_function *blit = HM_DISPATCH(hm_blit);
    hm_span solid = source->bounds;
    for (int dx = disc.reach, dy = -1; dx >= 0; dx--) {
        while (dy < half_chord(disc, dx)) {
            blit(stretched, source, solid, 0, margin + ++dy);
            if (dy)
                blit(stretched, source, solid, 0, margin - dy);
        }
        hm_span filled = {solid.left, solid.top - dy, solid.right, solid.bottom + dy};
        filled = hm_span_clip(filled, 0, margin, hm_whole_span(stretched));
        blit(target, stretched, filled, margin + dx, 0);
        if (dx)
            blit(target, stretched, filled, margin - dx, 0);
    }
    hm_mask_destroy(stretched);
    return true;
}

static void fill_run(hm_mask *mask, int y, int left, int right) {
    left = hm_max_int(left, 0), right = hm_min_int(right, mask->width);
    for (int strip = left / HM_STRIP_WIDTH; left < right && strip * HM_STRIP_WIDTH < right; strip++)
        hm_mask_strip(mask, strip)[y] |= hm_strip_columns(strip, left, right);
}

/// Lays half of the disc, going down the rows or up them. Each column gives a row the chord for its distance from the
/// last solid texel. rows_left counts down to where that texel is out of reach, and indexes half_chords.
static void sweep_rows(hm_mask *target, const hm_mask *source, int margin, int step, int reach, const int *half_chords,
                       int *rows_left) {
    hm_span solid = source->bounds;
    for (int x = solid.left; x < solid.right; x++)
        rows_left[x] = 0;
    for (int y = margin + (step > 0 ? solid.top : solid.bottom - 1); y >= 0 && y < target->height; y += step) {
        int left = 0, right = 0;
        uint64_t bits = 0;
        for (int x = solid.left; x < solid.right; x++, bits >>= 1) {
            if (x == solid.left || x % HM_STRIP_WIDTH == 0)
                bits = hm_mask_read_word(source, x, y - margin);
            int remaining = bits & 1 ? reach + 1 : rows_left[x];
            if (!remaining)
                continue;
            rows_left[x] = --remaining;
            int first = margin + x - half_chords[remaining], end = margin + x + half_chords[remaining] + 1;
            if (first > right) {
                fill_run(target, y, left, right);
                left = first;
            }
            left = hm_min_int(left, first), right = hm_max_int(right, end);
        }
        fill_run(target, y, left, right);
    }
}

static bool spread_texels(hm_mask *target, const hm_mask *source, int margin, texel_disc disc, const hm_mask_def *def,
                          hm_error *error) {
    hm_budget budget = hm_make_budget(target->allocator, def ? def->max_bytes : 0);
    hm_list numbers = {0};
    int *half_chords = hm_list_zeros(&budget, &numbers, sizeof(int), disc.reach + 1 + source->width);
    if (!half_chords) {
        hm_budget_explain(&budget, "distances to solid texels", error);
        return false;
    }
    for (int i = 0; i <= disc.reach; i++)
        half_chords[i] = half_chord(disc, disc.reach - i);
    for (int step = -1; step <= 1; step += 2)
        sweep_rows(target, source, margin, step, disc.reach, half_chords, half_chords + disc.reach + 1);
    hm_list_release(&budget, &numbers);
    return true;
}

/// ORs a disc about each of source's texels, moved by margin in x and y, into target's words.
static bool spread(hm_mask *target, const hm_mask *source, int margin, texel_disc disc, const hm_mask_def *def,
                   hm_error *error) {
    return (disc.reach < LARGE_RADIUS ? spread_words : spread_texels)(target, source, margin, disc, def, error);
}

hm_mask *hm_mask_create_grown(const hm_mask *mask, double radius, const hm_mask_def *def, hm_error *error) {
    texel_disc disc = {0};
    if (make_disc(radius, &disc, error) != HM_OK)
        return NULL;
    hm_mask *result =
        hm_mask_allocate(hm_mask_width(mask) + 2 * disc.reach, hm_mask_height(mask) + 2 * disc.reach, def, error);
    if (result && hm_mask_count(mask) && !spread(result, mask, disc.reach, disc, def, error)) {
        hm_mask_destroy(result);
        return NULL;
    }
    return hm_finish_mask(result);
}

/// Sets target's words to the opposite of source's within area, and to 0 elsewhere. The two have one size.
static void invert_within(hm_mask *target, const hm_mask *source, hm_span area) {
    for (int strip = 0, height = target->height; strip < hm_mask_strip_count(target); strip++) {
        bool meets_area = strip * HM_STRIP_WIDTH < area.right && (strip + 1) * HM_STRIP_WIDTH > area.left;
        uint64_t columns = meets_area ? hm_strip_columns(strip, area.left, area.right) : 0;
        uint64_t *words = hm_mask_strip(target, strip);
        const uint64_t *from = hm_mask_strip(source, strip);
        for (int y = 0; y < height; y++)
            words[y] = y >= area.top && y < area.bottom ? ~from[y] & columns : 0;
    }
}

hm_mask *hm_mask_create_shrunk(const hm_mask *mask, double radius, const hm_mask_def *def, hm_error *error) {
    texel_disc disc = {0};
    if (make_disc(radius, &disc, error) != HM_OK)
        return NULL;
    hm_mask *result = hm_mask_allocate(hm_mask_width(mask), hm_mask_height(mask), def, error);
    // What lies outside the bounds takes away just a frame. The gaps within them grow over the rest.
    hm_span core = hm_span_inset(hm_solid_span(mask), disc.reach);
    if (!result || hm_span_is_empty(core))
        return result;
    hm_mask *gaps = hm_mask_allocate(mask->width, mask->height, def, error);
    if (gaps) {
        invert_within(gaps, mask, mask->bounds);
        gaps->bounds = mask->bounds;
    }
    bool has_spread = gaps && spread(result, gaps, 0, disc, def, error);
    hm_mask_destroy(gaps);
    if (!has_spread) {
        hm_mask_destroy(result);
        return NULL;
    }
    invert_within(result, result, core);
    return hm_finish_mask(result);
}
