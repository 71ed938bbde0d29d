/* Walls that move, for the suites of steps 12, 18 and 19. */
#ifndef KIT_MOVERS_H
#define KIT_MOVERS_H

#include "kit/shapes/ramps.h"

#define STILL ((Vec2){0, 0})

/* A wall that starts the frame here, as it is once advanceMovers has run. */
static inline Wall after(double dt, Wall start, Vec2 velocity) {
    return movingAt(shiftWall(start, along(STILL, velocity, dt)), velocity);
}

static inline World worldOf(const Wall *walls, size_t count, const Wall *movers,
                            size_t moverCount) {
    World world = rampWorld(walls, count);
    world.movers = movers;
    world.moverCount = moverCount;
    return world;
}

/* showWorld, for a call in which the movers have just moved for dt seconds. */
static inline void showMovers(const World *world, double dt) {
    showWorld(world);
    if (world->moverCount > 0) {
        calledMore("\n(a mover is listed and drawn where it ends the frame)");
    }
    for (size_t i = 0; i < world->moverCount && i < WALLS_SHOWN; i++) {
        const Wall *mover = &world->movers[i];
        if (!mover->corners) {
            Vec2 move = along(STILL, mover->velocity, dt);
            drawArrow(AS_GUIDE, along(centreOf(mover->box), move, -1), move, NULL);
        }
    }
}

#endif
