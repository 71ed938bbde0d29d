#include "base/escape.h"
#include "base/files.h"
#include "base/process.h"
#include "tutor/columns.h"
#include "tutor/repair.h"
#include "tutor/tutor.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST = 80 };

static const char *counterPath(const Step *step, const char *function) {
    return format("build/hints/%s.%s", step->name, function);
}

static List readHints(const Step *step, const char *function) {
    List lines = sectionOf(splitLines(withoutBom(mustRead(step->hints, NULL))), "## ", function);
    List hints = {0}, hint = {0};
    while ((hint = sectionOf(lines, "### ", format("Hint %zu", hints.count + 1))).count > 0) {
        push(&hints, joined(hint, "\n"));
    }
    if (hints.count == 0) {
        die("There are no hints under \"## %s\" in %s.", function, step->hints);
    }
    return hints;
}

// Prose is filled to the terminal's width. Code, lists and tables keep their lines.
static void printMarkdown(const char *text, size_t width) {
    List lines = splitLines(text + strspn(text, "\n"));
    while (lines.count > 0 && !*lines.items[lines.count - 1]) {
        lines.count--;
    }
    List words = {0};
    bool fenced = false;
    for (size_t i = 0; i <= lines.count; i++) {
        const char *line = i < lines.count ? lines.items[i] : "```";
        if (!fenced && *line && !strchr(" -*|", *line) && !startsWith(line, "```")) {
            pushAll(&words, splitWords(line));
            continue;
        }
        if (words.count > 0) {
            puts(joined(wrapLine(format("  %s", joined(words, " ")), width), "\n"));
            words = (List){0};
        }
        if (startsWith(line, "```")) {
            fenced = !fenced;
        } else {
            printf("%s%s\n", !*line ? "" : fenced ? "      " : "  ", line);
        }
    }
}

static void pointAtLine(Attempt attempt, Verdict verdict, HintStyle style, double started) {
    Repair repair = findRepair(attempt, &verdict, started);
    if (repair.line == 0) {
        return;
    }
    const char *place = format("Look at %s:%d", verdict.source, repair.line);
    const char *code =
        splitLines(withoutBom(mustRead(verdict.source, NULL))).items[repair.line - 1];
    printf("%s\n\n      %s\n\n", inked(style.colour, INK_BOLD, place),
           printable(trimmed(code), "\t"));
    printMarkdown(
        format(
            "A small change to that line, or to its place, would make every test%s pass. If the line looks right, check the values that it uses.",
            repair.mendsTheStep ? "" : format(" of %s", verdict.firstFailure->function)),
        style.columns < WIDEST ? style.columns : WIDEST);
    putchar('\n');
}

// The first function that has not passed, which is the one whose failure the verdict shows.
static const char *functionToHint(const Verdict *verdict) {
    List functions = verdict->step->functions;
    if (verdict->firstFailure) {
        return verdict->firstFailure->function;
    }
    for (size_t i = 0; i < functions.count; i++) {
        if (!hasPassed(verdict, functions.items[i])) {
            return functions.items[i];
        }
    }
    return functions.items[functions.count - 1];
}

size_t revealHint(Attempt attempt, HintStyle style) {
    const Step *step = attempt.step;
    double started = secondsNow();
    attempt.withoutPoints = true;
    Verdict verdict = judge(attempt);
    if (verdict.state == STATE_BROKEN && step->functions.count > 1) {
        showVerdict(&verdict);
        puts("\n  Mend that first. Then the hints can be about the function that fails.");
        return 1;
    }
    pointAtLine(attempt, verdict, style, started);
    const char *function = functionToHint(&verdict);
    List hints = readHints(step, function);
    const char *counter = readFile(counterPath(step, function), NULL);
    size_t before = counter ? strtoul(counter, NULL, 10) : 0;
    size_t seen = before < hints.count ? before + 1 : hints.count;
    writeText(counterPath(step, function), format("%zu\n", seen));

    for (size_t i = 0; i < seen; i++) {
        size_t index = style.newestFirst ? seen - 1 - i : i;
        const char *heading =
            format("%s  hint %zu of %zu for %s", step->name, index + 1, hints.count, function);
        printf("%s%s\n\n", i > 0 ? "\n" : "", inked(style.colour, INK_BOLD, heading));
        printMarkdown(hints.items[index], style.columns < WIDEST ? style.columns : WIDEST);
    }
    return hints.count - seen;
}

void forgetHints(const Step *step) {
    for (size_t i = 0; i < step->functions.count; i++) {
        remove(counterPath(step, step->functions.items[i]));
    }
}

int showHint(Attempt attempt) {
    const Step *step = attempt.step;
    HintStyle style = {.columns = terminalSize().columns, .colour = wantsColour(stdout)};
    if (revealHint(attempt, style) > 0) {
        printf("\nFor the next hint: make hint step=%s\n", step->name);
        return 0;
    }
    printf(
        "\nThat was the last hint for this function.\nStep through your code: make debug step=%s\n",
        step->name);
    if (fileExists(step->solution)) {
        printf("Or see the solution beside it: make diff step=%s\n", step->name);
    }
    return 0;
}
