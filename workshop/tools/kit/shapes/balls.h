/* Posing, showing and checking things in three dimensions, for the suites of steps 21 and 25. */
#ifndef KIT_BALLS_H
#define KIT_BALLS_H

#include "kit/shapes/moves.h"
#include "space.h"

/* In a pattern, and among its values. */
#define V3 "(%g, %g, %g)"
#define PARTS(v) (v).x, (v).y, (v).z

static inline Vec3 vec3(double x, double y, double z) {
    return (Vec3){x, y, z};
}

static inline Vec3 along3(Vec3 from, Vec3 move, double time) {
    return add3(from, scale3(move, time));
}

static inline bool within3(Vec3 got, Vec3 expected, double tolerance) {
    return within(got.x, expected.x, tolerance) && within(got.y, expected.y, tolerance) &&
           within(got.z, expected.z, tolerance);
}

static inline Vec3 anyVec3(double limit) {
    Vec2 v = anyVec(limit);
    return vec3(v.x, v.y, anyNumber(-limit, limit));
}

/* A side view, stood up in space with its x along this heading on the ground. */
static inline Vec3 standUp(Vec2 v, Vec2 heading) {
    return vec3(v.x * heading.x, v.y, v.x * heading.y);
}

static inline Vec3 anyUnit3(void) {
    Vec2 side = anyUnit();
    return standUp(side, anyUnit());
}

/* A pose acts on the ground, x and z, so down stays down. */
static inline Vec3 poseVec3(Pose pose, Vec3 v) {
    Vec2 ground = poseVec(pose, vec(v.x, v.z));
    return vec3(ground.x, v.y, ground.y);
}

static inline Vec3 posePoint3(Pose pose, Vec3 point) {
    Vec2 ground = posePoint(pose, vec(point.x, point.z));
    return vec3(ground.x, point.y, ground.y);
}

/* A wide triangle with this normal, `gap` from the ball. */
static inline Triangle planeFacing(Ball ball, Vec3 normal, double gap) {
    Vec3 foot = along3(ball.centre, normal, -ball.radius - gap);
    Vec3 level = fabs(normal.y) == 1 ? vec3(1, 0, 0) : normalize3(vec3(-normal.z, 0, normal.x));
    Vec3 across = cross3(normal, level);
    Vec3 base = along3(foot, across, -100);
    return (Triangle){along3(base, level, -200), along3(base, level, 200),
                      along3(foot, across, 200)};
}

static inline int flagsOf3(Move3 move) {
    return (move.onFloor ? ON_FLOOR : 0) | (move.onWall ? ON_WALL : 0) |
           (move.onCeiling ? ON_CEILING : 0);
}

static inline void assertOutsideTriangles(const World3 *world, Ball ball) {
    for (size_t i = 0; i < world->count; i++) {
        Triangle t = world->walls[i];
        ck_assert_that(length3(wayToTriangle(ball.centre, t)) > ball.radius - 1e-6,
                       "a ball that is outside the triangle " V3 " " V3 " " V3, PARTS(t.a),
                       PARTS(t.b), PARTS(t.c));
    }
}

/* For showCallsTo. */
static inline bool describe3(const char *type, const void *value) {
    if (strcmp(type, "Vec3") == 0) {
        passedMore(V3, PARTS(*(const Vec3 *)value));
    } else if (strcmp(type, "Move3") == 0) {
        const Move3 *move = value;
        passedMore("{at " V3 "%s}", PARTS(move->ball.centre), flagNames(flagsOf3(*move)));
    } else {
        return false;
    }
    return true;
}

/* ---- A picture is flat, so it looks along the axis that matters least. ---- */

typedef enum { ALONG_Z, ALONG_Y, ALONG_X } View3;

static inline Vec2 flatten(View3 view, Vec3 v) {
    return vec(view == ALONG_X ? v.z : v.x, view == ALONG_Y ? v.z : v.y);
}

/* How much of a direction lies along each axis. */
static inline Vec3 sharesOf(Vec3 v) {
    return normalize3(vec3(fabs(v.x), fabs(v.y), fabs(v.z)));
}

/* Chooses the view that shows the error, and most of the surfaces and the motion. Says which. */
static inline View3 chooseView(Vec3 error, Vec3 motion, const Vec3 *normals, size_t count) {
    static const char *const NAMES[] = {"the side: x right, y down", "above: x right, z down",
                                        "the front: z right, y down"};
    Vec3 weight = scale3(sharesOf(motion), 0.5);
    if (length3(error) > 1e-3) {
        weight = along3(weight, sharesOf(error), 5);
    }
    for (size_t i = 0; i < count; i++) {
        weight = add3(weight, sharesOf(normals[i]));
    }
    View3 view = weight.y <= weight.x ? ALONG_Y : ALONG_X;
    view = weight.z > fmin(weight.x, weight.y) ? view : ALONG_Z;
    calledMore("\ndrawn from %s", NAMES[view]);
    return view;
}

/* The line where a plane, this far behind the point, cuts the picture that passes through it. */
static inline void drawPlane(View3 view, Vec3 point, Vec3 normal, double distance, double size) {
    Vec2 flat = flatten(view, normal);
    double share = dot(flat, flat);
    if (share > 0.01) {
        Vec2 foot = along(flatten(view, point), flat, -distance / share);
        Vec2 reach = along(vec(0, 0), vec(flat.y, -flat.x), size / sqrt(share));
        drawLine(AS_WALL, along(foot, reach, -1), along(foot, reach, 1), NULL);
    }
}

#endif
