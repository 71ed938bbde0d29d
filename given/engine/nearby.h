/* For step 23. The walls near a ray or a box, one at a time. */
#ifndef NEARBY_H
#define NEARBY_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Half the width of a ray: too little to see, and more than ROUNDING. */
#define RAY_RADIUS 1e-8

/* A search that is under way. Only `until` is yours to change. */
typedef struct {
    double until; /* how much of a ray is still of interest: a time, 1 at first */

    const World *world;
    const Grid *grid;
    Box area;              /* the box, or the one around the ray */
    size_t listed;         /* the next wall that is tried without the grid */
    size_t inBucket;       /* the next wall of this cell */
    Cell first, last, now; /* the rectangle of cells in hand, and the place in it */
    double cellsLeft;      /* after so many, trying every wall is quicker */
    int levelsDone;

    bool isRay, isSteep;
    Vec2 origin, move;
    double margin;
    long long strips[GRID_LEVELS]; /* the next column, or row if it is steep, on each level */
} Search;

/* Each starts a search of the world's walls and movers, on all layers. `grid` is the world's, or
 * NULL. A number that is NaN or infinite is refused, and so is a negative size. */
Search searchAlongRay(const World *world, const Grid *grid, Vec2 origin, Vec2 move);
Search searchAroundBox(const World *world, const Grid *grid, Box box);

/* The number of the next wall to try, for wallAt, or NO_WALL when there are no more.
 *
 * Around a box, every wall whose own box meets it comes up exactly once. Along a ray, every wall
 * that it could hit by the time `until` comes up, the near ones mostly before the far ones. */
size_t nextWall(Search *search);

/* For a ray that starts in a wall or on its outline: a hit at time 0 on the nearest face, or a miss
 * if it starts on a face and heads out through it. nearby.c has the reason. */
Hit rayFromWithin(Vec2 origin, Vec2 move, const Wall *wall);

#ifdef __cplusplus
}
#endif

#endif
