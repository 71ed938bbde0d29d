#ifndef STEP_DOT_H
#define STEP_DOT_H

#include "given.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The dot product: positive if a and b point the same way, 0 at right angles, negative if they
 * oppose. If b has length 1, it is how far a goes along b. */
double dot(Vec2 a, Vec2 b);

/* The distance from the tail of v to its tip. */
double length(Vec2 v);

/* The vector of length 1 that points the way v does. (0, 0) has no direction, and gives (0, 0).
 * A v whose length is at most 1e-9 may count as (0, 0). */
Vec2 normalize(Vec2 v);

#ifdef __cplusplus
}
#endif

#endif
