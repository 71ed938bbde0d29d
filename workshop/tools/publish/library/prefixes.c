#include "publish/library/prefixes.h"

#include "base/rewriter.h"

#include <ctype.h>
#include <string.h>

const char *prefixed(const char *name) {
    return format("ms%c%s", toupper((unsigned char)name[0]), name + 1);
}

const char *prefixedCapitals(const char *name) {
    return format("MS_%s", name);
}

const char *libraryName(Scope scope, const char *key) {
    const char *name = strchr(key, ' ') ? strchr(key, ' ') + 1 : key;
    if (listHas(scope.own, key)) {
        return format("%s_%s", prefixed(scope.stem), name);
    }
    if (listHas(scope.macros, name) || listHas(scope.headers->constants, key)) {
        return prefixedCapitals(name);
    }
    return listHas(scope.headers->names, key) ? prefixed(name) : name;
}

// For each token, whether it is the name of a field, where that is used or declared.
static const bool *findFields(Tokens code) {
    bool *isField = allocate(code.count, sizeof *isField);
    for (const Token *at = code.items; at->text[0]; at++) {
        isField[at - code.items] |= isOneOf(at - 1, ". ->");
        if (isOneOf(at, "struct union") && isToken(at + 1 + isName(at + 1), "{")) {
            Declarations found = {0};
            readDeclaration(code, at, &found);
            found = withMembers(found);
            for (size_t i = 0; i < found.count; i++) {
                if (found.items[i].kind == DECLARED_FIELD) {
                    isField[found.items[i].token - code.items] = true;
                }
            }
        }
    }
    return isField;
}

const char *withPrefixes(Scope scope, const char *code) {
    Tokens tokens = tokenizeWithDirectives(code);
    const bool *isField = findFields(tokens);
    Rewriter rewriter;
    startRewriting(&rewriter, code);
    for (const Token *at = tokens.items; at->text[0]; at++) {
        if (isToken(at, "#include")) {
            at = pastDirective(at) - 1;
        } else if (isName(at) &&
                   !(isField[at - tokens.items] && listHas(scope.headers->fields, at->text))) {
            replaceBytes(&rewriter, at->start, at->end, libraryName(scope, keyOf(at)));
        }
    }
    return finishRewriting(&rewriter);
}
