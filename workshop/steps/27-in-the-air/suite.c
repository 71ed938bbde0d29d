#include "27-in-the-air/inTheAir.h"
#include "kit/shapes/movers.h"
#include "kit/shapes/terrain.h"

static Vec2 tryJump(Vec2 velocity, Vec2 normal) {
    called("jumpFromSlope(velocity = %v, normal = %v)", velocity, normal);
    drawLine(AS_WALL, vecTimes(tangentOf(normal), -length(velocity)),
             vecTimes(tangentOf(normal), length(velocity)), NULL);
    drawArrow(AS_MOVE, vec(0, 0), velocity, NULL);
    return returnedVelocity(jumpFromSlope(velocity, normal));
}

START_TEST(gives_a_run_uphill_the_speed_to_leave_the_slope) {
    assertVelocity(tryJump(vec(8, -6), RAMP), vec(8, -10));
    assertVelocity(tryJump(vec(-8, -6), vec(0.6, -0.8)), vec(-8, -10));
}
END_TEST

START_TEST(leaves_a_jump_alone_if_it_is_fast_enough_already) {
    assertVelocity(tryJump(vec(2, -6), RAMP), vec(2, -6));
    assertVelocity(tryJump(vec(-8, -6), RAMP), vec(-8, -6));
    assertVelocity(tryJump(vec(8, -6), vec(0, -1)), vec(8, -6));
}
END_TEST

START_TEST(adds_just_enough_to_leave_any_floor_at_two_thirds_of_the_jump_s_speed) {
    Vec2 normal = anyFloorNormal();
    double size = anyMagnitude(-3, 4);
    Vec2 velocity = {size * anyNumber(-10, 10), 0};
    velocity.y = -size * anyNumber(1, 10);
    Vec2 got = tryJump(velocity, normal);
    double slack = size * TOLERANCE;
    double leaving = dot(got, normal) / -normal.y;
    double least = -velocity.y * 2 / 3;
    ck_assert_that(got.x == velocity.x && got.y <= velocity.y + slack,
                   "the same x, and a y that is no slower");
    ck_assert_that(leaving >= least - slack, "to rise faster than the floor by %g or more, not %g",
                   least, leaving);
    ck_assert_that(got.y >= velocity.y - slack || leaving <= least + slack,
                   "no more extra speed than it needs");
}
END_TEST

static Move tryAirFrom(const World *world, Body body, Contact ground, double dt) {
    calledToMove("moveInAir", body, dt);
    calledMore(ground.hit ? "\nground: normal %v" : "\nground: a miss", ground.normal);
    showMovers(world, dt);
    return returnedMove(moveInAir(world, body, ground, dt));
}

/* Of a miss only `hit` means anything, so this one has a normal that must not be used. */
static Move tryAir(const World *world, Body body, double dt) {
    return tryAirFrom(world, body, (Contact){.hit = false, .normal = RAMP}, dt);
}

static Move tryTakeOff(const World *world, Body body, double dt) {
    return tryAirFrom(world, body, contactBelow(world, body.box), dt);
}

/* A tile's contact has no wall. */
static Move tryTakeOffFromTile(const World *world, Body body, double dt) {
    Contact ground = contactBelow(world, body.box);
    ground.wall = NULL;
    Move got = tryAirFrom(world, body, ground, dt);
    calledMore("\nground.wall is NULL, as it is for a tile");
    return got;
}

static void checkAir(TryMove *tryMove, World world, Vec2 velocity, Outcome end) {
    checkMoveUpright(tryMove, &world, (Body){BODY, velocity}, 0.5, end);
}

START_TEST(jumps_clear_of_a_slope__and_otherwise_flies_and_lands_as_in_step_17) {
    checkAir(tryTakeOff, PLATFORMS(RAMP_WALL), vec(8, -6),
             endsAt(vec(4, -5), vec(8, -10), IN_THE_AIR));
    World world = PLATFORMS(block(-50, 12, 100, 10));
    checkAir(tryAir, world, vec(8, -6), endsAt(vec(4, -3), vec(8, -6), IN_THE_AIR));
    checkAir(tryAir, world, vec(8, 6), endsAt(vec(4, 1.99), vec(8, 0), ON_FLOOR));
    checkAir(tryTakeOffFromTile, PLATFORMS(RAMP_WALL), vec(8, -6),
             endsAt(vec(4, -5), vec(8, -10), IN_THE_AIR));
}
END_TEST

