/* Step 09: slide. The lesson is README.md. Check with: make step=09-slide
 *
 * You may call dot, scale and sub. */
#include "given.h"

/* v without its part along `normal`, which has length 1. Remove that part even when v points away
 * from the wall. */
Vec2 slide(Vec2 v, Vec2 normal) {
    (void)normal;
    return v; /* TODO: take away the part of v that lies along the normal. */
}
