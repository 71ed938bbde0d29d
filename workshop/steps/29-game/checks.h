/* For the suite: each function here sets up one kind of situation, and checks what comes of it. */
#ifndef GAME_CHECKS_H
#define GAME_CHECKS_H

#include "29-game/levels.h"

/* Bit i stands for walls[i]. */
static inline void assertRemoved(uint64_t which) {
    for (size_t i = 0; i < game.wallCount; i++) {
        bool goes = which >> i & 1;
        ck_assert_that(isRemoved(&walls[i]) == goes, "walls[%d], the '%s', %s", (int)i,
                       tagName(walls[i].tag), goes ? "to be removed" : "to be still there");
    }
}

static inline void assertDeaths(int deaths) {
    ck_assert_that(game.deaths == deaths && within(game.respawnIn, 0.6 * deaths, TOLERANCE),
                   "deaths %d, respawnIn %g", deaths, 0.6 * deaths);
}

static inline void assertThrown(double height) {
    double speed = sqrt(2000 * height);
    ck_assert_that(within(game.player.velocity.y, -speed, 1e-6),
                   "a velocity.y of %g, which rises by %g", -speed, height);
    ck_assert_that(!game.jumper.rising, "a jumper that is not `rising`, since this is no jump");
}

/* ---- buildWorld and placePlayer. ---- */

static inline void buildLevel(const char *tags, size_t liftCount) {
    game =
        (Game){.walls = walls, .wallCount = strlen(tags), .lifts = lifts, .liftCount = liftCount};
    called("buildWorld(game), with %d lifts, and walls with the tags \"", (int)liftCount);
    for (size_t i = 0; i < game.wallCount; i++) {
        walls[i] = block(TILE * (double)i, 0, TILE, TILE);
        walls[i].tag = (unsigned char)tags[i];
        calledMore("%s", tagName(tags[i]));
    }
    calledMore("\"");
    for (size_t i = 0; i < COUNT_OF(lifts); i++) {
        lifts[i] = block(60 * (double)i, -40, 48, 5);
    }
    walls[game.wallCount] = (Wall){.tag = '='};
    buildWorld(&game);
    ck_assert_that(!walls[game.wallCount].oneWay && !lifts[liftCount].oneWay,
                   "no change past the end of a list");
    for (size_t i = 0; i < liftCount; i++) {
        returned("lifts[%d] is not one-way", (int)i);
        ck_assert_that(lifts[i].oneWay, "every lift to be one-way");
    }
}

static inline void checkBuild(const char *tags, size_t liftCount) {
    buildLevel(tags, liftCount);
    for (size_t i = 0; tags[i]; i++) {
        Layers wanted = layersOf(tags[i]), got = walls[i].layers ? walls[i].layers : LAYER_SOLID;
        returned("walls[%d], the '%s': %s%s", (int)i, tagName(tags[i]), layersInWords(got),
                 walls[i].oneWay ? ", one-way" : "");
        ck_assert_that(got == wanted && walls[i].oneWay == (tags[i] == '='), "%s%s",
                       layersInWords(wanted), tags[i] == '=' ? ", one-way" : "");
    }
    returned("a world of %d walls, which meets: %s", (int)game.world.count,
             layersInWords(game.world.layers));
    ck_assert_that(game.world.count == strlen(tags) && game.world.layers <= LAYER_SOLID,
                   "a world of %d walls, which meets: LAYER_SOLID", (int)strlen(tags));
    freeGrid(&game.world);
}

