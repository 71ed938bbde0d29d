#include "24-jump/jump.h"
#include "kit/kit.h"

/* A sixteenth of a second, which a double holds exactly. */
#define TICK 0.0625

static void checkSpeed(double gravity, double height, double expected) {
    double got = jumpSpeed(gravity, height);
    ck_assert_that(within(got, expected, TOLERANCE * expected), "%g", expected);
}

START_TEST(gives_the_speed_that_reaches_a_height) {
    checkSpeed(1000, 45, 300);
    checkSpeed(10, 1.25, 5);
    checkSpeed(0.5, 0.25, 0.5);
    checkSpeed(1000, 0, 0);
}
END_TEST

/* Built backwards: a body that falls for some time has a speed, and has come some way. */
START_TEST(gives_the_speed_of_a_fall_from_that_height__at_any_scale) {
    double gravity = anyMagnitude(-6, 6);
    double seconds = anyMagnitude(-4, 3);
    checkSpeed(gravity, gravity * seconds * seconds / 2, gravity * seconds);
}
END_TEST

/* The lesson's: it leaves at 300, or at 150 if the button is let go. */
static Jumper usualJumper(void) {
    return makeJumper(1000, 45);
}

/* One with room for this many ticks between the floor and the press, and the other way round. */
static Jumper forgiving(double lateTicks, double earlyTicks) {
    Jumper jumper = usualJumper();
    jumper.coyoteTime = lateTicks * TICK;
    jumper.bufferTime = earlyTicks * TICK;
    return jumper;
}

static void tellMemory(Jumper jumper) {
    calledMore("\ncoyoteTime %g, bufferTime %g\nsinceFloor %g, sincePress %g, wasHeld %t",
               jumper.coyoteTime, jumper.bufferTime, jumper.sinceFloor, jumper.sincePress,
               jumper.wasHeld);
}

static bool sameSettings(Jumper a, Jumper b) {
    return a.gravity == b.gravity && a.maxFallSpeed == b.maxFallSpeed && a.height == b.height &&
           a.tapHeight == b.tapHeight && a.coyoteTime == b.coyoteTime &&
           a.bufferTime == b.bufferTime;
}

static bool tryStart(Jumper *jumper, bool onFloor, bool held, double dt) {
    const Jumper before = *jumper;
    called("startsJump(onFloor = %t, held = %t, dt = %g)", onFloor, held, dt);
    tellMemory(before);
    bool got = startsJump(jumper, onFloor, held, dt);
    returned("%t, and sinceFloor %g, sincePress %g, wasHeld %t", got, jumper->sinceFloor,
             jumper->sincePress, jumper->wasHeld);
    ck_assert_that(sameSettings(*jumper, before) && jumper->rising == before.rising,
                   "the jumper's other fields left as they were");
    return got;
}

/* A letter a frame: _ where there is a floor, # where the button is down, J where a jump starts. */
static void checkFrames(Jumper jumper, const char *floor, const char *button, const char *jumps) {
    for (int i = 0; floor[i]; i++) {
        bool got = tryStart(&jumper, floor[i] == '_', button[i] == '#', TICK);
        calledMore("\nin frame %d of:  floor   %s\n                button  %s", i + 1, floor,
                   button);
        ck_assert_that(got == (jumps[i] == 'J'), "%t", jumps[i] == 'J');
    }
}

START_TEST(jumps_at_a_press_on_the_floor) {
    checkFrames(usualJumper(), "___.", "..##", "..J.");
    checkFrames(forgiving(0, 0), "___.", "..##", "..J.");
}
END_TEST

START_TEST(does_not_jump_in_mid_air) {
    checkFrames(usualJumper(), "....", "#.#.", "....");
}
END_TEST

START_TEST(does_not_jump_again_while_the_button_stays_down) {
    checkFrames(usualJumper(), "_...____", "######.#", "J......J");
}
END_TEST

START_TEST(takes_a_late_press__up_to_coyoteTime_after_the_floor) {
    checkFrames(forgiving(3, 1), "_...", "...#", "...J");
    checkFrames(forgiving(3, 5), "_....", "....#", ".....");
}
END_TEST

START_TEST(keeps_an_early_press__up_to_bufferTime_before_the_floor) {
    checkFrames(forgiving(1, 3), "..._", "####", "...J");
    checkFrames(forgiving(1, 3), "..._", "#...", "...J");
    checkFrames(forgiving(5, 3), "...._", "#####", ".....");
    checkFrames(forgiving(1, 3), "....._", "#.#...", ".....J");
}
END_TEST

