/* The rules of a platformer. The numbers in capitals are at the top of gameRules.c. */
#ifndef STEP_GAME_RULES_H
#define STEP_GAME_RULES_H

#include "23-queries/queries.h"
#include "24-jump/jump.h"
#include "28-character/moveCharacter.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The side of one letter of the level. */
#define TILE 16.0

/* The game's own layers, beside LAYER_SOLID. */
enum {
    TRIGGERS = 1 << 1, /* the player passes through these, and something happens */
    FENCES = 1 << 2    /* these stop only enemies */
};

/* What the player asks for in one frame. */
typedef struct {
    double run;      /* from -1, full speed to the left, to 1 */
    bool jump, down; /* whether each button is held */
} PlayerInput;

typedef struct {
    Body body;
    double heading; /* -1 is left, and 1 is right */
    bool alive;
} Enemy;

/* A game in progress. The level fills in the fields down to `checkpoint`. The rest start at 0. */
typedef struct {
    Wall *walls; /* the tag of each is its letter in the level */
    size_t wallCount;
    Wall *lifts; /* each has its velocity for this frame */
    size_t liftCount;
    Enemy *enemies;
    size_t enemyCount;
    double bottom;   /* the y at which the level ends */
    Vec2 checkpoint; /* where the middle of the player's feet starts, and comes back to */

    World world;
    Body player;
    Jumper jumper;
    bool onFloor;
    int coins, deaths;
    double respawnIn; /* the player is dead while this is more than 0; in seconds */
    bool hasKey, won;
} Game;

/* Two words that are used below:
 *   - To REMOVE a wall is to add LAYER_OFF to its layers.
 *   - When the player DIES, `deaths` grows by 1 and respawnIn becomes RESPAWN_TIME. A player who is
 *     already dead, or has won, cannot die. */

/* Gives each wall its part in the game, by its tag:
 *   - 'o' (a coin) and 'K' (the key) are on TRIGGERS only.
 *   - '^' (spikes), 'S' (a spring), 'C' (a checkpoint) and 'F' (the goal) are on both TRIGGERS
 *     and FENCES.
 *   - Every other wall is solid. Only '=' (a plank) and the lifts are one-way.
 * game->world becomes a world of these walls, with the lifts as its movers. It meets only what is
 * solid, and has polygonShape, the default settings and a grid. */
void buildWorld(Game *game);

/* Makes a new player, PLAYER_WIDTH by PLAYER_HEIGHT, with the middle of its feet at the checkpoint.
 * It has no velocity, is not onFloor, and has a new jumper for GRAVITY and JUMP_HEIGHT. */
void placePlayer(Game *game);

/* Steers the player, and moves it as a character for one frame. Before the move:
 *   - velocity.x goes towards run * RUN_SPEED, and never past it. In one second it changes by
 *     FLOOR_GRIP if the player is onFloor, and otherwise by AIR_GRIP.
 *   - The jumper decides velocity.y. If the player is onFloor, `down` drops it through a plank.
 * After the move:
 *   - Each door ('D') that the move met is removed, if the player has the key.
 *   - If the move met a ceiling, each brick ('B') within 1 unit above the head is removed.
 *   - The player dies if it is crushed, or if all of it is below the level's bottom. */
void movePlayer(Game *game, PlayerInput input, double dt);

/* Acts on each trigger that the player overlaps. There are at most MOST_TOUCHED of them.
 *   - A coin adds 1 to `coins`, and the key sets hasKey. Both are removed.
 *   - On spikes the player dies. The goal sets `won`.
 *   - A spring throws the player up by SPRING_HEIGHT, unless the player is already going up. A
 *     throw is not a jump, so letting go of the button does not cut it short.
 *   - A checkpoint moves game->checkpoint to the middle of its own bottom edge. It does so only if
 *     a solid wall is within half a TILE below that point. A lift does not count. */
void touchTriggers(Game *game);

/* Moves one living enemy as a character for one frame, under GRAVITY, at ENEMY_SPEED along its
 * heading. `world` is the player's. The enemy then turns round if it met a wall or a fence. It also
 * turns if it is on a floor, and nothing solid is within one TILE below its front foot: the bottom
 * corner of its box on the side of its heading. */
void moveEnemy(const World *world, Enemy *enemy, double dt);

/* One frame. The lifts move, and carry the player and the enemies that stand on them.
 *   - A living player moves, and touches the triggers at the place where it ends.
 *   - A dead player does neither. It waits at the checkpoint as a new player, and respawnIn goes
 *     down by dt.
 *   - Each living enemy moves. If it then overlaps a living player, one of the two loses. If the
 *     player began the frame in the air and going down, the enemy stops being alive, and the
 *     player is thrown up by BOUNCE_HEIGHT, as by a spring. Otherwise the player dies.
 * Once the player has won, the game may stop or go on. */
void updateGame(Game *game, PlayerInput input, double dt);

#ifdef __cplusplus
}
#endif

#endif
