/* Step 14: pushing out. The lesson is README.md. Check with: make step=14-push-out
 *
 * You may call wallAt, wayOut, scale and shiftBox. pushOut.h has the rules in full. */
#include "14-push-out/pushOut.h"

/* Of the wayOut faces of all the walls and movers that are not one-way, the one with the most
 * negative gap. On a tie, the first wins. If no gap is negative, the answer has a gap of 0. */
Face deepestOverlap(const World *world, Box body) {
    (void)world, (void)body;
    /* TODO: call wayOut for each wall, and keep the face with the most negative gap. */
    return (Face){.gap = 0};
}

/* Tries up to MAX_PUSHES pushes to get the box out of every wall. If that works, stores the box in
 * *body and returns true. If not, returns false and leaves *body as it was. */
bool pushOut(const World *world, Box *body) {
    (void)world, (void)body;
    /* TODO: while a copy of the box overlaps, push it one skin clear of its deepestOverlap. */
    return false;
}
