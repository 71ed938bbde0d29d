/* Step 26: walking. The lesson is README.md. Check with: make step=26-walking
 *
 * You may call firstContact, safeFraction, shiftBox, scale, add, hasRoom, squeezePast, snapDown,
 * addContact, moveOnSlopes and joinMoves. walking.h has the rules in full. */
#include "26-walking/walking.h"

/* The floor that holds the body up, or a miss. */
Contact findGround(const World *world, Body body) {
    (void)world, (void)body;
    /* TODO: sweep one skin down. Only a floor counts. A rising body has a stricter rule. */
    return (Contact){.hit = false};
}

/* Puts the box on top of the stair that blocks it, and returns whether it could. */
bool climbStair(const World *world, Box *box, double direction) {
    (void)world, (void)box, (void)direction;
    /* TODO: measure the stair from above. Then go exactly that high, if there is room. */
    return false;
}

/* Spends the frame's distance along the ground. */
Move walkOnGround(const World *world, Body body, Contact ground, double dt) {
    (void)world, (void)ground, (void)dt;
    /* TODO: take strides along the ground until the distance is spent, a wall stops the body, or
     * the ground ends. The lesson adds one rule at a time, and so can you. */
    return (Move){.body = body};
}
