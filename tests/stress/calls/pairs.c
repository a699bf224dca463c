// The queries on a pair, against the plain reference.
#include "stress/calls/stage.h"

#include <math.h>

static bool is_finite(hm_vec2 v) { return isfinite(v.x) && isfinite(v.y); }

static void check_region(const hm_collider *a, const hm_collider *b, bool overlaps, double area) {
    hm_region region = {0};
    require(hm_overlap_region(a, b, &region) == overlaps && region.area == area, "a region has the pair's area");
    require(is_finite(region.centroid) && isfinite(region.width), "a region is finite");
    require(fabs(hypot(region.normal.x, region.normal.y) - (region.width > 0)) < 1e-9,
            "a region with width has a unit normal");
}

void query_still_pair(stage *s) {
    test_body a, b;
    hm_collider placed_a = take_collider(s, &a);
    hm_collider placed_b = take_collider(s, &b);
    bool overlaps = hm_overlap(&placed_a, &placed_b), is_judged = is_tame(&placed_a) && is_tame(&placed_b);
    if (is_judged)
        judge(test_check_overlap(&a, &b, overlaps));
    hm_contact contact = {0};
    double value = take_real(&s->in, 0, 4);
    switch (take_below(&s->in, 4)) {
    case 0:
        require(hm_collide(&placed_a, &placed_b, &contact) == overlaps, "static queries agree");
        require(is_finite(contact.point) && is_finite(contact.normal) && isfinite(contact.depth),
                "a contact is finite");
        if (is_judged && overlaps)
            judge(test_check_contact(&a, &b, &contact));
        break;
    case 1:
        value = hm_overlap_area(&placed_a, &placed_b);
        require(overlaps ? value >= 0 && isfinite(value) : value == 0, "only an overlap has area");
        check_region(&placed_a, &placed_b, overlaps, value);
        if (is_judged)
            judge(test_check_area(&a, &b, value));
        break;
    case 2: {
        double distance = hm_distance(&placed_a, &placed_b, value);
        if (is_judged && value > 0 && value <= 4)
            judge(test_check_distance(&a, &b, value, distance));
        break;
    }
    default:
        require(is_finite(hm_surface_normal(&placed_a, b.transform.origin, 3 * value)), "a normal is finite");
        hm_collider_bounds(&placed_a), hm_collider_to_texel(&placed_a, b.transform.origin);
    }
}

static void check_impact(const test_sweep *sweep, bool is_judged, const hm_impact *impact) {
    require(!impact ||
                (is_finite(impact->point) && is_finite(impact->normal) && impact->time >= 0 && impact->time <= 1),
            "an impact is finite");
    if (is_judged && is_tame_motion(sweep->a_motion) && is_tame_motion(sweep->b_motion))
        judge(test_check_sweep(sweep, impact, 6));
}

void sweep_pair(stage *s) {
    test_sweep sweep;
    hm_collider a = take_collider(s, &sweep.a);
    hm_collider b = take_collider(s, &sweep.b);
    sweep.a_motion = take_motion(&s->in);
    sweep.b_motion = take_motion(&s->in);
    hm_impact impact;
    bool hit = hm_sweep(&a, &sweep.a_motion, &b, &sweep.b_motion, &impact), is_judged = is_tame(&a) && is_tame(&b);
    check_impact(&sweep, is_judged, hit ? &impact : NULL);
    if (is_judged)
        require(hm_sweep(&b, &sweep.b_motion, &a, &sweep.a_motion, NULL) == hit, "both orders of a sweep agree");
}

void cast_ray(stage *s) {
    hm_vec2 from = take_vec2(&s->in, -50, 50);
    hm_vec2 to = take_vec2(&s->in, -50, 50);
    test_sweep ray = {.a = {hm_shape_point(), {{1, 0}, {0, 1}, from}}, .a_motion = {{to.x - from.x, to.y - from.y}, 0}};
    hm_collider point = test_collider(&ray.a), target = take_collider(s, &ray.b);
    hm_impact impact;
    check_impact(&ray, is_tame(&point) && is_tame(&target), hm_raycast(from, to, &target, &impact) ? &impact : NULL);
}
