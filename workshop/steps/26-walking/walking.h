/* Step 26: find the ground, and walk along it. Every world here is from withPlatformRules, and its
 * movers stand still where they are. */
#ifndef STEP_WALKING_H
#define STEP_WALKING_H

#include "19-stairs/stairs.h"
#include "gaps.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The floor that holds the body up: the firstContact of a drop of one skin, if that is a floor.
 * Otherwise a miss.
 *
 * A body that is going up (velocity.y < 0) must be right on that floor: the drop's safeFraction,
 * times the skin, is then at most settings.minMove. A floor that it only flies past is a miss. */
Contact findGround(const World *world, Body body);

/* Tries to put the box on top of a stair. The box stands on the ground, and a wall within one skin
 * blocks it. `direction` is 1 if that wall is on the right, and -1 if it is on the left.
 *
 * The answer is true if the wall leads up to a floor that is at most settings.stepHeight above the
 * ground, and the box fits there, even with no skin. The wall may be upright, or slanted or rounded
 * over a width of up to three times stepHeight. The box then stands past that floor's edge, by at
 * most two skins plus a tenth of stepHeight. It is one skin above the floor if there is room.
 *
 * The answer is false, and the box is unchanged, if there is no such floor or no room on the way.
 * For a wider wall, or a floor that is too high by less than four skins, either answer is right. */
bool climbStair(const World *world, Box *box, double direction);

/* Walks for dt seconds. `ground` is the hit that findGround gave for this body, velocity.y is not
 * negative, and canMove(body, dt) is true.
 *
 *   - The body goes fabs(velocity.x) * dt, measured along the ground. On stairs only x counts.
 *     It may be off by half of snapDistance at a crest, and by the length of one climb.
 *   - It follows the ground up what climbStair can climb, and down drops of up to
 *     settings.snapDistance. It ends at most one skin from the ground, with velocity.y 0 and
 *     the contact with that ground added.
 *   - It enters a doorway that squeezePast can line it up with.
 *   - Any other wall or ceiling stops it. That contact is added, and velocity.x becomes 0.
 *   - If it stands still or is stopped, and squeezePast lines it up with a shaft in its ground,
 *     it keeps its velocity.y and is no longer onFloor.
 *   - Where the ground ends, the time that is left is a moveOnSlopes at the body's velocity. */
Move walkOnGround(const World *world, Body body, Contact ground, double dt);

/* For step 26. A limit for the loop of one walk. However long the walk is, it must fit in this. */
#define MAX_STRIDES 256

/* For step 26. One move and then another, as one. It has the contacts and
 * flags of both, and the body and onFloor of the second. */
static inline Move joinMoves(Move first, Move second) {
    for (size_t i = 0; i < second.contactCount; i++) {
        addContact(&first, second.contacts[i]);
    }
    first.body = second.body;
    first.onFloor = second.onFloor;
    first.crushed = first.crushed || second.crushed;
    return first;
}

#ifdef __cplusplus
}
#endif

#endif