START_TEST(gives_one_jump_for_one_floor__and_one_for_one_press) {
    checkFrames(forgiving(4, 1), "_...", "#.#.", "J...");
    checkFrames(forgiving(1, 4), "_.._", "#...", "J...");
}
END_TEST

static void checkWatches(Jumper got, double sinceFloor, double sincePress, bool wasHeld) {
    returned("sinceFloor %g, sincePress %g, wasHeld %t", got.sinceFloor, got.sincePress,
             got.wasHeld);
    ck_assert_that(within(got.sinceFloor, sinceFloor, TOLERANCE) &&
                       within(got.sincePress, sincePress, TOLERANCE) && got.wasHeld == wasHeld,
                   "sinceFloor %g, sincePress %g, wasHeld %t", sinceFloor, sincePress, wasHeld);
}

START_TEST(runs_both_stopwatches_in_seconds__and_uses_both_up) {
    Jumper jumper = forgiving(2, 2);
    tryStart(&jumper, true, false, 0.5);
    checkWatches(jumper, 0, INFINITY, false);
    tryStart(&jumper, false, true, 0.5);
    checkWatches(jumper, 0.5, 0, true);
    tryStart(&jumper, false, false, 0.25);
    checkWatches(jumper, 0.75, 0.25, false);
    tryStart(&jumper, true, true, 0);
    checkWatches(jumper, INFINITY, INFINITY, true);
}
END_TEST

START_TEST(allows_a_late_or_early_press_up_to_any_limit__at_any_frame_rate) {
    double dt = anyMagnitude(-5, 2);
    int allowed = anyWhole(0, 20);
    int frames = allowed + anyWhole(0, 1);
    bool isLate = anyBool();
    Jumper jumper = usualJumper();
    jumper.coyoteTime = isLate ? (allowed + 0.5) * dt : anyMagnitude(-5, 2);
    jumper.bufferTime = isLate ? anyMagnitude(-5, 2) : (allowed + 0.5) * dt;
    jumper.rising = anyBool();
    for (int i = 0; i <= frames; i++) {
        bool got = tryStart(&jumper, i == (isLate ? 0 : frames), i == (isLate ? frames : 0), dt);
        bool expected = i == frames && frames <= allowed;
        ck_assert_that(got == expected, "%t", expected);
    }
}
END_TEST

static double tryFrame(Jumper *jumper, double velocityY, bool onFloor, bool held, double dt) {
    const Jumper before = *jumper;
    called("jumpVelocity(velocityY = %g, onFloor = %t, held = %t, dt = %g)", velocityY, onFloor,
           held, dt);
    calledMore("\ngravity %g, height %g, tapHeight %g, maxFallSpeed %g, rising %t", before.gravity,
               before.height, before.tapHeight, before.maxFallSpeed, before.rising);
    tellMemory(before);
    double got = jumpVelocity(jumper, velocityY, onFloor, held, dt);
    returned("%g, and rising %t", got, jumper->rising);
    ck_assert_that(sameSettings(*jumper, before), "the jumper's settings left as they were");
    return got;
}

enum { NO_FLOOR = false, FLOOR = true, LET_GO = false, HELD = true };

/* A frame of 0.1 seconds, in which gravity is worth 100. */
static void checkFrame(Jumper *jumper, double velocityY, bool onFloor, bool held, double expected,
                       bool rising) {
    double got = tryFrame(jumper, velocityY, onFloor, held, 0.1);
    ck_assert_that(within(got, expected, 100 * TOLERANCE) && jumper->rising == rising,
                   "%g, and rising %t", expected, rising);
}

START_TEST(leaves_with_half_a_frame_of_gravity__and_rises_until_it_stops) {
    Jumper jumper = usualJumper();
    checkFrame(&jumper, 0, FLOOR, HELD, -250, true);
    checkFrame(&jumper, -250, NO_FLOOR, HELD, -150, true);
    checkFrame(&jumper, -150, NO_FLOOR, HELD, -50, true);
    checkFrame(&jumper, -50, NO_FLOOR, HELD, 50, false);
    jumper = usualJumper();
    checkFrame(&jumper, 0, FLOOR, HELD, -250, true);
    checkFrame(&jumper, -250, FLOOR, HELD, -150, true);
}
END_TEST

