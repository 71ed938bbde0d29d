/* The small changes that might mend a learner's function: far more than mutants.h makes. */
#ifndef REPAIRS_H
#define REPAIRS_H

#include "judge/steps.h"
#include "mutation/edits.h"

/* The edits within these functions, the likelier kinds first. Some will not compile. */
Edits repairsOf(Steps steps, const Step *step, const char *source, Declarations functions);

#endif
