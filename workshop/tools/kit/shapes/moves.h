/* Showing and checking a Contact or a Move, for the suites of steps 11 to 22.
 *
 *     static Move tryMove(const World *world, Body body, double dt) {
 *         calledToMove("moveBody", body, dt);
 *         showWorld(world);
 *         return returnedMove(moveBody(world, body, dt, clipEach));
 *     }
 *
 *     checkMoveEveryWay(tryMove, &world, body, 1, endsAt(vec(10, 4.99), vec(10, 0), ON_FLOOR)); */
#ifndef KIT_MOVES_H
#define KIT_MOVES_H

#include "kit/shapes/worlds.h"

#include <string.h>

/* Looser than TOLERANCE, since a move adds up several roundings; far tighter than any skin. */
#define MOVE_TOLERANCE 1e-7

/* ---- Contacts. ---- */

/* A contact for a Clip, which needs no more than this. */
static inline Contact touching(Vec2 normal, Surface surface) {
    return (Contact){.hit = true, .normal = normal, .surface = surface};
}

enum { MANY_CONTACTS = 100 };

/* Up to MANY_CONTACTS of them, ending where their array does. They last until the next call. */
static inline const Contact *touchingAll(const Vec2 *normals, size_t count) {
    static Contact room[MANY_CONTACTS];
    Contact *contacts = room + MANY_CONTACTS - count;
    for (size_t i = 0; i < count; i++) {
        contacts[i] = touching(normals[i], levelSurface(normals[i], 0));
    }
    return contacts;
}

static inline Hit hitOf(Contact contact) {
    return (Hit){contact.hit, contact.time, contact.normal};
}

static inline const char *surfaceName(Surface surface) {
    if (surface == SURFACE_FLOOR || surface == SURFACE_CEILING) {
        return surface == SURFACE_FLOOR ? "SURFACE_FLOOR" : "SURFACE_CEILING";
    }
    return surface == SURFACE_WALL ? "SURFACE_WALL" : "no Surface";
}

/* "walls[2]" or "movers[0]". It never follows the pointer, which may be a learner's wild one. */
static inline const char *wallName(const World *world, const Wall *wall) {
    for (size_t i = 0; wall && i < world->count + world->moverCount; i++) {
        if (wallAt(world, i) == wall) {
            return i < world->count ? labelled("walls[%d]", (int)i)
                                    : labelled("movers[%d]", (int)(i - world->count));
        }
    }
    return wall ? "a wall that is not in the world's arrays, such as a local copy" : "no wall";
}

static inline Contact returnedContact(const World *world, Contact got) {
    returned(got.hit ? "%h, on %s" : "%h", hitOf(got), wallName(world, got.hit ? got.wall : NULL));
    return got;
}

/* Of a miss, only `hit` is compared. `surface` never is. */
static inline void assertContact(const World *world, Contact got, Hit hit, const Wall *wall) {
    bool same = within(got.time, hit.time, MOVE_TOLERANCE) &&
                withinVec(got.normal, hit.normal, TOLERANCE) && got.wall == wall;
    ck_assert_that(got.hit == hit.hit && (!hit.hit || same), hit.hit ? "%h, on %s" : "%h", hit,
                   wallName(world, wall));
}

/* Each surface is a line through the origin, with its normal. The velocity arrives there. */
static inline void drawClip(Vec2 velocity, const Contact *contacts, size_t count) {
    double size = length(velocity) > 0 ? length(velocity) : 1;
    for (size_t i = 0; i < count; i++) {
        Vec2 normal = contacts[i].normal;
        Vec2 reach = {normal.y * size, -normal.x * size};
        drawLine(AS_WALL, along(vec(0, 0), reach, -1), reach, NULL);
        drawArrow(AS_NORMAL, vec(0, 0), along(vec(0, 0), normal, size / 3), NULL);
    }
    drawArrow(AS_MOVE, along(vec(0, 0), velocity, -1), velocity, NULL);
}

/* Tells and draws a call to a Clip. */
static inline void calledToClip(const char *name, Vec2 velocity, const Contact *contacts,
                                size_t count) {
    called("%s(velocity = %v, count = %d)", name, velocity, (int)count);
    if (count > MAX_CONTACTS) {
        const Contact ends[] = {contacts[0], contacts[count - 1]};
        calledMore("\nnormals: %v first, and %v last", ends[0].normal, ends[1].normal);
        drawClip(velocity, ends, 2);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        calledMore(i == 0  ? "\nnormals: %v"
                   : i % 2 ? ", %v"
                           : ",\n         %v",
                   contacts[i].normal);
    }
    drawClip(velocity, contacts, count);
}

