#include "05-slab/slab.h"
#include "kit/kit.h"

static const SlabTimes ALWAYS = {-INFINITY, INFINITY};
static const SlabTimes NEVER = {INFINITY, -INFINITY};

/* Makes the call, and draws it. */
static SlabTimes trySlab(double start, double move, double low, double high) {
    SlabTimes got = timesInSlab(start, move, low, high);
    returned("entry %g, exit %g", got.entry, got.exit);
    double height = (fmax(high, start) - fmin(low, start)) / 4;
    drawBox(AS_WALL, (Box){low, -height / 2, high - low, height}, NULL);
    drawLine(AS_GUIDE, vec(low - height, 0), vec(high + height, 0), NULL);
    drawPoint(AS_START, vec(start, 0), NULL);
    if (move != 0) {
        drawArrow(AS_MOVE, vec(start, 0), vec(move, 0), NULL);
    }
    return got;
}

static bool isTime(double got, double expected) {
    return within(got, expected, isinf(expected) ? 0 : TOLERANCE * fmax(1, fabs(expected)));
}

static void checkSlab(double start, double move, double low, double high, SlabTimes expected) {
    SlabTimes got = trySlab(start, move, low, high);
    ck_assert_that(isTime(got.entry, expected.entry) && isTime(got.exit, expected.exit),
                   "entry %g, exit %g", expected.entry, expected.exit);
}

/* Mirroring a move of 0 makes -0.0, which a game's arithmetic makes too. */
static void checkBothWays(double start, double move, double low, double high, SlabTimes expected) {
    checkSlab(start, move, low, high, expected);
    checkSlab(-start, -move, -high, -low, expected);
}

START_TEST(finds_when_a_point_goes_in_and_when_it_comes_out) {
    checkSlab(2, 20, 7, 17, (SlabTimes){0.25, 0.75});
}
END_TEST

START_TEST(enters_by_the_high_edge_when_the_move_is_negative) {
    checkSlab(22, -20, 7, 17, (SlabTimes){0.25, 0.75});
}
END_TEST

START_TEST(gives_times_over_1_for_a_slab_beyond_the_end_of_the_move) {
    checkBothWays(2, 2, 7, 17, (SlabTimes){2.5, 7.5});
}
END_TEST

START_TEST(gives_negative_times_for_edges_that_are_behind) {
    checkBothWays(15, 10, 7, 17, (SlabTimes){-0.8, 0.2});
    checkBothWays(22, 10, 7, 17, (SlabTimes){-1.5, -0.5});
}
END_TEST

START_TEST(is_always_inside_when_it_stands_still_inside) {
    checkBothWays(12, 0, 7, 17, ALWAYS);
}
END_TEST

START_TEST(is_never_inside_when_it_stands_still_outside) {
    checkBothWays(2, 0, 7, 17, NEVER);
}
END_TEST

START_TEST(is_never_inside_when_it_stands_still_on_an_edge) {
    checkBothWays(7, 0, 7, 17, NEVER);
}
END_TEST

START_TEST(does_not_treat_a_tiny_move_or_a_tiny_depth_as_0) {
    checkBothWays(0, 5e-9, 1, 2, (SlabTimes){2e8, 4e8});
    checkBothWays(7 + 1e-12, 0, 7, 17, ALWAYS);
}
END_TEST

START_TEST(works_on_a_huge_move__a_far_slab_and_a_thin_one) {
    checkBothWays(2e12, 20e12, 7e12, 17e12, (SlabTimes){0.25, 0.75});
    checkBothWays(0, 1e-3, 1e12, 2e12, (SlabTimes){1e15, 2e15});
    checkBothWays(2e-9, 20e-9, 7e-9, 17e-9, (SlabTimes){0.25, 0.75});
    checkBothWays(0, 1e9, 10, 20, (SlabTimes){1e-8, 2e-8});
    checkBothWays(5e11, 0, 0, 1e12, ALWAYS);
}
END_TEST

START_TEST(gives_the_times_at_which_the_point_is_on_the_edges) {
    double move = anyMagnitude(-8, 9);
    double start = move * anyNumber(-10, 10);
    double entry = anyNumber(-3, 3);
    double leave = entry + anyNumber(1, 3);
    checkBothWays(start, move, start + move * entry, start + move * leave,
                  (SlabTimes){entry, leave});
}
END_TEST

START_TEST(is_always_or_never_inside_when_it_stands_still) {
    double low = anyNumber(-100, 100);
    double inside = low + anyNumber(1, 20);
    double high = inside + anyNumber(1, 20);
    checkBothWays(inside, 0, low, high, ALWAYS);
    checkBothWays(high + anyNumber(0, 20), 0, low, high, NEVER);
}
END_TEST

/* A time that rounds to just under 0 would let a box through a wall that it leans on. */
START_TEST(gives_a_time_of_exactly_0_for_an_edge_that_it_starts_on) {
    double low = anyWhole(-100, 100) / 10.0;
    double high = low + anyWhole(1, 100) / 10.0;
    double move = anyNumber(1, 50);
    ck_assert_that(trySlab(low, move, low, high).entry == 0, "an entry of exactly 0");
    ck_assert_that(trySlab(high, -move, low, high).entry == 0, "an entry of exactly 0");
    ck_assert_that(trySlab(high, move, low, high).exit == 0, "an exit of exactly 0");
    ck_assert_that(trySlab(low, -move, low, high).exit == 0, "an exit of exactly 0");
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("05-slab");
    TCase *tests = tcase_create("timesInSlab");
    tcase_add_test(tests, finds_when_a_point_goes_in_and_when_it_comes_out);
    tcase_add_test(tests, enters_by_the_high_edge_when_the_move_is_negative);
    tcase_add_test(tests, gives_times_over_1_for_a_slab_beyond_the_end_of_the_move);
    tcase_add_test(tests, gives_negative_times_for_edges_that_are_behind);
    tcase_add_test(tests, is_always_inside_when_it_stands_still_inside);
    tcase_add_test(tests, is_never_inside_when_it_stands_still_outside);
    tcase_add_test(tests, is_never_inside_when_it_stands_still_on_an_edge);
    tcase_add_test(tests, does_not_treat_a_tiny_move_or_a_tiny_depth_as_0);
    tcase_add_test(tests, works_on_a_huge_move__a_far_slab_and_a_thin_one);
    tcase_add_property(tests, gives_the_times_at_which_the_point_is_on_the_edges, 300);
    tcase_add_property(tests, is_always_or_never_inside_when_it_stands_still, 300);
    tcase_add_property(tests, gives_a_time_of_exactly_0_for_an_edge_that_it_starts_on, 300);
    suite_add_tcase(suite, tests);
    return suite;
}
