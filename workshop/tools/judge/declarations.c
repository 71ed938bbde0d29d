#include "judge/declarations.h"

#include "base/grow.h"

#include <string.h>

// These are no part of a type.
#define STORAGE_WORDS                                                                              \
    "static extern typedef inline __inline __inline__ _Noreturn _Thread_local __thread "           \
    "__extension__ register"
#define QUALIFIERS "const __const volatile restrict __restrict __restrict__ _Atomic"
#define BASIC_TYPES "void char short int long float double signed unsigned _Bool _Complex __int128"

// Each of these is followed by brackets that declare nothing.
#define ATTRIBUTES "__attribute__ __attribute _Alignas _Static_assert asm __asm __asm__"
#define TYPEOF_WORDS "typeof __typeof __typeof__"

// NOLINTBEGIN(misc-no-recursion): declarations nest.

static void add(Declarations *list, Declaration declaration) {
    list->items = withRoomForOneMore(list->items, list->count, sizeof declaration);
    list->items[list->count++] = declaration;
}

static bool isEnd(const Token *token) {
    return !token->text[0];
}

// Steps over one token, or over a pair of brackets and all that is between them.
static const Token *after(const Token *token) {
    const Token *last = isOneOf(token, "( [ {") ? closerOf(token) : token;
    return isEnd(last) ? last : last + 1;
}

static const Token *pastAttributes(const Token *token) {
    while (isOneOf(token, ATTRIBUTES)) {
        token = after(token + 1);
    }
    return token;
}

static const char *withWord(const char *words, const char *word) {
    return *words ? format("%s %s", words, word) : word;
}

static const char *textBetween(const Token *first, const Token *end) {
    List words = {0};
    for (; first < end; first++) {
        push(&words, first->text);
    }
    return joined(words, " ");
}

static Declaration startingAt(const char *source, const Token *first, DeclarationKind kind) {
    return (Declaration){kind,           .name = "",        .token = first,
                         .type = "",     .isDefined = true, .source = source,
                         .first = first, .last = first};
}

static const Token *readStatement(Declaration shared, Declarations *found);
static const Token *readSpecifiers(Declaration *shared);
static const Token *readDeclarator(const Token *at, Declaration *declaration);

static Declarations constantsIn(const char *source, const Token *opener) {
    Declarations constants = {0};
    for (const Token *at = opener + 1, *closer = closerOf(opener); at < closer; at++) {
        Declaration constant = startingAt(source, at, DECLARED_CONSTANT);
        constant.name = at->text;
        for (; at < closer && !isToken(at, ","); at = after(at)) {
            constant.hasValue |= isToken(at, "=");
        }
        constant.last = at < closer ? at : at - 1;
        add(&constants, constant);
    }
    return constants;
}

static Declarations fieldsIn(const char *source, const Token *opener) {
    Declarations fields = {0};
    for (const Token *at = opener + 1, *closer = closerOf(opener); at < closer;) {
        at = at->isInDirective && !opener->isInDirective
                 ? pastDirective(at)
                 : readStatement(startingAt(source, at, DECLARED_FIELD), &fields);
    }
    return fields;
}

static Declarations parametersIn(const char *source, const Token *opener) {
    Declarations parameters = {0};
    const Token *closer = closerOf(opener);
    bool isVoid = isToken(opener + 1, "void") && opener + 2 == closer;
    for (const Token *at = opener + 1; at < closer && !isVoid; at++) {
        Declaration parameter = startingAt(source, at, DECLARED_VARIABLE);
        at = readDeclarator(readSpecifiers(&parameter), &parameter);
        parameter.last = at - 1;
        add(&parameters, parameter);
    }
    return parameters;
}

