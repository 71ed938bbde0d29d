/* Step 15: a box against a convex polygon, so that walls can slant. */
#ifndef STEP_SWEPT_POLYGON_H
#define STEP_SWEPT_POLYGON_H

#include "contacts.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The first touch of a moving box on a wall: a time in [0, 1], and the normal of that face.
 * For a box wall (corners is NULL) the answer is sweptAABB's. For a polygon or a segment:
 *
 *   - The move approaches a face if it takes more than ROUNDING off that face's gap (see faceOf).
 *   - A body that starts inside (nearestFace has a negative gap) hits that face at time 0 if it
 *     approaches it. Otherwise it misses.
 *   - Any other body is in front of some faces, or touches them. It hits when it has reached
 *     the last of those faces. It misses if it does not approach one of them, or if that time is
 *     more than 1. It also misses if it has come out in front of another face by that time.
 *
 * So touching is not overlapping: moving along a touched face or away from it is a miss, and moving
 * into it is a hit at time 0.
 *
 * Where the body reaches several faces at once, to within ROUNDING of gap, the normal is that of
 * the first in faceOf order: see laterFaceEntry. A move that only grazes a corner, or ends within
 * rounding of a face, may count as a hit or as a miss. */
Hit sweptPolygon(Box body, Vec2 move, const Wall *wall);

/* The later of the latest entry so far, which may be a miss, and the next one. On a tie the latest
 * stays, which makes the tip of a ramp a slope and not a wall.
 *
 * Rounding makes equal times differ, and more for a short move than for a long one. So this
 * asks how far the body still is from the next face, when it reaches the latest. */
static inline Hit laterFaceEntry(Hit latest, Hit next, Vec2 move) {
    double approach = -(move.x * next.normal.x + move.y * next.normal.y);
    double gapLeft = (next.time - latest.time) * approach;
    return !latest.hit || gapLeft > ROUNDING ? next : latest;
}

/* A box among boxes, polygons and segments. */
static inline Shape polygonShape(void) {
    Shape shape = {sweptPolygon, nearestFace};
    return shape;
}

#ifdef __cplusplus
}
#endif

#endif
