#include "judge/native/toolchain.h"

#include "base/files.h"
#include "base/process.h"
#include "judge/machine.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Without no-sanitize-recover, a test goes on after undefined behaviour and may pass. Two checks
// are left out: they are slow to compile, and only clang's takes NULL + 0 for a fault.
#define SANITIZERS                                                                                 \
    "-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all "                  \
    "-fno-sanitize=alignment,pointer-overflow"

// Makes gcc's memory checks function calls, which compile faster than inline checks.
#define QUICK_CHECKS "--param=asan-instrumentation-with-call-threshold=0"

// A variable that was never set then holds the same absurd value on every run.
#define HARDENING "-ftrivial-auto-var-init=pattern"

// Leaves out the slow check for a pointer to a variable of a function that has returned.
#ifdef __clang__
#define NO_FAKE_STACK "-fsanitize=address -fsanitize-address-use-after-return=never"
#else
#define NO_FAKE_STACK "--param=asan-use-after-return=0"
#endif

#define QUICK_LINKER "-fuse-ld=gold"

// Older sanitizers crash at random if the kernel may put the program anywhere, and a container does
// not let us turn that off.
#ifdef __APPLE__
#define FIXED_ADDRESS ""
#else
#define FIXED_ADDRESS "-no-pie"
#endif

// With some versions of Xcode, a sanitized program spins for ever before it reaches main.
enum { PROBE_SECONDS = 120, PROBE_RUN_CPU_SECONDS = 2, PROBE_RUN_SECONDS = 30 };

static const char *setting(const char *name, const char *otherwise) {
    return option(name) ? option(name) : otherwise;
}

List compilerWords(void) {
    return splitWords(setting("CC", "cc"));
}

const char *buildFolder(void) {
    char *name = format("%s", setting("CC", "cc"));
    for (char *at = name; *at; at++) {
        if (!isalnum((unsigned char)*at) && !strchr(".+-", *at)) {
            *at = '_';
        }
    }
    return format("build/%s", name);
}

// The size and date of the compiler itself: asking for its version would cost a process each run.
static const char *compilerIdentity(void) {
    const char *name = compilerWords().items[0];
    char *folders = format("%s", strchr(name, '/') ? "." : setting("PATH", "/usr/bin"));
    for (char *folder = strtok(folders, ":"); folder; folder = strtok(NULL, ":")) {
        struct stat facts;
        if (stat(*name == '/' ? name : format("%s/%s", folder, name), &facts) == 0) {
            return format("%lld %lld", (long long)facts.st_size, (long long)facts.st_mtime);
        }
    }
    die("Cannot find the C compiler \"%s\". To install one: scripts/setup", name);
}

static JobResult runWords(List words) {
    return runJob(&(Job){.words = words, .wallSeconds = PROBE_SECONDS});
}

static JobResult compileProbe(const char *code, const char *flags) {
    const char *source = format("%s/probe/probe.c", buildFolder());
    writeText(source, code);
    List words = compilerWords();
    pushAll(&words, splitWords(format("%s %s", flags, source)));
    return runWords(words);
}

static bool worksWith(const char *flags) {
    const char *program = format("%s/probe/probe", buildFolder());
    Job run = {.words = splitWords(program),
               .environment = splitWords("ASAN_OPTIONS=detect_leaks=0"),
               .cpuSeconds = PROBE_RUN_CPU_SECONDS,
               .wallSeconds = PROBE_RUN_SECONDS};
    const char *code = "int main(void) {\n    return 0;\n}\n";
    return compileProbe(code, format("%s -o %s", flags, program)).ok && runJob(&run).ok;
}

static const char *ifAccepted(const char *flags) {
    return compileProbe("int probe;\n", format("-Werror -fsyntax-only %s", flags)).ok ? flags : "";
}

List filesInRule(const char *rule) {
    List files = {0};
    char *word = format("%s ", rule);
    char *end = word;
    for (const char *at = word + strcspn(word, " "); *at; at++) {
        if ((*at == '\\' && (at[1] == ' ' || at[1] == '#')) || (*at == '$' && at[1] == '$')) {
            *end++ = *++at;
        } else if (*at != ' ' && *at != '\n' && !startsWith(at, "\\\n")) {
            *end++ = *at;
        } else if (end > word) {
            *end++ = '\0';
            push(&files, word);
            word = end;
        }
    }
    return files;
}

