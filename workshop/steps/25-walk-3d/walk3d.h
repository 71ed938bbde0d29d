/* Step 25: a ball that stands on slopes and walks up stairs. */
#ifndef STEP_WALK_3D_H
#define STEP_WALK_3D_H

#include "21-three-d/threeD.h"
#include "footing.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What is left of a velocity that points straight up or down. If any contact is a floor, the answer
 * is (0, 0, 0). Otherwise it is the velocity's clipCrease3. */
Vec3 clipFall3(Vec3 velocity, const Contact3 *contacts, size_t count);

/* What is left of a horizontal velocity. There are at most MAX_CONTACTS contacts.
 *   1. Walls count as upright. Clip the velocity with clipCrease3 against only the walls. For this,
 *      each wall's normal has its y set to 0, and is normalized.
 *   2. If there are floors, tilt the result up or down, until it runs along one floor and goes into
 *      no floor. It keeps its speed, and its heading as seen from above.
 *   3. Clip that result with clipCrease3 against all the contacts, with their real normals. */
Vec3 clipWalk3(Vec3 velocity, const Contact3 *contacts, size_t count);

/* Tries a movePart straight down by `distance`, with clipFall3. If that ends on a floor, it is the
 * answer. Otherwise the answer is `move`, unchanged. */
Move3 snapDown3(const World3 *world, Move3 move, double distance);

/* One frame of a round character. Add gravity to its velocity first. If canMove3(ball, dt) is
 * false, the answer is stayPut3(ball). Below, `velocity` is that of the ball that takeOff returns.
 *   1. Fall: a movePart with only velocity.y, and with clipFall3.
 *   2. If velocity.y is 0 or more, snapDown3 by one skin.
 *   3. Walk, in countStrides3 strides that share dt equally. Each is a movePart with only
 *      velocity.x and velocity.z, and with clipWalk3. After a stride that began on a floor,
 *      snapDown3 by settings.snapDistance.
 *   4. The ball's velocity.y becomes 0 if it ends on a floor, or met a ceiling while going up. */
Move3 moveCharacter3(const World3 *world, Ball ball, double dt);

/* For step 25. It continues a move for dt seconds at this velocity, which is
 * horizontal or straight up or down. It is moveBall's loop with your clip, and with three rules
 * that the lesson explains:
 *   - The edge of a stair is a floor, if the stair is at most stepHeight tall.
 *   - Steep walls that hold up a falling ball between them are a floor.
 *   - A walk starts along the floor that the move ended on.
 * The contacts, onWall and onCeiling are added to those of `move`, but onFloor tells only of this
 * part. The ball keeps its own velocity, minus what walls and ceilings have taken from a walk. */
static inline Move3 movePart(const World3 *world, Move3 move, Vec3 velocity, double dt,
                             Clip3 *clip) {
    Footing footing = {moveBall, surfaceOf};
    return movePartOn(footing, world, move, velocity, dt, clip);
}

/* For step 25. The ball, with a stronger jump if it is leaving a slope that
 * it runs up. */
static inline Ball takeOff(const World3 *world, Ball ball) {
    Footing footing = {moveBall, surfaceOf};
    return takeOffOn(footing, world, ball);
}

#ifdef __cplusplus
}
#endif

#endif
