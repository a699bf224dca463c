// The queries on a pair. Every result is hashed, and a share of them is judged.
#include "conformance/section.h"

#include <math.h>

void run_whole_pixels(section *s) {
    for (int round = 0; round < 4000; round++) {
        const hm_mask *a = round % 8 ? s->masks[test_random_int(&s->random, 0, MASK_COUNT - 1)] : s->terrain;
        const hm_mask *b = s->masks[test_random_int(&s->random, 0, MASK_COUNT - 1)];
        int dx = test_random_int(&s->random, -hm_mask_width(b), hm_mask_width(a));
        int dy = test_random_int(&s->random, -hm_mask_height(b), hm_mask_height(a));
        int64_t count = note_int(s, hm_mask_overlap_count(a, b, dx, dy));
        hm_texel texel = {0, 0};
        bool has_texel = hm_mask_overlap_texel(a, b, dx, dy, &texel);
        note_int(s, texel.x), note_int(s, texel.y);
        expect(s, hm_mask_overlap(a, b, dx, dy) == (count > 0) && has_texel == (count > 0), "whole-pixel tests agree");
        expect(s, !has_texel || (hm_mask_get(a, texel.x, texel.y) && hm_mask_get(b, texel.x - dx, texel.y - dy)),
               "the texel is solid in both");
        if (round % 7)
            continue;
        for (int y = 0; y < hm_mask_height(b); y++)
            for (int x = 0; x < hm_mask_width(b); x++)
                count -= hm_mask_get(b, x, y) && hm_mask_get(a, x + dx, y + dy);
        expect(s, count == 0, "the count is that of a bitwise AND");
    }
}

static void note_collider(section *s, const hm_collider *collider, hm_vec2 near) {
    hm_rect bounds = hm_collider_bounds(collider);
    note_vec2(s, (hm_vec2){bounds.x, bounds.y});
    note_vec2(s, (hm_vec2){bounds.width, bounds.height});
    note_vec2(s, hm_collider_to_world(collider, note_vec2(s, hm_collider_to_texel(collider, near))));
    note_vec2(s, hm_surface_normal(collider, near, 6));
}

static void query_pair(section *s, int mask_count, bool is_judged, bool wants_contact) {
    const double limit = 3;
    hm_vec2 place = random_place(s);
    test_body a, b;
    hm_collider placed_a = random_collider(s, mask_count, place, &a);
    hm_collider placed_b = random_collider(s, mask_count, place, &b);
    note_collider(s, &placed_a, place);
    bool overlaps = note_int(s, hm_overlap(&placed_a, &placed_b));
    double area = note_real(s, hm_overlap_area(&placed_a, &placed_b));
    hm_region region = {0};
    expect(s, hm_overlap_region(&placed_a, &placed_b, &region) == overlaps && region.area == area,
           "a region has the pair's area");
    note_vec2(s, region.centroid), note_vec2(s, region.normal), note_real(s, region.width);
    double distance = note_real(s, hm_distance(&placed_a, &placed_b, limit));
    note_real(s, hm_distance(&placed_b, &placed_a, INFINITY));
    hm_contact contact = {0};
    expect(s, hm_collide(&placed_a, &placed_b, wants_contact ? &contact : NULL) == overlaps, "static queries agree");
    note_vec2(s, contact.point), note_vec2(s, contact.normal), note_real(s, contact.depth);
    if (!is_judged)
        return;
    judge(s, test_check_overlap(&a, &b, overlaps));
    judge(s, test_check_distance(&a, &b, limit, distance));
    judge(s, test_check_area(&a, &b, area));
    if (overlaps && wants_contact)
        judge(s, test_check_contact(&a, &b, &contact));
}

void run_overlaps(section *s) {
    for (int round = 0; round < 1200; round++)
        query_pair(s, round % 3 ? SMALL_MASK_COUNT : MASK_COUNT, round % 12 == 1, round % 3 == 1 || round % 60 == 0);
}

void run_sweeps(section *s) {
    for (int round = 0; round < 2000; round++) {
        int mask_count = round % 2 ? SMALL_MASK_COUNT : MASK_COUNT;
        test_sweep sweep;
        sweep.a_motion = random_motion(s);
        sweep.b_motion = random_motion(s);
        // Their positions pass near one another about halfway.
        hm_vec2 place = random_place(s), a_shift = sweep.a_motion.shift, b_shift = sweep.b_motion.shift;
        hm_vec2 behind = {place.x + floor((b_shift.x - a_shift.x) / 2), place.y + floor((b_shift.y - a_shift.y) / 2)};
        hm_collider a = random_collider(s, mask_count, behind, &sweep.a);
        hm_collider b = random_collider(s, mask_count, place, &sweep.b);
        hm_impact impact;
        bool hit = note_int(s, hm_sweep(&a, &sweep.a_motion, &b, &sweep.b_motion, &impact));
        if (hit)
            s->hash = test_hash_impact(s->hash, &impact);
        if (round % 10 == 1)
            judge(s, test_check_sweep(&sweep, hit ? &impact : NULL, 8));
    }
}

void run_rays(section *s) {
    for (int round = 0; round < 4000; round++) {
        hm_vec2 place = random_place(s);
        test_sweep ray = {0};
        hm_collider target = random_collider(s, MASK_COUNT, place, &ray.b);
        if (round % 5 == 0) {
            hm_pose pose = random_pose(s, place, 60);
            ray.b = test_body_at(hm_shape_mask(s->terrain, 550, 120), &pose);
            target = hm_place_pose(ray.b.shape, &pose);
        }
        hm_pose start = random_pose(s, place, 70);
        hm_vec2 from = start.position, to = random_pose(s, place, 30).position;
        hm_impact impact;
        bool hit = note_int(s, hm_raycast(from, to, &target, &impact));
        if (hit)
            s->hash = test_hash_impact(s->hash, &impact);
        ray.a = test_body_at(hm_shape_point(), &start);
        ray.a_motion.shift = (hm_vec2){to.x - from.x, to.y - from.y};
        if (round % 4 == 0)
            judge(s, test_check_sweep(&ray, hit ? &impact : NULL, 30));
    }
}
