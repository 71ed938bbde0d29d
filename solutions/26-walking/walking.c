#include "26-walking/walking.h"

/* The longest stride that keeps the ground within snapDistance, in a walk of this
 * distance. A very long walk gets longer strides, so that it ends. */
static double longestStride(const World *world, double distance) {
    double angle = world->settings.maxSlopeAngle;
    double share = angle > 60 ? cos(angle * RADIANS_PER_DEGREE) : 0.5;
    double longest = share * world->settings.snapDistance;
    return longest > 0 ? fmax(longest, 4 * distance / MAX_STRIDES) : distance;
}

#define MAX_FEELS 64

Contact findGround(const World *world, Body body) {
    Vec2 drop = {0, world->settings.skin};
    Contact ground = firstContact(world, body.box, drop);
    ground.hit = ground.hit && ground.surface == SURFACE_FLOOR;
    if (ground.hit && body.velocity.y < 0) {
        ground.hit = drop.y * safeFraction(drop, ground, drop.y) <= world->settings.minMove;
    }
    return ground;
}

/* What a copy of the box meets, when it is dropped from this far ahead and this far up. */
static Contact feelDown(const World *world, Box box, double ahead, double height) {
    return firstContact(world, shiftBox(box, (Vec2){ahead, -height}), (Vec2){0, height});
}

bool climbStair(const World *world, Box *box, double direction) {
    double skin = world->settings.skin;
    double highest = world->settings.stepHeight + STAIR_SKINS * skin;

    /* Feel a little further ahead each time, until the steep part ends. */
    Vec2 across = {direction * 1.5 * skin, 0};
    Contact tread = feelDown(world, *box, across.x, highest);
    for (int feels = 1; feels < MAX_FEELS && tread.hit && tread.surface == SURFACE_WALL; feels++) {
        across.x += direction * highest / 16;
        tread = feelDown(world, *box, across.x, highest);
    }
    if (!tread.hit || tread.surface != SURFACE_FLOOR || tread.time >= 1) {
        return false;
    }

    /* Rise only as high as the tread, so that a low doorway is no obstacle. */
    Vec2 up = {0, -highest * (1 - tread.time)};
    if (!hasRoom(world, *box, up) || !hasRoom(world, shiftBox(*box, up), across)) {
        return false;
    }
    *box = shiftBox(*box, add(up, across));
    box->y -= hasRoom(world, *box, (Vec2){0, -skin}) ? skin : 0;
    return true;
}

/* For a walk that a wall blocks, with `left` still to go and `done` behind it. The answer is what
 * is left afterwards. */
static double climbOrStop(const World *world, Move *move, Contact wall, double left, double done) {
    Box top = move->body.box;
    if (!climbStair(world, &top, copysign(1, move->body.velocity.x))) {
        addContact(move, wall);
        move->body.velocity.x = 0;
        return 0;
    }
    /* A slanted kerb is crossed all at once. If that is too far for this frame, the next frame
     * crosses it, and so overshoots less. */
    double run = fabs(top.x - move->body.box.x);
    if (run <= left + world->settings.skin || done <= world->settings.minMove) {
        move->body.box = top;
    }
    return left - run;
}

/* Puts the box back on the ground after a stride. The answer is that ground, or a miss. */
static Contact followGround(const World *world, Box *box) {
    double reach = world->settings.snapDistance + world->settings.skin;
    Move snapped = snapDown(world, (Move){.body.box = *box}, reach);
    *box = snapped.body.box;
    return snapped.onFloor ? snapped.contacts[0] : (Contact){.hit = false};
}

Move walkOnGround(const World *world, Body body, Contact ground, double dt) {
    const Settings *settings = &world->settings;
    double distance = fabs(body.velocity.x) * dt;
    double left = distance;
    Move move = {.body = body};
    Box *box = &move.body.box;

    /* Just past the top corner of a slope, a drop of one skin finds that corner, which is level.
     * A longer drop finds the slope. */
    if (ground.normal.x == 0 && ground.wall && ground.wall->corners) {
        Contact slope = followGround(world, box);
        ground = slope.hit ? slope : ground;
    }
    for (int i = 0; i < MAX_STRIDES; i++) {
        double size = fmin(left, longestStride(world, distance));
        Vec2 stride =
            scale((Vec2){-ground.normal.y, ground.normal.x}, copysign(size, body.velocity.x));
        Contact contact = firstContact(world, *box, stride);
        double fraction = contact.hit ? safeFraction(stride, contact, settings->skin) : 1;
        *box = shiftBox(*box, scale(stride, fraction));
        left -= size * fraction;

        if (contact.hit && contact.surface == SURFACE_FLOOR) {
            ground = contact;
            continue;
        }
        if (contact.hit && size * fraction <= settings->minMove &&
            !squeezePast(world, box, contact)) {
            left = climbOrStop(world, &move, contact, left, distance - left);
        }
        ground = followGround(world, box);
        if (!ground.hit || left <= settings->minMove) {
            break;
        }
    }

    bool hasStopped = move.body.velocity.x == 0;
    if (!ground.hit || (hasStopped && squeezePast(world, box, ground))) {
        double timeLeft = distance > 0 ? dt * fmax(left, 0) / distance : dt;
        return joinMoves(move, moveOnSlopes(world, move.body, timeLeft));
    }
    addContact(&move, ground);
    move.body.velocity.y = 0;
    return move;
}
