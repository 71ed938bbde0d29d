/* Step 28: the character. The lesson is README.md. Check with: make step=28-character
 *
 * You may call findGround, walkOnGround, moveInAir, leavePlatform, landOnPlatform, ride,
 * firstMover, earlier, addContact, joinMoves, shiftBox, scale, dot, canMove, stayPut,
 * moveAmongMovers, clipCrease, withoutMovers, withoutOneWays, withoutWall, withOnlyMover,
 * withCharacterRules and world->shape.nearest. moveCharacter.h has the rules in full. */
#include "28-character/moveCharacter.h"

/* The floor that held the body up when the frame began, or a miss. */
Contact findSupport(const World *world, Body body, double dt) {
    (void)world, (void)body, (void)dt;
    /* TODO: a floor that stands still, if there is one. Otherwise the nearest floor that moves. */
    return (Contact){.hit = false};
}

/* What the movers do to a body that stands on still ground. */
Move giveWay(const World *world, Body body, Contact ground, double dt) {
    (void)world, (void)ground, (void)dt;
    /* TODO: walk away from a mover that pushes with a wall. Then let the movers push. */
    return (Move){.body = body};
}

/* One frame of a character. Add gravity to its velocity and call advanceMovers first. */
Move moveCharacter(const World *world, Body body, double dt) {
    (void)world, (void)dt;
    /* TODO: find the ground, then walk or fly. When that works, add the movers. */
    return (Move){.body = body};
}
