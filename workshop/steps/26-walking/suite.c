#include "26-walking/checks.h"

START_TEST(finds_a_floor_within_a_drop_of_one_skin__and_nothing_else) {
    checkGround(PLATFORMS(FLOOR), (Body){BODY, {6, 2}}, true);
    checkGround(PLATFORMS(block(-50, 10.019, 100, 10)), (Body){BODY, {6, 0}}, true);
    checkGround(PLATFORMS(block(-50, 10.021, 100, 10)), (Body){BODY, {6, 2}}, false);
    checkGround(PLATFORMS(RAMP_WALL), (Body){BODY, {-6, 2}}, true);
    checkGround(PLATFORMS(STEEP_WALL), (Body){BODY, {0, 2}}, false);
}
END_TEST

START_TEST(counts_the_floor_that_a_jump_starts_on__but_not_one_that_it_flies_past) {
    checkGround(PLATFORMS(FLOOR), (Body){BODY, {6, -2}}, true);
    checkGround(PLATFORMS(block(-50, 10.0101, 100, 10)), (Body){BODY, {6, -0.5}}, false);
    World world = PLATFORMS(GROUND);
    world.settings.minMove = 0;
    checkGround(world, (Body){BODY, {6, -2}}, true);
    world = PLATFORMS(block(-50, 10.0105, 100, 10));
    world.settings.minMove = 0.001;
    checkGround(world, (Body){BODY, {6, -2}}, true);
}
END_TEST

START_TEST(tells_a_rising_body_by_velocity_y__also_on_a_slope) {
    World world = PLATFORMS(shiftWall(RAMP_WALL, vec(0, 0.018)));
    checkGround(world, (Body){BODY, {-6, 0}}, true);
    checkGround(world, (Body){BODY, {6, -2}}, false);
}
END_TEST

START_TEST(finds_a_mover_as_it_finds_a_wall) {
    const Wall mover = FLOOR;
    checkGround(withRules(withMovers(levelOf(NULL, 0), &mover, 1)), (Body){BODY, {6, 2}}, true);
}
END_TEST

START_TEST(finds_the_floor_under_a_body_with_no_velocity) {
    checkGround(PLATFORMS(block(-50, 10.015, 100, 10)), (Body){BODY, {0, 0}}, true);
}
END_TEST

START_TEST(finds_any_floor_that_holds_the_body_up__among_any_walls) {
    World world = anyClutteredFloor();
    Body body = {anyStandingBox(&world), {0, 0}};
    body.velocity = anyVec(10);
    int quarters = anyWhole(0, 6);
    Contact floor = contactBelow(&world, body.box);
    body.box.y -= quarters * SKIN / 4;
    Contact below = contactBelow(&world, body.box);
    assume(quarters != 4 && within(floor.time * -floor.normal.y, 1, 1e-6));
    assume(quarters < 4 ? below.hit && withinVec(below.normal, floor.normal, 0) : !below.hit);
    Units units = {anyPowerOfTen(), 1};
    checkGround(worldIn(units, &world), (Body){boxIn(units, body.box), body.velocity},
                body.velocity.y < 0 ? quarters == 0 : quarters < 4);
}
END_TEST

START_TEST(climbs_a_stair_of_up_to_stepHeight__and_no_higher) {
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 1.5)), 12, 1.5);
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 3)), 12, 3);
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 4)), 12, 4);
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 4.045)), NAN, 0);
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 0.012)), 12, 0.012);
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 2), block(12, -20, 60, 28.01)), NAN, 0);
    checkClimb(PLATFORMS(GROUND, POLYGON({12, 10}, {12, 6}, {32, -16}, {32, 10})), 12, 4.01);
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 2), STAIR_AT(12.5, 20)), 12, 2);
}
END_TEST

START_TEST(climbs_into_a_doorway_that_is_just_tall_enough__and_under_no_lower_roof) {
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 2), block(12, -21.99, 60, 20)), 12, 2);
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 2), block(12, -21.985, 60, 20)), NAN, 0);
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 2), block(-50, -21.99, 99, 20)), 12, 2);
    checkClimb(PLATFORMS(FLOOR, STAIR_AT(12, 2), block(-50, -0.6, 55, 0.1)), NAN, 0);
    checkClimb(PLATFORMS(FLOOR, block(12, -20, 60, 25)), NAN, 0);
}
END_TEST