// From `struct`, `union` or `enum` to the end of that type.
static const Token *readTag(const Token *keyword, Declaration *shared) {
    Declaration tag = startingAt(shared->source, shared->first, DECLARED_TAG);
    tag.type = keyword->text;
    tag.token = pastAttributes(keyword + 1);
    shared->type = withWord(shared->type, keyword->text);
    if (isName(tag.token)) {
        tag.name = tag.token->text;
        shared->type = withWord(shared->type, tag.name);
    }
    const Token *opener = tag.token + isName(tag.token);
    if (!isToken(opener, "{")) {
        return opener;
    }
    tag.members = (isToken(keyword, "enum") ? constantsIn : fieldsIn)(tag.source, opener);
    tag.last = after(opener) - 1;
    shared->tag = memcpy(allocate(1, sizeof tag), &tag, sizeof tag);
    return tag.last + 1;
}

// Reads the words before the first name, which `double x, y;` shares between x and y.
static const Token *readSpecifiers(Declaration *shared) {
    const Token *at = shared->first;
    for (bool hasType = false; isName(at = pastAttributes(at));) {
        if (isOneOf(at, STORAGE_WORDS)) {
            shared->isStatic |= isToken(at, "static");
            shared->isDefined &= !isToken(at, "extern");
            shared->kind = isToken(at, "typedef") ? DECLARED_TYPEDEF : shared->kind;
            at++;
        } else if (isOneOf(at, QUALIFIERS)) {
            shared->type = withWord(shared->type, at++->text);
        } else if (isOneOf(at, "struct union enum")) {
            at = readTag(at, shared);
            hasType = true;
        } else if (!hasType || isOneOf(at, BASIC_TYPES)) {
            const Token *end = isOneOf(at, TYPEOF_WORDS) ? after(at + 1) : at + 1;
            shared->type = withWord(shared->type, textBetween(at, end));
            at = end;
            hasType = true;
        } else {
            break;
        }
    }
    return at;
}

// Reads one name and what is around it. Stops at the comma or the end of the declaration, or at
// the body of a function.
static const Token *readDeclarator(const Token *at, Declaration *declaration) {
    for (; isOneOf(at = pastAttributes(at), "* " QUALIFIERS); at++) {
        declaration->type = withWord(declaration->type, at->text);
    }
    const Token *start = at;
    while (isOneOf(at = pastAttributes(at), "* ( " QUALIFIERS)) {
        at++;
    }
    declaration->token = at;
    declaration->name = isName(at) ? at->text : "";
    at += isName(at);
    if (isToken(start, "(")) { // of the forms with brackets, only (*name)(...) is described
        declaration->isComplex = !isToken(start + 1, "*") || declaration->token != start + 2 ||
                                 at != closerOf(start) || !isToken(after(start), "(");
        at = after(start);
    }
    if (isToken(at, "(")) {
        declaration->isCallable = true;
        declaration->parameters = parametersIn(declaration->source, at);
        at = after(at);
    } else if (isToken(at, "[")) {
        declaration->length = textBetween(at + 1, closerOf(at));
        at = after(at);
    }
    for (; !isEnd(at = pastAttributes(at)) && !isOneOf(at, ", ; ) }"); at = after(at)) {
        declaration->hasValue |= isToken(at, "=");
        if (isToken(at, "{") && !declaration->hasValue) {
            break;
        }
        declaration->isComplex |= !declaration->hasValue;
    }
    return at;
}

// Reads up to the semicolon, or to the end of a function's body.
static const Token *readStatement(Declaration shared, Declarations *found) {
    size_t firstFound = found->count;
    const Token *at = readSpecifiers(&shared);
    for (;; at++) {
        Declaration one = shared;
        at = readDeclarator(at, &one);
        bool hasBody = isToken(at, "{");
        if (one.kind == DECLARED_VARIABLE && *one.name &&
            (hasBody || isToken(one.token + 1, "("))) {
            one.kind = DECLARED_FUNCTION;
            one.isDefined = hasBody;
        }
        if (*one.name || one.tag) {
            add(found, *one.name ? one : *one.tag);
        }
        if (!isToken(at, ",")) {
            break;
        }
    }
    at = after(at);
    for (size_t i = firstFound; i < found->count; i++) {
        found->items[i].last = at - 1;
    }
    return at;
}

