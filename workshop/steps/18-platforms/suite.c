#include "18-platforms/checks.h"

START_TEST(stops_a_body_that_is_above_the_platform__but_not_one_partly_through_it) {
    checkStops(LEVEL(LEDGE), (Box){0, -1, 10, 10}, vec(0, -1), SURFACE_FLOOR, true);
    checkStops(LEVEL(LEDGE), (Box){0, 4, 10, 10}, vec(0, -1), SURFACE_FLOOR, false);
}
END_TEST

START_TEST(holds_a_body_that_touches_the_top__and_drops_one_that_is_a_hair_lower) {
    checkStops(LEVEL(LEDGE), BODY, vec(0, -1), SURFACE_FLOOR, true);
    checkStops(LEVEL(LEDGE), (Box){0, 1e-6, 10, 10}, vec(0, -1), SURFACE_FLOOR, false);
}
END_TEST

START_TEST(lets_a_body_in_from_below_and_from_the_side) {
    checkStops(LEVEL(LEDGE), (Box){0, 30, 10, 10}, vec(0, 1), SURFACE_CEILING, false);
    checkStops(LEVEL(LEDGE), (Box){-35, 12, 10, 10}, vec(-1, 0), SURFACE_WALL, false);
}
END_TEST

START_TEST(holds_a_body_on_a_slanted_platform_only_if_that_is_a_floor) {
    checkStops(LEVEL(asOneWay(RAMP_WALL)), BODY, RAMP, SURFACE_FLOOR, true);
    checkStops(LEVEL(asOneWay(STEEP_WALL)), BODY, STEEP, SURFACE_WALL, false);
}
END_TEST

START_TEST(asks_the_world_s_shape__here_one_that_fills_only_the_top_half_of_its_box) {
    World world = LEVEL(LEDGE);
    world.shape.nearest = nearestToShortBody;
    checkStops(world, (Box){0, 4, 10, 10}, vec(0, -1), SURFACE_FLOOR, true);
}
END_TEST

START_TEST(makes_a_platform_to_jump_through__run_through_and_land_on) {
    checkWalk(LEVEL(LEDGE), (Box){0, 30, 10, 10}, vec(0, -26),
              endsAt(vec(0, 4), vec(0, -26), IN_THE_AIR));
    checkWalk(LEVEL(LEDGE), (Box){0, 4, 10, 10}, vec(0, 2),
              endsAt(vec(0, 6), vec(0, 2), IN_THE_AIR));
    checkWalk(LEVEL(asOneWay(block(15, 0, 16, 16))), BODY, vec(20, 1),
              endsAt(vec(20, 1), vec(20, 1), IN_THE_AIR));
    checkWalk(LEVEL(LEDGE), (Box){0, -5, 10, 10}, vec(0, 80),
              endsAt(vec(0, -0.01), vec(0, 0), ON_FLOOR));
}
END_TEST

START_TEST(holds_a_body_that_rests_a_skin_above__or_lands_from_far_off_to_one_side) {
    checkWalk(LEVEL(LEDGE), (Box){0, -0.01, 10, 10}, vec(0, 0.003),
              endsAt(vec(0, -0.01), vec(0, 0), ON_FLOOR));
    checkWalk(LEVEL(LEDGE), (Box){-60, -5, 10, 10}, vec(80, 10),
              endsAt(vec(20, -0.01), vec(80, 0), ON_FLOOR));
}
END_TEST

START_TEST(stops_a_body_in_front_of_a_floor__and_no_other) {
    Box box = anyBox(10, 12);
    Vec2 normal = anyUnit();
    normal.y = anyWhole(0, 4) < 4 ? -fabs(normal.y) : normal.y;
    double gap = anyNumber(-1, 3);
    assume(gap == 0 || fabs(gap) > 1e-3);
    Vec2 corners[3];
    World world = withRules(LEVEL(asOneWay(rampFacing(box, normal, gap, corners))));
    world.settings.maxSlopeAngle = anyNumber(30, 89);
    Surface surface = world.surfaceOf(normal, world.settings.maxSlopeAngle);
    Units units = anyUnits();
    world = worldIn(units, &world);
    checkStopsPosed(anyUprightPose(), &world, boxIn(units, box), touching(normal, surface),
                    gap >= 0 && surface == SURFACE_FLOOR);
}
END_TEST

