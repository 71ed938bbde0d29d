/* Ending a case: a whole example, or one of the many runs of a property. */
#ifndef CASES_H
#define CASES_H

#include "kit/kit.h"

#include <setjmp.h>

/* Leaves the running case as failed, with what the record says of it. */
_Noreturn void failCase(SourceLine place);

/* The same, for a test that checked nothing. */
_Noreturn void failAsEmpty(SourceLine place);

/* Fails the case if the last call changed a const argument. It is asked as late as possible, since
 * the suite's own assertion may say just what was changed. */
void failIfConstChanged(void);

/* If this is set, a failed test goes there and not to the host. */
extern jmp_buf *failureExit;

/* If this is set, it is called when an assertion or `assume` leaves a case before its end. */
extern void (*onLeavingCase)(void);

/* So that a test draws the same numbers whatever ran before it in its process. */
void forgetCases(void);

bool isProperty(const TTest *test);

#endif
