/* Step 21: three dimensions. The lesson is README.md. Check with: make step=21-three-d
 *
 * You may call surfaceOf, hypot, fmax, and everything in given/engine/space.h: add3, sub3, scale3,
 * dot3, length3, normalize3, cross3, goesIntoAny3 and addContact3. threeD.h has the rules. */
#include "21-three-d/threeD.h"

/* v without its part along the unit normal, whichever way v points. */
Vec3 slide3(Vec3 v, Vec3 normal) {
    (void)normal;
    /* TODO: step 09's slide, with one more axis. */
    return v;
}

/* Of all the velocities that go into none of the surfaces, the one nearest to `velocity`. */
Vec3 clipCrease3(Vec3 velocity, const Contact3 *contacts, size_t count) {
    (void)velocity, (void)contacts, (void)count;
    Vec3 best = {0, 0, 0};

    /* TODO: try the velocity itself, its slide along each surface, and its part along the crease of
     * each pair. Keep the fastest that goes into none of the surfaces. */

    return best;
}

/* Moves the ball for dt seconds: step 11's loop. */
Move3 moveBall(const World3 *world, Ball ball, double dt) {
    if (!canMove3(ball, dt)) {
        return stayPut3(ball);
    }
    Settings settings = world->settings;
    Move3 result = {.ball = ball};
    double timeLeft = dt;
    for (int i = 0; i < settings.iterations; i++) {
        Vec3 move = scale3(result.ball.velocity, timeLeft);
        if (length3(move) <= settings.minMove) {
            break;
        }
        Contact3 contact = firstContact3(world, result.ball, move);
        if (!contact.hit) {
            result.ball.centre = add3(result.ball.centre, move);
            break;
        }

        /* TODO: advance by the safe fraction of the move. The time left loses the same fraction. */

        /* TODO: set contact.surface from the normal as seen from the side, and add the contact. */

        /* TODO: clip the ball's first velocity, ball.velocity, against all the contacts so far. */
    }
    return result;
}
