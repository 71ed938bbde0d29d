/* One test, run in a worker and watched from outside. */
#ifndef KIT_RUNNER_H
#define KIT_RUNNER_H

#include "kit/judged/run.h"

/* A TestRunner. The record must be in shared memory. */
TestOutput runInWorker(const Planned *planned);

/* Runs the test in this process, with no limits. It hides all output until the call with this
 * number, and calls beforeFailingCall just before that call. */
void runForDebugger(const Planned *planned, unsigned long call);
void beforeFailingCall(void);

#endif
