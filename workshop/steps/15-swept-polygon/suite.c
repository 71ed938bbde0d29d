#include "15-swept-polygon/sweptPolygon.h"
#include "kit/shapes/moves.h"
#include "kit/shapes/randomWorlds.h"

/* It rises to the right, and its slope has the normal (-0.6, -0.8). */
#define RAMP POLYGON({22, 16}, {62, -14}, {62, 16})

/* A box whose bottom right corner is on that slope. */
static const Box ON_RAMP = {20, 0, 10, 10};

/* Makes the call, and shows it. */
static Hit trySweep(Box body, Vec2 move, const Wall *wall) {
    called("sweptPolygon(body = %b, move = %v)\nwall = ", body, move);
    tellWall(wall);
    drawWall(AS_WALL, wall, NULL);
    drawMove(body, move, NULL, 0);
    Hit got = sweptPolygon(body, move, wall);
    returned("%h", got);
    drawHit(AS_GOT, body, move, got);
    return got;
}

static void checkSweep(Box body, Vec2 move, const Wall *wall, Hit expected) {
    Hit got = trySweep(body, move, wall);
    drawHit(AS_EXPECTED, body, move, expected);
    ck_assert_hit_eq(got, expected);
    ck_assert_that(!got.hit || (got.time >= 0 && got.time <= 1), "%h, with a time from 0 to 1",
                   expected);
}

/* Also mirrored, which turns the winding round, and turned and shifted. */
static void checkEveryWay(Box body, Vec2 move, Wall wall, Hit expected) {
    FOR_EACH_POSE (pose) {
        Vec2 corners[MOST_CORNERS];
        Wall posed = poseWall(pose, &wall, corners);
        checkSweep(poseBox(pose, body), poseVec(pose, move), &posed, poseHit(pose, expected));
    }
}

START_TEST(hits_the_face_that_it_reaches_last) {
    checkEveryWay(BODY, vec(40, 0), RAMP, hitAt(0.5, -0.6, -0.8));
    checkEveryWay((Box){30, -44, 12, 5}, vec(0, 50), RAMP, hitAt(0.8, -0.6, -0.8));
}
END_TEST

START_TEST(misses_when_the_move_ends_too_soon) {
    checkEveryWay(BODY, vec(19.9, 0), RAMP, MISS);
    checkEveryWay(BODY, vec(0, 0), RAMP, MISS);
}
END_TEST

START_TEST(misses_when_it_stays_in_front_of_one_face) {
    checkEveryWay((Box){0, -30, 10, 10}, vec(100, 0), RAMP, MISS);
    checkEveryWay(BODY, vec(40, -40), RAMP, MISS);
}
END_TEST

START_TEST(misses_when_it_leaves_one_face_before_it_reaches_another) {
    checkEveryWay(BODY, vec(14, 28), RAMP, MISS);
    checkEveryWay((Box){50, -40, 10, 10}, vec(40, 32), RAMP, MISS);
}
END_TEST

START_TEST(hits_a_face_even_if_it_would_come_out_of_the_far_side) {
    checkEveryWay(BODY, vec(2000, 0), RAMP, hitAt(0.01, -0.6, -0.8));
    checkEveryWay(BODY, vec(200, 0), POLYGON({22, 16}, {62, -14}), hitAt(0.1, -0.6, -0.8));
}
END_TEST

START_TEST(meets_a_sharp_corner__or_a_level_edge__with_the_side_of_the_box) {
    checkEveryWay(BODY, vec(40, 0), POLYGON({20, 5}, {40, -10}, {40, 20}), hitAt(0.25, -1, 0));
    checkEveryWay((Box){40, 26, 10, 10}, vec(5, -20), RAMP, hitAt(0.5, 0, 1));
}
END_TEST

START_TEST(hits_at_time_0_on_moving_into_a_face_that_it_touches) {
    checkEveryWay(ON_RAMP, vec(5, 0), RAMP, hitAt(0, -0.6, -0.8));
}
END_TEST

