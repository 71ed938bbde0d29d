/* Step 23: what a ray hits and what a box overlaps, with nothing moved. */
#ifndef STEP_QUERIES_H
#define STEP_QUERIES_H

#include "17-slopes/slopes.h"
#include "22-broad-phase/broadPhase.h"
#include "nearby.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Where the ray from `origin` to origin + move first meets the wall, whatever its layers.
 *
 * The ray's tip is a box that reaches RAY_RADIUS from its middle on every side. If the tip starts
 * inside the wall (nearestFace has a negative gap), the answer is rayFromWithin's. Otherwise it is
 * sweptPolygon's, for the tip. */
Hit rayAgainstWall(Vec2 origin, Vec2 move, const Wall *wall);

/* The first thing on a ray: of the walls and movers that the world meets (see meetsWall), the one
 * whose rayAgainstWall has the smallest time. On an exact tie, any of them. The contact's surface
 * is surfaceOf its normal. A one-way wall that the world meets stops a ray from every side.
 * A hit at the very end of the ray, at time 1, may count as a miss.
 *
 * It allocates nothing. With a grid it looks only near the ray, and not far past the first hit. */
Contact castRay(const World *world, Vec2 origin, Vec2 move);

/* How many of the walls and movers that the world meets (see meetsWall) overlap the box: those
 * whose nearestFace has a negative gap. Touching is not overlapping.
 *
 * Their numbers, for wallAt, go in `found`: each once, in any order, and `capacity` of them at
 * most. The answer counts those that did not fit too. `found` may be NULL if capacity is 0.
 *
 * It allocates nothing. With a grid it looks only near the box. */
size_t findOverlaps(const World *world, Box box, size_t *found, size_t capacity);

/* For step 23. The world's grid, or NULL if it has none. */
static inline const Grid *gridOf(const World *world) {
    return world->sweep == sweepGrid ? (const Grid *)world->broadPhase : NULL;
}

#ifdef __cplusplus
}
#endif

#endif
