/* For the suite: its walls, and the functions that make one call and check what comes of it. */
#ifndef PLATFORMS_CHECKS_H
#define PLATFORMS_CHECKS_H

#include "18-platforms/platforms.h"
#include "kit/shapes/movers.h"
#include "kit/shapes/terrain.h"

#define LEDGE asOneWay(block(-20, 10, 50, 16))

/* The contact is with walls[0]. */
static inline void checkStopsPosed(Pose pose, const World *level, Box box, Contact contact,
                                   bool stops) {
    const World *world = poseWorld(pose, level);
    box = poseBox(pose, box);
    contact.normal = poseVec(pose, contact.normal);
    contact.wall = &world->walls[0];
    called("stopsAtOneWay(body = %b)\ncontact: normal %v, %s, with walls[0]", box, contact.normal,
           surfaceName(contact.surface));
    showWorld(world);
    drawBox(AS_START, box, NULL);
    bool got = stopsAtOneWay(world, box, contact);
    returned("%t", got);
    ck_assert_bool_eq(got, stops);
}

static inline void checkStops(World world, Box box, Vec2 normal, Surface surface, bool stops) {
    world = withRules(world);
    FOR_EACH_POSE (pose) {
        if (isUpright(pose)) {
            checkStopsPosed(pose, &world, box, touching(normal, surface), stops);
        }
    }
}

static inline Face nearestToShortBody(Box body, const Wall *wall) {
    body.h /= 2;
    return nearestFace(body, wall);
}

static inline Move tryWalk(const World *world, Body body, double dt) {
    calledToMove("moveOnSlopes", body, dt);
    showWorld(world);
    calledMore("\nstopsAt = your stopsAtOneWay");
    return returnedMove(moveOnSlopes(world, body, dt));
}

static inline void checkWalk(World world, Box box, Vec2 velocity, Outcome end) {
    world = withRules(world);
    checkMoveUpright(tryWalk, &world, (Body){box, velocity}, 1, end);
}

static inline void checkDropBy(World world, Box box, Vec2 drop) {
    world = withRules(world);
    called("dropThrough(body = %b)", box);
    showWorld(&world);
    drawBox(AS_START, box, NULL);
    Box got = dropThrough(&world, box);
    returned("%b", got);
    drawBox(AS_GOT, got, NULL);
    drawBox(AS_EXPECTED, shiftBox(box, drop), NULL);
    ck_assert_box_eq(got, shiftBox(box, drop));
    ck_assert_that(world.stopsAt == stopsAtOneWay, "world->stopsAt to be left as it was");
}

static inline void checkDrop(World world, Box box, double drop) {
    checkDropBy(world, box, vec(0, drop));
}

static inline Move tryRide(const World *world, Body body, double dt) {
    calledToMove("ride", body, dt);
    showMovers(world, dt);
    return returnedMove(ride(world, body, dt));
}

/* BODY's own velocity must neither move it nor change. */
static inline void checkRide(World world, const Wall *movers, size_t count, Vec2 end, int flags) {
    world = withRules(withMovers(world, movers, count));
    checkMoveUpright(tryRide, &world, (Body){BODY, {0, 0.5}}, 1, endsAt(end, vec(0, 0.5), flags));
}

static inline void checkCarries(Wall start, Vec2 velocity, bool carries) {
    Wall mover = after(1, start, velocity);
    checkRide(levelOf(NULL, 0), &mover, 1, carries ? velocity : vec(0, 0), IN_THE_AIR);
}

#endif
