#include "29-game/gameRules.h"

/* How it feels, in units and seconds. The tests expect these numbers. Change them in your game. */
#define PLAYER_WIDTH 10.0
#define PLAYER_HEIGHT 14.0
#define GRAVITY 1000.0
#define JUMP_HEIGHT 58.0
#define SPRING_HEIGHT 130.0
#define BOUNCE_HEIGHT 44.0
#define RUN_SPEED 150.0
#define FLOOR_GRIP 1300.0
#define AIR_GRIP 900.0
#define ENEMY_SPEED 36.0
#define RESPAWN_TIME 0.6

/* The most walls that a player of this size can overlap at once. */
#define MOST_TOUCHED 16

static void killPlayer(Game *game) {
    if (game->respawnIn <= 0 && !game->won) {
        game->respawnIn = RESPAWN_TIME;
        game->deaths++;
    }
}

static void throwPlayer(Game *game, double height) {
    game->player.velocity.y = -jumpSpeed(GRAVITY, height);
    game->jumper.rising = false;
}

/* The engine hands out walls as const. This finds the same wall in the game's own array. */
static void removeWall(Game *game, const Wall *wall) {
    game->walls[wall - game->walls].layers |= LAYER_OFF;
}

void buildWorld(Game *game) {
    for (size_t i = 0; i < game->wallCount; i++) {
        Wall *wall = &game->walls[i];
        wall->oneWay = wall->tag == '=';
        if (wall->tag == 'o' || wall->tag == 'K') {
            wall->layers = TRIGGERS;
        } else if (wall->tag == '^' || wall->tag == 'S' || wall->tag == 'C' || wall->tag == 'F') {
            wall->layers = TRIGGERS | FENCES;
        }
    }
    for (size_t i = 0; i < game->liftCount; i++) {
        game->lifts[i].oneWay = true;
    }
    game->world = makeWorld(game->walls, game->wallCount, polygonShape());
    game->world.movers = game->lifts;
    game->world.moverCount = game->liftCount;
    useGrid(&game->world, TILE); /* if memory is short, the world works without a grid */
}

void placePlayer(Game *game) {
    Vec2 feet = game->checkpoint;
    Box box = {feet.x - PLAYER_WIDTH / 2, feet.y - PLAYER_HEIGHT, PLAYER_WIDTH, PLAYER_HEIGHT};
    game->player = (Body){.box = box};
    game->jumper = makeJumper(GRAVITY, JUMP_HEIGHT);
    game->onFloor = false;
}

/* A head can be under two bricks, and a move has a contact with only one of them. */
static void breakBricks(Game *game) {
    size_t found[MOST_TOUCHED] = {0};
    Box raised = shiftBox(game->player.box, (Vec2){0, -1});
    size_t count = findOverlaps(&game->world, raised, found, MOST_TOUCHED);
    for (size_t i = 0; i < count && i < MOST_TOUCHED; i++) {
        const Wall *wall = wallAt(&game->world, found[i]);
        if (wall->tag == 'B') {
            removeWall(game, wall);
        }
    }
}

void movePlayer(Game *game, PlayerInput input, double dt) {
    Body *player = &game->player;
    double most = (game->onFloor ? FLOOR_GRIP : AIR_GRIP) * dt;
    player->velocity.x += fmax(-most, fmin(most, input.run * RUN_SPEED - player->velocity.x));
    player->velocity.y =
        jumpVelocity(&game->jumper, player->velocity.y, game->onFloor, input.jump, dt);
    if (input.down && game->onFloor) {
        player->box = dropThrough(&game->world, player->box);
    }

    Move move = moveCharacter(&game->world, *player, dt);
    *player = move.body;
    game->onFloor = move.onFloor;
    for (size_t i = 0; i < move.contactCount; i++) {
        if (move.contacts[i].wall->tag == 'D' && game->hasKey) {
            removeWall(game, move.contacts[i].wall);
        }
    }
    if (move.onCeiling) {
        breakBricks(game);
    }
    if (move.crushed || player->box.y > game->bottom) {
        killPlayer(game);
    }
}

static void touch(Game *game, const Wall *trigger) {
    Vec2 foot = {trigger->box.x + trigger->box.w / 2, trigger->box.y + trigger->box.h};
    World still = withoutMovers(&game->world);
    if (trigger->tag == 'o') {
        game->coins++;
        removeWall(game, trigger);
    } else if (trigger->tag == 'K') {
        game->hasKey = true;
        removeWall(game, trigger);
    } else if (trigger->tag == '^') {
        killPlayer(game);
    } else if (trigger->tag == 'F') {
        game->won = true;
    } else if (trigger->tag == 'S' && game->player.velocity.y >= 0) {
        throwPlayer(game, SPRING_HEIGHT);
    } else if (trigger->tag == 'C' && castRay(&still, foot, (Vec2){0, TILE / 2}).hit) {
        game->checkpoint = foot;
    }
}

void touchTriggers(Game *game) {
    size_t found[MOST_TOUCHED] = {0};
    World triggers = withLayers(&game->world, TRIGGERS);
    size_t count = findOverlaps(&triggers, game->player.box, found, MOST_TOUCHED);
    for (size_t i = 0; i < count && i < MOST_TOUCHED; i++) {
        touch(game, wallAt(&triggers, found[i]));
    }
}

void moveEnemy(const World *world, Enemy *enemy, double dt) {
    World fenced = withLayers(world, LAYER_SOLID | FENCES);
    enemy->body.velocity.x = enemy->heading * ENEMY_SPEED;
    enemy->body.velocity.y += GRAVITY * dt;
    Move move = moveCharacter(&fenced, enemy->body, dt);
    enemy->body = move.body;

    Box box = enemy->body.box;
    Vec2 frontFoot = {enemy->heading > 0 ? box.x + box.w : box.x, box.y + box.h};
    if (move.onWall || (move.onFloor && !castRay(world, frontFoot, (Vec2){0, TILE}).hit)) {
        enemy->heading = -enemy->heading;
    }
}

void updateGame(Game *game, PlayerInput input, double dt) {
    bool wasFalling = !game->onFloor && game->player.velocity.y > 0;
    advanceMovers(game->lifts, game->liftCount, dt);
    if (game->respawnIn > 0) {
        game->respawnIn -= dt;
        placePlayer(game);
    } else {
        movePlayer(game, input, dt);
        touchTriggers(game);
    }
    for (size_t i = 0; i < game->enemyCount; i++) {
        Enemy *enemy = &game->enemies[i];
        if (!enemy->alive) {
            continue;
        }
        moveEnemy(&game->world, enemy, dt);
        if (game->respawnIn > 0 || !overlaps(game->player.box, enemy->body.box)) {
            continue;
        }
        if (wasFalling) {
            enemy->alive = false;
            throwPlayer(game, BOUNCE_HEIGHT);
        } else {
            killPlayer(game);
        }
    }
}
