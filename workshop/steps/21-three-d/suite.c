#include "21-three-d/scenes.h"
#include "21-three-d/threeD.h"
#include "kit/shapes/slants.h"

enum { MOST_PLANES = 5 };

static const Vec3 FLOOR = {0, -1, 0};
static const Vec3 SLOPE = {-0.6, -0.8, 0};
static const Vec3 OTHER_SLOPE = {0.6, -0.8, 0};
static const Vec3 WALL = {-1, 0, 0};
static const Vec3 FAR_WALL = {0, 0, -1};

static void assertClipped(Vec3 v, const Vec3 *normals, size_t count, Vec3 got, Vec3 expected) {
    View3 view = chooseView(sub3(got, expected), v, normals, count);
    for (size_t i = 0; i < count; i++) {
        drawPlane(view, ZERO, normals[i], 0, length3(v));
    }
    drawArrow(AS_MOVE, flatten(view, scale3(v, -1)), flatten(view, v), NULL);
    returned(V3, PARTS(got));
    drawArrow(AS_GOT, vec(0, 0), flatten(view, got), NULL);
    drawArrow(AS_EXPECTED, vec(0, 0), flatten(view, expected), NULL);
    ck_assert_that(within3(got, expected, CLIP_TOLERANCE), V3, PARTS(expected));
}

static void checkSlide(Vec3 v, Vec3 normal, Vec3 expected) {
    called("slide3(v = " V3 ", normal = " V3 ")", PARTS(v), PARTS(normal));
    assertClipped(v, &normal, 1, slide3(v, normal), expected);
}

START_TEST(keeps_both_of_the_parts_that_run_along_the_surface) {
    checkSlide(vec3(10, 5, 4), WALL, vec3(0, 5, 4));
    checkSlide(vec3(10, 5, 4), FAR_WALL, vec3(10, 5, 0));
    checkSlide(vec3(3, 0, 10), vec3(0, -0.8, -0.6), vec3(3, -4.8, 6.4));
    checkSlide(vec3(10, -6, -4), WALL, vec3(0, -6, -4));
    checkSlide(ZERO, WALL, ZERO);
}
END_TEST

START_TEST(also_removes_a_part_that_points_away_from_the_surface) {
    checkSlide(vec3(-10, 5, 4), WALL, vec3(0, 5, 4));
    checkSlide(vec3(-0.0001, 5, 4), WALL, vec3(0, 5, 4));
}
END_TEST

START_TEST(keeps_exactly_the_part_along_the_surface__at_any_angle_and_speed) {
    Vec3 normal = anyUnit3();
    Vec3 kept = cross3(normal, anyVec3(1));
    kept = scale3(kept, anyMagnitude(-5, 6));
    double into = anyMagnitude(-5, 6);
    checkSlide(along3(kept, normal, anyBool() ? into : -into), normal, kept);
}
END_TEST

/* The contacts end where their array does, so that the sanitizer sees a read past the last one. */
static void checkClipPosed(Pose pose, Vec3 v, const Vec3 *normals, size_t count, Vec3 expected) {
    static Contact3 room[MAX_CONTACTS];
    Contact3 *contacts = room + MAX_CONTACTS - count;
    Vec3 posed[MAX_CONTACTS];
    v = poseVec3(pose, v);
    called("clipCrease3(velocity = " V3 ", count = %d)", PARTS(v), (int)count);
    for (size_t i = 0; i < count; i++) {
        posed[i] = poseVec3(pose, normals[poseIndex(pose, i, count)]);
        contacts[i] = (Contact3){.hit = true, .normal = posed[i]};
        calledMore("\ncontacts[%d].normal = " V3, (int)i, PARTS(posed[i]));
    }
    Vec3 got = clipCrease3(v, contacts, count);
    assertClipped(v, posed, count, got, poseVec3(pose, expected));
}

static void checkClip(Vec3 v, const Vec3 *normals, size_t count, Vec3 expected) {
    FOR_EACH_POSE (pose) {
        if (!pose.shifted) {
            checkClipPosed(pose, v, normals, count, expected);
        }
    }
}

