#include "19-stairs/checks.h"

START_TEST(lands_one_skin_above_a_floor_that_is_within_reach) {
    checkSnap(LEVEL(block(-50, 13, 100, 10)), 8, true, 2.99);
    checkSnap(LEVEL(block(-50, 18.005, 100, 10)), 8, true, 7.995);
    checkSnap(LEVEL(GROUND), 8, true, 0);
}
END_TEST

START_TEST(changes_nothing_if_the_first_thing_below_is_too_far__or_is_no_floor) {
    checkSnap(LEVEL(block(-50, 19, 100, 10)), 8, false, 0);
    checkSnap(LEVEL(shiftWall(STEEP_WALL, vec(0, 2)), block(-50, 15, 100, 10)), 8, false, 0);
    checkSnap(LEVEL(GROUND), 0, false, 0);
}
END_TEST

START_TEST(comes_straight_down_on_ramps__one_way_platforms_and_movers) {
    checkSnap(LEVEL(shiftWall(RAMP_WALL, vec(0, 3))), 8, true, 2.9875);
    checkSnap(LEVEL(asOneWay(block(-50, 13, 100, 2))), 8, true, 2.99);
    Wall lift = movingAt(block(-50, 13, 100, 2), vec(0, 1));
    checkSnap(withMovers(levelOf(NULL, 0), &lift, 1), 8, true, 2.99);
    World steep = LEVEL(shiftWall(STEEP_WALL, vec(0, 3)));
    steep.settings.maxSlopeAngle = 60;
    checkSnap(steep, 8, true, 3 - 0.01 / 0.6);
}
END_TEST

START_TEST(keeps_the_contacts_and_flags_that_the_move_already_has) {
    World world = withRules(LEVEL(block(10, -20, 10, 33), block(-50, 13, 100, 10)));
    Move move = {.body = {BODY, {0, 2}}, .crushed = true};
    addContact(&move, touching(vec(-1, 0), SURFACE_WALL));
    called("snapDown(box = %b, distance = 8), of a move that is onWall and crushed", BODY);
    showWorld(&world);
    Move got = returnedMove(snapDown(&world, move, 8));
    assertMove(got, BODY, endsAt(vec(0, 2.99), vec(0, 0), ON_FLOOR | ON_WALL | CRUSHED));
    assertNormals(got, (Vec2[]){{-1, 0}, {0, -1}}, 2);

    world.count = 0;
    called("snapDown(box = %b, distance = 8), of that result, with no walls", got.body.box);
    got = returnedMove(snapDown(&world, got, 8));
    assertMove(got, BODY, endsAt(vec(0, 2.99), vec(0, 0), ON_FLOOR | ON_WALL | CRUSHED));
    assertNormals(got, (Vec2[]){{-1, 0}, {0, -1}}, 2);
}
END_TEST

START_TEST(keeps_its_skin_from_any_floor__measured_along_the_normal) {
    Body body = {anyBox(10, 12), {0, 0}};
    body.velocity = anyVec(10);
    Vec2 normal = anyFloorNormal();
    double skin = anyWhole(1, 50) / 100.0;
    double drop = anyNumber(0, 15);
    double distance = anyNumber(1, 15);
    assume(fabs(drop - distance) > 0.01);
    Vec2 corners[3];
    World world = withRules(LEVEL(rampFacing(body.box, normal, skin - normal.y * drop, corners)));
    world.settings.skin = skin;
    Vec2 start = cornerOf(body.box);
    double size = anyPowerOfTen();
    checkMoveIn((Units){size, 1}, anyUprightPose(), trySnap, &world, body, distance,
                drop < distance
                    ? endsAt(vec(start.x, start.y + drop), vec(body.velocity.x, 0), ON_FLOOR)
                    : endsAt(start, body.velocity, IN_THE_AIR));
}
END_TEST

START_TEST(goes_up__across_and_down_onto_a_stair__unless_it_is_too_tall) {
    checkStep(LEVEL(GROUND, STAIR(3)), endsAt(vec(6, -3.01), vec(6, 0), ON_FLOOR));
    checkStep(LEVEL(GROUND, STAIR(4.1)), endsAt(vec(1.99, -0.01), vec(0, 0), ON_FLOOR | ON_WALL));
}
END_TEST