START_TEST(climbs_a_slanted_or_rounded_kerb__but_not_a_steep_hill) {
    checkClimb(PLATFORMS(FLOOR, POLYGON({12, 10.01}, {14, 6.51}, {60, 6.51}, {60, 10})), 14, 3.5);
    checkClimb(PLATFORMS(FLOOR, POLYGON({12, 11}, {12, 8}, {13, 6.51}, {60, 6.51}, {60, 11})), 13,
               3.5);
    checkClimb(PLATFORMS(FLOOR, shiftWall(STEEP_WALL, vec(4, 0))), NAN, 0);
    World world = PLATFORMS(FLOOR, POLYGON({12, 10.01}, {21, 6.51}, {60, 6.51}, {60, 10}));
    world.settings.maxSlopeAngle = 20;
    checkClimb(world, 21, 3.5);
    world = PLATFORMS(GROUND, POLYGON({2, -9}, {22, 6}, {22, -9}));
    world.settings.maxSlopeAngle = 20;
    checkClimb(world, NAN, 0);
    world = PLATFORMS(FLOOR, POLYGON({12, 10.01}, {112, -5}, {112, 10.01}));
    world.settings.maxSlopeAngle = 5;
    checkClimb(world, NAN, 0);
}
END_TEST

START_TEST(climbs_any_stair_just_when_its_height_and_the_headroom_allow) {
    Box box = anyBox(0, 12);
    box = (Box){10 - box.w, 6 - box.h, box.w, box.h + 4};
    double height = anyNumber(1, 8);
    double lean = anyWhole(0, 3) * height / 4;
    double headroom = box.h + anyWhole(-1, 2) / 2.0;
    double top = 10 + SKIN - height;
    World world = PLATFORMS(FLOOR, POLYGON({12, 10 + SKIN}, {12 + lean, top}, {60, top}, {60, 11}),
                            block(12 + lean, top - headroom - 20, 40, 20));
    world.settings.stepHeight = anyNumber(1, 8);
    double spare = world.settings.stepHeight - height;
    assume(spare >= 0 || spare < -4 * SKIN);
    Units units = {anyPowerOfTen(), 1};
    checkClimbIn(units, anyUprightPose(), &world, box,
                 vec(spare >= 0 && headroom >= box.h ? 12 + lean : NAN, top));
}
END_TEST

START_TEST(only_ever_climbs_forwards_onto_a_low_floor__among_any_walls) {
    World world = anyClutteredFloor();
    Box start = anyStandingBox(&world);
    Vec2 ahead = {anyBool() ? -100 : 100, 0};
    Contact wall = firstContact(&world, start, ahead);
    assume(wall.hit && wall.surface == SURFACE_WALL);
    start.x += ahead.x * safeFraction(ahead, wall, SKIN);
    assume(isStanding(&world, start));
    Box box = start;
    bool climbs = tryClimb(&world, &box, ahead.x / 100);
    ck_assert_that(!climbs || ((box.x - start.x) * ahead.x > 0 && start.y - box.y < 4 + 5 * SKIN),
                   "a box that has gone forwards, and up by at most stepHeight");
}
END_TEST

START_TEST(spends_its_distance_along_the_ground__uphill_and_downhill) {
    checkWalk(PLATFORMS(FLOOR, UPHILL), 9, 8, SKIN, 0);
    checkWalk(PLATFORMS(RAMP_WALL), 5, 4, 0, 0);
    checkWalk(PLATFORMS(RAMP_WALL), -5, -4, 0, 0);
    checkWalk(PLATFORMS(FLOOR), 30, 30, 0, 0);
    checkWalk(PLATFORMS(block(-1, 10.01, 1e5, 1)), 5e4, 5e4, SKIN, 0);
    checkWalk(PLATFORMS(FLOOR, shiftWall(UPHILL, vec(-3.99, 0))), 0.008, 0.007, 0.001, 0);
}
END_TEST

