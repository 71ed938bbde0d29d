#include "11-skin/courses.h"
#include "11-skin/skin.h"
#include "kit/shapes/randomWorlds.h"

static const Vec2 UP = {0, -1};
static const Vec2 LEFT = {-1, 0};

static void checkFraction(Vec2 move, double time, Vec2 normal, double skin, double expected) {
    FOR_EACH_POSE (pose) {
        Contact contact = {.hit = true, .time = time, .normal = poseVec(pose, normal)};
        called("safeFraction(move = %v, skin = %g)\ncontact: time %g, normal %v",
               poseVec(pose, move), skin, time, contact.normal);
        ck_assert_number_eq(safeFraction(poseVec(pose, move), contact, skin), expected);
    }
}

START_TEST(measures_the_skin_along_the_normal__not_along_the_path) {
    checkFraction(vec(40, 16), 0.5, UP, 2, 0.375);
    checkFraction(vec(10, 5), 0.5, vec(-0.6, -0.8), 1, 0.4);
}
END_TEST

START_TEST(never_goes_backwards_from_a_surface_that_is_closer_than_the_skin) {
    checkFraction(vec(0, 4), 0.05, UP, 0.5, 0);
    checkFraction(vec(3, 4), 0, UP, 0.01, 0);
}
END_TEST

START_TEST(holds_back_a_move_that_would_only_end_inside_the_skin) {
    checkFraction(vec(0, 4), 1.1, UP, 0.5, 0.975);
}
END_TEST

START_TEST(works_however_gently_or_hard_the_move_heads_in) {
    checkFraction(vec(100, 4e-8), 0.5, UP, 1e-8, 0.25);
    checkFraction(vec(100, 4e-8), 0, UP, 0.01, 0);
    checkFraction(vec(0, 4e-8), 0.5, UP, 5e-9, 0.375);
    checkFraction(vec(0, 4e9), 0.5, UP, 5e8, 0.375);
    checkFraction(vec(0, 1e6), 0.5, UP, 0.01, 0.49999999);
}
END_TEST

START_TEST(leaves_a_gap_of_one_skin_at_any_speed_and_angle) {
    Vec2 normal = anyUnit();
    double approach = anyMagnitude(-4, 6);
    Vec2 move = fromParts(normal, approach * anyNumber(-10, 10), -approach);
    double skin = approach * anyWhole(1, 100) / 100;
    double safe = anyNumber(-1, 1); /* when the gap is one skin; negative if it is less already */
    double time = safe + skin / approach;
    assume(time >= 0);
    checkFraction(move, time, normal, skin, safe > 0 ? safe : 0);
}
END_TEST

static void checkClip(Vec2 velocity, Vec2 normal, Vec2 expected) {
    Contact contact = touching(normal, SURFACE_WALL);
    called("clipVelocity(velocity = %v, normal = %v)", velocity, normal);
    drawClip(velocity, &contact, 1);
    assertVelocity(returnedVelocity(clipVelocity(velocity, normal)), expected);
}

START_TEST(slides_a_velocity_that_points_into_the_surface) {
    checkClip(vec(40, 16), UP, vec(40, 0));
    checkClip(vec(0, 10), vec(-0.6, -0.8), vec(-4.8, 3.6));
    checkClip(vec(3000, 1e-8), UP, vec(3000, 0));
    checkClip(vec(2e-8, 1e-8), UP, vec(2e-8, 0));
    checkClip(vec(0, 1e12), vec(-0.6, -0.8), vec(-4.8e11, 3.6e11));
}
END_TEST

START_TEST(leaves_alone_a_jump_away_from_the_surface) {
    checkClip(vec(5, -8), UP, vec(5, -8));
    checkClip(vec(5, -1e-8), UP, vec(5, -1e-8));
}
END_TEST

START_TEST(takes_away_only_what_goes_into_the_surface) {
    Vec2 normal = anyUnit();
    Vec2 parts = anyVec(anyMagnitude(-6, 5));
    checkClip(fromParts(normal, parts.x, parts.y), normal,
              fromParts(normal, parts.x, parts.y > 0 ? parts.y : 0));
}
END_TEST

START_TEST(clips_against_every_contact__first_to_last) {
    checkEach(vec(10, 5), (Vec2[]){UP, LEFT}, 2, vec(0, 0));
    checkEach(vec(10, 5), (Vec2[]){UP, {-0.6, -0.8}}, 2, vec(6.4, -4.8));
    checkEach(vec(10, 5), (Vec2[]){{-0.6, -0.8}, UP}, 2, vec(4, -3));
    checkEach(vec(0, 0), &UP, 1, vec(0, 0));
    Vec2 many[MANY_CONTACTS];
    for (size_t i = 0; i < MANY_CONTACTS; i++) {
        many[i] = i + 1 < MANY_CONTACTS ? UP : LEFT;
    }
    checkEach(vec(10, 5), many, MANY_CONTACTS, vec(0, 0));
}
END_TEST

