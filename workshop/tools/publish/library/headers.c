#include "publish/library/headers.h"

#include "base/files.h"
#include "base/grow.h"
#include "judge/steps.h"

#include <string.h>

#define INTERNAL "/* Internal:"
#define FOR_A_STEP "/* For step "

const char *readCode(const char *path) {
    size_t size = 0;
    char *code = mustRead(path, &size);
    for (size_t i = 0; i < size; i++) {
        code[i] = (char)(code[i] ? code[i] : ' '); // as compilers read it
    }
    return format("%s\n", trimmed(replaced(replaced(withoutBom(code), "\r\n", "\n"), "\r", "\n")));
}

const char *keyOf(const Token *name) {
    return isOneOf(name - 1, "struct union enum") ? format("tag %s", name->text) : name->text;
}

// The offset of the line break that ends the line, past any that a backslash or a comment holds.
static size_t endOfLine(const char *source, size_t at) {
    while (source[at] && source[at] != '\n') {
        const char *commentEnd = startsWith(source + at, "/*") ? strstr(source + at, "*/") : NULL;
        at = commentEnd ? (size_t)(commentEnd + 2 - source)
                        : at + 1 + startsWith(source + at, "\\\n");
    }
    return at;
}

static Piece pieceOf(const char *text, bool isInternal) {
    Piece piece = {.text = text, .tokens = tokenizeWithDirectives(text), .isInternal = isInternal};
    readDeclaration(piece.tokens, piece.tokens.items, &piece.names);
    piece.names = withMembers(piece.names);
    for (size_t i = 0; i < piece.names.count; i++) {
        if (piece.names.items[i].kind == DECLARED_FUNCTION) {
            piece.function = &piece.names.items[i];
        }
    }
    return piece;
}

static void addPiece(Headers *headers, Piece piece) {
    // given.h and an early step's header declare the same function. The later comment is kept.
    for (size_t i = 0; piece.function && !piece.function->isDefined && i < headers->count; i++) {
        const Declaration *other = headers->pieces[i].function;
        if (other && sameText(other->name, piece.function->name)) {
            headers->pieces[i] = piece;
            return;
        }
    }
    headers->pieces = withRoomForOneMore(headers->pieces, headers->count, sizeof piece);
    headers->pieces[headers->count++] = piece;
    for (size_t i = 0; i < piece.names.count; i++) {
        const Declaration *one = &piece.names.items[i];
        if (one->kind == DECLARED_MACRO) {
            push(&headers->macros, one->name);
        } else if (*one->name) {
            push(one->kind == DECLARED_FIELD ? &headers->fields : &headers->names,
                 keyOf(one->token));
        }
        if (one->kind == DECLARED_CONSTANT) {
            push(&headers->constants, one->name);
        }
    }
}

// The file without its include guard and its extern "C".
static const char *insideOf(const char *path) {
    List lines = splitLines(readCode(path)), kept = {0};
    const char *guard = NULL;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (sameText(line, "#ifdef __cplusplus")) {
            while (i + 1 < lines.count && !startsWith(lines.items[i], "#endif")) {
                i++;
            }
        } else if (!guard && startsWith(line, "#ifndef ") && endsWith(line, "_H")) {
            guard = line;
            i++;
        } else if (!sameText(line, "#pragma once") && !(guard && i + 1 == lines.count)) {
            push(&kept, line);
        }
    }
    return format("\n%s\n", joined(kept, "\n"));
}

static const char *findIncluded(const Token *quoted) {
    const char *name = format("%.*s", (int)strlen(quoted->text) - 2, quoted->text + 1);
    List inGiven = givenFiles(name);
    return inGiven.count > 0 ? inGiven.items[0] : format("workshop/steps/%s", name);
}

// NOLINTNEXTLINE(misc-no-recursion): each header is entered once.
static void readHeader(Headers *headers, const char *path) {
    if (listHas(headers->files, baseName(path))) {
        return;
    }
    push(&headers->files, baseName(path));
    const char *source = insideOf(path);
    bool allInternal = startsWith(source, "\n" INTERNAL) || startsWith(source, "\n" FOR_A_STEP);
    bool isInternal = false;
    size_t from = 0;
    Tokens tokens = tokenizeWithDirectives(source);
    for (const Token *at = tokens.items; at->text[0];) {
        const Token *next = readDeclaration(tokens, at, &(Declarations){0});
        size_t to = endOfLine(source, next[-1].end);
        const char *comments = format("%.*s", (int)(at->start - from), source + from);
        isInternal = strstr(comments, INTERNAL) || strstr(comments, FOR_A_STEP) ||
                     (isInternal && !strstr(comments, "\n\n"));
        if (!isToken(at, "#include")) {
            const char *text = format("%.*s", (int)(to - from), source + from);
            addPiece(headers, pieceOf(text, allInternal || isInternal));
        } else if (at[1].text[0] == '"') {
            readHeader(headers, findIncluded(at + 1));
        } else {
            pushOnce(&headers->includes, firstBytes(source + at->start, to - at->start));
        }
        from = to;
        at = next;
    }
}

Headers readHeaders(List paths) {
    Headers headers = {0};
    for (size_t i = 0; i < paths.count; i++) {
        readHeader(&headers, paths.items[i]);
    }
    return headers;
}
