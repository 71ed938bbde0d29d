/* Step 24: the jump. The lesson is README.md. Check with: make step=24-jump
 *
 * You may call sqrt, fmin and fmax. given/engine/jumper.h has the fields of a Jumper, and jump.h
 * has the rules in full. */
#include "24-jump/jump.h"

/* The speed at which a body must leave the ground to rise by `height`. */
double jumpSpeed(double gravity, double height) {
    (void)gravity, (void)height;
    /* TODO: the lesson has the formula. */
    return -1;
}

/* Whether a jump starts in this frame. `held` is whether the button is down. */
bool startsJump(Jumper *jumper, bool onFloor, bool held, double dt) {
    (void)jumper, (void)onFloor, (void)held, (void)dt;
    /* TODO: find out whether this is a new press. Then save `held`, and update both stopwatches. */

    /* TODO: if both stopwatches are within their limits, set both to INFINITY, and return true. */
    return false;
}

/* The velocity.y to move with in this frame. Up is negative. */
double jumpVelocity(Jumper *jumper, double velocityY, bool onFloor, bool held, double dt) {
    checkJumper(jumper, dt);
    (void)onFloor, (void)held;

    /* TODO: if a jump starts, and the body is not going up that fast already, use the jump's speed.
     */

    /* TODO: if the jumper is `rising` and the button is not held, cut the jump short. */

    /* TODO: add gravity, and limit the fall to maxFallSpeed. Clear `rising` when the rise ends. */
    return velocityY;
}
