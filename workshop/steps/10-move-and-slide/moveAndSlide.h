#ifndef STEP_MOVE_AND_SLIDE_H
#define STEP_MOVE_AND_SLIDE_H

#include "given.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Moves the box by v, the whole frame's move, sliding along the walls that it meets. Returns its
 * new top-left corner. `walls` may be NULL if `count` is 0.
 *
 * The fraction of the frame left starts at 1. At most 4 times, while some is left: sweep
 * v * timeLeft against every wall. With no hit, make that whole move and stop. Otherwise make
 * max(0, time - EPSILON) of it, slide v on the normal, and multiply timeLeft by 1 - time.
 *
 * Two shortcuts do no harm, and are allowed. The loop may stop early once timeLeft is EPSILON or
 * less, or the move's length is at most 1e-6. A hit at time 1 exactly may count as no hit. */
Vec2 moveAndSlide(Box box, Vec2 v, const Box *walls, size_t count);

#ifdef __cplusplus
}
#endif

#endif
