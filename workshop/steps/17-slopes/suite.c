#include "17-slopes/surfaces.h"
#include "kit/shapes/randomWorlds.h"
#include "kit/shapes/units.h"

#include <stdlib.h>

#define FLOOR(normal) touching(normal, SURFACE_FLOOR)
#define WALL(normal) touching(normal, SURFACE_WALL)
#define CEILING(normal) touching(normal, SURFACE_CEILING)

/* An OVERHANG that touches the top right corner of BODY. */
#define ROOF POLYGON({-30, -30}, {50, -30}, {50, 30})

static const Vec2 UP = {0, -1};
static const Vec2 DOWN = {0, 1};
static const Vec2 LEFT = {-1, 0};
static const Vec2 OVERHANG = {-0.6, 0.8};

START_TEST(calls_a_gentle_slope_a_floor__and_a_steep_one_a_wall) {
    checkSurface(RAMP, 50, SURFACE_FLOOR);
    checkSurface(STEEP, 50, SURFACE_WALL);
}
END_TEST

START_TEST(tells_floors__walls_and_ceilings_apart__whichever_way_they_lean) {
    checkFourWays(UP, 50, true);
    checkFourWays(LEFT, 50, false);
    checkFourWays(RAMP, 50, true);
    checkFourWays(STEEP, 50, false);
}
END_TEST

START_TEST(uses_the_limit_that_it_is_given) {
    checkFourWays(RAMP, 30, false);
    checkFourWays(STEEP, 60, true);
    checkFourWays(UP, 0, true);
    checkFourWays(LEFT, 89, false);
}
END_TEST

START_TEST(calls_a_ramp_exactly_at_the_limit_a_floor__whatever_its_length) {
    for (int run = 1; run <= 40; run++) {
        double rise = run * tan(50 * RADIANS_PER_DEGREE);
        checkFourWays(vec(-rise / hypot(run, rise), -run / hypot(run, rise)), 50, true);
    }
    checkFourWays(normalAt(50.1), 50, false);
}
END_TEST

START_TEST(allows_SLOPE_SLACK_on_the_cosine__and_no_more) {
    const double cosines[] = {0.5 - 0.999 * SLOPE_SLACK, 0.5 - 1.001 * SLOPE_SLACK};
    checkFourWays(vec(-sqrt(1 - cosines[0] * cosines[0]), -cosines[0]), 60, true);
    checkFourWays(vec(-sqrt(1 - cosines[1] * cosines[1]), -cosines[1]), 60, false);
}
END_TEST

START_TEST(agrees_with_the_angle__for_any_slope_and_any_limit) {
    double limit = anyNumber(0, 89);
    double angle = anyNumber(0, 90);
    assume(fabs(angle - limit) > 0.1);
    checkFourWays(normalAt(angle), limit, angle < limit);
}
END_TEST

/* The contacts are on the heap, so that the sanitizer sees a read past the last one. */
static void checkClipPosed(Pose pose, Vec2 velocity, const Contact *contacts, size_t count,
                           Vec2 expected) {
    Contact *posed = count > 0 ? calloc(count, sizeof *posed) : NULL;
    for (size_t i = 0; i < count; i++) {
        posed[poseIndex(pose, i, count)] =
            touching(poseVec(pose, contacts[i].normal), contacts[i].surface);
    }
    velocity = poseVec(pose, velocity);
    calledToClip("clipSlopes", velocity, posed, count);
    for (size_t i = 0; i < count; i++) {
        calledMore(i == 0 ? "\nsurfaces: %s" : ", %s", surfaceName(posed[i].surface));
    }
    Vec2 got = returnedVelocity(clipSlopes(velocity, posed, count));
    free(posed);
    assertVelocity(got, poseVec(pose, expected));
}

static void checkClip(Vec2 velocity, const Contact *contacts, size_t count, Vec2 expected) {
    FOR_EACH_POSE (pose) {
        if (isUpright(pose) && !pose.shifted) {
            checkClipPosed(pose, velocity, contacts, count, expected);
        }
    }
}

START_TEST(walks_at_full_speed_uphill__downhill_and_on_the_level) {
    checkClip(vec(10, 5), (Contact[]){FLOOR(RAMP)}, 1, vec(8, -6));
    checkClip(vec(-10, 20), (Contact[]){FLOOR(RAMP)}, 1, vec(-8, 6));
    checkClip(vec(10, 5), (Contact[]){FLOOR(UP)}, 1, vec(10, 0));
    checkClip(vec(1e-7, 5), (Contact[]){FLOOR(UP)}, 1, vec(1e-7, 0));
}
END_TEST

