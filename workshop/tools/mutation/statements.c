#include "mutation/statements.h"

#include <stdlib.h>

// A loop that is cut short makes no more passes than this.
enum { FEW_PASSES = 3 };

typedef struct {
    const Token *first, *last; /* NULL where there is no statement */
} Statement;

static Statement statementAt(const Token *first) {
    return isToken(first, "}") || !*first->text ? (Statement){0}
                                                : (Statement){first, endOfStatement(first)};
}

static bool isDeclaration(Statement statement) {
    return isTypeWord(statement.first);
}

static bool isJump(Statement statement) {
    return isOneOf(statement.first, "return break continue");
}

// Swaps the tokens from `first` up to `middle` with those from `middle` to `last`.
static void exchange(Editor *editor, const Token *first, const Token *middle, const Token *last) {
    size_t known = editor->edits.count;
    addEdit(
        editor, first, last,
        format("%s %s", textBetween(editor, middle, last), textBetween(editor, first, middle - 1)));
    // One part is a brace, or a loop's head up to its brace. The other is the statement that moves.
    if (editor->edits.count > known && (isToken(first, "}") || isToken(middle - 1, "{"))) {
        editor->edits.items[known].line = middle->line;
    }
}

// `block` is an if, a for or a while, and `before` is the statement before it.
static void moveAcrossBraces(Editor *editor, Statement before, Statement block) {
    const Token *opener = closerOf(block.first + 1) + 1;
    if (!isToken(opener, "{") || closerOf(opener) != block.last) {
        return;
    }
    Statement first = statementAt(opener + 1), last = first, after = statementAt(block.last + 1);
    while (last.first && statementAt(last.last + 1).first) {
        last = statementAt(last.last + 1);
    }
    if (last.first && !isDeclaration(last)) {
        exchange(editor, last.first, block.last, block.last);
    }
    if (after.first && !isDeclaration(after) && !(last.first && isJump(last))) {
        exchange(editor, block.last, after.first, after.last);
    }
    if (!isToken(block.first, "if") && first.first && !isJump(first)) {
        exchange(editor, block.first, first.first, first.last);
    }
    if (!isToken(block.first, "if") && before.first && !isDeclaration(before)) {
        exchange(editor, before.first, block.first, opener);
    }
}

static void cutLoopShort(Editor *editor, const Token *loop) {
    const Token *first = loop + 2, *end = closerOf(loop + 1);
    if (isToken(loop, "for")) {
        first = endOfStatement(first) + 1;
        end = endOfStatement(first);
    }
    if (first >= end) {
        return;
    }
    for (const Token *token = first; token < end; token++) {
        if (isOneOf(token, "< <=")) {
            addEdit(editor, token, token, format("+ 1 %s", token->text));
        }
    }
    bool isShortAlready =
        isNumber(end - 1) && isToken(end - 2, "<") && strtol(end[-1].text, NULL, 10) <= FEW_PASSES;
    if (!isShortAlready) {
        // The outer loop runs once. It is only a place to declare the counter.
        addEdit(editor, loop, end - 1,
                format("for (int passes_ = 0, once_ = 1; once_--;) %s passes_++ < %d && (%s)",
                       textBetween(editor, loop, first - 1), FEW_PASSES,
                       textBetween(editor, first, end - 1)));
    }
}

static void changeFrom(Editor *editor, const Token *first, const Token *end);

static void changeStatement(Editor *editor, Statement before, Statement statement) {
    const Token *first = statement.first;
    if (isToken(first, "{")) {
        changeFrom(editor, first + 1, statement.last);
    } else if (isToken(first, "do")) {
        changeFrom(editor, first + 1, endOfStatement(first + 1));
    } else if (isOneOf(first, "if for while switch")) {
        moveAcrossBraces(editor, before, statement);
        if (isOneOf(first, "for while")) {
            cutLoopShort(editor, first);
        }
        changeFrom(editor, closerOf(first + 1) + 1, statement.last + 1);
    } else if (!isDeclaration(statement) && !isToken(first, ";")) {
        addEdit(editor, first, statement.last, ";");
    }
}

static void changeFrom(Editor *editor, const Token *first, const Token *end) {
    Statement before = {0};
    while (first < end && *first->text && !isFull(editor)) {
        if (isOneOf(first, "else case default") || isToken(first - 1, "case") ||
            isToken(first, ":")) {
            first++;
            before = (Statement){0};
            continue;
        }
        Statement statement = {first, endOfStatement(first)};
        changeStatement(editor, before, statement);
        if (editor->swapsStatements && before.first && !isDeclaration(before) &&
            !isDeclaration(statement) && !isJump(statement)) {
            exchange(editor, before.first, statement.first, statement.last);
        }
        before = statement;
        first = statement.last + 1;
    }
}

void changeStatements(Editor *editor, const Declaration *function) {
    // Without its last return, a function is not valid C. So that stays where it is.
    const Token *end = function->last;
    for (const Token *first = bodyOf(function->token) + 1; first < function->last;
         first = endOfStatement(first) + 1) {
        end = isToken(first, "return") ? first : end;
    }
    size_t known = editor->edits.count, kept = known;
    changeFrom(editor, bodyOf(function->token) + 1, end);
    for (size_t i = known; i < editor->edits.count; i++) {
        editor->edits.items[kept] = editor->edits.items[i];
        kept += editor->edits.items[i].last < end;
    }
    editor->edits.count = kept;
}
