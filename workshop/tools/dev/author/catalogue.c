#include "dev/author/catalogue.h"

#include "base/files.h"
#include "dev/author/trivial.h"
#include "judge/credit.h"
#include "judge/diagnoses.h"
#include "judge/innerCalls.h"
#include "judge/results.h"
#include "mutation/mutants.h"

#include <string.h>

enum { MOST_PERCENT_FREE = 90 };

static Results resultsOfFailure(const Verdict *verdict) {
    return resultsOf(verdict, verdict->firstFailure->function);
}

static const char *whyUnusable(const Verdict *verdict) {
    if (verdict->state == STATE_PASSED) {
        return "It passes the suite. Add an example that shows it.";
    }
    if (verdict->state != STATE_FAILED) {
        return explained(verdict);
    }
    return resultsOfFailure(verdict).examplesHash
               ? NULL
               : format("Only a property fails. Add an example that shows it.\n%s",
                        explained(verdict));
}

// A slip in a helper can show in several functions.
static void addSlip(List *hashes, const Verdict *verdict) {
    List functions = verdict->step->functions;
    for (size_t i = 0; i < functions.count && verdict->state == STATE_FAILED; i++) {
        if (failingCalleesOf(verdict, functions.items[i]).count == 0) {
            pushOnce(hashes, resultsOf(verdict, functions.items[i]).examplesHash);
        }
    }
}

static const char *trivialLine(const Catalogue *found, const char *function) {
    List hashes = {0};
    int percent = 0;
    for (size_t i = 0; i < found->trivialCount + found->mistakes.count; i++) {
        bool isMistake = i >= found->trivialCount;
        size_t place = i - found->trivialCount;
        const Verdict *verdict = isMistake ? &found->verdicts[place] : &found->trivials[i];
        if (!isMistake || (found->mistakes.items[place].earnsNothing && verdict->firstFailure &&
                           sameText(verdict->firstFailure->function, function))) {
            Results results = resultsOf(verdict, function);
            percent = results.percentRight > percent ? results.percentRight : percent;
            pushOnce(&hashes, results.examplesHash);
        }
    }
    return trimmed(format("trivial %s %d %s", function, percent, joined(hashes, " ")));
}

// If only one test fails, and fails as it does for a trivial answer, then many slips would give the
// same result. A question about one of them would be a guess.
static bool isDistinctive(const Catalogue *found, const Verdict *verdict) {
    Results results = resultsOfFailure(verdict);
    size_t test = (size_t)(verdict->firstFailure - verdict->tests);
    for (size_t i = 0; i < found->trivialCount && results.held + 1 == results.tests; i++) {
        const Verdict *trivial = &found->trivials[i];
        if (test < trivial->testCount &&
            trivial->tests[test].outcome == verdict->firstFailure->outcome) {
            return false;
        }
    }
    return true;
}

static List innerCallLines(Attempt attempt) {
    attempt.listing = "calls";
    Verdict solution = judge(attempt), other = judgeFile(attempt, alternativeOf(attempt.step));
    List lines = {0};
    for (size_t i = 0; i < solution.testCount && solution.testCount == other.testCount; i++) {
        pushOnce(&lines, commonCallsLine(&solution.tests[i], &other.tests[i]));
    }
    return lines;
}

static const char *textOf(const Catalogue *found, Attempt attempt) {
    const Verdict *stub = &found->trivials[0];
    List functions = stub->step->functions;
    List lines = {0}, stubs = splitWords("stub"), slips = splitWords("slip");
    for (size_t i = 0; i < functions.count; i++) {
        push(&lines, trivialLine(found, functions.items[i]));
        pushOnce(&stubs, resultsOf(stub, functions.items[i]).fullHash);
    }
    push(&lines, joined(stubs, " "));
    for (size_t i = 0; i < found->mistakes.count; i++) {
        const Mistake *mistake = &found->mistakes.items[i];
        const Verdict *verdict = &found->verdicts[i];
        if (!mistake->earnsNothing) {
            addSlip(&slips, verdict);
        }
        if (!whyUnusable(verdict) && isDistinctive(found, verdict)) {
            push(&lines, format("mistake %s %s %s", mistake->name,
                                resultsOfFailure(verdict).fullHash, mistake->question));
        }
    }
    pushAll(&lines, innerCallLines(attempt));
    return format("%s\n%s\n", joined(lines, "\n"), joined(slips, " "));
}

