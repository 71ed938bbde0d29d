/* A character on ground that stands still, with the default settings. */
#include "game.h"

static void underARoof(void) {
    const Vec2 roof[] = {{0, 0}, {1000, 0}, {1000, 250}};
    Wall walls[] = {polygonWall(roof, 3)};
    World world = WORLD_OF(walls);
    Move move = runFor(&world, (Move){.body = {{30, 10.5, 10, 16}, {0, -100}}}, 120, 60);
    claimNear("a run along a sloped roof does not slow a fall", move.body.box.y - 10.5, 490, 15);
}

static void inAV(void) {
    const Vec2 sides[] = {{-50, 0}, {0, 100}, {50, 0}};
    Wall walls[] = {polygonWall(sides, 2), polygonWall(sides + 1, 2)};
    World world = WORLD_OF(walls);
    for (int run = -120; run <= 120; run += 120) {
        Move move = runFor(&world, standingAt(-8, 40), run, 90);
        claim("a body at rest between two steep slopes is onFloor", move.onFloor);
        double bottom = move.body.box.y;
        move.body.velocity.y = -300;
        claim("and jumps out", runFor(&world, move, run, 15).body.box.y < bottom - 35);
    }
}

static void inTightSpots(void) {
    Wall doorway[] = {block(-100, 32, 200, 16), block(0, 0, 100, 16)};
    World world = WORLD_OF(doorway);
    Move square = {.body.box = {-50, 0, 16, 16}};
    Move move = runFor(&world, runFor(&world, square, 0, 30), 100, 60);
    claimNear("a body enters a doorway of its own height", move.body.box.x, 50, 0.1);
    doorway[1].box.h = 16.001;
    claimNear("but not a lower one", runFor(&world, square, 100, 60).body.box.x, -16.01, 1e-9);

    Wall shaft[] = {block(-100, 16, 100, 50), block(16, -50, 16, 200), block(-99, -60, 99, 50)};
    world = WORLD_OF(shaft);
    move = runFor(&world, square, 100, 60);
    claim("it falls down a shaft of its own width", move.body.box.y > 50);
    shaft[0].box.w = 116;
    move = runFor(&world, square, 100, 60);
    move.body.velocity.y = -300;
    claim("and jumps up one", runFor(&world, move, 100, 15).body.box.y < -35);

    Wall sill[] = {block(-100, 0, 200, 9), block(0, -1, 50, 1), block(0, -40, 50, 22)};
    world = WORLD_OF(sill);
    move = runFor(&world, standingAt(-20, 0), 40, 60);
    claimNear("it steps onto a sill under a low lintel", move.body.box.x, 20, 0.1);

    const Vec2 bevelled[] = {{0, 0}, {2, -3.5}, {50, -3.5}, {50, 0}};
    Wall kerb[] = {block(-100, 0, 200, 9), polygonWall(bevelled, 4)};
    world = WORLD_OF(kerb);
    move = runFor(&world, standingAt(-20, 0), 20, 60);
    claimNear("it climbs a bevelled kerb, however slowly it walks", move.body.box.x, 0, 2);
}

static void onASlope(void) {
    const Vec2 slope[] = {{-2000, 2000}, {2000, -2000}};
    Wall walls[] = {polygonWall(slope, 2)};
    World world = WORLD_OF(walls);
    Move start = runFor(&world, standingAt(-10, 0), 0, 5);
    for (int run = -100; run <= 100; run += 200) {
        Box end = runFor(&world, start, run, 60).body.box;
        claimNear("a walk on 45 degrees keeps its speed", length(travel(start.body.box, end)), 100,
                  0.1);
    }
    Move move = runFor(&world, start, 300, 10);
    move.body.velocity.y = -300;
    double height = 0;
    for (int i = 0; i < 20; i++) {
        move = frameOf(&world, move, 300, FRAME);
        height = fmax(height, -move.body.box.x - 10 - move.body.box.y - 16);
    }
    claim("a jump while running up it clears it by the body's height", height > 16);

    int inTheAir = 0;
    move = start;
    for (int i = 0; i < 60; i++) {
        move = frameOf(&world, move, -300, 1.0 / 30);
        inTheAir += !move.onFloor;
    }
    claimNear("a run down it at 30 frames a second never leaves it", inTheAir, 0, 0);
}

static void onStairs(void) {
    Wall stairs[60];
    for (int i = 0; i < 60; i++) {
        stairs[i] = block(4 * i, -4 * i, 4, 300);
    }
    World world = WORLD_OF(stairs);
    Move move = standingAt(-7, 0);
    for (int i = 0; i < 20; i++) {
        move = frameOf(&world, move, 150, 1.0 / 20);
    }
    claimNear("stairs at 20 frames a second cost no speed", move.body.box.x + 7, 150, 0.01);
    claim("and are no wall", !move.onWall && move.body.velocity.x == 150);
}

static void inMetres(void) {
    Wall walls[] = {block(-9, 0, 20, 1), block(2, -3.5, 5, 3.5), block(-50, 6, 99, 1),
                    block(1, -0.2, 1, 0.2)};
    World world = WORLD_OF(walls);
    Body body = {.box = {0, -1.81, 0.6, 1.8}};
    for (int i = 0; i < 120; i++) {
        body.velocity = (Vec2){2, body.velocity.y + 9.8 * FRAME};
        body = moveCharacter(&world, body, FRAME).body;
    }
    claimNear("in metres, a body climbs a stair and stops at a house", body.box.x, 1.39, 1e-9);
    body = (Body){{-9.59, -1.81, 0.6, 1.8}, {-2, 0.1}};
    claim("and is not snapped down a cliff", moveCharacter(&world, body, FRAME).body.box.y < 0);
}