START_TEST(rises_only_as_far_as_a_ceiling_allows) {
    checkStep(LEVEL(GROUND, STAIR(3), block(-50, -4.5, 100, 1)),
              endsAt(vec(6, -3.01), vec(6, 0), ON_FLOOR));
    Wall lid = block(-50, -3, 100, 1);
    checkStep(withMovers(LEVEL(GROUND, STAIR(3)), &lid, 1),
              endsAt(vec(1.99, -0.01), vec(0, 0), ON_FLOOR | ON_WALL));
}
END_TEST

START_TEST(keeps_its_skin_from_a_ceiling__near__touching_or_slanted) {
    checkStep(LEVEL(block(-50, -5.025, 100, 1)), endsAt(vec(6, -4.015), vec(6, 0), IN_THE_AIR));
    checkStep(LEVEL(GROUND, block(-50, -1, 100, 1)), endsAt(vec(6, 0), vec(6, 0), ON_FLOOR));
    World world = withRules(LEVEL(POLYGON({-20, -43}, {40, -43}, {40, 37})));
    world.settings.skin = 0.6;
    checkMoveUpright(tryStep, &world, (Body){BODY, {-6, 2}}, 1,
                     endsAt(vec(-6, -2), vec(-6, 0), IN_THE_AIR));
}
END_TEST

START_TEST(comes_down_about_as_far_as_it_rose__and_only_onto_a_floor) {
    Wall below = block(4, 12, 46, 18);
    checkStep(LEVEL(LANDING, below), endsAt(vec(6, -4.02), vec(6, 0), IN_THE_AIR));
    checkStep(LEVEL(LANDING, below, block(-50, -11, 100, 10)),
              endsAt(vec(6, -0.99), vec(6, 0), IN_THE_AIR));
    checkStep(LEVEL(GROUND, shiftWall(STEEP_WALL, vec(4, 0))),
              endsAt(vec(6, -4.02), vec(6, 0), IN_THE_AIR));
}
END_TEST

START_TEST(finds_the_floor_again_behind_a_sill__but_not_one_a_little_lower) {
    World world = withRules(LEVEL(block(-50, 10.5, 100, 10), block(12, 8, 1, 2.5)));
    world.settings.skin = 0.5;
    checkMoveUpright(tryStep, &world, (Body){BODY, {20, 2}}, 1,
                     endsAt(vec(20, 0), vec(20, 0), ON_FLOOR));
    world = withRules(LEVEL(LANDING, block(4, 11.1, 46, 10)));
    world.settings.skin = 0.5;
    checkStep(world, endsAt(vec(6, -5), vec(6, 0), IN_THE_AIR));
    world = LEVEL(LANDING, block(4, 10.9, 46, 10));
    world.settings.skin = 0.5;
    checkStep(world, endsAt(vec(6, 0.4), vec(6, 0), ON_FLOOR));
}
END_TEST

START_TEST(goes_across_as_a_walker_does__up_a_ramp_that_starts_on_the_stair) {
    World world = LEVEL(GROUND, POLYGON({10, 10}, {10, 7}, {50, -23}, {50, 10}));
    world.settings.stepHeight = 3;
    checkStep(world, endsAt(vec(4.802, -6.614), vec(6, 0), ON_FLOOR));
}
END_TEST

START_TEST(comes_down_where_it_was_if_it_has_no_run) {
    World world = withRules(LEVEL(block(-50, 10.01, 100, 10)));
    for (int fall = 0; fall <= 2; fall += 2) {
        checkMoveUpright(tryStep, &world, (Body){BODY, {0, fall}}, 1,
                         endsAt(vec(0, 0), vec(0, 0), ON_FLOOR));
    }
}
END_TEST

START_TEST(goes_across_level_even_if_the_body_is_rising) {
    World world = withRules(LEVEL(GROUND, STAIR(3)));
    checkMoveUpright(tryStep, &world, (Body){BODY, {6, -2}}, 1,
                     endsAt(vec(6, -3.01), vec(6, 0), ON_FLOOR));
}
END_TEST

