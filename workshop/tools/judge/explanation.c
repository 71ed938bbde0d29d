#include "judge/explanation.h"

#include "judge/diagnoses.h"
#include "judge/messages.h"
#include "judge/source.h"
#include "judge/symptoms.h"

#include <string.h>

enum { PRINTED_LINES = 8, OTHERS_LISTED = 6, LONGEST_PRINTED = 100 };

static const struct {
    const char *briefly, *fully;
} ENDINGS[ENDING_COUNT] = {
    [ENDING_MISSING] = {"not defined", NULL},
    [ENDING_CRASH] = {"crashed", NULL},
    [ENDING_ENDLESS] =
        {"never returned",
         "It never returned, and was stopped. Is there an endless loop, whose condition stays true?"},
    [ENDING_FLOOD] = {"endless output", "It printed without end, and was stopped. Is there a "
                                        "printf in an endless loop?"},
    [ENDING_MEMORY] = {"too much memory", "It took far too much memory, and was stopped. Does it "
                                          "allocate in an endless loop, or ask for a huge block?"},
    [ENDING_EXIT] = {"called exit", "It called exit, which ends the whole program. A function "
                                    "gives its result with return."},
    [ENDING_STDIN] =
        {"read stdin",
         "It tried to read input from stdin. Nobody is typing. A function gets all its input from its parameters."},
};

static const char *printedIn(const TestResult *test, size_t mostLines) {
    List lines = splitLines(test->printed);
    List shown = {0};
    for (size_t i = 0; i < lines.count && i < mostLines; i++) {
        // A failed assert starts its message with the program's name.
        const char *line = lines.items[i];
        line += startsWith(line, "suite: ") ? strlen("suite: ") : 0;
        bool isCut =
            strlen(line) > LONGEST_PRINTED || (i + 1 == mostLines && mostLines < lines.count);
        push(&shown, format("%.*s%s", LONGEST_PRINTED, line, isCut ? " ..." : ""));
    }
    return joined(shown, "\n");
}

static const char *factAboutResult(const Verdict *verdict, const TestResult *test) {
    // See judge/unset.h.
    if (strstr(test->got, "1.3824172") || strstr(test->got, "5.3140103")) {
        return "That huge number is what a variable holds when it was never given a value.";
    }
    if (strstr(test->got, "NaN") && !verdict->question) {
        return "NaN means \"not a number\". It comes from 0 / 0, 0 * INFINITY, the square root of "
               "a negative number, or a variable that was never given a value.";
    }
    bool isExplained = verdict->question || *verdict->problem;
    return *test->detail || isExplained ? test->detail
                                        : symptomOf(test->expected, test->got, verdict->code);
}

// What can be said about a failure with no knowledge of the step.
static void addCause(Blocks *blocks, const Verdict *verdict, const TestResult *test) {
    if (test->ending == ENDING_CRASH) {
        Blocks crash = explainCrash(test->detail, verdict->source);
        crash.items[0].text = format("Your code crashed. %s", crash.items[0].text);
        addBlocks(blocks, crash);
    } else if (test->ending == ENDING_MISSING) {
        addTextBlock(blocks, BLOCK_FACT,
                     format("%s does not define %s. Was it deleted or renamed?",
                            verdict->step->file, test->detail));
    } else if (test->ending == ENDING_WRONG) {
        addTextBlock(blocks, BLOCK_FACT, factAboutResult(verdict, test));
    } else {
        addTextBlock(blocks, BLOCK_FACT, ENDINGS[test->ending].fully);
    }
}

static const char *claimOf(const Verdict *verdict, const TestResult *test) {
    bool needsName = verdict->step->functions.count > 1 && !startsWith(test->claim, test->function);
    return needsName ? format("%s: %s", test->function, test->claim) : test->claim;
}

static void addFailure(Blocks *blocks, const Verdict *verdict) {
    const TestResult *test = verdict->firstFailure;
    addTextBlock(blocks, BLOCK_CLAIM, claimOf(verdict, test));
    // A read of stdin is noticed only after the test, so the last call may not be the one.
    addTextBlock(blocks, BLOCK_CALL, test->ending == ENDING_STDIN ? "" : test->call);
    addTextBlock(blocks, BLOCK_EXPECTED, test->expected);
    addTextBlock(blocks, BLOCK_GOT, test->got);
    addTextBlock(blocks, BLOCK_PRINTED, printedIn(test, PRINTED_LINES));
    addTextBlock(blocks, BLOCK_CALLS, test->innerCalls);
    addTextBlock(blocks, BLOCK_SEED,
                 test->seed ? format("%llu", (unsigned long long)test->seed) : "");
    // An unwritten function has nothing worth drawing.
    if (test->picture.count > 0 && test->ending == ENDING_WRONG && !*verdict->problem) {
        addBlock(blocks, (Block){BLOCK_PICTURE, test->claim, .picture = test->picture});
    }
    addCause(blocks, verdict, test);
    addTextBlock(blocks, BLOCK_FACT, verdict->problem);
    if (verdict->missingCall) {
        addTextBlock(blocks, BLOCK_FACT,
                     *test->innerCalls
                         ? "A right answer makes this call, which is not in your list:"
                         : "A right answer makes this call. Your code does not reach it:");
        addTextBlock(blocks, BLOCK_CODE, verdict->missingCall);
    }
    addTextBlock(blocks, BLOCK_QUESTION, verdict->question);
    addTextBlock(blocks, BLOCK_RULE, verdict->rule);
}