START_TEST(keeps_no_extra_speed_if_a_wall_stops_the_run) {
    for (int gap = 0; gap < 2; gap++) {
        World world = PLATFORMS(RAMP_WALL, block(10 + gap, -50, 10, 60));
        Move got = tryTakeOff(&world, (Body){BODY, {8, -6}}, 0.5);
        double y = fmax(-5, fmin(got.body.box.y, -3));
        assertMove(got, BODY, endsAt(vec(gap * (1 - SKIN), y), vec(0, -6), ON_WALL));
    }
}
END_TEST

START_TEST(keeps_the_extra_speed_if_it_only_brushes_a_wall) {
    World world = PLATFORMS(RAMP_WALL, POLYGON({-3.1, 4}, {8.9, -12}, {-3.1, -12}));
    Move got = tryTakeOff(&world, (Body){BODY, {8, -12}}, 0.25);
    Box end = moveOnSlopes(&world, (Body){BODY, {8, -14}}, 0.25).body.box;
    assertMove(got, BODY, endsAt(cornerOf(end), vec(8, -14), ON_WALL));
}
END_TEST

START_TEST(ends_a_jump_at_a_ceiling__and_is_not_on_a_floor_there) {
    checkAir(tryTakeOff, PLATFORMS(GROUND, block(-50, -11, 100, 10)), vec(0, -6),
             endsAt(vec(0, -0.99), vec(0, 0), ON_CEILING));
}
END_TEST

START_TEST(ends_a_jump_between_two_walls_that_lean_together) {
    World world = PLATFORMS(GROUND, POLYGON({-3, 4}, {9, -12}, {-3, -12}),
                            POLYGON({13, 4}, {1, -12}, {13, -12}));
    checkAir(tryTakeOff, world, vec(0, -6), endsAt(vec(0, 0), vec(0, 0), ON_WALL));
}
END_TEST

#define LEFT_SIDE POLYGON({-30, -30}, {30, 50})

START_TEST(is_on_the_floor_in_a_V__but_not_on_one_steep_slope) {
    checkAir(tryAir, PLATFORMS(LEFT_SIDE, STEEP_WALL), vec(0, 6),
             endsAt(vec(0, 0), vec(0, 0), ON_FLOOR | ON_WALL));
    checkAir(tryAir, PLATFORMS(LEFT_SIDE, STEEP_WALL), vec(4, 0.5),
             endsAt(vec(0, 0), vec(0, 0), ON_FLOOR | ON_WALL));
    checkAir(tryAir, PLATFORMS(STEEP_WALL), vec(0, 10),
             endsAt(vec(-2.4, 3.2), vec(0, 10), ON_WALL));
    checkAir(tryAir, PLATFORMS(block(10, -50, 10, 99)), vec(4, 0),
             endsAt(vec(0, 0), vec(0, 0), ON_WALL));
    Wall lower = shiftWall(STEEP_WALL, vec(0, 1));
    checkAir(tryAir, PLATFORMS(shiftWall(LEFT_SIDE, vec(0, 1)), lower), vec(0, 6),
             endsAt(vec(0, 1 - SKIN / 0.6), vec(0, 0), ON_FLOOR | ON_WALL));
    World world = PLATFORMS(block(10, -50, 10, 59), lower);
    Box end = moveOnSlopes(&world, (Body){BODY, {4, 10}}, 0.5).body.box;
    checkAir(tryAir, world, vec(4, 10), endsAt(cornerOf(end), vec(0, 10), ON_WALL));
}
END_TEST

static void checkRises(World world, Vec2 velocity, Vec2 corner, Vec2 endVelocity, int flags) {
    Move got = tryAir(&world, (Body){{0, 1, 10, 10}, velocity}, 0.5);
    assertMove(got, BODY, endsAt(corner, endVelocity, flags | (got.onWall ? ON_WALL : 0)));
}

#define SHAFT_SIDE block(10.01, -50, 10, 99)

