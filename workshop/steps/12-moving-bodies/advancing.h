/* A long list of movers, and checking one call to advanceMovers. Only suite.c uses this. */
#ifndef STEP_MOVING_BODIES_ADVANCING_H
#define STEP_MOVING_BODIES_ADVANCING_H

#include "12-moving-bodies/movingBodies.h"
#include "kit/shapes/movers.h"

static inline void checkAdvance(const Wall *before, size_t count, double dt) {
    static Wall room[LONG_LIST];
    Wall *movers = room + LONG_LIST - count;
    for (size_t i = 0; i < count; i++) {
        movers[i] = before[i];
    }
    called("advanceMovers(count = %d, dt = %g)", (int)count, dt);
    tellWalls("movers", before, count);
    advanceMovers(movers, count, dt);
    for (size_t i = 0; i < count; i++) {
        Wall expected = after(dt, before[i], before[i].velocity);
        if (!withinVec(cornerOf(movers[i].box), cornerOf(expected.box), TOLERANCE)) {
            drawBox(AS_START, before[i].box, NULL);
            drawBox(AS_EXPECTED, expected.box, NULL);
            drawBox(AS_GOT, movers[i].box, NULL);
        }
        returned("movers[%d].box = %b", (int)i, movers[i].box);
        ck_assert_box_eq(movers[i].box, expected.box);
        returnedMore(",\nwith shift %v and velocity %v", movers[i].shift, movers[i].velocity);
        ck_assert_that(withinVec(movers[i].shift, expected.shift, TOLERANCE) &&
                           withinVec(movers[i].velocity, expected.velocity, 0),
                       "shift %v, which carries its corners, and velocity %v", expected.shift,
                       expected.velocity);
        ck_assert_that(movers[i].corners == expected.corners &&
                           movers[i].oneWay == expected.oneWay &&
                           movers[i].cornerCount == expected.cornerCount &&
                           movers[i].clockwise == expected.clockwise &&
                           movers[i].layers == expected.layers && movers[i].tag == expected.tag,
                       "the same kind of wall as before, with the same layers and tag");
    }
}

/* Posts to the right of BODY that have come 20 to the left. The nearest is listed last. */
static inline const Wall *manyMovers(void) {
    static Box posts[LONG_LIST];
    static Wall movers[LONG_LIST];
    fillLongList(posts);
    for (size_t i = 0; i < LONG_LIST; i++) {
        movers[i] = after(1, boxWall(posts[i]), vec(-20, 0));
    }
    return movers;
}

#endif
