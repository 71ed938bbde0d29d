#include "mutation/values.h"

#include "base/grow.h"

bool isField(const Token *token) {
    return isOneOf(token - 1, ". ->");
}

// The type of the variable that is declared at this name, or NULL.
static const char *typeDeclaredAt(const Token *name) {
    if (!isName(name) || isTypeWord(name) || !isOneOf(name + 1, "= , ; ) [")) {
        return NULL;
    }
    const Token *type = name - 1 - isToken(name - 1, "*");
    // The second of "double a = 1, b = 2".
    if (isToken(type, ",")) {
        for (int depth = 0;
             *type->text && depth >= 0 && !(depth == 0 && isOneOf(type - 1, "; { }")); type--) {
            depth += isOneOf(type, ") ] }") - isOneOf(type, "( [ {");
        }
        type += isToken(type, "const");
        type = isName(type + 1) || isToken(type + 1, "*") ? type : name;
    }
    if (!isTypeWord(type)) {
        return NULL;
    }
    return isToken(name - 1, "*") || isToken(name + 1, "[") ? format("%s *", type->text)
                                                            : type->text;
}

static const Token *endOfDeclarator(const Token *token) {
    while (*token->text && !isOneOf(token, ", ; )")) {
        token = isOneOf(token, "( [ {") && *closerOf(token)->text ? closerOf(token) + 1 : token + 1;
    }
    return token;
}

// Adds those from `token` to `end`, where their scope ends.
static void addVariables(Variables *all, const Token *token, const Token *end) {
    for (; token < end; token++) {
        const char *type = typeDeclaredAt(token);
        if (type) {
            all->items = withRoomForOneMore(all->items, all->count, sizeof *all->items);
            all->items[all->count++] = (Variable){token, type, endOfDeclarator(token), end};
        } else if (isOneOf(token, "{ for")) {
            const Token *last = endOfStatement(token);
            addVariables(all, token + 1, last);
            token = last;
        }
    }
}

Variables variablesOf(const Declaration *function) {
    Variables all = {0};
    addVariables(&all, function->token + 1, function->last);
    return all;
}

bool isInScope(const Variable *variable, const Token *at) {
    return variable->from <= at && at <= variable->to;
}

bool startsValue(const Token *token) {
    return isName(token) && !isField(token) && !isTypeWord(token) && !typeDeclaredAt(token) &&
           !isOneOf(token, "if else for while do return break continue switch case sizeof");
}

const Token *endOfValue(const Token *token) {
    for (;;) {
        if (isOneOf(token + 1, ". ->") && isName(token + 2)) {
            token += 2;
        } else if (isOneOf(token + 1, "[ (") && *closerOf(token + 1)->text) {
            token = closerOf(token + 1);
        } else {
            return token;
        }
    }
}

// The variable that this name would mean at that place, or NULL.
static const Variable *variableNamed(Variables all, const Token *name, const Token *at) {
    for (size_t i = all.count; i-- > 0;) {
        if (isInScope(&all.items[i], at) && isToken(all.items[i].name, name->text)) {
            return &all.items[i];
        }
    }
    return NULL;
}

static void swapVariable(Editor *editor, Variables all, const Token *token) {
    const Variable *own = variableNamed(all, token, token);
    for (const Variable *other = all.items; own && other < all.items + all.count; other++) {
        if (isInScope(other, token) && sameText(other->type, own->type)) {
            addEdit(editor, token, token, other->name->text);
        }
    }
}

// The first token of "a.b->c", from its last.
static const Token *startOfPath(const Token *token) {
    while (isField(token) && isName(token - 2)) {
        token -= 2;
    }
    return token;
}

// Swapping the x of one vector for the x of another is left to the vectors' own names.
static void swapPath(Editor *editor, const Declaration *function, Variables all,
                     const Token *last) {
    const Token *first = startOfPath(last);
    if (!isName(last) || isOneOf(last, "x y z w h") || !startsValue(first)) {
        return;
    }
    for (const Token *other = function->token + 1; other < function->last; other++) {
        if (isToken(other, last->text) && !isField(startOfPath(other)) &&
            variableNamed(all, startOfPath(other), first)) {
            addEdit(editor, first, last, textBetween(editor, startOfPath(other), other));
        }
    }
}

void swapValues(Editor *editor, const Declaration *function) {
    Variables all = variablesOf(function);
    for (const Token *token = bodyOf(function->token); token < function->last && !isFull(editor);
         token++) {
        if (startsValue(token)) {
            swapVariable(editor, all, token);
        }
        swapPath(editor, function, all, token);
    }
}
