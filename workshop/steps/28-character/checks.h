/* For the suite: its walls, and the functions that make one call and check what comes of it. */
#ifndef CHARACTER_CHECKS_H
#define CHARACTER_CHECKS_H

#include "28-character/moveCharacter.h"
#include "kit/shapes/movers.h"
#include "kit/shapes/terrain.h"

/* Each is one skin under BODY. LEDGE is under its left 9 units, and PLATFORM under the rest. */
#define LEDGE block(-50, 10 + SKIN, 59, 20)
#define PLATFORM block(9, 10 + SKIN, 40, 2)
#define WIDE_PLATFORM block(-40, 10 + SKIN, 90, 2)

/* Half a skin higher. Use it where the body stands on a wall and a mover: at an exact tie between
 * those two, `earlier` may choose either, and the verdict must not depend on that. */
#define RAISED(wall) shiftWall(wall, vec(0, -SKIN / 2))

#define NO_WALLS levelOf(NULL, 0)
#define MOVERS(...) (const Wall[]){__VA_ARGS__}, COUNT_OF(((const Wall[]){__VA_ARGS__}))

static inline void checkSupportOf(const World *world, Body body, double dt, const Wall *wall) {
    called("findSupport(box = %b, velocity = %v, dt = %g)", body.box, body.velocity, dt);
    showMovers(world, dt);
    drawBox(AS_START, body.box, NULL);
    Contact got = findSupport(world, body, dt);
    returned(got.hit ? "a hit on %s" : "a miss", wallName(world, got.hit ? got.wall : NULL));
    ck_assert_that(wall ? got.hit && got.wall == wall && got.surface == SURFACE_FLOOR : !got.hit,
                   wall ? "a hit on the floor of %s" : "a miss", wallName(world, wall));
}

/* `support` counts the walls and then the movers, from 0. It is -1 for none. */
static inline void checkSupport(World level, const Wall *movers, size_t count, int support) {
    World world = withRules(withMovers(level, movers, count));
    checkSupportOf(&world, (Body){BODY, {0, 2}}, 0.5,
                   support < 0 ? NULL : wallAt(&world, (size_t)support));
}

static inline Move tryGiveWay(const World *world, Body body, double dt) {
    World still = withoutMovers(world);
    Contact ground = contactBelow(&still, body.box);
    calledToMove("giveWay", body, dt);
    calledMore("\nground: normal %v", ground.normal);
    showMovers(world, dt);
    Move got = returnedMove(giveWay(world, body, ground, dt));
    assertOutsideWalls(world, got.body.box);
    ck_assert_that(withinVec(got.body.velocity, body.velocity, 0), "the velocity still %v",
                   body.velocity);
    return got;
}

/* A tall wall, 1 to the left of BODY, that goes to the right by 1 + `push` in the frame. */
static inline Wall pusher(double push, double dt) {
    return after(dt, block(-201, -300, 200, 600), vec((1 + push) / dt, 0));
}

/* The body ends on the ground, clear of the one mover and at most `slack` from it. */
static inline void checkPushed(TryMove *tryMove, Pose pose, World level, Wall mover, Box box,
                               double dt, double slack) {
    World upright = withRules(withMovers(level, &mover, 1));
    const World *world = poseWorld(pose, &upright);
    Move got = tryMove(world, poseBody(pose, (Body){box, {0, 2}}), dt);
    double gap = nearestFace(got.body.box, world->movers).gap;
    World still = withoutMovers(world);
    ck_assert_that(!got.crushed && gap >= 0 && gap <= SKIN + slack + MOVE_TOLERANCE,
                   "not crushed, and at most %g in front of the mover", SKIN + slack);
    ck_assert_that(isStanding(&still, got.body.box), "a box at most one skin above the ground");
    ck_assert_that(got.onWall && hasContactWith(got, world->movers),
                   "onWall, with movers[0] among the contacts");
}

static inline void checkPushedBothWays(World level, Wall mover, double slack) {
    checkPushed(tryGiveWay, (Pose){0}, level, mover, BODY, 0.5, slack);
    checkPushed(tryGiveWay, (Pose){.mirrorX = true}, level, mover, BODY, 0.5, slack);
}

/* The most that step 26 may spend on one climb. */
#define CLIMB 0.43

static inline void checkGivesWay(World level, Wall mover, Vec2 corner, int flags) {
    World world = withRules(withMovers(level, &mover, 1));
    checkMoveUpright(tryGiveWay, &world, (Body){BODY, {5, 2}}, 0.5,
                     endsAt(corner, vec(5, 2), flags));
}

static inline Move tryFrame(const World *world, Body body, double dt) {
    calledToMove("moveCharacter", body, dt);
    showMovers(world, dt);
    return returnedMove(moveCharacter(world, body, dt));
}

/* The worlds here lack the platform rules, as a game's does. */
static inline void checkFrame(World level, const Wall *movers, size_t count, Vec2 velocity,
                              Outcome end) {
    World world = withMovers(level, movers, count);
    checkMoveUpright(tryFrame, &world, (Body){BODY, velocity}, 0.5, end);
}

/* As a game's own Sweep over tiles would, it gives contacts that have no wall. */
static inline Contact sweepTiles(const World *world, Box body, Vec2 move) {
    Contact contact = sweepWalls(world, body, move);
    contact.wall = NULL;
    return contact;
}

#endif
