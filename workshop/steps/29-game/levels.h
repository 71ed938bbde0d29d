/* For the suite and the figures: small levels, and calls that are shown with their level. */
#ifndef GAME_LEVELS_H
#define GAME_LEVELS_H

#include "29-game/gameRules.h"
#include "kit/shapes/slants.h"

#define FRAME (1.0 / 60)

enum { MOST_THINGS = 48 };

static const PlayerInput NOTHING = {0, false, false}, RIGHT = {1, false, false},
                         JUMP = {0, true, false}, DOWN = {0, false, true};

/* The level that is being played. newLevel empties it. */
static Game game;
static Wall walls[MOST_THINGS], lifts[MOST_THINGS];
static Enemy enemies[MOST_THINGS];

static inline Layers layersOf(int tag) {
    return strchr("oK", tag) ? TRIGGERS : strchr("^SCF", tag) ? TRIGGERS | FENCES : LAYER_SOLID;
}

/* The player's feet are one skin above (0, 0). Nothing here calls the step's own functions. */
static inline void newLevel(void) {
    layerNames[1] = "TRIGGERS";
    layerNames[2] = "FENCES";
    game = (Game){.walls = walls, .lifts = lifts, .enemies = enemies, .bottom = 1e4};
    game.checkpoint = vec(-100, -50);
    game.world = withMovers(levelOf(walls, 0), lifts, 0);
    game.player.box = (Box){-5, -14.01, 10, 14};
    game.jumper = makeJumper(1000, 58);
}

static inline Wall *addWall(int tag, Wall wall) {
    wall.tag = tag;
    wall.layers = layersOf(tag);
    wall.oneWay = tag == '=';
    walls[game.wallCount] = wall;
    game.world.count = ++game.wallCount;
    return &walls[game.wallCount - 1];
}

/* A new level in which the player stands on ground whose top is at y 0. */
static inline void newLevelWithGround(void) {
    newLevel();
    addWall('#', block(-200, 0, 400, 16));
    game.onFloor = true;
}

static inline Wall *addLift(Box box, Vec2 velocity) {
    lifts[game.liftCount] = asOneWay(movingAt(boxWall(box), velocity));
    game.world.moverCount = ++game.liftCount;
    return &lifts[game.liftCount - 1];
}

/* Its left side is at x, and its feet are one skin above y. */
static inline Enemy *addEnemy(double x, double y, double heading) {
    enemies[game.enemyCount] = (Enemy){{{x, y - 11.01, 14, 11}, {0, 0}}, heading, true};
    return &enemies[game.enemyCount++];
}

static inline bool isRemoved(const Wall *wall) {
    return wall->layers & LAYER_OFF;
}

static inline void drawLevel(void) {
    for (size_t i = 0; i < game.wallCount + game.liftCount; i++) {
        const Wall *wall = i < game.wallCount ? &walls[i] : &lifts[i - game.wallCount];
        if (!isRemoved(wall)) {
            drawWall(wall->layers & TRIGGERS ? AS_GUIDE
                     : wall->oneWay          ? AS_OTHER
                                             : AS_WALL,
                     wall, NULL);
        }
    }
}

static inline const char *tagName(int tag) {
    static char names[128][2];
    names[tag & 127][0] = (char)tag;
    return names[tag & 127];
}

/* After called(): the walls near a body, and the lifts. */
static inline void showLevel(Box near) {
    int shown = 0;
    for (size_t i = 0; i < game.wallCount; i++) {
        if (boxesMeet(sweptArea(near, vec(0, 0), 20), walls[i].box) && shown++ < 6) {
            calledMore("\nwalls[%d] = '%s' ", (int)i, tagName(walls[i].tag));
            tellWall(&walls[i]);
            calledMore(isRemoved(&walls[i]) ? ", removed" : "");
        }
    }
    tellWalls("lifts", lifts, game.liftCount);
    drawLevel();
    drawBox(AS_START, near, NULL);
}

static inline void showGame(void) {
    calledMore("\nplayer at %b, velocity %v, %s%s%s", game.player.box, game.player.velocity,
               game.onFloor ? "onFloor" : "in the air", game.hasKey ? ", hasKey" : "",
               game.won ? ", won" : "");
    if (game.coins > 0) {
        calledMore(", coins %d", game.coins);
    }
    if (game.respawnIn > 0) {
        calledMore("\nrespawnIn %g, checkpoint at %v", game.respawnIn, game.checkpoint);
    }
    showLevel(game.player.box);
}

