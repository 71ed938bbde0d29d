#include "29-game/checks.h"

START_TEST(makes_a_coin_a_trigger__and_leaves_the_ground_solid) {
    checkBuild("#o", 0);
}
END_TEST

START_TEST(gives_every_letter_its_part) {
    checkBuild("K^SCF=/BD1 ", 0);
    checkBuild("", 1);
}
END_TEST

START_TEST(builds_a_world_that_knows_slopes__and_has_the_lifts_and_a_grid) {
    buildLevel("/#=", 2);
    const World *world = &game.world;
    returned("a world with %d walls and %d movers, and %s grid", (int)world->count,
             (int)world->moverCount, gridOf(world) ? "a" : "no");
    ck_assert_that(world->walls == walls && world->count == 3, "the game's own 3 walls");
    ck_assert_that(world->movers == lifts && world->moverCount == 2, "the 2 lifts as its movers");
    ck_assert_that(gridOf(world), "a grid");
    ck_assert_that(world->shape.sweep == polygonShape().sweep, "polygonShape() as its shape");
}
END_TEST

START_TEST(builds_any_level) {
    char tags[MOST_THINGS] = "";
    for (int i = anyWhole(0, MOST_THINGS - 2); i >= 0; i--) {
        tags[i] = "#oK^SCF=/BD1 "[anyWhole(0, 12)];
    }
    checkBuild(tags, (size_t)anyWhole(0, 40));
}
END_TEST

START_TEST(stands_the_player_on_the_checkpoint) {
    checkPlace(vec(40, 96));
}
END_TEST

START_TEST(keeps_nothing_from_the_last_life__wherever_the_checkpoint_is) {
    checkPlace(anyVec(1e4));
}
END_TEST

START_TEST(gains_speed_a_little_at_a_time) {
    checkSteering(true, 0, 1, FRAME, 1300 * FRAME);
    checkSteering(true, 140, 1, FRAME, 150);
    checkSteering(true, 150, 0, 0.1, 20);
    checkSteering(false, 0, -1, FRAME, -900 * FRAME);
}
END_TEST

START_TEST(jumps_high_while_the_button_is_held__and_low_after_a_tap) {
    double held = heightOfJump(99);
    ck_assert_that(within(held, 58, 1), "a held jump of 58, not %g", held);
    double tapped = heightOfJump(1);
    ck_assert_that(tapped > 10 && tapped < 30, "a tapped jump of about 20, not %g", tapped);
}
END_TEST

START_TEST(drops_through_a_plank_only_while_it_stands_and_down_is_held) {
    newLevel();
    addWall('=', block(-20, 0, 40, 5));
    tryMove(DOWN, FRAME);
    tryMove(NOTHING, FRAME);
    ck_assert_that(game.onFloor, "a player that has landed on the plank, and stays there");
    tryMove(DOWN, FRAME);
    ck_assert_that(!game.onFloor && game.player.box.y > -14, "a player that is falling through");
    checkDropWithJumpHeld();
}
END_TEST

START_TEST(opens_the_door_that_it_meets__if_it_has_the_key) {
    for (int hasKey = 0; hasKey < 2; hasKey++) {
        newLevelWithGround();
        game.hasKey = hasKey;
        addWall('D', block(-30, -32, 16, 32));
        addWall('D', block(6, -32, 16, 32));
        addWall('D', block(6, 16, 16, 32));
        tryMove(RIGHT, 0.05);
        assertRemoved(hasKey ? 1U << 2 : 0);
    }
}
END_TEST

START_TEST(finds_the_door_anywhere_among_its_contacts) {
    checkDoorAfterRoofs(0);
    checkDoorAfterRoofs(4);
    checkDoorUnderfoot();
}
END_TEST

START_TEST(breaks_every_brick_that_its_head_meets__and_no_other) {
    checkBricks(-5, -200, 3);
    checkBricks(2, -200, 2);
    checkBricks(11, -200, 2);
    checkBricks(27, -200, 0);
    checkBricks(-5, -45, 0);
    newLevel();
    for (int i = 0; i < 16; i++) {
        addWall('B', block(i / 2.0, -31, 0.5, 16));
    }
    checkHeadBump(0, -200, 0xffff);
    checkBrickAmongOthers();
}
END_TEST

START_TEST(dies_below_the_level__or_when_it_is_crushed) {
    checkFall(-10, 0);
    checkFall(-20, 1);
    game.respawnIn = 0.25;
    tryMove(NOTHING, FRAME);
    ck_assert_that(game.deaths == 1 && game.respawnIn == 0.25, "no second death while it is dead");

    checkCrush((Box){-20, -26, 40, 16}, vec(0, 300));
    checkCrush((Box){-18, -30, 16, 29}, vec(300, 0));
}
END_TEST

