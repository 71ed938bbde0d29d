#include "04-overlap/overlap.h"
#include "kit/shapes/boxes.h"

static void checkOverlap(Box a, Box b, bool expected) {
    bool got = overlaps(a, b);
    drawBox(AS_START, a, "a");
    drawBox(AS_OTHER, b, "b");
    ck_assert_bool_eq(got, expected);
}

/* Also mirrored, turned and shifted, and with a and b swapped. */
static void checkEveryWay(Box a, Box b, bool expected) {
    FOR_EACH_POSE (pose) {
        checkOverlap(poseBox(pose, a), poseBox(pose, b), expected);
        checkOverlap(poseBox(pose, b), poseBox(pose, a), expected);
    }
}

START_TEST(is_true_for_boxes_that_share_some_area) {
    checkEveryWay(BODY, (Box){6, 7, 12, 8}, true);
}
END_TEST

START_TEST(is_false_with_a_gap_on_one_axis) {
    checkEveryWay(BODY, (Box){6, 13, 12, 8}, false);
}
END_TEST

START_TEST(is_false_with_a_gap_on_both) {
    checkEveryWay(BODY, (Box){15, 13, 12, 8}, false);
}
END_TEST

START_TEST(is_false_for_boxes_that_only_touch) {
    checkEveryWay(BODY, (Box){10, 0, 10, 10}, false);
    checkEveryWay(BODY, (Box){10, 10, 10, 10}, false);
}
END_TEST

START_TEST(is_true_for_one_box_inside_another__or_in_the_same_place) {
    checkEveryWay(BODY, (Box){3, 4, 2, 2}, true);
    checkEveryWay(BODY, BODY, true);
}
END_TEST

START_TEST(is_true_for_a_cross__where_no_corner_is_inside) {
    checkEveryWay((Box){0, 8, 20, 4}, (Box){8, 0, 4, 20}, true);
}
END_TEST

START_TEST(measures_a_small_box_and_a_large_one_from_their_top_left_corners) {
    checkEveryWay((Box){0, 0, 20, 12}, (Box){17, 9, 2, 2}, true);
    checkEveryWay((Box){0, 0, 20, 12}, (Box){-4, 3, 2, 2}, false);
}
END_TEST

START_TEST(tells_a_tiny_overlap_from_a_tiny_gap) {
    checkEveryWay(BODY, (Box){10 - 1e-11, 2, 10, 5}, true);
    checkEveryWay(BODY, (Box){10 + 1e-11, 2, 10, 5}, false);
}
END_TEST

START_TEST(works_on_tiny_boxes__huge_boxes_and_far_ones) {
    checkEveryWay((Box){0, 0, 1e-8, 1e-8}, (Box){5e-9, 5e-9, 1e-8, 1e-8}, true);
    checkEveryWay((Box){0, 0, 1e9, 1e9}, (Box){1e9 - 3, 1e9 - 3, 2, 2}, true);
    checkEveryWay((Box){0, 0, 1e9, 1e9}, (Box){1e9 + 3, 1e9 - 3, 2, 2}, false);
}
END_TEST

START_TEST(cannot_see_a_fast_box_jump_over_a_thin_wall) {
    Box wall = {20, -10, 2, 30};
    checkEveryWay(BODY, wall, false);
    checkEveryWay((Box){30, 0, 10, 10}, wall, false);
}
END_TEST

START_TEST(is_true_for_any_two_boxes_around_the_same_point) {
    Vec2 point = anyVec(100);
    Box boxes[2];
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        double left = anyMagnitude(-6, 6);
        double right = anyMagnitude(-6, 6);
        double above = anyMagnitude(-6, 6);
        double below = anyMagnitude(-6, 6);
        boxes[i] = (Box){point.x - left, point.y - above, left + right, above + below};
    }
    checkOverlap(boxes[0], boxes[1], true);
}
END_TEST

START_TEST(is_false_whenever_a_line_fits_between_the_boxes) {
    Box a = anyBox(20, 30);
    Box b = anyBox(20, 30);
    b.x = a.x + a.w + anyMagnitude(-6, 6);
    Pose pose = anyPose();
    checkOverlap(poseBox(pose, a), poseBox(pose, b), false);
}
END_TEST

/* One bit for each square of an 8 by 8 board that the box covers. */
static unsigned long long anyBoxOnBoard(Box *box) {
    int left = anyWhole(0, 4);
    int top = anyWhole(0, 4);
    int width = anyWhole(1, 4);
    int height = anyWhole(1, 4);
    *box = (Box){left, top, width, height};
    unsigned long long squares = 0;
    for (int i = 0; i < width * height; i++) {
        squares |= 1ULL << ((top + i / width) * 8 + left + i % width);
    }
    return squares;
}

START_TEST(is_true_on_a_grid_exactly_when_the_boxes_share_a_square) {
    Box a;
    Box b;
    unsigned long long underA = anyBoxOnBoard(&a);
    unsigned long long underB = anyBoxOnBoard(&b);
    checkOverlap(a, b, (underA & underB) != 0);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("04-overlap");
    TCase *tests = tcase_create("overlaps");
    tcase_add_test(tests, is_true_for_boxes_that_share_some_area);
    tcase_add_test(tests, is_false_with_a_gap_on_one_axis);
    tcase_add_test(tests, is_false_with_a_gap_on_both);
    tcase_add_test(tests, is_false_for_boxes_that_only_touch);
    tcase_add_test(tests, is_true_for_one_box_inside_another__or_in_the_same_place);
    tcase_add_test(tests, is_true_for_a_cross__where_no_corner_is_inside);
    tcase_add_test(tests, measures_a_small_box_and_a_large_one_from_their_top_left_corners);
    tcase_add_test(tests, tells_a_tiny_overlap_from_a_tiny_gap);
    tcase_add_test(tests, works_on_tiny_boxes__huge_boxes_and_far_ones);
    tcase_add_test(tests, cannot_see_a_fast_box_jump_over_a_thin_wall);
    tcase_add_property(tests, is_true_for_any_two_boxes_around_the_same_point, 300);
    tcase_add_property(tests, is_false_whenever_a_line_fits_between_the_boxes, 300);
    tcase_add_property(tests, is_true_on_a_grid_exactly_when_the_boxes_share_a_square, 300);
    suite_add_tcase(suite, tests);
    return suite;
}