// The folders of the C library's headers and the compiler's own, with a | around each.
static const char *systemFolders(void) {
    const char *code = "#include <errno.h>\n#include <stddef.h>\n#include <stdlib.h>\n";
    List files = filesInRule(compileProbe(code, "-M -MT x").output);
    List folders = {0};
    for (size_t i = 0; i < files.count; i++) {
        const char *real = endsWith(files.items[i], ".h") ? realpath(files.items[i], NULL) : NULL;
        if (real && !listHas(folders, folderOf(real))) {
            push(&folders, folderOf(real));
        }
    }
    return format("|%s|", joined(folders, "|"));
}

static const char *checkFlags(const char *kind) {
    JobResult result = runWords(splitWords(format("pkg-config %s check", kind)));
    if (!result.ok) {
        die("pkg-config cannot find Check, the test library. To install it: scripts/setup");
    }
    return trimmed(result.output);
}

static const char *probe(const char *identity) {
    const char *sanitizers = worksWith(SANITIZERS " " FIXED_ADDRESS) ? SANITIZERS : "";
    bool isQuick = worksWith(format("%s " FIXED_ADDRESS " " QUICK_LINKER, sanitizers));
    if (isDiskFull(buildFolder()) || isDiskFull(P_tmpdir)) {
        die("The disk is full.");
    }
    return format("compiler: %s\nsanitizers: %s\nstrictness: %s %s\nlinker: " FIXED_ADDRESS " %s\n"
                  "quick-checks: %s\ntrusted: %s\ncheck-compile: %s\ncheck-link: %s\nsystem: %s\n",
                  identity, sanitizers, ifAccepted(HARDENING), ifAccepted(CLANG_FLAGS),
                  isQuick ? QUICK_LINKER : "", ifAccepted(QUICK_CHECKS),
                  *sanitizers ? ifAccepted(NO_FAKE_STACK) : "", checkFlags("--cflags"),
                  checkFlags("--libs"), systemFolders());
}

static const char *known; /* the result of probe() */

static void loadFindings(bool checksFolders) {
    const char *path = format("%s/toolchain.txt", buildFolder());
    // The flags are part of the identity, so a change to them also causes a new probe.
    const char *identity = format("%s " SANITIZERS " " HARDENING " " CLANG_FLAGS " " NO_FAKE_STACK,
                                  compilerIdentity());
    int lock = takeLock(format("%s.lock", path));
    known = readFile(path, NULL);
    if (!known || !startsWith(known, format("compiler: %s\n", identity)) ||
        (checksFolders && !strstr(known, systemFolders()))) {
        known = probe(identity);
        writeText(path, known);
    }
    close(lock);
}

static const char *findings(void) {
    if (!known) {
        loadFindings(false);
    }
    return known;
}

static List finding(const char *key) {
    const char *value = fieldOf(findings(), key);
    return splitWords(value ? value : "");
}

List sanitizerFlags(void) {
    return finding("sanitizers");
}

List strictnessFlags(void) {
    return finding("strictness");
}

List quickCheckFlags(void) {
    return finding("quick-checks");
}

List trustedCodeFlags(void) {
    return finding("trusted");
}

List linkerFlags(void) {
    return finding("linker");
}

List checkCompileFlags(void) {
    return finding("check-compile");
}

List checkLinkFlags(void) {
    return finding("check-link");
}

static bool isInSystemFolder(const char *path) {
    for (const char *folder = folderOf(path); folder[1]; folder = folderOf(folder)) {
        if (strstr(findings(), format("|%s|", folder))) {
            return true;
        }
    }
    return false;
}

bool isSystemHeader(const char *path) {
    // On macOS, an update of Xcode moves the headers but leaves /usr/bin/cc unchanged.
    static bool hasCheckedFolders;
    if (*path == '/' && !isInSystemFolder(path) && !hasCheckedFolders) {
        hasCheckedFolders = true;
        loadFindings(true);
    }
    return *path == '/' && isInSystemFolder(path);
}

uint64_t toolchainHash(void) {
    return hashText(HASH_START, findings());
}