START_TEST(lists_the_ground_that_it_ends_on) {
    World world = PLATFORMS(FLOOR, UPHILL);
    Move got = tryWalk(&world, (Body){BODY, {18, 3}}, 0.5);
    ck_assert_that(hasContactWith(got, &world.walls[1]), "walls[1], the ramp, among the contacts");
}
END_TEST

START_TEST(stands_still_on_any_floor__and_comes_down_to_one_skin) {
    checkWalk(PLATFORMS(RAMP_WALL), 0, 0, 0, 0);
    World world = PLATFORMS(block(-50, 10.018, 100, 10));
    checkWalk(world, 0, 0, 0, 0);
    world.settings.snapDistance = 0;
    checkWalk(world, 6, 6, 0, 0);
    World endless = PLATFORMS(block(-1, 10.01, 1e5, 1));
    endless.settings.snapDistance = 0;
    checkWalk(endless, 5e4, 5e4, SKIN, 0);
}
END_TEST

START_TEST(follows_the_ground_over_a_crest__however_long_the_frame_is) {
    checkWalk(PLATFORMS(LEDGE, DOWNHILL), 102, 82, STRIDE, 0);
    checkWalk(PLATFORMS(POLYGON({-30, 40}, {26, -2}, {126, 98})), 40, 31, STRIDE, 0);
    checkWalk(PLATFORMS(LEDGE, block(2, 18.01, 60, 9)), 6, 6, 0, 0);
    World world = PLATFORMS(block(-9, 10.01, 9.25, 9), POLYGON({0.25, 10.01}, {50.25, 150.01}));
    world.settings.maxSlopeAngle = 75;
    checkWalk(world, 32, 12, STRIDE, 0);
}
END_TEST

START_TEST(climbs_every_stair_and_kerb_that_a_frame_reaches) {
    World stairs = PLATFORMS(FLOOR, STAIR_AT(12, 3), STAIR_AT(16, 6), STAIR_AT(20, 9));
    checkWalk(stairs, 12, 12, CLIMB, 0);
    World kerbs = PLATFORMS(FLOOR, POLYGON({12, 10}, {14, 7}, {60, 7}, {60, 10}),
                            POLYGON({17, 7}, {19, 4}, {60, 4}, {60, 7}),
                            POLYGON({22, 4}, {24, 1}, {60, 1}, {60, 4}));
    checkWalk(kerbs, 20, 20, 2 + CLIMB, 0);
    kerbs = PLATFORMS(FLOOR, POLYGON({10.01, 10}, {12.01, 7}, {60, 7}, {60, 10}));
    checkWalk(kerbs, 0.1, 2.01 + CLIMB / 2, CLIMB / 2, 0);
    checkWalkIn(USUAL_UNITS, SIDES[0], &kerbs, (Body){BODY, {10, 3}}, 0.01, 2.01 + CLIMB / 2,
                CLIMB / 2, 0);
    checkWalk(PLATFORMS(FLOOR, POLYGON({10.5, 10}, {12.5, 7}, {60, 7}, {60, 10})), 20, 20,
              2 + CLIMB, 0);
    checkWalk(PLATFORMS(GROUND, POLYGON({12, 10}, {12, 6}, {32, -16}, {32, 10})), 5, 4, CLIMB, 0);
}
END_TEST

START_TEST(stops_at_a_wall__a_steep_slope_or_a_low_roof) {
    checkWalk(PLATFORMS(FLOOR, STAIR_AT(12, 5)), 6, 1.99, 0, ON_WALL);
    checkWalk(PLATFORMS(FLOOR, shiftWall(STEEP_WALL, vec(4, 0))), 6, 3.9875, 0, ON_WALL);
    checkWalk(PLATFORMS(FLOOR, POLYGON({2, -9}, {22, 6}, {22, -9})), 6, 4 - SKIN / 0.6, 0,
              ON_CEILING);
}
END_TEST

START_TEST(treats_a_mover_as_a_wall_that_stands_where_it_is) {
    const Wall movers[] = {FLOOR, STAIR_AT(12, 3), block(30, -50, 10, 60)};
    World world = withRules(withMovers(levelOf(NULL, 0), movers, 3));
    checkWalk(world, 40, 19.99, 0, ON_WALL);
}
END_TEST

