#include "kit/native/memory.h"

#include "base/trouble.h"
#include "kit/host.h"

#include <dlfcn.h>
#include <sys/mman.h>
#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

// Looked up by name, because macOS cannot link a weak symbol that no library defines.
static size_t (*allocatedBytes)(void);
static const char *(*firstPoisoned)(const void *start, size_t size);
static void (*poison)(const void *start, size_t size);
static void (*unpoison)(const void *start, size_t size);

void findSanitizer(void) {
    void *program = dlopen(NULL, RTLD_LAZY);
    *(void **)&allocatedBytes = dlsym(program, "__sanitizer_get_current_allocated_bytes");
    *(void **)&firstPoisoned = dlsym(program, "__asan_region_is_poisoned");
    *(void **)&poison = dlsym(program, "__asan_poison_memory_region");
    *(void **)&unpoison = dlsym(program, "__asan_unpoison_memory_region");
}

bool hasSanitizer(void) {
    return firstPoisoned != NULL;
}

size_t addressableBytes(const void *start, size_t size) {
    const char *first = hasSanitizer() ? firstPoisoned(start, size) : NULL;
    return first ? (size_t)(first - (const char *)start) : size;
}

void setAddressable(const void *start, size_t size, bool isAddressable) {
    if (hasSanitizer()) {
        (isAddressable ? unpoison : poison)(start, size);
    }
}

void *sharedMemory(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED) {
        die("Out of memory.");
    }
    return memory;
}

size_t heapOfProcess(void) {
    if (allocatedBytes) {
        return allocatedBytes();
    }
#if defined(__APPLE__)
    return mstats().bytes_used;
#elif defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
    return 0; // so a leak goes unnoticed, as the verdict says of any run without sanitizers
#endif
}
