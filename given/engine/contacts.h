/* Finding what a moving body meets first. */
#ifndef CONTACTS_H
#define CONTACTS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Internal: a move counts as head on if its angle to a slanted wall's normal is in this range, in
 * radians. Otherwise rounding alone would decide which way it slides. */
#define HEAD_ON_LEAST 1e-12
#define HEAD_ON_MOST 5e-8

/* Internal: the box that a body passes through, grown by a margin on every side. */
Box sweptArea(Box body, Vec2 move, double margin);

/* The box that a body passes through, with two skins to spare on the sides that it is heading for.
 * Only a wall whose box meets this one can give a contact. */
static inline Box reachOf(const World *world, Box body, Vec2 move) {
    double margin = 2 * (world->settings.skin + ROUNDING);
    double x = move.x == 0 ? 0 : fabs(move.x) + margin;
    double y = move.y == 0 ? 0 : fabs(move.y) + margin;
    Box reach = {body.x - (move.x < 0 ? x : 0), body.y - (move.y < 0 ? y : 0), body.w + x,
                 body.h + y};
    return reach;
}

/* Whether they overlap or touch. This rejects most walls, so it uses & to save branches. */
static inline bool boxesMeet(Box a, Box b) {
    int across = (int)(a.x <= b.x + b.w) & (int)(b.x <= a.x + a.w);
    int down = (int)(a.y <= b.y + b.h) & (int)(b.y <= a.y + a.h);
    return across & down;
}

/* Internal: a move of this `distance` comes `approach` nearer to a surface, and ends `gap` from it.
 * The answer is the time of its contact, which is at least 1, or 0 if it has none. The 3D sweep
 * uses this too. */
double nearMissTime(double gap, double approach, double distance, double skin);

/* contactWith, for a wall that is known to be in reach. */
Contact contactInReach(const World *world, const Box *body, Vec2 move, const Wall *wall);

/* The contact with one wall, standing still. There is one if the move heads into a surface by more
 * than ROUNDING, and either touches it (time 0 to 1) or ends facing it from under one skin away
 * (time over 1). The body is never made fatter, so it still fits a gap of exactly its size.
 * A tiny move that starts within a skin needs less than ROUNDING: see CREEP in contacts.c.
 * There is no contact with a wall that the world does not meet: see meetsWall. */
static inline Contact contactWith(const World *world, Box body, Vec2 move, const Wall *wall) {
    if (boxesMeet(reachOf(world, body, move), wall->box)) {
        return contactInReach(world, &body, move, wall);
    }
    Contact none = {false, 0, {0, 0}, SURFACE_WALL, NULL};
    return none;
}

/* The one that happens first. Any hit beats a miss, and of two at the same time the wall that is
 * earlier in its array wins, so the order of asking does not matter. A wall and a mover are in two
 * arrays, so either may win a tie between them. */
static inline Contact earlier(Contact a, Contact b) {
    if (b.hit && (!a.hit || b.time < a.time || (b.time == a.time && b.wall < a.wall))) {
        return b;
    }
    return a;
}

/* The first contact with world->walls, found by trying them all. */
Contact sweepWalls(const World *world, Box body, Vec2 move);

/* The first contact with anything: world->sweep, and the movers standing where they are. */
Contact firstContact(const World *world, Box body, Vec2 move);

/* Internal: the opposite of step 18's rule, for a world's stopsAt. A sweep down then finds a
 * one-way floor that the feet are inside. */
bool stopsFromInside(const World *world, Box body, Contact contact);

#ifdef __cplusplus
}
#endif

#endif
