#include "01-vectors/vectors.h"
#include "kit/kit.h"

static const Vec2 ZERO = {0, 0};

static void checkAdd(Vec2 a, Vec2 b, Vec2 expected) {
    Vec2 got = add(a, b);
    drawArrow(AS_MOVE, ZERO, a, "a");
    drawArrow(AS_MOVE, a, b, "b");
    drawArrow(AS_EXPECTED, ZERO, expected, NULL);
    drawArrow(AS_GOT, ZERO, got, NULL);
    ck_assert_vec_eq(got, expected);
}

static void checkSub(Vec2 a, Vec2 b, Vec2 expected) {
    Vec2 got = sub(a, b);
    drawPoint(AS_START, a, "a");
    drawPoint(AS_START, b, "b");
    drawArrow(AS_EXPECTED, b, expected, NULL);
    drawArrow(AS_GOT, b, got, NULL);
    ck_assert_vec_eq(got, expected);
}

static void checkScale(Vec2 v, double s, Vec2 expected) {
    Vec2 got = scale(v, s);
    drawArrow(AS_MOVE, ZERO, v, "v");
    drawArrow(AS_EXPECTED, ZERO, expected, NULL);
    drawArrow(AS_GOT, ZERO, got, NULL);
    ck_assert_vec_eq(got, expected);
}

START_TEST(makes_one_move_after_the_other) {
    checkAdd(vec(4, 1), vec(2, 3), vec(6, 4));
}
END_TEST

START_TEST(goes_left_and_up_with_negative_parts__and_keeps_fractions) {
    checkAdd(vec(1.5, -2), vec(-4, -0.25), vec(-2.5, -2.25));
}
END_TEST

START_TEST(adds_tiny_moves_and_huge_ones) {
    checkAdd(vec(4e-8, 1e-8), vec(2e-8, 3e-8), vec(6e-8, 4e-8));
    checkAdd(vec(4e12, 1e12), vec(2e12, 3e12), vec(6e12, 4e12));
    checkAdd(vec(1e6, 1e6), vec(0.01, 0.02), vec(1000000.01, 1000000.02));
}
END_TEST

START_TEST(adds_parts_that_are_0_or_opposite) {
    checkAdd(ZERO, vec(3, -3), vec(3, -3));
    checkAdd(vec(3, -3), ZERO, vec(3, -3));
    checkAdd(vec(3, 0), vec(0, 2), vec(3, 2));
    checkAdd(vec(0, 2), vec(3, 0), vec(3, 2));
}
END_TEST

START_TEST(joins_the_two_parts_of_any_trip) {
    Vec2 end = anyVec(anyMagnitude(-6, 6));
    Vec2 stop = anyVec(anyMagnitude(-6, 6));
    checkAdd(stop, along(end, stop, -1), end);
}
END_TEST

START_TEST(gives_the_move_from_b_to_a) {
    checkSub(vec(6, 4), vec(4, 1), vec(2, 3));
}
END_TEST

START_TEST(points_left_and_up_when_a_is_there__and_keeps_fractions) {
    checkSub(vec(-1, 0.5), vec(2.5, 3), vec(-3.5, -2.5));
}
END_TEST

START_TEST(gives_tiny_moves_and_huge_ones) {
    checkSub(vec(6e-8, 4e-8), vec(4e-8, 1e-8), vec(2e-8, 3e-8));
    checkSub(vec(6e12, 4e12), vec(4e12, 1e12), vec(2e12, 3e12));
}
END_TEST

START_TEST(subtracts_parts_that_are_0_or_opposite) {
    checkSub(ZERO, vec(3, -3), vec(-3, 3));
    checkSub(vec(3, -3), ZERO, vec(3, -3));
    checkSub(vec(3, 0), vec(0, 2), vec(3, -2));
    checkSub(vec(0, 2), vec(3, 0), vec(-3, 2));
}
END_TEST

START_TEST(finds_the_move_again_from_where_it_ended_and_began) {
    Vec2 start = anyVec(anyMagnitude(-6, 6));
    Vec2 move = anyVec(anyMagnitude(-6, 6));
    checkSub(along(start, move, 1), start, move);
}
END_TEST

START_TEST(makes_a_move_longer) {
    checkScale(vec(2, 3), 3, vec(6, 9));
}
END_TEST

START_TEST(shortens_with_a_fraction__down_to_nothing) {
    checkScale(vec(5, -3), 0.5, vec(2.5, -1.5));
    checkScale(vec(5, -3), 0, ZERO);
}
END_TEST

START_TEST(turns_a_move_round_with_a_negative_number) {
    checkScale(vec(2, 3), -1, vec(-2, -3));
}
END_TEST

START_TEST(takes_any_s__however_huge__tiny_or_near_to_1) {
    checkScale(vec(2e-10, 3e-10), 1e22, vec(2e12, 3e12));
    checkScale(vec(2e12, 3e12), 1e-20, vec(2e-8, 3e-8));
    checkScale(vec(2, 3), 1 + 1e-8, vec(2.00000002, 3.00000003));
}
END_TEST

START_TEST(scales_parts_that_are_0_or_opposite) {
    checkScale(ZERO, 2, ZERO);
    checkScale(vec(3, 0), 2, vec(6, 0));
    checkScale(vec(3, -3), 2, vec(6, -6));
}
END_TEST

START_TEST(stretches_both_parts_alike) {
    Vec2 v = anyVec(anyMagnitude(-6, 6));
    double s = anyMagnitude(-6, 6);
    s = anyBool() ? -s : s;
    checkScale(v, s, along(ZERO, v, s));
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("01-vectors");
    TCase *tests = tcase_create("add");
    tcase_add_test(tests, makes_one_move_after_the_other);
    tcase_add_test(tests, goes_left_and_up_with_negative_parts__and_keeps_fractions);
    tcase_add_test(tests, adds_tiny_moves_and_huge_ones);
    tcase_add_test(tests, adds_parts_that_are_0_or_opposite);
    tcase_add_property(tests, joins_the_two_parts_of_any_trip, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("sub");
    tcase_add_test(tests, gives_the_move_from_b_to_a);
    tcase_add_test(tests, points_left_and_up_when_a_is_there__and_keeps_fractions);
    tcase_add_test(tests, gives_tiny_moves_and_huge_ones);
    tcase_add_test(tests, subtracts_parts_that_are_0_or_opposite);
    tcase_add_property(tests, finds_the_move_again_from_where_it_ended_and_began, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("scale");
    tcase_add_test(tests, makes_a_move_longer);
    tcase_add_test(tests, shortens_with_a_fraction__down_to_nothing);
    tcase_add_test(tests, turns_a_move_round_with_a_negative_number);
    tcase_add_test(tests, takes_any_s__however_huge__tiny_or_near_to_1);
    tcase_add_test(tests, scales_parts_that_are_0_or_opposite);
    tcase_add_property(tests, stretches_both_parts_alike, 300);
    suite_add_tcase(suite, tests);
    return suite;
}
