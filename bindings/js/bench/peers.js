// Other libraries on the crowd, each sprite as its convex hull. None of them sweeps, or pushes sprites apart.
import RAPIER from "@dimforge/rapier2d-compat";
import loadBox2D from "box2d3-wasm";
import { System } from "check2d";

/** @import { Crowd, Step } from "./crowd.js" */

/** As in bench/world. It sets the engines' margins, in px. */
const PX_IN_A_METER = 200;

/** Sensors on kinematic bodies. @param {Crowd} crowd @returns {Promise<Step>} */
export async function rapier(crowd) {
    await RAPIER.init();
    const world = new RAPIER.World({ x: 0, y: 0 }), queue = new RAPIER.EventQueue(true);
    world.lengthUnit = PX_IN_A_METER;
    world.numSolverIterations = 1;
    const bodies = crowd.sprites().map(({ picture, x, y, angle }) => {
        const def = RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(x, y).setRotation(angle);
        const body = world.createRigidBody(def);
        const corners = Float32Array.from(picture.hull.flatMap((corner) => [corner.x, corner.y]));
        const sensor = /** @type {RAPIER.ColliderDesc} */ (RAPIER.ColliderDesc.convexHull(corners))
            .setSensor(true)
            .setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS)
            .setActiveCollisionTypes(RAPIER.ActiveCollisionTypes.KINEMATIC_KINEMATIC);
        world.createCollider(sensor, body);
        return body;
    });
    const position = { x: 0, y: 0 };
    let touching = 0;
    return ({ positions, angles }) => {
        for (let i = 0; i < bodies.length; i++) {
            position.x = positions[2 * i];
            position.y = positions[2 * i + 1];
            bodies[i].setNextKinematicTranslation(position);
            bodies[i].setNextKinematicRotation(angles[i]);
        }
        world.step(queue);
        queue.drainCollisionEvents((_a, _b, began) => (touching += began ? 1 : -1));
        return touching;
    };
}

/**
 * Massless bodies with contact events, as in bench/world. Setting poses is quicker than letting it move the bodies and
 * reading the poses back. Drifting does neither, so that a game could not draw them: it shows the cost of the step.
 * @param {Crowd} crowd
 * @returns {Promise<Step>}
 */
export async function box2d(crowd, { drifts = false } = {}) {
    const b2 = await loadBox2D();
    const worldDef = b2.b2DefaultWorldDef(), bodyDef = b2.b2DefaultBodyDef(), shapeDef = b2.b2DefaultShapeDef();
    worldDef.gravity.Set(0, 0);
    worldDef.enableSleep = worldDef.enableContinuous = false;
    bodyDef.type = b2.b2BodyType.b2_dynamicBody;
    shapeDef.density = 0;
    shapeDef.enableContactEvents = true;
    const world = b2.b2CreateWorld(worldDef);
    const inMeters = (/** @type {number} */ x, /** @type {number} */ y) =>
        new b2.b2Vec2(x / PX_IN_A_METER, y / PX_IN_A_METER);
    const bodies = crowd.sprites().map(({ picture, x, y, angle }, i) => {
        bodyDef.position = inMeters(x, y);
        bodyDef.rotation = b2.b2MakeRot(angle);
        const body = b2.b2CreateBody(world, bodyDef);
        const hull = b2.b2ComputeHull(picture.hull.map((corner) => inMeters(corner.x, corner.y)));
        b2.b2CreatePolygonShape(body, shapeDef, b2.b2MakePolygon(hull, 0));
        if (drifts) {
            b2.b2Body_SetLinearVelocity(body, inMeters(60 * crowd.shifts[2 * i], 60 * crowd.shifts[2 * i + 1]));
            b2.b2Body_SetAngularVelocity(body, 60 * crowd.turns[i]);
        }
        return body;
    });
    const position = new b2.b2Vec2(), rotation = new b2.b2Rot();
    let touching = 0;
    return ({ positions, angles }) => {
        for (let i = 0; !drifts && i < bodies.length; i++) {
            position.Set(positions[2 * i] / PX_IN_A_METER, positions[2 * i + 1] / PX_IN_A_METER);
            rotation.c = Math.cos(angles[i]);
            rotation.s = Math.sin(angles[i]);
            b2.b2Body_SetTransform(bodies[i], position, rotation);
        }
        b2.b2World_Step(world, 1 / 60, 1);
        const events = b2.b2World_GetContactEvents(world);
        touching += events.beginCount - events.endCount;
        events.delete();
        return touching;
    };
}

/**
 * With the padding that suits it best. Each pair is tested once, where checkAll would test it twice.
 * @param {Crowd} crowd
 * @returns {Step}
 */
export function check2d(crowd) {
    const system = new System();
    const bodies = crowd.sprites().map(({ picture, x, y }, index) => {
        return system.createPolygon({ x, y }, picture.hull, { padding: 20, userData: { index } });
    });
    return ({ positions, angles }) => {
        for (let i = 0; i < bodies.length; i++)
            bodies[i].setPosition(positions[2 * i], positions[2 * i + 1], false).setAngle(angles[i]);
        let touching = 0;
        for (const body of bodies)
            for (const other of system.search(body))
                if (other.userData.index > body.userData.index && system.checkCollision(body, other)) touching++;
        return touching;
    };
}
