#include "09-slide/slide.h"
#include "kit/kit.h"

/* A wall through (0, 0), on the far side from its normal. */
static void drawSurface(Vec2 normal, double size) {
    Vec2 tangent = {-normal.y, normal.x};
    Vec2 from = along(vec(0, 0), tangent, -size);
    Vec2 to = along(vec(0, 0), tangent, size);
    Vec2 corners[] = {from, to, along(to, normal, -size / 8), along(from, normal, -size / 8)};
    drawPolygon(AS_WALL, corners, 4, NULL);
    drawArrow(AS_NORMAL, vec(0, 0), along(vec(0, 0), normal, size / 3), "normal");
}

static void checkSlide(Vec2 v, Vec2 normal, Vec2 expected) {
    Vec2 got = slide(v, normal);
    drawSurface(normal, fmax(1, hypot(v.x, v.y)));
    drawArrow(AS_MOVE, vec(0, 0), v, "v");
    drawArrow(AS_EXPECTED, vec(0, 0), expected, NULL);
    drawArrow(AS_GOT, vec(0, 0), got, NULL);
    ck_assert_vec_eq(got, expected);
}

/* Also mirrored, and with x and y swapped. */
static void checkEveryWay(Vec2 v, Vec2 normal, Vec2 expected) {
    FOR_EACH_POSE (pose) {
        checkSlide(poseVec(pose, v), poseVec(pose, normal), poseVec(pose, expected));
    }
}

START_TEST(keeps_the_part_that_runs_along_the_wall) {
    checkEveryWay(vec(10, 5), vec(-1, 0), vec(0, 5));
    checkEveryWay(vec(5, 5), vec(-1, 0), vec(0, 5));
}
END_TEST

START_TEST(stops_a_move_that_is_straight_into_the_wall) {
    checkEveryWay(vec(0, 7), vec(0, -1), vec(0, 0));
}
END_TEST

START_TEST(leaves_a_move_along_the_wall_alone) {
    checkEveryWay(vec(6, 0), vec(0, -1), vec(6, 0));
}
END_TEST

START_TEST(is_slow_when_the_move_is_almost_straight_at_the_wall) {
    checkEveryWay(vec(10, 1), vec(-1, 0), vec(0, 1));
    checkEveryWay(vec(1e5, 1e-7), vec(-1, 0), vec(0, 1e-7));
}
END_TEST

START_TEST(turns_a_fall_onto_a_slope_into_a_move_down_the_slope) {
    checkEveryWay(vec(0, 10), vec(-0.6, -0.8), vec(-4.8, 3.6));

    /* A slope this gentle is still no level floor. */
    Vec2 downhill = {cos(1e-5), sin(1e-5)};
    Vec2 normal = {downhill.y, -downhill.x};
    checkEveryWay(along(downhill, normal, -10), normal, downhill);
}
END_TEST

START_TEST(also_removes_a_part_that_points_away_from_the_wall) {
    checkEveryWay(vec(-10, 5), vec(-1, 0), vec(0, 5));
}
END_TEST

START_TEST(removes_that_part_however_small_or_large_it_is) {
    checkEveryWay(vec(10, 0.15), vec(0, -1), vec(10, 0));
    checkEveryWay(vec(100, 0.5), vec(0, -1), vec(100, 0));
    checkEveryWay(vec(1e5, 1e-7), vec(0, -1), vec(1e5, 0));
    checkEveryWay(vec(2e-8, 1e-8), vec(-1, 0), vec(0, 1e-8));
    checkEveryWay(vec(0, 0), vec(-1, 0), vec(0, 0));
    checkEveryWay(vec(0, 1e12), vec(-0.6, -0.8), vec(-4.8e11, 3.6e11));
}
END_TEST

START_TEST(keeps_exactly_the_part_along_the_wall__at_any_angle) {
    Vec2 normal = anyUnit();
    double sideways = anyMagnitude(-7, 5);
    double inward = anyMagnitude(-7, 5);
    Vec2 alongWall = along(vec(0, 0), vec(-normal.y, normal.x), anyBool() ? -sideways : sideways);
    checkSlide(along(alongWall, normal, anyBool() ? inward : -inward), normal, alongWall);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("09-slide");
    TCase *tests = tcase_create("slide");
    tcase_add_test(tests, keeps_the_part_that_runs_along_the_wall);
    tcase_add_test(tests, stops_a_move_that_is_straight_into_the_wall);
    tcase_add_test(tests, leaves_a_move_along_the_wall_alone);
    tcase_add_test(tests, is_slow_when_the_move_is_almost_straight_at_the_wall);
    tcase_add_test(tests, turns_a_fall_onto_a_slope_into_a_move_down_the_slope);
    tcase_add_test(tests, also_removes_a_part_that_points_away_from_the_wall);
    tcase_add_test(tests, removes_that_part_however_small_or_large_it_is);
    tcase_add_property(tests, keeps_exactly_the_part_along_the_wall__at_any_angle, 300);
    suite_add_tcase(suite, tests);
    return suite;
}