static inline void checkPlace(Vec2 checkpoint) {
    newLevel();
    game.checkpoint = checkpoint;
    game.player = (Body){{1, 2, 3, 4}, {5, 6}};
    game.jumper.height = 1;
    game.jumper.sinceFloor = game.jumper.sincePress = 0;
    game.jumper.wasHeld = game.jumper.rising = true;
    game.onFloor = game.hasKey = true;
    game.coins = game.deaths = 2;
    game.respawnIn = 0.25;
    called("placePlayer(game), with the checkpoint at %v", checkpoint);
    drawPoint(AS_GUIDE, checkpoint, NULL);
    placePlayer(&game);
    returned("%b, velocity %v, onFloor %t", game.player.box, game.player.velocity, game.onFloor);
    Box box = {checkpoint.x - 5, checkpoint.y - 14, 10, 14};
    drawBox(AS_GOT, game.player.box, NULL);
    drawBox(AS_EXPECTED, box, NULL);
    ck_assert_box_eq(game.player.box, box);
    ck_assert_that(length(game.player.velocity) == 0 && !game.onFloor,
                   "velocity (0, 0), onFloor false");
    Jumper jumper = game.jumper;
    returned("a jumper with gravity %g and height %g", jumper.gravity, jumper.height);
    ck_assert_that(jumper.gravity == 1000 && jumper.height == 58 && jumper.tapHeight == 14.5 &&
                       !jumper.rising && !jumper.wasHeld && jumper.sinceFloor > 1 &&
                       jumper.sincePress > 1,
                   "a new jumper from makeJumper, with gravity 1000 and height 58");
    returnedGame();
    ck_assert_that(game.coins == 2 && game.deaths == 2 && game.respawnIn == 0.25 && game.hasKey,
                   "no change to coins, deaths, respawnIn or hasKey");
}

/* ---- movePlayer. ---- */

/* No jump starts, because a button that is down was held before. */
static inline void checkSteeringWith(PlayerInput input, bool onFloor, double from, double dt,
                                     double to) {
    newLevelWithGround();
    game.jumper.wasHeld = true;
    game.onFloor = onFloor;
    game.player.box.y -= onFloor ? 0 : 50;
    game.player.velocity.x = from;
    Vec2 start = cornerOf(game.player.box);
    tryMove(input, dt);
    Vec2 velocity = {to, onFloor ? 0 : 1000 * dt};
    Vec2 end = along(start, velocity, dt);
    drawBox(AS_EXPECTED, boxAt(game.player.box, end), NULL);
    ck_assert_that(withinVec(game.player.velocity, velocity, 1e-6) &&
                       withinVec(cornerOf(game.player.box), end, 1e-5) && game.onFloor == onFloor,
                   "player at %v, velocity %v, %s", end, velocity,
                   onFloor ? "onFloor" : "in the air");
}

static inline void checkSteering(bool onFloor, double from, double run, double dt, double to) {
    checkSteeringWith((PlayerInput){run, false, !onFloor}, onFloor, from, dt, to);
    checkSteeringWith((PlayerInput){run, true, onFloor}, onFloor, from, dt, to);
}

/* The button is held for this many frames. The jump must end on the ground again. */
static inline double heightOfJump(int framesHeld) {
    newLevelWithGround();
    double highest = 0;
    for (int frame = 0; frame < 50; frame++) {
        tryMove(frame < framesHeld ? JUMP : NOTHING, FRAME);
        highest = fmax(highest, -14.01 - game.player.box.y);
    }
    ck_assert_that(game.onFloor, "a player that is onFloor again, 50 frames after a jump");
    return highest;
}

/* The player flies up and to the right. It slides along each roof, and then meets a door. */
static inline void checkDoorAfterRoofs(int count) {
    static const Vec2 ROOFS[] = {{-10, -15}, {8, -15}, {11, -14.8}, {14, -14.4}, {17, -13.8}};
    newLevel();
    game.world.settings.iterations = 8;
    for (int i = 0; i < count; i++) {
        addWall('#', polygonWall(&ROOFS[i], 2));
    }
    addWall('D', block(16.5, -100, 16, 200));
    game.hasKey = true;
    game.player.velocity = vec(150, -300);
    tryMove(RIGHT, 0.2);
    assertRemoved(1U << count);
}

/* The player jumps from (x, -14), with its head 1 below the walls at y -15. */
static inline void checkHeadBump(double x, double speed, uint64_t removed) {
    game.player = (Body){{x, -14, 10, 14}, {0, speed}};
    tryMove(NOTHING, FRAME);
    assertRemoved(removed);
}

