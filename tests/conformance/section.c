#include "conformance/section.h"

#include <math.h>
#include <stdio.h>

void judge(section *s, const char *broken) {
    const int most_reported = 5;
    s->check_count++;
    if (broken && s->broken_count++ < most_reported)
        printf("%s, check %d, breaks a promise: %s\n", s->name, s->check_count, broken);
}

int64_t note_int(section *s, int64_t value) {
    s->hash = test_hash_word(s->hash, (uint64_t)value);
    return value;
}

double note_real(section *s, double value) {
    s->hash = test_hash_real(s->hash, value);
    return value;
}

hm_vec2 note_vec2(section *s, hm_vec2 value) {
    s->hash = test_hash_vec2(s->hash, value);
    return value;
}

hm_vec2 random_place(section *s) {
    return test_random_chance(&s->random, 0.2) ? (hm_vec2){-9e5, 1.6e7} : (hm_vec2){0, 0};
}

hm_pose random_pose(section *s, hm_vec2 center, double spread) {
    test_random *random = &s->random;
    hm_vec2 offset = test_random_vec2(random, -spread, spread);
    if (test_random_chance(random, 0.35))
        offset = (hm_vec2){floor(offset.x), floor(offset.y)};
    double angle =
        test_random_chance(random, 0.4) ? test_random_int(random, -2, 2) * (PI / 2) : test_random_real(random, -40, 40);
    hm_pose pose = hm_pose_at(center.x + offset.x, center.y + offset.y, angle);
    if (test_random_chance(random, 0.25))
        pose.scale = test_random_vec2(random, 0.4, 2);
    pose.scale.x *= test_random_chance(random, 0.2) ? -1 : 1;
    return pose;
}

hm_shape random_shape(section *s, int mask_count) {
    return test_random_body(&s->random, s->masks, mask_count, (hm_vec2){0, 0}).shape;
}

hm_collider random_collider(section *s, int mask_count, hm_vec2 center, test_body *body) {
    *body = test_random_body(&s->random, s->masks, mask_count, center);
    if (test_random_chance(&s->random, 0.3))
        return test_collider(body);
    hm_pose pose = random_pose(s, center, 12);
    *body = test_body_at(body->shape, &pose);
    return hm_place_pose(body->shape, &pose);
}

hm_motion random_motion(section *s) {
    const double speeds[] = {0, 3, 40, 300}, turns[] = {0, 0, 0.1, 2, 20};
    double speed = speeds[test_random_int(&s->random, 0, 3)];
    double turn = turns[test_random_int(&s->random, 0, 4)];
    hm_vec2 shift = test_random_vec2(&s->random, -speed, speed);
    return (hm_motion){shift, test_random_real(&s->random, -turn, turn)};
}
