/* Step 18: platforms. The lesson is README.md. Check with: make step=18-platforms
 *
 * You may call world->shape.nearest, withoutOneWays, moveOnSlopes, contactWith, earlier, shiftBox
 * and scale. platforms.h has the rules in full. */
#include "18-platforms/platforms.h"

/* Whether this contact with a one-way wall stops a body that starts its move at `body`. */
bool stopsAtOneWay(const World *world, Box body, Contact contact) {
    (void)world, (void)body, (void)contact;
    /* TODO: true only if the contact is a floor, and the body does not start inside contact.wall.
     */
    return true;
}

/* The box, lowered into the one-way platform that it stands on. A solid floor holds it up. */
Box dropThrough(const World *world, Box body) {
    (void)world;
    /* TODO: in the world withoutOneWays, move down by DROP_SKINS skins. */
    return body;
}

/* What the movers do to a body in one frame. advanceMovers has already moved them. */
Move ride(const World *world, Body body, double dt) {
    if (!canMove(body, dt)) {
        return stayPut(body);
    }
    Contact underfoot = {.hit = false};

    /* TODO: for each mover, shift the box by that mover's move, and sweep one skin down with
     * contactWith. Keep the earliest contact that is a floor in `underfoot`. */

    Body rider = {body.box, underfoot.hit ? underfoot.wall->velocity : (Vec2){0, 0}};
    Move result = moveAmongMovers(world, rider, dt, clipCrease);
    if (result.crushed) {
        /* A one-way platform gives way before the body does. */
        World solidOnly = withoutOneWays(world);
        result = moveAmongMovers(&solidOnly, rider, dt, clipCrease);
    }
    result.body.velocity = body.velocity;
    return result;
}
