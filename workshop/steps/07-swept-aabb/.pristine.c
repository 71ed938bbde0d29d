/* Step 07: sweeping a box. The lesson is README.md. Check with: make step=07-swept-aabb
 *
 * You may call rayAgainstBox, and these finished helpers from given/given.h:
 *   Vec2 snapPointToFaces(Vec2 point, Box box);
 *   bool isPointWithin(Vec2 point, Box box);
 *   Hit hitFromWithin(Vec2 point, Vec2 move, Box box); */
#include "given.h"

/* The first contact of a moving box with a wall: the time, as a fraction of `move` from 0 to 1, and
 * the wall's outward normal. sweptAABB.h has the rules in full. */
Hit sweptAABB(Box box, Vec2 move, Box wall) {
    (void)box, (void)move, (void)wall;

    /* TODO: grow the wall to the left and upward, by the size of the box. */

    /* TODO: take the box's top-left corner, and snap it to the faces of the grown wall. */

    /* TODO: if that point is within the grown wall, return what hitFromWithin gives. */

    /* TODO: otherwise, cast a ray from that point against the grown wall. */
    return (Hit){.hit = false};
}