START_TEST(adds_gravity_on_the_floor_too__up_to_maxFallSpeed) {
    Jumper jumper = usualJumper();
    checkFrame(&jumper, 0, FLOOR, LET_GO, 100, false);
    checkFrame(&jumper, 550, NO_FLOOR, LET_GO, 600, false);
    checkFrame(&jumper, 900, NO_FLOOR, LET_GO, 600, false);
    jumper.maxFallSpeed = INFINITY;
    checkFrame(&jumper, 1e6, NO_FLOOR, LET_GO, 1e6 + 100, false);
    jumper = usualJumper();
    checkFrame(&jumper, 550, FLOOR, LET_GO, 600, false);
}
END_TEST

START_TEST(cuts_a_jump_short_when_the_button_is_let_go) {
    Jumper jumper = usualJumper();
    checkFrame(&jumper, 0, FLOOR, HELD, -250, true);
    checkFrame(&jumper, -250, NO_FLOOR, LET_GO, -50, true);
    checkFrame(&jumper, -120, NO_FLOOR, LET_GO, -20, true);
    checkFrame(&jumper, -250, FLOOR, LET_GO, -50, true);
}
END_TEST

START_TEST(jumps_as_high_after_a_late_press__and_low_after_an_early_tap) {
    Jumper jumper = forgiving(4, 4);
    checkFrame(&jumper, 0, FLOOR, LET_GO, 100, false);
    checkFrame(&jumper, 100, NO_FLOOR, HELD, -250, true);
    checkFrame(&jumper, 200, NO_FLOOR, LET_GO, 300, false);
    checkFrame(&jumper, 300, NO_FLOOR, HELD, 400, false);
    checkFrame(&jumper, 0, FLOOR, LET_GO, -100, true);
}
END_TEST

START_TEST(jumps_at_the_same_speed_however_fast_it_was_falling) {
    for (int falling = 400; falling <= 400000; falling *= 10) {
        Jumper jumper = usualJumper();
        checkFrame(&jumper, falling, FLOOR, HELD, -250, true);
    }
}
END_TEST

START_TEST(neither_cuts_nor_slows_the_throw_of_a_spring) {
    Jumper jumper = forgiving(4, 4);
    checkFrame(&jumper, -900, FLOOR, LET_GO, -800, false);
    checkFrame(&jumper, -800, NO_FLOOR, HELD, -700, false);
    jumper = usualJumper();
    checkFrame(&jumper, -300, FLOOR, HELD, -200, false);
    jumper = usualJumper();
    checkFrame(&jumper, -280, FLOOR, HELD, -250, true);
}
END_TEST

START_TEST(runs_the_stopwatches_while_a_spring_throws_it) {
    Jumper jumper = usualJumper();
    tryFrame(&jumper, -900, NO_FLOOR, HELD, 0.1);
    checkWatches(jumper, INFINITY, 0, true);
}
END_TEST

START_TEST(is_rising_only_while_it_goes_up) {
    Jumper jumper = usualJumper();
    checkFrame(&jumper, 0, FLOOR, HELD, -250, true);
    checkFrame(&jumper, -100.001, NO_FLOOR, HELD, -0.001, true);
    checkFrame(&jumper, -100, NO_FLOOR, HELD, 0, false);
}
END_TEST

START_TEST(leaves_the_velocity_alone_in_a_frame_of_no_time) {
    Jumper jumper = usualJumper();
    ck_assert_number_eq(tryFrame(&jumper, 70, NO_FLOOR, LET_GO, 0), 70);
    ck_assert_number_eq(tryFrame(&jumper, 0, FLOOR, HELD, 0), -300);
}
END_TEST

/* The top of the jump falls on the end of a frame, so that the height there is exact. */
START_TEST(rises_by_its_height_if_held__at_any_scale_and_frame_rate) {
    double gravity = anyMagnitude(-6, 6);
    double seconds = anyMagnitude(-3, 2);
    int frames = anyWhole(1, 30);
    Jumper jumper = makeJumper(gravity, gravity * seconds * seconds / 2);
    double velocityY = 0;
    double height = 0;
    for (int i = 0; i < frames; i++) {
        velocityY = tryFrame(&jumper, velocityY, i == 0, HELD, seconds / frames);
        height -= velocityY * seconds / frames;
    }
    returned("a height of %g after %d such frames", height, frames);
    ck_assert_that(within(height / jumper.height, 1, TOLERANCE), "a height of %g", jumper.height);
}
END_TEST

