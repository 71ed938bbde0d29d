#include "08-leftover/leftover.h"
#include "kit/shapes/boxes.h"

/* Far, near, farther: neither the first in the list nor the last is the answer. */
static const Box THREE_WALLS[] = {{34, -10, 4, 30}, {20, -10, 4, 30}, {44, -10, 4, 30}};
static const Box FLOOR[] = {{-50, 10, 100, 10}};

/* Makes the call, and shows it. */
static Hit tryFirstHit(Box box, Vec2 move, const Box *walls, size_t count) {
    called("firstWallHit(box = %b, move = %v,\n  walls = %B)", box, move, walls, count);
    drawMove(box, move, walls, count);
    Hit got = firstWallHit(box, move, walls, count);
    returned("%h", got);
    drawHit(AS_GOT, box, move, got);
    return got;
}

/* Also mirrored, turned and shifted, and with the list reversed. */
static void checkFirstHit(Box box, Vec2 move, const Box *walls, size_t count, Hit expected) {
    FOR_EACH_POSE (pose) {
        Hit got = tryFirstHit(poseBox(pose, box), poseVec(pose, move),
                              posedWalls(pose, walls, count), count);
        drawHit(AS_EXPECTED, poseBox(pose, box), poseVec(pose, move), poseHit(pose, expected));
        ck_assert_hit_eq(got, poseHit(pose, expected));
    }
}

static StopResult tryStop(Box box, Vec2 move, const Box *walls, size_t count) {
    called("moveAndStop(box = %b, move = %v,\n  walls = %B)", box, move, walls, count);
    drawMove(box, move, walls, count);
    StopResult got = moveAndStop(box, move, walls, count);
    returned("position %v, timeLeft %g", got.position, got.timeLeft);
    drawBox(AS_GOT, boxAt(box, got.position), NULL);
    return got;
}

static void assertStop(StopResult got, Box end, double timeLeft) {
    drawBox(AS_EXPECTED, end, NULL);
    ck_assert_that(withinVec(got.position, cornerOf(end), 1e-7) &&
                       within(got.timeLeft, timeLeft, TOLERANCE),
                   "position %v, timeLeft %g", cornerOf(end), timeLeft);
}

static void checkStop(Box box, Vec2 move, const Box *walls, size_t count, StopResult expected) {
    FOR_EACH_POSE (pose) {
        StopResult got =
            tryStop(poseBox(pose, box), poseVec(pose, move), posedWalls(pose, walls, count), count);
        assertStop(got, poseBox(pose, boxAt(box, expected.position)), expected.timeLeft);
    }
}

START_TEST(finds_the_nearest_wall__wherever_it_is_in_the_list) {
    checkFirstHit(BODY, vec(40, 8), THREE_WALLS, 3, hitAt(0.25, -1, 0));
}
END_TEST

START_TEST(finds_the_nearest_wall_when_the_farthest_is_listed_first) {
    const Box walls[] = {{44, -10, 4, 30}, {20, -10, 4, 30}, {34, -10, 4, 30}};
    checkFirstHit(BODY, vec(40, 8), walls, 3, hitAt(0.25, -1, 0));
}
END_TEST

START_TEST(looks_at_every_wall__even_after_a_miss) {
    const Box walls[] = {{20, -10, 4, 30}, {20, 30, 4, 10}, {-20, -10, 4, 30}};
    checkFirstHit(BODY, vec(40, 0), walls, 3, hitAt(0.25, -1, 0));
}
END_TEST

START_TEST(misses_when_no_wall_is_in_the_way__or_there_are_none) {
    checkFirstHit(BODY, vec(5, 8), THREE_WALLS, 3, MISS);
    checkFirstHit(BODY, vec(5, 8), NULL, 0, MISS);
}
END_TEST

START_TEST(gives_the_normal_of_the_wall_that_it_hits_first) {
    const Box walls[] = {{-50, 12, 200, 10}, {20, -50, 10, 62}};
    checkFirstHit(BODY, vec(20, 20), walls, 2, hitAt(0.1, 0, -1));
}
END_TEST

START_TEST(counts_a_hit_at_the_very_start_of_the_move__or_the_very_end) {
    const Box walls[] = {{-50, 10, 100, 10}, {20, -50, 10, 60}};
    checkFirstHit(BODY, vec(20, 1), walls, 2, hitAt(0, 0, -1));
    checkFirstHit(BODY, vec(10, 0), walls, 2, hitAt(1, -1, 0));
    checkFirstHit(BODY, vec(0, 1e-8), walls, 2, hitAt(0, 0, -1));
}
END_TEST