START_TEST(stands_still_on_a_slope_that_is_a_floor) {
    checkClip(vec(0, 10), (Contact[]){FLOOR(RAMP)}, 1, vec(0, 0));
    checkClip(vec(0, 10), (Contact[]){FLOOR(STEEP)}, 1, vec(0, 0));
}
END_TEST

START_TEST(follows_a_floor_even_if_the_velocity_points_away_from_it) {
    checkClip(vec(10, -5), (Contact[]){FLOOR(UP)}, 1, vec(10, 0));
}
END_TEST

START_TEST(never_climbs_a_steep_slope__and_slides_down_it) {
    checkClip(vec(10, 0), (Contact[]){WALL(STEEP)}, 1, vec(0, 0));
    checkClip(vec(10, 10), (Contact[]){WALL(STEEP)}, 1, vec(-4.8, 6.4));
    checkClip(vec(0.5, 0), (Contact[]){WALL(RAMP)}, 1, vec(0, 0));
    checkClip(vec(1e-7, 0), (Contact[]){WALL(STEEP)}, 1, vec(0, 0));
}
END_TEST

START_TEST(lets_a_wall_stop_x_while_the_jump_goes_on) {
    checkClip(vec(10, -8), (Contact[]){WALL(LEFT)}, 1, vec(0, -8));
    checkClip(vec(10, -8), (Contact[]){WALL(STEEP)}, 1, vec(0, -8));
}
END_TEST

START_TEST(keeps_x_unless_x_itself_goes_into_the_wall) {
    checkClip(vec(2, -8), (Contact[]){WALL(vec(0.8, 0.6))}, 1, vec(4.56, -6.08));
    checkClip(vec(10, -8), (Contact[]){WALL(DOWN)}, 1, vec(10, 0));
}
END_TEST

START_TEST(stops_at_a_wall_on_the_floor__but_may_walk_away_from_it) {
    checkClip(vec(10, 1), (Contact[]){FLOOR(UP), WALL(STEEP)}, 2, vec(0, 0));
    checkClip(vec(-10, 1), (Contact[]){FLOOR(UP), WALL(STEEP)}, 2, vec(-10, 0));
}
END_TEST

START_TEST(of_two_floors__takes_the_one_that_does_not_lead_into_the_other) {
    checkClip(vec(10, 1), (Contact[]){FLOOR(UP), FLOOR(RAMP)}, 2, vec(8, -6));
    checkClip(vec(-10, 1), (Contact[]){FLOOR(UP), FLOOR(RAMP)}, 2, vec(-10, 0));
}
END_TEST

START_TEST(stops_where_a_ceiling_closes_in_on_the_floor) {
    checkClip(vec(10, 1), (Contact[]){FLOOR(UP), CEILING(OVERHANG)}, 2, vec(0, 0));
    checkClip(vec(1, 5), (Contact[]){FLOOR(RAMP), CEILING(DOWN)}, 2, vec(0, 0));
}
END_TEST

START_TEST(slides_as_in_step_16_when_there_is_no_floor) {
    checkClip(vec(3, -4), NULL, 0, vec(3, -4));
    checkClip(vec(10, -5), (Contact[]){CEILING(OVERHANG)}, 1, vec(4, 3));
    checkClip(vec(0, 10), (Contact[]){WALL(STEEP), WALL(vec(0.8, -0.6))}, 2, vec(0, 0));
}
END_TEST

START_TEST(reads_a_full_list_of_contacts_to_its_end) {
    Contact contacts[MAX_CONTACTS];
    for (size_t i = 0; i < MAX_CONTACTS; i++) {
        contacts[i] = WALL(vec(1, 0));
    }
    contacts[MAX_CONTACTS - 1] = WALL(STEEP);
    checkClip(vec(10, 0), contacts, MAX_CONTACTS, vec(0, 0));
    contacts[MAX_CONTACTS - 1] = FLOOR(RAMP);
    checkClip(vec(10, 5), contacts, MAX_CONTACTS, vec(8, -6));
}
END_TEST

static Vec2 anyRightwardVelocity(void) {
    Vec2 velocity = {anyNumber(0, 20), 0};
    velocity.y = anyNumber(-20, 20);
    return vecTimes(velocity, anyPowerOfTen());
}

