#include "mutation/mutants.h"

#include "mutation/statements.h"
#include "mutation/values.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Below this a constant is a tolerance, which could be doubled with no effect. */
#define SMALLEST_SETTING 1e-3

typedef struct {
    const char *from, *to; /* `to` lists each replacement */
} Swap;

static const Swap ANYWHERE[] = {
    {"<", "<= >"},     {"<=", "< >="},    {">", ">= <"},     {">=", "> <="},    {"==", "!="},
    {"!=", "=="},      {"&&", "||"},      {"||", "&&"},      {"+=", "-="},      {"-=", "+="},
    {"*=", "/="},      {"/=", "*="},      {"|=", "&="},      {"&=", "|="},      {"^=", "|="},
    {"++", "--"},      {"--", "++"},      {"/", "*"},        {"%", "/"},        {"<<", ">>"},
    {">>", "<<"},      {"|", "&"},        {"^", "|"},        {"fmin", "fmax"},  {"fmax", "fmin"},
    {"floor", "ceil"}, {"ceil", "floor"}, {"true", "false"}, {"false", "true"}, {NULL, NULL}};
static const Swap BETWEEN_VALUES[] = {{"+", "-"}, {"-", "+"}, {"*", "/"}, {"&", "|"}, {NULL, NULL}};
static const Swap VECTOR_OPERATORS[] = {
    {"add", "sub"}, {"sub", "add"}, {"add3", "sub3"}, {"sub3", "add3"}, {NULL, NULL}};
static const Swap MEMBERS[] = {{"x", "y"}, {"y", "x"}, {"z", "x"},
                               {"w", "h"}, {"h", "w"}, {NULL, NULL}};

static void swapBy(Editor *editor, const Token *token, const Swap *swaps) {
    for (; swaps->from; swaps++) {
        List replacements = isToken(token, swaps->from) ? splitWords(swaps->to) : (List){0};
        for (size_t i = 0; i < replacements.count; i++) {
            addEdit(editor, token, token, replacements.items[i]);
        }
    }
}

static void changeNumber(Editor *editor, const Token *token) {
    double value = strtod(token->text, NULL);
    if (value != floor(value)) {
        addEdit(editor, token, token, "0.0");
        addEdit(editor, token, token, value < SMALLEST_SETTING ? "0.1" : format("%#g", 2 * value));
        return;
    }
    bool isPlain = strspn(token->text, "0123456789") == strlen(token->text) && value < 1e9;
    for (int by = 1; by >= (value > 0 ? -1 : 1); by -= 2) {
        addEdit(editor, token, token,
                isPlain ? format("%.0f", value + by)
                        : format("(%s %c 1)", token->text, by > 0 ? '+' : '-'));
    }
}

static bool isNamedConstant(const Token *token) {
    return isupper((unsigned char)token->text[0]) && !isTypeWord(token) &&
           !isToken(token, "NULL") && !isToken(token + 1, "(");
}

static bool endsValue(const Token *token) {
    return isNumber(token) || isOneOf(token, ") ]") ||
           (isName(token) && !isTypeWord(token) && !isOneOf(token, "return case else") &&
            !isToken(token - 1, "#define"));
}

static void changeToken(Editor *editor, const Token *token) {
    if (isField(token)) {
        swapBy(editor, token, MEMBERS);
    } else if (isNumber(token)) {
        changeNumber(editor, token);
    } else if (isNamedConstant(token) && !isToken(token - 1, "#define") &&
               !isToken(token + 1, "=")) {
        addEdit(editor, token, token, "0");
    } else if (isToken(token, "!") || (isToken(token, "-") && !endsValue(token - 1)) ||
               isToken(token, "fabs")) {
        addEdit(editor, token, token, "");
    } else {
        swapBy(editor, token, ANYWHERE);
        swapBy(editor, token, VECTOR_OPERATORS);
        if (endsValue(token - 1)) {
            swapBy(editor, token, BETWEEN_VALUES);
        }
    }
}

void changeTokens(Editor *editor, const Token *first, const Token *end) {
    for (const Token *token = first; token < end && !isFull(editor); token++) {
        changeToken(editor, token);
    }
}

Edits mutantsOf(const char *source, Tokens tokens) {
    Editor editor = {.source = source};
    changeTokens(&editor, tokens.items, tokens.items + tokens.count);
    Declarations functions = definitionsIn(tokens);
    for (size_t i = 0; i < functions.count; i++) {
        changeStatements(&editor, &functions.items[i]);
        swapValues(&editor, &functions.items[i]);
    }
    return editor.edits;
}
