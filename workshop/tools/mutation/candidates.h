/* Many changed copies of one function in a single file, since starting a compiler for each would
 * take minutes. The suite chooses among them by number. */
#ifndef CANDIDATES_H
#define CANDIDATES_H

#include "judge/steps.h"
#include "mutation/edits.h"

/* One of a step's functions in one source text. */
typedef struct {
    const Step *step;
    const char *source, *function;
    Declarations definitions; /* the file's own helpers that it reaches, and last the function */
} Subject;

/* It has no definitions if the function is not plain to see. */
Subject subjectOf(const Step *step, const char *source, Tokens tokens, const char *function);

/* How many copies make a file that compiles in well under a second. */
enum { MOST_IN_BATCH = 100 };
size_t batchSizeOf(Subject subject);

/* The source, with the function replaced by one that calls the copy of searchedCandidate(). Copy k
 * has edit k, and its errors are said to be in the file "candidate-k". One more, the last, has no
 * edit. */
char *withCandidates(Subject subject, Edits edits);

#endif
