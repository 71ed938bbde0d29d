/* For step 14. Which way a body should leave a wall. */
#ifndef WAY_OUT_H
#define WAY_OUT_H

#include "contacts.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The wall's nearest face, by world->shape.nearest, except in three cases:
 *   - A wall on layers that the world does not meet is infinitely far away.
 *   - A round body whose centre is inside the wall is inside, though it touches no side.
 *   - A face that another wall covers, like the side of a tile in a floor, is no way out.
 *     The answer then leads to the nearest free place, if there is one close by. */
Face wayOut(const World *world, Box body, const Wall *wall);

#ifdef __cplusplus
}
#endif

#endif
