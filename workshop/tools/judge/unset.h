/* Local variables that are declared with no value, and copies of a file that give them one. */
#ifndef UNSET_H
#define UNSET_H

#include "base/list.h"

/* Each gets 0. */
const char *withInitializers(const char *code);

/* Each double gets the value that a search for the least, or for the greatest, starts from. */
const char *withLargestDoubles(const char *code);
const char *withSmallestDoubles(const char *code);

/* The copy that is tested, or NULL if the file has no such variable. Each starts as a huge number,
 * which is positive on some calls and negative on others. So code that reads one goes wrong
 * whichever value it needed, and in the same way with every compiler. A crash report or a debugger
 * finds the lines of the copy in the file at `path`. */
const char *withHugeValues(const char *code, const char *path);

List unsetNames(const char *code);

#endif
