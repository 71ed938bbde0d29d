#include "25-walk-3d/clips.h"

START_TEST(stops_a_fall_on_any_floor) {
    checkClip(vec3(0, 10, 0), &RAMP, 1, ZERO);
    checkClip(vec3(0, 10, 0), (Contact3[]){CLIFF, FAR_WALL, RAMP}, 3, ZERO);
    checkClip(vec3(0, -10, 0), (Contact3[]){ROOF, RAMP}, 2, ZERO);
}
END_TEST

START_TEST(lets_a_fall_slide_along_anything_else) {
    checkClip(vec3(0, 10, 0), &CLIFF, 1, vec3(-4.8, 6.4, 0));
    checkClip(vec3(0, -10, 0), (Contact3[]){FAR_WALL, ROOF}, 2, vec3(-4.8, -3.6, 0));
    checkClip(vec3(0, 10, 0), NULL, 0, vec3(0, 10, 0));
}
END_TEST

START_TEST(stops_or_slides_a_fall_at_any_speed) {
    double speed = anyMagnitude(-5, 6);
    Contact3 contacts[MAX_CONTACTS];
    size_t count = (size_t)anyWhole(1, MAX_CONTACTS);
    bool endsOnFloor = anyBool();
    for (size_t i = 0; i < count; i++) {
        contacts[i] = endsOnFloor && i == count - 1 ? RAMP : CLIFF;
    }
    checkClipPosed((Pose){0}, false, vec3(0, speed, 0), contacts, count,
                   endsOnFloor ? ZERO : vec3(-0.48 * speed, 0.64 * speed, 0));
}
END_TEST

START_TEST(slides_along_a_steep_face__and_does_not_climb_it) {
    checkClip(vec3(4, 0, 3), &CLIFF, 1, vec3(0, 0, 3));
    checkClip(vec3(4, 0, 3), (Contact3[]){CLIFF, FAR_WALL}, 2, ZERO);
}
END_TEST

START_TEST(leaves_a_walk_alone_that_goes_into_nothing) {
    checkClip(vec3(4, 0, 3), NULL, 0, vec3(4, 0, 3));
    checkClip(vec3(-4, 0, 3), (Contact3[]){FLOOR, CLIFF}, 2, vec3(-4, 0, 3));
    checkClip(ZERO, &RAMP, 1, ZERO);
}
END_TEST

START_TEST(tilts_a_walk_along_a_ramp__as_fast_up_as_down) {
    checkClip(vec3(5, 0, 0), &RAMP, 1, vec3(4, -3, 0));
    checkClip(vec3(-5, 0, 0), &RAMP, 1, vec3(-4, 3, 0));
}
END_TEST

START_TEST(takes_the_floor_that_clears_the_others) {
    checkClip(vec3(5, 0, 0), (Contact3[]){FLOOR, RAMP}, 2, vec3(4, -3, 0));
    checkClip(vec3(-5, 0, 0), (Contact3[]){FLOOR, RAMP}, 2, vec3(-5, 0, 0));
}
END_TEST

START_TEST(tilts_only_what_the_walls_have_left) {
    checkClip(vec3(5, 0, 12), (Contact3[]){RAMP, FAR_WALL}, 2, vec3(4, -3, 0));
    checkClip(vec3(5, 0, 12), (Contact3[]){RAMP, CLIFF}, 2, vec3(0, 0, 12));
}
END_TEST

START_TEST(finds_a_wall_at_the_end_of_a_full_list) {
    Contact3 full[MAX_CONTACTS] = {FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, CLIFF};
    checkClip(vec3(4, 0, 3), full, MAX_CONTACTS, vec3(0, 0, 3));
}
END_TEST

START_TEST(slides_a_walk_along_a_ceiling) {
    checkClip(vec3(10, 0, 3), &ROOF, 1, vec3(6.4, 4.8, 3));
    checkClip(vec3(10, 0, 3), (Contact3[]){FLOOR, ROOF}, 2, vec3(0, 0, 3));
}
END_TEST

/* Built backwards: take a walk along the floor, and lay it level at the same speed. */
START_TEST(keeps_the_heading_and_the_speed_on_any_floor) {
    Contact3 contacts[MAX_CONTACTS];
    Vec3 normal = anyUnit3();
    normal.y = -fabs(normal.y);
    Vec3 walk = cross3(normal, anyUnit3());
    assume(normal.y < -0.2 && length3(walk) > 0.1);
    walk = scale3(normalize3(walk), anyMagnitude(-5, 5));
    Vec3 level = scale3(normalize3(vec3(walk.x, 0, walk.z)), length3(walk));
    size_t count = (size_t)anyWhole(1, MAX_CONTACTS);
    for (size_t i = 0; i < count; i++) {
        contacts[i] = (Contact3){.hit = true, .normal = normalize3(level), .surface = SURFACE_WALL};
    }
    contacts[count - 1] = (Contact3){.hit = true, .normal = normal, .surface = SURFACE_FLOOR};
    checkClipPosed((Pose){0}, true, level, contacts, count, walk);
}
END_TEST