START_TEST(clears_a_stair_just_when_stepHeight_and_headroom_allow) {
    Box box = anyBox(10, 12);
    double feet = box.y + box.h + 0.01;
    double height = anyNumber(1, 8);
    double headroom = anyNumber(1, 12);
    double gap = anyNumber(1, 5);
    double run = gap + anyNumber(1, 10);
    double dt = anyWhole(1, 8) / 4.0;
    World world = withRules(LEVEL(block(-50, feet, 100, 10),
                                  block(box.x + box.w + gap, feet - height, 30, height),
                                  block(-50, box.y - headroom - 1.01, 100, 1)));
    world.settings.stepHeight = anyNumber(1, 8);
    double spare = fmin(world.settings.stepHeight, headroom) - height;
    assume(spare >= 0 || spare < -0.05);
    Body body = {box, {run / dt, anyNumber(0, 10)}};
    checkMoveInAnyUnits(
        anyUprightPose(), tryStep, &world, body, dt,
        spare >= 0 ? endsAt(vec(box.x + run, box.y - height), vec(run / dt, 0), ON_FLOOR)
                   : endsAt(vec(box.x + gap - 0.01, box.y), vec(0, 0), ON_FLOOR | ON_WALL));
}
END_TEST

START_TEST(walks_up_a_stair__but_not_up_a_wall) {
    checkStride(LEVEL(GROUND, STAIR(3)), vec(6, 2), endsAt(vec(6, -3.01), vec(6, 0), ON_FLOOR));
    checkStride(LEVEL(GROUND, STAIR(4.1)), vec(6, 2),
                endsAt(vec(1.99, 0), vec(0, 0), ON_FLOOR | ON_WALL));
}
END_TEST

START_TEST(follows_the_ground_down_a_stair_or_a_ramp__but_falls_off_a_cliff) {
    checkStride(LEVEL(LANDING, block(4, 17, 46, 13)), vec(6, 2),
                endsAt(vec(6, 6.99), vec(6, 0), ON_FLOOR));
    checkStride(LEVEL(RAMP_WALL), vec(-4, 0), endsAt(vec(-4, 2.9875), vec(-4, 0), ON_FLOOR));
    checkStride(LEVEL(LANDING, block(4, 19, 46, 11)), vec(6, 0),
                endsAt(vec(6, 0), vec(6, 0), IN_THE_AIR));
}
END_TEST

START_TEST(neither_snaps_nor_steps_at_the_start_of_a_jump__or_in_mid_air) {
    checkStride(LEVEL(GROUND), vec(6, -0.5), endsAt(vec(6, -0.5), vec(6, -0.5), IN_THE_AIR));
    checkStride(LEVEL(GROUND, STAIR(3)), vec(6, -2), endsAt(vec(1.99, -2), vec(0, -2), ON_WALL));
    checkStride(LEVEL(GROUND), vec(6, -1e-6), endsAt(vec(6, -1e-6), vec(6, -1e-6), IN_THE_AIR));
    Wall below = block(-50, 13, 100, 10);
    checkStride(LEVEL(below), vec(6, 2), endsAt(vec(6, 2), vec(6, 2), IN_THE_AIR));
    checkStride(LEVEL(below, block(12, 7, 38, 6)), vec(6, 2),
                endsAt(vec(1.99, 2), vec(0, 2), ON_WALL));
}
END_TEST

START_TEST(is_not_walking_in_the_frame_in_which_it_lands__or_bumps_its_head) {
    checkStride(LEVEL(GROUND, block(-50, -13, 100, 10)), vec(6, -5),
                endsAt(vec(6, -2.99), vec(6, 0), ON_CEILING));
    checkStride(LEVEL(block(-50, 11, 100, 10), block(12, 8, 38, 3)), vec(6, 6),
                endsAt(vec(1.99, 0.99), vec(0, 0), ON_FLOOR | ON_WALL));
}
END_TEST