/* Appends up to three walls and ceilings, and says whether velocity.x points into such a wall. */
static bool addAnyObstacles(Contact *contacts, size_t *count, Vec2 velocity) {
    bool stopsX = false;
    for (int left = anyWhole(0, 3); left > 0; left--) {
        Vec2 normal = anyUnit();
        if (normal.y > 0.7) {
            contacts[(*count)++] = CEILING(normal);
        } else if (normal.y > -0.7) {
            contacts[(*count)++] = WALL(normal);
            stopsX = stopsX || (velocity.x > 0 && normal.x < 0);
        }
    }
    return stopsX;
}

START_TEST(walks_along_a_floor_that_leads_into_no_contact__or_else_stops) {
    Vec2 velocity = anyRightwardVelocity();
    Contact contacts[MAX_CONTACTS];
    size_t count = (size_t)anyWhole(1, 3);
    double climb = -1;
    for (size_t i = 0; i < count; i++) {
        contacts[i] = FLOOR(anyFloorNormal());
        assume(fabs(climb + contacts[i].normal.x) > 0.01 || climb == -contacts[i].normal.x);
        climb = fmax(climb, -contacts[i].normal.x);
    }
    Vec2 walk = {velocity.x * sqrt(1 - climb * climb), -velocity.x * climb};
    bool stopped =
        addAnyObstacles(contacts, &count, velocity) || goesIntoAny(walk, contacts, count);
    checkClipPosed(anyUprightPose(), velocity, contacts, count, stopped ? vec(0, 0) : walk);
}
END_TEST

START_TEST(in_the_air__loses_x_to_a_wall_and_is_otherwise_clipCrease) {
    Vec2 velocity = anyRightwardVelocity();
    Contact contacts[MAX_CONTACTS];
    size_t count = 0;
    Vec2 left = addAnyObstacles(contacts, &count, velocity) ? vec(0, velocity.y) : velocity;
    Vec2 expected = clipCrease(left, contacts, count);
    checkClipPosed(anyUprightPose(), velocity, contacts, count, expected);
}
END_TEST

static Move tryMove(const World *world, Body body, double dt) {
    calledToMove("moveOnSlopes", body, dt);
    showWorld(world);
    return returnedMove(moveOnSlopes(world, body, dt));
}

static void checkWalk(World world, Vec2 velocity, Outcome end) {
    checkMoveUpright(tryMove, &world, (Body){BODY, velocity}, 1, end);
}

START_TEST(walks_up_and_down_a_ramp__and_keeps_a_level_velocity) {
    checkWalk(LEVEL(RAMP_WALL), vec(10, 5), endsAt(vec(8, -6), vec(10, 0), ON_FLOOR));
    checkWalk(LEVEL(RAMP_WALL), vec(-10, 20), endsAt(vec(-8, 6), vec(-10, 0), ON_FLOOR));
    checkWalk(LEVEL(RAMP_WALL), vec(0, 10), endsAt(vec(0, 0), vec(0, 0), ON_FLOOR));
}
END_TEST

START_TEST(does_not_rise_at_the_foot_of_a_steep_slope__or_store_up_speed_there) {
    checkWalk(LEVEL(GROUND, STEEP_WALL), vec(10, 0), endsAt(vec(0, 0), vec(0, 0), ON_WALL));
    checkWalk(LEVEL(GROUND, STEEP_WALL), vec(10, 1),
              endsAt(vec(0, 0), vec(0, 0), ON_FLOOR | ON_WALL));
}
END_TEST

START_TEST(keeps_its_falling_speed_on_a_steep_slope__unless_it_is_stuck_in_a_V) {
    checkWalk(LEVEL(STEEP_WALL), vec(10, 10), endsAt(vec(-4.8, 6.4), vec(0, 10), ON_WALL));
    checkWalk(LEVEL(STEEP_WALL), vec(-1, 10), endsAt(vec(-5.16, 6.88), vec(-1, 10), ON_WALL));
    checkWalk(LEVEL(STEEP_WALL, block(-10, -20, 10, 60)), vec(0, 10),
              endsAt(vec(0, 0), vec(0, 0), ON_WALL));
}
END_TEST

START_TEST(ends_a_jump_at_a_ceiling__but_not_at_a_wall) {
    checkWalk(LEVEL(block(10, -50, 10, 100)), vec(10, -8), endsAt(vec(0, -8), vec(0, -8), ON_WALL));
    checkWalk(LEVEL(ROOF), vec(-2, -10), endsAt(vec(-6.08, -4.56), vec(-2, 0), ON_CEILING));
    checkWalk(LEVEL(ROOF), vec(0, -1e-4), endsAt(vec(-4.8e-5, -3.6e-5), vec(0, 0), ON_CEILING));
    checkWalk(LEVEL(ROOF), vec(1, -10), endsAt(vec(-4.16, -3.12), vec(0, 0), ON_CEILING));
}
END_TEST

