#include "20-swept-circle/sweptCircle.h"
#include "kit/shapes/ramps.h"
#include "kit/shapes/randomWorlds.h"

#define BARRIER POLYGON({0, 10}, {20, 10})
#define LONG_BARRIER POLYGON({-1e5, 10}, {1e5, 10})
#define SPECK POLYGON({4 - 1e-6, 10}, {4 + 1e-6, 10})

/* How near to touching the circle must be at the time of a hit. */
#define CLOSE_ENOUGH 1e-6

static Box circle(double x, double y, double radius) {
    return (Box){x - radius, y - radius, 2 * radius, 2 * radius};
}

static void checkClosestAsIs(Vec2 point, Vec2 a, Vec2 b, Vec2 expected) {
    Vec2 got = closestOnSegment(point, a, b);
    drawLine(AS_WALL, a, b, NULL);
    drawPoint(AS_START, point, NULL);
    drawPoint(AS_GOT, got, NULL);
    drawPoint(AS_EXPECTED, expected, NULL);
    ck_assert_vec_eq(got, expected);
}

/* Also mirrored, turned and shifted, and with a and b swapped. */
static void checkClosest(Vec2 point, Vec2 a, Vec2 b, Vec2 expected) {
    FOR_EACH_POSE (pose) {
        checkClosestAsIs(posePoint(pose, point), posePoint(pose, pose.reversed ? b : a),
                         posePoint(pose, pose.reversed ? a : b), posePoint(pose, expected));
    }
}

START_TEST(finds_the_point_straight_across__where_the_segment_has_one) {
    checkClosest(vec(4, 0), vec(0, 10), vec(20, 10), vec(4, 10));
    checkClosest(vec(1, 7), vec(0, 0), vec(16, 12), vec(4, 3));
}
END_TEST

START_TEST(stops_at_the_ends_of_the_segment) {
    checkClosest(vec(26, 2), vec(0, 10), vec(20, 10), vec(20, 10));
    checkClosest(vec(-6, 2), vec(0, 10), vec(20, 10), vec(0, 10));
}
END_TEST

START_TEST(works_on_a_segment_of_any_length__even_0) {
    checkClosest(vec(4, 0), vec(3, 10), vec(3, 10), vec(3, 10));
    checkClosest(vec(0.25, 3), vec(0, 0), vec(0.5, 0), vec(0.25, 0));
    checkClosest(vec(1e-6, 3), vec(0, 0), vec(2e-6, 0), vec(1e-6, 0));
    checkClosest(vec(4e8, 3), vec(0, 0), vec(1e9, 0), vec(4e8, 0));
    checkClosest(vec(1e-6, 1e-6), vec(0, 0), vec(20, 0), vec(1e-6, 0));
}
END_TEST

START_TEST(finds_the_closest_point_of_any_segment) {
    Vec2 a = anyVec(20);
    Vec2 direction = anyUnit();
    double size = anyMagnitude(-2, 5);
    double distance = size * anyNumber(-5, 15) / 10;
    Vec2 point =
        along(along(a, direction, distance), vec(direction.y, -direction.x), anyNumber(-20, 20));
    Vec2 b = along(a, direction, size);
    Vec2 end = distance < 0 ? a : b;
    bool beside = 0 <= distance && distance <= size;
    checkClosestAsIs(point, a, b, beside ? along(a, direction, distance) : end);
}
END_TEST

static void tellCircle(Box body, const Wall *wall) {
    calledMore("\nthe circle has centre %v and radius %g\nwall = ", centreOf(body), body.w / 2);
    tellWall(wall);
    drawWall(AS_WALL, wall, NULL);
    drawCircle(AS_START, centreOf(body), body.w / 2, NULL);
}

/* An arrow from the wall to the centre. */
static void drawFace(Role role, Box body, Face face) {
    Vec2 away = along(vec(0, 0), face.normal, face.gap + body.w / 2);
    drawArrow(role, along(centreOf(body), away, -1), away, NULL);
}