START_TEST(is_walking_only_on_a_floor__felt_for_with_the_world_s_own_skin) {
    checkStride(LEVEL(STEEP_WALL, block(-50, 13, 100, 10)), vec(-6, 0),
                endsAt(vec(-6, 0), vec(-6, 0), IN_THE_AIR));
    checkStride(LEVEL(block(-50, 10.021, 100, 10)), vec(6, 0),
                endsAt(vec(6, 0), vec(6, 0), IN_THE_AIR));
    World world = LEVEL(block(-50, 10.9, 100, 10));
    world.settings.skin = 0.5;
    checkStride(world, vec(6, 0), endsAt(vec(6, 0.4), vec(6, 0), ON_FLOOR));
    checkMoveUpright(tryStride, &world, (Body){BODY, {0, 0}}, 0.25,
                     endsAt(vec(0, 0.4), vec(0, 0), ON_FLOOR));
}
END_TEST

START_TEST(is_not_walking_just_because_the_move_so_far_met_a_floor) {
    World world = LEVEL(block(-50, 13, 100, 10));
    Move carried = {.body = {BODY, {6, 2}}};
    addContact(&carried, touching(vec(0, -1), SURFACE_FLOOR));
    calledToMove("moveOneStride", carried.body, 1);
    calledMore("\ncarried.onFloor is true, from a floor that the body has left");
    showWorld(&world);
    Move got = returnedMove(moveOneStride(&world, carried, 1));
    assertMove(got, BODY, endsAt(vec(6, 2), vec(6, 2), IN_THE_AIR));
}
END_TEST

START_TEST(steps_up_from_where_the_body_is__not_from_where_it_felt_a_floor) {
    World world = LEVEL(block(-50, 10.9, 100, 10), STAIR(4.8));
    world.settings.skin = 0.5;
    checkStride(world, vec(6, 0), endsAt(vec(6, -5), vec(6, 0), ON_FLOOR));
}
END_TEST

START_TEST(snaps_down_after_a_wall_too__and_after_a_step_onto_a_ramp) {
    checkStride(LEVEL(GROUND, block(14, -20, 10, 30)), vec(6, 0),
                endsAt(vec(3.99, 0), vec(0, 0), ON_FLOOR | ON_WALL));
    World world = LEVEL(GROUND, POLYGON({10, 10}, {10, 7}, {14, 4}, {30, 4}, {30, 10}));
    world.settings.stepHeight = 3;
    checkStride(world, vec(12, 2), endsAt(vec(9.602, -6.01), vec(12, 0), ON_FLOOR));
}
END_TEST

START_TEST(does_not_take_a_slope_for_a_stair) {
    checkStride(LEVEL(RAMP_WALL), vec(4, 1), endsAt(vec(3.2, -2.4), vec(4, 0), ON_FLOOR));
    checkStride(LEVEL(GROUND, shiftWall(STEEP_WALL, vec(4, 0))), vec(6, 2),
                endsAt(vec(3.9875, 0), vec(0, 0), ON_FLOOR | ON_WALL));
}
END_TEST

START_TEST(keeps_a_step_only_if_it_gets_further__by_more_than_minMove) {
    checkStride(LEVEL(GROUND, block(14, -20, 10, 30), block(11, -20, 3, 19)), vec(6, 2),
                endsAt(vec(3.99, 0), vec(0, 0), ON_FLOOR | ON_WALL));
    checkStride(LEVEL(GROUND, STAIR(3), block(15, -20, 10, 27)), vec(6, 2),
                endsAt(vec(4.99, -3.01), vec(0, 0), ON_FLOOR | ON_WALL));
    World world = LEVEL(block(-50, 10.5, 100, 10), block(14.25, 8, 30, 2.5));
    world.settings.skin = 0.5;
    world.settings.minMove = 0.25;
    checkStride(world, vec(4, 0), endsAt(vec(3.75, 0), vec(0, 0), ON_FLOOR | ON_WALL));
    world.settings.minMove = 0.125;
    checkStride(world, vec(4, 0), endsAt(vec(4, 0), vec(4, 0), ON_FLOOR));
}
END_TEST

