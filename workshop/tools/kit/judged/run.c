#include "kit/judged/run.h"

#include "base/hash.h"
#include "base/text.h"
#include "kit/cases.h"
#include "kit/judged/calls.h"
#include "kit/judged/limits.h"

#include <string.h>

enum { INNER_CALL_DIGITS = 6, CALLS_LISTED = 20 };

static void put(FILE *out, const char *key, const char *value) {
    fprintf(out, "\n@%s %s\n", key, replaced(replaced(value, "\\", "\\\\"), "\n", "\\n"));
}

static void putPicture(FILE *out) {
    for (size_t i = 0; i < record->shapeCount && i < PICTURE_MAX_SHAPES; i++) {
        const PictureShape *shape = &record->shapes[i];
        const char *numbers = format("%d %d %a", shape->kind, shape->role, shape->radius);
        for (size_t j = 0; j < shape->count && j < SHAPE_MAX_POINTS; j++) {
            numbers = format("%s %a %a", numbers, shape->points[j].x, shape->points[j].y);
        }
        put(out, "shape", format("%s|%.*s", numbers, SHAPE_MAX_LABEL - 1, shape->label));
    }
}

// The one that its test case is named after, or else the first that it called.
static const char *subjectOf(const Planned *planned) {
    const StepFunction *named = functionNamed(planned->caseName);
    if (!planned->tcase || (named && isOwn(named))) {
        return planned->caseName;
    }
    size_t called = record->function - 1;
    return stepFunctions[called < stepFunctionCount ? called : stepFunctionCount - 1].name;
}

static const char *ownFunctionsCalled(void) {
    const char *names = "";
    for (size_t bit = 0; bit < 64 && bit < stepFunctionCount; bit++) {
        if ((record->ownCalled >> bit) & 1) {
            names = format("%s %s", stepFunctions[stepFunctionCount - 1 - bit].name, names);
        }
    }
    return names;
}

static void putTest(FILE *out, size_t index, const Planned *planned, TestOutput output) {
    bool failed = record->ending != ENDING_HELD;
    put(out, "test", format("%zu", index));
    put(out, "name", planned->name);
    put(out, "claim", planned->claim);
    put(out, "function", subjectOf(planned));
    put(out, "seed",
        format("%llu", isProperty(planned->test) ? (unsigned long long)record->seed : 0));
    put(out, "ending", format("%d", record->ending));
    put(out, "printed", output.printed);
    put(out, "results", hashName(record->onlyResult));
    put(out, "sample", format("%.*s", SAMPLE_SIZE, record->sample));
    if (failed) {
        uint64_t outcome = hashText(HASH_START, format("%d %lu", record->ending, record->calls));
        put(out, "outcome", hashName(hashPhrase(outcome, &record->got)));
        put(out, "calls", format("%lu", record->calls));
        put(out, "uses", ownFunctionsCalled());
        put(out, "call", phraseText(&record->call, CALL_DIGITS));
        put(out, "passes", phraseText(&record->innerCalls, INNER_CALL_DIGITS));
        put(out, "detail", output.detail);
    }
    if (record->ending == ENDING_WRONG) {
        int digits = digitsToTellApart(&record->expected, &record->got);
        put(out, "expected", phraseText(&record->expected, digits));
        put(out, "got", phraseText(&record->got, digits));
    }
    if (!planned->tcase || record->ending == ENDING_WRONG) {
        putPicture(out);
    }
}

bool showsFirstCall(void) {
    return record->ending == ENDING_HELD && record->calls > 1;
}

typedef struct {
    FILE *report;
    TestRunner *runTest;
    Plan plan;
    Ending *endings; /* by a test's index */
    bool hasFailed;
} PlanRun;

// One function's endless loop must not cut the limits of another, and so its points.
static bool hasRunaway(const PlanRun *run, const TCase *tcase) {
    for (size_t i = 0; i < run->plan.count; i++) {
        if (run->plan.items[i].tcase == tcase && isRunaway(run->endings[i])) {
            return true;
        }
    }
    return false;
}

void resetRecord(uint64_t seed) {
    memset(record, 0, offsetof(Record, shapes));
    record->seed = seed;
}

// Runs the failed test again, and keeps only its list of inner calls.
static void addInnerCalls(const PlanRun *run, const Planned *planned) {
    static Record failed;
    failed = *record;
    resetRecord(failed.seed);
    record->isRepeat = true;
    record->afterRunaway = isRunaway(failed.ending);
    record->listsFromCall = failed.calls;
    run->runTest(planned);
    failed.innerCalls = record->innerCalls;
    if (record->calls != failed.calls) {
        clearPhrase(&failed.innerCalls);
    }
    *record = failed;
}

static void runOne(PlanRun *run, size_t index, uint64_t seed) {
    const Planned *planned = &run->plan.items[index];
    resetRecord(seed);
    record->afterFailure = run->hasFailed;
    record->afterRunaway = hasRunaway(run, planned->tcase);
    TestOutput output = run->runTest(planned);
    Ending ending = run->endings[index] = record->ending;
    bool isInCode = ending == ENDING_WRONG || ending == ENDING_CRASH || ending == ENDING_ENDLESS;
    if (isInCode && !run->hasFailed && *shownCalls && record->listsFromCall == 0) {
        addInnerCalls(run, planned);
    }
    putTest(run->report, index, planned, output);
    run->hasFailed |= ending != ENDING_HELD;
}

void runPlan(FILE *report, Plan plan, TestRunner *runTest, uint64_t seed, bool untilFailure) {
    PlanRun run = {report, runTest, plan, allocate(plan.count, sizeof *run.endings), false};
    size_t ran = 0;
    for (; ran < plan.count && !(untilFailure && run.hasFailed); ran++) {
        runOne(&run, ran, DEFAULT_SEED);
    }
    for (size_t i = 0; seed != DEFAULT_SEED && i < ran && !(untilFailure && run.hasFailed); i++) {
        const Planned *planned = &plan.items[i];
        if (run.endings[i] == ENDING_HELD && isProperty(planned->test) &&
            !hasRunaway(&run, planned->tcase)) {
            runOne(&run, i, seed);
        }
    }
    put(report, "end", format("%zu", ran));
}

static struct {
    FILE *report;
    const Planned *planned;
    size_t count, countBeforeTest;
    bool isFirstForm; /* the last call was not mirrored or moved */
} listing;

static void listLastCall(void) {
    if (record->calls > 0 && listing.isFirstForm &&
        listing.count - listing.countBeforeTest < CALLS_LISTED) {
        put(listing.report, "test", format("%zu", listing.count++));
        put(listing.report, "name", listing.planned->name);
        put(listing.report, "calls", format("%lu", record->calls));
        put(listing.report, "passes", phraseText(&record->innerCalls, INNER_CALL_DIGITS));
    }
    Pose pose = record->pose;
    listing.isFirstForm =
        !(pose.mirrorX || pose.mirrorY || pose.transposed || pose.shifted || pose.reversed);
}

void listCalls(FILE *report, Plan plan) {
    static jmp_buf failure; // a test of the heap fails here, because the listing allocates
    failureExit = &failure;
    onNextCall = listLastCall;
    listing.report = report;
    for (listing.planned = plan.items; listing.planned < plan.items + plan.count;
         listing.planned++) {
        resetRecord(DEFAULT_SEED);
        record->listsFromCall = 1;
        listing.countBeforeTest = listing.count;
        if (!*shownCalls || isProperty(listing.planned->test)) {
            continue;
        }
        if (setjmp(failure) == 0) {
            runPlanned(listing.planned);
            listLastCall();
        }
    }
    put(report, "end", format("%zu", listing.count));
}
