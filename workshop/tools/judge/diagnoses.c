#include "judge/diagnoses.h"

#include "judge/declarations.h"
#include "judge/innerCalls.h"
#include "judge/project.h"
#include "judge/results.h"
#include "judge/source.h"

#include <string.h>

const char *ruleOf(const Step *step, const char *test) {
    const char *text = readProjectFile(step->rules, NULL);
    List lines = splitLines(text ? withoutBom(text) : "");
    const char *name = firstBytes(test, strstr(test, "_(") ? strcspn(test, "(") - 1 : strlen(test));
    List words = {0};
    bool isNamed = false;
    for (size_t i = 0; i < lines.count; i++) {
        List line = splitWords(lines.items[i]);
        if (isNamed && line.count == 0) {
            break;
        }
        if (isNamed && (line.count > 1 || words.count > 0)) {
            pushAll(&words, line);
        }
        isNamed = isNamed || (line.count == 1 && sameText(line.items[0], name));
    }
    return words.count > 0 ? joined(words, " ") : NULL;
}

bool isStillStub(const Verdict *verdict, const char *function) {
    return verdict->state == STATE_NOT_STARTED ||
           recordedLine(verdict->step, "stub", resultsOf(verdict, function).fullHash).count > 0;
}

// Those that the header's own code hands on, as withPlatformRules puts stopsAtOneWay into a world.
static List functionsUsedByHeader(const Step *step) {
    const char *header = readProjectFile(step->header, NULL);
    Declarations helpers = definitionsIn(tokenize(header));
    List used = {0};
    for (size_t i = 0; i < helpers.count; i++) {
        pushAll(&used, functionsCalledBy(step, header, helpers.items[i].name));
    }
    return used;
}

static bool isUsedByTestsOf(const Verdict *verdict, const char *function, const char *other) {
    for (size_t i = 0; i < verdict->testCount; i++) {
        const TestResult *test = &verdict->tests[i];
        if (sameText(test->function, function) && hasWord(test->uses, other)) {
            return true;
        }
    }
    return false;
}

// A test may need an earlier function of the step too: useGrid makes the grid for sweepGrid.
static List functionsNeededBy(const Verdict *verdict, const char *function) {
    const Step *step = verdict->step;
    List needed = functionsCalledBy(step, verdict->code, function);
    List handedOn = functionsUsedByHeader(step);
    for (size_t i = 0; i < step->functions.count && !sameText(step->functions.items[i], function);
         i++) {
        const char *earlier = step->functions.items[i];
        if (listHas(handedOn, earlier) || isUsedByTestsOf(verdict, function, earlier)) {
            push(&needed, earlier);
            pushAll(&needed, functionsCalledBy(step, verdict->code, earlier));
        }
    }
    return needed;
}

List failingCalleesOf(const Verdict *verdict, const char *function) {
    const Step *step = verdict->step;
    List failing = {0};
    if (step->functions.count == 1) {
        return failing;
    }
    List called = functionsNeededBy(verdict, function);
    for (size_t i = 0; i < called.count; i++) {
        const char *callee = called.items[i];
        if (!hasPassed(verdict, callee) && !listHas(failing, callee) &&
            !sameText(callee, function) &&
            !listHas(functionsCalledBy(step, verdict->code, callee), function)) {
            push(&failing, callee);
        }
    }
    return failing;
}

// A function that calls a failing one may be right, so its failure is not the one to show.
const TestResult *failureToShow(const Verdict *verdict) {
    const char *skipped = "";
    for (const TestResult *test = verdict->firstFailure; test < verdict->tests + verdict->testCount;
         test++) {
        if (test->ending == ENDING_HELD || sameText(test->function, skipped)) {
            continue;
        }
        if (!awaitedBy(verdict, test->function) &&
            failingCalleesOf(verdict, test->function).count == 0) {
            return test;
        }
        skipped = test->function;
    }
    return NULL;
}

void diagnose(Verdict *verdict) {
    const TestResult *failure = failureToShow(verdict);
    failure = failure ? failure : verdict->firstFailure;
    bool hasInnerCalls = failure == verdict->firstFailure; // the kit lists them only for the first
    verdict->firstFailure = failure;
    // A question about code that is right does harm, so a mistake must match in every result.
    List mistake =
        recordedLine(verdict->step, "mistake", resultsOf(verdict, failure->function).fullHash);
    if (isStillStub(verdict, failure->function)) {
        verdict->problem =
            format("%s gives the same results as the stub. If you have written it, "
                   "look for a check that always fails, or a result that is not returned.",
                   failure->function);
    } else if (mistake.count > 2) {
        verdict->mistake = mistake.items[0];
        verdict->question = joined((List){mistake.items + 2, mistake.count - 2, 0}, " ");
    }
    if (failure->ending == ENDING_WRONG) {
        verdict->rule = verdict->question ? NULL : ruleOf(verdict->step, failure->name);
        bool isUseful = hasInnerCalls && !*verdict->problem;
        verdict->missingCall = isUseful ? firstMissingCall(verdict->step, failure) : NULL;
    }
}
