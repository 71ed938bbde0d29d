/* What the judge found out about one file. explanation.h puts it into words. */
#ifndef VERDICT_H
#define VERDICT_H

#include "judge/blocks.h"
#include "judge/steps.h"
#include "kit/protocol.h"

typedef enum {
    STATE_PASSED,
    STATE_FAILED,      /* the suite ran; see `tests` */
    STATE_NOT_STARTED, /* the file is still the stub */
    STATE_MISSING,     /* there is no such file */
    STATE_BROKEN,      /* it does not compile or load; see `problem` */
    STATE_BLOCKED,     /* it calls `problem`, a function that `blocker` keeps from passing */
    STATE_FAULT        /* the tools failed, which says nothing of the file; see `problem` */
} State;

/* Texts are never NULL; one that does not apply is empty. */
typedef struct {
    const char *function, *claim; /* for a figure, its name and its title */
    const char *name;             /* as the suite spells it */
    uint64_t seed;                /* of a property's cases; 0 for an example */
    Ending ending;
    const char *call, *expected, *got;
    const char *detail;     /* the sanitizer's report, the signal's name, the missing function */
    const char *printed;    /* by the learner's code, in the call that failed or else the first */
    uint64_t outcome;       /* a hash of how it ended, with the results rounded */
    uint64_t onlyResult;    /* a hash of all that it got; 0 if nothing, or RESULTS_VARY */
    const char *sample;     /* how a property's first cases went: see kit/protocol.h */
    const char *innerCalls; /* the calls that the learner's code made in turn, one on each line */
    const char *uses;       /* the step's functions that the test itself called, if it failed */
    unsigned long calls;    /* how many calls it had made when it failed */
    Picture picture;
} TestResult;

/* What one function earns. */
typedef struct {
    const char *function;
    double points, fullPoints;
    const char *reason; /* to follow the function's name: "passes all its tests" */
    bool mayEarnMore;   /* it could not be marked here */
} Score;

typedef struct {
    State state;
    const Step *step;
    const Step *nextStep;      /* NULL after the last */
    const char *source, *code; /* the path of the file, and its text; `code` may be NULL */
    uint64_t seed;
    double points;       /* in whole hundredths */
    bool mayEarnMore;    /* grading has finished code that is not here, and may give more */
    const Score *scores; /* one for each of step->functions, or NULL. `points` is their sum. */
    const TestResult *tests;
    size_t testCount, heldCount;
    const TestResult *firstFailure; /* the one to show; NULL unless STATE_FAILED */
    const char *mistake, *question; /* the known mistake that has exactly these results, or NULL */
    const char *rule;               /* if there is none, the lesson's rule for that test; or NULL */
    const char *missingCall;        /* the first call of a right answer that it lacks; or NULL */
    const Step *blocker;
    const char *problem;        /* plain words, or `errors` as text; may be empty */
    Blocks errors;              /* why the file does not build, if the compiler refused it */
    const char *compilerOutput; /* uncut; may be empty */
    List command;        /* the suite's program and its arguments; empty if it did not get so far */
    const char *library; /* the file under test, compiled; NULL if it did not get so far */
    bool isUnsanitized;
} Verdict;

/* The same verdict in a state that has no failure to show. */
Verdict endedAs(Verdict verdict, State state, const char *problem);

/* The first test that ended in this way, or NULL. */
const TestResult *firstEnding(const Verdict *verdict, Ending ending);

/* "passed", "slide fails", "not started", "needs 11-skin" ... */
const char *summaryOf(const Verdict *verdict);

/* Whether the suite ran, and every test of this function held. */
bool hasPassed(const Verdict *verdict, const char *function);

/* The earlier step's function that a test of this one called, and had no code for; or NULL. */
const char *awaitedBy(const Verdict *verdict, const char *function);

/* The first that has not passed, or NULL. */
const Verdict *firstUnfinished(const Verdict *verdicts, size_t count);

#endif
