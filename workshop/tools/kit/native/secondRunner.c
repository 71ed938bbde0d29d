#include "kit/native/secondRunner.h"

#include "base/process.h"
#include "kit/judged/limits.h"
#include "kit/native/memory.h"
#include "kit/native/runner.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

// A right answer's slowest test ends within this wait.
enum { NAPS = 250, NAP_MICROSECONDS = 100 };

typedef struct {
    atomic_bool isReached; /* by the first process */
    atomic_bool isRunning; /* in the second */
    atomic_bool hasHeld;   /* in the second, which has filled in the rest */
    char record[offsetof(Record, call)];
    char printed[PRINTED_KEPT + 1];
} EarlyResult;

static const Planned *tests;
static EarlyResult *results; /* one for each test */

static _Noreturn void runBackwards(Plan plan) {
    endWithParent(SIGKILL);
    // The judge waits for the end of the output.
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    record = sharedMemory(sizeof *record);
    for (size_t i = plan.count; i-- > 0 && !results[i].isReached;) {
        resetRecord(DEFAULT_SEED);
        record->afterFailure = true; // so a failure is not shrunk
        results[i].isRunning = true;
        TestOutput output = runInWorker(&plan.items[i]);
        memcpy(results[i].record, record, sizeof results[i].record);
        snprintf(results[i].printed, sizeof results[i].printed, "%s", output.printed);
        results[i].hasHeld = record->ending == ENDING_HELD;
        results[i].isRunning = false;
        if (!results[i].hasHeld) {
            break;
        }
    }
    _exit(0);
}

static TestOutput reuseOrRun(const Planned *planned) {
    EarlyResult *result = &results[planned - tests];
    result->isReached = true;
    for (int i = 0; i < NAPS && result->isRunning; i++) {
        usleep(NAP_MICROSECONDS);
    }
    if (!result->hasHeld || record->seed != DEFAULT_SEED || record->afterRunaway ||
        record->listsFromCall > 0) {
        return runInWorker(planned);
    }
    memcpy(record, result->record, sizeof result->record);
    return (TestOutput){"", result->printed};
}

TestRunner *startRunners(Plan plan) {
    if (!option("SPARE_CORE") || plan.count < 2) {
        return runInWorker;
    }
    tests = plan.items;
    results = sharedMemory(plan.count * sizeof *results);
    if (forkChild() == 0) {
        runBackwards(plan);
    }
    return reuseOrRun;
}
