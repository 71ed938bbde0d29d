/* Step 27: in the air. The lesson is README.md. Check with: make step=27-in-the-air
 *
 * You may call moveOnSlopes, squeezePast and sinkWithPlatform. inTheAir.h has the rules in full. */
#include "27-in-the-air/inTheAir.h"

/* The velocity with which a jump leaves a floor that has this normal. */
Vec2 jumpFromSlope(Vec2 velocity, Vec2 normal) {
    (void)normal;
    /* TODO: rise faster than the floor does, by at least LEAST_TAKE_OFF times the jump's speed. */
    return velocity;
}

/* One frame of a body that is not walking. `ground` is a hit only as a jump starts. */
Move moveInAir(const World *world, Body body, Contact ground, double dt) {
    (void)world, (void)ground, (void)dt;
    /* TODO: start with moveOnSlopes alone. Then add the lesson's rules, one at a time. */
    return (Move){.body = body};
}

/* The velocity of a body that has just left a platform. */
Vec2 leavePlatform(Vec2 velocity, Vec2 platformVelocity) {
    (void)platformVelocity;
    /* TODO: the body gains speed from the platform. */
    return velocity;
}

/* The velocity of a body that has just landed on a platform. */
Vec2 landOnPlatform(Vec2 velocity, Vec2 platformVelocity) {
    (void)platformVelocity;
    /* TODO: the body loses the speed that it shares with the platform. */
    return velocity;
}