START_TEST(steers_towards_the_wanted_speed__and_never_past_it) {
    bool onFloor = anyBool();
    double run = anyNumber(-1, 1);
    double dt = anyMagnitude(-3, -1);
    double most = (onFloor ? 1300 : 900) * dt;
    double shares = anyNumber(-3, 3);
    double left = fabs(shares) <= 1 ? 0 : shares - copysign(1, shares);
    checkSteering(onFloor, 150 * run + shares * most, run, dt, 150 * run + left * most);
}
END_TEST

START_TEST(stays_out_of_walls__and_removes_only_what_it_touches__in_any_room) {
    anyRoom("##/=BBDo");
    game.hasKey = anyBool();
    PlayerInput input = NOTHING;
    for (int frame = 0; frame < 24; frame++) {
        input = frame % 6 ? input : anyInput();
        checkMoveInRoom(input, 0.04);
    }
}
END_TEST

START_TEST(collects_a_coin_once) {
    newLevelWithGround();
    addWall('o', block(0, -16, 16, 16));
    addWall('o', block(16, -16, 16, 16));
    for (int i = 0; i < 2; i++) {
        tryTouch();
        ck_assert_that(game.coins == 1, "1 coin");
        assertRemoved(1U << 1);
    }
}
END_TEST

START_TEST(acts_on_the_key__on_spikes__on_a_spring_and_on_the_goal) {
    checkTriggers("K", 0, false);
    checkTriggers("^^", 0, false);
    checkTriggers("F", 0, false);
    checkTriggers("S", 0, false);
    checkTriggers("S", 200, false);
    checkTriggers("S", -1, false);
    checkTriggers("^", 0, true);
}
END_TEST

START_TEST(acts_on_every_trigger_that_it_overlaps) {
    checkTriggers("oooooooooooooooo", 0, false);
}
END_TEST

START_TEST(takes_a_checkpoint_only_if_it_has_ground_below) {
    checkCheckpoint('#', 0, true);
    checkCheckpoint('=', 7.9, true);
    checkCheckpoint('#', 8.1, false);
    checkCheckpoint('^', 1, false);
    checkCheckpoint('L', 1, false);
}
END_TEST

START_TEST(acts_on_any_mix_of_triggers) {
    const char *letters = anyBool() ? "oKSF" : "oKS^";
    char tags[17] = "";
    for (int i = anyWhole(0, 15); i >= 0; i--) {
        tags[i] = letters[anyWhole(0, 3)];
    }
    double speed = anyNumber(-300, 300);
    checkTriggers(tags, speed, anyWhole(0, 3) == 3);
}
END_TEST

START_TEST(turns_round_at_a_ledge__but_not_at_a_step_down) {
    checkEnemyMeets('#', (Box){0, 40, 40, 16}, true);
    checkEnemyMeets('#', (Box){0, 15.5, 40, 16}, false);
    checkEnemyMeets('#', (Box){0, 16.5, 40, 16}, true);
    checkEnemyMeets('^', (Box){0, 10, 40, 6}, true);
    checkEnemyMeets('L', (Box){0, 1, 40, 5}, false);
    checkEnemyOnSlope();
}
END_TEST

START_TEST(turns_round_at_a_wall_or_a_fence__but_not_at_a_coin) {
    checkEnemyMeets('#', (Box){0, -16, 16, 32}, true);
    checkEnemyMeets('C', (Box){0, -16, 16, 16}, true);
    checkEnemyMeets('o', (Box){0, -16, 16, 16}, false);
    checkEnemyMeets('#', (Box){0.2, -16, 16, 16}, true);
    checkEnemyFallsAgainstWall();
}
END_TEST

START_TEST(falls__and_keeps_its_heading_in_the_air) {
    newLevel();
    Enemy *enemy = addEnemy(0, 0, -1);
    enemy->body.velocity = vec(50, 20);
    tryEnemy(enemy, 0.1);
    ck_assert_that(withinVec(cornerOf(enemy->body.box), vec(-3.6, 0.99), MOVE_TOLERANCE) &&
                       withinVec(enemy->body.velocity, vec(-36, 120), MOVE_TOLERANCE) &&
                       enemy->heading == -1 && enemy->alive,
                   "at (-3.6, 0.99), velocity (-36, 120), heading -1");
}
END_TEST

