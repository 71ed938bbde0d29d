#include "mutation/repairs.h"

#include "judge/declared.h"
#include "judge/machine.h"
#include "judge/reach.h"
#include "mutation/mutants.h"
#include "mutation/statements.h"
#include "mutation/values.h"

#include <ctype.h>

// Any word of a line may have been typed for another.
static const char *const KINDS[] = {
    "+ - * /",   "< <= > >= == !=",        "= += -= *= /=", "&& ||",         "break continue",
    "fmin fmax", "floor ceil round trunc", "sin cos tan",   "abs fabs sqrt", "int float double",
    "if while"};

typedef struct {
    Editor editor;
    List *kinds; /* KINDS, then the functions of each signature */
    size_t kindCount;
    Types types;
    List constants;      /* those that the file itself uses or defines */
    Variables variables; /* of the function that is being edited */
} Repairer;

static void replaceByEach(Repairer *repairer, const Token *token, List words) {
    for (size_t i = 0; i < words.count; i++) {
        addEdit(&repairer->editor, token, token, words.items[i]);
    }
}

static bool isConstant(const Token *token) {
    return isupper((unsigned char)token->text[0]) && !isTypeWord(token) && !isToken(token + 1, "(");
}

static void swapWords(Repairer *repairer, const Token *token) {
    for (size_t i = 0; i < repairer->kindCount && !isField(token); i++) {
        if (listHas(repairer->kinds[i], token->text)) {
            replaceByEach(repairer, token, repairer->kinds[i]);
        }
    }
    for (size_t i = 0; i < repairer->types.count && (isField(token) || isConstant(token)); i++) {
        List names = {repairer->types.items[i].items + 1, repairer->types.items[i].count - 1, 0};
        if (listHas(names, token->text)) {
            replaceByEach(repairer, token, names);
        }
    }
}

static void swapArguments(Repairer *repairer, const Token *opener) {
    Editor *editor = &repairer->editor;
    bool isCall = isToken(opener, "(") && startsValue(opener - 1);
    if (!isCall &&
        !(isToken(opener, "{") && (isToken(opener - 1, "=") || isTypeWord(opener - 2)))) {
        return;
    }
    enum { MOST = 8 };
    const Token *starts[MOST + 1] = {opener + 1};
    size_t count = 0;
    const Token *closer = closerOf(opener);
    for (const Token *token = opener + 1; token <= closer && count < MOST; token++) {
        if (token == closer || isToken(token, ",")) {
            count += token > starts[count];
            starts[count] = token + 1;
        } else if (isOneOf(token, "( [ {")) {
            token = closerOf(token);
        }
    }
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a + 1; b < count; b++) {
            addEdit(editor, starts[a], starts[b + 1] - 2,
                    format("%s%s%s", textBetween(editor, starts[b], starts[b + 1] - 2),
                           textBetween(editor, starts[a + 1] - 1, starts[b] - 1),
                           textBetween(editor, starts[a], starts[a + 1] - 2)));
        }
    }
}

static void swapConstants(Repairer *repairer, const Token *token) {
    if (isNumber(token) || isConstant(token)) {
        replaceByEach(repairer, token, splitWords("0 1 2 0.5 INFINITY"));
        replaceByEach(repairer, token, repairer->constants);
    }
}

// A sign, a ! or an fabs that was left out.
static void addSigns(Repairer *repairer, const Token *token) {
    Editor *editor = &repairer->editor;
    bool isBracket = isToken(token, "(") && !isName(token - 1) && !isTypeWord(token + 1);
    if ((!startsValue(token) && !isNumber(token) && !isBracket) ||
        isOneOf(token - 1, "; } + - ! &")) {
        return;
    }
    const Token *last = isBracket ? closerOf(token) : endOfValue(token);
    if (isOneOf(last + 1, "= += -= *= /= ++ --") || !*last->text) {
        return;
    }
    bool isCondition = isOneOf(token - 1, "&& || return =") || isOneOf(token - 2, "if while");
    if (isCondition && isOneOf(last + 1, "&& || ) ; ?")) {
        addEdit(editor, token, token, format("!%s", token->text));
    }
    addEdit(editor, token, token, format("-%s", token->text));
    if (isBracket) {
        addEdit(editor, token, token, "fabs(");
    } else if (!isNumber(token)) {
        addEdit(editor, token, last, format("fabs(%s)", textBetween(editor, token, last)));
    }
}

