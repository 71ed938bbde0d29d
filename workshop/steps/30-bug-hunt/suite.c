/* The tests watch only where things go, so any repair passes. */
#include "30-bug-hunt/scenes.h"

static const Box GROUND = {-400, 0, 800, 16};

/* A body that was let go `frames` ago has fallen about this far. A repair may stop the velocity
 * just after a move or just before the next one, so a frame more or less is allowed. */
static void assertFallen(double fallen, int frames, double dt, const char *from) {
    double least = 500 * dt * dt * (frames - 2) * (frames - 1) * 0.99;
    double most = 500 * dt * dt * (frames + 2) * (frames + 3);
    ck_assert_that(fallen >= least && fallen <= most,
                   "a fall of %g to %g in the %d frames since it left the %s, not %g", least, most,
                   frames, from, fallen);
}

/* A repair may count a ceiling as touched from as far as 1 away. The hopper touches the side wall
 * from the start, so each move meets that wall before the ceiling. */
static void checkBump(double headroom, bool hasWall, double run, double dt) {
    const Box walls[] = {
        GROUND, {-400, -24 - headroom, 800, 10}, {run > 0 ? 10 : -10, -100, 10, 100}};
    Body body = standingAt(0, 14);
    double roof = walls[1].y + walls[1].h;
    for (int frame = 0; body.box.y > roof + 1.05; frame++) {
        ck_assert_that(frame * dt < 0.3, "a jump that has reached the ceiling by now");
        body = tryHopper(body, run, frame == 0, walls, 2 + hasWall, dt);
    }
    int frames = (int)(0.1 / dt);
    for (int frame = 0; frame < frames; frame++) {
        body = tryHopper(body, run, false, walls, 2 + hasWall, dt);
    }
    assertFallen(body.box.y - roof, frames, dt, "ceiling");
}

START_TEST(falls_as_soon_as_its_head_meets_a_ceiling) {
    checkBump(16, false, 0, FRAME);
}
END_TEST

START_TEST(is_not_stopped_by_a_roof_that_it_falls_away_from) {
    const Box roof = {11.99, -20, 50, 20};
    Body body = {{0, -3.58, 10, 14}, {120, 200}};
    for (int frame = 0; frame < 2; frame++) {
        body = tryHopper(body, 1, false, &roof, 1, FRAME);
    }
    ck_assert_that(body.box.y > 3, "a fall that goes on past the roof's corner, to y 3 or more");
}
END_TEST

static void checkLedge(int framesWaited, double run, double dt) {
    const Box walls[] = {{-50, -200, 10, 10}, {-2.5, 0, 15, 16}};
    Body body = standingAt(0, 14);
    for (int frame = 0; frame < framesWaited; frame++) {
        body = tryHopper(body, 0, false, walls, 2, dt);
    }
    for (int frame = 0; fabs(body.box.x) < 12.5; frame++) {
        ck_assert_that(frame * dt < 0.3, "a hopper that has run off its ledge by now");
        body = tryHopper(body, run, false, walls, 2, dt);
    }
    int frames = (int)(0.1 / dt);
    for (int frame = 0; frame < frames; frame++) {
        body = tryHopper(body, run, false, walls, 2, dt);
    }
    assertFallen(feetOf(body), frames, dt, "ledge");
}

START_TEST(leaves_a_ledge_slowly__however_long_it_has_stood_there) {
    checkLedge(30, 1, FRAME);
}
END_TEST

/* It holds the button all the time, and runs into the wall if there is one. */
static void checkJump(bool hasWall, double run, double dt) {
    const Box walls[] = {GROUND, {run > 0 ? 10.5 : -10.5, -100, 10, 100}};
    Body body = standingAt(0, 14);
    for (int frame = 1; frame * dt < 0.5; frame++) {
        body = tryHopper(body, run, true, walls, 1 + hasWall, dt);
        double time = frame * dt, rise = 300 * time - 500 * time * time;
        returnedMore(", with its feet %g above the floor", -feetOf(body));
        ck_assert_that(within(-feetOf(body), rise - 250 * time * dt, 250 * time * dt + 0.7),
                       "feet that are about %g above the floor, in frame %d of a jump", rise,
                       frame);
        ck_assert_that(hasWall || within(body.box.x, 120 * run * time, 0.01), "an x of %g",
                       120 * run * time);
    }
}

START_TEST(keeps_the_speed_of_a_jump_from_one_frame_to_the_next) {
    checkJump(false, 0, FRAME);
}
END_TEST

START_TEST(jumps_as_high_beside_a_wall_as_in_the_open) {
    checkJump(false, 1, FRAME);
    checkJump(true, 1, FRAME);
}
END_TEST

