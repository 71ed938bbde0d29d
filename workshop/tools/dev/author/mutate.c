#include "dev/author/mutate.h"

#include "base/files.h"
#include "dev/author/mistakes.h"
#include "mutation/mutants.h"
#include "mutation/screening.h"

/* A child's exit status is this plus the outcome, so that a child that dies is not taken for one.
 */
enum { FIRST_STATUS = 10 };

typedef struct {
    Attempt attempt;
    const char *solution;
    Tokens tokens;
    Edits mutants;
    List names;
    MutantOutcome *outcomes;
    size_t *unsettled; /* the places of those that are left for the judge */
} Mutation;

/* The tokens from `first` up to `end`, with one space wherever the source has any. */
static const char *spelt(const Token *first, const Token *end) {
    const char *text = "";
    for (const Token *token = first; token < end; token++) {
        bool spaced = token > first && token->start > token[-1].end;
        text = format("%s%s%s", text, spaced ? " " : "", token->text);
    }
    return text;
}

/* The function, and the line with the change marked. Edits elsewhere leave that the same. */
static const char *nameOf(const Edit *edit, Declarations functions) {
    const char *function = "top";
    for (size_t i = 0; i < functions.count; i++) {
        if (isWithin(edit, (Declarations){functions.items + i, 1})) {
            function = functions.items[i].name;
        }
    }
    const Token *first = edit->first, *last = edit->last, *before = first, *after = last + 1;
    while (before[-1].line == first->line) {
        before--;
    }
    while (after->line == last->line) {
        after++;
    }
    return format("%s: %s%s[[%s => %s]]%s%s", function, spelt(before, first),
                  before < first && first[-1].end < first->start ? " " : "", spelt(first, last + 1),
                  joined(splitWords(replaced(edit->replacement, "\n", " ")), " "),
                  after > last + 1 && last->end < last[1].start ? " " : "", spelt(last + 1, after));
}

/* A name that is there already gets a number. */
static List namesOf(Edits mutants, Tokens tokens) {
    Declarations functions = definitionsIn(tokens);
    List plain = {0}, names = {0};
    for (size_t i = 0; i < mutants.count; i++) {
        const char *name = nameOf(&mutants.items[i], functions);
        int repeats = 0;
        for (size_t j = 0; j < i; j++) {
            repeats += sameText(plain.items[j], name);
        }
        push(&plain, name);
        push(&names, repeats ? format("%s (%d)", name, repeats + 1) : name);
    }
    return names;
}

/* Most mutants fail a test of their own function, and a screening finds those a hundred at a time.
 * It counts only if the unchanged function passes in the same run. */
static void screenFunction(Mutation *mutation, const Verdict *solution, const TestResult *test) {
    Subject subject =
        subjectOf(solution->step, mutation->solution, mutation->tokens, test->function);
    Edit edits[MOST_IN_BATCH];
    size_t places[MOST_IN_BATCH];
    for (size_t next = 0; next < mutation->mutants.count;) {
        Edits batch = {edits, 0};
        for (; next < mutation->mutants.count && batch.count < batchSizeOf(subject); next++) {
            if (mutation->outcomes[next] == MUTANT_NOT_JUDGED &&
                isWithin(&mutation->mutants.items[next], subject.definitions)) {
                places[batch.count] = next;
                edits[batch.count++] = mutation->mutants.items[next];
            }
        }
        Screening screening = screenEdits(solution, test, subject, batch);
        for (size_t i = 0; i < batch.count && screening.unchanged == SCREENED_PASSES; i++) {
            if (screening.edits[i] == SCREENED_FAILS) {
                mutation->outcomes[places[i]] = MUTANT_CAUGHT;
            }
        }
    }
}

static int judgeMutant(size_t index, void *context) {
    const Mutation *mutation = context;
    Attempt attempt = mutation->attempt;
    const Edit *mutant = &mutation->mutants.items[mutation->unsettled[index]];
    attempt.source = saveSource(attempt.step, withEdit(mutation->solution, mutant), NULL);
    attempt.evenIfUntouched = true;
    switch (judge(attempt).state) {
    case STATE_PASSED:
        return FIRST_STATUS + MUTANT_SURVIVED;
    case STATE_FAILED:
        return FIRST_STATUS + MUTANT_CAUGHT;
    case STATE_BROKEN:
        return FIRST_STATUS + MUTANT_NOT_COMPILING;
    default:
        return EXIT_TROUBLE;
    }
}

