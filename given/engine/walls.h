/* Walls of any convex shape, and how far a box is from one. */
#ifndef WALLS_H
#define WALLS_H

#include "badInput.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A gap, or a motion towards a surface, that is this small is rounding and counts as zero. */
#define ROUNDING 1e-9

/* A set of layers, one bit each. Those between LAYER_SOLID and LAYER_OFF are the game's to name.
 * A set that was never filled in, and so is 0, means LAYER_SOLID. */
typedef uint32_t Layers;
enum {
    LAYER_SOLID = 1,
    LAYER_OFF = 1 << 30, /* nothing meets a wall that has it: an open door, a broken brick */
    ALL_LAYERS = LAYER_OFF - 1
};

/* Internal: whether a wall on the layers `its` shares a layer with `wanted`, and is not off. */
static inline bool layersMeet(Layers wanted, Layers its) {
    Layers solid = LAYER_SOLID;
    return !(its & LAYER_OFF) && ((wanted ? wanted : solid) & (its ? its : solid));
}

/* Make one with boxWall or polygonWall, then set `velocity`, `oneWay`, `layers` or `tag` if it
 * needs them. The last three may change at any time, under a grid too. */
typedef struct {
    Box box;             /* the wall itself, or the smallest box around its corners */
    const Vec2 *corners; /* NULL for a box; read them with wallCorner, which knows a box too */
    size_t cornerCount;  /* 4 for a box */
    Vec2 shift;          /* how far the wall has travelled since it was made */
    Vec2 velocity;       /* only for a world's movers: step 12 */
    bool oneWay;         /* step 18 */
    bool clockwise;      /* the order of the corners, as seen with y pointing down */
    Layers layers;       /* which it is on: LAYER_SOLID at first */
    int tag;             /* the game's own, to tell what was hit; the engine never reads it */
} Wall;

/* One side of a wall, seen from a body: its outward unit normal, and how far the body is in front
 * of it. The gap is negative when any part of the body is behind it. */
typedef struct {
    Vec2 normal;
    double gap;
} Face;

/* For step 20. A gap within ROUNDING of zero becomes exactly 0: the body
 * is touching, not inside. */
Face makeFace(Vec2 normal, double gap);

/* A solid wall that fills this box. */
Wall boxWall(Box box);

/* A convex polygon, in either winding; two corners make a thin segment. The corners are not
 * copied, so they must last as long as the wall. An outline with a dent is refused. */
Wall polygonWall(const Vec2 *corners, size_t count);

/* The box, moved by a vector. */
static inline Box shiftBox(Box box, Vec2 by) {
    box.x += by.x;
    box.y += by.y;
    return box;
}

/* The wall, moved by a vector. */
Wall shiftWall(Wall wall, Vec2 by);

/* The move that takes a box from one place to the other. */
Vec2 travel(Box from, Box to);

/* Corner i of wall->cornerCount, where it is now. i wraps round, so i + 1 is always the next. */
Vec2 wallCorner(const Wall *wall, size_t i);

/* A box overlaps a wall exactly when it is behind all of the wall's faces. They are a polygon's
 * slanted edges, then the top, bottom, left and right of wall->box; one may come up twice.
 * Each comes from makeFace. */
size_t faceCount(const Wall *wall);
Face faceOf(Box body, const Wall *wall, size_t i);

/* The face with the largest gap; of those within ROUNDING of each other, the first. If even this
 * gap is negative the body is inside the wall, and this face is its shortest way out. */
Face nearestFace(Box body, const Wall *wall);

/* Internal: whether the centre of the body is inside the wall, or on its outline. */
bool holdsCentre(const Wall *wall, Box body);

#ifdef __cplusplus
}
#endif

#endif
