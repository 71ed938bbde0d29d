/* AddressSanitizer's "fake stack". A step's function keeps its variables in a frame from here. The
 * frame stays marked after the function returns, so that a late use of a pointer into it shows. */
#include "site/host/base/shadow.h"

#include <stdint.h>

// As natively: a frame of class n has 64 << n bytes, and each class has a ring of frames.
enum { SMALLEST_FRAME = 64, RING_BYTES = 1 << 16, CLASSES = FAKE_STACK_BYTES / RING_BYTES };

static bool isInUse[CLASSES][RING_BYTES / SMALLEST_FRAME];
static size_t framesGiven[CLASSES];

// The compiled code clears the flag itself in a small frame, so it fixes where this pointer is.
static bool **flagOf(char *frame, size_t sizeClass) {
    return (bool **)(void *)(frame + (SMALLEST_FRAME << sizeClass)) - 1;
}

// After NULL, the function uses the real stack.
static char *takeFrame(size_t sizeClass) {
    size_t size = (size_t)SMALLEST_FRAME << sizeClass, count = RING_BYTES / size;
    for (size_t tries = 0; tries < count; tries++) {
        size_t i = framesGiven[sizeClass]++ % count;
        if (!isInUse[sizeClass][i]) {
            char *frame = fakeStack() + sizeClass * RING_BYTES + i * size;
            isInUse[sizeClass][i] = true;
            *flagOf(frame, sizeClass) = &isInUse[sizeClass][i];
            markMemory(frame, size, USABLE);
            return frame;
        }
    }
    return NULL;
}

// The compiler chose these names.
// NOLINTBEGIN
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

#define SIZE_CLASS(n)                                                                              \
    char *__asan_stack_malloc_always_##n(size_t size) {                                            \
        (void)size;                                                                                \
        return takeFrame(n);                                                                       \
    }                                                                                              \
    void __asan_stack_free_##n(char *frame, size_t size) {                                         \
        **flagOf(frame, n) = false;                                                                \
        markMemory(frame, size, AFTER_RETURN);                                                     \
    }
SIZE_CLASS(0)
SIZE_CLASS(1)
SIZE_CLASS(2)
SIZE_CLASS(3)
SIZE_CLASS(4)
SIZE_CLASS(5)
SIZE_CLASS(6)
SIZE_CLASS(7)
SIZE_CLASS(8)
SIZE_CLASS(9)
SIZE_CLASS(10)
// NOLINTEND