static void checkNearestAsIs(Box body, const Wall *wall, Face expected) {
    called("nearestToCircle(body = %b)", body);
    tellCircle(body, wall);
    Face got = nearestToCircle(body, wall);
    returned("gap %g, normal %v", got.gap, got.normal);
    drawFace(AS_GOT, body, got);
    drawFace(AS_EXPECTED, body, expected);
    ck_assert_that(within(got.gap, expected.gap, expected.gap == 0 ? 0 : MOVE_TOLERANCE) &&
                       withinVec(got.normal, expected.normal, MOVE_TOLERANCE),
                   "gap %g, normal %v", expected.gap, expected.normal);
}

static void checkNearest(Box body, Wall wall, double gap, Vec2 normal) {
    FOR_EACH_POSE (pose) {
        Vec2 corners[MOST_CORNERS];
        Wall posed = poseWall(pose, &wall, corners);
        checkNearestAsIs(poseBox(pose, body), &posed, (Face){poseVec(pose, normal), gap});
    }
}

START_TEST(measures_from_the_circle_s_edge__with_the_normal_pointing_at_the_centre) {
    checkNearest(circle(26, 2, 5), BARRIER, 5, vec(0.6, -0.8));
    checkNearest(circle(4, 0, 5), BARRIER, 5, vec(0, -1));
}
END_TEST

START_TEST(finds_the_nearest_side_or_corner_of_a_box_or_a_polygon) {
    checkNearest(circle(4, 0, 3), block(0, 10, 20, 6), 7, vec(0, -1));
    checkNearest(circle(-3, 6, 1), block(0, 10, 20, 6), 4, vec(-0.6, -0.8));
    checkNearest(circle(1, 7, 2), POLYGON({0, 0}, {16, 0}, {16, 12}), 3, vec(-0.6, 0.8));
    Wall moved = shiftWall(BARRIER, vec(0, 4));
    checkNearestAsIs(circle(4, 0, 5), &moved, (Face){{0, -1}, 9});
}
END_TEST

START_TEST(works_at_any_size_and_distance__and_with_many_sides) {
    checkNearestAsIs(circle(4, -1e7, 5), (Wall[]){block(0, 10, 16, 4)}, (Face){{0, -1}, 1e7 + 5});
    checkNearest(circle(4, 0, 1e-5), BARRIER, 10 - 1e-5, vec(0, -1));
    checkNearest(circle(4, -1e6, 1e6), BARRIER, 10, vec(0, -1));
    checkNearest(circle(4, 0, 5), SPECK, 5, vec(0, -1));
    checkNearest(circle(4, 0, 5), LONG_BARRIER, 5, vec(0, -1));
    Wall disc = manySided(20);
    Vec2 late = wallCorner(&disc, MANY_CORNERS - 10);
    checkNearestAsIs(circle(2 * late.x, 2 * late.y, 5), &disc,
                     (Face){{late.x / 20, late.y / 20}, 15});
}
END_TEST

START_TEST(has_a_negative_gap_in_an_overlap__and_exactly_0_within_rounding) {
    checkNearest(circle(4, 7, 5), block(0, 10, 20, 1), -2, vec(0, -1));
    checkNearest(circle(4, 5 + 1e-10, 5), BARRIER, 0, vec(0, -1));
}
END_TEST

/* A point of a wall's outline, with a direction in which the whole wall is behind it. */
typedef struct {
    Wall wall;
    Vec2 point, normal;
} Touch;

static Touch anyTouch(Vec2 *corners) {
    Touch touch = {.wall = anyBool() ? boxWall(anyBox(20, 20)) : anyPolygon(corners, 20)};
    touch.normal = anyUnit();
    touch.point = wallCorner(&touch.wall, 0);
    size_t furthest = 0;
    for (size_t i = 1; i < touch.wall.cornerCount; i++) {
        if (dot(wallCorner(&touch.wall, i), touch.normal) > dot(touch.point, touch.normal)) {
            touch.point = wallCorner(&touch.wall, i);
            furthest = i;
        }
    }
    if (anyBool()) {
        Vec2 side = along(wallCorner(&touch.wall, furthest + 1), touch.point, -1);
        touch.point = along(touch.point, side, anyWhole(0, 4) / 4.0);
        touch.normal = along(vec(0, 0), vec(side.y, -side.x),
                             (touch.wall.clockwise || !touch.wall.corners ? 1 : -1) / length(side));
    }
    return touch;
}

