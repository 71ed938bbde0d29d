/* Seeing where a search looks and what it allocates, for the suites of steps 22 and 23. */
#ifndef KIT_GRIDS_H
#define KIT_GRIDS_H

#include "22-broad-phase/broadPhase.h"
#include "kit/shapes/moves.h"

#define SIDE 16.0

enum { CROWD = 100, FIELD_SIDE = 32, FIELD = FIELD_SIDE * FIELD_SIDE, BIG_FIELD = 3 * FIELD };

static inline void drawCell(Role role, const Grid *grid, Cell cell, const char *label) {
    if (cell.level >= 0 && cell.level < GRID_LEVELS) {
        double side = grid->sides[cell.level];
        drawBox(role, (Box){(double)cell.column * side, (double)cell.row * side, side, side},
                label);
    }
}

/* A copy of the world with the grid that useGrid makes for it, and nothing else changed. */
static inline World withGrid(World world, double cellSize) {
    World used = world;
    ck_assert_that(useGrid(&used, cellSize) && used.broadPhase, "a grid from useGrid");
    world.broadPhase = used.broadPhase;
    world.sweep = sweepGrid;
    return world;
}

/* A search among few walls may try them all, so a far-away crowd makes the grid do the work. The
 * result lasts until the next call. */
static inline World withCrowd(World world, double cellSize) {
    static Wall walls[MOST_WALLS + CROWD];
    const Wall far = block(0, -5000 * cellSize, 0, 0);
    for (size_t i = 0; i < world.count + CROWD; i++) {
        walls[i] = i < world.count ? world.walls[i] : far;
        walls[i].box.x += i < world.count ? 0 : cellSize * (double)i;
    }
    world.walls = walls;
    world.count += CROWD;
    return world;
}

/* Up to BIG_FIELD tiles, in rows of FIELD_SIDE from (0, 0). They last until the next call. */
static inline Wall *fieldOfTiles(int count) {
    static Wall walls[BIG_FIELD];
    const Wall tile = block(0, 0, SIDE, SIDE);
    for (int row = 0; row < count / FIELD_SIDE; row++) {
        for (int column = 0; column < FIELD_SIDE; column++) {
            Wall *wall = &walls[row * FIELD_SIDE + column];
            *wall = tile;
            wall->box.x = column * SIDE;
            wall->box.y = row * SIDE;
        }
    }
    return walls;
}

/* Moves a wall, and leaves it filed where it was. Only a search that looks there can find it, so
 * this shows where a search looks. */
static inline void moveUnfiled(const World *world, Wall *walls, size_t i, Box box) {
    Grid *grid = world->broadPhase;
    walls[i].box = box;
    grid->marks[i] = gridMark(levelInMark(grid, i), box);
}

/* Runs the search twice in the world with a grid. The first run is not measured, since the C
 * library may allocate once for itself. */
static inline void checkAllocatesNothing(World world, void (*search)(const World *world)) {
    world = withGrid(world, SIDE);
    search(&world);
    size_t before = heapInUse();
    search(&world);
    size_t after = heapInUse();
    freeGrid(&world);
    returned("%g more bytes in use after the second", (double)after - (double)before);
    ck_assert_that(after == before, "no more memory in use");
}

#endif