// C converts between all numbers in silence, so any one may have been typed for another.
static void swapNumbers(Repairer *repairer, const Token *token) {
    if (!isNumber(token) && (!startsValue(token) || isOneOf(token + 1, "( . -> ["))) {
        return;
    }
    replaceByEach(repairer, token, repairer->constants);
    Variables all = repairer->variables;
    for (const Variable *other = all.items; other < all.items + all.count; other++) {
        if (isInScope(other, token) &&
            hasWord("bool double float int long unsigned size_t", other->type)) {
            addEdit(&repairer->editor, token, token, other->name->text);
        }
    }
}

// Each list is of the functions that have one signature. One call that the step may not make would
// keep a whole batch from loading.
static void learnKinds(Repairer *repairer, Steps steps, const Step *step) {
    enum { FIXED = sizeof KINDS / sizeof *KINDS, MOST_KINDS = 512 };
    repairer->kinds = allocate(MOST_KINDS, sizeof(List));
    for (; repairer->kindCount < FIXED; repairer->kindCount++) {
        repairer->kinds[repairer->kindCount] = splitWords(KINDS[repairer->kindCount]);
    }
    List headers = ourHeaders();
    List signatures = {0};
    for (size_t i = 0; i < headers.count; i++) {
        if (whyNotIncludable(steps, step, "", (List){headers.items + i, 1, 0})) {
            continue;
        }
        Prototypes declared = prototypesIn(readProjectFile(headers.items[i], NULL));
        for (const Prototype *one = declared.items; one < declared.items + declared.count; one++) {
            const Step *owner = stepDefining(steps, one->name);
            if (owner && owner->number > step->number) {
                continue;
            }
            const char *signature = format("%s %s", one->result, joined(one->types, ","));
            size_t kind = 0;
            while (kind < signatures.count && !sameText(signatures.items[kind], signature)) {
                kind++;
            }
            if (kind == signatures.count && repairer->kindCount < MOST_KINDS) {
                push(&signatures, signature);
                repairer->kindCount++;
            }
            if (kind < signatures.count) {
                push(&repairer->kinds[FIXED + kind], one->name);
            }
        }
    }
}

Edits repairsOf(Steps steps, const Step *step, const char *source, Declarations functions) {
    static void (*const PASSES[])(Repairer *, const Token *) = {
        swapArguments, swapWords, swapConstants, addSigns, swapNumbers};
    Repairer repairer = {.editor = {.source = source, .swapsStatements = true},
                         .types = ourTypes(),
                         .constants = splitWords("EPSILON ROUNDING NULL")};
    Editor *editor = &repairer.editor;
    learnKinds(&repairer, steps, step);
    for (const Token *token = tokenize(source).items; *token->text; token++) {
        if (isConstant(token) && !listHas(repairer.constants, token->text)) {
            push(&repairer.constants, token->text);
        }
    }
    const Declaration *end = functions.items + functions.count;
    for (const Declaration *function = functions.items; function < end; function++) {
        changeTokens(editor, bodyOf(function->token) + 1, function->last);
    }
    for (const Declaration *function = functions.items; function < end; function++) {
        changeStatements(editor, function);
        swapValues(editor, function);
    }
    for (size_t pass = 0; pass < sizeof PASSES / sizeof *PASSES; pass++) {
        for (const Declaration *function = functions.items; function < end; function++) {
            repairer.variables = variablesOf(function);
            for (const Token *token = bodyOf(function->token) + 1;
                 token < function->last && !isFull(editor); token++) {
                PASSES[pass](&repairer, token);
            }
        }
    }
    return editor->edits;
}
