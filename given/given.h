/* Finished code that you may call. A step can use anything listed above its own number. */
#ifndef GIVEN_H
#define GIVEN_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A position, a move or a direction. y points down. */
typedef struct {
    double x, y;
} Vec2;

/* x, y is the top-left corner. */
typedef struct {
    double x, y, w, h;
} Box;

/* A first contact: when, as a fraction of the move, and which way the wall faces. */
typedef struct {
    bool hit;
    double time;
    Vec2 normal;
} Hit;

/* The times at which something goes into a slab and comes out, as fractions of its move. */
typedef struct {
    double entry, exit;
} SlabTimes;

/* Where a move ended, and the fraction of it that a wall cut off. */
typedef struct {
    Vec2 position;
    double timeLeft;
} StopResult;

/* The fraction of a move by which step 10 stops short of a wall. */
#define EPSILON 1e-3

/* 01-vectors */
Vec2 add(Vec2 a, Vec2 b);
Vec2 sub(Vec2 a, Vec2 b);
Vec2 scale(Vec2 v, double s);

/* 02-dot */
double dot(Vec2 a, Vec2 b);
double length(Vec2 v);
Vec2 normalize(Vec2 v);

/* 03-motion */
Vec2 moveInFrame(Vec2 velocity, double seconds);
Vec2 walkVelocity(Vec2 input, double speed);

/* 04-overlap */
bool overlaps(Box a, Box b);

/* 05-slab */
SlabTimes timesInSlab(double start, double move, double low, double high);

/* For step 06. internal/contactRules.c has the reason. */
double laterEntryTime(double entryX, double entryY);

/* 06-ray-box */
Hit rayAgainstBox(Vec2 origin, Vec2 move, Box box);

/* For step 07. internal/contactRules.c has the reasons. */
Vec2 snapPointToFaces(Vec2 point, Box box);
bool isPointWithin(Vec2 point, Box box);
Hit hitFromWithin(Vec2 point, Vec2 move, Box box);

/* 07-swept-aabb */
Hit sweptAABB(Box box, Vec2 move, Box wall);

/* 08-leftover */
Hit firstWallHit(Box box, Vec2 move, const Box *walls, size_t count);
StopResult moveAndStop(Box box, Vec2 move, const Box *walls, size_t count);

/* 09-slide */
Vec2 slide(Vec2 v, Vec2 normal);

#ifdef __cplusplus
}
#endif

#endif
