// The formulas are those of the W3C's Compositing and Blending, with three more that Aseprite has.
#include "io/aseprite/blend.h"

#include <math.h>
#include <string.h>

enum { CHANNELS = 3, ALPHA = 3, PIXEL_BYTES = 4 };

static double divide(double a, double b) { return a <= 0 ? 0 : a >= b ? 1 : a / b; }

static double hard_light(double back, double source) {
    return source <= 0.5 ? 2 * back * source : 1 - 2 * (1 - back) * (1 - source);
}

static double soft_light(double back, double source) {
    double lightest = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : sqrt(back);
    return back + (2 * source - 1) * (source <= 0.5 ? back * (1 - back) : lightest - back);
}

static double blend_channel(double back, double source, hm_blend_mode mode) {
    switch (mode) {
    case HM_BLEND_MULTIPLY:
        return back * source;
    case HM_BLEND_SCREEN:
        return back + source - back * source;
    case HM_BLEND_OVERLAY:
        return hard_light(source, back); // NOLINT(readability-suspicious-call-argument)
    case HM_BLEND_DARKEN:
        return fmin(back, source);
    case HM_BLEND_LIGHTEN:
        return fmax(back, source);
    case HM_BLEND_COLOR_DODGE:
        return divide(back, 1 - source);
    case HM_BLEND_COLOR_BURN:
        return 1 - divide(1 - back, source);
    case HM_BLEND_HARD_LIGHT:
        return hard_light(back, source);
    case HM_BLEND_SOFT_LIGHT:
        return soft_light(back, source);
    case HM_BLEND_DIFFERENCE:
        return fabs(back - source);
    case HM_BLEND_EXCLUSION:
        return back + source - 2 * back * source;
    case HM_BLEND_ADDITION:
        return fmin(back + source, 1);
    case HM_BLEND_SUBTRACT:
        return fmax(back - source, 0);
    case HM_BLEND_DIVIDE:
        return divide(back, source);
    default:
        return source;
    }
}

static double least(const double *color) { return fmin(color[0], fmin(color[1], color[2])); }
static double most(const double *color) { return fmax(color[0], fmax(color[1], color[2])); }
static double luminosity(const double *color) { return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]; }

/// Takes the hue, the saturation and the luminosity from one color each, and pulls the result toward gray until it
/// fits.
static void blend_whole_color(const double *back, const double *source, hm_blend_mode mode, double *result) {
    const double *hue = mode == HM_BLEND_HUE || mode == HM_BLEND_COLOR ? source : back;
    const double *saturation = mode == HM_BLEND_SATURATION || mode == HM_BLEND_COLOR ? source : back;
    double gray = luminosity(mode == HM_BLEND_LUMINOSITY ? source : back), range = most(hue) - least(hue);
    double scale = range > 0 ? (most(saturation) - least(saturation)) / range : 0;
    for (int i = 0; i < CHANNELS; i++)
        result[i] = (hue[i] - luminosity(hue)) * scale;
    double below = -least(result), above = most(result);
    double fit = fmin(below > gray ? gray / below : 1, above > 1 - gray && above > 0 ? (1 - gray) / above : 1);
    for (int i = 0; i < CHANNELS; i++)
        result[i] = gray + result[i] * fit;
}

/// The source's color, changed by the mode as far as the backdrop is opaque. alpha includes the opacity.
static void mix(const uint8_t *backdrop, const uint8_t *source, int alpha, hm_blend_mode mode, uint8_t *mixed) {
    double back[CHANNELS], front[CHANNELS], result[CHANNELS];
    for (int i = 0; i < CHANNELS; i++) {
        back[i] = backdrop[i] / 255.0;
        front[i] = source[i] / 255.0;
        result[i] = blend_channel(back[i], front[i], mode);
    }
    if (mode >= HM_BLEND_HUE && mode <= HM_BLEND_LUMINOSITY)
        blend_whole_color(back, front, mode, result);
    // The W3C's weight is just the cover. Aseprite's is heavier.
    double cover = backdrop[ALPHA] / 255.0, weight = cover + (1 - cover) * cover * alpha / 255;
    for (int i = 0; i < CHANNELS; i++)
        mixed[i] = (uint8_t)lround(source[i] + (result[i] - front[i]) * weight * 255);
}

void hm_blend_row(uint8_t *backdrop, const uint8_t *source, int count, int opacity, hm_blend_mode mode) {
    for (; count--; backdrop += PIXEL_BYTES, source += PIXEL_BYTES) {
        int alpha = hm_multiply_bytes(source[ALPHA], opacity);
        if (!alpha)
            continue;
        uint8_t color[CHANNELS] = {source[0], source[1], source[2]};
        if (mode != HM_BLEND_NORMAL && backdrop[ALPHA])
            mix(backdrop, source, alpha, mode, color);
        int total = alpha + backdrop[ALPHA] - hm_multiply_bytes(backdrop[ALPHA], alpha);
        if (alpha == total)
            memcpy(backdrop, color, CHANNELS);
        else
            for (int i = 0; i < CHANNELS; i++)
                backdrop[i] = (uint8_t)(backdrop[i] + (color[i] - backdrop[i]) * alpha / total);
        backdrop[ALPHA] = (uint8_t)total;
    }
}
