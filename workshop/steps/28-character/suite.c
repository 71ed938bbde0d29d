#include "28-character/checks.h"

START_TEST(prefers_a_floor_that_stands_still) {
    Wall leaving = after(0.5, RAISED(PLATFORM), vec(6, 0));
    checkSupport(LEVEL(LEDGE), &leaving, 1, 0);
    checkSupport(NO_WALLS, MOVERS(leaving, LEDGE), 1);
    checkSupport(NO_WALLS, MOVERS(LEDGE, leaving), 0);
    checkSupport(NO_WALLS, MOVERS(after(0.5, RAISED(PLATFORM), vec(0, 4)), LEDGE), 1);
    checkSupport(LEVEL(LEDGE), NULL, 0, 0);
}
END_TEST

START_TEST(sees_each_mover_where_it_started_the_frame) {
    checkSupport(NO_WALLS, MOVERS(after(0.5, PLATFORM, vec(6, 8))), 0);
    checkSupport(NO_WALLS, MOVERS(movingAt(PLATFORM, vec(0, -8))), -1);
    Wall higher = after(0.5, RAISED(LEDGE), vec(0, -4));
    checkSupport(NO_WALLS, MOVERS(after(0.5, PLATFORM, vec(6, 8)), higher), 1);
    checkSupport(NO_WALLS, MOVERS(higher, after(0.5, PLATFORM, vec(6, 8))), 0);
    Wall leaving = after(0.5, RAISED(PLATFORM), vec(6, 0));
    checkSupport(NO_WALLS, MOVERS(after(0.5, LEDGE, vec(0, 4)), leaving), 1);
}
END_TEST

START_TEST(finds_no_support_on_a_steep_mover__or_on_one_that_a_jump_flies_past) {
    checkSupport(NO_WALLS, MOVERS(after(0.5, STEEP_WALL, vec(6, 0))), -1);
    Wall lift = after(0.5, shiftWall(PLATFORM, vec(0, 0.005)), vec(6, 0));
    World world = withRules(withMovers(NO_WALLS, &lift, 1));
    checkSupportOf(&world, (Body){BODY, {0, -2}}, 0.5, NULL);
}
END_TEST

START_TEST(reaches_down_by_the_world_s_own_skin) {
    Wall lift = after(0.5, shiftWall(PLATFORM, vec(0, 0.4)), vec(6, 0));
    World world = withRules(withMovers(NO_WALLS, &lift, 1));
    world.settings.skin = 0.5;
    checkSupportOf(&world, (Body){BODY, {0, 2}}, 0.5, &lift);
}
END_TEST

START_TEST(finds_the_floor_underfoot_among_any_movers) {
    Body body = {anyBox(10, 12), {0, 0}};
    body.velocity = anyVec(10);
    double dt = anyFrameTime();
    Wall movers[4];
    Vec2 corners[COUNT_OF(movers)][MOST_CORNERS];
    for (size_t i = 0; i < COUNT_OF(movers); i++) {
        Wall wall = anyWall(corners[i]);
        wall = nearestFace(body.box, &wall).gap > 1 ? wall : shiftWall(wall, vec(2000, 0));
        movers[i] = after(dt, wall, anyVec(30));
    }
    int place = anyWhole(0, (int)COUNT_OF(movers) - 1);
    bool stands = anyWhole(0, 3) < 3;
    Wall floor = rampFacing(body.box, anyFloorNormal(), stands ? SKIN : 3 * SKIN, corners[place]);
    movers[place] = after(dt, floor, anyVec(30));
    World world = withRules(withMovers(NO_WALLS, movers, COUNT_OF(movers)));
    checkSupportOf(&world, body, dt, stands ? &movers[place] : NULL);
}
END_TEST

