#include "cli/survey.h"
#include "cli/geometry.h"
#include "cli/memory.h"
#include "cli/text.h"

#include <hitmask/hitmask.h>

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/// A speck is a piece of at most this many texels, beside one at least this many times as large.
enum { SPECK_TEXELS = 4, SPECK_RATIO = 16 };

/// The smoothed edge of ordinary art stays below this share.
static const double FAINT_SHARE = 0.25;

PRINTF_LIKE(3) static void warn(survey *facts, const char *code, const char *format, ...) {
    art_warning *warning = &facts->warnings[facts->warning_count++];
    warning->code = code;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning->message, sizeof warning->message, format, arguments);
    va_end(arguments);
}

static uint32_t checksum_of(const hm_mask *mask) {
    hm_texel_rect bounds = hm_mask_bounds(mask);
    size_t stride = ((size_t)hm_mask_width(mask) + 7) / 8;
    uint8_t *bits = allocate_zeroed(stride, (size_t)hm_mask_height(mask) + 1), spread[256][8];
    uint8_t(*row)[8] = allocate_zeroed(stride, sizeof *row);
    for (int byte = 0; byte < 256; byte++)
        for (int bit = 0; bit < 8; bit++)
            spread[byte][bit] = byte >> (7 - bit) & 1;
    hm_mask_to_bits(mask, bits, 0);
    uLong crc = crc32(0, NULL, 0);
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (size_t i = 0; i < stride; i++)
            memcpy(row[i], spread[bits[y * stride + i]], sizeof *row);
        crc = crc32(crc, (const uint8_t *)row + bounds.x, (uInt)bounds.width);
    }
    free(row);
    free(bits);
    return (uint32_t)crc;
}

static void look_for_specks(survey *facts, const hm_mask *mask) {
    hm_error error;
    hm_pieces *pieces = hm_pieces_create(mask, NULL, &error);
    if (!pieces) {
        warn(facts, "specks", "too many pieces to look for specks: %s", error.message);
        return;
    }
    const hm_piece *first = NULL;
    int64_t largest = 0, specks = 0;
    for (int i = 0; i < pieces->count; i++)
        largest = pieces->items[i].count > largest ? pieces->items[i].count : largest;
    for (const hm_piece *piece = pieces->items; piece != pieces->items + pieces->count; piece++)
        if (piece->count <= SPECK_TEXELS && piece->count * SPECK_RATIO <= largest && specks++ == 0)
            first = piece;
    if (first)
        warn(facts, "specks", "%" PRId64 " stray speck%s will collide, the first at (%d, %d)", specks, plural(specks),
             first->first.x, first->first.y);
    hm_pieces_destroy(pieces);
}

static void look_at_alpha(survey *facts, const hm_image *picture, int min_alpha) {
    int64_t counts[256] = {0}, faint = 0;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            counts[((const uint8_t *)picture->pixels)[y * picture->stride + 4 * x + 3]]++;
    int low = (min_alpha + 1) / 2, highest = 255;
    for (int alpha = low; alpha < min_alpha; alpha++)
        faint += counts[alpha];
    while (highest > 0 && !counts[highest])
        highest--;
    if (facts->solid == 0 && highest > 0 && highest < min_alpha)
        warn(facts, "nothing_solid", "nothing is solid: the highest alpha is %d, under --min-alpha %d", highest,
             min_alpha);
    else if ((double)faint > FAINT_SHARE * (double)(faint + facts->solid))
        warn(facts, "under_threshold",
             "much of it is just under the threshold: %" PRId64 " pixels of alpha %d to %d are not solid; "
             "try --min-alpha %d",
             faint, low, min_alpha - 1, low);
}

static void look_for_surprises(survey *facts, const sprite *subject, const art_settings *settings) {
    if (subject->picture.pixels && !subject->is_layer)
        look_at_alpha(facts, &subject->picture, settings->min_alpha);
    if (facts->solid == 0 && facts->warning_count == 0)
        warn(facts, "nothing_solid", "nothing is solid, so it will hit nothing");
    if (facts->solid == 0 || subject->is_layer)
        return;
    if (facts->solid == (int64_t)facts->width * facts->height)
        warn(facts, "no_transparency",
             "no transparency, so it collides as a rectangle; if it has a background color, try --color-key");
    else
        look_for_specks(facts, subject->shape.mask);
}

survey survey_sprite(const sprite *subject, const art_settings *settings) {
    const hm_mask *mask = subject->shape.mask;
    survey facts = {.width = hm_mask_width(mask),
                    .height = hm_mask_height(mask),
                    .solid = hm_mask_count(mask),
                    .crc32 = checksum_of(mask)};
    if (facts.solid) {
        hm_texel_rect tight = hm_mask_bounds(mask);
        hm_shape circle = hm_shape_bounding_circle(hm_shape_mask(mask, 0, 0));
        // A layer's offset may be a fraction, and Tiled draws it at the nearest pixel.
        facts.bounds = (hm_rect){floor(subject->origin.x + 0.5) + tight.x, floor(subject->origin.y + 0.5) + tight.y,
                                 tight.width, tight.height};
        facts.circle_center = difference(subject->origin, circle.pivot);
        facts.circle_radius = circle.radius;
        facts.empty_box = 1 - (double)facts.solid / (facts.bounds.width * facts.bounds.height);
        facts.empty_circle = 1 - (double)facts.solid / (PI * circle.radius * circle.radius);
    }
    look_for_surprises(&facts, subject, settings);
    return facts;
}
