#include "judge/messages.h"

#include "base/escape.h"
#include "base/path.h"
#include "judge/advice.h"
#include "judge/declared.h"
#include "judge/project.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { WARNINGS_SHOWN = 3, MOST_MARKS = 50, LONGEST_LINE = 200 };

// One line of untrusted text, made safe for a terminal. A tab stays one column wide.
static const char *oneLine(const char *text) {
    return printable(replaced(replaced(format("%.*s", LONGEST_LINE, text), "\t", " "), "\n", " "),
                     "");
}

// Reads ":line:column" where it follows a path.
static Place placeAt(const char *path, const char *after) {
    Place place = {.path = path};
    char *rest = NULL;
    if (*after == ':') {
        place.line = strtoul(after + 1, &rest, 10);
        place.column = *rest == ':' ? strtoul(rest + 1, NULL, 10) : 0;
    }
    return place;
}

// The first place in the source that the text names. Tools spell its folder in various ways.
static Place placeIn(const char *text, const char *source) {
    const char *name = format("%s:", baseName(source));
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name)) {
        Place place = placeAt(source, at + strlen(name) - 1);
        if (place.line > 0 && (at == text || !isalnum((unsigned char)at[-1]))) {
            return place;
        }
    }
    return (Place){.path = source};
}

static Place withCode(Place place) {
    const char *text = readProjectFile(place.path, NULL);
    List lines = splitLines(withoutBom(text ? text : ""));
    if (place.line > 0 && place.line <= lines.count) {
        const char *code = lines.items[place.line - 1];
        place.code = oneLine(code);
        // Compilers disagree on the columns of a line with tabs.
        place.column = strchr(code, '\t') || place.column > LONGEST_LINE ? 0 : place.column;
    }
    return place;
}

// What follows "error: " or "warning: " on a line of the compiler's own, or NULL.
static const char *messageOf(const char *line, const char *kind) {
    const char *mark = strstr(line, format("%s: ", kind));
    if (!mark || isspace((unsigned char)*line) || mark - line < 2 || mark[-1] != ' ') {
        return NULL;
    }
    const char *message = mark + strlen(kind) + 2;
    const char *flag = strstr(message, " [-W");
    message = flag ? firstBytes(message, (size_t)(flag - message)) : message;
    // Leaves out a type's other names, as in 'Vec2' {aka 'struct Vec2'}.
    for (const char *aside; (aside = strstr(message, "aka '")) && aside - message > 1;) {
        const char *end = strchr(aside + strlen("aka '"), '\'');
        message =
            format("%.*s%s", (int)(aside - 2 - message), message, end && end[1] ? end + 2 : "");
    }
    return oneLine(message);
}

// The signature that a note points at, if that is in one of our headers. A #line can name any file,
// and a student must not get to read it here.
static const char *signatureAt(const char *note) {
    List headers = ourHeaders();
    for (size_t i = 0; i < headers.count; i++) {
        const char *named = strstr(note, format("%s:", headers.items[i]));
        if (!named) {
            continue;
        }
        size_t line = placeAt(named, named + strlen(headers.items[i])).line;
        Prototypes all = prototypesIn(readProjectFile(headers.items[i], NULL));
        for (size_t j = all.count; j-- > 0;) {
            if ((size_t)all.items[j].line <= line && line <= (size_t)all.items[j].line + 1) {
                return signatureOf(&all.items[j]);
            }
        }
    }
    return NULL;
}

static Blocks explainError(List lines, size_t index, Place place) {
    CompilerError error = {
        .message = messageOf(lines.items[index], "error"), .notes = "", .place = place};
    Blocks blocks = {0};
    addBlock(&blocks, (Block){BLOCK_ERROR, error.message, .place = place});
    for (index++; index < lines.count && !messageOf(lines.items[index], "error") &&
                  !messageOf(lines.items[index], "warning");
         index++) {
        const char *note = messageOf(lines.items[index], "note");
        if (!note) {
            continue;
        }
        error.notes = format("%s%s\n", error.notes, note);
        error.signature = error.signature ? error.signature : signatureAt(lines.items[index]);
        if (startsWith(note, "previous ") && error.earlierLine == 0) {
            error.earlierLine = placeIn(lines.items[index], place.path).line;
        }
        // Other notes only say where something is.
        if (startsWith(note, "expected '") || startsWith(note, "include ")) {
            addTextBlock(&blocks, BLOCK_NOTE, format("note: %s", note));
        }
    }
    addBlocks(&blocks, adviceOn(error));
    return blocks;
}

