/* The steps, as found in workshop/steps. Every path is relative to the top of the project, which
 * is the working directory of every command. */
#ifndef STEPS_H
#define STEPS_H

#include "base/hash.h"
#include "judge/functions.h"

typedef struct {
    const char *name;   /* 09-slide */
    int number;         /* 9 */
    const char *folder; /* workshop/steps/09-slide */
    const char *file;   /* slide.c */
    int points;
    Prototypes prototypes; /* what the learner writes: all that its header declares */
    List functions;        /* their names */
    List needs;            /* the numbers of the earlier steps that it calls, as written */
    List support;          /* the files of given/ that may be used from this step on */

    bool isInLibrary; /* it is part of the engine that `make install` and `make game` write */

    /* Paths. The last three need not exist: see origins.h. */
    const char *stub, *pristine, *header, *suite, *figures, *lesson, *hints, *rules, *diagnoses,
        *solution, *given, *released;
} Step;

typedef struct {
    const Step *items; /* by number */
    size_t count;
} Steps;

/* A folder is a step if it has a step.txt. */
Steps loadSteps(void);

/* Takes 09-slide, 09, 9, slide or a path. Anything else ends the command with the nearest names. */
const Step *findStep(Steps steps, const char *name);

/* The names of the steps that are most like a mistyped name. */
List stepsLike(Steps steps, const char *name);

/* NULL if there is none. */
const Step *stepCalled(Steps steps, const char *name);
const Step *stepNumbered(Steps steps, int number);
const Step *stepDefining(Steps steps, const char *function);

/* The names of these steps and of all that they need, directly or through others, in order. A step
 * in `wanted` is its number or its name. */
List withNeeds(Steps steps, List wanted);

/* The files in the three parts of given/ whose names match a shell pattern, such as "*.h". */
List givenFiles(const char *pattern);

#endif