#define FLAT COURSE({-9, 0}, {9, 0})

/* The ball's centre, one skin above the ground at y 0. */
#define STANDING (-0.51)

/* The move has met a wall already, and the ball has a velocity of its own. */
static void checkSnap(Course course, Vec3 centre, double distance, Vec3 expected, int flags) {
    Move3 move = {.ball = {centre, course.radius, {3, 2, 1}}, .onWall = true};
    World3 world = worldOfCourse(course);
    called("snapDown3(distance = %g), of a move that is onWall", distance);
    showCourse(course, move.ball);
    Move3 got = returnedMove3(course, snapDown3(&world, move, distance));
    assertMove3(course, got, expected, move.ball.velocity, flags | ON_WALL);
    ck_assert_that((got.contactCount > 0) == got.onFloor, "contacts only if it found a floor");
}

START_TEST(puts_the_ball_on_a_floor_that_is_within_the_distance) {
    checkSnap(FLAT, vec3(0, -0.8, 0), 0.5, vec3(0, STANDING, 0), ON_FLOOR);
    checkSnap(FLAT, vec3(0, -2.4, 0), 2, vec3(0, STANDING, 0), ON_FLOOR);
    checkSnap(COURSE({-8, 6}, {8, -6}), vec3(0, -0.8, 0), 0.5, vec3(0, -0.6375, 0), ON_FLOOR);
}
END_TEST

START_TEST(changes_nothing_over_a_longer_drop__or_a_steep_face) {
    checkSnap(FLAT, vec3(0, -1.1, 0), 0.5, vec3(0, -1.1, 0), IN_THE_AIR);
    checkSnap(COURSE({-6, 8}, {6, -8}), vec3(0, -1, 0), 0.5, vec3(0, -1, 0), IN_THE_AIR);
}
END_TEST

START_TEST(snaps_a_ball_of_any_size_by_any_distance) {
    double distance = anyMagnitude(-5, 6);
    Course flat = COURSE({-2e6, 0}, {2e6, 0});
    flat.radius = anyMagnitude(-5, 6);
    Vec3 landed = {anyMagnitude(0, 6), -flat.radius - flat.settings.skin, 0};
    bool isNear = anyBool();
    Vec3 centre = along3(landed, vec3(0, -distance, 0), isNear ? 0.9 : 1.1);
    checkSnap(flat, centre, distance, isNear ? landed : centre, isNear ? ON_FLOOR : IN_THE_AIR);
}
END_TEST

/* A frame of 0.1 seconds, with the course turned three ways. */
static void checkFrame(Course course, Vec3 centre, Vec3 velocity, Vec3 end, Vec3 kept, int flags) {
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        course.heading = HEADINGS[i];
        assertMove3(course, tryFrame(course, centre, velocity, 0.1), end, kept, flags);
    }
}

/* A ramp of 37 degrees through (0, 0), and the ball's centre as it stands on it there. */
#define HILL COURSE({-8, 6}, {8, -6})
#define ON_HILL vec3(0, -0.6375, 0)

START_TEST(stands_still_on_a_slope__with_gravity_or_without) {
    checkFrame(HILL, ON_HILL, vec3(0, 1, 0), ON_HILL, ZERO, ON_FLOOR);
    checkFrame(HILL, ON_HILL, ZERO, ON_HILL, ZERO, ON_FLOOR);
}
END_TEST

START_TEST(flies_freely__and_is_not_pulled_down_to_a_floor_that_it_was_not_on) {
    checkFrame(FLAT, vec3(0, -3, 0), vec3(4, 2, 3), vec3(0.4, -2.8, 0.3), vec3(4, 2, 3),
               IN_THE_AIR);
    checkFrame(FLAT, vec3(0, -0.7, 0), vec3(4, 1, 0), vec3(0.4, -0.6, 0), vec3(4, 1, 0),
               IN_THE_AIR);
    checkFrame(FLAT, vec3(0, -3, 0), vec3(4, -7, 3), vec3(0.4, -3.7, 0.3), vec3(4, -7, 3),
               IN_THE_AIR);
}
END_TEST