START_TEST(tries_a_step_whatever_else_the_move_met) {
    World world = LEVEL(block(-50, 10.01, 51, 10), POLYGON({11, 7}, {15, 10}, {30, 10}, {30, 7}),
                        block(14, 9.5, 1, 5));
    checkMoveUpright(tryStride, &world, (Body){{0, 8, 10, 2}, {8, 0}}, 1,
                     endsAt(vec(8, 4.99), vec(8, 0), ON_FLOOR));
}
END_TEST

START_TEST(steps_over_a_sill_onto_a_one_way_floor__and_up_onto_a_ramp) {
    checkStride(LEVEL(asOneWay(GROUND), block(11, 7, 1, 3)), vec(16, 0),
                endsAt(vec(16, -0.01), vec(16, 0), ON_FLOOR));
    checkStride(LEVEL(GROUND, POLYGON({15, 10}, {15, 8}, {55, -22}, {55, 10})), vec(6, 0),
                endsAt(vec(6, -2.7625), vec(6, 0), ON_FLOOR));
}
END_TEST

START_TEST(keeps_its_speed_and_its_footing_over_any_flight_of_stairs) {
    enum { TREADS = 4, TREAD = 16 };
    static Wall treads[TREADS];
    World world = levelOf(treads, TREADS);
    world.settings.stepHeight = anyWhole(2, 8);
    world.settings.snapDistance = anyWhole(2, 12);
    double top = 0;
    for (int i = 0; i < TREADS; i++) {
        treads[i] = block(i * TREAD, top, TREAD, 50);
        top += anyWhole(-(int)world.settings.stepHeight, (int)world.settings.snapDistance - 1);
    }
    double run = anyWhole(4, 6);
    double dt = anyWhole(1, 2) / 2.0;
    Pose pose = anyUprightPose();
    Units units = anyUnits();
    for (Box box = {0.5, -10.01, 8, 10}; box.x + run < (TREADS - 1) * TREAD;) {
        Vec2 end = {box.x + run, INFINITY};
        for (int i = 0; i < TREADS; i++) {
            if (end.x + box.w > i * TREAD && end.x < (i + 1) * TREAD) {
                end.y = fmin(end.y, treads[i].box.y - 10.01);
            }
        }
        Body body = {box, {run / dt, 0.5}};
        checkMoveIn(units, pose, tryStride, &world, body, dt,
                    endsAt(end, vec(run / dt, 0), ON_FLOOR));
        box = boxAt(box, end);
    }
}
END_TEST

START_TEST(passes_on_whether_the_ride_crushed_the_body) {
    World world = LEVEL(GROUND, STAIR(3));
    Move carried = {.body = {BODY, {6, 2}}, .crushed = true};
    calledToMove("moveOneStride", carried.body, 1);
    calledMore("\ncarried.crushed is true");
    showWorld(&world);
    assertMove(returnedMove(moveOneStride(&world, carried, 1)), BODY,
               endsAt(vec(6, -3.01), vec(6, 0), ON_FLOOR | CRUSHED));
    world.count = 0;
    called("moveOneStride of the same, with no walls");
    assertMove(returnedMove(moveOneStride(&world, carried, 1)), BODY,
               endsAt(vec(6, 2), vec(6, 2), CRUSHED));
}
END_TEST

START_TEST(walks_at_any_size_and_speed) {
    World world = LEVEL(asOneWay(GROUND), STAIR(3));
    checkMoveAtExtremes(tryStride, &world, (Body){BODY, {8, 2}}, 1,
                        endsAt(vec(8, -3.01), vec(8, 0), ON_FLOOR));
}
END_TEST

START_TEST(stays_on_its_floor_in_a_frame_of_no_time) {
    World world = LEVEL(block(-50, 10.01, 100, 10));
    checkMoveUpright(tryStride, &world, (Body){BODY, {6, 2}}, 0,
                     endsAt(vec(0, 0), vec(6, 0), ON_FLOOR));
}
END_TEST

