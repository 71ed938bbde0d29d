#include "judge/credit.h"

#include "judge/diagnoses.h"
#include "judge/results.h"
#include "judge/retest.h"
#include "judge/source.h"
#include "judge/unset.h"

#include <stdlib.h>

typedef enum { EARNS_NOTHING, EARNS_HALF, EARNS_ALL } Earning; /* in halves */

typedef struct {
    Earning earning;
    const char *reason;
    bool mayBeRepaired; /* it ran and is not close, but one of REPAIRS may change that */
    bool crashed;
    bool mayEarnMore;
} Award;

typedef struct {
    Verdict *verdict;
    SuiteJob job;
    Award *awards; /* one for each function */
    const char *fault;
} Marker;

#define UNSET_SLIP "it reads a variable that was declared with no value"

// These slips spoil nearly every result, and in a different way in each answer. So .diagnoses
// cannot hold them. They are found by trying the repair.
static const struct {
    const char *(*repaired)(const char *code);
    bool needsCrash;
    const char *slip;
} REPAIRS[] = {{withInitializers, false, UNSET_SLIP},
               {withLargestDoubles, false, UNSET_SLIP},
               {withSmallestDoubles, false, UNSET_SLIP},
               {withShorterLoops, true, "a for loop with <= runs once too often"}};

// A quarter of the way from the best trivial answer to a right one. Over 100 if that is not known.
static int percentNeeded(List trivial) {
    int percentFree = trivial.count > 1 ? (int)strtol(trivial.items[1], NULL, 10) : 100;
    return percentFree < 100 ? percentFree + (100 - percentFree + 3) / 4 : 101;
}

Closeness closenessOf(const Verdict *verdict, const char *function) {
    Results results = resultsOf(verdict, function);
    List trivial = recordedLine(verdict->step, "trivial", function);
    if (results.percentRight >= percentNeeded(trivial)) {
        return CLOSE_BY_CASES;
    }
    if (results.isConstant || (results.examplesHash && listHas(trivial, results.examplesHash))) {
        return FAR_AS_TRIVIAL;
    }
    return recordedLine(verdict->step, "slip", results.examplesHash).count > 0 ? CLOSE_BY_SLIP
                                                                               : FAR_BY_CASES;
}

// A rare failure that only a fresh seed finds must not change the points of a step that has failed.
static bool passesUnderEverySeed(const Verdict *verdict, const char *function) {
    for (size_t i = 0; i < verdict->testCount; i++) {
        const TestResult *test = &verdict->tests[i];
        bool isRare = test->seed > DEFAULT_SEED && shareOfCases(test) > 0.5;
        if (sameText(test->function, function) && test->ending != ENDING_HELD && !isRare) {
            return false;
        }
    }
    return true;
}

static const char *reasonFor(Closeness closeness, const Verdict *verdict, const char *function) {
    int percentRight = resultsOf(verdict, function).percentRight;
    const char *cases =
        format("gets %d%% of a sample of random cases right (%d%% is needed)", percentRight,
               percentNeeded(recordedLine(verdict->step, "trivial", function)));
    switch (closeness) {
    case CLOSE_BY_CASES:
        return percentRight == 100 ? "is close: it gets most random cases right"
                                   : format("is close: it %s", cases);
    case CLOSE_BY_SLIP:
        return "is close: it has the results of a common slip";
    case FAR_AS_TRIVIAL:
        return "is not close: it does no better than a trivial answer";
    default:
        return format("is not close: it has no slip that the judge knows, and %s", cases);
    }
}

static Award awardForFailure(const Verdict *verdict, const char *function) {
    const TestResult *failure = verdict->tests;
    while (failure->ending == ENDING_HELD || !sameText(failure->function, function)) {
        failure++;
    }
    if (failure->ending == ENDING_MISSING && sameText(failure->detail, function)) {
        return (Award){.reason = "is missing, or does not compile"};
    }
    if (isStillStub(verdict, function)) {
        return (Award){.reason = "gives the same results as the stub"};
    }
    Results results = resultsOf(verdict, function);
    Closeness closeness = closenessOf(verdict, function);
    bool isClose = closeness == CLOSE_BY_CASES || closeness == CLOSE_BY_SLIP;
    return (Award){isClose ? EARNS_HALF : EARNS_NOTHING,
                   format("passes %zu of %zu tests, and %s", results.held, results.tests,
                          reasonFor(closeness, verdict, function)),
                   .mayBeRepaired = !isClose, .crashed = failure->ending == ENDING_CRASH};
}