START_TEST(patrols_the_whole_of_any_platform__and_never_leaves_it) {
    newLevel();
    double width = anyNumber(20, 40);
    double dt = anyWhole(2, 6) / 60.0;
    addWall(anyBool() ? '=' : '#', block(0, 0, width, 5));
    char atOneEnd = "o#^S"[anyWhole(0, 3)];
    addWall(atOneEnd, block(anyBool() ? width : -16, -16, 16, 16));
    Enemy *enemy = addEnemy(3, 0, anyBool() ? 1 : -1);
    double least = INFINITY, most = -INFINITY;
    for (int frame = 0; frame * dt < width / 18; frame++) {
        tryEnemy(enemy, dt);
        Box box = enemy->body.box;
        ck_assert_that(box.x > -3.7 && box.x + box.w < width + 3.7 && within(box.y, -11, 0.1),
                       "an enemy that is still on its platform, in frame %d", frame + 1);
        least = fmin(least, box.x);
        most = fmax(most, box.x + box.w);
    }
    ck_assert_that(least < 0.1 && most > width - 0.1, "a walk from 0 to %g, not from %g to %g",
                   width, least, most);
}
END_TEST

START_TEST(carries_the_player_and_an_enemy_on_a_lift) {
    checkRide(vec(0, -60), FRAME);
    checkRide(vec(60, 60), 0.05);
}
END_TEST

START_TEST(touches_the_triggers_where_the_move_ends) {
    newLevelWithGround();
    addWall('o', block(6, -16, 16, 16));
    addWall('o', block(-20, -16, 16, 16));
    game.player.velocity.x = 150;
    tryFrame(RIGHT, FRAME);
    ck_assert_that(within(game.player.box.x, -2.5, 1e-6), "a player that has moved by 2.5");
    assertRemoved(1U << 1);
}
END_TEST

START_TEST(lets_a_falling_player_beat_an_enemy) {
    checkMeeting(false, 100, 1, true);
    checkMeeting(false, 0.5, 12, true);
    checkMeetingFromBelow();
}
END_TEST

START_TEST(throws_the_player_as_a_spring_does__even_if_a_jump_has_just_started) {
    newLevelWithGround();
    game.onFloor = false;
    game.player.box.y -= 0.1;
    game.player.velocity.y = 30;
    game.jumper.sinceFloor = 0.03;
    addEnemy(5.2, 0, -1);
    tryFrame(JUMP, FRAME);
    calledMore("\nthe player left a floor 0.03 seconds ago, so it can still jump");
    assertThrown(44);
}
END_TEST

START_TEST(lets_an_enemy_beat_a_player_that_was_not_falling) {
    checkMeeting(true, 0, 1, false);
    checkMeeting(false, -5, 2, false);
    checkMeeting(false, 0, 1, false);
    checkMeeting(true, 5, 1, false);
}
END_TEST

START_TEST(leaves_a_beaten_enemy_out_of_the_game) {
    newLevelWithGround();
    addEnemy(-7, 0, 1)->alive = false;
    addEnemy(50, 0, 1);
    enemies[2] = enemies[1];
    tryFrame(NOTHING, 0.1);
    assertDeaths(0);
    ck_assert_that(enemies[0].body.box.x == -7 && enemies[2].body.box.x == 50 &&
                       within(enemies[1].body.box.x, 53.6, 1e-6),
                   "only enemies[1] to have moved, by 3.6");
}
END_TEST

START_TEST(keeps_a_dead_player_at_the_checkpoint__while_the_world_goes_on) {
    newLevelWithGround();
    game.checkpoint = vec(50, -0.01);
    game.respawnIn = 0.6;
    game.onFloor = false;
    game.player.velocity.y = 100;
    addWall('o', block(40, -16, 16, 16));
    addEnemy(40, 0, 1);
    addLift((Box){100, -50, 48, 5}, vec(20, 0));
    tryFrame(RIGHT, 0.1);
    ck_assert_that(within(game.respawnIn, 0.5, TOLERANCE), "a respawnIn of 0.5");
    ck_assert_that(withinVec(cornerOf(game.player.box), vec(45, -14.01), TOLERANCE),
                   "a player that waits at (45, -14.01)");
    ck_assert_that(game.coins == 0 && game.deaths == 0 && enemies[0].alive,
                   "a player that touches nothing");
    ck_assert_that(within(enemies[0].body.box.x, 43.6, 1e-6) && within(lifts[0].box.x, 102, 1e-6),
                   "an enemy that has moved by 3.6, and a lift that has moved by 2");
    game.respawnIn = -0.01;
    enemies[0].alive = false;
    tryFrame(RIGHT, 0.1);
    ck_assert_that(game.coins == 1 && game.player.box.x > 46, "a player that lives again");
}
END_TEST

