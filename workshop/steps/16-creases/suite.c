#include "16-creases/creases.h"
#include "kit/shapes/ramps.h"
#include "kit/shapes/randomWorlds.h"

static const Vec2 FLOOR = {0, -1};
static const Vec2 RAMP = {-0.6, -0.8};
static const Vec2 STOPPED = {0, 0};

/* Makes the call, and shows it. */
static Vec2 tryClip(Vec2 velocity, const Vec2 *normals, size_t count) {
    const Contact *contacts = touchingAll(normals, count);
    calledToClip("clipCrease", velocity, contacts, count);
    return returnedVelocity(clipCrease(velocity, contacts, count));
}

/* Also mirrored and turned, and with the list reversed. */
static void checkEveryWay(Vec2 velocity, const Vec2 *normals, size_t count, Vec2 expected) {
    FOR_EACH_POSE (pose) {
        Vec2 posed[MAX_CONTACTS];
        for (size_t i = 0; i < count; i++) {
            posed[poseIndex(pose, i, count)] = poseVec(pose, normals[i]);
        }
        Vec2 got = tryClip(poseVec(pose, velocity), posed, count);
        assertVelocity(got, poseVec(pose, expected));
        ck_assert_that(length(expected) > 0 || length(got) == 0, "exactly (0, 0)");
    }
}

START_TEST(leaves_alone_a_velocity_with_no_contacts) {
    checkEveryWay(vec(3, 4), NULL, 0, vec(3, 4));
}
END_TEST

START_TEST(leaves_alone_a_velocity_that_goes_into_nothing) {
    checkEveryWay(vec(-3, -8), (Vec2[]){FLOOR, RAMP}, 2, vec(-3, -8));
    checkEveryWay(STOPPED, (Vec2[]){FLOOR, RAMP}, 2, STOPPED);
}
END_TEST

START_TEST(slides_along_one_surface) {
    checkEveryWay(vec(0, 10), &RAMP, 1, vec(-4.8, 3.6));
}
END_TEST

START_TEST(slides_along_a_surface_that_is_listed_several_times) {
    checkEveryWay(vec(7, 3), (Vec2[]){RAMP, RAMP, RAMP}, 3, vec(3.04, -2.28));
}
END_TEST

START_TEST(stops_in_a_sharp_corner) {
    checkEveryWay(vec(0, 10), (Vec2[]){{0.8, -0.6}, {-0.8, -0.6}}, 2, STOPPED);
}
END_TEST

START_TEST(goes_up_a_ramp_from_the_floor) {
    checkEveryWay(vec(10, 1), (Vec2[]){FLOOR, RAMP}, 2, vec(5.92, -4.44));
}
END_TEST

START_TEST(stops_in_a_wide_corner__and_in_a_square_one) {
    checkEveryWay(vec(1, 10), (Vec2[]){{0.6, -0.8}, RAMP}, 2, STOPPED);
    checkEveryWay(vec(4, 3), (Vec2[]){FLOOR, {-1, 0}}, 2, STOPPED);
}
END_TEST

START_TEST(stops_even_in_a_corner_that_is_nearly_flat) {
    double lean = 1e-4;
    double up = -sqrt(1 - lean * lean);
    checkEveryWay(vec(0, 10), (Vec2[]){{lean, up}, {-lean, up}}, 2, STOPPED);
}
END_TEST

START_TEST(slides_only_along_a_surface_that_it_points_into) {
    checkEveryWay(vec(10, 1), (Vec2[]){{0.6, 0.8}, FLOOR}, 2, vec(10, 0));
}
END_TEST

START_TEST(runs_along_a_corridor_that_touches_it_on_both_sides) {
    checkEveryWay(vec(10, 1), (Vec2[]){RAMP, {0.6, 0.8}}, 2, vec(5.92, -4.44));
}
END_TEST

START_TEST(checks_each_slide_against_all_the_surfaces) {
    checkEveryWay(vec(10, 1), (Vec2[]){FLOOR, RAMP, {-0.8, -0.6}}, 3, vec(3.12, -4.16));
    checkEveryWay(vec(10, 1), (Vec2[]){RAMP, FLOOR, {0, 1}}, 3, STOPPED);
}
END_TEST

START_TEST(works_at_any_speed__and_on_a_long_list) {
    checkEveryWay(vec(2e-8, 1e-8), &FLOOR, 1, vec(2e-8, 0));
    checkEveryWay(vec(1e4, 1e-8), &FLOOR, 1, vec(1e4, 0));
    checkEveryWay(vec(1e-6, 10), &FLOOR, 1, vec(1e-6, 0));
    checkEveryWay(vec(1e5, 1e4), (Vec2[]){FLOOR, RAMP}, 2, vec(59200, -44400));
    Vec2 many[MANY_CONTACTS];
    for (size_t i = 0; i < MANY_CONTACTS; i++) {
        many[i] = i + 1 < MANY_CONTACTS ? FLOOR : RAMP;
    }
    assertVelocity(tryClip(vec(10, 1), many, MANY_CONTACTS), vec(5.92, -4.44));
}
END_TEST

