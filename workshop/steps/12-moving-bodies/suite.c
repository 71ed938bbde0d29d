#include "12-moving-bodies/advancing.h"
#include "12-moving-bodies/movingBodies.h"
#include "kit/shapes/randomWorlds.h"
#include "kit/shapes/units.h"

START_TEST(moves_a_wall_at_its_velocity) {
    Wall mover = movingAt(block(30, 0, 10, 10), vec(-40, 0));
    checkAdvance(&mover, 1, 1);
}
END_TEST

START_TEST(moves_every_mover_and_its_corners_by_velocity_times_dt) {
    Wall movers[] = {movingAt(asOneWay(block(0, 0, 20, 2)), vec(8, -4)),
                     movingAt(POLYGON({0, 0}, {8, -6}, {8, 0}), vec(0, 12))};
    movers[0].layers = LAYER_OFF;
    movers[1].tag = 7;
    checkAdvance(movers, 2, 0.25);
    checkAdvance(movers, 0, 0.25);
}
END_TEST

START_TEST(reads_a_long_list_to_its_end) {
    checkAdvance(manyMovers(), LONG_LIST, 0.5);
}
END_TEST

START_TEST(moves_each_mover_on_from_where_it_is_now) {
    Wall movers[WALLS_SHOWN];
    size_t count = (size_t)anyWhole(1, WALLS_SHOWN);
    for (size_t i = 0; i < count; i++) {
        Wall start = boxWall(anyBox(50, 20));
        double speed = anyMagnitude(-7, 6);
        movers[i] = after(1, start, vecTimes(anyVec(50), speed));
    }
    checkAdvance(movers, count, anyMagnitude(-6, 6));
}
END_TEST

static Contact tryFirst(const World *world, Box from, Vec2 move, double dt) {
    called("firstMover(from = %b, move = %v, dt = %g)", from, move, dt);
    showMovers(world, dt);
    drawMove(from, move, NULL, 0);
    Contact got = returnedContact(world, firstMover(world, from, move, dt));
    drawHit(AS_GOT, from, move, hitOf(got));
    return got;
}

/* `which` is the index of the mover that is hit. */
static void checkPosed(Pose pose, const World *unposed, Box from, Vec2 move, double dt, Hit hit,
                       size_t which) {
    const World *world = poseWorld(pose, unposed);
    Contact got = tryFirst(world, poseBox(pose, from), poseVec(pose, move), dt);
    const Wall *mover = hit.hit ? &world->movers[poseIndex(pose, which, world->moverCount)] : NULL;
    drawHit(AS_EXPECTED, poseBox(pose, from), poseVec(pose, move), poseHit(pose, hit));
    assertContact(world, got, poseHit(pose, hit), mover);
    ck_assert_that(!hit.hit || got.surface == levelSurface(got.normal, 0),
                   "the surface that contactWith gave");
}

static void checkFirst(const World *world, Vec2 move, double dt, Hit hit, size_t which) {
    FOR_EACH_POSE (pose) {
        checkPosed(pose, world, BODY, move, dt, hit, which);
    }
}

static void checkOne(Wall start, Vec2 velocity, Vec2 move, double dt, Hit hit) {
    Wall mover = after(dt, start, velocity);
    World world = worldOf(NULL, 0, &mover, 1);
    checkFirst(&world, move, dt, hit, 0);
}

START_TEST(finds_a_wall_that_runs_into_a_body_standing_still) {
    checkOne(block(30, 0, 10, 10), vec(-40, 0), STILL, 1, hitAt(0.5, -1, 0));
}
END_TEST

START_TEST(uses_the_difference_of_the_two_moves) {
    checkOne(block(30, -20, 10, 50), vec(-60, 0), vec(50, 5), 0.5, hitAt(0.25, -1, 0));
    checkOne(block(25, -20, 10, 50), vec(40, 0), vec(40, 0), 0.5, hitAt(0.75, -1, 0));
    checkOne(block(15, -40, 10, 90), vec(-20, 0), vec(10, 10), 0.5, hitAt(0.25, -1, 0));
}
END_TEST

