#include "bullets/survey.h"

#include "base/bits.h"
#include "world/placement.h"

enum { SAMPLE_SIZE = 128 };

/// The furthest of some reaches, but for outliers: a few huge bullets must not coarsen the grid for the rest.
/// Those past four times the mean are dropped, until none is.
static double usual_reach(const double *reaches, int count) {
    for (double limit = INFINITY;;) {
        double furthest = 0, total = 0;
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (reaches[i] <= limit)
                furthest = hm_max(furthest, reaches[i]), total += reaches[i], kept++;
        limit = 4 * total / kept;
        if (furthest <= limit)
            return furthest;
    }
}

bool hm_survey_bullets(const hm_bullets *bullets, const hm_bullet_options *options, hm_survey *survey) {
    hm_vec2 least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    double reaches[SAMPLE_SIZE];
    int count = 0;
    for (int i = 0; i < SAMPLE_SIZE; i++) {
        int index = hm_sample_index(i, bullets->count);
        hm_vec2 from = hm_bullet_from(bullets, index), to = hm_bullet_to(bullets, index);
        double reach = hm_length(hm_sub(to, from)) / 2 + fabs(hm_bullet_radius(bullets, options, index));
        if (!hm_is_in_plain_range(from) || !(reach < HM_PLAIN_RANGE))
            continue;
        least = hm_least(least, from), most = hm_most(most, from);
        reaches[count++] = reach;
    }
    if (!count)
        return false;
    survey->reach = 1.125 * usual_reach(reaches, count) + HM_BULLET_SLACK;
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
