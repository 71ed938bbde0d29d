/* Step 27: a frame in the air, from the take-off to the landing. Every world here is from
 * withPlatformRules. */
#ifndef STEP_IN_THE_AIR_H
#define STEP_IN_THE_AIR_H

#include "26-walking/walking.h"
#include "dropping.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For step 27. A jump leaves a slope with at least this share of its speed. */
#define LEAST_TAKE_OFF (2.0 / 3)

/* The velocity with which a jump leaves a floor that has this normal. velocity.y is negative.
 *
 * At velocity.x, the floor under the body may be rising. The body must rise faster than the floor
 * does, by at least LEAST_TAKE_OFF times the jump's speed. The answer has the least extra upward
 * speed that does this, which may be none. Its x is unchanged. */
Vec2 jumpFromSlope(Vec2 velocity, Vec2 normal);

/* One frame of a body that is not walking. `ground` is what findGround gave for this body: a miss,
 * or the floor that a jump starts from. canMove(body, dt) is true.
 *
 * The answer is that of moveOnSlopes, with four more rules:
 *   - A jump from `ground` starts at jumpFromSlope. If the move ends with velocity.x 0, the body
 *     does not keep the extra speed.
 *   - If moveOnSlopes gets a falling body (velocity.y > 0) and returns a velocity.y of 0, the
 *     body is onFloor, as in a V of steep slopes.
 *   - A rising body goes on past a ceiling, if squeezePast can clear that. It loses no speed and
 *     no height, and that ceiling does not make it onCeiling. If the move met several ceilings,
 *     trying one is enough.
 *   - A body that has dropped into a one-way platform stays under its top: see sinkWithPlatform. */
Move moveInAir(const World *world, Body body, Contact ground, double dt);

/* The velocity of a body that has just left a platform. It gains the platform's x. If the body and
 * the platform are both going up, it gains the platform's y too. */
Vec2 leavePlatform(Vec2 velocity, Vec2 platformVelocity);

/* The velocity of a body that has just landed on a platform. If the two go the same way in x, the
 * platform's speed is taken from the body's, but only down to 0. Nothing else changes. */
Vec2 landOnPlatform(Vec2 velocity, Vec2 platformVelocity);

#ifdef __cplusplus
}
#endif

#endif
