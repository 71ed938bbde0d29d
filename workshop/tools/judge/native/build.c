#include "judge/native/build.h"

#include "base/files.h"
#include "judge/declared.h"
#include "judge/native/toolchain.h"
#include "judge/standIns.h"

#include <dlfcn.h>
#include <string.h>

#define COMMON_FLAGS LANGUAGE_FLAGS " " WARNING_FLAGS " -g -pipe " INCLUDE_FLAGS

// The program already holds libc and the sanitizers, and linking them again is half the time of a
// compile. A flat namespace gives macOS the rule of Linux: the program's stand-in wins.
#ifdef __APPLE__
#define LIBRARY_FLAGS "-shared -flat_namespace -undefined dynamic_lookup"
#define SYMBOL_PREFIX "_"
#else
#define LIBRARY_FLAGS "-shared -nostdlib -lgcc"
#define SYMBOL_PREFIX ""
#endif

// The code counts its basic blocks: see kit/fuel.h. Without no-prune, `for (;;) {}` has none.
#ifdef __clang__
#define FUEL_FLAGS "-fsanitize-coverage=bb,trace-pc,no-prune"
#else
#define FUEL_FLAGS "-fsanitize-coverage=trace-pc"
#endif

char *readProjectFile(const char *path, size_t *size) {
    return readFile(path, size);
}

List projectFiles(const char *pattern) {
    return filesMatching(pattern);
}

// Each earlier step asks for the same few files again, and even a lookup in the cache is slow.
typedef struct Remembered {
    const char *source, *flags;
    unsigned long epoch;
    Built built;
    struct Remembered *next;
} Remembered;

// The latest build of this source with these flags. It is not `ok` if there is none.
static Built *remembered(const char *source, const char *flags) {
    static Remembered *all;
    for (Remembered *one = all; one && one->epoch == filesEpoch(); one = one->next) {
        if (sameText(one->source, source) && sameText(one->flags, flags)) {
            return &one->built;
        }
    }
    Remembered *one = allocate(1, sizeof *one);
    *one = (Remembered){source, flags, filesEpoch(), .next = all};
    all = one;
    return &one->built;
}

// The flags come last, so that they can turn the sanitizers off.
static List commandFor(const char *source, const char *flags) {
    List words = compilerWords();
    push(&words, source);
    pushAll(&words, sanitizerFlags());
    pushAll(&words, strictnessFlags());
    pushAll(&words, splitWords(format(COMMON_FLAGS " %s", flags)));
    return words;
}

static const char *generated(const char *text, const char *suffix) {
    const char *path = cachePath(hashText(HASH_START, text), suffix);
    if (!fileExists(path)) {
        writeText(path, text);
    }
    return path;
}

static Built buildAnswer(const Step *step, const char *source, const char *flags,
                         const Sandbox *sandbox, Task meanwhile) {
    // With no debug info, so that a debugger steps over the counting of fuel.
    Built replacements =
        buildObject("workshop/tools/kit/linked/replacements.c",
                    "-O1 -g0 -fPIC -fvisibility=hidden -fno-sanitize=all -U_FORTIFY_SOURCE");
    if (!replacements.ok) {
        return (Built){.messages = replacements.messages, .toolsFailed = true};
    }
    const char *prelude = generated(preludeOf(step), ".h");
    List words = commandFor(source, "-O0 -fPIC -fvisibility=hidden " LIBRARY_FLAGS);
    push(&words, replacements.path);
    pushAll(&words, sameText(source, step->given) ? trustedCodeFlags() : quickCheckFlags());
    pushAll(&words, splitWords(flags));
    push(&words, format("-I%s", step->folder));
    push(&words, "-include");
    push(&words, prelude);
    return compile((Recipe){words, "answer.so", .source = source, .prelude = prelude,
                            .linked = replacements.path, .meanwhile = meanwhile},
                   sandbox);
}