START_TEST(is_not_stopped_by_a_roof_that_only_a_stride_past_a_crest_would_meet) {
    World world =
        PLATFORMS(POLYGON({-30, 40}, {10.4, 9.7}, {90, 9.7}, {90, 40}), block(-50, -10.5, 150, 10));
    checkWalk(world, 20, 20, STRIDE, 0);
}
END_TEST

START_TEST(enters_a_doorway_or_a_shaft_of_exactly_its_own_size) {
    checkWalk(PLATFORMS(FLOOR, block(12, -19.99, 60, 20)), 6, 6, 2 * SKIN, 0);
    checkWalk(PLATFORMS(FLOOR, block(12, -19.989, 60, 20)), 6, 1.99, 0, ON_WALL);
    World world = PLATFORMS(LEDGE, block(12, -20, 10, 60));
    Move got = tryWalk(&world, (Body){BODY, {6, 2}}, 1);
    assertMove(got, BODY, endsAt(vec(2, fmax(0, fmin(got.body.box.y, 2))), vec(0, 2), ON_WALL));
    world = PLATFORMS(LEDGE, block(12, 10.01, 10, 60));
    got = tryWalk(&world, (Body){{1.995, 0, 10, 10}, {0, 2}}, 1);
    assertMove(got, BODY, endsAt(vec(2, fmax(0, fmin(got.body.box.y, 2))), vec(0, 2), IN_THE_AIR));
    checkWalk(world, 1.995, 1.995, 0, 0);
}
END_TEST

START_TEST(goes_on_through_the_air_where_the_ground_ends) {
    World world = PLATFORMS(LEDGE, block(2, 18.1, 60, 9));
    Move got = tryWalk(&world, (Body){BODY, {40, 4}}, 0.5);
    double y = got.body.box.y;
    ck_assert_that(y >= 1.39 && y <= 1.81, "y from 1.4 to 1.8: it falls for the time that is left");
    assertMove(got, BODY, endsAt(vec(20, y), vec(40, 4), IN_THE_AIR));
    got = tryWalk(&world, (Body){{1.75, 0, 10, 10}, {1, 0}}, 0.5);
    assertMove(got, BODY, endsAt(vec(2.25, 0), vec(1, 0), IN_THE_AIR));
    world = PLATFORMS(LEDGE, block(24, -20, 1, 60));
    got = tryWalk(&world, (Body){BODY, {40, 0}}, 0.5);
    assertMove(got, BODY, endsAt(vec(13.99, 0), vec(0, 0), ON_WALL));
    world = PLATFORMS(LEDGE, shiftWall(STEEP_WALL, vec(14, 0)));
    got = tryWalk(&world, (Body){BODY, {40, 0}}, 0.5);
    assertMove(got, BODY, endsAt(vec(13.9875, 0), vec(0, 0), ON_WALL));
}
END_TEST

START_TEST(stays_on_its_ground_in_a_frame_of_no_time) {
    World world = PLATFORMS(FLOOR);
    checkMoveUpright(tryWalk, &world, (Body){BODY, {6, 2}}, 0,
                     endsAt(vec(0, 0), vec(6, 0), ON_FLOOR));
}
END_TEST

START_TEST(keeps_its_speed_through_any_valley) {
    Vec2 from = anyFloorNormal();
    Vec2 to = anyFloorNormal();
    double before = anyNumber(0.5, 10);
    double after = anyNumber(0.5, 10);
    assume(to.x < from.x - 0.05);
    Box box = anyBox(10, 12);
    Vec2 bend = along(vec(0, 0), tangentOf(from), before);
    Vec2 corners[2][3];
    World world = PLATFORMS(rampFacing(box, from, SKIN, corners[0]),
                            rampFacing(shiftBox(box, bend), to, SKIN, corners[1]));
    double dt = anyFrameTime();
    Units units = anyUnits();
    checkWalkIn(units, anyUprightPose(), &world, (Body){box, {(before + after) / dt, 1}}, dt,
                box.x + bend.x - to.y * after, SKIN, 0);
}
END_TEST