START_TEST(is_pushed_up_a_stair_and_down_a_slope) {
    checkPushedBothWays(LEVEL(FLOOR, STAIR_AT(12, 3)), pusher(3, 0.5), CLIMB);
    checkPushedBothWays(LEVEL(FLOOR), pusher(3, 0.5), 0);
    checkPushedBothWays(LEVEL(FLOOR, POLYGON({12, 10}, {12, 7}, {42, -8}, {42, 10})),
                        pusher(6, 0.5), CLIMB);
    checkPushedBothWays(LEVEL(FLOOR, STAIR_AT(10.1, 3)),
                        after(0.5, block(-20.01, -9, 20, 15), vec(1, 0)), CLIMB);
    Wall thin = after(0.5, block(-2, -9, 1, 15), vec(20, 0));
    checkPushedBothWays(LEVEL(FLOOR, STAIR_AT(12, 3)), thin, CLIMB);
    checkPushedBothWays(LEVEL(POLYGON({-40, -20}, {40, 40}, {-40, 40})), pusher(3, 0.5), 0);
    checkPushedBothWays(LEVEL(block(-50, 10.01, 52, 9), block(2, 13, 50, 9)), pusher(3, 0.5), 0);
    checkPushedBothWays(LEVEL(FLOOR),
                        after(0.5, POLYGON({-31, -30}, {29, 50}, {-31, 50}), vec(8, 0)), 0);
    checkPushedBothWays(LEVEL(FLOOR),
                        after(0.5, POLYGON({-31, -30}, {29, 50}, {-31, 50}), vec(4, -8)), 0);
}
END_TEST

START_TEST(walks_on_the_other_movers_as_on_walls) {
    World world = withRules(withMovers(LEVEL(FLOOR), MOVERS(pusher(3, 0.5), STAIR_AT(12, 3))));
    Move got = tryGiveWay(&world, (Body){BODY, {0, 2}}, 0.5);
    ck_assert_that(!got.crushed && within(got.body.box.y, -3, SKIN),
                   "a body that has climbed onto movers[1], and is not crushed");
}
END_TEST

START_TEST(is_not_carried_by_a_platform_that_slides_from_under_it) {
    checkGivesWay(LEVEL(LEDGE), after(0.5, PLATFORM, vec(6, 0)), vec(0, 0), IN_THE_AIR);
    checkGivesWay(LEVEL(FLOOR), pusher(-0.5, 0.5), vec(0, 0), IN_THE_AIR);
}
END_TEST

START_TEST(is_pushed_straight_off_a_cliff__and_never_walks_into_the_mover) {
    Wall leaning = after(0.05, POLYGON({-31, -30}, {29, 50}, {-31, 50}), vec(40, 0));
    World world = PLATFORMS(block(-50, 10.01, 50.25, 20), block(0.25, 16, 50, 9));
    world = withMovers(world, &leaning, 1);
    Move got = tryGiveWay(&world, (Body){BODY, {5, 2}}, 0.05);
    ck_assert_that(!got.crushed && nearestFace(got.body.box, &leaning).gap >= 0,
                   "a body that is outside the mover, and not crushed");
    checkGivesWay(LEVEL(LEDGE), pusher(20, 0.5), vec(20.01, 0), ANY_SURFACE);
}
END_TEST

START_TEST(is_lifted_by_a_rising_floor__and_crushed_against_a_wall) {
    checkGivesWay(LEVEL(LEDGE), after(0.5, PLATFORM, vec(0, -6)), vec(0, -3), ON_FLOOR);
    checkGivesWay(LEVEL(LEDGE, block(-20, -11, 60, 10)), after(0.5, asOneWay(PLATFORM), vec(0, -6)),
                  vec(0, 0), IN_THE_AIR);
    checkGivesWay(LEVEL(FLOOR, STAIR_AT(12, 5)), pusher(3, 0.5), vec(1.99, 0),
                  CRUSHED | ANY_SURFACE);
    checkGivesWay(LEVEL(FLOOR), after(0.5, block(-20, -11, 60, 10), vec(0, 6)), vec(0, 0),
                  CRUSHED | ANY_SURFACE);
    checkGivesWay(LEVEL(FLOOR), after(0.5, RAMP_WALL, vec(-8, 0)), vec(-1.446, -1.928), ON_FLOOR);
}
END_TEST

START_TEST(walks_to_the_world_s_own_skin_from_the_mover) {
    World world = withRules(withMovers(LEVEL(GROUND), MOVERS(pusher(3, 0.5))));
    world.settings.skin = 0.001;
    Move got = tryGiveWay(&world, (Body){BODY, {0, 2}}, 0.5);
    ck_assert_that(within(got.body.box.x, 3.001, 0.001), "at x 3.001");
}
END_TEST

START_TEST(stays_on_any_slope_or_stair__in_front_of_the_mover_that_pushes_it) {
    double push = anyNumber(0.5, 8);
    double dt = anyFrameTime();
    bool isSlope = anyBool();
    Vec2 corners[3];
    Wall slope = rampFacing(BODY, anyFloorNormal(), SKIN, corners);
    double height = anyNumber(-4, 4);
    double edge = height > 0 ? 10.25 : 0.25;
    World stair = LEVEL(block(-50, 10.01, 50 + edge, 20), block(edge, 10.01 - height, 50, 20));
    checkPushed(tryGiveWay, anyUprightPose(), isSlope ? levelOf(&slope, 1) : stair,
                pusher(push, dt), BODY, dt, isSlope ? 0 : CLIMB);
}
END_TEST