static inline void checkBricks(double x, double speed, uint64_t removed) {
    newLevel();
    addWall('B', block(-16, -31, 16, 16));
    addWall('B', block(0, -31, 16, 16));
    addWall('#', block(16, -31, 16, 16));
    addWall('B', block(32, -32.5, 16, 16));
    addWall('B', block(x - 16.01, -15, 16, 16));
    checkHeadBump(x, speed, removed);
}

/* The same move also meets a wall, and then a floor. */
static inline void checkBrickAmongOthers(void) {
    newLevel();
    addWall('B', block(-8, -31, 16, 16));
    addWall('#', block(5.01, -50, 16, 60));
    game.player.velocity = vec(60, -200);
    tryMove(RIGHT, FRAME);
    assertRemoved(1U << 0);
    newLevel();
    addWall('B', block(-8, -31, 16, 16));
    addWall('/', POLYGON({-15, 10}, {25, -10}, {25, 10}));
    game.onFloor = true;
    game.player.velocity.x = 150;
    tryMove(RIGHT, FRAME);
    assertRemoved(1U << 0);
}

static inline void checkCrush(Box lift, Vec2 velocity) {
    newLevelWithGround();
    addWall('#', block(5.01, -50, 16, 50));
    addLift(lift, velocity)->oneWay = false;
    tryMove(NOTHING, FRAME);
    assertDeaths(1);
}

static inline void checkFall(double bottom, int deaths) {
    newLevel();
    game.bottom = bottom;
    tryMove(NOTHING, FRAME);
    calledMore("\nthe level's bottom is at %g", bottom);
    assertDeaths(deaths);
}

static inline void assertOutsideWalls(Box box, const char *who) {
    for (size_t i = 0; i < game.wallCount; i++) {
        if (walls[i].layers == LAYER_SOLID && !walls[i].oneWay) {
            ck_assert_that(nearestFace(box, &walls[i]).gap > -1e-6, "%s to be outside walls[%d]",
                           who, (int)i);
        }
    }
}

static inline void checkMoveInRoom(PlayerInput input, double dt) {
    Box start = game.player.box;
    bool wasRemoved[MOST_THINGS] = {0};
    for (size_t i = 0; i < game.wallCount; i++) {
        wasRemoved[i] = isRemoved(&walls[i]);
    }
    tryMove(input, dt);
    Box box = game.player.box, path = sweptArea(start, travel(start, box), 5);
    assertOutsideWalls(box, "the player");
    assertDeaths(0);
    for (size_t i = 0; i < game.wallCount; i++) {
        Box wall = walls[i].box;
        bool mayGo = walls[i].tag == 'D'
                         ? game.hasKey && boxesMeet(path, wall)
                         : walls[i].tag == 'B' && within(wall.y + wall.h, box.y, 1.001) &&
                               boxesMeet(sweptArea(box, vec(0, -1), 0.001), wall);
        ck_assert_that(isRemoved(&walls[i]) == wasRemoved[i] || mayGo,
                       "no change to walls[%d], the '%s'", (int)i, tagName(walls[i].tag));
    }
}

static inline void checkDropWithJumpHeld(void) {
    newLevel();
    addWall('=', block(-20, 0, 40, 5));
    game.onFloor = game.jumper.wasHeld = true;
    tryMove((PlayerInput){.jump = true, .down = true}, FRAME);
    calledMore("\nthe jump button was held already, so no jump starts");
    ck_assert_that(!game.onFloor && game.player.box.y > -14, "a player that is falling through");
}

static inline void checkDoorUnderfoot(void) {
    newLevel();
    game.hasKey = game.onFloor = true;
    addWall('D', block(-8, 0, 16, 32));
    tryMove(NOTHING, FRAME);
    assertRemoved(1U << 0);
}

/* ---- touchTriggers. ---- */

