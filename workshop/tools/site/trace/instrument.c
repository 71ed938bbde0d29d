/* Rewrites a file that compiles, so that it reports each statement, call and variable as it runs.
 * Each place that reports is a probe: see Probe in recorder.ts. No line changes its number. */
#include "judge/declarations.h"
#include "judge/unset.h"
#include "site/host/page.h"
#include "site/trace/events.h"

#include <string.h>

#define ASSIGNMENTS "= += -= *= /= %= &= |= ^="
#define DECLARATION_WORDS                                                                          \
    "void char short int long float double signed unsigned _Bool bool const volatile struct "      \
    "union enum static extern typedef register auto typeof __typeof__"

/* From the first token up to the one after the last. */
typedef struct {
    const Token *first, *end;
} Span;

/* A stack of probes. Blocks share the part that is outside of them. */
typedef struct Chain {
    size_t probe;
    const char *name;
    const struct Chain *outer;
} Chain;

typedef struct {
    const char *before, *behind;
    bool isDropped;
} Edit;

static struct {
    Tokens code;
    Edit *edits; /* one for each token */
    List probes, macros;
    const Chain *scope, *loops;
    const Declaration *function;
} file;

FROM_PAGE(tell) void tell(const char *key, const char *value);
EXPORTED(instrument) void instrument(const char *source);

// ---- Tokens ----

static const Token *pastBracket(const Token *token) {
    const Token *last = isOneOf(token, "( [ {") ? closerOf(token) : token;
    return last + (last->text[0] != '\0');
}

// The first of these words that is in no bracket, or else the end of the span.
static const Token *findWord(Span span, const char *words) {
    const Token *at = span.first;
    while (at < span.end && !isOneOf(at, words)) {
        at = pastBracket(at);
    }
    return at < span.end ? at : span.end;
}

static Span restFrom(const Token *first) {
    return (Span){first, file.code.items + file.code.count};
}

static Span inside(const Token *opener) {
    return (Span){opener + 1, closerOf(opener)};
}

// No other statement begins with two names, or with `a * b`.
static bool startsDeclaration(const Token *first) {
    const Token *next = first + 1;
    while (isToken(next, "*")) {
        next++;
    }
    return isOneOf(first, DECLARATION_WORDS) || (isName(first) && isName(next));
}

// ---- Edits and probes ----

static Edit *editOf(const Token *token) {
    return &file.edits[token - file.code.items];
}

static void addBefore(const Token *token, const char *text) {
    editOf(token)->before = format("%s %s ", editOf(token)->before, text);
}

static void addBehind(const Token *token, const char *text) {
    editOf(token)->behind = format("%s %s", editOf(token)->behind, text);
}

// What is wrapped later lies inside what was wrapped earlier.
static void wrap(Span span, const char *before, const char *behind) {
    addBefore(span.first, before);
    editOf(span.end - 1)->behind = format(" %s %s", behind, editOf(span.end - 1)->behind);
}

static const Chain *chained(const Chain *outer, size_t probe, const char *name) {
    return memcpy(allocate(1, sizeof(Chain)), &(Chain){probe, name, outer}, sizeof(Chain));
}

// The probes from `inner` out to `outer`, which is left out. The outermost comes first.
static const char *probeList(const Chain *inner, const Chain *outer) {
    const char *list = "";
    for (; inner != outer; inner = inner->outer) {
        list = format(*list ? "%zu,%s" : "%zu%s", inner->probe, list);
    }
    return list;
}

// `sets` is a probeList of the variables to which it gives a value.
static size_t addProbe(const char *kind, Span span, const char *sets) {
    push(&file.probes,
         format("{\"kind\":\"%s\",\"from\":%zu,\"to\":%zu,\"line\":%d,\"lastLine\":%d,"
                "\"scope\":[%s],\"sets\":[%s],\"loops\":[%s]}",
                kind, span.first->start, span.end[-1].end, span.first->line, span.end[-1].line,
                probeList(file.scope, NULL), sets, probeList(file.loops, NULL)));
    return file.probes.count - 1;
}

static const char *report(TraceEvent event, size_t probe) {
    return format("__traceEvent(%d, %zu, 0, 0)", event, probe);
}

