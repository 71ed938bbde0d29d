/* A handout's README, and the links in its pages. */
#include "base/files.h"
#include "judge/credit.h"
#include "judge/native/choice.h"
#include "publish/edition.h"

#include <stdlib.h>
#include <string.h>

static const char *functionsOf(const Step *step) {
    return format("`%s`", joined(step->functions, "`, `"));
}

static const char *stepTable(Steps chosen) {
    List rows = splitLines("| Lesson | File | Tested functions | Points |\n|---|---|---|---|");
    for (size_t i = 0; i < chosen.count; i++) {
        const Step *step = &chosen.items[i];
        push(&rows, format("| [%s](%s) | `%s` | %s | %d |", step->name, step->lesson, step->file,
                           functionsOf(step), step->points));
    }
    return joined(rows, "\n");
}

static const char *givenFunctions(Steps all, Steps chosen) {
    List functions = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Step *step = &all.items[i];
        if (fileExists(step->given) && !isAmong(chosen, step) &&
            step->number < chosen.items[chosen.count - 1].number) {
            push(&functions, functionsOf(step));
        }
    }
    return functions.count > 0
               ? format("You may call these finished functions from earlier steps: %s.",
                        joined(functions, ", "))
               : "Each step may call the ones before it.";
}

static const char *readme(Steps all, Steps chosen) {
    const char *text = mustRead("workshop/tools/publish/README.template", NULL);
    text = replaced(text, "{range}", rangesOf(chosen));
    text = replaced(text, "{rule}", CREDIT_RULE);
    text = replaced(text, "{first}", chosen.items[0].name);
    text = replaced(text, "{table}", stepTable(chosen));
    return replaced(text, "{given}", givenFunctions(all, chosen));
}

/* The path that a link leads to. NULL unless the whole workshop has it, so that code such as
 * table[i](x) is left alone. */
static const char *linkedPath(const char *from, const char *target) {
    const char *top = realpath(".", NULL);
    const char *real =
        realpath(format("%s/%.*s", folderOf(from), (int)strcspn(target, "#"), target), NULL);
    bool isOurs = target[0] != '#' && top && real && startsWith(real, format("%s/", top));
    return isOurs ? real + strlen(top) + 1 : NULL;
}

/* Adds the page's pictures. Any other link to a file that the bundle lacks becomes plain text. */
static const char *followLinks(Bundle *bundle, Packed page) {
    Draft draft;
    FILE *out = startDraft(&draft);
    const char *done = page.bytes;
    for (const char *middle = strstr(done, "]("); middle; middle = strstr(middle + 1, "](")) {
        const char *start = middle, *end = strchr(middle, ')');
        while (start > done && *start != '[') {
            start--;
        }
        if (!end || start < done || *start != '[') {
            continue;
        }
        const char *path =
            linkedPath(page.path, firstBytes(middle + 2, (size_t)(end - middle - 2)));
        if (!path || bundleHas(bundle, path)) {
            continue;
        }
        if (start > done && start[-1] == '!') {
            addCopy(bundle, path, path);
        } else {
            fprintf(out, "%.*s%.*s", (int)(start - done), done, (int)(middle - start - 1),
                    start + 1);
            done = end + 1;
        }
    }
    fputs(done, out);
    return finishDraft(&draft);
}

void addHandoutDocs(Bundle *bundle, Steps all, Steps chosen) {
    addText(bundle, "README.md", readme(all, chosen));
    for (size_t i = 0; i < bundle->count; i++) {
        Packed file = bundle->files[i];
        if (endsWith(file.path, ".md")) {
            addText(bundle, file.path, followLinks(bundle, file));
        }
    }
}
