#include "judge/steps.h"

#include "base/nearest.h"
#include "base/path.h"
#include "judge/project.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *requiredFile(const char *path) {
    const char *text = readProjectFile(path, NULL);
    if (!text) {
        die("Cannot read %s.", path);
    }
    return text;
}

static List wordsOf(const char *text, const char *key) {
    const char *value = fieldOf(text, key);
    return splitWords(value ? value : "");
}

static const char *requiredField(const char *path, const char *text, const char *key) {
    const char *value = fieldOf(text, key);
    if (!value || !*value) {
        die("%s needs a line \"%s: ...\".", path, key);
    }
    return value;
}

static int wholeNumberIn(const char *text) {
    bool digitsOnly = *text && strlen(text) < 6 && !text[strspn(text, "0123456789")];
    return digitsOnly ? (int)strtol(text, NULL, 10) : -1;
}

static Step loadStep(const char *path) {
    const char *text = requiredFile(path);
    Step step = {.folder = folderOf(path), .file = requiredField(path, text, "file")};
    step.name = baseName(step.folder);
    step.number = wholeNumberIn(format("%.*s", (int)strcspn(step.name, "-"), step.name));
    if (step.number < 0 || !strchr(step.name, '-')) {
        die("%s should be named like 09-slide.", step.folder);
    }
    step.points = wholeNumberIn(requiredField(path, text, "points"));
    if (step.points < 0 || !endsWith(step.file, ".c")) {
        die("In %s, points must be a whole number and file must end in .c.", path);
    }
    const char *library = fieldOf(text, "library");
    if (library && !hasWord("yes no", trimmed(library))) {
        die("In %s, library must be yes or no.", path);
    }
    step.isInLibrary = !library || sameText(trimmed(library), "yes");
    step.needs = wordsOf(text, "needs");
    step.support = wordsOf(text, "given");
    for (size_t i = 0; i < step.support.count; i++) {
        step.support.items[i] = format("given/%s", step.support.items[i]);
    }

    step.stub = format("%s/%s", step.folder, step.file);
    step.header = format("%.*s.h", (int)strlen(step.stub) - 2, step.stub);
    step.pristine = format("%s/.pristine.c", step.folder);
    step.suite = format("%s/suite.c", step.folder);
    step.figures = format("%s/figures.c", step.folder);
    step.lesson = format("%s/README.md", step.folder);
    step.hints = format("%s/hints.md", step.folder);
    step.rules = format("%s/rules.txt", step.folder);
    step.diagnoses = format("%s/.diagnoses", step.folder);
    step.solution = format("solutions/%s/%s", step.name, step.file);
    step.given = format("given/%s", step.file);
    step.released = format("given/released/%s", step.file);
    step.prototypes = prototypesIn(requiredFile(step.header));
    for (size_t i = 0; i < step.prototypes.count; i++) {
        push(&step.functions, step.prototypes.items[i].name);
    }
    if (step.functions.count == 0) {
        die("%s declares no function for the learner to write.", step.header);
    }
    return step;
}

static int byNumber(const void *a, const void *b) {
    return ((const Step *)a)->number - ((const Step *)b)->number;
}

Steps loadSteps(void) {
    List paths = projectFiles("workshop/steps/*/step.txt");
    if (paths.count == 0) {
        die("There are no steps in workshop/steps.");
    }
    Step *items = allocate(paths.count, sizeof *items);
    for (size_t i = 0; i < paths.count; i++) {
        items[i] = loadStep(paths.items[i]);
    }
    qsort(items, paths.count, sizeof *items, byNumber);
    for (size_t i = 1; i < paths.count; i++) {
        if (items[i].number == items[i - 1].number) {
            die("%s and %s have the same number. Keep copies outside workshop/steps.",
                items[i - 1].folder, items[i].folder);
        }
    }
    return (Steps){items, paths.count};
}

const Step *stepNumbered(Steps steps, int number) {
    for (size_t i = 0; i < steps.count; i++) {
        if (steps.items[i].number == number) {
            return &steps.items[i];
        }
    }
    return NULL;
}

const Step *stepDefining(Steps steps, const char *function) {
    for (size_t i = 0; i < steps.count; i++) {
        if (listHas(steps.items[i].functions, function)) {
            return &steps.items[i];
        }
    }
    return NULL;
}

static const char *titleOf(const Step *step) {
    return strchr(step->name, '-') + 1;
}

// Letters and digits only, so that moveAndSlide and move-and-slide are one name.
static const char *plainName(const char *name) {
    char *plain = format("%s", name);
    char *end = plain;
    for (; *name; name++) {
        if (isalnum((unsigned char)*name)) {
            *end++ = (char)tolower((unsigned char)*name);
        }
    }
    *end = '\0';
    return plain;
}

List stepsLike(Steps steps, const char *name) {
    const char *plain = plainName(name);
    const char *letters = plain + strspn(plain, "0123456789");
    List titles = {0};
    for (size_t i = 0; i < steps.count; i++) {
        push(&titles, plainName(titleOf(&steps.items[i])));
    }
    List nearest = *letters ? nearestNames(letters, titles) : (List){0};
    List like = {0};
    for (size_t i = 0; i < steps.count; i++) {
        bool sameNumber = letters > plain && strtol(plain, NULL, 10) == steps.items[i].number;
        bool isPart = strlen(letters) > 2 && strstr(titles.items[i], letters);
        if (sameNumber || isPart || listHas(nearest, titles.items[i])) {
            push(&like, steps.items[i].name);
        }
    }
    return like;
}

const Step *stepCalled(Steps steps, const char *name) {
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        bool inPath = strstr(format("/%s/", name), format("/%s/", step->name));
        if (inPath || wholeNumberIn(name) == step->number || sameText(baseName(name), step->file) ||
            sameText(plainName(name), plainName(titleOf(step)))) {
            return step;
        }
    }
    return NULL;
}

const Step *findStep(Steps steps, const char *name) {
    const Step *step = stepCalled(steps, name);
    if (step) {
        return step;
    }
    List names = stepsLike(steps, name);
    if (names.count > 0) {
        die("There is no step \"%s\". Did you mean %s?", name, joined(names, " or "));
    }
    for (size_t i = 0; i < steps.count; i++) {
        push(&names, steps.items[i].name);
    }
    die("There is no step \"%s\". The steps are:\n  %s", name, joined(names, "\n  "));
}

static bool isListed(List numbers, const Step *step) {
    for (size_t i = 0; i < numbers.count; i++) {
        if (strtol(numbers.items[i], NULL, 10) == step->number) {
            return true;
        }
    }
    return false;
}

List withNeeds(Steps steps, List wanted) {
    List needed = {0}, names = {0};
    pushAll(&needed, wanted);
    // A step needs only earlier steps, so one pass from the back finds them all.
    for (size_t i = steps.count; i-- > 0;) {
        if (isListed(needed, &steps.items[i])) {
            pushAll(&needed, steps.items[i].needs);
        }
    }
    for (size_t i = 0; i < steps.count; i++) {
        if (isListed(needed, &steps.items[i])) {
            push(&names, steps.items[i].name);
        }
    }
    return names;
}

List givenFiles(const char *pattern) {
    List paths = projectFiles(format("given/%s", pattern));
    pushAll(&paths, projectFiles(format("given/engine/%s", pattern)));
    pushAll(&paths, projectFiles(format("given/internal/%s", pattern)));
    return paths;
}