Built buildLibraryWhile(const Step *step, const char *source, const Sandbox *sandbox,
                        Task meanwhile) {
    if (sandbox) {
        // Grading needs only the lines of the debug info, and has no core to spare.
        return buildAnswer(step, source, FUEL_FLAGS " -g1", sandbox, (Task){0});
    }
    Built *built = remembered(source, FUEL_FLAGS);
    if (!built->ok) {
        *built =
            buildAnswer(step, source, FUEL_FLAGS, NULL, hasSpareCore() ? meanwhile : (Task){0});
    }
    return *built;
}

const char *saveSource(const Step *step, const char *text, const Sandbox *sandbox) {
    if (!sandbox) {
        return generated(text, format(".tried/%s", step->file));
    }
    const char *path = format("%s/%s", sandbox->scratch, step->file);
    writeText(path, text);
    return path;
}

Built buildQuickly(const Step *step, const char *source) {
    return buildAnswer(step, source, "-g0 -w -fno-sanitize=all", NULL, (Task){0});
}

List namesWantedBy(const char *library, const Sandbox *sandbox) {
    Job job = {.words = splitWords("nm -g -P"), .cpuSeconds = 10};
    push(&job.words, library);
    List lines =
        splitLines((sandbox ? sandbox->run(sandbox, job, (List){0}) : runJob(&job)).output);
    List names = {0};
    for (size_t i = 0; i < lines.count; i++) {
        List fields = splitWords(lines.items[i]);
        if (fields.count < 2 || !sameText(fields.items[1], "U")) {
            continue;
        }
        // A name that begins with _ is the compiler's or a sanitizer's.
        const char *name = fields.items[0] + strlen(SYMBOL_PREFIX);
        if (*name != '_' && !dlsym(dlopen(NULL, RTLD_LAZY), name)) {
            push(&names, name);
        }
    }
    return names;
}

Built buildObject(const char *source, const char *flags) {
    Built *built = remembered(source, flags);
    if (!built->ok) {
        List words = commandFor(
            source, format("-c -Iworkshop/tools %s %s", joined(trustedCodeFlags(), " "), flags));
        *built = compile((Recipe){words, "object.o", .source = source}, NULL);
        built->messages =
            built->ok ? "" : format("%s does not build:\n%s", source, built->messages);
    }
    return *built;
}

Built buildGenerated(const char *code) {
    return buildObject(generated(code, ".c"), "-O1 -w -g0 -fno-sanitize=all");
}

// All that the stand-ins depend on. That includes this program: build.mk compiles this file again
// whenever the judge changes, so the time stands for its version.
static uint64_t hashForStandIns(void) {
    static uint64_t hash;
    static unsigned long epoch;
    if (hash == 0 || epoch != filesEpoch()) {
        List files = ourHeaders();
        pushAll(&files, filesMatching("workshop/tools/kit/*.h"));
        hash = hashFiles(hashText(toolchainHash(), __DATE__ __TIME__), files);
        epoch = filesEpoch();
    }
    return hash;
}

// Writing their C text again for each earlier step would be most of the judge's own work.
static Built buildStandIns(Steps steps) {
    uint64_t hash = hashForStandIns();
    for (size_t i = 0; i < steps.count; i++) {
        hash = hashText(hash, steps.items[i].header);
    }
    const char *note = cachePath(hash, ".stand-ins");
    Built built = {.ok = true, .path = readFile(note, NULL), .messages = ""};
    if (!built.path || !fileExists(built.path)) {
        built = buildGenerated(standInsOf(steps));
        if (built.ok) {
            writeText(note, built.path);
        }
    }
    return built;
}

Built buildHostParts(Steps steps, List support, List *objects) {
    Built built = buildStandIns(steps);
    push(objects, built.path);
    for (size_t i = 0; i < support.count && built.ok; i++) {
        built = buildObject(support.items[i], "-O1");
        push(objects, built.path);
    }
    return built;
}

Built buildProgram(const char *name, List objects, const char *archive, List libraries) {
    List words = compilerWords();
    pushAll(&words, sanitizerFlags());
    pushAll(&words, linkerFlags());
    pushAll(&words, objects);
    push(&words, archive);
    pushAll(&words, libraries);
    pushAll(&words, splitWords("-rdynamic -lm -ldl"));
    return compile((Recipe){words, name, .linked = archive}, NULL);
}