START_TEST(keeps_to_any_tapHeight_and_any_maxFallSpeed) {
    double gravity = anyMagnitude(-6, 6);
    double speed = anyMagnitude(-3, 5);
    Jumper jumper = makeJumper(gravity, 1);
    jumper.tapHeight = speed * speed / gravity / 2;
    jumper.maxFallSpeed = anyMagnitude(-3, 5);
    jumper.rising = true;
    double got = tryFrame(&jumper, -speed * anyNumber(1, 3), NO_FLOOR, LET_GO, speed / gravity / 4);
    ck_assert_that(within(got / speed, -0.75, TOLERANCE), "%g", -0.75 * speed);
    got = tryFrame(&jumper, jumper.maxFallSpeed, NO_FLOOR, LET_GO, 1);
    ck_assert_that(within(got / jumper.maxFallSpeed, 1, TOLERANCE), "%g", jumper.maxFallSpeed);
}
END_TEST

START_TEST(feels_all_of_gravity_except_when_it_leaves__whatever_the_player_does) {
    Jumper jumper = usualJumper();
    jumper.maxFallSpeed = INFINITY;
    jumper.tapHeight = jumper.height;
    for (int frame = 0; frame < 12; frame++) {
        bool onFloor = anyBool();
        bool held = anyBool();
        double dt = anyWhole(1, 12) / 64.0;
        double velocityY = 100 * anyWhole(jumper.rising ? -2 : -5, 2) + 1;
        Jumper asked = jumper;
        bool leaves = tryStart(&asked, onFloor, held, dt) && velocityY > -300;
        double expected = leaves ? -300 + 500 * dt : velocityY + 1000 * dt;
        double got = tryFrame(&jumper, velocityY, onFloor, held, dt);
        ck_assert_that(within(got, expected, 100 * TOLERANCE), "%g, since %s", expected,
                       leaves ? "the body leaves now" : "the body does not leave in this frame");
        checkWatches(jumper, asked.sinceFloor, asked.sincePress, asked.wasHeld);
    }
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("24-jump");
    TCase *tests = tcase_create("jumpSpeed");
    tcase_add_test(tests, gives_the_speed_that_reaches_a_height);
    tcase_add_property(tests, gives_the_speed_of_a_fall_from_that_height__at_any_scale, 200);
    suite_add_tcase(suite, tests);

    tests = tcase_create("startsJump");
    tcase_add_test(tests, jumps_at_a_press_on_the_floor);
    tcase_add_test(tests, does_not_jump_in_mid_air);
    tcase_add_test(tests, does_not_jump_again_while_the_button_stays_down);
    tcase_add_test(tests, takes_a_late_press__up_to_coyoteTime_after_the_floor);
    tcase_add_test(tests, keeps_an_early_press__up_to_bufferTime_before_the_floor);
    tcase_add_test(tests, gives_one_jump_for_one_floor__and_one_for_one_press);
    tcase_add_test(tests, runs_both_stopwatches_in_seconds__and_uses_both_up);
    tcase_add_property(tests, allows_a_late_or_early_press_up_to_any_limit__at_any_frame_rate, 100);
    suite_add_tcase(suite, tests);

    tests = tcase_create("jumpVelocity");
    tcase_add_test(tests, leaves_with_half_a_frame_of_gravity__and_rises_until_it_stops);
    tcase_add_test(tests, adds_gravity_on_the_floor_too__up_to_maxFallSpeed);
    tcase_add_test(tests, cuts_a_jump_short_when_the_button_is_let_go);
    tcase_add_test(tests, jumps_as_high_after_a_late_press__and_low_after_an_early_tap);
    tcase_add_test(tests, jumps_at_the_same_speed_however_fast_it_was_falling);
    tcase_add_test(tests, neither_cuts_nor_slows_the_throw_of_a_spring);
    tcase_add_test(tests, runs_the_stopwatches_while_a_spring_throws_it);
    tcase_add_test(tests, is_rising_only_while_it_goes_up);
    tcase_add_test(tests, leaves_the_velocity_alone_in_a_frame_of_no_time);
    tcase_add_property(tests, rises_by_its_height_if_held__at_any_scale_and_frame_rate, 100);
    tcase_add_property(tests, keeps_to_any_tapHeight_and_any_maxFallSpeed, 200);
    tcase_add_property(tests, feels_all_of_gravity_except_when_it_leaves__whatever_the_player_does,
                       60);
    suite_add_tcase(suite, tests);
    return suite;
}