/* The player overlaps all of these, and only just misses one more of each kind. */
static inline void checkTriggers(const char *tags, double speed, bool hasWon) {
    newLevel();
    uint64_t removed = 0;
    int coins = 3;
    for (int i = 0; tags[i]; i++) {
        addWall(tags[i], block(i - 12, -20 + i % 3 * 8, 8, 8));
        removed |= (uint64_t)(tags[i] == 'o' || tags[i] == 'K') << i;
        coins += tags[i] == 'o';
    }
    for (const char *tag = "oK^SF"; *tag; tag++) {
        addWall(*tag, block(5.5, -14, 8, 8));
    }
    game.coins = 3;
    game.won = hasWon;
    game.jumper.rising = true;
    game.player.velocity = vec(20, speed);
    tryTouch();
    bool hasKey = strchr(tags, 'K'), won = hasWon || strchr(tags, 'F');
    ck_assert_that(game.coins == coins && game.hasKey == hasKey && game.won == won,
                   "coins %d, hasKey %t, won %t", coins, hasKey, won);
    assertRemoved(removed);
    assertDeaths(strchr(tags, '^') && !hasWon);
    ck_assert_that(game.player.velocity.x == 20 && withinVec(game.checkpoint, vec(-100, -50), 0),
                   "no change to velocity.x or to the checkpoint");
    if (strchr(tags, 'S') && speed >= 0) {
        assertThrown(130);
    } else {
        ck_assert_that(game.player.velocity.y == speed && game.jumper.rising,
                       "no change to velocity.y or to the jumper");
    }
}

static inline void addWallOrLift(int tag, Box box) {
    if (tag == 'L') {
        addLift(box, vec(0, 0));
    } else {
        addWall(tag, boxWall(box));
    }
}

/* A narrow thing with this tag is `depth` below the middle of the flag. */
static inline void checkCheckpoint(int tag, double depth, bool counts) {
    newLevel();
    game.checkpoint = vec(100, -50);
    addWall('C', block(2, -44, 16, 48));
    addWallOrLift(tag, (Box){9.75, 4 + depth, 0.5, 5});
    tryTouch();
    returned("the checkpoint is at %v", game.checkpoint);
    Vec2 expected = counts ? vec(10, 4) : vec(100, -50);
    ck_assert_that(withinVec(game.checkpoint, expected, TOLERANCE), "the checkpoint %s at %v",
                   counts ? "to be" : "to be still", expected);
    assertRemoved(0);
}

/* ---- moveEnemy. ---- */

/* The enemy's floor ends at x 0, and its front comes to there in this frame. A wall that starts
 * there has more floor under it. Both ways round. */
static inline void checkEnemyMeets(int tag, Box box, bool turns) {
    for (int heading = 1; heading >= -1; heading -= 2) {
        Pose pose = {.mirrorX = heading < 0};
        newLevel();
        addWall('#', boxWall(poseBox(pose, (Box){-40, 0, box.y < 0 && box.x == 0 ? 80 : 40, 16})));
        addWallOrLift(tag, poseBox(pose, box));
        Enemy *enemy = addEnemy(heading > 0 ? -17.3 : 3.3, 0, heading);
        double start = enemy->body.box.x;
        tryEnemy(enemy, 0.1);
        double walked = (enemy->body.box.x - start) * heading;
        double expected = box.y < 0 && turns ? 3.29 + box.x : 3.6;
        ck_assert_that(within(walked, expected, 0.001) && within(enemy->body.box.y, -11.01, 0.001),
                       "at (%g, -11.01)", start + heading * expected);
        ck_assert_that(enemy->heading == (turns ? -heading : heading), "heading %d",
                       turns ? -heading : heading);
    }
}

static inline void checkEnemyFallsAgainstWall(void) {
    newLevel();
    addWall('#', block(14.2, -50, 16, 100));
    Enemy *enemy = addEnemy(0, 0, 1);
    enemy->body.velocity.y = 900;
    tryEnemy(enemy, 0.01);
    ck_assert_that(enemy->heading == -1 && within(enemy->body.velocity.y, 910, 1e-6),
                   "heading -1, and a velocity.y of 910");
}

static inline void checkEnemyOnSlope(void) {
    newLevel();
    addWall('/', POLYGON({-26, 30}, {54, -30}, {54, 30}));
    Enemy *enemy = addEnemy(0, 0, 1);
    tryEnemy(enemy, FRAME);
    ck_assert_that(enemy->heading == 1, "heading 1: a slope is not a ledge");
}

