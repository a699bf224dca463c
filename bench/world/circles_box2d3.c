// Box2D 3, with massless bodies and contact events: they pass through each other, and are quicker than its sensors.
#include "circles.h"
#include "harness.h"

#if BENCH_BOX2D == 3
#include <box2d/box2d.h>

#include <stdlib.h>

/// The scale sets the margin of Box2D's fat AABBs in px, and this one suits these sprites and speeds.
static const double PX_IN_A_METER = 200, STEP_RATE = 60;

struct bench_circles {
    b2WorldId world;
    int64_t overlapping;
};

static b2Vec2 in_meters(double x, double y) {
    return b2MulSV((float)(1 / PX_IN_A_METER), (b2Vec2){(float)x, (float)y});
}

static void step(bench_circles *circles) {
    b2World_Step(circles->world, (float)(1 / STEP_RATE), 1);
    b2ContactEvents events = b2World_GetContactEvents(circles->world);
    circles->overlapping += events.beginCount - events.endCount;
}

bench_circles *bench_circles_create(const bench_crowd *crowd, bool are_targets) {
    bench_circles *circles = bench_allocate(1, sizeof *circles);
    b2WorldDef world = b2DefaultWorldDef();
    world.gravity = b2Vec2_zero, world.enableSleep = false, world.enableContinuous = false;
    circles->world = b2CreateWorld(&world);
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.density = 0, shape.enableContactEvents = true;
    for (const bench_actor *actor = crowd->actors; actor < crowd->actors + crowd->count; actor++) {
        b2BodyDef body = b2DefaultBodyDef();
        body.type = are_targets ? b2_kinematicBody : b2_dynamicBody;
        body.position = in_meters(actor->pose.position.x, actor->pose.position.y);
        body.linearVelocity = in_meters(actor->motion.shift.x * STEP_RATE, actor->motion.shift.y * STEP_RATE);
        body.angularVelocity = (float)(actor->motion.turn * STEP_RATE);
        b2Circle circle = {b2Vec2_zero, (float)(actor->radius / PX_IN_A_METER)};
        b2CreateCircleShape(b2CreateBody(circles->world, &body), &shape, &circle);
    }
    step(circles);
    if (are_targets)
        step(circles); // A step rebuilds the trees for the moves of the one before.
    return circles;
}

void bench_circles_destroy(bench_circles *circles) {
    b2DestroyWorld(circles->world);
    free(circles);
}

int64_t bench_circles_play(bench_circles *circles) {
    for (int i = 0; i < BENCH_STEPS; i++)
        step(circles);
    return circles->overlapping;
}

static float keep_nearest(b2ShapeId shape, b2Vec2 point, b2Vec2 normal, float fraction, void *is_found) {
    (void)shape, (void)point, (void)normal;
    *(bool *)is_found = fraction > 0;
    return fraction;
}

int64_t bench_circles_fire(const bench_circles *circles, const hm_bullets *bullets) {
    b2QueryFilter filter = b2DefaultQueryFilter();
    b2ShapeProxy disc = {.count = 1, .radius = (float)(bullets->radius / PX_IN_A_METER)};
    int64_t hit_count = 0;
    for (int i = 0; i < bullets->count; i++) {
        b2Vec2 from = disc.points[0] = in_meters(bullets->from_x[i], bullets->from_y[i]);
        b2Vec2 path = b2Sub(in_meters(bullets->to_x[i], bullets->to_y[i]), from);
        bool is_found = false;
        if (disc.radius > 0)
            b2World_CastShape(circles->world, &disc, path, filter, keep_nearest, &is_found);
        else
            b2World_CastRay(circles->world, from, path, filter, keep_nearest, &is_found);
        hit_count += is_found;
    }
    return hit_count;
}
#endif
