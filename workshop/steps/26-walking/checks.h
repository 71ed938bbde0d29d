/* For the suite: its walls, and the functions that make one call and check what comes of it. */
#ifndef WALKING_CHECKS_H
#define WALKING_CHECKS_H

#include "26-walking/walking.h"
#include "kit/shapes/terrain.h"

#define USUAL_UNITS ((Units){1, 1})

static const Pose SIDES[] = {{0}, {.mirrorX = true, .reversed = true}};

static inline Contact tryGround(const World *world, Body body) {
    called("findGround(box = %b, velocity = %v)", body.box, body.velocity);
    showWorld(world);
    drawBox(AS_START, body.box, NULL);
    return returnedContact(world, findGround(world, body));
}

static inline void checkGround(World world, Body body, bool isFound) {
    Contact got = tryGround(&world, body);
    Contact below = contactBelow(&world, body.box);
    assertContact(&world, got, isFound ? hitOf(below) : MISS, below.wall);
    ck_assert_that(!isFound || got.surface == SURFACE_FLOOR, "a contact whose surface is a floor");
}

static inline bool tryClimb(const World *world, Box *box, double direction) {
    Box start = *box;
    called("climbStair(box = %b, direction = %g)", start, direction);
    showWorld(world);
    drawBox(AS_START, start, NULL);
    World shown = *world;
    shown.sweep = shownSweep;
    bool climbs = climbStair(&shown, box, direction);
    returned("%t, with the box at %v", climbs, cornerOf(*box));
    drawBox(AS_GOT, *box, NULL);
    ck_assert_that(box->w == start.w && box->h == start.h, "a box of the same size");
    ck_assert_that(climbs || (box->x == start.x && box->y == start.y),
                   "the box still at %v, because the answer is false", cornerOf(start));
    assertOutsideWalls(world, *box);
    ck_assert_that(!climbs || isStanding(world, *box), "a box at most one skin above a floor");
    return climbs;
}

/* BODY walks right until it is blocked. `edge` is the corner of the stair's top, or NAN if none. */
static inline void checkClimbIn(Units units, Pose pose, const World *level, Box box, Vec2 edge) {
    box.x += 50 * safeFraction(vec(50, 0), firstContact(level, box, vec(50, 0)), SKIN);
    World scaled = worldIn(units, level);
    Box got = poseBox(pose, boxIn(units, box));
    bool climbs = tryClimb(poseWorld(pose, &scaled), &got, pose.mirrorX ? -1 : 1);
    if (isnan(edge.x)) {
        ck_assert_that(!climbs, "false: there is no stair here that the box can get onto");
        return;
    }
    Box onEdge = poseBox(pose, boxIn(units, boxAt(box, vec(edge.x - box.w, edge.y - box.h))));
    double past = (got.x - onEdge.x) * (pose.mirrorX ? -1 : 1);
    double most = 2 * scaled.settings.skin + scaled.settings.stepHeight / 10;
    drawBox(AS_EXPECTED, onEdge, NULL);
    ck_assert_that(climbs && past > 0 && past <= most * 1.001,
                   "true, with the box on the stair: past %v by at most %g", cornerOf(onEdge),
                   most);
    const World *world = poseWorld(pose, &scaled);
    Vec2 up = {0, -scaled.settings.skin};
    ck_assert_that(contactBelow(world, got).time > 0.5 || !hasRoom(world, got, up),
                   "a box that is one skin above the stair, since there is room for that");
}

static inline void checkClimb(World world, double edgeX, double height) {
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        checkClimbIn(USUAL_UNITS, SIDES[i], &world, BODY, vec(edgeX, 10 + SKIN - height));
    }
}

static inline Move tryWalk(const World *world, Body body, double dt) {
    Contact ground = contactBelow(world, body.box);
    calledToMove("walkOnGround", body, dt);
    calledMore("\nground: normal %v", ground.normal);
    showWorld(world);
    Move got = returnedMove(walkOnGround(world, body, ground, dt));
    assertOutsideWalls(world, got.body.box);
    return got;
}

/* It ends on the ground, at an x within `slack` of this one. `stopper` is the flag of what stops
 * it. */
static inline void checkWalkIn(Units units, Pose pose, const World *level, Body body, double dt,
                               double x, double slack, int stopper) {
    World scaled = worldIn(units, level);
    const World *world = poseWorld(pose, &scaled);
    Box end = poseBox(pose, boxIn(units, boxAt(body.box, vec(x, 0))));
    body = poseBody(pose, (Body){boxIn(units, body.box), vecTimes(body.velocity, units.speed)});
    Move got = tryWalk(world, body, timeIn(units, dt));
    ck_assert_that(fabs(got.body.box.x - end.x) <= (slack + MOVE_TOLERANCE) * units.size &&
                       isStanding(world, got.body.box),
                   slack > 0 ? "at most one skin above the ground, at x = %g or within %g of it"
                             : "at most one skin above the ground, at x = %g",
                   end.x, slack * units.size);
    assertMove(
        got, body.box,
        endsAt(cornerOf(got.body.box), vec(stopper ? 0 : body.velocity.x, 0), ON_FLOOR | stopper));
    ck_assert_that(got.contactCount > (stopper != 0), "%s among the contacts",
                   stopper ? "the ground and what stopped the body" : "the ground");
}

static inline void checkWalk(World world, double distance, double x, double slack, int stopper) {
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        Body body = {BODY, {2 * distance, 3}};
        checkWalkIn(USUAL_UNITS, SIDES[i], &world, body, 0.5, x, slack, stopper);
    }
}

/* The most that one climb of an upright stair may take, and one stride. */
#define CLIMB 0.43
#define STRIDE 4

#define UPHILL POLYGON({14, 10.01}, {94, -49.99}, {94, 10.01})
#define DOWNHILL POLYGON({2, 10.01}, {202, 160.01}, {2, 160.01})
#define LEDGE block(-100, 10.01, 102, 20)

#endif
