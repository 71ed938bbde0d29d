/* Step 22: the broad phase. The lesson is README.md. Check with: make step=22-broad-phase
 *
 * You may call cellAt, cellCount, fileWall and firstInBucket from given/internal/grid.h, and
 * contactWith, earlier and sweepWalls. broadPhase.h has the rules in full. */
#include "22-broad-phase/broadPhase.h"

/* The one cell in which a wall with this box is filed. */
Cell cellFor(const Grid *grid, Box wall) {
    (void)grid, (void)wall;
    /* TODO: find the lowest level that the wall fits, and the cell there of its top-left corner. */
    return (Cell){.level = 0, .column = 0, .row = 0};
}

/* Files the world's walls in a new grid, and makes the world sweep with it. */
bool useGrid(World *world, double cellSize) {
    Grid *grid = newGrid(world->count, cellSize);
    if (!grid) {
        return false;
    }

    /* TODO: file each of world->walls in its cell. */

    world->broadPhase = grid;
    world->sweep = sweepGrid;
    return true;
}

/* The same answer as sweepWalls, from looking only in the cells near the move. */
Contact sweepGrid(const World *world, Box body, Vec2 move) {
    const Grid *grid = world->broadPhase;
    Box reach = reachOf(world, body, move);
    Contact first = {.hit = false};
    for (int used = 0; used < grid->levelCount; used++) {
        int level = grid->levels[used];
        (void)reach, (void)level;

        /* TODO: find the first and last cell of this level in which a wall that meets `reach` could
         * be filed. If that is more cells than there are walls, return sweepWalls's answer. */

        /* TODO: try each wall in the bucket of each of those cells, and keep the earliest contact.
         */
    }
    return first;
}
