#include "dev/author/hints.h"

#include "base/files.h"
#include "base/random.h"
#include "mutation/mutants.h"
#include "tutor/repair.h"

#include <math.h>

enum { SLIPS_A_STEP = 4, MOST_DRAWS = 80 };

// Every other slip is one of mutate's. The rest put for one name another that the file has nearby,
// with no thought of what the search can undo. A function is never renamed: the verdict says that
// itself.
static Edit anySlip(const char *source, bool isMechanical, uint64_t *state) {
    Tokens tokens = tokenize(source);
    Editor editor = {.source = source};
    changeTokens(&editor, tokens.items, tokens.items + tokens.count);
    Edits mutants = editor.edits;
    if (isMechanical && mutants.count > 0) {
        return mutants.items[(size_t)(nextFraction(state) * (double)mutants.count)];
    }
    for (;;) {
        size_t place = (size_t)(nextFraction(state) * (double)tokens.count);
        size_t other =
            (place + tokens.count + (size_t)(nextFraction(state) * 60) - 30) % tokens.count;
        const Token *from = &tokens.items[place], *to = &tokens.items[other];
        if (isName(from) && isName(to) && nextDefinition(from) != from &&
            !isToken(from, to->text) && isOneOf(from - 1, ". ->") == isOneOf(to - 1, ". ->") &&
            !isTypeWord(from) && !isTypeWord(to)) {
            return (Edit){from, from, to->text, from->line};
        }
    }
}

static void count(Pointed *pointed, int line, int rightLine, double seconds) {
    pointed->slips++;
    pointed->rightLine += line == rightLine;
    pointed->otherLine += line != rightLine && line != 0;
    pointed->longestSeconds = fmax(pointed->longestSeconds, seconds);
}

const char *pointedLine(const char *name, Pointed pointed) {
    return format("%-18s %3zu slips, %3zu at the right line, %2zu at another; %.1f s at most", name,
                  pointed.slips, pointed.rightLine, pointed.otherLine, pointed.longestSeconds);
}

void tryHints(Attempt attempt, Pointed *total, Report *report) {
    const char *source = mustRead(alternativeOf(attempt.step), NULL);
    uint64_t state = hashText(HASH_START, attempt.step->file);
    Pointed pointed = {0};
    for (int draws = 0; draws < MOST_DRAWS && pointed.slips < SLIPS_A_STEP; draws++) {
        Edit slip = anySlip(source, pointed.slips % 2 == 0 || draws > MOST_DRAWS / 2, &state);
        const char *text = withEdit(source, &slip);
        Verdict verdict = judgeVariant(attempt, mutantName(text), text);
        if (verdict.state != STATE_FAILED) {
            continue;
        }
        double started = secondsNow();
        int line = findRepair(attempt, &verdict, started).line;
        count(&pointed, line, slip.line, secondsNow() - started);
        count(total, line, slip.line, secondsNow() - started);
        if (line != slip.line) {
            push(&report->lines, format("#   line %d, not %d: %s => %s", line, slip.line,
                                        slip.first->text, slip.replacement));
        }
    }
    push(&report->lines, pointedLine(attempt.step->name, pointed));
}
