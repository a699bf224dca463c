// Where a batch's bullets are and how far they reach, judged from a sample. No result depends on it, only speed.
#pragma once
#include "world/cast.h"

/// A share of a batch.
typedef struct hm_zone {
    hm_bounds starts;   ///< Its bullets start here, short of right and bottom. Outer sides are infinite.
    hm_bounds usual;    ///< The part of that where the sample has bullets.
    bool is_everywhere; ///< Then starts is not read.
} hm_zone;

typedef struct hm_survey {
    hm_zone whole;
    double reach;   ///< The most px from its middle that a bullet covers, if it counts as short.
    double margin;  ///< That with the error of floats.
    double density; ///< Bullets in a square px.
} hm_survey;

/// False if no bullet of the sample is finite.
bool hm_survey_bullets(const hm_bullets *bullets, const hm_bullet_options *options, hm_survey *survey);

/// Cuts across the longer side, at a fraction of it.
void hm_split_zone(const hm_zone *zone, double fraction, hm_zone halves[2]);

/// More px than a sweep's tolerances can add to a bullet's reach.
#define HM_BULLET_SLACK (4 * HM_TOUCH_DEPTH)

HM_INLINE hm_vec2 hm_bullet_from(const hm_bullets *bullets, int index) {
    return hm_v2(hm_strided_float(bullets->from_x, bullets->from_stride, index),
                 hm_strided_float(bullets->from_y, bullets->from_stride, index));
}

HM_INLINE hm_vec2 hm_bullet_to(const hm_bullets *bullets, int index) {
    return hm_v2(hm_strided_float(bullets->to_x, bullets->to_stride, index),
                 hm_strided_float(bullets->to_y, bullets->to_stride, index));
}

HM_INLINE double hm_bullet_radius(const hm_bullets *bullets, const hm_bullet_options *options, int index) {
    return options->radii ? hm_strided_float(options->radii, options->radius_stride, index) : bullets->radius;
}
