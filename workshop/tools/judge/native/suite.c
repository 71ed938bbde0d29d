#include "judge/native/suite.h"

#include "base/files.h"
#include "judge/native/build.h"
#include "judge/native/toolchain.h"

#include <stdlib.h>
#include <string.h>

// The kit's limits are on CPU time. This is only for code that waits for ever.
enum { BACKSTOP_SECONDS = 120 };

// START_TEST defines a variable, which only tcase_add_test uses.
#define SUITE_FLAGS "-O0 -include kit/judged/observed.h -Werror=unused-variable"

// Nothing is inherited, since a stray CK_ or ASAN_ variable can make a failing test pass.
List suiteEnvironment(void) {
    List environment = splitWords(
        "LC_ALL=C UBSAN_OPTIONS=print_summary=0:color=never "
        "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=8:max_allocation_size_mb=256:color=never:"
        "allow_addr2line=1:print_legend=0:verify_asan_link_order=0:"
        // Only newer compilers do this by default. A small fake stack is quick to set up.
        "detect_stack_use_after_return=1:max_uar_stack_size_log=16");
    const char *kept[] = {"PATH", "LD_LIBRARY_PATH"};
    for (size_t i = 0; i < sizeof kept / sizeof *kept; i++) {
        const char *value = getenv(kept[i]);
        if (value) {
            push(&environment, format("%s=%s", kept[i], value));
        }
    }
    return environment;
}

List debugCommand(const Verdict *verdict) {
    const TestResult *failure = verdict->firstFailure;
    List command = {0};
    pushAll(&command, verdict->command);
    command.items[ARG_MODE] = "debug";
    command.items[ARG_SEED] = format("%llu", (unsigned long long)failure->seed);
    command.items[ARG_TEST] = format("%td", failure - verdict->tests);
    command.items[ARG_CALL] = format("%lu", failure->calls);
    return command;
}

Built buildSuite(SuiteJob job, List objects, const char *kit) {
    const Step *step = &job.steps.items[job.steps.count - 1];
    const char *flags = format(SUITE_FLAGS " %s", joined(checkCompileFlags(), " "));
    Built built = buildObject(step->suite, flags);
    if (!built.ok && strstr(built.messages, "unused-variable")) {
        built.messages = format("%s\nWas a test never added to the suite?", built.messages);
    }
    push(&objects, built.path);
    if (built.ok && sameText(job.mode, "figures") && fileExists(step->figures)) {
        built = buildObject(step->figures, flags);
        push(&objects, built.path);
    }
    built = built.ok ? buildHostParts(job.steps, job.support, &objects) : built;
    return built.ok ? buildProgram("suite", objects, kit, checkLinkFlags()) : built;
}

static const char *faultIn(JobResult result, unsigned seconds) {
    if (result.stalled) {
        return format("The tests gave no answer in %u seconds. Either the code waits for "
                      "something, or the machine is far too busy.",
                      seconds);
    }
    // The kit keeps a test's output in a temporary file.
    if (isDiskFull(P_tmpdir)) {
        return "The disk that holds " P_tmpdir " is full.";
    }
    return result.ok ? NULL
                     : format("The suite stopped before its end. %.600s", trimmed(result.output));
}

Job suiteAsJob(SuiteJob suite, const char *program) {
    Job job = {.environment = suiteEnvironment(), .wallSeconds = BACKSTOP_SECONDS};
    push(&job.words, program);
    pushAll(&job.words,
            splitWords(format("%s %llu 0 0", suite.mode, (unsigned long long)suite.seed)));
    pushAll(&job.words, suite.bindings);
    return job;
}

SuiteResult resultOfSuite(const Job *job, JobResult ran) {
    return (SuiteResult){ran.output, faultIn(ran, job->wallSeconds), job->words,
                         sanitizerFlags().count == 0};
}

SuiteResult runSuite(SuiteJob job) {
    if (job.sandbox) {
        return job.sandbox->runSuite(job);
    }
    Built program = buildSuite(job, (List){0}, format("%s/kit.a", buildFolder()));
    if (!program.ok) {
        return (SuiteResult){.fault = program.messages};
    }
    Job process = suiteAsJob(job, program.path);

    // Every path in the command names its content, so the same command has the same report.
    const char *path = cachePath(hashText(HASH_START, joined(process.words, "\n")), ".report");
    const char *kept = readFile(path, NULL);
    if (kept) {
        return (SuiteResult){kept, NULL, process.words, sanitizerFlags().count == 0};
    }
    if (hasSpareCore()) {
        push(&process.environment, "SPARE_CORE=1"); // see kit/native/secondRunner.h
    }
    SuiteResult result = resultOfSuite(&process, runJob(&process));
    if (!result.fault) {
        writeText(path, result.report);
    }
    return result;
}
