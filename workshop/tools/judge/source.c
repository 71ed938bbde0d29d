#include "judge/source.h"

#include "base/rewriter.h"
#include "judge/declarations.h"
#include "judge/project.h"

#include <ctype.h>
#include <string.h>

enum { MOST_NAMES_FOLLOWED = 200 };

static const char *nextCode(const char *at) {
    for (;;) {
        if (isspace((unsigned char)*at)) {
            at++;
        } else if (startsWith(at, "//")) {
            at += strcspn(at, "\r\n");
        } else if (startsWith(at, "/*") && strstr(at + 2, "*/")) {
            at = strstr(at + 2, "*/") + 2;
        } else {
            return at;
        }
    }
}

bool isUntouched(const Step *step, const char *path) {
    const char *mine = readProjectFile(path, NULL);
    const char *stub = readProjectFile(step->pristine, NULL);
    if (!mine || !stub) {
        return false;
    }
    mine = nextCode(withoutBom(mine));
    stub = nextCode(withoutBom(stub));
    while (*mine && *mine == *stub) {
        mine = nextCode(mine + 1);
        stub = nextCode(stub + 1);
    }
    return *mine == *stub;
}

size_t lineDefining(const char *path, const char *function) {
    const char *text = readProjectFile(path, NULL);
    const Token *name = definitionOf(tokenize(text ? text : ""), function);
    return name ? (size_t)name->line : 0;
}

static const Declaration *findDefinition(Declarations all, const char *name) {
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i].isDefined && sameText(all.items[i].name, name)) {
            return &all.items[i];
        }
    }
    return NULL;
}

bool isAsInStub(const Step *step, const char *code, const char *function) {
    const char *stub = readProjectFile(step->pristine, NULL);
    const Declaration *mine = findDefinition(declarationsIn(tokenize(code)), function);
    const Declaration *its = findDefinition(declarationsIn(tokenize(stub)), function);
    bool isSame = mine && its && mine->last - mine->first == its->last - its->first;
    for (size_t i = 0; isSame && mine->first + i <= mine->last; i++) {
        isSame = sameText(mine->first[i].text, its->first[i].text);
    }
    return isSame;
}

List functionsCalledBy(const Step *step, const char *code, const char *function) {
    Declarations all = declarationsIn(tokenize(code));
    List reached = {0}, called = {0};
    push(&reached, function);
    for (size_t i = 0; i < reached.count && i < MOST_NAMES_FOLLOWED; i++) {
        const Declaration *definition = findDefinition(all, reached.items[i]);
        if (!definition) {
            continue;
        }
        for (const Token *token = definition->first; token <= definition->last; token++) {
            bool isOfStep = listHas(step->functions, token->text) && !isOneOf(token - 1, ". ->");
            if (!isName(token) || listHas(reached, token->text)) {
                continue;
            }
            if (isOfStep) {
                push(&called, token->text);
            }
            if (isOfStep || findDefinition(all, token->text)) {
                push(&reached, token->text);
            }
        }
    }
    return called;
}

const Declaration *functionAtLine(const char *code, size_t line) {
    Declarations all = definitionsIn(tokenize(code));
    for (const Declaration *one = all.items; one < all.items + all.count; one++) {
        if ((size_t)one->first->line <= line && line <= (size_t)one->last->line) {
            return one;
        }
    }
    return NULL;
}

const char *withoutFunction(const char *code, const char *function) {
    const Declaration *definition = findDefinition(declarationsIn(tokenize(code)), function);
    return definition
               ? format("%.*s%s", (int)definition->first->start, code, code + definition->last->end)
               : code;
}

const char *withShorterLoops(const char *code) {
    Rewriter rewriter;
    startRewriting(&rewriter, code);
    const Token *endOfHead = NULL;
    for (const Token *token = tokenize(code).items; *token->text; token++) {
        if (isToken(token, "for")) {
            endOfHead = closerOf(token + 1);
        } else if (isToken(token, "<=") && endOfHead && token < endOfHead) {
            replaceBytes(&rewriter, token->start, token->end, "<");
        }
    }
    return finishRewriting(&rewriter);
}
