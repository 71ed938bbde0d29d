#include "publish/game/game.h"

#include "base/files.h"
#include "base/process.h"
#include "judge/native/choice.h"
#include "judge/native/options.h"
#include "judge/native/toolchain.h"
#include "judge/origins.h"
#include "publish/library/library.h"
#include "publish/library/shellWord.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#define STARTER "workshop/game"
#define RULES_STEP "29-game"
#define RULES "gameRules.c"
#define RULES_HEADER "gameRules.h"
#define LAST_FILE "game.c"
#define STAMP "/* `make game` replaces this file only while it is as it was written: "

// The file's last line holds a hash of the others, whatever their line ends.
static const char *stamped(const char *text) {
    const char *lines = trimmed(joined(splitLines(withoutBom(text)), "\n"));
    return format("%s\n\n" STAMP "%s */\n", lines, hashName(hashText(HASH_START, lines)));
}

static void requireUnchanged(const char *path) {
    if (!fileExists(path)) {
        return;
    }
    const char *text = mustRead(path, NULL), *stamp = strstr(text, STAMP);
    const char *expected = stamp ? stamped(format("%.*s", (int)(stamp - text), text)) : "";
    if (!stamp || !sameText(trimmed(stamp), trimmed(strstr(expected, STAMP)))) {
        die("%s has changes of your own, so nothing was written.\n"
            "Make them in the step's file, move this one out of the folder, and run this again.",
            path);
    }
}

// A file of a new game.
typedef struct {
    const char *name, *text;
} GameFile;

typedef struct {
    GameFile *items;
    size_t count;
} GameFiles;

static const char *pathIn(const char *folder, const char *name) {
    return format("%s/%s", folder, name);
}

// The game has none of the workshop's headers, so one #include takes the place of them all.
static const char *includingOnly(const char *header, const char *text) {
    const char *include = format("#include \"%s\"", header);
    List lines = splitLines(withoutBom(text)), kept = {0};
    bool isIncluded = false;
    for (size_t i = 0; i < lines.count; i++) {
        int length = 0;
        sscanf(lines.items[i], " # include \"%n", &length);
        if (length == 0 || !isIncluded) {
            push(&kept, length == 0 ? lines.items[i] : include);
        }
        isIncluded |= length > 0;
    }
    return format("%s%s\n", isIncluded ? "" : format("%s\n\n", include),
                  trimmed(joined(kept, "\n")));
}

static const char *rulesFrom(const char *path) {
    return includingOnly(RULES_HEADER, mustRead(path, NULL));
}

// LAST_FILE comes last, so a folder that has it has them all.
static GameFiles starterFiles(const Step *rules) {
    List paths = {0}, patterns = splitWords("Makefile *.md *.txt *.h *.c");
    for (size_t i = 0; i < patterns.count; i++) {
        pushAll(&paths, filesMatching(pathIn(STARTER, patterns.items[i])));
    }
    GameFiles files = {allocate(paths.count + 1, sizeof(GameFile)), 0};
    files.items[files.count++] = (GameFile){".gitignore", "/game\n*.o\n"};
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = baseName(paths.items[i]);
        if (!listHas(splitWords("moveslide.h " RULES_HEADER " " LAST_FILE), name)) {
            files.items[files.count++] = (GameFile){name, mustRead(paths.items[i], NULL)};
        }
    }
    files.items[files.count++] =
        (GameFile){RULES_HEADER, includingOnly("moveslide.h", mustRead(rules->header, NULL))};
    files.items[files.count++] = (GameFile){LAST_FILE, mustRead(STARTER "/" LAST_FILE, NULL)};
    return files;
}

static bool isGame(const char *folder) {
    return fileExists(pathIn(folder, "moveslide.h")) ||
           (fileExists(pathIn(folder, LAST_FILE)) && fileExists(pathIn(folder, "window.c")));
}

// A new game's folder may hold hidden files such as .git, the two files that the site lets a
// learner download, and what an earlier run wrote before it was stopped.
static void requireRoomForGame(const char *folder, GameFiles starter) {
    struct dirent **entries = NULL;
    int count = fileExists(folder) ? scandir(folder, &entries, NULL, NULL) : 0;
    bool hasRoom = count >= 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        bool isKnown = name[0] == '.' || sameText(name, "level.txt") || sameText(name, RULES);
        for (size_t j = 0; j < starter.count && !isKnown; j++) {
            const char *text =
                sameText(name, starter.items[j].name) ? readFile(pathIn(folder, name), NULL) : NULL;
            isKnown = text && sameText(text, starter.items[j].text);
        }
        hasRoom &= isKnown;
    }
    if (!hasRoom) {
        die("%s is already there and is not a game, so nothing in it was changed. Name a new "
            "folder with out=.",
            folder);
    }
}

