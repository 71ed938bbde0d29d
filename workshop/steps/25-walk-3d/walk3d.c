/* Step 25: walking in 3D. The lesson is README.md. Check with: make step=25-walk-3d
 *
 * You may call clipCrease3, movePart, countStrides3, fmin, and everything in given/engine/space.h.
 * walk3d.h has the rules in full. */
#include "25-walk-3d/walk3d.h"

/* What is left of a velocity straight up or down. */
Vec3 clipFall3(Vec3 velocity, const Contact3 *contacts, size_t count) {
    (void)contacts, (void)count;
    /* TODO: if any contact is a floor, return (0, 0, 0). Otherwise the velocity slides. */
    return velocity;
}

/* What is left of a horizontal velocity. count is at most MAX_CONTACTS. */
Vec3 clipWalk3(Vec3 velocity, const Contact3 *contacts, size_t count) {
    (void)contacts, (void)count;
    /* TODO: clip it against the walls alone, as if they were upright. */

    /* TODO: if there are floors, tilt it to run along the one that needs the smallest y. Keep its
     * speed. */

    /* TODO: clip that against all the contacts, with their real normals. */
    return velocity;
}

/* Continues the move straight down to a floor within `distance`. With no floor, it is unchanged. */
Move3 snapDown3(const World3 *world, Move3 move, double distance) {
    (void)world, (void)distance;
    /* TODO: try the drop with movePart, and keep it if it ends on a floor. */
    return move;
}

/* One frame of a round character. Add gravity to its velocity first. */
Move3 moveCharacter3(const World3 *world, Ball ball, double dt) {
    if (!canMove3(ball, dt)) {
        return stayPut3(ball);
    }
    Move3 move = {.ball = takeOff(world, ball)};
    Vec3 velocity = move.ball.velocity;
    (void)velocity;

    /* TODO: fall at velocity.y. Unless that is negative, snap down by one skin. */

    /* TODO: walk at velocity.x and velocity.z, in strides. Snap down after each stride that began
     * on a floor. */

    /* TODO: velocity.y becomes 0 on a floor, and under a ceiling if the ball was going up. */
    return move;
}