START_TEST(jumps_up_a_shaft_of_exactly_its_own_width) {
    World world = PLATFORMS(SHAFT_SIDE, block(-20, -21, 20.01, 20));
    checkRises(world, vec(4, -12), vec(0.01, -5), vec(0, -12), IN_THE_AIR);
    checkRises(world, vec(0, -12), vec(0.01, -5), vec(0, -12), IN_THE_AIR);
    checkRises(PLATFORMS(block(11.51, -50, 10, 99), block(-20, -21, 21.51, 20)), vec(4, -12),
               vec(1.51, -5), vec(0, -12), IN_THE_AIR);
    checkRises(PLATFORMS(SHAFT_SIDE, block(-20, -21, 20.02, 20)), vec(4, -12), vec(0, -0.99),
               vec(0, 0), ON_CEILING);
    checkRises(PLATFORMS(block(-20, -21, 20.01, 20), SHAFT_SIDE, block(-20, -13, 40, 10)),
               vec(0, -12), vec(0.01, -2.99), vec(0, 0), ON_CEILING);
    checkRises(PLATFORMS(block(12.005, -21, 10, 20), block(-20, -21, 22.005, 20)), vec(4, -8.04),
               vec(2.005, -3.02), vec(4, -8.04), IN_THE_AIR);
    world = PLATFORMS(RAMP_WALL, block(14.005, -24, 10, 20), block(-20, -24, 24.005, 20));
    checkAir(tryTakeOff, world, vec(8, -6), endsAt(vec(4.005, -5), vec(8, -10), IN_THE_AIR));
}
END_TEST

START_TEST(squeezes_past_no_ceiling_unless_it_is_jumping) {
    World world = PLATFORMS(shiftWall(RAMP_WALL, vec(0, SKIN / 0.8)), block(-20, -21, 21.325, 20),
                            block(11.325, -21, 10, 20));
    Outcome stopped = endsAt(vec(1.32, -0.99), vec(0, 0), ON_FLOOR | ON_CEILING);
    checkAir(tryAir, world, vec(10, 0), stopped);
    checkAir(tryAir, world, vec(10, 0.5), stopped);
}
END_TEST

/* BODY starts `depth` inside a one-way platform, as dropThrough leaves it. */
static void checkDrops(Wall platform, Vec2 itsVelocity, double run, double depth) {
    Wall mover = asOneWay(movingAt(platform, itsVelocity));
    bool moves = itsVelocity.y != 0;
    World world = withRules(withMovers(levelOf(&mover, !moves), &mover, moves));
    Body body = {shiftBox(BODY, vec(0, depth)), {run, 0}};
    for (int frame = 0; frame < 4; frame++) {
        mover = shiftWall(mover, vecTimes(itsVelocity, 0.125));
        body.velocity.y += 4;
        Move got = tryAir(&world, body, 0.125);
        double now = -nearestFace(got.body.box, &mover).gap;
        returnedMore(now < 0 ? ", %g above the platform" : ", %g deep in the platform", fabs(now));
        ck_assert_that(!got.onFloor && now > depth,
                       "a body that is more than %g deep in the platform", depth);
        ck_assert_that(frame == 0 || within(got.body.velocity.y, body.velocity.y, MOVE_TOLERANCE),
                       "velocity.y still %g", body.velocity.y);
        body = got.body;
    }
}

START_TEST(drops_through_a_lift_that_sinks__and_a_slope_that_it_runs_down) {
    checkDrops(block(-20, 10, 60, 4), vec(0, 40), 0, 0.07);
    checkDrops(POLYGON({-90, 85}, {50, -20}), STILL, -40, 0.07);

    Wall lift = after(1, asOneWay(block(-20, 9.95, 60, 4)), vec(0, 2));
    World world = withRules(withMovers(LEVEL(block(-20, 13, 60, 4)), &lift, 1));
    checkMoveUpright(tryAir, &world, (Body){BODY, {0, 1.5}}, 1,
                     endsAt(vec(0, 2.99), vec(0, 0), ON_FLOOR));
    world = withRules(withMovers(LEVEL(block(10, -20, 5, 60)), &lift, 1));
    checkMoveUpright(tryAir, &world, (Body){BODY, {4, 1.5}}, 1,
                     endsAt(vec(0, 3.5), vec(0, 3.5), ON_WALL));
    checkMoveUpright(tryAir, &world, (Body){BODY, {0, 2}}, 1,
                     endsAt(vec(0, 2), vec(0, 2), IN_THE_AIR));
}
END_TEST

START_TEST(stays_where_it_is_with_no_velocity) {
    checkAir(tryAir, PLATFORMS(block(-50, 12, 100, 10)), vec(0, 0),
             endsAt(vec(0, 0), vec(0, 0), IN_THE_AIR));
}
END_TEST

START_TEST(does_not_move_in_a_frame_of_no_time) {
    World world = PLATFORMS(FLOOR);
    checkMoveUpright(tryTakeOff, &world, (Body){BODY, {6, -2}}, 0,
                     endsAt(vec(0, 0), vec(6, -2), IN_THE_AIR));
}
END_TEST

