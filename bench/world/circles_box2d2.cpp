// Box2D 2.4, with sensors.
#include "circles.h"

#if BENCH_BOX2D == 2
#include <box2d/box2d.h>

namespace {
// Box2D is tuned for bodies of about a meter, at 60 steps a second.
constexpr double PX_IN_A_METER = 64, STEP_RATE = 60;

b2Vec2 in_meters(double x, double y) { return {float(x / PX_IN_A_METER), float(y / PX_IN_A_METER)}; }

struct nearest_hit final : b2RayCastCallback {
    bool is_found = false;

    float ReportFixture(b2Fixture *, const b2Vec2 &, const b2Vec2 &, float fraction) override {
        is_found = true;
        return fraction;
    }
};
} // namespace

struct bench_circles {
    b2World world{b2Vec2(0, 0)};

    void step() { world.Step(float(1 / STEP_RATE), 1, 1); }
};

bench_circles *bench_circles_create(const bench_crowd *crowd, bool are_targets) {
    auto *circles = new bench_circles;
    circles->world.SetAllowSleeping(false);
    for (const bench_actor *actor = crowd->actors; actor < crowd->actors + crowd->count; actor++) {
        b2BodyDef body;
        body.type = are_targets ? b2_kinematicBody : b2_dynamicBody;
        body.position = in_meters(actor->pose.position.x, actor->pose.position.y);
        body.linearVelocity = in_meters(actor->motion.shift.x * STEP_RATE, actor->motion.shift.y * STEP_RATE);
        body.angularVelocity = float(actor->motion.turn * STEP_RATE);
        b2CircleShape circle;
        circle.m_radius = float(actor->radius / PX_IN_A_METER);
        b2FixtureDef sensor;
        sensor.shape = &circle, sensor.density = 1, sensor.isSensor = true;
        circles->world.CreateBody(&body)->CreateFixture(&sensor);
    }
    circles->step();
    return circles;
}

void bench_circles_destroy(bench_circles *circles) { delete circles; }

int64_t bench_circles_play(bench_circles *circles) {
    for (int i = 0; i < BENCH_STEPS; i++)
        circles->step();
    int64_t overlapping = 0;
    for (const b2Contact *contact = circles->world.GetContactList(); contact; contact = contact->GetNext())
        overlapping += contact->IsTouching();
    return overlapping;
}

int64_t bench_circles_fire(const bench_circles *circles, const hm_bullets *bullets) {
    int64_t hit_count = 0;
    for (int i = 0; i < bullets->count; i++) {
        nearest_hit hit;
        circles->world.RayCast(&hit, in_meters(bullets->from_x[i], bullets->from_y[i]),
                               in_meters(bullets->to_x[i], bullets->to_y[i]));
        hit_count += hit.is_found;
    }
    return hit_count;
}
#endif
