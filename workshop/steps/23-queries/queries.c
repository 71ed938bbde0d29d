/* Step 23: queries. The lesson is README.md. Check with: make step=23-queries
 *
 * You may call nearestFace, sweptPolygon, surfaceOf, wallAt, meetsWall and gridOf, and
 * searchAroundBox, nextWall and rayFromWithin from given/engine/nearby.h.
 * queries.h has the rules in full. */
#include "23-queries/queries.h"

/* Where the ray from `origin` to origin + move first meets the wall. */
Hit rayAgainstWall(Vec2 origin, Vec2 move, const Wall *wall) {
    (void)origin, (void)move, (void)wall;
    /* TODO: make the ray's tip. If it starts inside the wall, return what rayFromWithin
     * gives. Otherwise sweep the tip. */
    return (Hit){.hit = false};
}

/* The first thing on a ray, among the walls and movers that the world meets. */
Contact castRay(const World *world, Vec2 origin, Vec2 move) {
    Contact first = {.hit = false};
    Search search = searchAlongRay(world, gridOf(world), origin, move);
    for (size_t i = nextWall(&search); i != NO_WALL; i = nextWall(&search)) {
        /* TODO: if the world meets wall number i, and the ray hits it before `first`, make a
         * contact of that hit, and set search.until to the hit's time. */
    }
    return first;
}

/* How many walls and movers overlap the box. Their numbers go in `found`, which has room for
 * `capacity` of them. */
size_t findOverlaps(const World *world, Box box, size_t *found, size_t capacity) {
    (void)world, (void)box, (void)found, (void)capacity;
    /* TODO: go through a searchAroundBox. Count each wall that the world meets and the box
     * overlaps, and put its number in `found` while there is room. */
    return 0;
}