START_TEST(misses_a_wall_that_keeps_its_distance__or_that_has_gone_by_in_time) {
    checkOne(block(15, 0, 10, 10), vec(40, 0), vec(40, 0), 1, MISS);
    checkOne(block(30, 0, 10, 10), vec(0, 40), vec(40, 0), 1, MISS);
    checkOne(block(15, 0, 10, 10), vec(40, 0), STILL, 1, MISS);
}
END_TEST

START_TEST(counts_a_wall_that_ends_within_a_skin_of_the_body) {
    checkOne(block(11.005, 0, 10, 10), vec(-1, 0), STILL, 1, hitAt(1.005, -1, 0));
}
END_TEST

START_TEST(counts_a_wall_that_touches_the_body__however_gently_it_pushes) {
    checkOne(block(10, 0, 10, 10), vec(-1e-7, 0), STILL, 1, hitAt(0, -1, 0));
}
END_TEST

START_TEST(picks_the_mover_that_arrives_first__and_the_first_in_the_array_of_equals) {
    Wall movers[] = {after(1, block(15, 0, 5, 10), vec(-10, 0)),
                     after(1, block(0, -35, 10, 5), vec(0, 120)),
                     after(1, block(0, 90, 10, 5), vec(0, 10))};
    World world = worldOf(NULL, 0, movers, 3);
    checkFirst(&world, STILL, 1, hitAt(0.25, 0, 1), 1);
    movers[0] = movers[1];
    checkPosed((Pose){0}, &world, BODY, STILL, 1, hitAt(0.25, 0, 1), 0);
}
END_TEST

static bool alwaysStops(const World *world, Box body, Contact contact) {
    (void)world, (void)body, (void)contact;
    return true;
}

START_TEST(asks_contactWith_about_every_mover__even_one_that_is_still_or_one_way) {
    checkOne(block(30, 0, 10, 10), STILL, vec(40, 0), 1, hitAt(0.5, -1, 0));
    Wall lift = after(1, asOneWay(block(0, 12, 10, 2)), vec(0, -4));
    World world = worldOf(NULL, 0, &lift, 1);
    world.stopsAt = alwaysStops;
    checkFirst(&world, STILL, 1, hitAt(0.5, 0, -1), 0);
}
END_TEST

START_TEST(finds_the_nearest_at_the_end_of_a_long_list) {
    World world = worldOf(NULL, 0, manyMovers(), LONG_LIST);
    Contact got = tryFirst(&world, BODY, STILL, 1);
    assertContact(&world, got, hitAt(0.5, -1, 0), &world.movers[LONG_LIST - 1]);
}
END_TEST

START_TEST(looks_at_the_movers_only) {
    Wall wall = block(15, 0, 10, 10);
    Wall mover = after(1, block(40, 0, 10, 10), vec(-20, 0));
    World world = worldOf(&wall, 1, &mover, 1);
    checkFirst(&world, vec(40, 0), 1, hitAt(0.5, -1, 0), 0);
    world.moverCount = 0;
    checkFirst(&world, vec(40, 0), 1, MISS, 0);
}
END_TEST

/* A body and a slanted mover that meet during the frame, whatever speed they share. */
typedef struct {
    Body body;
    Wall mover;
    Vec2 normal;
    double dt, gap, approach, sideways; /* the last two are the body's move as the mover sees it */
} Meeting;

static Meeting anyMeeting(Vec2 *corners) {
    Meeting m = {.body.box = anyBox(20, 12)};
    m.normal = anyUnit();
    m.dt = anyWhole(1, 8) / 4.0;
    m.gap = anyNumber(0, 20);
    m.approach = m.gap + anyNumber(1, 20);
    m.sideways = anyNumber(-20, 20);
    m.mover = after(m.dt, rampFacing(m.body.box, m.normal, m.gap, corners), anyVec(40));
    m.body.velocity =
        along(m.mover.velocity, fromParts(m.normal, m.sideways, -m.approach), 1 / m.dt);
    return m;
}

START_TEST(gives_the_same_contact_whatever_speed_the_two_share) {
    Vec2 corners[3];
    Meeting m = anyMeeting(corners);
    World world = worldOf(NULL, 0, &m.mover, 1);
    Units units = anyUnits();
    world = worldIn(units, &world);
    checkPosed(anyPose(), &world, boxIn(units, m.body.box),
               vecTimes(m.body.velocity, m.dt * units.size), timeIn(units, m.dt),
               (Hit){true, m.gap / m.approach, m.normal}, 0);
}
END_TEST