START_TEST(rests_in_a_V_while_a_lift_sinks_past_its_feet) {
    Wall lift = asOneWay(movingAt(block(-20, 10.12, 50, 2), vec(0, 2)));
    World world = withMovers(
        PLATFORMS(shiftWall(LEFT_SIDE, vec(0, 0.5)), shiftWall(STEEP_WALL, vec(0, 0.5))), &lift, 1);
    Move got = tryAir(&world, (Body){BODY, {0, 10}}, 0.1);
    ck_assert_that(got.onFloor && got.body.velocity.y == 0, "onFloor, with a velocity.y of 0");
}
END_TEST

START_TEST(takes_off_from_any_floor) {
    Body body = {anyBox(10, 12), {0, 0}};
    body.velocity.x = anyNumber(-10, 10);
    body.velocity.y = -anyNumber(1, 10);
    Vec2 normal = anyFloorNormal();
    Vec2 corners[3];
    World world = PLATFORMS(rampFacing(body.box, normal, SKIN, corners));
    double dt = anyFrameTime();
    Move got = tryTakeOff(&world, body, dt);
    Vec2 velocity = got.body.velocity;
    assertMove(got, body.box,
               endsAt(along(cornerOf(body.box), velocity, dt), vec(body.velocity.x, velocity.y),
                      IN_THE_AIR));
    double gap = nearestFace(got.body.box, world.walls).gap;
    double least = SKIN + normal.y * body.velocity.y * dt * 2 / 3;
    ck_assert_that(gap >= least - MOVE_TOLERANCE, "a gap to the floor of %g or more", least);
}
END_TEST

START_TEST(moves_as_in_step_17_among_any_walls__when_no_other_rule_applies) {
    World world = withRules(anyWorld(polygonShape(), WITH_MOVERS));
    Body body = {anyFreeBox(&world), {0, 0}};
    double dt = anyFrameTime();
    body.velocity = anyVelocityIn(&world, body.box, dt);
    Move plain = moveOnSlopes(&world, body, dt);
    assume(body.velocity.y <= 0 || plain.body.velocity.y > 0 || plain.onFloor);
    for (size_t i = 0; i < plain.contactCount; i++) {
        Box box = plain.body.box;
        assume(!squeezePast(&world, &box, plain.contacts[i]));
    }
    assertMove(tryAir(&world, body, dt), body.box,
               endsAt(cornerOf(plain.body.box), plain.body.velocity, flagsOf(plain)));
}
END_TEST

static void showVelocities(const char *name, Vec2 velocity, Vec2 platformVelocity) {
    called("%s(velocity = %v, platformVelocity = %v)", name, velocity, platformVelocity);
    drawArrow(AS_MOVE, vec(0, 0), velocity, NULL);
    drawArrow(AS_GUIDE, vec(0, 0), platformVelocity, "the platform");
}

static Vec2 tryLeave(Vec2 velocity, Vec2 platformVelocity) {
    showVelocities("leavePlatform", velocity, platformVelocity);
    return returnedVelocity(leavePlatform(velocity, platformVelocity));
}

START_TEST(takes_the_platform_s_speed_along) {
    assertVelocity(tryLeave(vec(2, -6), vec(5, 0)), vec(7, -6));
    assertVelocity(tryLeave(vec(2, 1), vec(-5, 0)), vec(-3, 1));
    assertVelocity(tryLeave(vec(0, 0), vec(5, 0)), vec(5, 0));
    assertVelocity(tryLeave(vec(2, -6), vec(0, 0)), vec(2, -6));
}
END_TEST

START_TEST(gains_upward_speed_only_in_a_jump_from_a_rising_platform) {
    assertVelocity(tryLeave(vec(2, -6), vec(0, -8)), vec(2, -14));
    assertVelocity(tryLeave(vec(2, -6), vec(0, 8)), vec(2, -6));
    assertVelocity(tryLeave(vec(2, 1), vec(0, -8)), vec(2, 1));
    assertVelocity(tryLeave(vec(2, 0), vec(0, -8)), vec(2, 0));
}
END_TEST

START_TEST(keeps_its_speed_over_any_platform__and_never_jumps_lower) {
    double size = anyMagnitude(-3, 4);
    Vec2 velocity = vecTimes(anyVec(10), size);
    Vec2 platform = vecTimes(anyVec(10), size);
    Vec2 got = tryLeave(velocity, platform);
    Vec2 gain = sub(got, velocity);
    ck_assert_that(withinVec(gain,
                             vec(platform.x, fmax(velocity.y, platform.y) < 0 ? platform.y : 0),
                             size * TOLERANCE),
                   "a gain of the platform's x, and of its y only if both are going up");
}
END_TEST

