/* What one function did on its tests, in a form that can be stored and compared. Two answers with
 * the same slip have the same results, however they are written.
 *
 * `scripts/author record` stores the results of wrong answers in each step's .diagnoses:
 *
 *   trivial FUNCTION PERCENT HASH...   answers that do not try the task: the most random cases
 *                                      that one of them gets right, and the examplesHash of each
 *   stub HASH...                       the fullHash of each function of the stub
 *   slip HASH...                       the examplesHash of functions that have one slip
 *   mistake NAME HASH QUESTION         a mistake of mistakes.txt, and its fullHash
 *   calls TEST:NUMBER CALL | CALL...   what right answers call: see innerCalls.h
 *   stamp HASH                         the last slip line was made from this solution and suite */
#ifndef RESULTS_H
#define RESULTS_H

#include "judge/verdict.h"

typedef struct {
    size_t tests, held;
    const char *examplesHash; /* of how its examples failed; NULL if none did */
    const char *fullHash;     /* the same with its properties; NULL if no test failed */
    int percentRight;         /* of its random cases, with each property counted equally */
    bool isConstant;          /* every call that was checked gave the same result */
} Results;

Results resultsOf(const Verdict *verdict, const char *function);

bool haveSameResults(const Verdict *a, const Verdict *b, const char *function);

/* From 0 to 1: how many of a property's cases were right. */
double shareOfCases(const TestResult *property);

/* The other words of the first line of .diagnoses that starts with `kind` and has `word` among
 * them. Empty if there is no such line, or if `word` is NULL. */
List recordedLine(const Step *step, const char *kind, const char *word);

#endif