START_TEST(lowers_a_body_into_the_one_way_platform_that_it_stands_on) {
    checkDrop(LEVEL(LEDGE), (Box){0, -0.01, 10, 10}, 0.08);
    checkDrop(LEVEL(asOneWay(RAMP_WALL)), BODY, 0.08);
    World ledge = LEVEL(LEDGE);
    for (size_t i = 0; i < COUNT_OF(EXTREME_UNITS); i++) {
        Units units = EXTREME_UNITS[i];
        checkDrop(worldIn(units, &ledge), boxIn(units, (Box){1, 0, 10, 10}), 0.08 * units.size);
    }
    checkDrop(withMovers(levelOf(NULL, 0), (Wall[]){movingAt(LEDGE, vec(3, 0))}, 1), BODY, 0.08);
}
END_TEST

START_TEST(leaves_a_body_on_solid_ground__level_or_not) {
    checkDrop(LEVEL(GROUND), BODY, 0);
    checkDrop(LEVEL(RAMP_WALL), BODY, 0);
    checkDrop(LEVEL(LEDGE, block(5, 10, 20, 10)), BODY, 0);
    checkDrop(withMovers(levelOf(NULL, 0), (Wall[]){movingAt(GROUND, vec(3, 0))}, 1), BODY, 0);
}
END_TEST

START_TEST(is_a_move_like_any_other_in_mid_air__or_on_a_steep_slope) {
    checkDrop(levelOf(NULL, 0), BODY, 0.08);
    checkDropBy(LEVEL(STEEP_WALL), BODY, vec(-0.0384, 0.0512));
}
END_TEST

START_TEST(goes_down_by_DROP_SKINS_skins__or_to_one_skin_above_a_solid_floor) {
    Box box = anyBox(10, 12);
    double skin = anyWhole(1, 50) / 100.0;
    double skins = anyNumber(1, 16);
    double feet = box.y + box.h;
    World world =
        LEVEL(asOneWay(block(-30, feet + skin, 60, 1)), block(-30, feet + skins * skin, 60, 10));
    world.settings.skin = skin;
    Units units = anyUnits();
    checkDrop(worldIn(units, &world), boxIn(units, box),
              fmin(skins - 1, DROP_SKINS) * skin * units.size);
}
END_TEST

START_TEST(goes_down_with_a_lift__so_that_the_body_s_own_move_finds_the_floor) {
    Wall lift = after(1, block(-20, 10, 60, 2), vec(0, 3));
    checkRide(levelOf(NULL, 0), &lift, 1, vec(0, 3), IN_THE_AIR);
    World world = withRules(withMovers(levelOf(NULL, 0), &lift, 1));
    Body carried = tryRide(&world, (Body){BODY, {0, 0.5}}, 1).body;
    assertMove(tryWalk(&world, carried, 1), BODY, endsAt(vec(0, 3), vec(0, 0), ON_FLOOR));
}
END_TEST

START_TEST(is_carried_sideways_and_upward__also_by_a_fast__narrow_or_slanted_platform) {
    checkCarries(block(2, 10, 4, 2), vec(5, 0), true);
    checkCarries(block(-20, 10, 60, 2), vec(4, -3), true);
    checkCarries(block(2, 10, 4, 2), vec(30, 0), true);
    checkCarries(RAMP_WALL, vec(4, 0), true);
}
END_TEST

START_TEST(stands_on_a_mover_that_is_a_skin_below__but_not_on_one_further_down) {
    checkCarries(block(-20, 10.01, 60, 2), vec(4, 0), true);
    checkCarries(block(-20, 10.019, 60, 2), vec(4, 0), true);
    checkCarries(block(-20, 10.021, 60, 2), vec(4, 0), false);
}
END_TEST

START_TEST(is_not_carried_by_a_steep_mover__or_by_one_that_only_arrives_under_it) {
    checkCarries(STEEP_WALL, vec(4, 0), false);
    checkCarries(block(10.005, 10, 20, 2), vec(-10, 0), false);
}
END_TEST

START_TEST(is_carried_by_a_steep_mover_if_the_world_s_limit_makes_that_a_floor) {
    World world = levelOf(NULL, 0);
    world.settings.maxSlopeAngle = 60;
    checkRide(world, (Wall[]){after(1, STEEP_WALL, vec(4, 0))}, 1, vec(4, 0), IN_THE_AIR);
}
END_TEST

