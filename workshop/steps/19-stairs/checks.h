/* For the suite: its walls, and the functions that make one call and check what comes of it. */
#ifndef STAIRS_CHECKS_H
#define STAIRS_CHECKS_H

#include "19-stairs/stairs.h"
#include "kit/shapes/terrain.h"

/* Ends under BODY's left edge, or just ahead of it. */
#define LANDING block(-50, 10, 54, 20)
#define STAIR(height) block(12, 10 - (height), 38, height)

/* `distance` stands where a TryMove has its dt. */
static inline Move trySnap(const World *world, Body body, double distance) {
    called("snapDown(box = %b, velocity = %v, distance = %g)", body.box, body.velocity, distance);
    showWorld(world);
    drawBox(AS_START, body.box, NULL);
    drawArrow(AS_MOVE, centreOf(body.box), vec(0, distance), NULL);
    return returnedMove(snapDown(world, (Move){.body = body}, distance));
}

static inline void checkSnap(World world, double distance, bool lands, double drop) {
    world = withRules(world);
    checkMoveUpright(trySnap, &world, (Body){BODY, {6, 2}}, distance,
                     endsAt(vec(0, drop), vec(6, lands ? 0 : 2), lands ? ON_FLOOR : IN_THE_AIR));
}

static inline Move tryStep(const World *world, Body body, double dt) {
    calledToMove("stepUp", body, dt);
    showWorld(world);
    return returnedMove(stepUp(world, body, dt));
}

static inline void checkStep(World world, Outcome end) {
    world = withRules(world);
    checkMoveUpright(tryStep, &world, (Body){BODY, {6, 2}}, 1, end);
}

static inline Move tryStride(const World *world, Body body, double dt) {
    calledToMove("moveOneStride", body, dt);
    showWorld(world);
    return returnedMove(moveOneStride(world, (Move){.body = body}, dt));
}

static inline void checkStride(World world, Vec2 velocity, Outcome end) {
    checkMoveUpright(tryStride, &world, (Body){BODY, velocity}, 1, end);
}

#endif
