#include "judge/layout.h"

#include <string.h>

enum { WIDTH = 80, MARGIN = 2, UNDER_CLAIM = 4, VALUES = 6, LABEL_WIDTH = 9 };

typedef struct {
    FILE *out;
    TextStyle style;
    const char *source;
    int indent; /* of paragraphs */
} Printer;

const char *inked(bool colour, Ink ink, const char *text) {
    return colour ? format("\033[%dm%s\033[0m", ink, text) : text;
}

Ink inkOf(State state) {
    if (state == STATE_PASSED) {
        return INK_GOOD;
    }
    return state == STATE_NOT_STARTED || state == STATE_BLOCKED ? INK_FAINT : INK_BAD;
}

const char *placeAsText(Place place) {
    if (place.line == 0) {
        return place.path;
    }
    return format(place.column > 0 ? "%s:%zu:%zu" : "%s:%zu", place.path, place.line, place.column);
}

static const char *headlineOf(Block block) {
    return format("%s: %s: %s", placeAsText(block.place),
                  block.kind == BLOCK_ERROR ? "error" : "warning", block.text);
}

// The line of code, and a mark under its column.
static List excerptOf(Place place) {
    List lines = {0};
    if (place.code) {
        push(&lines, format("%5zu | %s", place.line, place.code));
    }
    if (place.code && place.column > 0) {
        push(&lines, format("      | %*s", (int)place.column, "^"));
    }
    return lines;
}

char *blocksAsText(Blocks blocks) {
    List lines = {0};
    for (size_t i = 0; i < blocks.count; i++) {
        Block block = blocks.items[i];
        if (block.place.path) {
            push(&lines, headlineOf(block));
            pushAll(&lines, excerptOf(block.place));
        } else if (block.kind != BLOCK_PICTURE) {
            push(&lines, format("%s%s", block.kind == BLOCK_CODE ? "    " : "", block.text));
        }
    }
    return joined(lines, "\n");
}

static void printLines(const Printer *printer, int indent, const char *label, List lines) {
    for (size_t i = 0; i < lines.count; i++) {
        fprintf(printer->out, "%*s%-*s%s\n", indent, "", *label ? LABEL_WIDTH : 0,
                i == 0 ? label : "", lines.items[i]);
    }
}

static List wrapped(const char *text, int indent) {
    size_t room = (size_t)(WIDTH - indent);
    List paragraphs = splitLines(text);
    List lines = {0};
    for (size_t i = 0; i < paragraphs.count; i++) {
        const char *rest = paragraphs.items[i];
        while (strlen(rest) > room) {
            size_t size = room;
            while (size > 0 && rest[size] != ' ') {
                size--;
            }
            if (size == 0) {
                break;
            }
            push(&lines, firstBytes(rest, size));
            rest += size + 1;
        }
        push(&lines, rest);
    }
    return lines;
}

// The rest of a long line is indented under its start.
static List wrappedCode(const char *text, int indent) {
    List lines = splitLines(text), all = {0};
    for (size_t i = 0; i < lines.count; i++) {
        List parts = wrapped(lines.items[i], indent + MARGIN);
        for (size_t j = 0; j < parts.count; j++) {
            push(&all, format("%*s%s", j == 0 ? 0 : MARGIN, "", parts.items[j]));
        }
    }
    return all;
}

static const char *signOf(const Printer *printer, bool passed) {
    return inked(printer->style.colour, passed ? INK_GOOD : INK_BAD, passed ? "✓" : "✗");
}

static void printMessage(const Printer *printer, Block block) {
    if (printer->style.shownPath && sameText(block.place.path, printer->source)) {
        block.place.path = printer->style.shownPath;
    }
    printLines(printer, printer->indent, "", wrapped(headlineOf(block), printer->indent));
    printLines(printer, printer->indent, "", excerptOf(block.place));
}

