/* A case is the list of numbers that it drew. Shrinking runs it again with rounder ones. */
#include "kit/cases.h"

#include "base/hash.h"
#include "base/random.h"
#include "base/text.h"
#include "kit/host.h"

#include <string.h>

enum { MAX_DRAWS = 2048, MOST_DECIMALS = 4, LEAST_TRIES = 200, TRIES_FOR_EACH_CASE = 8 };
enum { MAX_PROPERTIES = 64, SPOT_CHECKS = 4 };
enum { CASE_HELD, CASE_FAILED, CASE_DROPPED };

typedef struct {
    size_t count;
    double values[MAX_DRAWS];
} Draws;

typedef struct {
    const TTest *test;
    TTest runner; /* what Check runs in its place */
    int cases;
} Property;

static Property properties[MAX_PROPERTIES];
static int propertyCount;

jmp_buf *failureExit;
void (*onLeavingCase)(void);

static jmp_buf caseStart;
static bool inProperty;
static uint64_t randomState;
static bool prefersWhole;
static Draws drawn;
static const Draws *replayed;

// The case may be in a callback, which the code under test called.
static void leaveCalls(void) {
    record->depth = 0;
    record->changedConst = NULL;
    if (onLeavingCase) {
        onLeavingCase();
    }
}

void failCase(SourceLine place) {
    leaveCalls();
    record->place = place;
    if (inProperty) {
        longjmp(caseStart, CASE_FAILED);
    }
    if (failureExit) {
        longjmp(*failureExit, CASE_FAILED);
    }
    record->ending = ENDING_WRONG;
    failTest();
}

void failAsEmpty(SourceLine place) {
    snprintf(record->detail, sizeof record->detail,
             "None of the cases gave a result that this test could check.");
    failCase(place);
}

void failIfConstChanged(void) {
    if (record->changedConst) {
        snprintf(record->detail, sizeof record->detail,
                 "It changed `%s`, which it was given as const. Work on a copy.",
                 record->changedConst);
        clearPhrase(&record->expected);
        failCase(HERE);
    }
}

void assume(bool holds) {
    if (!holds && !inProperty) {
        failAsEmpty(HERE);
    }
    if (!holds) {
        leaveCalls();
        longjmp(caseStart, CASE_DROPPED);
    }
}

static double draw(double low, double high, bool whole) {
    double value = 0;
    if (replayed) {
        value = drawn.count < replayed->count ? replayed->values[drawn.count] : 0;
        value = fmax(low, fmin(high, whole ? round(value) : value));
    } else if (whole || (prefersWhole && floor(high) > ceil(low))) {
        value = ceil(low) + floor(nextFraction(&randomState) * (floor(high) - ceil(low) + 1));
    } else {
        value = low + nextFraction(&randomState) * (high - low);
    }
    if (drawn.count < MAX_DRAWS) {
        drawn.values[drawn.count++] = value;
    }
    return value;
}

void forgetCases(void) {
    randomState = 0;
    prefersWhole = false;
    replayed = NULL;
}

double anyNumber(double low, double high) {
    return draw(low, high, false);
}

int anyWhole(int low, int high) {
    return (int)draw(low, high, true);
}

static int runCase(const Property *property, const Draws *draws) {
    replayed = draws;
    drawn.count = 0;
    switch (setjmp(caseStart)) {
    case CASE_HELD:
        property->test->fn(0);
        failIfConstChanged();
        return CASE_HELD;
    case CASE_FAILED:
        return CASE_FAILED;
    default:
        return CASE_DROPPED;
    }
}

static double roundedTo(double value, int decimals) {
    return round(value * pow(10, decimals)) / pow(10, decimals);
}

// How hard a number is to work with by hand: 0 is easiest, then small whole numbers.
static double complexity(double value) {
    int decimals = 0;
    while (decimals <= MOST_DECIMALS && roundedTo(value, decimals) != value) {
        decimals++;
    }
    return 100 * decimals + log2(1 + fabs(value)) + (fmod(value, 5) != 0) + 0.1 * (value < 0);
}

