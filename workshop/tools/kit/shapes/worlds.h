/* What the suites from step 11 on share: building walls and worlds, posing them, and showing
 * them. moves.h does the same for what comes out of a world. */
#ifndef KIT_WORLDS_H
#define KIT_WORLDS_H

#include "contacts.h"
#include "kit/shapes/boxes.h"

enum { MOST_CORNERS = 8, MANY_CORNERS = 100, WALLS_SHOWN = 4 };

/* ---- Building. ---- */

/* POLYGON({0, 0}, {40, -30}, {40, 0}). Its corners last until the end of the enclosing block. */
#define POLYGON(...)                                                                               \
    polygonWall((const Vec2[]){__VA_ARGS__}, COUNT_OF(((const Vec2[]){__VA_ARGS__})))

static inline Wall block(double x, double y, double w, double h) {
    return boxWall((Box){x, y, w, h});
}

static inline Wall movingAt(Wall wall, Vec2 velocity) {
    wall.velocity = velocity;
    return wall;
}

static inline Wall asOneWay(Wall wall) {
    wall.oneWay = true;
    return wall;
}

/* A convex polygon of 2 to 6 corners, in either winding. `corners` has room for MOST_CORNERS. */
static inline Wall anyPolygon(Vec2 *corners, double limit) {
    static const Vec2 RING[] = {{5, 0},  {4, 3},   {3, 4},   {0, 5},  {-3, 4}, {-4, 3},
                                {-5, 0}, {-4, -3}, {-3, -4}, {0, -5}, {3, -4}, {4, -3}};
    Box frame = anyBox(limit, 4);
    int count = anyWhole(2, 6);
    int place = anyWhole(0, 11);
    bool backwards = anyBool();
    for (int i = 0; i < count; i++) {
        Vec2 spoke = RING[place % 12];
        corners[backwards ? count - 1 - i : i] =
            vec(frame.x + spoke.x * frame.w, frame.y + spoke.y * frame.h);
        place += anyWhole(1, 11 / (count - 1) - (count == 2));
    }
    return polygonWall(corners, (size_t)count);
}

/* A disc around (0, 0) with MANY_CORNERS. The last of them is at (radius, 0). */
static inline Wall manySided(double radius) {
    static Vec2 corners[MANY_CORNERS];
    for (int i = 0; i < MANY_CORNERS; i++) {
        double angle = 2 * acos(-1) * (i + 1 - MANY_CORNERS) / MANY_CORNERS;
        corners[i] = vec(radius * cos(angle), radius * sin(angle));
    }
    return polygonWall(corners, MANY_CORNERS);
}

/* ---- Measuring. ---- */

/* The smallest gap to a wall that never moves and is not one-way. Negative inside one. */
static inline double clearance(const World *world, Box body) {
    double least = INFINITY;
    for (size_t i = 0; i < world->count; i++) {
        if (!world->walls[i].oneWay) {
            least = fmin(least, world->shape.nearest(body, &world->walls[i]).gap);
        }
    }
    return least;
}

/* ---- Posing. ---- */

static inline Body poseBody(Pose pose, Body body) {
    return (Body){poseBox(pose, body.box), poseVec(pose, body.velocity)};
}

/* `corners` has room for the wall's, and must last as long as the result. */
static inline Wall poseWall(Pose pose, const Wall *wall, Vec2 *corners) {
    Wall posed = boxWall(poseBox(pose, wall->box));
    if (wall->corners) {
        for (size_t i = 0; i < wall->cornerCount; i++) {
            corners[i] = posePoint(pose, wallCorner(wall, i));
        }
        posed = polygonWall(corners, wall->cornerCount);
    }
    posed.velocity = poseVec(pose, wall->velocity);
    posed.oneWay = wall->oneWay;
    posed.layers = wall->layers;
    return posed;
}

/* Where item i of a list is once the list is posed. */
static inline size_t poseIndex(Pose pose, size_t i, size_t count) {
    return pose.reversed ? count - 1 - i : i;
}

/* The list ends where `room` does, so that the sanitizer sees a read past the last wall. */
static inline const Wall *poseList(Pose pose, const Wall *walls, size_t count, Wall *room,
                                   Vec2 (*corners)[MOST_CORNERS]) {
    Wall *posed = room + MOST_WALLS - count;
    for (size_t i = 0; i < count; i++) {
        posed[poseIndex(pose, i, count)] = poseWall(pose, &walls[i], corners[i]);
    }
    return posed;
}

/* For up to MOST_WALLS walls and as many movers. The result lasts until the next call. */
static inline const World *poseWorld(Pose pose, const World *world) {
    static Wall walls[MOST_WALLS];
    static Wall movers[MOST_WALLS];
    static Vec2 corners[2][MOST_WALLS][MOST_CORNERS];
    static World posed;
    posed = *world;
    posed.walls = poseList(pose, world->walls, world->count, walls, corners[0]);
    posed.movers = poseList(pose, world->movers, world->moverCount, movers, corners[1]);
    return &posed;
}