START_TEST(reads_a_long_list_of_movers_to_its_end) {
    static Wall lifts[LONG_LIST];
    for (int i = 0; i < LONG_LIST; i++) {
        lifts[LONG_LIST - 1 - i] = after(1, block(20 * i, 10, 10, 2), vec(0, 3));
    }
    World world = withRules(withMovers(levelOf(NULL, 0), lifts, LONG_LIST));
    Move got = tryRide(&world, (Body){BODY, {0, 0}}, 1);
    assertMove(got, BODY, endsAt(vec(0, 3), vec(0, 0), IN_THE_AIR));
}
END_TEST

START_TEST(is_carried_on_top_of_a_one_way_mover__but_not_while_passing_through_it) {
    checkCarries(asOneWay(block(-20, 10, 60, 16)), vec(4, -3), true);
    checkCarries(asOneWay(block(-20, 8, 60, 16)), vec(4, -3), false);
}
END_TEST

START_TEST(is_carried_at_any_size_and_speed) {
    Wall lift = after(1, LEDGE, vec(4, -3));
    World world = withRules(withMovers(levelOf(NULL, 0), &lift, 1));
    world.settings.skin = 1;
    checkMoveAtExtremes(tryRide, &world, (Body){BODY, {1, 2}}, 1,
                        endsAt(vec(4, -3), vec(1, 2), IN_THE_AIR));
}
END_TEST

START_TEST(of_several_movers__goes_with_the_nearest_floor) {
    const Wall lower = after(1, block(6, 10.015, 20, 2), vec(-2, 0));
    const Wall floors[] = {after(1, block(-20, 10.005, 24, 2), vec(3, 0)), lower};
    checkRide(levelOf(NULL, 0), floors, 2, vec(3, 0), IN_THE_AIR);
    const Wall steepAndFloor[] = {after(1, STEEP_WALL, vec(3, 0)), lower};
    checkRide(levelOf(NULL, 0), steepAndFloor, 2, vec(-2, 0), IN_THE_AIR);
    const Wall stillAndLower[] = {block(-20, 10.005, 24, 2), lower};
    checkRide(levelOf(NULL, 0), stillAndLower, 2, vec(0, 0), IN_THE_AIR);

    const Wall level[] = {after(1, block(-20, 10.015, 24, 2), vec(3, 0)), lower};
    World world = withRules(withMovers(levelOf(NULL, 0), level, 2));
    Move got = tryRide(&world, (Body){BODY, {0, 0}}, 1);
    assertMove(got, BODY, endsAt(vec(3, 0), vec(0, 0), IN_THE_AIR));
}
END_TEST

START_TEST(finds_the_mover_underfoot_whatever_the_other_movers_do) {
    const Wall movers[] = {after(1, block(40, 10, 10, 2), vec(0, -8)),
                           after(1, block(-20, 10.01, 40, 2), vec(3, 0))};
    checkRide(levelOf(NULL, 0), movers, 2, vec(3, 0), IN_THE_AIR);
}
END_TEST

START_TEST(is_never_carried_through_a_wall) {
    Wall belt = after(1, block(-20, 10, 60, 2), vec(10, 0));
    checkRide(LEVEL(block(14, -20, 1, 28)), &belt, 1, vec(3.99, 0), ON_WALL);
    checkRide(LEVEL(RAMP_WALL), &belt, 1, vec(6.4, -4.8), ON_FLOOR);
    Wall lift = after(1, block(-20, 10, 60, 2), vec(0, -3));
    checkRide(LEVEL(block(-20, -11, 60, 10)), &lift, 1, vec(0, -0.99),
              ON_FLOOR | ON_CEILING | CRUSHED);
}
END_TEST

START_TEST(rests_in_a_wide_corner_that_it_is_carried_into) {
    Wall belt = after(1, block(-20, 10, 60, 2), vec(10, 0));
    checkRide(LEVEL(STEEP_WALL, POLYGON({-20, -40}, {40, 40}, {40, -40})), &belt, 1, vec(0, 0),
              ON_WALL);
    Wall lift = after(1, asOneWay(block(-20, 10, 60, 2)), vec(0, -3));
    checkRide(
        LEVEL(POLYGON({-40, 30}, {20, -15}, {-40, -15}), POLYGON({50, 30}, {-10, -15}, {50, -15})),
        &lift, 1, vec(0, 0), ON_CEILING);
}
END_TEST

