/* What the kit needs from the place where a suite runs. The hosts are native/, plain/ and the site.
 * Each also defines heapInUse, of kit.h. */
#ifndef KIT_HOST_H
#define KIT_HOST_H

#include "kit/record.h"
#include "kit/standIn.h"

/* Called just before each call that the record has counted. */
void beforeCall(void);

/* Leaves a test in which an assertion has failed. The record says how. */
_Noreturn void failTest(void);

/* ---- Only judged/ needs the rest, and fuel.h. ---- */

/* Makes the call, wherever the function's code is. */
void answerCall(const StepFunction *function, void **arguments, void *result);

/* Ends the test at once. Safe in a signal handler. */
_Noreturn void endTest(Ending ending);

/* How many of these bytes, from the first, AddressSanitizer lets code use. All, without it. */
size_t addressableBytes(const void *start, size_t size);

/* Tells AddressSanitizer, if it is there, whether code may use these bytes. */
void setAddressable(const void *start, size_t size, bool isAddressable);

#endif
