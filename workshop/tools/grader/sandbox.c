#include "grader/sandbox.h"

#include "base/disk.h"
#include "base/files.h"
#include "base/linux/confine.h"
#include "grader/sandboxedSuite.h"
#include "grader/workspace.h"
#include "judge/native/toolchain.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

// The user ids that Linux systems set aside for short-lived services.
enum { FIRST_SPARE_USER = 61184, SPARE_USERS = 4336 };

enum { SPARE_DISK_BYTES = 128 << 20 };

#define SYSTEM "/usr /bin /lib /lib64 /etc/ld.so.cache"

// Landlock has rules that allow a path, but none that forbid one. So if a folder holds a secret,
// such as a project in /usr/src, each of its other entries is allowed by itself.
static void addAllBut(List *allowed, const char *path, List secrets) {
    const char *real = realpath(path, NULL);
    if (!real || listHas(secrets, real)) {
        return;
    }
    for (size_t i = 0; i < secrets.count; i++) {
        if (startsWith(secrets.items[i], format("%s/", real))) {
            List inside = filesMatching(format("%s/*", real));
            for (size_t j = 0; j < inside.count; j++) {
                // Skips a symbolic link: its target is allowed, or not, under its own path.
                if (readlink(inside.items[j], (char[1]){0}, 1) < 0) {
                    addAllBut(allowed, inside.items[j], secrets);
                }
            }
            return;
        }
    }
    push(allowed, real);
}

SandboxPolicy sandboxPolicyFor(Steps steps, const char *workspace, bool confined, List secrets,
                               uint64_t seed) {
    SandboxPolicy policy = {.confinement = confined ? CONFINE_CALLS_AND_FILES : CONFINE_NOTHING,
                            .workspace = workspace,
                            .store = privateFolder(workspace, "store"),
                            .headers = givenFiles("*.h"),
                            .seed = seed};
    for (size_t i = 0; i < steps.count; i++) {
        push(&policy.headers, steps.items[i].header);
    }
    push(&secrets, ".");
    push(&secrets, workspace);
    List real = {0}, system = splitWords(SYSTEM);
    for (size_t i = 0; i < secrets.count; i++) {
        const char *path = realpath(secrets.items[i], NULL);
        push(&real, path ? path : secrets.items[i]);
    }
    for (size_t i = 0; i < system.count; i++) {
        addAllBut(&policy.system, system.items[i], real);
    }
    return policy;
}

static const char *inJail(const Jail *jail, const char *path) {
    return format("%s/%s", jail->folder, path);
}

// Makes a hard link to the project's file, at the same path in the jail. Gives the link's path.
static const char *linkIn(const Jail *jail, const char *path) {
    const char *store = jail->policy->store;
    const char *stored = format("%s/%s", store, hashName(hashText(HASH_START, path)));
    if (!fileExists(stored)) {
        const char *draft = format("%s/draft-%ld", store, (long)getpid());
        copyFile(path, draft);
        if (link(draft, stored) != 0 && errno != EEXIST) {
            die("Cannot write %s: %s.", stored, strerror(errno));
        }
        remove(draft);
    }
    const char *to = inJail(jail, path);
    makeFolders(folderOf(to));
    if (link(stored, to) != 0 && errno != EEXIST) {
        die("Cannot write %s: %s.", to, strerror(errno));
    }
    return to;
}

static void giveTo(const char *path, unsigned owner, const Jail *jail) {
    if (jail->user && chown(path, owner, jail->user) != 0) {
        die("Cannot hand %s to user %u: %s.", path, jail->user, strerror(errno));
    }
}

static void enterJail(const void *context) {
    const Jail *jail = context;
    List readable = {0}, writable = splitWords("/dev/null");
    pushAll(&readable, jail->policy->system);
    push(&readable, jail->folder);
    push(&writable, jail->sandbox.scratch);
    bool keepsToFiles = jail->policy->confinement == CONFINE_CALLS_AND_FILES;
    if (chdir(jail->folder) != 0 || (jail->user && !becomeUser(jail->user)) ||
        (keepsToFiles && !keepToFiles(readable, writable))) {
        fprintf(stderr, "Cannot confine a job to %s: %s.\n", jail->folder, strerror(errno));
        _exit(CANNOT_START);
    }
}

