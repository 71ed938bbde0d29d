/* Step 24: gravity, and a jump that does what the player meant. It suits a body in 2D or in 3D. */
#ifndef STEP_JUMP_H
#define STEP_JUMP_H

#include "jumper.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The speed, 0 or more, at which a body must leave the ground to rise by `height`. */
double jumpSpeed(double gravity, double height);

/* Whether a jump starts in this frame. `held` is whether the button is down, and a press is a frame
 * in which it is down but was not in the one before. It keeps these in *jumper, and nothing else:
 *   - wasHeld becomes `held`.
 *   - sinceFloor becomes 0 on a floor, and sincePress 0 at a press. Otherwise each grows by dt.
 *   - Then a jump starts if sinceFloor is at most coyoteTime, and sincePress at most bufferTime.
 *     Both stopwatches then become INFINITY. */
bool startsJump(Jumper *jumper, bool onFloor, bool held, double dt);

/* The velocity.y to move with in this frame. Call it once a frame, in place of adding gravity, with
 * the velocity.y and onFloor of the last move. Up is negative.
 *   1. Ask startsJump. If one starts, the body leaves at the jumpSpeed of `height` and is `rising`,
 *      unless it is already going up at least that fast.
 *   2. If it is `rising` and the button is not held, it goes up no faster than the jumpSpeed of
 *      tapHeight.
 *   3. Add gravity * dt, or half of that in the frame in which it leaves. It then goes down no
 *      faster than maxFallSpeed.
 *   4. Unless it is still going up, it is no longer `rising`. */
double jumpVelocity(Jumper *jumper, double velocityY, bool onFloor, bool held, double dt);

#ifdef __cplusplus
}
#endif

#endif
