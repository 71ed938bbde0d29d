/* kit/host.h for a browser. One instance runs the plan, and each test runs in a fresh one of the
 * same program, where every address is the same. runtime/suite.ts copies `shared` between them. */
#include "base/text.h"
#include "kit/host.h"
#include "kit/judged/calls.h"
#include "kit/judged/limits.h"
#include "kit/judged/run.h"
#include "site/host/base/shadow.h"
#include "site/host/program.h"

#include <string.h>

typedef struct {
    size_t size; /* of all of it, though only the start is kept */
    char text[PRINTED_KEPT + 1];
} Printed;

static struct {
    unsigned lastPlace; /* first, where runtime/suite.ts reads it */
    Record record;
    Printed first, latest; /* by those calls */
    size_t bytesAllocated;
} shared;

static Plan plan;

// Gives the name of the ending that stopped it, which is empty if it returned.
FROM_PAGE(runTest) const char *runInFreshInstance(size_t index, void *bytes, size_t size);
FROM_PAGE(lastReport) const char *lastReport(void);

EXPORTED(runSuite) const char *runWholeSuite(void);
EXPORTED(prepareTest) void prepareTest(void);
EXPORTED(runTest) void runTest(size_t index);
EXPORTED(notePrinted) void notePrinted(const char *bytes, size_t size);
EXPORTED(noteMemory) void noteMemory(void);
EXPORTED(notePlace) void notePlace(unsigned place);

void endTest(Ending ending) {
    record->ending = ending;
    stopProgram("exit", record->detail);
}

void failTest(void) {
    endTest(ENDING_WRONG);
}

size_t heapInUse(void) {
    return bytesAllocated();
}

size_t addressableBytes(const void *start, size_t size) {
    return usableBytes(start, size);
}

void setAddressable(const void *start, size_t size, bool isAddressable) {
    setUsable(start, size, isAddressable);
}

void beforeCall(void) {
    if (record->calls == 2) {
        shared.first = shared.latest;
    }
    if (record->calls >= 2) {
        shared.latest.size = 0;
        shared.latest.text[0] = '\0';
    }
}

void notePrinted(const char *bytes, size_t size) {
    Printed *printed = &shared.latest;
    for (size_t i = 0; i < size && printed->size + i < PRINTED_KEPT; i++) {
        printed->text[printed->size + i] = (char)(bytes[i] ? bytes[i] : '?');
        printed->text[printed->size + i + 1] = '\0';
    }
    printed->size += size;
    if (printed->size > OUTPUT_BYTES) {
        endTest(ENDING_FLOOD);
    }
}

void noteMemory(void) {
    shared.bytesAllocated = bytesAllocated();
}

// See runtime/place.ts.
void notePlace(unsigned place) {
    shared.lastPlace = place;
}

void answerCall(const StepFunction *function, void **arguments, void *result) {
    AnyFunction code = ownCode(function);
    if (!code) {
        snprintf(record->detail, sizeof record->detail, "%s", function->name);
        endTest(isOwn(function) ? ENDING_MISSING : ENDING_BLOCKED);
    }
    function->invoke(code, arguments, result);
}

void prepareTest(void) {
    record = &shared.record;
    plan = planOfSuite();
}

void runTest(size_t index) {
    limitAllocation(limitsOfTest().heapBytes);
    runPlanned(&plan.items[index]);
}

static Ending endingNamed(const char *name) {
    static const char *const names[ENDING_COUNT] = {
        [ENDING_HELD] = "",         [ENDING_CRASH] = "crash", [ENDING_ENDLESS] = "endless",
        [ENDING_MEMORY] = "memory", [ENDING_STDIN] = "stdin", [ENDING_UNLOADABLE] = "unloadable"};
    for (size_t i = 0; i < ENDING_COUNT; i++) {
        if (names[i] && sameText(names[i], name)) {
            return (Ending)i;
        }
    }
    return ENDING_EXIT;
}

static TestOutput runInInstance(const Planned *planned) {
    shared.first = shared.latest = (Printed){0};
    const char *stop = runInFreshInstance((size_t)(planned - plan.items), &shared, sizeof shared);
    TestOutput output = {.detail = format("%.*s", (int)sizeof record->detail, record->detail)};
    if (record->ending == ENDING_HELD && (*stop || !record->finished)) {
        record->ending = *stop ? endingNamed(stop) : ENDING_EXIT;
        output.detail = record->ending == ENDING_EXIT ? "" : lastReport();
    }
    if (record->ending == ENDING_ENDLESS) {
        record->ending = endingOfLoop(shared.latest.size, shared.bytesAllocated);
    }
    output.printed =
        format("%.*s", PRINTED_KEPT, (showsFirstCall() ? shared.first : shared.latest).text);
    return output;
}

const char *runWholeSuite(void) {
    prepareTest();
    Draft report;
    runPlan(startDraft(&report), plan, runInInstance, DEFAULT_SEED, false);
    return finishDraft(&report);
}
