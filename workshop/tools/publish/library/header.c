#include "publish/library/header.h"

#include "publish/library/prefixes.h"

#include <string.h>

static const char TOP[] =
    "/* The Move and Slide engine. `make install` and `make game` write this file.\n"
    " *\n"
    " * Each function and type also has a short name, which the comments use: slide for msSlide,\n"
    " * Vec2 for msVec2. Define MOVESLIDE_PREFIXED before you include this to do without those. */\n"
    "#ifndef MOVESLIDE_H\n"
    "#define MOVESLIDE_H\n";

// The short names are not macros, which would also rename a game's own `length`. They are not
// wrapper functions, whose addresses would differ from those of the long names.
static const char SHORT_NAMES[] =
    "#ifndef MOVESLIDE_PREFIXED\n"
    "#if !defined(__GNUC__) && !defined(__clang__)\n"
    "#error \"With this compiler, define MOVESLIDE_PREFIXED and write msSlide, msVec2 and so on.\"\n"
    "#endif\n"
    "\n"
    "/* Declares a second name for the same linker symbol. */\n"
    "#define MS_SHORT(name, full) MS_SHORT_AFTER(__USER_LABEL_PREFIX__, name, full)\n"
    "#define MS_SHORT_AFTER(label, name, full) extern __typeof__(full) name __asm__(MS_TEXT(label) #full)\n"
    "#define MS_TEXT(label) #label\n"
    "\n"
    "%s\n"
    "\n"
    "#undef MS_SHORT\n"
    "#undef MS_SHORT_AFTER\n"
    "#undef MS_TEXT\n"
    "#endif\n";

bool isPublic(const Piece *piece, List defined) {
    const Declaration *function = piece->function;
    return !piece->isInternal &&
           (!function || function->isDefined || listHas(defined, function->name));
}

const char *withoutStaticInline(const Piece *piece, size_t end) {
    const Token *first = piece->tokens.items, *type = first;
    while (isOneOf(type, "static inline")) {
        type++;
    }
    return format("%.*s%.*s", (int)first->start, piece->text, (int)(end - type->start),
                  piece->text + type->start);
}

// The short names of an enum's constants go in the same enum, so that they have its type.
static const char *withShortConstants(Scope scope, const Piece *piece) {
    const char *text = withPrefixes(scope, piece->text), *lines = "";
    for (size_t i = 0; i < piece->names.count; i++) {
        const char *name = piece->names.items[i].name;
        if (piece->names.items[i].kind == DECLARED_CONSTANT) {
            lines = format("%s    %s = %s,\n", lines, name, prefixedCapitals(name));
        }
    }
    if (!*lines) {
        return text;
    }
    const Token *opener = tokenizeWithDirectives(text).items;
    while (!isToken(opener, "enum")) {
        opener++;
    }
    const Token *closer = closerOf(opener + (isName(opener + 1) ? 2 : 1)), *last = closer - 1;
    const char *comment =
        trimmed(format("%.*s", (int)(closer->start - last->end), text + last->end));
    return format("%.*s%s%s%s\n#ifndef MOVESLIDE_PREFIXED\n%s#endif\n%s", (int)last->end, text,
                  isToken(last, ",") ? "" : ",", *comment ? " " : "", comment, lines,
                  text + closer->start);
}

static void addShortNames(const Headers *headers, const Piece *piece, List *lines) {
    for (size_t i = 0; i < piece->names.count; i++) {
        Declaration declared = piece->names.items[i];
        const char *name = declared.name;
        if (declared.kind == DECLARED_TYPEDEF) {
            pushOnce(lines, format("typedef %s %s;", prefixed(name), name));
        } else if (declared.kind == DECLARED_FUNCTION || !declared.isDefined) {
            pushOnce(lines, format("MS_SHORT(%s, %s);", name, prefixed(name)));
        } else if (declared.kind == DECLARED_FIELD && declared.length &&
                   listHas(headers->macros, declared.length)) {
            // A game that walks through an array needs its length.
            const char *length = declared.length;
            pushOnce(lines, format("#ifndef %s\nenum { %s = %s };\n#endif", length, length,
                                   prefixedCapitals(length)));
        }
    }
}

const char *publicHeader(const Headers *headers, List defined) {
    Scope scope = {.headers = headers, .macros = headers->macros};
    List declarations = {0}, shortNames = {0};
    for (size_t i = 0; i < headers->count; i++) {
        const Piece *piece = &headers->pieces[i];
        if (!isPublic(piece, defined)) {
            continue;
        }
        if (piece->function && piece->function->isDefined) {
            size_t end = bodyOf(piece->function->token)[-1].end;
            push(&declarations,
                 withPrefixes(scope, format("%s;", withoutStaticInline(piece, end))));
        } else {
            push(&declarations, withShortConstants(scope, piece));
        }
        addShortNames(headers, piece, &shortNames);
    }
    return format("%s\n%s\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n%s\n\n%s\n"
                  "#ifdef __cplusplus\n}\n#endif\n\n#endif\n",
                  TOP, joined(headers->includes, "\n"), trimmed(joined(declarations, "")),
                  format(SHORT_NAMES, joined(shortNames, "\n")));
}
