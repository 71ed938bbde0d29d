#include "art.h"

#include "effects.h"
#include "paint.h"
#include "scenery.h"

#include <stdio.h>

/* The tiles 1 to 9, which have no meaning until the rules give them one. */
static const Colour SPARE_COLOURS[] = {0xaee6ffff, 0x8f5740ff, 0xff8fb1ff, 0xb6f05aff, 0xff9a3dff,
                                       0xa98bffff, 0x4d8fd6ff, 0xfff3d6ff, 0x8d86b3ff};

static const Game *const game = &session.game;

static struct {
    double seconds;
    Vec2 camera;
    Wobble wobble;
} art;

/* A little ahead of the player, and never past the sides or the bottom of the level. */
static Vec2 cameraTarget(void) {
    double x = game->player.box.x + 0.45 * game->player.velocity.x - SCREEN_WIDTH / 2.0;
    double y = game->player.box.y + 0.1 * game->player.velocity.y - SCREEN_HEIGHT * 0.58;
    return (Vec2){fmax(0, fmin(x, session.level.columns * TILE - SCREEN_WIDTH)),
                  fmin(y, session.level.rows * TILE - SCREEN_HEIGHT)};
}

void startArt(void) {
    art.camera = cameraTarget();
    startEffects(game);
}

static void drawCoin(double x, double y, double turn) {
    double half = 0.8 + 3.7 * fabs(cos(turn));
    paintOval(x, y, half + 1.2, 5.7, 0x7a3f2bff);
    paintOval(x, y, half + 0.5, 5, DARK_GOLD);
    paintOval(x - 0.3, y - 0.3, half - 0.3, 4.3, GOLD);
    paintBox(x - half / 5, y - 2.5, half / 2.5, 4.5, CREAM);
}

static void drawKey(double x, double y, Colour hole) {
    paintBox(x - 2, y - 1, 10, 2.5, GOLD);
    paintBox(x + 3, y, 1.5, 4.5, GOLD);
    paintBox(x + 6, y, 2, 4.5, GOLD);
    paintOval(x - 4, y, 4.2, 4.2, GOLD);
    paintOval(x - 4, y, 1.8, 1.8, hole);
}

static void drawFlag(double x, double foot, double height, Colour colour) {
    paintBox(x - 1, foot - height, 2, height, STEEL);
    paintOval(x, foot - height - 1, 2.2, 2.2, GOLD);
    for (int i = 0; i < 8; i++) {
        double strip = height / 18, wave = sin(6 * art.seconds - 0.7 * i) * i * 0.25;
        paintBox(x + 1 + i * strip, foot - height + 2 + wave + i * height / 60, strip + 0.3,
                 height * (0.3 - i / 30.0), colour);
    }
}

static void drawThing(const Wall *thing) {
    Box box = thing->box;
    double x = box.x + box.w / 2, y = box.y + box.h / 2, foot = box.y + box.h;
    double bob = 1.5 * sin(3 * art.seconds + x / 20);
    bool isCheckpoint = length(sub(game->checkpoint, (Vec2){x, foot})) < 1;
    switch (thing->tag) {
    case 'o':
        drawCoin(x, y + bob, 3 * art.seconds + x / 30);
        break;
    case 'K':
        paintOval(x, y + bob, 13 + bob, 13 + bob, 0xffd44730);
        drawKey(x, y + bob, INK);
        break;
    case '^':
        for (int i = -1; i <= 1; i++) {
            paintTriangle((Vec2){x + 5.3 * i - 2.7, foot}, (Vec2){x + 5.3 * i + 2.7, foot},
                          (Vec2){x + 5.3 * i, foot - 9}, STEEL);
        }
        break;
    case 'S':
        paintBox(x - 4, foot - 2, 8, 1.5, STEEL);
        paintBox(x - 4, foot - 4.5, 8, 1.5, STEEL);
        paintRounded(x - 8, foot - 9.5, 16, 4.5, 2, RED);
        break;
    case 'B':
        paintBox(box.x, box.y, TILE, TILE, 0x6e3b47ff);
        paintBox(box.x + 0.5, box.y + 0.5, TILE - 1, 7, BRICK);
        paintBox(box.x + 0.5, y + 0.5, 7, 7, BRICK);
        paintBox(x + 0.5, y + 0.5, 7, 7, BRICK);
        break;
    case 'D':
        paintBox(box.x, box.y, TILE, box.h, DARK_GOLD);
        paintBox(box.x + 1.5, box.y + 1, TILE - 3, box.h - 2, GOLD);
        paintOval(x, y - 1.5, 2.3, 2.3, INK);
        paintBox(x - 1, y, 2, 4.5, INK);
        break;
    case 'C':
        drawFlag(x, foot, fmin(28, box.h - 4), isCheckpoint ? SLIME : 0x8d86b3ff);
        break;
    case 'F':
        drawFlag(x, foot, box.h - 4, RED);
        break;
    case 'L':
        paintRounded(box.x, box.y, box.w, 6, 2, 0x4d8fd6ff);
        paintBox(box.x + 2, box.y, box.w - 4, 2, 0xaee6ffff);
        break;
    default:
        if (thing->tag >= '1' && thing->tag <= '9') {
            Colour colour = SPARE_COLOURS[thing->tag - '1'];
            paintBox(box.x, box.y, box.w + 0.5, box.h + 0.5, blend(colour, INK, 0.25));
            paintBox(box.x + 0.5, box.y, box.w - 1, box.h - 3, colour);
        }
    }
}