START_TEST(is_changed_only_by_the_surfaces_that_it_goes_into) {
    checkEach(vec(10, 5), NULL, 0, vec(10, 5));
    checkEach(vec(10, -5), (Vec2[]){UP, LEFT}, 2, vec(0, -5));
    checkEach(vec(1e12, -5e11), (Vec2[]){UP, LEFT}, 2, vec(0, -5e11));
    checkEach(vec(2e-8, 1e-8), (Vec2[]){{1, 0}, UP}, 2, vec(2e-8, 0));
}
END_TEST

START_TEST(starts_each_clip_from_the_result_of_the_clip_before) {
    Vec2 velocity = anyVec(anyMagnitude(-6, 5));
    Vec2 left = velocity;
    Vec2 normals[MAX_CONTACTS];
    size_t count = (size_t)anyWhole(1, MAX_CONTACTS);
    for (size_t i = 0; i < count; i++) {
        normals[i] = anyUnit();
        left =
            fromParts(normals[i], dot(left, tangentOf(normals[i])), fmax(0, dot(left, normals[i])));
    }
    checkEach(velocity, normals, count, left);
}
END_TEST

START_TEST(moves_by_velocity_times_dt_when_nothing_is_in_the_way) {
    World world = rampWorld(NULL, 0);
    checkMoveEveryWay(tryMove, &world, (Body){{3, 4, 10, 6}, {40, -10}}, 0.5,
                      endsAt(vec(23, -1), vec(40, -10), IN_THE_AIR));
    Wall sides[] = {block(0, 32, 24, 24), block(48, 32, 24, 24)};
    world = rampWorld(sides, 2);
    checkMoveEveryWay(tryMove, &world, (Body){{24, 0, 24, 24}, {0, 64}}, 1,
                      endsAt(vec(24, 64), vec(0, 64), IN_THE_AIR));
}
END_TEST

START_TEST(stops_one_skin_above_the_floor__and_slides_for_the_rest_of_the_frame) {
    Wall floor = block(-50, 18, 300, 10);
    World world = rampWorld(&floor, 1);
    world.settings.skin = 2;
    checkSecond(&world, vec(40, 16), endsAt(vec(40, 6), vec(40, 0), ON_FLOOR));
    world.settings.skin = 1e-5;
    checkSecond(&world, vec(40, 16), endsAt(vec(40, 7.99999), vec(40, 0), ON_FLOOR));
}
END_TEST

START_TEST(slides_from_where_it_is__if_the_floor_is_already_within_the_skin) {
    Wall floor = block(-50, 18, 300, 10);
    World world = rampWorld(&floor, 1);
    for (int skin = 10; skin <= 100000; skin *= 100) {
        world.settings.skin = skin;
        checkSecond(&world, vec(40, 16), endsAt(vec(40, 0), vec(40, 0), ON_FLOOR));
    }
}
END_TEST

START_TEST(stops_one_skin_short_of_any_wall__at_any_size_and_speed) {
    Wall wall = block(510, 0, 10, 10);
    World world = rampWorld(&wall, 1);
    checkSecond(&world, vec(1000, 0), endsAt(vec(499.99, 0), vec(0, 0), ON_WALL));
    wall = block(14, -20, 1, 50);
    checkSecond(&world, vec(12, 0), endsAt(vec(3.99, 0), vec(0, 0), ON_WALL));
    for (size_t i = 0; i < COUNT_OF(EXTREMES); i++) {
        Body body = {EXTREMES[i].box, {EXTREMES[i].move, 0}};
        Vec2 end = {body.box.x + body.velocity.x / 4 - 0.01, body.box.y};
        wall = boxWall(EXTREMES[i].wall);
        checkMoveEveryWay(tryMove, &world, body, 1, endsAt(end, vec(0, 0), ON_WALL));
    }
}
END_TEST

START_TEST(keeps_the_clipped_velocity__in_units_a_second__for_the_next_frame) {
    Wall floor = block(-50, 15, 100, 10);
    World world = rampWorld(&floor, 1);
    checkSecond(&world, vec(10, 10), endsAt(vec(10, 4.99), vec(10, 0), ON_FLOOR));
    checkMoveEveryWay(tryMove, &world, (Body){BODY, {40, 40}}, 0.25,
                      endsAt(vec(10, 4.99), vec(40, 0), ON_FLOOR));
}
END_TEST

