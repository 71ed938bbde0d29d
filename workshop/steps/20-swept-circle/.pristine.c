/* Step 20: a round body. The lesson is README.md. Check with: make step=20-swept-circle
 *
 * You may call add, sub, scale, dot, length, normalize, wallCorner, makeFace and shiftBox.
 * sweptCircle.h has the rules in full. */
#include "20-swept-circle/sweptCircle.h"

/* The point of the segment from a to b that is closest to `point`. a and b may be the same. */
Vec2 closestOnSegment(Vec2 point, Vec2 a, Vec2 b) {
    (void)point, (void)b;
    /* TODO: measure how far along the segment the point is, and keep that between its two ends. */
    return a;
}

/* The gap between the circle and the wall's outline, and the normal from there to its centre. */
Face nearestToCircle(Box body, const Wall *wall) {
    double radius = body.w / 2;
    Vec2 centre = {body.x + radius, body.y + radius};
    Face nearest = {.gap = INFINITY};
    for (size_t i = 0; i < wall->cornerCount; i++) {
        /* The side's ends as seen from the centre, which is then (0, 0). Small numbers keep the
         * normal exact far from the world's origin. */
        Vec2 a = sub(wallCorner(wall, i), centre);
        Vec2 b = sub(wallCorner(wall, i + 1), centre);
        (void)a, (void)b;

        /* TODO: find the gap to this side. If it is the smallest so far, keep its makeFace. */
    }
    return nearest;
}

/* The first time, from 0 to 1, at which the circle touches the wall and is heading into it. */
Hit sweptCircle(Box body, Vec2 move, const Wall *wall) {
    (void)body, (void)move, (void)wall;
    /* TODO: at most MAX_ADVANCES times, measure the gap and advance by as much as is safe. The
     * lesson has an outline of the loop. */
    return (Hit){.hit = false};
}
