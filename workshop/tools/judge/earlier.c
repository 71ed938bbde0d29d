#include "judge/earlier.h"

// Steps share their needs, so without this each would be judged once for every path to it.
typedef struct Judged {
    Verdict verdict;
    const char *conditions;
    const struct Judged *next;
} Judged;

static const Judged *judged;

static Verdict judgeOnce(Attempt attempt, const Step *step, Judge *judge) {
    Attempt own = {.steps = attempt.steps,
                   .step = step,
                   .withoutGiven = attempt.withoutGiven,
                   .seed = attempt.seed,
                   .withoutPoints = true};
    const char *conditions = format("%s %d %llu %lu", step->name, own.withoutGiven,
                                    (unsigned long long)own.seed, filesEpoch());
    for (const Judged *known = judged; known; known = known->next) {
        if (sameText(known->conditions, conditions)) {
            return known->verdict;
        }
    }
    Judged *known = allocate(1, sizeof *known);
    known->verdict = judge(own);
    known->conditions = conditions;
    known->next = judged;
    judged = known;
    return known->verdict;
}

static void addStep(Earlier *earlier, Attempt attempt, const Step *step, Judge *judge) {
    // The given file does what a passing answer does, and judging the learner's would take time.
    StepCode code = finishedCodeOf(attempt, step, false);
    Built built = {0};
    if (code.origin == ORIGIN_NONE || code.origin == ORIGIN_RELEASED) {
        Verdict verdict = judgeOnce(attempt, step, judge);
        earlier->fault = verdict.state == STATE_FAULT ? verdict.problem : NULL;
        code = codeToRun(attempt, &verdict, false);
        built.path = verdict.library;
    }
    if (code.source && code.origin != ORIGIN_LEARNER) {
        built = buildLibrary(step, code.source, NULL);
        if (!built.ok) {
            earlier->fault = format("%s does not build:\n%s", code.source, built.messages);
        }
    }
    for (size_t i = 0; i < code.functions.count; i++) {
        push(&earlier->bindings, format("%s=%s", code.functions.items[i], built.path));
    }
    push(&earlier->steps, step->name);
}

const Step *blockerOf(Attempt attempt, const char *function, Judge *judge) {
    const Step *step = stepDefining(attempt.steps, function);
    Verdict verdict = judgeOnce(attempt, step, judge);
    return verdict.blocker ? verdict.blocker : step;
}

Earlier gatherEarlier(Attempt attempt, List called, Judge *judge) {
    List needed = withNeeds(attempt.steps, called);
    Earlier earlier = {0};
    for (size_t i = 0; i < attempt.steps.count && !earlier.fault; i++) {
        const Step *step = &attempt.steps.items[i];
        if (step->number < attempt.step->number && listHas(needed, step->name)) {
            addStep(&earlier, attempt, step, judge);
        }
    }
    return earlier;
}