Blocks explainErrors(const char *compilerOutput, const char *source) {
    List lines = splitLines(compilerOutput);
    Blocks blocks = {0};
    size_t count = 0;
    for (size_t i = 0; i < lines.count; i++) {
        if (messageOf(lines.items[i], "error") && count++ == 0) {
            // An error inside a header or a macro is traced to the learner's line nearby.
            Place place = placeIn(strstr(compilerOutput, lines.items[i]), source);
            place = place.line > 0 ? place : placeIn(compilerOutput, source);
            blocks = explainError(lines, i, withCode(place));
        }
    }
    if (count == 0) {
        addBlock(&blocks,
                 (Block){BLOCK_ERROR, oneLine(trimmed(compilerOutput)), .place = {.path = source}});
    } else if (count > 1) {
        addTextBlock(
            &blocks, BLOCK_NOTE,
            format("%zu more error%s may follow from this one.", count - 1, count == 2 ? "" : "s"));
    }
    return blocks;
}

Blocks listComplaints(const char *compilerOutput, const char *source) {
    List lines = splitLines(compilerOutput);
    Blocks blocks = {0};
    for (size_t i = 0; i < lines.count && blocks.count < MOST_MARKS; i++) {
        const char *error = messageOf(lines.items[i], "error");
        const char *message = error ? error : messageOf(lines.items[i], "warning");
        if (message) {
            addBlock(&blocks, (Block){error ? BLOCK_ERROR : BLOCK_WARNING, message,
                                      .place = placeIn(lines.items[i], source)});
        }
    }
    return blocks;
}

Blocks explainWarnings(const char *compilerOutput, const char *source) {
    Blocks blocks = listComplaints(compilerOutput, source);
    if (blocks.count > WARNINGS_SHOWN) {
        blocks.count = WARNINGS_SHOWN;
        addTextBlock(&blocks, BLOCK_MORE, "and more warnings");
    }
    return blocks;
}

static const char *causeOf(const char *report) {
    // The first wording that is found wins.
    static const struct {
        const char *wording, *cause;
    } CAUSES[] = {
        {"stack-overflow", "It ran out of stack. Does a function call itself without end, or hold "
                           "a huge array?"},
        {"-buffer-", "It went outside an array. Is an index or a count too big, or below 0?"},
        {"out of bounds", "It went outside an array. Is an index or a count too big, or below 0?"},
        {"use-after-free", "It used memory after freeing it."},
        {"stack-use-after", "It used a variable that no longer exists."},
        {"double-free", "It freed the same memory twice."},
        {"not malloc()-ed", "It freed memory that did not come from malloc."},
        {"null pointer", "It followed a NULL pointer."},
        {"zero page", "It followed a NULL pointer."},
        {"0xfefefefefefe", "It followed a pointer that was never given a value."},
        {"0x7f7f7f7f7f7f", "It followed a pointer that was never given a value."},
        {"0xaaaaaaaaaaaa", "It followed a pointer that was never given a value."},
        {"not a valid value for type", "It used a bool that was never given a value."},
        {"division by zero", "It divided a whole number by zero."},
        {"Floating point exception", "It divided a whole number by zero."},
        {"outside the range of representable",
         "It turned NaN, infinity or a huge number into an integer."},
        {"signed integer overflow", "A whole number grew too big for its type."},
        {"SEGV", "It used memory that is not its own (a segmentation fault)."},
        {"Segmentation fault", "It used memory that is not its own (a segmentation fault)."},
        {"Abort", "It called abort, or an assert failed."},
        {"runtime error: ", "It did something whose result C does not define."},
    };
    for (size_t i = 0; i < sizeof CAUSES / sizeof *CAUSES; i++) {
        if (strstr(report, CAUSES[i].wording)) {
            return CAUSES[i].cause;
        }
    }
    return *report && !strchr(report, '\n') ? format("%s.", oneLine(report)) : "It crashed.";
}

Blocks explainCrash(const char *report, const char *source) {
    Blocks blocks = {0};
    addTextBlock(&blocks, BLOCK_FACT, causeOf(report));
    Place place = placeIn(report, source);
    if (place.line > 0) {
        const char *mark = "runtime error: ";
        const char *what = strstr(report, mark);
        what = what ? oneLine(splitLines(what).items[0] + strlen(mark)) : "it crashed here";
        addBlock(&blocks, (Block){BLOCK_ERROR, what, .place = withCode(place)});
    }
    return blocks;
}