unsigned secondsAllowed(const SandboxPolicy *policy, unsigned wanted) {
    double left = policy->deadline - secondsNow();
    if (policy->deadline == 0 || (wanted > 0 && wanted < left)) {
        return wanted;
    }
    return left > 1 ? (unsigned)left : 1;
}

static JobResult runInJail(const Sandbox *sandbox, Job job, List reads) {
    const Jail *jail = sandbox->context;
    List links = {0}, words = {0};
    for (size_t i = 0; i < reads.count; i++) {
        if (reads.items[i][0] != '/' && !listHas(jail->policy->headers, reads.items[i])) {
            push(&links, linkIn(jail, reads.items[i]));
        }
    }
    // With the same relative paths as at home, the compiler's messages are the same too.
    for (size_t i = 0; i < job.words.count; i++) {
        push(&words, replaced(job.words.items[i], inJail(jail, ""), ""));
    }
    job.words = words;
    // Nothing of the instructor's environment gets in but the PATH.
    job.environment = splitWords("LC_ALL=C TMPDIR=scratch");
    push(&job.environment, format("PATH=%s", option("PATH") ? option("PATH") : "/usr/bin:/bin"));
    job.wallSeconds = secondsAllowed(jail->policy, job.wallSeconds);
    job.beforeExec = (Task){enterJail, jail};
    JobResult result = runJob(&job);
    // On a full disk the compiler fails just as it does on a wrong program, and deletes its output.
    struct statvfs disk;
    if (!result.ok && statvfs(jail->folder, &disk) == 0 &&
        disk.f_bavail * disk.f_frsize < SPARE_DISK_BYTES) {
        result.status = CANNOT_START;
        result.output = format("The disk that holds %s is full.", jail->policy->workspace);
    }
    for (size_t i = 0; i < links.count; i++) {
        remove(links.items[i]);
    }
    return result;
}

// With the seed, two graders get different users even if their containers have the same process
// ids.
static unsigned spareUser(uint64_t seed) {
    unsigned user = FIRST_SPARE_USER + (unsigned)((seed + (uint64_t)getpid()) % SPARE_USERS);
    while (getpwuid(user)) {
        user--;
    }
    return user;
}

Jail *createJail(const SandboxPolicy *policy) {
    umask(022);
    Jail *jail = allocate(1, sizeof *jail);
    jail->policy = policy;
    jail->folder = privateFolder(policy->workspace, format("jail-%ld", (long)getpid()));
    jail->user = geteuid() == 0 ? spareUser(policy->seed) : 0;
    jail->sandbox = (Sandbox){inJail(jail, "scratch"), runInJail, runSandboxedSuite, jail};
    giveTo(jail->folder, 0, jail);
    chmod(jail->folder, 0750);
    for (size_t i = 0; i < policy->headers.count; i++) {
        linkIn(jail, policy->headers.items[i]);
    }
    return jail;
}

void removeJail(Jail *jail) {
    removeTree(jail->folder);
}

static void makeScratch(const Jail *jail) {
    makeFolders(jail->sandbox.scratch);
    giveTo(jail->sandbox.scratch, jail->user, jail);
}

const char *copyIntoJail(Jail *jail, const Step *step, const char *file) {
    makeScratch(jail);
    copyFile(file, inJail(jail, step->stub));
    return inJail(jail, step->stub);
}

void emptyJail(Jail *jail, const Step *step) {
    remove(inJail(jail, step->stub));
    removeTree(jail->sandbox.scratch);
}

const char *whySandboxFails(const SandboxPolicy *policy) {
    if (policy->confinement == CONFINE_CALLS_AND_FILES && whyNoLandlock()) {
        return whyNoLandlock();
    }
    mode_t mask = umask(022);
    Jail *jail = createJail(policy);
    makeScratch(jail);
    Job job = {.words = compilerWords()};
    push(&job.words, "--version");
    JobResult result = runInJail(&jail->sandbox, job, (List){0});
    removeJail(jail);
    umask(mask);
    return result.ok ? NULL
                     : format("%s\nThe compiler must be under /usr.", trimmed(result.output));
}