START_TEST(falls_from_a_ceiling_while_it_runs_into_a_wall) {
    checkBump(16, true, 1, FRAME);
}
END_TEST

/* In a very short frame, gravity hardly shows. */
START_TEST(leaves_a_floor_at_300__and_a_ceiling_at_0) {
    const Box walls[] = {GROUND, {20, -24.02, 50, 10}};
    Body body = tryHopper(standingAt(0, 14), 0, true, walls, 2, 1e-4);
    ck_assert_that(within(feetOf(body), -0.04, 2e-5), "feet at y -0.04");
    body = (Body){standingAt(30, 14).box, {0, -200}};
    for (int frame = 0; frame < 8; frame++) {
        body = tryHopper(body, 0, false, walls, 2, 1e-4);
    }
    ck_assert_that(within(body.box.y, -14.02, 6e-4),
                   "a box that has only begun to fall from y -14.02");
}
END_TEST

START_TEST(jumps_from_a_floor_that_it_has_only_just_reached) {
    const Box walls[] = {GROUND};
    Body body = tryHopper((Body){standingAt(0, 14).box, {0, 50}}, 0, true, walls, 1, 1e-4);
    ck_assert_that(within(feetOf(body), -0.04, 2e-5), "feet at y -0.04");
}
END_TEST

START_TEST(falls_from_any_ceiling_and_any_ledge) {
    double dt = 1.0 / anyWhole(50, 100);
    double run = anyNumber(0.5, 1);
    run *= anyBool() ? 1 : -1;
    bool hasWall = anyBool();
    checkBump(anyNumber(12, 30), hasWall, run, dt);
    checkLedge(anyWhole(0, 20), run, dt);
    checkJump(hasWall, run, dt);
}
END_TEST

START_TEST(stays_out_of_the_walls_of_any_room__and_falls_no_faster_than_its_height_allows) {
    Box walls[8] = {GROUND};
    Body body = standingAt(0, 14);
    for (size_t i = 1; i < COUNT_OF(walls); i++) {
        walls[i] = shiftBox(anyBox(40, 25), vec(0, -40));
        walls[i].y -= overlaps(walls[i], sweptArea(body.box, vec(0, 0), 1)) ? 60 : 0;
    }
    double run = 0, highest = body.box.y;
    for (int frame = 0; frame < 48; frame++) {
        run = frame % 8 ? run : anyWhole(-1, 1);
        double from = body.box.y;
        body = tryHopper(body, run, frame % 8 == 0 && anyBool(), walls, COUNT_OF(walls), 0.025);
        highest = fmin(highest, body.box.y);
        double most = 0.025 * (sqrt(2000 * (body.box.y - highest)) + 75);
        ck_assert_that(body.box.y - from <= most, "a fall of at most %g in this frame", most);
        for (size_t i = 0; i < COUNT_OF(walls); i++) {
            ck_assert_that(!overlaps(sweptArea(body.box, vec(0, 0), -1e-6), walls[i]),
                           "a box that is outside walls[%d]", (int)i);
        }
    }
}
END_TEST

/* How much room the box would have on its tightest side, if it stood up where it is. */
static double roomToStand(const World *world, Body body) {
    Box head = {body.box.x, feetOf(body) - STANDING_HEIGHT, body.box.w, CROUCHING_HEIGHT + 1};
    return clearance(world, head);
}

/* A repair may look for room before the move or after it, so only where both agree is it judged. */
static Body checkCrawl(const World *world, Body body, double run, bool crouch, double dt) {
    Body got = tryCrawler(world, body, run, crouch, dt);
    ck_assert_that(clearance(world, got.box) > -1e-6, "a box that is outside every solid wall");
    bool hasRoom = fmin(roomToStand(world, body), roomToStand(world, got)) > 0.05;
    bool isLow = got.box.h == CROUCHING_HEIGHT, stands = got.box.h == STANDING_HEIGHT;
    ck_assert_that(got.box.w == body.box.w && (isLow || stands), "a box of 10 by 12, or 10 by 24");
    if (!crouch && hasRoom && !stands) {
        Box standing = {got.box.x, feetOf(got) - STANDING_HEIGHT, got.box.w, STANDING_HEIGHT};
        drawBox(AS_EXPECTED, standing, NULL);
    }
    ck_assert_that(crouch ? isLow : stands || !hasRoom, "a height of %g, since %s",
                   crouch ? CROUCHING_HEIGHT : STANDING_HEIGHT,
                   crouch ? "`crouch` is true" : "there is room to stand");
    return got;
}