START_TEST(walks_up_and_down_a_ramp_at_full_speed) {
    checkFrame(HILL, ON_HILL, vec3(5, 1, 0), vec3(0.4, -0.9375, 0), vec3(5, 0, 0), ON_FLOOR);
    checkFrame(HILL, ON_HILL, vec3(-5, 1, 0), vec3(-0.4, -0.3375, 0), vec3(-5, 0, 0), ON_FLOOR);
}
END_TEST

START_TEST(cannot_walk_up_a_steep_face__and_slides_down_it) {
    Course cliff = COURSE({-9, 0}, {0, 0}, {6, -8});
    checkFrame(cliff, vec3(-0.4, STANDING, 0), vec3(4, 1, 3), vec3(-0.255, STANDING, 0.3),
               vec3(0, 0, 3), ON_FLOOR | ON_WALL);
    checkFrame(cliff, vec3(3, -4.85, 0), vec3(0, 10, 0), vec3(2.52, -4.21, 0), vec3(0, 10, 0),
               ON_WALL);
}
END_TEST

START_TEST(leaves_the_floor_with_any_jump__also_up_a_ramp) {
    checkFrame(FLAT, vec3(0, STANDING, 0), vec3(4, -3, 0), vec3(0.4, -0.81, 0), vec3(4, -3, 0),
               IN_THE_AIR);
    checkFrame(FLAT, vec3(0, STANDING, 0), vec3(0, -0.01, 0), vec3(0, -0.511, 0), vec3(0, -0.01, 0),
               IN_THE_AIR);
    checkFrame(HILL, ON_HILL, vec3(4, -3, 0), vec3(0.4, -1.1375, 0), vec3(4, -5, 0), IN_THE_AIR);
}
END_TEST

START_TEST(ends_a_jump_that_runs_into_a_ramp) {
    Course course = COURSE({-9, 0}, {0.4, 0}, {8.4, -6});
    Move3 got = tryFrame(course, vec3(0, -0.6, 0), vec3(8, -0.1, 0), 0.1);
    ck_assert_that(got.onFloor && got.ball.velocity.y == 0, "onFloor, with a velocity.y of 0");
}
END_TEST

START_TEST(follows_the_ground_once_a_jump_has_landed) {
    Course hill = COURSE({-9, 0}, {0.3, 0}, {1.1, -0.2}, {9, -0.2});
    Move3 got = tryFrame(hill, vec3(0, -0.54, 0), vec3(8, -0.01, 0), 0.3);
    ck_assert_that(got.onFloor && within(got.ball.centre.y, STANDING - 0.2, WALK_TOLERANCE),
                   "onFloor on top of the hill, at y %g", STANDING - 0.2);
}
END_TEST

START_TEST(loses_a_jump_to_a_ceiling__but_never_a_fall) {
    checkFrame(FLAT, vec3(0, 0.53, 0), vec3(0, -0.5, 0), vec3(0, 0.51, 0), ZERO, ON_CEILING);
    checkFrame(COURSE({-8, -6}, {8, 6}), vec3(0, 0.6, 0), vec3(2, 0.375, 0), vec3(0.128, 0.7335, 0),
               vec3(1.6, 0.375, 0), ON_CEILING);
}
END_TEST

/* Two seconds of holding a key. The ball must never be in the air, and must end at this height. */
static void checkWalk(Course course, Vec3 centre, double speed, double dt, double endY) {
    for (int frame = 0; frame * dt < 2; frame++) {
        Move3 got = tryFrame(course, centre, vec3(speed, 9.8 * dt, 0), dt);
        ck_assert_that(got.onFloor, "onFloor, in frame %d of this walk as in every other",
                       frame + 1);
        centre = got.ball.centre;
    }
    ck_assert_that(within(centre.y, endY, course.settings.skin), "a walk that ends at y %g", endY);
}

#define STAIRS                                                                                     \
    COURSE({-30, 0}, {0, 0}, {0, -0.25}, {0.4, -0.25}, {0.4, -0.5}, {0.8, -0.5}, {0.8, -0.75},     \
           {30, -0.75})

START_TEST(walks_up_stairs_and_down_them_without_leaving_the_floor) {
    checkWalk(STAIRS, vec3(-1, STANDING, 0), 2, 0.1, STANDING - 0.75);
    checkWalk(STAIRS, vec3(2, STANDING - 0.75, 0), -2, 0.1, STANDING);
}
END_TEST

START_TEST(stays_on_the_stairs_in_a_long_frame) {
    checkWalk(STAIRS, vec3(-1, STANDING, 0), 8, 0.5, STANDING - 0.75);
    checkWalk(STAIRS, vec3(2, STANDING - 0.75, 0), -8, 0.5, STANDING);
}
END_TEST