START_TEST(walks_on_the_ground__and_flies_when_it_jumps_or_has_no_ground) {
    const Wall farOff = movingAt(block(90, -90, 5, 5), vec(1, 0));
    for (size_t count = 0; count < 2; count++) {
        World ramp = LEVEL(asOneWay(shiftWall(RAMP_WALL, vec(0, SKIN / 0.8))));
        checkFrame(ramp, &farOff, count, vec(-10, 2), endsAt(vec(-4, 3), vec(-10, 0), ON_FLOOR));
        checkFrame(ramp, &farOff, count, vec(-10, 0), endsAt(vec(-4, 3), vec(-10, 0), ON_FLOOR));
        checkFrame(ramp, &farOff, count, vec(8, -6), endsAt(vec(4, -5), vec(8, -10), IN_THE_AIR));
        checkFrame(LEVEL(FLOOR), &farOff, count, vec(8, -0.5),
                   endsAt(vec(4, -0.25), vec(8, -0.5), IN_THE_AIR));
        checkFrame(LEVEL(block(-50, 13, 100, 10)), &farOff, count, vec(8, 2),
                   endsAt(vec(4, 1), vec(8, 2), IN_THE_AIR));
    }
}
END_TEST

START_TEST(refuses_a_move_that_cannot_be_made__and_fits_its_step_to_its_size) {
    World world = LEVEL(FLOOR, STAIR_AT(12, 3));
    checkStaysPut(tryFrame, &world, BODY);
    Body small = {{8, 7, 3, 3}, {4, 2}};
    checkMoveUpright(tryFrame, &world, small, 0.5,
                     endsAt(vec(8.99, 7), vec(0, 0), ON_FLOOR | ON_WALL));
    world = withMovers(world, MOVERS(pusher(10, 0.5)));
    checkMoveUpright(tryFrame, &world, small, 0.5,
                     endsAt(vec(8.99, 7), vec(0, 0), CRUSHED | ANY_SURFACE));
}
END_TEST

START_TEST(stands_still_on_a_tile__whose_contact_has_no_wall) {
    World tiles = LEVEL(LEDGE);
    tiles.sweep = sweepTiles;
    checkFrame(tiles, MOVERS(after(0.5, RAISED(PLATFORM), vec(6, 0))), vec(0, 2),
               endsAt(vec(0, 0), vec(0, 0), ON_FLOOR));
}
END_TEST

START_TEST(is_carried_by_a_platform__unless_still_ground_holds_it) {
    checkFrame(NO_WALLS, MOVERS(after(0.5, asOneWay(WIDE_PLATFORM), vec(6, 40))), vec(2, 2),
               endsAt(vec(4, 20), vec(2, 0), ON_FLOOR));
    checkFrame(LEVEL(LEDGE), MOVERS(after(0.5, RAISED(PLATFORM), vec(6, 0))), vec(0, 2),
               endsAt(vec(0, 0), vec(0, 0), ON_FLOOR));
    checkFrame(LEVEL(FLOOR), MOVERS(after(0.5, RAISED(WIDE_PLATFORM), vec(6, 0))), vec(2, -4),
               endsAt(vec(1, -2), vec(2, -4), IN_THE_AIR));
    checkFrame(LEVEL(block(10, 10.01, 50, 9)), MOVERS(after(0.5, LEDGE, vec(2, 0))), vec(30, 2),
               endsAt(vec(16, 0), vec(30, 0), ON_FLOOR));
    checkFrame(LEVEL(block(10, 10.01, 50, 9)), MOVERS(after(0.5, LEDGE, vec(2, 0))), vec(-2, 2),
               endsAt(vec(0, 0), vec(-2, 0), ON_FLOOR));
}
END_TEST

