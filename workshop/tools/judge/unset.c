#include "judge/unset.h"

#include "base/rewriter.h"
#include "judge/declarations.h"

#include <ctype.h>

// One more declarator, which fills a variable of any type and never reads it. A double of these
// bytes is 1e306, or -5e303.
#define FILLED                                                                                     \
    "%s, *kitFilled%zu = __builtin_memset(&%s, ({ static unsigned kitTurn; "                       \
    "kitTurn++ & 1 ? 0xFE : 0x7F; }), sizeof %s)"

static bool startsLocalDeclaration(const Token *token) {
    bool startsStatement =
        isOneOf(token - 1, "{ } ;") || (isToken(token - 1, "(") && isToken(token - 2, "for"));
    return startsStatement && isTypeWord(token) && (isName(token + 1) || isToken(token + 1, "*"));
}

static const Token *endOfDeclarator(const Declaration *local) {
    return local->length ? closerOf(local->token + 1) : local->token;
}

static bool isUnset(const Declaration *local, bool mayBeArray) {
    // An array whose length is a variable may not have an initializer.
    bool fits = !local->length || (mayBeArray && !islower((unsigned char)*local->length));
    return local->kind == DECLARED_VARIABLE && !local->hasValue && !local->isStatic && fits &&
           *endOfDeclarator(local)->text && isOneOf(endOfDeclarator(local) + 1, ", ;");
}

static Declarations unsetLocals(const char *code, bool withArrays) {
    Tokens tokens = tokenize(code);
    Declarations functions = definitionsIn(tokens), locals = {0};
    for (size_t i = 0; i < functions.count; i++) {
        const Declaration *function = &functions.items[i];
        for (const Token *token = bodyOf(function->token); token < function->last;) {
            token =
                startsLocalDeclaration(token) ? readDeclaration(tokens, token, &locals) : token + 1;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < locals.count; i++) {
        locals.items[kept] = locals.items[i];
        kept += isUnset(&locals.items[i], withArrays);
    }
    locals.count = kept;
    return locals;
}

static const char *withValues(const char *code, bool isZero) {
    Rewriter rewriter;
    startRewriting(&rewriter, code);
    Declarations locals = unsetLocals(code, isZero);
    for (size_t i = 0; i < locals.count; i++) {
        const Token *last = endOfDeclarator(&locals.items[i]);
        const char *text = last->text;
        replaceBytes(&rewriter, last->start, last->end,
                     isZero ? format("%s = {0}", text) : format(FILLED, text, i, text, text));
    }
    return finishRewriting(&rewriter);
}

const char *withInitializers(const char *code) {
    return withValues(code, true);
}

const char *withHugeInitializers(const char *code) {
    return withValues(code, false);
}

List unsetNames(const char *code) {
    Declarations locals = unsetLocals(code, false);
    List names = {0};
    for (size_t i = 0; i < locals.count; i++) {
        pushOnce(&names, locals.items[i].name);
    }
    return names;
}
