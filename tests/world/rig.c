#include "rig.h"

#include "support/test.h"

static double mix(double from, double to, double time) { return time == 1 ? to : from + (to - from) * time; }

static hm_transform matrix_between(const rig_joint *from, const rig_joint *to, double time) {
    double angle = mix(from->angle, to->angle, time), c = cos(angle), s = sin(angle);
    double x = mix(from->scale.x, to->scale.x, time), y = mix(from->scale.y, to->scale.y, time);
    double shear = mix(from->shear, to->shear, time);
    return (hm_transform){{c * x, s * x},
                          {c * shear - s * y, s * shear + c * y},
                          {mix(from->position.x, to->position.x, time), mix(from->position.y, to->position.y, time)}};
}

static hm_vec2 mapped(const hm_transform *m, hm_vec2 v) {
    return (hm_vec2){m->x_axis.x * v.x + m->y_axis.x * v.y, m->x_axis.y * v.x + m->y_axis.y * v.y};
}

test_body rig_tip_at(const rig *r, double time) {
    hm_transform m = {{1, 0}, {0, 1}, {0, 0}};
    for (int i = 0; i < r->count; i++) {
        hm_transform joint = matrix_between(r->from + i, r->to + i, time);
        hm_vec2 arm = mapped(&m, joint.origin);
        m = (hm_transform){
            mapped(&m, joint.x_axis), mapped(&m, joint.y_axis), {m.origin.x + arm.x, m.origin.y + arm.y}};
    }
    return (test_body){r->shape, m};
}

rig rig_random(test_random *random, hm_shape shape, hm_vec2 center) {
    rig r = {.shape = shape};
    r.count = test_random_chance(random, 0.1) ? HM_MAX_LINKS + 1 : test_random_int(random, 1, 4);
    for (int i = 0; i < r.count; i++) {
        rig_joint *joint = r.to + i;
        joint->position = i ? test_random_vec2(random, -60.0 / r.count, 60.0 / r.count) : center;
        joint->angle = test_random_chance(random, 0.2) ? 0 : test_random_real(random, -3, 3);
        joint->scale = test_random_vec2(random, 0.7, 1.4);
        joint->scale.y = test_random_chance(random, 0.6) ? joint->scale.x : joint->scale.y;
        joint->scale.x *= test_random_chance(random, 0.2) ? -1 : 1;
        r.from[i] = *joint;
    }
    return r;
}

static void plan_scale(rig_joint *joint, test_random *random) {
    hm_vec2 size = test_random_vec2(random, 0.5, 1.6);
    size.y = test_random_chance(random, 0.5) ? size.x : size.y;
    if (test_random_chance(random, 0.15))
        size.x = 0, size.y = test_random_chance(random, 0.5) ? 0 : size.y;
    joint->scale = (hm_vec2){copysign(size.x, joint->scale.x), size.y};
    joint->shear = size.x > 0 && test_random_chance(random, 0.3) ? test_random_real(random, -0.5, 0.5) : 0;
}

void rig_plan_step(rig *r, test_random *random) {
    bool grows = test_random_chance(random, 0.5);
    for (int i = 0; i < r->count; i++) {
        rig_joint *joint = r->to + i;
        r->from[i] = *joint;
        if (joint->scale.x == 0 || (grows && test_random_chance(random, 0.4)))
            plan_scale(joint, random);
        if (test_random_chance(random, 0.5)) {
            hm_vec2 shift = test_random_vec2(random, -8, 8);
            joint->position.x += shift.x, joint->position.y += shift.y;
        }
        // A matrix says which way to turn only up to a quarter turn, where it may also be a flip.
        double most = joint->shear == 0 && test_random_chance(random, 0.05) ? 9 : 1.2;
        joint->angle += test_random_chance(random, 0.7) ? test_random_real(random, -most, most) : 0;
    }
}

void rig_add(rig *r, hm_world *world, int layer) {
    for (int i = 0; i < r->count; i++) {
        hm_body_def def = hm_default_body_def();
        def.pose = (hm_pose){r->from[i].position, r->from[i].angle, r->from[i].scale};
        if (i == r->count - 1)
            def.shape = r->shape, def.layer = layer;
        r->bodies[i] = hm_body_create(world, &def, NULL);
        if (i)
            assert_int_equal(hm_body_attach(world, r->bodies[i], r->bodies[i - 1], &def.pose), HM_OK);
    }
}

void rig_move(const rig *r, hm_world *world) {
    for (int i = 0; i < r->count; i++) {
        const rig_joint *from = r->from + i, *to = r->to + i;
        hm_transform end = matrix_between(from, to, 1);
        hm_vec2 shift = {to->position.x - from->position.x, to->position.y - from->position.y};
        if (to->shear != 0) {
            assert_int_equal(hm_body_move_to_transform(world, r->bodies[i], &end), HM_OK);
            continue;
        }
        assert_int_equal(hm_body_move_by(world, r->bodies[i], shift, to->angle - from->angle), HM_OK);
        assert_int_equal(hm_body_scale_to(world, r->bodies[i], to->scale), HM_OK);
    }
}

/// Only a shape that has all but vanished, and a moment within rounding of an edge, can be too thin to judge.
static bool must_overlap(const rig *a, const rig *b, double time) {
    test_body one = rig_tip_at(a, time), two = rig_tip_at(b, time);
    hm_collider first = test_collider(&one), second = test_collider(&two);
    return hm_overlap(&first, &second) && test_judge(&one, &two) == TEST_OVERLAP;
}

static const char *check_impact(const rig *a, const rig *b, const hm_impact *impact) {
    // Where a scale is 0 there is no shape to measure.
    double time = fmin(fmax(impact->time, 1e-8), 1 - 1e-8);
    test_body one = rig_tip_at(a, time), two = rig_tip_at(b, time);
    hm_collider first = test_collider(&one), second = test_collider(&two);
    hm_collider point = hm_place(hm_shape_point(), impact->point.x, impact->point.y, 0);
    if (!hm_overlap(&first, &first) && !hm_overlap(&second, &second))
        return NULL;
    if (test_gap(&one, &two, 1) > 1.0 / 32)
        return "the shapes are apart at the impact";
    if (impact->started_inside)
        return impact->time == 0 ? NULL : "it started inside after time 0";
    if (impact->time == time && must_overlap(a, b, time))
        return "the shapes overlap at the impact";
    if (fabs(hypot(impact->normal.x, impact->normal.y) - 1) > 1e-9)
        return "the normal is no unit vector";
    if (impact->time < 1e-4)
        return NULL;
    if (test_point_gap(impact->point, &one, 1) > 1.0 / 16 || test_point_gap(impact->point, &two, 1) > 1.0 / 16)
        return "the point is not on both";
    if (b->shape.mask && !hm_mask_get(b->shape.mask, impact->texel.x, impact->texel.y))
        return "the texel is not solid";
    hm_vec2 texel = hm_collider_to_texel(&second, hm_collider_to_world(&point, (hm_vec2){0, 0}));
    bool is_far = fabs(texel.x - impact->texel.x - 0.5) > 0.75 || fabs(texel.y - impact->texel.y - 0.5) > 0.75;
    return b->shape.mask && is_far ? "the texel is not at the point" : NULL;
}

const char *rig_check_sweep(const rig *a, const rig *b, const hm_impact *impact, int sample_count) {
    for (int i = 0; i <= sample_count && !(impact && impact->time == 0); i++)
        if (must_overlap(a, b, (impact ? impact->time : 1) * i / sample_count))
            return impact ? "the hit is late" : "a hit is missed";
    return impact ? check_impact(a, b, impact) : NULL;
}