START_TEST(finds_its_ground_where_the_movers_have_left_it) {
    Wall ramp = after(0.5, shiftWall(RAMP_WALL, vec(0, SKIN / 0.8)), vec(0, 8));
    checkFrame(NO_WALLS, &ramp, 1, vec(-10, 2), endsAt(vec(-4, 7), vec(-10, 0), ON_FLOOR));
    checkFrame(LEVEL(block(10.01, -20, 5, 25)), MOVERS(after(0.5, PLATFORM, vec(6, 0))), vec(0, 2),
               endsAt(vec(0, 1), vec(6, 2), ON_WALL));
    checkFrame(LEVEL(shiftWall(RAMP_WALL, vec(1, SKIN / 0.8))),
               MOVERS(after(0.5, WIDE_PLATFORM, vec(6, 0))), vec(8, -6),
               endsAt(vec(6.28, -5.96), vec(14, -10), IN_THE_AIR));
}
END_TEST

START_TEST(reports_a_push_and_a_crush) {
    checkPushed(tryFrame, (Pose){0}, LEVEL(FLOOR, STAIR_AT(12, 3)), pusher(3, 0.5), BODY, 0.5,
                CLIMB);
    checkFrame(LEVEL(FLOOR, STAIR_AT(12, 5)), MOVERS(pusher(3, 0.5)), vec(0, 2),
               endsAt(vec(1.99, 0), vec(0, 0), ON_FLOOR | ON_WALL | CRUSHED));
    checkFrame(NO_WALLS, MOVERS(pusher(3, 0.5)), vec(0, 2),
               endsAt(vec(3.01, 1), vec(0, 2), ON_WALL));
    checkFrame(LEVEL(FLOOR, asOneWay(block(12, -20, 5, 30))), MOVERS(pusher(3, 0.5)), vec(0, 2),
               endsAt(vec(3.01, 0), vec(0, 0), ON_FLOOR | ON_WALL));
}
END_TEST

START_TEST(gives_way_before_it_jumps) {
    World world = withMovers(LEVEL(FLOOR, STAIR_AT(12, 3)), MOVERS(pusher(3, 0.5)));
    Move got = tryFrame(&world, (Body){BODY, {0, -2}}, 0.5);
    ck_assert_that(!got.crushed && within(got.body.box.y, -4, SKIN),
                   "a jump from the top of the stair to y -4, and no crush");
}
END_TEST

START_TEST(takes_a_platform_s_speed_into_a_jump__and_gives_it_back_on_landing) {
    checkFrame(NO_WALLS, MOVERS(after(0.5, WIDE_PLATFORM, vec(6, -4))), vec(2, -8),
               endsAt(vec(4, -6), vec(8, -12), IN_THE_AIR));
    Wall below = shiftWall(WIDE_PLATFORM, vec(0, 1));
    checkFrame(NO_WALLS, MOVERS(after(0.5, below, vec(6, 2))), vec(8, 6),
               endsAt(vec(4, 2), vec(2, 0), ON_FLOOR));
    checkFrame(NO_WALLS, MOVERS(after(0.5, WIDE_PLATFORM, vec(6, 0))), vec(8, 2),
               endsAt(vec(7, 0), vec(8, 0), ON_FLOOR));
    checkFrame(NO_WALLS, MOVERS(after(0.5, asOneWay(WIDE_PLATFORM), vec(6, -4))), vec(2, -8),
               endsAt(vec(4, -6), vec(8, -12), IN_THE_AIR));
}
END_TEST

START_TEST(gives_speed_back_only_when_it_lands_on_a_moving_support) {
    checkFrame(LEVEL(LEDGE), MOVERS(after(0.5, RAISED(PLATFORM), vec(6, 0))), vec(30, 2),
               endsAt(vec(15, 0), vec(30, 0), ON_FLOOR));
    Wall below = after(0.5, shiftWall(WIDE_PLATFORM, vec(0, 0.995)), vec(6, 0));
    checkFrame(LEVEL(shiftWall(LEDGE, vec(0, 1))), &below, 1, vec(8, 6),
               endsAt(vec(4, 0.995), vec(8, 0), ON_FLOOR));
    checkFrame(LEVEL(block(12, -20, 5, 25)), &below, 1, vec(8, 6),
               endsAt(vec(1.99, 0.995), vec(0, 0), ON_FLOOR | ON_WALL));
}
END_TEST

START_TEST(leaves_a_platform_in_the_smallest_jump__but_not_if_a_low_roof_stops_that) {
    Wall deck = after(0.5, WIDE_PLATFORM, vec(6, 0));
    checkFrame(LEVEL(block(-50, -10.015, 99, 10)), &deck, 1, vec(0, -4),
               endsAt(vec(3, -0.005), vec(0, 0), ON_CEILING));
    checkFrame(NO_WALLS, &deck, 1, vec(0, -0.01),
               endsAt(vec(3, -0.005), vec(6, -0.01), IN_THE_AIR));
}
END_TEST

