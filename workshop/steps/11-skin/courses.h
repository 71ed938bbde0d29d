/* Worlds and clips for testing moveBody and clipEach. Only suite.c uses them. */
#ifndef STEP_SKIN_COURSES_H
#define STEP_SKIN_COURSES_H

#include "11-skin/skin.h"
#include "kit/shapes/ramps.h"

/* The first `count` of two ramps and a wall, each steeper than the last. BODY, going at (100, 0),
 * reaches them after 0.2, 0.45 and 0.7 seconds. */
static inline World bowl(size_t count) {
    static const Vec2 gentle[] = {{-9, 40}, {111, -50}, {111, 40}};
    static const Vec2 steep[] = {{16, 39}, {88, -57}, {88, 39}};
    static Wall walls[3];
    walls[0] = polygonWall(gentle, 3);
    walls[1] = polygonWall(steep, 3);
    walls[2] = block(58.12, -80, 10, 100);
    World world = rampWorld(walls, count);
    world.settings.skin = 0.6;
    return world;
}

/* A call of moveBody, and what it should come to. */
typedef struct {
    World world;
    Body body;
    double dt;
    Outcome end;
} Course;

/* The path is drawn first, in five legs that turn ever more upward, and a ramp is put at each bend.
 * The ramps last until the next call. */
static inline Course anyCurve(int iterations) {
    static Wall ramps[4];
    static Vec2 corners[4][3];
    Course course = {.world = rampWorld(ramps, 4), .body = {BODY, {anyNumber(20, 50), 0}}};
    course.world.settings.iterations = iterations;
    Body now = course.body;
    double angle = 0;
    for (int leg = 0; leg < 5; leg++) {
        double seconds = anyWhole(1, 4) / 4.0;
        course.dt += seconds;
        now.box = boxAt(now.box, along(cornerOf(now.box), now.velocity, seconds));
        if (leg < 4) {
            double turn = anyWhole(4, 7) / 20.0;
            angle += turn;
            Vec2 normal = {-sin(angle), -cos(angle)};
            ramps[leg] = rampFacing(now.box, normal, course.world.settings.skin, corners[leg]);
            now.velocity = fromParts(normal, length(now.velocity) * cos(turn), 0);
        }
        if (leg < iterations) {
            course.end = endsAt(cornerOf(now.box), now.velocity, ON_WALL);
        }
    }
    return course;
}

static inline void checkEach(Vec2 velocity, const Vec2 *normals, size_t count, Vec2 expected) {
    const Contact *contacts = touchingAll(normals, count);
    calledToClip("clipEach", velocity, contacts, count);
    assertVelocity(returnedVelocity(clipEach(velocity, contacts, count)), expected);
}

/* What the two watching clips were last called with. */
static Vec2 lastClipped;
static size_t lastCount;

static inline Vec2 watchAndClip(Vec2 velocity, const Contact *contacts, size_t count) {
    lastClipped = velocity;
    lastCount = count;
    return clipEach(velocity, contacts, count);
}

static inline Vec2 watchAndKeepPushing(Vec2 velocity, const Contact *contacts, size_t count) {
    (void)contacts;
    lastCount = count;
    return velocity;
}

static inline Vec2 bounce(Vec2 velocity, const Contact *contacts, size_t count) {
    (void)contacts, (void)count;
    return vec(velocity.x, -velocity.y);
}

/* Sends x away from the newest contact. */
static inline Vec2 rebound(Vec2 velocity, const Contact *contacts, size_t count) {
    return count > 0 ? vec(velocity.x * contacts[count - 1].normal.x, velocity.y) : velocity;
}

static inline Move tryWithClip(const World *world, Body body, double dt, Clip *clip) {
    calledToMove("moveBody", body, dt);
    showWorld(world);
    World shown = *world;
    shown.sweep = shownSweep;
    return returnedMove(moveBody(&shown, body, dt, clip));
}

static inline Move tryMove(const World *world, Body body, double dt) {
    return tryWithClip(world, body, dt, clipEach);
}

/* One second of BODY at this velocity. */
static inline void checkSecond(const World *world, Vec2 velocity, Outcome end) {
    checkMoveEveryWay(tryMove, world, (Body){BODY, velocity}, 1, end);
}

/* The body touches a floor and two ramps, so three passes move it by nothing. */
static inline void checkThreeContactsAtOnce(void) {
    const Vec2 normals[] = {{0, -1}, {-0.6, -0.8}, {-0.8, -0.6}};
    Vec2 corners[3][3];
    Wall walls[3];
    for (size_t i = 0; i < 3; i++) {
        walls[i] = rampFacing(BODY, normals[i], 0, corners[i]);
    }
    World world = rampWorld(walls, 3);
    world.settings.iterations = 4;
    checkMove((Pose){0}, tryMove, &world, (Body){BODY, {100, 10}}, 0.25,
              endsAt(vec(11.52, -15.36), vec(46.08, -61.44), ON_FLOOR | ON_WALL));
}

#endif
