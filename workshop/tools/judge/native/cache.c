#include "judge/native/cache.h"

#include "base/disk.h"
#include "base/files.h"
#include "judge/native/toolchain.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A file can make the compiler read /dev/zero, or write an enormous array.
enum { COMPILER_CPU_SECONDS = 20, COMPILER_WALL_SECONDS = 180 };
#define COMPILER_MEMORY ((size_t)1 << 30)
#define COMPILER_OUTPUT ((size_t)32 << 20)

extern char **environ;

typedef struct Seen {
    const char *path;
    uint64_t hash;
    const struct Seen *next;
} Seen;

static const Seen *seenFiles;
static unsigned long epoch;

void forgetFiles(void) {
    seenFiles = NULL;
    epoch++;
}

unsigned long filesEpoch(void) {
    return epoch;
}

static uint64_t hashAfresh(const char *path) {
    size_t size = 0;
    const char *bytes = readFile(path, &size);
    Seen *seen = allocate(1, sizeof *seen);
    *seen = (Seen){path, bytes ? hashBytes(HASH_START, bytes, size) : 0, seenFiles};
    seenFiles = seen;
    return seen->hash;
}

static uint64_t hashFile(const char *path) {
    for (const Seen *seen = seenFiles; seen; seen = seen->next) {
        if (sameText(seen->path, path)) {
            return seen->hash;
        }
    }
    return hashAfresh(path);
}

uint64_t hashFiles(uint64_t hash, List paths) {
    for (size_t i = 0; i < paths.count; i++) {
        uint64_t content = hashFile(paths.items[i]);
        hash = hashBytes(hash, &content, sizeof content);
    }
    return hash;
}

const char *cachePath(uint64_t hash, const char *suffix) {
    return format("%s/cache/%s%s", buildFolder(), hashName(hash), suffix);
}

static const char *workingFolder(void) {
    static char here[PATH_MAX];
    return *here || getcwd(here, sizeof here) ? here : ".";
}

// From the top of the project if it is in there, and with no link or .. in it.
static const char *plainPath(const char *path) {
    const char *real = realpath(path, NULL);
    const char *top = format("%s/", workingFolder());
    return !real ? path : startsWith(real, top) ? real + strlen(top) : real;
}

// -MMD would leave the system's headers out for us, but a pragma can make it leave out any file.
static List ownIncludes(const char *rule, Recipe recipe) {
    List all = filesInRule(rule);
    List includes = {0};
    const char *source = plainPath(recipe.source);
    const char *prelude = recipe.prelude ? plainPath(recipe.prelude) : "";
    bool hasBegun = false;
    for (size_t i = 0; i < all.count; i++) {
        const char *path = plainPath(all.items[i]);
        // A sandbox names the source from the top of its own copy of the project.
        bool isSource = sameText(path, source) || endsWith(source, format("/%s", all.items[i]));
        // clang lists its sanitizers' settings, which come before the source.
        bool isSetting = !hasBegun && !isSource;
        hasBegun |= isSource;
        if (!isSource && !isSetting && !sameText(path, prelude) && !isSystemHeader(path)) {
            push(&includes, path);
        }
    }
    return includes;
}

// Messages in English, which messages.c reads, and the real working folder in the debug info.
static List compilerEnvironment(void) {
    List environment = splitWords("LC_ALL=C");
    for (char **entry = environ; *entry; entry++) {
        if (!startsWith(*entry, "LC_ALL=") && !startsWith(*entry, "PWD=")) {
            push(&environment, *entry);
        }
    }
    return environment;
}

static bool ranOutOfSomething(JobResult result) {
    const char *signs[] = {"out of memory", "memory exhausted", "limit exceeded", "File too large"};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (strstr(result.output, signs[i])) {
            return true;
        }
    }
    return result.signal == SIGXCPU || result.signal == SIGXFSZ;
}

static const char *whyToolsFailed(JobResult result, const char *folder) {
    const char *temporary = option("TMPDIR") ? option("TMPDIR") : P_tmpdir;
    if (result.stalled) {
        return format("The compiler gave no answer in %d seconds.", COMPILER_WALL_SECONDS);
    }
    if (!result.ok && (isDiskFull(folder) || isDiskFull(temporary))) {
        return format("The disk that holds %s is full.", isDiskFull(folder) ? folder : temporary);
    }
    if (result.signal == SIGKILL || result.signal == SIGTERM) {
        return "The compiler was killed from outside. Try again.";
    }
    return result.status == CANNOT_START ? result.output : NULL;
}