START_TEST(counts_any_approach_that_is_more_than_ROUNDING) {
    checkEveryWay(ON_RAMP, vec(0, 2e-9), RAMP, hitAt(0, -0.6, -0.8));
    checkEveryWay(ON_RAMP, vec(8, -6 + 5e-9), RAMP, hitAt(0, -0.6, -0.8));
}
END_TEST

START_TEST(does_not_enter_by_a_face_that_it_is_already_behind) {
    checkEveryWay((Box){12, 6.001, 10, 10}, vec(1e-6, 5), RAMP, hitAt(0, -1, 0));
}
END_TEST

START_TEST(misses_when_it_moves_along_a_touched_face__or_away__even_with_rounding) {
    checkEveryWay(ON_RAMP, vec(8, -6), RAMP, MISS);
    checkEveryWay(ON_RAMP, vec(8, -6 + 5e-10), RAMP, MISS);
    checkEveryWay(ON_RAMP, vec(-5, 0), RAMP, MISS);
    checkEveryWay((Box){12, 6, 10, 10}, vec(-1, 5), RAMP, MISS);
}
END_TEST

START_TEST(treats_the_tip_of_a_ramp_as_a_slope__not_as_a_wall) {
    checkEveryWay((Box){0, 6, 10, 10}, vec(24, 0), RAMP, hitAt(0.5, -0.6, -0.8));
}
END_TEST

START_TEST(tells_the_slightest_touch_from_the_nearest_miss) {
    checkEveryWay(BODY, vec(19.999999, 0), RAMP, MISS);
    checkEveryWay(BODY, vec(20.000001, 0), RAMP, hitAt(20 / 20.000001, -0.6, -0.8));
    Wall shelf = POLYGON({20, 10}, {40, 10}, {40, 25});
    checkEveryWay((Box){0, 1e-6, 10, 10}, vec(40, -1e-5), shelf, MISS);
    checkEveryWay((Box){-59.9999995, 70, 10, 10}, vec(100, -100), shelf, hitAt(0.699999995, -1, 0));
}
END_TEST

START_TEST(calls_it_a_tie_when_the_gaps_are_within_ROUNDING__and_only_then) {
    checkEveryWay((Box){0, 6 + 3e-10, 10, 10}, vec(24, 0), RAMP, hitAt(0.5, -0.6, -0.8));
    checkEveryWay((Box){0, 6.000001, 10, 10}, vec(24000, 0), RAMP, hitAt(0.0005, -1, 0));
}
END_TEST

START_TEST(lets_a_body_that_starts_inside_leave__but_go_no_deeper) {
    Box sunk = {20, 0.5, 10, 10};
    checkEveryWay(sunk, vec(0, 0.1), RAMP, hitAt(0, -0.6, -0.8));
    checkEveryWay(sunk, vec(0, -0.1), RAMP, MISS);
    checkEveryWay(sunk, vec(8, -6 + 5e-10), RAMP, MISS);
}
END_TEST

START_TEST(finds_a_wall_where_it_is_now__after_it_has_moved) {
    Wall moved = shiftWall(RAMP, vec(10, 0));
    checkSweep(BODY, vec(40, 0), &moved, hitAt(0.75, -0.6, -0.8));
}
END_TEST

START_TEST(looks_at_every_face_of_a_polygon_that_has_many) {
    Wall disc = manySided(20);
    checkSweep((Box){30, -5, 10, 10}, vec(-20, 0), &disc, hitAt(0.5, 1, 0));
}
END_TEST