START_TEST(counts_a_wall_that_the_box_starts_inside) {
    checkFirstHit((Box){0, 3, 10, 10}, vec(5, 1), FLOOR, 1, hitAt(0, 0, -1));
}
END_TEST

START_TEST(prefers_a_tile_s_face_to_the_corner_of_the_next_tile) {
    const Box tiles[] = {{16, 0, 16, 16}, {16, 16, 16, 16}};
    checkFirstHit((Box){0, 0, 16, 16}, vec(1, 4), tiles, 2, hitAt(0, -1, 0));
    checkFirstHit((Box){-1, -4, 16, 16}, vec(2, 8), tiles, 2, hitAt(0.5, -1, 0));
}
END_TEST

START_TEST(picks_either_of_two_walls_that_it_hits_at_once) {
    const Box walls[] = {{-50, 15, 100, 10}, {15, -50, 10, 65}};
    Hit got = tryFirstHit(BODY, vec(10, 10), walls, 2);
    ck_assert_that(got.hit && within(got.time, 0.5, TOLERANCE) &&
                       (withinVec(got.normal, vec(-1, 0), TOLERANCE) ||
                        withinVec(got.normal, vec(0, -1), TOLERANCE)),
                   "a hit at time 0.5, with normal (-1, 0) or (0, -1)");
}
END_TEST

START_TEST(finds_a_hit_at_any_size_and_distance) {
    for (size_t i = 0; i < COUNT_OF(EXTREMES); i++) {
        Vec2 move = {EXTREMES[i].move, 0};
        checkFirstHit(EXTREMES[i].box, move, &EXTREMES[i].wall, 1, hitAt(0.25, -1, 0));
    }
}
END_TEST

START_TEST(reads_a_long_list_to_its_end) {
    static Box walls[LONG_LIST];
    fillLongList(walls);
    Hit got = tryFirstHit(BODY, vec(40, 0), walls, LONG_LIST);
    drawHit(AS_EXPECTED, BODY, vec(40, 0), hitAt(0.25, -1, 0));
    ck_assert_hit_eq(got, hitAt(0.25, -1, 0));
}
END_TEST

START_TEST(gives_one_wall_s_own_hit__and_no_wall_is_hit_sooner) {
    Box box = anyBox(10, 10);
    Box walls[MOST_WALLS];
    size_t count = anyWallsAround(box, walls);
    Vec2 move = anyVec(40);
    double zoom = anyMagnitude(-5, 4);
    box = zoomBox(box, zoom);
    move = along(vec(0, 0), move, zoom);
    for (size_t i = 0; i < count; i++) {
        walls[i] = zoomBox(walls[i], zoom);
    }
    Hit got = tryFirstHit(box, move, walls, count);
    bool real = !got.hit;
    for (size_t i = 0; i < count; i++) {
        Hit hit = sweptAABB(box, move, walls[i]);
        if (hit.hit) {
            ck_assert_that(got.hit && got.time <= hit.time + TOLERANCE,
                           "a hit by time %g, when it meets %b", hit.time, walls[i]);
            real |= within(got.time, hit.time, TOLERANCE) &&
                    withinVec(got.normal, hit.normal, TOLERANCE);
        }
    }
    ck_assert_that(real, "what sweptAABB gives for one of the walls");
}
END_TEST

START_TEST(makes_the_whole_move__with_no_time_left__when_the_way_is_clear) {
    checkStop((Box){1, 2, 10, 6}, vec(5, 8), THREE_WALLS, 3, (StopResult){{6, 10}, 0});
    checkStop(BODY, vec(5, 8), NULL, 0, (StopResult){{5, 8}, 0});
    checkStop(BODY, vec(0, 0), FLOOR, 1, (StopResult){{0, 0}, 0});
}
END_TEST

START_TEST(stops_at_the_nearest_wall__with_the_rest_of_the_frame_left) {
    checkStop(BODY, vec(40, 8), THREE_WALLS, 3, (StopResult){{10, 2}, 0.75});
}
END_TEST

START_TEST(has_the_whole_frame_left_when_it_pushes_on_a_wall_that_it_touches) {
    checkStop(BODY, vec(5, 1), FLOOR, 1, (StopResult){{0, 0}, 1});
}
END_TEST

START_TEST(has_no_time_left_when_it_arrives_at_a_wall_just_as_the_frame_ends) {
    checkStop(BODY, vec(10, 4), THREE_WALLS, 3, (StopResult){{10, 4}, 0});
}
END_TEST