START_TEST(snaps_down_after_a_stride_that_an_edge_has_tilted_up) {
    Course course = COURSE({-9, 0}, {0.15, 0}, {0.15, -0.02}, {9, -0.02});
    Move3 got = tryFrame(course, vec3(0, STANDING, 0), vec3(2.4, 0.1, 0), 0.1);
    ck_assert_that(got.onFloor && within(got.ball.centre.y, STANDING - 0.02, WALK_TOLERANCE),
                   "onFloor, one skin above the stair, at y %g", STANDING - 0.02);
}
END_TEST

START_TEST(follows_a_drop_only_as_far_as_the_world_s_snapDistance) {
    Course ledge = COURSE({-9, 0}, {0, 0}, {0, 1.5}, {9, 1.5});
    ledge.settings.snapDistance = 2;
    checkWalk(ledge, vec3(-1, STANDING, 0), 2, 0.25, STANDING + 1.5);
    Course pit = COURSE({-9, 0}, {0, 0}, {0, 9}, {2, 9}, {2, 0.5}, {9, 0.5});
    Move3 got = tryFrame(pit, vec3(-0.1, STANDING, 0), vec3(3, 0.125, 0), 1);
    ck_assert_that(
        !got.onFloor,
        "a ball that is in the air. It does not snap down again once it has left the floor");
    ck_assert_that(got.ball.velocity.y == 0.125, "a velocity.y of 0.125, since it ends in the air");
}
END_TEST

START_TEST(takes_its_heading_again_after_the_end_of_a_short_wall) {
    World3 world = fieldOf(10, 0);
    addFence(&world, vec(0.51, -1), vec(0.51, 0.1));
    checkLongFrame(&world, vec3(8, 0, 9), 0.1);
}
END_TEST

START_TEST(ends_a_long_frame_where_short_frames_end__among_any_walls) {
    World3 world = fieldOf(10, 0);
    for (int i = 0; i < MOST_FENCES; i++) {
        Vec2 out = anyUnit();
        Vec2 middle = along(vec(0, 0), out, anyNumber(0.55, 2));
        Vec2 from = along(middle, vec(out.y, -out.x), anyNumber(0.1, 1));
        addFence(&world, from, along(middle, vec(-out.y, out.x), anyNumber(0.1, 1)));
    }
    double speed = anyWhole(3, 9) + 0.1;
    Vec3 run = standUp(vec(speed, 0), anyUnit());
    checkLongFrame(&world, run, anyWhole(1, 3) / 10.0);
}
END_TEST

START_TEST(never_stops_on_gentle_ground__however_uneven) {
    World3 world = fieldOf(1.5, 0.3);
    Vec3 heading = standUp(vec(1, 0), anyUnit());
    double stride = anyWhole(1, 8) / 20.0;
    Ball ball = {along3(vec3(0, -1, 0), heading, -1.3), 0.5, {0, 20, 0}};
    ball = tryInField(&world, ball, 0.1).ball;
    for (int frame = 0; frame < 8; frame++) {
        ball.velocity = along3(vec3(0, 2, 0), heading, stride / 0.1);
        Move3 got = tryInField(&world, ball, 0.1);
        calledMore("\non uneven ground that is nowhere steeper than 30 degrees");
        ck_assert_that(got.onFloor &&
                           dot3(sub3(got.ball.centre, ball.centre), heading) > 0.8 * stride,
                       "onFloor, and at least %g further along its heading", 0.8 * stride);
        ball = got.ball;
    }
}
END_TEST

START_TEST(waits_in_a_frame_of_no_time__and_stays_put_if_it_cannot_move) {
    Vec3 centre = {0, -3, 0};
    Vec3 velocity = {3, 4, 5};
    assertMove3(FLAT, tryFrame(FLAT, centre, velocity, 0), centre, velocity, IN_THE_AIR);
    assertMove3(FLAT, tryFrame(FLAT, centre, velocity, -1), centre, ZERO, IN_THE_AIR);
    assertMove3(FLAT, tryFrame(FLAT, centre, vec3(3, 4, NAN), 1), centre, ZERO, IN_THE_AIR);
}
END_TEST

START_TEST(flies_at_any_size__place__speed_and_frame_rate) {
    Course sky = courseOf(NULL, 0);
    sky.radius = anyMagnitude(-5, 6);
    Vec3 centre = {anyMagnitude(0, 6), 0, 0};
    double dt = anyMagnitude(-5, 3);
    Vec3 move = {anyMagnitude(-4, 3), 0, 0};
    move.y = anyMagnitude(-4, 3);
    Vec3 velocity = scale3(move, 1 / dt);
    assertMove3(sky, tryFrame(sky, centre, velocity, dt), add3(centre, move), velocity, IN_THE_AIR);
}
END_TEST