START_TEST(follows_the_crease_where_two_surfaces_meet) {
    checkClip(vec3(0, 10, 5), (Vec3[]){SLOPE, OTHER_SLOPE}, 2, vec3(0, 0, 5));
    checkClip(vec3(10, 3, -4), (Vec3[]){FLOOR, WALL}, 2, vec3(0, 0, -4));
    checkClip(vec3(10, 0, 7), (Vec3[]){SLOPE, FAR_WALL}, 2, vec3(6.4, -4.8, 0));
}
END_TEST

START_TEST(leaves_a_velocity_alone_that_goes_into_nothing) {
    checkClip(vec3(3, -4, 5), NULL, 0, vec3(3, -4, 5));
    checkClip(vec3(-3, -4, 5), (Vec3[]){FLOOR, WALL}, 2, vec3(-3, -4, 5));
    checkClip(vec3(0.001, 0, 0), &FLOOR, 1, vec3(0.001, 0, 0));
    checkClip(ZERO, (Vec3[]){FLOOR, WALL}, 2, ZERO);
}
END_TEST

START_TEST(slides_along_one_surface_when_that_clears_the_others) {
    checkClip(vec3(10, 5, 4), &WALL, 1, vec3(0, 5, 4));
    checkClip(vec3(10, 0, 4), (Vec3[]){FLOOR, SLOPE}, 2, vec3(6.4, -4.8, 4));
    checkClip(vec3(10, -3, 4), (Vec3[]){FLOOR, WALL}, 2, vec3(0, -3, 4));
    checkClip(vec3(10, -0.001, 5), (Vec3[]){FLOOR, {0, -0.6, -0.8}, FAR_WALL}, 3,
              vec3(10, -0.001, 0));
}
END_TEST

START_TEST(stops_in_a_corner_of_three_surfaces__but_may_leave_along_any_of_its_creases) {
    checkClip(vec3(10, 3, 4), (Vec3[]){FLOOR, WALL, FAR_WALL}, 3, ZERO);
    checkClip(vec3(-10, 3, 4), (Vec3[]){FLOOR, WALL, FAR_WALL}, 3, vec3(-10, 0, 0));
    checkClip(vec3(10, -3, 4), (Vec3[]){FLOOR, WALL, FAR_WALL}, 3, vec3(0, -3, 0));
}
END_TEST

START_TEST(copes_with_normals_that_repeat_or_are_opposite) {
    checkClip(vec3(10, 5, 4), (Vec3[]){WALL, WALL}, 2, vec3(0, 5, 4));
    checkClip(vec3(10, 5, 4), (Vec3[]){WALL, {1, 0, 0}, FLOOR}, 3, vec3(0, 0, 4));
}
END_TEST

START_TEST(follows_the_crease_of_surfaces_that_are_nearly_the_same__or_nearly_opposite) {
    double small = 1e-4;
    double large = sqrt(1 - small * small);
    checkClip(vec3(0, 10, 5), (Vec3[]){{small, -large, 0}, {-small, -large, 0}}, 2, vec3(0, 0, 5));
    checkClip(vec3(0, 10, 5), (Vec3[]){{large, -small, 0}, {-large, -small, 0}}, 2, vec3(0, 0, 5));
}
END_TEST

START_TEST(reads_a_full_list_of_contacts_to_its_end) {
    Vec3 normals[MAX_CONTACTS];
    for (size_t i = 0; i < MAX_CONTACTS; i++) {
        normals[i] = i + 1 < MAX_CONTACTS ? FLOOR : WALL;
    }
    checkClip(vec3(10, 3, -4), normals, MAX_CONTACTS, vec3(0, 0, -4));
}
END_TEST

/* Built backwards: take an answer, and push it into each surface that it runs along. */
START_TEST(takes_away_exactly_the_part_that_goes_into_the_surfaces) {
    Vec3 normals[MOST_PLANES];
    for (size_t i = 0; i < MOST_PLANES; i++) {
        normals[i] = anyUnit3();
    }
    Vec3 crease = cross3(normals[0], normals[1]);
    size_t pressed = (size_t)anyWhole(0, 3);
    assume(length3(crease) > 0.1 && (pressed < 3 || fabs(dot3(crease, normals[2])) > 0.1));
    double unit = anyMagnitude(-5, 3);
    Vec3 drift = scale3(anyVec3(10), unit);
    const Vec3 answers[] = {drift, cross3(normals[0], drift), scale3(crease, drift.x), ZERO};
    Vec3 velocity = answers[pressed];
    size_t count = (size_t)anyWhole((int)pressed, MOST_PLANES);
    for (size_t i = 0; i < count; i++) {
        if (i < pressed) {
            velocity = along3(velocity, normals[i], -unit * anyNumber(1, 10));
        } else if (dot3(answers[pressed], normals[i]) < 0) {
            normals[i] = scale3(normals[i], -1);
        }
    }
    size_t other = (size_t)anyWhole(0, count == 0 ? 0 : (int)count - 1);
    Vec3 first = normals[0];
    normals[0] = normals[other];
    normals[other] = first;
    Pose pose = {.reversed = anyBool()};
    checkClipPosed(pose, velocity, normals, count, answers[pressed]);
}
END_TEST