/* ---- updateGame. ---- */

static inline void checkRide(Vec2 velocity, double dt) {
    newLevel();
    addLift((Box){-300, 0, 48, 5}, vec(0, 0));
    const Wall *lift = addLift((Box){-20, 0, 100, 5}, velocity);
    const Enemy *enemy = addEnemy(30, 0, 1);
    game.onFloor = true;
    for (int frame = 1; frame <= 2; frame++) {
        tryFrame(NOTHING, dt);
        Vec2 moved = scale(velocity, frame * dt);
        returnedMore("\nlifts[1] at %v", cornerOf(lift->box));
        ck_assert_that(withinVec(cornerOf(lift->box), add(vec(-20, 0), moved), 1e-6),
                       "lifts[1] at %v", add(vec(-20, 0), moved));
        Vec2 player = add(vec(-5, -14.01), moved);
        ck_assert_that(withinVec(cornerOf(game.player.box), player, 0.001) && game.onFloor,
                       "player at %v, onFloor", player);
        Vec2 walker = add(vec(30 + 36 * frame * dt, -11.01), moved);
        ck_assert_that(withinVec(cornerOf(enemy->body.box), walker, 0.001), "enemies[0] at %v",
                       walker);
    }
}

/* The enemies walk into the player in this frame. A falling player also lands in it. */
static inline void checkMeeting(bool onFloor, double speed, size_t enemyCount, bool playerWins) {
    newLevelWithGround();
    game.onFloor = onFloor;
    game.player.box.y -= onFloor ? 0 : 0.1;
    game.player.velocity.y = speed;
    for (size_t i = 0; i < enemyCount; i++) {
        addEnemy(i % 2 ? -19.2 : 5.2, 0, i % 2 ? 1 : -1);
    }
    tryFrame(NOTHING, FRAME);
    for (size_t i = 0; i < enemyCount; i++) {
        ck_assert_that(enemies[i].alive != playerWins, "enemies[%d] to be %s", (int)i,
                       playerWins ? "not alive" : "alive");
    }
    assertDeaths(!playerWins);
    ck_assert_that(game.coins == 0, "still 0 coins");
    if (playerWins) {
        assertThrown(44);
    }
}

static inline void checkFrameInRoom(PlayerInput input, double dt) {
    Game before = game;
    bool wasAlive[COUNT_OF(enemies)] = {0};
    for (size_t i = 0; i < game.enemyCount; i++) {
        wasAlive[i] = enemies[i].alive;
    }
    tryFrame(input, dt);
    int coins = 0;
    for (size_t i = 0; i < game.wallCount; i++) {
        coins += walls[i].tag == 'o' && isRemoved(&walls[i]);
    }
    ck_assert_that(game.coins == coins, "%d coins: one for each that is removed", coins);
    if (before.respawnIn > 0) {
        return;
    }
    ck_assert_that(game.deaths - before.deaths == (game.respawnIn > 0),
                   "one more death if respawnIn was set, and otherwise none");
    assertOutsideWalls(game.player.box, "the player");
    for (size_t i = 0; i < game.enemyCount; i++) {
        bool meets = wasAlive[i] && overlaps(game.player.box, enemies[i].body.box);
        bool wasFalling = !before.onFloor && before.player.velocity.y > 0;
        ck_assert_that(!meets || !enemies[i].alive || game.respawnIn > 0,
                       "a loser, since the player overlaps enemies[%d]", (int)i);
        ck_assert_that(enemies[i].alive == wasAlive[i] || (meets && wasFalling),
                       "enemies[%d] to stay as alive as it was", (int)i);
    }
}

static inline void checkMeetingFromBelow(void) {
    newLevelWithGround();
    game.onFloor = false;
    game.player.box.y -= 5;
    game.player.velocity.y = 30;
    addEnemy(5.2, -12, -1);
    tryFrame(NOTHING, FRAME);
    ck_assert_that(!enemies[0].alive,
                   "enemies[0] to be not alive, though it is higher than the player");
}

#endif