START_TEST(lets_a_one_way_platform_give_way_only_to_save_the_body_from_a_crush) {
    Wall lift = after(1, asOneWay(block(-20, 10, 60, 2)), vec(0, -3));
    checkRide(LEVEL(block(-20, -11, 60, 10)), &lift, 1, vec(0, -0.99), ON_CEILING);
    Wall belt = after(1, block(-20, 10, 60, 2), vec(0, 3));
    checkRide(LEVEL(asOneWay(block(-20, 11, 60, 2))), &belt, 1, vec(0, 0.99), ON_FLOOR);
    lift = after(1, asOneWay(block(-20, 10, 60, 2)), vec(4, -3));
    checkRide(LEVEL(block(-20, -11, 60, 10)), &lift, 1, vec(4, -0.99), ON_CEILING);
    lift = after(1, asOneWay(block(-20, 11, 60, 2)), vec(0, -4));
    checkRide(LEVEL(block(-20, -11, 60, 10)), &lift, 1, vec(0, 0), IN_THE_AIR);
}
END_TEST

START_TEST(moves_a_body_that_stands_on_no_mover_only_if_one_pushes_it) {
    checkRide(LEVEL(GROUND), NULL, 0, vec(0, 0), IN_THE_AIR);
    Wall pusher = after(1, block(12, -5, 10, 14), vec(-6, 0));
    checkRide(LEVEL(GROUND), &pusher, 1, vec(-4.01, 0), ON_WALL);
}
END_TEST

START_TEST(refuses_a_move_that_cannot_be_made) {
    World world = withRules(withMovers(levelOf(NULL, 0), (Wall[]){movingAt(GROUND, vec(1, 0))}, 1));
    checkStaysPut(tryRide, &world, BODY);
}
END_TEST

START_TEST(is_carried_whatever_its_own_velocity_is) {
    Wall lift = after(1, block(-20, 10, 60, 2), vec(4, 3));
    World world = withRules(withMovers(levelOf(NULL, 0), &lift, 1));
    const Vec2 velocities[] = {{5, 0}, {5, -5}, {0, 0}};
    for (size_t i = 0; i < COUNT_OF(velocities); i++) {
        assertMove(tryRide(&world, (Body){BODY, velocities[i]}, 1), BODY,
                   endsAt(vec(4, 3), velocities[i], IN_THE_AIR));
    }
}
END_TEST

START_TEST(does_not_move_in_a_frame_of_no_time) {
    Wall lift = movingAt(block(-20, 10.01, 60, 2), vec(4, 3));
    World world = withRules(withMovers(levelOf(NULL, 0), &lift, 1));
    assertMove(tryRide(&world, (Body){BODY, {5, 2}}, 0), BODY,
               endsAt(vec(0, 0), vec(5, 2), ANY_SURFACE));
}
END_TEST

START_TEST(travels_exactly_as_far_as_the_mover_underfoot__among_any_others) {
    Body body = {anyBox(10, 12), {0, 0}};
    body.velocity = anyVec(500);
    double dt = anyWhole(1, 8) / 4.0;
    double skin = anyWhole(1, 50) / 100.0;
    Wall movers[3];
    for (size_t i = 0; i < COUNT_OF(movers); i++) {
        movers[i] = after(dt, block(20 * (double)i, 200, 10, 2), anyVec(5));
    }
    Vec2 velocity = anyVec(10);
    Vec2 normal = anyFloorNormal();
    double skins = anyWhole(0, 7) * 0.4;
    bool stands = skins < 1 - 1 / normal.y;
    assume(fabs(skins - 1 + 1 / normal.y) > 0.01 && (stands || dot(velocity, normal) <= 0));
    Vec2 corners[3];
    Wall start = rampFacing(body.box, normal, -normal.y * skins * skin, corners);
    movers[anyWhole(0, 2)] = after(dt, start, velocity);
    World world = withRules(withMovers(levelOf(NULL, 0), movers, COUNT_OF(movers)));
    world.settings.skin = skin;
    Vec2 end = along(cornerOf(body.box), velocity, stands ? dt : 0);
    checkMoveInAnyUnits(anyUprightPose(), tryRide, &world, body, dt,
                        endsAt(end, body.velocity, IN_THE_AIR));
}
END_TEST

