/* Step 10: move and slide. The lesson is README.md. Check with: make step=10-move-and-slide
 *
 * You may call firstWallHit (or sweptAABB), slide, add, scale and fmax, and use EPSILON. */
#include "10-move-and-slide/moveAndSlide.h"

/* Moves the box by v, the whole frame's move, sliding along the walls that it meets. Returns its
 * new top-left corner. */
Vec2 moveAndSlide(Box box, Vec2 v, const Box *walls, size_t count) {
    (void)v, (void)walls, (void)count;
    Vec2 position = {box.x, box.y};

    /* TODO: write the loop. The lesson has its outline: sweep, advance, slide, and repeat with
     * the time that is left. */

    return position;
}