static inline Vec2 returnedVelocity(Vec2 got) {
    returned("%v", got);
    drawArrow(AS_GOT, vec(0, 0), got, NULL);
    return got;
}

static inline void assertVelocity(Vec2 got, Vec2 expected) {
    drawArrow(AS_EXPECTED, vec(0, 0), expected, NULL);
    ck_assert_vec_eq(got, expected);
}

/* ---- Moves. ---- */

enum { IN_THE_AIR = 0, ON_FLOOR = 1, ON_WALL = 2, ON_CEILING = 4, CRUSHED = 8, ANY_SURFACE = 16 };

/* What a move should come to. With ANY_SURFACE, onFloor, onWall and onCeiling are not compared. */
typedef struct {
    Vec2 corner, velocity;
    int flags;
} Outcome;

static inline Outcome endsAt(Vec2 corner, Vec2 velocity, int flags) {
    return (Outcome){corner, velocity, flags};
}

static inline int flagsOf(Move move) {
    return (move.onFloor ? ON_FLOOR : 0) | (move.onWall ? ON_WALL : 0) |
           (move.onCeiling ? ON_CEILING : 0) | (move.crushed ? CRUSHED : 0);
}

static inline const char *flagNames(int flags) {
    static const char *const NAMES[] = {"",
                                        ", onFloor",
                                        ", onWall",
                                        ", onFloor, onWall",
                                        ", onCeiling",
                                        ", onFloor, onCeiling",
                                        ", onWall, onCeiling",
                                        ", onFloor, onWall, onCeiling"};
    return NAMES[flags & (ON_FLOOR | ON_WALL | ON_CEILING)];
}

/* Begins the record of a call that moves a body. Follow it with showWorld. */
static inline void calledToMove(const char *name, Body body, double dt) {
    called("%s(box = %b, velocity = %v, dt = %g)", name, body.box, body.velocity, dt);
    drawBox(AS_START, body.box, NULL);
    drawArrow(AS_MOVE, centreOf(body.box), along(vec(0, 0), body.velocity, dt), NULL);
}

static inline Move returnedMove(Move got) {
    returned("at %v, velocity %v%s%s", cornerOf(got.body.box), got.body.velocity,
             flagNames(flagsOf(got)), got.crushed ? ", crushed" : "");
    drawBox(AS_GOT, got.body.box, NULL);
    return got;
}

/* `box` gives the size, which a move never changes. */
static inline void assertMove(Move got, Box box, Outcome end) {
    int compared = end.flags & ANY_SURFACE ? CRUSHED : ~0;
    drawBox(AS_EXPECTED, boxAt(box, end.corner), NULL);
    ck_assert_that(withinVec(cornerOf(got.body.box), end.corner, MOVE_TOLERANCE) &&
                       withinVec(got.body.velocity, end.velocity, MOVE_TOLERANCE) &&
                       (flagsOf(got) & compared) == (end.flags & compared),
                   "at %v, velocity %v%s%s", end.corner, end.velocity,
                   flagNames(end.flags & compared), end.flags & CRUSHED ? ", crushed" : "");
    ck_assert_that(got.body.box.w == box.w && got.body.box.h == box.h,
                   "a box that is still %g by %g, not %g by %g", box.w, box.h, got.body.box.w,
                   got.body.box.h);
}

/* A wrong answer's contactCount may be too large, so this never reads past the array. */
static inline bool hasContactWith(Move move, const Wall *wall) {
    for (size_t i = 0; i < move.contactCount && i < MAX_CONTACTS; i++) {
        if (move.contacts[i].wall == wall) {
            return true;
        }
    }
    return false;
}

/* The move's contacts, oldest first, by their normals. */
static inline void assertNormals(Move got, const Vec2 *normals, size_t count) {
    ck_assert_that(got.contactCount == count, "a contactCount of %d, not %g", (int)count,
                   (double)got.contactCount);
    for (size_t i = 0; i < count; i++) {
        ck_assert_that(got.contacts[i].hit &&
                           withinVec(got.contacts[i].normal, normals[i], TOLERANCE),
                       "contacts[%d] to be a hit with normal %v, not %h", (int)i, normals[i],
                       hitOf(got.contacts[i]));
    }
}