START_TEST(stops_one_skin_from_a_wall__and_strafes_along_it) {
    checkScene(plus(sceneWith(vec3(10, 0, 8)), WALL, 4), vec3(3.99, 0, 8), vec3(0, 0, 8), ON_WALL);
    checkScene(plus(sceneWith(vec3(10, 0, 8)), WALL, 0), vec3(0, 0, 8), vec3(0, 0, 8), ON_WALL);
}
END_TEST

START_TEST(walks_from_a_floor_up_a_slope) {
    Scene scene = plus(plus(sceneWith(vec3(10, 5, 3)), FLOOR, 0), SLOPE, 3.01);
    checkScene(scene, vec3(7, -1.5, 3), vec3(4, -3, 3), ON_FLOOR);
}
END_TEST

START_TEST(rolls_along_a_gutter__and_stops_in_a_corner) {
    Scene gutter = plus(plus(sceneWith(vec3(0, 10, 5)), SLOPE, 0), OTHER_SLOPE, 0);
    checkScene(gutter, vec3(0, 0, 5), vec3(0, 0, 5), ON_FLOOR);
    Scene corner = plus(plus(sceneWith(vec3(10, 10, 10)), FLOOR, 2), WALL, 4);
    checkScene(corner, vec3(3.99, 1.99, 10), vec3(0, 0, 10), ON_FLOOR | ON_WALL);
    checkScene(plus(corner, FAR_WALL, 6), vec3(3.99, 1.99, 5.99), ZERO, ON_FLOOR | ON_WALL);
}
END_TEST

START_TEST(keeps_its_speed_along_a_crease_after_a_third_contact) {
    Scene scene = plus(plus(plus(sceneWith(vec3(10, 5, 3)), FLOOR, 0), SLOPE, 3.01), WALL, 6.01);
    checkScene(scene, vec3(6, -0.75, 2.25), vec3(0, 0, 3), ON_FLOOR | ON_WALL);
}
END_TEST

START_TEST(stops_one_skin_from_a_wall__however_fast_or_gently_it_heads_into_it) {
    checkScene(plus(sceneWith(vec3(1000, 0, 0)), WALL, 700.01), vec3(700, 0, 0), ZERO, ON_WALL);
    checkScene(plus(sceneWith(vec3(2e5, 0, 0)), WALL, 1e5 + 0.01), vec3(1e5, 0, 0), ZERO, ON_WALL);
    checkScene(plus(sceneWith(vec3(1e-4, 0, 8)), WALL, 0.01005), vec3(5e-5, 0, 8), vec3(0, 0, 8),
               ON_WALL);
}
END_TEST

START_TEST(tells_floors__walls_and_ceilings_apart_by_the_world_s_limit) {
    Scene steep = plus(sceneWith(vec3(0, 10, 0)), vec3(-0.8, -0.6, 0), 0);
    checkScene(steep, vec3(-4.8, 6.4, 0), vec3(-4.8, 6.4, 0), ON_WALL);
    steep.settings.maxSlopeAngle = 60;
    checkScene(steep, vec3(-4.8, 6.4, 0), vec3(-4.8, 6.4, 0), ON_FLOOR);
    checkScene(plus(sceneWith(vec3(3, -10, 0)), vec3(0, 1, 0), 0), vec3(3, 0, 0), vec3(3, 0, 0),
               ON_CEILING);
}
END_TEST

