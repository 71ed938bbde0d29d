#include "judge/results.h"

#include "base/hash.h"
#include "judge/project.h"

#include <math.h>
#include <string.h>

double shareOfCases(const TestResult *property) {
    if (property->ending == ENDING_HELD) {
        return 1;
    }
    double right = 0;
    for (const char *letter = property->sample; *letter; letter++) {
        right += *letter == SAMPLE_RIGHT;
    }
    return right / fmax(1, (double)strlen(property->sample));
}

static const char *hashOf(const char *function, List failures) {
    uint64_t hash = hashText(hashText(HASH_START, function), joined(failures, ","));
    return failures.count > 0 ? format("%.10s", hashName(hash)) : NULL;
}

Results resultsOf(const Verdict *verdict, const char *function) {
    Results results = {.isConstant = true};
    List examples = {0}, all = {0};
    uint64_t onlyResult = 0;
    double shares = 0, properties = 0;
    for (size_t i = 0; i < verdict->testCount; i++) {
        const TestResult *test = &verdict->tests[i];
        if (!sameText(test->function, function)) {
            continue;
        }
        results.tests++;
        results.held += test->ending == ENDING_HELD;
        properties += test->seed != 0;
        shares += test->seed != 0 ? shareOfCases(test) : 0;
        onlyResult = onlyResult ? onlyResult : test->onlyResult;
        results.isConstant &= test->onlyResult == 0 ||
                              (test->onlyResult != RESULTS_VARY && test->onlyResult == onlyResult);
        // What fails only under another seed was not recorded.
        if (test->ending != ENDING_HELD && test->seed <= DEFAULT_SEED) {
            push(&all, format("%s %s %s", test->name, hashName(test->outcome), test->sample));
        }
        if (test->ending != ENDING_HELD && test->seed == 0) {
            push(&examples, all.items[all.count - 1]);
        }
    }
    results.examplesHash = hashOf(function, examples);
    results.fullHash = hashOf(function, all);
    results.percentRight = (int)lround(100 * shares / fmax(1, properties));
    return results;
}

bool haveSameResults(const Verdict *a, const Verdict *b, const char *function) {
    const char *first = resultsOf(a, function).fullHash, *second = resultsOf(b, function).fullHash;
    return first && second ? sameText(first, second) : first == second;
}

List recordedLine(const Step *step, const char *kind, const char *word) {
    const char *text = word ? readProjectFile(step->diagnoses, NULL) : NULL;
    List lines = splitLines(text ? text : "");
    const char *start = format("%s ", kind);
    for (size_t i = 0; i < lines.count; i++) {
        if (startsWith(lines.items[i], start) && hasWord(lines.items[i], word)) {
            return splitWords(lines.items[i] + strlen(start));
        }
    }
    return (List){0};
}
