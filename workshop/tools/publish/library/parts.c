#include "publish/library/parts.h"

#include "base/files.h"
#include "base/process.h"
#include "base/rewriter.h"
#include "judge/machine.h"
#include "judge/native/toolchain.h"
#include "publish/library/prefixes.h"

#include <string.h>
#include <unistd.h>

// A file as the compiler sees it, so that neither an #if 0 nor a macro hides what it defines.
typedef struct {
    List code, macros; // lines of code, and the names that it defines or undefines
} Lines;

typedef struct {
    Lines own, included; // from the file itself, and from the headers that it includes
} Preprocessed;

static const char *preprocessorOutput(Part part) {
    List words = compilerWords();
    pushAll(&words, splitWords(LANGUAGE_FLAGS " -w -E -dD " INCLUDE_FLAGS));
    if (part.step) {
        pushAll(&words,
                splitWords(format("-I%s -include %s", part.step->folder, part.step->header)));
    }
    // To a file, since a header such as immintrin.h gives more output than runJob keeps.
    const char *path = format("%s/preprocessed-%ld.i", buildFolder(), (long)getpid());
    pushAll(&words, splitWords(format("%s -o %s", part.source, path)));
    JobResult result = runJob(&(Job){.words = words});
    if (!result.ok) {
        die("Nothing was written, because this failed:\n%s\n%s", joined(words, " "),
            trimmed(result.output));
    }
    const char *output = readCode(path);
    remove(path);
    return output;
}

static Preprocessed preprocess(Part part) {
    Preprocessed file = {0};
    Lines *origin = &file.included;
    int depth = 0;
    List lines = splitLines(preprocessorOutput(part));
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (startsWith(line, "# ") && strchr(line, '"')) {
            // After the file's name, 1 means that it is entered, and 2 that it is returned to.
            const char *flags = strrchr(line, '"') + 1;
            depth += startsWith(flags, " 1") - startsWith(flags, " 2");
            origin = depth == 0 && !strstr(line, "\"<") ? &file.own : &file.included;
        } else if (startsWith(line, "#define ") || startsWith(line, "#undef ")) {
            const char *name = strchr(line, ' ') + 1;
            push(&origin->macros, format("%.*s", (int)strcspn(name, " ("), name));
        } else if (line[0] != '#') {
            push(&origin->code, line);
        }
    }
    return file;
}

static Declarations declarationsOf(Lines lines) {
    return declarationsIn(tokenize(joined(lines.code, "\n")));
}

static bool includesOurs(const Headers *headers, const char *line) {
    const char *name = line + strcspn(line, "\"<");
    name += *name != '\0';
    return listHas(headers->files, baseName(format("%.*s", (int)strcspn(name, "\">"), name)));
}

// Without the includes of our headers, which are above it already. A plain `inline` goes too,
// because in standard C it does not define the function.
static const char *withoutIncludes(const Headers *headers, const char *code) {
    Rewriter rewriter;
    startRewriting(&rewriter, code);
    for (const Token *at = tokenizeWithDirectives(code).items; at->text[0]; at++) {
        const Token *last = NULL;
        if (isToken(at, "#include")) {
            last = includesOurs(headers, code + at->start) ? pastDirective(at) - 1 : NULL;
        } else if (isOneOf(at, "inline __inline __inline__") && !isToken(at - 1, "static") &&
                   !isToken(at - 1, "#define")) {
            last = at;
        }
        if (last) {
            replaceBytes(&rewriter, at->start, last->end + (code[last->end] == '\n'), "");
        }
    }
    return finishRewriting(&rewriter);
}

static bool isExported(const Headers *headers, Part part, const Declaration *name) {
    return (name->kind == DECLARED_FUNCTION || name->kind == DECLARED_VARIABLE) &&
           !name->isStatic && listHas(part.step ? part.functions : headers->names, name->name);
}