static Vec2 tryLand(Vec2 velocity, Vec2 platformVelocity) {
    showVelocities("landOnPlatform", velocity, platformVelocity);
    return returnedVelocity(landOnPlatform(velocity, platformVelocity));
}

START_TEST(gives_the_platform_s_speed_back) {
    assertVelocity(tryLand(vec(7, 0), vec(5, 0)), vec(2, 0));
    assertVelocity(tryLand(vec(-7, 1), vec(-5, -3)), vec(-2, 1));
    assertVelocity(tryLand(vec(7, -7), vec(5, -5)), vec(2, -7));
}
END_TEST

START_TEST(is_never_turned_round_or_made_faster) {
    assertVelocity(tryLand(vec(2, 0), vec(5, 0)), vec(0, 0));
    assertVelocity(tryLand(vec(-2, 0), vec(-5, 0)), vec(0, 0));
    assertVelocity(tryLand(vec(-2, 0), vec(5, 0)), vec(-2, 0));
    assertVelocity(tryLand(vec(2, 0), vec(-5, 0)), vec(2, 0));
    assertVelocity(tryLand(vec(0, 0), vec(5, 0)), vec(0, 0));
}
END_TEST

START_TEST(loses_only_the_speed_that_it_shares_with_any_platform) {
    double size = anyMagnitude(-3, 4);
    double way = anyBool() ? -size : size;
    double shared = way * anyNumber(0, 10);
    double extra = way * anyNumber(0, 10);
    double y = anyNumber(-10, 10);
    assertVelocity(tryLand(vec(shared + extra, y), vec(shared, 3)), vec(extra, y));
    assertVelocity(tryLand(vec(shared, y), vec(shared + extra, -3)), vec(0, y));
    assertVelocity(tryLand(vec(extra, y), vec(-shared, 0)), vec(extra, y));
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("27-in-the-air");
    showCallsTo("moveOnSlopes", describeEngine);
    TCase *tests = tcase_create("jumpFromSlope");
    tcase_add_test(tests, gives_a_run_uphill_the_speed_to_leave_the_slope);
    tcase_add_test(tests, leaves_a_jump_alone_if_it_is_fast_enough_already);
    tcase_add_property(tests, adds_just_enough_to_leave_any_floor_at_two_thirds_of_the_jump_s_speed,
                       150);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveInAir");
    tcase_add_test(tests, jumps_clear_of_a_slope__and_otherwise_flies_and_lands_as_in_step_17);
    tcase_add_test(tests, keeps_no_extra_speed_if_a_wall_stops_the_run);
    tcase_add_test(tests, keeps_the_extra_speed_if_it_only_brushes_a_wall);
    tcase_add_test(tests, ends_a_jump_at_a_ceiling__and_is_not_on_a_floor_there);
    tcase_add_test(tests, ends_a_jump_between_two_walls_that_lean_together);
    tcase_add_test(tests, is_on_the_floor_in_a_V__but_not_on_one_steep_slope);
    tcase_add_test(tests, jumps_up_a_shaft_of_exactly_its_own_width);
    tcase_add_test(tests, squeezes_past_no_ceiling_unless_it_is_jumping);
    tcase_add_test(tests, drops_through_a_lift_that_sinks__and_a_slope_that_it_runs_down);
    tcase_add_test(tests, stays_where_it_is_with_no_velocity);
    tcase_add_test(tests, does_not_move_in_a_frame_of_no_time);
    tcase_add_test(tests, rests_in_a_V_while_a_lift_sinks_past_its_feet);
    tcase_add_property(tests, takes_off_from_any_floor, 80);
    tcase_add_property(tests, moves_as_in_step_17_among_any_walls__when_no_other_rule_applies, 120);
    suite_add_tcase(suite, tests);

    tests = tcase_create("leavePlatform");
    tcase_add_test(tests, takes_the_platform_s_speed_along);
    tcase_add_test(tests, gains_upward_speed_only_in_a_jump_from_a_rising_platform);
    tcase_add_property(tests, keeps_its_speed_over_any_platform__and_never_jumps_lower, 100);
    suite_add_tcase(suite, tests);

    tests = tcase_create("landOnPlatform");
    tcase_add_test(tests, gives_the_platform_s_speed_back);
    tcase_add_test(tests, is_never_turned_round_or_made_faster);
    tcase_add_property(tests, loses_only_the_speed_that_it_shares_with_any_platform, 60);
    suite_add_tcase(suite, tests);
    return suite;
}
