/* For step 27. Dropping through a one-way platform whose top is falling away. */
#ifndef DROPPING_H
#define DROPPING_H

#include "contacts.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Keeps a body that has dropped into a one-way platform from coming out of its top again. That
 * would happen on a lift that sinks, and on a slope that the body runs down.
 *
 * Call it before the body's move. It gives a body that has just dropped the speed at which the top
 * falls away. If the platform is a mover, it also makes the mover's part of the fall: it lowers the
 * box, takes that speed out of velocity.y, and returns the speed. Otherwise it returns 0.
 * After the move, add the speed back to velocity.y, unless the body has landed. */
double sinkWithPlatform(const World *world, Body *body, double dt);

#ifdef __cplusplus
}
#endif

#endif
