/* For the suite: making one query, with and without a grid, and showing it. */
#ifndef QUERIES_ASKING_H
#define QUERIES_ASKING_H

#include "23-queries/queries.h"
#include "kit/shapes/grids.h"
#include "kit/shapes/slants.h"

enum { COINS = 2, ENEMIES = 4 };

static inline Wall onLayers(Wall wall, Layers layers) {
    wall.layers = layers;
    return wall;
}

/* The world that is asked: as it is if cellSize is 0, and otherwise behind a grid. */
static inline World prepared(const World *world, double cellSize) {
    return cellSize > 0 ? withGrid(withCrowd(*world, cellSize), cellSize) : *world;
}

static inline void tellGrid(double cellSize) {
    if (cellSize > 0) {
        calledMore("\nand %d walls far away, in a grid of %g", CROWD, cellSize);
    }
}

static inline void drawRayHit(Role role, Vec2 origin, Vec2 move, Hit hit) {
    Vec2 point = along(origin, move, hit.hit ? hit.time : 1);
    drawPoint(role, point, NULL);
    if (hit.hit) {
        drawArrow(role, point, along(vec(0, 0), hit.normal, length(move) / 8), NULL);
    }
}

static inline Contact tryRay(const World *asked, const World *shown, Vec2 origin, Vec2 move) {
    called("castRay(origin = %v, move = %v)", origin, move);
    showWorld(shown);
    tellGrid(asked->broadPhase ? gridOf(asked)->sides[0] : 0);
    drawArrow(AS_MOVE, origin, move, NULL);
    Contact got = returnedContact(asked, castRay(asked, origin, move));
    drawRayHit(AS_GOT, origin, move, hitOf(got));
    return got;
}

/* A write past the end of `found` is seen by the sanitizer, or else in a spare place after it. */
#ifdef __has_feature
#define IS_SANITIZED __has_feature(address_sanitizer)
#else
#define IS_SANITIZED 0
#endif
#if IS_SANITIZED || defined(__SANITIZE_ADDRESS__)
enum { SPARE = 0 };
#else
enum { SPARE = 1 };
#endif

/* What findOverlaps gave. `isListed` is by wall number. */
typedef struct {
    size_t count;
    bool isListed[BIG_FIELD];
} Overlaps;

/* Also checks that the numbers written are those of walls, that none is there twice, and that no
 * more are written than there is room for. */
static inline const Overlaps *tryOverlaps(const World *asked, const World *shown, Box box,
                                          size_t capacity) {
    static size_t room[BIG_FIELD + SPARE];
    static Overlaps got;
    size_t *found = room + BIG_FIELD - capacity;
    for (size_t i = 0; i < capacity + SPARE; i++) {
        found[i] = NO_WALL;
    }
    called("findOverlaps(box = %b, capacity = %d)", box, (int)capacity);
    showWorld(shown);
    tellGrid(asked->broadPhase ? gridOf(asked)->sides[0] : 0);
    drawBox(AS_START, box, NULL);
    got = (Overlaps){.count = findOverlaps(asked, box, capacity ? found : NULL, capacity)};
    returned("a count of %g", (double)got.count);
    if (SPARE && found[capacity] != NO_WALL) {
        returnedMore(", and a number written in found[%d]", (int)capacity);
    }
    ck_assert_that(!SPARE || found[capacity] == NO_WALL, "nothing written in found[%d]",
                   (int)capacity);
    for (size_t i = 0; i < got.count && i < capacity; i++) {
        if (found[i] == NO_WALL) {
            returnedMore(", with nothing written in found[%d]", (int)i);
        }
        ck_assert_that(found[i] < asked->count + asked->moverCount && !got.isListed[found[i]],
                       "found[%d] to be the number of a wall that is not listed yet", (int)i);
        got.isListed[found[i]] = true;
        if (i < WALLS_SHOWN) {
            returnedMore("%s%s", i ? ", " : ": ", wallName(asked, wallAt(asked, found[i])));
            drawWall(AS_GOT, wallAt(asked, found[i]), NULL);
        }
    }
    return &got;
}

/* The tip is RAY_RADIUS ahead of the ray, which MOVE_TOLERANCE covers. */
static inline void checkRayOnce(Vec2 origin, Vec2 move, const Wall *wall, Hit expected) {
    called("rayAgainstWall(origin = %v, move = %v)\nwall = ", origin, move);
    tellWall(wall);
    drawWall(AS_WALL, wall, NULL);
    drawArrow(AS_MOVE, origin, move, NULL);
    drawRayHit(AS_EXPECTED, origin, move, expected);
    Hit got = rayAgainstWall(origin, move, wall);
    returned("%h", got);
    drawRayHit(AS_GOT, origin, move, got);
    bool same = within(got.time, expected.time, MOVE_TOLERANCE * (1 + 1 / length(move))) &&
                withinVec(got.normal, expected.normal, MOVE_TOLERANCE);
    ck_assert_that(got.hit == expected.hit && (!got.hit || same), "%h", expected);
}

static inline void checkRay(Vec2 origin, Vec2 move, Wall wall, Hit expected) {
    FOR_EACH_POSE (pose) {
        Vec2 corners[MOST_CORNERS];
        Wall posed = poseWall(pose, &wall, corners);
        checkRayOnce(posePoint(pose, origin), poseVec(pose, move), &posed, poseHit(pose, expected));
    }
}

#endif