static Box circleOff(Touch touch, double radius, double gap) {
    Vec2 centre = along(touch.point, touch.normal, radius + gap);
    return circle(centre.x, centre.y, radius);
}

START_TEST(is_right_on_every_side_and_corner_of_any_wall) {
    Vec2 corners[MOST_CORNERS];
    Touch touch = anyTouch(corners);
    double radius = anyMagnitude(-1, 4);
    double gap = radius * anyWhole(-2, 40) / 4;
    checkNearestAsIs(circleOff(touch, radius, gap), &touch.wall, (Face){touch.normal, gap});
}
END_TEST

static void drawCircleHit(Role role, Box body, Vec2 move, Hit hit) {
    drawCircle(role, along(centreOf(body), move, hit.hit ? hit.time : 1), body.w / 2, NULL);
}

static void checkSweepAsIs(Box body, Vec2 move, const Wall *wall, Hit expected) {
    called("sweptCircle(body = %b, move = %v)", body, move);
    tellCircle(body, wall);
    drawArrow(AS_MOVE, centreOf(body), move, NULL);
    Hit got = sweptCircle(body, move, wall);
    returned("%h", got);
    drawCircleHit(AS_GOT, body, move, got);
    drawCircleHit(AS_EXPECTED, body, move, expected);
    ck_assert_that(got.hit == expected.hit, "%h", expected);
    if (expected.hit) {
        /* The more glancing the move, the more time fits in a gap that is close enough. */
        double slack = 1.1 * CLOSE_ENOUGH / -dot(move, expected.normal);
        double turn = TOLERANCE + slack * length(move) / (body.w / 2);
        ck_assert_that(within(got.time, expected.time, slack) && got.time >= 0 && got.time <= 1 &&
                           withinVec(got.normal, expected.normal, turn),
                       "%h", expected);
    }
}

static void checkSweep(Box body, Vec2 move, Wall wall, Hit expected) {
    FOR_EACH_POSE (pose) {
        Vec2 corners[MOST_CORNERS];
        Wall posed = poseWall(pose, &wall, corners);
        if (!pose.reversed) {
            checkSweepAsIs(poseBox(pose, body), poseVec(pose, move), &posed,
                           poseHit(pose, expected));
        }
    }
}

START_TEST(meets_the_side_of_a_barrier__however_thin__at_any_speed) {
    checkSweep(circle(4, 0, 5), vec(12, 20), BARRIER, hitAt(0.25, 0, -1));
    checkSweep(circle(4, 0, 5), vec(0, 5000), BARRIER, hitAt(0.001, 0, -1));
}
END_TEST

START_TEST(meets_a_corner_with_a_normal_that_points_at_its_centre) {
    checkSweep(circle(26, 2, 5), vec(-2, 11), BARRIER, hitAt(0.6, 0.96, -0.28));
    checkSweep(circle(24, -3, 5), vec(0, 20), block(0, 10, 20, 6), hitAt(0.5, 0.8, -0.6));
}
END_TEST

START_TEST(misses_a_wall_that_is_too_far__behind_it__or_off_to_the_side) {
    checkSweep(circle(4, 0, 5), vec(0, 4.99), BARRIER, MISS);
    checkSweep(circle(4, 0, 5), vec(0, -20), BARRIER, MISS);
    checkSweep(circle(4, 0, 5), vec(0, 0), BARRIER, MISS);
    checkSweep(circle(19, -1, 5), vec(15, 15), BARRIER, MISS);
}
END_TEST

START_TEST(tells_the_slightest_touch_from_the_nearest_miss) {
    double sideways = 5 - 3e-6;
    double ahead = sqrt(25 - sideways * sideways);
    checkSweep(circle(20 + sideways, -90, 5), vec(0, 200), BARRIER,
               hitAt((100 - ahead) / 200, sideways / 5, -ahead / 5));
    checkSweep(circle(25 + 3e-6, -90, 5), vec(0, 200), BARRIER, MISS);
}
END_TEST

