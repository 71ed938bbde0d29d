#include "judge/unset.h"

#include "base/rewriter.h"
#include "judge/declarations.h"

#include <ctype.h>

// One more declarator, which fills a variable of any type and never reads it. A double of these
// bytes is 1e306, or -5e303. Unlike odd and even, the parity of a count's bits has no period, so no
// test gets the same sign on all its calls.
#define FILLED                                                                                     \
    ", *kitFilled%zu = __builtin_memset(&%s, ({ static unsigned kitCount; "                        \
    "__builtin_parity(kitCount++) ? 0xFE : 0x7F; }), sizeof %s)"

static bool startsLocalDeclaration(const Token *token) {
    bool startsStatement =
        isOneOf(token - 1, "{ } ;") || (isToken(token - 1, "(") && isToken(token - 2, "for"));
    if (!startsStatement || !isName(token) || isOneOf(token, "return goto else do case register")) {
        return false;
    }
    // Nothing else begins with two names. A register variable has no address to fill.
    return isName(token + 1) || (isTypeWord(token) && isToken(token + 1, "*"));
}

static const Token *endOfDeclarator(const Declaration *local) {
    const Token *end = local->token;
    while (*end->text && isToken(end + 1, "[")) {
        end = closerOf(end + 1);
    }
    return end;
}

static bool isUnset(const Declaration *local) {
    const Token *end = endOfDeclarator(local);
    return local->kind == DECLARED_VARIABLE && local->isDefined && !local->isStatic && *end->text &&
           isOneOf(end + 1, ", ;");
}

static Declarations unsetLocals(const char *code) {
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
        kept += isUnset(&locals.items[i]);
    }
    locals.count = kept;
    return locals;
}

const char *withInitializers(const char *code) {
    Rewriter rewriter;
    startRewriting(&rewriter, code);
    Declarations locals = unsetLocals(code);
    for (const Declaration *local = locals.items; local < locals.items + locals.count; local++) {
        // An array whose length is a variable may not have an initializer.
        if (!local->length || !islower((unsigned char)*local->length)) {
            size_t end = endOfDeclarator(local)->end;
            replaceBytes(&rewriter, end, end, " = {0}");
        }
    }
    return finishRewriting(&rewriter);
}

static const char *withDoublesAt(const char *code, const char *value) {
    Rewriter rewriter;
    startRewriting(&rewriter, code);
    Declarations locals = unsetLocals(code);
    for (const Declaration *local = locals.items; local < locals.items + locals.count; local++) {
        if (sameText(local->type, "double") && !local->length) {
            replaceBytes(&rewriter, local->token->end, local->token->end, format(" = %s", value));
        }
    }
    return finishRewriting(&rewriter);
}

const char *withLargestDoubles(const char *code) {
    return withDoublesAt(code, "INFINITY");
}

const char *withSmallestDoubles(const char *code) {
    return withDoublesAt(code, "-INFINITY");
}

const char *withHugeValues(const char *code, const char *path) {
    code = withoutBom(code);
    Declarations locals = unsetLocals(code);
    if (locals.count == 0) {
        return NULL;
    }
    Rewriter rewriter;
    startRewriting(&rewriter, code);
    for (size_t i = 0; i < locals.count; i++) {
        const char *name = locals.items[i].name;
        size_t end = endOfDeclarator(&locals.items[i])->end;
        replaceBytes(&rewriter, end, end, format(FILLED, i, name, name));
    }
    const char *quotable = replaced(replaced(path, "\\", "\\\\"), "\"", "\\\"");
    return format("#line 1 \"%s\"\n%s", quotable, finishRewriting(&rewriter));
}

List unsetNames(const char *code) {
    Declarations locals = unsetLocals(code);
    List names = {0};
    for (size_t i = 0; i < locals.count; i++) {
        pushOnce(&names, locals.items[i].name);
    }
    return names;
}