START_TEST(stays_on_any_slopes_and_stairs__in_a_frame_of_any_length) {
    World world = anyTerrain();
    double width = anyWhole(5, 10);
    double distance = anyNumber(1, TERRAIN_LENGTH - 10);
    double dt = anyFrameTime();
    Body body = {{0, 0, width, 10}, {distance / dt, anyNumber(0, 10)}};
    Units units = anyUnits();
    /* On 45 degrees, x is 0.707 of the distance. */
    checkWalkIn(units, anyUprightPose(), &world, body, dt, 0.85 * distance, 0.15 * distance + CLIMB,
                0);
}
END_TEST

START_TEST(never_enters_a_wall_or_gains_speed__among_any_walls) {
    World world = anyClutteredFloor();
    Body body = {anyStandingBox(&world), {0, 0}};
    double distance = anyNumber(-60, 60);
    double dt = anyFrameTime();
    body.velocity.x = distance / dt;
    Move got = tryWalk(&world, body, dt);
    ck_assert_that(fabs(got.body.box.x - body.box.x) <= fabs(distance) + 4,
                   "a walk of at most %g, and one climb", fabs(distance));
    ck_assert_that(got.body.velocity.x == body.velocity.x ||
                       (got.body.velocity.x == 0 && (got.onWall || got.onCeiling)),
                   "the same velocity.x, or 0 after a wall or a ceiling");
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("26-walking");
    showCallsTo("climbStair snapDown moveOnSlopes", describeEngine);
    TCase *tests = tcase_create("findGround");
    tcase_add_test(tests, finds_a_floor_within_a_drop_of_one_skin__and_nothing_else);
    tcase_add_test(tests, counts_the_floor_that_a_jump_starts_on__but_not_one_that_it_flies_past);
    tcase_add_test(tests, tells_a_rising_body_by_velocity_y__also_on_a_slope);
    tcase_add_test(tests, finds_a_mover_as_it_finds_a_wall);
    tcase_add_test(tests, finds_the_floor_under_a_body_with_no_velocity);
    tcase_add_property(tests, finds_any_floor_that_holds_the_body_up__among_any_walls, 120);
    suite_add_tcase(suite, tests);

    tests = tcase_create("climbStair");
    tcase_add_test(tests, climbs_a_stair_of_up_to_stepHeight__and_no_higher);
    tcase_add_test(tests, climbs_into_a_doorway_that_is_just_tall_enough__and_under_no_lower_roof);
    tcase_add_test(tests, climbs_a_slanted_or_rounded_kerb__but_not_a_steep_hill);
    tcase_add_property(tests, climbs_any_stair_just_when_its_height_and_the_headroom_allow, 80);
    tcase_add_property(tests, only_ever_climbs_forwards_onto_a_low_floor__among_any_walls, 120);
    suite_add_tcase(suite, tests);

    tests = tcase_create("walkOnGround");
    tcase_add_test(tests, spends_its_distance_along_the_ground__uphill_and_downhill);
    tcase_add_test(tests, lists_the_ground_that_it_ends_on);
    tcase_add_test(tests, stands_still_on_any_floor__and_comes_down_to_one_skin);
    tcase_add_test(tests, follows_the_ground_over_a_crest__however_long_the_frame_is);
    tcase_add_test(tests, climbs_every_stair_and_kerb_that_a_frame_reaches);
    tcase_add_test(tests, stops_at_a_wall__a_steep_slope_or_a_low_roof);
    tcase_add_test(tests, treats_a_mover_as_a_wall_that_stands_where_it_is);
    tcase_add_test(tests, is_not_stopped_by_a_roof_that_only_a_stride_past_a_crest_would_meet);
    tcase_add_test(tests, enters_a_doorway_or_a_shaft_of_exactly_its_own_size);
    tcase_add_test(tests, goes_on_through_the_air_where_the_ground_ends);
    tcase_add_test(tests, stays_on_its_ground_in_a_frame_of_no_time);
    tcase_add_property(tests, keeps_its_speed_through_any_valley, 60);
    tcase_add_property(tests, stays_on_any_slopes_and_stairs__in_a_frame_of_any_length, 40);
    tcase_add_property(tests, never_enters_a_wall_or_gains_speed__among_any_walls, 60);
    suite_add_tcase(suite, tests);
    return suite;
}
