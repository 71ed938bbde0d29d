/* Running a plan, and writing the report of protocol.h. */
#ifndef KIT_RUN_H
#define KIT_RUN_H

#include "kit/judged/plan.h"
#include "kit/record.h"

/* The texts about a test that are too long for the record. */
typedef struct {
    const char *detail, *printed;
} TestOutput;

/* A host's way to call runPlanned and survive a crash. It starts from the record as it finds it,
 * and leaves there how the test ended. */
typedef TestOutput TestRunner(const Planned *planned);

void runPlan(FILE *report, Plan plan, TestRunner *runTest, uint64_t seed, bool untilFailure);

/* For right answers, in this process. Reports the first few calls of each example, in their first
 * pose, as if each were a test, with the calls that the answer made in turn. */
void listCalls(FILE *report, Plan plan);

/* Sets the record up for a new test. */
void resetRecord(uint64_t seed);

/* Whether to report what the test's first call printed, and not what its last call did. */
bool showsFirstCall(void);

#endif
