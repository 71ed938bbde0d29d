/* C source as tokens, with no preprocessing. declarations.h parses them. */
#ifndef TOKENS_H
#define TOKENS_H

#include "base/list.h"

typedef struct {
    const char *text;
    size_t start, end; /* offsets in the source */
    int line;
    bool isInDirective;
} Token;

/* items[-1] and items[count] exist too, with empty text. */
typedef struct {
    const Token *items;
    size_t count;
    const char *source;
} Tokens;

/* Leaves out comments, and every directive but #define. */
Tokens tokenize(const char *source);

/* Leaves out only comments. A directive starts with one token, such as "#include". */
Tokens tokenizeWithDirectives(const char *source);

bool startsDirective(const Token *token);

/* The first token after the directive that starts here. */
const Token *pastDirective(const Token *start);

bool isToken(const Token *token, const char *text);
bool isOneOf(const Token *token, const char *words);
bool isName(const Token *token);
bool isNumber(const Token *token);

/* A keyword that can start a declaration, or a name spelt as this project spells its types. */
bool isTypeWord(const Token *token);

/* The bracket that closes this one, or the end. */
const Token *closerOf(const Token *opener);

/* The name of the first function that is defined from this token on, or the end. Unlike
 * declarations.h, it is not misled by an error just before the function. */
const Token *nextDefinition(const Token *from);

/* The function's name where it is defined, or NULL. */
const Token *definitionOf(Tokens tokens, const char *function);

/* The opening brace of the function with this name. */
const Token *bodyOf(const Token *name);

#endif
