/* Step 11: the loop that the rest of the engine is built on. */
#ifndef STEP_SKIN_H
#define STEP_SKIN_H

#include "contacts.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The fraction of `move` that leaves the body one skin from the contact's surface, measured along
 * the normal. It is 0 if the body is that close already: it never goes backwards.
 * The contact is one that firstContact found for this move, so the move does head into it. */
double safeFraction(Vec2 move, Contact contact, double skin);

/* The velocity slid along the surface if it points into it, and otherwise unchanged. */
Vec2 clipVelocity(Vec2 velocity, Vec2 normal);

/* A Clip: clipVelocity against each contact in turn, first to last. There may be none. */
Vec2 clipEach(Vec2 velocity, const Contact *contacts, size_t count);

/* Moves the body for dt seconds. If canMove(body, dt) is false, return stayPut(body): the body does
 * not move.
 *
 * At most world->settings.iterations times:
 *   1. The move is the current velocity times the time left. If its length is at most
 *      world->settings.minMove, stop.
 *   2. Find its firstContact. If there is none, take the whole move and stop.
 *   3. Take its safeFraction, which uses up the same fraction of the time left, and addContact.
 *   4. The current velocity becomes `clip` of the velocity that the body came with, against all
 *      the contacts so far.
 *
 * Time still left after that is dropped. The result holds the current velocity, in units a second.
 * So a zero move reports no contact and changes nothing, and with no walls the move is whole.
 *
 * The settings are in their ranges. It may begin with checkSettings, to catch a game's mistake. */
Move moveBody(const World *world, Body body, double dt, Clip *clip);

#ifdef __cplusplus
}
#endif

#endif
