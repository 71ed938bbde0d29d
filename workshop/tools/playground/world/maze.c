#include "scene.h"

#define COLUMNS 21
#define ROWS 13
#define TILE 44.0

static const char cells[COLUMNS * ROWS + 1] = "#####################"
                                              "#.........#.........#"
                                              "#####.###.#.###.###.#"
                                              "#.....#...#...#...#.#"
                                              "#.#####.#####.###.#.#"
                                              "#.#.....#.......#.#.#"
                                              "#.#.#####.#####.#.###"
                                              "#.#.......#.....#...#"
                                              "#.#########.#######.#"
                                              "#.....#.....#.....#.#"
                                              "#.###.#.#####.###.#.#"
                                              "#...#...........#...#"
                                              "#####################";

/* Cell (0, 0) is in the middle, so the maze has negative columns and rows too. */
static Box tile(int column, int row) {
    return (Box){(column - 10) * TILE, (row - 6) * TILE, TILE, TILE};
}

static void build(Level *level) {
    level->bounds = (Box){tile(0, 0).x, tile(0, 0).y, COLUMNS * TILE, ROWS * TILE};
    level->cells = cells;
    level->tileSize = TILE;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            if (cells[row * COLUMNS + column] == '#') {
                addBox(level, tile(column, row));
            }
        }
    }
    level->pad = tile(19, 5);
}

const Scene mazeScene = {
    .name = "maze",
    .advice = "Go diagonally into a wall, to slip into the next opening. Find the pad.",
    .body = BODY_BOX,
    .bodySize = {30, 30},
    .start = {-8.5 * TILE, -4.5 * TILE, 0},
    .speed = 240,
    .has = {[SWITCH_STICKY] = true},
    .steps = {1, 2, 3, 4, 5, 6, 7, 9, 13},
    .keys = {{"Arrows, W A S D", "move"}, {"Shift", "dash"}},
    .touch = {{"ShiftLeft", "dash"}},
    .build = build,
};
