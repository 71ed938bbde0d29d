/* Step 17: slopes. The lesson is README.md. Check with: make step=17-slopes
 *
 * You may call cos, scale, goesIntoAny, clipCrease and moveBody. slopes.h has the rules in full. */
#include "17-slopes/slopes.h"

/* A floor, a ceiling or a wall, by the angle between the unit normal and straight up or down. */
Surface surfaceOf(Vec2 normal, double maxSlopeAngle) {
    (void)normal, (void)maxSlopeAngle;
    /* TODO: compare the normal with the cosine of the limit, minus SLOPE_SLACK. */
    return SURFACE_WALL;
}

/* What is left of a walker's velocity after these contacts. */
Vec2 clipSlopes(Vec2 velocity, const Contact *contacts, size_t count) {
    /* TODO: if velocity.x points into any wall, make it 0. */

    /* TODO: if there are floors, return a walk along one of them that goes into no contact, or
     * (0, 0) if there is no such walk. */

    return clipCrease(velocity, contacts, count);
}

/* Moves a walker for dt seconds. The velocity in the result is the one to keep. */
Move moveOnSlopes(const World *world, Body body, double dt) {
    World sloped = *world;
    sloped.surfaceOf = surfaceOf;
    Move result = moveBody(&sloped, body, dt, clipSlopes);

    /* TODO: compare velocity.x before and after the move. If the sign is the same, keep the old x.
     * Otherwise x is 0. Do the same for y. After a floor, y is always 0. After a ceiling, a
     * negative y becomes 0. */

    return result;
}
