#include "base/files.h"
#include "tutor/columns.h"
#include "tutor/tutor.h"

#include <strings.h>

typedef struct {
    size_t sideWidth;
    bool colour;
} Layout;

static List linesOf(const char *path) {
    return splitLines(withoutBom(mustRead(path, NULL)));
}

static List withoutSpacing(List lines) {
    List bare = {0};
    for (size_t i = 0; i < lines.count; i++) {
        push(&bare, joined(splitWords(lines.items[i]), ""));
    }
    return bare;
}

// Entry [i][j] is the most lines that can be paired, from a's line i and b's line j onward.
static size_t **countPairs(List a, List b) {
    size_t **pairs = allocate(a.count + 1, sizeof *pairs);
    pairs[a.count] = allocate(b.count + 1, sizeof **pairs);
    for (size_t i = a.count; i-- > 0;) {
        pairs[i] = allocate(b.count + 1, sizeof **pairs);
        for (size_t j = b.count; j-- > 0;) {
            size_t skipping = pairs[i + 1][j] > pairs[i][j + 1] ? pairs[i + 1][j] : pairs[i][j + 1];
            pairs[i][j] = sameText(a.items[i], b.items[j]) ? pairs[i + 1][j + 1] + 1 : skipping;
        }
    }
    return pairs;
}

// A long line is wrapped: the end of it may be just where the two differ.
static void printPair(Layout layout, const char *left, char mark, const char *right) {
    List lefts = wrapLine(left, layout.sideWidth);
    List rights = wrapLine(right, layout.sideWidth);
    bool colour = layout.colour && mark != ' ';
    for (size_t row = 0; row < lefts.count || row < rights.count; row++) {
        const char *mine = row < lefts.count ? lefts.items[row] : "";
        const char *theirs = row < rights.count ? rights.items[row] : "";
        printf("%s%*s %c %s\n", inked(colour, INK_NOTE, mine),
               (int)(layout.sideWidth - widthOf(mine)), "", mark, inked(colour, INK_GOOD, theirs));
    }
}

static void printSideBySide(Layout layout, List left, List right) {
    List a = withoutSpacing(left);
    List b = withoutSpacing(right);
    size_t **pairs = countPairs(a, b);
    size_t i = 0;
    size_t j = 0;
    while (i < a.count || j < b.count) {
        bool both = i < a.count && j < b.count;
        if (both && sameText(a.items[i], b.items[j])) {
            printPair(layout, left.items[i++], ' ', right.items[j++]);
        } else if (both && pairs[i + 1][j + 1] == pairs[i][j]) {
            printPair(layout, left.items[i++], '|', right.items[j++]);
        } else if (i < a.count && pairs[i + 1][j] == pairs[i][j]) {
            printPair(layout, left.items[i++], '<', "");
        } else {
            printPair(layout, "", '>', right.items[j++]);
        }
    }
}

static bool mayShowSolution(Attempt attempt) {
    attempt.withoutPoints = true;
    if (judge(attempt).state == STATE_PASSED) {
        return true;
    }
    printf("You have not passed %s yet. Show the solution anyway? [y/N] ", attempt.step->name);
    fflush(stdout);
    char typed[64];
    if (!fgets(typed, sizeof typed, stdin)) {
        putchar('\n');
        return false;
    }
    return strcasecmp(trimmed(typed), "y") == 0 || strcasecmp(trimmed(typed), "yes") == 0;
}

int showDiff(Attempt attempt) {
    const Step *step = attempt.step;
    if (!fileExists(step->solution)) {
        die("This edition comes without solutions. For a nudge: make hint step=%s", step->name);
    }
    const char *mine = attempt.fromSolutions ? step->solution : step->stub;
    List left = linesOf(mine);
    if (!mayShowSolution(attempt)) {
        printf("Not shown. For a nudge: make hint step=%s\n", step->name);
        return 1;
    }

    size_t half = (terminalSize().columns - 3) / 2;
    Layout layout = {half < 100 ? half : 100, wantsColour(stdout)};
    putchar('\n');
    printPair(layout, inked(layout.colour, INK_BOLD, mine), ' ',
              inked(layout.colour, INK_BOLD, step->solution));
    putchar('\n');
    printSideBySide(layout, left, linesOf(step->solution));
    puts("\n| differs    < only yours    > only the solution's    Any right answer passes.");
    return 0;
}
