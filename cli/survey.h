// The facts about one sprite, and what in it may surprise.
#pragma once
#include "cli/sprites.h"

enum { MAX_WARNINGS = 4 };

typedef struct art_warning {
    const char *code;
    char message[200];
} art_warning;

typedef struct survey {
    int width, height;
    hm_rect bounds; ///< In map px for a layer.
    int64_t solid;
    uint32_t crc32;
    hm_vec2 circle_center; ///< Measured as bounds is.
    double circle_radius;
    double empty_box, empty_circle; ///< The share of each that is not solid.
    art_warning warnings[MAX_WARNINGS];
    int warning_count;
} survey;

survey survey_sprite(const sprite *subject, const art_settings *settings);