// The debug information will give the object's type, under the name of this pointer.
static const char *reportObject(TraceEvent event, size_t probe, const char *name) {
    return format("{ __auto_type __traced%zu = &%s;"
                  " __traceEvent(%d, %zu, __traced%zu, sizeof *__traced%zu); }",
                  probe, name, event, probe, probe, probe);
}

static const char *reportVariablesSince(const Chain *outer) {
    const char *reports = "";
    for (const Chain *one = file.scope; one != outer; one = one->outer) {
        reports = format("%s %s", reportObject(EVENT_VARIABLE, one->probe, one->name), reports);
    }
    return reports;
}

static void declareAll(Declarations declarations, bool areLocal) {
    for (size_t i = 0; i < declarations.count; i++) {
        const Declaration *one = &declarations.items[i];
        if (one->kind == DECLARED_VARIABLE && one->isDefined && *one->name) {
            bool isUnset = areLocal && !one->hasValue && !one->isStatic;
            Span name = {one->token, one->token + 1};
            size_t probe = addProbe(isUnset ? "unsetVariable" : "variable", name, "");
            file.scope = chained(file.scope, probe, one->name);
        }
    }
}

// The variable that an assignment begins with. It is shown even if its value stays the same.
static const char *variableSetBy(Span span) {
    const Token *name = span.first;
    while (name < span.end && !isName(name)) {
        name++;
    }
    const Chain *one = findWord(span, ASSIGNMENTS " ++ --") < span.end ? file.scope : NULL;
    while (one && !isToken(name, one->name)) {
        one = one->outer;
    }
    return one ? probeList(one, one->outer) : "";
}

// ---- Expressions ----

// NOLINTBEGIN(misc-no-recursion): expressions and statements nest.

// A macro or an operator may not evaluate what is in its brackets.
static bool isFunctionName(const Token *name) {
    return strpbrk(name->text, "abcdefghijklmnopqrstuvwxyz") && name->text[0] != '_' &&
           !isOneOf(name, "sizeof alignof offsetof assert static_assert") &&
           !listHas(file.macros, name->text);
}

// A block around such a call would end the life of the compound literal that it is given.
static bool passesLiteralByAddress(Span call) {
    for (const Token *at = call.first; at < call.end; at++) {
        if ((isToken(at, "&") && isToken(at + 1, "(")) ||
            (isToken(at, "]") && isToken(at + 1, ")") && isToken(at + 2, "{"))) {
            return true;
        }
    }
    return false;
}

// Reports the result of each call in `span`, except one that is all of `whole`: its statement shows
// the same value. Unless the value of the span `isUsed`, its outermost calls may have no result.
static void probeCalls(Span span, Span whole, bool isUsed) {
    for (const Token *at = span.first; at < span.end; at = pastBracket(at)) {
        bool isCall = isToken(at, "(") && at > span.first && isName(at - 1);
        if (!isOneOf(at, "( [ {") || (isCall && !isFunctionName(at - 1))) {
            continue;
        }
        Span call = {at - 1, pastBracket(at)};
        while (isOneOf(call.first - 1, ". ->") && isName(call.first - 2)) {
            call.first -= 2;
        }
        bool isWhole = call.first == whole.first && call.end == whole.end;
        if (isCall && isUsed && !isWhole && !isOneOf(call.first - 1, ". ->") &&
            !passesLiteralByAddress(call)) {
            size_t probe = addProbe("call", call, "");
            const char *result = format("__traceResult%zu", probe);
            wrap(call, format("({ __auto_type %s =", result),
                 format("; %s %s; })", reportObject(EVENT_RESULT, probe, result), result));
        }
        probeCalls(inside(at), whole, isUsed || isCall);
    }
}

static void probeCondition(Span span, size_t probe) {
    wrap(span,
         format("%s, __traceEvent(%d, %zu, 0, !!(", report(EVENT_START, probe), EVENT_TEST, probe),
         "))");
    probeCalls(span, span, true);
}

// ---- Statements. A span leaves out the semicolon. ----

