#include "support/promises.h"

#include <math.h>

/// How far apart the shapes may be at an impact, in px.
static const double IMPACT_GAP = 1.0 / 32;

/// For rounding at up to 2^24 px from the origin, in px.
static const double ROUNDING = 1e-6;

static bool is_unit(hm_vec2 v) { return fabs(v.x * v.x + v.y * v.y - 1) < 1e-9; }

static bool is_near_both(hm_vec2 point, const test_body *a, const test_body *b, double reach) {
    return test_point_gap(point, a, 2 * reach) < reach && test_point_gap(point, b, 2 * reach) < reach;
}

const char *test_check_overlap(const test_body *a, const test_body *b, bool overlaps) {
    if (test_judge(a, b) != (overlaps ? TEST_APART : TEST_OVERLAP))
        return NULL;
    return overlaps ? "shapes that are apart never hit" : "shapes that overlap always hit";
}

const char *test_check_area(const test_body *a, const test_body *b, double area) {
    // An overlap too shallow to be a hit counts as no area.
    if (area == 0)
        return test_judge(a, b) == TEST_OVERLAP && test_area(a, b) > 0.01 ? "an overlap has area" : NULL;
    double expected = test_area(a, b);
    return fabs(area - expected) <= 0.01 + 0.002 * expected ? NULL : "the area is what the two share";
}

const char *test_check_distance(const test_body *a, const test_body *b, double limit, double distance) {
    double expected = test_judge(a, b) == TEST_OVERLAP ? 0 : fmax(test_gap(a, b, limit), 0);
    return fabs(distance - expected) < ROUNDING ? NULL : "the distance is the least gap";
}

const char *test_check_contact(const test_body *a, const test_body *b, const hm_contact *contact) {
    if (!is_near_both(contact->point, a, b, ROUNDING))
        return "a contact's point is in both";
    if (!is_unit(contact->normal))
        return "a contact's normal is a unit vector";
    test_body freed = test_body_after(*a, (hm_motion){contact->normal, 0}, contact->depth);
    return test_judge(&freed, b) == TEST_OVERLAP ? "the way out frees the shape" : NULL;
}

static test_sweep sweep_at(const test_sweep *sweep, double time) {
    return (test_sweep){.a = test_body_after(sweep->a, sweep->a_motion, time),
                        .b = test_body_after(sweep->b, sweep->b_motion, time)};
}

static const char *check_impact(const test_sweep *sweep, const hm_impact *impact) {
    if (!(impact->time >= 0 && impact->time <= (impact->started_inside ? 0 : 1)))
        return "an impact is within the step, and at its start if it started inside";
    test_sweep then = sweep_at(sweep, impact->time);
    if (!is_near_both(impact->point, &then.a, &then.b, IMPACT_GAP))
        return "an impact's point is on both";
    if (impact->started_inside ? impact->normal.x != 0 || impact->normal.y != 0 : !is_unit(impact->normal))
        return "an impact's normal is a unit vector, or zero if it started inside";
    const hm_mask *mask = sweep->b.shape.mask;
    if (mask ? !hm_mask_get(mask, impact->texel.x, impact->texel.y) : impact->texel.x != -1 || impact->texel.y != -1)
        return "an impact's texel is solid";
    return impact->started_inside ? test_check_overlap(&sweep->a, &sweep->b, true) : NULL;
}

const char *test_check_sweep(const test_sweep *sweep, const hm_impact *impact, int sample_count) {
    const char *broken = impact ? check_impact(sweep, impact) : NULL;
    if (broken || (impact && impact->started_inside))
        return broken;
    for (int i = 0; i <= sample_count; i++) {
        test_sweep then = sweep_at(sweep, (impact ? impact->time : 1) * i / sample_count);
        if (test_judge(&then.a, &then.b) == TEST_OVERLAP)
            return "a sweep finds the first overlap";
    }
    return NULL;
}