START_TEST(lands_and_walks_along_a_ramp__at_any_scale_and_frame_rate) {
    double unit = anyMagnitude(-2, 3);
    double dt = anyMagnitude(-4, 1);
    double walk = anyMagnitude(-2, 1) * unit / 2;
    /* Much faster, and a right clip's own rounding could be more than ROUNDING. */
    assume(unit / dt < 1e4);
    walk = anyBool() ? walk : -walk;
    Course hill = COURSE({-8 * unit, 6 * unit}, {8 * unit, -6 * unit});
    hill.heading = anyUnit();
    hill.radius *= unit;
    hill.settings.skin *= unit;
    hill.settings.snapDistance *= unit;
    Vec3 landed = scale3(ON_HILL, unit);
    Vec3 velocity = {walk / dt, 2 * unit / dt, 0};
    Move3 got = tryFrame(hill, along3(landed, vec3(0, -1, 0), unit), velocity, dt);
    assertMove3(hill, got, along3(landed, vec3(0.8, -0.6, 0), walk), vec3(velocity.x, 0, 0),
                ON_FLOOR);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("25-walk-3d");
    showCallsTo("snapDown3", describe3);
    TCase *tests = tcase_create("clipFall3");
    tcase_add_test(tests, stops_a_fall_on_any_floor);
    tcase_add_test(tests, lets_a_fall_slide_along_anything_else);
    tcase_add_property(tests, stops_or_slides_a_fall_at_any_speed, 100);
    suite_add_tcase(suite, tests);

    tests = tcase_create("clipWalk3");
    tcase_add_test(tests, slides_along_a_steep_face__and_does_not_climb_it);
    tcase_add_test(tests, leaves_a_walk_alone_that_goes_into_nothing);
    tcase_add_test(tests, tilts_a_walk_along_a_ramp__as_fast_up_as_down);
    tcase_add_test(tests, takes_the_floor_that_clears_the_others);
    tcase_add_test(tests, tilts_only_what_the_walls_have_left);
    tcase_add_test(tests, finds_a_wall_at_the_end_of_a_full_list);
    tcase_add_test(tests, slides_a_walk_along_a_ceiling);
    tcase_add_property(tests, keeps_the_heading_and_the_speed_on_any_floor, 200);
    suite_add_tcase(suite, tests);

    tests = tcase_create("snapDown3");
    tcase_add_test(tests, puts_the_ball_on_a_floor_that_is_within_the_distance);
    tcase_add_test(tests, changes_nothing_over_a_longer_drop__or_a_steep_face);
    tcase_add_property(tests, snaps_a_ball_of_any_size_by_any_distance, 100);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveCharacter3");
    tcase_add_test(tests, stands_still_on_a_slope__with_gravity_or_without);
    tcase_add_test(tests, flies_freely__and_is_not_pulled_down_to_a_floor_that_it_was_not_on);
    tcase_add_test(tests, walks_up_and_down_a_ramp_at_full_speed);
    tcase_add_test(tests, cannot_walk_up_a_steep_face__and_slides_down_it);
    tcase_add_test(tests, leaves_the_floor_with_any_jump__also_up_a_ramp);
    tcase_add_test(tests, ends_a_jump_that_runs_into_a_ramp);
    tcase_add_test(tests, loses_a_jump_to_a_ceiling__but_never_a_fall);
    tcase_add_test(tests, walks_up_stairs_and_down_them_without_leaving_the_floor);
    tcase_add_test(tests, stays_on_the_stairs_in_a_long_frame);
    tcase_add_test(tests, snaps_down_after_a_stride_that_an_edge_has_tilted_up);
    tcase_add_test(tests, follows_a_drop_only_as_far_as_the_world_s_snapDistance);
    tcase_add_test(tests, follows_the_ground_once_a_jump_has_landed);
    tcase_add_test(tests, takes_its_heading_again_after_the_end_of_a_short_wall);
    tcase_add_test(tests, waits_in_a_frame_of_no_time__and_stays_put_if_it_cannot_move);
    tcase_add_property(tests, flies_at_any_size__place__speed_and_frame_rate, 100);
    tcase_add_property(tests, lands_and_walks_along_a_ramp__at_any_scale_and_frame_rate, 50);
    tcase_add_property(tests, ends_a_long_frame_where_short_frames_end__among_any_walls, 16);
    tcase_add_property(tests, never_stops_on_gentle_ground__however_uneven, 8);
    suite_add_tcase(suite, tests);
    return suite;
}
