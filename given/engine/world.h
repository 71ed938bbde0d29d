/* What the engine of steps 11 to 28 is made of: a world, a body, and the report of one move. */
#ifndef WORLD_H
#define WORLD_H

#include "walls.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The defaults suit a world measured in pixels, with bodies 10 to 50 units tall. */
typedef struct {
    double skin;          /* 0.01: the gap kept from every surface; must be more than minMove */
    int iterations;       /* 3: the most sweeps in one move */
    double minMove;       /* 1e-6: a move of this length or less is not made */
    double maxSlopeAngle; /* 50: the steepest floor, in degrees, from 0 to below 90 */
    double stepHeight;    /* 4: the tallest stair that a character walks up */
    double snapDistance;  /* 8: the longest drop that a character follows without falling */
} Settings;

/* The velocity is in units a second. */
typedef struct {
    Box box;
    Vec2 velocity;
} Body;

typedef enum { SURFACE_WALL, SURFACE_FLOOR, SURFACE_CEILING } Surface;

/* A Hit that knows more. Of a miss, only `hit` means anything. */
typedef struct {
    bool hit;
    double time; /* when the body would touch; over 1 if the move only ends within a skin of it */
    Vec2 normal;
    Surface surface;
    const Wall *wall; /* which one, and so how fast it moves; NULL for a tile */
} Contact;

#define MAX_CONTACTS 8

/* What happened in one move. Add to it with addContact, which keeps the flags in step. */
typedef struct {
    Body body; /* the new position, and the velocity to keep for the next frame */
    bool onFloor, onWall, onCeiling;
    bool crushed;                   /* step 12 */
    Contact contacts[MAX_CONTACTS]; /* oldest first */
    size_t contactCount;
} Move;

/* How a body meets one wall: boxShape, polygonShape (step 15) or circleShape (step 20). */
typedef struct {
    /* The first touch of the moving body on the wall. */
    Hit (*sweep)(Box body, Vec2 move, const Wall *wall);
    /* The gap between the body and the wall, with its normal. It is negative if the two overlap. */
    Face (*nearest)(Box body, const Wall *wall);
} Shape;

typedef struct World World;

/* Finds the first contact with world->walls: sweepWalls, or sweepGrid (step 22). */
typedef Contact Sweep(const World *world, Box body, Vec2 move);

/* What is left of a velocity after these contacts: clipEach (step 11), clipCrease (16) or
 * clipSlopes (17). */
typedef Vec2 Clip(Vec2 velocity, const Contact *contacts, size_t count);

/* For step 18. By how many skins dropThrough lowers a body. It is enough to get inside even
 * a slanted platform. */
#define DROP_SKINS 8

/* A world only points at its walls, so a copy with other settings or rules costs nothing. */
struct World {
    const Wall *walls; /* these never move */
    size_t count;
    const Wall *movers; /* these may: step 12 */
    size_t moverCount;
    Settings settings;
    Shape shape;
    Sweep *sweep;
    void *broadPhase; /* whatever `sweep` needs to find walls quickly */
    Surface (*surfaceOf)(Vec2 normal, double maxSlopeAngle);
    /* Asked about each contact with a one-way wall (step 18). If NULL, none stops a body. */
    bool (*stopsAt)(const World *world, Box body, Contact contact);
    Layers layers;       /* it meets only walls and movers on one of these: LAYER_SOLID at first */
    bool skipsOneWays;   /* set by withoutOneWays */
    const Wall *skipped; /* set by withoutWall */
};

/* Whether the wall counts in this world: it is on one of the world's layers, and is not skipped. */
static inline bool meetsWall(const World *world, const Wall *wall) {
    return layersMeet(world->layers, wall->layers) && wall != world->skipped &&
           !(wall->oneWay && world->skipsOneWays);
}

/* The settings that a new world has. */
Settings defaultSettings(void);

/* Internal: refuses settings that are out of their ranges. moveBody and moveCharacter call it. */
void checkSettings(const Settings *settings);

/* Internal: the settings, checked, with stepHeight and snapDistance cut down for a small body. The
 * defaults are in pixels, and in metres they would lift a player onto a house. */
Settings fitSettings(Settings settings, double bodyHeight);

/* A world with the default settings and no movers, using sweepWalls and levelSurface. */
World makeWorld(const Wall *walls, size_t count, Shape shape);

/* A copy of the world that has only the walls that never move. */
World withoutMovers(const World *world);

/* A copy of the world in which one-way walls stop nothing, not even a ray. */
World withoutOneWays(const World *world);

/* A copy of the world that skips this one wall or mover, in place of any that it skipped before. */
World withoutWall(const World *world, const Wall *wall);

/* A copy of the world that meets these layers and no others. */
World withLayers(const World *world, Layers layers);

/* The walls and then the movers as one list: i is below count + moverCount. */
const Wall *wallAt(const World *world, size_t i);

/* Only a level surface is a floor or a ceiling, whatever the angle. Step 17 does better. */
Surface levelSurface(Vec2 normal, double maxSlopeAngle);

/* False if dt is negative, or if any number is NaN or infinite or the move's length would be.
 * A size that is negative or NaN stops the program with a message. */
bool canMove(Body body, double dt);

/* The answer to a move that cannot be made: the same box, no velocity and no contacts. */
Move stayPut(Body body);

/* Sets the flag for the contact's surface and puts it at the end of the list, unless the last one
 * there has the same wall and normal. A full list forgets its oldest. */
void addContact(Move *move, Contact contact);

/* Whether the velocity points into any of these surfaces, by more than ROUNDING. */
bool goesIntoAny(Vec2 velocity, const Contact *contacts, size_t count);

/* sweptAABB against the wall's box. */
static inline Hit sweptBounds(Box body, Vec2 move, const Wall *wall) {
    return sweptAABB(body, move, wall->box);
}

/* A box among boxes. A polygon is solid out to its `box`. */
static inline Shape boxShape(void) {
    Shape shape = {sweptBounds, nearestFace};
    return shape;
}

#ifdef __cplusplus
}
#endif

#endif