static void noteOutcome(size_t index, int status, void *context) {
    Mutation *mutation = context;
    if (status >= FIRST_STATUS && status < FIRST_STATUS + MUTANT_OUTCOMES) {
        mutation->outcomes[mutation->unsettled[index]] = (MutantOutcome)(status - FIRST_STATUS);
    }
}

static void tryMutants(Mutation *mutation, const Verdict *solution) {
    List screened = {0};
    for (size_t i = 0; i < solution->testCount; i++) {
        if (!listHas(screened, solution->tests[i].function)) {
            push(&screened, solution->tests[i].function);
            screenFunction(mutation, solution, &solution->tests[i]);
        }
    }
    size_t count = 0;
    for (size_t i = 0; i < mutation->mutants.count; i++) {
        if (mutation->outcomes[i] == MUTANT_NOT_JUDGED) {
            mutation->unsettled[count++] = i;
        }
    }
    inParallel(count, judgeMutant, noteOutcome, mutation);
}

static void complain(Report *report, const char *line) {
    push(&report->lines, line);
    report->failed = true;
}

/* Turns a listed survivor into a harmless change. Returns what is wrong with the entry, or NULL. */
static const char *excuse(Mutation *mutation, const char *entry) {
    const char *wanted = withoutSpacing(entry);
    for (size_t i = 0; i < mutation->names.count; i++) {
        if (sameText(withoutSpacing(mutation->names.items[i]), wanted)) {
            if (mutation->outcomes[i] != MUTANT_SURVIVED) {
                return "stale: this change does not survive, or is listed twice";
            }
            mutation->outcomes[i] = MUTANT_HARMLESS;
            return NULL;
        }
    }
    return "stale: the solution has no such change";
}

static void excuseHarmless(Mutation *mutation, Report *report) {
    const char *path = besideSolution(report->step, "harmless.txt");
    List lines = linesOfFile(path);
    bool hasReason = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (!line[0] || startsWith(line, "why:")) {
            hasReason = startsWith(line, "why: ");
        } else if (line[0] != '#') {
            const char *problem =
                hasReason ? excuse(mutation, line) : "no \"why: \" line above this";
            if (problem) {
                complain(report, format("%s:%zu: %s\n    %s", path, i + 1, problem, line));
            }
        }
    }
}

const char *mutantCountsLine(const char *name, MutantCounts mutants) {
    const size_t *counts = mutants.counts;
    size_t made = 0;
    for (size_t outcome = 0; outcome < MUTANT_OUTCOMES; outcome++) {
        made += counts[outcome];
    }
    return format("%-18s %4zu made, %3zu not compiling, %4zu caught, %3zu harmless, %3zu survived",
                  name, made, counts[MUTANT_NOT_COMPILING], counts[MUTANT_CAUGHT],
                  counts[MUTANT_HARMLESS], counts[MUTANT_SURVIVED]);
}

void mutateStep(Attempt attempt, MutantCounts *total, Report *report) {
    const Step *step = attempt.step;
    attempt.stopAtFailure = true;
    Verdict solution = judge(attempt);
    if (unlessPassed(&solution)) {
        claim(report, "the solution passes", unlessPassed(&solution));
        return;
    }
    Mutation mutation = {.attempt = attempt, .solution = mustRead(step->solution, NULL)};
    mutation.tokens = tokenize(mutation.solution);
    mutation.mutants = mutantsOf(mutation.solution, mutation.tokens);
    mutation.names = namesOf(mutation.mutants, mutation.tokens);
    mutation.outcomes = allocate(mutation.mutants.count + 1, sizeof *mutation.outcomes);
    mutation.unsettled = allocate(mutation.mutants.count + 1, sizeof *mutation.unsettled);
    tryMutants(&mutation, &solution);
    excuseHarmless(&mutation, report);

    MutantCounts mutants = {{0}};
    for (size_t i = 0; i < mutation.mutants.count; i++) {
        MutantOutcome outcome = mutation.outcomes[i];
        mutants.counts[outcome]++;
        total->counts[outcome]++;
        if (outcome == MUTANT_NOT_JUDGED || outcome == MUTANT_SURVIVED) {
            complain(report, format("# %s:%d: %s\n%s", step->solution,
                                    mutation.mutants.items[i].first->line,
                                    outcome == MUTANT_SURVIVED ? "survived" : "could not be judged",
                                    mutation.names.items[i]));
        }
    }
    push(&report->lines, mutantCountsLine(step->name, mutants));
}
