#include "scene.h"

#define GROUND 520.0
#define LEDGE 380.0

static void addCoin(Level *level, double x, double y) {
    addBox(level, (Box){x - 9, y - 9, 18, 18})->kind = PIECE_COIN;
}

static void build(Level *level) {
    level->bounds = (Box){0, 0, 960, 600};
    addBorder(level, 20);
    addBox(level, (Box){0, GROUND, 960, 60});
    addCoin(level, 150, 503);
    addCoin(level, 220, 458);
    addSign(level, 220, 546, "tap");
    addCoin(level, 290, 390);
    addSign(level, 290, 546, "hold");
    for (int i = 1; i <= 4; i++) {
        addBox(level, (Box){370, GROUND - 40 * i, 30, 40})->kind = PIECE_BRICK;
    }
    addSign(level, 385, 546, "bricks");

    /* Too far for a jump from the very edge: it takes one from just beyond it. */
    addBox(level, (Box){470, 450, 50, 70});
    addBox(level, (Box){560, LEDGE, 100, 16});
    addBox(level, (Box){822, LEDGE, 120, 16});
    addSign(level, 741, LEDGE + 8, "jump late");
    addCoin(level, 890, LEDGE - 17);
    addPolygon(level, (Vec2[]){{860, GROUND}, {940, GROUND - 60}, {940, GROUND}}, 3);
}

const Scene coinsScene = {
    .name = "coins",
    .advice =
        "Collect the coins. The ray goes through them, and you can break a brick that it hits.",
    .body = BODY_BOX,
    .bodySize = {22, 34},
    .start = {70, GROUND - 17, 0},
    .speed = 180,
    .isSideOn = true,
    .has = {[SWITCH_PLAIN_JUMP] = true},
    .steps = {1, 2, 5, 6, 7, 9, 11, 12, 15, 16, 17, 18, 19, 22, 23, 24},
    .keys = {{"Left Right, A D", "walk"},
             {"Space, Up, W", "jump: tap or hold"},
             {"Shift", "break a brick"}},
    .touch = {{"ShiftLeft", "break"}, {"Space", "jump"}},
    .build = build,
};