START_TEST(reports_even_a_tiny_time_left) {
    checkStop(BODY, vec(10.000001, 0), THREE_WALLS, 3, (StopResult){{10, 0}, 1e-7});
}
END_TEST

START_TEST(moves_and_stops_at_any_size_and_distance) {
    checkStop(BODY, vec(2e-6, 0), NULL, 0, (StopResult){{2e-6, 0}, 0});
    for (size_t i = 0; i < COUNT_OF(EXTREMES); i++) {
        Box box = EXTREMES[i].box;
        StopResult end = {{box.x + EXTREMES[i].move / 4, box.y}, 0.75};
        checkStop(box, vec(EXTREMES[i].move, 0), &EXTREMES[i].wall, 1, end);
    }
}
END_TEST

START_TEST(stops_at_the_last_wall_of_a_long_list) {
    static Box walls[LONG_LIST];
    fillLongList(walls);
    assertStop(tryStop(BODY, vec(40, 0), walls, LONG_LIST), boxAt(BODY, vec(10, 0)), 0.75);
}
END_TEST

START_TEST(moves_when_x_and_y_are_opposite) {
    checkStop(BODY, vec(5, -5), FLOOR, 1, (StopResult){{5, -5}, 0});
}
END_TEST

START_TEST(stops_against_the_nearest_of_any_row_of_walls) {
    Box box = anyBox(20, 12);
    double gap = anyNumber(0, 20);
    Vec2 move = {anyNumber(1, 40), 0};
    move.y = anyNumber(0, 20);
    Box walls[MOST_WALLS];
    size_t count = (size_t)anyWhole(1, MOST_WALLS);
    for (size_t i = 0; i < count; i++) {
        walls[i] = (Box){box.x + box.w + gap + 3 * (double)i, -50, 2, 120};
    }
    shuffleWalls(walls, count);
    double made = fmin(gap / move.x, 1);
    Pose pose = anyPose();
    StopResult got =
        tryStop(poseBox(pose, box), poseVec(pose, move), posedWalls(pose, walls, count), count);
    assertStop(got, poseBox(pose, boxAt(box, along(cornerOf(box), move, made))), 1 - made);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("08-leftover");
    showCallsTo("sweptAABB firstWallHit", NULL);
    TCase *tests = tcase_create("firstWallHit");
    tcase_add_test(tests, finds_the_nearest_wall__wherever_it_is_in_the_list);
    tcase_add_test(tests, finds_the_nearest_wall_when_the_farthest_is_listed_first);
    tcase_add_test(tests, looks_at_every_wall__even_after_a_miss);
    tcase_add_test(tests, misses_when_no_wall_is_in_the_way__or_there_are_none);
    tcase_add_test(tests, gives_the_normal_of_the_wall_that_it_hits_first);
    tcase_add_test(tests, counts_a_hit_at_the_very_start_of_the_move__or_the_very_end);
    tcase_add_test(tests, counts_a_wall_that_the_box_starts_inside);
    tcase_add_test(tests, prefers_a_tile_s_face_to_the_corner_of_the_next_tile);
    tcase_add_test(tests, picks_either_of_two_walls_that_it_hits_at_once);
    tcase_add_test(tests, finds_a_hit_at_any_size_and_distance);
    tcase_add_test(tests, reads_a_long_list_to_its_end);
    tcase_add_property(tests, gives_one_wall_s_own_hit__and_no_wall_is_hit_sooner, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveAndStop");
    tcase_add_test(tests, makes_the_whole_move__with_no_time_left__when_the_way_is_clear);
    tcase_add_test(tests, stops_at_the_nearest_wall__with_the_rest_of_the_frame_left);
    tcase_add_test(tests, has_the_whole_frame_left_when_it_pushes_on_a_wall_that_it_touches);
    tcase_add_test(tests, has_no_time_left_when_it_arrives_at_a_wall_just_as_the_frame_ends);
    tcase_add_test(tests, reports_even_a_tiny_time_left);
    tcase_add_test(tests, moves_and_stops_at_any_size_and_distance);
    tcase_add_test(tests, stops_at_the_last_wall_of_a_long_list);
    tcase_add_test(tests, moves_when_x_and_y_are_opposite);
    tcase_add_property(tests, stops_against_the_nearest_of_any_row_of_walls, 300);
    suite_add_tcase(suite, tests);
    return suite;
}