START_TEST(lists_its_contacts__oldest_first) {
    Scene scene = plus(plus(sceneWith(vec3(10, 10, 0)), WALL, 4), FLOOR, 2);
    Move3 got = checkScenePosed((Pose){0}, scene, vec3(3.99, 1.99, 0), ZERO, ON_FLOOR | ON_WALL);
    ck_assert_that(got.contactCount == 2 &&
                       within3(got.contacts[0].normal, FLOOR, CLIP_TOLERANCE) &&
                       got.contacts[0].surface == SURFACE_FLOOR &&
                       within3(got.contacts[1].normal, WALL, CLIP_TOLERANCE) &&
                       got.contacts[1].surface == SURFACE_WALL,
                   "two contacts: the floor, then the wall");
}
END_TEST

/* The path is drawn first, in legs that turn ever more upward. A slope is put at each bend. */
START_TEST(goes_on_for_more_iterations_than_a_Move3_has_room_for_contacts) {
    Scene scene = sceneWith(vec3(20, 0, 0));
    scene.settings.iterations = MAX_CONTACTS + 1;
    Vec3 centre = ZERO;
    Vec3 velocity = scene.ball.velocity;
    for (int bend = 1; bend <= scene.settings.iterations; bend++) {
        Vec3 normal = standUp(normalAt(5 * bend), vec(1, 0));
        centre = along3(centre, velocity, 0.1);
        scene = plus(scene, normal, scene.settings.skin - dot3(centre, normal));
        velocity = scale3(vec3(-normal.y, normal.x, 0), -normal.y * scene.ball.velocity.x);
    }
    checkScenePosed((Pose){0}, scene, centre, velocity, ON_FLOOR);
}
END_TEST

START_TEST(makes_a_free_move_whole__and_none_that_is_too_small_or_cannot_be_made) {
    Scene scene = sceneWith(vec3(3, -4, 5));
    checkScene(scene, vec3(3, -4, 5), vec3(3, -4, 5), IN_THE_AIR);
    scene.dt = 0;
    checkScene(scene, ZERO, vec3(3, -4, 5), IN_THE_AIR);
    scene.dt = -1;
    checkScene(scene, ZERO, ZERO, IN_THE_AIR);
    checkScene(sceneWith(vec3(3, 4, NAN)), ZERO, ZERO, IN_THE_AIR);
    scene = sceneWith(vec3(0, 0, 0.25));
    scene.settings.skin = 0.5;
    scene.settings.minMove = 0.25;
    checkScene(scene, ZERO, vec3(0, 0, 0.25), IN_THE_AIR);
    scene.ball.velocity = vec3(0.14, 0.14, 0.14);
    checkScene(scene, ZERO, scene.ball.velocity, IN_THE_AIR);
    checkScene(sceneWith(vec3(3, -5, 2)), vec3(3, -5, 2), vec3(3, -5, 2), IN_THE_AIR);
    checkScene(sceneWith(ZERO), ZERO, ZERO, IN_THE_AIR);
}
END_TEST

START_TEST(spends_a_frame_however_short_it_is) {
    Scene scene = sceneWith(vec3(0, 0, 1000));
    scene.dt = 1e-7;
    checkScene(scene, vec3(0, 0, 0.0001), scene.ball.velocity, IN_THE_AIR);
}
END_TEST

START_TEST(strafes_along_a_wall_at_any_scale) {
    double gap = anyMagnitude(-4, 5);
    double aside = anyMagnitude(-4, 2);
    double dt = anyMagnitude(-3, 3);
    assume(aside > gap / 1000);
    Scene scene = sceneWith(vec3(2 * gap / dt, 0, aside / dt));
    scene.ball.radius = anyMagnitude(-5, 6);
    scene.ball.centre.x = anyMagnitude(0, 6);
    scene.dt = dt;
    scene = plus(scene, WALL, gap + scene.settings.skin);
    checkScenePosed((Pose){0}, scene, vec3(scene.ball.centre.x + gap, 0, aside),
                    vec3(0, 0, aside / dt), ON_WALL);
}
END_TEST