// The stamp stands for the solution and for the examples, as the known slips show them. The changes
// are run again only when it is new.
static const char *mechanicalSlips(Attempt attempt, const char *text, bool mayRun) {
    const char *solution = mustRead(attempt.step->solution, NULL);
    uint64_t hash =
        hashText(hashText(HASH_START, withoutSpacing(solution)), strstr(text, "\nslip"));
    const char *stamp = format("stamp %s\n", hashName(hash));
    const char *old = readFile(attempt.step->diagnoses, NULL);
    if (old && strstr(old, stamp)) {
        return strstr(old, stamp);
    }
    List slips = splitWords("slip");
    Editor editor = {.source = solution};
    Tokens tokens = tokenize(mayRun ? solution : "");
    changeTokens(&editor, tokens.items, tokens.items + tokens.count);
    for (size_t i = 0; i < editor.edits.count; i++) {
        const char *changed = withEdit(solution, &editor.edits.items[i]);
        Verdict verdict = judgeFile(attempt, saveSource(attempt.step, changed, NULL));
        addSlip(&slips, &verdict);
    }
    return format("%s%s\n", stamp, joined(slips, " "));
}

Catalogue workOutCatalogue(Attempt attempt, bool isRecording) {
    attempt.evenIfUntouched = attempt.withoutPoints = true;
    List texts = trivialAnswersOf(attempt.step);
    Catalogue found = {.trivials = allocate(texts.count + 1, sizeof(Verdict)), .trivialCount = 1};
    found.trivials[0] = judgeFile(attempt, attempt.step->pristine);
    if (found.trivials[0].state != STATE_FAILED) {
        found.problem = format("The stub must run and fail.\n%s", explained(&found.trivials[0]));
        return found;
    }
    for (size_t i = 0; i < texts.count; i++) {
        found.trivials[found.trivialCount++] =
            judgeVariant(attempt, format("trivial-%zu", i), texts.items[i]);
    }
    found.mistakes = loadMistakes(attempt.step);
    found.problem = found.mistakes.problem;
    found.verdicts = allocate(found.mistakes.count, sizeof(Verdict));
    for (size_t i = 0; i < found.mistakes.count; i++) {
        Mistake mistake = found.mistakes.items[i];
        found.verdicts[i] = judgeVariant(attempt, format("mistake-%s", mistake.name), mistake.text);
    }
    const char *text = textOf(&found, attempt);
    found.text = format("%s%s", text, mechanicalSlips(attempt, text, isRecording));
    return found;
}

static const char *misdiagnosis(const Catalogue *catalogue, size_t index) {
    const Verdict *verdict = &catalogue->verdicts[index];
    if (isStillStub(verdict, verdict->firstFailure->function)) {
        return "The stub has the same results. Add an example that tells them apart.";
    }
    for (size_t i = 0; i < index && isDistinctive(catalogue, verdict); i++) {
        const Verdict *other = &catalogue->verdicts[i];
        if (!whyUnusable(other) &&
            sameText(resultsOfFailure(other).fullHash, resultsOfFailure(verdict).fullHash)) {
            return format("%s has the same results. Add an example that tells them apart.",
                          catalogue->mistakes.items[i].name);
        }
    }
    return NULL;
}

static const char *passingTrivial(const Catalogue *catalogue) {
    for (size_t i = 0; i < catalogue->trivialCount; i++) {
        const Verdict *verdict = &catalogue->trivials[i];
        List functions = verdict->step->functions;
        for (size_t j = 0; j < functions.count; j++) {
            Results results = resultsOf(verdict, functions.items[j]);
            if (verdict->state != STATE_FAILED || results.held == results.tests) {
                return format("In %s, %s does not fail.\n%s", verdict->source, functions.items[j],
                              explained(verdict));
            }
            if (results.percentRight > MOST_PERCENT_FREE) {
                return format("In %s, %s gets %d%% of the random cases right, so a table of the "
                              "examples might pass. Add a property that it often fails.",
                              verdict->source, functions.items[j], results.percentRight);
            }
        }
    }
    return NULL;
}

void claimCatalogue(Catalogue catalogue, Report *report) {
    claim(report, "each function fails as a stub, a constant or an argument handed back",
          passingTrivial(&catalogue));
    for (size_t i = 0; i < catalogue.mistakes.count; i++) {
        const Mistake *mistake = &catalogue.mistakes.items[i];
        const Verdict *verdict = &catalogue.verdicts[i];
        const char *problem = whyUnusable(verdict);
        problem = problem ? problem : misdiagnosis(&catalogue, i);
        claim(report, format("%s fails in its own way", mistake->name), problem);
        if (!problem && !isDistinctive(&catalogue, verdict)) {
            push(&report->lines,
                 "#   Its question is never asked: too many slips give that one result.");
        }
        if (!problem && !mistake->earnsNothing &&
            closenessOf(verdict, verdict->firstFailure->function) == FAR_AS_TRIVIAL) {
            push(&report->lines, "#   It has the results of a trivial answer.");
        }
    }
}