static Move tryMove(const World *world, Body body, double dt) {
    calledToMove("moveAmongMovers", body, dt);
    showMovers(world, dt);
    return returnedMove(moveAmongMovers(world, body, dt, clipEach));
}

/* One second of BODY at this velocity. */
static void checkSecond(const World *world, Vec2 velocity, Outcome end) {
    checkMoveEveryWay(tryMove, world, (Body){BODY, velocity}, 1, end);
}

START_TEST(is_pushed_ahead_of_a_wall__and_takes_on_its_speed) {
    Wall mover = after(1, block(30, 0, 10, 10), vec(-40, 0));
    World world = worldOf(NULL, 0, &mover, 1);
    checkSecond(&world, STILL, endsAt(vec(-20.01, 0), vec(-40, 0), ON_WALL));
    assertNormals(tryMove(&world, (Body){BODY, STILL}, 1), (Vec2[]){{-1, 0}}, 1);
}
END_TEST

START_TEST(keeps_its_own_speed_along_a_lift_that_rises_into_it) {
    Wall lift = after(0.5, block(-50, 12, 100, 4), vec(6, -12));
    World world = worldOf(NULL, 0, &lift, 1);
    world.settings.skin = 0.5;
    checkMoveEveryWay(tryMove, &world, (Body){BODY, {20, 4}}, 0.5,
                      endsAt(vec(10, -4.5), vec(20, -12), ON_FLOOR));
}
END_TEST

START_TEST(follows_a_slower_wall_that_it_catches_up_with) {
    Wall walls[] = {after(1, block(12, -20, 5, 50), vec(10, 0)), block(30, -20, 10, 50)};
    World world = worldOf(NULL, 0, &walls[0], 1);
    checkSecond(&world, vec(40, 0), endsAt(vec(11.99, 0), vec(10, 0), ON_WALL));

    /* Here the still wall has stopped the body already, and a mover never pulls. */
    world = worldOf(&walls[1], 1, &walls[0], 1);
    checkSecond(&world, vec(40, 0), endsAt(vec(11.99, 0), STILL, ON_WALL));
}
END_TEST

START_TEST(is_pushed_less_than_a_skin_by_a_wall_that_ends_inside_the_skin) {
    Wall mover = after(1, block(11.25, 0, 10, 10), vec(-1, 0));
    World world = worldOf(NULL, 0, &mover, 1);
    world.settings.skin = 0.5;
    checkSecond(&world, STILL, endsAt(vec(-0.25, 0), vec(-1, 0), ON_WALL));
}
END_TEST

START_TEST(is_moveBody_when_no_mover_is_met) {
    Wall floor = block(-50, 15, 100, 10);
    Wall late = after(1, block(12, -100, 2, 30), vec(0, 80));
    World world = worldOf(&floor, 1, &late, 1);
    checkSecond(&world, vec(30, 10), endsAt(vec(30, 4.99), vec(30, 0), ON_FLOOR));
    checkStaysPut(tryMove, &world, (Box){10, 0, 10, 10});
    checkStaysPut(tryMove, &world, (Box){10, 40, 10, 10});
    checkSecond(&world, vec(-5, -5), endsAt(vec(-5, -5), vec(-5, -5), IN_THE_AIR));
    checkMoveEveryWay(tryMove, &world, (Body){BODY, {3, 4}}, 0,
                      endsAt(vec(0, 0), vec(3, 4), IN_THE_AIR));
}
END_TEST

START_TEST(is_pushed_by_one_mover_after_another) {
    Wall movers[] = {after(1, block(15, -50, 5, 100), vec(-20, 0)),
                     after(1, block(-50, 15, 100, 5), vec(0, -10))};
    World world = worldOf(NULL, 0, movers, 2);
    checkSecond(&world, STILL, endsAt(vec(-15.01, -5.01), vec(-20, -10), ON_FLOOR | ON_WALL));
}
END_TEST

static Vec2 stopDead(Vec2 velocity, const Contact *contacts, size_t count) {
    (void)velocity, (void)contacts, (void)count;
    return STILL;
}