START_TEST(may_move_along_a_wall_that_it_touches__or_away__but_not_into_it) {
    checkSweep(circle(4, 5, 5), vec(30, 0), BARRIER, MISS);
    checkSweep(circle(4, 5, 5), vec(10, 1e-10), BARRIER, MISS);
    checkSweep(circle(4, 5, 5), vec(3, -4), BARRIER, MISS);
    checkSweep(circle(4, 5, 5), vec(3, 0.001), BARRIER, hitAt(0, 0, -1));
    checkSweep(circle(4, 5, 5), vec(3, 1e-8), BARRIER, hitAt(0, 0, -1));
    checkSweep(circle(4, 5, 5), vec(0, 1e-8), BARRIER, hitAt(0, 0, -1));
}
END_TEST

START_TEST(may_leave_a_wall_that_it_overlaps__but_go_no_deeper) {
    checkSweep(circle(4, 7, 5), vec(3, 4), BARRIER, hitAt(0, 0, -1));
    checkSweep(circle(4, 7, 5), vec(3, -1), BARRIER, MISS);
    checkSweep(circle(4, 7, 5), vec(3, 0), BARRIER, MISS);
    /* Only the nearest point counts, though the circle heads for a corner as it slides. */
    checkSweep(circle(18, 6, 5), vec(10, 0), block(0, 10, 20, 10), MISS);
    checkSweep(circle(15, 6, 5), vec(10, 0), block(0, 10, 20, 10), MISS);
}
END_TEST

START_TEST(works_on_circles_and_walls_of_any_size__at_any_distance) {
    checkSweep(circle(4, 5 - 1e-5, 1e-5), vec(0, 20), BARRIER, hitAt(0.25, 0, -1));
    checkSweep(circle(4, 5 - 1e5, 1e5), vec(0, 20), BARRIER, hitAt(0.25, 0, -1));
    checkSweep(circle(4, 5 - 1e6, 5), vec(0, 4e6), BARRIER, hitAt(0.25, 0, -1));
    checkSweep(circle(4, 0, 5), vec(0, 20), SPECK, hitAt(0.25, 0, -1));
    checkSweep(circle(4, 0, 5), vec(0, 20), LONG_BARRIER, hitAt(0.25, 0, -1));
}
END_TEST

static Move tryDrive(const World *world, Body body, double dt) {
    called("moveBody(box = %b, velocity = %v, dt = %g), with circleShape", body.box, body.velocity,
           dt);
    showWorld(world);
    drawCircle(AS_START, centreOf(body.box), body.box.w / 2, NULL);
    drawArrow(AS_MOVE, centreOf(body.box), along(vec(0, 0), body.velocity, dt), NULL);
    Move got = moveBody(world, body, dt, clipCrease);
    returned("at %v, velocity %v", cornerOf(got.body.box), got.body.velocity);
    drawCircle(AS_GOT, centreOf(got.body.box), body.box.w / 2, NULL);
    return got;
}

START_TEST(lets_a_vehicle_scrape_along_a_barrier__over_the_joint_of_two_segments) {
    const Wall barrier[] = {BARRIER, POLYGON({20, 10}, {60, 10})};
    World world = makeWorld(barrier, 2, (Shape){sweptCircle, nearestToCircle});
    Move got = tryDrive(&world, (Body){circle(4, 0, 5), {36, 20}}, 1);
    drawCircle(AS_EXPECTED, vec(40, 4.99), 5, NULL);
    ck_assert_that(withinVec(cornerOf(got.body.box), vec(35, -0.01), 10 * CLOSE_ENOUGH) &&
                       withinVec(got.body.velocity, vec(36, 0), 10 * CLOSE_ENOUGH),
                   "at (35, -0.01), velocity (36, 0)");
}
END_TEST

START_TEST(finds_the_first_touch_on_any_side_or_corner) {
    Vec2 corners[MOST_CORNERS];
    Touch touch = anyTouch(corners);
    double radius = anyMagnitude(-1, 3);
    double approach = anyNumber(2, 30);
    Vec2 move = fromParts(touch.normal, anyNumber(-30, 30), -approach);
    double time = anyNumber(0, 99) / 100;
    Box body = shiftBox(circleOff(touch, radius, 0), along(vec(0, 0), move, -time));
    checkSweepAsIs(body, move, &touch.wall, (Hit){true, time, touch.normal});
}
END_TEST

