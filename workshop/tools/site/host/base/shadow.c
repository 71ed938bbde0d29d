/* The compiler instruments wasm for AddressSanitizer, but ships no runtime. This is the part of one
 * that the instrumented code calls. */
#include "site/host/base/shadow.h"

#include "site/host/program.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// builder/programs.ts gives the memory and the stack these sizes, and puts the stack first.
enum { MEMORY_BYTES = 512 << 20, STACK_BYTES = 8 << 20, ZERO_PAGE_BYTES = 1 << 16, GRAIN = 8 };

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
unsigned char *__asan_shadow_memory_dynamic_address;
#define shadow __asan_shadow_memory_dynamic_address

// Pages that are never touched cost nothing. An array of this size would fill the object file.
__attribute__((constructor)) static void makeShadow(void) {
    if (!shadow) {
        shadow = (unsigned char *)sbrk(FAKE_STACK_BYTES + MEMORY_BYTES / GRAIN) + FAKE_STACK_BYTES;
        memset(shadow, ZERO_PAGE, ZERO_PAGE_BYTES / GRAIN);
    }
}

char *fakeStack(void) {
    return (char *)shadow - FAKE_STACK_BYTES;
}

// For Process.checkpoint. The data, the first heap, the fake stack and their shadow are in one
// piece.
EXPORTED(startOfState) size_t startOfState(void);
size_t startOfState(void) {
    return STACK_BYTES;
}

EXPORTED(endOfState) void *endOfState(void);
void *endOfState(void) {
    return shadow + (uintptr_t)shadow / GRAIN;
}

EXPORTED(sizeAtStart) size_t sizeAtStart(void);
size_t sizeAtStart(void) {
    return (uintptr_t)shadow + MEMORY_BYTES / GRAIN;
}

void markMemory(const void *start, size_t size, Mark mark) {
    makeShadow();
    memset(&shadow[(uintptr_t)start / GRAIN], (int)mark, (size + GRAIN - 1) / GRAIN);
}

void markObject(const void *start, size_t size, size_t room, Mark beside) {
    size_t whole = size - size % GRAIN;
    markMemory(start, whole, USABLE);
    markMemory((const char *)start + whole, room - whole, beside);
    if (whole < size) {
        shadow[((uintptr_t)start + whole) / GRAIN] = (unsigned char)(size - whole);
    }
}

void reportMisuse(const char *kind) {
    char report[80];
    snprintf(report, sizeof report, "ERROR: AddressSanitizer: %s\n", kind);
    stopProgram("crash", report);
}

static const char *misuseAt(uintptr_t address) {
    if (address >= MEMORY_BYTES) {
        return "SEGV";
    }
    switch (shadow[address / GRAIN]) {
    case ZERO_PAGE:
        return "SEGV in the zero page";
    case FREED:
        return "heap-use-after-free";
    case AFTER_RETURN:
        return "stack-use-after-return";
    case AFTER_SCOPE:
        return "stack-use-after-scope";
    default:
        return address < STACK_BYTES ? "stack-buffer-overflow" : "heap-buffer-overflow";
    }
}

// A mark from 1 to 7 is how many bytes of the grain are usable.
static size_t usableIn(uintptr_t grain) {
    return shadow[grain] == USABLE ? GRAIN : shadow[grain] < GRAIN ? shadow[grain] : 0;
}

size_t usableBytes(const void *start, size_t size) {
    uintptr_t from = (uintptr_t)start, grain = from / GRAIN;
    if (from >= MEMORY_BYTES || size > MEMORY_BYTES - from) {
        return 0;
    }
    while ((grain + 1) * GRAIN < from + size && shadow[grain] == USABLE) {
        grain++;
    }
    uintptr_t end = grain * GRAIN + usableIn(grain);
    return end <= from ? 0 : end - from < size ? end - from : size;
}

