#include "23-queries/queries.h"
#include "kit/figure.h"
#include "kit/handles.h"
#include "kit/shapes/moves.h"

FIGURE("ray", "A ray skips the layers that the world does not meet, and stops at a seam") {
    Vec2 origin = dragPoint("origin", vec(0, 32));
    Vec2 move = dragArrow("move", origin, vec(200, 0));
    Wall walls[] = {block(64, 16, 16, 16), block(64, 32, 16, 16), block(26, 27, 10, 10),
                    POLYGON({130, 48}, {170, 48}, {170, 8})};
    walls[2].layers = 2;
    World world = makeWorld(walls, COUNT_OF(walls), polygonShape());
    for (size_t i = 0; i < world.count; i++) {
        drawWall(meetsWall(&world, &walls[i]) ? AS_WALL : AS_GUIDE, &walls[i], NULL);
    }
    drawText(vec(31, 20), "a coin");
    drawArrow(AS_MOVE, origin, move, NULL);
    Contact first = castRay(&world, origin, move);
    if (first.hit) {
        Vec2 point = along(origin, move, first.time);
        drawLine(AS_EXPECTED, origin, point, NULL);
        drawPoint(AS_EXPECTED, point, NULL);
    }
    drawText(vec(72, 58),
             first.hit ? labelled("time %g, normal %v", first.time, first.normal) : "a miss");
}

FIGURE("search", "The search follows the ray column by column, and ends at the first hit") {
    enum { COLUMNS = 9, ROWS = 3, SIDE = 16 };
    const Vec2 origin = {8, 40};
    Vec2 move = dragArrow("move", origin, vec(128, -32));
    Wall walls[] = {POLYGON({32, 44}, {46, 44}, {46, 34}), block(64, 16, 16, 16),
                    block(112, 0, 16, 16), block(16, 0, 16, 16), block(96, 32, 16, 16)};
    World world = makeWorld(walls, COUNT_OF(walls), polygonShape());
    Contact first = castRay(&world, origin, move);
    Vec2 used = along(vec(0, 0), move, first.hit ? first.time + 1e-6 : 1);
    for (int column = 0; column < COLUMNS; column++) {
        drawText(vec((column + 0.5) * SIDE, -4), labelled("%d", column));
        for (int row = 0; row < ROWS; row++) {
            Box cell = {column * SIDE, row * SIDE, SIDE, SIDE};
            Box start = {origin.x, origin.y, 0, 0};
            bool isFirst = boxesMeet(start, cell);
            bool isSearched = isFirst || sweptAABB(start, used, cell).hit;
            drawBox(isSearched ? AS_OTHER : AS_GUIDE, cell, isFirst ? "searched" : NULL);
        }
    }
    drawWorld(&world);
    drawArrow(AS_MOVE, origin, move, NULL);
    drawPoint(AS_EXPECTED, along(origin, used, 1),
              first.hit ? labelled("until = %g", round(100 * first.time) / 100) : "a miss");
}