static void drawEnemy(const Enemy *enemy) {
    Box box = enemy->body.box;
    double squish = sin(box.x * 0.5), x = box.x + box.w / 2, top = box.y - 1 + squish;
    paintRounded(box.x - 1 - squish / 2, top, box.w + 2 + squish, box.y + box.h - top, 5, SLIME);
    paintBox(box.x - 1 - squish / 2, box.y + box.h - 4, box.w + 2 + squish, 4, 0x6fbf3fff);
    for (int side = -1; side <= 1; side += 2) {
        double eye = x + 2 * enemy->heading + 2.8 * side;
        paintOval(eye, top + 5, 1.3, 1.7, INK);
        paintTriangle((Vec2){eye + 2 * side, top + 1.5}, (Vec2){eye - 2 * side, top + 3.5},
                      (Vec2){eye + 2 * side, top + 2.8}, INK);
    }
}

static void drawPlayer(void) {
    Box box = game->player.box;
    double x = box.x + box.w / 2, foot = box.y + box.h;
    double height = 14 * (1 + art.wobble.stretch), width = 12 * (1 - 0.7 * art.wobble.stretch);
    double top = foot - 1.5 - height, speed = game->player.velocity.x / 150;

    Contact below = castRay(&game->world, (Vec2){x, foot - 1}, (Vec2){0, 100});
    if (below.hit && below.normal.x == 0) {
        paintOval(x, foot + 100 * below.time, 7 - 5 * below.time, 1.5, 0x1b143660);
    }
    double stride = game->onFloor ? 2.5 * speed * sin(22 * art.seconds) : session.facing;
    paintRounded(x - 4.5 + stride, foot - 3, 4, 3, 1, INK);
    paintRounded(x + 0.5 - stride, foot - 3, 4, 3, 1, INK);

    double neck = top + height * 0.6, flutter = 1.5 * sin(16 * art.seconds) * speed;
    Vec2 tail = {x - session.facing * 8 - 7 * speed,
                 neck + 5 - 4 * fabs(speed) + flutter - game->player.velocity.y / 70};
    paintQuad((Vec2){x, neck - 0.5}, tail, (Vec2){tail.x, tail.y + 3}, (Vec2){x, neck + 3}, RED);
    paintRounded(x - width / 2 - 0.7, top - 0.7, width + 1.4, height + 1.4, 4, INK);
    paintRounded(x - width / 2, top, width, height, 3.5, CREAM);
    paintBox(x - width / 2 - 0.3, neck, width + 0.6, 2.6, RED);

    double open = fmod(art.seconds, 3) < 0.1 ? 0.4 : 1.8;
    paintOval(x + session.facing * 1.7 - 2.1, top + height * 0.33, 1, open, INK);
    paintOval(x + session.facing * 1.7 + 2.1, top + height * 0.33, 1, open, INK);
}

static void drawScore(void) {
    char coins[40], time[40], line[120];
    int tenths = (int)(session.seconds * 10);
    snprintf(coins, sizeof coins, "%d/%d", game->coins, session.level.coinCount);
    snprintf(time, sizeof time, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    lookFrom((Vec2){0, 0});
    paintRounded(6, 6, game->hasKey ? 92 : 68, 17, 6, 0x1b143690);
    drawCoin(17, 14.5, 0);
    paintText(47, 14.5, 7, CREAM, coins);
    if (game->hasKey) {
        drawKey(85, 14, INK);
    }
    paintRounded(SCREEN_WIDTH - 58, 6, 52, 17, 6, 0x1b143690);
    paintText(SCREEN_WIDTH - 32, 14.5, 7, CREAM, time);
    if (game->won) {
        double middle = SCREEN_WIDTH / 2.0;
        paintRounded(middle - 130, 40, 260, 84, 10, 0x1b1436d0);
        paintText(middle, 62, 14, GOLD,
                  game->coins == session.level.coinCount ? "Every coin!" : "You made it!");
        snprintf(line, sizeof line, "Time %s   Coins %s   Falls %d", time, coins, game->deaths);
        paintText(middle, 88, 7, CREAM, line);
        paintText(middle, 108, 7, STEEL, "Restart (R) to play again");
    }
}

void drawGame(void) {
    art.seconds += DT;
    art.wobble = updateEffects(game);
    art.camera = add(art.camera, scale(sub(cameraTarget(), art.camera), 0.08));
    Vec2 camera = {art.camera.x + art.wobble.shake * sin(70 * art.seconds),
                   art.camera.y - art.wobble.shake * fabs(cos(50 * art.seconds))};
    drawBackdrop(camera, art.seconds);
    drawScenery(&session.level, camera);

    Box seen = {camera.x - 2 * TILE, camera.y - TILE, SCREEN_WIDTH + 4 * TILE,
                SCREEN_HEIGHT + 2 * TILE};
    for (size_t i = 0; i < game->wallCount + game->liftCount; i++) {
        const Wall *wall =
            i < game->wallCount ? &game->walls[i] : &game->lifts[i - game->wallCount];
        if (!(wall->layers & LAYER_OFF) && overlaps(wall->box, seen)) {
            drawThing(wall);
        }
    }
    for (size_t i = 0; i < game->enemyCount; i++) {
        if (game->enemies[i].alive && overlaps(game->enemies[i].body.box, seen)) {
            drawEnemy(&game->enemies[i]);
        }
    }
    if (game->respawnIn <= 0) {
        drawPlayer();
    }
    drawSparks();
    drawScore();
}
