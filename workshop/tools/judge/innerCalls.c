#include "judge/innerCalls.h"

#include "judge/results.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#define SEPARATOR " ; "

static bool startsNumber(const char *text) {
    return isdigit((unsigned char)text[*text == '-']);
}

// Two right answers may round differently.
static bool isSameCall(const char *a, const char *b) {
    while (*a && *b) {
        if (startsNumber(a) && startsNumber(b)) {
            char *restOfA = NULL, *restOfB = NULL;
            double x = strtod(a, &restOfA), y = strtod(b, &restOfB);
            if (fabs(x - y) > 1e-9 + 2e-5 * fabs(x)) {
                return false;
            }
            a = restOfA;
            b = restOfB;
        } else if (*a++ != *b++) {
            return false;
        }
    }
    return *a == *b;
}

static bool hasCall(List calls, const char *call) {
    for (size_t i = 0; i < calls.count; i++) {
        if (isSameCall(call, joined(splitWords(calls.items[i]), " "))) {
            return true;
        }
    }
    return false;
}

static const char *keyOf(const TestResult *test) {
    return format("%s:%lu", test->name, test->calls);
}

const char *commonCallsLine(const TestResult *test, const TestResult *other) {
    List calls = splitLines(test->innerCalls), others = splitLines(other->innerCalls), common = {0};
    for (size_t i = 0; i < calls.count && i < INNER_CALLS_SHOWN; i++) {
        const char *call = joined(splitWords(calls.items[i]), " ");
        if (*call && hasCall(others, call)) {
            push(&common, call);
        }
    }
    return common.count > 0 ? format("calls %s %s", keyOf(test), joined(common, SEPARATOR)) : NULL;
}

const char *firstMissingCall(const Step *step, const TestResult *failure) {
    List made = splitLines(failure->innerCalls);
    List words = recordedLine(step, "calls", keyOf(failure));
    if (words.count == 0) {
        return NULL;
    }
    const char *text = joined((List){words.items + 1, words.count - 1, 0}, " ");
    List expected = splitLines(replaced(text, SEPARATOR, "\n"));
    for (size_t i = 0; i < expected.count; i++) {
        if (!hasCall(made, expected.items[i])) {
            return expected.items[i];
        }
    }
    return NULL;
}
