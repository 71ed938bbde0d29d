#include "judge/native/originals.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED = 6 };

bool decidesVerdict(const char *path) {
    if (startsWith(path, "given/")) {
        return endsWith(path, ".c") || endsWith(path, ".h");
    }
    return startsWith(path, "workshop/steps/") &&
           (endsWith(path, ".h") || hasWord("suite.c .diagnoses", baseName(path)));
}

char *packOriginals(List paths, List texts, size_t *size) {
    Draft draft;
    FILE *out = startDraft(&draft);
    for (size_t i = 0; i < paths.count; i++) {
        fprintf(out, "%s%c%s%c", paths.items[i], '\0', texts.items[i], '\0');
    }
    char *pack = finishDraft(&draft);
    *size = draft.size;
    return pack;
}

static List decidingFilesIn(const char *folder) {
    List found = filesMatching(format("%s/*.[ch]", folder)), paths = {0};
    pushAll(&found, filesMatching(format("%s/*/*.[ch]", folder)));
    pushAll(&found, filesMatching(format("%s/.diagnoses", folder)));
    for (size_t i = 0; i < found.count; i++) {
        if (decidesVerdict(found.items[i])) {
            push(&paths, found.items[i]);
        }
    }
    return paths;
}

static char *packFolder(const char *folder, size_t *size) {
    List paths = decidingFilesIn(folder), texts = {0};
    for (size_t i = 0; i < paths.count; i++) {
        push(&texts, mustRead(paths.items[i], NULL));
    }
    return packOriginals(paths, texts, size);
}

static const char *packPath(const char *folder) {
    return format(ORIGINALS "/%s", baseName(folder));
}

void recordOriginals(const char *folder) {
    size_t size = 0;
    const char *pack = packFolder(folder, &size);
    writeFile(packPath(folder), pack, size);
}

bool isRecorded(const char *folder) {
    size_t size = 0, recordedSize = 0;
    const char *pack = packFolder(folder, &size);
    const char *recorded = readFile(packPath(folder), &recordedSize);
    return recorded && size == recordedSize && memcmp(pack, recorded, size) == 0;
}

static const char *withPlainLineEnds(const char *text) {
    return trimmed(replaced(withoutBom(text), "\r\n", "\n"));
}

static bool isUnchanged(const char *path, const char *original) {
    char *text = readFile(path, NULL);
    bool isSame = text && (sameText(text, original) ||
                           sameText(withPlainLineEnds(text), withPlainLineEnds(original)));
    free(text); // this runs after every edit, and new memory is slow to get
    return isSame;
}

Changes changedFiles(void) {
    Changes changes = {0};
    List packs = filesMatching(ORIGINALS "/*"), packed = {0};
    for (size_t i = 0; i < packs.count; i++) {
        size_t size = 0;
        const char *path = mustRead(packs.items[i], &size), *end = path + size;
        while (path + strlen(path) < end) {
            const char *original = path + strlen(path) + 1;
            push(&packed, path);
            if (!isUnchanged(path, original)) {
                push(&changes.paths, path);
                push(&changes.originals, original);
            }
            path = original + strlen(original);
            path += path < end;
        }
    }
    List given = listHas(packed, "given/given.h") ? decidingFilesIn("given") : (List){0};
    for (size_t i = 0; i < given.count; i++) {
        // A released answer comes later, and is built only for the step that it is named after.
        if (!listHas(packed, given.items[i]) && !startsWith(given.items[i], "given/released/")) {
            push(&changes.paths, given.items[i]);
            push(&changes.originals, NULL);
        }
    }
    return changes;
}

void requireOriginals(void) {
    Changes changes = changedFiles();
    if (changes.paths.count == 0) {
        return;
    }
    List lines = {0};
    bool isFromOldRelease = false;
    for (size_t i = 0; i < changes.paths.count; i++) {
        const char *path = changes.paths.items[i];
        // Nobody edits this hidden file, so it was copied with a whole folder.
        isFromOldRelease |= endsWith(path, "/.diagnoses") && fileExists(path);
        const char *what = !changes.originals.items[i] ? "added"
                           : fileExists(path)          ? "changed"
                                                       : "removed";
        if (i < MOST_NAMED) {
            push(&lines, format("  %s was %s", path, what));
        }
    }
    if (changes.paths.count > MOST_NAMED) {
        push(&lines, format("  and %zu more", changes.paths.count - MOST_NAMED));
    }
    die("The workshop's own files are not as they were handed out:\n%s\n\n%s%s",
        joined(lines, "\n"),
        isFromOldRelease
            ? "It looks as if step folders of an older release were copied here.\n"
              "Unpack this release again, into a new folder. Then take your files across, by\n"
              "running this in the new folder: make upgrade old=THIS-FOLDER"
            : "Grading uses the originals, so all of your code must be in the step's own .c file.\n"
              "To save your edits and put the originals back: make restore",
        fileExists("scripts/author") ? "\n\nIf you are writing a step: scripts/author record STEP"
                                     : "");
}