static void probeReturn(Span span) {
    size_t probe = addProbe("return", span, "");
    const char *result = format("__traceResult%zu", probe);
    Span value = {span.first + 1, span.end};
    wrap((Span){span.first, span.end + 1},
         format("{ %s; %s %s =", report(EVENT_START, probe), file.function->type, result),
         format("%s return %s; }", reportObject(EVENT_RESULT, probe, result), result));
    editOf(span.first)->isDropped = true;
    wrap(value, "(", ")");
    probeCalls(value, value, true);
}

static void declareLocals(const Token *first) {
    Declarations found = {0};
    const Token *end = readDeclaration(file.code, first, &found) - 1;
    for (size_t i = 0; i < found.count; i++) {
        const Declaration *one = &found.items[i];
        if (one->kind == DECLARED_VARIABLE && one->hasValue && !one->isStatic) {
            const Token *start = findWord((Span){one->token, end}, "=") + 1;
            Span value = {start, findWord((Span){start, end}, ",")};
            probeCalls(value, value, true);
        }
    }
    declareAll(found, true);
}

static void probeSimpleStatement(Span span) {
    Span withSemicolon = {span.first, span.end + 1};
    bool hasResult = !sameText(file.function->type, "void") && !file.function->isComplex;
    if (isToken(span.first, "return") && hasResult) {
        probeReturn(span);
    } else if (isOneOf(span.first, "return break continue goto")) {
        addBefore(span.first, format("%s;", report(EVENT_END, addProbe("statement", span, ""))));
    } else if (startsDeclaration(span.first)) {
        const Chain *outer = file.scope;
        declareLocals(span.first);
        size_t probe = addProbe("statement", span, probeList(file.scope, outer));
        wrap(withSemicolon, format("%s;", report(EVENT_START, probe)),
             format("%s %s;", reportVariablesSince(outer), report(EVENT_END, probe)));
    } else {
        size_t probe = addProbe("statement", span, variableSetBy(span));
        wrap(withSemicolon, format("%s;", report(EVENT_START, probe)),
             format("%s;", report(EVENT_END, probe)));
        const Token *sign = findWord(span, ASSIGNMENTS);
        Span value = {sign < span.end ? sign + 1 : span.first, span.end};
        probeCalls(value, value, sign < span.end);
    }
}

// Each of these three returns the token after the statement.
static const Token *probeStatement(const Token *first);

// The statement becomes several, so it gets braces.
static const Token *probeBody(const Token *first, const char *opening) {
    addBefore(first, format("{ %s;", opening));
    const Token *end = probeStatement(first);
    addBehind(end - 1, "}");
    return end;
}

static const Token *probeLoop(const Token *keyword) {
    const Chain *outerScope = file.scope, *outerLoops = file.loops;
    bool isDo = isToken(keyword, "do");
    const Token *body = isDo ? keyword + 1 : pastBracket(keyword + 1);
    Span test = isDo ? (Span){0} : inside(keyword + 1), next = {0};
    if (isToken(keyword, "for")) {
        if (startsDeclaration(test.first)) {
            declareLocals(test.first);
        }
        test.first = findWord(test, ";") + 1;
        next = (Span){findWord(test, ";") + 1, test.end};
        test.end = next.first - 1;
    }
    file.loops = chained(file.loops, file.probes.count, "");
    size_t probe = addProbe("loop", (Span){keyword, body}, variableSetBy(next));
    addBefore(keyword, format("{ %s;", report(EVENT_LOOP, probe)));
    if (!isDo) {
        addBefore(test.first, format("({ %s 0; }), %s", reportVariablesSince(outerScope),
                                     test.first == test.end ? "1" : ""));
    }
    if (test.first < test.end) {
        probeCondition(test, probe);
    }
    if (next.first < next.end) {
        addBefore(next.first, format("%s,", report(EVENT_START, probe)));
    }
    const Token *end = probeBody(body, report(EVENT_PASS, probe));
    if (isDo) {
        probeCondition(inside(end + 1), addProbe("condition", inside(end + 1), ""));
        end = pastBracket(end + 1) + 1;
    }
    addBehind(end - 1, "}");
    file.scope = outerScope;
    file.loops = outerLoops;
    return end;
}

