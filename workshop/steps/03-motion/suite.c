#include "03-motion/motion.h"
#include "kit/kit.h"

static const Vec2 ZERO = {0, 0};

static void checkMove(Vec2 velocity, double seconds, Vec2 expected) {
    Vec2 got = moveInFrame(velocity, seconds);
    drawArrow(AS_EXPECTED, ZERO, expected, NULL);
    drawArrow(AS_GOT, ZERO, got, NULL);
    ck_assert_vec_eq(got, expected);
}

static void checkWalk(Vec2 input, double speed, Vec2 expected) {
    Vec2 got = walkVelocity(input, speed);
    drawCircle(AS_GUIDE, ZERO, speed, "full speed");
    drawArrow(AS_EXPECTED, ZERO, expected, NULL);
    drawArrow(AS_GOT, ZERO, got, NULL);
    ck_assert_vec_eq(got, expected);
}

/* Also mirrored, and with x and y swapped. */
static void checkWalkEveryWay(Vec2 input, double speed, Vec2 expected) {
    FOR_EACH_POSE (pose) {
        checkWalk(poseVec(pose, input), speed, poseVec(pose, expected));
    }
}

START_TEST(moves_by_the_velocity_times_the_frame_s_seconds) {
    checkMove(vec(200, -50), 0.02, vec(4, -1));
}
END_TEST

START_TEST(goes_farther_in_a_longer_frame) {
    checkMove(vec(200, -50), 0.1, vec(20, -5));
    checkMove(vec(200, -50), 2, vec(400, -100));
    checkMove(vec(200, -50), 1e6, vec(2e8, -5e7));
}
END_TEST

START_TEST(goes_a_tiny_way_in_a_tiny_time__and_nowhere_in_none) {
    checkMove(vec(200, -50), 1e-8, vec(2e-6, -5e-7));
    checkMove(vec(200, -50), 0, ZERO);
}
END_TEST

START_TEST(has_no_highest_speed__and_no_lowest) {
    checkMove(vec(2e12, -5e11), 0.02, vec(4e10, -1e10));
    checkMove(vec(2e-8, -5e-8), 2, vec(4e-8, -1e-7));
}
END_TEST

START_TEST(moves_when_x_and_y_are_opposite) {
    checkMove(vec(50, -50), 0.02, vec(1, -1));
}
END_TEST

START_TEST(adds_up_to_the_velocity_over_a_second__at_any_frame_rate) {
    Vec2 move = anyVec(anyMagnitude(-6, 6));
    int frames = anyWhole(1, 240);
    checkMove(along(ZERO, move, frames), 1.0 / frames, move);
}
END_TEST

START_TEST(gives_full_speed_for_one_key) {
    checkWalkEveryWay(vec(1, 0), 100, vec(100, 0));
}
END_TEST

START_TEST(is_no_faster_on_a_diagonal) {
    checkWalkEveryWay(vec(1, 1), 100, vec(sqrt(5000), sqrt(5000)));
}
END_TEST

START_TEST(stands_still_with_no_input) {
    checkWalk(ZERO, 100, ZERO);
}
END_TEST

START_TEST(walks_slowly_for_a_gentle_push_on_a_stick) {
    checkWalkEveryWay(vec(0.3, 0.4), 100, vec(30, 40));
    checkWalkEveryWay(vec(0.7, 0.7), 100, vec(70, 70));
    checkWalkEveryWay(vec(0.0003, 0), 100, vec(0.03, 0));
    checkWalkEveryWay(vec(3e-9, 0), 100, vec(3e-7, 0));
}
END_TEST

START_TEST(keeps_the_direction_of_a_stick_pushed_past_length_1) {
    checkWalkEveryWay(vec(1, 0.75), 50, vec(40, 30));
    checkWalkEveryWay(vec(0.603, 0.804), 50, vec(30, 40));
    checkWalkEveryWay(vec(1 + 1e-8, 0), 50, vec(50, 0));
}
END_TEST

START_TEST(works_at_any_speed) {
    checkWalk(vec(1, 0.75), 5e-8, vec(4e-8, 3e-8));
    checkWalk(vec(1, 0.75), 5e12, vec(4e12, 3e12));
}
END_TEST

START_TEST(follows_the_stick_at_any_angle__up_to_full_speed) {
    Vec2 direction = anyUnit();
    double push = anyWhole(0, 140) / 100.0;
    double speed = anyMagnitude(-4, 6);
    Vec2 input = along(ZERO, direction, push);
    assume(fabs(input.x) <= 1 && fabs(input.y) <= 1);
    checkWalk(input, speed, along(ZERO, direction, speed * fmin(push, 1)));
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("03-motion");
    TCase *tests = tcase_create("moveInFrame");
    tcase_add_test(tests, moves_by_the_velocity_times_the_frame_s_seconds);
    tcase_add_test(tests, goes_farther_in_a_longer_frame);
    tcase_add_test(tests, goes_a_tiny_way_in_a_tiny_time__and_nowhere_in_none);
    tcase_add_test(tests, has_no_highest_speed__and_no_lowest);
    tcase_add_test(tests, moves_when_x_and_y_are_opposite);
    tcase_add_property(tests, adds_up_to_the_velocity_over_a_second__at_any_frame_rate, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("walkVelocity");
    tcase_add_test(tests, gives_full_speed_for_one_key);
    tcase_add_test(tests, is_no_faster_on_a_diagonal);
    tcase_add_test(tests, stands_still_with_no_input);
    tcase_add_test(tests, walks_slowly_for_a_gentle_push_on_a_stick);
    tcase_add_test(tests, keeps_the_direction_of_a_stick_pushed_past_length_1);
    tcase_add_test(tests, works_at_any_speed);
    tcase_add_property(tests, follows_the_stick_at_any_angle__up_to_full_speed, 300);
    suite_add_tcase(suite, tests);
    return suite;
}