START_TEST(is_carried_only_from_a_floor__and_into_no_wall__among_any_walls_and_movers) {
    World world = withRules(anyWorld(polygonShape(), WITH_MOVERS | WITH_ONE_WAYS | WITH_LAYERS));
    Body body = {anyFreeBox(&world), {0, 0}};
    body.velocity = anyVec(500);
    double dt = anyFrameTime();
    Wall movers[RANDOM_WALLS];
    bool isNearMover = false;
    for (size_t i = 0; i < world.moverCount; i++) {
        movers[i] = after(dt, world.movers[i], world.movers[i].velocity);
        isNearMover |= nearestFace(body.box, &world.movers[i]).gap < 3 * SKIN;
    }
    world.movers = movers;
    Move got = tryRide(&world, body, dt);
    assertOutsideWalls(&world, got.body.box);
    ck_assert_that(withinVec(got.body.velocity, body.velocity, 0), "the velocity still %v",
                   body.velocity);
    if (!isNearMover && !firstMover(&world, body.box, STILL, dt).hit) {
        assertMove(got, body.box, endsAt(cornerOf(body.box), body.velocity, IN_THE_AIR));
    }
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("18-platforms");
    showCallsTo("moveOnSlopes moveAmongMovers", describeEngine);
    TCase *tests = tcase_create("stopsAtOneWay");
    tcase_add_test(tests, stops_a_body_that_is_above_the_platform__but_not_one_partly_through_it);
    tcase_add_test(tests, holds_a_body_that_touches_the_top__and_drops_one_that_is_a_hair_lower);
    tcase_add_test(tests, lets_a_body_in_from_below_and_from_the_side);
    tcase_add_test(tests, holds_a_body_on_a_slanted_platform_only_if_that_is_a_floor);
    tcase_add_test(tests, asks_the_world_s_shape__here_one_that_fills_only_the_top_half_of_its_box);
    tcase_add_test(tests, makes_a_platform_to_jump_through__run_through_and_land_on);
    tcase_add_test(tests, holds_a_body_that_rests_a_skin_above__or_lands_from_far_off_to_one_side);
    tcase_add_property(tests, stops_a_body_in_front_of_a_floor__and_no_other, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("dropThrough");
    tcase_add_test(tests, lowers_a_body_into_the_one_way_platform_that_it_stands_on);
    tcase_add_test(tests, leaves_a_body_on_solid_ground__level_or_not);
    tcase_add_test(tests, is_a_move_like_any_other_in_mid_air__or_on_a_steep_slope);
    tcase_add_property(tests, goes_down_by_DROP_SKINS_skins__or_to_one_skin_above_a_solid_floor,
                       100);
    suite_add_tcase(suite, tests);

    tests = tcase_create("ride");
    tcase_add_test(tests, goes_down_with_a_lift__so_that_the_body_s_own_move_finds_the_floor);
    tcase_add_test(tests,
                   is_carried_sideways_and_upward__also_by_a_fast__narrow_or_slanted_platform);
    tcase_add_test(tests, stands_on_a_mover_that_is_a_skin_below__but_not_on_one_further_down);
    tcase_add_test(tests, is_not_carried_by_a_steep_mover__or_by_one_that_only_arrives_under_it);
    tcase_add_test(tests, is_carried_by_a_steep_mover_if_the_world_s_limit_makes_that_a_floor);
    tcase_add_test(tests, of_several_movers__goes_with_the_nearest_floor);
    tcase_add_test(tests, finds_the_mover_underfoot_whatever_the_other_movers_do);
    tcase_add_test(tests, reads_a_long_list_of_movers_to_its_end);
    tcase_add_test(tests, is_carried_on_top_of_a_one_way_mover__but_not_while_passing_through_it);
    tcase_add_test(tests, is_carried_at_any_size_and_speed);
    tcase_add_test(tests, is_never_carried_through_a_wall);
    tcase_add_test(tests, rests_in_a_wide_corner_that_it_is_carried_into);
    tcase_add_test(tests, lets_a_one_way_platform_give_way_only_to_save_the_body_from_a_crush);
    tcase_add_test(tests, moves_a_body_that_stands_on_no_mover_only_if_one_pushes_it);
    tcase_add_test(tests, refuses_a_move_that_cannot_be_made);
    tcase_add_test(tests, is_carried_whatever_its_own_velocity_is);
    tcase_add_test(tests, does_not_move_in_a_frame_of_no_time);
    tcase_add_property(tests, travels_exactly_as_far_as_the_mover_underfoot__among_any_others, 150);
    tcase_add_property(
        tests, is_carried_only_from_a_floor__and_into_no_wall__among_any_walls_and_movers, 80);
    suite_add_tcase(suite, tests);
    return suite;
}
