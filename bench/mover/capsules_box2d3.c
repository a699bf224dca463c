// Collide, solve and cast, until the capsule stops: the way that Box2D's mover functions are meant to be combined.
#include "capsules.h"
#include "harness.h"

#if BENCH_BOX2D == 3
#include <box2d/box2d.h>

#include <float.h>
#include <stdlib.h>

enum { PX_IN_A_METER = 32, MAX_PLANES = 8, MAX_ITERATIONS = 5 };

/// In meters.
static const float RADIUS = 8.0f / PX_IN_A_METER, LEAST_MOVE = 0.01f;

struct bench_chain {
    b2WorldId world;
    b2QueryFilter filter;
};

typedef struct plane_list {
    b2CollisionPlane items[MAX_PLANES];
    int count;
} plane_list;

static b2Vec2 in_meters(hm_vec2 v) { return (b2Vec2){(float)v.x / PX_IN_A_METER, (float)v.y / PX_IN_A_METER}; }
static hm_vec2 in_px(b2Vec2 v) { return (hm_vec2){v.x * PX_IN_A_METER, v.y * PX_IN_A_METER}; }

bench_chain *bench_chain_create(const hm_vec2 *points, int count) {
    bench_chain *chain = bench_allocate(1, sizeof *chain);
    b2WorldDef world = b2DefaultWorldDef();
    *chain = (bench_chain){b2CreateWorld(&world), b2DefaultQueryFilter()};
    b2Vec2 *vertices = bench_allocate(count, sizeof *vertices);
    for (int i = 0; i < count; i++)
        vertices[i] = in_meters(points[i]);
    b2BodyDef body = b2DefaultBodyDef();
    b2ChainDef def = b2DefaultChainDef();
    def.points = vertices, def.count = count, def.isLoop = true;
    b2CreateChain(b2CreateBody(chain->world, &body), &def);
    b2World_RebuildStaticTree(chain->world);
    free(vertices);
    return chain;
}

void bench_chain_destroy(bench_chain *chain) {
    b2DestroyWorld(chain->world);
    free(chain);
}

static bool add_plane(b2ShapeId shape, const b2PlaneResult *result, void *context) {
    (void)shape;
    plane_list *planes = context;
    if (planes->count < MAX_PLANES)
        planes->items[planes->count++] = (b2CollisionPlane){result->plane, FLT_MAX, 0, true};
    return true;
}

void bench_capsule_step(bench_capsule *capsule, const bench_chain *chain, double time_step) {
    b2Vec2 at = in_meters(capsule->position), velocity = in_meters(capsule->velocity);
    b2Vec2 goal = b2MulAdd(at, (float)time_step, velocity);
    plane_list planes;
    for (int i = 0; i < MAX_ITERATIONS; i++) {
        b2Capsule shape = {{at.x, at.y - RADIUS}, {at.x, at.y + RADIUS}, RADIUS};
        planes.count = 0;
        b2World_CollideMover(chain->world, &shape, chain->filter, add_plane, &planes);
        b2Vec2 move = b2SolvePlanes(b2Sub(goal, at), planes.items, planes.count).translation;
        move = b2MulSV(b2World_CastMover(chain->world, &shape, move, chain->filter), move);
        at = b2Add(at, move);
        if (b2LengthSquared(move) < LEAST_MOVE * LEAST_MOVE)
            break;
    }
    *capsule =
        (bench_capsule){in_px(at), in_px(b2ClipVector(velocity, planes.items, planes.count)), false, planes.count > 0};
    for (int i = 0; i < planes.count; i++)
        capsule->on_floor |= planes.items[i].plane.normal.y < -0.7f;
}
#endif
