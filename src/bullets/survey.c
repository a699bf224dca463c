#include "bullets/survey.h"

#include "world/placement.h"

enum { SAMPLE_SIZE = 128 };

bool hm_survey_bullets(const hm_bullets *bullets, hm_survey *survey) {
    hm_vec2 least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    double furthest = 0, total = 0;
    int count = 0;
    for (int i = 0; i < SAMPLE_SIZE; i++) {
        // Uneven steps, so that no pattern in the array is missed.
        int index = (int)((uint64_t)((unsigned)i * 0x9e3779b9U) * (unsigned)bullets->count >> 32);
        hm_vec2 from = hm_bullet_from(bullets, index), to = hm_bullet_to(bullets, index);
        double reach = hm_length(hm_sub(to, from)) / 2 + hm_bullet_radius(bullets, index);
        if (!hm_is_in_plain_range(from) || !(reach < HM_PLAIN_RANGE))
            continue;
        least = hm_least(least, from), most = hm_most(most, from);
        furthest = hm_max(furthest, reach), total += reach, count++;
    }
    if (!count)
        return false;
    survey->reach = hm_min(1.125 * furthest, 4 * total / count) + HM_BULLET_SLACK;
    hm_vec2 spare = hm_add(hm_mul(hm_sub(most, least), 1.0 / 24), hm_v2(survey->reach, survey->reach));
    hm_bounds usual = hm_bounds_between(hm_sub(least, spare), hm_add(most, spare));
    survey->whole = (hm_zone){{-INFINITY, -INFINITY, INFINITY, INFINITY}, usual, true};
    double rounding = (fabsf(usual.left) + fabsf(usual.top) + fabsf(usual.right) + fabsf(usual.bottom)) * 0x1p-20;
    survey->margin = survey->reach + rounding + HM_BULLET_SLACK;
    survey->density = bullets->count / ((double)(usual.right - usual.left) * (usual.bottom - usual.top));
    return true;
}

void hm_split_zone(const hm_zone *zone, double fraction, hm_zone halves[2]) {
    const hm_bounds *usual = &zone->usual;
    double width = (double)usual->right - usual->left, height = (double)usual->bottom - usual->top;
    halves[0] = halves[1] = (hm_zone){zone->starts, *usual, false};
    if (width > height)
        halves[0].starts.right = halves[0].usual.right = halves[1].starts.left = halves[1].usual.left =
            (float)(usual->left + width * fraction);
    else
        halves[0].starts.bottom = halves[0].usual.bottom = halves[1].starts.top = halves[1].usual.top =
            (float)(usual->top + height * fraction);
}