static Move tryWithoutSliding(const World *world, Body body, double dt) {
    calledToMove("moveAmongMovers", body, dt);
    calledMore("\nclip: always gives (0, 0)");
    showMovers(world, dt);
    return returnedMove(moveAmongMovers(world, body, dt, stopDead));
}

/* Each of these takes up to MAX_SHOVES pushes, so two poses are enough. */
static void checkLongPush(const World *world, Outcome end) {
    checkMove((Pose){0}, tryMove, world, (Body){BODY, STILL}, 1, end);
    checkMove((Pose){true, true, true, true, true}, tryMove, world, (Body){BODY, STILL}, 1, end);
}

START_TEST(is_pushed_up_a_ramp__if_clip_lets_it_slide) {
    Wall ramp = POLYGON({-45, -20}, {15, 25}, {-45, 25});
    Wall mover = after(1, block(15, -40, 5, 50), vec(-24, 0));
    World world = worldOf(&ramp, 1, &mover, 1);
    world.settings.skin = 0.6;
    world.settings.minMove = 1e-9; /* each push gains less, and the last ones are tiny */
    checkLongPush(&world, endsAt(vec(-19.6, -11.7), vec(-24, 0), ON_WALL));
    checkMove((Pose){0}, tryWithoutSliding, &world, (Body){BODY, STILL}, 1,
              endsAt(vec(-4, 0), vec(-24, 0), ON_WALL | CRUSHED));
}
END_TEST

START_TEST(is_crushed_against_a_wall__and_never_pushed_through_it) {
    Wall wall = block(-6, -20, 1, 50);
    Wall mover = after(1, block(30, 0, 10, 10), vec(-40, 0));
    World world = worldOf(&wall, 1, &mover, 1);
    checkLongPush(&world, endsAt(vec(-4.99, 0), vec(-40, 0), ON_WALL | CRUSHED));
}
END_TEST

START_TEST(is_crushed_between_two_movers__after_MAX_SHOVES_pushes) {
    Wall movers[] = {after(1, block(12, -20, 5, 50), vec(-8, 0)),
                     after(1, block(-10, -20, 5, 50), vec(6, 0))};
    World world = worldOf(NULL, 0, movers, 2);
    checkLongPush(&world, endsAt(vec(1.01, 0), vec(6, 0), ON_WALL | CRUSHED));
}
END_TEST

START_TEST(is_not_crushed_by_an_exact_fit) {
    Wall wall = block(-10, -20, 10, 50);
    Wall mover = after(1, block(26, 0, 10, 10), vec(-16, 0));
    World world = worldOf(&wall, 1, &mover, 1);
    checkLongPush(&world, endsAt(STILL, vec(-16, 0), ON_WALL));
}
END_TEST

START_TEST(is_pushed_at_any_size_and_speed) {
    Wall mover = after(1, block(30, 0, 10, 10), vec(-40, 0));
    World world = worldOf(NULL, 0, &mover, 1);
    world.settings.skin = 1;
    checkMoveAtExtremes(tryMove, &world, (Body){BODY, {5, 0}}, 1,
                        endsAt(vec(-21, 0), vec(-40, 0), ON_WALL));
}
END_TEST

START_TEST(ends_one_skin_in_front_of_a_mover_of_any_slant_and_speed) {
    Vec2 corners[3];
    Meeting m = anyMeeting(corners);
    World world = worldOf(NULL, 0, &m.mover, 1);
    world.settings.skin = anyWhole(1, 100) / 100.0;
    Vec2 carried = along(cornerOf(m.body.box), m.mover.velocity, m.dt);
    Vec2 end = along(carried, fromParts(m.normal, m.sideways, world.settings.skin - m.gap), 1);
    Vec2 velocity = along(m.mover.velocity, tangentOf(m.normal), m.sideways / m.dt);
    checkMoveInAnyUnits(anyPose(), tryMove, &world, m.body, m.dt,
                        endsAt(end, velocity, ANY_SURFACE));
}
END_TEST

START_TEST(is_crushed_exactly_when_it_has_no_room_left) {
    double room = anyNumber(1, 20);
    double push = anyNumber(1, 20);
    assume(fabs(room - push) > 0.1);
    Wall wall = block(-room - 1, -20, 1, 50);
    Wall mover = after(1, block(15, -20, 1, 50), vec(-5 - push, 0));
    World world = worldOf(&wall, 1, &mover, 1);
    Vec2 end = {push > room ? 0.01 - room : -0.01 - push, 0};
    checkMoveInAnyUnits(anyPose(), tryMove, &world, (Body){BODY, STILL}, 1,
                        endsAt(end, mover.velocity, ON_WALL | (push > room ? CRUSHED : 0)));
}
END_TEST

