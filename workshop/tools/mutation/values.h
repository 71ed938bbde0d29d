/* The variables and values in a function, as far as its tokens show them. */
#ifndef VALUES_OF_FUNCTION_H
#define VALUES_OF_FUNCTION_H

#include "mutation/edits.h"

typedef struct {
    const Token *name;
    const char *type;
    const Token *from, *to; /* where it has a value and can be named */
} Variable;

typedef struct {
    Variable *items;
    size_t count;
} Variables;

/* Its parameters and its locals, in order. */
Variables variablesOf(const Declaration *function);

bool isInScope(const Variable *variable, const Token *at);

/* Whether the token is a name after "." or "->". */
bool isField(const Token *token);

/* Whether a value such as "a.b[i]->c", or a call, starts here; and that value's last token. */
bool startsValue(const Token *token);
const Token *endOfValue(const Token *token);

/* Adds edits that put one value in the place of another: a variable of the same type, or a value
 * that ends in the same name, as `move.body.velocity` for `velocity`. */
void swapValues(Editor *editor, const Declaration *function);

#endif