/* Seen from the side, a ball between two slopes is a box between two slopes. */
START_TEST(does_what_moveBody_does__in_any_upright_plane_and_with_any_settings) {
    Vec2 heading = anyUnit();
    Body body = {BODY, anyVec(10)};
    Scene scene = sceneWith(standUp(body.velocity, heading));
    scene.ball.radius = anyNumber(1, 5);
    scene.dt = anyWhole(1, 4) / 2.0;
    scene.settings.skin = anyWhole(1, 50) / 100.0;
    scene.settings.iterations = anyWhole(1, 4);
    scene.settings.maxSlopeAngle = anyWhole(0, 89);
    Wall walls[2];
    Vec2 corners[2][3];
    Vec2 normals[2];
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        normals[i] = anyUnit();
        if (dot(normals[i], body.velocity) > 0) {
            normals[i] = along(vec(0, 0), normals[i], -1);
        }
        scene = plus(scene, standUp(normals[i], heading), anyNumber(1, 5));
        walls[i] = rampFacing(BODY, normals[i], scene.gaps[i], corners[i]);
    }
    /* In 2D the first wall is the one that is touched first, and in 3D the one whose skin is
     * reached first. Take only the cases where these are the same. */
    double rates[] = {dot(normals[0], body.velocity), dot(normals[1], body.velocity)};
    double lead = scene.gaps[0] * rates[1] - scene.gaps[1] * rates[0];
    double skinLead = lead - scene.settings.skin * (rates[1] - rates[0]);
    assume(lead * skinLead > 1e-3 && fabs(dot(normals[0], normals[1])) < 0.999);
    World flat = levelOf(walls, COUNT_OF(walls));
    flat.settings = scene.settings;
    flat.surfaceOf = surfaceOf;
    Move end = moveBody(&flat, body, scene.dt, clipCrease);
    checkScenePosed((Pose){0}, scene, standUp(cornerOf(end.body.box), heading),
                    standUp(end.body.velocity, heading), flagsOf(end));
}
END_TEST

START_TEST(keeps_its_laws_among_any_triangles) {
    Triangle walls[12];
    Ball ball = {.radius = anyNumber(1, 5)};
    ball.velocity = anyVec3(20);
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        walls[i] = anyTriangleOutside(ball);
    }
    checkLaws(makeWorld3(walls, COUNT_OF(walls)), ball, anyWhole(1, 8) / 4.0);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("21-three-d");
    showCallsTo("clipCrease3", describe3);
    TCase *tests = tcase_create("slide3");
    tcase_add_test(tests, keeps_both_of_the_parts_that_run_along_the_surface);
    tcase_add_test(tests, also_removes_a_part_that_points_away_from_the_surface);
    tcase_add_property(tests, keeps_exactly_the_part_along_the_surface__at_any_angle_and_speed,
                       300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("clipCrease3");
    tcase_add_test(tests, follows_the_crease_where_two_surfaces_meet);
    tcase_add_test(tests, leaves_a_velocity_alone_that_goes_into_nothing);
    tcase_add_test(tests, slides_along_one_surface_when_that_clears_the_others);
    tcase_add_test(tests,
                   stops_in_a_corner_of_three_surfaces__but_may_leave_along_any_of_its_creases);
    tcase_add_test(tests, copes_with_normals_that_repeat_or_are_opposite);
    tcase_add_test(tests,
                   follows_the_crease_of_surfaces_that_are_nearly_the_same__or_nearly_opposite);
    tcase_add_test(tests, reads_a_full_list_of_contacts_to_its_end);
    tcase_add_property(tests, takes_away_exactly_the_part_that_goes_into_the_surfaces, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveBall");
    tcase_add_test(tests, stops_one_skin_from_a_wall__and_strafes_along_it);
    tcase_add_test(tests, walks_from_a_floor_up_a_slope);
    tcase_add_test(tests, rolls_along_a_gutter__and_stops_in_a_corner);
    tcase_add_test(tests, keeps_its_speed_along_a_crease_after_a_third_contact);
    tcase_add_test(tests, stops_one_skin_from_a_wall__however_fast_or_gently_it_heads_into_it);
    tcase_add_test(tests, tells_floors__walls_and_ceilings_apart_by_the_world_s_limit);
    tcase_add_test(tests, lists_its_contacts__oldest_first);
    tcase_add_test(tests, goes_on_for_more_iterations_than_a_Move3_has_room_for_contacts);
    tcase_add_test(tests, makes_a_free_move_whole__and_none_that_is_too_small_or_cannot_be_made);
    tcase_add_test(tests, spends_a_frame_however_short_it_is);
    tcase_add_property(tests, strafes_along_a_wall_at_any_scale, 200);
    tcase_add_property(tests, does_what_moveBody_does__in_any_upright_plane_and_with_any_settings,
                       200);
    tcase_add_property(tests, keeps_its_laws_among_any_triangles, 100);
    suite_add_tcase(suite, tests);
    return suite;
}
