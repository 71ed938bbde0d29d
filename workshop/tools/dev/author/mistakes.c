#include "dev/author/mistakes.h"

#include "base/files.h"
#include "base/rewriter.h"
#include "dev/author/author.h"

#include <ctype.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

typedef struct {
    size_t start, end;
    const char *replacement;
} Edit;

typedef struct {
    const char *path, *solution;
    List lines;
    size_t next;
    const char *problem;
} Reader;

char *withoutSpacing(const char *text) {
    char *kept = allocate(strlen(text) + 1, 1);
    for (char *end = kept; *text; text++) {
        if (!isspace((unsigned char)*text)) {
            *end++ = *text;
        }
    }
    return kept;
}

List linesOfFile(const char *path) {
    const char *text = readFile(path, NULL);
    List lines = splitLines(withoutBom(text ? text : ""));
    for (size_t i = 0; i < lines.count; i++) {
        lines.items[i] = trimmed(lines.items[i]);
    }
    return lines;
}

static void complain(Reader *reader, size_t line, const char *problem) {
    if (!reader->problem) {
        reader->problem = format("%s:%zu: %s", reader->path, line + 1, problem);
    }
}

/* The next line that is no comment; empty at the end. */
static const char *peek(Reader *reader) {
    while (reader->next < reader->lines.count && reader->lines.items[reader->next][0] == '#') {
        reader->next++;
    }
    return reader->next < reader->lines.count ? reader->lines.items[reader->next] : "";
}

/* What follows the prefix in each of the next lines that have it. */
static const char *takeRun(Reader *reader, const char *prefix, const char *separator) {
    List run = {0};
    for (; startsWith(peek(reader), prefix); reader->next++) {
        push(&run, trimmed(peek(reader) + strlen(prefix)));
    }
    return joined(run, separator);
}

/* Where the match ends, or NULL if the text does not start with it. */
static const char *matchEnd(const char *text, const char *wanted) {
    for (; *wanted; text++) {
        if (*text == *wanted) {
            wanted++;
        } else if (!isspace((unsigned char)*text)) {
            return NULL;
        }
    }
    return text;
}

static Edit takeEdit(Reader *reader) {
    size_t line = reader->next, places = 0;
    const char *wanted = withoutSpacing(takeRun(reader, "-", ""));
    Edit edit = {.replacement = takeRun(reader, "+", "\n")};
    for (const char *at = reader->solution; *at; at++) {
        const char *end = *at == *wanted ? matchEnd(at, wanted) : NULL;
        if (end) {
            edit.start = (size_t)(at - reader->solution);
            edit.end = (size_t)(end - reader->solution);
            places++;
        }
    }
    if (places != 1) {
        complain(reader, line, format("this matches %zu places in the solution, not one", places));
    }
    return edit;
}

static const char *takeEdits(Reader *reader) {
    size_t line = reader->next, count = 0;
    Edit *edits = allocate(reader->lines.count, sizeof *edits);
    while (peek(reader)[0] == '-') {
        Edit edit = takeEdit(reader);
        size_t place = count++;
        for (; place > 0 && edits[place - 1].start > edit.start; place--) {
            edits[place] = edits[place - 1];
        }
        edits[place] = edit;
    }
    if (count == 0) {
        complain(reader, line, "expected a line that starts with -");
    }
    Rewriter rewriter;
    startRewriting(&rewriter, reader->solution);
    for (size_t i = 0; i < count; i++) {
        if (!replaceBytes(&rewriter, edits[i].start, edits[i].end, edits[i].replacement)) {
            complain(reader, line, "two edits of this mistake overlap");
        }
    }
    return finishRewriting(&rewriter);
}

static Mistake takeMistake(Reader *reader, Mistakes earlier) {
    size_t line = reader->next;
    Mistake mistake = {.name = takeRun(reader, "mistake:", " ")};
    if (!mistake.name[0] || mistake.name[strspn(mistake.name, NAME_LETTERS)]) {
        complain(reader, line, "expected \"mistake: \" and a name of letters, digits and dashes");
    }
    mistake.question = takeRun(reader, "ask:", " ");
    if (!strchr(mistake.question, '?')) {
        complain(reader, line + 1, "expected \"ask: \" and a question");
    }
    const char *earns = takeRun(reader, "earns:", " ");
    mistake.earnsNothing = sameText(earns, "nothing");
    if (*earns && !mistake.earnsNothing) {
        complain(reader, reader->next - 1, "expected \"earns: nothing\"");
    }
    for (size_t i = 0; i < earlier.count; i++) {
        if (sameText(earlier.items[i].name, mistake.name)) {
            complain(reader, line, "an earlier mistake has this name");
        }
    }
    mistake.text = takeEdits(reader);
    if (peek(reader)[0]) {
        complain(reader, reader->next, "expected a line that starts with - or +, or a blank one");
    }
    return mistake;
}

Mistakes loadMistakes(const Step *step) {
    Reader reader = {.path = besideSolution(step, "mistakes.txt")};
    reader.solution = readFile(step->solution, NULL);
    if (!reader.solution) {
        return (Mistakes){.problem = format("%s is missing", step->solution)};
    }
    reader.lines = linesOfFile(reader.path);
    Mistakes mistakes = {.items = allocate(reader.lines.count + 1, sizeof(Mistake))};
    for (; reader.next < reader.lines.count; reader.next++) {
        if (peek(&reader)[0]) {
            Mistake mistake = takeMistake(&reader, mistakes);
            if (reader.problem) {
                return (Mistakes){.problem = reader.problem};
            }
            mistakes.items[mistakes.count++] = mistake;
        }
    }
    return mistakes;
}