// Tries rounder numbers in one place of the case, and keeps the first with which it still fails.
static bool shrinkOne(const Property *property, Draws *best, size_t place, int *triesLeft) {
    double value = best->values[place];
    double sign = value < 0 ? -1 : 1;
    const double choices[] = {0,
                              sign,
                              5 * sign,
                              10 * sign,
                              round(value / 10) * 10,
                              round(value / 2),
                              floor(value),
                              ceil(value),
                              round(value) - sign,
                              -value,
                              roundedTo(value, 1),
                              roundedTo(value, 2),
                              roundedTo(value, MOST_DECIMALS)};
    for (size_t i = 0; i < sizeof choices / sizeof *choices && 0 < *triesLeft; i++) {
        if (complexity(choices[i]) >= complexity(value)) {
            continue;
        }
        --*triesLeft;
        best->values[place] = choices[i];
        // The draw may have been pulled back into its range, so judge what was really drawn.
        if (runCase(property, best) == CASE_FAILED && place < drawn.count &&
            complexity(drawn.values[place]) < complexity(value)) {
            *best = drawn;
            return true;
        }
        best->values[place] = value;
    }
    return false;
}

typedef struct {
    Draws draws;
    Record record;
} FailedCase;

// Leaves the record as the smallest failing case left it.
static void shrink(const Property *property, FailedCase *failed) {
    bool isWorthIt = !record->afterFailure && failed->draws.count < MAX_DRAWS;
    int triesLeft = LEAST_TRIES + TRIES_FOR_EACH_CASE * property->cases;
    for (bool improved = isWorthIt; improved;) {
        improved = false;
        for (size_t place = 0; place < failed->draws.count; place++) {
            improved = shrinkOne(property, &failed->draws, place, &triesLeft) || improved;
        }
    }
    record->listsFromCall = record->afterFailure ? 0 : record->calls + 1;
    // Code that keeps state between calls need not fail twice.
    if (runCase(property, &failed->draws) != CASE_FAILED) {
        memcpy(failed->record.sample, record->sample, sizeof record->sample);
        *record = failed->record;
    }
}

// For a property that held with the default seed, in a step that has failed. It fails only if
// several new cases do. So a rare slip earns the same with every seed, and a table of the default
// cases fails.
static void spotCheck(const Property *property) {
    int counts[CASE_DROPPED + 1] = {0};
    for (int i = 0; i < property->cases && counts[CASE_HELD] < SPOT_CHECKS; i++) {
        int outcome = runCase(property, NULL);
        if (++counts[outcome] == SPOT_CHECKS && outcome == CASE_FAILED) {
            inProperty = false;
            failCase(record->place);
        }
    }
    inProperty = false;
}

// Runs cases until one has failed and the sample is full. Gives the first that failed, or NULL.
static FailedCase *runCases(const Property *property, int cases) {
    static FailedCase first;
    bool hasFailed = false;
    size_t sampled = 0;
    for (int i = 0; i < cases && !(hasFailed && (sampled == SAMPLE_SIZE || failureExit)); i++) {
        prefersWhole = i < cases / 3;
        int outcome = runCase(property, NULL);
        if (outcome != CASE_DROPPED && sampled < SAMPLE_SIZE) {
            record->sample[sampled++] = outcome == CASE_HELD ? SAMPLE_RIGHT : SAMPLE_WRONG;
        }
        if (outcome == CASE_FAILED && !hasFailed) {
            hasFailed = true;
            first.draws = drawn;
            first.record = *record;
        }
    }
    record->sample[sampled] = '\0';
    return hasFailed ? &first : NULL;
}

static void runProperty(int place) {
    const Property *property = &properties[place];
    const TTest *test = property->test;
    randomState = hashText(hashText(HASH_START, test->name), hashName(record->seed));
    inProperty = true;
    memset(record->sample, SAMPLE_WRONG, SAMPLE_SIZE); // for the cases after a crash
    if (record->afterFailure && record->seed != DEFAULT_SEED) {
        spotCheck(property);
        return;
    }
    // The usual cases have held by then, so another seed needs fewer.
    int cases = record->seed == DEFAULT_SEED ? property->cases : (property->cases + 2) / 3;
    FailedCase *failed = runCases(property, cases);
    if (failed) {
        shrink(property, failed);
    }
    inProperty = false;
    if (failed) {
        failCase(record->place);
    }
    if (!*record->sample && record->seed == DEFAULT_SEED) {
        failAsEmpty((SourceLine){test->file, test->line});
    }
}

int addProperty(const TTest *test, int cases) {
    if (propertyCount == MAX_PROPERTIES) {
        die("A suite may have %d properties at most.", MAX_PROPERTIES);
    }
    properties[propertyCount] =
        (Property){test, {test->name, runProperty, test->file, test->line}, cases};
    return propertyCount++;
}

const TTest *propertyAt(int place) {
    return &properties[place].runner;
}

bool isProperty(const TTest *test) {
    return test->fn == runProperty;
}
