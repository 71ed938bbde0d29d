/* Everything that must be true of a step before a learner gets it. */
#include "base/files.h"
#include "dev/author/lesson.h"
#include "dev/author/record.h"
#include "judge/declaredLayouts.h"
#include "judge/diagnoses.h"
#include "judge/layout.h"
#include "judge/messages.h"
#include "judge/native/originals.h"

#include <string.h>
#include <strings.h>

enum { FEWEST_MISTAKES = 3, LONG_SUITE = 400 };

static bool fileHolds(const char *path, const char *text) {
    const char *contents = readFile(path, NULL);
    return contents && text && sameText(contents, text);
}

static const char *unlessEmpty(List problems) {
    return problems.count ? joined(problems, "\n") : NULL;
}

static const char *warningsOf(const Verdict *verdict) {
    Blocks warnings = explainWarnings(verdict->compilerOutput, verdict->source);
    return warnings.count > 0 ? blocksAsText(warnings) : NULL;
}

static const char *unlessClean(const Verdict *verdict) {
    return unlessPassed(verdict) ? unlessPassed(verdict) : warningsOf(verdict);
}

// Without a property, a table of the examples would pass.
static const char *functionsWithNoProperty(const Verdict *solution) {
    List functions = solution->step->functions, tested = {0}, problems = {0};
    for (size_t i = 0; i < solution->testCount; i++) {
        if (solution->tests[i].seed != 0) {
            push(&tested, solution->tests[i].function);
        }
    }
    for (size_t i = 0; i < functions.count; i++) {
        if (!listHas(tested, functions.items[i])) {
            push(&problems, format("%s has no property.", functions.items[i]));
        }
    }
    return unlessEmpty(problems);
}

static const char *testsWithNoRule(const Verdict *solution) {
    List problems = {0};
    for (size_t i = 0; i < solution->testCount; i++) {
        if (!ruleOf(solution->step, solution->tests[i].name)) {
            push(&problems, format("%s has none.", solution->tests[i].name));
        }
    }
    return unlessEmpty(problems);
}

/* False if the solution fails, which makes the other runs meaningless. */
static bool checkRightAnswers(Attempt attempt, Report *report) {
    const Step *step = attempt.step;
    Verdict solution = judge(attempt);
    claim(report, "the solution passes with no warning", unlessClean(&solution));
    if (solution.state != STATE_PASSED) {
        return false;
    }
    claim(report, "each function has a property", functionsWithNoProperty(&solution));
    claim(report, "rules.txt has a rule for each test", testsWithNoRule(&solution));

    Verdict alternative = judgeFile(attempt, alternativeOf(step));
    bool isCopy = fileHolds(alternativeOf(step), readFile(step->solution, NULL));
    claim(report, "the alternative passes",
          isCopy ? "It is a copy of the solution." : unlessPassed(&alternative));

    attempt.withoutGiven = true;
    Verdict alone = judge(attempt);
    claim(report, "the solution passes with given=no", unlessPassed(&alone));
    return true;
}

static void checkStub(Attempt attempt, Report *report) {
    Verdict stub = judgeFile(attempt, attempt.step->pristine);
    claim(report, "the stub reads not started",
          stub.state == STATE_NOT_STARTED ? NULL : explained(&stub));
    attempt.evenIfUntouched = true;
    stub = judgeFile(attempt, attempt.step->pristine);
    claim(report, "the stub earns nothing if it is run",
          stub.points == 0 ? NULL : explained(&stub));
    claim(report, "the stub compiles with no warning",
          stub.state == STATE_BROKEN ? stub.problem : warningsOf(&stub));
}

static const char *unlessFresh(const Step *step, const char *path, const char *text) {
    return fileHolds(path, text)
               ? NULL
               : format("%s is stale. Run: scripts/author record %s", path, step->name);
}

static void checkMistakes(Catalogue catalogue, Report *report) {
    const Step *step = report->step;
    const char *problem = catalogue.problem;
    if (!problem && catalogue.mistakes.count < FEWEST_MISTAKES) {
        problem =
            format("%s has %zu.", besideSolution(step, "mistakes.txt"), catalogue.mistakes.count);
    }
    claim(report, "there are three or more mistakes", problem);
    if (!catalogue.problem) {
        const char *stale = unlessFresh(step, step->diagnoses, catalogue.text);
        claim(report, ".diagnoses is fresh", stale);
        if (!stale) {
            claimCatalogue(catalogue, report);
        }
    }
}

static void checkFigures(Attempt attempt, Report *report) {
    const Step *step = attempt.step;
    Figures figures = drawFigures(attempt);
    if (figures.problem || figures.paths.count == 0) {
        claim(report, "figures.c draws a figure",
              figures.problem ? figures.problem : "It has none.");
        return;
    }
    const char *lesson = readFile(step->lesson, NULL);
    List stale = {0}, unshown = {0}, stray = strayFigures(step, figures);
    for (size_t i = 0; i < figures.paths.count; i++) {
        const char *path = figures.paths.items[i], *name = baseName(path);
        const char *problem = unlessFresh(step, path, figures.texts.items[i]);
        if (problem) {
            push(&stale, problem);
        }
        if (!lesson || !strstr(lesson, format("](%s)", name))) {
            push(&unshown, format("%s has no ![...](%s)", step->lesson, name));
        }
    }
    for (size_t i = 0; i < stray.count; i++) {
        push(&stale, format("No FIGURE draws %s.", stray.items[i]));
    }
    claim(report, "the figures are fresh", unlessEmpty(stale));
    claim(report, "the lesson shows each figure", unlessEmpty(unshown));
}

static const char *nameClash(Steps steps, const Step *step) {
    for (size_t i = 0; i < steps.count; i++) {
        const Step *other = &steps.items[i];
        if (other != step && strcasecmp(other->file, step->file) == 0) {
            return format("%s has %s.", other->name, other->file);
        }
    }
    return NULL;
}

void checkStep(Attempt attempt, Report *report) {
    const Step *step = attempt.step;
    claim(report, "no other step has the stub's file name", nameClash(attempt.steps, step));
    size_t lines = linesOfFile(step->suite).count;
    claim(report, "the suite is under 400 lines",
          lines < LONG_SUITE ? NULL : format("It has %zu.", lines));
    claim(
        report, "its values can be copied for grading",
        layoutsOf((Steps){attempt.steps.items, (size_t)(step - attempt.steps.items) + 1}).problem);
    claim(report, "its files and given/ are as recorded",
          isRecorded(step->folder) && isRecorded("given")
              ? NULL
              : format("Run: scripts/author record %s", step->name));
    claim(report, "each function has three hints", faultInHints(step));
    claim(report, "the lesson asks for a prediction", faultInPrediction(step));
    if (fileExists(step->given)) {
        bool same = fileHolds(step->given, readFile(step->solution, NULL));
        claim(report, "given/ has the solution's bytes",
              same ? NULL : format("%s differs from %s.", step->given, step->solution));
    }
    if (checkRightAnswers(attempt, report)) {
        checkStub(attempt, report);
        checkMistakes(workOutCatalogue(attempt, false), report);
        checkFigures(attempt, report);
    }
}