static const Token *probeStatement(const Token *first) {
    const Token *pastHead = pastBracket(first + 1);
    if (isToken(first, "{")) {
        const Chain *outer = file.scope;
        for (Span rest = inside(first); rest.first < rest.end;) {
            rest.first = probeStatement(rest.first);
        }
        file.scope = outer;
        return pastBracket(first);
    }
    if (isToken(first, "if")) {
        probeCondition(inside(first + 1), addProbe("condition", inside(first + 1), ""));
        const Token *end = probeBody(pastHead, "");
        return isToken(end, "else") ? probeBody(end + 1, "") : end;
    }
    if (isOneOf(first, "for while do")) {
        return probeLoop(first);
    }
    if (isToken(first, "case") || (isName(first) && isToken(first + 1, ":"))) {
        return probeStatement(findWord(restFrom(first), ":") + 1);
    }
    bool hasBlock = isToken(first + 1, "(") && isToken(pastHead, "{") && !isToken(first, "return");
    if (hasBlock) { // a switch, or a loop that a macro writes
        return probeStatement(pastHead);
    }
    const Token *end = findWord(restFrom(first), "; }");
    if (isToken(end, ";") && end > first) {
        probeSimpleStatement((Span){first, end});
    }
    return end + (isToken(end, ";") || end == first);
}

// NOLINTEND(misc-no-recursion)

static void probeFunction(const Declaration *function) {
    const Chain *globals = file.scope;
    const Token *brace = findWord(restFrom(function->token), "{");
    file.function = function;
    declareAll(function->parameters, false);
    size_t probe =
        addProbe("function", (Span){function->token, brace}, probeList(file.scope, globals));
    addBehind(brace, format("const int __traceFrame __attribute__((cleanup(__traceLeave))) = 0;"
                            " %s; %s %s;",
                            report(EVENT_ENTER, probe), reportVariablesSince(NULL),
                            report(EVENT_END, probe)));
    probeStatement(brace);
    file.scope = globals;
}

// The same tokens without the #define lines. The names of the macros go to file.macros.
static Tokens withoutMacros(Tokens all) {
    Token *items = allocate(all.count + 2, sizeof *items);
    size_t count = 0;
    for (const Token *at = all.items - 1; at <= all.items + all.count; at++) {
        if (!at->isInDirective) {
            items[count++] = *at;
        } else if (startsDirective(at)) {
            push(&file.macros, at[1].text);
        }
    }
    return (Tokens){items + 1, count - 2, all.source};
}

static const char *editedText(void) {
    Draft draft;
    FILE *out = startDraft(&draft);
    const char *source = file.code.source;
    size_t done = (size_t)(withoutBom(source) - source);
    fprintf(out,
            "int __traceEvent(int, int, const volatile void *, unsigned);\n"
            "static void __traceLeave(const int *frame) { %s; }\n#line 1\n",
            report(EVENT_LEAVE, 0));
    for (const Token *at = file.code.items; at->text[0]; done = at++->end) {
        Edit edit = *editOf(at);
        bool isKept = !edit.isDropped && !isToken(at, "register"); // which would have no address
        fprintf(out, "%.*s%s%s%s", (int)(at->start - done), source + done, edit.before,
                isKept ? at->text : "", edit.behind);
    }
    fputs(source + done, out);
    return finishDraft(&draft);
}

void instrument(const char *source) {
    file.code = withoutMacros(tokenize(source));
    file.edits = allocate(file.code.count + 1, sizeof *file.edits);
    for (size_t i = 0; i <= file.code.count; i++) {
        file.edits[i] = (Edit){"", "", false};
    }
    Declarations all = declarationsIn(file.code);
    for (Declaration *one = all.items; one < all.items + all.count; one++) {
        if (one->kind == DECLARED_FUNCTION && one->isDefined) {
            probeFunction(one);
        } else if (!hasWord(one->type, "const")) {
            declareAll((Declarations){one, 1}, false);
        }
    }
    // The verdict came from a copy with these values, and the failing call must be reached again.
    const char *text = editedText(), *filled = withHugeValues(text, "traced.c");
    tell("text", filled ? filled : text);
    tell("probes", format("[%s]", joined(file.probes, ",")));
}
