#include "judge/judge.h"

#include "judge/credit.h"
#include "judge/diagnoses.h"
#include "judge/earlier.h"
#include "judge/layout.h"
#include "judge/messages.h"
#include "judge/reach.h"
#include "judge/report.h"
#include "judge/results.h"
#include "judge/unset.h"

#include <string.h>

enum { MOST_LEFT_OUT = 6 };

// It is not `ok` if every variable of the file has a value, so that no copy is needed.
static Built buildFilledCopy(Attempt attempt) {
    size_t size = 0;
    const char *code = readProjectFile(attempt.source, &size);
    bool isWhole = code && strlen(code) == size; // a copy would end at a NUL byte
    const char *filled = isWhole ? withHugeValues(code, attempt.source) : NULL;
    if (!filled) {
        return (Built){0};
    }
    return buildLibrary(attempt.step, saveSource(attempt.step, filled, attempt.sandbox),
                        attempt.sandbox);
}

// While the compiler is busy with the file, this puts what comes next into the caches.
static void prepareTests(const void *context) {
    const Attempt *attempt = context;
    gatherEarlier(*attempt, attempt->step->needs, judge);
    buildFilledCopy(*attempt);
}

// Sets the verdict's library, or else says why there is none.
static Verdict buildAnswer(Verdict verdict, Attempt attempt) {
    size_t size = 0;
    const char *code = readProjectFile(verdict.source, &size);
    if (!code) {
        return endedAs(verdict, STATE_MISSING, "");
    }
    verdict.code = code;
    Built built = buildLibraryWhile(verdict.step, verdict.source, attempt.sandbox,
                                    (Task){prepareTests, &attempt});
    if (built.toolsFailed) {
        return endedAs(verdict, STATE_FAULT, built.messages);
    }
    verdict.compilerOutput = built.messages;
    if (built.overLimit) {
        return endedAs(verdict, STATE_BROKEN,
                       "The compiler ran out of time or memory on this file. Does it hold a "
                       "huge array, or include something that is no header?");
    }
    if (!built.ok && strlen(code) < size) {
        return endedAs(verdict, STATE_BROKEN,
                       format("%s is not plain text. Save it as UTF-8.", verdict.step->file));
    }
    if (!built.ok) {
        verdict.errors = explainErrors(built.messages, verdict.source);
        return endedAs(verdict, STATE_BROKEN, blocksAsText(verdict.errors));
    }
    const char *refusal =
        whyNotIncludable(attempt.steps, verdict.step, verdict.step->file, built.includes);
    if (refusal) {
        return endedAs(verdict, STATE_BROKEN, refusal);
    }
    Built filled = buildFilledCopy(attempt);
    if (filled.toolsFailed) {
        return endedAs(verdict, STATE_FAULT, filled.messages);
    }
    verdict.library = filled.ok ? filled.path : built.path;
    return verdict;
}

static SuiteJob jobFor(const Verdict *verdict, Attempt attempt, Earlier earlier) {
    const Step *step = stepNumbered(attempt.steps, attempt.step->number);
    SuiteJob job = {.steps = {attempt.steps.items, (size_t)(step - attempt.steps.items) + 1},
                    .support = supportFor(attempt.steps, step),
                    .mode = attempt.stopAtFailure ? "until-failure" : "all",
                    .seed = verdict->seed,
                    .bindings = earlier.bindings,
                    .sandbox = attempt.sandbox};
    job.mode = attempt.listing ? attempt.listing : job.mode;
    for (size_t i = 0; i < step->functions.count; i++) {
        push(&job.bindings, format("%s=%s", step->functions.items[i], verdict->library));
    }
    return job;
}

static const char *whyUnloadable(const Verdict *verdict, Attempt attempt, const char *complaint) {
    List names = namesWantedBy(verdict->library, attempt.sandbox);
    const char *reason = whyNotCallable(attempt.steps, attempt.step, attempt.step->file, names);
    return reason ? reason : format("%s cannot be loaded: %s", attempt.step->file, complaint);
}

// In the file itself, a variable with no value holds the compiler's own pattern. If the failing
// function gives other results with that than in the filled copy, it has read one.
static void diagnoseUnsetRead(Verdict *verdict, Attempt attempt, Earlier earlier) {
    List names = unsetNames(verdict->code);
    if (names.count == 0 || verdict->question || *verdict->problem) {
        return;
    }
    Built built = buildLibrary(verdict->step, verdict->source, attempt.sandbox);
    if (!built.ok) {
        return;
    }
    Verdict other = *verdict;
    other.library = built.path;
    other = withReport(other, runSuite(jobFor(&other, attempt, earlier)));
    const char *function = verdict->firstFailure->function;
    if (other.state != STATE_FAULT && !haveSameResults(verdict, &other, function)) {
        verdict->problem = format(
            "It reads a variable before it gives it a value. These are declared with no value: %s.",
            joined(names, ", "));
        verdict->rule = verdict->missingCall = NULL;
    }
}

