/* How a character jumps in step 24, and what it remembers from one frame to the next. */
#ifndef JUMPER_H
#define JUMPER_H

#include "badInput.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Make one with makeJumper, and keep it beside the body. Times are in seconds. */
typedef struct {
    double gravity;      /* the downward speed gained in a second */
    double maxFallSpeed; /* 0.6 seconds of gravity */
    double height;       /* of a jump with the button held */
    double tapHeight;    /* a quarter of it: the most that a jump still rises once it is let go */
    double coyoteTime;   /* 0.1: how long after leaving the floor a jump still works */
    double bufferTime;   /* 0.1: how long a press waits for a floor */

    double sinceFloor, sincePress; /* INFINITY at first, and once a jump has used them up */
    bool wasHeld;                  /* whether the button was down in the frame before */
    bool rising;                   /* on the way up, from a jump of its own */
} Jumper;

/* A jumper that has touched no floor and no button. In pixels, try 980 and 48; in metres, 20 and 1.
 */
Jumper makeJumper(double gravity, double height);

/* Internal: refuses a setting or a dt that is negative or NaN, and a gravity or height of 0. */
void checkJumper(const Jumper *jumper, double dt);

#ifdef __cplusplus
}
#endif

#endif
