/* AddressSanitizer's map of the memory that may be used: one byte for every eight. */
#ifndef SITE_SHADOW_H
#define SITE_SHADOW_H

#include <stdbool.h>
#include <stddef.h>

/* As the compiler marks the stack, and as its usual runtime marks the rest. */
typedef enum {
    USABLE = 0,
    AFTER_RETURN = 0xF5,
    AFTER_SCOPE = 0xF8,
    BESIDE_GLOBAL = 0xF9,
    BESIDE_BLOCK = 0xFA,
    FREED = 0xFD,
    ZERO_PAGE = 0xFE
} Mark;

/* The memory for fakeStack.c. */
enum { FAKE_STACK_BYTES = 11 << 16 };
char *fakeStack(void);

/* `start` is a multiple of 8. */
void markMemory(const void *start, size_t size, Mark mark);

/* The first `size` bytes are usable, and the rest of `room` is not. */
void markObject(const void *start, size_t size, size_t room, Mark beside);

/* How many of these bytes, from the first, may be used. */
size_t usableBytes(const void *start, size_t size);

/* As __asan_poison_memory_region and its opposite: where a byte of the map cannot say exactly
 * which of its eight are usable, it allows too many. */
void setUsable(const void *start, size_t size, bool isUsable);

/* Stops the program with a report that reads like the usual runtime's. */
_Noreturn void reportMisuse(const char *kind);

#endif