const Token *readDeclaration(Tokens code, const Token *start, Declarations *found) {
    if (isToken(start, "extern") && isToken(start + 1, "\"C\"")) {
        return start + 2 + isToken(start + 2, "{"); // its closing brace is an empty declaration
    }
    if (start->text[0] != '#') {
        return readStatement(startingAt(code.source, start, DECLARED_VARIABLE), found);
    }
    const Token *end = pastDirective(start);
    if (isToken(start, "#define") && start + 1 < end) {
        Declaration macro = startingAt(code.source, start, DECLARED_MACRO);
        macro.token = start + 1;
        macro.name = macro.token->text;
        macro.last = end - 1;
        macro.hasValue = macro.token < macro.last;
        add(found, macro);
    }
    return end;
}

// In `typedef struct World World;` the fields of the struct come later.
static void linkTypedefsTo(const Declaration *tag, Declarations all) {
    const char *type = withWord(tag->type, tag->name);
    for (Declaration *one = all.items; one < all.items + all.count; one++) {
        if (one->kind == DECLARED_TYPEDEF && !one->tag && sameText(one->type, type)) {
            one->tag = tag;
        }
    }
}

Declarations declarationsIn(Tokens code) {
    Declarations all = {0};
    for (const Token *at = code.items; !isEnd(at);) {
        at = readDeclaration(code, at, &all);
    }
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i].kind == DECLARED_TAG) {
            linkTypedefsTo(&all.items[i], all);
        }
    }
    return all;
}

Declarations definitionsIn(Tokens code) {
    Declarations all = declarationsIn(code), functions = {all.items, 0};
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i].kind == DECLARED_FUNCTION && all.items[i].isDefined) {
            functions.items[functions.count++] = all.items[i];
        }
    }
    return functions;
}

static void addWithMembers(Declarations *all, Declarations declarations) {
    const Declaration *lastTag = NULL;
    for (size_t i = 0; i < declarations.count; i++) {
        const Declaration *one = &declarations.items[i];
        bool definesTag = one->tag && one->tag->first == one->first;
        if (definesTag && one->tag != lastTag) {
            lastTag = one->tag;
            add(all, *one->tag);
            addWithMembers(all, one->tag->members);
        }
        add(all, *one);
        addWithMembers(all, one->members);
    }
}

// NOLINTEND(misc-no-recursion)

Declarations withMembers(Declarations declarations) {
    Declarations all = {0};
    addWithMembers(&all, declarations);
    return all;
}

const Declaration *declarationNamed(Declarations declarations, const char *name) {
    for (size_t i = 0; i < declarations.count; i++) {
        const Declaration *one = &declarations.items[i];
        if (one->kind != DECLARED_TAG && sameText(one->name, name)) {
            return one;
        }
    }
    return NULL;
}

// Takes one /* */ comment, or lines of // comments.
static const char *withoutCommentMarks(const char *comment) {
    const char *end = startsWith(comment, "/*") ? strstr(comment, "*/") : NULL;
    List lines = splitLines(end ? firstBytes(comment, (size_t)(end - comment)) : comment);
    for (size_t i = 0; i < lines.count; i++) {
        lines.items[i] += strspn(lines.items[i], " \t/*");
    }
    return joined(splitWords(joined(lines, " ")), " ");
}

const char *commentOf(const Declaration *declaration) {
    const char *source = declaration->source, *rest = source + declaration->last->end;
    rest += strspn(rest, " \t");
    if (startsWith(rest, "/*") || startsWith(rest, "//")) {
        return withoutCommentMarks(rest[1] == '*' ? rest : firstBytes(rest, strcspn(rest, "\n")));
    }
    // The first of these lines is the end of the code before, unless the file starts here.
    size_t from = declaration->first[-1].end;
    List lines =
        splitLines(format("%.*s.", (int)(declaration->first->start - from), source + from));
    List above = {0};
    for (size_t i = from > 0; i + 1 < lines.count; i++) {
        const char *line = trimmed(lines.items[i]);
        if (startsWith(line, "/*") || !*line || line[0] == '#') {
            above = (List){0};
        }
        if (startsWith(line, "/") || above.count > 0) {
            push(&above, line);
        }
    }
    return withoutCommentMarks(joined(above, "\n"));
}