START_TEST(rests_on_the_floor__and_neither_sinks__rises_nor_gathers_speed) {
    Wall floor = block(-50, 10.01, 100, 10);
    World world = rampWorld(&floor, 1);
    checkSecond(&world, vec(0, 0.003), endsAt(vec(0, 0), vec(0, 0), ON_FLOOR));
    floor = block(-50, 10, 100, 10);
    checkSecond(&world, vec(5, 1), endsAt(vec(5, 0), vec(5, 0), ON_FLOOR));
    checkSecond(&world, vec(5, -8), endsAt(vec(5, -8), vec(5, -8), IN_THE_AIR));
}
END_TEST

START_TEST(reports_both_the_floor_and_the_wall_of_a_corner__frame_after_frame) {
    Wall walls[] = {block(-50, 10, 100, 10), block(10, -50, 10, 60)};
    World world = rampWorld(walls, 2);
    Outcome held = endsAt(vec(0, 0), vec(0, 0), ON_FLOOR | ON_WALL);
    checkSecond(&world, vec(0.0167, 0.0167), held);
    Box box = {-3, -1, 10, 10};
    held.corner = vec(-0.01, -0.01);
    for (int frame = 0; frame < 3; frame++) {
        Move got = tryMove(&world, (Body){box, {6, 6}}, 1);
        assertMove(got, box, held);
        ck_assert_that(got.contactCount == 2 && got.contacts[0].wall != got.contacts[1].wall,
                       "2 contacts, one with each wall");
        box = got.body.box;
    }
}
END_TEST

START_TEST(spends_the_time_that_is_left_after_a_second_ramp) {
    World world = bowl(2);
    checkSecond(&world, vec(100, 0), endsAt(vec(61.344, -45.792), vec(46.08, -61.44), ON_WALL));
}
END_TEST

START_TEST(sweeps_only_as_often_as_the_settings_allow__and_drops_what_is_left) {
    World world = bowl(3);
    checkSecond(&world, vec(100, 0), endsAt(vec(47.52, -27.36), vec(0, -61.44), ON_WALL));
    world.settings.iterations = 4;
    checkSecond(&world, vec(100, 0), endsAt(vec(47.52, -45.792), vec(0, -61.44), ON_WALL));
    world.settings.iterations = 1;
    checkSecond(&world, vec(100, 0), endsAt(vec(20, 0), vec(64, -48), ON_WALL));
}
END_TEST

START_TEST(makes_no_move_that_is_as_short_as_minMove) {
    Wall floor = block(-50, 12.5, 100, 10);
    World world = rampWorld(&floor, 1);
    world.settings.skin = 0.5;
    world.settings.minMove = 0.25;
    checkSecond(&world, vec(0, 0), endsAt(vec(0, 0), vec(0, 0), IN_THE_AIR));
    checkSecond(&world, vec(0.25, 0), endsAt(vec(0, 0), vec(0.25, 0), IN_THE_AIR));
    checkSecond(&world, vec(0.15, 0.15), endsAt(vec(0, 0), vec(0.15, 0.15), IN_THE_AIR));
    checkSecond(&world, vec(0.2, 0.2), endsAt(vec(0.2, 0.2), vec(0.2, 0.2), IN_THE_AIR));
    checkSecond(&world, vec(0.3, 4), endsAt(vec(0.15, 2), vec(0.3, 0), ON_FLOOR));
}
END_TEST

START_TEST(uses_the_last_tiny_part_of_a_frame__and_a_frame_of_any_length) {
    Wall floor = block(-50, 20.0099, 300, 10);
    World world = rampWorld(&floor, 1);
    checkSecond(&world, vec(100, 10), endsAt(vec(100, 9.9999), vec(100, 0), ON_FLOOR));
    const double speedsAndTimes[][2] = {{3, 0}, {1000, 1e-7}, {0.25, 1e6}, {1e-8, 1000}};
    for (size_t i = 0; i < COUNT_OF(speedsAndTimes); i++) {
        Body body = {BODY, {speedsAndTimes[i][0], 0}};
        double dt = speedsAndTimes[i][1];
        checkMoveEveryWay(tryMove, &world, body, dt,
                          endsAt(vec(body.velocity.x * dt, 0), body.velocity, IN_THE_AIR));
    }
}
END_TEST

