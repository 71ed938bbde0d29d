#include "02-dot/dot.h"
#include "kit/kit.h"

static const Vec2 ZERO = {0, 0};

static void checkDot(Vec2 a, Vec2 b, double expected) {
    double got = dot(a, b);
    drawArrow(AS_MOVE, ZERO, a, "a");
    drawArrow(AS_NORMAL, ZERO, b, "b");
    ck_assert_number_eq(got, expected);
}

static void checkNormalize(Vec2 v, Vec2 expected) {
    Vec2 got = normalize(v);
    drawArrow(AS_MOVE, ZERO, v, "v");
    drawArrow(AS_EXPECTED, ZERO, expected, NULL);
    drawArrow(AS_GOT, ZERO, got, NULL);
    ck_assert_vec_eq(got, expected);
}

START_TEST(measures_how_far_a_goes_along_a_direction) {
    checkDot(vec(2, 4), vec(0.8, 0.6), 4);
}
END_TEST

START_TEST(is_0_at_right_angles) {
    checkDot(vec(3, 2), vec(-2, 3), 0);
}
END_TEST

START_TEST(is_negative_when_the_vectors_oppose) {
    checkDot(vec(10, 5), vec(-1, 0), -10);
    checkDot(vec(2, 3), vec(-4, -0.5), -9.5);
}
END_TEST

START_TEST(may_be_tiny_or_huge) {
    checkDot(vec(2e-8, 4e-8), vec(0.8, 0.6), 4e-8);
    checkDot(vec(2e12, 4e12), vec(0.8, 0.6), 4e12);
    checkDot(vec(1000, 1e-7), vec(0, 1), 1e-7);
    checkDot(vec(2, 4), vec(8e-9, 6e-9), 4e-8);
}
END_TEST

START_TEST(multiplies_parts_that_are_opposite) {
    checkDot(vec(3, -3), vec(-2, 2), -12);
}
END_TEST

START_TEST(counts_only_the_part_of_a_that_lies_along_b) {
    Vec2 direction = anyUnit();
    double forward = anyNumber(-50, 50);
    double sideways = anyNumber(-50, 50);
    double size = anyMagnitude(-6, 4);
    Vec2 a = along(along(ZERO, direction, forward), vec(-direction.y, direction.x), sideways);
    checkDot(a, along(ZERO, direction, size), forward * size);
}
END_TEST

START_TEST(is_the_straight_distance_from_tail_to_tip) {
    ck_assert_number_eq(length(vec(3, 4)), 5);
}
END_TEST

START_TEST(is_never_negative) {
    ck_assert_number_eq(length(vec(-7, 0)), 7);
    ck_assert_number_eq(length(vec(-0.5, -1.2)), 1.3);
    ck_assert_number_eq(length(ZERO), 0);
}
END_TEST

START_TEST(measures_tiny_vectors_and_huge_ones) {
    ck_assert_number_eq(length(vec(3e-8, 4e-8)), 5e-8);
    ck_assert_number_eq(length(vec(3e12, 4e12)), 5e12);
}
END_TEST

START_TEST(measures_a_vector_whose_parts_are_opposite) {
    ck_assert_number_eq(length(vec(3, -3)), sqrt(18));
}
END_TEST

START_TEST(is_the_same_in_every_direction) {
    Vec2 direction = anyUnit();
    double size = anyMagnitude(-7, 12);
    ck_assert_number_eq(length(along(ZERO, direction, size)), size);
}
END_TEST

START_TEST(shrinks_a_long_vector_to_length_1) {
    checkNormalize(vec(3, 4), vec(0.6, 0.8));
}
END_TEST

START_TEST(gives_no_direction_for_a_vector_of_no_length) {
    checkNormalize(ZERO, ZERO);
}
END_TEST

START_TEST(keeps_a_direction_that_lies_along_an_axis) {
    FOR_EACH_POSE (pose) {
        checkNormalize(poseVec(pose, vec(5, 0)), poseVec(pose, vec(1, 0)));
    }
}
END_TEST

START_TEST(stretches_a_short_vector__even_a_tiny_one) {
    checkNormalize(vec(-0.3, 0.4), vec(-0.6, 0.8));
    checkNormalize(vec(3e-9, -4e-9), vec(0.6, -0.8));
}
END_TEST

START_TEST(shrinks_even_a_huge_vector) {
    checkNormalize(vec(3e12, 4e12), vec(0.6, 0.8));
}
END_TEST

START_TEST(is_exact_when_v_is_nearly_a_unit_long__or_nearly_along_an_axis) {
    checkNormalize(vec(1 + 1e-8, 0), vec(1, 0));
    checkNormalize(vec(1, 1e-8), vec(1, 1e-8));
    checkNormalize(vec(1e-8, 1), vec(1e-8, 1));
}
END_TEST

START_TEST(keeps_a_direction_whose_parts_are_opposite) {
    checkNormalize(vec(3, -3), vec(sqrt(0.5), -sqrt(0.5)));
}
END_TEST

START_TEST(finds_the_direction__whatever_the_length) {
    Vec2 direction = anyUnit();
    checkNormalize(along(ZERO, direction, anyMagnitude(-8, 12)), direction);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("02-dot");
    TCase *tests = tcase_create("dot");
    tcase_add_test(tests, measures_how_far_a_goes_along_a_direction);
    tcase_add_test(tests, is_0_at_right_angles);
    tcase_add_test(tests, is_negative_when_the_vectors_oppose);
    tcase_add_test(tests, may_be_tiny_or_huge);
    tcase_add_test(tests, multiplies_parts_that_are_opposite);
    tcase_add_property(tests, counts_only_the_part_of_a_that_lies_along_b, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("length");
    tcase_add_test(tests, is_the_straight_distance_from_tail_to_tip);
    tcase_add_test(tests, is_never_negative);
    tcase_add_test(tests, measures_tiny_vectors_and_huge_ones);
    tcase_add_test(tests, measures_a_vector_whose_parts_are_opposite);
    tcase_add_property(tests, is_the_same_in_every_direction, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("normalize");
    tcase_add_test(tests, shrinks_a_long_vector_to_length_1);
    tcase_add_test(tests, gives_no_direction_for_a_vector_of_no_length);
    tcase_add_test(tests, keeps_a_direction_that_lies_along_an_axis);
    tcase_add_test(tests, stretches_a_short_vector__even_a_tiny_one);
    tcase_add_test(tests, shrinks_even_a_huge_vector);
    tcase_add_test(tests, is_exact_when_v_is_nearly_a_unit_long__or_nearly_along_an_axis);
    tcase_add_test(tests, keeps_a_direction_whose_parts_are_opposite);
    tcase_add_property(tests, finds_the_direction__whatever_the_length, 300);
    suite_add_tcase(suite, tests);
    return suite;
}
