/* Reading a step's file, and making changed copies of it. */
#ifndef SOURCE_H
#define SOURCE_H

#include "judge/steps.h"

/* Whether the file differs from the step's stub only in comments, spacing and line ends. */
bool isUntouched(const Step *step, const char *path);

/* The line on which the file defines the function; 0 if that is not plain to see. */
size_t lineDefining(const char *path, const char *function);

/* Whether this code defines the function just as the step's stub does. */
bool isAsInStub(const Step *step, const char *code, const char *function);

/* The step's other functions that this one calls in this code, directly or through others. */
List functionsCalledBy(const Step *step, const char *code, const char *function);

/* The function whose definition has this line, or NULL. */
const Declaration *functionAtLine(const char *code, size_t line);

const char *withoutFunction(const char *code, const char *function);

/* Each `<=` in the head of a for loop becomes `<`. */
const char *withShorterLoops(const char *code);

#endif
