#include "tutor/show.h"

#include "base/files.h"

#include <string.h>

static bool colourChosen, chosenColour;

void showInColour(bool colour) {
    colourChosen = true;
    chosenColour = colour;
}

static bool inColour(void) {
    return colourChosen ? chosenColour : wantsColour(stdout);
}

static const char *ink(Ink kind, const char *text) {
    return inked(inColour(), kind, text);
}

static const char *markOf(State state) {
    if (state == STATE_PASSED) {
        return ink(INK_GOOD, "✓");
    }
    return ink(inkOf(state), inkOf(state) == INK_FAINT ? "·" : "✗");
}

static const char *totals(const Verdict *verdicts, size_t count) {
    size_t passed = 0;
    double points = 0;
    int most = 0;
    for (size_t i = 0; i < count; i++) {
        passed += verdicts[i].state == STATE_PASSED;
        points += verdicts[i].points;
        most += verdicts[i].step->points;
    }
    return format("%zu of %zu steps, %g of %d points", passed, count, points, most);
}

void showProgress(const Verdict *verdicts, size_t count) {
    printf("%s  ", ink(INK_BOLD, "Move and Slide"));
    for (size_t i = 0; i < count; i++) {
        fputs(markOf(verdicts[i].state), stdout);
    }
    printf("  %s\n", totals(verdicts, count));
}

void showTable(const Verdict *verdicts, size_t count) {
    int width = 0;
    for (size_t i = 0; i < count; i++) {
        int size = (int)strlen(verdicts[i].step->name);
        width = size > width ? size : width;
    }
    for (size_t i = 0; i < count; i++) {
        const Verdict *verdict = &verdicts[i];
        printf("  %s %-*s  %5g / %-3d  %s\n", markOf(verdict->state), width, verdict->step->name,
               verdict->points, verdict->step->points,
               ink(inkOf(verdict->state), summaryOf(verdict)));
    }
    printf("\n  %s\n", totals(verdicts, count));
}

void showVerdict(const Verdict *verdict) {
    showBlocks(verdict, blocksOf(verdict));
}

void showBlocks(const Verdict *verdict, Blocks blocks) {
    TextStyle style = {.colour = inColour(),
                       .svgPath = format("build/pictures/%s.svg", verdict->step->name)};
    const Block *picture = findBlock(blocks, BLOCK_PICTURE);
    if (picture) {
        Draft svg;
        writeSvg(startDraft(&svg), picture->picture, picture->text);
        writeText(style.svgPath, finishDraft(&svg));
    }
    printVerdict(stdout, verdict, blocks, style);
}

// The options that led to this verdict must be given again to see it again.
static const char *commandFor(const char *goal, const Step *step, Attempt attempt) {
    const char *seed = attempt.seed ? format(" seed=%llu", (unsigned long long)attempt.seed) : "";
    return ink(INK_BOLD, format("make%s step=%s%s%s%s", goal, step->name,
                                attempt.fromSolutions ? " from=solutions" : "",
                                attempt.withoutGiven ? " given=no" : "", seed));
}

// Each line starts with a line break.
static const char *usesOfTheEngine(void) {
    const char *commands[][2] = {{"play", "To feel it: make play"},
                                 {"install", "To keep it as a library: make install PREFIX=DIR"},
                                 {"game", "For a game of your own: make game out=DIR"}};
    const char *text = "";
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        // An edition may leave a command out.
        if (fileExists(format("scripts/%s", commands[i][0]))) {
            text = format("%s\n  %s", text, commands[i][1]);
        }
    }
    return text;
}

static const char *actionAsCommand(Action action, Attempt attempt) {
    const Step *step = action.step;
    switch (action.kind) {
    case ACTION_READ:
        return format("Read %s", step->lesson);
    case ACTION_EDIT:
        action.place.column = 0;
        return format("Edit %s\n  then: %s", placeAsText(action.place),
                      commandFor("", step, attempt));
    case ACTION_HINT:
        return format("Stuck? %s", commandFor(" hint", step, (Attempt){0}));
    case ACTION_DEBUG:
        return format("To watch the call line by line: %s", commandFor(" debug", step, attempt));
    case ACTION_RESET:
        return format("To get the stub back: %s", commandFor(" reset", step, (Attempt){0}));
    case ACTION_SWITCH:
        return format("Finish that first: %s", commandFor("", step, attempt));
    case ACTION_NEXT:
        return format("Next, read %s\n  then: %s", step->lesson, commandFor("", step, attempt));
    case ACTION_FINISH:
        return format("That is the last step. To see them all: %s%s", ink(INK_BOLD, "make all"),
                      usesOfTheEngine());
    default:
        return format("After you install the sanitizers: %s", ink(INK_BOLD, "make clean"));
    }
}

void showNextMove(const Verdict *verdict, Attempt attempt) {
    Actions actions = actionsOf(verdict);
    if (verdict->state == STATE_PASSED && attempt.fromSolutions) {
        return;
    }
    for (size_t i = 0; i < actions.count; i++) {
        printf("%s  %s\n", i == 0 ? "\n" : "", actionAsCommand(actions.items[i], attempt));
    }
}

void showFinish(void) {
    printf("\n  Every step passes.%s\n", usesOfTheEngine());
}
