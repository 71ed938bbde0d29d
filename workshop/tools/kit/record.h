/* What is known about the running test. A host keeps it in memory that outlasts a crash. */
#ifndef RECORD_H
#define RECORD_H

#include "kit/kit.h"
#include "kit/phrase.h"
#include "kit/protocol.h"

typedef struct {
    /* These are set before the test. */
    uint64_t seed;
    bool afterFailure; /* an earlier test failed, so this one's failure will only be listed */
    bool afterRunaway; /* one in the same test case used up a limit, so the limits are short */
    bool isRepeat;     /* it has failed already, and runs again to list the inner calls */
    bool isFigure;

    bool finished; /* the test reached its end, and did not call exit(0) */
    Ending ending;
    SourceLine place; /* of the assertion that failed */
    char detail[512];
    unsigned long calls, assertions;
    uint64_t onlyResult;          /* a hash of what every assertion got, or RESULTS_VARY */
    char sample[SAMPLE_SIZE + 1]; /* of a property: see protocol.h */
    bool suiteDescribesCalls;     /* with called(), so the kit need not */
    int depth;                    /* how many of the steps' functions are running */
    bool isInOwnCall;             /* the outermost of those belongs to the step under test */
    size_t function;    /* the first of the step's own to be called, as 1 + its index; or 0 */
    uint64_t ownCalled; /* bit n: the test called the step's function that is n from the last */
    const char *changedConst; /* the name of a const argument that a call changed, or NULL */
    long firstCallOutput;     /* how many bytes the first call printed */
    Pose pose;                /* of the FOR_EACH_POSE that is running */
    Phrase call, expected, got;

    /* The calls that the code under test made in turn. Listing them is slow, so it starts only at
     * the call with the number `listsFromCall`, and never if that is 0. */
    Phrase innerCalls;
    int innerCallCount;
    unsigned long listsFromCall;

    size_t shapeCount;
    int candidate; /* see native/search.h */
    PictureShape shapes[PICTURE_MAX_SHAPES];
} Record;

/* A host may point this at other memory before a test. */
extern Record *record;

/* Counts a new call, and forgets the last call, its result and its picture. */
void startCall(void);

/* If this is set, startCall calls it first, while the record still describes the last call. */
extern void (*onNextCall)(void);

/* Counts an assertion, whether or not it holds. */
void countAssertion(void);

/* What showCallsTo asked for. */
extern const char *shownCalls;
extern Describe *describeOthers;

#endif