START_TEST(never_enters_a_wall__and_is_never_slower_than_the_plain_move) {
    World world = anyClutteredFloor();
    Body body = {anyStandingBox(&world), {0, 0}};
    double dt = anyFrameTime();
    body.velocity = vecTimes(anyVec(30), 1 / dt);
    Move plain = moveOnSlopes(&world, body, dt);
    Move got = tryStride(&world, body, dt);
    assertOutsideWalls(&world, got.body.box);
    double run = fabs(plain.body.box.x - body.box.x);
    ck_assert_that(fabs(got.body.box.x - body.box.x) >= run - MOVE_TOLERANCE,
                   "at least the plain move's %g in x", run);
    if (body.velocity.y < 0) {
        assertMove(got, body.box,
                   endsAt(cornerOf(plain.body.box), plain.body.velocity, flagsOf(plain)));
    }
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("19-stairs");
    showCallsTo("moveOnSlopes stepUp snapDown", describeEngine);
    TCase *tests = tcase_create("snapDown");
    tcase_add_test(tests, lands_one_skin_above_a_floor_that_is_within_reach);
    tcase_add_test(tests, changes_nothing_if_the_first_thing_below_is_too_far__or_is_no_floor);
    tcase_add_test(tests, comes_straight_down_on_ramps__one_way_platforms_and_movers);
    tcase_add_test(tests, keeps_the_contacts_and_flags_that_the_move_already_has);
    tcase_add_property(tests, keeps_its_skin_from_any_floor__measured_along_the_normal, 150);
    suite_add_tcase(suite, tests);

    tests = tcase_create("stepUp");
    tcase_add_test(tests, goes_up__across_and_down_onto_a_stair__unless_it_is_too_tall);
    tcase_add_test(tests, rises_only_as_far_as_a_ceiling_allows);
    tcase_add_test(tests, keeps_its_skin_from_a_ceiling__near__touching_or_slanted);
    tcase_add_test(tests, comes_down_about_as_far_as_it_rose__and_only_onto_a_floor);
    tcase_add_test(tests, finds_the_floor_again_behind_a_sill__but_not_one_a_little_lower);
    tcase_add_test(tests, goes_across_as_a_walker_does__up_a_ramp_that_starts_on_the_stair);
    tcase_add_test(tests, comes_down_where_it_was_if_it_has_no_run);
    tcase_add_test(tests, goes_across_level_even_if_the_body_is_rising);
    tcase_add_property(tests, clears_a_stair_just_when_stepHeight_and_headroom_allow, 150);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveOneStride");
    tcase_add_test(tests, walks_up_a_stair__but_not_up_a_wall);
    tcase_add_test(tests, follows_the_ground_down_a_stair_or_a_ramp__but_falls_off_a_cliff);
    tcase_add_test(tests, neither_snaps_nor_steps_at_the_start_of_a_jump__or_in_mid_air);
    tcase_add_test(tests, is_not_walking_in_the_frame_in_which_it_lands__or_bumps_its_head);
    tcase_add_test(tests, is_walking_only_on_a_floor__felt_for_with_the_world_s_own_skin);
    tcase_add_test(tests, is_not_walking_just_because_the_move_so_far_met_a_floor);
    tcase_add_test(tests, steps_up_from_where_the_body_is__not_from_where_it_felt_a_floor);
    tcase_add_test(tests, snaps_down_after_a_wall_too__and_after_a_step_onto_a_ramp);
    tcase_add_test(tests, does_not_take_a_slope_for_a_stair);
    tcase_add_test(tests, keeps_a_step_only_if_it_gets_further__by_more_than_minMove);
    tcase_add_test(tests, tries_a_step_whatever_else_the_move_met);
    tcase_add_test(tests, steps_over_a_sill_onto_a_one_way_floor__and_up_onto_a_ramp);
    tcase_add_test(tests, passes_on_whether_the_ride_crushed_the_body);
    tcase_add_test(tests, walks_at_any_size_and_speed);
    tcase_add_test(tests, stays_on_its_floor_in_a_frame_of_no_time);
    tcase_add_property(tests, keeps_its_speed_and_its_footing_over_any_flight_of_stairs, 40);
    tcase_add_property(tests, never_enters_a_wall__and_is_never_slower_than_the_plain_move, 100);
    suite_add_tcase(suite, tests);
    return suite;
}