/* ---- Telling. Each of these continues the text that called() began. ---- */

/* Of the three lowest bits. A suite whose lesson names them puts those names here. */
static const char *layerNames[] = {"LAYER_SOLID", "2", "4"};

/* As C would spell the set. */
static inline const char *layersInWords(Layers layers) {
    const char *words = "";
    for (size_t bit = 0; bit < 32; bit++) {
        if (layers >> bit & 1) {
            words = labelled(*words ? "%s | %s" : "%s%s", words,
                             bit < COUNT_OF(layerNames) ? layerNames[bit]
                                                        : labelled("1 << %d", (int)bit));
        }
    }
    return *words ? words : layerNames[0];
}

static inline void tellWall(const Wall *wall) {
    if (wall->cornerCount > MOST_CORNERS) {
        calledMore("polygon of %d corners, within %b", (int)wall->cornerCount, wall->box);
    } else if (wall->corners) {
        calledMore(wall->cornerCount == 2 ? "segment" : "polygon");
        for (size_t i = 0; i < wall->cornerCount; i++) {
            calledMore(" %v", wallCorner(wall, i));
        }
    } else {
        calledMore("box %b", wall->box);
    }
    if (wall->oneWay) {
        calledMore(" one-way");
    }
    if (wall->layers & LAYER_OFF) {
        calledMore(" with LAYER_OFF");
    } else if (wall->layers > LAYER_SOLID) {
        calledMore(" on layers %s", layersInWords(wall->layers));
    }
    if (wall->velocity.x != 0 || wall->velocity.y != 0) {
        calledMore(" moving at %v", wall->velocity);
    }
}

static inline void tellWalls(const char *name, const Wall *walls, size_t count) {
    for (size_t i = 0; i < count && i < WALLS_SHOWN; i++) {
        calledMore("\n%s[%d] = ", name, (int)i);
        tellWall(&walls[i]);
    }
    if (count > WALLS_SHOWN) {
        calledMore(", and %d more", (int)(count - WALLS_SHOWN));
    }
}

/* Only those that are not the default. */
static inline void tellSettings(Settings settings) {
    Settings usual = defaultSettings();
    const struct {
        const char *name;
        double value, usual;
    } all[] = {{"skin", settings.skin, usual.skin},
               {"iterations", settings.iterations, usual.iterations},
               {"minMove", settings.minMove, usual.minMove},
               {"maxSlopeAngle", settings.maxSlopeAngle, usual.maxSlopeAngle},
               {"stepHeight", settings.stepHeight, usual.stepHeight},
               {"snapDistance", settings.snapDistance, usual.snapDistance}};
    const char *before = "\nsettings: ";
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (all[i].value != all[i].usual) {
            calledMore("%s%s = %g", before, all[i].name, all[i].value);
            before = ", ";
        }
    }
}

/* ---- Drawing. ---- */

static inline void drawWall(Role role, const Wall *wall, const char *label) {
    Vec2 corners[SHAPE_MAX_POINTS];
    size_t count = wall->cornerCount < SHAPE_MAX_POINTS ? wall->cornerCount : SHAPE_MAX_POINTS;
    for (size_t i = 0; i < count; i++) {
        corners[i] = wallCorner(wall, i * wall->cornerCount / count);
    }
    if (count == 2) {
        drawLine(role, corners[0], corners[1], label);
    } else {
        drawPolygon(role, corners, count, label);
    }
}

static inline void drawWorld(const World *world) {
    for (size_t i = 0; i < world->moverCount; i++) {
        drawWall(AS_OTHER, &world->movers[i], NULL);
    }
    for (size_t i = 0; i < world->count && i < PICTURE_MAX_SHAPES; i++) {
        drawWall(world->walls[i].oneWay ? AS_OTHER : AS_WALL, &world->walls[i], NULL);
    }
}

/* After called(): lists and draws the walls and movers, with any unusual layers and settings. */
static inline void showWorld(const World *world) {
    if (world->count + world->moverCount == 0) {
        calledMore("\nno walls");
    }
    tellWalls("walls", world->walls, world->count);
    tellWalls("movers", world->movers, world->moverCount);
    if (world->layers > LAYER_SOLID) {
        calledMore("\nworld->layers = %s", layersInWords(world->layers));
    }
    for (size_t i = 0; i < world->count + world->moverCount && i < MOST_WALLS; i++) {
        bool isMover = i >= world->count;
        if (!meetsWall(world, wallAt(world, i))) {
            calledMore("\n%s[%d] is on no layer that the world meets", isMover ? "movers" : "walls",
                       (int)(isMover ? i - world->count : i));
        }
    }
    tellSettings(world->settings);
    drawWorld(world);
}

#endif