static Award awardFor(Marker *marker, const char *function) {
    Verdict *verdict = marker->verdict;
    if (hasPassed(verdict, function) || resultsOf(verdict, function).tests == 0) {
        return (Award){EARNS_ALL, .reason = "passes all its tests"};
    }
    if (awaitedBy(verdict, function)) {
        return (Award){.mayEarnMore = true,
                       .reason = format("cannot be tested until %s, of an earlier step, passes",
                                        awaitedBy(verdict, function))};
    }
    const char *callees = joined(failingCalleesOf(verdict, function), " and ");
    if (!*callees) {
        return awardForFailure(verdict, function);
    }
    Verdict alone = retest(verdict, marker->job, function, verdict->library);
    marker->fault = alone.state == STATE_FAULT ? alone.problem : marker->fault;
    if (alone.state == STATE_BLOCKED || alone.state == STATE_FAULT) {
        return (Award){.mayEarnMore = true,
                       .reason =
                           format("cannot be marked here, because it depends on %s. Grading will "
                                  "test it with a finished %s",
                                  callees, callees)};
    }
    if (passesUnderEverySeed(&alone, function)) {
        return (Award){EARNS_ALL,
                       .reason =
                           format("is right, and fails only because it depends on %s", callees)};
    }
    Award award = awardForFailure(&alone, function);
    award.reason = format("%s (tested with a finished %s)", award.reason, callees);
    return award;
}

static void tryRepair(Marker *marker, size_t repair) {
    const Verdict *verdict = marker->verdict;
    const Sandbox *sandbox = marker->job.sandbox;
    Built built = {0};
    for (size_t i = 0; i < verdict->step->functions.count; i++) {
        Award *award = &marker->awards[i];
        if (!award->mayBeRepaired || (REPAIRS[repair].needsCrash && !award->crashed)) {
            continue;
        }
        if (!built.ok) {
            const char *code = REPAIRS[repair].repaired(verdict->code);
            if (!sameText(code, verdict->code)) {
                built =
                    buildLibrary(verdict->step, saveSource(verdict->step, code, sandbox), sandbox);
            }
        }
        if (!built.ok) {
            marker->fault = built.toolsFailed ? built.messages : marker->fault;
            return;
        }
        const char *function = verdict->step->functions.items[i];
        Verdict repaired = retest(verdict, marker->job, function, built.path);
        if (repaired.state == STATE_FAULT) {
            marker->fault = repaired.problem;
        } else if (repaired.state != STATE_BLOCKED &&
                   (hasPassed(&repaired, function) ||
                    awardForFailure(&repaired, function).earning == EARNS_HALF)) {
            *award = (Award){EARNS_HALF, .reason = format("is close: %s", REPAIRS[repair].slip)};
        }
    }
}

const char *awardPoints(Verdict *verdict, SuiteJob job) {
    List functions = verdict->step->functions;
    Marker marker = {verdict, job, allocate(functions.count, sizeof(Award)), NULL};
    for (size_t i = 0; i < functions.count; i++) {
        marker.awards[i] = awardFor(&marker, functions.items[i]);
    }
    // These come last, because a sandbox has room for only one library.
    for (size_t i = 0; i < sizeof REPAIRS / sizeof *REPAIRS; i++) {
        tryRepair(&marker, i);
    }

    // In hundredths of a point, so that the shares add up exactly.
    size_t whole = 100 * (size_t)verdict->step->points, halves = 0, total = 0;
    Score *scores = allocate(functions.count, sizeof *scores);
    for (size_t i = 0; i < functions.count; i++) {
        size_t share = whole * (i + 1) / functions.count - whole * i / functions.count;
        halves += share * marker.awards[i].earning;
        size_t earned = (halves + 1) / EARNS_ALL - total;
        total += earned;
        scores[i] = (Score){functions.items[i], (double)earned / 100, (double)share / 100,
                            marker.awards[i].reason, marker.awards[i].mayEarnMore};
        verdict->mayEarnMore |= scores[i].mayEarnMore;
    }
    verdict->scores = scores;
    verdict->points = (double)total / 100;
    return marker.fault;
}
