/* What runtime/judge.ts asks the judge. An answer is a run of calls to `tell`. */
#include "judge/credit.h"
#include "judge/declared.h"
#include "judge/judge.h"
#include "judge/messages.h"
#include "judge/reach.h"
#include "judge/standIns.h"
#include "mutation/repairSearch.h"
#include "site/host/judge/json.h"
#include "site/host/judge/machine.h"

FROM_PAGE(tell) void tell(const char *key, const char *value);
FROM_PAGE(isOutOfTime) bool isOutOfTime(void);

EXPORTED(listSteps) void listSteps(void);
EXPORTED(describeStep) void describeStep(const char *name);
EXPORTED(buildStep) void buildStep(const char *name);
EXPORTED(describeHeaders) void describeHeaders(const char *headers);
EXPORTED(compareWithStub) void compareWithStub(const char *name);
EXPORTED(judgeStep) void judgeStep(const char *name, bool evenIfUntouched);
EXPORTED(findRepair) void findRepair(const char *name);

static Steps allSteps(void) {
    static Steps steps;
    if (steps.count == 0) {
        steps = loadSteps();
    }
    return steps;
}

void listSteps(void) {
    List names = {0};
    for (size_t i = 0; i < allSteps().count; i++) {
        push(&names, allSteps().items[i].name);
    }
    tell("names", joined(names, " "));
    tell("creditRule", CREDIT_RULE);
}

void describeStep(const char *name) {
    Steps steps = allSteps();
    const Step *step = findStep(steps, name);
    tell("number", format("%d", step->number));
    tell("points", format("%d", step->points));
    tell("functions", joined(step->functions, " "));
    tell("needs", joined(step->needs, " "));
    const char *const paths[][2] = {
        {"file", step->file},         {"folder", step->folder},     {"stub", step->stub},
        {"pristine", step->pristine}, {"header", step->header},     {"suite", step->suite},
        {"figures", step->figures},   {"lesson", step->lesson},     {"hints", step->hints},
        {"given", step->given},       {"solution", step->solution}, {"released", step->released},
    };
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        tell(paths[i][0], paths[i][1]);
    }
    tell("flags", LANGUAGE_FLAGS " " CLANG_FLAGS " " WARNING_FLAGS);
    tell("prelude", browserPreludeOf(step));
    tell("support", joined(supportFor(steps, step), " "));
    tell("standIns", standInsOf((Steps){steps.items, (size_t)(step - steps.items) + 1}));
}

// Compiles the step's file, and runs no test.
void buildStep(const char *name) {
    const Step *step = findStep(allSteps(), name);
    Built built = buildLibrary(step, step->stub, NULL);
    tell("library", built.path);
    tell("errors", built.ok ? "[]" : blocksAsJson(explainErrors(built.messages, step->stub)));
    tell("marks", blocksAsJson(listComplaints(built.messages, step->stub)));
}

// `headers` are paths, with spaces between them.
void describeHeaders(const char *headers) {
    tell("table", declarationTable(splitWords(headers)));
}

void compareWithStub(const char *name) {
    const Step *step = findStep(allSteps(), name);
    tell("isUntouched", isUntouched(step, step->stub) ? "yes" : "");
}

void judgeStep(const char *name, bool evenIfUntouched) {
    const Step *step = findStep(allSteps(), name);
    Verdict verdict =
        judge((Attempt){.steps = allSteps(), .step = step, .evenIfUntouched = evenIfUntouched});
    tell("verdict", verdictAsJson(&verdict));
    tell("library", verdict.library ? verdict.library : "");
}

void findRepair(const char *name) {
    Attempt attempt = {
        .steps = allSteps(), .step = findStep(allSteps(), name), .withoutPoints = true};
    Verdict verdict = judge(attempt);
    RepairSearch search = startRepairSearch(attempt, &verdict);
    Mending found = {0};
    for (size_t i = 0; i < search.batchCount && !found.edit && (i == 0 || !isOutOfTime()); i++) {
        found = searchBatch(&search, i);
    }
    tell("line", format("%d", found.edit ? found.edit->line : 0));
    tell("mendsTheStep", found.mendsTheStep ? "yes" : "");
}
