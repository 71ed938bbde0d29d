/* Step 29: the rules of your game. gameRules.h says what each function must do.
 *
 * You may call makeWorld, polygonShape, useGrid, withLayers, withoutMovers, wallAt, shiftBox,
 * advanceMovers, moveCharacter, dropThrough, castRay, findOverlaps, overlaps, makeJumper, jumpSpeed
 * and jumpVelocity. Small static functions of your own will keep it short. */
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

/* Gives each wall its part in the game, by its tag, and makes game->world. */
void buildWorld(Game *game) {
    (void)game;
    /* TODO: which walls are triggers, fences or one-way? Then make the world. */
}

/* Makes a new player, with the middle of its feet at the checkpoint. */
void placePlayer(Game *game) {
    (void)game;
    /* TODO: a body, a jumper, and nothing left over from the last life. */
}

/* Steers the player, and moves it for one frame. */
void movePlayer(Game *game, PlayerInput input, double dt) {
    (void)game, (void)input, (void)dt;
    /* TODO: turn the input into a velocity, and move. Then act on what the move met. */
}

/* Acts on each trigger that the player overlaps. */
void touchTriggers(Game *game) {
    (void)game;
    /* TODO: look for overlaps in a copy of the world that meets only TRIGGERS. */
}

/* Moves one living enemy for one frame. It turns round at a wall, a fence or a ledge. */
void moveEnemy(const World *world, Enemy *enemy, double dt) {
    (void)world, (void)enemy, (void)dt;
    /* TODO: the same move as the player's, with a heading in place of the input. */
}

/* One frame of the whole game. */
void updateGame(Game *game, PlayerInput input, double dt) {
    (void)game, (void)input, (void)dt;
    /* TODO: the lifts, the player, the triggers and the enemies. In which order? */
}
