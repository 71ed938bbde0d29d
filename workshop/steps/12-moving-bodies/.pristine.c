/* Step 12: moving bodies. The lesson is README.md. Check with: make step=12-moving-bodies
 *
 * You may call add, sub, scale, dot, clipVelocity, shiftBox, shiftWall, contactWith and earlier.
 * movingBodies.h has the rules in full. */
#include "12-moving-bodies/movingBodies.h"

/* Moves each of movers[0] to movers[count - 1] at its own velocity for dt seconds. */
void advanceMovers(Wall *movers, size_t count, double dt) {
    (void)movers, (void)count, (void)dt;
    /* TODO: shiftWall returns a shifted copy of a wall. */
}

/* The first contact with world->movers of a body that starts at `from` and travels by `move`.
 * The movers are already where they end the frame. */
Contact firstMover(const World *world, Box from, Vec2 move, double dt) {
    (void)world, (void)from, (void)move, (void)dt;
    /* TODO: for each mover, call contactWith with the start and the move as that mover sees them.
     * Keep the earliest contact. */
    return (Contact){.hit = false};
}

/* The velocity of a body after it meets a mover. */
static Vec2 velocityAfter(Vec2 velocity, Contact contact) {
    (void)contact;
    /* TODO: clip the velocity as the mover sees it. The mover is contact.wall. */
    return velocity;
}

/* A body has travelled by `move` in dt seconds, as if the mover of this contact were not there.
 * Returns the push along the normal that puts it one skin in front of that surface. */
static Vec2 pushFor(Vec2 move, Contact contact, double dt, double skin) {
    (void)move, (void)contact, (void)dt, (void)skin;
    /* TODO: find how deep the body has gone since contact.time, as the mover sees it. */
    return (Vec2){0, 0};
}

/* Do not change this function. It works when the functions above it are right. */
Move moveAmongMovers(const World *world, Body body, double dt, Clip *clip) {
    if (!canMove(body, dt)) {
        return stayPut(body);
    }
    World still = withoutMovers(world);
    Move result = moveBody(&still, body, dt, clip);
    Vec2 move = travel(body.box, result.body.box);
    Contact contact = firstMover(world, body.box, move, dt);

    for (int i = 0; i < MAX_SHOVES && contact.hit; i++) {
        addContact(&result, contact);
        result.body.velocity = velocityAfter(result.body.velocity, contact);

        /* The push is a one-second move of its own, so that a wall can stop it. */
        Body pushed = {result.body.box, pushFor(move, contact, dt, world->settings.skin)};
        result.body.box = moveBody(&still, pushed, 1, clip).body.box;

        move = travel(body.box, result.body.box);
        contact = firstMover(world, body.box, move, dt);
    }
    result.crushed = contact.hit && contact.time < 1;
    return result;
}
