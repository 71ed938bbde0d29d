#include "scene.h"

#define GROUND 520.0

static void build(Level *level) {
    level->bounds = (Box){0, 0, 960, 600};
    addBorder(level, 20);
    addBox(level, (Box){0, GROUND, 520, 60});
    addPolygon(level, (Vec2[]){{100, GROUND}, {200, GROUND - 90}, {300, GROUND}}, 3);
    addSign(level, 200, 546, "crest");

    /* Both sides are too steep to be floors. */
    addPolygon(level, (Vec2[]){{370, GROUND}, {370, 440}, {420, GROUND}}, 3)->kind = PIECE_SHADED;
    addPolygon(level, (Vec2[]){{420, GROUND}, {470, 440}, {470, GROUND}}, 3)->kind = PIECE_SHADED;
    addSign(level, 420, 546, "V");

    addBox(level, (Box){470, 440, 50, 80});
    level->platforms[level->platformCount++] =
        (MovingPlatform){{520, 440, 90, 8}, true, {150, 0}, 250};
    addSign(level, 700, 490, "jump while you ride");
    for (int i = 0; i < 6; i++) {
        addBox(level, (Box){520, GROUND + 10.0 * i, 18.0 * (i + 1), 10});
    }
    addBox(level, (Box){880, 500, 60, 80});
}

const Scene terrainScene = {
    .name = "terrain",
    .advice = "Run over the crest, rest in the V, and jump while you ride. Compare with step 19.",
    .body = BODY_BOX,
    .bodySize = {22, 34},
    .start = {55, GROUND - 17, 0},
    .speed = 240,
    .isSideOn = true,
    .has = {[SWITCH_SIMPLE_CONTROLLER] = true},
    .steps = {1, 2, 5, 6, 7, 9, 11, 12, 15, 16, 17, 18, 19, 22, 26, 27, 28},
    .keys = {{"Left Right, A D", "walk"}, {"Space, Up, W", "jump"}, {"Down, S", "drop through"}},
    .touch = {{"Down", "drop"}, {"Space", "jump"}},
    .build = build,
};