// The other failures of the same function, and any test in which the learner printed something.
// Other functions' failures appear only in the list of points.
static void addOtherTests(Blocks *blocks, const Verdict *verdict) {
    size_t listed = 0;
    size_t failuresLeft = 0;
    for (size_t i = 0; i < verdict->testCount; i++) {
        const TestResult *test = &verdict->tests[i];
        bool failed = test->ending != ENDING_HELD;
        bool isOfOther = failed && verdict->firstFailure &&
                         !sameText(test->function, verdict->firstFailure->function);
        if (test == verdict->firstFailure || isOfOther || (!failed && !*test->printed)) {
            continue;
        }
        if (listed == OTHERS_LISTED && (failuresLeft > 0 || i + 1 < verdict->testCount)) {
            failuresLeft += failed;
            continue;
        }
        listed++;
        const char *how = ENDINGS[test->ending].briefly;
        addTextBlock(blocks, failed ? BLOCK_OTHER_FAILED : BLOCK_OTHER_PASSED,
                     format("%s%s", claimOf(verdict, test), how ? format(" (%s)", how) : ""));
        if (test->ending != ENDING_FLOOD) {
            addTextBlock(blocks, BLOCK_PRINTED, printedIn(test, verdict->firstFailure ? 1 : 3));
        }
    }
    addTextBlock(blocks, BLOCK_MORE, failuresLeft > 0 ? format("and %zu more", failuresLeft) : "");
}

static const char *stateInWords(const Verdict *verdict) {
    switch (verdict->state) {
    case STATE_MISSING:
        return format("There is no file %s.", verdict->source);
    case STATE_BLOCKED:
        return format(
            "The tests of this step use %s, which needs your code of %s. That step has not passed "
            "yet, so this one cannot be tested in full.",
            verdict->problem, verdict->blocker->name);
    case STATE_FAULT:
        return format("The workshop's tools failed. This is not the fault of your code.\n%s",
                      verdict->problem);
    default:
        return verdict->problem;
    }
}

Blocks blocksOf(const Verdict *verdict) {
    Blocks blocks = {0};
    if (verdict->firstFailure) {
        addFailure(&blocks, verdict);
    } else if (verdict->state == STATE_BROKEN && verdict->errors.count > 0) {
        addBlocks(&blocks, verdict->errors);
    } else {
        addTextBlock(&blocks, BLOCK_NOTE, stateInWords(verdict));
    }
    for (size_t i = 0; verdict->state == STATE_BLOCKED && i < verdict->step->functions.count; i++) {
        const char *function = verdict->step->functions.items[i];
        addTextBlock(&blocks, BLOCK_OTHER_PASSED,
                     hasPassed(verdict, function) ? format("%s passes its tests", function) : "");
    }
    if (verdict->state == STATE_PASSED || verdict->state == STATE_FAILED) {
        addOtherTests(&blocks, verdict);
    }
    if (verdict->library) {
        addBlocks(&blocks, explainWarnings(verdict->compilerOutput, verdict->source));
    }
    if (verdict->testCount > 0 && verdict->isUnsanitized) {
        addTextBlock(
            &blocks, BLOCK_NOTE,
            "This compiler's sanitizers do not run here, so memory errors can go unnoticed.");
    }
    return blocks;
}

Blocks marksOf(const Verdict *verdict) {
    Blocks marks = listComplaints(verdict->compilerOutput, verdict->source);
    if (verdict->firstFailure && verdict->firstFailure->ending == ENDING_CRASH) {
        Blocks crash = explainCrash(verdict->firstFailure->detail, verdict->source);
        const Block *error = findBlock(crash, BLOCK_ERROR);
        if (error) {
            addBlock(&marks, (Block){BLOCK_ERROR, crash.items[0].text, .place = error->place});
        }
    }
    return marks;
}

static void addAction(Actions *actions, ActionKind kind, const Step *step, Place place) {
    actions->items[actions->count++] = (Action){kind, step, place};
}

static Place placeToEdit(const Verdict *verdict) {
    if (verdict->state == STATE_BROKEN) {
        const Block *error = findBlock(verdict->errors, BLOCK_ERROR);
        return error ? error->place : (Place){.path = verdict->source};
    }
    const TestResult *failure = verdict->firstFailure;
    const char *function = failure ? failure->function : verdict->step->functions.items[0];
    // A function that came finished fails through the learner's helpers, so its line would mislead.
    if (verdict->state == STATE_FAILED && !isStillStub(verdict, function) &&
        isAsInStub(verdict->step, verdict->code, function)) {
        return (Place){.path = verdict->source};
    }
    return (Place){.path = verdict->source, .line = lineDefining(verdict->source, function)};
}

Actions actionsOf(const Verdict *verdict) {
    const Step *step = verdict->step;
    const Place nowhere = {0};
    Actions actions = {0};
    if (verdict->state == STATE_PASSED && verdict->nextStep) {
        addAction(&actions, ACTION_NEXT, verdict->nextStep, nowhere);
    } else if (verdict->state == STATE_PASSED) {
        addAction(&actions, ACTION_FINISH, step, nowhere);
    } else if (verdict->state == STATE_BLOCKED) {
        addAction(&actions, ACTION_SWITCH, verdict->blocker, nowhere);
    } else if (verdict->state == STATE_MISSING) {
        addAction(&actions, ACTION_RESET, step, nowhere);
    } else if (verdict->state != STATE_FAULT) {
        if (verdict->state == STATE_NOT_STARTED) {
            addAction(&actions, ACTION_READ, step, nowhere);
        }
        addAction(&actions, ACTION_EDIT, step, placeToEdit(verdict));
        addAction(&actions, ACTION_HINT, step, nowhere);
        if (verdict->firstFailure && *verdict->firstFailure->call) {
            addAction(&actions, ACTION_DEBUG, step, nowhere);
        }
    }
    if (verdict->testCount > 0 && verdict->isUnsanitized) {
        addAction(&actions, ACTION_REBUILD, step, nowhere);
    }
    return actions;
}
