/* The storage behind step 22: an endless grid in several sizes, kept in a hash table. */
#ifndef GRID_H
#define GRID_H

#include "contacts.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRID_LEVELS 32

/* Cells further out than this are all the same cell, so that none overflows a long long. */
#define FURTHEST_CELL 1e15

/* Ends a bucket's list. */
#define NO_WALL UINT32_MAX

typedef struct {
    int level;
    long long column, row;
} Cell;

typedef struct {
    /* The side of a cell on each level. Each is twice the one before; the last holds any wall. */
    double sides[GRID_LEVELS];
    /* The furthest that a wall on each level sticks out of its cell, to the right or downwards.
     * It is at most about one side, and next to nothing for tiles that line up with the cells. */
    double overhang[GRID_LEVELS];
    int levels[GRID_LEVELS]; /* the levels that have walls, levelCount of them */
    int levelCount;
    uint32_t *next; /* next[i] is the wall after wall i in its bucket, or NO_WALL */
    uint32_t *buckets;
    size_t bucketMask;
    uint32_t *marks; /* marks[i] is the gridMark of wall i, as it was filed */
    size_t capacity; /* how many walls `next` and `marks` have room for */
} Grid;

/* An empty grid with room for walls 0 to count - 1, whose smallest cells have this side.
 * NULL if the side is not a positive, finite number, or if memory runs out. */
Grid *newGrid(size_t count, double cellSize);

/* Frees world->broadPhase, which may be NULL, and goes back to sweepWalls. */
void freeGrid(World *world);

/* Shifts one of world->walls, and files it where it now is, if the world has a grid. It costs the
 * same among any number of walls. The wall jumps there: only a mover pushes and carries bodies. */
void moveWallInGrid(World *world, Wall *wall, Vec2 by);

/* Internal: floor(), without the call. */
static inline long long roundDownToCell(double cells) {
    if (cells >= 0 && cells < FURTHEST_CELL) {
        return (long long)cells;
    }
    if (!(fabs(cells) < FURTHEST_CELL)) {
        return (long long)copysign(FURTHEST_CELL, cells);
    }
    long long whole = (long long)cells;
    return whole - (cells < (double)whole);
}

/* For step 22. The cell of this level that holds the point. */
static inline Cell cellAt(const Grid *grid, int level, Vec2 point) {
    double side = grid->sides[level];
    Cell cell = {level, roundDownToCell(point.x / side), roundDownToCell(point.y / side)};
    return cell;
}

/* For step 22. How many cells the rectangle with these corner cells has.
 * It is a double because it may be huge. */
static inline double cellCount(Cell first, Cell last) {
    return (double)(last.column - first.column + 1) * (double)(last.row - first.row + 1);
}

/* Internal: the hash of a cell. Each band of 8 rows starts at a scattered place. Within a band,
 * cells that are near each other get buckets that are near each other, which is faster to read. */
static inline size_t bucketOf(const Grid *grid, Cell cell) {
    uint64_t row = (uint64_t)cell.row;
    uint64_t band = (row / 8 * GRID_LEVELS + (uint64_t)cell.level) * 0x9E3779B97F4A7C15U >> 32;
    return (size_t)(band + (uint64_t)cell.column * 8 + row % 8) & grid->bucketMask;
}

/* For step 22. Puts wall number i, which has this box, in a cell. A wall
 * can be in one cell only. */
void fileWall(Grid *grid, Cell cell, size_t i, Box box);

/* Internal: a wall's level, and a checksum of its box, in one number. */
uint32_t gridMark(int level, Box box);
static inline int levelInMark(const Grid *grid, size_t i) {
    return (int)(grid->marks[i] % GRID_LEVELS);
}

/* Internal: refuses a world that has not as many walls as its grid, or in which one of these has
 * moved: those filed at the place, and SPOT_CHECK more, chosen by a random number. */
#define SPOT_CHECK 32
void spotCheckGrid(const World *world, Vec2 place, uint32_t chance);

/* Internal: refuses a world whose walls are not the ones that were filed in its grid. It sees a
 * change of their number at once. It sees a moved wall at once among SPOT_CHECK walls or fewer.
 * Far walls are slow to read, so in a bigger world fewer calls make a spot check: down to one in
 * 512. The engine keeps no state, so the random number is a hash of the place. */
static inline void checkGridIsFresh(const World *world, Box place) {
    Vec2 corner = {place.x + place.w, place.y + place.h};
    union {
        double value;
        uint64_t digits;
    } sum = {corner.x + 0.7 * corner.y};
    uint32_t chance = (uint32_t)((sum.digits ^ sum.digits >> 32) * 0x9E3779B97F4A7C15U >> 32);
    uint64_t longestOdds = (uint64_t)512 * SPOT_CHECK;
    uint64_t odds = world->count < longestOdds ? world->count : longestOdds;
    if ((chance * odds >> 32) < SPOT_CHECK ||
        world->count != ((const Grid *)world->broadPhase)->capacity) {
        spotCheckGrid(world, corner, chance);
    }
}

/* For step 22. The first wall in the cell's bucket, or NO_WALL. Cells
 * share buckets, so the list has all of this cell's walls and now and then some from far away. */
static inline size_t firstInBucket(const Grid *grid, Cell cell) {
    return grid->buckets[bucketOf(grid, cell)];
}

#ifdef __cplusplus
}
#endif

#endif