START_TEST(keeps_its_falling_speed_under_a_ceiling) {
    checkWalk(LEVEL(ROOF), vec(10, 1), endsAt(vec(6.88, 5.16), vec(10, 1), ON_CEILING));
    checkWalk(LEVEL(ROOF), vec(10, 1e-6),
              endsAt(vec(6.40000048, 4.80000036), vec(10, 1e-6), ON_CEILING));
}
END_TEST

START_TEST(loses_y_to_a_floor_even_going_up) {
    checkWalk(LEVEL(RAMP_WALL), vec(10, -1), endsAt(vec(8, -6), vec(10, 0), ON_FLOOR));
}
END_TEST

START_TEST(loses_x_where_a_ceiling_closes_in_on_the_floor) {
    checkWalk(LEVEL(GROUND, ROOF), vec(10, 1), endsAt(vec(0, 0), vec(0, 0), ON_FLOOR | ON_CEILING));
}
END_TEST

START_TEST(keeps_its_velocity__however_slow_or_fast) {
    Vec2 slow = {1e-5, -1e-5};
    checkWalk(LEVEL(GROUND), slow, endsAt(slow, slow, IN_THE_AIR));
    World world = LEVEL(GROUND);
    world.settings.skin = 1;
    checkMoveAtExtremes(tryMove, &world, (Body){BODY, {6, 2}}, 1,
                        endsAt(vec(6, 0), vec(6, 0), ON_FLOOR));
}
END_TEST

START_TEST(keeps_its_velocity_through_a_frame_of_no_time) {
    World world = LEVEL(GROUND);
    checkMoveUpright(tryMove, &world, (Body){BODY, {3, -4}}, 0,
                     endsAt(vec(0, 0), vec(3, -4), IN_THE_AIR));
    checkMoveUpright(tryMove, &world, (Body){BODY, {0, 0}}, 1,
                     endsAt(vec(0, 0), vec(0, 0), IN_THE_AIR));
}
END_TEST

START_TEST(leaves_a_free_move_alone__and_refuses_one_that_cannot_be_made) {
    checkWalk(LEVEL(GROUND), vec(0.3, -0.4), endsAt(vec(0.3, -0.4), vec(0.3, -0.4), IN_THE_AIR));
    World world = LEVEL(GROUND);
    checkStaysPut(tryMove, &world, BODY);
}
END_TEST

START_TEST(lands_on_any_slope__then_walks_or_slides_by_the_world_s_limit) {
    Box box = anyBox(10, 12);
    Vec2 normal = anyUnit();
    normal = vec(-fabs(normal.x), -fabs(normal.y));
    Vec2 velocity = {anyNumber(0, 10), 0};
    velocity.y = anyNumber(1, 10);
    double dt = anyNumber(1, 2);
    double landing = anyWhole(0, 4) / 5.0 * dt;
    Vec2 corners[3];
    World world = LEVEL(rampFacing(box, normal, 0.01 - dot(velocity, normal) * landing, corners));
    world.settings.maxSlopeAngle = anyNumber(0, 89);
    double spare = world.settings.maxSlopeAngle - acos(-normal.y) / RADIANS_PER_DEGREE;
    assume(fabs(spare) > 0.1 && normal.y < -0.1);

    double uphill = spare > 0 ? velocity.x : velocity.y * normal.x;
    Vec2 landed = along(cornerOf(box), velocity, landing);
    Vec2 end = along(landed, vec(-normal.y, normal.x), uphill * (dt - landing));
    checkMoveInAnyUnits(anyUprightPose(), tryMove, &world, (Body){box, velocity}, dt,
                        spare > 0 ? endsAt(end, vec(velocity.x, 0), ON_FLOOR)
                                  : endsAt(end, vec(0, velocity.y), ON_WALL));
}
END_TEST

START_TEST(keeps_any_fall_and_ends_any_jump_under_a_ceiling) {
    Vec2 velocity = {anyNumber(10, 20), 0};
    velocity.y = anyNumber(-10, 7);
    Vec2 slid = along(velocity, OVERHANG, -dot(velocity, OVERHANG));
    World world = LEVEL(ROOF);
    checkMoveInAnyUnits(anyUprightPose(), tryMove, &world, (Body){BODY, velocity}, 1,
                        endsAt(slid, vec(velocity.x, fmax(velocity.y, 0)), ON_CEILING));
}
END_TEST

