#include "mutation/edits.h"

#include "base/grow.h"

const char *textBetween(const Editor *editor, const Token *first, const Token *last) {
    return firstBytes(editor->source + first->start, last->end - first->start);
}

bool isFull(const Editor *editor) {
    return editor->edits.count >= MOST_EDITS;
}

void addEdit(Editor *editor, const Token *first, const Token *last, const char *replacement) {
    Edits *edits = &editor->edits;
    if (isFull(editor) || sameText(textBetween(editor, first, last), replacement)) {
        return;
    }
    for (const Edit *edit = edits->items; edit < edits->items + edits->count; edit++) {
        if (edit->first == first && edit->last == last &&
            sameText(edit->replacement, replacement)) {
            return;
        }
    }
    edits->items = withRoomForOneMore(edits->items, edits->count, sizeof *edits->items);
    edits->items[edits->count++] = (Edit){first, last, replacement, first->line};
}

char *withEdit(const char *source, const Edit *edit) {
    return format("%.*s %s %s", (int)edit->first->start, source, edit->replacement,
                  source + edit->last->end);
}

bool isWithin(const Edit *edit, Declarations definitions) {
    for (size_t i = 0; i < definitions.count; i++) {
        if (edit->first > definitions.items[i].token && edit->last < definitions.items[i].last) {
            return true;
        }
    }
    return false;
}

static const Token *after(const Token *token) {
    return *token->text ? token + 1 : token;
}

const Token *endOfStatement(const Token *first) {
    if (isToken(first, "{")) {
        return closerOf(first);
    }
    if (isOneOf(first, "if for while switch")) {
        const Token *last = endOfStatement(after(closerOf(first + 1)));
        return isToken(first, "if") && isToken(after(last), "else") ? endOfStatement(last + 2)
                                                                    : last;
    }
    const Token *last = first;
    while (*last->text && !isToken(last, ";") && !isToken(after(last), "}")) {
        last = isOneOf(last, "( [ {") && *closerOf(last)->text ? closerOf(last) : last + 1;
    }
    return last;
}