static inline void returnedGame(void) {
    returned("player at %v, velocity %v, %s\ncoins %d, deaths %d, respawnIn %g%s%s",
             cornerOf(game.player.box), game.player.velocity,
             game.onFloor ? "onFloor" : "in the air", game.coins, game.deaths, game.respawnIn,
             game.hasKey ? ", hasKey" : "", game.won ? ", won" : "");
    for (size_t i = 0, shown = 0; i < game.wallCount && shown < 4; i++) {
        if (isRemoved(&walls[i])) {
            returnedMore(shown++ ? ", walls[%d]" : "\nremoved: walls[%d]", (int)i);
        }
    }
    drawBox(AS_GOT, game.player.box, NULL);
}

static inline void tryMove(PlayerInput input, double dt) {
    called("movePlayer(run = %g, jump = %t, down = %t, dt = %g)", input.run, input.jump, input.down,
           dt);
    showGame();
    movePlayer(&game, input, dt);
    returnedGame();
}

static inline void tryTouch(void) {
    called("touchTriggers(game)");
    showGame();
    touchTriggers(&game);
    returnedGame();
}

static inline void tryEnemy(Enemy *enemy, double dt) {
    called("moveEnemy(box = %b, velocity = %v, heading = %g, dt = %g)", enemy->body.box,
           enemy->body.velocity, enemy->heading, dt);
    showLevel(enemy->body.box);
    moveEnemy(&game.world, enemy, dt);
    returned("at %v, velocity %v, heading %g", cornerOf(enemy->body.box), enemy->body.velocity,
             enemy->heading);
    drawBox(AS_GOT, enemy->body.box, NULL);
}

static inline void tryFrame(PlayerInput input, double dt) {
    called("updateGame(run = %g, jump = %t, down = %t, dt = %g)", input.run, input.jump, input.down,
           dt);
    showGame();
    for (size_t i = 0; i < game.enemyCount && i < 3; i++) {
        calledMore("\nenemies[%d] at %b, heading %g%s", (int)i, enemies[i].body.box,
                   enemies[i].heading, enemies[i].alive ? "" : ", not alive");
        drawBox(AS_OTHER, enemies[i].body.box, "enemy");
    }
    updateGame(&game, input, dt);
    returnedGame();
    for (size_t i = 0; i < game.enemyCount && i < 3; i++) {
        returnedMore("\nenemies[%d] at %v%s", (int)i, cornerOf(enemies[i].body.box),
                     enemies[i].alive ? "" : ", not alive");
    }
    for (size_t i = 0; i < game.liftCount && i < 3; i++) {
        returnedMore("\nlifts[%d] at %v", (int)i, cornerOf(lifts[i].box));
    }
}

/* A closed room of 8 by 4 tiles around the player, with these letters here and there in it. */
static inline void anyRoom(const char *letters) {
    static Vec2 corners[MOST_THINGS][3];
    newLevelWithGround();
    addWall('#', block(-72, -200, 16, 200));
    addWall('#', block(72, -200, 16, 200));
    for (int row = 0; row < 4; row++) {
        for (int column = -3; column <= 4; column++) {
            int pick = anyWhole(-(int)strlen(letters), (int)strlen(letters) - 1);
            double x = column * TILE - 8, y = -(row + 1) * TILE;
            if (pick <= 0 || (row == 0 && column == 0)) {
                continue;
            }
            Vec2 *slope = corners[game.wallCount];
            slope[0] = vec(x, y + TILE);
            slope[1] = vec(x + TILE, y + TILE);
            slope[2] = vec(x + TILE, y);
            char tag = letters[pick];
            addWall(tag,
                    tag == '/' ? polygonWall(slope, 3) : block(x, y, TILE, tag == '=' ? 5 : TILE));
        }
    }
}

static inline PlayerInput anyInput(void) {
    PlayerInput input = {.run = anyWhole(-2, 2) / 2.0};
    input.jump = anyBool();
    input.down = anyWhole(0, 3) == 3;
    return input;
}

#endif