START_TEST(lands_on_a_lift_that_catches_up_with_it__but_not_on_a_slower_one) {
    Wall lift = after(0.5, shiftWall(WIDE_PLATFORM, vec(0, 1)), vec(6, -8));
    checkFrame(NO_WALLS, &lift, 1, vec(8, -4), endsAt(vec(4, -3), vec(2, 0), ON_FLOOR));
    checkFrame(NO_WALLS, &lift, 1, vec(8, -8), endsAt(vec(4, -3), vec(2, 0), ON_FLOOR));
    checkFrame(NO_WALLS, &lift, 1, vec(8, -10), endsAt(vec(4, -8), vec(8, -10), IN_THE_AIR));
    lift = after(0.5, shiftWall(PLATFORM, vec(0, 1)), vec(0, -8));
    checkFrame(NO_WALLS, &lift, 1, vec(120, 0), endsAt(vec(60, -3), vec(120, 0), IN_THE_AIR));
}
END_TEST

START_TEST(does_not_stand_on_a_sinking_lift_that_it_has_dropped_into) {
    Wall lift = after(0.5, asOneWay(block(-40, 9.93, 90, 2)), vec(0, 0.16));
    checkFrame(NO_WALLS, &lift, 1, vec(0, 2), endsAt(vec(0, 1), vec(0, 2), IN_THE_AIR));
    checkFrame(NO_WALLS, MOVERS(lift, pusher(3, 0.5)), vec(0, 2),
               endsAt(vec(3.01, 1), vec(0, 2), ON_WALL));
}
END_TEST

START_TEST(is_pushed_and_carried_with_no_velocity_of_its_own) {
    checkFrame(LEVEL(FLOOR), MOVERS(pusher(3, 0.5)), vec(0, 0),
               endsAt(vec(3.01, 0), vec(0, 0), ON_FLOOR | ON_WALL));
    checkFrame(NO_WALLS, MOVERS(after(0.5, WIDE_PLATFORM, vec(6, 0))), vec(0, 0),
               endsAt(vec(3, 0), vec(0, 0), ON_FLOOR));
}
END_TEST

START_TEST(stays_on_its_platform_in_a_frame_of_no_time) {
    World world = withMovers(NO_WALLS, MOVERS(movingAt(WIDE_PLATFORM, vec(6, 0))));
    checkMoveUpright(tryFrame, &world, (Body){BODY, {8, 2}}, 0,
                     endsAt(vec(0, 0), vec(8, 0), ON_FLOOR));
}
END_TEST

START_TEST(walks_on_any_moving_ground_as_it_does_on_still_ground) {
    World still = anyTerrain();
    Vec2 velocity = anyVec(20);
    double dt = anyFrameTime();
    Body body = {BODY, {anyNumber(1, 40) / dt, 2}};
    Move expected = tryFrame(&still, body, dt);
    ck_assert_that(expected.onFloor && expected.body.box.x > 0.25, "a walk along the ground");
    Wall movers[TERRAIN_PIECES];
    for (size_t i = 0; i < TERRAIN_PIECES; i++) {
        movers[i] = after(dt, still.walls[i], velocity);
    }
    World world = withMovers(NO_WALLS, movers, TERRAIN_PIECES);
    Move got = tryFrame(&world, body, dt);
    /* Rounding may put a crest in another stride, or a stair in another frame. */
    Box seen = shiftBox(got.body.box, vecTimes(velocity, -dt));
    ck_assert_that(fabs(seen.x - expected.body.box.x) <= 4 && isStanding(&still, seen),
                   "on the ground, near x = %g", expected.body.box.x + velocity.x * dt);
    ck_assert_that(got.onFloor && !got.onWall && got.body.velocity.x > 0,
                   "a walk that nothing stops, with velocity (%g, 0), onFloor", body.velocity.x);
    assertMove(got, BODY, endsAt(cornerOf(got.body.box), vec(body.velocity.x, 0), ON_FLOOR));
}
END_TEST