static Built runCompiler(Recipe recipe, const char *folder, const Sandbox *sandbox) {
    const char *rule = format("%s/rule.d", folder);
    Job job = {.environment = compilerEnvironment(),
               .cpuSeconds = COMPILER_CPU_SECONDS,
               .wallSeconds = COMPILER_WALL_SECONDS,
               .memoryBytes = COMPILER_MEMORY,
               .fileBytes = COMPILER_OUTPUT,
               .meanwhile = recipe.meanwhile};
    Built built = {.path = format("%s/%s", folder, recipe.output)};
    List reads = {0};
    pushAll(&job.words, recipe.words);
    if (recipe.source) {
        // The cache stays good when the project's folder is moved.
        push(&job.words, format("-fdebug-prefix-map=%s=.", workingFolder()));
        pushAll(&job.words, splitWords("-MD -MT x -MF"));
        push(&job.words, rule);
        push(&reads, recipe.source);
    }
    if (recipe.prelude) {
        push(&reads, recipe.prelude);
    }
    if (recipe.linked) {
        push(&reads, recipe.linked);
    }
    push(&job.words, "-o");
    push(&job.words, built.path);

    JobResult result = sandbox ? sandbox->run(sandbox, job, reads) : runJob(&job);
    const char *failure = whyToolsFailed(result, folder);
    const char *listed = readFile(rule, NULL);
    remove(rule);
    if (result.ok && recipe.source && !listed) {
        failure = format("The compiler did not list the files that %s includes.", recipe.source);
    }
    built.ok = result.ok && !failure;
    built.messages = failure ? failure : result.output;
    built.includes = built.ok && listed ? ownIncludes(listed, recipe) : (List){0};
    built.toolsFailed = failure != NULL;
    built.overLimit = !result.ok && !failure && ranOutOfSomething(result);
    return built;
}

// Each output has a folder of its own, so that it never changes its name: macOS writes the name
// into a library, and keeps the debug info beside it.
static const char *folderFor(Recipe recipe, uint64_t slot, List includes) {
    uint64_t source = recipe.source ? hashFile(recipe.source) : 0;
    return cachePath(hashFiles(hashBytes(slot, &source, sizeof source), includes), "");
}

static Built lookUp(Recipe recipe, uint64_t slot) {
    const char *listed = readFile(cachePath(slot, ".includes"), NULL);
    Built built = {.includes = splitLines(listed ? listed : "")};
    const char *folder = folderFor(recipe, slot, built.includes);
    built.path = format("%s/%s", folder, recipe.output);
    built.messages = readFile(format("%s/messages", folder), NULL);
    built.ok = listed && built.messages && fileExists(built.path);
    return built;
}

static bool haveChanged(List paths) {
    bool hasChanged = false;
    for (size_t i = 0; i < paths.count; i++) {
        uint64_t before = hashFile(paths.items[i]);
        hasChanged |= hashAfresh(paths.items[i]) != before;
    }
    return hasChanged;
}

static Built compileAndKeep(Recipe recipe, uint64_t slot) {
    const char *draft = cachePath(slot, format(".%ld", (long)getpid()));
    makeFolders(draft);
    Built built = runCompiler(recipe, draft, NULL);
    if (!built.ok) {
        removeTree(draft);
        return built;
    }
    // A save during the compile must not file the old code under the new content.
    List inputs = {0};
    pushOnce(&inputs, recipe.source);
    pushAll(&inputs, built.includes);
    if (haveChanged(inputs)) {
        return compileAndKeep(recipe, slot);
    }
    const char *folder = folderFor(recipe, slot, built.includes);
    writeText(format("%s/messages", draft), built.messages);
    removeTree(folder);
    if (rename(draft, folder) != 0) {
        die("Cannot write %s.", folder);
    }
    built.path = format("%s/%s", folder, recipe.output);
    writeText(cachePath(slot, ".includes"), joined(built.includes, "\n"));
    return built;
}

Built compile(Recipe recipe, const Sandbox *sandbox) {
    if (sandbox) {
        return runCompiler(recipe, sandbox->scratch, sandbox);
    }
    uint64_t slot = hashText(toolchainHash(), joined(recipe.words, "\n"));
    if (recipe.linked) {
        slot = hashText(slot, hashName(hashFile(recipe.linked)));
    }
    Built built = lookUp(recipe, slot);
    if (built.ok) {
        return built;
    }
    int lock = takeLock(cachePath(slot, ".lock"));
    built = lookUp(recipe, slot);
    if (!built.ok) {
        built = compileAndKeep(recipe, slot);
    }
    close(lock);
    return built;
}