/* It starts under the roof, and walks out with `crouch` false. */
static void checkTunnel(Wall roof, double height, double run, double dt) {
    const Wall walls[] = {boxWall(GROUND), roof};
    World world = worldOf(walls, 2);
    Body body = standingAt(-5, height);
    for (int frame = 1; fabs(run) * 60 * frame * dt < 22; frame++) {
        body = checkCrawl(&world, body, run, false, dt);
        double x = -5 + 60 * run * frame * dt;
        ck_assert_that(within(body.box.x, x, 0.001) && within(feetOf(body), -0.01, 0.001),
                       "an x of %g, and feet that stay at y -0.01", x);
    }
}

START_TEST(stays_low_until_all_of_it_is_out_of_the_tunnel) {
    checkTunnel(block(-10, -40, 20, 24), CROUCHING_HEIGHT, 1, FRAME);
}
END_TEST

START_TEST(does_not_stand_up_under_a_roof_that_it_has_just_crawled_under) {
    const Wall walls[] = {boxWall(GROUND), block(12, -40, 20, 24)};
    World world = worldOf(walls, 2);
    checkCrawl(&world, standingAt(0, CROUCHING_HEIGHT), 1, false, 0.1);
}
END_TEST

START_TEST(stands_under_a_roof_that_is_higher_than_its_head) {
    checkTunnel(block(-10, -40, 20, 15.8), CROUCHING_HEIGHT, -1, FRAME);
    checkTunnel(block(-10, -40, 20, 10), STANDING_HEIGHT, 1, FRAME);
}
END_TEST

START_TEST(stands_up_through_a_one_way_platform) {
    checkTunnel(asOneWay(block(-10, -18, 20, 3)), CROUCHING_HEIGHT, 1, FRAME);
}
END_TEST

START_TEST(crouches_and_stands_in_the_air__and_falls_all_the_same) {
    World world = worldOf(NULL, 0);
    Body body = standingAt(0, STANDING_HEIGHT);
    for (int frame = 1; frame <= 4; frame++) {
        body = checkCrawl(&world, body, 0, frame % 2, 0.1);
        double feet = 5 * frame * (frame + 1) - 0.01;
        ck_assert_that(within(feetOf(body), feet, 0.001), "feet at y %g", feet);
    }
}
END_TEST

START_TEST(finds_room_under_any_roof) {
    double gap = anyNumber(12.2, 23.8);
    double thickness = anyMagnitude(-1, 1);
    double run = anyBool() ? 1 : -0.75;
    Wall roof = block(anyNumber(-9, 3), -gap - thickness, 6, thickness);
    checkTunnel(roof, CROUCHING_HEIGHT, run, 1.0 / anyWhole(20, 60));
}
END_TEST

START_TEST(is_never_inside_a_wall__and_stands_when_it_can__in_any_cave) {
    Vec2 corners[4][MOST_CORNERS];
    Wall walls[5] = {boxWall(GROUND)};
    for (size_t i = 1; i < COUNT_OF(walls); i++) {
        Wall wall = anyBool() ? anyPolygon(corners[i - 1], 30) : boxWall(anyBox(30, 20));
        walls[i] = shiftWall(wall, vec(0, -anyNumber(12.5, 28) - wall.box.y - wall.box.h));
        walls[i].oneWay = anyWhole(0, 3) == 3;
    }
    World world = worldOf(walls, COUNT_OF(walls));
    Body body = standingAt(-5, CROUCHING_HEIGHT);
    double run = anyBool() ? 1 : -1;
    bool crouch = false;
    for (int frame = 0; frame < 20; frame++) {
        crouch = frame % 4 ? crouch : anyWhole(0, 2) == 2;
        body = checkCrawl(&world, body, run, crouch, 0.04);
    }
}
END_TEST

/* There and back, and a little more. */
static void checkRide(Vec2 from, Vec2 track, double speed, double run, double dt) {
    World world = worldOf(NULL, 0);
    Vec2 ends[] = {from, add(from, track)}, place = from;
    Shuttle shuttle = shuttleOn(ends[0], ends[1], speed);
    Body body = standingAt(15, 14);
    body.box = shiftBox(body.box, from);
    for (int frame = 1, trip = 1; trip < 3 || frame % 2; frame++) {
        Vec2 ahead = sub(ends[trip % 2], place);
        assume(fabs(length(ahead) - speed * dt) > 1e-6);
        bool arrives = length(ahead) < speed * dt;
        place = along(place, ahead, arrives ? 1 : speed * dt / length(ahead));
        trip += arrives;

        body = tryRider(&world, &shuttle, body, run, dt);
        ck_assert_that(withinVec(cornerOf(shuttle.deck.box), place, 1e-6) &&
                           withinVec(shuttle.to, ends[trip % 2], 1e-6),
                       "a deck that is at %v, and goes to %v", place, ends[trip % 2]);
        Vec2 spot = add(place, vec(15 + 60 * run * frame * dt, -14.01));
        drawBox(AS_EXPECTED, boxAt(body.box, spot), NULL);
        ck_assert_that(withinVec(cornerOf(body.box), spot, 0.005), "a box at %v, on %s", spot,
                       run == 0 ? "the same spot of the deck" : "the deck");
    }
}

