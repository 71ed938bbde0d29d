#include "mutation/candidates.h"

enum { BATCH_TOKENS = 40000 };

Subject subjectOf(const Step *step, const char *source, Tokens tokens, const char *function) {
    Subject subject = {.step = step, .source = source, .function = function};
    Declarations all = definitionsIn(tokens), *reached = &subject.definitions;
    if (!declarationNamed(all, function)) {
        return subject;
    }
    // Filled from the back, so that the function ends up last.
    *reached =
        (Declarations){(Declaration *)allocate(all.count, sizeof *all.items) + all.count - 1, 1};
    reached->items[0] = *declarationNamed(all, function);
    for (size_t done = 0; done < reached->count; done++) {
        Declaration caller = reached->items[reached->count - 1 - done];
        for (const Token *token = bodyOf(caller.token); token < caller.last; token++) {
            const Declaration *helper = isName(token) ? declarationNamed(all, token->text) : NULL;
            if (helper && !listHas(step->functions, token->text) &&
                !declarationNamed(*reached, token->text)) {
                *--reached->items = *helper;
                reached->count++;
            }
        }
    }
    return subject;
}

size_t batchSizeOf(Subject subject) {
    size_t tokens = 1;
    for (size_t i = 0; i < subject.definitions.count; i++) {
        tokens += (size_t)(subject.definitions.items[i].last - subject.definitions.items[i].first);
    }
    return BATCH_TOKENS / tokens < MOST_IN_BATCH ? BATCH_TOKENS / tokens + 1 : MOST_IN_BATCH;
}

// From `first` to `last` with the edit made, and with a number after the name of each copied
// function.
static void writeCopy(FILE *out, const Token *first, const Token *last, Declarations copied,
                      const Edit *edit, size_t number) {
    for (const Token *token = first; token <= last; token++) {
        const Token *written = token;
        size_t count = 1;
        if (token >= edit->first && token <= edit->last) {
            Tokens replacement = tokenize(token == edit->first ? edit->replacement : "");
            written = replacement.items;
            count = replacement.count;
        }
        for (const Token *one = written; one < written + count; one++) {
            bool isCopied = declarationNamed(copied, one->text) && !isOneOf(one - 1, ". ->");
            fputs(one->text, out);
            fprintf(out, isCopied ? "_%zu " : " ", number);
        }
    }
}

static void writeCandidate(FILE *out, Declarations all, const Edit *edit, size_t number) {
    Declaration *function = &all.items[all.count - 1];
    bool isInHelper = edit->first < function->token || edit->last > function->last;
    Declarations copied = isInHelper ? all : (Declarations){function, 1};
    fprintf(out, "\n#line 1 \"candidate-%zu\"\n", number);
    for (size_t i = 0; i + 1 < copied.count; i++) {
        writeCopy(out, copied.items[i].first, bodyOf(copied.items[i].token) - 1, copied, edit,
                  number);
        fputs(";\n", out);
    }
    for (size_t i = 0; i < copied.count; i++) {
        writeCopy(out, copied.items[i].first, copied.items[i].last, copied, edit, number);
        fputc('\n', out);
    }
}

char *withCandidates(Subject subject, Edits edits) {
    const Token *name = subject.definitions.items[subject.definitions.count - 1].token;
    const Prototype *function = subject.step->prototypes.items;
    while (!sameText(function->name, subject.function)) {
        function++;
    }
    Draft draft;
    FILE *out = startDraft(&draft);
    fprintf(out, "%.*s_%zu%s\n", (int)name->end, subject.source, edits.count,
            subject.source + name->end);
    for (size_t i = 0; i < edits.count; i++) {
        writeCandidate(out, subject.definitions, &edits.items[i], i);
    }
    fprintf(out, "#line 1 \"chooser\"\nint searchedCandidate(void);\n%s {\n",
            signatureOf(function));
    fprintf(out, "    static __typeof__(&%s) const candidates[] = {", function->name);
    for (size_t i = 0; i <= edits.count; i++) {
        fprintf(out, "%s_%zu, ", function->name, i);
    }
    fprintf(out, "};\n    %scandidates[searchedCandidate()](%s);\n}\n",
            sameText(function->result, "void") ? "" : "return ", joined(function->names, ", "));
    return finishDraft(&draft);
}