static bool isAllowed(Vec2 v, const Vec2 *normals, size_t count, double slack) {
    bool allowed = isfinite(v.x + v.y);
    for (size_t i = 0; i < count; i++) {
        allowed &= dot(v, normals[i]) >= -slack;
    }
    return allowed;
}

/* The allowed velocities make a fan. One of them is the nearest exactly when what it lost is at
 * right angles to it, and points along no direction of the fan. */
START_TEST(gives_the_nearest_velocity_that_goes_into_no_surface) {
    double speed = anyMagnitude(-1, 4);
    Vec2 velocity = anyVec(speed);
    Vec2 normals[MAX_CONTACTS] = {0};
    size_t count = (size_t)anyWhole(1, anyBool() ? MAX_CONTACTS : 3);
    for (size_t i = 0; i < count; i++) {
        normals[i] = anyUnit();
    }
    Vec2 got = tryClip(velocity, normals, count);
    Vec2 lost = along(velocity, got, -1);
    ck_assert_that(isAllowed(got, normals, count, 1e-8), "a velocity that goes into no surface");
    ck_assert_that(within(dot(lost, got), 0, 1e-6 * fmax(1, speed)),
                   "the velocity itself, a slide of it, or (0, 0)");
    for (size_t i = 0; i < count; i++) {
        const Vec2 ways[] = {fromParts(normals[i], 1, 0), fromParts(normals[i], -1, 0), normals[i]};
        for (size_t k = 0; k < COUNT_OF(ways); k++) {
            ck_assert_that(!isAllowed(ways[k], normals, count, 1e-14) || dot(lost, ways[k]) <= 1e-7,
                           "a velocity nearer to %v: the way along %v is open", velocity, ways[k]);
        }
    }
}
END_TEST

/* A V of two segments, with its point at the origin. */
START_TEST(brings_moveBody_to_rest_in_a_V_of_any_width__with_no_shaking) {
    Vec2 left[] = {{-anyNumber(30, 200), -100}, {0, 0}};
    Vec2 right[] = {{0, 0}, {anyNumber(30, 200), -100}};
    Wall sides[] = {polygonWall(left, 2), polygonWall(right, 2)};
    World world = makeWorld(sides, 2, (Shape){sweptPolygon, nearestFace});
    Body body = {{-5, -40, 10, 10}, {0, anyNumber(200, 400)}};
    for (int frame = 0; frame < 5; frame++) {
        calledToMove("moveBody with clipCrease", body, 1);
        showWorld(&world);
        Move got = returnedMove(moveBody(&world, body, 1, clipCrease));
        if (frame >= 3) {
            assertMove(got, body.box, endsAt(cornerOf(body.box), STOPPED, ON_WALL));
        }
        body.box = got.body.box;
    }
}
END_TEST

START_TEST(leaves_moveBody_a_velocity_that_goes_into_none_of_its_contacts__in_any_world) {
    World world = anyWorld(polygonShape(), ONLY_SOLID_WALLS);
    Body body = {.box = anyFreeBox(&world)};
    double dt = anyFrameTime();
    body.velocity = anyVelocityIn(&world, body.box, dt);
    calledToMove("moveBody with clipCrease", body, dt);
    showWorld(&world);
    Move got = returnedMove(moveBody(&world, body, dt, clipCrease));
    assertOutsideWalls(&world, got.body.box);
    for (size_t i = 0; i < got.contactCount; i++) {
        ck_assert_that(dot(got.body.velocity, got.contacts[i].normal) >= -MOVE_TOLERANCE,
                       "a velocity that does not go into the surface with normal %v",
                       got.contacts[i].normal);
    }
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("16-creases");
    showCallsTo("clipVelocity", NULL);
    TCase *tests = tcase_create("clipCrease");
    tcase_add_test(tests, leaves_alone_a_velocity_with_no_contacts);
    tcase_add_test(tests, leaves_alone_a_velocity_that_goes_into_nothing);
    tcase_add_test(tests, slides_along_one_surface);
    tcase_add_test(tests, stops_in_a_sharp_corner);
    tcase_add_test(tests, goes_up_a_ramp_from_the_floor);
    tcase_add_test(tests, slides_along_a_surface_that_is_listed_several_times);
    tcase_add_test(tests, stops_in_a_wide_corner__and_in_a_square_one);
    tcase_add_test(tests, stops_even_in_a_corner_that_is_nearly_flat);
    tcase_add_test(tests, slides_only_along_a_surface_that_it_points_into);
    tcase_add_test(tests, runs_along_a_corridor_that_touches_it_on_both_sides);
    tcase_add_test(tests, checks_each_slide_against_all_the_surfaces);
    tcase_add_test(tests, works_at_any_speed__and_on_a_long_list);
    tcase_add_property(tests, gives_the_nearest_velocity_that_goes_into_no_surface, 600);
    tcase_add_property(
        tests, leaves_moveBody_a_velocity_that_goes_into_none_of_its_contacts__in_any_world, 150);
    tcase_add_property(tests, brings_moveBody_to_rest_in_a_V_of_any_width__with_no_shaking, 40);
    suite_add_tcase(suite, tests);
    return suite;
}