void setUsable(const void *start, size_t size, bool isUsable) {
    uintptr_t from = (uintptr_t)start, to = from + size;
    for (uintptr_t grain = from / GRAIN; size > 0 && grain * GRAIN < to; grain++) {
        size_t first = grain * GRAIN < from ? from % GRAIN : 0;
        size_t end = (grain + 1) * GRAIN <= to ? GRAIN : to % GRAIN;
        if (isUsable && usableIn(grain) < end) {
            shadow[grain] = (unsigned char)(end % GRAIN);
        } else if (!isUsable && first < usableIn(grain) && usableIn(grain) <= end) {
            shadow[grain] = first > 0 ? (unsigned char)first : BESIDE_BLOCK;
        }
    }
}

static void checkRange(const void *start, size_t size) {
    useFuel((long)(size / 64));
    size_t usable = usableBytes(start, size);
    if (usable < size) {
        reportMisuse(misuseAt((uintptr_t)start + usable));
    }
}

// The compiler chose the names and the layout below.
// NOLINTBEGIN
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

#define REPORT(size)                                                                               \
    void __asan_report_load##size(uintptr_t address) {                                             \
        reportMisuse(misuseAt(address));                                                           \
    }                                                                                              \
    void __asan_report_store##size(uintptr_t address) {                                            \
        reportMisuse(misuseAt(address));                                                           \
    }
REPORT(1)
REPORT(2)
REPORT(4)
REPORT(8)
REPORT(16)

void __asan_report_load_n(uintptr_t address, size_t size) {
    (void)size;
    reportMisuse(misuseAt(address));
}

void __asan_report_store_n(uintptr_t address, size_t size) {
    __asan_report_load_n(address, size);
}

#define SET_SHADOW(value)                                                                          \
    void __asan_set_shadow_##value(void *start, size_t size) {                                     \
        memset(start, 0x##value, size);                                                            \
    }
SET_SHADOW(00)
SET_SHADOW(f1)
SET_SHADOW(f2)
SET_SHADOW(f3)
SET_SHADOW(f5)
SET_SHADOW(f8)

void *__asan_memmove(void *to, const void *from, size_t size) {
    checkRange(from, size);
    checkRange(to, size);
    return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) {
    return __asan_memmove(to, from, size);
}

void *__asan_memset(void *to, int byte, size_t size) {
    checkRange(to, size);
    return memset(to, byte, size);
}

typedef struct {
    const void *start;
    size_t size, room, unused[5];
} Global;

void __asan_register_globals(const Global *globals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        markObject(globals[i].start, globals[i].size, globals[i].room, BESIDE_GLOBAL);
    }
}

// An array of variable length has this much before it, and at least as much after.
enum { ARRAY_MARGIN = 32 };

void __asan_alloca_poison(const char *start, size_t size) {
    size_t room = (size + ARRAY_MARGIN - 1) / ARRAY_MARGIN * ARRAY_MARGIN + ARRAY_MARGIN;
    markMemory(start - ARRAY_MARGIN, ARRAY_MARGIN, BESIDE_BLOCK);
    markObject(start, size, room, BESIDE_BLOCK);
}

void __asan_allocas_unpoison(const char *top, const char *bottom) {
    if (top && top < bottom) {
        markMemory(top, (size_t)(bottom - top), USABLE);
    }
}

// The frames that a longjmp skips never clear their own marks.
void __asan_handle_no_return(void) {
    _Alignas(GRAIN) char here = 0;
    markMemory(&here, STACK_BYTES - (uintptr_t)&here, USABLE);
}

void __real___wasm_longjmp(void *buffer, int value);
void __wrap___wasm_longjmp(void *buffer, int value) {
    __asan_handle_no_return();
    __real___wasm_longjmp(buffer, value);
}

void __asan_init(void) {
}

void __asan_unregister_globals(const Global *globals, size_t count) {
    (void)globals;
    (void)count;
}
// NOLINTEND