START_TEST(works_on_a_tiny_ramp__a_huge_one_and_a_far_one) {
    Wall tiny = POLYGON({22e-7, 16e-7}, {62e-7, -14e-7}, {62e-7, 16e-7});
    checkSweep((Box){0, 0, 1e-6, 1e-6}, vec(4e-6, 0), &tiny, hitAt(0.5, -0.6, -0.8));
    Wall huge = POLYGON({22e4, 16e4}, {62e4, -14e4}, {62e4, 16e4});
    checkSweep((Box){0, 0, 1e5, 1e5}, vec(4e5, 0), &huge, hitAt(0.5, -0.6, -0.8));
    checkEveryWay((Box){20 - 1e6, 0, 10, 10}, vec(1e9, 0), RAMP, hitAt(0.001, -0.6, -0.8));
}
END_TEST

START_TEST(gives_sweptAABB_s_answer_for_a_box_wall) {
    checkEveryWay(BODY, vec(20, 20), block(15, 20, 30, 10), hitAt(0.5, 0, -1));
    Wall diagonal = block(20, 20, 10, 10);
    Hit expected = sweptAABB(BODY, vec(20, 20), diagonal.box);
    Hit got = trySweep(BODY, vec(20, 20), &diagonal);
    ck_assert_hit_eq(got, expected);
    ck_assert_that(within(got.time, expected.time, 1e-13), "%h", expected);
}
END_TEST

/* Whether the hit puts the body against the wall, on a face with that normal that it approaches. */
static bool isRealHit(Box body, Vec2 move, const Wall *wall, Hit hit) {
    Box there = shiftBox(body, along(vec(0, 0), move, hit.time));
    bool onFace = false;
    for (size_t i = 0; i < faceCount(wall); i++) {
        Face face = faceOf(there, wall, i);
        onFace |= within(face.gap, 0, 1e-7) && withinVec(hit.normal, face.normal, TOLERANCE);
    }
    return hit.hit && hit.time >= 0 && hit.time <= 1 && onFace && dot(move, hit.normal) < 0 &&
           within(nearestFace(there, wall).gap, 0, 1e-7);
}

/* A box with a point of the wall's outline well inside it. */
static Box anyBoxAcross(const Wall *wall) {
    size_t i = (size_t)anyWhole(0, (int)wall->cornerCount - 1);
    Vec2 from = wallCorner(wall, i);
    Vec2 point = along(from, along(wallCorner(wall, i + 1), from, -1), anyWhole(0, 4) / 4.0);
    Box box = {.w = anyNumber(2, 12)};
    box.h = anyNumber(2, 12);
    box.x = point.x - anyNumber(0.5, box.w - 0.5);
    box.y = point.y - anyNumber(0.5, box.h - 0.5);
    return box;
}

START_TEST(finds_the_first_touch_of_any_move_that_runs_into_the_wall) {
    Vec2 corners[MOST_CORNERS];
    Wall wall = anyPolygon(corners, 10);
    Box across = anyBoxAcross(&wall);
    Vec2 move = anyVec(60);
    Box body = shiftBox(across, along(vec(0, 0), move, -anyWhole(1, 4) / 4.0));
    double zoom = anyMagnitude(-3, 3);
    for (size_t i = 0; i < wall.cornerCount; i++) {
        corners[i] = along(vec(0, 0), corners[i], zoom);
    }
    wall = polygonWall(corners, wall.cornerCount);
    body = zoomBox(body, zoom);
    move = along(vec(0, 0), move, zoom);
    assume(nearestFace(body, &wall).gap >= 0);
    ck_assert_that(isRealHit(body, move, &wall, trySweep(body, move, &wall)),
                   "a hit, at the time when it first touches the face with that normal");
}
END_TEST

START_TEST(reports_no_hit_that_is_not_a_touch) {
    Vec2 corners[MOST_CORNERS];
    Wall wall = anyPolygon(corners, 10);
    Box body = anyBox(25, 12);
    Vec2 move = anyVec(40);
    assume(nearestFace(body, &wall).gap >= 0);
    Hit got = trySweep(body, move, &wall);
    ck_assert_that(!got.hit || isRealHit(body, move, &wall, got),
                   "a miss, or a time from 0 to 1 at which it touches the face with that normal");
}
END_TEST