// Fills in scope->own. Returns the prototypes that must come before the file's code.
static List findOwnNames(Scope *scope, Part part, Preprocessed file, Merged *merged) {
    Scope outside = *scope;
    List prototypes = {0};
    Declarations names = withMembers(declarationsOf(file.own)), included = {0};
    for (const Declaration *name = names.items; name < names.items + names.count; name++) {
        const char *key = keyOf(name->token);
        if (name->kind == DECLARED_FIELD || !*name->name || !(name->isDefined || name->isStatic) ||
            listHas(scope->own, key)) {
            continue;
        }
        if (isExported(scope->headers, part, name)) {
            push(&merged->functions, key);
            continue;
        }
        push(&scope->own, key);
        // A file with its own dot or fmin may call it above its definition, since a header has a
        // prototype of that name. The renamed function needs one too.
        if (name->kind == DECLARED_FUNCTION && !name->isStatic) {
            included = included.count > 0 ? included : declarationsOf(file.included);
            if (declarationNamed(included, key)) {
                push(&prototypes, format("__typeof__(%s) %s;\n", libraryName(outside, key),
                                         libraryName(*scope, key)));
            }
        }
    }
    return prototypes;
}

static const char *stemOf(const char *path) {
    char *stem = firstBytes(baseName(path), strlen(baseName(path)) - strlen(".c"));
    for (char *at = stem; (at = strpbrk(at, "-. ")); at++) {
        *at = '_';
    }
    return stem;
}

// The names in the code that are macros only because of what an earlier file included: a variable
// called EOF, in a file that does not include stdio.h.
static List macrosToHide(const char *code, Preprocessed file, Merged *merged) {
    List unseen = {0}, hidden = {0};
    const char *seen = joined(file.included.macros, " "), *known = joined(merged->macros, " ");
    for (size_t i = 0; i < merged->macros.count; i++) {
        if (strstr(code, merged->macros.items[i]) && !hasWord(seen, merged->macros.items[i])) {
            push(&unseen, merged->macros.items[i]);
        }
    }
    for (const Token *at = tokenize(code).items; at->text[0]; at++) {
        if (listHas(unseen, at->text)) {
            pushOnce(&hidden, at->text);
        }
    }
    for (size_t i = 0; i < file.included.macros.count; i++) {
        const char *macro = file.included.macros.items[i];
        if (macro[0] != '_' && !hasWord(known, macro)) {
            push(&merged->macros, macro);
        }
    }
    return hidden;
}

static const char *eachAs(const char *before, List names, const char *after) {
    return names.count == 0
               ? ""
               : format("%s%s%s", before, joined(names, format("%s%s", after, before)), after);
}

const char *mergeablePart(const Headers *headers, Part part, Merged *merged) {
    Preprocessed file = preprocess(part);
    Scope scope = {.headers = headers, .stem = stemOf(part.source)};
    for (size_t i = 0; i < headers->macros.count; i++) {
        if (listHas(file.included.macros, headers->macros.items[i])) {
            push(&scope.macros, headers->macros.items[i]);
        }
    }
    List prototypes = findOwnNames(&scope, part, file, merged);
    const char *code = withPrefixes(scope, withoutIncludes(headers, readCode(part.source)));

    // Each of these macros is saved before the file and restored after it.
    List hidden = macrosToHide(code, file, merged), saved = {0};
    pushAll(&saved, hidden);
    for (size_t i = 0; i < file.own.macros.count; i++) {
        push(&saved, libraryName(scope, file.own.macros.items[i]));
    }
    // A name that ## builds is not a token of the file, so only a macro can rename it.
    List renames = {0};
    for (size_t i = 0, count = strstr(code, "##") ? scope.own.count : 0; i < count; i++) {
        const char *own = scope.own.items[i];
        if (!strchr(own, ' ') && !listHas(headers->fields, own)) {
            push(&saved, own);
            push(&renames, format("#define %s %s\n", own, libraryName(scope, own)));
        }
    }
    return format("/* ======== %s ======== */\n%s%s%s%s\n%s\n%s%s", part.source,
                  joined(prototypes, ""), eachAs("#pragma push_macro(\"", saved, "\")\n"),
                  eachAs("#undef ", hidden, "\n"), joined(renames, ""), trimmed(code),
                  saved.count > 0 ? "\n" : "", eachAs("#pragma pop_macro(\"", saved, "\")\n"));
}
