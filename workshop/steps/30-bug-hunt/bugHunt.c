/* Step 30: three controllers that run, but are wrong. The lesson has the players' complaints, and
 * bugHunt.h says what each controller should do. Change as much as you like.
 *
 * You may call firstWallHit, moveAndSlide, firstContact, hasRoom, withPlatformRules,
 * moveOneStride, shiftBox, shiftWall, advanceMovers and moveCharacter. */
#include "30-bug-hunt/bugHunt.h"

#define GRAVITY 1000.0
#define HOPPER_SPEED 120.0
#define JUMP_SPEED 300.0
#define WALK_SPEED 60.0

/* moveAndSlide stops a little before a wall, so a wall that is this near counts as touched. */
#define NEAR 0.05

Body moveHopper(Body body, double run, bool jump, const Box *walls, size_t count, double dt) {
    bool onFloor = firstWallHit(body.box, (Vec2){0, NEAR}, walls, count).hit;
    body.velocity.x = run * HOPPER_SPEED;
    if (jump && onFloor) {
        body.velocity.y = -JUMP_SPEED;
    }
    body.velocity.y += GRAVITY * dt;

    Vec2 end = moveAndSlide(body.box, scale(body.velocity, dt), walls, count);
    body.box.x = end.x;
    body.box.y = end.y;
    return body;
}

Body moveCrawler(const World *world, Body body, double run, bool crouch, double dt) {
    body.velocity.x = run * WALK_SPEED;
    body.velocity.y += GRAVITY * dt;
    Move move = moveOneStride(world, (Move){.body = body}, dt);
    body = move.body;

    double height = crouch || move.onCeiling ? CROUCHING_HEIGHT : STANDING_HEIGHT;
    body.box.y += body.box.h - height;
    body.box.h = height;
    return body;
}

Body moveRider(const World *world, Shuttle *shuttle, Body body, double run, double dt) {
    Wall *deck = &shuttle->deck;
    Vec2 ahead = sub(shuttle->to, (Vec2){deck->box.x, deck->box.y});
    deck->velocity = scale(normalize(ahead), shuttle->speed);
    advanceMovers(deck, 1, dt);
    if (length(ahead) <= shuttle->speed * dt) {
        Vec2 end = shuttle->to;
        *deck = shiftWall(*deck, sub(end, (Vec2){deck->box.x, deck->box.y}));
        shuttle->to = shuttle->from;
        shuttle->from = end;
    }

    World withDeck = *world;
    withDeck.movers = deck;
    withDeck.moverCount = 1;
    body.velocity.x = run * WALK_SPEED;
    body.velocity.y += GRAVITY * dt;
    return moveCharacter(&withDeck, body, dt).body;
}