START_TEST(keeps_each_part_of_its_velocity_whole_or_not_at_all__in_any_world) {
    World world = anyWorld(polygonShape(), WITH_LAYERS);
    Body body = {.box = anyFreeBox(&world)};
    double dt = anyFrameTime();
    body.velocity = anyVelocityIn(&world, body.box, dt);
    Move got = tryMove(&world, body, dt);
    assertOutsideWalls(&world, got.body.box);
    Vec2 kept = got.body.velocity;
    bool mayLoseX = got.onWall || got.onCeiling;
    bool mayLoseY = got.contactCount > 0;
    bool mustLoseY = got.onFloor || (got.onCeiling && body.velocity.y < 0);
    ck_assert_that(within(kept.x, body.velocity.x, TOLERANCE) || (mayLoseX && kept.x == 0),
                   "a velocity.x of %g%s", body.velocity.x, mayLoseX ? " or 0" : "");
    double y = mustLoseY ? 0 : body.velocity.y;
    ck_assert_that(within(kept.y, y, TOLERANCE) || (mayLoseY && kept.y == 0),
                   "a velocity.y of %g%s", y, mayLoseY && !mustLoseY ? " or 0" : "");
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("17-slopes");
    showCallsTo("clipCrease moveBody", describeEngine);
    TCase *tests = tcase_create("surfaceOf");
    tcase_add_test(tests, calls_a_gentle_slope_a_floor__and_a_steep_one_a_wall);
    tcase_add_test(tests, tells_floors__walls_and_ceilings_apart__whichever_way_they_lean);
    tcase_add_test(tests, uses_the_limit_that_it_is_given);
    tcase_add_test(tests, calls_a_ramp_exactly_at_the_limit_a_floor__whatever_its_length);
    tcase_add_test(tests, allows_SLOPE_SLACK_on_the_cosine__and_no_more);
    tcase_add_property(tests, agrees_with_the_angle__for_any_slope_and_any_limit, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("clipSlopes");
    tcase_add_test(tests, walks_at_full_speed_uphill__downhill_and_on_the_level);
    tcase_add_test(tests, stands_still_on_a_slope_that_is_a_floor);
    tcase_add_test(tests, follows_a_floor_even_if_the_velocity_points_away_from_it);
    tcase_add_test(tests, never_climbs_a_steep_slope__and_slides_down_it);
    tcase_add_test(tests, lets_a_wall_stop_x_while_the_jump_goes_on);
    tcase_add_test(tests, keeps_x_unless_x_itself_goes_into_the_wall);
    tcase_add_test(tests, stops_at_a_wall_on_the_floor__but_may_walk_away_from_it);
    tcase_add_test(tests, of_two_floors__takes_the_one_that_does_not_lead_into_the_other);
    tcase_add_test(tests, stops_where_a_ceiling_closes_in_on_the_floor);
    tcase_add_test(tests, slides_as_in_step_16_when_there_is_no_floor);
    tcase_add_test(tests, reads_a_full_list_of_contacts_to_its_end);
    tcase_add_property(tests, walks_along_a_floor_that_leads_into_no_contact__or_else_stops, 300);
    tcase_add_property(tests, in_the_air__loses_x_to_a_wall_and_is_otherwise_clipCrease, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveOnSlopes");
    tcase_add_test(tests, walks_up_and_down_a_ramp__and_keeps_a_level_velocity);
    tcase_add_test(tests, does_not_rise_at_the_foot_of_a_steep_slope__or_store_up_speed_there);
    tcase_add_test(tests, keeps_its_falling_speed_on_a_steep_slope__unless_it_is_stuck_in_a_V);
    tcase_add_test(tests, ends_a_jump_at_a_ceiling__but_not_at_a_wall);
    tcase_add_test(tests, keeps_its_falling_speed_under_a_ceiling);
    tcase_add_test(tests, loses_y_to_a_floor_even_going_up);
    tcase_add_test(tests, loses_x_where_a_ceiling_closes_in_on_the_floor);
    tcase_add_test(tests, keeps_its_velocity__however_slow_or_fast);
    tcase_add_test(tests, keeps_its_velocity_through_a_frame_of_no_time);
    tcase_add_test(tests, leaves_a_free_move_alone__and_refuses_one_that_cannot_be_made);
    tcase_add_property(tests, lands_on_any_slope__then_walks_or_slides_by_the_world_s_limit, 200);
    tcase_add_property(tests, keeps_any_fall_and_ends_any_jump_under_a_ceiling, 100);
    tcase_add_property(tests, keeps_each_part_of_its_velocity_whole_or_not_at_all__in_any_world,
                       200);
    suite_add_tcase(suite, tests);
    return suite;
}
