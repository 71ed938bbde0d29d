/* Step 11: the skin. The lesson is README.md. Check with: make step=11-skin
 *
 * You may call dot, length, scale, slide, fmax, firstContact, shiftBox and addContact. skin.h has
 * the rules in full. */
#include "11-skin/skin.h"

/* The fraction of `move` that leaves the body one skin from the surface, measured along the normal.
 * It is never below 0. The move always points into the surface. */
double safeFraction(Vec2 move, Contact contact, double skin) {
    (void)move, (void)contact, (void)skin;
    /* TODO: return contact.time minus the time that the move needs to cross the skin. */
    return -1;
}

/* The velocity slid along the surface if it points into it, and otherwise unchanged. */
Vec2 clipVelocity(Vec2 velocity, Vec2 normal) {
    (void)normal;
    /* TODO: if the velocity points into the surface, slide it. Otherwise return it unchanged. */
    return velocity;
}

/* clipVelocity against contacts[0] to contacts[count - 1] in turn. There may be none. */
Vec2 clipEach(Vec2 velocity, const Contact *contacts, size_t count) {
    (void)contacts, (void)count;
    /* TODO: clip against the first contact. Then clip that result against the next, and so on. */
    return velocity;
}

/* Moves the body for dt seconds. The result has its new box, its new velocity and its contacts. */
Move moveBody(const World *world, Body body, double dt, Clip *clip) {
    (void)world, (void)clip;
    if (!canMove(body, dt)) {
        return stayPut(body); /* for example a NaN, which would spoil every later frame */
    }
    Move result = {.body = body};

    /* TODO: write the loop from the lesson. Change result.body, and do not change `body`:
     * every clip starts from body.velocity. */

    return result;
}
