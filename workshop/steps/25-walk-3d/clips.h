/* For the suite: contacts, and the check of one call to clipFall3 or clipWalk3. */
#ifndef WALK_3D_CLIPS_H
#define WALK_3D_CLIPS_H

#include "25-walk-3d/courses.h"

static const Vec3 ZERO = {0, 0, 0};
static const Contact3 FLOOR = {.hit = true, .normal = {0, -1, 0}, .surface = SURFACE_FLOOR};
static const Contact3 RAMP = {.hit = true, .normal = {-0.6, -0.8, 0}, .surface = SURFACE_FLOOR};
static const Contact3 CLIFF = {.hit = true, .normal = {-0.8, -0.6, 0}, .surface = SURFACE_WALL};
static const Contact3 FAR_WALL = {.hit = true, .normal = {0, 0, -1}, .surface = SURFACE_WALL};
static const Contact3 ROOF = {.hit = true, .normal = {-0.6, 0.8, 0}, .surface = SURFACE_CEILING};

/* Past the last contact lies a floor or a wall, which spoils the answer if it is read. */
static inline void checkClipPosed(Pose pose, bool isWalk, Vec3 v, const Contact3 *contacts,
                                  size_t count, Vec3 expected) {
    Contact3 posed[MAX_CONTACTS + 1];
    posed[count] = pose.reversed ? CLIFF : RAMP;
    Vec3 normals[MAX_CONTACTS];
    v = poseVec3(pose, v);
    expected = poseVec3(pose, expected);
    called("%s(velocity = " V3 ", count = %d)", isWalk ? "clipWalk3" : "clipFall3", PARTS(v),
           (int)count);
    for (size_t i = 0; i < count; i++) {
        posed[i] = contacts[poseIndex(pose, i, count)];
        normals[i] = posed[i].normal = poseVec3(pose, posed[i].normal);
        calledMore("\ncontacts[%d]: normal " V3 ", %s", (int)i, PARTS(normals[i]),
                   surfaceName(posed[i].surface));
    }
    Vec3 got = isWalk ? clipWalk3(v, posed, count) : clipFall3(v, posed, count);
    returned(V3, PARTS(got));
    View3 view = chooseView(sub3(got, expected), v, normals, count);
    for (size_t i = 0; i < count; i++) {
        drawPlane(view, ZERO, normals[i], 0, length3(v));
    }
    drawArrow(AS_MOVE, flatten(view, scale3(v, -1)), flatten(view, v), NULL);
    drawArrow(AS_GOT, vec(0, 0), flatten(view, got), NULL);
    drawArrow(AS_EXPECTED, vec(0, 0), flatten(view, expected), NULL);
    ck_assert_that(within3(got, expected, WALK_TOLERANCE * length3(v)), V3, PARTS(expected));
}

static inline void checkClip(Vec3 v, const Contact3 *contacts, size_t count, Vec3 expected) {
    FOR_EACH_POSE (pose) {
        if (!pose.shifted) {
            checkClipPosed(pose, v.y == 0, v, contacts, count, expected);
        }
    }
}

#endif
