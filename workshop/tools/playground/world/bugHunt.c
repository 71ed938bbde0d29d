/* One scene for each controller of step 30, in which its player's complaint can be seen. */
#include "scene.h"

#define FILE_STEP "30-bug-hunt"

static void addRoom(Level *level, double floor) {
    level->bounds = (Box){-16, -50, 352, 230};
    addBorder(level, 16);
    addBox(level, (Box){0, floor, 320, 164 - floor});
}

static void buildHopper(Level *level) {
    addRoom(level, 100);
    addBox(level, (Box){60, 56, 70, 12});
    addBox(level, (Box){170, 70, 40, 30});
    addBox(level, (Box){250, 40, 30, 60});
    addSign(level, 95, 112, "low roof");
    addSign(level, 190, 112, "ledge");
}

static void buildCrawler(Level *level) {
    addRoom(level, 100);
    addBox(level, (Box){70, 40, 80, 44});
    addBox(level, (Box){190, 82, 50, 3})->kind = PIECE_ONE_WAY;
    addSign(level, 110, 112, "tunnel");
    addSign(level, 215, 112, "plank");
}

static void buildRider(Level *level) {
    addRoom(level, 140);
    addBox(level, (Box){0, 60, 40, 80});
    addBox(level, (Box){280, 90, 40, 50});
    Point track = pointAt(200, 30);
    level->platforms[level->platformCount++] =
        (MovingPlatform){{40, 60, 40, 6}, true, flat(times(unit(track), 170)), sizeOf(track)};
}

const Scene hopperScene = {
    .name = "hopper",
    .advice = "Jump under the low roof. Then wait on the ledge, and walk off it.",
    .bodySize = {10, 14},
    .start = {25, 93, 0},
    .speed = 120,
    .isSideOn = true,
    .steps = {1, 2, 5, 6, 7, 8, 9, 10, 30},
    .stepThatRunsUnchanged = FILE_STEP,
    .keys = {{"Left Right, A D", "run"}, {"Space, Up, W", "jump"}},
    .touch = {{"Space", "jump"}},
    .build = buildHopper,
};

const Scene crawlerScene = {
    .name = "crawler",
    .advice = "Crouch, go into the tunnel, and then stop crouching.",
    .bodySize = {10, 24},
    .start = {25, 88, 0},
    .speed = 60,
    .isSideOn = true,
    .steps = {1, 2, 5, 6, 7, 9, 11, 12, 15, 16, 17, 18, 19, 30},
    .stepThatRunsUnchanged = FILE_STEP,
    .keys = {{"Left Right, A D", "run"}, {"Down, S", "crouch"}},
    .touch = {{"Down", "crouch"}},
    .build = buildCrawler,
};

const Scene riderScene = {
    .name = "rider",
    .advice = "Stand still, and watch what happens when the platform changes direction.",
    .bodySize = {10, 14},
    .start = {60, 53, 0},
    .speed = 60,
    .isSideOn = true,
    .steps = {1, 2, 5, 6, 7, 9, 11, 12, 15, 16, 17, 18, 19, 26, 27, 28, 30},
    .stepThatRunsUnchanged = FILE_STEP,
    .keys = {{"Left Right, A D", "run"}},
    .build = buildRider,
};