START_TEST(keeps_even_a_tiny_share_of_a_move__and_a_tiny_speed_along_the_floor) {
    Wall floor = block(-50, 10.02, 100, 10);
    World world = rampWorld(&floor, 1);
    checkSecond(&world, vec(0, 100000), endsAt(vec(0, 0.01), vec(0, 0), ON_FLOOR));
    checkMoveEveryWay(tryMove, &world, (Body){BODY, {5e-7, 1}}, 10,
                      endsAt(vec(5e-6, 0.01), vec(5e-7, 0), ON_FLOOR));
}
END_TEST

START_TEST(calls_clip_with_the_body_s_first_velocity__and_every_contact_so_far) {
    World world = bowl(2);
    Move got = tryWithClip(&world, (Body){BODY, {100, 0}}, 1, watchAndClip);
    returned(lastCount ? "a last call of clip with %v and count %d" : "no contact passed to clip",
             lastClipped, (int)lastCount);
    ck_assert_that(withinVec(lastClipped, vec(100, 0), TOLERANCE) && lastCount == 2,
                   "a last call of clip with (100, 0) and count 2");
    assertNormals(returnedMove(got), (Vec2[]){{-0.6, -0.8}, {-0.8, -0.6}}, 2);

    Wall floor = block(-50, 15.01, 100, 10);
    world = rampWorld(&floor, 1);
    got = tryWithClip(&world, (Body){BODY, {10, 10}}, 1, bounce);
    calledMore("\nclip: a bounce, which turns y round");
    assertMove(got, BODY, endsAt(vec(10, 0), vec(10, -10), ON_FLOOR));
}
END_TEST

START_TEST(goes_on_for_more_iterations_than_a_Move_has_room_for_contacts) {
    Wall sides[] = {block(-20.01, -50, 10, 100), block(20.01, -50, 10, 100)};
    World world = rampWorld(sides, 2);
    world.settings.iterations = 150;
    Move got = tryWithClip(&world, (Body){BODY, {10000, 10}}, 1, rebound);
    calledMore("\nclip: sends x away from the newest contact");
    assertMove(got, BODY, endsAt(vec(-10, 2.99), vec(10000, 10), ON_WALL));
}
END_TEST

START_TEST(leaves_the_list_to_addContact__which_lists_a_surface_met_again_only_once) {
    Wall ceiling = block(-50, -12, 100, 10);
    World world = rampWorld(&ceiling, 1);
    Move got = tryWithClip(&world, (Body){BODY, {0, -4}}, 1, watchAndKeepPushing);
    calledMore("\nclip: leaves the velocity as it is");
    assertMove(got, BODY, endsAt(vec(0, -1.99), vec(0, -4), ON_CEILING));
    assertNormals(got, (Vec2[]){{0, 1}}, 1);
    returned("a last call of clip with count %d", (int)lastCount);
    ck_assert_that(lastCount == 1, "a last call of clip with count 1, the move's contactCount");
}
END_TEST

START_TEST(goes_on_after_three_passes_with_no_advance) {
    checkThreeContactsAtOnce();
}
END_TEST

START_TEST(meets_a_mover_too__and_refuses_a_move_that_cannot_be_made) {
    Wall door = block(20, -20, 10, 50);
    World world = rampWorld(NULL, 0);
    world.movers = &door;
    world.moverCount = 1;
    checkSecond(&world, vec(20, 0), endsAt(vec(9.99, 0), vec(0, 0), ON_WALL));
    checkStaysPut(tryMove, &world, BODY);
}
END_TEST

START_TEST(ends_one_skin_from_any_slant__and_loses_nothing_along_it) {
    Box box = anyBox(20, 12);
    Vec2 normal = anyUnit();
    double gap = anyNumber(0, 10);
    double dt = anyMagnitude(-3, 3);
    double sideways = anyNumber(1, 40) / dt;
    Vec2 velocity = fromParts(normal, sideways, -(gap + anyNumber(1, 20)) / dt);
    Vec2 corners[3];
    Wall ramp = rampFacing(box, normal, gap, corners);
    World world = rampWorld(&ramp, 1);
    world.settings.skin = anyWhole(1, 100) / 100.0;
    Vec2 moved = fromParts(normal, sideways * dt, fmin(gap, world.settings.skin) - gap);
    checkMove(anyPose(), tryMove, &world, (Body){box, velocity}, dt,
              endsAt(along(cornerOf(box), moved, 1), fromParts(normal, sideways, 0), ANY_SURFACE));
}
END_TEST

START_TEST(follows_a_curve_of_ramps_for_as_many_passes_as_it_has_iterations) {
    Course curve = anyCurve(anyWhole(1, 5));
    checkMove(anyPose(), tryMove, &curve.world, curve.body, curve.dt, curve.end);
}
END_TEST