/* A floor is no floor once the case is turned over, so such a pose leaves the surfaces free. */
static inline Outcome poseOutcome(Pose pose, Box box, Outcome end) {
    return endsAt(cornerOf(poseBox(pose, boxAt(box, end.corner))), poseVec(pose, end.velocity),
                  end.flags | (isUpright(pose) || end.flags == IN_THE_AIR ? 0 : ANY_SURFACE));
}

/* Records and draws the call, then makes it. */
typedef Move TryMove(const World *world, Body body, double dt);

static inline Move checkMove(Pose pose, TryMove *tryMove, const World *world, Body body, double dt,
                             Outcome end) {
    Body posed = poseBody(pose, body);
    Move got = tryMove(poseWorld(pose, world), posed, dt);
    assertMove(got, posed.box, poseOutcome(pose, body.box, end));
    return got;
}

static inline void checkMoveEveryWay(TryMove *tryMove, const World *world, Body body, double dt,
                                     Outcome end) {
    FOR_EACH_POSE (pose) {
        checkMove(pose, tryMove, world, body, dt, end);
    }
}

/* For rules that know which way is down. */
static inline void checkMoveUpright(TryMove *tryMove, const World *world, Body body, double dt,
                                    Outcome end) {
    FOR_EACH_POSE (pose) {
        if (isUpright(pose)) {
            checkMove(pose, tryMove, world, body, dt, end);
        }
    }
}

/* The moves that canMove refuses must come back as stayPut gives them. */
static inline void checkStaysPut(TryMove *tryMove, const World *world, Box box) {
    const struct {
        Vec2 velocity;
        double dt;
    } refused[] = {{{3, 4}, -1},  {{NAN, 4}, 1},      {{3, INFINITY}, 1},
                   {{3, 4}, NAN}, {{3, 4}, INFINITY}, {{1e200, 4}, 1}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        Move got = tryMove(world, (Body){box, refused[i].velocity}, refused[i].dt);
        assertMove(got, box, endsAt(cornerOf(box), vec(0, 0), IN_THE_AIR));
        assertNormals(got, NULL, 0);
    }
}

/* ---- Showing what a loop did on each pass. ---- */

/* Only what the steps change in their copies of a world, where it makes a difference. */
static inline void describeWorld(const World *world) {
    bool hasOneWay = false;
    int movers = 0;
    for (size_t i = 0; i < world->count + world->moverCount && i < MOST_WALLS; i++) {
        const Wall *wall = wallAt(world, i);
        hasOneWay |= wall->oneWay;
        movers += i >= world->count && wall != world->skipped;
    }
    passedMore("world");
    if (movers > 0) {
        passedMore(movers == 1 ? " [1 mover]" : " [%d movers]", movers);
    }
    if (hasOneWay && world->stopsAt) {
        passedMore(" [platform rules]");
    }
    if (hasOneWay && world->skipsOneWays) {
        passedMore(" [no one-way walls]");
    }
    if (world->layers > LAYER_SOLID) {
        passedMore(" [layers %s]", layersInWords(world->layers));
    }
}

/* For showCallsTo: the engine's own types. */
static inline bool describeEngine(const char *type, const void *value) {
    if (strcmp(type, "Contact") == 0) {
        passedMore("%h", hitOf(*(const Contact *)value));
    } else if (strcmp(type, "const World *") == 0) {
        describeWorld(*(const World *const *)value);
    } else if (strcmp(type, "Face") == 0) {
        const Face *face = value;
        passedMore("gap %g, normal %v", face->gap, face->normal);
    } else if (strcmp(type, "Body") == 0) {
        const Body *body = value;
        passedMore("{at %v, velocity %v}", cornerOf(body->box), body->velocity);
    } else if (strcmp(type, "Move") == 0) {
        const Move *move = value;
        passedMore("{at %v, velocity %v%s%s}", cornerOf(move->body.box), move->body.velocity,
                   flagNames(flagsOf(*move)), move->crushed ? ", crushed" : "");
    } else {
        return false;
    }
    return true;
}

/* As a world's `sweep`, this lists each call of firstContact. */
static inline Contact shownSweep(const World *world, Box body, Vec2 move) {
    Contact contact = sweepWalls(world, body, move);
    passed("firstContact from %v by %v gave %h", cornerOf(body), move, hitOf(contact));
    return contact;
}

#endif
