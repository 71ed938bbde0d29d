/* judge/machine.h for a browser. runtime/judge.ts does the work. */
#include "judge/machine.h"

#include "judge/standIns.h"
#include "site/host/judge/machine.h"

#include <fnmatch.h>

FROM_PAGE(readFile) char *readFromPage(const char *path, size_t *size);
FROM_PAGE(writeFile) void writeToPage(const char *path, const char *text);
FROM_PAGE(listFiles) const char *everyPath(void); /* sorted, one to a line */

// Gives the library's name. The rest is asked for by that name.
FROM_PAGE(build) const char *build(const char *step, const char *source);
FROM_PAGE(isBuilt) bool isBuilt(const char *library);
FROM_PAGE(messagesOf) const char *messagesOf(const char *library);
FROM_PAGE(includesOf) const char *includesOf(const char *library);
FROM_PAGE(namesWantedBy) const char *unknownNamesIn(const char *library);

FROM_PAGE(runSuite) const char *reportOf(const char *step, const char *bindings);

char *readProjectFile(const char *path, size_t *size) {
    size_t ignored = 0;
    return readFromPage(path, size ? size : &ignored);
}

List projectFiles(const char *pattern) {
    static List all;
    if (all.count == 0) {
        all = splitLines(everyPath());
    }
    List matching = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (fnmatch(pattern, all.items[i], FNM_PATHNAME | FNM_PERIOD) == 0) {
            push(&matching, all.items[i]);
        }
    }
    return matching;
}

// The linker sends a call through the stand-ins only if the function is weak.
const char *browserPreludeOf(const Step *step) {
    const char *prelude = preludeOf(step);
    for (size_t i = 0; i < step->functions.count; i++) {
        prelude = format("%s#pragma weak %s\n", prelude, step->functions.items[i]);
    }
    return prelude;
}

Built buildLibraryWhile(const Step *step, const char *source, const Sandbox *sandbox,
                        Task meanwhile) {
    (void)sandbox;
    (void)meanwhile;
    const char *library = build(step->name, source);
    return (Built){.ok = isBuilt(library),
                   .path = library,
                   .messages = messagesOf(library),
                   .includes = splitWords(includesOf(library))};
}

const char *saveSource(const Step *step, const char *text, const Sandbox *sandbox) {
    (void)sandbox;
    const char *path = format("%s/changed-%s", step->folder, step->file);
    writeToPage(path, text);
    return path;
}

List namesWantedBy(const char *library, const Sandbox *sandbox) {
    (void)sandbox;
    return splitWords(unknownNamesIn(library));
}

SuiteResult runSuite(SuiteJob job) {
    const Step *step = &job.steps.items[job.steps.count - 1];
    return (SuiteResult){.report = reportOf(step->name, joined(job.bindings, " "))};
}

// Each verdict starts from the same memory, so no file changes under one.
unsigned long filesEpoch(void) {
    return 0;
}