START_TEST(never_ends_inside_a_wall__or_faster_than_it_began) {
    World world = anyWorld(rampWorld(NULL, 0).shape, WITH_MOVERS | WITH_LAYERS);
    Body body = {.box = anyFreeBox(&world)};
    double dt = anyFrameTime();
    body.velocity = anyVelocityIn(&world, body.box, dt);
    Move got = tryMove(&world, body, dt);
    assertOutsideWalls(&world, got.body.box);
    ck_assert_that(length(travel(body.box, got.body.box)) <=
                       length(body.velocity) * dt + MOVE_TOLERANCE,
                   "a move no longer than its speed times dt");
    Vec2 clipped = clipEach(body.velocity, got.contacts, got.contactCount % (MAX_CONTACTS + 1));
    ck_assert_that(withinVec(got.body.velocity, clipped, MOVE_TOLERANCE),
                   "velocity %v, which is the first velocity clipped by all its contacts", clipped);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("11-skin");
    showCallsTo("safeFraction clipVelocity", describeEngine);
    TCase *tests = tcase_create("safeFraction");
    tcase_add_test(tests, measures_the_skin_along_the_normal__not_along_the_path);
    tcase_add_test(tests, never_goes_backwards_from_a_surface_that_is_closer_than_the_skin);
    tcase_add_test(tests, holds_back_a_move_that_would_only_end_inside_the_skin);
    tcase_add_test(tests, works_however_gently_or_hard_the_move_heads_in);
    tcase_add_property(tests, leaves_a_gap_of_one_skin_at_any_speed_and_angle, 30);
    suite_add_tcase(suite, tests);

    tests = tcase_create("clipVelocity");
    tcase_add_test(tests, slides_a_velocity_that_points_into_the_surface);
    tcase_add_test(tests, leaves_alone_a_jump_away_from_the_surface);
    tcase_add_property(tests, takes_away_only_what_goes_into_the_surface, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("clipEach");
    tcase_add_test(tests, clips_against_every_contact__first_to_last);
    tcase_add_test(tests, is_changed_only_by_the_surfaces_that_it_goes_into);
    tcase_add_property(tests, starts_each_clip_from_the_result_of_the_clip_before, 100);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveBody");
    tcase_add_test(tests, moves_by_velocity_times_dt_when_nothing_is_in_the_way);
    tcase_add_test(tests, stops_one_skin_above_the_floor__and_slides_for_the_rest_of_the_frame);
    tcase_add_test(tests, slides_from_where_it_is__if_the_floor_is_already_within_the_skin);
    tcase_add_test(tests, stops_one_skin_short_of_any_wall__at_any_size_and_speed);
    tcase_add_test(tests, keeps_the_clipped_velocity__in_units_a_second__for_the_next_frame);
    tcase_add_test(tests, calls_clip_with_the_body_s_first_velocity__and_every_contact_so_far);
    tcase_add_test(tests, rests_on_the_floor__and_neither_sinks__rises_nor_gathers_speed);
    tcase_add_test(tests, reports_both_the_floor_and_the_wall_of_a_corner__frame_after_frame);
    tcase_add_test(tests, spends_the_time_that_is_left_after_a_second_ramp);
    tcase_add_test(tests, sweeps_only_as_often_as_the_settings_allow__and_drops_what_is_left);
    tcase_add_test(tests, makes_no_move_that_is_as_short_as_minMove);
    tcase_add_test(tests, uses_the_last_tiny_part_of_a_frame__and_a_frame_of_any_length);
    tcase_add_test(tests, keeps_even_a_tiny_share_of_a_move__and_a_tiny_speed_along_the_floor);
    tcase_add_test(tests, goes_on_for_more_iterations_than_a_Move_has_room_for_contacts);
    tcase_add_test(tests, leaves_the_list_to_addContact__which_lists_a_surface_met_again_only_once);
    tcase_add_test(tests, goes_on_after_three_passes_with_no_advance);
    tcase_add_test(tests, meets_a_mover_too__and_refuses_a_move_that_cannot_be_made);
    tcase_add_property(tests, ends_one_skin_from_any_slant__and_loses_nothing_along_it, 300);
    tcase_add_property(tests, follows_a_curve_of_ramps_for_as_many_passes_as_it_has_iterations,
                       100);
    tcase_add_property(tests, never_ends_inside_a_wall__or_faster_than_it_began, 300);
    suite_add_tcase(suite, tests);
    return suite;
}