START_TEST(carries_its_riders_on_any_lift) {
    Vec2 velocity = anyVec(100);
    checkRide(velocity, anyWhole(1, 12) / 240.0);
}
END_TEST

START_TEST(keeps_the_laws_of_the_game__in_any_room) {
    anyRoom("##/=Boo^SC");
    for (int i = anyWhole(1, 3); i > 0; i--) {
        addEnemy(30 * i - 65, -70, i % 2 ? 1 : -1);
    }
    PlayerInput input = NOTHING;
    for (int frame = 0; frame < 24; frame++) {
        input = frame % 6 ? input : anyInput();
        checkFrameInRoom(input, 0.045);
    }
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("29-game");
    showCallsTo("moveCharacter dropThrough castRay findOverlaps advanceMovers", describeEngine);
    TCase *tests = tcase_create("buildWorld");
    tcase_add_test(tests, makes_a_coin_a_trigger__and_leaves_the_ground_solid);
    tcase_add_test(tests, gives_every_letter_its_part);
    tcase_add_test(tests, builds_a_world_that_knows_slopes__and_has_the_lifts_and_a_grid);
    tcase_add_property(tests, builds_any_level, 20);
    suite_add_tcase(suite, tests);

    tests = tcase_create("placePlayer");
    tcase_add_test(tests, stands_the_player_on_the_checkpoint);
    tcase_add_property(tests, keeps_nothing_from_the_last_life__wherever_the_checkpoint_is, 20);
    suite_add_tcase(suite, tests);

    tests = tcase_create("movePlayer");
    tcase_add_test(tests, gains_speed_a_little_at_a_time);
    tcase_add_test(tests, jumps_high_while_the_button_is_held__and_low_after_a_tap);
    tcase_add_test(tests, drops_through_a_plank_only_while_it_stands_and_down_is_held);
    tcase_add_test(tests, opens_the_door_that_it_meets__if_it_has_the_key);
    tcase_add_test(tests, finds_the_door_anywhere_among_its_contacts);
    tcase_add_test(tests, breaks_every_brick_that_its_head_meets__and_no_other);
    tcase_add_test(tests, dies_below_the_level__or_when_it_is_crushed);
    tcase_add_property(tests, steers_towards_the_wanted_speed__and_never_past_it, 60);
    tcase_add_property(tests, stays_out_of_walls__and_removes_only_what_it_touches__in_any_room,
                       16);
    suite_add_tcase(suite, tests);

    tests = tcase_create("touchTriggers");
    tcase_add_test(tests, collects_a_coin_once);
    tcase_add_test(tests, acts_on_the_key__on_spikes__on_a_spring_and_on_the_goal);
    tcase_add_test(tests, acts_on_every_trigger_that_it_overlaps);
    tcase_add_test(tests, takes_a_checkpoint_only_if_it_has_ground_below);
    tcase_add_property(tests, acts_on_any_mix_of_triggers, 60);
    suite_add_tcase(suite, tests);

    tests = tcase_create("moveEnemy");
    tcase_add_test(tests, turns_round_at_a_ledge__but_not_at_a_step_down);
    tcase_add_test(tests, falls__and_keeps_its_heading_in_the_air);
    tcase_add_test(tests, turns_round_at_a_wall_or_a_fence__but_not_at_a_coin);
    tcase_add_property(tests, patrols_the_whole_of_any_platform__and_never_leaves_it, 12);
    suite_add_tcase(suite, tests);

    tests = tcase_create("updateGame");
    tcase_add_test(tests, carries_the_player_and_an_enemy_on_a_lift);
    tcase_add_test(tests, touches_the_triggers_where_the_move_ends);
    tcase_add_test(tests, lets_a_falling_player_beat_an_enemy);
    tcase_add_test(tests, throws_the_player_as_a_spring_does__even_if_a_jump_has_just_started);
    tcase_add_test(tests, lets_an_enemy_beat_a_player_that_was_not_falling);
    tcase_add_test(tests, leaves_a_beaten_enemy_out_of_the_game);
    tcase_add_test(tests, keeps_a_dead_player_at_the_checkpoint__while_the_world_goes_on);
    tcase_add_property(tests, carries_its_riders_on_any_lift, 20);
    tcase_add_property(tests, keeps_the_laws_of_the_game__in_any_room, 10);
    suite_add_tcase(suite, tests);
    return suite;
}
