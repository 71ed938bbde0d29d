/* Step 03: motion. The lesson is README.md. Check with: make step=03-motion
 *
 * You may call scale, length and normalize. */
#include "given.h"

/* How far a body goes in a frame that lasts `seconds`, at a velocity in units a second. */
Vec2 moveInFrame(Vec2 velocity, double seconds) {
    (void)seconds;
    /* TODO: return this frame's move. */
    return velocity;
}

/* The velocity for this input from keys or a stick. An input of length 1 or more gives the full
 * `speed`, and a shorter one gives that share of it. */
Vec2 walkVelocity(Vec2 input, double speed) {
    (void)speed;
    /* TODO: return a velocity that has the direction of the input, and a length of at most `speed`.
     */
    return input;
}