// An edition for students has no solution to use in place of a step.
static void requirePlayable(Contents contents, const Step *rules, bool hasRules) {
    List needed = withNeeds(contents.steps, rules->needs), missing = {0};
    for (size_t i = 0; i < contents.steps.count; i++) {
        Part part = contents.parts[i];
        if (listHas(needed, part.step->name) && part.functions.count < part.step->functions.count) {
            push(&missing, part.step->name);
        }
    }
    if (!hasRules) {
        push(&missing, rules->name);
    }
    if (missing.count > 0) {
        die("The game cannot run without these steps, so nothing was written:\n  %s\n"
            "Carry on with: make step=%s",
            joined(missing, "\n  "), missing.items[0]);
    }
}

// The learner's own step if it passes, else the finished one, else NULL.
static const char *rulesSource(Attempt attempt, const Step *rules) {
    attempt.step = rules;
    Verdict verdict = judge(attempt);
    StepCode code = codeToRun(attempt, &verdict, true);
    return code.functions.count == rules->functions.count && !attempt.fromSolutions
               ? code.source
               : finishedCodeOf(attempt, rules, true).source;
}

// Whether the folder's rules are the finished step's, with no change of the learner's.
static bool hasFinishedRules(Attempt attempt, const Step *rules, const char *folder) {
    const char *finished = finishedCodeOf(attempt, rules, true).source;
    const char *path = pathIn(folder, RULES);
    return finished && fileExists(path) && sameText(rulesFrom(path), rulesFrom(finished));
}

static void sayWhichStepsAreTheirs(Contents contents) {
    List others = {0};
    size_t count = 0;
    for (size_t i = 0; i < contents.steps.count; i++) {
        const Step *step = &contents.steps.items[i];
        Part part = contents.parts[i];
        count += step->isInLibrary;
        if (step->isInLibrary &&
            (part.source != step->stub || part.functions.count < step->functions.count)) {
            push(&others, contents.rows.items[i]);
        }
    }
    if (others.count == 0) {
        printf("All %zu steps of the engine are yours.\n\n", count);
    } else {
        printf("Of the engine's %zu steps, %zu %s not yours yet:\n%s\n\n", count, others.count,
               others.count == 1 ? "is" : "are", joined(others, "\n"));
    }
}

// A step sees the engine's own helpers and macros. A game sees only what is public.
static void requireCompiles(const char *rulesPath) {
    List words = compilerWords();
    pushAll(&words, splitWords("-fsyntax-only -Werror=implicit-function-declaration"));
    push(&words, rulesPath);
    JobResult result = runJob(&(Job){.words = words});
    if (!result.ok) {
        die("Your game is written, but its " RULES " does not build yet:\n%s\n"
            "Change that file. It may use only the names in moveslide.h, where a macro starts with "
            "MS_.",
            trimmed(result.output));
    }
}

int gameCommand(const char *typedIn) {
    const char *folder = pathOption("out", typedIn);
    if (!folder) {
        die("Say where to put your game, for example: make game out=~/my-game");
    }
    Attempt attempt = attemptFromEnvironment();
    if (attempt.step) {
        die("make game takes every finished step, so leave out step=.");
    }
    const Step *rules = stepCalled(attempt.steps, RULES_STEP);
    if (!rules) {
        die("The game needs " RULES_STEP ", which this edition of the workshop does not have.");
    }
    const char *header = pathIn(folder, "moveslide.h"), *source = pathIn(folder, "moveslide.c"),
               *rulesPath = pathIn(folder, RULES);
    bool isNew = !isGame(folder);
    GameFiles starter = isNew ? starterFiles(rules) : (GameFiles){0};
    if (isNew) {
        requireRoomForGame(folder, starter);
    }
    requireUnchanged(header);
    requireUnchanged(source);

    // A game from before step 29 has its rules in game.c, and no RULES_HEADER.
    bool lacksRules = (isNew || fileExists(pathIn(folder, RULES_HEADER))) && !fileExists(rulesPath);
    bool takesRules = lacksRules || hasFinishedRules(attempt, rules, folder);
    const char *newRules = takesRules ? rulesSource(attempt, rules) : NULL;
    Contents contents = chooseContents(attempt, true);
    requirePlayable(contents, rules, newRules || !takesRules);
    Library library = libraryOf(contents);

    if (newRules || isNew) {
        writeText(rulesPath, rulesFrom(newRules ? newRules : rulesPath));
    }
    for (size_t i = 0; i < starter.count; i++) {
        if (!fileExists(pathIn(folder, starter.items[i].name))) {
            writeText(pathIn(folder, starter.items[i].name), starter.items[i].text);
        }
    }
    writeText(source, stamped(library.source));
    writeText(header, stamped(library.header));

    sayWhichStepsAreTheirs(contents);
    if (newRules) {
        puts(newRules == rules->stub
                 ? RULES " is a copy of your " RULES_STEP ", and from now on yours to change."
                 : RULES " is the finished " RULES_STEP ". When yours passes, run this again: it\n"
                         "replaces that file, unless you have changed it.");
    }
    if (newRules || isNew) {
        requireCompiles(rulesPath);
    }
    puts(isNew
             ? "Your game is ready, and its README.md says what to try next. To play:"
             : "Its engine is up to date, and no file that you have changed was touched. To play:");
    printf("  cd %s && make run\n", shellWord(folder));
    return 0;
}