START_TEST(judges_a_body_that_starts_inside_by_its_nearest_face) {
    Vec2 corners[MOST_CORNERS];
    Wall wall = anyPolygon(corners, 10);
    Box body = anyBoxAcross(&wall);
    Vec2 move = anyVec(20);
    Vec2 normal = nearestFace(body, &wall).normal;
    assume(fabs(dot(move, normal)) > 0.001);
    checkSweep(body, move, &wall, (Hit){dot(move, normal) < 0, 0, normal});
}
END_TEST

START_TEST(hits_or_passes_clear_of_walls_of_every_shape__aimed_at_their_corners) {
    enum { SAMPLES = 16 };
    World world = anyWorld(polygonShape(), ONLY_SOLID_WALLS);
    Box body = anyFreeBox(&world);
    Vec2 move = anyMoveIn(&world, body);
    for (const Wall *wall = world.walls; wall < world.walls + world.count; wall++) {
        Hit got = trySweep(body, move, wall);
        ck_assert_that(!got.hit || isRealHit(body, move, wall, got),
                       "a miss, or a time at which it touches the face with that normal");
        for (int i = 1; i <= SAMPLES; i++) {
            double time = (got.hit ? got.time : 1) * i / SAMPLES;
            Box there = shiftBox(body, along(vec(0, 0), move, time));
            ck_assert_that(!boxesMeet(there, wall->box) || nearestFace(there, wall).gap > -1e-7,
                           "a hit before time %g, when the box is inside the wall", time);
        }
    }
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("15-swept-polygon");
    TCase *tests = tcase_create("sweptPolygon");
    tcase_add_test(tests, hits_the_face_that_it_reaches_last);
    tcase_add_test(tests, misses_when_the_move_ends_too_soon);
    tcase_add_test(tests, misses_when_it_stays_in_front_of_one_face);
    tcase_add_test(tests, misses_when_it_leaves_one_face_before_it_reaches_another);
    tcase_add_test(tests, hits_a_face_even_if_it_would_come_out_of_the_far_side);
    tcase_add_test(tests, meets_a_sharp_corner__or_a_level_edge__with_the_side_of_the_box);
    tcase_add_test(tests, hits_at_time_0_on_moving_into_a_face_that_it_touches);
    tcase_add_test(tests, counts_any_approach_that_is_more_than_ROUNDING);
    tcase_add_test(tests, does_not_enter_by_a_face_that_it_is_already_behind);
    tcase_add_test(tests, misses_when_it_moves_along_a_touched_face__or_away__even_with_rounding);
    tcase_add_test(tests, treats_the_tip_of_a_ramp_as_a_slope__not_as_a_wall);
    tcase_add_test(tests, tells_the_slightest_touch_from_the_nearest_miss);
    tcase_add_test(tests, calls_it_a_tie_when_the_gaps_are_within_ROUNDING__and_only_then);
    tcase_add_test(tests, lets_a_body_that_starts_inside_leave__but_go_no_deeper);
    tcase_add_test(tests, finds_a_wall_where_it_is_now__after_it_has_moved);
    tcase_add_test(tests, looks_at_every_face_of_a_polygon_that_has_many);
    tcase_add_test(tests, works_on_a_tiny_ramp__a_huge_one_and_a_far_one);
    tcase_add_test(tests, gives_sweptAABB_s_answer_for_a_box_wall);
    tcase_add_property(tests, finds_the_first_touch_of_any_move_that_runs_into_the_wall, 300);
    tcase_add_property(tests, reports_no_hit_that_is_not_a_touch, 300);
    tcase_add_property(tests, hits_or_passes_clear_of_walls_of_every_shape__aimed_at_their_corners,
                       100);
    tcase_add_property(tests, judges_a_body_that_starts_inside_by_its_nearest_face, 100);
    suite_add_tcase(suite, tests);
    return suite;
}
