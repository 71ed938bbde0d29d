#include "tutor/migrate.h"

#include "base/rewriter.h"
#include "judge/tokens.h"

#include <string.h>

// Version 1 had one function, moveCharacter, which called ride and then made the stride. Now it is
// moveOneStride, and is given the result of ride.
static const char *asOneStride(const char *source, const Token *name) {
    const Token *opener = bodyOf(name), *type = name;
    while (type < opener && !isToken(type, "Body")) {
        type++;
    }
    if (type == opener) {
        return source;
    }
    const Token *parameter = type + 1 + isToken(type + 1, "const");
    Rewriter rewriter;
    startRewriting(&rewriter, source);
    replaceBytes(&rewriter, name->start, name->end, "moveOneStride");
    replaceBytes(&rewriter, type->start, parameter->end, "Move afterRide");
    replaceBytes(&rewriter, opener->end, opener->end,
                 format("%s    Body %s = afterRide.body;", strstr(source, "\r\n") ? "\r\n" : "\n",
                        parameter->text));
    for (const Token *token = opener, *end = closerOf(opener); token < end; token++) {
        if (isToken(token, "ride") && isToken(token + 1, "(") && *closerOf(token + 1)->text) {
            replaceBytes(&rewriter, token->start, closerOf(token + 1)->end, "afterRide");
            token = closerOf(token + 1);
        }
    }
    return finishRewriting(&rewriter);
}

const char *migrated(const Step *step, const char *source) {
    Tokens tokens = tokenize(source);
    const Token *character = definitionOf(tokens, "moveCharacter");
    bool isVersion1 = character && listHas(step->functions, "moveOneStride") &&
                      !definitionOf(tokens, "moveOneStride");
    return isVersion1 ? asOneStride(source, character) : source;
}