START_TEST(lands_where_it_took_off__on_a_platform_at_any_speed) {
    Vec2 velocity = {anyNumber(-30, 30), 0};
    velocity.y = -anyWhole(0, 30) - 0.3; /* so that no frame ends just a skin or two above it */
    Wall deck = movingAt(WIDE_PLATFORM, velocity);
    World world = withMovers(NO_WALLS, &deck, 1);
    Move got = {.body = {BODY, {0, -anyWhole(3, 5) * 10.0 - 5}}};
    int frames = 0;
    for (; frames < 20 && !got.onFloor; frames++) {
        deck = shiftWall(deck, vecTimes(velocity, 0.25));
        got.body.velocity.y += 10;
        got = tryFrame(&world, got.body, 0.25);
    }
    assertMove(got, BODY, endsAt(vecTimes(velocity, frames * 0.25), vec(0, 0), ON_FLOOR));
}
END_TEST

START_TEST(never_ends_in_a_wall__among_any_walls_and_movers) {
    World world = anyWorld(polygonShape(), WITH_MOVERS | WITH_ONE_WAYS | WITH_LAYERS);
    Body body = {anyFreeBox(&world), {0, 0}};
    double dt = anyFrameTime();
    body.velocity = anyVelocityIn(&world, body.box, dt);
    Wall movers[RANDOM_WALLS];
    for (size_t i = 0; i < world.moverCount; i++) {
        movers[i] = after(dt, world.movers[i], world.movers[i].velocity);
    }
    world.movers = movers;
    assertOutsideWalls(&world, tryFrame(&world, body, dt).body.box);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("28-character");
    showCallsTo("findGround moveAmongMovers findSupport giveWay ride walkOnGround moveInAir "
                "leavePlatform landOnPlatform",
                describeEngine);
    TCase *tests = tcase_create("findSupport");
    tcase_add_test(tests, prefers_a_floor_that_stands_still);
    tcase_add_test(tests, sees_each_mover_where_it_started_the_frame);
    tcase_add_test(tests, finds_no_support_on_a_steep_mover__or_on_one_that_a_jump_flies_past);
    tcase_add_test(tests, reaches_down_by_the_world_s_own_skin);
    tcase_add_property(tests, finds_the_floor_underfoot_among_any_movers, 80);
    suite_add_tcase(suite, tests);

    tests = tcase_create("giveWay");
    tcase_add_test(tests, is_pushed_up_a_stair_and_down_a_slope);
    tcase_add_test(tests, walks_on_the_other_movers_as_on_walls);
    tcase_add_test(tests, is_not_carried_by_a_platform_that_slides_from_under_it);
    tcase_add_test(tests, is_pushed_straight_off_a_cliff__and_never_walks_into_the_mover);
    tcase_add_test(tests, is_lifted_by_a_rising_floor__and_crushed_against_a_wall);
    tcase_add_test(tests, walks_to_the_world_s_own_skin_from_the_mover);
    tcase_add_property(tests, stays_on_any_slope_or_stair__in_front_of_the_mover_that_pushes_it,
                       60);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveCharacter");
    tcase_add_test(tests, walks_on_the_ground__and_flies_when_it_jumps_or_has_no_ground);
    tcase_add_test(tests, refuses_a_move_that_cannot_be_made__and_fits_its_step_to_its_size);
    tcase_add_test(tests, is_carried_by_a_platform__unless_still_ground_holds_it);
    tcase_add_test(tests, stands_still_on_a_tile__whose_contact_has_no_wall);
    tcase_add_test(tests, reports_a_push_and_a_crush);
    tcase_add_test(tests, gives_way_before_it_jumps);
    tcase_add_test(tests, takes_a_platform_s_speed_into_a_jump__and_gives_it_back_on_landing);
    tcase_add_test(tests, gives_speed_back_only_when_it_lands_on_a_moving_support);
    tcase_add_test(tests, leaves_a_platform_in_the_smallest_jump__but_not_if_a_low_roof_stops_that);
    tcase_add_test(tests, finds_its_ground_where_the_movers_have_left_it);
    tcase_add_test(tests, lands_on_a_lift_that_catches_up_with_it__but_not_on_a_slower_one);
    tcase_add_test(tests, does_not_stand_on_a_sinking_lift_that_it_has_dropped_into);
    tcase_add_test(tests, is_pushed_and_carried_with_no_velocity_of_its_own);
    tcase_add_test(tests, stays_on_its_platform_in_a_frame_of_no_time);
    tcase_add_property(tests, walks_on_any_moving_ground_as_it_does_on_still_ground, 20);
    tcase_add_property(tests, lands_where_it_took_off__on_a_platform_at_any_speed, 15);
    tcase_add_property(tests, never_ends_in_a_wall__among_any_walls_and_movers, 80);
    suite_add_tcase(suite, tests);
    return suite;
}