static void printBlock(const Printer *printer, Block block) {
    static const char *const LABELS[] = {[BLOCK_CALL] = "",
                                         [BLOCK_EXPECTED] = "expected",
                                         [BLOCK_GOT] = "got",
                                         [BLOCK_PRINTED] = "printed",
                                         [BLOCK_CALLS] = "calls",
                                         [BLOCK_QUESTION] = "What happened",
                                         [BLOCK_RULE] = "About this test"};
    FILE *out = printer->out;
    TextStyle style = printer->style;
    switch (block.kind) {
    case BLOCK_CLAIM:
        fprintf(out, "  %s %s\n", signOf(printer, false),
                inked(style.colour, INK_BOLD, block.text));
        break;
    case BLOCK_CALL:
    case BLOCK_EXPECTED:
    case BLOCK_GOT:
    case BLOCK_PRINTED:
        printLines(printer, VALUES, LABELS[block.kind], splitLines(block.text));
        break;
    case BLOCK_CALLS:
        printLines(printer, VALUES, LABELS[block.kind],
                   wrappedCode(block.text, VALUES + LABEL_WIDTH));
        break;
    case BLOCK_SEED:
        fprintf(out, "%*sfound among random cases, with seed=%s\n", VALUES, "", block.text);
        break;
    case BLOCK_PICTURE:
        printPicture(out, block.picture, VALUES, style.colour);
        if (style.svgPath) {
            fprintf(out, "%*s%s\n", VALUES, "",
                    inked(style.colour, INK_FAINT, format("picture: %s", style.svgPath)));
        }
        break;
    case BLOCK_OTHER_FAILED:
    case BLOCK_OTHER_PASSED:
        fprintf(out, "  %s %s\n", signOf(printer, block.kind == BLOCK_OTHER_PASSED), block.text);
        break;
    case BLOCK_MORE:
        printLines(printer, UNDER_CLAIM, "", splitLines(block.text));
        break;
    case BLOCK_QUESTION:
    case BLOCK_RULE:
        printLines(printer, printer->indent, "",
                   wrapped(format("%s: %s", LABELS[block.kind], block.text), printer->indent));
        break;
    case BLOCK_CODE:
        printLines(printer, printer->indent + 4, "", wrappedCode(block.text, printer->indent + 4));
        break;
    case BLOCK_ERROR:
    case BLOCK_WARNING:
        printMessage(printer, block);
        break;
    default:
        printLines(printer, printer->indent, "", wrapped(block.text, printer->indent));
    }
}

static bool isOtherTest(BlockKind kind) {
    return kind == BLOCK_OTHER_FAILED || kind == BLOCK_OTHER_PASSED;
}

// `leader` is the kind of the block that began the last paragraph.
static bool startsParagraph(BlockKind kind, BlockKind leader) {
    if (isOtherTest(kind)) {
        return !isOtherTest(leader);
    }
    if (kind == BLOCK_WARNING) {
        return leader != BLOCK_WARNING;
    }
    bool isValue = kind >= BLOCK_CALL && kind <= BLOCK_SEED;
    return !isValue && kind != BLOCK_MORE && kind != BLOCK_CODE;
}

static void printScores(const Printer *printer, const Verdict *verdict) {
    List functions = verdict->step->functions;
    fprintf(printer->out, "\n  %s%g of %d points\n", verdict->mayEarnMore ? "At least " : "",
            verdict->points, verdict->step->points);
    for (size_t i = 0; i < functions.count; i++) {
        Score score = verdict->scores[i];
        List lines = wrapped(format("%g of %g: %s %s.", score.points, score.fullPoints,
                                    score.function, score.reason),
                             UNDER_CLAIM);
        fprintf(printer->out, "  %s %s\n",
                score.mayEarnMore ? "?" : signOf(printer, score.points == score.fullPoints),
                joined(lines, "\n    "));
    }
}

void printVerdict(FILE *out, const Verdict *verdict, Blocks blocks, TextStyle style) {
    const char *summary = summaryOf(verdict);
    if (verdict->state == STATE_PASSED) {
        summary = format("%s, %zu of %zu", summary, verdict->heldCount, verdict->testCount);
    }
    fprintf(out, "%s  %s\n", inked(style.colour, INK_BOLD, verdict->step->name),
            inked(style.colour, inkOf(verdict->state), summary));

    Printer printer = {out, style, verdict->source, MARGIN};
    BlockKind leader = BLOCK_NOTE;
    for (size_t i = 0; i < blocks.count; i++) {
        BlockKind kind = blocks.items[i].kind;
        if (startsParagraph(kind, leader)) {
            fputc('\n', out);
            leader = kind;
        }
        if (kind == BLOCK_CLAIM || kind == BLOCK_WARNING || kind == BLOCK_NOTE) {
            printer.indent = kind == BLOCK_CLAIM ? UNDER_CLAIM : MARGIN;
        }
        printBlock(&printer, blocks.items[i]);
    }
    if (verdict->scores && !style.withoutScores) {
        printScores(&printer, verdict);
    }
}

char *verdictAsText(const Verdict *verdict, Blocks blocks, const char *shownPath) {
    Draft draft;
    printVerdict(startDraft(&draft), verdict, blocks, (TextStyle){.shownPath = shownPath});
    return finishDraft(&draft);
}
