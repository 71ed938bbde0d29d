/* Step 17: floors, walls and ceilings, for a body under gravity. Up is (0, -1). */
#ifndef STEP_SLOPES_H
#define STEP_SLOPES_H

#include "16-creases/creases.h"

#ifdef __cplusplus
extern "C" {
#endif

#define RADIANS_PER_DEGREE 0.017453292519943295

/* Subtracted from the limit's cosine, so that rounding never turns a slope at the limit into a
 * wall. */
#define SLOPE_SLACK 1e-6

/* A floor if the unit normal is within maxSlopeAngle degrees of straight up, a ceiling if it is
 * within that of straight down, and otherwise a wall. "Within" means that the cosine of the angle
 * between them is at least the limit's cosine minus SLOPE_SLACK. The limit is from 0 to 89. */
Surface surfaceOf(Vec2 normal, double maxSlopeAngle);

/* A Clip for a walker, which uses only each contact's `surface` and `normal`, in any order.
 *
 *   1. If velocity.x points into a wall (it and that normal's x have opposite signs), it becomes 0,
 *      so that pushing at a steep slope never climbs it.
 *   2. With a floor among the contacts, velocity.y is dropped. The answer runs along a floor, left
 *      or right as velocity.x does, and its length is the size of velocity.x. Try each floor.
 *      The answer is the walk that goes into no contact (see goesIntoAny). If there is no such
 *      walk, the answer is (0, 0).
 *   3. With no floor, the answer is clipCrease of the velocity from 1. */
Vec2 clipSlopes(Vec2 velocity, const Contact *contacts, size_t count);

/* moveBody with clipSlopes, in a copy of the world that uses surfaceOf.
 *
 * The velocity in the result is the one to keep, so that a ramp does not throw the body, and a
 * steep slope does not hold it. Compare velocity.x before and after moveBody. If the sign is the
 * same, keep the old x. Otherwise x is 0. Do the same for y. After a floor, y is always 0. After a
 * ceiling, a negative y becomes 0, so a ceiling ends a jump but never slows a fall. If
 * canMove(body, dt) is false, return stayPut(body): the body does not move. */
Move moveOnSlopes(const World *world, Body body, double dt);

#ifdef __cplusplus
}
#endif

#endif