START_TEST(misses_when_it_passes_by__or_stops_short) {
    Vec2 corners[MOST_CORNERS];
    Touch touch = anyTouch(corners);
    double radius = anyNumber(1, 10);
    Vec2 sideways = {touch.normal.y, -touch.normal.x};
    Box ends[2];
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        ends[i] = circleOff(touch, radius, 0.001 + pow(anyNumber(0, 3), 2));
        ends[i] = shiftBox(ends[i], along(vec(0, 0), sideways, anyNumber(-20, 20)));
    }
    checkSweepAsIs(ends[0], travel(ends[0], ends[1]), &touch.wall, MISS);
}
END_TEST

START_TEST(judges_an_overlap_by_the_nearest_point_alone) {
    Vec2 corners[MOST_CORNERS];
    Touch touch = anyTouch(corners);
    double radius = anyNumber(2, 10);
    Box body = circleOff(touch, radius, -radius * anyWhole(1, 9) / 10);
    double outwards = anyBool() ? anyNumber(0, 5) : -anyNumber(1, 5);
    Vec2 move = fromParts(touch.normal, anyNumber(-30, 30), outwards);
    checkSweepAsIs(body, move, &touch.wall, (Hit){outwards < 0, 0, touch.normal});
}
END_TEST

START_TEST(keeps_a_vehicle_out_of_walls_of_every_shape) {
    World world = anyWorld(circleShape(), ONLY_SOLID_WALLS);
    Body body = {.box = anyFreePlace(&world, circle(0, 0, anyNumber(2, 8)))};
    double dt = anyFrameTime();
    body.velocity = anyVelocityIn(&world, body.box, dt);
    Box end = tryDrive(&world, body, dt).body.box;
    for (size_t i = 0; i < world.count; i++) {
        ck_assert_that(nearestToCircle(end, &world.walls[i]).gap >= -2 * CLOSE_ENOUGH &&
                           nearestFace(boxAt((Box){0}, centreOf(end)), &world.walls[i]).gap > 0,
                       "a place outside walls[%d]", (int)i);
    }
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("20-swept-circle");
    showCallsTo("closestOnSegment nearestToCircle", describeEngine);
    TCase *tests = tcase_create("closestOnSegment");
    tcase_add_test(tests, finds_the_point_straight_across__where_the_segment_has_one);
    tcase_add_test(tests, stops_at_the_ends_of_the_segment);
    tcase_add_test(tests, works_on_a_segment_of_any_length__even_0);
    tcase_add_property(tests, finds_the_closest_point_of_any_segment, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("nearestToCircle");
    tcase_add_test(tests, measures_from_the_circle_s_edge__with_the_normal_pointing_at_the_centre);
    tcase_add_test(tests, finds_the_nearest_side_or_corner_of_a_box_or_a_polygon);
    tcase_add_test(tests, works_at_any_size_and_distance__and_with_many_sides);
    tcase_add_test(tests, has_a_negative_gap_in_an_overlap__and_exactly_0_within_rounding);
    tcase_add_property(tests, is_right_on_every_side_and_corner_of_any_wall, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("sweptCircle");
    tcase_add_test(tests, meets_the_side_of_a_barrier__however_thin__at_any_speed);
    tcase_add_test(tests, meets_a_corner_with_a_normal_that_points_at_its_centre);
    tcase_add_test(tests, misses_a_wall_that_is_too_far__behind_it__or_off_to_the_side);
    tcase_add_test(tests, tells_the_slightest_touch_from_the_nearest_miss);
    tcase_add_test(tests, may_move_along_a_wall_that_it_touches__or_away__but_not_into_it);
    tcase_add_test(tests, may_leave_a_wall_that_it_overlaps__but_go_no_deeper);
    tcase_add_test(tests, works_on_circles_and_walls_of_any_size__at_any_distance);
    tcase_add_test(tests, lets_a_vehicle_scrape_along_a_barrier__over_the_joint_of_two_segments);
    tcase_add_property(tests, finds_the_first_touch_on_any_side_or_corner, 300);
    tcase_add_property(tests, misses_when_it_passes_by__or_stops_short, 300);
    tcase_add_property(tests, keeps_a_vehicle_out_of_walls_of_every_shape, 60);
    tcase_add_property(tests, judges_an_overlap_by_the_nearest_point_alone, 100);
    suite_add_tcase(suite, tests);
    return suite;
}
