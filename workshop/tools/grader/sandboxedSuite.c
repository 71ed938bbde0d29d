#include "grader/sandboxedSuite.h"

#include "base/files.h"
#include "grader/layouts/callbacks.h"
#include "judge/native/suite.h"
#include "judge/native/toolchain.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// For all of a step's tests together. The solutions need under one.
enum { SUITE_CPU_SECONDS = 30, FRAMES_LOOKED_UP = 8 };

extern char **environ;

typedef struct {
    const char *suite, *supervisor, *fault;
} Programs;

static Programs buildPrograms(SuiteJob job) {
    Layouts layouts = layoutsOf(job.steps);
    if (layouts.problem) {
        return (Programs){.fault = layouts.problem};
    }
    Built tables = buildGenerated(callbackTables(&layouts));
    List forSuite = {0}, forSupervisor = {0};
    push(&forSuite, tables.path);
    push(&forSupervisor, tables.path);
    Built suite =
        tables.ok ? buildSuite(job, forSuite, format("%s/graded-suite.a", buildFolder())) : tables;
    Built supervisor = suite.ok ? buildHostParts(job.steps, job.support, &forSupervisor) : suite;
    if (supervisor.ok) {
        supervisor =
            buildProgram("supervisor", forSupervisor, format("%s/supervisor.a", buildFolder()),
                         splitWords("-lseccomp"));
    }
    return (Programs){suite.path, supervisor.path, supervisor.ok ? NULL : supervisor.messages};
}

// Their paths are noted for the run, because even a cache lookup is slow next to grading one file.
static Programs programsFor(SuiteJob job, const SandboxPolicy *policy) {
    const char *note = format("%s/programs-%zu", policy->store, job.steps.count);
    const char *noted = readFile(note, NULL);
    if (noted) {
        return (Programs){splitLines(noted).items[0], splitLines(noted).items[1], NULL};
    }
    Programs programs = buildPrograms(job);
    if (!programs.fault) {
        writeText(note, format("%s\n%s\n", programs.suite, programs.supervisor));
    }
    return programs;
}

// The sanitizers need not look up lines, since withLines does, nor where a block was allocated.
static List gradedEnvironment(void) {
    List settings = suiteEnvironment();
    for (size_t i = 0; i < settings.count; i++) {
        if (strstr(settings.items[i], "SAN_OPTIONS=")) {
            settings.items[i] = format("%s:symbolize=0:malloc_context_size=0", settings.items[i]);
        }
    }
    return settings;
}

static Job supervisorJob(const char *program, SuiteJob suite, const Jail *jail) {
    Job job = {.environment = gradedEnvironment()};
    push(&job.words, program);
    pushAll(&job.words, splitWords(format("%d %u %d", jail->policy->confinement, jail->user,
                                          SUITE_CPU_SECONDS)));
    pushAll(&job.words, suite.bindings);
    return job;
}

// It runs in the suite's process, so the supervisor is in that process group and ends with it.
static void startSupervisor(const void *context) {
    const Job *supervisor = context;
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0) {
        die("Cannot make a socket: %s.", strerror(errno));
    }
    bool isSupervisor = forkChild() == 0;
    close(ends[!isSupervisor]);
    if (ends[isSupervisor] != SUPERVISOR_SOCKET) {
        dup2(ends[isSupervisor], SUPERVISOR_SOCKET);
        close(ends[isSupervisor]);
    }
    if (isSupervisor) {
        environ = (char **)supervisor->environment.items;
        execv(supervisor->words.items[0], (char **)supervisor->words.items);
        die("Cannot run %s: %s.", supervisor->words.items[0], strerror(errno));
    }
}

// The sanitizers in the answer's process can open nothing, so they give "(LIBRARY+0x1a2b)" where
// at home they give a line. Only the first failure's is shown.
static const char *withLines(const char *report, const Sandbox *sandbox) {
    const char *library = format("%s/answer.so", sandbox->scratch);
    const char *mark = format("(%s+0x", library);
    Job job = {.words = splitWords("addr2line -e"), .cpuSeconds = 10};
    push(&job.words, library);
    List frames = {0};
    for (const char *at = strstr(report, mark); at && frames.count < FRAMES_LOOKED_UP;
         at = strstr(at + 1, mark)) {
        unsigned long offset = strtoul(at + strlen(mark), NULL, 16);
        push(&frames, format("%s%lx)", mark, offset));
        push(&job.words, format("%lx", offset));
    }
    List lines =
        frames.count > 0 ? splitLines(sandbox->run(sandbox, job, (List){0}).output) : frames;
    for (size_t i = 0; i < frames.count && i < lines.count; i++) {
        // A student's file can give itself any name, and only its last part is needed.
        report = replaced(report, frames.items[i], format("%.80s", baseName(lines.items[i])));
    }
    return report;
}

SuiteResult runSandboxedSuite(SuiteJob suite) {
    const Jail *jail = suite.sandbox->context;
    Programs programs = programsFor(suite, jail->policy);
    if (programs.fault) {
        return (SuiteResult){.fault = programs.fault};
    }
    Job supervisor = supervisorJob(programs.supervisor, suite, jail);
    Job job = suiteAsJob(suite, programs.suite);
    job.wallSeconds = secondsAllowed(jail->policy, job.wallSeconds);
    job.environment = supervisor.environment;
    job.beforeExec = (Task){startSupervisor, &supervisor};
    SuiteResult result = resultOfSuite(&job, runJob(&job));
    result.report = withLines(result.report, suite.sandbox);
    return result;
}