START_TEST(keeps_its_rider_on_the_same_spot_when_it_turns_round) {
    checkRide(vec(0, 0), vec(25, 0), 100, 0, 0.1);
}
END_TEST

START_TEST(keeps_its_rider_at_the_bottom_and_at_the_top_of_a_shaft) {
    checkRide(vec(0, 0), vec(0, 25), 200, 0, 0.05);
}
END_TEST

START_TEST(lets_a_character_that_is_not_on_the_deck_run__fall_and_land) {
    Wall ground = boxWall(GROUND);
    World world = worldOf(&ground, 1);
    Shuttle shuttle = shuttleOn(vec(0, -80), vec(100, -80), 50);
    Body body = tryRider(&world, &shuttle, (Body){{0, -30, 10, 14}, {9, 0}}, -1, 0.1);
    ck_assert_that(withinVec(cornerOf(body.box), vec(-6, -20), 0.001), "a box at (-6, -20)");
    body = tryRider(&world, &shuttle, body, 0, 0.1);
    ck_assert_that(withinVec(cornerOf(body.box), vec(-6, -14.01), 0.001), "a box at (-6, -14.01)");
    shuttle = shuttleOn(vec(0, -80), vec(3, -80), 50);
    body = tryRider(&world, &shuttle, body, 0, 0.1);
    ck_assert_that(withinVec(cornerOf(body.box), vec(-6, -14.01), 0.001),
                   "a box that is still at (-6, -14.01)");
}
END_TEST

START_TEST(carries_its_rider_on_any_track__at_any_speed) {
    Vec2 from = anyVec(1000);
    Vec2 heading = anyUnit();
    double dt = 1.0 / anyWhole(30, 120);
    double speed = anyNumber(20, 300);
    double frames = anyWhole(0, 4);
    frames += anyWhole(1, 19) / 20.0;
    checkRide(from, scale(heading, speed * dt * frames), speed, anyWhole(-2, 2) / 4.0, dt);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("30-bug-hunt");
    TCase *tests = tcase_create("moveHopper");
    tcase_add_test(tests, keeps_the_speed_of_a_jump_from_one_frame_to_the_next);
    tcase_add_test(tests, falls_as_soon_as_its_head_meets_a_ceiling);
    tcase_add_test(tests, is_not_stopped_by_a_roof_that_it_falls_away_from);
    tcase_add_test(tests, leaves_a_ledge_slowly__however_long_it_has_stood_there);
    tcase_add_test(tests, jumps_as_high_beside_a_wall_as_in_the_open);
    tcase_add_test(tests, falls_from_a_ceiling_while_it_runs_into_a_wall);
    tcase_add_test(tests, leaves_a_floor_at_300__and_a_ceiling_at_0);
    tcase_add_test(tests, jumps_from_a_floor_that_it_has_only_just_reached);
    tcase_add_property(tests, falls_from_any_ceiling_and_any_ledge, 12);
    tcase_add_property(
        tests, stays_out_of_the_walls_of_any_room__and_falls_no_faster_than_its_height_allows, 15);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveCrawler");
    tcase_add_test(tests, stays_low_until_all_of_it_is_out_of_the_tunnel);
    tcase_add_test(tests, does_not_stand_up_under_a_roof_that_it_has_just_crawled_under);
    tcase_add_test(tests, stands_under_a_roof_that_is_higher_than_its_head);
    tcase_add_test(tests, stands_up_through_a_one_way_platform);
    tcase_add_test(tests, crouches_and_stands_in_the_air__and_falls_all_the_same);
    tcase_add_property(tests, finds_room_under_any_roof, 24);
    tcase_add_property(tests, is_never_inside_a_wall__and_stands_when_it_can__in_any_cave, 24);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveRider");
    tcase_add_test(tests, keeps_its_rider_on_the_same_spot_when_it_turns_round);
    tcase_add_test(tests, keeps_its_rider_at_the_bottom_and_at_the_top_of_a_shaft);
    tcase_add_test(tests, lets_a_character_that_is_not_on_the_deck_run__fall_and_land);
    tcase_add_property(tests, carries_its_rider_on_any_track__at_any_speed, 45);
    suite_add_tcase(suite, tests);
    return suite;
}