START_TEST(ends_outside_every_wall__and_outside_every_mover_unless_it_is_crushed) {
    World world = anyWorld(rampWorld(NULL, 0).shape, WITH_MOVERS);
    Body body = {.box = anyFreeBox(&world)};
    double dt = anyFrameTime();
    body.velocity = anyVelocityIn(&world, body.box, dt);
    Wall movers[RANDOM_WALLS];
    for (size_t i = 0; i < world.moverCount; i++) {
        movers[i] = after(dt, world.movers[i], world.movers[i].velocity);
    }
    world.movers = movers;
    Move got = tryMove(&world, body, dt);
    assertOutsideWalls(&world, got.body.box);
    for (size_t i = 0; i < world.moverCount; i++) {
        ck_assert_that(got.crushed || nearestFace(got.body.box, &movers[i]).gap >= -MOVE_TOLERANCE,
                       "a place outside movers[%d], or crushed", (int)i);
    }
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("12-moving-bodies");
    showCallsTo("firstMover", describeEngine);
    TCase *tests = tcase_create("advanceMovers");
    tcase_add_test(tests, moves_a_wall_at_its_velocity);
    tcase_add_test(tests, moves_every_mover_and_its_corners_by_velocity_times_dt);
    tcase_add_test(tests, reads_a_long_list_to_its_end);
    tcase_add_property(tests, moves_each_mover_on_from_where_it_is_now, 100);
    suite_add_tcase(suite, tests);

    tests = tcase_create("firstMover");
    tcase_add_test(tests, finds_a_wall_that_runs_into_a_body_standing_still);
    tcase_add_test(tests, uses_the_difference_of_the_two_moves);
    tcase_add_test(tests, misses_a_wall_that_keeps_its_distance__or_that_has_gone_by_in_time);
    tcase_add_test(tests, counts_a_wall_that_ends_within_a_skin_of_the_body);
    tcase_add_test(tests, counts_a_wall_that_touches_the_body__however_gently_it_pushes);
    tcase_add_test(tests, picks_the_mover_that_arrives_first__and_the_first_in_the_array_of_equals);
    tcase_add_test(tests, asks_contactWith_about_every_mover__even_one_that_is_still_or_one_way);
    tcase_add_test(tests, finds_the_nearest_at_the_end_of_a_long_list);
    tcase_add_test(tests, looks_at_the_movers_only);
    tcase_add_property(tests, gives_the_same_contact_whatever_speed_the_two_share, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveAmongMovers");
    tcase_add_test(tests, is_pushed_ahead_of_a_wall__and_takes_on_its_speed);
    tcase_add_test(tests, keeps_its_own_speed_along_a_lift_that_rises_into_it);
    tcase_add_test(tests, follows_a_slower_wall_that_it_catches_up_with);
    tcase_add_test(tests, is_pushed_less_than_a_skin_by_a_wall_that_ends_inside_the_skin);
    tcase_add_test(tests, is_moveBody_when_no_mover_is_met);
    tcase_add_test(tests, is_pushed_by_one_mover_after_another);
    tcase_add_test(tests, is_pushed_up_a_ramp__if_clip_lets_it_slide);
    tcase_add_test(tests, is_crushed_against_a_wall__and_never_pushed_through_it);
    tcase_add_test(tests, is_crushed_between_two_movers__after_MAX_SHOVES_pushes);
    tcase_add_test(tests, is_not_crushed_by_an_exact_fit);
    tcase_add_test(tests, is_pushed_at_any_size_and_speed);
    tcase_add_property(tests, ends_one_skin_in_front_of_a_mover_of_any_slant_and_speed, 300);
    tcase_add_property(tests, is_crushed_exactly_when_it_has_no_room_left, 40);
    tcase_add_property(tests, ends_outside_every_wall__and_outside_every_mover_unless_it_is_crushed,
                       150);
    suite_add_tcase(suite, tests);
    return suite;
}