static void overAHole(void) {
    Wall hole[] = {block(-100, 0, 100, 50), block(10, 0, 100, 50)};
    World world = WORLD_OF(hole);
    claim("a body at rest a little off centre drops into a hole of its own width",
          runFor(&world, standingAt(0.005, 0), 0, 20).body.box.y > 0);
    world.count = 1;
    claim("but it can stand on the very edge of a ledge",
          runFor(&world, standingAt(-0.005, 0), 0, 20).onFloor);

    Wall doorway[] = {block(-100, 0, 200, 9), block(0, -2, 50, 2), block(0, -40, 50, 22)};
    world = WORLD_OF(doorway);
    claimNear("it enters a doorway of its own height above a sill",
              runFor(&world, standingAt(-20, 0), 40, 60).body.box.x, 20, 0.1);
}

/* The tallest wall that a body of this height walks up, to a twentieth. */
static double highestStepOf(double height) {
    for (int twentieths = 1;; twentieths++) {
        Wall walls[] = {block(-100, 0, 200, 9), block(12, -twentieths / 20.0, 50, 9)};
        World world = WORLD_OF(walls);
        Move move = {.body.box = {0, -height - 0.01, 10, height}};
        if (runFor(&world, move, 60, 5).body.box.x < 4) {
            return (twentieths - 1) / 20.0;
        }
    }
}

static void ofAnyHeight(void) {
    claimNear("a body 4 tall steps only 1", highestStepOf(4), 1, 1e-9);
    claimNear("one 8 tall steps the whole stepHeight", highestStepOf(8), 4, 1e-9);
    double steepest = 0;
    for (int tenths = 30; tenths < 90; tenths++) {
        double change = highestStepOf((tenths + 1) / 10.0) - highestStepOf(tenths / 10.0);
        steepest = fmax(steepest, fabs(change));
    }
    claimNear("and a tenth more height never changes the step much", steepest, 0, 0.16);
}

/* Whether a drop goes through a one-way slope of 0.5, made of pieces of this width. */
static bool dropsThroughSlope(double width, double x, double run) {
    enum { PIECES = 40 };
    static Vec2 corners[PIECES][3];
    Wall walls[PIECES];
    for (int i = 0; i < PIECES; i++) {
        double left = (i - 20) * width;
        corners[i][0] = (Vec2){left, left / 2};
        corners[i][1] = (Vec2){left + width, (left + width) / 2};
        corners[i][2] = (Vec2){left, (left + width) / 2};
        walls[i] = polygonWall(corners[i], 3);
        walls[i].oneWay = true;
    }
    World world = WORLD_OF(walls);
    Move move = runFor(&world, standingAt(x, x / 2 - 0.1), 0, 5);
    bool stood = move.onFloor;
    move.body.box = dropThrough(&world, move.body.box);
    move = runFor(&world, move, run, 30);
    return stood && move.body.box.y > move.body.box.x / 2 + 30;
}

static void onOneWays(void) {
    claim("a drop goes through a one-way slope, in a run down it", dropsThroughSlope(1000, 5, 60));
    int drops = 0;
    for (int x = 0; x < 16; x++) {
        for (int run = -120; run <= 120; run += 60) {
            drops += dropsThroughSlope(16, x, run);
        }
    }
    claimNear("also if the slope is made of tiles, anywhere and at any speed", drops, 80, 0);

    const Vec2 slope[] = {{100, 0}, {200, 17.6}};
    Wall walls[] = {block(-50, 0, 100, 4), polygonWall(slope, 2)};
    walls[0].oneWay = true;
    World world = WORLD_OF(walls);
    World level = withPlatformRules(&world);
    for (int x = 0; x <= 150; x += 150) {
        Move item = {.body.box = {x, -30, 4, 4}};
        for (int i = 0; i < 60; i++) {
            item.body.velocity.y += 980 * FRAME;
            item = moveOnSlopes(&level, item.body, FRAME);
        }
        claim("a dropped item rests on a plank, and on a gentle slope",
              item.onFloor && item.body.box.x == x);
    }
}

static void overASeam(void) {
    const Vec2 upper[] = {{0, 0}, {20, 20}, {0, 20}}, lower[] = {{20, 20}, {40, 40}, {20, 40}};
    const Wall walls[] = {polygonWall(upper, 3), polygonWall(lower, 3)};
    World world = WORLD_OF(walls);
    double furthest = 0;
    for (int i = -20; i <= 20; i++) {
        double x = 20 + i * 0.0005;
        Move start = {.body.box = {x, x - 16 - 0.01 * sqrt(2), 10, 16}};
        furthest = fmax(furthest, frameOf(&world, start, 240, FRAME).body.box.x - x);
    }
    claimNear("a walk down a slope is no faster from the seam of two tiles", furthest, 4 / sqrt(2),
              0.01);
}

int main(void) {
    underARoof();
    inAV();
    inTightSpots();
    onASlope();
    onStairs();
    inMetres();
    overAHole();
    ofAnyHeight();
    onOneWays();
    overASeam();
    return 0;
}
