/* Local variables that are declared with no value, and copies of a file that give them one. */
#ifndef UNSET_H
#define UNSET_H

#include "base/list.h"

/* Each gets 0. */
const char *withInitializers(const char *code);

/* Each that is not an array starts as a huge number, which is positive and negative in turn. So
 * code that reads one goes wrong, whichever value it happened to need. */
const char *withHugeInitializers(const char *code);

/* The names of those that are not arrays. */
List unsetNames(const char *code);

#endif
