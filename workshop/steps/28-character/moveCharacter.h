/* Step 28: the whole character in one call. Call advanceMovers first: these functions see each
 * mover where it ends the frame. */
#ifndef STEP_MOVE_CHARACTER_H
#define STEP_MOVE_CHARACTER_H

#include "27-in-the-air/inTheAir.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The floor that held the body up dt seconds ago, when the frame began; or a miss. It is what
 * findGround gives for the walls, or for one mover where that mover was then.
 *
 * A floor that stands still wins over any that moves. Of several that move, `earlier` chooses.
 * The world is from withPlatformRules. */
Contact findSupport(const World *world, Body body, double dt);

/* What the movers do to a body that stands on `ground`, a floor that does not move. The world is
 * from withPlatformRules, and canMove(body, dt) is true.
 *
 * No mover carries the body. A mover that pushes it with a wall makes it walk, so it follows slopes
 * and stairs, and ends about one skin in front of that mover. The contact with that mover is added.
 * The body does not walk if the walk would end inside the mover, where the mover started.
 * After that, the movers push the body as they do in ride when it stands on no mover. That decides
 * any other push, and `crushed`.
 * The velocity in the result is the body's own, unchanged. */
Move giveWay(const World *world, Body body, Contact ground, double dt);

/* One frame of a box-shaped character, in withCharacterRules(world). Add gravity to its velocity
 * first. If canMove(body, dt) is false, return stayPut(body): the body does not move.
 *
 *   - The movers act first: by giveWay if the body's support stands still, and otherwise by ride.
 *   - Then a body that has ground and is not going up walks. Any other body moves in the air.
 *   - A body that had no support has ground only if a floor has pushed it up, and the body is not
 *     rising faster than that floor. It has then landed, and stops rising.
 *   - A body that loses its support gets leavePlatform, and one that gains a support gets
 *     landOnPlatform. So on a mover the velocity is measured from that mover, and in the air from
 *     the world.
 *
 * The flags and contacts are those of both parts, but onFloor is that of the second. */
Move moveCharacter(const World *world, Body body, double dt);

/* For step 28. A copy of the world that has mover number i and nothing else. */
static inline World withOnlyMover(const World *world, size_t i) {
    World copy = *world;
    copy.count = 0;
    copy.sweep = sweepWalls;
    copy.movers = &world->movers[i];
    copy.moverCount = 1;
    return copy;
}

/* For step 28. It is withPlatformRules, with the settings checked and fitted
 * to a body of this size. */
static inline World withCharacterRules(const World *world, Box body) {
    World copy = withPlatformRules(world);
    copy.settings = fitSettings(world->settings, body.h);
    return copy;
}

#ifdef __cplusplus
}
#endif

#endif
