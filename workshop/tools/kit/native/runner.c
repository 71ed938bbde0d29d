#include "kit/native/runner.h"

#include "base/sanitizer.h"
#include "base/text.h"
#include "kit/host.h"
#include "kit/judged/limits.h"
#include "kit/native/answer.h"
#include "kit/native/worker.h"

#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { REPORT_KEPT = 6000, LATER_REPORT_KEPT = 500, REPORT_SEARCHED = 1 << 16 };

static jmp_buf testStart;
static int terminal;
static unsigned long awaitedCall;
static Worker worker;

void endTest(Ending ending) {
    record->ending = ending;
    _exit(EXIT_FAILURE);
}

__attribute__((noinline)) void beforeFailingCall(void) {
    __asm__ volatile(""); // or the optimiser drops the call that the debugger stops on
}

// Only the first call's output and the latest are kept, so debug prints never add up to a flood.
void beforeCall(void) {
    if (record->calls == awaitedCall) {
        dup2(terminal, STDOUT_FILENO);
        beforeFailingCall();
    } else if (awaitedCall == 0 && record->calls == 2) {
        record->firstCallOutput = (long)lseek(STDOUT_FILENO, 0, SEEK_CUR);
    } else if (awaitedCall == 0 && record->calls > 2) {
        lseek(STDOUT_FILENO, record->firstCallOutput, SEEK_SET);
    }
}

void failTest(void) {
    longjmp(testStart, 1);
}

static void runHere(const Planned *planned) {
    openAnswer();
    if (setjmp(testStart) == 0) {
        runPlanned(planned);
    }
}

void runForDebugger(const Planned *planned, unsigned long call) {
    awaitedCall = call > 0 ? call : 1;
    terminal = dup(STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    runHere(planned);
}

static char *outputBetween(off_t from, off_t to, size_t most) {
    size_t size = to > from ? (size_t)(to - from) : 0;
    size = size < most ? size : most;
    char *text = allocate(size + 1, 1);
    ssize_t count = pread(worker.output, text, size, from);
    for (ssize_t i = 0; i < count; i++) {
        if (text[i] == '\0') {
            text[i] = '?';
        }
    }
    return text;
}

// No slip in a step sends these signals. A person does, or a system that is short of memory.
static void refuseIfKilled(int signal) {
    if (signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP) {
        die("A test was killed from outside (%s). Try again.", strsignal(signal));
    }
}

// For a test that stopped without recording why. Moves *end back to where a sanitizer's report
// began.
static const char *explainSuddenEnd(int signal, off_t start, off_t *end) {
    off_t from = *end - start > REPORT_SEARCHED ? *end - REPORT_SEARCHED : start;
    const char *tail = outputBetween(from, *end, REPORT_SEARCHED);
    const char *report = sanitizerReportIn(tail);
    if (report) {
        bool hasOurNewline = report > tail && strstr(report, ": runtime error: ");
        *end = from + (report - tail) - hasOurNewline;
        bool tooBig =
            strstr(report, "requested allocation size") || strstr(report, "out of memory");
        record->ending = tooBig ? ENDING_MEMORY : ENDING_CRASH;
        // The poison is that of kit/judged/arguments.h, beside a list.
        return replaced(
            format("%.*s", record->afterFailure ? LATER_REPORT_KEPT : REPORT_KEPT, report),
            "use-after-poison", "heap-buffer-overflow");
    }
    refuseIfKilled(signal);
    record->ending = signal ? ENDING_CRASH : ENDING_EXIT;
    return signal ? format("Received signal %d (%s)", signal, strsignal(signal)) : "";
}

TestOutput runInWorker(const Planned *planned) {
    if (!worker.id) {
        worker = startWorker(runHere);
    }
    lseek(worker.output, 0, SEEK_SET);
    int signal = runOnWorker(&worker, planned);

    TestOutput output = {.detail = format("%.*s", (int)sizeof record->detail, record->detail)};
    off_t start = record->firstCallOutput;
    off_t end = lseek(worker.output, 0, SEEK_CUR);
    bool unexplained = record->ending == ENDING_HELD && (signal || !record->finished);
    if (unexplained || (record->ending == ENDING_CRASH && !*output.detail)) {
        output.detail = explainSuddenEnd(signal, start, &end);
    }
    if (record->ending == ENDING_ENDLESS) {
        record->ending = endingOfLoop(end > start ? (size_t)(end - start) : 0, 0);
    }
    if (hasReadInput(&worker)) {
        record->ending = ENDING_STDIN;
    }
    output.printed = showsFirstCall() ? outputBetween(0, start, PRINTED_KEPT)
                                      : outputBetween(start, end, PRINTED_KEPT);
    if (!worker.isUsable || record->ending > ENDING_WRONG) {
        stopWorker(&worker);
    }
    return output;
}