// `called` lists the earlier steps to load. It grows when the file turns out to call another.
static Verdict runAgainst(Verdict verdict, Attempt attempt, List called) {
    Earlier earlier = gatherEarlier(attempt, called, judge);
    if (earlier.fault) {
        return endedAs(verdict, STATE_FAULT, earlier.fault);
    }
    SuiteJob job = jobFor(&verdict, attempt, earlier);
    verdict = withReport(verdict, runSuite(job));
    if (verdict.state == STATE_FAULT) {
        return verdict;
    }
    if (verdict.testCount == 0 && !attempt.listing) {
        return endedAs(verdict, STATE_FAULT, format("%s has no tests.", attempt.step->suite));
    }
    const TestResult *unloadable = firstEnding(&verdict, ENDING_UNLOADABLE);
    if (unloadable) {
        verdict.testCount = 0;
        return endedAs(verdict, STATE_BROKEN, whyUnloadable(&verdict, attempt, unloadable->detail));
    }
    const TestResult *blocked = firstEnding(&verdict, ENDING_BLOCKED);
    const Step *owner = blocked ? stepDefining(attempt.steps, blocked->detail) : NULL;
    if (owner && owner->number < attempt.step->number && !listHas(earlier.steps, owner->name)) {
        // An edition holds the steps that step.txt lists, and no others.
        if (sameText(verdict.source, attempt.step->solution)) {
            return endedAs(verdict, STATE_FAULT,
                           format("%s/step.txt must list %02d under needs.", attempt.step->folder,
                                  owner->number));
        }
        push(&called, owner->name);
        return runAgainst(verdict, attempt, called);
    }
    if (owner && !attempt.fromSolutions && !failureToShow(&verdict)) {
        verdict.blocker = blockerOf(attempt, blocked->detail, judge);
        verdict.mayEarnMore = true;
        return endedAs(verdict, STATE_BLOCKED, blocked->detail);
    }
    if (attempt.listing) {
        return verdict;
    }
    bool hasFailed = verdict.state == STATE_FAILED;
    if (hasFailed) {
        diagnose(&verdict);
    }
    if (hasFailed && (attempt.withoutPoints || attempt.stopAtFailure)) {
        return verdict;
    }
    const char *fault = awardPoints(&verdict, job);
    if (fault) {
        return endedAs(verdict, STATE_FAULT, fault);
    }
    // This is last, because a sandbox has room for only one library.
    if (hasFailed) {
        diagnoseUnsetRead(&verdict, attempt, earlier);
    }
    return verdict;
}

static Verdict judgeWholeFile(Attempt attempt) {
    const Step *step = attempt.step;
    if (!attempt.source) {
        attempt.source = attempt.fromSolutions ? step->solution : step->stub;
    }
    Verdict verdict = {.step = step,
                       .source = attempt.source,
                       .seed = attempt.seed ? attempt.seed : DEFAULT_SEED,
                       .state = STATE_FAULT,
                       .problem = "",
                       .compilerOutput = ""};
    for (size_t i = attempt.steps.count; i-- > 0 && attempt.steps.items[i].number > step->number;) {
        verdict.nextStep = &attempt.steps.items[i];
    }
    if (!attempt.evenIfUntouched && isUntouched(step, verdict.source)) {
        return endedAs(verdict, STATE_NOT_STARTED, "");
    }
    verdict = buildAnswer(verdict, attempt);
    if (!verdict.library) {
        return verdict;
    }
    List called = {0};
    pushAll(&called, step->needs);
    return runAgainst(verdict, attempt, called);
}

// The verdict on a copy of the file from which each function with an error is left out.
static Verdict judgeWhatCompiles(Verdict verdict, Attempt attempt) {
    List functions = attempt.step->functions;
    attempt.evenIfUntouched = true;
    for (int i = 0; i < MOST_LEFT_OUT && verdict.errors.count > 0; i++) {
        const Declaration *broken =
            functionAtLine(verdict.code, verdict.errors.items[0].place.line);
        if (!broken || (functions.count == 1 && listHas(functions, broken->name))) {
            break;
        }
        attempt.source =
            saveSource(attempt.step, withoutFunction(verdict.code, broken->name), attempt.sandbox);
        verdict = judgeWholeFile(attempt);
    }
    return verdict;
}

Verdict judge(Attempt attempt) {
    Verdict verdict = judgeWholeFile(attempt);
    if (verdict.errors.count == 0 || attempt.withoutPoints || attempt.stopAtFailure) {
        return verdict;
    }
    Verdict rest = judgeWhatCompiles(verdict, attempt);
    if (rest.state == STATE_FAULT) {
        return endedAs(verdict, STATE_FAULT, rest.problem);
    }
    verdict.points = rest.points;
    verdict.scores = rest.scores;
    verdict.mayEarnMore = rest.mayEarnMore;
    return verdict;
}
