// Alpha compositing of straight RGBA, with Aseprite's rounding and its blend modes.
#pragma once
#include <stdint.h>

/// In the order of their numbers in a file.
typedef enum hm_blend_mode {
    HM_BLEND_NORMAL,
    HM_BLEND_MULTIPLY,
    HM_BLEND_SCREEN,
    HM_BLEND_OVERLAY,
    HM_BLEND_DARKEN,
    HM_BLEND_LIGHTEN,
    HM_BLEND_COLOR_DODGE,
    HM_BLEND_COLOR_BURN,
    HM_BLEND_HARD_LIGHT,
    HM_BLEND_SOFT_LIGHT,
    HM_BLEND_DIFFERENCE,
    HM_BLEND_EXCLUSION,
    HM_BLEND_HUE,
    HM_BLEND_SATURATION,
    HM_BLEND_COLOR,
    HM_BLEND_LUMINOSITY,
    HM_BLEND_ADDITION,
    HM_BLEND_SUBTRACT,
    HM_BLEND_DIVIDE,
    HM_BLEND_MODE_COUNT
} hm_blend_mode;

/// The product of two fractions of 255, to the nearest.
static inline int hm_multiply_bytes(int a, int b) { return (a * b + 127) / 255; }

/// Draws count pixels over a backdrop. The resulting alpha is the same in every mode.
void hm_blend_row(uint8_t *backdrop, const uint8_t *source, int count, int opacity, hm_blend_mode mode);
